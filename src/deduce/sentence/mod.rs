//! Each step in plain English, written from its fields alone.

mod stars;

use self::stars::number;
use super::{Marks, Reason, Rules, Step, Unit, region_letter};
use crate::square::{ChessSquare, Square};

/// A unit with more free squares than this is not spelt out.
const MAX_LISTED: usize = 5;

/// How a sentence names squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `[7, 3]`, in row 7 and column 3. Both count from 0.
    #[default]
    Pairs,
    /// `d1`, in rank 1 and file d. A board above 26×26 has no such names, and gets pairs.
    Chess,
    /// `r8c4`, in row 8 and column 4. Both count from 1.
    Rc,
}

impl Notation {
    /// The number of the top row, and of the left column.
    pub(crate) fn first_line(self) -> u32 {
        u32::from(self == Self::Rc)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub rules: &'a Rules,
    pub notation: Notation,
}

impl Writer<'_> {
    pub fn with_text(self, mut step: Step) -> Step {
        step.steps = step.steps.into_iter().map(|inner| self.with_text(inner)).collect();
        step.text = match &step.claim {
            Some(claim) => self.claim_sentence(&step, claim),
            None if !step.steps.is_empty() => self.supposition(&step),
            None => self.sentence(&step),
        };
        step
    }

    fn piece(self) -> &'static str {
        if self.rules.stars() == 1 { "queen" } else { "star" }
    }

    fn sentence(self, step: &Step) -> String {
        let piece = self.piece();
        let all = self.squares(&step.squares, "and");
        let any = self.squares(&step.squares, "or");
        let units = self.units(&step.units);
        let within = self.units(&step.within);
        let rule_out = step.rule_out();
        match step.reason {
            Reason::LastFreeSquare => {
                format!("The only free square in {units} is {all}, so a queen must go there.")
            }
            Reason::Confined => format!(
                "The free squares of {units} are all in {within}, so the queen of {within} must be \
                 on one of them. Rule out the rest of {within}: {all}."
            ),
            Reason::Crowded => format!(
                "The free squares of {units} are all in {within}, so the queens of {within} must be \
                 in {units}. Rule out the rest of {within}: {all}."
            ),
            Reason::WouldEmptyLine => {
                let options = match step.because.len() {
                    ..=MAX_LISTED => self.squares(&step.because, "or"),
                    many => format!("one of its {many} free squares"),
                };
                let effect = match step.because.len() {
                    // In a region puzzle, "attack" would make a chess player think of diagonals.
                    _ if self.rules.has_regions() => format!("leave {units} no free square"),
                    2 => "attack both".to_owned(),
                    3 => "attack all three".to_owned(),
                    _ => "attack them all".to_owned(),
                };
                format!(
                    "The queen of {units} must go on {options}. A queen on {any} would {effect}, so {rule_out}."
                )
            }
            Reason::ForcedChain => {
                let link = |(unit, &queen): (&Unit, _)| {
                    format!("{} has only {} left", self.units(&[*unit]), self.square(queen))
                };
                let links: Vec<_> = step.forced_by.iter().zip(&step.because).map(link).collect();
                format!(
                    "Suppose a queen stood on {all}. Then {}. A queen there leaves no free square \
                     in {units}, so rule {all} out.",
                    links.join(". With a queen there, "),
                )
            }
            Reason::RuledOutBySearch => {
                let supposed = if self.rules.stars() == 1 { "the queen" } else { "a star" };
                format!(
                    "No short argument is left. With {supposed} of {units} on {any}, every way to \
                     go on reaches a dead end, so {rule_out}."
                )
            }
            Reason::SeveralSolutions => format!(
                "The board has several solutions, so you have a choice. One of them has a {piece} on {all}."
            ),
            _ => self.no_solution(step, &all, &units),
        }
    }

    fn no_solution(self, step: &Step, queens: &str, unit: &str) -> String {
        let n = self.rules.n();
        let piece = self.piece();
        let has_regions = self.rules.has_regions();
        let unblocked = if step.because.is_empty() { "" } else { " that is not blocked" };
        match (step.reason, step.squares.len(), step.line) {
            (Reason::QueenOnBlockedSquare, ..) => {
                format!("The {piece} on {queens} stands on a blocked square.")
            }
            (Reason::TooManyStars, ..) => format!(
                "The stars on {queens} are all in {unit}, which may have only {}.",
                number(self.rules.stars() as u32)
            ),
            (Reason::QueensAttack, ..) if self.rules.stars() > 1 => {
                format!("The stars on {queens} touch.")
            }
            (Reason::QueensAttack, _, Some(Unit::Region(_))) => {
                format!("The queens on {queens} are both in {unit}.")
            }
            (Reason::QueensAttack, _, None) if has_regions => {
                format!("The queens on {queens} touch at a corner.")
            }
            (Reason::QueensAttack, _, line) => {
                let line = if line.is_some() { unit } else { "a diagonal" };
                format!("The queens on {queens} attack each other along {line}.")
            }
            (Reason::EmptyLine, 0, _) => {
                format!("Every square of {unit} is blocked, so it cannot have a queen.")
            }
            (Reason::EmptyLine, 1, _) => format!(
                "The queen on {queens} attacks every square of {unit}{unblocked}, so it can have no queen."
            ),
            (Reason::EmptyLine, ..) => format!(
                "The queens on {queens} attack every square of {unit}{unblocked}, so it can have no queen."
            ),
            (_, 0, _) if has_regions => {
                format!("The puzzle has no solution, wherever the {piece}s go.")
            }
            (_, 0, _) if n <= 3 => {
                format!(
                    "A {n}×{n} board is too small for {n} queens that do not attack each other."
                )
            }
            (_, 0, _) => "The blocked squares leave no solution, wherever the queens go.".into(),
            (_, 1, _) => format!("No solution has a {piece} on {queens}. Take it away."),
            _ => format!(
                "No solution has {piece}s on {queens} together. At least one of them must move."
            ),
        }
    }

    pub fn mistake(self, wrong: &Marks) -> String {
        let name = |squares: &[Square], one: &str, several: &str| match squares.len() {
            0 => None,
            1 => Some(format!("the {one} on {}", self.square(squares[0]))),
            _ => Some(format!("the {several} on {}", self.squares(squares, "and"))),
        };
        let queens = name(&wrong.queens, self.piece(), &format!("{}s", self.piece()));
        let crosses = name(&wrong.blocked, "cross", "crosses");
        let named: Vec<_> = queens.into_iter().chain(crosses).collect();
        format!("The puzzle cannot be solved from here. Take back {}.", named.join(", and "))
    }

    fn chess(self, square: Square) -> Option<ChessSquare> {
        ChessSquare::of(square, self.rules.n() as u32).filter(|_| self.notation == Notation::Chess)
    }

    fn square(self, square: Square) -> String {
        match self.chess(square) {
            Some(name) => name.to_string(),
            None if self.notation == Notation::Rc => {
                format!("r{}c{}", square.row + 1, square.column + 1)
            }
            None => square.to_string(),
        }
    }

    fn squares(self, squares: &[Square], conjunction: &str) -> String {
        list(squares.iter().map(|&square| self.square(square)).collect(), conjunction)
    }

    /// They are all of one kind, as in "rows 2 and 5".
    fn units(self, units: &[Unit]) -> String {
        let is_chess = self.chess(Square::new(0, 0)).is_some();
        let first = self.notation.first_line();
        let name = |unit: &Unit| match *unit {
            Unit::Region(region) => ("region", region_letter(region as usize).to_string()),
            Unit::Row(row) if is_chess => ("rank", (self.rules.n() as u32 - row).to_string()),
            Unit::Row(row) => ("row", (row + first).to_string()),
            Unit::Column(column) if is_chess => ("file", char::from(b'a' + column as u8).into()),
            Unit::Column(column) => ("column", (column + first).to_string()),
        };
        let (kinds, names): (Vec<_>, Vec<_>) = units.iter().map(name).unzip();
        let plural = if units.len() > 1 { "s" } else { "" };
        format!("{}{plural} {}", kinds.first().unwrap_or(&""), list(names, "and"))
    }
}

impl Step {
    fn rule_out(&self) -> &'static str {
        if self.squares.len() == 1 { "rule that square out" } else { "rule those squares out" }
    }
}

/// As in "a, b or c".
fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
