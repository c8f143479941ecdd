//! Scattering queens at random, which fills a big, roomy board in one pass (Sosic and Gu).
//!
//! The open columns wait in random order, and each row takes the first that is safe. The last few
//! rows find none, so they trade: one takes an earlier queen's column, and that queen takes a
//! waiting one.
//!
//! Rows and waiting columns are read in order, and a diagonal is one bit. So a million queens cost
//! hardly more cache misses each than a few thousand.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::checkpoint::{Pacer, Stopped};
use crate::nqueens::Square;
use crate::nqueens::search::{Diagonals, OPEN, Reduced};
use crate::random::Random;

/// Waiting columns that a row looks at before it trades.
const WINDOW: usize = 128;
/// Trades that one row tries. On an empty board about one in thirty works.
const TRADES: usize = 2000;

/// The column of each row's queen, fixed ones included. No two attack. A row that found no place
/// is left [`OPEN`].
pub(super) fn scatter(
    reduced: &Reduced,
    random: &mut Random,
    pacer: &mut Pacer,
) -> Result<Vec<u32>, Stopped> {
    let mut board = Scatter {
        reduced,
        column_of_row: reduced.solution([]),
        taken: reduced.diagonals().clone(),
    };
    let mut columns = reduced.columns.clone();
    columns.shuffle(random);
    let mut waiting = &mut columns[..];
    // On a tight board most trades fail, and other methods do better.
    let mut trades_left = 4 * (TRADES + reduced.rows.len());

    for (above, &row) in reduced.rows.iter().enumerate() {
        let is_safe = |&column: &u32| board.is_safe(Square::new(row, column));
        let mut chosen = waiting.iter().take(WINDOW).position(is_safe);
        pacer.spend(20 + 5 * chosen.unwrap_or(WINDOW))?;
        if let Some(index) = chosen {
            board.place(Square::new(row, waiting[index]));
        } else {
            // Columns that fit nowhere must not clog the window.
            waiting.swap(
                random.random_range(0..WINDOW.min(waiting.len())),
                random.random_range(0..waiting.len()),
            );
            for _ in 0..TRADES.min(trades_left) {
                pacer.spend(30)?;
                trades_left -= 1;
                let index = random.random_range(0..waiting.len());
                let partner = reduced.rows[random.random_range(0..=above)];
                if board.trade(row, partner, waiting[index]) {
                    chosen = Some(index);
                    break;
                }
            }
        }
        if let Some(index) = chosen {
            waiting[index] = waiting[0];
            waiting = &mut waiting[1..];
        }
    }
    Ok(board.column_of_row)
}

struct Scatter<'a> {
    reduced: &'a Reduced<'a>,
    column_of_row: Vec<u32>,
    taken: Diagonals,
}

impl Scatter<'_> {
    /// For a square whose row and column are empty.
    #[inline]
    fn is_safe(&self, square: Square) -> bool {
        !self.taken.cross(square) && !self.reduced.is_blocked(square)
    }

    fn place(&mut self, queen: Square) {
        self.column_of_row[queen.row as usize] = queen.column;
        self.taken.toggle(queen);
    }

    /// Gives `row` the column of `partner`, and `partner` the waiting `column`, if both are safe.
    fn trade(&mut self, row: u32, partner: u32, column: u32) -> bool {
        let old = Square::new(partner, self.column_of_row[partner as usize]);
        let own = Square::new(row, old.column);
        let moved = Square::new(partner, column);
        let is_safe = old.column != OPEN
            && self.is_safe(own)
            && self.is_safe(moved)
            && row - partner != column.abs_diff(old.column);
        if is_safe {
            self.taken.toggle(old);
            self.place(own);
            self.place(moved);
        }
        is_safe
    }
}
