//! Counting row by row.
//!
//! The rows that are still empty depend on those above only through what each column and region
//! still needs, and through the row just above. That is a few bits, and very many ways to fill the
//! upper rows share them. So the count for each such [`Frontier`] is remembered.
//!
//! A board is swept by its columns instead if that has fewer frontiers.

use super::memo::{EntrySize, Memo};
use crate::bits::{binomial, lowest, ones};
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::regions::{Board, Square};

/// What a row offers.
#[derive(Clone, Default)]
struct Row {
    /// A mask of its free columns.
    free: u32,
    /// The queens that it still needs.
    need: u32,
    /// By column.
    regions: [u8; 32],
    /// The needs of the columns and regions that have no free square in this row or below it.
    closed: Needs,
    /// The most stars that each column has room for, in this row and below it.
    column_room: [u8; 32],
}

/// A number for each column and for each region, in fields of [`Sweep::field_bits`].
#[derive(Clone, Copy, Default)]
struct Needs {
    columns: u128,
    regions: u128,
}

/// All that the rows from here on depend on. The needs add up to a number that tells the row.
#[derive(Clone, Copy)]
struct Frontier {
    needs: Needs,
    /// The columns that still need a queen.
    open: u32,
    /// Those of them that are free in the next row, and that no queen touches there.
    usable: u32,
}

pub(super) struct Sweep {
    n: usize,
    /// With an empty one at the end.
    rows: Vec<Row>,
    field_bits: usize,
    start: Needs,
    /// No fewer than there are.
    frontiers: f64,
    max_count: f64,
}

impl Sweep {
    /// The queens must obey the rules, and the free squares must be those that they leave, or fewer.
    pub fn new(
        board: &Board,
        queens: &[Square],
        free: impl Iterator<Item = Square> + Clone,
    ) -> Self {
        let by_rows = Self::turned(board, queens, free.clone(), |square| square);
        let by_columns = Self::turned(board, queens, free, |at| Square::new(at.column, at.row));
        if by_rows.frontiers <= by_columns.frontiers { by_rows } else { by_columns }
    }

    fn turned(
        board: &Board,
        queens: &[Square],
        free: impl Iterator<Item = Square>,
        turn: fn(Square) -> Square,
    ) -> Self {
        let n = board.n() as usize;
        let per_unit = board.stars();
        let field_bits = per_unit.ilog2() as usize + 1;
        let mut rows = vec![Row { need: per_unit, ..Row::default() }; n];
        let all = (0..n).map(|field| u128::from(per_unit) << (field * field_bits)).sum();
        let mut start = Needs { columns: all, regions: all };
        for &queen in queens {
            let Square { row, column } = turn(queen);
            rows[row as usize].need -= 1;
            start.columns -= 1 << (column as usize * field_bits);
            start.regions -= 1 << (board.region_of(queen) as usize * field_bits);
        }
        for square in free {
            let Square { row, column } = turn(square);
            rows[row as usize].free |= 1 << column;
            rows[row as usize].regions[column as usize] = board.region_of(square) as u8;
        }
        rows.push(Row::default());
        let mut sweep = Self { n, rows, field_bits, start, frontiers: 0.0, max_count: 1.0 };
        sweep.close_units();
        sweep.measure();
        sweep
    }

    fn field(&self, index: usize) -> u128 {
        u128::from(lowest(self.field_bits)) << (index * self.field_bits)
    }

    fn need(&self, needs: u128, index: usize) -> usize {
        ((needs & self.field(index)) >> (index * self.field_bits)) as usize
    }

    fn close_units(&mut self) {
        let mut closed = Needs { columns: u128::MAX, regions: u128::MAX };
        for index in (0..self.rows.len()).rev() {
            for column in ones(self.rows[index].free) {
                closed.columns &= !self.field(column);
                closed.regions &= !self.field(self.rows[index].regions[column].into());
            }
            self.rows[index].closed = closed;
            for column in 0..self.n {
                let room =
                    |index| self.rows.get(index).map_or(0, |row: &Row| row.column_room[column]);
                let is_free = self.rows[index].free >> column & 1 == 1;
                let room = if is_free { 1 + room(index + 2) } else { room(index + 1) };
                self.rows[index].column_room[column] = room;
            }
        }
    }

    /// Bounds the frontiers above each row in two ways: by the ways to fill the rows so far, and by
    /// the values that the needs can have.
    fn measure(&mut self) {
        let mut begun = Needs::default();
        let mut placed = 0;
        for index in 0..self.n {
            let row = &self.rows[index];
            let next = &self.rows[index + 1];
            for column in ones(row.free) {
                begun.columns |= self.field(column);
                begun.regions |= self.field(row.regions[column].into());
            }
            placed += row.need as usize;
            let fillings = f64::from(binomial(row.free.count_ones() as usize, row.need as usize));
            let columns =
                self.shares(self.start.columns & begun.columns, next.closed.columns, placed);
            let regions =
                self.shares(self.start.regions & begun.regions, next.closed.regions, placed);
            self.max_count *= fillings;
            self.frontiers += self.max_count.min(columns * regions * fillings);
        }
    }

    /// The ways to share so many queens among units with these needs, if the closed ones are filled.
    fn shares(&self, needs: u128, closed: u128, queens: usize) -> f64 {
        let in_closed: usize = (0..self.n).map(|unit| self.need(needs & closed, unit)).sum();
        let Some(queens) = queens.checked_sub(in_closed) else { return 0.0 };
        let mut ways = vec![0.0; queens + 1];
        ways[0] = 1.0;
        for need in (0..self.n).map(|unit| self.need(needs & !closed, unit)) {
            for total in (1..=queens).rev() {
                ways[total] = ways[total.saturating_sub(need)..=total].iter().sum();
            }
        }
        ways[queens]
    }

    fn entry_size(&self) -> EntrySize {
        let key_bits = self.n * (2 * self.field_bits + 1);
        let count_words = if self.max_count < 1e19 { 1 } else { 2 };
        EntrySize { key_words: key_bits.div_ceil(64), count_words }
    }

    /// With this much memory it has a place for every frontier.
    pub fn useful_bytes(&self) -> usize {
        // No allocation may be larger, and on 32 bits a caller can offer more.
        (self.bytes_for_all() as usize).min(isize::MAX as usize)
    }

    /// It may be far more than a `usize` holds.
    fn bytes_for_all(&self) -> f64 {
        self.frontiers * self.entry_size().bytes() as f64
    }

    /// Roughly what it takes with so much memory, on the scale of the branching counter's work.
    pub fn work(&self, bytes: usize) -> u64 {
        let shortage = self.bytes_for_all() / bytes.max(1) as f64;
        (self.frontiers * shortage.clamp(1.0, 8.0)) as u64
    }

    pub fn count(&self, bytes: usize, checkpoint: &dyn Checkpoint) -> Result<u128, Stopped> {
        let size = self.entry_size();
        let memo = Memo::new(size, bytes);
        let pacer = Pacer::new(checkpoint);
        let mut run = Run { sweep: self, key_words: size.key_words, memo, pacer };
        let open = (0..self.n).filter(|&column| self.need(self.start.columns, column) > 0);
        let open = open.map(|column| 1 << column).sum();
        run.count_from(0, Frontier { needs: self.start, open, usable: self.rows[0].free })
    }

    /// The frontier's bits, with no gaps between them.
    fn key(&self, frontier: Frontier) -> [u64; 4] {
        let Needs { columns, regions } = frontier.needs;
        let shift = (self.n * (self.field_bits + 1)) as u32;
        let low = u128::from(frontier.usable) | columns << self.n | regions.unbounded_shl(shift);
        let high = regions >> (128 - shift);
        [low as u64, (low >> 64) as u64, high as u64, (high >> 64) as u64]
    }
}

struct Run<'a> {
    sweep: &'a Sweep,
    key_words: usize,
    memo: Memo,
    pacer: Pacer<'a>,
}

impl Run<'_> {
    /// The ways to fill this row and those below it.
    fn count_from(&mut self, index: usize, frontier: Frontier) -> Result<u128, Stopped> {
        let sweep = self.sweep;
        let row = &sweep.rows[index];
        let Needs { columns, regions } = frontier.needs;
        if columns & row.closed.columns != 0 || regions & row.closed.regions != 0 {
            return Ok(0);
        }
        if columns == 0 {
            return Ok(1);
        }
        let next = Frontier { usable: sweep.rows[index + 1].free & frontier.open, ..frontier };
        // A full row would have the same needs as the next one, and the last rows are quickly filled.
        let rows_left = sweep.n - index;
        if row.need == 0 || rows_left <= 2 {
            return self.fill(index, frontier.usable, row.need, next);
        }
        // With one star, a column that is not closed has room.
        let lacks_room = |it| sweep.need(columns, it) > row.column_room[it].into();
        if sweep.field_bits > 1 && ones(frontier.open).any(lacks_room) {
            return Ok(0);
        }
        let key = &sweep.key(frontier)[..self.key_words];
        if let Some(count) = self.memo.get(key) {
            return Ok(count);
        }
        let count = self.fill(index, frontier.usable, row.need, next)?;
        self.memo.insert(key, count, rows_left as u8);
        Ok(count)
    }

    /// The ways to put `need` more queens in these columns of a row, and to go on from there.
    fn fill(
        &mut self,
        index: usize,
        options: u32,
        need: u32,
        next: Frontier,
    ) -> Result<u128, Stopped> {
        if need == 0 {
            return self.count_from(index + 1, next);
        }
        self.pacer.spend(100)?;
        let sweep = self.sweep;
        let mut count = 0_u128;
        for column in ones(options) {
            let region = usize::from(sweep.rows[index].regions[column]);
            let Needs { columns, regions } = next.needs;
            if regions & sweep.field(region) == 0 {
                continue;
            }
            let needs = Needs {
                columns: columns - (1 << (column * sweep.field_bits)),
                regions: regions - (1 << (region * sweep.field_bits)),
            };
            let touched = (0b111_u64 << column >> 1) as u32;
            let filled = u32::from(needs.columns & sweep.field(column) == 0) << column;
            let after =
                Frontier { needs, open: next.open & !filled, usable: next.usable & !touched };
            let further_right = options & !lowest(column) & !touched;
            let more = self.fill(index, further_right, need - 1, after)?;
            // No count that can be finished is this large, but it must never be wrong.
            count = count.checked_add(more).ok_or(Stopped)?;
        }
        Ok(count)
    }
}
