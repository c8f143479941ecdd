//! How nearly a board's borders match their own image.

use crate::deduce::Rules;
use crate::regions::Square;
use crate::regions::painting::neighbours;
use crate::square::symmetry::moved;

/// The two symmetries that the eye sees best: the mirror that swaps left and right, and the half turn.
pub(super) const VISIBLE: [u8; 2] = [2, 3];
/// So many of a hundred borders must have their image.
const MATCHING_PERCENT: usize = 80;

/// Whether the side between two squares is a border, and whether its image is.
fn borders<const ROWS: usize>(rules: &Rules<ROWS>, side: [Square; 2], symmetry: u8) -> [bool; 2] {
    let is_border = |[one, other]: [Square; 2]| rules.region_of(one) != rules.region_of(other);
    [is_border(side), is_border(side.map(|square| moved(square, rules.n() as u32, symmetry)))]
}

/// How many sides of a square differ from their images.
pub(super) fn mismatches<const ROWS: usize>(
    rules: &Rules<ROWS>,
    square: Square,
    symmetry: u8,
) -> i32 {
    let sides =
        neighbours(square, rules.n()).map(|other| borders(rules, [square, other], symmetry));
    sides.filter(|[own, image]| own != image).count() as i32
}

pub(super) fn is_symmetric<const ROWS: usize>(rules: &Rules<ROWS>, symmetry: u8) -> bool {
    let mut all = 0;
    let mut matching = 0;
    for square in rules.board().iter() {
        for other in neighbours(square, rules.n()).filter(|&other| other > square) {
            let [own, image] = borders(rules, [square, other], symmetry);
            all += usize::from(own);
            matching += usize::from(own && image);
        }
    }
    100 * matching >= MATCHING_PERCENT * all
}
