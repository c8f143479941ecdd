use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::damage::damages;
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

/// The rows of an n×n board, as people and programs save them.
fn forms(n: usize, rows: &[String]) -> Vec<String> {
    let cells = |row: &String, [queen, empty]: [&str; 2], divider: &str| {
        let cell = |it| {
            if it == 'Q' {
                queen
            } else if it == '.' {
                empty
            } else {
                "#"
            }
        };
        row.chars().map(cell).collect::<Vec<_>>().join(divider)
    };
    let lines = |signs, [start, divider, end]: [&str; 3]| -> Vec<_> {
        rows.iter().map(|row| format!("{start}{}{end}", cells(row, signs, divider))).collect()
    };
    let text = |signs, frame| lines(signs, frame).join("\n");
    let labelled = |signs, divider: &str, label: &dyn Fn(usize) -> usize| -> String {
        let line =
            |(index, row)| format!("{}{divider}{}\n", label(index), cells(row, signs, divider));
        rows.iter().enumerate().map(line).collect()
    };
    let labels = |divider: &str| (0..n).map(|it| it.to_string()).collect::<Vec<_>>().join(divider);
    let usual = ["Q", "."];
    let blank = ["Q", ""];
    let spaced = ["Q", " "];
    let bits = ["1", "0"];
    let plain = rows.join("\n");
    let table = text(spaced, ["| ", " | ", " |"]);
    let rule = |cell: &str, joint: &str| format!("{joint}{}", format!("{cell}{joint}").repeat(n));
    let boxed = lines(spaced, ["| ", " | ", " |"]).join(&format!("\n{}\n", rule("---", "+")));
    let files: String = ('a'..='z').take(n).flat_map(|file| [' ', file]).collect();
    vec![
        text(blank, ["", "\t", ""]),
        text(blank, ["", ",", ""]),
        text(blank, ["\"", "\";\"", "\""]),
        text(bits, ["[", ", ", "]"]),
        text(["1.000e+00", "0.000e+00"], ["", " ", ""]),
        text(["♛", "·"], ["  ", " ", ""]),
        text(spaced, ["[", "][", "]"]),
        format!("{rows:?}"),
        format!("{rows:#?}").replace('"', "'"),
        format!("[{}]", lines(["1.", "0."], ["[", " ", "]"]).join("\n ")),
        format!("array([{}])", lines(["True", "False"], ["[", ", ", "]"]).join(",\n       ")),
        format!("[{}]", lines(usual, ["['", "', '", "']"]).join(", ")),
        format!("[{}]", lines(bits, ["(", ", ", ")"]).join(", ")),
        format!("[{}]", lines(["'Q'", "None"], ["[", ", ", "]"]).join(", ")),
        format!("[{}]", lines(["\"Q\"", "0"], ["[", ",", "]"]).join(",")),
        format!("[{}]", lines(["np.int64(1)", "np.int64(0)"], ["[", ", ", "]"]).join(", ")),
        format!("int q[{n}][{n}] = {{{}}};", lines(bits, ["{", ",", "}"]).join(",\n")),
        format!("[{}]", lines(bits, ["", " ", ""]).join("; ")),
        format!("[{}]", rows.join(", ")),
        format!("  [,1] [,2] [,3]\n{}", text(bits, ["[1,] ", " ", ""])),
        format!("My board\n{plain}\nTotal solutions: 2"),
        format!("第一个棋盘\n\n{}", text(bits, ["", " ", ""])),
        format!("{}\n{}\n{table}", rule(" ", "|"), rule("-", "|")),
        format!("{n}\n{plain}"),
        format!("{n} {n}\n{}", text(bits, ["", " ", ""])),
        format!("```text\n{plain}\n```"),
        format!("{plain}\n----------\n=========="),
        format!("{0}\n{boxed}\n{0}", rule("---", "+")),
        format!("┌{0}┐\n{1}\n└{0}┘", "─".repeat(n), text(usual, ["│", "", "│"])),
        format!("{}\n{}\n{table}", rule("   ", "|"), rule("---", "|")),
        format!("| {} |\n{}\n{table}", labels(" | "), rule(":-:", "|")),
        format!("{} {files}", labelled(usual, " ", &|index| rows.len() - index)),
        format!(",{}\n{}", labels(","), labelled(bits, ",", &|index| index)),
        format!("\t{}\n{}", labels("\t"), labelled(blank, "\t", &|index| index + 1)),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_board_reads_back_from_every_form(board in boards(), line_end in "\r?\n", is_ended: bool) {
        prop_assume!((3..=26).contains(&board.n()));
        for form in forms(board.n() as usize, &write_grid(&board)) {
            let saved = (form + if is_ended { "\n" } else { "" }).replace('\n', &line_end);
            prop_assert_eq!(grid(&saved), Ok(board.clone()), "\n{}", saved);
        }
    }

    #[test]
    fn a_damaged_board_is_refused_in_every_form(board in boards(), damage in damages()) {
        prop_assume!((4..=12).contains(&board.n()));
        let rows = write_grid(&board).iter().map(|row| row.chars().collect()).collect();
        let rows: Vec<_> = damage.of_rows(rows).into_iter().map(String::from_iter).collect();
        for form in forms(board.n() as usize, &rows) {
            let read = grid(&form);
            prop_assert!(read.is_err() || read == Ok(board.clone()), "{:?}\n{}", damage, form);
        }
    }

    #[test]
    fn a_damaged_board_among_others_gets_one_error(boards in vec(boards(), 3), damage in damages(), at in 0..3_usize, gap in "\n(\n|=====\n|Solution 2:\n)") {
        prop_assume!(boards.iter().all(|board| board.n() >= 4));
        let mut texts: Vec<_> = boards.iter().map(|board| board.to_string()).collect();
        let rows = damage.of_rows(texts[at].lines().map(|row| row.chars().collect()).collect());
        texts[at] = Vec::from_iter(rows.into_iter().map(String::from_iter)).join("\n");
        let read: Vec<_> = read_grids(&texts.join(&gap), &Legend::new(), 32).map(|entry| entry.value.ok()).collect();
        let expected = boards.into_iter().enumerate().map(|(index, board)| (index != at).then_some(board));
        prop_assert_eq!(read, Vec::from_iter(expected), "\n{}", texts.join(&gap));
    }

    #[test]
    fn several_boards_read_back(boards in vec(boards(), 2..4), gap in "\n(\n|=====\n|\n\n|,,,\n|\n\u{FEFF}|Solution 2:\n)") {
        let text = boards.iter().map(|board| write_grid(board).join("\n")).collect::<Vec<_>>().join(&gap);
        let read: Result<Vec<_>, _> = read_grids(&text, &Legend::new(), 32).map(|entry| entry.value).collect();
        prop_assert_eq!(read, Ok(boards), "\n{}", text);
    }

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
        let n = board.n();
        let fen = write_fen(&board);
        let queens_only = Board::new(n, board.queens().to_vec(), Vec::new())?;
        prop_assert_eq!(read_fen(&(fen.to_lowercase() + &rest), 32), Ok(queens_only));
        for &square in board.queens() {
            let name = ChessSquare::of(square, n).map(|name| name.to_string().to_uppercase());
            prop_assert_eq!(name.and_then(|name| ChessSquare::parse(&name)?.on(n)), (n <= 26).then_some(square));
        }
    }

    #[test]
    fn any_text_is_a_board_within_the_limit_or_is_refused(text in "[-Qq0-9./#|│,;='\t\"\\[\\](){} \n]{0,16}|\\PC{0,8}", max in 0..4_u32) {
        for board in [read_grid(&text, &Legend::new(), max), read_fen(&text, max)].into_iter().flatten() {
            prop_assert!(board.n() <= max);
        }
        let square = ChessSquare::parse(&text).and_then(|name| name.on(max));
        prop_assert!(square.is_none_or(|square| square.row < max && square.column < max));
    }
}

#[test]
fn what_surrounds_a_board_is_no_part_of_it() {
    for text in [
        ",,,,\n,.,Q,.,.\n,.,.,.,Q\n,Q,.,.,.\n,.,.,.,.\n",
        ".\tQ\t.\t.\t\n.\t.\t.\tQ\t\nQ\t.\t.\t.\t\n.\t.\t.\t.\t\n\t\t\t\t\n",
        "Board (4x4):\n.Q..\n...Q\nQ...\n....",
        "Here's one: [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 0, 0",
        "│   │ a │ b │ c │ d │\n├───┼───┼───┼───┼───┤\n│ 4 │ . │ Q │ . │ . │\n│ 3 │ . │ . │ . │ Q │\n\
         │ 2 │ Q │ . │ . │ . │\n│ 1 │ . │ . │ . │ . │",
    ] {
        assert_eq!(grid(text), grid(".Q..\n...Q\nQ...\n...."), "{text}");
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
        ("Q \n  ", BlankCell { row: 0, column: 0 }),
        ("Q,no\n.,.", UnknownWord { row: 0, column: 1 }),
        ("Q.\n..\n\n..\n.Q", Several { boards: 2 }),
        ("...\n....\n...", Ragged { row: 1, squares: 4, expected: 3 }),
        ("..\n...\n...", Ragged { row: 0, squares: 2, expected: 3 }),
        ("...\n...", NotSquare { rows: 2, columns: 3 }),
        (&".".repeat(33), TooLarge { row: 0, max: 32 }),
        (&".\n".repeat(33), TooLarge { row: 32, max: 32 }),
        ("[Q][ ][ ][ ]\n[ ][ ][ ][ ]\n[ ][ ][ ][ ]", NotSquare { rows: 3, columns: 4 }),
        (".Q..\n...Q\nQ...\n----", NotSquare { rows: 3, columns: 4 }),
        ("5\n.Q..\n...Q\nQ...\n....", WrongSize { stated: 5, n: 4 }),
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
