//! Tests of the library through its public items, as a program that depends on it would use them.

mod damage;
mod explain;
mod heat_map;
mod notation;
mod nqueens;
mod pictures;
mod puzzle;
mod regions;
mod seeds;
mod solutions;
mod support;
mod trace;
