//! A whole region board on one line.

use std::borrow::Cow;

use super::{Regions, borders};
use crate::Unlimited;
use crate::text::blocks::NO_BOARD;
use crate::text::caption::{self, Stated};
use crate::text::cells::{Split, cells, count_different, split_by};
use crate::text::{Game, Grid, Lines, NotationError, nested};

/// The largest board fits, even with long names for its regions.
const MAX_BYTES: usize = 64 << 10;
const MAX_SIZE: usize = super::Board::MAX_SIZE as usize;
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE;
/// The smallest board has this many squares.
const MIN_CELLS: usize = 16;

/// The forms, which never look alike.
enum Form<'a> {
    Address,
    StarBattleNotation,
    /// `10x2.AAAB…` or `10,10,2,"AAAB…"`, with anything after the letters.
    WithHeader {
        header: Vec<u32>,
        letters: &'a str,
    },
    /// `AABB|AABB|CCDD|CCDD`
    Rows(Vec<Cow<'a, str>>),
    /// n² symbols. A row of a board has this form too.
    Symbols(Vec<Cow<'a, str>>),
}

pub(super) fn is_whole_board(text: &str, lines: &Lines) -> bool {
    if text.len() > MAX_BYTES {
        return false;
    }
    match form(text) {
        Form::Address | Form::WithHeader { .. } => true,
        // A row such as `551AAA22233` has that form by chance.
        Form::StarBattleNotation => {
            text[3..].starts_with(['W', 'e'])
                || lines.neighbours().all(|other| {
                    other.trim().len() != text.len() || borders::is_notation(other.trim())
                })
        }
        Form::Rows(rows) => !are_names(&rows, text, lines),
        Form::Symbols(symbols) => {
            let is_sentence = Split::of(text, &Regions) == Split::Words
                && caption::has_prose(text)
                && count_different(&symbols) > symbols.len() / 2;
            !is_sentence && are_whole_board(&symbols, lines)
        }
    }
}

/// Whether what seem to be rows are the cells of one, as in `red blue blue blue`. Such names repeat,
/// and the lines beside them have names too.
fn are_names(pieces: &[Cow<str>], text: &str, lines: &Lines) -> bool {
    let different = count_different(pieces);
    let could_be_board = different > 1 && pieces.iter().all(|piece| piece.len() == pieces.len());
    let has_names = |other: &str| {
        let has_cells = match form(other) {
            Form::Rows(others) => count_different(others) == 1,
            form => matches!(form, Form::Symbols(_)),
        };
        let is_row = has_cells && Split::of(other, &Regions) == Split::of(text, &Regions);
        is_row || pieces.iter().any(|piece| other.contains(&**piece))
    };
    let has_repeats = 2 * different <= pieces.len() + 1;
    !could_be_board && has_repeats && !text.contains('/') && lines.neighbours().any(has_names)
}

fn are_whole_board(symbols: &[Cow<str>], lines: &Lines) -> bool {
    let count = symbols.len();
    let n = count.isqrt();
    let is_as_long = |other: &str| cells(other, &Regions, MAX_CELLS + 1).len() == count;
    if count < MIN_CELLS {
        return false;
    }
    if count > MAX_SIZE {
        // Among lines like it, it is a row of a board that is too large.
        return n * n == count || !lines.neighbours().any(is_as_long);
    }
    // 16 or 25 symbols may be a row too. Then the lines around it have many more different ones.
    let mut different: Vec<String> = symbols.iter().map(ToString::to_string).collect();
    let mut nearby = *lines;
    for _ in 0..count {
        nearby.advance();
        let row = nearby.current().filter(|row| is_as_long(row));
        different
            .extend(row.iter().flat_map(|row| cells(row, &Regions, count)).map(Cow::into_owned));
    }
    n * n == count && !lines.is_in_board() && count_different(different) <= 2 * n
}

fn form(text: &str) -> Form<'_> {
    if borders::is_address(text) {
        return Form::Address;
    }
    if borders::is_notation(text) {
        return Form::StarBattleNotation;
    }
    if let Some(form) = with_header(text) {
        return form;
    }
    let is_list = Split::of(text, &Regions) == Split::List;
    let row_divider =
        ['/', '|', ';'].into_iter().find(|&divider| !is_list && text.contains(divider));
    let mut pieces = match row_divider {
        Some(divider) => {
            text.split(divider).map(|row| row.trim().into()).take(MAX_SIZE + 4).collect()
        }
        None => split_by(Split::of(text, &Regions), text, &Regions, MAX_SIZE + 2),
    };
    pieces.retain(|piece| !piece.is_empty());
    if nested::are_rows(&pieces, &Regions) {
        return Form::Rows(pieces);
    }
    let mut symbols = cells(text, &Regions, MAX_CELLS + 2);
    symbols.pop_if(|last| last.is_empty());
    Form::Symbols(symbols)
}

fn with_header(text: &str) -> Option<Form<'_>> {
    let number =
        |word: &str| word.trim().trim_matches('"').parse().ok().filter(|&number| number < 100);
    if let Some((n, rest)) = text.split_once('x')
        && let Some((stars, rest)) = rest.split_once('.')
        && let (Some(n), Some(stars)) = (number(n), number(stars))
    {
        let letters = rest.split(['.', ' ', '\t', ',']).next()?;
        return Some(Form::WithHeader { header: vec![n, n, stars], letters });
    }
    let mut fields = text.split([',', ';', '\t']);
    let header = fields.by_ref().take(3).map(number).collect::<Option<_>>()?;
    let letters = fields.next()?.split_whitespace().next()?.trim_matches('"');
    (letters.chars().count() >= MIN_CELLS && !letters.contains('.'))
        .then_some(Form::WithHeader { header, letters })
}

/// Adds what the line states to `stated`.
pub(super) fn read(text: &str, stated: &mut Stated) -> Result<Grid, NotationError> {
    match form(text) {
        Form::Address => borders::read_address(text, stated),
        Form::StarBattleNotation => borders::read_notation(text, stated),
        Form::WithHeader { header, letters } => {
            stated.add_header(&header);
            grid_of(&cells(letters, &Regions, MAX_CELLS + 1))
        }
        Form::Rows(rows) => Grid::of_rows(&rows, &Regions, &Unlimited),
        Form::Symbols(symbols) if symbols.len() < MIN_CELLS && !text.starts_with('[') => {
            Err(NO_BOARD)
        }
        Form::Symbols(symbols) => grid_of(&symbols),
    }
}

fn grid_of(symbols: &[Cow<str>]) -> Result<Grid, NotationError> {
    let count = symbols.len() as u32;
    let max = Regions.max_size() as u32;
    let n = count.isqrt();
    if symbols.len() > MAX_CELLS {
        return Err(NotationError::OverLimit("a line of over 32×32 symbols"));
    }
    if n * n != count {
        // So few symbols may be one row of a board.
        return Err(if count <= max {
            NotationError::NotSquare { rows: 1, columns: count }
        } else {
            NotationError::NotSquareLine { symbols: count, max }
        });
    }
    let mut grid = Grid { n, ..Grid::default() };
    for symbol in symbols {
        grid.add(symbol).ok_or(NotationError::TOO_MANY_SYMBOLS)?;
    }
    Ok(grid)
}
