//! Repairing a board with several stars.
//!
//! Each attempt chooses the solution that is to be left. If the board has none, it takes stars that
//! suit as many regions as it can, and has the others reach for the stars that they lack. Then it
//! repaints squares on which other solutions have stars: each such change ends all of those, and
//! never the chosen one. Last, each changed square that can have its old region back gets it.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::sketch::Sketch;
use crate::checkpoint::{Checkpoint, Stopped};
use crate::deduce::stars::{Bitboard, Layout, Position, Search};
use crate::deduce::{MAX_SIZE, Rules, Squares};
use crate::random::{self, Random};
use crate::regions::count::within_budget;
use crate::regions::generate::thin_regions;
use crate::regions::painting::shortest_path;
use crate::regions::{Board, Repair, Square};

/// The search nodes that a 10×10 repair may use, which take a second or so. Larger boards get fewer.
const EFFORT: u64 = 80_000;
const BRIEF_NODES: u64 = 400;
const MAX_ATTEMPTS: u32 = 300;
/// Solutions are counted up to this many, to compare repaintings.
const MAX_COUNTED: usize = 40;
/// The repaintings that are compared, when there are few enough solutions to count.
const OPTIONS: usize = 8;
/// After this many attempts with no repair at all, the regions are drawn afresh.
const PATIENCE: u32 = 30;

pub(super) fn repair<const WORDS: usize>(
    board: &Board,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Option<Repair>, Stopped> {
    let rules = board.rules();
    let mut repairer = Repairer::<WORDS> {
        sketch: Sketch { original: &rules },
        board,
        layout: Layout::new(&rules),
        search: Search::new(seed, checkpoint),
        random: random::seeded(seed),
        checkpoint,
        best: None,
    };
    let outcome = repairer.run();
    let Some(Draft { rules, stars }) = repairer.best else { return outcome.map(|()| None) };
    Ok(Some(Repair {
        board: Board::of_rules(&rules, board.clues().clone()),
        solution: stars.iter().map(|star| star.column).collect(),
        changed: repairer.sketch.changed(&rules).iter().collect(),
        cut_short: outcome.is_err(),
    }))
}

/// Regions, and stars that are a solution of them.
#[derive(Clone)]
struct Draft {
    rules: Rules,
    stars: Squares,
}

struct Repairer<'a, const WORDS: usize> {
    sketch: Sketch<'a, MAX_SIZE>,
    board: &'a Board,
    /// Of the regions that were searched last.
    layout: Layout<WORDS>,
    search: Search<'a>,
    random: Random,
    checkpoint: &'a dyn Checkpoint,
    /// The smallest repair so far.
    best: Option<Draft>,
}

impl<const WORDS: usize> Repairer<'_, WORDS> {
    /// It finds no repair only if the clues allow none.
    fn run(&mut self) -> Result<(), Stopped> {
        let effort = EFFORT * 2 / WORDS as u64;
        for attempt in 0.. {
            let has_tried_enough = attempt >= MAX_ATTEMPTS || self.search.nodes > effort;
            if (self.best.is_some() && has_tried_enough) || self.fewest_changes() == 1 {
                break;
            }
            self.checkpoint.check()?;
            let Some(stars) = self.best_placement()? else { break };
            let is_stuck = self.best.is_none() && attempt >= PATIENCE && attempt % 2 == 0;
            let rules = if is_stuck {
                thin_regions(self.sketch.original, stars, &mut self.random)
            } else {
                self.with_stars_shared_out(stars)
            };
            if let Some(rules) = rules
                && let Some(draft) = self.narrowed(Draft { rules, stars })?
            {
                self.restore_spare_changes(draft)?;
            }
        }
        Ok(())
    }

    fn fewest_changes(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |best| self.sketch.changed(&best.rules).len())
    }

    fn squares(&self, stars: Bitboard<WORDS>) -> Squares {
        self.layout.squares(stars).into_iter().collect()
    }

    /// A solution of the sketch in which these regions count as one. If they are some but not all, it
    /// only looks briefly.
    fn solve_merged(&mut self, merged: &[usize]) -> Result<Option<Squares>, Stopped> {
        self.layout.repaint(self.sketch.original);
        merged.iter().skip(1).for_each(|&region| self.layout.merge(region, merged[0]));
        let Some(start) = Position::new(&self.layout, self.board.clues()) else { return Ok(None) };
        let found = if (1..self.sketch.original.n()).contains(&merged.len()) {
            within_budget(self.search.find_within(start, None, BRIEF_NODES))?.flatten()
        } else {
            self.search.find(start, None)?
        };
        Ok(found.map(|stars| self.squares(stars)))
    }

    /// Stars that obey every rule but that of a few regions. `None` if the clues allow none.
    fn best_placement(&mut self) -> Result<Option<Squares>, Stopped> {
        if let Some(solution) = self.solve_merged(&[])? {
            return Ok(Some(solution));
        }
        let mut merged = Vec::from_iter(0..self.sketch.original.n());
        merged.shuffle(&mut self.random);
        let Some(mut best) = self.solve_merged(&merged)? else { return Ok(None) };
        for index in (0..merged.len()).rev() {
            let region = merged.remove(index);
            match self.solve_merged(&merged)? {
                Some(stars) => best = stars,
                None => merged.insert(index, region),
            }
        }
        Ok(Some(best))
    }

    /// The sketch, once each region that lacks stars has taken them from others.
    fn with_stars_shared_out(&mut self, stars: Squares) -> Option<Rules> {
        let mut rules = self.sketch.original.clone();
        let quota = rules.stars() as u32;
        let mut last_moved = Squares::default();
        for _ in 0..2 * stars.len() {
            let held = |region| (rules.region(region) & stars).len();
            let mut short: Vec<_> = (0..rules.n()).filter(|&it| held(it) < quota).collect();
            short.shuffle(&mut self.random);
            let Some(&region) = short.first() else { return Some(rules) };
            let mut options = Vec::new();
            for star in (stars - rules.region(region) - last_moved).iter() {
                let Some(next) = self.reach(&rules, region, star, stars) else { continue };
                // A region with none to spare must then take one from another in its turn.
                let penalty = if held(rules.region_of(star)) > quota { 0 } else { 3 };
                let cost =
                    self.sketch.changed(&next).len() + penalty + self.random.random_range(0..3);
                options.push((cost, star, next));
            }
            let (_, star, next) = options.into_iter().min_by_key(|(cost, ..)| *cost)?;
            last_moved = Squares::from_iter([star]);
            rules = next;
        }
        None
    }

    /// Grows a region by a shortest path to a square, and by any piece with no star that this cuts
    /// off. No other star changes its region. `None` if that would tear a region, or leave one empty.
    fn reach(
        &mut self,
        rules: &Rules,
        region: usize,
        goal: Square,
        stars: Squares,
    ) -> Option<Rules> {
        let open = rules.board() - stars - rules.region(region);
        let goal = Squares::from_iter([goal]);
        let path = shortest_path(rules.region(region), open, goal, &mut self.random)?;
        let mut next = rules.clone();
        path.iter().for_each(|square| next.paint(square, region));
        for loser in path.iter().map(|square| rules.region_of(square)) {
            while self.sketch.spare_pieces(&next, loser) > 0 {
                let is_cut_off =
                    |it: &Squares| (*it & stars).is_empty() && !(it.grown() & path).is_empty();
                let piece =
                    next.region(loser).pieces().filter(is_cut_off).min_by_key(Squares::len)?;
                piece.iter().for_each(|square| next.paint(square, region));
            }
            if next.region(loser).is_empty() {
                return None;
            }
        }
        Some(next)
    }

    /// Up to so many solutions of these regions.
    fn solutions(&mut self, rules: &Rules, limit: usize) -> Result<Vec<Squares>, Stopped> {
        self.layout.repaint(rules);
        let Some(start) = Position::new(&self.layout, self.board.clues()) else {
            return Ok(Vec::new());
        };
        let found = self.search.first_solutions(start, limit)?;
        Ok(found.into_iter().map(|stars| self.squares(stars)).collect())
    }

    /// Repaints until the draft's solution is the only one. `None` if that is not going well.
    fn narrowed(&mut self, mut draft: Draft) -> Result<Option<Draft>, Stopped> {
        let mut solutions = self.solutions(&draft.rules, MAX_COUNTED)?;
        for _ in 0..draft.rules.n().pow(2) {
            if solutions.len() == 1 {
                return Ok(Some(draft));
            }
            // Restoring seldom wins back more than half.
            if self.sketch.changed(&draft.rules).len() / 2 >= self.fewest_changes() {
                break;
            }
            let options = if solutions.len() < MAX_COUNTED { OPTIONS } else { 1 };
            let mut best: Option<(Rules, Vec<Squares>)> = None;
            for rules in self.repaintings(&draft, &solutions, options) {
                let limit = best.as_ref().map_or(MAX_COUNTED, |(_, left)| left.len());
                let left = self.solutions(&rules, limit)?;
                if best.is_none() || left.len() < limit {
                    best = Some((rules, left));
                }
            }
            let Some(best) = best else { break };
            (draft.rules, solutions) = best;
        }
        Ok(None)
    }

    /// The few repaintings that end the most of these solutions for each square that they change.
    fn repaintings(&mut self, draft: &Draft, solutions: &[Squares], count: usize) -> Vec<Rules> {
        let Draft { rules, stars } = draft;
        let uses = |square: Square| solutions.iter().filter(|it| it.contains(square)).count();
        let used = solutions.iter().fold(Squares::default(), |all, &it| all | it);
        let mut squares: Vec<_> = (used - *stars).iter().collect();
        squares.shuffle(&mut self.random);
        squares.sort_by_cached_key(|&square| Reverse(uses(square)));

        let mut options = Vec::new();
        for square in squares {
            // A square that has been repainted is not given back, or this could go round in circles.
            let has_had = |region| {
                [rules, self.sketch.original].iter().any(|it| it.region_of(square) == region)
            };
            for region in nearest_regions(rules, square, has_had) {
                let Some(next) = self.reach(rules, region, square, *stars) else { continue };
                let changes = Sketch { original: rules }.changed(&next).len() as usize;
                options.push((Reverse(100 * uses(square) / changes), next));
            }
            if options.len() >= 2 * count + 4 {
                break;
            }
        }
        options.sort_by_cached_key(|(worth, _)| *worth);
        options.into_iter().take(count).map(|(_, rules)| rules).collect()
    }

    /// Restores each square that the one solution does not depend on, and keeps the result if it is the best.
    fn restore_spare_changes(&mut self, mut draft: Draft) -> Result<(), Stopped> {
        loop {
            let changed = self.sketch.changed(&draft.rules);
            if changed.len() < self.fewest_changes() {
                self.best = Some(draft.clone());
            }
            for square in changed.iter() {
                let mut rules = draft.rules.clone();
                if self.sketch.restore(&mut rules, square)
                    && let [stars] = self.solutions(&rules, 2)?[..]
                {
                    draft = Draft { rules, stars };
                }
            }
            if self.sketch.changed(&draft.rules) == changed {
                return Ok(());
            }
        }
    }
}

/// The regions that are nearest to a square, of those that are not left out.
fn nearest_regions(
    rules: &Rules,
    square: Square,
    is_left_out: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let mut near = Squares::from_iter([square]);
    loop {
        near = near.grown();
        let is_near = |&region: &usize| !(rules.region(region) & near).is_empty();
        let regions: Vec<_> =
            (0..rules.n()).filter(|&it| !is_left_out(it)).filter(is_near).collect();
        if !regions.is_empty() {
            return regions;
        }
    }
}
