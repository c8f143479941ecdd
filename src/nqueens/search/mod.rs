//! The machinery that the questions share: a board with its queens taken out, and ways to search it.

mod cover;
mod crowding;
mod exact;
mod reduced;
mod relaxation;
mod taken;

pub(super) use self::cover::{Cell, Cover};
pub(super) use self::crowding::{is_overcrowded, is_overcrowded_by};
pub(super) use self::exact::{ExactSearch, Progress};
pub(super) use self::reduced::{OPEN, Reduced};
pub(super) use self::relaxation::Relaxation;
pub(super) use self::taken::{Diagonals, Taken};
