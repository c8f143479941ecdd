//! Star Battle addresses, as in `https://puzz.link/p?starbattle/5/5/1/BORDERS`.
//!
//! The numbers are the columns, the rows and the stars. Then comes a bit for each side that two
//! squares share, which is set at a border: first those between left and right, row by row, and
//! then those between top and bottom. Each of the two runs is padded to whole digits of base 32.

use super::{Board, BoardError, ReadError, Square};

/// `None` if the text is no address.
pub(super) fn read(text: &str) -> Option<Result<Board, ReadError>> {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    let (site, query) = text.split_once('?').filter(|_| !text.contains('\n'))?;
    site.contains('/').then(|| board(query))
}

fn board(query: &str) -> Result<Board, ReadError> {
    let refuse = |cause| Err(ReadError::Address(cause));
    // Sites that pass a link on add their own fields, and may escape its slashes.
    let query = query.replace("%2F", "/").replace("%2f", "/");
    let Some(puzzle) = query.split(['&', '=', '#']).find(|it| it.starts_with("starbattle")) else {
        return refuse("is not that of a Star Battle puzzle; it must have ?starbattle/ in it");
    };
    // Flags may come before the size.
    let mut parts = puzzle.split('/').skip_while(|part| part.parse::<u32>().is_err());
    let mut number = || parts.next().and_then(|part| part.parse::<u32>().ok());
    let n = match [number(), number(), number()] {
        [Some(columns), Some(rows), _] if columns != rows => {
            return refuse("is of a board that is not square");
        }
        [Some(n @ Board::MIN_SIZE..=Board::MAX_SIZE), _, Some(1)] => n as usize,
        [Some(n), _, Some(1)] => return Err(BoardError::Size { n }.into()),
        [_, _, Some(_)] => {
            return refuse("is of a puzzle with several stars in each row; only one is supported");
        }
        _ => return refuse("is cut short; copy all of it"),
    };
    let digits = parts.next().unwrap_or_default().chars().map_while(|digit| digit.to_digit(32));
    let bits: Vec<_> =
        digits.flat_map(|digit| [16, 8, 4, 2, 1].map(|bit| digit & bit != 0)).collect();
    let run = (n * (n - 1)).next_multiple_of(5);
    if bits.len() < 2 * run {
        return refuse("is cut short; copy all of it");
    }

    let beside = (0..n * (n - 1)).map(|side| (side, side + side / (n - 1), 1));
    let below = (0..n * (n - 1)).map(|side| (run + side, side, n));
    let mut regions = Vec::from_iter(0..n * n);
    for (_, square, step) in beside.chain(below).filter(|&(bit, ..)| !bits[bit]) {
        let (one, other) = (regions[square], regions[square + step]);
        regions.iter_mut().filter(|region| **region == other).for_each(|region| *region = one);
    }
    Ok(Board::new(n as u32, |Square { row, column }| regions[row as usize * n + column as usize])?)
}
