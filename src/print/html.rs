//! Writing a book, page by page.
//!
//! Each page is a box of the paper's size, so that every browser breaks and numbers them alike.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};

use html_escape::encode_text;

use super::layout::{Arrangement, CAPTION, GAP, HEADING, Margins};
use super::puzzle::Kind;
use super::{Book, Puzzle};
use crate::deduce::Difficulty;
use crate::picture::Picture;

const STYLE: &str = include_str!("book.css");
/// The height of a line of steps, and a width that its letters keep within on average, in millimetres.
const LINE: f64 = 4.0;
const LETTER: f64 = 1.75;

impl Display for Book {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let kinds = self.puzzles.iter().map(|puzzle| puzzle.kind).collect();
        let mut writer =
            Writer { out, book: self, margins: Margins::of(self.paper), kinds, page: 0 };
        writer.head()?;
        writer.title_page()?;
        writer.puzzles()?;
        writer.solutions()?;
        writeln!(out, "</body>\n</html>")
    }
}

struct Writer<'a, 'b> {
    out: &'a mut Formatter<'b>,
    book: &'a Book,
    margins: Margins,
    kinds: BTreeSet<Kind>,
    /// The pages so far.
    page: u32,
}

impl Writer<'_, '_> {
    fn title(&self) -> String {
        let usual = match Vec::from_iter(&self.kinds)[..] {
            [Kind::Regions { stars: 1 }] => "Region puzzles",
            [Kind::Regions { stars: 2.. }, ..] => "Star Battle",
            _ => "Queens puzzles",
        };
        encode_text(self.book.title.as_deref().unwrap_or(usual)).into_owned()
    }

    fn head(&mut self) -> fmt::Result {
        let Margins { inner, outer, top, bottom, .. } = self.margins;
        let width = self.book.paper.width;
        let height = self.book.paper.height;
        let title = self.title();
        writeln!(
            self.out,
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">"
        )?;
        writeln!(self.out, "<title>{title}</title>\n<style>")?;
        writeln!(self.out, "@page {{ size: {width:.2}mm {height:.2}mm; margin: 0; }}")?;
        write!(self.out, ":root {{")?;
        // A box that rounding made taller than its page would spill on to another.
        for (name, length) in [
            ("width", width),
            ("height", height - 0.3),
            ("inner", inner),
            ("outer", outer),
            ("top", top),
            ("bottom", bottom - 0.3),
            ("caption", CAPTION),
            ("gap", GAP),
            ("heading", HEADING),
        ] {
            write!(self.out, " --{name}: {length:.2}mm;")?;
        }
        writeln!(self.out, " }}\n{STYLE}</style>\n</head>\n<body>")
    }

    fn title_page(&mut self) -> fmt::Result {
        self.page += 1;
        let count = self.book.puzzles.len();
        let title = self.title();
        writeln!(self.out, "<section class=\"page title\">\n<h1>{title}</h1>")?;
        writeln!(self.out, "<p>{count} puzzle{}</p>", if count == 1 { "" } else { "s" })?;
        writeln!(self.out, "<div class=\"rules\">\n<h2>The rules</h2>")?;
        for &kind in &self.kinds {
            let name = if self.kinds.len() > 1 {
                format!("<b>{}.</b> ", kind.name())
            } else {
                String::new()
            };
            writeln!(self.out, "<p>{name}{}</p>", kind.rules())?;
        }
        if self.book.puzzles.iter().any(|puzzle| puzzle.has_clues) {
            let mark = if self.book.is_black_and_white { "a crossed box" } else { "a grey block" };
            writeln!(
                self.out,
                "<p>A piece that is already drawn is part of the solution. None may stand on {mark}.</p>"
            )?;
        }
        let needs_no_guess = self.book.puzzles.iter().all(|puzzle| puzzle.difficulty.is_some());
        let promise = if needs_no_guess { ", and needs no guessing" } else { "" };
        writeln!(
            self.out,
            "<p>Each puzzle has one solution{promise}. The solutions are at the end.</p>"
        )?;
        writeln!(self.out, "</div>\n</section>")
    }

    fn puzzles(&mut self) -> fmt::Result {
        let puzzles = &self.book.puzzles;
        let mut done = 0;
        while done < puzzles.len() {
            let arrangement = match self.book.per_page {
                Some(boards) => Arrangement::of(boards.get(), self.margins),
                None => fitting(&puzzles[done..], |n| Arrangement::for_puzzles(n, self.margins)),
            };
            self.start_page()?;
            self.start_boards(arrangement, "boards whole")?;
            for (index, puzzle) in
                puzzles.iter().enumerate().skip(done).take(arrangement.boards as usize)
            {
                let is_new = index == 0 || puzzles[index - 1].difficulty != puzzle.difficulty;
                let mut remarks = String::new();
                if self.kinds.len() > 1 {
                    remarks += &format!("<i>{}</i>", puzzle.kind.name());
                }
                if is_new {
                    remarks += &format!("<h3>{}</h3>", heading(puzzle.difficulty));
                }
                self.figure(index, &remarks, &puzzle.board, arrangement)?;
            }
            writeln!(self.out, "</div>")?;
            self.end_page()?;
            done += arrangement.boards as usize;
        }
        Ok(())
    }

    fn solutions(&mut self) -> fmt::Result {
        let puzzles = &self.book.puzzles;
        let area = self.margins.below_heading();
        let mut done = 0;
        while done < puzzles.len() {
            self.start_page()?;
            if done == 0 {
                writeln!(self.out, "<h2>Solutions</h2>")?;
            }
            let steps = &puzzles[done].steps;
            let arrangement = if steps.is_empty() {
                fitting(&puzzles[done..], |n| Arrangement::for_solutions(n, area))
            } else {
                Arrangement { boards: 1, columns: 1, ..Arrangement::of(4, area) }
            };
            // One with steps has its own page.
            let others = puzzles[done + 1..].iter().take_while(|puzzle| puzzle.steps.is_empty());
            let count = 1 + others.take(arrangement.boards as usize - 1).count();
            self.start_boards(arrangement, "boards")?;
            for (index, puzzle) in puzzles.iter().enumerate().skip(done).take(count) {
                self.figure(index, "", &puzzle.solution, arrangement)?;
            }
            writeln!(self.out, "</div>")?;
            self.steps(steps, area.height - arrangement.side - CAPTION)?;
            self.end_page()?;
            done += count;
        }
        Ok(())
    }

    /// They start in the `room` that is left on this page, and go on over as many more as they need.
    fn steps(&mut self, steps: &[String], mut room: f64) -> fmt::Result {
        if steps.is_empty() {
            return Ok(());
        }
        let letters_per_line = (self.margins.width - 9.0) / LETTER;
        writeln!(self.out, "<ol>")?;
        for (number, step) in (1..).zip(steps) {
            let height = LINE * (step.chars().count() as f64 / letters_per_line).ceil();
            if height + LINE > room {
                writeln!(self.out, "</ol>")?;
                self.end_page()?;
                self.start_page()?;
                writeln!(self.out, "<ol start=\"{number}\">")?;
                room = self.margins.height;
            }
            writeln!(self.out, "<li>{}</li>", encode_text(step))?;
            room -= height;
        }
        writeln!(self.out, "</ol>")
    }

    fn start_page(&mut self) -> fmt::Result {
        self.page += 1;
        writeln!(self.out, "<section class=\"page\">")
    }

    fn end_page(&mut self) -> fmt::Result {
        writeln!(self.out, "<footer>{}</footer>\n</section>", self.page)
    }

    fn start_boards(&mut self, arrangement: Arrangement, class: &str) -> fmt::Result {
        let Arrangement { columns, side, .. } = arrangement;
        writeln!(
            self.out,
            "<div class=\"{class}\" style=\"--columns: {columns}; --side: {side:.2}mm\">"
        )
    }

    fn figure(
        &mut self,
        index: usize,
        remarks: &str,
        picture: &Picture,
        arrangement: Arrangement,
    ) -> fmt::Result {
        let mut picture = picture.clone();
        if self.book.is_black_and_white {
            picture = picture.in_lines(arrangement.side);
        }
        writeln!(
            self.out,
            "<figure><figcaption><b>{}</b>{remarks}</figcaption>\n{picture}</figure>",
            index + 1
        )
    }
}

/// The arrangement that suits the largest of the puzzles that it would put on a page.
fn fitting(puzzles: &[Puzzle], arrange: impl Fn(u32) -> Arrangement) -> Arrangement {
    let most = arrange(puzzles[0].n).boards as usize;
    arrange(puzzles.iter().take(most).map(|puzzle| puzzle.n).max().unwrap_or(1))
}

fn heading(difficulty: Option<Difficulty>) -> &'static str {
    match difficulty {
        Some(Difficulty::Easy) => "Easy",
        Some(Difficulty::Medium) => "Medium",
        Some(Difficulty::Hard) => "Hard",
        Some(Difficulty::Expert) => "Expert",
        None => "Fiendish",
    }
}

impl Kind {
    fn name(self) -> String {
        match self {
            Self::NQueens => "N-Queens".to_owned(),
            Self::Regions { stars: 1 } => "Regions".to_owned(),
            Self::Regions { stars } => format!("{stars} stars"),
        }
    }

    fn rules(self) -> String {
        let pieces = match self {
            Self::NQueens => {
                return "Put one queen in each row and each column, so that no two share a diagonal.".to_owned();
            }
            Self::Regions { stars: 1 } => "one queen".to_owned(),
            Self::Regions { stars } => format!("{stars} stars"),
        };
        format!(
            "Put {pieces} in each row, each column and each outlined region, so that no two touch, even at a corner."
        )
    }
}
