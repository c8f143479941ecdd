//! Every way to put four copies of a shape on the smallest board, with the rest as its fifth region.

use crate::checkpoint::{Pacer, Stopped};
use crate::regions::{Design, Square};
use crate::square::symmetry::{SYMMETRIES, moved};

pub(super) const SIZE: u32 = 5;
const COPIES: usize = 4;

type Squares = crate::deduce::Squares<8>;

pub(super) fn all_tilings(shape: &[Square], pacer: &mut Pacer) -> Result<Vec<Design>, Stopped> {
    let mut found = Vec::new();
    add_copies(&mut Vec::new(), &placements(shape), &mut found, pacer)?;
    Ok(found)
}

/// Anywhere on the board, and turned any way, with no repeats.
fn placements(shape: &[Square]) -> Vec<Squares> {
    let mut all = Vec::new();
    for corner in Square::all(SIZE) {
        let shifted = |at: &Square| Square::new(at.row + corner.row, at.column + corner.column);
        if shape.iter().map(shifted).any(|at| at.row.max(at.column) >= SIZE) {
            continue;
        }
        for symmetry in SYMMETRIES {
            let image = shape.iter().map(|at| moved(shifted(at), SIZE, symmetry)).collect();
            if !all.contains(&image) {
                all.push(image);
            }
        }
    }
    all
}

/// `options` are the placements that come after those of `copies`, and overlap none of them.
fn add_copies(
    copies: &mut Vec<Squares>,
    options: &[Squares],
    found: &mut Vec<Design>,
    pacer: &mut Pacer,
) -> Result<(), Stopped> {
    pacer.spend(300)?;
    if copies.len() == COPIES {
        let rest =
            copies.iter().fold(Squares::whole_board(SIZE as usize), |rest, &copy| rest - copy);
        if rest.pieces().count() == 1 {
            let copy_at = |square| copies.iter().position(|copy| copy.contains(square));
            found.extend(Design::new(SIZE, copy_at));
        }
        return Ok(());
    }
    for (index, &copy) in options.iter().enumerate() {
        let later = options[index + 1..].iter().copied();
        let apart: Vec<_> = later.filter(|&other| (other & copy).is_empty()).collect();
        copies.push(copy);
        add_copies(copies, &apart, found, pacer)?;
        copies.pop();
    }
    Ok(())
}

#[test]
fn the_tilings_are_those_of_every_four_placements() {
    let corner = [Square::new(0, 0), Square::new(0, 1), Square::new(1, 0)];
    let all = placements(&corner);
    assert_eq!(all.len(), 4 * 4 * 4, "each 2×2 block holds it in four ways");
    let mut expected = 0;
    for a in 0..all.len() {
        for b in 0..a {
            for c in 0..b {
                for d in 0..c {
                    let rest = Squares::whole_board(5) - (all[a] | all[b] | all[c] | all[d]);
                    expected += usize::from(rest.len() == 13 && rest.pieces().count() == 1);
                }
            }
        }
    }
    let tilings = all_tilings(&corner, &mut Pacer::new(&crate::Unlimited)).unwrap();
    assert_eq!(tilings.len(), expected);
}
