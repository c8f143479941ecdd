use crate::app::{TestApp, qisolve};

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
        (&["count", "33"][..], "1..=32"),
        (&["count", "-1"], "1..=32"),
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
    let docs =
        [include_str!("../../docs/running.md"), include_str!("../../docs/cluster.md")].concat();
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
