use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::seeded;
use qisolve::nqueens::notation::NotationError::*;
use qisolve::nqueens::notation::*;
use qisolve::nqueens::{Board, Square};

fn grid(text: &str) -> Result<Board, NotationError> {
    read_grid(text, &Legend::new(), 32)
}

/// With at least one empty square, and no queen on a blocked one.
fn boards() -> impl Strategy<Value = Board> {
    (1..30_u32)
        .prop_flat_map(|n| (Just(n), vec((0..n, 0..n, any::<bool>()), 0..(n * n) as usize)))
        .prop_map(|(n, marks)| {
            let marks: std::collections::BTreeMap<_, _> = marks
                .into_iter()
                .map(|(row, column, is_queen)| (Square::new(row, column), is_queen))
                .collect();
            let with =
                |kind| marks.keys().copied().filter(|square| marks[square] == kind).collect();
            Board::new(n, with(true), with(false)).unwrap()
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_grid_reads_back_however_it_is_dressed(
        board in boards(),
        queen in "[Qq♛♕1]\u{FE0F}?",
        empty in "[-._0]",
        divider in select(&["", " ", "\t", ",", ", ", "|", " | ", "\u{A0}"][..]),
        line_end in select(&["\n", "\r\n", "\r", " \n\n"][..]),
        start in "\u{FEFF}?\n?",
    ) {
        let dress = |character| match character {
            'Q' => format!("{queen}{divider}"),
            '.' => format!("{empty}{divider}"),
            _ => format!("{character}{divider}"),
        };
        let rows = write_grid(&board).into_iter().map(|row| row.chars().map(dress).collect::<String>() + line_end);
        prop_assert_eq!(grid(&(start + &rows.collect::<String>())), Ok(board));
    }

    #[test]
    fn a_legend_gives_any_character_any_meaning(board in boards(), signs in Just(vec!['*', 'x', '#', 'Q', ' ', '丈']).prop_shuffle()) {
        let legend = signs.iter().copied().zip([Cell::Queen, Cell::Empty, Cell::Blocked]).collect();
        let text: String = write_grid(&board).join("\n").chars().map(|usual| "Q.#".find(usual).map_or(usual, |at| signs[at])).collect();
        prop_assert_eq!(read_grid(&text, &legend, 32), Ok(board));
    }

    #[test]
    fn fen_and_chess_squares_read_back(board in boards(), rest in "( w - - 0 1)?\n?") {
        let (n, fen) = (board.n(), write_fen(&board));
        let queens_only = Board::new(n, board.queens().to_vec(), Vec::new())?;
        prop_assert_eq!(read_fen(&(fen.to_lowercase() + &rest), 32), Ok(queens_only));
        for &square in board.queens() {
            let name = ChessSquare::of(square, n).map(|name| name.to_string().to_uppercase());
            prop_assert_eq!(name.and_then(|name| ChessSquare::parse(&name)?.on(n)), (n <= 26).then_some(square));
        }
    }

    #[test]
    fn any_text_is_a_board_within_the_limit_or_is_refused(text in "[Qq0-9./#|, \n]{0,12}|\\PC{0,8}", max in 0..4_u32) {
        for board in [read_grid(&text, &Legend::new(), max), read_fen(&text, max)].into_iter().flatten() {
            prop_assert!(board.n() <= max);
        }
        let square = ChessSquare::parse(&text).and_then(|name| name.on(max));
        prop_assert!(square.is_none_or(|square| square.row < max && square.column < max));
    }
}

#[test]
fn rank_one_is_the_bottom_row() {
    assert_eq!(ChessSquare::parse("d1").unwrap().on(8), Some(Square::new(7, 3)));
    assert_eq!(["d0", "d9", "i1"].map(|name| ChessSquare::parse(name).unwrap().on(8)), [None; 3]);
}

#[test]
fn a_doubtful_grid_is_refused_with_its_place() {
    for (text, error) in [
        ("...\n..*\n...", UnknownCharacter { character: '*', row: 1, column: 2 }),
        ("\nQ x\nx x", UnknownCharacter { character: 'x', row: 0, column: 1 }),
        ("Q#\n##", AmbiguousHash { row: 0, column: 1 }),
        ("|Q| |\n| | |", BlankCell { row: 0, column: 1 }),
        ("...\n....\n...", Ragged { row: 1, squares: 4, expected: 3 }),
        ("..\n...\n...", Ragged { row: 0, squares: 2, expected: 3 }),
        ("...\n...", NotSquare { rows: 2, columns: 3 }),
        (&".".repeat(33), TooLarge { row: 0, max: 32 }),
        (&".\n".repeat(33), TooLarge { row: 32, max: 32 }),
        (" \r\n", NoRows),
    ] {
        assert_eq!(grid(text), Err(error), "{text}");
    }
}

#[test]
fn doubtful_fen_is_refused_with_its_place() {
    let max = Board::MAX_SIZE;
    for (text, error) in [
        ("3/1K1/3", NotAQueen { character: 'K', row: 1, column: 1 }),
        ("2/02", NotAQueen { character: '0', row: 1, column: 0 }),
        ("3/Q3/3", Ragged { row: 1, squares: 4, expected: 3 }),
        ("8/8", NotSquare { rows: 2, columns: 8 }),
        ("999999999Q", TooLarge { row: 0, max }),
        (&"9".repeat(99), TooLarge { row: 0, max }),
        ("", NoRows),
    ] {
        assert_eq!(read_fen(text, u32::MAX), Err(error), "{text}");
    }
}

#[test]
fn squares_and_boards_are_read_back_as_they_print() {
    let square = Square::new(10, 3);
    for text in [&square.to_string(), "10-3", " 10 , 3"] {
        assert_eq!(text.parse(), Ok(square));
    }
    assert!(["d1", "-1-3", "1,2,3", ""].iter().all(|text| text.parse::<Square>().is_err()));
    let board = Board::new(4, vec![Square::new(0, 1)], vec![Square::new(3, 3)]).unwrap();
    assert_eq!(board.to_string().parse(), Ok(board));
    assert_eq!("1Q/2".parse::<qisolve::nqueens::SmallBoard>().unwrap().to_string(), ".Q\n..");
}
