//! One colour's counts: a row for each set of columns of one parity, a lane for each of the other.

/// A cell that has reached this stays there, and has to be counted again some other way.
pub(super) const SATURATED: u16 = u16::MAX;

pub(super) struct Table<'a> {
    pub(super) cells: &'a mut [u16],
    /// From one row to the next.
    pub(super) stride: usize,
    rows: usize,
}

impl<'a> Table<'a> {
    /// A table that is yet to be filled, with room to add `width` lanes at a time.
    pub(super) fn new(buffer: &'a mut [u16], rows: usize, lanes: usize, width: usize) -> Self {
        // An odd number of vectors, so that the rows spread over the whole cache.
        let stride = (lanes.div_ceil(width) | 1) * width;
        // The last vector of a row may reach into the next, to which it adds nothing.
        Self { cells: &mut buffer[..rows * stride + width], stride, rows }
    }

    /// Sets every cell to zero, and gives the table that begins at `lane`.
    pub(super) fn cleared_from(&mut self, lane: usize) -> Table<'_> {
        self.cells.fill(0);
        Table { cells: &mut self.cells[lane..], ..*self }
    }

    #[inline(always)]
    pub(super) fn highest(&self) -> u16 {
        self.cells.iter().fold(0, |highest, &cell| highest.max(cell))
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> impl Iterator<Item = &[u16]> {
        self.cells.chunks(self.stride).take(self.rows)
    }

    #[inline(always)]
    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u16]> {
        self.cells.chunks_mut(self.stride).take(self.rows)
    }

    /// Makes each of its rows a copy of that lane of `other`.
    pub(super) fn transpose_from(&mut self, other: &Table) {
        for (lane, row) in self.rows_mut().enumerate() {
            for (index, cell) in row[..other.rows].iter_mut().enumerate() {
                *cell = other.cells[index * other.stride + lane];
            }
        }
    }
}
