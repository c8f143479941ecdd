//! Ruling out rows that are too close together for one colour to fill.
//!
//! A queen's diagonals are `row + column` and `row - column`. Over a colour's queens, the variances
//! of those two add up to twice the variances of the rows and the columns. But `k` different
//! diagonals of one colour are two apart, so their variance is at least `(k² - 1) / 3`. Hence
//!
//! ```text
//!   variance of the rows + variance of the columns ≥ (k² - 1) / 3
//! ```
//!
//! This removes nearly every term in which a colour has over three quarters of the queens. Those
//! have the longest lists of all.

use crate::bits::ones;

/// False if no columns of an `n`×`n` board give these rows a placement on one colour.
pub(super) fn may_fit(rows: u32, n: usize) -> bool {
    let k = rows.count_ones() as usize;
    // All three are variances times 12k².
    let (sum, squares) =
        ones(rows).fold((0, 0), |(sum, squares), row| (sum + row, squares + row * row));
    let of_rows = 12 * (k * squares - sum * sum);
    // No columns vary more than the outermost do about the middle of the board.
    let of_columns = 3 * k * (0..k).map(|taken| (n - 1 - taken / 2 * 2).pow(2)).sum::<usize>();
    of_rows + of_columns >= 4 * k * k * (k * k).saturating_sub(1)
}
