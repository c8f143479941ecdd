//! A board of either kind of queens puzzle, for what is done alike with both.

use crate::deduce::Explainer;
use crate::nqueens::notation::write_grid;
use crate::nqueens::{self, SmallBoard, Square};
use crate::picture::Picture;
use crate::regions;
use crate::square::symmetry::{SYMMETRIES, moved};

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

    /// A hash of [`Self::rows`] and the stars, that turning, reflecting or relettering them does not change.
    pub fn fingerprint(&self) -> String {
        let n = self.n();
        let cells = self.rows().concat().into_bytes();
        let image = |symmetry| {
            let cell = |square| {
                let Square { row, column } = moved(square, n, symmetry);
                cells[(row * n + column) as usize]
            };
            match self {
                Self::NQueens(_) => {
                    (0..n * n).map(|at| cell(Square::new(at / n, at % n))).collect()
                }
                Self::Regions(_) => {
                    let image = regions::Board::new(n, cell).expect("it has the same regions");
                    image.rows().concat().into_bytes()
                }
            }
        };
        let mut least: Vec<u8> = SYMMETRIES.map(image).min().unwrap_or_default();
        least.extend((self.stars() > 1).then_some(self.stars() as u8));
        blake3::hash(&least).to_hex()[..32].to_owned()
    }
}
