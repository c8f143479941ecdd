//! The deductions that a person makes in a queens puzzle, of either kind.
//!
//! A *unit* is a row, a column or a region, and needs exactly one queen. It is *open* until it has
//! her. A square is *free* if it is not blocked, and no queen stands on it or attacks it. The two
//! kinds of puzzle differ only in which units they have and in how far a queen attacks.
//!
//! Get an [`Explainer`] from [`nqueens::explainer`](crate::nqueens::explainer) or
//! [`regions::explainer`](crate::regions::explainer).

mod blame;
mod candidates;
mod chain;
mod confinement;
mod explainer;
mod grade;
mod marks;
mod order;
mod rules;
mod sentence;
mod simplest;
mod squares;
mod step;
mod unit;

pub(crate) use self::candidates::Candidates;
pub use self::explainer::Explainer;
pub use self::grade::{Difficulty, Grade};
pub use self::marks::Marks;
pub(crate) use self::order::Game;
pub(crate) use self::rules::Rules;
pub use self::sentence::Notation;
pub(crate) use self::squares::{Squares, with_rows_for};
pub use self::step::{Reason, Step, StepKind};
pub use self::unit::Unit;
pub(crate) use self::unit::region_letter;

/// The most rows that a board has here.
pub(crate) const MAX_SIZE: usize = 32;
