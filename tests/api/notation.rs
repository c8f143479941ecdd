//! Boards as people write them.

use serde_json::{Value, json};

use crate::app::{TestApp, unstamped};

#[test]
fn every_route_gives_a_board_one_answer_and_one_cache_entry_in_any_notation() {
    let app = TestApp::start(&[]);
    let with_blocked = [
        json!({"n": 5, "queens": [[0, 1]], "blocked": [[3, 4]]}),
        json!({"n": 5, "queens": ["B5"], "blocked": ["e2", [3, 4]]}),
        json!({"grid": "\u{FEFF}. ♛ . . .\r\n. . . . .\r\n\r\n. . . . .\r\n. . . . #\r\n. . . . .\r\n"}),
        json!({"n": 5, "grid": ["|_|q|_|_|_|", "|_|_|_|_|_|", "-----", "0,0,0,0,#", "....."], "queens": []}),
        json!({"fen": "1Q3/5/5/5/5", "blocked": ["e2"]}),
        json!({"grid": r#"{"grid": ".Q...\n.....\n.....\n.....\n.....", "id": 7}"#, "blocked": ["e2"]}),
        json!({"grid": "xQxxx\nxxxxx\nxxxxx\nxxxx*\nxxxxx", "legend": {"x": "empty", "*": "Blocked"}}),
    ];
    let without = [
        json!({"n": 3, "queens": [[1, 2]]}),
        json!({"fen": "3/2q/3 w - - 0 1"}),
        json!({"grid": [[0, 0, 0], [0, 0, 1.0], [0, 0, 0]]}),
        json!({"grid": [[".", ".", "."], [".", ".", "Q"], "..."]}),
    ];
    for route in ["", "/solutions", "/solve", "/hints", "/check", "/estimate", "/explain", "/trace"]
    {
        for boards in [&with_blocked[..], &without] {
            let expected = unstamped(app.ask(&format!("/nqueens{route}"), &boards[0]));
            for board in &boards[1..] {
                let answer = app.ask(&format!("/nqueens{route}"), board);
                assert_eq!(answer["cached"], true, "{route} {board}");
                assert_eq!(unstamped(answer), expected);
            }
        }
    }
    assert_eq!(app.ask("/nqueens/check", &with_blocked[2])["board"], with_blocked[0]);
}

#[test]
fn a_doubtful_board_is_refused_with_its_place_and_its_remedy() {
    let app = TestApp::start(&[]);
    for (board, field, words) in [
        (json!({"grid": "..\n.*"}), "grid", &["row 1, column 1", "`legend`"][..]),
        (json!({"grid": "Q#\n##"}), "grid", &["row 0, column 1", "`legend`"]),
        (json!({"grid": ["...", "..", "..."]}), "grid", &["row 1 has 2 squares, not 3"]),
        (json!({"grid": [[0, 10], [0, 0]]}), "grid", &["row 0, column 1", "0, 1"]),
        (json!({"grid": "..\n..", "n": 3}), "n", &["2×2"]),
        (json!({"grid": ".", "fen": "1"}), "fen", &["not both"]),
        (json!({"grid": "{\"n\": 8, \"queen\": []}"}), "grid", &["did you mean `queens`"]),
        (json!({"grid": "{}{}{}"}), "grid", &["3 boards"]),
        (
            json!({"grid": ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"]}),
            "grid",
            &["region puzzle"],
        ),
        (json!({"solution": "1,3,0,2\n2,0,3,1"}), "solution", &["one at a time"]),
        (json!({"solution": [[0, 1], [0, 1], [2, 0], [3, 2]]}), "solution", &["twice"]),
        (json!({"solution": [1, 3, null, 2]}), "solution[2]", &["whole number"]),
        (json!({"grid": ".", "legend": {"ab": "queen"}}), "legend", &["single characters"]),
        (json!({"n": 4, "legend": {"*": "queen"}}), "legend", &["`grid`"]),
        (json!({"fen": "999999999Q"}), "fen", &["larger than 1000000"]),
        (json!({"n": 8, "queens": ["i1"]}), "queens[0]", &["a1 to h8"]),
        (json!({"n": 27, "queens": ["a1"]}), "queens[0]", &["up to 26"]),
        (json!({"n": 8, "blocked": [[0, -1]]}), "blocked[0][1]", &["0 to 7"]),
        (json!({"n": 8, "queens": [[5_000_000_000_u64, 0]]}), "queens[0][0]", &["0 to 7"]),
        (json!({"solution": [2, 4, 1, 3]}), "solution[1]", &["1-based", "subtract 1"]),
        (json!({"solution": [1, -3, 0, 2]}), "solution[1]", &["0 to 3"]),
    ] {
        let problem = app.post("/nqueens/check", &board).problem(422, "invalid_value");
        let detail = problem["detail"].as_str().unwrap();
        assert!(
            problem["field"] == field && words.iter().all(|word| detail.contains(word)),
            "{problem}"
        );
    }
    let too_wide =
        app.post("/nqueens", json!({"grid": ".".repeat(33)})).problem(422, "invalid_value");
    assert_eq!(
        too_wide["notation"],
        json!({"fault": "too_large", "row": 0, "column": null, "character": null})
    );
}

#[test]
fn a_solution_is_drawn_up_to_64_and_reads_back() {
    let app = TestApp::start(&[]);
    let drawn = app.ask("/nqueens/solve", json!({"n": 64}));
    assert_eq!(
        app.ask("/nqueens/solve", json!({"grid": drawn["grid"]}))["solution"],
        drawn["solution"]
    );
    assert_eq!(app.ask("/nqueens/solve", json!({"n": 65}))["grid"], Value::Null);
}

#[test]
fn a_big_grid_is_refused_for_want_of_memory_and_read_with_what_the_refusal_asks_for() {
    let n = 3000;
    let grid = json!({"grid": format!("Q{}\n", "#".repeat(n - 2) + ".").repeat(n)});
    for memory_mb in ["16", "130"] {
        let app = TestApp::start(&["--memory-mb", memory_mb]);
        let problem = app.post("/nqueens/check", &grid).problem(413, "too_large");
        let needed = problem["detail"].as_str().unwrap().split_once("--memory-mb ").unwrap().1;
        let app = TestApp::start(&["--memory-mb", needed]);
        assert_eq!(app.ask("/nqueens/check", &grid)["truncated"], true);
    }
}

#[test]
fn both_checks_take_a_solution_in_any_form() {
    let app = TestApp::start(&[]);
    let regions = ["AABB", "AABB", "CCDD", "CCDD"];
    for (solution, one_based) in [
        (json!([1, 3, 0, 2]), false),
        (json!([[3, 2], [0, 1], [1, 3], [2, 0]]), false),
        (json!(["b4", "d3", "a2", "c1"]), false),
        (json!([[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]), false),
        (json!("Here it is:\n```\n.Q..\n...Q\nQ...\n..Q.\n```"), false),
        (json!("q = [2, 4, 1, 3];"), true),
        (json!([[1, 2], [2, 4], [3, 1], [4, 3]]), true),
    ] {
        let mut request = json!({"solution": solution, "one_based": one_based});
        assert_eq!(app.ask("/nqueens/check", &request)["complete"], true, "{request}");
        request["regions"] = json!(regions);
        assert_eq!(app.ask("/regions/check", &request)["complete"], true, "{request}");
    }
    let saved = json!({"n": 4, "blocked": [[0, 1]], "solution": [1, 3, 0, 2]}).to_string();
    assert_eq!(app.ask("/nqueens/check", json!({"grid": saved}))["valid"], false);
}

#[test]
fn a_huge_text_that_is_no_board_is_refused_at_its_first_fault() {
    let app = TestApp::start(&[]);
    for (piece, cause) in [
        ("{}", "100 or more boards"),
        ("[", "32 deep"),
        ("a b c\n", "larger than"),
        ("\n", "1,000 lines"),
    ] {
        let grid = piece.repeat((1 << 20) / piece.len());
        let problem =
            app.post("/nqueens/solve", json!({"grid": grid})).problem(422, "invalid_value");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
    let long_row = app.post("/nqueens/solve", json!({"grid": vec![1; 1 << 20]}));
    assert_eq!(long_row.problem(422, "invalid_value")["notation"]["fault"], "too_large");
}

#[test]
fn reading_a_big_grid_stops_at_the_time_limit() {
    let app = TestApp::start(&[]);
    let request = json!({"grid": (".".repeat(3000) + "\n").repeat(3000), "time_limit_ms": 1});
    assert_eq!(app.ask("/nqueens/solve", &request)["limited_by"], "time");
    app.post("/nqueens/check", &request).problem(422, "out_of_time");
}
