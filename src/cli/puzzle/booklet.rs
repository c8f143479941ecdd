//! Puzzles as a page to print, with their solutions at the end.

use crate::api::{Made, Named, QueensBoard};
use crate::deduce::Notation;

const STYLE: &str = include_str!("booklet.css");

#[derive(Default)]
pub(super) struct Booklet {
    puzzles: usize,
    solutions: String,
}

impl Booklet {
    /// The HTML of one more puzzle. Its solution is kept for the end.
    pub(super) fn add(&mut self, made: &Made, notation: Notation) -> String {
        self.puzzles += 1;
        let Made { board, difficulty, score, seed, steps, .. } = made;
        let number = self.puzzles;
        let mut picture = board.picture();
        let mut text = if number == 1 { heading(made) } else { String::new() };
        let facts = format!("{}, score {score}, seed {seed}", difficulty.name());
        text += &format!(
            "<figure><figcaption><b>{number}</b> {facts}</figcaption>\n{picture}</figure>\n"
        );

        if !steps.is_empty() {
            picture = picture.labels(notation);
        }
        let solved = picture.solution(made.solution);
        self.solutions +=
            &format!("<figure><figcaption><b>{number}</b></figcaption>\n{solved}</figure>\n");
        if !steps.is_empty() {
            let items =
                steps.iter().map(|step| format!("<li>{}\n", html_escape::encode_text(&step.text)));
            self.solutions += &format!("<ol>\n{}</ol>\n", items.collect::<String>());
        }
        text
    }

    pub(super) fn finish(self) -> String {
        match self.puzzles {
            0 => String::new(),
            _ => format!(
                "</main>\n<section>\n<h2>Solutions</h2>\n{}</section>\n</body>\n</html>\n",
                self.solutions
            ),
        }
    }
}

fn heading(Made { board, .. }: &Made) -> String {
    let (title, rules) = match board {
        QueensBoard::NQueens(_) => (
            "Queens puzzles",
            "Put one queen in each row and each column, so that no two share a diagonal. Some queens \
             are given. No queen may stand on a grey block.".to_owned(),
        ),
        QueensBoard::Regions(board) if board.stars() > 1 => (
            "Star Battle puzzles",
            format!(
                "Put {} stars in each row, each column and each outlined region, so that no two \
                 touch, even at a corner.",
                board.stars()
            ),
        ),
        QueensBoard::Regions(_) => (
            "Region puzzles",
            "Put one queen in each row, each column and each outlined region, so that no two touch, \
             even at a corner.".to_owned(),
        ),
    };
    let size = match board.n() {
        ..=7 => "small",
        8..=12 => "medium",
        _ => "large",
    };
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
         <style>\n{STYLE}</style>\n</head>\n<body class=\"{size}\">\n<h1>{title}</h1>\n\
         <p>{rules} Each puzzle has one solution, and needs no guessing.</p>\n<main>\n"
    )
}
