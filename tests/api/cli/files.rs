//! A file is read for what it says, or is refused.

use serde_json::{Value, json};

use super::{run, run_with_input};

const ROWS: [&str; 5] = ["ABBCC", "ABCCD", "ADDDD", "EEDDD", "EEEDD"];
const STRIPES: [&str; 5] = ["AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"];

fn with_file(line: &str, file: impl ToString) -> (i32, String, String) {
    run_with_input(line, file.to_string().as_bytes())
}

#[test]
#[cfg(unix)]
fn each_sample_is_read_rightly_or_is_refused() {
    for line in include_str!("../../data/files/expected.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let script = case["command"].as_str().unwrap().replacen("qisolve", "\"$0\"", 1);
        let mut command = std::process::Command::new("sh");
        command.current_dir("tests/data/files").args([
            "-c",
            &script,
            env!("CARGO_BIN_EXE_qisolve"),
        ]);
        let output = command.output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        if case["stars"].is_number() {
            let answer: Value = serde_json::from_str(&printed).unwrap();
            assert_eq!((&answer["stars"], &answer["unique"]), (&case["stars"], &json!(true)));
        }
        assert_eq!(json!(output.status.code()), case["exit"], "{line}: {output:?}");
        if case["boards"].is_array() {
            let regions = |answer| serde_json::from_str::<Value>(answer).unwrap()["regions"].take();
            assert_eq!(Value::from_iter(printed.lines().map(regions)), case["boards"], "{line}");
        }
        assert!(case["prints"].is_null() || case["prints"] == printed.trim(), "{line}: {printed}");
        assert!(case["lines"].is_null() || case["lines"] == printed.lines().count(), "{line}");
    }
}

#[test]
fn a_field_means_what_it_does_in_a_request() {
    let empty = ["....", "....", "....", "...."];
    for (line, file, printed) in [
        ("count", json!({"grid": empty, "queens": ["b4"]}), "1\n"),
        ("count --blocked b4", json!({"n": 4, "blocked": ["c4"]}), "0\n"),
        ("count --legend x=blocked", json!({"grid": [".x..", "....", "....", "...."]}), "1\n"),
        ("count", json!({"solution": [1, 3, 0, 2]}), "1\n"),
        ("list", json!({"n": 6, "unique_only": true}), "1,3,5,0,2,4\n"),
        (
            "check",
            json!({"grid": empty, "solution": [2, 4, 1, 3], "one_based": true}),
            "valid and complete\n",
        ),
        ("regions count --queens a5", json!({"regions": STRIPES, "blocked": ["c4"]}), "1\n"),
        ("regions count", json!({"grid": ROWS, "stars": 1}), "1\n"),
    ] {
        let (status, found, complaint) = with_file(&format!("{line} --grid -"), &file);
        assert_eq!((status, &*found), (0, printed), "{line} {file}: {complaint}");
    }
    let played = json!({"regions": ROWS, "played": {"queens": ["a5"]}});
    assert!(with_file("regions explain --grid -", &played).1.contains("Take back"));
    assert!(with_file("regions count --grid -", &played).2.contains("`played`"));
}

#[test]
fn a_foreign_field_is_skipped_and_named_unless_it_could_matter() {
    let file = json!([{"id": 1, "regions": ROWS}, {"id": 2, "regions": ROWS}]);
    let (status, printed, notes) = with_file("regions count --grid -", file);
    assert_eq!((status, &*printed, notes.matches("\"id\"").count()), (0, "1\n1\n", 1));
    for name in ["Queens", "blocks", "star", "starsPerRow", "num_stars", "soluton"] {
        let (status, _, complaint) =
            with_file("regions count --grid -", json!({"regions": ROWS, name: 2}));
        assert!(status == 2 && complaint.contains(name), "{complaint}");
    }
    assert!(with_file("count --grid -", json!({"n": 8, "id": 1})).2.contains("`id`"));
}

#[test]
fn each_answer_reads_back_as_its_puzzle() {
    let sketch = json!({"regions": STRIPES, "blocked": [[0, 0], [0, 1]]});
    let count = with_file("regions count --grid -", &sketch);
    for command in ["solve", "count", "check", "explain --all"] {
        let answer = with_file(&format!("regions {command} --json --grid -"), &sketch).1;
        assert_eq!(with_file("regions count --grid -", &answer), count, "{answer}");
        assert!(with_file("count --grid -", &answer).2.contains("region puzzle"));
    }
    for flags in ["", " --json"] {
        let repaired = with_file(&format!("regions repair --grid -{flags}"), &sketch).1;
        assert_eq!(
            with_file("regions count --grid -", &repaired),
            (0, "1\n".into(), String::new())
        );
    }
    let puzzle = run("puzzle 8 --json --steps").1;
    assert_eq!(with_file("count --grid -", &puzzle), (0, "1\n".into(), String::new()));
    assert_eq!(with_file("check --grid -", &puzzle).1, "valid and complete\n");
    assert!(with_file("regions count --grid -", &puzzle).2.contains("N-Queens"));
}

#[test]
fn an_entry_that_is_no_solution_gets_an_error_in_its_place() {
    for bad in ["null", "[]", "error: timeout", r#"{"solution": null}"#, r#"{"solution": [1, 3"#] {
        for good in ["[1, 3, 0, 2]", r#"{"solution": [1, 3, 0, 2]}"#] {
            let (status, verdicts, _) =
                with_file("check --solution -", [good, bad, good].join("\n"));
            let starts: Vec<_> = verdicts.lines().map(|verdict| &verdict[..13]).collect();
            assert_eq!(
                (status, starts),
                (2, vec!["valid and com", "error: line 2", "valid and com"])
            );
        }
    }
    let (_, printed, _) =
        with_file("regions solve --json --grid -", format!("{0}\noops\n{0}", ROWS.join("/")));
    let lines: Vec<Value> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines.len() == 3 && lines[1]["line"] == 2 && lines[2]["outcome"] == "solved",
        "{printed}"
    );
}

#[test]
fn several_boards_are_paired_with_their_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let boards = folder.path().join("boards.txt");
    std::fs::write(&boards, [ROWS.join("/"), STRIPES.join("/"), ROWS.join("/")].join("\n"))
        .unwrap();
    let line = format!("regions check --solution - --grid {}", boards.display());
    let (status, verdicts, _) = with_file(&line, "1,3,0,4,2\n0,2,4,1,3");
    assert!(
        status == 2 && verdicts.starts_with("valid and complete\nvalid and complete\nerror"),
        "{verdicts}"
    );
}

#[test]
fn a_region_count_has_no_time_limit_and_a_short_repair_says_so() {
    let stripes = |n| json!({"regions": Vec::from_iter((0..n).map(|row| vec![row; n]))});
    assert_eq!(with_file("regions count --grid - --memory-mb 16", stripes(12)).1, "63779034\n");
    let (status, _, notes) = with_file("regions repair --grid - --time-limit-ms 1", stripes(20));
    assert!(status != 1 && notes.contains("time ran out"), "{notes}");
}

#[test]
fn a_files_name_is_printed_without_its_control_characters() {
    for command in ["count --grid", "verify"] {
        let complaint = run(&format!("{command} no\x1b[31m\rfile")).2;
        assert!(complaint.contains("no[31mfile"), "{complaint:?}");
    }
}
