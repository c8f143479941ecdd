//! Designs in which four regions have one shape.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::tilings::{self, all_tilings};
use crate::checkpoint::{Pacer, Stopped};
use crate::random::Random;
use crate::regions::{Design, Square};
use crate::square::symmetry::{SYMMETRIES, moved};

/// Shapes that a player easily recognises, with a slash after each row. Seeds depend on this
/// list, so it never changes.
const SHAPES: [&str; 40] = [
    "##",
    "####/#...",
    "####/.#..",
    "###./..##",
    ".##/##./.#.",
    "#####",
    "##/#.",
    "###",
    "##/##",
    "###/.#.",
    "###/#..",
    ".##/##.",
    "####",
    ".#./###/.#.",
    "#.#/###",
    "###/.#./.#.",
    "#../#../###",
    "#../##./.##",
    "##./.#./.##",
    "##/##/#.",
    "###/###",
    "###/##./#..",
    ".#./###/.#./.#.",
    "##./###/.#.",
    "#.#/###/#.#",
    "###/#../###",
    "###/.#./###",
    ".#./###/#.#",
    "##./###/.##",
    "..#../#####/..#..",
    ".##./####/.##.",
    "#..#/####",
    "####/#..#/#..#",
    "#.../##../.##./..##",
    "###/###/###",
    "..#../.###./#####",
    "..#../..#../#####/..#../..#..",
    "#####/..#../..#../..#..",
    "####/###./##../#...",
    "##.##/#####/.###./..#..",
];

/// The places that are tried for four copies that do not overlap.
const SCATTER_TRIES: u32 = 40;

/// The symmetries that take one copy to the four corners: by turning it, and by reflecting it.
const PINWHEEL: [u8; 4] = [0, 5, 3, 6];
const MIRRORS: [u8; 4] = [0, 1, 2, 3];

/// Where one puzzle's designs come from.
pub(super) struct Stamper {
    n: u32,
    stars: u32,
    /// On the smallest board: the shapes, and the designs of one of them, that are still to be tried.
    shapes: Vec<Vec<Square>>,
    designs: Vec<Design>,
}

impl Stamper {
    pub fn new(n: u32, stars: u32) -> Self {
        Self { n, stars, shapes: Vec::new(), designs: Vec::new() }
    }

    /// `None` if this try gave no design.
    pub fn next(
        &mut self,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Option<Design>, Stopped> {
        let Self { n, stars, .. } = *self;
        pacer.spend(50 * (n * n) as usize)?;
        if n > tilings::SIZE {
            return Ok(stamped(n, stars, random));
        }
        // It has just one hard puzzle and one expert one, which chance would take seconds to find.
        if self.shapes.is_empty() {
            self.shapes.extend(SHAPES.map(squares_of).into_iter().filter(|it| suits(it, n, stars)));
            self.shapes.shuffle(random);
        }
        if self.designs.is_empty()
            && let Some(shape) = self.shapes.pop()
        {
            self.designs = all_tilings(&shape, pacer)?;
            self.designs.shuffle(random);
        }
        Ok(self.designs.pop())
    }
}

/// `None` if the copies overlap, leave the board, or leave too little room between them.
fn stamped(n: u32, stars: u32, random: &mut Random) -> Option<Design> {
    let shape = squares_of(SHAPES.choose(random)?);
    if !suits(&shape, n, stars) {
        return None;
    }
    let first = placed(&shape, n, random);
    let image = |symmetry| first.iter().map(|&square| moved(square, n, symmetry)).collect();
    let copies: [Vec<Square>; 4] = match random.random_range(0..8) {
        0 => PINWHEEL.map(image),
        1 => MIRRORS.map(image),
        // This one fails most often, so it gets the most tries.
        2..7 => in_a_row(&first, random),
        _ => scattered(&shape, n, random)?,
    };
    let mut stamps = vec![None; (n * n) as usize];
    for (copy, squares) in copies.iter().enumerate() {
        for &Square { row, column } in squares {
            if row.max(column) >= n || stamps[(row * n + column) as usize].replace(copy).is_some() {
                return None;
            }
        }
    }
    let design = Design::new(n, |square| stamps[(square.row * n + square.column) as usize]).ok()?;
    let has_room = design.pockets().iter().all(|pocket| pocket.len() >= smallest_region(n, stars));
    let design = design.with_stars(stars).ok()?;
    (has_room && design.check().is_ok()).then_some(design)
}

/// A small board has too few puzzles without dominoes.
fn smallest_region(n: u32, stars: u32) -> u32 {
    if n <= 6 { 2 } else { 3 * stars }
}

/// Bars and small shapes fit most easily, so they would be in most puzzles, and look like chance.
/// A board takes them only if it has room for little else.
fn suits(shape: &[Square], n: u32, stars: u32) -> bool {
    let size = shape.len() as u32;
    let is_bar = shape.iter().all(|square| square.row == 0);
    let is_striking = !is_bar && size >= (n / 2).min(5);
    // The others need room too.
    let largest = (n + 1).min((n * n - 3 * (n - 4)) / 4);
    (smallest_region(n, stars)..=largest).contains(&size) && (is_striking || n <= 6)
}

fn squares_of(shape: &str) -> Vec<Square> {
    let mut squares = Vec::new();
    for (row, cells) in (0..).zip(shape.split('/')) {
        let filled = cells.match_indices('#');
        squares.extend(filled.map(|(column, _)| Square::new(row, column as u32)));
    }
    squares
}

/// Anywhere on the board, and turned any way. It must fit.
fn placed(shape: &[Square], n: u32, random: &mut Random) -> Vec<Square> {
    let mut offset = |line: fn(&Square) -> u32| {
        let extent = shape.iter().map(line).max().unwrap_or(0);
        random.random_range(0..n - extent)
    };
    let down = offset(|square| square.row);
    let right = offset(|square| square.column);
    let symmetry = random.random_range(SYMMETRIES);
    let place = |at: &Square| moved(Square::new(at.row + down, at.column + right), n, symmetry);
    shape.iter().map(place).collect()
}

fn scattered(shape: &[Square], n: u32, random: &mut Random) -> Option<[Vec<Square>; 4]> {
    let mut copies: Vec<Vec<Square>> = Vec::new();
    for _ in 0..SCATTER_TRIES {
        let copy = placed(shape, n, random);
        if copies.len() < 4 && copies.iter().flatten().all(|square| !copy.contains(square)) {
            copies.push(copy);
        }
    }
    copies.try_into().ok()
}

/// Copies that each go one more step in the same direction.
fn in_a_row(first: &[Square], random: &mut Random) -> [Vec<Square>; 4] {
    let down = random.random_range(0..4);
    let right = random.random_range(-3..4);
    [0, 1, 2, 3].map(|steps| {
        let step = |at: &Square| {
            Square::new(at.row + steps * down, at.column.wrapping_add_signed(steps as i32 * right))
        };
        first.iter().map(step).collect()
    })
}
