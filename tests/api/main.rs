//! Tests of the real program, over HTTP and the command line.

#![cfg(feature = "server")]

mod app;
mod cli;
#[cfg(all(unix, feature = "cluster"))]
mod cluster;
mod errors;
#[cfg(unix)]
mod hosting;
mod jobs;
#[cfg(unix)]
mod limits;
mod notation;
mod nqueens;
mod puzzles;
mod regions;
#[cfg(unix)]
mod scheduling;
mod service;
mod zhangqi;
