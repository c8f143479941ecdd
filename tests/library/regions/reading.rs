//! Region boards as people write them.

use qisolve::regions::{Board, BoardError};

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
            "puzz.link/p?type=editor&starbattle/v:/6/6/1/2u9gn9c9jpmk&from=a",
            "AAAABB ACDABB CCDDDB CBBBBB CEEBEF CCEEEF",
        ),
    ] {
        assert_eq!(address.parse::<Board>().unwrap().rows().join(" "), rows);
    }
}

#[test]
fn a_text_that_is_no_board_gets_its_cause() {
    assert_eq!(
        CLEAN.replace('E', "D").parse::<Board>(),
        Err(BoardError::RegionCount { n: 5, regions: 4 }.into())
    );
    for (text, cause) in [
        (CLEAN.replacen('A', "a", 1), "needs 5 regions, and it has 6"),
        (written(["1", "2", "3", "4", ""], ","), "row 3, column 0 is blank"),
        (written(["1", "2", "3", "4", "10"], ""), "row 3 has 7 squares"),
        ("0 0 0 0 0\n1 1 0 0 0\n2 2 2 2 0\n3 3 3 3 3".into(), "5 squares wide and 4 high"),
        ("ABCD\nABCD\nABCC\nAACD\nADDD".into(), "4 squares wide and 5 high"),
        ("AB\nAB".into(), "from 4×4"),
        (format!("{}\n", "A".repeat(33)).repeat(33), "larger than 32×32"),
        ("https://puzz.link/p?starbattle/6/6/2/4ilbhgdnmhou".into(), "several stars"),
        ("https://puzz.link/p?starbattle/6/6/1/4ilbhg".into(), "cut short"),
        ("https://puzz.link/p?starbattle/6/7/1/4ilbhgdnmhou".into(), "not square"),
        ("https://puzz.link/p?starbattle/4000000000/4000000000/1/0".into(), "to 32×32"),
        ("https://puzz.link/p?sudoku/9/9/zzz".into(), "not that of a Star Battle"),
    ] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
