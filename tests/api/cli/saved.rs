//! Boards and solutions in the files that people have.

use serde_json::{Value, json};

use super::{run, run_with_input};
use crate::app::TestApp;

#[test]
#[cfg(unix)]
fn each_sample_is_read_rightly_and_the_api_agrees() {
    let app = TestApp::start(&[]);
    for line in include_str!("../../data/boards/expected.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let line = case["command"].as_str().unwrap().replacen("qisolve", "\"$0\"", 1);
        let mut command = std::process::Command::new("sh");
        command.current_dir("tests/data/boards").args(["-c", &line, env!("CARGO_BIN_EXE_qisolve")]);
        let output = command.output().unwrap();
        let expected = match case["prints"].as_str() {
            Some(columns) => format!("{columns}\n"),
            None => "valid and complete\n".repeat(case["verdicts"].as_u64().unwrap() as usize),
        };
        assert!(
            output.status.success() && output.stdout == expected.as_bytes(),
            "{line}: {output:?}"
        );
        if line.contains("solve --grid") {
            let path = format!("tests/data/boards/{}", case["file"].as_str().unwrap());
            let answer =
                app.ask("/nqueens/solve", json!({"grid": std::fs::read_to_string(path).unwrap()}));
            assert_eq!(answer["solution"].to_string(), format!("[{}]", expected.trim()));
        }
    }
}

#[test]
fn check_gives_a_verdict_for_each_solution_that_list_prints() {
    for (list, check) in [
        ("", "--solution -"),
        (" --format columns", "--solution -"),
        (" --format one-based", "--one-based --solution -"),
        (" --format chess", "--solution -"),
        (" --format grid", "--solution -"),
        (" --format fen", "--solution -"),
        (" --json", "--solution -"),
        (" --format grid", "--grid -"),
        (" --format fen", "--grid -"),
        (" --json", "--grid -"),
    ] {
        let listed = run(&format!("list 6{list}")).1;
        let (status, verdicts, complaint) =
            run_with_input(&format!("check {check}"), listed.as_bytes());
        assert_eq!(
            (status, verdicts),
            (0, "valid and complete\n".repeat(4)),
            "{list}: {complaint}"
        );
    }
    let (status, verdicts, _) = run_with_input("check --solution -", b"0,1,2,3\n1,3,0,2");
    assert!(
        status == 1
            && verdicts.starts_with("invalid")
            && verdicts.ends_with("\nvalid and complete\n")
    );
}

#[test]
fn no_part_of_a_list_is_lost() {
    for solution in [
        "[(0, 1), (1, 3), (2, 0), (3, 2)]",
        "{(1, 3), (0, 1), (3, 2), (2, 0)}",
        "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
        "[1. 3. 0. 2.]",
        "[1] 1 3 0 2",
        "Solution 1: 1 3 0 2\nTotal: 1",
        "row,col\n0,1\n1,3\n2,0\n3,2",
        ",0\n0,1\n1,3\n2,0\n3,2\n",
        ",0,1,2,3\n0,1,3,0,2\n",
    ] {
        let (_, verdict, complaint) = run_with_input("check 4 --solution -", solution.as_bytes());
        assert_eq!(verdict, "valid and complete\n", "{solution}: {complaint}");
    }
    assert_eq!(run_with_input("check --solution -", b"[(1, 3, 0, 2), (0, 0, 0, 0)]").0, 1);
    assert_eq!(run("count 8 --blocked [(0,0),(1,2)]").1, "74\n");
    let unfinished = b"0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 0 0\n";
    let (status, verdicts, advice) = run_with_input("check --solution -", unfinished);
    assert!(status == 2 && verdicts.is_empty() && advice.contains("--grid"), "{advice}");
}

#[test]
fn a_sheet_reads_as_windows_saves_it_and_the_apis_json_reads_back() {
    let sheet = "\u{FEFF}\tQ\t\t\r\n\t\t\t\r\n\t\t\t\r\n\t\t\t\r\n";
    for bytes in [
        sheet.into(),
        sheet.replace('\t', ";").into(),
        sheet.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        run("solve 4 --queens b4 --json").1.into_bytes(),
        run("check 4 --queens b4 --json").1.into_bytes(),
        br#"{"n": 4, "queens": [[0, 1]]}"#.to_vec(),
    ] {
        assert_eq!(run_with_input("solve --grid - --format columns", &bytes).1, "1,3,0,2\n");
    }
}

#[test]
fn each_remedy_works() {
    for sign in ["*", "x", "'", "=", "\\", "+", "丈"] {
        let grid = format!(".Q..\n....\n....\n...{sign}");
        let (status, _, advice) = run_with_input("count --grid -", grid.as_bytes());
        let remedy = advice.split_once("as in ").unwrap().1.trim();
        let [flag, legend] = shlex::split(remedy).unwrap().try_into().unwrap();
        let followed = run_with_input(&format!("count --grid - {flag} {legend}"), grid.as_bytes());
        assert_eq!((status, &*followed.1), (2, "1\n"), "{advice}{}", followed.2);
    }
    let (status, _, advice) =
        run_with_input("solve --grid -", run("list 4 --format grid").1.as_bytes());
    assert!(status == 2 && advice.contains("2 boards; give one at a time"), "{advice}");
}
