//! Numbering the subsets of some numbers, with equal numbers interchangeable.

use crate::zhangqi::Board;

/// One distinct number: a digit of a subset's mixed-radix index, which says how many copies it has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Digit {
    pub(super) number: u16,
    pub(super) stride: usize,
    /// Its copies, as places on the board.
    places: u64,
}

impl Digit {
    pub(super) fn radix(self) -> usize {
        self.places.count_ones() as usize + 1
    }
}

/// What the recurrence needs to know of one subset.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Subset {
    pub(super) index: usize,
    /// The digits that are not zero, each of which gives a child.
    pub(super) digits: u64,
    /// How many numbers it has. Subsets of one size do not depend on each other.
    pub(super) size: u8,
    pub(super) odd_sum: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub(super) digits: Vec<Digit>,
    pub(super) len: usize,
}

impl Lattice {
    /// How many subsets a set has. `None` if that overflows.
    pub(super) fn subset_count(board: &Board, set: u64) -> Option<u64> {
        digits_of(board, set)
            .try_fold(1_u64, |count, digit| count.checked_mul(digit.radix() as u64))
    }

    /// A set's lowest digits, with at most `max_len` subsets, and the rest. `None` if those have too
    /// many subsets to number.
    pub(super) fn split(board: &Board, set: u64, max_len: usize) -> Option<(Self, Self)> {
        let mut low = Self { digits: Vec::new(), len: 1 };
        let mut high = low.clone();
        for digit in digits_of(board, set) {
            let is_low = high.digits.is_empty() && low.len * digit.radix() <= max_len;
            let part = if is_low { &mut low } else { &mut high };
            part.digits.push(Digit { stride: part.len, ..digit });
            part.len = part.len.checked_mul(digit.radix())?;
        }
        Some((low, high))
    }

    /// The index of the part of `set` that belongs to this lattice.
    pub(super) fn index(&self, set: u64) -> usize {
        self.digits
            .iter()
            .map(|digit| (set & digit.places).count_ones() as usize * digit.stride)
            .sum()
    }

    /// Every subset by index, so children come before their parents.
    pub(super) fn subsets(&self) -> impl Iterator<Item = Subset> {
        let mut copies = vec![0; self.digits.len()];
        std::iter::successors(Some(Subset::default()), move |&previous| {
            let mut next = Subset { index: previous.index + 1, ..previous };
            for (place, (digit, copies)) in self.digits.iter().zip(&mut copies).enumerate() {
                let is_odd = digit.number % 2 == 1;
                if usize::from(*copies) + 1 < digit.radix() {
                    *copies += 1;
                    next.digits |= 1 << place;
                    next.size += 1;
                    next.odd_sum ^= is_odd;
                    return Some(next);
                }
                next.digits ^= 1 << place;
                next.size -= *copies;
                next.odd_sum ^= is_odd && *copies % 2 == 1;
                *copies = 0_u8;
            }
            None
        })
    }
}

/// From the lowest, and with no strides yet.
fn digits_of(board: &Board, set: u64) -> impl Iterator<Item = Digit> {
    board.picks(set).map(move |pick| {
        let number = board.numbers()[pick];
        let copies = board.members(set).filter(|&other| other == number).count();
        Digit { number, stride: 0, places: u64::MAX >> (64 - copies) << pick }
    })
}
