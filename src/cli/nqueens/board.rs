//! A board on the command line, as the fields of a request.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::api::nqueens::BIG_BODY_BYTES;
use crate::cli::outcome::{Failure, bad_input};
use crate::cli::words::{Sizes, items};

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
    /// In place of N: a file with a row on each line, such as .Q#. ; - for standard input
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
struct Squares(Vec<Value>);

#[derive(Clone)]
struct Meanings(Vec<(char, String)>);

impl Board {
    pub(super) fn sizes(&self) -> Option<Sizes> {
        self.n
    }

    /// For a command that takes one board.
    pub(super) fn fields(&self) -> Result<Value, Failure> {
        if self.n.is_none() && self.grid.is_none() && self.fen.is_none() {
            return Err(bad_input("give a board: its size, --grid FILE or --fen TEXT"));
        }
        self.fields_if_any()
    }

    pub(super) fn fields_if_any(&self) -> Result<Value, Failure> {
        if self.n.is_some_and(Sizes::is_range) {
            return Err(bad_input("only `count` takes a range; give one size"));
        }
        self.fields_with(self.n.map(|n| *n.all().start()))
    }

    pub(super) fn fields_with(&self, n: Option<i64>) -> Result<Value, Failure> {
        let list = |flags: &[Squares]| {
            (!flags.is_empty())
                .then(|| flags.iter().flat_map(|flag| flag.0.clone()).collect::<Vec<_>>())
        };
        let mut legend = std::collections::BTreeMap::new();
        for (character, meaning) in self.legend.iter().flat_map(|flag| &flag.0) {
            if legend.insert(character, meaning).is_some_and(|earlier| earlier != meaning) {
                return Err(bad_input(format!("{character:?} has two meanings; give it one")));
            }
        }
        Ok(json!({
            "n": n,
            "queens": list(&self.queens),
            "blocked": list(&self.blocked),
            "grid": self.grid.as_deref().map(read_text).transpose()?,
            "legend": legend,
            "fen": self.fen,
        }))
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
        let pair = item
            .split_once('-')
            .and_then(|(row, column)| Some([row.parse::<u64>().ok()?, column.parse().ok()?]));
        match pair {
            Some(pair) => Ok(json!(pair)),
            None if crate::nqueens::notation::ChessSquare::parse(item).is_some() => Ok(json!(item)),
            None => Err(format!(
                "{item:?} is no square; write d1 as in chess, or 0-3 for row 0, column 3"
            )),
        }
    };
    items(text).map(square).collect::<Result<_, _>>().map(Squares)
}

fn meanings(text: &str) -> Result<Meanings, &'static str> {
    let (mut rest, mut meanings) = (text, Vec::new());
    // The character may itself be a comma, a space or an equals sign.
    while let Some(character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        if let Some(after) = rest.trim_start_matches(['\u{FE0E}', '\u{FE0F}']).strip_prefix('=') {
            let (meaning, others) = after.split_once(',').unwrap_or((after, ""));
            meanings.push((character, meaning.trim().to_lowercase()));
            rest = others;
        } else if character != ' ' {
            return Err("write one character, =, and queen, empty or blocked: '*=blocked'");
        }
    }
    Ok(Meanings(meanings))
}
