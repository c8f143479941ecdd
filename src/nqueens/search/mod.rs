//! The machinery that the questions share: a board with its queens taken out, and ways to search it.

mod cover;
mod exact;
mod reduced;
mod relaxation;
mod shortage;
mod taken;

pub(super) use self::cover::{Cell, Cover};
pub(super) use self::exact::{ExactSearch, Progress};
pub(super) use self::reduced::{OPEN, Reduced};
pub(super) use self::relaxation::Relaxation;
pub(super) use self::shortage::{has_shortage, has_shortage_with};
pub(super) use self::taken::{Diagonals, Taken};
