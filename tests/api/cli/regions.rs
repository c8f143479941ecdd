//! The region commands, and pictures.

use super::{run, run_with_input};

const ROWS: &str = "ABBCC\nABCCD\nADDDD\nEEDDD\nEEEDD\n";

#[test]
fn each_command_reads_what_puzzle_prints() {
    let solution = run("regions puzzle 7 --seed 2 --solution --format columns").1;
    for puzzle in [run("regions puzzle 7 --seed 2").1, run("regions puzzle 7 --seed 2 --json").1] {
        let ask = |command: &str| {
            run_with_input(&format!("regions {command} --grid -"), puzzle.as_bytes())
        };
        assert_eq!(ask("count"), (0, "1\n".into(), String::new()));
        assert_eq!(ask("solve --format columns").1, solution);
        assert_eq!(ask(&format!("check --solution {}", solution.trim())).1, "valid and complete\n");
        assert_eq!(ask("repair").1, run("regions puzzle 7 --seed 2").1);
        let (_, steps, grade) = ask("explain --all");
        assert!(
            steps.ends_with("The board is solved.\n") && grade.starts_with("difficulty: medium")
        );
    }
}

#[test]
fn the_exit_status_gives_the_verdict() {
    for (command, status, word) in [
        ("solve --queens a5", 1, "impossible"),
        ("explain --played-queens a5 --notation chess", 1, "Take back the queen on a5"),
        ("check --queens a5,b4", 1, "touches"),
        ("check --solution 2,4,1,5,3", 2, "--one-based"),
        ("repair --queens a5,b4", 1, "impossible"),
        ("count --queens z9", 2, "a1 to e5"),
        ("solve --format html", 2, "puzzle commands"),
    ] {
        let (found, out, error) =
            run_with_input(&format!("regions {command} --grid -"), ROWS.as_bytes());
        assert!(
            found == status && (out.clone() + &error).contains(word),
            "{command}: {found} {out} {error}"
        );
    }
    assert_eq!(
        run("regions count --grid https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou").1,
        "1\n"
    );
}

#[test]
fn regions_are_in_colour_only_where_colour_is_wanted() {
    let mut command = crate::app::qisolve(&["regions", "puzzle", "20"]);
    let text = command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap();
    let cells: std::collections::HashSet<_> =
        text.split("48;5;").skip(1).map(|it| it.split('m').next()).collect();
    assert_eq!(cells.len(), 20);
    assert!(!run("regions puzzle 20").1.contains('\x1b'));
}

#[test]
fn pictures_are_svg_with_what_was_asked_for() {
    for (command, paths, texts) in [
        ("solve 8", 5, 0),
        ("puzzle 8", 6, 0),
        ("check 4 --queens a1,b2", 6, 0),
        ("hints 4 --counts", 19, 16),
        ("explain 4 --queens b4 --notation chess", 10, 8),
        ("regions puzzle 5 --solution", 10, 0),
        ("regions explain --grid -", 13, 15),
    ] {
        let svg = run_with_input(&format!("{command} --format svg"), ROWS.as_bytes()).1;
        let document = roxmltree::Document::parse(&svg).unwrap();
        let count = |tag| document.descendants().filter(|node| node.has_tag_name(tag)).count();
        assert_eq!((count("svg"), count("path"), count("text")), (1, paths, texts), "{command}");
    }
    assert_eq!(run("solve 1001 --format svg").0, 2);
}

#[test]
fn a_booklet_has_each_puzzle_and_then_each_solution() {
    let html = run("regions puzzle 6 --count 5 --format html").1;
    let (puzzles, solutions) = html.split_once("<h2>Solutions</h2>").unwrap();
    assert_eq!([puzzles, solutions].map(|part| part.matches("<svg").count()), [5, 5]);
    assert!(puzzles.contains(&run("regions puzzle 6 --seed 4 --format svg").1));
    assert!(solutions.contains(&run("regions puzzle 6 --seed 4 --format svg --solution").1));
}

#[test]
fn stars_go_through_every_command_and_format() {
    let puzzle = run("regions puzzle 10 --stars 2").1;
    let json = run("regions puzzle 10 --stars 2 --json").1;
    for file in [&puzzle, &json] {
        let saved = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&saved, file).unwrap();
        let ask =
            |command: &str| run_with_input(&format!("regions {command} --grid -"), file.as_bytes());
        assert_eq!(ask("count"), (0, "1\n".into(), String::new()));
        assert_eq!(ask("repair").1, puzzle);
        assert!(ask("explain --all").2.starts_with("difficulty: medium"));
        for format in
            ["--format grid", "--format columns", "--format chess", "--format fen", "--json"]
        {
            let solution = ask(&format!("solve {format}")).1;
            let check = format!("regions check --solution - --grid {}", saved.path().display());
            let verdict = run_with_input(&check, solution.as_bytes());
            assert_eq!(verdict, (0, "valid and complete\n".into(), String::new()), "{format}");
        }
        let (status, _, complaint) = ask("count --stars 3");
        assert!(status == 2 && complaint.contains("the board states 2"), "{complaint}");
    }
    let report = run_with_input("regions check --queens a1,b2 --grid -", puzzle.as_bytes()).1;
    assert!(report.contains("the star at row 8, column 1 touches"), "{report}");
    let several = run("regions puzzle 9 --stars 2 --count 3").1;
    assert_eq!(run_with_input("regions count --grid -", several.as_bytes()).1, "1\n1\n1\n");
    assert!(run("regions puzzle 9 --stars 2 --format html").1.contains("Put 2 stars in each row"));
    let (status, _, complaint) = run("regions puzzle 8 --stars 2");
    assert!(status == 2 && complaint.contains("9 to 12 with 2, or 13 to 14 with 3"), "{complaint}");
}

#[test]
fn a_command_says_how_many_stars_are_likely() {
    let puzzle = run("regions puzzle 10 --stars 2").1;
    let letters = puzzle.strip_prefix("2 stars\n").unwrap().as_bytes();
    for command in ["solve", "explain", "repair"] {
        let ask = |flags| run_with_input(&format!("regions {command} --grid -{flags}"), letters);
        assert!(ask("").2.contains("add --stars 2"), "{command}");
        assert!(!ask(" --stars 2").2.contains("--stars"), "{command}");
    }
    let (status, printed, _) = run_with_input("regions repair --grid -", letters);
    assert_eq!((status, &*printed), (3, ""));
}
