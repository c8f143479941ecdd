//! Positions: the raw description, and the validated state of a game.

use super::holdings::can_be_on_move;
use super::state::State;
use super::{Board, Color, MoveError, Outcome, PositionError};

/// A description of a position, not yet checked. The default is the start of a standard game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The whole board, taken numbers included. `None` is the standard one.
    pub numbers: Option<Vec<u16>>,
    /// What Black holds, in any order.
    pub black: Vec<u16>,
    /// What White holds, in any order.
    pub white: Vec<u16>,
    /// Who moves, given those holdings. Needed only where they leave it open.
    pub to_move: Option<Color>,
    /// Numbers taken after that, in order. The rules say by whom.
    pub moves: Vec<u16>,
}

/// A position that a legal game reaches.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// By colour, ascending.
    held: [Vec<u16>; 2],
    free: u64,
    mover: Color,
}

impl Position {
    /// Validates a setup.
    ///
    /// ```
    /// use qisolve::zhangqi::{Color, Position, Setup};
    ///
    /// let position = Position::new(Setup { moves: vec![7, 2], ..Setup::default() })?;
    /// assert_eq!(position.to_move(), Some(Color::White)); // still 5 behind
    /// # Ok::<(), qisolve::zhangqi::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board is out of range, a number cannot be taken, no legal game reaches the holdings,
    /// or `to_move` is wrong or is needed.
    pub fn new(setup: Setup) -> Result<Self, PositionError> {
        let board = setup.numbers.map_or_else(|| Ok(Board::standard()), Board::new)?;
        let mut position =
            Self { free: board.all(), board, held: [vec![], vec![]], mover: Color::Black };
        for (color, list, numbers) in
            [(Color::Black, "black", &setup.black), (Color::White, "white", &setup.white)]
        {
            for (index, &number) in numbers.iter().enumerate() {
                position.give(color, position.find(list, index, number)?);
            }
        }
        position.mover = position.infer_mover(setup.to_move)?;
        for (index, &number) in setup.moves.iter().enumerate() {
            position.take(position.find("moves", index, number)?);
        }
        Ok(position)
    }

    /// The position after the mover takes one number. The turn passes only if that catches up.
    ///
    /// ```
    /// use qisolve::zhangqi::{Color, MoveError, Position, Setup};
    ///
    /// let position = Position::new(Setup::default())?.after_pick(7)?.after_pick(2)?;
    /// assert_eq!(position.to_move(), Some(Color::White)); // still 5 behind
    /// assert_eq!(position.after_pick(7), Err(MoveError::NotFree(7)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is decided, or the number is not free.
    pub fn after_pick(&self, number: u16) -> Result<Self, MoveError> {
        self.to_move().ok_or(MoveError::Decided)?;
        let mut after = self.clone();
        after.take(self.find("moves", 0, number).map_err(|_| MoveError::NotFree(number))?);
        Ok(after)
    }

    /// The position after a whole turn: every number that the mover takes until it has caught up.
    ///
    /// ```
    /// use qisolve::zhangqi::{Color, MoveError, Position, Setup};
    ///
    /// let position = Position::new(Setup::default())?.after_turn(&[7])?;
    /// assert_eq!(position.after_turn(&[2]), Err(MoveError::TurnTooShort));
    /// assert_eq!(position.after_turn(&[2, 17])?.to_move(), Some(Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is decided, a number is not free, or the turn ends too soon or too late.
    pub fn after_turn(&self, turn: &[u16]) -> Result<Self, MoveError> {
        let mover = self.to_move().ok_or(MoveError::Decided)?;
        let after = turn.iter().try_fold(self.clone(), |position, &number| {
            if position.mover != mover {
                return Err(MoveError::TurnTooLong(number));
            }
            position.after_pick(number)
        })?;
        if after.to_move() == Some(mover) { Err(MoveError::TurnTooShort) } else { Ok(after) }
    }

    /// The numbers of the game.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What a side holds, ascending.
    pub fn held(&self, color: Color) -> &[u16] {
        &self.held[color as usize]
    }

    /// The numbers left, ascending.
    pub fn free(&self) -> Vec<u16> {
        self.board.members(self.free).collect()
    }

    /// The sum of what a side holds.
    pub fn total(&self, color: Color) -> u32 {
        self.held(color).iter().copied().map(u32::from).sum()
    }

    /// Who takes the next number. `None` once the game is decided.
    pub fn to_move(&self) -> Option<Color> {
        self.result().is_none().then_some(self.mover)
    }

    /// The outcome, once a total has passed half the board's sum or no number is left.
    pub fn result(&self) -> Option<Outcome> {
        let sum = self.board.sum(self.board.all());
        let winner =
            [Color::Black, Color::White].into_iter().find(|&side| 2 * self.total(side) > sum);
        winner.map(Outcome::Winner).or((self.free == 0).then_some(Outcome::Draw))
    }

    /// Who takes the next number, even once the game is decided.
    pub(super) fn mover(&self) -> Color {
        self.mover
    }

    pub(super) fn state(&self) -> State {
        let deficit = self.total(!self.mover) - self.total(self.mover);
        State { free: self.free, deficit: deficit as u16 }
    }

    /// The mover takes the number at that place of the board.
    pub(super) fn take(&mut self, pick: usize) {
        let (_, passes) = self.state().after(&self.board, pick);
        self.give(self.mover, pick);
        if passes {
            self.mover = !self.mover;
        }
    }

    fn give(&mut self, color: Color, pick: usize) {
        let held = &mut self.held[color as usize];
        let number = self.board.numbers()[pick];
        held.insert(held.partition_point(|&smaller| smaller < number), number);
        self.free ^= 1 << pick;
    }

    pub(super) fn find(
        &self,
        list: &'static str,
        index: usize,
        number: u16,
    ) -> Result<usize, PositionError> {
        let numbers = self.board.numbers();
        self.board.picks(self.free).find(|&pick| numbers[pick] == number).ok_or_else(|| {
            match numbers.iter().filter(|&&other| other == number).count() {
                0 => PositionError::NotOnBoard { list, index, number },
                copies => PositionError::TakenTooOften { list, index, number, copies },
            }
        })
    }

    fn infer_mover(&self, stated: Option<Color>) -> Result<Color, PositionError> {
        let possible = |side| can_be_on_move(side, self.held(side), self.held(!side));
        let is_decided = self.result().is_some();
        let to_move = match (possible(Color::Black), possible(Color::White)) {
            (true, true) if is_decided => Color::Black,
            (true, true) => stated.ok_or(PositionError::AmbiguousTurn)?,
            (true, false) => Color::Black,
            (false, true) => Color::White,
            (false, false) => {
                let black_leads = self.total(Color::Black) > self.total(Color::White);
                let offender = if black_leads { Color::Black } else { Color::White };
                return Err(PositionError::Unreachable { offender });
            }
        };
        if !is_decided && stated == Some(!to_move) {
            return Err(PositionError::WrongTurn { to_move });
        }
        Ok(to_move)
    }
}
