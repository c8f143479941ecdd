use serde_json::{Value, json};

use crate::app::{TestApp, hard_numbers, unstamped};

#[test]
fn a_move_has_every_field() {
    let answer = TestApp::start(&[]).ask("/zhangqi/move", json!({"numbers": [1, 2, 3, 4, 5]}));
    let expected = json!({
        "player": "black", "move": 3, "turn": [3], "best_play": "black",
        "after": {"numbers": [1, 2, 3, 4, 5], "black": [3], "white": [], "to_move": "white"},
        "best_play_after": "black", "totals": {"black": 3, "white": 0}, "result": null,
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
        (json!({"to_move": "red"}), "invalid_value", "to_move"),
    ] {
        for path in ["/zhangqi/move", "/zhangqi/position", "/zhangqi/analyze"] {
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
        assert_eq!(app.ask("/zhangqi/position", &answer["after"])["to_move"], "black");
    }
}
