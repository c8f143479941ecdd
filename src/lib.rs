//! Three board problems, solved fast: [`nqueens`], the queens puzzle with coloured [`regions`], and
//! [`zhangqi`]. [`deduce`] explains both kinds of queens puzzle to a person.
//!
//! Count the ways to finish an N-Queens board, and find one of them:
//!
//! ```
//! use qisolve::Unlimited;
//! use qisolve::nqueens::{SmallBoard, Square, count, solve};
//!
//! let board = SmallBoard::new(8, vec![Square::new(0, 3)], vec![])?;
//! assert_eq!(count(&board, &Unlimited)?.total, 18);
//! assert_eq!(solve(&board, 0, &Unlimited)?.map(|columns| columns[0]), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Open a game of Zhangqi with the wrong number, and let the machine reply:
//!
//! ```
//! use qisolve::Unlimited;
//! use qisolve::zhangqi::{Color, Level, Outcome, Position, Setup, play};
//!
//! let position = Position::new(Setup::default())?.after_turn(&[7])?;
//! let reply = play(&position, Level::Perfect, 0, &Unlimited);
//! assert_eq!(reply.best_play, Some(Outcome::Winner(Color::White)));
//! assert_eq!(position.after_turn(&reply.turn)?, reply.after);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `examples` folder has a small program for each game.
//!
//! # Stopping long work
//!
//! Everything is plain synchronous Rust. Long work takes a [`Checkpoint`] as its last argument: pass
//! [`Unlimited`], an [`Instant`](std::time::Instant) as a deadline, an
//! [`AtomicBool`](std::sync::atomic::AtomicBool) to cancel it, or one of your own.
//!
//! Work that is stopped returns `Err(`[`Stopped`]`)`. The exception is an answer made of many
//! findings, such as hints or an analysis: it comes with what was found, and `None` for the rest.
//!
//! # Features
//!
//! The default features, `server` and `cluster`, build the `qisolve` program. A library needs
//! neither, so set `default-features = false`. The feature `api` adds the module of that name: the
//! service's questions and JSON answers, without the service.

// The engines have a few private items that only the service calls.
#![cfg_attr(not(feature = "server"), allow(dead_code, unused_imports))]

#[cfg(test)]
extern crate self as qisolve;

#[cfg(feature = "api")]
pub mod api;
mod bits;
mod checkpoint;
/// The `qisolve` program. It may change in any release.
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "server")]
mod cut;
pub mod deduce;
#[cfg(feature = "server")]
mod http;
#[cfg(feature = "server")]
mod ledger;
pub mod nqueens;
pub mod picture;
mod platform;
pub mod print;
mod random;
pub mod regions;
#[cfg(feature = "server")]
mod service;
mod square;
#[cfg(test)]
mod testing;
mod text;
mod threads;
#[cfg(feature = "server")]
mod web;
mod workspace;
pub mod zhangqi;

pub use self::checkpoint::{Checkpoint, Stopped, Unlimited};
#[cfg(target_family = "wasm")]
pub use self::platform::wasm::load_opening_book;
use self::workspace::Workspace;
