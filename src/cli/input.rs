//! Files and lists of squares, as both kinds of board take them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::outcome::{Failure, bad_input};
use crate::api::GivenSquare;
use crate::api::nqueens::BIG_BODY_BYTES;
use crate::square::Square;
use crate::text::list::{Item, Items};

// The queens and blocked squares that a board is given.
#[derive(clap::Args)]
pub(super) struct Clues {
    /// Squares that must hold a queen: d1,f2 as in chess, or 0-3,1-6 as ROW-COLUMN from 0
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    queens: Vec<Squares>,
    /// Squares that may not
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    blocked: Vec<Squares>,
}

impl Clues {
    pub(super) fn queens(&self) -> Option<Vec<GivenSquare>> {
        all_squares(&self.queens)
    }

    pub(super) fn blocked(&self) -> Option<Vec<GivenSquare>> {
        all_squares(&self.blocked)
    }
}

#[derive(Clone)]
pub(super) struct Squares(Vec<GivenSquare>);

/// The squares of a flag that may be repeated. `None` if it was not given.
pub(super) fn all_squares(flags: &[Squares]) -> Option<Vec<GivenSquare>> {
    (!flags.is_empty()).then(|| flags.iter().flat_map(|flag| flag.0.clone()).collect())
}

/// A file, or standard input for `-`.
pub(super) fn read_text(path: &Path) -> Result<String, Failure> {
    let refuse = |cause: &dyn std::fmt::Display| {
        bad_input(format!("cannot read {}: {cause}", path.display()))
    };
    let source: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ => Box::new(File::open(path).map_err(|error| refuse(&error))?),
    };
    let mut bytes = Vec::new();
    source
        .take(BIG_BODY_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| refuse(&error))?;
    if bytes.len() > BIG_BODY_BYTES {
        return Err(refuse(&format_args!("it has over {} MiB", BIG_BODY_BYTES >> 20)));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed || text.contains('\0') {
        return Err(refuse(&"it is not UTF-8 text; save it as UTF-8"));
    }
    Ok(text.into_owned())
}

pub(super) fn squares(text: &str) -> Result<Squares, String> {
    let mut items = Items::of(text.trim_start_matches('\u{FEFF}'));
    // The whole list may be in brackets, unless they hold just one row and column.
    if items.count() == 1
        && let Some(only) = items.peek()
        && let Some(list) = only.as_list()
        && square(only).is_none()
    {
        items = list.items();
    }
    let mut squares = Vec::new();
    for item in items {
        let Some(square) = square(item.clone()) else {
            let item = item.into_text();
            return Err(format!(
                "{item:?} is no square; write d1 as in chess, or 0-3 for row 0, column 3"
            ));
        };
        squares.push(square);
    }
    Ok(Squares(squares))
}

fn square(item: Item) -> Option<GivenSquare> {
    let Some(list) = item.as_list() else {
        let text = item.into_text();
        let name = text.parse().map(GivenSquare::Chess);
        return name.or_else(|_| text.parse::<Square>().map(Into::into)).ok();
    };
    let numbers: Option<Vec<u32>> = list.items().map(|it| it.into_text().parse().ok()).collect();
    let pair: [u32; 2] = numbers?.try_into().ok()?;
    Some(Square::from(pair).into())
}
