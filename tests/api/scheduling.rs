//! Many threads, little memory, and other things that users' machines have.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use serde_json::json;

use crate::app::{TestApp, hard_numbers, qisolve, read_to_end};

const BUSY: &str = "qisolve_cores_busy";
const MIB: usize = 1 << 20;

fn with_threads(threads: &str, flags: &[&str]) -> TestApp {
    TestApp::start(&[&["--threads", threads, "--max-job-seconds", "0"], flags].concat())
}

fn padded(body: &str, bytes: usize) -> String {
    body.to_owned() + &" ".repeat(bytes)
}

#[test]
fn a_count_gets_every_thread_with_the_default_memory() {
    let app = with_threads("16", &[]);
    app.start_job(json!({"n": 30}));
    app.until_metric(BUSY, |cores| cores == 16.0);
}

#[test]
fn big_requests_are_answered_beside_a_count() {
    // With the second, the count's workers have to make room.
    for (n, flags) in [(21, &[][..]), (32, &["--memory-mb", "200"])] {
        let app = with_threads("8", flags);
        let path = app.start_job(json!({"n": n}));
        let solve = json!({"n": 1_000_000, "time_limit_ms": 120_000});
        assert_eq!(app.ask("/nqueens/solve", solve)["outcome"], "solved");
        let free = app.ask("/zhangqi/position", json!({}))["free"].as_array().unwrap().clone();
        let position = json!({"moves": free[..8], "time_limit_ms": 120_000});
        assert_ne!(app.ask("/zhangqi/analyze", position)["best_play"], "unknown");
        assert_eq!(app.get(&path).json()["state"], "running");
    }
}

#[test]
fn a_small_count_passes_any_number_of_endless_ones() {
    let app = with_threads("64", &[]);
    for column in 0..6 {
        app.start_job(json!({"n": 32, "blocked": [[0, column]]}));
    }
    app.until_metric(BUSY, |cores| cores == 64.0);
    assert!(app.metric("qisolve_long_work_waiting") <= 12.0);
    assert_eq!(app.ask("/nqueens", json!({"n": 8}))["count"], 92);
}

#[test]
fn a_body_never_waits_for_memory_while_it_holds_some() {
    let app = TestApp::start(&["--memory-mb", "64"]);
    assert_eq!(app.ask("/nqueens/solve", padded(r#"{"n":8}"#, 12 * MIB))["outcome"], "solved");
    let numbers = |count| format!(r#"{{"solution":[{}0]}}"#, "0,".repeat(count));
    // The first can be read far enough to see that it is no solution.
    app.post("/nqueens/check", numbers(6 * MIB)).problem(422, "invalid_value");
    app.post("/nqueens/check", numbers(9 * MIB)).problem(413, "too_large");

    let (app, body) = (TestApp::start(&["--memory-mb", "256"]), padded(r#"{"n":8}"#, 31 * MIB));
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| assert_eq!(app.ask("/nqueens/solve", &body)["outcome"], "solved"));
        }
    });
}

#[test]
fn a_shared_search_gives_each_caller_its_own_time() {
    let app = TestApp::start(&[]);
    let search = json!({"numbers": hard_numbers(), "time_limit_ms": 1000});
    let first = app.hold("/zhangqi/move", &search);
    std::thread::sleep(Duration::from_millis(800));
    assert!(app.ask("/zhangqi/move", &search)["elapsed_ms"].as_f64() >= Some(1000.0));
    assert!(read_to_end(first).contains(r#""best_play":"unknown""#));
}

#[test]
fn a_page_that_is_cut_short_while_it_is_paused_keeps_what_it_found() {
    let app = with_threads("1", &[]);
    for column in 0..15 {
        app.start_job(json!({"n": 22, "blocked": [[0, column]]}));
    }
    let page =
        app.ask("/nqueens/solutions", json!({"n": 20, "limit": 10_000, "time_limit_ms": 1000}));
    assert_ne!(page["solutions"], json!([]));
}

#[test]
fn a_pause_of_the_process_adds_nothing_to_an_estimate() {
    let app = TestApp::start(&["--threads", "1", "--cache-mb", "0"]);
    let board = json!({"n": 20});
    let unpaused = app.ask("/nqueens/estimate", &board)["seconds"].as_f64().unwrap();
    let paused = std::thread::scope(|scope| {
        let asking = scope.spawn(|| app.ask("/nqueens/estimate", &board));
        // A wall clock would show ten times the work.
        while !asking.is_finished() {
            app.process.signal("STOP");
            std::thread::sleep(Duration::from_millis(200));
            app.process.signal("CONT");
            std::thread::sleep(Duration::from_millis(15));
        }
        asking.join().unwrap()["seconds"].as_f64().unwrap()
    });
    assert!(paused < 3.0 * unpaused, "{paused} s, and {unpaused} s with no pause");
}

#[test]
fn a_count_is_let_in_and_an_estimate_made_beside_many_long_searches() {
    let app = with_threads("1", &[]);
    let hints = |column| {
        let board =
            json!({"n": 32, "blocked": [[0, column]], "counts": true, "time_limit_ms": 120_000});
        app.hold("/nqueens/hints", board)
    };
    let _held: Vec<_> = (0..32).map(hints).collect();
    app.until_metric("qisolve_long_work_waiting", |paused| paused >= 4.0);
    assert!(app.ask("/nqueens/estimate", json!({"n": 20}))["estimate"].as_f64() > Some(3e10));
    app.start_job(json!({"n": 20}));
}

#[test]
#[cfg(target_os = "linux")]
fn a_huge_string_is_refused_without_being_copied() {
    let app = TestApp::start(&[]);
    for (template, field) in [(r#"{"n":"@"}"#, "n"), (r#"{"n":8,"queens":"@"}"#, "queens")] {
        let body = template.replace('@', &"\u{7f}".repeat(31 * MIB));
        assert_eq!(app.post("/nqueens/solve", body).problem(422, "invalid_value")["field"], field);
    }
    assert!(app.process.peak_mebibytes() < 120);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn many_small_answers_take_what_the_cache_says() {
    let app = TestApp::start(&["--cache-mb", "16", "--memory-mb", "16", "--log-level", "info"]);
    for index in 0..48_000 {
        let numbers = [1, 2, 3, 5, 8, 13, 21, 34, 40 + index % 220, 300 + index / 220];
        app.ask("/zhangqi/analyze", json!({"numbers": numbers}));
    }
    assert!(app.metric("qisolve_cache_bytes") > 15e6);
    assert!(app.process.peak_mebibytes() < 64);
}

#[test]
fn a_log_that_nobody_reads_loses_lines_and_stops_nothing() {
    let mut command = qisolve(&["--listen", "127.0.0.1:0"]);
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let (mut unread, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    unread.read_line(&mut line).unwrap();
    let app = TestApp::announced_by(child, &line);
    crate::app::eventually("a dropped line", || {
        let request = "GET /healthz HTTP/1.1\r\n\r\n".repeat(300);
        read_to_end(app.raw(&(request + "GET /healthz HTTP/1.0\r\n\r\n")));
        (app.metric("qisolve_log_lines_dropped_total") > 0.0).then_some(())
    });
    assert_eq!(app.ask("/nqueens", json!({"n": 8}))["count"], 92);
}
