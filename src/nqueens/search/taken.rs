//! The lines that hold a queen, one bit each.

use fixedbitset::FixedBitSet;

use crate::nqueens::Square;

/// The diagonals taken on a board of any size.
#[derive(Clone)]
pub(crate) struct Diagonals {
    n: u32,
    falling: FixedBitSet,
    rising: FixedBitSet,
}

impl Diagonals {
    pub(crate) fn none(n: u32) -> Self {
        let none = FixedBitSet::with_capacity(2 * n as usize);
        Self { n, falling: none.clone(), rising: none }
    }

    /// Whether either of the square's diagonals is taken.
    #[inline]
    pub(crate) fn cross(&self, square: Square) -> bool {
        self.falling[square.falling(self.n)] | self.rising[square.rising()]
    }

    /// Takes a safe square's diagonals, or frees those of a queen.
    #[inline]
    pub(crate) fn toggle(&mut self, queen: Square) {
        self.falling.toggle(queen.falling(self.n));
        self.rising.toggle(queen.rising());
    }
}

/// The lines taken on a board of size 32 at most, as masks. Diagonals are indexed as in [`Square`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Taken {
    columns: u32,
    falling: u64,
    rising: u64,
}

impl Taken {
    #[inline]
    pub(crate) fn with(self, queen: Square, n: u32) -> Self {
        Self {
            columns: self.columns | 1 << queen.column,
            falling: self.falling | 1 << queen.falling(n),
            rising: self.rising | 1 << queen.rising(),
        }
    }

    /// The columns of `row` that no queen in another row attacks. Bits from `n` up mean nothing.
    #[inline]
    pub(crate) fn safe_in(self, row: u32, n: u32) -> u32 {
        !(self.columns | (self.falling >> (n - row) | self.rising >> row) as u32)
    }
}
