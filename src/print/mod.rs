//! A book of puzzles, as HTML that a browser prints page for page.
//!
//! ```
//! use qisolve::Unlimited;
//! use qisolve::print::{Book, Puzzle};
//! use qisolve::regions::Board;
//!
//! let board: Board = "ABBCC\nABCCD\nADDDD\nEEDDD\nEEEDD".parse()?;
//! let mut book = Book::new(vec![Puzzle::of_regions(&board, &Unlimited)?]);
//! book.paper = "6x9in".parse()?;
//! assert!(book.to_string().contains("<h2>Solutions</h2>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod html;
mod layout;
mod paper;
mod puzzle;

use std::num::NonZero;

pub use self::paper::{InvalidPaper, Paper};
pub use self::puzzle::{NotAPuzzle, Puzzle};

/// A title page with the rules, the puzzles in order, and their solutions. `Display` writes its HTML.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Book {
    /// They may be of any kind, size and difficulty.
    pub puzzles: Vec<Puzzle>,
    /// Plain text. The default says what kind of puzzles it has.
    pub title: Option<String>,
    /// The default is A4.
    pub paper: Paper,
    /// The default is as many as leave their squares large enough to write in.
    pub per_page: Option<NonZero<u32>>,
    /// Whether to draw with black lines alone, as a printer of books wants.
    pub is_black_and_white: bool,
}

impl Book {
    /// With every default.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles, title: None, paper: Paper::A4, per_page: None, is_black_and_white: false }
    }
}
