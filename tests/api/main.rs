//! Tests of the real program, over HTTP and the command line.

mod app;
mod cli;
#[cfg(unix)]
mod cluster;
mod errors;
mod jobs;
#[cfg(unix)]
mod limits;
mod nqueens;
mod service;
mod zhangqi;
