//! A board of either kind of queens puzzle, for what is done alike with both.

use crate::deduce::{Explainer, Marks};
use crate::nqueens::notation::write_grid;
use crate::nqueens::{self, SmallBoard, Square};
use crate::picture::Picture;
use crate::print::{NotAPuzzle, Puzzle};
use crate::square::symmetry::{SYMMETRIES, moved};
use crate::{Checkpoint, regions};

#[derive(Clone, Debug, Hash)]
pub enum QueensBoard {
    NQueens(SmallBoard),
    Regions(regions::Board),
}

impl QueensBoard {
    pub fn n(&self) -> u32 {
        match self {
            Self::NQueens(board) => board.n(),
            Self::Regions(board) => board.n(),
        }
    }

    /// The queens or stars in each row.
    pub fn stars(&self) -> u32 {
        match self {
            Self::NQueens(_) => 1,
            Self::Regions(board) => board.stars(),
        }
    }

    pub fn explainer(&self) -> Explainer {
        match self {
            Self::NQueens(board) => nqueens::explainer(board),
            Self::Regions(board) => regions::explainer(board),
        }
    }

    pub fn picture(&self) -> Picture {
        match self {
            Self::NQueens(board) => Picture::from(&**board),
            Self::Regions(board) => Picture::from(board),
        }
    }

    /// The clues, or the regions, as a string for each row.
    pub fn rows(&self) -> Vec<String> {
        match self {
            Self::NQueens(board) => write_grid(board),
            Self::Regions(board) => board.rows(),
        }
    }

    pub fn to_print(&self, checkpoint: &dyn Checkpoint) -> Result<Puzzle, NotAPuzzle> {
        match self {
            Self::NQueens(board) => Puzzle::of_nqueens(board, checkpoint),
            Self::Regions(board) => Puzzle::of_regions(board, checkpoint),
        }
    }

    /// A hash that turning, reflecting or relettering the board does not change. Users store it, so it
    /// must be the same in every release.
    pub fn fingerprint(&self) -> String {
        let mut least = SYMMETRIES.map(|symmetry| self.image(symmetry)).min().unwrap_or_default();
        if self.stars() > 1 {
            least.push(self.stars() as u8);
        }
        blake3::hash(&least).to_hex()[..32].to_owned()
    }

    /// The board under a symmetry, with a byte for each square.
    fn image(&self, symmetry: u8) -> Vec<u8> {
        match self {
            Self::NQueens(board) => nqueens_image(board, symmetry),
            Self::Regions(board) => regions_image(board, symmetry),
        }
    }
}

fn nqueens_image(board: &SmallBoard, symmetry: u8) -> Vec<u8> {
    let n = board.n();
    let cells = write_grid(board).concat().into_bytes();
    let squares = Square::all(n).map(|square| moved(square, n, symmetry));
    squares.map(|square| cells[(square.row * n + square.column) as usize]).collect()
}

/// The regions, lettered afresh, and then the clues if there are any.
fn regions_image(board: &regions::Board, symmetry: u8) -> Vec<u8> {
    let n = board.n();
    let image = regions::Board::new(n, |square| board.region_of(moved(square, n, symmetry)));
    let mut bytes = image.expect("it has the same regions").rows().concat().into_bytes();
    let clues = board.clues();
    if *clues != Marks::default() {
        for square in Square::all(n).map(|square| moved(square, n, symmetry)) {
            let is_queen = clues.queens().contains(&square);
            let is_blocked = clues.blocked().contains(&square);
            bytes.push(u8::from(is_queen) + 2 * u8::from(is_blocked));
        }
    }
    bytes
}
