//! A request with a seed gives for ever the puzzle that it gave when it was first released.
//!
//! Each line of `tests/data/released-puzzles.txt` has a route, a request, and the score, the fingerprint
//! and the rows of its puzzle. Lines are added, and never changed. This writes one:
//!
//! ```text
//! echo "$request" | qisolve batch $route | jq -r --arg asked "$route $request" \
//!   '[$asked, .score, .fingerprint, (.regions // .grid | join("/"))] | join(" ")'
//! ```

use qisolve::Unlimited;
use qisolve::api::{Answerer, Route};
use serde_json::Value;

/// Asserts that each line that `is_chosen` still holds, and returns how many there were.
fn check_puzzles(is_chosen: impl Fn(&str) -> bool) -> usize {
    let routes = Route::all();
    let all = include_str!("../data/released-puzzles.txt").lines();
    let lines: Vec<_> = all.filter(|line| is_chosen(line)).collect();
    for line in &lines {
        let [path, request, score, fingerprint, rows] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}");
        };
        let route = routes.iter().find(|route| route.path == path).unwrap();
        let answer = route.answer(request.as_bytes(), &mut Answerer::default(), &Unlimited);
        let answer: Value = serde_json::from_str(&answer.unwrap()).unwrap();
        let board = answer.get("regions").unwrap_or(&answer["grid"]);
        assert_eq!(*board, Value::from_iter(rows.split('/')), "{line}");
        assert_eq!(answer["score"].to_string(), score, "{line}");
        assert_eq!(answer["fingerprint"], fingerprint, "{line}");
    }
    lines.len()
}

#[test]
fn region_puzzles_are_the_released_ones() {
    assert_eq!(check_puzzles(|line| line.starts_with(r#"/regions/puzzle {"n""#)), 16 * 4 * 3);
}

#[test]
fn nqueens_puzzles_are_the_released_ones() {
    assert_eq!(check_puzzles(|line| line.starts_with("/nqueens/puzzle")), 13 * 3 * 3);
}

#[test]
fn puzzles_with_stars_styles_and_designs_are_the_released_ones() {
    assert_eq!(check_puzzles(|line| line.starts_with(r#"/regions/puzzle {"stars""#)), 48);
}
