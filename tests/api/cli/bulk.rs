//! `qisolve batch`, and puzzles by the thousand.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use super::{run, run_with_input};
use crate::app::{TestApp, qisolve, unstamped};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn batch_gives_each_routes_answer() {
    let app = TestApp::start(&[]);
    for (route, request) in [
        ("/nqueens", r#"{"n": 8}"#),
        ("/nqueens/explain", r#"{"n": 6, "all": true}"#),
        ("/regions/puzzle", r#"{"n": 6}"#),
        ("zhangqi/analyze", r#"{"catch_up": 18}"#),
    ] {
        let (status, text, _) =
            run_with_input(&format!("batch {route} --memory-mb 16"), request.as_bytes());
        let path = format!("/{}", route.trim_start_matches('/'));
        assert_eq!((status, json_lines(&text)), (0, vec![unstamped(app.ask(&path, request))]));
    }
    assert!(run("batch /jobs").2.contains("/regions/repair"));
}

#[test]
fn batch_keeps_its_order_on_any_number_of_threads() {
    let input: String =
        (0..3000).map(|line| format!("{{\"n\": {}}}\n", 1 + line * 7 % 11)).collect();
    let [one, many] = [1, 64].map(|threads| {
        run_with_input(&format!("batch /nqueens --threads {threads}"), input.as_bytes())
    });
    assert_eq!(one, many);
    assert!(
        json_lines(&one.1)
            .iter()
            .map(|it| &it["n"])
            .eq(json_lines(&input).iter().map(|it| &it["n"]))
    );
}

#[test]
fn a_bad_line_gets_its_error_and_the_rest_go_on() {
    let long = format!("{{\"n\": 4{}}}", " ".repeat(3 << 20));
    let lines: [&[u8]; 7] = [
        b"\xEF\xBB\xBF{\"n\": 4}\r",
        b"",
        b"{",
        b"\xFF",
        long.as_bytes(),
        b"{\"n\": 0}",
        b"{\"n\": 5}",
    ];
    let (status, text, note) = run_with_input("batch /nqueens", &lines.join(&b'\n'));
    let brief = |it: &Value| format!("{} {} {}", it["count"], it["line"], it["code"]);
    let expected = [
        "2 null null",
        r#"null 3 "invalid_json""#,
        r#"null 4 "invalid_json""#,
        r#"null 5 "too_large""#,
        r#"null 6 "invalid_value""#,
        "10 null null",
    ];
    assert_eq!(json_lines(&text).iter().map(brief).collect::<Vec<_>>(), expected);
    assert!(status == 2 && note.contains("4 of 7 lines"), "{note}");

    let utf16: Vec<_> =
        "\u{FEFF}{\"n\": 4}\r\n{\"n\": 5}\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        run_with_input("batch /nqueens", &utf16),
        run_with_input("batch /nqueens", b"{\"n\":4}\n{\"n\":5}")
    );
}

#[test]
fn no_answer_waits_behind_a_slow_line() {
    let mut command = qisolve(&["batch", "/nqueens", "--threads", "1"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let input = "{\"n\": 4}\n".repeat(1000) + "{\"n\": 32}\n";
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(1000).count(), 1000);
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn batch_answers_each_line_before_the_next_comes() {
    let mut command = qisolve(&["batch", "/nqueens", "--threads", "2"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    // Half of the next line is no reason to wait.
    input.write_all(b"{\"n\"").unwrap();
    for (n, count) in [(4, 2), (6, 4), (8, 92), (5, 10)] {
        input.write_all(format!(": {n}}}\n\n{{\"n\"").as_bytes()).unwrap();
        assert_eq!(json_lines(&output.next().unwrap().unwrap())[0]["count"], count);
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

/// The least of a grid's eight images, with each pair of squares marked by whether they are alike.
fn class_of(rows: &Value, is_relettered: bool) -> Vec<u8> {
    let rows: Vec<_> =
        rows.as_array().unwrap().iter().map(|row| row.as_str().unwrap().as_bytes()).collect();
    let n = rows.len();
    let image = |symmetry: usize| {
        let cell = |at: usize| {
            let [row, column] = [(at / n, 1), (at % n, 2)]
                .map(|(line, bit)| if symmetry & bit == 0 { line } else { n - 1 - line });
            if symmetry < 4 { rows[row][column] } else { rows[column][row] }
        };
        let first = |at| (0..).find(|&other| cell(other) == cell(at)).unwrap() as u8;
        (0..n * n).map(|at| if is_relettered { first(at) } else { cell(at) }).collect()
    };
    (0..8).map(image).min().unwrap()
}

#[test]
fn counted_puzzles_are_distinct_and_do_not_depend_on_the_threads() {
    for (command, field) in [("puzzle 8", "grid"), ("regions puzzle 5", "regions")] {
        let make =
            |flags: &str| run(&format!("{command} --difficulty easy --json --steps {flags}")).1;
        let text = make("--count 600 --threads 3");
        assert!(text.starts_with(&make("--count 250 --threads 1")));
        let puzzles = json_lines(&text);
        let classes: HashSet<_> =
            puzzles.iter().map(|it| class_of(&it[field], field == "regions")).collect();
        let last = puzzles.last().unwrap();
        assert!(
            classes.len() == 600 && last["seed"].as_u64() > Some(599) && last["steps"].is_array()
        );
        assert_eq!(
            &unstamped(json_lines(&make(&format!("--seed {}", last["seed"]))).remove(0)),
            last
        );
    }
}

#[test]
#[ignore = "slow"]
fn a_count_that_cannot_be_reached_says_so() {
    // This style has one puzzle of each of these difficulties.
    let (status, text, note) =
        run("regions puzzle 5 --style shapes --difficulty hard,expert --count 1000000 --json");
    assert_eq!(text.lines().count(), 2);
    assert!(status == 1 && note.contains("only 2 different puzzles, not 1000000"), "{note}");
}

#[test]
fn stats_are_in_the_json() {
    let answer = &json_lines(&run("count 8 --method bitmask --stats --json").1)[0];
    assert!(answer["count"] == 92 && answer["nodes"] == 2056 && answer["seconds"].is_f64());
}
