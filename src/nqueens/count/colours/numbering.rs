//! Which terms each numbered piece has.
//!
//! A piece has some sets of white rows, and a *slice* of the listed sets of columns: as many as one
//! table has lanes for. Some numbers have no terms, which is quick to see. Ledgers store these
//! numbers, so what an [`Edition`] means by one never changes.

use super::chequerboard::Chequerboard;
use super::edition::Edition;
use super::grid::{ByClass, EVEN, of_parity};
use super::mirror;
use super::piece::Piece;
use super::term::{Columns, Term};
use crate::bits::{binomial, deposited, rotations, subset_at, subsets_of};

#[derive(Clone, Debug, Default)]
pub(super) struct Numbering {
    families: Vec<Family>,
    pieces: u64,
}

/// Pieces that begin with the same white rows. They cost much the same.
#[derive(Clone, Copy, Debug)]
struct Family {
    first_piece: u64,
    /// The even ones only, unless pieces are necklaces.
    white: u32,
}

impl Numbering {
    pub(super) fn new(board: &Chequerboard) -> Self {
        let grid = &board.grid;
        let even_rows = grid.open_rows & EVEN;
        let odd_rows = grid.open_rows & !EVEN;
        let has_necklaces = board.has_necklaces();
        let is_necklace = |rows: u32, all: u32| rotations(rows, all).all(|other| other <= rows);

        let mut numbering = Self::default();
        for even in 0..=even_rows.count_ones() as usize {
            let Some(odd) = grid.odd_white_rows(even) else { continue };
            let odd_parts: Vec<_> = if has_necklaces {
                subsets_of(odd_rows, odd).filter(|&rows| is_necklace(rows, odd_rows)).collect()
            } else {
                vec![0]
            };
            for even_part in subsets_of(even_rows, even) {
                if has_necklaces && !is_necklace(even_part, even_rows) {
                    continue;
                }
                let Some(lanes) = lanes_to_number(board, even_part, odd) else { continue };
                let slices = lanes.div_ceil(board.layout.lanes()) as u64;
                for odd_part in &odd_parts {
                    let white = even_part | odd_part;
                    numbering.families.push(Family { first_piece: numbering.pieces, white });
                    numbering.pieces += pieces_per_slice(board, odd) * slices;
                }
            }
        }
        numbering
    }

    pub(super) fn pieces(&self) -> u64 {
        self.pieces
    }

    /// `None` if it has no terms.
    pub(super) fn piece<'a>(&self, board: &'a Chequerboard, number: u64) -> Option<Piece<'a>> {
        let Chequerboard { grid, slide, .. } = board;
        let begun = self.families.partition_point(|family| family.first_piece <= number);
        let family = self.families[begun - 1];
        let even = (family.white & EVEN).count_ones() as usize;
        let odd = grid.odd_white_rows(even)?;
        let odd_rows = grid.open_rows & !EVEN;
        let place = number - family.first_piece;
        let per_slice = pieces_per_slice(board, odd);
        let slice = (place / per_slice) as usize;
        let rank = (place % per_slice) as u32;

        let mut terms = Vec::new();
        if board.has_necklaces() {
            for odd_part in rotations(family.white & !EVEN, odd_rows) {
                terms.extend(terms_of(board, slide.whole_cycle(family.white & EVEN | odd_part)));
            }
        } else {
            let white = family.white | deposited(subset_at(rank, odd), odd_rows);
            terms.extend(terms_of(board, slide.run(white)));
        }
        let white = terms.first()?.rows[0];

        let columns = |parity: usize| columns_for(board, white, parity, [even, odd][parity]);
        let mut listed: Vec<_> = columns(grid.parities().listed).collect();
        if board.edition == Edition::Second && board.is_mirrored {
            listed.sort_by_key(|it| it.set.min(mirror::of_listed(it.set, grid.n())));
        }
        let listed = listed.chunks(board.layout.lanes()).nth(slice)?.to_vec();
        let tree: Vec<_> = columns(grid.parities().tree).collect();
        (!tree.is_empty()).then(|| Piece::new(board, terms, ByClass { tree, listed }))
    }
}

/// The lanes that get numbers, where white has these even rows and `odd` odd ones. `None` if such
/// rows get no family.
///
/// On an empty, even board a run is a whole cycle, so pieces are few and long. Parts of a count are
/// then equal only if the numbers that would have no terms are left out.
fn lanes_to_number(board: &Chequerboard, even_part: u32, odd: usize) -> Option<usize> {
    let grid = &board.grid;
    if board.slide.swaps_colours() && grid.is_empty {
        // The odd rows rank no higher, so they may as well be the same.
        let lanes = || columns_for(board, even_part | even_part << 1, 1, odd).count();
        return board.symmetries.is_greatest_of_rank(of_parity(even_part, 0)).then(lanes);
    }
    let parity = grid.parities().listed;
    let queens = [even_part.count_ones() as usize, odd][parity];
    Some(binomial(grid.open_columns[parity].count_ones() as usize, queens) as usize)
}

/// In a family whose white has that many odd rows.
fn pieces_per_slice(board: &Chequerboard, odd: usize) -> u64 {
    let odd_rows = (board.grid.open_rows & !EVEN).count_ones() as usize;
    if board.has_necklaces() { 1 } else { binomial(odd_rows, odd).into() }
}

/// The terms for a run of white rows. There are none if another run stands for it.
fn terms_of(board: &Chequerboard, run: Vec<u32>) -> impl Iterator<Item = Term> {
    let Chequerboard { grid, slide, symmetries, .. } = board;
    let weight = run.first().map_or(0, |&white| symmetries.row_weight(white, slide));
    let steps = if weight > 0 { run.len() } else { 0 };
    (0..steps).map(move |step| {
        let white_side = if slide.swaps_colours() { step % 2 } else { 0 };
        let by_colour = [run[step], run[step] ^ grid.open_rows];
        let keeps = slide.keeps(run[step]).map(|keeps| keeps && step + 1 < steps);
        let colours = [white_side, 1 - white_side];
        let rows = colours.map(|colour| by_colour[colour]);
        Term { rows, colours, keeps: colours.map(|colour| keeps[colour]), weight }
    })
}

/// The sets of `size` columns of one parity that are counted with these white rows.
fn columns_for(
    board: &Chequerboard,
    white: u32,
    parity: usize,
    size: usize,
) -> impl Iterator<Item = Columns> {
    let transpose_weight = board.symmetries.transpose_weight(white);
    let sets = subsets_of(board.grid.open_columns[parity], size).map(move |set| Columns {
        set,
        transpose_weight: transpose_weight(set, parity),
        mirror_weight: board.symmetries.mirror_weight(set, parity),
    });
    sets.filter(|columns| columns.transpose_weight * columns.mirror_weight > 0)
}
