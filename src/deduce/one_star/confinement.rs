//! k units whose free squares lie within k others.
//!
//! Those k others get their queens from the first k, so the rest of their squares are out. One side
//! is regions and the other is rows or columns. With k = 1 it is `confined`, and otherwise `crowded`.
//!
//! Trying every set would take 2^n steps. Instead, pair each region with a line that it has a free
//! square in, and let a region lead to the partner of each of its lines. The regions that one leads
//! to, directly or not, are then the fewest that include it and lie within their own partners.

use super::{Rules, Squares};
use crate::bits::ones;
use crate::deduce::unit::Units;

/// For each member of one side, a mask of the other side.
type Graph<const ROWS: usize> = [u32; ROWS];

/// Which lines the regions are set against.
#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

const AXES: [Axis; 2] = [Axis::Rows, Axis::Columns];

/// The free squares of `units` lie in `within`, which are as many.
#[derive(Clone, Copy)]
pub(super) struct Confinement {
    pub units: Units,
    pub within: Units,
}

impl Confinement {
    fn of_regions(regions: u32, axis: Axis, lines: u32) -> Self {
        let within = match axis {
            Axis::Rows => Units { rows: lines, ..Units::default() },
            Axis::Columns => Units { columns: lines, ..Units::default() },
        };
        Self { units: Units { regions, ..Units::default() }, within }
    }

    fn reversed(self) -> Self {
        Self { units: self.within, within: self.units }
    }

    /// Some may not be free.
    #[inline(always)]
    pub fn ruled_out<const ROWS: usize>(self, rules: &Rules<ROWS>) -> Squares<ROWS> {
        rules.squares_of_all(self.within) - rules.squares_of_all(self.units)
    }
}

/// The rows and the columns that each open region has free squares in.
pub(super) struct Spans<const ROWS: usize> {
    regions: u32,
    /// By axis, and then by region.
    lines: [Graph<ROWS>; 2],
    pub empty_regions: u32,
    /// By axis, the regions that are in just one line.
    in_one_line: [u32; 2],
}

impl<const ROWS: usize> Spans<ROWS> {
    #[inline(always)]
    pub fn of(rules: &Rules<ROWS>, free: Squares<ROWS>, regions: u32) -> Self {
        let lines = [[0; ROWS]; 2];
        let mut spans = Self { regions, lines, empty_regions: 0, in_one_line: [0; 2] };
        for region in ones(regions) {
            let free = free & rules.region(region);
            let columns = free.columns();
            spans.note(Axis::Rows, region, free.rows());
            spans.note(Axis::Columns, region, columns);
            spans.empty_regions |= u32::from(columns == 0) << region;
        }
        spans
    }

    #[inline(always)]
    fn note(&mut self, axis: Axis, region: usize, lines: u32) {
        self.lines[axis as usize][region] = lines;
        self.in_one_line[axis as usize] |= u32::from(lines.is_power_of_two()) << region;
    }

    /// The regions that are in one row and in one column.
    #[inline(always)]
    pub fn regions_with_one_square(&self) -> u32 {
        self.in_one_line[Axis::Rows as usize] & self.in_one_line[Axis::Columns as usize]
    }

    /// Each region in one line, and each line in one region, that rules something out.
    pub fn confined(&self) -> impl Iterator<Item = Confinement> {
        AXES.into_iter().flat_map(move |axis| {
            let lines_of = &self.lines[axis as usize];
            let shared = self.lines_in_several_regions(axis);
            ones(self.regions).filter_map(move |region| {
                let lines = lines_of[region];
                let own_lines = lines & !shared;
                match (lines.is_power_of_two(), own_lines != 0) {
                    // The region is in one line, which has squares of other regions too.
                    (true, false) => Some(Confinement::of_regions(1 << region, axis, lines)),
                    // A line is in this region, which has squares in other lines too.
                    (false, true) => {
                        let line = 1 << own_lines.trailing_zeros();
                        Some(Confinement::of_regions(1 << region, axis, line).reversed())
                    }
                    _ => None,
                }
            })
        })
    }

    #[inline(always)]
    fn lines_in_several_regions(&self, axis: Axis) -> u32 {
        let mut seen = 0;
        let mut seen_again = 0;
        for region in ones(self.regions) {
            let lines = self.lines[axis as usize][region];
            seen_again |= seen & lines;
            seen |= lines;
        }
        seen_again
    }

    /// The smallest confinement round each region, each way. The smallest that rules anything out is among them.
    pub fn crowded(&self) -> impl Iterator<Item = Confinement> {
        let pairings = AXES.into_iter().filter_map(|axis| Some((axis, self.pairing(axis)?)));
        pairings.flat_map(move |(axis, pairing)| {
            ones(self.regions).flat_map(move |region| {
                let of = |regions| Confinement::of_regions(regions, axis, pairing.lines(regions));
                [of(pairing.reached[region]), of(pairing.reaching(region)).reversed()]
            })
        })
    }

    /// What all confinements together rule out. `None` if the regions cannot be paired with lines.
    pub fn crowded_out(&self, rules: &Rules<ROWS>) -> Option<Squares<ROWS>> {
        let mut out = Squares::default();
        for axis in AXES {
            let pairing = self.pairing(axis)?;
            let mut rest = self.regions;
            // Regions that lead to each other keep their partners, and have no queen elsewhere.
            while let Some(region) = ones(rest).next() {
                let regions = pairing.reached[region] & pairing.reaching(region);
                let group = Confinement::of_regions(regions, axis, pairing.lines(regions));
                out = out | group.reversed().ruled_out(rules);
                rest ^= regions;
            }
        }
        Some(out)
    }

    fn pairing(&self, axis: Axis) -> Option<Pairing<ROWS>> {
        let regions = self.regions;
        let lines_of = &self.lines[axis as usize];
        let region_of = perfect_matching(regions, lines_of)?;
        let mut pairing = Pairing { regions, line_of: [0; ROWS], reached: [0; ROWS] };
        for region in ones(regions) {
            for line in ones(lines_of[region]) {
                pairing.line_of[region_of[line]] = 1 << line;
                pairing.reached[region] |= 1 << region_of[line];
            }
        }
        // Warshall's transitive closure.
        for via in ones(regions) {
            let onward = pairing.reached[via];
            for reached in &mut pairing.reached {
                *reached |= if *reached >> via & 1 == 1 { onward } else { 0 };
            }
        }
        Some(pairing)
    }
}

/// A line for each open region.
#[derive(Clone, Copy)]
struct Pairing<const ROWS: usize> {
    regions: u32,
    line_of: Graph<ROWS>,
    /// For each region, those that it leads to.
    reached: Graph<ROWS>,
}

impl<const ROWS: usize> Pairing<ROWS> {
    /// The regions that lead to this one.
    fn reaching(&self, target: usize) -> u32 {
        let bit = |region: usize| (self.reached[region] >> target & 1) << region;
        ones(self.regions).fold(0, |regions, region| regions | bit(region))
    }

    /// The partners of these regions.
    fn lines(&self, regions: u32) -> u32 {
        ones(regions).fold(0, |lines, region| lines | self.line_of[region])
    }
}

/// Kuhn's method. It gives each of `members` a neighbour of its own, and returns the member of each neighbour.
fn perfect_matching<const ROWS: usize>(
    members: u32,
    neighbours: &Graph<ROWS>,
) -> Option<[usize; ROWS]> {
    struct Matching<'a, const ROWS: usize> {
        neighbours: &'a Graph<ROWS>,
        owner: [usize; ROWS],
        taken: u32,
    }

    impl<const ROWS: usize> Matching<'_, ROWS> {
        /// Finds a member a neighbour, and moves others aside if it must.
        fn add(&mut self, member: usize, tried: &mut u32) -> bool {
            let options = self.neighbours[member] & !*tried;
            *tried |= options;
            let spare = ones(options & !self.taken).next();
            let found = spare.or_else(|| ones(options).find(|&it| self.add(self.owner[it], tried)));
            let Some(neighbour) = found else { return false };
            self.owner[neighbour] = member;
            self.taken |= 1 << neighbour;
            true
        }
    }

    let mut matching = Matching { neighbours, owner: [0; ROWS], taken: 0 };
    ones(members).all(|member| matching.add(member, &mut 0)).then_some(matching.owner)
}
