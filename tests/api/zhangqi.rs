use serde_json::{Value, json};

use crate::app::{TestApp, hard_numbers, qisolve, unstamped};

#[test]
fn a_move_has_every_field() {
    let answer = TestApp::start(&[]).ask("/zhangqi/move", json!({"numbers": [1, 2, 3, 4, 5]}));
    let expected = json!({
        "player": "black", "move": 3, "turn": [3], "best_play": "black",
        "after": {"numbers": [1, 2, 3, 4, 5], "black": [3], "white": [], "to_move": "white"},
        "best_play_after": "black", "totals": {"black": 3, "white": 0}, "result": null,
        "proved": true, "limited_by": null, "memory_mb_needed": null,
    });
    assert_eq!(unstamped(answer), expected);
}

#[test]
fn perfect_black_wins_a_whole_game_against_each_level() {
    let app = TestApp::start(&[]);
    for opponent in ["Perfect", "HARD", "medium", "easy"] {
        let mut answer = json!({"after": {"to_move": "black"}});
        while !answer["after"]["to_move"].is_null() {
            let mut request = answer["after"].clone();
            request["level"] =
                if request["to_move"] == "white" { opponent.into() } else { Value::Null };
            request["time_limit_ms"] = 120_000.into();
            answer = app.ask("/zhangqi/move", request);
            assert_eq!(
                (&answer["best_play"], &answer["best_play_after"]),
                (&json!("black"), &json!("black"))
            );
        }
        assert!(answer["result"] == "black" && answer["totals"]["black"].as_u64() >= Some(670));

        let over = app.ask("/zhangqi/move", &answer["after"]);
        assert_eq!(
            (&over["player"], &over["move"], &over["turn"]),
            (&Value::Null, &Value::Null, &json!([]))
        );
        let over = app.ask("/zhangqi/analyze", &answer["after"]);
        assert_eq!(
            (&over["best_play"], &over["options"], &over["line"]),
            (&json!("black"), &json!([]), &json!([]))
        );
    }
}

#[test]
fn an_analysis_puts_wins_first_and_agrees_with_the_move() {
    let app = TestApp::start(&[]);
    let start = app.ask("/zhangqi/analyze", "{}");
    assert_eq!(
        start["options"].as_array().unwrap()[..2],
        [json!({"number": 2, "best_play": "black"}), json!({"number": 5, "best_play": "white"})]
    );

    let position = json!({"numbers": [7, 1, 2, 3, 4, 5, 6], "moves": [4]});
    let analysis = app.ask("/zhangqi/analyze", &position);
    let ranked = |option: &Value| {
        (
            ["white", "draw", "black"].iter().position(|name| option["best_play"] == *name),
            option["number"].as_u64(),
        )
    };
    assert!(analysis["options"].as_array().unwrap().iter().map(ranked).is_sorted());
    assert_eq!(
        analysis["line"][0],
        json!({"player": "white", "turn": app.ask("/zhangqi/move", &position)["turn"]})
    );
}

#[test]
fn positions_follow_the_rules() {
    let app = TestApp::start(&[]);
    let described = app.ask("/zhangqi/position", json!({"black": [7], "white": [5, 2]}));
    assert_eq!(described["position"], json!({"black": [7], "white": [2, 5], "to_move": "black"}));
    assert_eq!((described["free"][0].as_u64(), &described["result"]), (Some(10), &Value::Null));
    let level = json!({"black": [2, 15], "white": [7, 10], "to_move": "WHITE", "moves": [5]});
    assert_eq!(app.ask("/zhangqi/position", level)["totals"], json!({"black": 17, "white": 22}));
    let drawn = json!({"numbers": [1, 2, 3], "black": [3], "white": [1, 2], "to_move": "white"});
    assert_eq!(app.ask("/zhangqi/position", drawn)["result"], "draw");
}

#[test]
fn impossible_positions_are_refused_by_cause() {
    let app = TestApp::start(&[]);
    for (position, code, field) in [
        (json!({"black": [2, 3]}), "not_on_board", "black[1]"),
        (json!({"moves": [2, 5, 2]}), "taken_too_often", "moves[2]"),
        (json!({"black": [7], "white": [2, 5, 10]}), "unreachable_position", "white"),
        (json!({"white": [7]}), "unreachable_position", "white"),
        (json!({"black": [7], "to_move": "black"}), "wrong_turn", "to_move"),
        (json!({"black": [2, 15], "white": [7, 10]}), "ambiguous_turn", "to_move"),
        (json!({"numbers": []}), "invalid_value", "numbers"),
        (json!({"numbers": vec![1; 65]}), "invalid_value", "numbers"),
        (json!({"numbers": [1, 1001]}), "invalid_value", "numbers[1]"),
        (json!({"catch_up": 65}), "invalid_value", "catch_up"),
        (json!({"catch_up": 2, "numbers": [1, 2]}), "invalid_value", "catch_up"),
        (json!({"catch_up": 5, "moves": [1, 6.0]}), "not_on_board", "moves[1]"),
        (json!({"moves": [2, -5]}), "invalid_value", "moves[1]"),
        (json!({"to_move": "red"}), "invalid_value", "to_move"),
    ] {
        for path in ["/zhangqi/move", "/zhangqi/position", "/zhangqi/analyze", "/zhangqi/review"] {
            assert_eq!(app.post(path, &position).problem(422, code)["field"], field);
        }
    }
}

#[test]
fn a_board_too_hard_to_prove_still_gets_a_legal_turn() {
    let app = TestApp::start(&[]);
    let request =
        json!({"numbers": hard_numbers(), "moves": [hard_numbers()[10]], "time_limit_ms": 50});
    for _ in 0..2 {
        let answer = app.ask("/zhangqi/move", &request);
        assert_eq!((&answer["best_play"], &answer["cached"]), (&json!("unknown"), &json!(false)));
        assert_eq!((&answer["proved"], &answer["memory_mb_needed"]), (&json!(false), &Value::Null));
        assert_eq!(app.ask("/zhangqi/position", &answer["after"])["to_move"], "black");
    }
}

#[test]
fn a_number_out_of_range_is_told_the_range_of_its_board() {
    let refusal =
        TestApp::start(&[]).post("/zhangqi/move", json!({"catch_up": 9, "black": [70_000]}));
    assert!(
        refusal.problem(422, "invalid_value")["detail"].as_str().unwrap().ends_with("from 1 to 9")
    );
}

/// The first position past the book. Only 23 and 25 win it.
fn past_the_book(milliseconds: u32) -> Value {
    json!({"moves": [2, 5, 10, 11, 17, 14, 15, 20], "time_limit_ms": milliseconds})
}

fn is_proved_win(answer: &Value) -> bool {
    answer["proved"] == true && (answer["move"] == 23 || answer["move"] == 25)
}

#[test]
fn a_turn_is_perfect_or_says_that_it_is_unproved() {
    let app = TestApp::start(&["--memory-mb", "64"]);
    let hurried = app.ask("/zhangqi/move", past_the_book(1));
    assert_eq!((&hurried["proved"], &hurried["limited_by"]), (&json!(false), &json!("time")));
    let answer = app.ask("/zhangqi/move", past_the_book(120_000));
    assert!(is_proved_win(&answer) && answer["limited_by"].is_null(), "{answer}");
}

#[test]
fn the_memory_that_an_answer_asks_for_is_enough() {
    let answer =
        TestApp::start(&["--memory-mb", "16"]).ask("/zhangqi/analyze", past_the_book(1000));
    assert_eq!(answer["limited_by"], "memory");
    let app = TestApp::start(&["--memory-mb", &answer["memory_mb_needed"].to_string()]);
    assert_eq!(app.ask("/zhangqi/analyze", past_the_book(120_000))["limited_by"], Value::Null);
    assert!(is_proved_win(&app.ask("/zhangqi/move", past_the_book(120_000))));
}

#[test]
fn weaker_levels_prove_a_big_custom_board_only_when_asked() {
    let app = TestApp::start(&[]);
    let mut request = json!({"catch_up": 64, "level": "easy", "time_limit_ms": 120_000});
    let answer = app.ask("/zhangqi/move", &request);
    assert!(answer["move"].is_number() && answer["best_play"] == "unknown");
    assert_eq!(app.ask("/zhangqi/move", &request)["cached"], true, "it was not cut short");

    request["catch_up"] = 25.into();
    assert_eq!(app.ask("/zhangqi/move", &request)["limited_by"], "time");
    request["prove"] = true.into();
    let answer = app.ask("/zhangqi/move", &request);
    assert!(answer["best_play"] != "unknown" && answer["limited_by"].is_null());
}

#[test]
fn a_review_marks_the_picks_that_threw_a_win_away() {
    let app = TestApp::start(&[]);
    let expected = json!({
        "picks": [{
            "player": "black", "number": 7, "best_play_before": "black", "best_play_after": "white",
            "better": [2],
        }],
        "limited_by": null, "memory_mb_needed": null,
    });
    assert_eq!(unstamped(app.ask("/zhangqi/review", json!({"moves": [7]}))), expected);
    let game = json!({"moves": [2, 5, 10, 11, 17, 14, 15, 20, 7], "time_limit_ms": 120_000});
    assert_eq!(app.ask("/zhangqi/review", game)["picks"][8]["better"], json!([23, 25]));

    let game = json!({"numbers": hard_numbers(), "moves": hard_numbers(), "time_limit_ms": 1000});
    let answer = app.ask("/zhangqi/review", game);
    assert!(answer["picks"][0]["better"].is_null() && answer["limited_by"].is_string());
    assert_eq!(answer["picks"][59]["better"], json!([]));
}

#[test]
fn the_table_has_a_row_for_each_set_and_the_command_prints_it() {
    let expected = json!({"rows": [
        {"left": [], "outcomes": ["draw", "loss", "loss"], "picks": [null, null, null]},
        {"left": [1], "outcomes": ["win", "draw", "loss"], "picks": [1, 1, 1]},
        {"left": [2], "outcomes": ["win", "win", "draw"], "picks": [2, 2, 2]},
        {"left": [1, 2], "outcomes": ["win", "draw", "win"], "picks": [2, 2, 1]},
    ]});
    let app = TestApp::start(&[]);
    for board in [json!({"numbers": [2, 1]}), json!({"catch_up": 2})] {
        assert_eq!(unstamped(app.ask("/zhangqi/table", board)), expected);
    }

    let printed =
        |flags: &[&str]| qisolve(&[&["zhangqi", "table"], flags].concat()).output().unwrap().stdout;
    let answer = serde_json::from_slice(&printed(&["--numbers", "1,2", "--json"])).unwrap();
    assert_eq!(unstamped(answer), expected);
    assert_eq!(
        String::from_utf8(printed(&["--catch-up", "2"])).unwrap(),
        "left\t0\t1\t2\n-\tdraw\tloss\tloss\n1\twin 1\tdraw 1\tloss 1\n\
         2\twin 2\twin 2\tdraw 2\n1,2\twin 2\tdraw 2\twin 1\n"
    );
}

#[test]
fn a_table_needs_one_board_of_up_to_ten_numbers_and_memory_for_it() {
    let app = TestApp::start(&["--memory-mb", "16"]);
    for (board, code, field) in [
        (json!({}), "missing_field", "numbers"),
        (json!({"numbers": []}), "invalid_value", "numbers"),
        (json!({"numbers": Vec::from_iter(1..=11)}), "invalid_value", "numbers"),
        (json!({"catch_up": 11}), "invalid_value", "catch_up"),
        (json!({"numbers": [1], "catch_up": 1}), "invalid_value", "catch_up"),
    ] {
        assert_eq!(app.post("/zhangqi/table", board).problem(422, code)["field"], field);
    }
    let wide = json!({"numbers": Vec::from_iter(491..=500)});
    app.post("/zhangqi/table", &wide).problem(413, "too_large");
    let table = TestApp::start(&[]).ask("/zhangqi/table", wide);
    assert_eq!(table["rows"][1023]["outcomes"].as_array().unwrap().len(), 501);
}
