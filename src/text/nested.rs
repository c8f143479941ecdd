//! What a list stands for: a board, or several.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::body::Body;
use super::cells::{Split, cells, count_different};
use super::list::{Item, Items, List};
use super::{Game, Lines, NotationError, Sign, look};
use crate::Unlimited;

/// This many items show what a list is.
const SAMPLE: usize = 40;

/// Whether each item is a board of its own.
pub fn is_collection(items: Items, game: &dyn Game) -> bool {
    let sample: Vec<_> = items.take(SAMPLE).collect();
    let is_board = |item: &Item| match item {
        Item::List(list) => list.is_object() || is_board(*list, &sample, game),
        Item::Quoted(text) => {
            text.trim().contains('\n') || is_whole_board(text, sample.len(), game)
        }
        Item::Word(word) => is_whole_board(word, sample.len(), game),
    };
    // The first may be a board that is missing.
    sample.iter().take(2).any(is_board)
}

/// Whether a string is a board, and not a row of the list's `rows`.
fn is_whole_board(text: &str, rows: usize, game: &dyn Game) -> bool {
    let could_be_row = || {
        let width = cells(text, game, game.max_size() + 1).len();
        width <= game.max_size() && width.abs_diff(rows) <= 1 && !text.contains('/')
    };
    game.is_whole_board(text.trim(), &Lines::new(text, &Unlimited)) && !could_be_row()
}

/// Whether a list among these siblings has rows, and not cells.
fn is_board(list: List, siblings: &[Item], game: &dyn Game) -> bool {
    match list.items().next() {
        None => false,
        Some(Item::List(_)) => true,
        Some(first) if game.has_signs() => {
            let row = first.into_text();
            let has_signs =
                cells(&row, game, SAMPLE).iter().all(|cell| game.sign(cell) != Sign::Other);
            !look::is_one_cell(&row, game)
                && has_signs
                && list.items().take(SAMPLE).all(|item| matches!(item, Item::Quoted(_)))
        }
        Some(_) => {
            // Names of regions may be as long as rows would be, but a board has only one for each row.
            let lists = siblings.iter().filter_map(Item::as_list);
            let names = lists.flat_map(|list| list.items().take(SAMPLE).map(Item::into_text));
            let are_names = || {
                siblings.len() == list.items().take(SAMPLE).count()
                    && count_different(names) <= siblings.len()
            };
            let pieces: Vec<_> = list.items().take(SAMPLE).map(Item::into_text).collect();
            let has_rows = are_rows(&pieces, game) && !are_names();
            has_rows || is_whole_board(list.text, siblings.len(), game)
        }
    }
}

/// Whether these strings are the rows of a region board, or nearly so, and not names of regions.
pub fn are_rows(pieces: &[Cow<str>], game: &dyn Game) -> bool {
    let rows: Vec<_> = pieces.iter().map(|piece| cells(piece, game, SAMPLE)).collect();
    let is_colour = |piece: &Cow<str>| {
        piece.starts_with('#') || piece.starts_with("0x") || piece.ends_with(')')
    };
    let fitting = rows.iter().filter(|row| row.len() >= 3 && row.len().abs_diff(rows.len()) <= 1);
    rows.len() >= 3
        && 2 * fitting.count() > rows.len()
        && count_different(rows.iter().flatten()) <= rows.len() + 1
        && !pieces.iter().all(is_colour)
}

/// The board that an item of a collection is.
pub fn board_of_item<'a>(item: Item<'a>, game: &dyn Game) -> Result<Body<'a>, NotationError> {
    match item {
        Item::List(list) if list.is_object() => Ok(Body::Json(list.text)),
        Item::List(list) => board(list.items(), game),
        Item::Quoted(text) if text.trim().contains('\n') => {
            let rows = text.lines().filter(|line| !line.trim().is_empty());
            let rows = rows.take(game.max_size() + 1).map(|row| row.to_owned().into());
            Ok(Body::Rows(rows.collect()))
        }
        other => Ok(Body::Line(other.into_text())),
    }
}

/// The one board that these items make.
pub fn board<'a>(items: Items<'a>, game: &dyn Game) -> Result<Body<'a>, NotationError> {
    let limit = game.max_size() + 1;
    let is_cell = |item: Item| match item {
        Item::List(_) => false,
        Item::Word(word) if word.len() < 4 && word.parse::<i32>().is_ok() && !game.has_signs() => {
            true
        }
        other if game.has_signs() => look::is_one_cell(&other.into_text(), game),
        other => other.into_text().graphemes(true).nth(1).is_none(),
    };
    let has_cells = items.peek().ok_or(NotationError::NoRows).map(is_cell)?;
    let mut ahead = items;
    let has_many = !game.has_signs() && ahead.nth(2 * limit).is_some();
    if !has_cells && !has_many {
        return Ok(Body::Rows(items.take(limit).map(Item::into_text).collect()));
    }
    // MATLAB ends each row with a semicolon, or with the line.
    let rows = items.rest.split([';', '\n']).map(|row| row.trim().trim_end_matches(','));
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).take(limit).collect();
    let is_flat = rows.len() <= 1 || Split::of(rows[0], game) == Split::Characters;
    if is_flat && !game.has_signs() {
        let max_items = limit * limit;
        let mut after = items;
        after.nth(max_items);
        let text = &items.rest[..items.rest.len() - after.rest.len()];
        return Ok(Body::Line(format!("[{text}]").into()));
    }
    Ok(Body::Rows(rows.into_iter().map(|row| format!("[{row}]").into()).collect()))
}
