//! The deductions for several stars in each unit.
//!
//! Nearly all start from a [`claim`]: these free squares hold at least so many stars. A square that
//! is in every way to meet the claim gets a star, and one whose star would leave no way is ruled
//! out. The deductions differ in where the claim comes from: one unit, two lines, or a [`band`].
//!
//! [`position`] makes them at full speed, for [`search`] and for making puzzles. [`simplest`] picks
//! one to show, [`argument`] finds why it holds, and [`supposition`] strings several together.

mod argument;
mod band;
mod bitboard;
mod claim;
mod cover;
mod engine;
mod layout;
mod position;
mod search;
mod simplest;
mod supposition;

pub(crate) use self::bitboard::{Bitboard, with_words_for};
pub(super) use self::engine::engine;
pub(crate) use self::layout::Layout;
pub(crate) use self::position::Position;
pub(crate) use self::search::Search;
