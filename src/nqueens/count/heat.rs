//! What part of a heat map's sweep gives, and what all the parts add up to.

use std::ops::{AddAssign, Index, IndexMut};

use super::tally::Miscount;
use crate::square::Square;
use crate::square::symmetry::{SYMMETRIES, moved};

/// Some solutions, and how many of them have a queen on each open square.
pub(super) struct Heat {
    pub(super) solutions: u128,
    n: u32,
    squares: Vec<u128>,
}

impl Heat {
    pub(super) fn none(n: u32) -> Self {
        Self { solutions: 0, n, squares: vec![0; (n * n) as usize] }
    }

    /// Evens out the sum of a whole sweep, and checks it.
    ///
    /// A sweep lets one solution stand for its images, but adds them all to its own squares. So the
    /// true number for a square is the mean of those that the board's symmetries exchange with it.
    ///
    /// `free` has the free columns of each row, and 0 for a row that already has its queen.
    pub(super) fn finished(&self, free: &[u32]) -> Result<Self, Miscount> {
        let n = self.n;
        let is_free = |square: Square| free[square.row as usize] >> square.column & 1 == 1;
        let is_kept = |&symmetry: &u8| {
            Square::all(n).all(|square| is_free(square) == is_free(moved(square, n, symmetry)))
        };
        let kept: Vec<u8> = SYMMETRIES.filter(is_kept).collect();
        let mean = |square| {
            let sum: u128 = kept.iter().map(|&symmetry| self[moved(square, n, symmetry)]).sum();
            sum / kept.len() as u128
        };
        let whole = Self { squares: Square::all(n).map(mean).collect(), ..*self };

        // Every solution has one queen in each open line.
        let adds_up = |line: &dyn Fn(u32) -> Square| {
            let is_open = (0..n).map(line).any(is_free);
            let sum: u128 = (0..n).map(|at| whole[line(at)]).sum();
            sum == if is_open { whole.solutions } else { 0 }
        };
        let is_sound = (0..n).all(|line| {
            adds_up(&|column| Square::new(line, column)) && adds_up(&|row| Square::new(row, line))
        });
        if is_sound { Ok(whole) } else { Err(Miscount) }
    }
}

impl Index<Square> for Heat {
    type Output = u128;

    fn index(&self, square: Square) -> &u128 {
        &self.squares[(square.row * self.n + square.column) as usize]
    }
}

impl IndexMut<Square> for Heat {
    fn index_mut(&mut self, square: Square) -> &mut u128 {
        &mut self.squares[(square.row * self.n + square.column) as usize]
    }
}

impl AddAssign for Heat {
    fn add_assign(&mut self, other: Self) {
        self.solutions += other.solutions;
        self.squares.iter_mut().zip(other.squares).for_each(|(sum, count)| *sum += count);
    }
}

#[test]
fn a_map_whose_lines_do_not_add_up_is_refused() {
    // The blocked square leaves no symmetry, so that nothing is evened out.
    let free = [0b1111, 0b1110, 0b1111, 0b1111];
    let check = |solutions, columns: [u32; 4]| {
        let mut heat = Heat { solutions, ..Heat::none(4) };
        crate::square::queens_of(&columns).for_each(|queen| heat[queen] += 1);
        heat.finished(&free).is_ok()
    };
    assert!(check(1, [1, 3, 0, 2]));
    assert!(!check(2, [1, 3, 0, 2]));
    assert!(!check(1, [1, 3, 0, 3]));
}
