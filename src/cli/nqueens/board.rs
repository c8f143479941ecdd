//! A board on the command line, as the fields of a request.

use std::path::PathBuf;

use crate::api::nqueens::{GivenBoard, Legend};
use crate::api::{Error, Grid, Named};
use crate::cli::input::{Clues, all_squares, read_text};
use crate::cli::outcome::{Failure, bad_input};
use crate::cli::words::Sizes;
use crate::nqueens::notation::Cell;

#[derive(clap::Args)]
pub(super) struct Board {
    /// The board's size
    #[arg(allow_negative_numbers = true)]
    n: Option<Sizes>,
    #[command(flatten)]
    clues: Clues,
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
        let mut legend = Legend::default();
        for &(character, cell) in self.legend.iter().flat_map(|flag| &flag.0) {
            legend.add(character, cell).map_err(bad_input)?;
        }
        Ok(GivenBoard {
            n: self.n.map(|n| *n.all().start()),
            queens: all_squares(&self.clues.queens),
            blocked: all_squares(&self.clues.blocked),
            grid: self.grid.as_deref().map(read_text).transpose()?.map(Grid),
            legend: Some(legend),
            fen: self.fen.clone(),
        })
    }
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
