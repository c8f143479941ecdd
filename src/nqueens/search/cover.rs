//! A reduced board as an exact cover problem: its free squares, and the lines through them.

use super::reduced::Reduced;
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;

/// A free square, by its place in row-by-row order.
pub(crate) type Cell = u32;

/// The kinds of line, in the order that [`Cover::lines`] has them.
pub(crate) const ROW: usize = 0;
pub(crate) const COLUMN: usize = 1;
pub(crate) const FALLING: usize = 2;
pub(crate) const RISING: usize = 3;

/// Lines are numbered open rows first, then open columns, then the diagonals that have a free
/// square. Each row and column needs exactly one queen, and each diagonal may have one.
pub(crate) struct Cover {
    /// The number of open rows.
    pub(crate) size: usize,
    squares: Vec<Square>,
    /// For each cell: its row, its column and its two diagonals.
    pub(crate) lines: Vec<[u32; 4]>,
    /// The cells of every line, one line after another.
    members: Vec<Cell>,
    starts: Vec<u32>,
}

impl Cover {
    /// The most open rows: as many as exact search can rank.
    pub(crate) const MAX_SIZE: usize = (1 << 13) - 1;
    /// The most memory that it takes for each cell, which may bring two diagonals of its own.
    pub(crate) const BYTES_PER_CELL: usize = 48;
    /// And this much for each row of the whole board.
    pub(crate) const BYTES_PER_ROW: usize = 16;

    /// For a board of size 32 at most.
    pub(crate) fn of_small(reduced: &Reduced, pacer: &mut Pacer) -> Result<Self, Stopped> {
        Ok(Self::new(reduced, usize::MAX, pacer)?.expect("a small board fits"))
    }

    /// `None` if there are more than `max_cells` free squares.
    pub(crate) fn new(
        reduced: &Reduced,
        max_cells: usize,
        pacer: &mut Pacer,
    ) -> Result<Option<Self>, Stopped> {
        let n = reduced.n();
        let size = reduced.rows.len();
        if size > Self::MAX_SIZE {
            return Ok(None);
        }
        let mut squares = Vec::new();
        let mut lines = Vec::new();
        // Line 0 is a row, so 0 can stand for a diagonal that has no number yet.
        let mut diagonal_lines = vec![0; 4 * n as usize];
        let mut line_count = 2 * size;
        let mut line_of = |diagonal: usize| {
            if diagonal_lines[diagonal] == 0 {
                diagonal_lines[diagonal] = line_count as u32;
                line_count += 1;
            }
            diagonal_lines[diagonal]
        };
        for (row_line, &row) in reduced.rows.iter().enumerate() {
            pacer.spend(5 * size)?;
            for (column_line, &column) in (size..).zip(&reduced.columns) {
                let square = Square::new(row, column);
                if reduced.is_free(square) {
                    let [falling, rising] = square.diagonals(n).map(&mut line_of);
                    squares.push(square);
                    lines.push([row_line as u32, column_line as u32, falling, rising]);
                }
            }
            if squares.len() > max_cells {
                return Ok(None);
            }
        }

        squares.shrink_to_fit();
        lines.shrink_to_fit();

        // A counting sort, which turns each line's end into its start as it fills backwards.
        let mut starts = vec![0_u32; line_count + 1];
        lines.as_flattened().iter().for_each(|&line| starts[line as usize] += 1);
        (1..starts.len()).for_each(|line| starts[line] += starts[line - 1]);
        let mut members = vec![0; 4 * lines.len()];
        for (cell, through) in lines.iter().enumerate().rev() {
            pacer.spend(20)?;
            for &line in through {
                starts[line as usize] -= 1;
                members[starts[line as usize] as usize] = cell as Cell;
            }
        }
        Ok(Some(Self { size, squares, lines, members, starts }))
    }

    /// The free squares, row by row. A cell indexes this.
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The lines of a cell's row and column.
    #[inline]
    pub(crate) fn crossing(&self, cell: Cell) -> [u32; 2] {
        [ROW, COLUMN].map(|kind| self.lines[cell as usize][kind])
    }

    pub(crate) fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(crate) fn cells_on(&self, line: u32) -> &[Cell] {
        &self.members[self.starts[line as usize] as usize..self.starts[line as usize + 1] as usize]
    }
}
