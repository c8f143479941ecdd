//! The open squares of a board, in the four classes that the parity of row and column makes.
//!
//! A *set* of lines holds lines of one parity only, so bit `i` stands for line `2i` or `2i + 1`.

use crate::bits::{lowest, ones};

/// The most lines of one parity.
pub(super) const MAX_LINES: usize = 16;

/// The most rows that a leaf of a tree places.
pub(super) const MAX_LEAF_ROWS: usize = 5;

/// The even lines of a mask that has a bit for every line.
pub(super) const EVEN: u32 = 0x5555_5555;

/// No diagonal has this bit: a colour has at most 63 of them.
pub(super) const SPARE_BIT: usize = 63;

/// The squares that one row has in the columns of one parity. They are all of one colour.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) number: usize,
    /// The columns in which a queen may stand.
    pub(super) free: u32,
    /// For each column, a mask of the square's two diagonals among those of its colour.
    pub(super) diagonals: [u64; MAX_LINES],
    /// The same, as the places of the two bits.
    pub(super) diagonal_bits: [[u8; 2]; MAX_LINES],
}

impl Row {
    /// Those of `columns` whose square is free, and on none of the `attacked` diagonals.
    #[inline]
    pub(super) fn safe(&self, columns: u32, attacked: u64) -> u32 {
        let is_safe = |column: usize| u32::from(self.diagonals[column] & attacked == 0);
        ones(self.free & columns).fold(0, |safe, column| safe | is_safe(column) << column)
    }
}

/// Something for each class of a colour: the one that is searched as a tree, and the listed one.
#[derive(Clone, Copy)]
pub(super) struct ByClass<T> {
    pub(super) tree: T,
    pub(super) listed: T,
}

/// The rows that one colour has in the columns of one parity, and the sets of columns to try.
pub(super) struct Class<'a> {
    pub(super) rows: Vec<&'a Row>,
    pub(super) sets: &'a [u32],
}

impl Class<'_> {
    /// Its rows, with a bit for every row.
    pub(super) fn row_mask(&self) -> u32 {
        self.rows.iter().fold(0, |mask, row| mask | 1 << row.number)
    }

    /// The columns that any of its sets has.
    pub(super) fn columns(&self) -> u32 {
        self.sets.iter().fold(0, |all, set| all | set)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// By row, and then by the parity of the columns.
    rows: Vec<[Row; 2]>,
    /// The rows that need a queen, with a bit for every row.
    pub(super) open_rows: u32,
    /// The even and the odd columns that need a queen.
    pub(super) open_columns: [u32; 2],
    /// Whether every square is free.
    pub(super) is_empty: bool,
}

impl Grid {
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn new(free: &[u32]) -> Self {
        let n = free.len();
        let half_row = |row: usize, parity: usize| {
            let mut diagonal_bits = [[0; 2]; MAX_LINES];
            for column in (parity..n).step_by(2) {
                let rising_diagonals = n - (row + column) % 2;
                let rising = (row + column) / 2;
                let falling = (row + n - 1 - column) / 2;
                diagonal_bits[column / 2] = [rising as u8, (rising_diagonals + falling) as u8];
            }
            let diagonals = diagonal_bits.map(|[rising, falling]| 1 << rising | 1 << falling);
            Row { number: row, free: of_parity(free[row], parity), diagonals, diagonal_bits }
        };
        let open_rows = (0..n).fold(0, |open, row| open | u32::from(free[row] != 0) << row);
        let open_columns = free.iter().fold(0, |open, row| open | row);
        Self {
            rows: (0..n).map(|row| [0, 1].map(|parity| half_row(row, parity))).collect(),
            open_rows,
            open_columns: [0, 1].map(|parity| of_parity(open_columns, parity)),
            is_empty: free.iter().all(|&row| row == lowest(n)),
        }
    }

    pub(super) fn n(&self) -> usize {
        self.rows.len()
    }

    /// The parity of the columns whose class is searched as a tree, and of those whose class is listed.
    ///
    /// An odd board lists the even ones, since only a list can skip the sets that symmetry drops.
    pub(super) fn parities(&self) -> ByClass<usize> {
        ByClass { tree: self.n() % 2, listed: 1 - self.n() % 2 }
    }

    /// The number of open columns of the parity that has more.
    pub(super) fn most_open_columns(&self) -> usize {
        let [even, odd] = self.open_columns;
        even.count_ones().max(odd.count_ones()) as usize
    }

    /// The most diagonals that a colour has, in both directions.
    pub(super) fn diagonals(&self) -> u32 {
        (2 * self.n() - 1 + self.n() % 2) as u32
    }

    /// How many odd rows white has when it has this many even ones, if any number will do.
    pub(super) fn odd_white_rows(&self, even: usize) -> Option<usize> {
        let rows = [0, 1].map(|parity| (self.open_rows & EVEN << parity).count_ones() as usize);
        let columns = self.open_columns.map(|set| set.count_ones() as usize);
        // Black's even rows take odd columns, and white has the rest of those.
        let odd = columns[1].checked_sub(rows[0] - even)?;
        (even + rows[1].checked_sub(odd)? == columns[0]).then_some(odd)
    }

    /// Those of a colour's `rows` that it has in the columns of one parity. White is colour 0.
    ///
    /// The rows that attack the most of its other class come first.
    pub(super) fn class(&self, rows: u32, colour: usize, parity: usize) -> Vec<&Row> {
        let own = rows & EVEN << ((colour + parity) % 2);
        let mut class: Vec<_> = ones(own).map(|row| &self.rows[row][parity]).collect();
        // Fewer rows are all a leaf's, whatever their order.
        if class.len() >= MAX_LEAF_ROWS {
            let mut distances = [0; 2 * MAX_LINES];
            for row in ones(own) {
                distances[row] = ones(rows ^ own).map(|other| row.abs_diff(other) as u16).sum();
            }
            class.sort_by_key(|row| distances[row.number]);
        }
        class
    }
}

/// The set of those `lines` that have this parity.
pub(super) fn of_parity(lines: u32, parity: usize) -> u32 {
    ones(lines & EVEN << parity).fold(0, |set, line| set | 1 << (line / 2))
}
