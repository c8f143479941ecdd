//! k units whose free squares lie within k others.
//!
//! Those k others get their queens from the first k, so the rest of their squares are out. One side
//! is regions and the other is rows or columns. With k = 1 it is `confined`, and otherwise `crowded`.
//!
//! Trying every set would take 2^n steps. Instead, pair each region with a line that it has a free
//! square in, and let a region lead to the partner of each of its lines. The regions that one leads
//! to, directly or not, are then the fewest that include it and lie within their own partners.

use super::unit::Units;
use super::{Candidates, Rules, Squares};
use crate::bits::ones;

/// For each member of one side, a mask of the other side.
type Graph<const ROWS: usize> = [u32; ROWS];

/// The free squares of `units` lie in `within`, which are as many.
#[derive(Clone, Copy)]
pub(super) struct Confinement {
    pub units: Units,
    pub within: Units,
}

impl Confinement {
    /// Axis 0 is the rows, and axis 1 the columns.
    fn of_regions(regions: u32, axis: usize, lines: u32) -> Self {
        let [rows, columns] = if axis == 0 { [lines, 0] } else { [0, lines] };
        let units = Units { regions, ..Units::default() };
        Self { units, within: Units { regions: 0, rows, columns } }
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
    pub in_one_line: [u32; 2],
}

impl<const ROWS: usize> Spans<ROWS> {
    #[inline(always)]
    pub fn of(candidates: &Candidates<ROWS>) -> Self {
        let regions = candidates.open.regions;
        let lines = [[0; ROWS]; 2];
        let mut spans = Self { regions, lines, empty_regions: 0, in_one_line: [0; 2] };
        for region in ones(regions) {
            let free = candidates.free & candidates.rules.region(region);
            for axis in 0..2 {
                let lines = if axis == 0 { free.rows() } else { free.columns() };
                spans.lines[axis][region] = lines;
                spans.empty_regions |= u32::from(lines == 0) << region;
                spans.in_one_line[axis] |= u32::from(lines.is_power_of_two()) << region;
            }
        }
        spans
    }

    /// Each region in one line, and each line in one region, that rules something out.
    pub fn confined(&self) -> impl Iterator<Item = Confinement> {
        (0..2).flat_map(move |axis| {
            let (lines_of, mut seen, mut shared) = (&self.lines[axis], 0, 0);
            for region in ones(self.regions) {
                shared |= seen & lines_of[region];
                seen |= lines_of[region];
            }
            ones(self.regions).filter_map(move |region| {
                let of = |lines| Confinement::of_regions(1 << region, axis, lines);
                let (lines, own) = (lines_of[region], lines_of[region] & !shared);
                match lines.is_power_of_two() {
                    true => (own == 0).then(|| of(lines)),
                    false => (own != 0).then(|| of(own & own.wrapping_neg()).reversed()),
                }
            })
        })
    }

    /// The smallest confinement round each region, each way. The smallest that rules anything out is among them.
    pub fn crowded(&self) -> impl Iterator<Item = Confinement> {
        let pairings = (0..2).filter_map(|axis| Some((axis, self.pairing(axis)?)));
        pairings.flat_map(move |(axis, pairing)| {
            ones(self.regions).flat_map(move |region| {
                let of = |regions| Confinement::of_regions(regions, axis, pairing.lines(regions));
                [of(pairing.reached[region]), of(pairing.reaching(region)).reversed()]
            })
        })
    }

    /// What all confinements together rule out. `None` if the regions cannot be paired with lines.
    pub fn crowded_out(&self, candidates: &Candidates<ROWS>) -> Option<Squares<ROWS>> {
        let mut out = Squares::default();
        for axis in 0..2 {
            let (pairing, mut rest) = (self.pairing(axis)?, self.regions);
            // Regions that lead to each other keep their partners, and have no queen elsewhere.
            while let Some(region) = ones(rest).next() {
                let regions = pairing.reached[region] & pairing.reaching(region);
                let group = Confinement::of_regions(regions, axis, pairing.lines(regions));
                out = out | group.reversed().ruled_out(candidates.rules);
                rest ^= regions;
            }
        }
        Some(out)
    }

    fn pairing(&self, axis: usize) -> Option<Pairing<ROWS>> {
        let (regions, lines_of) = (self.regions, &self.lines[axis]);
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
    fn reaching(&self, target: usize) -> u32 {
        let bit = |region: usize| (self.reached[region] >> target & 1) << region;
        ones(self.regions).fold(0, |regions, region| regions | bit(region))
    }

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
