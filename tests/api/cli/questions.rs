use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{run, run_with_input};
use crate::app::{TestApp, qisolve, unstamped};

#[test]
fn json_is_the_routes_answer() {
    let app = TestApp::start(&[]);
    let board = json!({"n": 8, "queens": [[7, 3]], "blocked": [[0, 1]]});
    let game = json!({"catch_up": 9, "moves": [4, 1]});
    for (line, route, body) in [
        ("count 9", "/nqueens", json!({"n": 9})),
        ("count 12 --method arrays", "/nqueens", json!({"n": 12})),
        ("count 8 --queens d1 --blocked 0-1", "/nqueens", board.clone()),
        ("solve 8 --queens d1 --blocked 0-1", "/nqueens/solve", board.clone()),
        ("solve 100 --seed 5", "/nqueens/solve", json!({"n": 100, "seed": 5})),
        ("list 8 --queens d1 --blocked 0-1", "/nqueens/solutions", board.clone()),
        ("list 10 --limit 3", "/nqueens/solutions", json!({"n": 10, "limit": 3})),
        ("hints 8 --queens d1 --blocked 0-1", "/nqueens/hints", board.clone()),
        ("explain 8 --queens d1 --blocked 0-1", "/nqueens/explain", board),
        (
            "check --solution 1,3,2,4 --one-based",
            "/nqueens/check",
            json!({"solution": [0, 2, 1, 3]}),
        ),
        (
            "puzzle 9 --difficulty hard --seed 3",
            "/nqueens/puzzle",
            json!({"n": 9, "difficulty": "hard", "seed": 3}),
        ),
        ("explain 6 --all", "/nqueens/explain", json!({"n": 6, "all": true})),
        ("trace --fen 4/4/4/4", "/nqueens/trace", json!({"n": 4})),
        ("zhangqi move --catch-up 9 --moves 4,1", "/zhangqi/move", game.clone()),
        ("zhangqi analyze --catch-up 9 --moves 4,1", "/zhangqi/analyze", game.clone()),
        ("zhangqi review --catch-up 9 --moves 4,1", "/zhangqi/review", game),
    ] {
        let printed = serde_json::from_str(&run(&format!("{line} --json")).1).unwrap();
        assert_eq!(unstamped(printed), unstamped(app.ask(route, body)), "{line}");
    }
}

#[test]
fn text_and_exit_status_are_as_documented() {
    for (line, status, printed) in [
        ("count 2..5", 0, "2\t0\n3\t0\n4\t2\n5\t10\n"),
        ("count 8 --unique --method bitmask", 0, "12\n"),
        ("solve 4 --queens b4", 0, ".Q..\n...Q\nQ...\n..Q.\n"),
        ("solve 4 --queens b4 --format chess", 0, "b4,d3,a2,c1\n"),
        ("solve 4 --queens b4 --format fen", 0, "1Q2/3Q/Q3/2Q1\n"),
        ("solve 3", 1, ""),
        ("list 4 --format one-based", 0, "2,4,1,3\n3,1,4,2\n"),
        ("list 6 --unique-only", 0, "1,3,5,0,2,4\n"),
        ("list 2", 1, ""),
        ("check --solution [1,3,0,2]", 0, "valid and complete\n"),
        (
            "check 4 --queens a1,a2",
            1,
            "invalid\nthe queen at row 2, column 0 attacks the one at row 3, column 0\n",
        ),
        ("hints 4 --blocked 0-2", 0, ". o # .\n. . . o\no . . .\n. . o .\n"),
        ("hints 2 --counts", 1, "0 0\n0 0\n"),
    ] {
        let (found_status, found, _) = run(line);
        assert_eq!((found_status, &*found), (status, printed), "{line}");
    }
    let (status, _, advice) = run("zhangqi analyze --catch-up 40 --time-limit-ms 1");
    assert!(status == 3 && advice.contains("--"), "{advice}");
    assert_eq!(run("explain 8 --queens a1,b2").0, 1);
}

#[test]
fn bad_input_exits_with_2_and_names_flags() {
    for (line, input, cause) in [
        ("solve", &b""[..], "give a board"),
        ("solve --grid -", b"..\n.*", "row 1, column 1"),
        ("solve --grid -", b"..\n.*", "--legend '*=blocked'"),
        ("solve --grid -", b"\xff\x00", "UTF-8"),
        ("solve --grid no/such/file", b"", "cannot read"),
        ("solve --fen 1 --grid -", b".", "--grid or --fen"),
        ("solve 27 --format chess", b"", "up to 26"),
        ("solve 4..8", b"", "only `count`"),
        ("count 4..999999999999", b"", "1 to 32"),
        ("count 8 --queens 0,3", b"", "0-3"),
        ("count 8 --queens 0-8", b"", "0 to 7"),
        ("count 8 --queens a1 --unique", b"", "empty board"),
        ("check --solution 2,4,1,3", b"", "--one-based"),
        ("check --solution 1,3,0,2 --one-based", b"", "1 to 4"),
        ("zhangqi move --moves 2,999", b"", "999"),
    ] {
        let (status, printed, complaint) = run_with_input(line, input);
        assert!(
            status == 2 && printed.is_empty() && complaint.contains(cause),
            "{line}: {complaint}"
        );
    }
}

#[test]
fn a_grid_file_is_read_however_it_was_saved() {
    let text = "\u{FEFF}x,♛,x,x\r\nx,x,x,x\r\nx,x,x,x\r\nx,x,x,*\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        let line = "solve --grid - --legend x=empty,*=blocked --format columns";
        assert_eq!(run_with_input(line, bytes).1, "1,3,0,2\n");
    }
}

#[test]
fn the_textbook_searches_report_their_nodes() {
    for method in ["arrays", "bitmask"] {
        let (_, count, stats) = run(&format!("count 8 --method {method} --stats"));
        assert!(count == "92\n" && stats.contains("2056 nodes"), "{stats}");
    }
}

#[test]
fn a_puzzle_can_be_explained_to_its_end() {
    let (status, steps, _) =
        run_with_input("explain --grid - --all", run("puzzle 9 --seed 1").1.as_bytes());
    assert!(status == 0 && steps.ends_with("solved.\n") && steps.lines().count() > 3, "{steps}");
}

#[test]
fn a_puzzle_is_the_same_in_each_format() {
    let puzzle = |flags: &str| run(&format!("puzzle 8 --seed 1 {flags}"));
    let solution = puzzle("--solution --format columns").1;
    assert_eq!(
        run(&format!("list {} --format columns", puzzle("--format chess").1.trim())).1,
        solution
    );
    assert_eq!(
        run_with_input("list --grid - --format columns", puzzle("--format grid").1.as_bytes()).1,
        solution
    );
    let (status, _, complaint) = puzzle("--format fen");
    assert!(status == 2 && complaint.contains("--solution"), "{complaint}");
}

#[test]
fn a_list_ends_quietly_when_its_pipe_closes() {
    let mut child =
        qisolve(&["list", "24"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("0,2,4,1,3,8,10,13,17,21,"), "{first}");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_range_of_catch_up_boards_gives_the_published_table() {
    let published: Vec<Value> =
        serde_json::from_str(include_str!("../../data/catch-up.json")).unwrap();
    let table = run("zhangqi analyze --catch-up 3..18").1;
    assert_eq!(table.lines().count(), 16);
    for (line, row) in table.lines().zip(published) {
        let cells: Vec<_> = line.split('\t').collect();
        assert_eq!(
            (json!(cells[0].parse::<u32>().unwrap()), json!(cells[1])),
            (row["n"].clone(), row["best_play"].clone())
        );
        let opening =
            row["winning_opening"].as_u64().map_or("-".to_owned(), |pick| pick.to_string());
        assert!(cells[2].split(',').any(|pick| pick == opening), "{line}");
    }
}
