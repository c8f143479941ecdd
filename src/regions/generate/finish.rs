//! Painting the blank squares of a design.
//!
//! Choose a solution that suits the painted regions, and give its other stars the tightest regions
//! that there are. If deduction solves that, the new regions grow as those of any other puzzle do.
//! If not, another solution does better than trying to mend it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::drawing::{Growth, Plan, Start};
use super::{one_star, stars};
use crate::bits::lowest;
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::deduce::stars::{Layout, Position, Search, with_words_for};
use crate::deduce::{Difficulty, Rules, Squares};
use crate::random::Random;
use crate::regions::{Board, Design, Solution};

/// How many drawings may fail before the new regions may be smaller, and again before any size will do.
const PATIENCE: u32 = 10;
/// Without a difficulty, chains are allowed only after this many starts have failed without them.
const STARTS_WITHOUT_CHAINS: u32 = 2000;

/// One design, and how its attempts have gone.
pub(super) struct Finisher<'a> {
    design: &'a Design,
    pockets: Vec<Squares>,
    wanted: Option<Difficulty>,
    starts: u32,
    /// The starts that were puzzles, and did not grow into good ones.
    pub drawings: u32,
}

impl<'a> Finisher<'a> {
    /// The design has passed its check, and has blank squares.
    pub fn new(design: &'a Design, wanted: Option<Difficulty>) -> Self {
        Self { design, pockets: design.pockets(), wanted, starts: 0, drawings: 0 }
    }

    /// Whether any stars obey the rules, with the blank squares as one region that holds all the rest.
    pub fn has_solution(&self, checkpoint: &dyn Checkpoint) -> Result<bool, Stopped> {
        with_words_for!(self.design.n(), has_solution(self, checkpoint))
    }

    /// Tries one solution.
    pub fn attempt(
        &mut self,
        random: &mut Random,
        pacer: &mut Pacer,
    ) -> Result<Option<(Board, Solution)>, Stopped> {
        self.starts += 1;
        let Some(start) = with_words_for!(self.design.n(), tight_start(self, random, pacer))?
        else {
            return Ok(None);
        };
        let plan = self.plan();
        let grown = match self.design.stars() {
            1 => one_star::grow(&start, plan, random, pacer)?,
            _ => stars::grow(&start, plan, random, pacer)?,
        };
        match grown {
            Growth::Done(board) => return Ok(Some((board, start.solution))),
            Growth::Stunted => self.drawings += 1,
            Growth::NoPuzzle => {}
        }
        Ok(None)
    }

    fn plan(&self) -> Plan {
        let n = self.design.n() as i32;
        let stars = self.design.stars() as i32;
        let usual =
            if self.starts > STARTS_WITHOUT_CHAINS { Difficulty::Expert } else { Difficulty::Hard };
        let wanted = self.wanted.unwrap_or(usual);
        // A pocket may have to be one region, however large or small it is.
        let pocket_sizes = || self.pockets.iter().map(|pocket| pocket.len() as i32);
        let share = pocket_sizes().sum::<i32>() / self.new_regions() as i32;
        let (least, most) = match self.drawings / PATIENCE {
            0 => (stars + 2, (n * n * 3 / 10).max(3 * share / 2)),
            1 => (2 * stars, (n * n * 2 / 5).max(2 * share)),
            _ => (1, n * n),
        };
        Plan {
            wanted,
            is_exact: self.wanted.is_some(),
            while_shaping: Difficulty::Hard,
            sizes: pocket_sizes().fold(least, i32::min)..=most,
            rounds: [0..16, 20..45, 8..20, 0..60],
            fixed: lowest(self.design.painted()),
            symmetry: None,
        }
    }

    fn new_regions(&self) -> usize {
        self.design.n() as usize - self.design.painted()
    }

    /// The painted regions, and the blank squares as one more.
    fn rules(&self) -> Rules {
        let blank = self.design.painted();
        let region_of =
            |square| self.design.region_of(square).map_or(blank, |region| region as usize);
        Rules::of_regions(self.design.n() as usize, region_of)
            .with_stars(self.design.stars() as usize)
    }

    /// The new regions of each pocket. Each gets one, and the larger are likelier to get the others.
    fn share_out(&self, random: &mut Random) -> Vec<Vec<usize>> {
        let mut regions = self.design.painted()..self.design.n() as usize;
        let mut shares: Vec<_> =
            regions.by_ref().take(self.pockets.len()).map(|region| vec![region]).collect();
        let indices = Vec::from_iter(0..shares.len());
        for region in regions {
            let room = |&index: &usize| {
                let size = self.pockets[index].len() / (1 + shares[index].len() as u32);
                1 + size * size
            };
            let index = *indices.choose_weighted(random, room).expect("there is a pocket");
            shares[index].push(region);
        }
        shares
    }
}

fn has_solution<const WORDS: usize>(
    finisher: &Finisher,
    checkpoint: &dyn Checkpoint,
) -> Result<bool, Stopped> {
    let mut layout = Layout::<WORDS>::new(&finisher.rules());
    let blank = finisher.design.painted();
    (blank + 1..finisher.design.n() as usize).for_each(|region| layout.merge(region, blank));
    Ok(Search::new(0, checkpoint).find(Position::empty(&layout), None)?.is_some())
}

/// A random solution, with each new region a thin path between its stars.
fn tight_start<const WORDS: usize>(
    finisher: &Finisher,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<Start>, Stopped> {
    // For now each pocket is one region, which holds the stars of all that it will have.
    let shares = finisher.share_out(random);
    let mut rules = finisher.rules();
    for (pocket, regions) in finisher.pockets.iter().zip(&shares) {
        pocket.iter().for_each(|square| rules.paint(square, regions[0]));
    }
    let mut layout = Layout::<WORDS>::new(&rules);
    for regions in &shares {
        regions[1..].iter().for_each(|&region| layout.merge(region, regions[0]));
    }
    pacer.spend(200 * rules.n() * rules.n())?;
    let mut tries = random.random_range(30..stars::SCATTER_TRIES);
    let Some(placement) = stars::scatter(Position::empty(&layout), &mut tries, random, pacer)?
    else {
        return Ok(None);
    };
    let pieces: Squares = layout.squares(placement).into_iter().collect();
    for regions in &shares {
        if stars::thin_out(&mut rules, regions, pieces, random).is_none() {
            return Ok(None);
        }
    }
    Ok(Some(Start { rules, solution: layout.solution(placement), stars: pieces }))
}
