//! Files and lists of squares, as both kinds of board take them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::outcome::{Failure, bad_input};
use super::words::items;
use crate::api::GivenSquare;
use crate::api::nqueens::BIG_BODY_BYTES;
use crate::square::Square;
use crate::text::lists;

/// The queens and blocked squares that a board is given.
#[derive(clap::Args)]
pub(super) struct Clues {
    /// Squares that must hold a queen: d1,f2 as in chess, or 0-3,1-6 as ROW-COLUMN from 0
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    pub(super) queens: Vec<Squares>,
    /// Squares that may not
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    pub(super) blocked: Vec<Squares>,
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
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into_owned()),
        _ => Err(refuse(&"it is not UTF-8 text; save it as UTF-8")),
    }
}

pub(super) fn squares(text: &str) -> Result<Squares, String> {
    let square = |item: &str| {
        let read = item
            .parse()
            .map(GivenSquare::Chess)
            .or_else(|_| item.parse::<Square>().map(Into::into));
        read.map_err(|_| {
            format!("{item:?} is no square; write d1 as in chess, or 0-3 for row 0, column 3")
        })
    };
    // In brackets, two numbers are a row and a column.
    let lists =
        lists::as_rows(text).filter(|_| !text.contains(|it: char| it == '-' || it.is_alphabetic()));
    let pairs = lists.iter().flat_map(|rows| rows.lines()).filter(|row| !row.trim().is_empty());
    let pairs = pairs.map(|pair| square(&items(pair).collect::<Vec<_>>().join("-")));
    let names = items(text).filter(|_| lists.is_none()).map(square);
    pairs.chain(names).collect::<Result<_, _>>().map(Squares)
}
