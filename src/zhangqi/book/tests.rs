//! Checks of the committed book that do not regenerate it, and of the generator on a small board.

use fearless_simd::Level;
use rand::seq::IteratorRandom;

use super::*;
use crate::checkpoint::{Pacer, Unlimited};
use crate::random::{self, Random};
use crate::workspace::Workspace;
use crate::zhangqi::Board;
use crate::zhangqi::table::Table;

fn after_random_picks(board: &Board, picks: usize, random: &mut Random) -> State {
    let start = State { free: board.all(), deficit: 0 };
    (0..picks).fold(start, |state, _| {
        state.after(board, board.picks(state.free).choose(random).unwrap()).0
    })
}

fn filled_table(board: &Board, root: State) -> (Table, Workspace) {
    let table = Table::block(board, root.free, 0).unwrap();
    let mut memory = Workspace::new(table.bytes());
    table.fill(Level::new(), memory.words(), &[], &mut Pacer::new(&Unlimited)).unwrap();
    (table, memory)
}

#[test]
fn entries_follow_from_their_children() {
    let board = Board::standard();
    let mut book = Book::open().unwrap();
    let random = &mut random::seeded(0);
    let mut losses = 0;
    for sample in 0..800 {
        let state = after_random_picks(&board, sample % MAX_TAKEN, random);
        let best = board.picks(state.free).map(|pick| {
            let (child, passes) = state.after(&board, pick);
            book.value(child).unwrap().flipped_if(passes)
        });
        let best = best.max();
        assert_eq!(book.value(state), best, "{state:?}");
        losses += usize::from(best == Some(Value::Loss));
    }
    assert!(losses > 10, "the sample must include lost positions");
}

#[test]
fn the_lowest_layer_equals_the_live_table() {
    let board = Board::standard();
    let mut book = Book::open().unwrap();
    let random = &mut random::seeded(1);
    for wanted in [Value::Win, Value::Loss, Value::Loss] {
        let mut states = std::iter::repeat_with(|| after_random_picks(&board, MAX_TAKEN, random));
        let state = states.find(|&state| book.value(state) == Some(wanted)).unwrap();
        let (table, memory) = filled_table(&board, state);
        assert_eq!(table.value(memory.contents(), state), Some(wanted));
    }
    assert_eq!(book.value(after_random_picks(&board, MAX_TAKEN + 1, random)), None);
}

#[test]
fn a_book_made_in_blocks_equals_one_table() {
    let board =
        Board::new(vec![2, 5, 7, 10, 11, 14, 20, 23, 31, 40, 44, 53, 61, 68, 74, 78, 84]).unwrap();
    let file = Generator::new(board.clone(), 12, 6).run(3, |_| {});
    let mut reader = Reader::new(&file, 17).unwrap();

    let random = &mut random::seeded(2);
    let (table, memory) = filled_table(&board, after_random_picks(&board, 0, random));
    for sample in 0..5000 {
        let state = after_random_picks(&board, sample % 7, random);
        let loses = reader.entry((board.all() ^ state.free) as u32).unwrap() >> (state.deficit / 2)
            & 1
            == 1;
        assert_eq!(loses, table.value(memory.contents(), state) == Some(Value::Loss));
    }
    assert!(Reader::new(&file[..file.len() - 1], 17).is_none());
}
