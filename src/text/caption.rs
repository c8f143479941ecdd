//! What the words and numbers around a board say of it.

use super::NotationError;
use super::cells::count_different;
use crate::square::ChessSquare;

const STAR_SYMBOLS: [&str; 4] = ["★", "☆", "⭐", "🌟"];
/// A line with one of these is a program's report that it has no answer, and so no caption.
const FAILURE_WORDS: [&str; 16] = [
    "error",
    "exception",
    "traceback",
    "fail",
    "failed",
    "timeout",
    "timed",
    "null",
    "none",
    "nan",
    "undefined",
    "unknown",
    "impossible",
    "invalid",
    "unsatisfiable",
    "unsolvable",
];

/// The size and the number of stars that a board's header, captions or notation give.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stated {
    size: Option<u32>,
    pub stars: Option<u32>,
    /// Why the board is refused, whatever its rows are.
    fault: Option<NotationError>,
}

impl Stated {
    pub fn of_caption(caption: &str) -> Self {
        let mut stated = Self::default();
        stated.add_caption(caption);
        stated
    }

    pub fn is_silent(&self) -> bool {
        *self == Self::default()
    }

    pub fn without_stars(self) -> Self {
        Self { stars: None, ..self }
    }

    /// A JSON object has fields for what could be stated, so a caption above one may not.
    pub fn of_json<'a>(&self, json: &'a str) -> Result<&'a str, NotationError> {
        let refusal = NotationError::Foreign {
            found: "a JSON object with its size or its stars in a caption",
            advice: "give those in its fields",
        };
        if self.is_silent() { Ok(json) } else { Err(refusal) }
    }

    /// Fails unless all that was stated can hold for an `n`×`n` board.
    pub fn check(&self, n: u32) -> Result<(), NotationError> {
        match (self.fault, self.size) {
            (Some(fault), _) => Err(fault),
            (_, Some(stated)) if stated != n => Err(NotationError::WrongSize { stated, n }),
            _ => Ok(()),
        }
    }

    pub fn add_size(&mut self, size: u32) {
        if let Some(earlier) = self.size.replace(size).filter(|&earlier| earlier != size) {
            self.fault = Some(NotationError::NotSquare { rows: earlier, columns: size });
        }
    }

    pub fn add_stars(&mut self, stars: u32) {
        if self.stars.replace(stars).is_some_and(|earlier| earlier != stars) {
            self.fault = Some(NotationError::Foreign {
                found: "a board for which two different numbers of stars are stated",
                advice: "keep the right one",
            });
        }
    }

    /// The numbers above a board: `n`, `n n`, `n stars` or `n n stars`.
    pub fn add_header(&mut self, numbers: &[u32]) {
        match *numbers {
            [] => {}
            [n] => self.add_size(n),
            // No board has room for more stars than this.
            [n, stars] if stars <= n / 3 => {
                self.add_size(n);
                self.add_stars(stars);
            }
            [rows, columns] => {
                self.add_size(rows);
                self.add_size(columns);
            }
            [rows, columns, stars] => {
                self.add_size(rows);
                self.add_size(columns);
                self.add_stars(stars);
            }
            _ => {
                self.fault = Some(NotationError::Foreign {
                    found: "a board with over three numbers above it",
                    advice: "keep only its size and its number of stars",
                });
            }
        }
    }

    pub fn add_caption(&mut self, caption: &str) {
        let caption = caption.to_lowercase();
        let all_words = words(&caption);
        let mut rest = &all_words[..];
        let mut previous = None;
        while !rest.is_empty() {
            let length = self.add_phrase(previous, rest).unwrap_or(1);
            previous = Some(rest[length - 1]).filter(|_| length == 1);
            rest = &rest[length..];
        }
        if gives_clues(&caption, &all_words) {
            self.fault = Some(NotationError::Foreign {
                found: "a board whose caption names squares",
                advice: "give those as clues, and take them out of the caption",
            });
        }
    }

    /// Adds what the first of these words state, and gives how many those are.
    fn add_phrase(&mut self, previous: Option<&str>, words: &[&str]) -> Option<usize> {
        let is_star = |word: &str| STAR_SYMBOLS.contains(&word) || ["*", "星"].contains(&word);
        let (stars, length) = match *words {
            [rows, "x" | "×" | "by", columns, ..] => {
                self.add_header(&[rows.parse().ok()?, columns.parse().ok()?]);
                return Some(3);
            }
            ["size" | "n", _, "x" | "×", ..] | ["size" | "n", ":", _, "x" | "×", ..] => {
                return None;
            }
            ["size" | "n", ":", size, ..] | ["size", size, ..] => {
                self.add_size(size.parse().ok()?);
                return Some(if words[1] == ":" { 3 } else { 2 });
            }
            [_, "stars" | "star", ":", stars, ..] if number(stars).is_some() => return None,
            ["stars" | "star" | "k" | "★", ":", stars, ..] => (stars, 3),
            ["stars" | "queens", "per", _, ":", stars, ..] => (stars, 5),
            ["stars", stars, ..] => (stars, 2),
            // In `Puzzle 2 Star Battle` the number is the puzzle's.
            [stars, "star", "battle", ..] => {
                let is_name = previous.is_some_and(|word| word == "#" || is_alphabetic(word));
                (Some(stars).filter(|_| !is_name)?, 3)
            }
            [stars, "queens", "per" | "in" | "each", ..] | [stars, "not", "touch", ..] => {
                (stars, 3)
            }
            [stars, "star" | "stars", ..] => (stars, 2),
            [stars, star, ..] if is_star(star) && number(stars).is_some() => (stars, 2),
            [one, other, ..] if STAR_SYMBOLS.contains(&one) && STAR_SYMBOLS.contains(&other) => {
                self.fault = Some(NotationError::TwoReadings {
                    one: "a puzzle with several stars in each row",
                    other: "one with a rating",
                    advice: "write `2 stars` in its caption, or take the stars out of it",
                });
                return Some(2);
            }
            _ => return None,
        };
        self.add_stars(number(stars)?);
        Some(length)
    }
}

fn number(word: &str) -> Option<u32> {
    match word {
        "one" | "single" | "一" | "单" => Some(1),
        "two" | "double" | "二" | "两" | "双" => Some(2),
        "three" | "triple" | "三" => Some(3),
        "four" | "四" => Some(4),
        "five" | "五" => Some(5),
        "six" | "六" => Some(6),
        _ => word.parse().ok(),
    }
}

fn is_alphabetic(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
}

/// Runs of letters, runs of digits, and each other symbol. Every kind of colon or `=` is `:`.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_alike = |next: char| {
            first.is_ascii_alphabetic() && next.is_ascii_alphabetic()
                || first.is_ascii_digit() && next.is_ascii_digit()
        };
        let tail = rest[first.len_utf8()..].trim_start_matches(is_alike);
        match first {
            '=' | '：' => words.push(":"),
            '-' | '_' | '\u{FE0F}' | '颗' | '个' => {}
            _ if first.is_whitespace() => {}
            _ => words.push(&rest[..rest.len() - tail.len()]),
        }
        rest = tail;
    }
    words
}

/// As in `Blocked: a1, b2` or `with a queen at (0, 3)`.
fn gives_clues(caption: &str, words: &[&str]) -> bool {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let names_clues =
        words.iter().any(|word| ["queen", "queens", "blocked", "given"].contains(word));
    let has_pair = words.windows(4).any(|four| {
        matches!(*four, ["(" | "[", row, ",", column] if is_number(row) && is_number(column))
    });
    let mut names = caption.split(|character: char| !character.is_ascii_alphanumeric());
    names_clues
        && (has_pair || names.any(|name| name.len() <= 3 && ChessSquare::parse(name).is_some()))
}

/// Whether it has one of these words, in any letter case.
pub fn has_word(line: &str, wanted: &[&str]) -> bool {
    let mut words = line.split(|character: char| !character.is_alphabetic());
    words.any(|word| wanted.iter().any(|one| one.eq_ignore_ascii_case(word)))
}

pub fn reports_failure(line: &str) -> bool {
    has_word(line, &FAILURE_WORDS)
        || line.to_lowercase().contains("no solution")
        || line.trim_start().starts_with("0 solutions")
}

/// Whether it is a date, or is marked as a heading or a comment.
pub fn is_marked(line: &str) -> bool {
    let line = line.trim();
    let after_hashes = line.trim_start_matches('#');
    let is_comment = after_hashes.len() < line.len()
        && after_hashes.starts_with(' ')
        && after_hashes.split_whitespace().any(|word| word.chars().nth(1).is_some());
    let is_date = line.split('-').map(str::len).eq([4, 2, 2]) && line.starts_with("20");
    is_date
        || line.ends_with([':', '：'])
        || is_comment
        || ["// ", "% ", "sep="].iter().any(|it| line.starts_with(it))
}

/// Whether it has a word of some language, and not just a run of signs such as `xxQx`.
pub fn has_prose(line: &str) -> bool {
    let is_spaced = line.trim().contains(' ');
    line.split(|character: char| !character.is_alphabetic()).any(|word| {
        // `ABBCD` by itself is a row of regions.
        let is_written = is_spaced || !word.chars().all(char::is_uppercase);
        is_written && count_different(word.chars()) >= if word.is_ascii() { 3 } else { 2 }
    })
}
