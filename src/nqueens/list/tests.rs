//! Cursors with any path, even one that no list would give.

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::Unlimited;
use crate::testing::{enumerate, seeded, small, small_boards, sparse};

proptest! {
    #![proptest_config(seeded(25))]

    /// Boards of over nine rows are partly walked, and partly searched a row at a time.
    #[test]
    fn a_list_goes_on_from_any_path(
        n in 10..=12_u32,
        seed: u64,
        path in vec(0..10_u8, 0..12),
    ) {
        let board = small(&sparse(n, 8, seed));
        let expected = enumerate(&board);
        prop_assert_eq!(&solutions(&board, &Unlimited).collect::<Result<Vec<_>, _>>()?, &expected);
        let first: Vec<u32> = path.iter().copied().map(u32::from).collect();
        let later: Vec<_> = expected.into_iter().filter(|solution| *solution >= first).collect();
        let cursor = Cursor { path, ..Cursor::start(board, false) };
        prop_assert_eq!(list(&cursor, usize::MAX, &Unlimited).solutions, later);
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
