//! Packs of puzzles, and the books that they are printed in.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::{run, run_with_input};

const PACK: &str = "regions puzzle 5..8 --difficulty easy,medium,hard --count 60 --json";

fn puzzles(line: &str) -> Vec<Value> {
    let (status, lines, complaint) = run(line);
    assert_eq!(status, 0, "{complaint}");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn book(flags: &str, puzzles: &str) -> String {
    let (status, html, complaint) = run_with_input(&format!("print - {flags}"), puzzles.as_bytes());
    assert_eq!((status, &*complaint), (0, ""));
    html
}

#[test]
fn a_pack_is_shared_evenly_and_has_no_repeats() {
    let pack = puzzles(PACK);
    let mut shares = BTreeMap::new();
    for puzzle in &pack {
        *shares.entry((puzzle["n"].as_u64(), puzzle["difficulty"].as_str())).or_insert(0) += 1;
    }
    assert_eq!(Vec::from_iter(shares.into_values()), [5; 12]);
    assert_eq!(HashSet::<&Value>::from_iter(pack.iter().map(|it| &it["fingerprint"])).len(), 60);

    let last = &pack[59];
    let alone =
        puzzles(&format!("regions puzzle 8 --difficulty hard --seed {} --json", last["seed"]));
    assert_eq!(alone[0]["regions"], last["regions"]);
    assert_eq!(puzzles("puzzle 8..9 --difficulty easy,hard --json").len(), 4);
}

#[test]
fn neither_threads_nor_sorting_nor_a_larger_count_change_a_pack() {
    let mut pack = puzzles(&format!("{PACK} --threads 1"));
    assert_eq!(puzzles(&format!("{PACK} --threads 3")), pack);
    assert_eq!(puzzles(&PACK.replace("60", "17")), pack[..17]);
    pack.sort_by_key(|puzzle| puzzle["effort"].as_u64().unwrap());
    assert_eq!(puzzles(&format!("{PACK} --sort")), pack);
}

#[test]
fn a_design_with_one_puzzle_runs_out() {
    let board = run("regions puzzle 6").1;
    let asked = "regions puzzle --design - --count 2";
    let (status, text, complaint) = run_with_input(asked, board.as_bytes());
    assert_eq!((status, text), (1, board));
    assert!(complaint.contains("only 1 different"), "{complaint}");
}

#[test]
fn bad_packs_are_refused_before_any_puzzle() {
    for (line, cause) in [
        ("regions puzzle 18..99999999999", "not 21"),
        ("regions puzzle 9 --style shapes --stars 3", "in this style"),
        ("puzzle 8 --difficulty easy,expert", "no expert"),
        ("puzzle 8 --format puzzlink", "regions alone"),
        ("regions puzzle 5..6 --format svg", "one board"),
    ] {
        let (status, text, complaint) = run(line);
        assert!(status == 2 && text.is_empty() && complaint.contains(cause), "{line}: {complaint}");
    }
}

#[test]
fn an_address_and_a_fingerprint_are_those_of_the_board() {
    let made = &puzzles("regions puzzle 9 --stars 2 --json")[0];
    let address = run("regions puzzle 9 --stars 2 --format puzzlink").1;
    let solved = &puzzles(&format!("regions solve --json --grid {}", address.trim()))[0];
    for field in ["regions", "stars", "solution_squares", "fingerprint"] {
        assert_eq!(solved[field], made[field]);
    }
    let with_clue = format!("regions solve --json --blocked 0-0 --grid {}", address.trim());
    let with_clue: Value = serde_json::from_str(&run(&with_clue).1).unwrap();
    assert_ne!(with_clue["fingerprint"], made["fingerprint"]);
}

#[test]
fn a_book_takes_any_mix_of_puzzles_and_shows_no_seed() {
    let made = [
        "regions puzzle 6 --difficulty easy --count 2 --seed 987654",
        "puzzle 8 --difficulty hard",
        "regions puzzle 9 --stars 2 --difficulty hard",
    ];
    let as_json = made.map(|line| run(&format!("{line} --json")).1).concat();
    let html = book("--title <b>Tom&Jerry", &as_json);
    let (puzzles, solutions) = html.split_once("<h2>Solutions</h2>").unwrap();
    assert_eq!([puzzles, solutions].map(|part| part.matches("<svg").count()), [4, 4]);
    assert_eq!(puzzles.matches("<h3>").count(), 2);
    assert!(html.contains("<h1>&lt;b&gt;Tom&amp;Jerry</h1>") && html.contains("Put 2 stars"));
    assert!(!html.contains("987654") && !html.contains("score"));

    let as_text = made.map(|line| run(line).1).join("\n");
    assert_eq!(book("--title <b>Tom&Jerry", &as_text), html);
    assert_eq!(book("--paper A4", &run(made[0]).1), run(&format!("{} --format html", made[0])).1);
}

#[test]
fn black_and_white_has_no_shades() {
    let puzzles = run("puzzle 8 --json").1 + &run("regions puzzle 12 --json").1;
    let html = book("--black-and-white --paper 6x9in --per-page 2", &puzzles);
    assert!(html.contains("size: 152.40mm 228.60mm"));
    let pages = html.split_once("<body>").unwrap().1;
    assert!(!pages.contains("opacity") && !pages.contains("dasharray"));
    for paint in
        pages.split("fill=\"").chain(pages.split("stroke=\"")).filter(|it| it.starts_with('#'))
    {
        assert!(paint.starts_with("#000\"") || paint.starts_with("#fff\""), "{}", &paint[..8]);
    }
}

#[test]
fn a_board_that_is_no_puzzle_is_refused_by_its_line() {
    let good = run("regions puzzle 5").1;
    let text = format!("{good}\nAAAA\nBBBB\nCCCC\nDDDD\n\nABCD\nAAAA\nAAAA\nAAAA\n");
    let (status, html, complaint) = run_with_input("print -", text.as_bytes());
    assert_eq!((status, &*html), (2, ""));
    assert!(complaint.contains("-, line 7: the board has several solutions"), "{complaint}");
    assert!(complaint.contains("-, line 12: the board has no solution"), "{complaint}");
}
