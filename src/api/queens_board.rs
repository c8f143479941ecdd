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
        least.extend((self.stars() > 1).then_some(self.stars() as u8));
        blake3::hash(&least).to_hex()[..32].to_owned()
    }

    /// The rows under a symmetry, and then a region board's clues if it has any.
    fn image(&self, symmetry: u8) -> Vec<u8> {
        let n = self.n();
        let squares = Square::all(n).map(|square| moved(square, n, symmetry));
        let Self::Regions(board) = self else {
            let cells = self.rows().concat().into_bytes();
            return squares
                .map(|square| cells[(square.row * n + square.column) as usize])
                .collect();
        };
        let image = regions::Board::new(n, |square| board.region_of(moved(square, n, symmetry)));
        let mut bytes = image.expect("it has the same regions").rows().concat().into_bytes();
        let clues = board.clues();
        let clue_at = |square| {
            u8::from(clues.queens().contains(&square))
                + 2 * u8::from(clues.blocked().contains(&square))
        };
        if *clues != Marks::default() {
            bytes.extend(squares.map(clue_at));
        }
        bytes
    }
}
