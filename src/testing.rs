//! What the unit tests of both games share.

#[path = "../tests/library/support.rs"]
mod support;

use fearless_simd::{Level, Simd};

pub(crate) use self::support::*;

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
