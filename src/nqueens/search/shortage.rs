//! Proofs that count lines, for dead ends that a search would take exponential time to leave.

use std::collections::VecDeque;

use super::cover::{COLUMN, Cover, FALLING, RISING, ROW};
use super::reduced::Reduced;
use super::relaxation::Relaxation;
use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;

/// Whether more queens, which must be on free squares and not attack, leave a small board short of lines.
///
/// The relaxation gets roughly `nanoseconds`. False proves nothing.
pub(crate) fn has_shortage_with(
    reduced: &Reduced,
    queens: impl IntoIterator<Item = Square>,
    nanoseconds: u64,
    pacer: &mut Pacer,
) -> Result<bool, Stopped> {
    let cover = Cover::of_small(&reduced.with(queens), pacer)?;
    Ok(has_shortage(&cover, pacer)? || Relaxation::new(&cover).refutes(nanoseconds, pacer)?)
}

/// Whether some rows have too few columns or diagonals between them, or some columns too few
/// diagonals.
pub(crate) fn has_shortage(cover: &Cover, pacer: &mut Pacer) -> Result<bool, Stopped> {
    for (from, to) in
        [(ROW, COLUMN), (ROW, FALLING), (ROW, RISING), (COLUMN, FALLING), (COLUMN, RISING)]
    {
        if !can_match(cover, from, to, pacer)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether each line of kind `from` can have a line of kind `to` to itself.
fn can_match(cover: &Cover, from: usize, to: usize, pacer: &mut Pacer) -> Result<bool, Stopped> {
    const NONE: u32 = u32::MAX;
    let mut partner = vec![NONE; cover.line_count()];
    for line in (from * cover.size) as u32..((from + 1) * cover.size) as u32 {
        // Breadth first, for a chain of swaps that ends at an unmatched line.
        pacer.spend(cover.size)?;
        let mut reached_from = vec![NONE; 2 * cover.size];
        let mut queue = VecDeque::from([line]);
        let (mut wanting, mut target) = 'search: loop {
            let Some(wanting) = queue.pop_front() else { return Ok(false) };
            pacer.spend(5 * cover.cells_on(wanting).len())?;
            for &cell in cover.cells_on(wanting) {
                let target = cover.lines[cell as usize][to];
                match partner[target as usize] {
                    NONE => break 'search (wanting, target),
                    owner if reached_from[owner as usize] == NONE => {
                        reached_from[owner as usize] = wanting;
                        queue.push_back(owner);
                    }
                    _ => {}
                }
            }
        };
        while wanting != NONE {
            partner[target as usize] = wanting;
            target = std::mem::replace(&mut partner[wanting as usize], target);
            wanting = reached_from[wanting as usize];
        }
    }
    Ok(true)
}
