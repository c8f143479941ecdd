//! The pictures of each deduction in the docs. `UPDATE_PICTURES=1 cargo test pictures` draws them again.

use qisolve::Unlimited;
use qisolve::deduce::{Marks, Notation, Reason, StepKind};
use qisolve::picture::Picture;
use qisolve::regions::{Board, explainer};

#[test]
fn the_docs_show_real_steps() {
    let board: Board = "AAAAAB\nCADDAB\nCCDDEB\nCFFEEE\nCFFFFE\nCCCCFE".parse().unwrap();
    let mut wanted = vec![
        (Reason::Confined, "confined"),
        (Reason::WouldEmptyLine, "would-empty-line"),
        (Reason::Crowded, "crowded"),
        (Reason::ForcedChain, "forced-chain"),
        (Reason::LastFreeSquare, "last-free-square"),
    ];
    let explainer = explainer(&board).notation(Notation::Chess);
    let mut crosses = Vec::new();
    for step in explainer.steps(&Unlimited).map(Result::unwrap) {
        if let Some((_, name)) = wanted.extract_if(.., |(reason, _)| *reason == step.reason).next()
        {
            let picture = Picture::from(&board).played(&Marks::new(Vec::new(), crosses.clone()));
            let svg = picture.labels(Notation::Chess).step(&step).to_string();
            let path = format!("{}/docs/steps/{name}.svg", env!("CARGO_MANIFEST_DIR"));
            if std::env::var_os("UPDATE_PICTURES").is_some() {
                std::fs::write(&path, &svg).unwrap();
            }
            assert_eq!(std::fs::read_to_string(&path).unwrap(), svg, "{path} is out of date");
            assert!(include_str!("../../docs/puzzles.md").contains(&step.text), "{}", step.text);
        }
        crosses.extend(step.squares.iter().filter(|_| step.kind() == StepKind::Block));
    }
    assert_eq!(wanted, []);
}
