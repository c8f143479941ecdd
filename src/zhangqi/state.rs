//! All that matters of a position to who wins it.

use super::Board;

/// The numbers left, and how far the mover is behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) free: u64,
    pub(super) deficit: u16,
}

impl State {
    pub(super) fn left(self) -> usize {
        self.free.count_ones() as usize
    }

    /// The rule of the game: the state after a pick, and whether the turn passes with it.
    #[inline]
    pub(super) fn after(self, board: &Board, pick: usize) -> (Self, bool) {
        let number = board.numbers()[pick];
        let after = Self { free: self.free ^ 1 << pick, deficit: self.deficit.abs_diff(number) };
        (after, number >= self.deficit)
    }

    /// Whether this pick takes the mover past half of the board's sum.
    pub(super) fn wins_at_once(self, board: &Board, pick: usize) -> bool {
        2 * u32::from(board.numbers()[pick]) > board.sum(self.free) + u32::from(self.deficit)
    }

    /// The most picks that the mover's turn can have.
    pub(super) fn longest_turn(self, board: &Board) -> usize {
        let totals = board.members(self.free).scan(0, |total, number| {
            *total += number;
            Some(*total)
        });
        1 + totals.take_while(|&total| total < self.deficit).count()
    }
}
