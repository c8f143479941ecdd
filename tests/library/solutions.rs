//! Solutions as solvers and people write them.

use proptest::collection::vec;
use proptest::prelude::*;
use qisolve::nqueens::notation::WrittenSolution::{self, *};
use qisolve::nqueens::notation::{ChessSquare, read_solution, read_solutions, write_fen};
use qisolve::nqueens::{Board, Square};

use crate::support::seeded;

/// `None` unless it has one queen in each row.
fn columns_of(written: WrittenSolution) -> Option<Vec<i64>> {
    let pair = |square: Square| [square.row.into(), square.column.into()];
    let mut pairs = match written {
        Columns(columns) => return Some(columns),
        Pairs(pairs) => pairs,
        Names(names) => {
            names.iter().map(|name| name.on(names.len() as u32).map(pair)).collect::<Option<_>>()?
        }
        Drawn(board) => board.queens().iter().copied().map(pair).collect(),
        _ => return None,
    };
    pairs.sort_unstable();
    (0..).zip(pairs).map(|(row, [own, column])| (row == own).then_some(column)).collect()
}

/// Wrong answers too: a column may be used twice.
fn answers() -> impl Strategy<Value = Vec<u32>> {
    (4..13_u32)
        .prop_flat_map(|n| vec(0..n, n as usize))
        .prop_filter("it could be a row of a grid", |columns| {
            columns.iter().any(|&column| column > 1)
        })
}

/// Each form, with what comes between two answers in it.
fn forms(columns: &[u32]) -> Vec<(String, &'static str)> {
    let n = columns.len() as u32;
    let board = Board::of_solution(columns).unwrap();
    let joined = |item: &dyn Fn(u32, u32) -> String, divider: &str| {
        Vec::from_iter((0..).zip(columns).map(|(row, &column)| item(row, column))).join(divider)
    };
    let number = |_, column: u32| column.to_string();
    let name = |row, column| ChessSquare::of(Square::new(row, column), n).unwrap().to_string();
    let bits =
        |_, column| Vec::from_iter((0..n).map(|at| u8::from(at == column).to_string())).join(" ");
    vec![
        (joined(&number, ","), "\n"),
        (joined(&number, " "), "\r\n"),
        (joined(&number, "\t"), "\n\n"),
        (format!("{columns:?}"), "\n"),
        (format!("{columns:#?}"), "\n"),
        (format!("q = {columns:?};"), "\n----------\n"),
        (format!("The answer is {columns:?}."), "\n"),
        (format!("Solution 7: {}", joined(&number, " ")), "\n"),
        (format!("Solution 7:\n{}", joined(&number, " ")), "\n"),
        (format!("array([{}])", joined(&|_, column| format!("{column}."), ", ")), "\n"),
        (joined(&name, ","), "\n"),
        (format!("[\"{}\"]", joined(&name, "\", \"")), "\n"),
        (format!("[{}]", joined(&|row, column| format!("({row}, {column})"), ", ")), "\n"),
        (joined(&|row, column| format!("({row}, {column})"), ", "), "\n"),
        (joined(&|row, column| format!("({row}, {column})"), "\n"), "\n\n"),
        (format!("row,col\n{}", joined(&|row, column| format!("{row},{column}"), "\n")), "\n\n"),
        (format!("x,y\n{}", joined(&|row, column| format!("{column},{row}"), "\n")), "\n\n"),
        (joined(&number, "\n"), "\n\n"),
        (write_fen(&board), "\n"),
        (board.to_string(), "\n\n"),
        (format!("Solution 7:\n{board}"), "\n"),
        (format!("```\n{board}\n```"), "\n\n"),
        (joined(&bits, "\n"), "\n\n"),
        (format!("[[{}]]", joined(&bits, "]\n [")), "\n"),
        (format!("{:?}", Vec::from_iter(board.to_string().lines())), "\n"),
    ]
}

fn widened(columns: &[u32]) -> Option<Vec<i64>> {
    Some(columns.iter().map(|&column| column.into()).collect())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_answer_gets_one_entry_even_if_it_is_none(
        answers in vec(answers(), 3),
        failed in 0..4_usize,
        failure in "error: timeout|null|None|\\[\\]|I could not find one|No solution",
    ) {
        let forms: Vec<_> = answers.iter().map(|columns| forms(columns)).collect();
        let expected: Vec<_> = answers.iter().enumerate().map(|(index, columns)| widened(columns).filter(|_| index != failed)).collect();
        for form in 0..forms[0].len() {
            let mut entries: Vec<_> = forms.iter().map(|forms| forms[form].0.clone()).collect();
            if let Some(entry) = entries.get_mut(failed) {
                entry.clone_from(&failure);
            }
            let text = entries.join(forms[0][form].1);
            let read: Vec<_> = read_solutions(&text).map(|entry| entry.value.ok().and_then(columns_of)).collect();
            prop_assert_eq!(&read, &expected, "\n{}", text);
        }
    }

    #[test]
    fn a_json_list_of_answers_keeps_its_gaps(answers in vec(answers(), 3), failed in 0..3_usize, failure in "null|\\[\\]|\"timeout\"") {
        let mut entries: Vec<_> = answers.iter().map(|columns| format!("{columns:?}")).collect();
        entries[failed] = failure;
        let text = format!("[{}]", entries.join(", "));
        let read: Vec<_> = read_solutions(&text).map(|entry| entry.value.ok().and_then(columns_of)).collect();
        let expected = answers.iter().enumerate().map(|(index, columns)| widened(columns).filter(|_| index != failed));
        prop_assert_eq!(read, Vec::from_iter(expected), "{}", text);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "([-Qa0-3./#|,;:='\t\"\\[\\](){} \n\r棋]|row|Solution ){0,30}") {
        prop_assert!(read_solutions(&text).take(100).count() < 100);
    }
}

#[test]
fn lines_are_joined_only_where_they_show_that_they_were_wrapped() {
    assert_eq!(read_solution("0,4,7,5,\n2,6,1,3"), Ok(Columns(vec![0, 4, 7, 5, 2, 6, 1, 3])));
    let apart: Vec<_> =
        read_solutions("1,3,0,2\n2,0,3,7").map(|entry| entry.value.unwrap()).collect();
    assert_eq!(apart, [Columns(vec![1, 3, 0, 2]), Columns(vec![2, 0, 3, 7])]);
}

#[test]
fn nothing_is_left_out_of_a_solution() {
    for text in [
        "1,,3,0,2",
        "[1, 3, null, 0, 2]",
        "[1, 3, 0, 2",
        "[1, 3, 0, 2], 7",
        "1 3 0 2 x",
        "1,3,0,2.5",
    ] {
        assert!(read_solution(text).is_err(), "{text}");
    }
}

#[test]
fn a_long_column_of_numbers_is_one_solution() {
    let columns: Vec<i64> = (0..3000).rev().collect();
    let text: String = columns.iter().map(|column| format!("{column}\n")).collect();
    assert_eq!(read_solution(&text), Ok(Columns(columns)));
    assert_eq!(read_solutions(&"1302\n".repeat(3000)).count(), 3000);
}

#[test]
fn a_line_that_promises_or_replaces_a_solution_is_an_entry() {
    for text in [
        "Solution 1: 1 3 0 2\nSolution 2:\nSolution 3: 2 0 3 1",
        "1,3,0,2\nKilled:\n2,0,3,1",
        "1,3,0,2\n0 solutions\n2,0,3,1",
        "Here they are:\n1302\n13\n2031\nTotal: 3",
    ] {
        let is_whole = |written| matches!(written, Columns(columns) if columns.len() == 4);
        let read: Vec<_> =
            read_solutions(text).map(|entry| entry.value.is_ok_and(is_whole)).collect();
        assert_eq!(read, [true, false, true], "{text}");
    }
}
