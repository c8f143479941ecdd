//! Region boards on the command line, as requests.

use std::path::PathBuf;

use crate::api::regions::BoardRequest;
use crate::api::saved::{self, SavedEntry};
use crate::cli::entries::Entries;
use crate::cli::input::{Clues, read_text};
use crate::cli::outcome::Failure;

#[derive(clap::Args)]
pub(super) struct Board {
    /// A file of one board or several, with a symbol for each square's region; - for standard input; or a puzz.link address
    #[arg(long, value_name = "FILE")]
    grid: PathBuf,
    #[command(flatten)]
    clues: Clues,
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
            if let Ok(saved) = &mut entry.value {
                saved.request.board().add_clues(self.clues.queens(), self.clues.blocked());
            }
            entry
        }))
    }
}
