//! Boards with queens or blocked squares: what they cost, and whether they get the quicker method.

use std::time::Duration;

use qisolve::Unlimited;
use qisolve::nqueens::{Plan, SmallBoard, Square};

use crate::common::{duration, header};

fn sampled_seconds(plan: &Plan) -> f64 {
    plan.core_seconds(Duration::from_secs(2), &Unlimited).unwrap()
}

pub fn costs() {
    header(&["Board", "By colours", "Backtracking", "Chosen", "Against the empty board"]);
    for n in [18, 20] {
        let square = Square::new(3, 7);
        let squares = (0..n * n).map(|index| Square::new(index / n, index % n));
        let blocked = |elevenths: u32| -> Vec<_> {
            let hash =
                |at: &Square| (at.row * at.row * 7 + at.column * (at.row + at.column * 3)) % 11;
            squares.clone().filter(|at| hash(at) < elevenths).collect()
        };
        for (name, queens, blocked) in [
            ("one blocked square", vec![], vec![square]),
            ("one queen", vec![square], vec![]),
            ("nearly half blocked", vec![], blocked(5)),
        ] {
            let board = SmallBoard::new(n, queens, blocked).unwrap();
            let plans = [
                Plan::by_method(&board, "colours-2").unwrap(),
                Plan::by_method(&board, "backtrack-1").unwrap(),
                Plan::new(&SmallBoard::empty(n).unwrap()),
            ];
            let [by_colours, backtracking, empty] = plans.each_ref().map(sampled_seconds);
            let method = Plan::new(&board).method();
            let chosen = if method == plans[0].method() { by_colours } else { backtracking };
            let times = [by_colours, backtracking].map(duration).join(" | ");
            println!("| n={n}, {name} | {times} | `{method}` | {:.2}× |", chosen / empty);
        }
    }
}
