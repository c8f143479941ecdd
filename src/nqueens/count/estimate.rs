//! Estimating the number of solutions.
//!
//! The plain idea is Knuth's: walk down the search tree at random, and multiply the numbers of
//! choices on the way. The mean over many walks is the number of leaves.
//!
//! Nearly all such walks die early, so a whole [`Sample`] goes down together, and the dead are
//! replaced by the children of the living. Rows are taken tightest first, and from the middle
//! outwards, which leaves fewer surprises for the end. Independent repeats give the interval.

use super::sample::Sample;
use crate::bits::ones;
use crate::checkpoint::{Checkpoint, Pacer, Stopped};
use crate::nqueens::search::{Reduced, Taken};
use crate::nqueens::{Effort, SmallBoard, Square, solve_within};
use crate::random;

const SAMPLE_SIZE: usize = 2500;
const LOOKAHEAD_ROWS: usize = 12;
const REPEATS: usize = 64;
/// The 97.5th percentile of Student's t with `REPEATS - 1` degrees of freedom.
const T_95: f64 = 1.998;

/// A sampled number of solutions, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The estimate. It is exact if `low` and `high` equal it.
    pub solutions: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end. `None` if no sample reached a solution, though none is ruled out.
    pub high: Option<f64>,
}

impl Estimate {
    /// The most memory that [`estimate`] takes.
    pub(crate) const BYTES: usize = 48 * SAMPLE_SIZE * size_of::<Taken>();

    pub(crate) fn exactly(solutions: f64) -> Self {
        Self { solutions, low: solutions, high: Some(solutions) }
    }
}

/// Estimates a board's count, in a fraction of a second at any size.
///
/// # Errors
///
/// If the checkpoint stops it.
pub fn estimate(
    board: &SmallBoard,
    seed: u64,
    checkpoint: &dyn Checkpoint,
) -> Result<Estimate, Stopped> {
    let pacer = &mut Pacer::new(checkpoint);
    let Some(reduced) = Reduced::tight(board, pacer)? else { return Ok(Estimate::exactly(0.0)) };
    if solve_within(board, 0, Effort::SHORT, checkpoint) == Ok(None) {
        return Ok(Estimate::exactly(0.0));
    }
    let n = board.n();
    let mut rows: Vec<_> = reduced.rows.iter().map(|&row| (row, reduced.free_mask(row))).collect();
    rows.sort_by_key(|&(row, free)| (free.count_ones(), (2 * row).abs_diff(n - 1)));
    let free_in = |(row, free): (u32, u32), node: Taken| free & node.safe_in(row, n);

    let mut random = random::seeded(seed);
    let mut results = Vec::with_capacity(REPEATS);
    let mut most_seen = 0;
    for _ in 0..REPEATS {
        let mut sample = Sample::root(Taken::default());
        for (depth, &row) in rows.iter().enumerate() {
            pacer.spend(30 * sample.nodes.len())?;
            let children = |node: Taken| {
                let queens =
                    ones(free_in(row, node)).map(move |column| Square::new(row.0, column as u32));
                queens.map(move |queen| node.with(queen, n))
            };
            // Near the end most children are doomed, and would push the others out of the sample.
            let below = &rows[depth + 1..];
            let below = if below.len() <= LOOKAHEAD_ROWS { below } else { &[] };
            let is_alive = |child: &Taken| {
                let masks = below.iter().map(|&row| free_in(row, *child));
                let (any_dead, reachable) =
                    masks.fold((false, 0), |(dead, all), free| (dead | (free == 0), all | free));
                !any_dead && reachable.count_ones() as usize == below.len()
            };
            sample =
                sample.descend(|node| children(node).filter(is_alive), SAMPLE_SIZE, &mut random);
        }
        if sample.weight == 1.0 {
            // Nothing was ever left out.
            return Ok(Estimate::exactly(sample.level_size()));
        }
        most_seen = most_seen.max(sample.nodes.len());
        results.push(sample.level_size());
    }

    let repeats = REPEATS as f64;
    let mean = results.iter().sum::<f64>() / repeats;
    let variance =
        results.iter().map(|result| (result - mean).powi(2)).sum::<f64>() / (repeats - 1.0);
    let margin = T_95 * (variance / repeats).sqrt();
    // A sample's solutions are all different, so there are at least that many.
    let at_least = |value: f64| value.max(most_seen as f64);
    Ok(Estimate {
        solutions: at_least(mean.round()),
        low: at_least((mean - margin).floor()),
        high: (most_seen > 0).then(|| at_least((mean + margin).ceil())),
    })
}
