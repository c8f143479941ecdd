//! All that the engines take from the machine: the clock, scratch memory and Zhangqi's opening book.
//!
//! WebAssembly has no operating system, so it has a file of its own. Nothing else in the engines or
//! the API asks what it runs on.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
pub(crate) mod wasm;

#[cfg(not(target_family = "wasm"))]
use self::native as machine;
#[cfg(target_family = "wasm")]
use self::wasm as machine;
pub(crate) use machine::{Block, Instant, opening_book, thread_time};
