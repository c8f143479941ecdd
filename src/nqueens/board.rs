//! The validated board that every question starts from.

use crate::square::{Square, queens_of};

/// Why some numbers are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is 0, or above the limit of the question.
    #[error("n must be from 1 to {max}, not {n}")]
    Size {
        /// The size asked for.
        n: u32,
        /// The limit.
        max: u32,
    },
    /// A square lies outside the board.
    #[error("{square} is off the board: rows and columns count from 0 to {}", n - 1)]
    OffBoard {
        /// `"queens"` or `"blocked"`.
        list: &'static str,
        /// The square's place in that list.
        index: usize,
        /// The square.
        square: Square,
        /// The board's size.
        n: u32,
    },
}

/// An n×n board with squares that must hold a queen, and squares that may not.
///
/// Queens that attack each other or stand on a blocked square make a valid board with no solutions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    n: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

impl Board {
    /// The largest size.
    pub const MAX_SIZE: u32 = 1_000_000;

    /// Validates a board. The order of the lists, and repeats in them, do not matter.
    ///
    /// # Errors
    ///
    /// If `n` is not from 1 to [`Self::MAX_SIZE`], or a square is off the board.
    pub fn new(n: u32, queens: Vec<Square>, blocked: Vec<Square>) -> Result<Self, BoardError> {
        check_size(n, Self::MAX_SIZE)?;
        let queens = normalise(n, "queens", queens)?;
        let blocked = normalise(n, "blocked", blocked)?;
        Ok(Self { n, queens, blocked })
    }

    /// The board with a queen in each row, in these columns.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn of_solution(columns: &[u32]) -> Result<Self, BoardError> {
        let n = columns.len().try_into().unwrap_or(u32::MAX);
        Self::new(n, queens_of(columns).collect(), Vec::new())
    }

    /// The number of rows and of columns.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// The given queens, sorted.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// The blocked squares, sorted.
    pub fn blocked(&self) -> &[Square] {
        &self.blocked
    }

    /// Whether it has neither queens nor blocked squares.
    pub fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    /// A hash that two different boards never share in practice.
    pub(crate) fn fingerprint(&self) -> [u8; 32] {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&self.n.to_le_bytes());
        for list in [&self.queens, &self.blocked] {
            hasher.update(&(list.len() as u64).to_le_bytes());
            for squares in list.chunks(4096) {
                let words: Vec<u32> =
                    squares.iter().flat_map(|at| [at.row.to_le(), at.column.to_le()]).collect();
                hasher.update(bytemuck::cast_slice(&words));
            }
        }
        hasher.finalize().into()
    }
}

/// A [`Board`] whose rows fit a 32-bit mask, as counting, listing and hints need.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SmallBoard(Board);

impl SmallBoard {
    /// The largest size.
    pub const MAX_SIZE: u32 = 32;

    /// Validates a board, like [`Board::new`].
    ///
    /// # Errors
    ///
    /// If `n` is not from 1 to [`Self::MAX_SIZE`], or a square is off the board.
    pub fn new(n: u32, queens: Vec<Square>, blocked: Vec<Square>) -> Result<Self, BoardError> {
        check_size(n, Self::MAX_SIZE)?;
        Board::new(n, queens, blocked).map(Self)
    }

    /// The board with nothing on it.
    ///
    /// # Errors
    ///
    /// If `n` is not from 1 to [`Self::MAX_SIZE`].
    pub fn empty(n: u32) -> Result<Self, BoardError> {
        Self::new(n, Vec::new(), Vec::new())
    }

    /// The columns that each row may use, before any attack. A given queen is its row's only choice.
    pub(crate) fn allowed_columns(&self) -> Vec<u32> {
        let mut allowed = vec![crate::bits::lowest(self.n as usize); self.n as usize];
        for queen in self.queens() {
            allowed[queen.row as usize] &= 1 << queen.column;
        }
        for square in self.blocked() {
            allowed[square.row as usize] &= !(1 << square.column);
        }
        allowed
    }
}

impl TryFrom<Board> for SmallBoard {
    type Error = BoardError;

    fn try_from(board: Board) -> Result<Self, BoardError> {
        check_size(board.n, Self::MAX_SIZE).map(|()| Self(board))
    }
}

impl std::ops::Deref for SmallBoard {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.0
    }
}

fn check_size(n: u32, max: u32) -> Result<(), BoardError> {
    if (1..=max).contains(&n) { Ok(()) } else { Err(BoardError::Size { n, max }) }
}

fn normalise(
    n: u32,
    list: &'static str,
    mut squares: Vec<Square>,
) -> Result<Vec<Square>, BoardError> {
    if let Some(index) = squares.iter().position(|square| square.row.max(square.column) >= n) {
        return Err(BoardError::OffBoard { list, index, square: squares[index], n });
    }
    squares.sort_unstable_by_key(|square| u64::from(square.row) << 32 | u64::from(square.column));
    squares.dedup();
    squares.shrink_to_fit();
    Ok(squares)
}
