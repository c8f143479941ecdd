//! Two board problems, solved fast: [`nqueens`] and [`zhangqi`].
//!
//! Both are plain synchronous Rust. Long work takes a [`Checkpoint`]: pass [`Unlimited`], an
//! [`Instant`](std::time::Instant) as a deadline, or one of your own.
//!
//! The `qisolve` program serves them over HTTP. Items hidden from these docs exist for that
//! program, its tests and its benchmarks, and may change in any release.

mod bits;
mod checkpoint;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod http;
pub mod nqueens;
mod random;
#[doc(hidden)]
pub mod service;
#[cfg(test)]
mod testing;
mod web;
mod workspace;
pub mod zhangqi;

pub use self::checkpoint::{Checkpoint, Stopped, Unlimited};
#[doc(hidden)]
pub use self::workspace::Workspace;
