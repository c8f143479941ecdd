//! A board on the command line, as the fields of a request.

use std::path::PathBuf;

use crate::api::nqueens::{BoardRequest, Legend};
use crate::api::saved::{self, Saved, SavedEntry};
use crate::api::{Error, Named, Size};
use crate::cli::entries::{self, Entries};
use crate::cli::input::{Clues, read_text};
use crate::cli::outcome::{Failure, bad_input};
use crate::cli::words::Sizes;
use crate::nqueens::notation::Cell;
use crate::text::Entry;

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
    pub(super) fn request<R: BoardRequest>(&self) -> Result<R, Failure> {
        let text = self.file_text()?;
        entries::only(self.requests(text.as_deref(), self.size()?)?)
    }

    pub(super) fn size(&self) -> Result<Option<Size>, Failure> {
        match self.range() {
            Some(_) => Err(bad_input("only `count` takes a range; give one size")),
            None => Ok(self.n.map(|n| Size(*n.all().start()))),
        }
    }

    /// What is in the file of `--grid`.
    pub(super) fn file_text(&self) -> Result<Option<String>, Failure> {
        self.grid.as_deref().map(read_text).transpose()
    }

    /// A request for each board of that text, or else one, with the flags added.
    pub(super) fn requests<'a, R: BoardRequest>(
        &'a self,
        text: Option<&'a str>,
        n: Option<Size>,
    ) -> Result<Entries<'a, R>, Failure> {
        let mut legend = Legend::default();
        for &(character, cell) in self.legend.iter().flat_map(|flag| &flag.0) {
            legend.add(character, cell).map_err(bad_input)?;
        }
        let entries: Entries<R> = match text {
            Some(_) if self.fen.is_some() => return Err(Error::Both("grid", "fen").into()),
            Some(text) => Box::new(saved::nqueens_requests(text, &legend)),
            None => entries::single(R::default()),
        };
        let with_flags = move |mut saved: Saved<R>| {
            let mut fields = saved.request.board();
            fields.add_size(n)?;
            fields.add_clues(self.clues.queens(), self.clues.blocked());
            // A file may have some boards that need no legend.
            if fields.grid.is_some() || text.is_none() {
                fields.legend.get_or_insert_default().add_all(legend.clone())?;
            }
            *fields.fen = fields.fen.take().or_else(|| self.fen.clone());
            Ok(saved)
        };
        let entry_with_flags = move |Entry { line, value }: SavedEntry<R>| Entry {
            line,
            value: value.and_then(&with_flags),
        };
        Ok(Box::new(entries.map(entry_with_flags)))
    }
}

fn meanings(text: &str) -> Result<Meanings, &'static str> {
    let advice = "write one character, =, and queen, empty or blocked: '*=blocked'";
    let mut rest = text;
    let mut meanings = Vec::new();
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
