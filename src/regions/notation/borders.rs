//! The two forms that give a board by its borders, with a bit for each side that two squares share.
//!
//! An address is like `https://puzz.link/p?starbattle/5/5/1/BORDERS`. Its numbers are the columns,
//! the rows and the stars. The sides between left and right come first, and then those between top
//! and bottom, both row by row. Each of the two runs is padded at its end, to whole digits of base 32.
//!
//! Star Battle Notation is like `551W7kxqe40`: the size twice, the stars and a flag. Its second run
//! goes column by column, and the two together are padded at the front, to whole digits of base 64.

use percent_encoding::percent_decode_str;

use super::Board;
use crate::square::Square;
use crate::text::caption::Stated;
use crate::text::{Grid, NotationError};

const BASE_64: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
const CUT_SHORT: NotationError = NotationError::Address("is cut short; copy all of it");
/// A broken address is joined up to this length, which is over twice that of the largest board's.
const MAX_ADDRESS_BYTES: usize = 1000;
/// Sites with the same kind of address.
const SITES: [&str; 4] = ["puzz.link/p", "pzv.jp/p", "pzprxs", "pzplus"];

pub(super) fn is_address(text: &str) -> bool {
    let has_puzzle = |(at, name): (usize, &str)| {
        let is_in_query = text[..at].ends_with(['?', '&', '=', 'F', 'f', 'D', 'd']) || at == 0;
        is_in_query && text[at + name.len()..].starts_with(['/', '_', '%'])
    };
    let is_bare_link = text.starts_with("http") && text.contains('?') && !text.contains(' ');
    is_bare_link
        || text.match_indices("starbattle").any(has_puzzle)
        || SITES.iter().any(|site| text.contains(site))
}

pub(super) fn is_rest_of_address(start: &str, line: &str) -> bool {
    let is_in_address = |character: char| character.is_digit(32) || character == '/';
    (1..MAX_ADDRESS_BYTES.saturating_sub(start.len())).contains(&line.len())
        && line.chars().all(is_in_address)
        && is_address(start)
        && read_address(start, &mut Stated::default()).is_err_and(|error| error == CUT_SHORT)
}

pub(super) fn read_address(text: &str, stated: &mut Stated) -> Result<Grid, NotationError> {
    // A site that passes a link on escapes it, and another may pass that on again.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let text = percent_decode_str(&once).decode_utf8_lossy();
    let is_in_puzzle = |it: char| it.is_ascii_alphanumeric() || "/_:".contains(it);
    let is_puzzle = |word: &&str| word.starts_with("starbattle") && word.contains('/');
    let mut puzzles = text.split(|it| !is_in_puzzle(it)).filter(is_puzzle);
    let puzzle = puzzles.next().ok_or(NotationError::Address(
        "is not that of a Star Battle puzzle; it must have ?starbattle/ in it",
    ))?;
    // A link in Markdown or HTML may have the same address twice.
    if puzzles.any(|other| other != puzzle) {
        return Err(NotationError::Address("has another beside it; put each on a line of its own"));
    }
    if puzzle.contains("/v:") {
        return Err(NotationError::Address(
            "has v: in it, so its puzzle has other rules than those of Star Battle",
        ));
    }
    let mut parts = puzzle.split('/').skip_while(|part| part.parse::<u64>().is_err());
    let mut number = || parts.next().and_then(|part| part.parse::<u32>().ok()).ok_or(CUT_SHORT);
    let columns = number()?;
    let rows = number()?;
    stated.add_stars(number()?);
    if columns != rows {
        return Err(NotationError::Address("is of a board that is not square"));
    }
    let n = checked_size(rows)?;
    let digits = parts.next().unwrap_or_default().chars().map_while(|digit| digit.to_digit(32));
    let bits = bits_of(digits, 5);
    let run = (n * (n - 1)).next_multiple_of(5);
    let (borders, holes) = bits.split_at_checked(2 * run).ok_or(CUT_SHORT)?;
    if holes.contains(&true) {
        return Err(NotationError::Address(
            "is of a board with holes, or has more after its borders",
        ));
    }
    Ok(regions_within(
        n,
        |row, column| borders[row * (n - 1) + column],
        |row, column| borders[run + row * n + column],
    ))
}

/// The puzz.link address of a board's regions and stars. `None` if a region is in pieces, which
/// borders cannot show.
pub fn write_address(board: &Board) -> Option<String> {
    let n = board.n();
    let digits_of = |down: u32, right: u32| -> String {
        let has_border = |row, column| {
            let neighbour = Square::new(row + down, column + right);
            board.region_of(Square::new(row, column)) != board.region_of(neighbour)
        };
        let of_row = |row| (0..n - right).map(move |column| has_border(row, column));
        let bits: Vec<bool> = (0..n - down).flat_map(of_row).collect();
        let value =
            |bits: &[bool]| (0..5).zip(bits).map(|(at, &bit)| u32::from(bit) << (4 - at)).sum();
        bits.chunks(5).filter_map(|bits| char::from_digit(value(bits), 32)).collect()
    };
    let borders = digits_of(0, 1) + &digits_of(1, 0);
    let address = format!("https://puzz.link/p?starbattle/{n}/{n}/{}/{borders}", board.stars());
    let read_back = read_address(&address, &mut Stated::default()).ok()?;
    (read_back.symbols.len() == n as usize).then_some(address)
}

pub(super) fn is_notation(text: &str) -> bool {
    let code = without_history(text);
    let [size, size_again, stars, flag, ..] = *code.as_bytes() else { return false };
    let n = BASE_64.find(char::from(size)).unwrap_or(0);
    let is_whole = code.len() == 4 + digits_for(n);
    // `W` is the usual flag. With `e`, a player's marks come after the borders.
    let is_flagged =
        (flag == b'W' && n < code.len()) || (flag == b'e' && code.len() > 4 + digits_for(n));
    size == size_again
        && n >= Board::MIN_SIZE as usize
        && (b'1'..=b'9').contains(&stars)
        && flag.is_ascii_alphabetic()
        && code.chars().all(|digit| BASE_64.contains(digit))
        && (is_whole || is_flagged)
}

pub(super) fn read_notation(text: &str, stated: &mut Stated) -> Result<Grid, NotationError> {
    let digits = without_history(text).chars().filter_map(|digit| BASE_64.find(digit));
    let digits: Vec<_> = digits.map(|digit| digit as u32).collect();
    let n = checked_size(digits[0])?;
    stated.add_stars(digits[2]);
    let (borders, marks) = digits[4..].split_at_checked(digits_for(n)).ok_or(CUT_SHORT)?;
    let has_marks = marks.iter().any(|&digit| digit != 0);
    let is_too_long = !marks.is_empty() && text[3..].starts_with('W');
    if has_marks || is_too_long {
        return Err(NotationError::Address(
            "has a player's marks, or more after its borders; share the puzzle without them",
        ));
    }
    let bits = bits_of(borders.iter().copied(), 6);
    let run = n * (n - 1);
    let borders = &bits[bits.len() - 2 * run..];
    Ok(regions_within(
        n,
        |row, column| borders[row * (n - 1) + column],
        |row, column| borders[run + column * (n - 1) + row],
    ))
}

/// After `~` come a player's moves, for undoing them.
fn without_history(text: &str) -> &str {
    text.split('~').next().unwrap_or(text)
}

fn digits_for(n: usize) -> usize {
    (2 * n * n.saturating_sub(1)).div_ceil(6)
}

fn checked_size(n: u32) -> Result<usize, NotationError> {
    match n {
        ..Board::MIN_SIZE => Err(NotationError::TooSmall { n }),
        Board::MIN_SIZE..=Board::MAX_SIZE => Ok(n as usize),
        _ => Err(NotationError::Address("is of too large a board; they are from 4×4 to 32×32")),
    }
}

/// The highest bit of each digit comes first.
fn bits_of(digits: impl Iterator<Item = u32>, width: u32) -> Vec<bool> {
    digits.flat_map(|digit| (0..width).rev().map(move |bit| digit >> bit & 1 == 1)).collect()
}

/// The regions, given whether each square has a border at its right and below it.
fn regions_within(
    n: usize,
    has_right_border: impl Fn(usize, usize) -> bool,
    has_lower_border: impl Fn(usize, usize) -> bool,
) -> Grid {
    let mut regions: Vec<Option<usize>> = vec![None; n * n];
    let mut count = 0;
    for start in 0..n * n {
        if regions[start].is_some() {
            continue;
        }
        let region = count;
        count += 1;
        let mut reached = vec![start];
        while let Some(at) = reached.pop() {
            if regions[at].replace(region).is_some() {
                continue;
            }
            let row = at / n;
            let column = at % n;
            let open_sides = [
                (column + 1 < n && !has_right_border(row, column)).then(|| at + 1),
                (column > 0 && !has_right_border(row, column - 1)).then(|| at - 1),
                (row + 1 < n && !has_lower_border(row, column)).then(|| at + n),
                (row > 0 && !has_lower_border(row - 1, column)).then(|| at - n),
            ];
            reached.extend(open_sides.into_iter().flatten());
        }
    }
    // With too many regions for a byte, the board is refused for their number.
    let cells =
        regions.into_iter().flatten().map(|region| region.min(u8::MAX.into()) as u8).collect();
    Grid { n: n as u32, symbols: (0..count).map(|region| region.to_string()).collect(), cells }
}
