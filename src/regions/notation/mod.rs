//! Region boards as people write them, and as collections of puzzles store them.
//!
//! ```
//! use qisolve::regions::notation::read_boards;
//!
//! let file = "AABB|AABB|CCDD|CCDD\nerror: timeout\n771WerwqqII42eGwYI";
//! let sizes: Vec<_> = read_boards(file).map(|entry| entry.value.ok().map(|it| it.n())).collect();
//! assert_eq!(sizes, [Some(4), None, Some(7)]);
//! ```

mod borders;
mod design;
mod one_line;

use std::str::FromStr;

pub use self::borders::write_address;
pub use self::design::{ReadDesign, read_design};
use super::Board;
use crate::text::blocks::{Block, Blocks};
use crate::text::body::Body;
use crate::text::{self, Content, Game, Grid, Lines, Sign};
pub use crate::text::{Entry, NotationError};
use crate::{Checkpoint, Unlimited};

/// What sites write for a square that is no part of the board.
const HOLES: [&str; 9] = [".", "#", "-", "_", "*", "?", "-1", "null", "None"];

/// Reads each board of a text in turn. One that cannot be read gives its error.
///
/// In a grid, each different symbol is a region. It may be plain rows, CSV, a Markdown table or a
/// printed list, and may have a box, labels, a caption or a header. A board may also be on one line.
/// It has the number of stars that the text states.
pub fn read_boards(text: &str) -> impl Iterator<Item = Entry<Board>> {
    let board =
        |Entry { line, value }: Entry<ReadBoard>| Entry { line, value: value.map(|it| it.board) };
    boards(text, &Unlimited).map(Entry::without_json).map(board)
}

/// A board as it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadBoard {
    /// It has one star, unless the text states another number.
    pub board: Board,
    /// Whether the text states any number.
    pub states_stars: bool,
}

/// The same, with JSON objects left for the caller.
pub(crate) fn boards<'a>(
    text: &'a str,
    checkpoint: &'a dyn Checkpoint,
) -> impl Iterator<Item = Entry<Content<'a, ReadBoard>>> {
    let mut blocks = Blocks::new(Lines::new(text, checkpoint));
    std::iter::from_fn(move || {
        let Entry { line, value } = blocks.next(&Regions)?;
        Some(Entry { line, value: value.and_then(read) })
    })
}

/// Reads one board, in any form that [`read_boards`] takes.
impl FromStr for Board {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        text::only(read_boards(text))
    }
}

/// Boards whose cells name their regions.
struct Regions;

impl Game for Regions {
    fn max_size(&self) -> usize {
        Board::MAX_SIZE as usize
    }

    fn has_signs(&self) -> bool {
        false
    }

    fn sign(&self, _: &str) -> Sign {
        Sign::Other
    }

    fn reserved(&self) -> &[char] {
        &[]
    }

    fn is_whole_board(&self, text: &str, lines: &Lines) -> bool {
        one_line::is_whole_board(text, lines)
    }

    fn goes_on(&self, board: &str, next_line: &str) -> bool {
        borders::is_rest_of_address(board, next_line)
    }
}

fn read(block: Block) -> Result<Content<ReadBoard>, NotationError> {
    let StatedGrid { grid, stated_stars } = match grid_of(block, &Regions)? {
        Content::Read(read) => read,
        Content::Json(json) => return Ok(Content::Json(json)),
    };
    let stars = stated_stars.unwrap_or(1);
    let board = board_of(&grid)?.with_stars(stars).map_err(|_| NotationError::Stars { stars })?;
    Ok(Content::Read(ReadBoard { board, states_stars: stated_stars.is_some() }))
}

/// A block's cells, and the stars that it states.
struct StatedGrid {
    grid: Grid,
    stated_stars: Option<u32>,
}

fn grid_of<'a>(
    block: Block<'a>,
    game: &dyn Game,
) -> Result<Content<'a, StatedGrid>, NotationError> {
    let Block { body, mut stated } = block;
    let grid = match body {
        Body::Json(json) => return stated.of_json(json).map(Content::Json),
        Body::Lines(rows) => Grid::of_lines(rows, game, &Unlimited)?,
        Body::Rows(rows) => Grid::of_rows(&rows, game, &Unlimited)?,
        Body::Line(line) => one_line::read(line.trim(), &mut stated)?,
    };
    stated.check(grid.n)?;
    Ok(Content::Read(StatedGrid { grid, stated_stars: stated.stars }))
}

fn board_of(grid: &Grid) -> Result<Board, NotationError> {
    let n = grid.n;
    let regions = grid.symbols.len() as u32;
    let is_hole = |symbol: &String| {
        symbol.is_empty() || (regions == n + 1 && HOLES.contains(&symbol.as_str()))
    };
    if n < Board::MIN_SIZE {
        return Err(NotationError::TooSmall { n });
    }
    if let Some(hole) = grid.symbols.iter().position(is_hole) {
        let [row, column] = grid.place_of(hole);
        return Err(NotationError::Hole { row, column });
    }
    let board = Board::new(n, |square| grid.cells[(square.row * n + square.column) as usize]);
    board.map_err(|_| NotationError::RegionCount { n, regions })
}
