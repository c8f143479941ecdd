use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::{run, run_with_input, status_into_a_closed_pipe};
use crate::app::{Process, eventually, qisolve};

const N14: &str = "365596\n";

fn file(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

#[test]
fn a_killed_count_resumes_and_is_locked_while_it_runs() {
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "a");
    let counting = Process::start(qisolve(&["count", "18", "--threads", "1", "--ledger", &path]));
    eventually("some batches", || {
        (fs::read_to_string(&path).ok()?.lines().count() > 3).then_some(())
    });
    counting.signal("STOP");
    let (status, _, complaint) = run(&format!("count 18 --ledger {path}"));
    assert!(status == 2 && complaint.contains("another process"), "{complaint}");
    drop(counting);

    let (status, report, _) = run(&format!("verify {path}"));
    assert!(
        status == 1 && report.contains("missing batches") && !report.contains("count\t"),
        "{report}"
    );
    let (_, unique, note) = run(&format!("count 18 --unique --threads 40 --ledger {path}"));
    assert!(unique == "83263591\n" && note.contains("resuming"), "{note}");
    assert!(
        run(&format!("verify {path} --recount 1"))
            .1
            .ends_with("count\t666090624\nunique\t83263591\n")
    );
}

#[test]
fn a_full_disk_stops_the_count_and_loses_nothing_that_was_written() {
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "a");
    // A limit on a file's size acts as a full disk does. At 0, not even the header fits.
    for blocks in ["0", "1"] {
        let script = r#"ulimit -f "$2"; exec "$0" count 16 --ledger "$1""#;
        let program = env!("CARGO_BIN_EXE_qisolve");
        let full =
            Command::new("sh").args(["-c", script, program, &path, blocks]).output().unwrap();
        assert!(full.status.code() == Some(1) && full.stdout.is_empty(), "{full:?}");
        assert!(String::from_utf8_lossy(&full.stderr).contains("File too large"), "{full:?}");
    }
    let (_, count, note) = run(&format!("count 16 --ledger {path}"));
    assert!(
        count == "14772512\n" && note.contains("resuming") && !note.contains("damaged"),
        "{note}"
    );
}

#[test]
fn a_damaged_line_is_reported_and_counted_again() {
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "a");
    run(&format!("count 14 --ledger {path}"));
    let mut lines: Vec<_> = fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    lines[4] = lines[4].replacen(' ', " 1", 2);
    fs::write(&path, lines.join("\n")).unwrap();

    let (status, report, _) = run(&format!("verify {path}"));
    assert!(
        status == 1 && report.contains("damaged\tline 5") && !report.contains("count\t"),
        "{report}"
    );
    let (_, count, warning) = run(&format!("count 14 --ledger {path}"));
    assert!(count == N14 && warning.contains("line 5"), "{warning}");
    assert_eq!(run(&format!("verify {path}")).0, 0);
}

#[test]
fn a_file_that_is_not_this_counts_ledger_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "a");
    let stored = include_str!("../../data/ledger-v1.txt");
    for (contents, flags, cause) in [
        (stored, "13", "another board"),
        (stored, "14 --blocked a1", "another board"),
        (stored, "14 --part 1/2", "another part"),
        (&stored.replace("ledger 1", "ledger 2"), "14", "version 2"),
        (&stored.replace("n=14", "n=13"), "13", "damaged first line"),
        (&resealed(stored, 0, |header| header.replace("-1 ", "-0 ")), "14", "cannot count"),
        ("my notes", "14", "not a qisolve ledger"),
        ("\n", "14", "not a qisolve ledger"),
    ] {
        fs::write(&path, contents).unwrap();
        let (status, _, complaint) = run(&format!("count {flags} --ledger {path}"));
        assert!(status == 2 && complaint.contains(cause), "{complaint}");
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
}

/// Changes one line, and gives it the checksum that the docs describe.
fn resealed(ledger: &str, index: usize, change: impl Fn(&str) -> String) -> String {
    let mut lines: Vec<_> = ledger.lines().map(str::to_owned).collect();
    let text = change(lines[index].rsplit_once(' ').unwrap().0);
    let count = if index == 0 { "" } else { lines[0].split_once("part=").unwrap().0 };
    lines[index] = format!("{text} {:08x}", crc32fast::hash(format!("{count}{text}").as_bytes()));
    lines.join("\n") + "\n"
}

#[test]
fn verify_merges_parts_and_names_those_that_are_missing() {
    let folder = TempDir::new().unwrap();
    let parts = [0, 1, 2].map(|index| {
        let path = file(&folder, &index.to_string());
        let line = format!("count 14 --part {index}/3");
        assert_eq!(run(&format!("{line} --ledger {path}")).1, run(&line).1);
        let (_, share, note) = run(&format!("{line} --ledger {path} --unique"));
        assert!(share == run(&line).1 && note.contains("verify"), "{note}");
        path
    });
    let (status, report, _) = run(&format!("verify {} {}", parts[0], parts[2]));
    assert!(status == 1 && report.contains("missing parts\t1/3\n"), "{report}");
    let (status, report, _) = run(&format!("verify {} {} --recount 99", parts.join(" "), parts[1]));
    assert!(status == 0 && report.ends_with("count\t365596\nunique\t45752\n"), "{report}");
}

#[test]
fn a_wrong_tally_with_a_right_checksum_is_found_by_another_ledger_or_a_recount() {
    let folder = TempDir::new().unwrap();
    let (right, wrong) = (file(&folder, "right"), file(&folder, "wrong"));
    let stored = include_str!("../../data/ledger-v1.txt");
    fs::write(&right, stored).unwrap();
    fs::write(&wrong, resealed(stored, 3, |entry| entry.replace(" 25994 ", " 26002 "))).unwrap();
    for arguments in [format!("{right} {wrong}"), format!("{wrong} --recount 16")] {
        let (status, report, _) = run(&format!("verify {arguments}"));
        assert!(status == 1 && report.contains(&format!("line 4 of {wrong}")), "{report}");
        assert!(!report.contains("\ncount\t"), "{report}");
    }
}

#[test]
fn a_version_1_ledger_is_read_whole() {
    let folder = TempDir::new().unwrap();
    let (path, stored) = (file(&folder, "a"), include_str!("../../data/ledger-v1.txt"));
    fs::write(&path, stored).unwrap();
    assert!(run(&format!("verify {path}")).1.ends_with("count\t365596\nunique\t45752\n"));
    assert_eq!(run(&format!("count 14 --ledger {path}")).1, N14);
    assert_eq!(fs::read_to_string(&path).unwrap(), stored);
}

#[test]
fn an_impossible_board_is_counted_at_once_with_a_new_ledger_or_an_earlier_releases() {
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "a");
    let blocked = [3, 10, 20].map(|row| {
        let columns = (0..24).filter(|column| ![5, 17].contains(column));
        columns.map(|column| format!("{row}-{column}")).collect::<Vec<_>>().join(",")
    });
    for stored in ["", include_str!("../../data/ledger-v1-impossible.txt")] {
        fs::write(&path, stored).unwrap();
        let (status, count, _) =
            run(&format!("count 24 --blocked {} --ledger {path}", blocked.join(",")));
        assert_eq!((status, &*count), (0, "0\n"));
        assert!(fs::read_to_string(&path).unwrap().starts_with(stored));
        assert!(run(&format!("verify {path}")).1.ends_with("count\t0\n"));
    }
}

#[test]
fn the_verdict_is_the_exit_status_though_nobody_reads_the_report() {
    let folder = TempDir::new().unwrap();
    let path = file(&folder, "a");
    run(&format!("count 14 --part 0/2 --ledger {path}"));
    assert_eq!(status_into_a_closed_pipe(&["verify", &path]), 1);
    assert_eq!(status_into_a_closed_pipe(&["check", "--solution", "0,1"]), 1);
    assert_eq!(status_into_a_closed_pipe(&["hints", "3"]), 1);
    assert_eq!(status_into_a_closed_pipe(&["list", "20"]), 0);
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_disk_that_cannot_lock_or_sync_gets_a_warning_and_a_failing_one_an_error() {
    let folder = TempDir::new().unwrap();
    let shim = file(&folder, "shim.so");
    let build =
        ["tests/data/refusing-disk.rs", "--edition=2024", "--crate-type=cdylib", "-o", &shim];
    assert!(Command::new("rustc").args(build).status().unwrap().success());
    let (enosys, enolck, enotsup, einval, eio) = ("38", "37", "95", "22", "5");
    for (lock, sync, printed, words) in [
        (enosys, "0", N14, "cannot be locked"),
        (enolck, einval, N14, "cannot be synced"),
        ("524", enotsup, N14, "cannot be synced"),
        ("0", eio, "", "error: "),
    ] {
        let mut command = qisolve(&["count", "14", "--ledger", &file(&folder, lock)]);
        let output = command
            .envs([("LD_PRELOAD", &*shim), ("LOCK", lock), ("SYNC", sync)])
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(printed.is_empty().into()));
        assert_eq!(output.stdout, printed.as_bytes());
        assert!(String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
    }
}

#[test]
fn a_part_that_died_before_its_header_was_written_is_missing_and_can_be_run_again() {
    let folder = TempDir::new().unwrap();
    let (sound, lost) = (file(&folder, "0"), file(&folder, "1"));
    run(&format!("count 14 --part 0/2 --ledger {sound}"));
    let (header, zeros) = (fs::read(&sound).unwrap(), [0; 20_000]);
    for contents in
        [&[][..], &zeros, &header[..5], &header[..40], &[&header[..40], &zeros].concat()]
    {
        fs::write(&lost, contents).unwrap();
        let (status, report, warning) = run(&format!("verify {lost} {sound}"));
        assert!(status == 1 && report.contains("missing parts\t1/2"), "{report}{warning}");
        assert!(warning.starts_with(&format!("warning: {lost}")));
        assert_eq!(run(&format!("verify {lost}")).0, 1);
        let joined = run_with_input("verify -", &[contents, &header].concat()).1;
        assert!(joined.contains("missing parts\t1/2"), "{joined}");
        run(&format!("count 14 --part 1/2 --ledger {lost}"));
        assert_eq!(run(&format!("verify {lost} {sound}")).0, 0);
    }
}

#[test]
fn any_number_of_damaged_lines_make_a_short_report() {
    let piped = include_str!("../../data/ledger-v1.txt").to_owned() + &"x\n".repeat(500_000);
    let (status, report, _) = run_with_input("verify -", piped.as_bytes());
    assert!(status == 0 && report.len() < 4000, "{report}");
    assert!(report.contains("damaged\tand 499900 more\ncount\t365596"), "{report}");
}

#[test]
fn a_ledger_of_the_earlier_plan_keeps_its_work_and_is_never_mixed_with_a_new_one() {
    let folder = TempDir::new().unwrap();
    let (old, new) = (file(&folder, "old"), file(&folder, "new"));
    let half: String =
        include_str!("../../data/ledger-v1.txt").split_inclusive('\n').take(9).collect();
    fs::write(&old, &half).unwrap();
    let (_, count, note) = run(&format!("count 14 --ledger {old}"));
    assert!(count == N14 && note.contains("8 of 16 batches"), "{note}");
    let resumed = fs::read_to_string(&old).unwrap();
    assert!(resumed.starts_with(&half) && resumed.lines().count() == 17);
    assert!(run(&format!("verify {old} --recount 16")).1.contains("count\t365596\n"));

    run(&format!("count 14 --ledger {new}"));
    let (status, report, complaint) = run(&format!("verify {old} {new}"));
    assert!(status == 2 && !report.contains("count\t"), "{report}");
    assert!(complaint.contains("colours-1") && complaint.contains("colours-2"), "{complaint}");
}
