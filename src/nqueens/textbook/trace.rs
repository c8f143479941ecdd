//! The textbook bitmask search, one step at a time.
//!
//! ```text
//! search(row, columns, left, right):
//!     if row = n: solution
//!     for each bit of !(columns | left | right), lowest first:
//!         place;  search(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);  remove
//! ```
//!
//! The queens on the board and the next column to try are the search's whole state. So they make
//! the cursor, and going on from one costs the same however far in it is.

use crate::bits::lowest;
use crate::nqueens::list::cursor::{self, InvalidCursor, Listing};
use crate::nqueens::{SmallBoard, Square};

/// What the search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It puts a queen on a safe square.
    Place,
    /// It takes the last queen back.
    Remove,
    /// The queen just placed completes the board.
    Solution,
}

/// The squares that the queens attack in the first row without one. Bit c is column c.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Attacks {
    /// Down the columns.
    pub columns: u32,
    /// Down the diagonals whose mask shifts left each row, towards higher columns.
    pub left: u32,
    /// Down the diagonals whose mask shifts right each row, towards lower columns.
    pub right: u32,
}

/// One step of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TraceStep {
    /// What happens.
    pub action: Action,
    /// The queen that it happens to.
    pub square: Square,
    /// The masks once it has happened.
    pub attacks: Attacks,
}

/// The steps of textbook backtracking, row by row from column 0.
///
/// Blocked squares are skipped, and a given queen is the only choice in its row.
///
/// ```
/// use qisolve::nqueens::{Action, SmallBoard, Trace};
///
/// let steps = Trace::start(SmallBoard::empty(8)?);
/// assert_eq!(steps.filter(|step| step.action == Action::Place).count(), 2056);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trace {
    board: SmallBoard,
    /// By row: the columns that the board allows.
    allowed: Vec<u32>,
    /// The queens on the board, from the top.
    path: Vec<Placed>,
    /// The columns before this one are done with. On a full board, 0 until the solution is reported.
    next_column: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Placed {
    column: u8,
    /// What the row below her sees.
    attacks: Attacks,
}

impl Trace {
    /// The search before its first step.
    pub fn start(board: SmallBoard) -> Self {
        let allowed = board.allowed_columns();
        Self { board, allowed, path: Vec::new(), next_column: 0 }
    }

    /// This place in the search, as text. `None` if no step is left.
    pub fn cursor(&self) -> Option<String> {
        let columns = self.path.iter().map(|queen| queen.column);
        let place: Vec<u8> = columns.chain([self.next_column]).collect();
        let has_steps = !self.path.is_empty() || self.untried() != 0;
        has_steps.then(|| cursor::encode(&self.board, Listing::Trace, &place))
    }

    /// Moves to the place that [`Self::cursor`] gave `text` for.
    ///
    /// # Errors
    ///
    /// If `text` is not a cursor of this board's search.
    pub fn seek(mut self, text: &str) -> Result<Self, InvalidCursor> {
        let place = cursor::decode(&self.board, Listing::Trace, text)?;
        let (&next_column, columns) = place.split_last().ok_or(InvalidCursor)?;
        self.path = Vec::new();
        self.next_column = 0;
        for &column in columns {
            if self.untried().unbounded_shr(column.into()) & 1 == 0 {
                return Err(InvalidCursor);
            }
            self.place(column);
        }
        self.next_column = next_column;
        (u32::from(next_column) <= self.board.n()).then_some(self).ok_or(InvalidCursor)
    }

    fn attacks(&self) -> Attacks {
        self.path.last().map_or_else(Attacks::default, |queen| queen.attacks)
    }

    fn untried(&self) -> u32 {
        let Attacks { columns, left, right } = self.attacks();
        let allowed = self.allowed.get(self.path.len()).unwrap_or(&0);
        allowed & !(columns | left | right | lowest(self.next_column.into()))
    }

    fn place(&mut self, column: u8) {
        let Attacks { columns, left, right } = self.attacks();
        let bit = 1 << column;
        let left = (left | bit) << 1 & lowest(self.allowed.len());
        let attacks = Attacks { columns: columns | bit, left, right: (right | bit) >> 1 };
        self.path.push(Placed { column, attacks });
        self.next_column = 0;
    }

    fn last_queen(&self) -> Option<Square> {
        let column = self.path.last()?.column;
        Some(Square::new(self.path.len() as u32 - 1, column.into()))
    }
}

impl Iterator for Trace {
    type Item = TraceStep;

    fn next(&mut self) -> Option<TraceStep> {
        let untried = self.untried();
        let (action, square) = if untried != 0 {
            self.place(untried.trailing_zeros() as u8);
            (Action::Place, self.last_queen()?)
        } else if self.path.len() == self.allowed.len() && self.next_column == 0 {
            self.next_column = 1;
            (Action::Solution, self.last_queen()?)
        } else {
            let queen = self.last_queen()?;
            self.path.pop();
            self.next_column = queen.column as u8 + 1;
            (Action::Remove, queen)
        };
        Some(TraceStep { action, square, attacks: self.attacks() })
    }
}

#[test]
fn only_cursors_of_this_search_are_taken() {
    let board = |n| SmallBoard::empty(n).unwrap();
    let of_place = |place: &[u8]| cursor::encode(&board(4), Listing::Trace, place);
    let others = [
        Trace::start(board(5)).cursor().unwrap(),
        crate::nqueens::Cursor::start(board(4), false).to_string(),
    ];
    let unreachable = [&[][..], &[5], &[0, 1, 0], &[200, 0], &[1, 3, 0, 2, 0, 0]].map(of_place);
    for text in others.iter().chain(&unreachable) {
        assert_eq!(Trace::start(board(4)).seek(text), Err(InvalidCursor));
    }
}
