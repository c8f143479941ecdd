//! A board on the command line, as the fields of a request.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::api::nqueens::{BIG_BODY_BYTES, GivenBoard, GivenSquare, Grid, Legend};
use crate::api::{Error, Named};
use crate::cli::outcome::{Failure, bad_input};
use crate::cli::words::{Sizes, items};
use crate::nqueens::Square;
use crate::nqueens::notation::Cell;
use crate::text::lists;

#[derive(clap::Args)]
pub(super) struct Board {
    /// The board's size
    #[arg(allow_negative_numbers = true)]
    n: Option<Sizes>,
    /// Squares that must hold a queen: d1,f2 as in chess, or 0-3,1-6 as ROW-COLUMN from 0
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    queens: Vec<Squares>,
    /// Squares that may not
    #[arg(long, value_name = "SQUARES", value_parser = squares)]
    blocked: Vec<Squares>,
    /// In place of N: a file with the board as text, CSV, Markdown or JSON; - for standard input
    #[arg(long, value_name = "FILE")]
    grid: Option<PathBuf>,
    /// What a character of the grid means: '*=blocked', x=empty or o=queen; repeat it or use commas
    #[arg(long, value_name = "MEANINGS", value_parser = meanings, allow_hyphen_values = true)]
    legend: Vec<Meanings>,
    /// In place of N: FEN with only queens, such as 1Q2/4/4/4
    #[arg(long, value_name = "TEXT")]
    fen: Option<String>,
}

#[derive(Clone)]
struct Squares(Vec<GivenSquare>);

#[derive(Clone)]
struct Meanings(Vec<(char, Cell)>);

impl Board {
    pub(super) fn range(&self) -> Option<Sizes> {
        self.n.filter(|sizes| sizes.is_range())
    }

    /// The request with this board, for a command that takes one.
    pub(super) fn request<R: TryFrom<GivenBoard, Error = Error>>(&self) -> Result<R, Failure> {
        Ok(self.one()?.try_into()?)
    }

    pub(super) fn one(&self) -> Result<GivenBoard, Failure> {
        match self.range() {
            Some(_) => Err(bad_input("only `count` takes a range; give one size")),
            None => self.given(),
        }
    }

    /// With the first size of a range.
    pub(super) fn given(&self) -> Result<GivenBoard, Failure> {
        let list = |flags: &[Squares]| {
            (!flags.is_empty()).then(|| flags.iter().flat_map(|flag| flag.0.clone()).collect())
        };
        let mut legend = Legend::default();
        for &(character, cell) in self.legend.iter().flat_map(|flag| &flag.0) {
            legend.add(character, cell).map_err(bad_input)?;
        }
        Ok(GivenBoard {
            n: self.n.map(|n| *n.all().start()),
            queens: list(&self.queens),
            blocked: list(&self.blocked),
            grid: self.grid.as_deref().map(read_text).transpose()?.map(Grid),
            legend: Some(legend),
            fen: self.fen.clone(),
        })
    }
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

fn squares(text: &str) -> Result<Squares, String> {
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

fn meanings(text: &str) -> Result<Meanings, &'static str> {
    let advice = "write one character, =, and queen, empty or blocked: '*=blocked'";
    let (mut rest, mut meanings) = (text, Vec::new());
    // The character may itself be a comma, a space or an equals sign.
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        if let Some(after) = rest.trim_start_matches(['\u{FE0E}', '\u{FE0F}']).strip_prefix('=') {
            let (meaning, others) = after.split_once(',').unwrap_or((after, ""));
            meanings.push((character, Cell::named(meaning.trim()).ok_or(advice)?));
            rest = others;
        } else if character != ' ' {
            return Err(advice);
        }
    }
    Ok(Meanings(meanings))
}
