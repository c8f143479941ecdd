//! The pictures of each deduction in the docs. `UPDATE_PICTURES=1 cargo test pictures` draws them again.

use qisolve::Unlimited;
use qisolve::deduce::{Marks, Notation, Reason, StepKind};
use qisolve::picture::Picture;
use qisolve::regions::{Board, explainer};

/// Asserts that the docs have the picture and the sentence of the board's first step with this reason.
fn check_docs(board: &Board, reason: Reason, name: &str) {
    let mut pieces = Vec::new();
    let mut crosses = Vec::new();
    let explainer = explainer(board).notation(Notation::Chess);
    let mut steps = explainer.steps(&Unlimited).map(Result::unwrap);
    let step = loop {
        let step = steps.next().expect("the board has such a step");
        match step.kind() {
            _ if step.reason == reason => break step,
            StepKind::Block => crosses.extend(step.squares),
            _ => pieces.extend(step.squares),
        }
    };
    let picture = Picture::from(board).played(&Marks::new(pieces, crosses));
    let svg = picture.labels(Notation::Chess).step(&step).to_string();
    let path = format!("{}/docs/steps/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(&path, &svg).unwrap();
    }
    assert_eq!(std::fs::read_to_string(&path).unwrap(), svg, "{path} is out of date");
    assert!(include_str!("../../docs/puzzles.md").contains(&step.text), "{}", step.text);
}

#[test]
fn the_docs_show_real_steps() {
    let board: Board = "AAAAAB\nCADDAB\nCCDDEB\nCFFEEE\nCFFFFE\nCCCCFE".parse().unwrap();
    check_docs(&board, Reason::Confined, "confined");
    check_docs(&board, Reason::WouldEmptyLine, "would-empty-line");
    check_docs(&board, Reason::Crowded, "crowded");
    check_docs(&board, Reason::ForcedChain, "forced-chain");
    check_docs(&board, Reason::LastFreeSquare, "last-free-square");
}

#[test]
fn the_docs_show_real_steps_with_two_stars() {
    let check = |reason, name, rows: &str| {
        check_docs(&rows.parse::<Board>().unwrap().with_stars(2).unwrap(), reason, name);
    };
    let rows =
        "AAAAABBBB/AAABBBBBC/ADDBBBCCC/DDDBCCCEE/DDDFCEEEE/CFFFCEEGE/CCCCCCGGH/CIIIGGGGH/IIIIGGHHH";
    check(Reason::OneUnit, "one-unit", rows);
    check(Reason::Band, "band", rows);
    check(Reason::BandRoom, "band-room", rows);
    let rows =
        "AAAABBBBC/AAAADDBBC/AAADDDCCC/EEEDDDCCC/EEEDDDCCC/EEFFFFGGC/EEFFFFGGG/HHHHIIIGG/HHHHIIIII";
    check(Reason::Crowded, "crowded-stars", rows);
    let rows =
        "AABBBCCCC/AADDBCCCC/AADDBCEEE/AADDCCEEE/AADCCCEEF/GGGCHHHFF/GGGIHHHFF/GGGIIIFFF/GGIIIIFFF";
    check(Reason::TwoLines, "two-lines", rows);
    let rows =
        "AAAABBBBB/AAAABBBBB/CCCADDBDD/CCCADDDDD/EEFFDDDGG/EEFHHHHGG/EEFHHHHGG/EFFFFHIII/EFFFIIIII";
    check(Reason::ForcedChain, "forced-chain-stars", rows);
    let rows =
        "AAAAAABBB/CCAAAABBB/CCCCCDBBB/CCCEEDDFF/GEEEEDFFF/GGEEEDDFF/GGHHHDDFF/GHHHHDDDI/GHHHHIIII";
    check(Reason::Supposition, "supposition", rows);
}
