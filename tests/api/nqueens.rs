use qisolve::Unlimited;
use qisolve::nqueens::{SmallBoard, solutions};
use serde_json::{Value, json};

use crate::app::{TestApp, qisolve, unstamped};

#[test]
fn a_count_gives_the_total_the_classes_and_a_solution() {
    let app = TestApp::start(&[]);
    for (n, count, unique) in [(1, 1, 1), (2, 0, 0), (3, 0, 0), (8, 92, 12), (13, 73_712, 9233)] {
        let answer = app.ask("/nqueens", json!({"n": n}));
        assert_eq!(
            (&answer["n"], &answer["count"], &answer["unique"]),
            (&json!(n), &json!(count), &json!(unique))
        );
        if count == 0 {
            assert_eq!(answer["solution"], Value::Null);
        } else {
            assert_eq!(
                app.ask("/nqueens/check", json!({"solution": answer["solution"]}))["complete"],
                true
            );
        }
    }
}

#[test]
fn the_order_of_squares_never_misses_the_cache() {
    let app = TestApp::start(&[]);
    let first =
        app.ask("/nqueens", json!({"n": 8, "queens": [[0, 0]], "blocked": [[1, 4], [7, 7]]}));
    let again = app
        .ask("/nqueens", json!({"n": 8, "queens": [[0, 0], [0, 0]], "blocked": [[7, 7], [1, 4]]}));
    assert_eq!(
        (&first["count"], &first["unique"], &first["cached"]),
        (&json!(3), &Value::Null, &json!(false))
    );
    assert_eq!(again["cached"], true);
    assert_eq!(unstamped(first), unstamped(again));
}

#[test]
fn a_plainly_impossible_board_is_counted_at_any_size() {
    let app = TestApp::start(&[]);
    let last_column: Vec<_> = (0..32).map(|row| [row, 31]).collect();
    for board in
        [json!({"n": 32, "queens": [[30, 15], [31, 16]]}), json!({"n": 32, "blocked": last_column})]
    {
        assert_eq!(app.ask("/nqueens", &board)["count"], 0);
        assert_eq!(app.ask("/nqueens/solve", &board)["outcome"], "impossible");
        assert_eq!(app.ask("/nqueens/hints", &board)["solvable"], false);
        assert_eq!(
            unstamped(app.ask("/nqueens/solutions", &board)),
            json!({"solutions": [], "next_cursor": null, "limited_by": null, "memory_mb_needed": null})
        );
        assert_eq!(
            unstamped(app.ask("/nqueens/estimate", &board)),
            json!({"estimate": 0.0, "low": 0.0, "high": 0.0, "seconds": 0.0})
        );
    }
}

#[test]
fn pages_go_on_at_another_server() {
    let apps = [TestApp::start(&[]), TestApp::start(&[])];
    for (unique_only, expected) in [(false, 92), (true, 12)] {
        let (mut request, mut solutions) =
            (json!({"n": 8, "limit": 5, "unique_only": unique_only}), Vec::new());
        for app in apps.iter().cycle() {
            let page = app.ask("/nqueens/solutions", &request);
            solutions.extend(page["solutions"].as_array().unwrap().clone());
            request["cursor"] = page["next_cursor"].clone();
            if request["cursor"].is_null() {
                break;
            }
            let foreign = json!({"n": 9, "cursor": request["cursor"]});
            app.post("/nqueens/solutions", foreign).problem(422, "invalid_cursor");
        }
        assert_eq!((solutions.len(), &solutions[0]), (expected, &json!([0, 4, 7, 5, 2, 6, 1, 3])));
    }
}

#[test]
fn hints_and_check_describe_a_board() {
    let app = TestApp::start(&[]);
    let (t, f) = (true, false);
    let hints = json!({
        "solvable": true, "squares": [[f, t, f, f], [f, f, f, t], [t, f, f, f], [f, f, t, f]],
        "counts": null, "limited_by": null, "memory_mb_needed": null,
    });
    assert_eq!(unstamped(app.ask("/nqueens/hints", json!({"n": 4, "queens": [[0, 1]]}))), hints);

    let report = app.ask(
        "/nqueens/check",
        json!({"n": 4, "queens": [[2, 2], [0, 0], [0, 2]], "blocked": [[2, 2]]}),
    );
    let conflicts = json!([
        {"a": [0, 0], "b": [0, 2], "line": "row"},
        {"a": [0, 0], "b": [2, 2], "line": "diagonal"},
        {"a": [0, 2], "b": [2, 2], "line": "column"},
    ]);
    let expected = json!({
        "valid": false, "complete": false, "conflicts": conflicts, "misplaced": [[2, 2]], "missing": [],
        "truncated": false,
        "board": {"n": 4, "queens": [[0, 0], [0, 2], [2, 2]], "blocked": [[2, 2]]},
    });
    assert_eq!(unstamped(report), expected);
}

#[test]
fn a_million_queens_are_placed_and_checked() {
    let app = TestApp::start(&[]);
    let answer = app.ask(
        "/nqueens/solve",
        json!({"n": 1_000_000, "queens": [[7, 999_999]], "time_limit_ms": 120_000}),
    );
    assert_eq!(answer["solution"][7], 999_999);
    assert_eq!(
        app.ask("/nqueens/check", json!({"solution": answer["solution"]}))["complete"],
        true
    );
}

#[test]
fn a_solve_that_runs_out_of_time_is_unknown_and_not_cached() {
    let app = TestApp::start(&[]);
    for _ in 0..2 {
        let answer = app.ask("/nqueens/solve", json!({"n": 1_000_000, "time_limit_ms": 1}));
        assert_eq!(
            (&answer["outcome"], &answer["solution"], &answer["cached"]),
            (&json!("unknown"), &Value::Null, &json!(false))
        );
    }
}

#[test]
fn answers_do_not_depend_on_threads_or_the_cache() {
    let apps = [
        TestApp::start(&["--threads", "1", "--cache-mb", "0"]),
        TestApp::start(&["--threads", "3"]),
    ];
    let questions = [
        ("/nqueens", json!({"n": 14, "blocked": [[3, 4]]})),
        ("/nqueens/solve", json!({"n": 200, "seed": 5})),
        ("/zhangqi/move", json!({"moves": [68], "seed": 5})),
    ];
    for (path, body) in questions {
        let answers: Vec<_> = apps.iter().cycle().take(4).map(|app| app.ask(path, &body)).collect();
        assert_eq!((&answers[2]["cached"], &answers[3]["cached"]), (&json!(false), &json!(true)));
        assert!(
            answers.iter().all(|answer| unstamped(answer.clone()) == unstamped(answers[0].clone())),
            "{path}"
        );
    }
}

fn printed(line: &str) -> String {
    let output = qisolve(&Vec::from_iter(line.split(' '))).output().unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn lists_and_heat_maps_do_not_depend_on_threads_or_memory() {
    let board = SmallBoard::empty(13).unwrap();
    let line = |solution: Vec<u32>| format!("{solution:?}\n").replace(['[', ']', ' '], "");
    let list: String = solutions(&board, &Unlimited).map(Result::unwrap).map(line).collect();
    let hints = "hints 14 --counts --time-limit-ms 600000";
    let map = printed(&format!("{hints} --threads 2 --memory-mb 16"));
    let counts = map.split_whitespace().map(|count| count.parse::<u64>().unwrap());
    assert_eq!(counts.sum::<u64>(), 14 * 365_596);
    for threads in [1, 2, 5] {
        assert!(printed(&format!("list 13 --threads {threads}")) == list);
        assert_eq!(printed(&format!("{hints} --threads {threads}")), map);
    }
}

#[test]
fn a_list_stops_at_its_limit_in_every_format() {
    let grids = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n";
    assert_eq!(printed("list 4 --format grid"), grids);
    for (format, lines) in
        [("one-based", 700), ("chess", 700), ("fen", 700), ("grid", 13 * 700 - 1)]
    {
        let text = printed(&format!("list 12 --format {format} --limit 700"));
        assert_eq!(text.lines().count(), lines, "{format}");
    }
}

#[test]
fn a_printed_trace_has_one_header() {
    let text = printed("trace 9 --limit 10001");
    assert!(
        text.starts_with("action\trow\tcolumn\tcolumns\tleft\tright\nplace\t0\t0\t100000000\t")
    );
    assert_eq!(text.lines().count(), 10_002);
}

#[test]
fn a_heat_map_on_threads_stops_at_its_time_limit() {
    let line = "hints 26 --queens a1 --counts --threads 2 --time-limit-ms 100 --json";
    let output = qisolve(&Vec::from_iter(line.split(' '))).output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &answer["limited_by"]), (Some(3), &json!("time")));
    assert_eq!((&answer["counts"][0][0], &answer["counts"][0][1]), (&json!(0), &Value::Null));
}
