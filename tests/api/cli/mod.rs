//! The commands that need no server.

mod books;
mod bulk;
mod files;
#[cfg(unix)]
mod ledger;
mod questions;
mod regions;
mod saved;

use std::io::Write;
use std::process::Stdio;

use crate::app::{TestApp, qisolve};

/// The exit status, standard output and standard error of a command line that has no quotes.
fn run_with_input(line: &str, input: &[u8]) -> (i32, String, String) {
    let mut command = qisolve(&line.split(' ').collect::<Vec<_>>());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // It may print before it has read everything.
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(line: &str) -> (i32, String, String) {
    run_with_input(line, b"")
}

#[cfg(unix)]
fn status_into_a_closed_pipe(args: &[&str]) -> i32 {
    let (_, closed) = std::io::pipe().unwrap();
    qisolve(args).stdout(closed).status().unwrap().code().unwrap()
}

#[track_caller]
fn printed(args: &[&str]) -> u64 {
    let output = qisolve(args).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().strip_suffix('\n').unwrap().parse().unwrap()
}

#[track_caller]
fn complaint(args: &[&str]) -> String {
    let output = qisolve(args).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn count_prints_the_number_alone() {
    assert_eq!(printed(&["count", "14", "--threads", "3"]), 365_596);
    assert_eq!(printed(&["count", "8", "--unique"]), 12);
    let part = |index| printed(&["count", "13", "--part", &format!("{index}/5")]);
    assert_eq!((0..5).map(part).sum::<u64>(), 73_712);
}

#[test]
fn bad_flags_name_the_cause() {
    for (args, cause) in [
        (&["count", "33"][..], "1 to 32"),
        (&["count", "-1"], "1 to 32"),
        (&["count", "8", "--part", "4/4"], "count from 0"),
        (&["count", "8", "--threads", "0"], "--threads"),
        (&["--listen", "localhost"], "127.0.0.1:8080"),
        (&["--api-key", ""], "empty"),
        (&["--cors-origin", "example.com"], "https://example.com"),
        #[cfg(feature = "cluster")]
        (&["worker"], "--nats-url"),
        #[cfg(feature = "cluster")]
        (&["worker", "--nats-url", "http://me:hunter2@127.0.0.1"], "NATS URL"),
        (&["book", "--output", "no/such/folder/book.bin"], "cannot write"),
    ] {
        let complaint = complaint(args);
        assert!(
            complaint.contains(cause) && !complaint.contains("hunter2"),
            "{args:?}: {complaint}"
        );
    }
}

#[test]
fn the_advice_of_an_unknown_answer_is_true_and_can_be_followed() {
    let (status, _, advice) = run("hints 20 --counts --time-limit-ms 20");
    assert!(status == 3 && advice.contains("raise --time-limit-ms"), "{advice}");
    assert_eq!(run("hints 8 --counts --time-limit-ms 18446744073709551615").0, 0);

    let advice = run("zhangqi analyze --catch-up 35 --memory-mb 50000 --time-limit-ms 20").2;
    let needed = advice.split_once("needs --memory-mb ").unwrap().1.trim();
    assert!(needed.parse::<u32>().unwrap() > 50_000);
    assert!(run("zhangqi analyze --catch-up 64 --time-limit-ms 20").2.contains("any machine"));
}

#[test]
fn a_taken_port_is_explained() {
    let app = TestApp::start(&[]);
    assert!(
        complaint(&["--listen", &app.address])
            .contains("already in use; choose another address with --listen")
    );
}

#[test]
fn healthcheck_follows_the_server() {
    let app = TestApp::start(&[]);
    let mut check = qisolve(&["healthcheck"]);
    check.env("QISOLVE_LISTEN", app.address.replace("127.0.0.1", "0.0.0.0"));
    assert!(check.output().unwrap().status.success());
    drop(app);
    assert!(!check.output().unwrap().status.success());
}

#[test]
fn every_server_flag_has_a_variable_and_a_line_in_the_docs() {
    let help = String::from_utf8(qisolve(&["serve", "--help"]).output().unwrap().stdout).unwrap();
    let docs = [include_str!("../../../docs/running.md"), include_str!("../../../docs/cluster.md")]
        .concat();
    let flags: Vec<_> =
        help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.len() > 13);
    for flag in flags {
        assert!(
            help.contains(&format!("QISOLVE_{}", flag.to_uppercase().replace('-', "_"))),
            "{flag}"
        );
        assert!(docs.contains(&format!("`--{flag}`")), "{flag}");
    }
}

#[test]
fn every_command_has_an_example_and_is_completed() {
    let commands_of = |help: String| -> Vec<String> {
        let listed =
            help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
        let names = listed.map(|line| line.split_whitespace().next().unwrap().to_owned());
        names.filter(|name| name != "help").collect()
    };
    let zhangqi =
        commands_of(run("zhangqi --help").1).into_iter().map(|name| format!("zhangqi {name}"));
    let completions = run("completions bash").1;
    for command in commands_of(run("--help").1).into_iter().chain(zhangqi) {
        let help = run(&format!("{command} --help")).1;
        assert!(
            help.split_once("Example").unwrap().1.contains(&format!("qisolve {command}")),
            "{command}"
        );
        assert!(completions.contains(command.rsplit(' ').next().unwrap()));
    }
}
