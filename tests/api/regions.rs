//! Region puzzles over HTTP, and the hints that both kinds of puzzle share.

use serde_json::{Value, json};

use crate::app::{TestApp, unstamped};

const ROWS: [&str; 5] = ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"];

fn stripes(n: usize) -> Value {
    (0..n).map(|row| vec![row; n]).collect()
}

#[test]
fn every_form_of_a_board_shares_one_answer() {
    let app = TestApp::start(&[]);
    let first = app.ask("/regions/solve", json!({"regions": ROWS}));
    let expected = json!({
        "outcome": "solved", "solution": [1, 3, 0, 4, 2], "unique": true, "other": null,
        "solution_squares": [[0, 1], [1, 3], [2, 0], [3, 4], [4, 2]], "other_squares": null,
        "stars": 1, "likely_stars": null, "fingerprint": "3db0fc39ee61060d95a2f5165f6dda27",
        "regions": ROWS, "limited_by": null, "memory_mb_needed": null,
    });
    assert_eq!(unstamped(first.clone()), expected);
    let cells =
        |cell: fn(u8) -> Value| json!(ROWS.map(|row| Vec::from_iter(row.bytes().map(cell))));
    for regions in [
        json!(ROWS.join("\n").to_lowercase()),
        json!(first.to_string()),
        cells(|letter| json!(1000 * (67 - i64::from(letter)))),
        cells(|letter| json!(format!("rgb({letter}, 0, 0)"))),
        cells(|letter| json!(["🟥", "🟦", "⬜️", "🟩", "👩‍🚀"][usize::from(letter - b'A')])),
    ] {
        assert_eq!(
            app.ask("/regions/solve", json!({"regions": regions}))["cached"],
            true,
            "{regions}"
        );
    }
}

#[test]
fn a_board_that_is_no_puzzle_gets_its_cause() {
    let app = TestApp::start(&[]);
    for (body, field, cause) in [
        (
            json!({"regions": ["AABB", "AABB", "CCCC", "CCCC"]}),
            "regions",
            "needs 4 regions, and it has 3",
        ),
        (json!({"regions": stripes(33)}), "regions", "larger than 32×32"),
        (json!({"regions": ROWS, "n": 6}), "n", "5×5"),
        (json!({"regions": ROWS, "played": {"queens": ["f1"]}}), "played.queens[0]", "a1 to e5"),
        (json!({"regions": stripes(27), "notation": "chess"}), "notation", "up to 26"),
    ] {
        let problem = app.post("/regions/explain", body).problem(422, "invalid_value");
        assert!(
            problem["field"] == field && problem["detail"].as_str().unwrap().contains(cause),
            "{problem}"
        );
    }
    app.post("/regions/count", "{}").problem(422, "missing_field");
}

#[test]
fn a_count_is_exact_or_null() {
    let app = TestApp::start(&["--memory-mb", "16"]);
    assert_eq!(app.ask("/regions/count", json!({"regions": stripes(8)}))["count_text"], "5242");
    let late = app.ask("/regions/count", json!({"regions": stripes(30), "time_limit_ms": 20}));
    assert_eq!([&late["count"], &late["limited_by"]], [&Value::Null, &json!("time")]);
}

#[test]
fn long_counts_leave_room_for_a_short_one() {
    let app = TestApp::start(&[]);
    let long =
        |n| app.hold("/regions/count", json!({"regions": stripes(n), "time_limit_ms": 120_000}));
    let _held = Vec::from_iter((20..32).map(long));
    app.until_metric("qisolve_queue_length", |length| length > 0.0);
    assert_eq!(
        app.ask("/regions/count", json!({"regions": ROWS, "time_limit_ms": 60_000}))["count"],
        1
    );
}

#[test]
fn an_ambiguous_board_shows_two_solutions_and_is_repaired() {
    let app = TestApp::start(&[]);
    let solve = |regions: &Value| app.ask("/regions/solve", json!({"regions": regions}));
    let before = solve(&stripes(5));
    assert!(
        before["unique"] == false
            && before["other"].is_array()
            && before["other"] != before["solution"]
    );
    let repair = app.ask("/regions/repair", json!({"regions": stripes(5)}));
    let after = solve(&repair["regions"]);
    assert!(after["unique"] == true && after["solution"] == repair["solution"]);
    assert_eq!(app.ask("/regions/repair", json!({"regions": ROWS}))["changed"], json!([]));
    let touching = json!({"regions": ROWS, "queens": [[0, 0], [1, 1]]});
    assert_eq!(app.ask("/regions/repair", touching)["outcome"], "impossible");
}

#[test]
fn a_solution_is_checked_against_the_clues() {
    let app = TestApp::start(&[]);
    for (path, board) in [
        (
            "/regions/check",
            json!({"regions": ROWS, "queens": [[0, 1], [4, 4]], "solution": [1, 3, 0, 4, 2]}),
        ),
        ("/nqueens/check", json!({"fen": "1Q3/5/5/5/4Q", "solution": [1, 4, 2, 0, 3]})),
    ] {
        let report = app.ask(path, board);
        assert!(
            report["valid"] == false
                && report["complete"] == false
                && report["conflicts"] == json!([])
        );
        assert_eq!(report["missing"], json!([[4, 4]]));
    }
    let report = app
        .ask("/regions/check", json!({"regions": ROWS, "queens": ["a5", "b4", "e4", "e1", "b3"]}));
    let lines: Vec<_> =
        report["conflicts"].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert_eq!(lines, ["touching", "row", "column", "region", "column", "region"]);
}

#[test]
fn a_puzzles_steps_and_grade_are_those_that_explain_gives() {
    let app = TestApp::start(&[]);
    for (kind, field, difficulty) in [("regions", "regions", "expert"), ("nqueens", "grid", "hard")]
    {
        let request = json!({"n": 8, "difficulty": difficulty, "seed": 3, "steps": true});
        let puzzle = app.ask(&format!("/{kind}/puzzle"), request);
        let all = app.ask(&format!("/{kind}/explain"), json!({field: puzzle[field], "all": true}));
        assert!(puzzle["score"].as_u64() > Some(3000) && all["step"] == all["steps"][0]);
        assert!(["steps", "score", "difficulty"].iter().all(|it| all[it] == puzzle[it]), "{all}");
    }
    let open = app.ask("/regions/explain", json!({"regions": stripes(6), "all": true}));
    assert!(
        open["difficulty"].is_null() && open["score"].is_null() && open["step"]["kind"] == "choose"
    );
}

#[test]
fn a_seed_gives_the_same_puzzle_on_any_machine() {
    let puzzle = TestApp::start(&[])
        .ask("/regions/puzzle", json!({"n": 6, "difficulty": "hard", "seed": 1}));
    assert_eq!(
        puzzle["regions"],
        json!(["AAABBB", "CAADDB", "CCADDD", "EEEDDD", "EFFFDD", "EFFFDD"])
    );
}

#[test]
fn a_wrong_cross_is_blamed_and_no_clue_is() {
    let request = json!({
        "n": 8, "queens": ["c5", "a4"], "blocked": ["e6", "b2", "g2", "h2"],
        "played": {"blocked": ["d8"]}, "notation": "chess",
    });
    let step = &TestApp::start(&[]).ask("/nqueens/explain", request)["step"];
    assert!(
        step["kind"] == "impossible"
            && step["reason"] == "mistake"
            && step["squares"] == json!([[0, 3]])
    );
    assert!(step["text"].as_str().unwrap().ends_with("Take back the cross on d8."));
}

#[test]
fn every_question_takes_stars() {
    let app = TestApp::start(&[]);
    let made = app.ask("/regions/puzzle", json!({"n": 10, "stars": 2, "difficulty": "expert"}));
    let stars = &made["solution_squares"];
    assert_eq!((&made["solution"], stars.as_array().unwrap().len()), (&Value::Null, 20));
    let ask = |route: &str, mut body: Value| {
        body["regions"] = made["regions"].clone();
        body["stars"] = json!(2);
        let answer = app.ask(&format!("/regions/{route}"), body);
        assert_eq!((&answer["stars"], &answer["likely_stars"]), (&json!(2), &Value::Null));
        answer
    };
    let solved = ask("solve", json!({}));
    assert_eq!((&solved["solution_squares"], &solved["unique"]), (stars, &json!(true)));
    assert_eq!(ask("count", json!({}))["count"], 1);
    assert_eq!(ask("check", json!({"solution": stars}))["complete"], true);
    assert_eq!(ask("check", json!({"solution": solved.to_string()}))["complete"], true);
    assert_eq!(ask("repair", json!({}))["changed"], json!([]));
    let crossed = ask("explain", json!({"played": {"queens": [stars[0]], "blocked": [stars[1]]}}));
    assert_eq!(crossed["step"]["squares"], json!([stars[1]]));

    let explained = ask("explain", json!({"all": true}));
    assert_eq!((&explained["difficulty"], &explained["score"]), (&json!("expert"), &made["score"]));
    let steps = explained["steps"].as_array().unwrap();
    let chain = steps.iter().find(|step| step["reason"] == "forced_chain").unwrap();
    let dead_end = chain["steps"].as_array().unwrap().last().unwrap();
    assert!(dead_end["reason"] == "no_room" && dead_end["claim"]["stars"].is_number());
}

#[test]
fn a_step_is_drawn_from_its_json_as_the_library_draws_it() {
    use qisolve::regions::{Difficulty, explainer, puzzle_with_stars};
    use qisolve::{Unlimited, api, picture::Picture};

    for seed in 0..5 {
        let board = puzzle_with_stars(9, 2, Difficulty::Expert, seed, &Unlimited).unwrap().board;
        for step in explainer(&board).steps(&Unlimited).map(Result::unwrap) {
            let layers = json!([{"regions": board.rows(), "stars": 2, "step": api::Step::from(step.clone())}]);
            let drawn = api::picture(layers.to_string().as_bytes()).unwrap();
            assert_eq!(drawn.to_string(), Picture::from(&board).step(&step).to_string());
        }
    }
}

#[test]
fn likely_stars_are_told_only_when_no_number_is_stated() {
    let app = TestApp::start(&[]);
    let regions = app.ask("/regions/puzzle", json!({"n": 10, "stars": 2}))["regions"].take();
    for route in ["/regions/solve", "/regions/explain", "/regions/repair"] {
        let unstated = app.ask(route, json!({"regions": regions}));
        assert_eq!((&unstated["stars"], &unstated["likely_stars"]), (&json!(1), &json!(2)));
        assert!(unstated["changed"].is_null());
        let stated = app.ask(route, json!({"regions": regions, "stars": 1}));
        assert_eq!(stated.get("likely_stars"), Some(&Value::Null));
    }
}

#[test]
fn a_design_is_finished_or_refused_with_its_fault() {
    let app = TestApp::start(&[]);
    let design = ["......", "......", "..A...", "......", "......", "......"];
    let puzzle =
        app.ask("/regions/puzzle", json!({"design": design, "steps": true, "notation": "rc"}));
    assert_eq!(puzzle["solution"][2], 2);
    assert!(puzzle["steps"].to_string().contains("r3c3"));
    let explained = app.ask("/regions/explain", json!({"regions": puzzle["regions"], "all": true}));
    assert!(puzzle["effort"].is_u64() && explained["effort"] == puzzle["effort"]);

    for (design, fault) in
        [("ABCD/..../..../....", "too_many_regions"), ("AB../..../..../....", "no_solution")]
    {
        let problem =
            app.post("/regions/puzzle", json!({"design": design})).problem(422, "invalid_value");
        assert_eq!([&problem["field"], &problem["design"]["fault"]], ["design", fault]);
    }
    for (request, field) in [
        (json!({"design": design, "n": 7}), "n"),
        (json!({"design": design, "style": "shapes"}), "style"),
        (json!({"design": "A../..."}), "design"),
    ] {
        assert_eq!(
            app.post("/regions/puzzle", request).problem(422, "invalid_value")["field"],
            field
        );
    }
}
