//! A region board as it is posted.

use serde::Deserialize;

use crate::api::square::placed;
use crate::api::{Error, GivenSquare, Regions, json};
use crate::deduce::Marks;
use crate::regions::Board;
use crate::text;

pub(super) const EXAMPLE: &str = r#"{"regions": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}"#;

/// Declares a request with the fields of a region board, and any others.
macro_rules! board_request {
    ($(#[$attribute:meta])* struct $name:ident { $($fields:tt)* }) => {
        #[derive(Clone, Debug, Default, serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        $(#[$attribute])*
        pub struct $name {
            #[schema(required, nullable = false)]
            pub regions: Option<crate::api::Regions>,
            /// The board's size. It need not be given.
            #[schema(value_type = Option<u32>, minimum = 4, maximum = 32)]
            pub n: Option<crate::api::Whole<4, 32>>,
            /// Squares that must hold a queen.
            pub queens: Option<Vec<crate::api::GivenSquare>>,
            /// Squares that may not.
            pub blocked: Option<Vec<crate::api::GivenSquare>>,
            $($fields)*
        }

        /// The request with this board, and no other field.
        impl From<super::GivenBoard> for $name {
            fn from(super::GivenBoard { regions, queens, blocked }: super::GivenBoard) -> Self {
                Self { regions, queens, blocked, ..Self::default() }
            }
        }

        impl $name {
            fn take_board(&mut self) -> Result<crate::regions::Board, Error> {
                let (queens, blocked) = (self.queens.take(), self.blocked.take());
                let board = super::GivenBoard { regions: self.regions.take(), queens, blocked }.checked()?;
                match (self.n.map(|n| n.0 as u32), board.n()) {
                    (Some(n), size) if n != size => Err(Error::WrongSize { field: "regions", size, n }),
                    _ => Ok(board),
                }
            }
        }
    };
}
pub(super) use board_request;

/// The fields that every request about a region board has, not yet checked against each other.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct GivenBoard {
    pub regions: Option<Regions>,
    pub queens: Option<Vec<GivenSquare>>,
    pub blocked: Option<Vec<GivenSquare>>,
}

impl GivenBoard {
    /// The text of `regions` may be a saved request or answer, with clues of its own.
    pub(crate) fn checked(self) -> Result<Board, Error> {
        let Some(Regions(text)) = &self.regions else {
            return Err(Error::Missing("regions".into()));
        };
        let saved: Vec<Self> = json::objects(text, "regions")?;
        let saved = match saved.is_empty() {
            true => Self::default(),
            false => text::only(saved).map_err(|error| Error::Regions(error.into()))?,
        };
        // JSON's escapes, such as \ud83d\udfe5, are beyond the reader of text.
        let as_json = || serde_json::from_str(text.trim_start_matches('\u{FEFF}')).ok();
        let inner = saved.regions.or_else(as_json);
        let board: Board = inner.as_ref().map_or(text, |inner| &inner.0).parse()?;
        let queens = placed(board.n(), "queens", self.queens.or(saved.queens))?;
        let blocked = placed(board.n(), "blocked", self.blocked.or(saved.blocked))?;
        Ok(board.with_clues(Marks::new(queens, blocked))?)
    }
}
