//! What the unit tests of both games share.

use fearless_simd::{Level, Simd};
use proptest::test_runner::{Config, RngSeed};

/// Every vector back end that this CPU can run.
pub(crate) fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let levels = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx2().map(Simd::level),
        best.as_avx512().map(Simd::level),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [Some(fearless_simd::dispatch!(best, simd => Simd::level(simd)))];
    levels.into_iter().flatten().collect()
}

/// Property tests try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
