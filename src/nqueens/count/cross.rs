//! Splitting an empty, odd board by the queens on its middle row and middle column.
//!
//! Either one queen is in the centre, or the two stand at different distances from it, since they
//! would otherwise share a diagonal. Of such a solution's eight images, just one has the nearer queen
//! to the left of the centre and the farther one above it. So only those are counted.

use crate::nqueens::{SmallBoard, Square};

/// A board with those queens given, and how many solutions each of its own stands for.
pub(super) struct Case {
    pub(super) board: SmallBoard,
    pub(super) weight: u128,
}

pub(super) fn cases(n: u32) -> Vec<Case> {
    let middle = n / 2;
    let case = |queens, weight| {
        let board = SmallBoard::new(n, queens, Vec::new()).expect("the queens are on the board");
        Case { board, weight }
    };
    let mut cases = vec![case(vec![Square::new(middle, middle)], 1)];
    for near in 1..=middle {
        for far in near + 1..=middle {
            let queens =
                vec![Square::new(middle, middle - near), Square::new(middle - far, middle)];
            cases.push(case(queens, 8));
        }
    }
    cases
}
