//! Seeded randomness that is the same on every machine.

use rand::SeedableRng;

pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// An independent stream.
pub(crate) fn fork(random: &mut Random) -> Random {
    Random::from_rng(random)
}
