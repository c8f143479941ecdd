//! The start of a puzzle with several stars, and judging it as it is drawn.
//!
//! A region of k stars cannot be one square. So at the start each region but one is a thin path that
//! joins k stars, which leaves them few other places.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Order;
use super::drawing::{Drawing, Growth, Judge, Plan, Start};
use crate::checkpoint::{Pacer, Stopped};
use crate::deduce::stars::{Bitboard, Layout, Position, with_words_for};
use crate::deduce::{Difficulty, MAX_SIZE, Marks, Reason, Rules, Squares};
use crate::random::{self, Random};
use crate::regions::painting::{give_away, shortest_path};
use crate::regions::{Board, Solution, Square};

/// The squares that may be tried for one placement, before another is begun.
pub(super) const SCATTER_TRIES: u32 = 200;
/// The thin regions that may be tried for one placement.
const STARTS: u32 = 300;

/// `None` if it does not get there soon. Another solution then does better than more patience.
pub(super) fn draw(
    order: Order,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<(Board, Solution)>, Stopped> {
    match order.n {
        ..=11 => draw_in_words::<2>(order, random, pacer),
        _ => draw_in_words::<4>(order, random, pacer),
    }
}

fn draw_in_words<const WORDS: usize>(
    order: Order,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<(Board, Solution)>, Stopped> {
    let n = order.n as usize;
    let stars = order.stars as usize;
    // Each difficulty takes its solution from another quarter, so that none gives another away.
    let quarter = u64::from(order.column % 4);
    let by_rows = Rules::of_regions(n, |square| square.row as usize).with_stars(stars);
    let layout = Layout::<WORDS>::new(&by_rows);
    let mut tries = SCATTER_TRIES;
    let placement = scatter(Position::empty(&layout), &mut tries, random, pacer)?;
    let Some(placement) = placement.filter(|&it| quarter_of(it) == quarter) else {
        return Ok(None);
    };
    let solution = layout.solution(placement);
    let pieces: Squares = layout.squares(placement).into_iter().collect();

    let mut judge = Deductions { layout };
    for _ in 0..STARTS {
        pacer.spend(100 * n * n)?;
        let Some(rules) = thin_regions(&by_rows, pieces, random) else { continue };
        if judge.difficulty(&rules, Difficulty::Easy, pacer)?.is_some() {
            let plan = Plan {
                wanted: order.difficulty,
                is_exact: true,
                while_shaping: Difficulty::Medium,
                sizes: 2 * stars as i32..=max_region_size(order),
                rounds: [0..12, 20..45, 8..20, 0..60],
                fixed: 0,
                symmetry: order.symmetry,
            };
            let rules = Drawing::new(rules, pieces, plan, judge, random, pacer).finish()?;
            return Ok(rules.map(|rules| (Board::of_rules(&rules, Marks::default()), solution)));
        }
    }
    Ok(None)
}

/// Grows the regions of a design.
pub(super) fn grow(
    start: &Start,
    plan: Plan,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Growth, Stopped> {
    with_words_for!(start.rules.n(), grow_in_words(start, plan, random, pacer))
}

fn grow_in_words<const WORDS: usize>(
    start: &Start,
    plan: Plan,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Growth, Stopped> {
    let judge = Deductions { layout: Layout::<WORDS>::new(&start.rules) };
    let plan = Plan { while_shaping: Difficulty::Medium, ..plan };
    Drawing::new(start.rules.clone(), start.stars, plan, judge, random, pacer).grown()
}

/// Where stars are sparse, a puzzle is quick to find only if one region may take up much of the space.
fn max_region_size(Order { n, stars, .. }: Order) -> i32 {
    let size = match n {
        ..=10 => 2 * n,
        _ if stars == 2 => n * n / 4,
        _ => 5 * n / 2,
    };
    size as i32
}

/// Placements fall into four classes of about the same size.
fn quarter_of<const WORDS: usize>(stars: Bitboard<WORDS>) -> u64 {
    let hash = stars.iter().fold(0_u64, |hash, cell| hash.wrapping_mul(1009) ^ cell as u64);
    random::seeded(hash).random_range(0..4)
}

/// Random stars that complete a position. It has a search of its own, so that a seed's puzzle does
/// not change when the solver is tuned.
pub(super) fn scatter<const WORDS: usize>(
    mut position: Position<WORDS>,
    tries: &mut u32,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Option<Bitboard<WORDS>>, Stopped> {
    while *tries > 0 && position.deduce(Difficulty::Medium).is_ok() {
        *tries -= 1;
        pacer.spend(position.deduction_nanoseconds(Difficulty::Medium))?;
        let free: Vec<_> = position.free.iter().collect();
        let Some(&cell) = free.choose(random) else { return Ok(Some(position.stars)) };
        if let Some(stars) = scatter(position.with(cell), tries, random, pacer)? {
            return Ok(Some(stars));
        }
        position = position.without(cell);
    }
    Ok(None)
}

/// Repaints a board so that each region is a thin path between its stars, and the last also has what
/// it can reach of the rest. `None` if the paths cut some stars off.
pub(in crate::regions) fn thin_regions(
    board: &Rules,
    stars: Squares,
    random: &mut Random,
) -> Option<Rules> {
    let last = board.n() - 1;
    let mut rules = Rules::of_regions(board.n(), |_| last).with_stars(board.stars());
    let regions = Vec::from_iter(std::iter::once(last).chain(0..last));
    thin_out(&mut rules, &regions, stars, random)?;
    Some(rules)
}

/// Splits the first of these regions into them all, in that way. It is the one that keeps the rest.
pub(super) fn thin_out(
    rules: &mut Rules,
    regions: &[usize],
    stars: Squares,
    random: &mut Random,
) -> Option<()> {
    let keeper = regions[0];
    // Stars are taken outwards from a corner, so that those that are left over are near each other.
    let corner = [(); 2].map(|()| random.random_range(0..2) * (rules.n() as u32 - 1));
    let distance = |star: &Square| star.row.abs_diff(corner[0]) + star.column.abs_diff(corner[1]);
    let mut open = rules.region(keeper);
    let mut others = u32::MAX;
    for &region in regions {
        let mut loose: Vec<_> = (stars & open).iter().collect();
        loose.shuffle(random);
        let first = if region == keeper {
            loose.first().copied()
        } else {
            loose.into_iter().min_by_key(distance)
        };
        let mut path = Squares::from_iter([first?]);
        for _ in 1..rules.stars() {
            path = path | shortest_path(path, open - stars, (open & stars) - path, random)?;
        }
        path.iter().for_each(|square| rules.paint(square, region));
        open = open - path;
        others &= !(1 << region);
    }
    let rest = rules.region(keeper);
    let piece = rest.piece_at((rest & stars).iter().next()?);
    give_away(rules, rest - piece, others);
    Some(())
}

struct Deductions<const WORDS: usize> {
    layout: Layout<WORDS>,
}

impl<const WORDS: usize> Judge<MAX_SIZE> for Deductions<WORDS> {
    fn difficulty(
        &mut self,
        rules: &Rules,
        limit: Difficulty,
        pacer: &mut Pacer,
    ) -> Result<Option<Difficulty>, Stopped> {
        self.layout.repaint(rules);
        // Longer suppositions are no fun to find, so no made puzzle needs one.
        Position::empty(&self.layout).difficulty(limit, &[Reason::ForcedChain], pacer)
    }
}
