//! A design is written as a board is, with a dot for each square that is left to paint.

use super::{Regions, StatedGrid, board_of, grid_of};
use crate::Checkpoint;
use crate::regions::{Board, Design};
use crate::text::blocks::{Block, Blocks};
use crate::text::{self, Content, Entry, Game, Lines, NotationError, Sign};

/// An empty cell will not do, since a sheet's empty margins do not show the board's size.
const BLANKS: [&str; 4] = [".", "·", "_", "?"];

/// A design as it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadDesign {
    /// It has one star, unless the text states another number.
    pub design: Design,
    /// Whether the text states any number.
    pub states_stars: bool,
}

/// Reads one design, in any form that a board may have.
///
/// # Errors
///
/// If it is not one square grid, has more regions than rows, or the checkpoint stops it.
pub fn read_design(text: &str, checkpoint: &dyn Checkpoint) -> Result<ReadDesign, NotationError> {
    let mut blocks = Blocks::new(Lines::new(text, checkpoint));
    text::only(std::iter::from_fn(|| {
        let Entry { line, value } = blocks.next(&Designs)?;
        Some(Entry { line, value: value.and_then(read) }.without_json())
    }))
}

struct Designs;

impl Game for Designs {
    fn max_size(&self) -> usize {
        Regions.max_size()
    }

    fn has_signs(&self) -> bool {
        false
    }

    fn sign(&self, cell: &str) -> Sign {
        if BLANKS.contains(&cell) { Sign::Empty } else { Sign::Other }
    }

    fn reserved(&self) -> &[char] {
        &['.', '·', '_']
    }

    // A design's rows have so few symbols that 16 of them would pass for a whole board.
    fn is_whole_board(&self, text: &str, lines: &Lines) -> bool {
        lines.neighbours().next().is_none() && Regions.is_whole_board(text, lines)
    }
}

fn read(block: Block) -> Result<Content<ReadDesign>, NotationError> {
    let StatedGrid { grid, stated_stars } = match grid_of(block, &Designs)? {
        Content::Read(read) => read,
        Content::Json(json) => return Ok(Content::Json(json)),
    };
    let n = grid.n;
    let is_blank = |symbol: &String| BLANKS.contains(&symbol.as_str());
    let has_holes = grid.symbols.iter().any(String::is_empty);
    // These have the same faults as a board would.
    if n < Board::MIN_SIZE || has_holes || !grid.symbols.iter().any(is_blank) {
        board_of(&grid)?;
    }
    let design = Design::new(n, |square| {
        let cell = grid.cells[(square.row * n + square.column) as usize];
        (!is_blank(&grid.symbols[usize::from(cell)])).then_some(cell)
    });
    let regions = grid.symbols.iter().filter(|symbol| !is_blank(symbol)).count() as u32;
    let design = design.map_err(|_| NotationError::RegionCount { n, regions })?;
    let states_stars = stated_stars.is_some();
    let stars = stated_stars.unwrap_or(1);
    let design = design.with_stars(stars).map_err(|_| NotationError::Stars { stars })?;
    Ok(Content::Read(ReadDesign { design, states_stars }))
}
