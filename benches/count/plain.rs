//! The two searches that every course teaches.

/// Backtracking over three boolean arrays.
pub fn textbook(n: usize) -> u64 {
    fn place(row: usize, columns: &mut [bool], falling: &mut [bool], rising: &mut [bool]) -> u64 {
        let n = columns.len();
        if row == n {
            return 1;
        }
        let mut solutions = 0;
        for column in 0..n {
            let down = n + column - row;
            let up = column + row;
            if !(columns[column] || falling[down] || rising[up]) {
                (columns[column], falling[down], rising[up]) = (true, true, true);
                solutions += place(row + 1, columns, falling, rising);
                (columns[column], falling[down], rising[up]) = (false, false, false);
            }
        }
        solutions
    }
    place(0, &mut vec![false; n], &mut vec![false; 2 * n], &mut vec![false; 2 * n])
}

/// The baseline: the same search with three bit masks.
pub fn bitmask(n: usize) -> u64 {
    fn place(all: u32, columns: u32, left: u32, right: u32) -> u64 {
        if columns == all {
            return 1;
        }
        let mut free = all & !(columns | left | right);
        let mut solutions = 0;
        while free != 0 {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            solutions += place(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        }
        solutions
    }
    place(u32::MAX >> (32 - n), 0, 0, 0)
}
