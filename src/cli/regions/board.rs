//! Region boards on the command line, as requests.

use std::path::PathBuf;

use crate::api::Whole;
use crate::api::regions::BoardRequest;
use crate::api::saved::{self, SavedEntry};
use crate::cli::entries::{Entries, Place};
use crate::cli::input::{Clues, read_text};
use crate::cli::outcome::Failure;

#[derive(clap::Args)]
pub(super) struct Board {
    /// A file of one board or several, with a symbol for each square's region; - for standard input; or a puzz.link address
    #[arg(long, value_name = "FILE")]
    grid: PathBuf,
    #[command(flatten)]
    stars: Stars,
    #[command(flatten)]
    clues: Clues,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Stars {
    /// How many go in each row, column and region [default: what the board states, or else 1]
    #[arg(long, value_name = "K", value_parser = stars, allow_negative_numbers = true)]
    stars: Option<Whole<1, 6>>,
}

fn stars(text: &str) -> Result<Whole<1, 6>, &'static str> {
    let number = text.parse().ok().and_then(|number| Whole::new("stars", number).ok());
    number.ok_or("write a number from 1 to 6")
}

impl Stars {
    pub(in crate::cli) fn field(&self) -> Option<Whole<1, 6>> {
        self.stars
    }
}

pub(in crate::cli) fn note_likely_stars(likely_stars: Option<u32>, place: Place) {
    if let Some(stars) = likely_stars {
        place.note(format_args!(
            "with {stars} stars it has exactly one solution; add --stars {stars}"
        ));
    }
}

impl Board {
    /// What is in the file of `--grid`, or the address that is there in its place.
    pub(super) fn file_text(&self) -> Result<String, Failure> {
        match self.grid.to_str() {
            Some(name) if name.contains("://") || name.contains("?starbattle") => {
                Ok(name.to_owned())
            }
            _ => read_text(&self.grid),
        }
    }

    /// A request for each board of that text, with the flags added.
    pub(super) fn requests<'a, R: BoardRequest>(&'a self, text: &'a str) -> Entries<'a, R> {
        Box::new(saved::regions_requests(text).map(|mut entry: SavedEntry<R>| {
            entry.value = entry.value.and_then(|mut saved| {
                let mut fields = saved.request.board();
                fields.add_clues(self.clues.queens(), self.clues.blocked());
                if let Some(stars) = self.stars.field() {
                    fields.add_stars(stars)?;
                }
                Ok(saved)
            });
            entry
        }))
    }
}
