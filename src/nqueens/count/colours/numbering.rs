//! Which terms each numbered piece has.
//!
//! A piece has a slice of the listed sets of columns, and some sets of white rows. Some numbers have
//! no terms, which is quick to see. Ledgers store these numbers, so an [`Edition`] never changes.

use super::grid::{EVEN, of_parity};
use super::piece::{Columns, Piece, Term};
use super::{Colours, mirror};
use crate::bits::{binomial, deposited, rotations, subset_at, subsets_of};

/// With more rows, a whole necklace of terms would make too long a piece.
pub(super) const MAX_NECKLACE_ROWS: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nqueens::count) enum Edition {
    /// A piece is one run of terms that share tables.
    First,
    /// On a small board, a piece has every rotation of its even rows with every rotation of its odd
    /// ones, so that few lists serve many terms. Slices are twice as wide, and mirror images are
    /// in the same one.
    Second,
}

/// Pieces that begin with the same white rows. They cost much the same.
#[derive(Clone, Copy, Debug)]
pub(super) struct Family {
    first_piece: u64,
    /// The even ones only, unless pieces are necklaces.
    white: u32,
}

impl Colours {
    pub(super) fn has_necklaces(&self) -> bool {
        let is_small = self.grid.n() <= MAX_NECKLACE_ROWS;
        self.edition == Edition::Second && self.slide.moves() && is_small
    }

    /// On an empty, even board a run is a whole cycle, so pieces are few and long. Parts of a count
    /// are then equal only if `exactly` those numbers are left out that would have no terms.
    pub(super) fn number_pieces(&mut self, exactly: bool) {
        let even_rows = self.grid.open_rows & EVEN;
        let odd_rows = self.grid.open_rows & !EVEN;
        let is_necklace = |rows: u32, all: u32| rotations(rows, all).all(|other| other <= rows);
        let has_necklaces = self.has_necklaces();
        for even in 0..=even_rows.count_ones() as usize {
            let Some(odd) = self.grid.odd_white_rows(even) else { continue };
            let listed = self.grid.parities()[1];
            let columns = self.grid.open_columns[listed].count_ones() as usize;
            let sets = binomial(columns, [even, odd][listed]) as usize;
            let odd_parts: Vec<_> = match has_necklaces {
                true => subsets_of(odd_rows, odd).filter(|&it| is_necklace(it, odd_rows)).collect(),
                false => vec![0],
            };
            let even_parts = subsets_of(even_rows, even);
            for even_part in even_parts.filter(|&it| !has_necklaces || is_necklace(it, even_rows)) {
                let lanes = match exactly {
                    false => sets,
                    true if self.symmetries.is_greatest_of_rank(of_parity(even_part, 0)) => {
                        // The odd rows rank no higher, so they may as well be the same.
                        self.columns(even_part | even_part << 1, 1, odd).count()
                    }
                    true => continue,
                };
                let slices = lanes.div_ceil(self.layout.lanes()) as u64;
                for odd_part in &odd_parts {
                    let family = Family { first_piece: self.pieces, white: even_part | odd_part };
                    self.families.push(family);
                    self.pieces += self.pieces_per_slice(odd) * slices;
                }
            }
        }
    }

    /// In a family whose white has that many odd rows.
    fn pieces_per_slice(&self, odd: usize) -> u64 {
        let odd_rows = (self.grid.open_rows & !EVEN).count_ones() as usize;
        if self.has_necklaces() { 1 } else { binomial(odd_rows, odd).into() }
    }

    pub(super) fn piece(&self, number: u64) -> Option<Piece<'_>> {
        let Self { grid, slide, families, .. } = self;
        let family = families[families.partition_point(|family| family.first_piece <= number) - 1];
        let even = (family.white & EVEN).count_ones() as usize;
        let odd = grid.odd_white_rows(even)?;
        let odd_rows = grid.open_rows & !EVEN;
        let number = number - family.first_piece;
        let per_slice = self.pieces_per_slice(odd);
        let slice = (number / per_slice) as usize;
        let rank = (number % per_slice) as u32;

        let mut terms = Vec::new();
        if self.has_necklaces() {
            for odd_part in rotations(family.white & !EVEN, odd_rows) {
                terms.extend(self.terms(slide.whole_cycle(family.white & EVEN | odd_part)));
            }
        } else {
            let white = family.white | deposited(subset_at(rank, odd), odd_rows);
            terms.extend(self.terms(slide.run(white)));
        }
        let white = terms.first()?.rows[0];

        let columns = |parity: usize| self.columns(white, parity, [even, odd][parity]);
        let mut listed: Vec<_> = columns(grid.parities()[1]).collect();
        if self.edition == Edition::Second && self.is_mirrored {
            listed.sort_by_key(|it| it.set.min(mirror::of_listed(it.set, grid.n())));
        }
        let listed = listed.chunks(self.layout.lanes()).nth(slice)?.to_vec();
        let tree: Vec<_> = columns(grid.parities()[0]).collect();
        (!tree.is_empty()).then(|| Piece::new(self, terms, [tree, listed]))
    }

    /// The terms for a run of white rows. There are none if another run stands for it.
    fn terms(&self, run: Vec<u32>) -> impl Iterator<Item = Term> {
        let weight = run.first().map_or(0, |&white| self.symmetries.row_weight(white, &self.slide));
        let steps = if weight > 0 { run.len() } else { 0 };
        (0..steps).map(move |step| {
            let white_side = if self.slide.swaps_colours() { step % 2 } else { 0 };
            let by_colour = [run[step], run[step] ^ self.grid.open_rows];
            let keeps = self.slide.keeps(run[step]).map(|keeps| keeps && step + 1 < steps);
            let colours = [white_side, 1 - white_side];
            let rows = colours.map(|colour| by_colour[colour]);
            Term { rows, colours, keeps: colours.map(|colour| keeps[colour]), weight }
        })
    }

    /// The sets of columns of one parity that are counted with these rows.
    fn columns(&self, white: u32, parity: usize, size: usize) -> impl Iterator<Item = Columns> {
        let transpose_weight = self.symmetries.transpose_weight(white);
        let sets = subsets_of(self.grid.open_columns[parity], size).map(move |set| Columns {
            set,
            transpose_weight: transpose_weight(set, parity),
            mirror_weight: self.symmetries.mirror_weight(set, parity),
        });
        sets.filter(|columns| columns.transpose_weight * columns.mirror_weight > 0)
    }
}
