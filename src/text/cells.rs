//! Splitting a row into cells. Each row shows by itself how it is divided.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::list::{self, Item, List};
use super::{Game, Sign};

pub const BARS: [char; 5] = ['|', '│', '┃', '║', '｜'];
/// What a sheet is saved with. Of several in one row, the first here is the divider.
pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '，'];

#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    /// As in `[Q][ ]`.
    Brackets,
    /// As in `[1, 0]`.
    List,
    /// As in `| Q | . |`.
    Bars,
    /// As in CSV. A cell may be quoted, or blank.
    At(char),
    Words,
    Characters,
}

impl Split {
    pub fn of(row: &str, game: &dyn Game) -> Self {
        let is_free = |character: &char| !game.reserved().contains(character);
        let trimmed = row.trim();
        if trimmed.starts_with(|first| list::OPENING.contains(&first) && is_free(&first)) {
            return if has_bracketed_cells(trimmed) { Self::Brackets } else { Self::List };
        }
        let is_unquoted =
            |divider: &char| row.split('"').step_by(2).any(|part| part.contains(*divider));
        if BARS.iter().any(|bar| is_free(bar) && is_unquoted(bar)) {
            Self::Bars
        } else if let Some(separator) = SEPARATORS.into_iter().filter(is_free).find(is_unquoted) {
            Self::At(separator)
        } else if is_free(&' ') && trimmed.contains(char::is_whitespace) {
            Self::Words
        } else {
            Self::Characters
        }
    }
}

/// Whether each cell has brackets of its own.
pub fn has_bracketed_cells(row: &str) -> bool {
    let row = super::look::head(row);
    let is_cell = |piece: &str| {
        let inside = piece.trim_start().strip_prefix(['[', '(']);
        inside.is_some_and(|cell| cell.len() <= 12 && !cell.trim().contains([' ', ',', '[', '(']))
    };
    row.split_terminator([']', ')']).take(2).take_while(|piece| is_cell(piece)).count() == 2
}

pub fn is_divider(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character) || BARS.contains(&character)
}

/// The first `limit` cells of a row. A blank one is empty.
pub fn cells<'a>(row: &'a str, game: &dyn Game, limit: usize) -> Vec<Cow<'a, str>> {
    let split = Split::of(row, game);
    let cells = split_by(split, row, game, limit);
    // A sheet may have a whole row in one of its cells, and a box may have a bar at each side only.
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    if let (Some(only), None) = (filled.next(), filled.next())
        && !matches!(split, Split::Words | Split::Characters)
        && only.graphemes(true).nth(1).is_some()
        && game.sign(only) == Sign::Other
    {
        let inner = split_by(Split::of(only, game), only, game, limit);
        return inner.into_iter().map(|cell| cell.into_owned().into()).collect();
    }
    cells
}

/// The first `limit` cells that are not blank.
pub fn filled_cells<'a>(row: &'a str, game: &dyn Game, limit: usize) -> Vec<Cow<'a, str>> {
    let mut cells = cells(row, game, limit);
    cells.retain(|cell| !cell.is_empty());
    cells
}

pub fn split_by<'a>(
    split: Split,
    row: &'a str,
    game: &dyn Game,
    limit: usize,
) -> Vec<Cow<'a, str>> {
    let bare = |cell: &'a str| Cow::Borrowed(cell.trim().trim_matches('"').trim());
    match split {
        Split::Brackets => {
            let cell = |piece: &'a str| bare(piece.trim_start().trim_start_matches(['[', '(']));
            row.trim().split_terminator([']', ')']).map(cell).take(limit).collect()
        }
        Split::List => {
            let items = List::starting(row.trim()).into_iter().flat_map(List::items);
            items.map(Item::into_text).take(limit).collect()
        }
        Split::Bars => {
            let row = row.trim();
            let inside = row.strip_prefix(BARS).map(|rest| rest.strip_suffix(BARS).unwrap_or(rest));
            inside.unwrap_or(row).split(BARS).map(bare).take(limit).collect()
        }
        Split::At(separator) if separator.is_ascii() && row.contains('"') => {
            quoted_cells(row, separator as u8, limit)
        }
        Split::At(separator) => row.split(separator).map(bare).take(limit).collect(),
        Split::Words => row.split_whitespace().map(bare).take(limit).collect(),
        Split::Characters => {
            let row = if game.reserved().contains(&' ') { row } else { row.trim() };
            let row = row.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(row);
            if row.is_ascii() {
                // Finding graphemes is several times slower, and a large grid has millions.
                (0..row.len().min(limit)).map(|at| row[at..=at].into()).collect()
            } else {
                row.graphemes(true).map(Cow::Borrowed).take(limit).collect()
            }
        }
    }
}

fn quoted_cells(row: &str, separator: u8, limit: usize) -> Vec<Cow<'static, str>> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.has_headers(false).delimiter(separator).from_reader(row.as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    let bare = |cell: &str| cell.trim().trim_matches('"').trim().to_owned().into();
    record.iter().map(bare).take(limit).collect()
}

/// Without the selector that phones put after a symbol.
pub fn without_selectors(symbol: &str) -> &str {
    symbol.trim_end_matches(['\u{FE0E}', '\u{FE0F}'])
}

/// A whole number, also as NumPy and spreadsheets write one: `3.`, `3.0` or `3.000e+00`.
pub fn whole_number(cell: &str) -> Option<i64> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let is_decimal = cell.contains(['.', '+']) && !cell.starts_with('.');
    let number: f64 = cell.parse().ok().filter(|_| is_decimal)?;
    (number.fract() == 0.0).then_some(number as i64)
}

/// How many different ones there are.
pub fn count_different<T: Ord>(items: impl IntoIterator<Item = T>) -> usize {
    std::collections::BTreeSet::from_iter(items).len()
}
