//! Which method is quicker for a board.
//!
//! No clock is read and the sample's seed is fixed, so every machine makes the same choice.

use super::backtrack::Backtrack;
use super::colours::{Colours, Edition, Purpose};
use super::sample::Sample;
use crate::random;

/// With fewer open rows, backtracking takes a millisecond at most.
pub(super) const MIN_COLOURS_ROWS: usize = 12;

const SAMPLE_SIZE: usize = 100;

/// A little under the true figure on the machine that [`Colours::rough_nanoseconds`] was fitted
/// to, so that a close call goes to backtracking, whose cost is the better known.
const NANOSECONDS_PER_NODE: f64 = 1.0;

/// Given queens leave uneven lists, on which the formula for colours can be this much too low.
const MARGIN_WITH_QUEENS: f64 = 2.5;

/// Less than this is not worth the time that it takes to choose.
const MIN_NANOSECONDS: f64 = 5e6;

/// A board with no queen shares lists between its terms, which the formula does not allow for. That
/// tells in a heat map, which searches each term four more times.
const MARGIN_FOR_SLIDING_HEAT: f64 = 0.4;

/// The colours of a board, unless backtracking is quicker.
pub(super) fn colours_if_quicker(
    free: &[u32],
    backtrack: &Backtrack,
    purpose: Purpose,
) -> Option<Colours> {
    let queens = free.iter().filter(|&&row| row == 0).count();
    if free.len() - queens < MIN_COLOURS_ROWS {
        return None;
    }
    let backtracking = NANOSECONDS_PER_NODE * nodes(backtrack);
    let colours = (backtracking > MIN_NANOSECONDS).then(|| Colours::new(free, Edition::Second))?;
    let margin = match queens {
        0 if purpose == Purpose::HeatMap => MARGIN_FOR_SLIDING_HEAT,
        0 | 1 => 1.0,
        _ => MARGIN_WITH_QUEENS,
    };
    (margin * colours.rough_nanoseconds() < backtracking).then_some(colours)
}

fn nodes(backtrack: &Backtrack) -> f64 {
    let random = &mut random::seeded(0);
    let roots = Sample { nodes: backtrack.roots(), weight: 1.0 };
    let levels = roots.levels(|start| backtrack.children(start), SAMPLE_SIZE, random);
    levels.map(|level| level.level_size()).sum()
}
