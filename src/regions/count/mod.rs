//! Counting solutions.
//!
//! Branching makes deductions as it goes, and is by far the quicker on anything like a puzzle.
//! [`sweep`] makes none, but can remember far more, and so wins on a loose board. Only the sweep's
//! work can be told beforehand. So branching goes first, until it has cost a share of that.

mod branching;
mod memo;
mod sweep;

pub(super) use self::branching::Counter;
use self::sweep::Sweep;
use super::Board;
use crate::checkpoint::{Checkpoint, Stopped, Unfinished};
use crate::deduce::stars::{Layout, Position, Search, with_words_for};
use crate::deduce::{Candidates, Difficulty, with_rows_for};

/// What [`count`] may take, if its board can use that much.
const DEFAULT_BYTES: usize = 256 << 20;
/// Enough for branching to remember a few boards of any size.
const MIN_BYTES: usize = 4 << 10;
/// Branching may do this much before a sweep is even planned.
const FIRST_WORK: u64 = 100_000;
/// The work that one node of a search with several stars is worth.
const WORK_PER_NODE: u64 = 100;

/// The exact number of solutions. A loose board may take up to 256 MiB.
///
/// # Errors
///
/// If the checkpoint stops it first.
pub fn count(board: &Board, checkpoint: &dyn Checkpoint) -> Result<u128, Stopped> {
    count_within(board, DEFAULT_BYTES, checkpoint)
}

/// The memory that counting this board can put to use, if it may have up to `max_bytes`.
pub(crate) fn count_bytes(board: &Board, max_bytes: usize) -> usize {
    let useful = sweep_of(board).map_or(0, |sweep| sweep.useful_bytes());
    useful.max(MIN_BYTES).min(max_bytes)
}

/// Less memory only makes it slower, and more than [`count_bytes`] does not help.
pub(crate) fn count_within(
    board: &Board,
    max_bytes: usize,
    checkpoint: &dyn Checkpoint,
) -> Result<u128, Stopped> {
    match board.stars() {
        1 => with_rows_for!(board.n(), count_one_star(board, max_bytes, checkpoint)),
        _ => with_words_for!(board.n(), count_several_stars(board, max_bytes, checkpoint)),
    }
}

/// Its search remembers nothing, and visits every solution.
fn count_several_stars<const WORDS: usize>(
    board: &Board,
    max_bytes: usize,
    checkpoint: &dyn Checkpoint,
) -> Result<u128, Stopped> {
    let layout = Layout::<WORDS>::new(&board.rules());
    let Some(start) = Position::new(&layout, board.clues()) else { return Ok(0) };
    let Some(sweep) = sweep_of(board) else { return Ok(0) };
    let bytes = sweep.useful_bytes().min(max_bytes);
    let mut count = 0;
    let mut add_one = |_| {
        count += 1;
        true
    };
    let max_nodes = sweep.work(bytes) / WORK_PER_NODE;
    let outcome = Search::new(0, checkpoint).visit_solutions(start, max_nodes, &mut add_one);
    match within_budget(outcome)? {
        Some(()) => Ok(count),
        None => sweep.count(bytes, checkpoint),
    }
}

fn count_one_star<const ROWS: usize>(
    board: &Board,
    max_bytes: usize,
    checkpoint: &dyn Checkpoint,
) -> Result<u128, Stopped> {
    let rules = board.compact_rules::<ROWS>();
    let Some(start) = Candidates::new(&rules, board.clues()) else { return Ok(0) };
    let mut counter = Counter::new(max_bytes, checkpoint);
    if let Some(count) = within_budget(counter.count(start, FIRST_WORK))? {
        return Ok(count);
    }
    let Some(sweep) = sweep_of(board) else { return Ok(0) };
    let bytes = sweep.useful_bytes().min(max_bytes);
    if let Some(count) = within_budget(counter.count(start, sweep.work(bytes)))? {
        return Ok(count);
    }
    drop(counter);
    sweep.count(bytes, checkpoint)
}

/// `None` if the work ran out of its budget.
pub(super) fn within_budget<T>(result: Result<T, Unfinished>) -> Result<Option<T>, Stopped> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Unfinished::OutOfBudget) => Ok(None),
        Err(Unfinished::Stopped(stopped)) => Err(stopped),
    }
}

/// The sweep of what quick deductions leave open. `None` if they find that there is no solution.
fn sweep_of(board: &Board) -> Option<Sweep> {
    fn of_several_stars<const WORDS: usize>(board: &Board) -> Option<Sweep> {
        let layout = Layout::<WORDS>::new(&board.rules());
        let mut settled = Position::new(&layout, board.clues())?;
        settled.deduce(Difficulty::Easy).ok()?;
        let free = layout.squares(settled.free);
        Some(Sweep::new(board, &layout.squares(settled.stars), free.into_iter()))
    }
    if board.stars() > 1 {
        return with_words_for!(board.n(), of_several_stars(board));
    }
    let rules = board.rules();
    let mut queens = board.clues().queens().to_vec();
    let start = Candidates::new(&rules, board.clues())?;
    let settled = start.without_crowded_out()?.with_forced(|queen| queens.push(queen))?;
    Some(Sweep::new(board, &queens, settled.free.iter()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Unlimited;
    use crate::deduce::Marks;
    use crate::testing::{seeded, squares};

    fn stripes(n: u32) -> Board {
        Board::new(n, |square| square.row).unwrap()
    }

    /// Stripes with some squares in other regions, and a few clues.
    fn loose_boards(min_size: u32) -> impl Strategy<Value = Board> {
        let parts = |n| (Just(n), squares(n, 0..=20), squares(n, 0..=1), squares(n, 0..=9));
        let board = |(n, specks, queens, blocked): (u32, Vec<_>, _, _)| {
            let region = |at| specks.iter().position(|&speck| speck == at).map(|it| it as u32 % n);
            let board = Board::new(n, |at| region(at).unwrap_or(at.column)).ok()?;
            board.with_clues(Marks::new(queens, blocked)).ok()
        };
        (min_size..=9).prop_flat_map(parts).prop_filter_map("a region is missing", board)
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_sweep_counts_what_branching_does(board in loose_boards(4), bytes in 0..20_000_usize) {
            let rules = board.rules();
            let branch = |start| Counter::new(1 << 20, &Unlimited).count(start, u64::MAX).unwrap();
            let expected = Candidates::new(&rules, board.clues()).map_or(0, branch);
            let swept = sweep_of(&board).map_or(Ok(0), |sweep| sweep.count(bytes, &Unlimited));
            prop_assert_eq!(swept, Ok(expected));
        }
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn with_two_stars_a_sweep_counts_what_a_search_does(board in loose_boards(9), bytes in 10_000..200_000_usize) {
            let board = board.with_stars(2)?;
            let layout = Layout::<2>::new(&board.rules());
            let search = |start| Search::new(0, &Unlimited).first_solutions(start, usize::MAX).unwrap();
            let expected = Position::new(&layout, board.clues()).map_or(0, |it| search(it).len());
            let swept = sweep_of(&board).map_or(Ok(0), |sweep| sweep.count(bytes, &Unlimited));
            prop_assert_eq!(swept, Ok(expected as u128));
        }
    }

    #[test]
    fn a_count_asks_for_the_memory_that_its_board_can_use() {
        assert_eq!(count_bytes(&stripes(5), usize::MAX), MIN_BYTES);
        assert!(count_bytes(&stripes(16), usize::MAX) < 32 << 20);
        assert_eq!(count_bytes(&stripes(24), 500 << 20), 500 << 20);
    }

    #[test]
    fn a_loose_board_is_counted_with_little_memory() {
        // OEIS A002464.
        assert_eq!(count_within(&stripes(13), 128 << 10, &Unlimited), Ok(831_283_558));
    }
}
