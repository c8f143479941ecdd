//! Region boards as people write them.

use proptest::prelude::*;
use qisolve::Unlimited;
use qisolve::regions::notation::{NotationError, read_boards};
use qisolve::regions::{Board, Difficulty, Square, puzzle};

use crate::damage::damages;
use crate::support::seeded;

const CLEAN: &str = "ABBCC\nABCCD\nADDDD\nEEDDD\nEEEDD";

fn written(symbols: [&str; 5], divider: &str) -> String {
    let row = |row: &str| {
        Vec::from_iter(row.bytes().map(|letter| symbols[usize::from(letter - b'A')])).join(divider)
    };
    Vec::from_iter(CLEAN.lines().map(row)).join("\r\n")
}

#[test]
fn any_symbols_give_the_same_board() {
    for text in [
        written(["a", "A", "b", "B", "Q"], ""),
        written(["10", "1", "0", "100", "7"], " "),
        written(["10", "1", "0", "100", "7"], ","),
        format!(
            "sep=;\n{};\n;;;;;\n",
            written(["a", "b", "c", "d", "e"], ";").replace("\r\n", ";\r\n")
        ),
        format!("0,1,2,3,4\n{}", written(["0", "1", "2", "3", "4"], ",")),
        written(["🟥", "⬜️", "👩‍🚀", "🇫🇷", "🟦"], ""),
        written(["light blue", "red", "-", ".", "#"], "\t"),
        format!("Queens #245\n{CLEAN}"),
        format!("Queens #245\n{}", written(["a", "b", "c", "d", "e"], "")),
        format!(
            "[[{}]]",
            written(["'rgb(0, 0, 0)'", "'a'", "'b'", "'c'", "3"], ", ").replace("\r\n", "], [")
        ),
        ",0,1,2,3,4\n0,0,1,1,3,3\n1,0,1,3,3,4\n2,0,4,4,4,4\n3,2,2,4,4,4\n4,2,2,2,4,4".to_owned(),
        "row,1,2,3,4,5\n1.0,1.0,2.0,2.0,3.0,3.0\n2.0,1,2,3,3,4\n3.0,1,4,4,4,4\n4.0,5,5,4,4,4\n5.0,5,5,5,4,4E+00".to_owned(),
        format!("\u{FEFF}```\n{CLEAN}\n```\n"),
        format!("[[{}]]", written(["0", "1", "2", "3", "4"], ", ").replace("\r\n", "],\n [")),
        "  a b c d e\n5 A B B C C\n4 A B C C D\n3 A D D D D\n2 E E D D D\n1 E E E D D".to_owned(),
    ] {
        assert_eq!(
            text.parse::<Board>().map(|board| board.to_string()),
            Ok(CLEAN.to_owned()),
            "{text}"
        );
    }
}

#[test]
fn a_star_battle_address_gives_its_regions() {
    for (address, rows) in [
        (
            "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou",
            "AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC",
        ),
        (
            " http://pzv.jp/p.html?starbattle_edit/6/6/1/4ILBHGDNMHOU/\n",
            "AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC",
        ),
        (
            "puzz.link/p?type=editor&starbattle/6/6/1/2u9gn9c9jpmk&from=a",
            "AAAABB ACDABB CCDDDB CBBBBB CEEBEF CCEEEF",
        ),
    ] {
        assert_eq!(address.parse::<Board>().unwrap().rows().join(" "), rows);
    }
}

#[test]
fn a_board_has_the_stars_that_its_text_states() {
    let written = CLEAN.parse::<Board>().unwrap().with_stars(6).unwrap().to_string();
    for (text, stars) in [
        (CLEAN.to_owned(), 1),
        ("https://puzz.link/p?starbattle/6/6/2/4ilbhgdnmhou".into(), 2),
        (format!("Two stars\n{CLEAN}"), 2),
        (format!("{CLEAN}\n(2★)"), 2),
        (format!("Daily, stars: 3\n\n{CLEAN}"), 3),
        (written, 6),
    ] {
        assert_eq!(text.parse::<Board>().map(|board| board.stars()), Ok(stars), "{text}");
    }
}

#[test]
fn a_text_that_is_no_board_gets_its_cause() {
    assert_eq!(
        CLEAN.replace('E', "D").parse::<Board>(),
        Err(NotationError::RegionCount { n: 5, regions: 4 })
    );
    for (text, cause) in [
        (CLEAN.replacen('A', "a", 1), "needs 5 regions, and it has 6"),
        (written(["1", "2", "3", "4", ""], ","), "row 3, column 0 is blank"),
        (written(["1", "2", "3", "4", "10"], ""), "row 3 has 7 squares"),
        ("0 0 0 0 0\n1 1 0 0 0\n2 2 2 2 0\n3 3 3 3 3".into(), "5 squares wide and 4 high"),
        ("ABCD\nABCD\nABCC\nAACD\nADDD".into(), "4 squares wide and 5 high"),
        ("AB\nAB".into(), "from 4×4"),
        (format!("{}\n", "A".repeat(33)).repeat(33), "larger than 32×32"),
        ("https://puzz.link/p?starbattle/6/6/7/4ilbhgdnmhou".into(), "7 stars"),
        ("https://puzz.link/p?starbattle/6/6/1/4ilbhg".into(), "cut short"),
        ("https://puzz.link/p?starbattle/6/7/1/4ilbhgdnmhou".into(), "not square"),
        ("https://puzz.link/p?starbattle/4000000000/4000000000/1/0".into(), "to 32×32"),
        ("puzz.link/p?type=editor&starbattle/v:/6/6/1/2u9gn9c9jpmk".into(), "other rules"),
        (format!("6x6\n{CLEAN}"), "size as 6"),
        (format!("Blocked: a1, b2\n{CLEAN}"), "names squares"),
        (CLEAN.replacen('D', ".", 1), "hole"),
        (
            "0,1,2,3,4\n0,0,1,1,2\n0,3,3,1,2\n4,4,3,3,2\n4,4,4,3,2".into(),
            "could be a board with labels",
        ),
        (format!("V5,V4,V3,V2,V1\n{}", written(["1", "2", "3", "4", "5"], ",")), "mirror image"),
        ("A".repeat(37), "37 symbols"),
        ("<?xml version=\"1.0\"?>\n<puzzle/>".into(), "XML"),
        ("import { a } from './colours';\nconst level = { size: 4 };".into(), "source code"),
        ("{ regions: ['AABB', 'AABB', 'CCDD', 'CCDD'] }".into(), "source code"),
        ("https://puzz.link/p?sudoku/9/9/zzz".into(), "not that of a Star Battle"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

type Rows = Vec<Vec<u32>>;

fn rows_of(board: &Board) -> Rows {
    let row =
        |row| (0..board.n()).map(|column| board.region_of(Square::new(row, column))).collect();
    (0..board.n()).map(row).collect()
}

fn puzzles() -> impl Strategy<Value = Board> {
    (5..13_u32, 0..50_u64)
        .prop_map(|(n, seed)| puzzle(n, Difficulty::Easy, seed, &Unlimited).unwrap().board)
}

fn capital(region: u32) -> String {
    char::from(b'A' + region as u8).to_string()
}

fn lines(rows: &Rows, name: fn(u32) -> String, divider: &str) -> Vec<String> {
    let line =
        |row: &Vec<u32>| Vec::from_iter(row.iter().map(|&region| name(region))).join(divider);
    rows.iter().map(line).collect()
}

/// The rows of an n×n board, each form on one line.
fn one_line_forms(n: u32, rows: &Rows) -> Vec<String> {
    let letters = lines(rows, capital, "");
    let numbers = lines(rows, |region| (region + 1).to_string(), ",");
    vec![
        letters.concat(),
        letters.join("|").to_lowercase(),
        letters.join("/"),
        numbers.join(","),
        numbers.join("/"),
        format!("[{}]", numbers.join(", ")),
        format!("{n}x1.{}.s77d12", letters.concat()),
        format!("{n},{n},1,\"{}\",\"0101\" # one", letters.concat()),
        format!("{letters:?}"),
        format!("[[{}]]", numbers.join("],[")),
    ]
}

/// The same, with a row on each line.
fn grid_forms(n: u32, rows: &Rows) -> Vec<String> {
    let from_zero = |region: u32| region.to_string();
    let from_one = |region: u32| (region + 1).to_string();
    let colour = |region: u32| {
        let names = "red blue pink gray green yellow purple orange teal lime brown white";
        names.split(' ').nth(region as usize).unwrap().to_owned()
    };
    let plain = lines(rows, capital, "").join("\n");
    let header =
        |name: fn(u32) -> String, divider| lines(&vec![(0..n).collect()], name, divider).concat();
    let indexed = |name: fn(u32) -> String, divider: &str| -> String {
        let line = |(index, row)| format!("{}{divider}{row}\n", name(index));
        (0..).zip(lines(rows, name, divider)).map(line).collect()
    };
    let table = lines(rows, capital, " | ");
    let rule = "|---".repeat(n as usize) + "|";
    vec![
        plain.clone(),
        plain.to_lowercase(),
        plain.replace('\n', "\n\n"),
        format!("Monday's puzzle, 1 star\n{plain}\n"),
        format!("Easy\n{}", plain.to_lowercase()),
        format!("{n}\n1\n{plain}"),
        format!("{n} {n} 1\n{}", lines(rows, from_one, " ").join("\n")),
        lines(rows, colour, " ").join("\n"),
        lines(rows, colour, ",").join("\n"),
        lines(rows, |region| format!("#{:02x}14c8", 17 * region), ",").join("\n"),
        lines(rows, |region| format!("\"rgb({region}, 20, 200)\""), ",").join("\n"),
        format!("[{}]", lines(rows, from_zero, ", ").join("]\n[")),
        format!("[[{}]]", lines(rows, from_zero, " ").join("]\n [")),
        format!("| {} |\n{rule}\n| {} |", table[0], table[1..].join(" |\n| ")),
        format!("| {} |\n{rule}\n| {} |", header(from_one, " | "), table.join(" |\n| ")),
        format!(
            "{}\n{}",
            header(|column| format!("column_{column}"), ","),
            lines(rows, from_zero, ",").join("\n")
        ),
        format!(",{}\n{}", header(from_zero, ","), indexed(from_zero, ",")),
        format!("row,{}\n{}", header(from_one, ","), indexed(from_one, ",")),
        format!("  {}\n{}", header(from_one, " "), indexed(from_one, " ")),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_board_reads_back_from_every_form(board in puzzles()) {
        let rows = rows_of(&board);
        for form in [grid_forms(board.n(), &rows), one_line_forms(board.n(), &rows)].concat() {
            prop_assert_eq!(form.parse(), Ok(board.clone()), "\n{}", form);
        }
    }

    #[test]
    fn a_damaged_board_is_refused_in_every_form(board in puzzles(), damage in damages()) {
        let rows = damage.of_rows(rows_of(&board));
        for form in [grid_forms(board.n(), &rows), one_line_forms(board.n(), &rows)].concat() {
            prop_assert!(form.parse::<Board>().is_err(), "{:?}\n{}", damage, form);
        }
    }

    #[test]
    fn labels_that_are_damaged_with_their_rows_are_never_regions(board in puzzles(), damage in damages()) {
        for first in [0, 1] {
            let mut rows = rows_of(&board);
            (first..).zip(&mut rows).for_each(|(label, row)| row.insert(0, label));
            let header = [(first..first + board.n()).collect()].into_iter().chain(rows_of(&board)).collect();
            for labelled in [rows, header] {
                let text = lines(&damage.of_rows(labelled), |number| number.to_string(), ",").join("\n");
                let read = text.parse::<Board>();
                prop_assert!(read.is_err() || read == Ok(board.clone()), "{:?}\n{}", damage, text);
            }
        }
    }

    #[test]
    fn each_entry_of_a_collection_gets_one_answer(
        boards in proptest::collection::vec(puzzles(), 3),
        damage in damages(),
        at in 0..3_usize,
        junk in proptest::option::of("error: timeout|null|\\[\\]|not a board"),
    ) {
        let forms_of = |(index, board): (usize, &Board)| {
            let rows = if index == at { damage.of_rows(rows_of(board)) } else { rows_of(board) };
            let grids = grid_forms(board.n(), &rows).into_iter().map(|grid| grid + "\n\n\n");
            one_line_forms(board.n(), &rows).into_iter().chain(grids).collect()
        };
        let forms: Vec<Vec<String>> = boards.iter().enumerate().map(forms_of).collect();
        let expected: Vec<_> = boards.iter().enumerate().map(|(index, board)| (index != at).then(|| board.clone())).collect();
        for form in 0..forms[0].len() {
            let mut entries: Vec<_> = forms.iter().map(|forms| forms[form].clone()).collect();
            if let Some(junk) = &junk {
                entries[at] = junk.clone() + if entries[at].ends_with('\n') { "\n" } else { "" };
            }
            let text = entries.join("\n");
            let read: Vec<_> = read_boards(&text).map(|entry| entry.value.ok()).collect();
            prop_assert_eq!(&read, &expected, "\n{}", text);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "([-AB01x./#|│,;:=~'\t\"\\[\\](){} \n\r棋]|starbattle/|55|1W|stars|row ){0,40}") {
        for board in read_boards(&text).filter_map(|entry| entry.value.ok()) {
            prop_assert!(board.n() >= Board::MIN_SIZE);
        }
    }
}

#[test]
fn sixteen_symbols_are_a_row_or_a_board_by_the_lines_around_them() {
    let blocks: Rows =
        (0..16).map(|row| (0..16).map(|column| row / 4 * 4 + column / 4).collect()).collect();
    let sizes =
        |text: &str| Vec::from_iter(read_boards(text).map(|entry| entry.value.unwrap().n()));
    assert_eq!(sizes(&lines(&blocks, capital, "").join("\n")), [16]);
    assert_eq!(sizes(&"AAAABBBBCCCCDDDD\n".repeat(16)), [4; 16]);
}

#[test]
fn an_address_is_found_in_a_message() {
    let address = "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou";
    for text in [
        format!("hey, try this one: {address} (it took me ages)"),
        format!("hello all\n\n<{address}>\nhave fun"),
        format!("[Monday]({address})"),
        format!(
            "https://example.com/go?to={}&x=1",
            address.replace('/', "%2F").replace('?', "%3F")
        ),
        address.replace("gdn", "\ngdn"),
    ] {
        assert_eq!(text.parse::<Board>(), address.parse(), "{text}");
    }
}

#[test]
fn short_lines_among_whole_boards_are_an_entry_each() {
    let board = "AABBAABBCCDDCCDD";
    let is_read = |text: &str| Vec::from_iter(read_boards(text).map(|entry| entry.value.is_ok()));
    assert_eq!(
        is_read(&["xx", "yy", board, "AABB", "xx", board, "?"].join("\n")),
        [false, false, true, false, false, true, false]
    );
    assert_eq!(is_read(&format!("2026-12-31\n{CLEAN}\nMade by Anna\n\n{CLEAN}")), [true; 2]);
}
