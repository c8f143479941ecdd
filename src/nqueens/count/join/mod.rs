//! Counting the empty board by meeting in the middle.
//!
//! The plain idea: a solution gives half of the columns to the top half of the board, and the rest
//! to the bottom half. For each such *split*, list every way to fill the top and every way to fill
//! the bottom. Rows and columns cannot clash between the two, so a top and a bottom make a solution
//! exactly when they share no diagonal. With each one's diagonals as a bit mask, the job is to
//! count the pairs of masks whose AND is zero.
//!
//! ```text
//!   . Q . .     the top has columns 1 and 3
//!   . . . Q
//!   -------     only diagonals that cross this line matter to the join
//!   Q . . .
//!   . . Q .     the bottom has columns 0 and 2
//! ```
//!
//! The optimisations, one to a module:
//!
//! - [`splits`] numbers the splits, and uses all eight symmetries to visit an eighth of the pairs.
//! - [`bit_layout`] gives bits only to the diagonals that matter, the busiest highest.
//! - [`quarter`] and [`halves`] list a half by joining its two quarters, a vector at a time.
//! - [`pairs`] divides both lists by their busiest diagonals, which skips most pairs unseen.
//! - [`sieve`] tests one mask against 512 others with a few table look-ups.
//!
//! Lists live in buffers of a fixed size. When one would overflow, the split is cut into smaller
//! ones by fixing a queen, so memory never depends on the data.

mod bit_layout;
mod halves;
mod list;
mod pairs;
mod quarter;
mod sieve;
mod split;
mod splits;

use fearless_simd::{Level, Simd, dispatch};

use self::bit_layout::BitLayout;
use self::halves::Lists;
use self::pairs::Joiner;
use self::quarter::Quarter;
use self::split::{Half, Split};
use self::splits::Splits;
use crate::checkpoint::{Pacer, Stopped};

/// The smallest board that the method handles.
pub(super) const MIN_SIZE: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Join {
    splits: Splits,
    /// The masks that one list can hold. It affects speed only.
    capacity: usize,
}

impl Join {
    pub(super) fn new(n: usize) -> Self {
        // Lists grow about sevenfold with each row of a half.
        Self::with_capacity(n, 1 << (2 * (n / 2)).clamp(14, 20))
    }

    pub(super) fn with_capacity(n: usize, capacity: usize) -> Self {
        Self { splits: Splits::new(n), capacity }
    }

    pub(super) fn splits(&self) -> u128 {
        self.splits.len()
    }

    pub(super) fn scratch_bytes(&self) -> usize {
        (Buffers::LISTS * self.capacity + sieve::TABLE_WORDS + 2 * quarter::ROW_SETS) * 8
    }

    /// The solutions that split number `index` stands for.
    pub(super) fn count(
        &self,
        level: Level,
        index: u128,
        scratch: &mut [u64],
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        pacer.spend(200)?;
        let Some(split) = self.splits.get(index) else { return Ok(0) };
        let mut buffers = Buffers::new(scratch, self.capacity);
        dispatch!(level, simd => buffers.count(simd, &split, pacer))
    }
}

struct Buffers<'a> {
    quarters: [Quarter<'a>; 2],
    top: Lists<'a>,
    bottom: Lists<'a>,
    joiner: Joiner<'a>,
}

impl<'a> Buffers<'a> {
    /// Two quarters, two halves, the joiner's spare, and one shared by the tied lists.
    const LISTS: usize = 6;

    fn new(mut scratch: &'a mut [u64], capacity: usize) -> Self {
        let mut take = |words| scratch.split_off_mut(..words).expect("scratch as declared");
        Self {
            joiner: Joiner::new(take(sieve::TABLE_WORDS), take(capacity)),
            quarters: [(); 2].map(|()| Quarter::new(take(capacity), take(quarter::ROW_SETS))),
            top: Lists::new(take(capacity), take(capacity / 2)),
            bottom: Lists::new(take(capacity), take(capacity / 2)),
        }
    }

    fn count<S: Simd>(
        &mut self,
        simd: S,
        split: &Split,
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        let Some(layout) = BitLayout::new(split) else {
            return self.count_in_parts(simd, split, split.fuller_half(), pacer);
        };
        for half in [Half::Top, Half::Bottom] {
            let lists = if half == Half::Top { &mut self.top } else { &mut self.bottom };
            if lists.fill(simd, split, half, &layout, &mut self.quarters).is_none() {
                pacer.spend(1_000_000)?;
                return self.count_in_parts(simd, split, half, pacer);
            }
            pacer.spend(2000 + 4 * lists.len())?;
            if lists.len() == 0 {
                return Ok(0);
            }
        }
        let mut solutions = 0;
        for (top_tied, bottom_tied) in [(false, false), (false, true), (true, false), (true, true)]
        {
            let weight = split.symmetry.weight(top_tied, bottom_tied);
            let (tops, bottoms) = (self.top.masks(top_tied), self.bottom.masks(bottom_tied));
            let pairs = self.joiner.count(simd, tops, bottoms, layout.shared, pacer)?;
            solutions += u128::from(weight * pairs);
        }
        Ok(solutions)
    }

    fn count_in_parts<S: Simd>(
        &mut self,
        simd: S,
        split: &Split,
        half: Half,
        pacer: &mut Pacer,
    ) -> Result<u128, Stopped> {
        split.cut(half).try_fold(0, |sum, part| Ok(sum + self.count(simd, &part, pacer)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::ones;
    use crate::checkpoint::Unlimited;

    fn count(join: &Join, split: &Split) -> u128 {
        let mut scratch = vec![0; join.scratch_bytes() / 8];
        let mut buffers = Buffers::new(&mut scratch, join.capacity);
        dispatch!(Level::new(), simd => buffers.count(simd, split, &mut Pacer::new(&Unlimited)))
            .unwrap()
    }

    #[test]
    fn splits_with_fixed_queens_add_up() {
        for (n, expected) in [(10, 724), (11, 2680), (12, 14_200)] {
            let join = Join { splits: Splits::leaving_open(n, n / 2 - 2), ..Join::new(n) };
            let splits = (0..join.splits()).filter_map(|index| join.splits.get(index));
            assert_eq!(splits.map(|split| count(&join, &split)).sum::<u128>(), expected);
        }
    }

    fn count_plainly(split: &Split) -> u128 {
        let columns = [Half::Top, Half::Bottom].map(|half| split.quarters(half)).concat();
        let open = ones(columns.iter().fold(0, |all, columns| all | columns));
        if let Some(column) = open.min_by_key(|&column| split.open[column].count_ones()) {
            return ones(split.open[column])
                .map(|row| count_plainly(&split.with_queen(row, column)))
                .sum();
        }
        let [top, bottom] = [Half::Top, Half::Bottom].map(|half| split.compare_pattern(half, 0));
        let is_counted = top.is_le() && bottom.is_le();
        u128::from(is_counted) * u128::from(split.symmetry.weight(top.is_eq(), bottom.is_eq()))
    }

    /// No whole count can be run at these sizes, where masks are at their widest.
    #[test]
    fn small_splits_of_the_biggest_boards_match_the_plain_search() {
        for n in [24, 27, 31, 32] {
            let join =
                Join { splits: Splits::leaving_open(n, 8), ..Join::with_capacity(n, 1 << 14) };
            let mut random = crate::random::seeded(0);
            let indexes = std::iter::repeat_with(|| {
                rand::RngExt::random_range(&mut random, 0..join.splits())
            });
            let mut solutions = 0;
            for split in indexes.filter_map(|index| join.splits.get(index)).take(60) {
                let expected = count_plainly(&split);
                assert_eq!(count(&join, &split), expected, "n={n}");
                solutions += expected;
            }
            assert!(solutions > 0, "n={n}");
        }
    }
}
