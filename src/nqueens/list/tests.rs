//! Cursors with any path, even one that no list would give.

use std::num::NonZero;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::nqueens::SmallBoard;
use crate::testing::{enumerate, seeded, small, small_boards, sparse};
use crate::{Stopped, Unlimited};

/// At least the first `limit` solutions from the cursor on.
fn in_parallel(cursor: &Cursor, threads: usize, limit: usize) -> Vec<Solution> {
    let mut all = Vec::new();
    let add = |chunk: &mut Vec<Solution>, solution: &[u32]| chunk.push(solution.to_vec());
    let deliver = |chunk| {
        all.extend(chunk);
        if all.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    list_in_parallel(cursor, NonZero::new(threads).unwrap(), add, deliver, &Unlimited).unwrap();
    all
}

#[test]
fn threads_list_what_pages_do() {
    for (n, unique_only, limit) in
        [(1, true, 1), (8, true, 12), (13, true, 9233), (14, false, 50_000), (22, false, 300)]
    {
        let cursor = Cursor::start(SmallBoard::empty(n).unwrap(), unique_only);
        let expected = list(&cursor, limit, &Unlimited).solutions;
        assert!(expected.len() == limit && expected.is_sorted_by(|a, b| a < b), "n={n}");
        for threads in [1, 3] {
            assert_eq!(in_parallel(&cursor, threads, limit)[..limit], expected, "n={n}");
        }
    }
}

#[test]
fn a_list_on_threads_says_that_it_was_stopped() {
    let cursor = Cursor::start(SmallBoard::empty(20).unwrap(), false);
    let stop = AtomicBool::new(false);
    let deliver = |()| {
        stop.store(true, std::sync::atomic::Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    let threads = NonZero::new(2).unwrap();
    assert_eq!(list_in_parallel(&cursor, threads, |(), _| {}, deliver, &stop), Err(Stopped));
}

proptest! {
    #![proptest_config(seeded(25))]

    /// Boards of over twelve rows are partly walked, and partly searched with vectors.
    #[test]
    fn a_list_goes_on_from_any_path(
        n in 11..=14_u32,
        seed: u64,
        path in vec(0..10_u8, 0..12),
    ) {
        let board = small(&sparse(n, 7, seed));
        let expected = enumerate(&board);
        prop_assert_eq!(&solutions(&board, &Unlimited).collect::<Result<Vec<_>, _>>()?, &expected);
        let first: Vec<u32> = path.iter().copied().map(u32::from).collect();
        let later: Vec<_> = expected.into_iter().filter(|solution| *solution >= first).collect();
        let cursor = Cursor { path, ..Cursor::start(board, false) };
        prop_assert_eq!(&list(&cursor, usize::MAX, &Unlimited).solutions, &later);
        prop_assert_eq!(in_parallel(&cursor, 2, usize::MAX), later);
    }

    #[test]
    fn a_cursor_is_read_back_as_written_and_any_change_is_refused(
        board in small_boards(9),
        path in vec(0..9_u8, 0..9),
        at: prop::sample::Index,
        letter in "[A-Za-z0-9_=é -]",
    ) {
        let start = Cursor::start(board.clone(), false);
        let cursor = Cursor { path: path.iter().map(|column| column % board.n() as u8).collect(), ..start.clone() };
        let text = cursor.to_string();
        prop_assert_eq!(start.clone().seek(&text), Ok(cursor));
        let mut changed = text.clone();
        let at = at.index(text.len());
        changed.replace_range(at..=at, &letter);
        prop_assert_eq!(start.seek(&changed).is_ok(), changed == text);
    }
}
