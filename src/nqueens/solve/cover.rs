//! A reduced board as an exact cover problem: its free squares, and the lines through them.

use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::nqueens::reduced::Reduced;

/// A free square, by its place in row-by-row order.
pub(in crate::nqueens) type Cell = u32;

/// Lines are numbered open rows first, then open columns, then the diagonals that have a free
/// square. Each row and column needs exactly one queen, and each diagonal may have one.
pub(in crate::nqueens) struct Cover {
    /// The number of open rows.
    pub(super) size: usize,
    squares: Vec<Square>,
    /// For each cell: its row, its column and its two diagonals.
    pub(super) lines: Vec<[u32; 4]>,
    /// The cells of every line, one line after another.
    members: Vec<Cell>,
    starts: Vec<u32>,
}

impl Cover {
    /// The most memory that it takes for each cell, which may bring two diagonals of its own.
    pub(super) const BYTES_PER_CELL: usize = 56;
    /// And this much for each row of the whole board.
    pub(super) const BYTES_PER_ROW: usize = 16;

    /// `None` if there are more than `max_cells` free squares.
    pub(in crate::nqueens) fn new(
        reduced: &Reduced,
        max_cells: usize,
        pacer: &mut Pacer,
    ) -> Result<Option<Self>, Stopped> {
        let (n, size) = (reduced.n(), reduced.rows.len());
        if size > super::exact::MAX_SIZE {
            return Ok(None);
        }
        let (mut squares, mut lines) = (Vec::new(), Vec::new());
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
                    let falling = line_of(square.falling(n));
                    let rising = line_of(2 * n as usize + square.rising());
                    squares.push(square);
                    lines.push([row_line as u32, column_line as u32, falling, rising]);
                }
            }
            if squares.len() > max_cells {
                return Ok(None);
            }
        }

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
    pub(in crate::nqueens) fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The lines of a cell's row and column.
    #[inline]
    pub(super) fn crossing(&self, cell: Cell) -> [u32; 2] {
        let [row, column, ..] = self.lines[cell as usize];
        [row, column]
    }

    pub(super) fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(super) fn cells_on(&self, line: u32) -> &[Cell] {
        &self.members[self.starts[line as usize] as usize..self.starts[line as usize + 1] as usize]
    }

    /// Whether some rows have too few columns or diagonals between them, or some columns too few
    /// diagonals. A search would take exponential time to find that out.
    pub(in crate::nqueens) fn is_overcrowded(&self, pacer: &mut Pacer) -> Result<bool, Stopped> {
        for (from, to) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3)] {
            if !self.can_match(from, to, pacer)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether each line of kind `from` can have a line of kind `to` to itself.
    fn can_match(&self, from: usize, to: usize, pacer: &mut Pacer) -> Result<bool, Stopped> {
        const NONE: u32 = u32::MAX;
        let mut partner = vec![NONE; self.starts.len()];
        for line in (from * self.size) as u32..((from + 1) * self.size) as u32 {
            // Breadth first, for a chain of swaps that ends at an unmatched line.
            pacer.spend(self.size)?;
            let mut reached_from = vec![NONE; 2 * self.size];
            let mut queue = std::collections::VecDeque::from([line]);
            let (mut wanting, mut target) = 'search: loop {
                let Some(wanting) = queue.pop_front() else { return Ok(false) };
                pacer.spend(5 * self.cells_on(wanting).len())?;
                for &cell in self.cells_on(wanting) {
                    let target = self.lines[cell as usize][to];
                    match partner[target as usize] {
                        NONE => break 'search (wanting, target),
                        owner if reached_from[owner as usize] == NONE => {
                            reached_from[owner as usize] = wanting;
                            queue.push_back(owner);
                        }
                        _ => {}
                    }
                }
            };
            while wanting != NONE {
                partner[target as usize] = wanting;
                target = std::mem::replace(&mut partner[wanting as usize], target);
                wanting = reached_from[wanting as usize];
            }
        }
        Ok(true)
    }
}
