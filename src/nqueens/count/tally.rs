//! What a task of a count gives, and what all of them add up to.

use crate::nqueens::Board;

/// Solutions found in some of a plan's tasks. Tallies add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// All solutions.
    pub solutions: u128,
    /// Those that a half turn leaves unchanged. Counted on empty boards only.
    pub half_turn: u128,
    /// Those that a quarter turn leaves unchanged. Counted on empty boards only.
    pub quarter_turn: u128,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.solutions += other.solutions;
        self.half_turn += other.half_turn;
        self.quarter_turn += other.quarter_turn;
    }
}

impl Tally {
    /// The tally of all the tasks of `board`'s plan, unless it cannot be right.
    ///
    /// An empty board's solutions come in eights, but for the fours that a half turn leaves
    /// unchanged, and the pairs among those that a quarter turn does.
    pub(crate) fn checked(self, board: &Board) -> Result<Self, Miscount> {
        let Self { solutions, half_turn, quarter_turn } = self;
        let come_in = |size: u128, all: u128, fixed: u128| {
            all.checked_sub(fixed).is_some_and(|others| others.is_multiple_of(size))
        };
        let is_whole = come_in(8, solutions, half_turn)
            && come_in(4, half_turn, quarter_turn)
            && come_in(2, quarter_turn, 0);
        let is_sound = !board.is_empty() || board.n() == 1 || is_whole;
        if is_sound { Ok(self) } else { Err(Miscount) }
    }
}

/// A count and its symmetric solutions do not make a whole number of unique solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the count makes no whole number of unique solutions, so a machine has miscounted; \
     count it again, or find the fault in a ledger with `qisolve verify --recount`"
)]
pub struct Miscount;

/// The exact number of a board's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// All solutions.
    pub total: u128,
    /// Solutions up to rotation and reflection. `None` unless the board is empty.
    pub unique: Option<u128>,
    /// Solutions that a half turn leaves unchanged. `None` unless the board is empty.
    pub half_turn: Option<u128>,
    /// Those of them that a quarter turn leaves unchanged too. `None` unless the board is empty.
    pub quarter_turn: Option<u128>,
}

impl Count {
    /// Reads the tally of all the tasks of `board`'s plan.
    pub(crate) fn new(board: &Board, tally: Tally) -> Self {
        // Burnside's lemma: the classes are the mean number of solutions that a symmetry fixes.
        // The four reflections fix none, except for the lone queen of n=1.
        let reflected = if board.n() == 1 { 4 * tally.solutions } else { 0 };
        let fixed = tally.solutions + tally.half_turn + 2 * tally.quarter_turn + reflected;
        let if_empty = |number| board.is_empty().then_some(number);
        Self {
            total: tally.solutions,
            unique: if_empty(fixed / 8),
            half_turn: if_empty(tally.half_turn),
            quarter_turn: if_empty(tally.quarter_turn),
        }
    }
}

#[test]
fn a_tally_that_makes_no_whole_number_of_unique_solutions_is_refused() {
    let board = crate::nqueens::SmallBoard::empty(12).unwrap();
    let check = |solutions, half_turn, quarter_turn| {
        Tally { solutions, half_turn, quarter_turn }.checked(&board).is_ok()
    };
    assert!(check(14_200, 80, 8));
    assert!((1..8).all(|error| !check(14_200 + error, 80, 8) && !check(14_200, 80 + error, 8)));
    assert!(!check(14_200, 80, 9) && !check(14_200, 80, 10) && !check(0, 80, 8));
}
