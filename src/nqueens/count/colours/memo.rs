//! Keeping a class's placements for the next term that has the same rows.
//!
//! A piece of a small board pairs each of a few sets of even rows with each of a few sets of odd
//! ones. Listing a class anew for each pair would take longer than the kernels do.

use super::lists::{LIST_PADDING, List};

/// Lists of one class and one side, by their rows. Those that it has no room for are not kept.
pub(super) struct Memo<'a> {
    kept: Vec<Kept>,
    words: &'a mut [u64],
    len: usize,
}

struct Kept {
    rows: u32,
    start: usize,
    bounds: Vec<usize>,
}

impl<'a> Memo<'a> {
    pub(super) fn new(words: &'a mut [u64]) -> Self {
        Self { kept: Vec::new(), words, len: 0 }
    }

    pub(super) fn get(&self, rows: u32) -> Option<List<'_>> {
        let kept = self.kept.iter().find(|kept| kept.rows == rows)?;
        Some(List { masks: &self.words[kept.start..], bounds: &kept.bounds, first_lane: 0 })
    }

    pub(super) fn keep(&mut self, rows: u32, list: &[u64], bounds: &[usize]) {
        let start = self.len;
        let end = self.len + list.len();
        if end + LIST_PADDING <= self.words.len() {
            self.words[start..end].copy_from_slice(list);
            self.kept.push(Kept { rows, start, bounds: bounds.to_vec() });
            // Whole cache lines, so that no vector lies across two.
            self.len = end.next_multiple_of(8);
        }
    }
}
