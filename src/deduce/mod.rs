//! The deductions that a person makes in a queens puzzle, of either kind.
//!
//! A *unit* is a row, a column or a region. It needs exactly one queen, or in Star Battle as many
//! stars as the board says, and is *open* until it has them. A square is *free* if it is not blocked,
//! and one more queen or star there would break no rule.
//!
//! Get an [`Explainer`] from [`nqueens::explainer`](crate::nqueens::explainer) or
//! [`regions::explainer`](crate::regions::explainer).

mod blame;
mod difficulty;
mod engine;
mod explainer;
mod grade;
mod marks;
mod one_star;
mod order;
mod proof;
mod rules;
mod sentence;
mod squares;
pub(crate) mod stars;
mod step;
mod unit;

pub use self::difficulty::Difficulty;
pub use self::explainer::Explainer;
pub use self::grade::Grade;
pub use self::marks::Marks;
pub(crate) use self::one_star::Candidates;
pub(crate) use self::order::Game;
pub use self::proof::{Claim, Group, Proof, Share, Sum};
pub(crate) use self::rules::Rules;
pub use self::sentence::Notation;
pub(crate) use self::squares::{Squares, with_rows_for};
pub use self::step::{Reason, Step, StepKind};
pub use self::unit::Unit;
pub(crate) use self::unit::region_letter;

/// The most rows that a board has here.
pub(crate) const MAX_SIZE: usize = 32;
