//! What a unit of a count gives, and what all of them add up to.

/// Solutions found in some of a plan's units. Tallies add.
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
    /// Reads the tally of all the units of `board`'s plan.
    pub(crate) fn new(board: &crate::nqueens::Board, tally: Tally) -> Self {
        // Burnside's lemma: the classes are the mean number of solutions that a symmetry fixes.
        // The four reflections fix none, except for the lone queen of n=1.
        let reflected = if board.n() == 1 { 4 * tally.solutions } else { 0 };
        let fixed = tally.solutions + tally.half_turn + 2 * tally.quarter_turn + reflected;
        let [unique, half_turn, quarter_turn] = [fixed / 8, tally.half_turn, tally.quarter_turn]
            .map(|number| board.is_empty().then_some(number));
        Self { total: tally.solutions, unique, half_turn, quarter_turn }
    }
}
