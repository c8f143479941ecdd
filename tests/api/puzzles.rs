//! Puzzles, explanations, heat maps and traces.

use serde_json::{Value, json};

use crate::app::{TestApp, unstamped};

#[test]
fn explanations_lead_from_a_puzzle_to_its_solution() {
    let app = TestApp::start(&[]);
    for (difficulty, hardest) in
        [("easy", "last_free_square"), ("Medium", "would_empty_line"), ("HARD", "forced_chain")]
    {
        let request = json!({"n": 9, "difficulty": difficulty, "seed": 7});
        let puzzle = app.ask("/nqueens/puzzle", &request);
        assert_eq!(puzzle["difficulty"], difficulty.to_lowercase());
        assert_eq!(app.ask("/nqueens/puzzle", &request)["cached"], true);
        let mut board = json!({"n": 9, "queens": puzzle["queens"], "blocked": puzzle["blocked"]});
        let mut reasons = Vec::new();
        loop {
            let answer = app.ask("/nqueens/explain", &board);
            let step = &answer["step"];
            assert_eq!(answer["solved"], step.is_null());
            let Some(squares) = step["squares"].as_array() else { break };
            let list = if step["kind"] == "block" { "blocked" } else { "queens" };
            board[list].as_array_mut().unwrap().extend_from_slice(squares);
            reasons.push(step["reason"].clone());
        }
        let ranks = ["last_free_square", "would_empty_line", "forced_chain"];
        let rank = |reason: &&Value| ranks.iter().position(|name| *reason == name).unwrap();
        assert_eq!(reasons.iter().max_by_key(rank).unwrap(), hardest);
        assert_eq!(app.ask("/nqueens/solve", &board)["solution"], puzzle["solution"]);
    }
}

#[test]
fn a_seed_gives_the_same_puzzle_on_any_machine() {
    let app = TestApp::start(&[]);
    let puzzle = |n| app.ask("/nqueens/puzzle", json!({"n": n, "seed": 1}));
    let expected = json!({
        "n": 8, "queens": [[1, 6], [7, 7]], "blocked": [[3, 0], [3, 2], [6, 2]],
        "grid": [
            "........", "......Q.", "........", "#.#.....", "........", "........", "..#.....", ".......Q",
        ],
        "solution": [4, 6, 1, 5, 2, 0, 3, 7], "difficulty": "medium", "score": 1026, "effort": 26, "seed": 1,
        "fingerprint": "8ccb2d5e25d63cb028e21905dc7ad0a9", "steps": null,
        "limited_by": null, "memory_mb_needed": null,
    });
    assert_eq!(unstamped(puzzle(8)), expected);
    assert_eq!(
        puzzle(16)["queens"],
        json!([[0, 6], [1, 1], [5, 12], [6, 3], [10, 9], [11, 0], [12, 8]])
    );
}

#[test]
fn a_board_with_no_solution_gets_its_cause() {
    let app = TestApp::start(&[]);
    for (board, reason, squares) in [
        (json!({"n": 3, "queens": [[0, 0]]}), "no_completion", json!([])),
        (json!({"n": 4, "queens": [[0, 0], [0, 1]]}), "no_completion", json!([[0, 0]])),
        (
            json!({"n": 8, "queens": [[0, 0], [1, 4], [5, 5]]}),
            "queens_attack",
            json!([[0, 0], [5, 5]]),
        ),
        (
            json!({"n": 8, "queens": [[1, 1]], "blocked": [[1, 1]]}),
            "queen_on_blocked_square",
            json!([[1, 1]]),
        ),
        (json!({"n": 1, "blocked": [[0, 0]]}), "empty_line", json!([])),
    ] {
        let step = app.ask("/nqueens/explain", &board)["step"].take();
        assert_eq!(
            (&step["kind"], &step["reason"]),
            (&json!("impossible"), &json!(reason)),
            "{board}"
        );
        assert_eq!(step["squares"], squares);
    }
}

#[test]
fn the_trace_of_eight_queens_comes_in_pages() {
    let app = TestApp::start(&[]);
    let (mut request, mut steps) = (json!({"n": 8}), Vec::new());
    while steps.is_empty() || !request["cursor"].is_null() {
        let mut page = app.ask("/nqueens/trace", &request);
        steps.append(page["steps"].as_array_mut().unwrap());
        request["cursor"] = page["next_cursor"].take();
    }
    let count = |action| steps.iter().filter(|step| step["action"] == action).count();
    assert_eq!(["place", "remove", "solution"].map(count), [2056, 2056, 92]);
    let second =
        json!({"action": "place", "row": 1, "column": 2, "columns": 5, "left": 12, "right": 2});
    assert_eq!(steps[1], second);
}

#[test]
fn counts_are_exact_in_any_memory_or_null_when_time_runs_out() {
    let app = TestApp::start(&["--memory-mb", "16"]);
    assert_eq!(app.ask("/nqueens/hints", json!({"n": 8}))["counts"], Value::Null);
    let answer = app.ask("/nqueens/hints", json!({"n": 8, "counts": true}));
    assert_eq!(
        (&answer["counts"][0], &answer["limited_by"]),
        (&json!([4, 8, 16, 18, 18, 16, 8, 4]), &Value::Null)
    );
    for _ in 0..2 {
        let answer =
            app.ask("/nqueens/hints", json!({"n": 32, "counts": true, "time_limit_ms": 200}));
        assert_eq!(
            (&answer["counts"][5][5], &answer["limited_by"]),
            (&Value::Null, &json!("time"))
        );
        assert_eq!((&answer["memory_mb_needed"], &answer["cached"]), (&Value::Null, &json!(false)));
    }
}

#[test]
fn a_solve_says_how_much_memory_its_proof_needs() {
    // Three rows share two columns, which only the exact methods can see.
    let blocked: Vec<_> =
        (0..3).flat_map(|row| (2..500).map(move |column| [row * 100, column])).collect();
    let board = |milliseconds| json!({"n": 500, "blocked": blocked, "time_limit_ms": milliseconds});
    let answer = TestApp::start(&["--memory-mb", "16"]).ask("/nqueens/solve", board(1500));
    assert_eq!((&answer["outcome"], &answer["limited_by"]), (&json!("unknown"), &json!("memory")));
    let enough = TestApp::start(&["--memory-mb", &answer["memory_mb_needed"].to_string()]);
    assert_eq!(enough.ask("/nqueens/solve", board(120_000))["outcome"], "impossible");
}

#[test]
fn values_out_of_range_are_refused_by_name() {
    let app = TestApp::start(&[]);
    for (path, request, code, field) in [
        ("puzzle", json!({"n": 7}), "invalid_value", "n"),
        ("puzzle", json!({"n": 21}), "invalid_value", "n"),
        ("puzzle", json!({"n": 8, "difficulty": "evil"}), "invalid_value", "difficulty"),
        ("explain", json!({"n": 33}), "invalid_value", "n"),
        ("trace", json!({"n": 17}), "invalid_value", "n"),
        ("trace", json!({"n": 8, "limit": 10_001}), "invalid_value", "limit"),
        ("trace", json!({"n": 8, "cursor": "AAAA"}), "invalid_cursor", "cursor"),
    ] {
        assert_eq!(
            app.post(&format!("/nqueens/{path}"), request).problem(422, code)["field"],
            field
        );
    }
}
