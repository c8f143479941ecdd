//! Which fields of a saved JSON object go into a request, and which may be left out.
//!
//! A field is left out only if it cannot change the answer. Every other one goes into the request,
//! whose type then honours it or refuses it.

use std::fmt;

use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::{Game, Saved};
use crate::api::problem::shortened;
use crate::api::{Code, Error, GivenSolution, nqueens, spelling};
use crate::nqueens::notation::NotationError;
use crate::text::caption;

const MAX_FIELDS: usize = 1000;
const MAX_STRING_BYTES: usize = 1 << 20;
const LONG_TEXT_FIELDS: [&str; 3] = ["grid", "fen", "solution"];
/// The fields that give a board, or a solution. A near miss of one is never skipped.
const BOARD_FIELDS: [&str; 11] = [
    "n",
    "queens",
    "blocked",
    "grid",
    "legend",
    "fen",
    "regions",
    "stars",
    "played",
    "solution",
    "one_based",
];
/// The other fields of requests about boards.
const OPTIONS: [&str; 8] =
    ["all", "counts", "cursor", "limit", "notation", "time_limit_ms", "unique_only", "wait_ms"];
/// Each of our answers has one of these, and no request does.
const ANSWER_MARKS: [&str; 3] = ["limited_by", "truncated", "count_text"];
/// What our answers report about their board, without being part of it.
const REPORTS: [&str; 35] = [
    "cached",
    "changed",
    "complete",
    "conflicts",
    "count",
    "count_text",
    "difficulty",
    "effort",
    "elapsed_ms",
    "fingerprint",
    "given",
    "half_turn",
    "likely_stars",
    "limited_by",
    "memory_mb_needed",
    "misplaced",
    "missing",
    "next_cursor",
    "other",
    "other_squares",
    "outcome",
    "quarter_turn",
    "score",
    "seed",
    "solution_squares",
    "solutions",
    "solvable",
    "solved",
    "squares",
    "step",
    "steps",
    "truncated",
    "unique",
    "unique_text",
    "valid",
];

/// An object's fields, in order, with their values as they were written.
#[derive(Clone)]
pub(super) struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Fields<'a> {
    pub(super) fn of(json: &'a str) -> Result<Self, Error> {
        let fields: Self = serde_json::from_str(json).map_err(|error| {
            let cause = shortened(&error.to_string(), 200);
            let detail = format!("the text starts as JSON, and is broken: {cause}");
            Error::Invalid { code: Code::InvalidJson, field: None, detail }
        })?;
        // A report has its board as an object of its own.
        match fields.get("board").filter(|_| fields.is_answer()) {
            Some(board) if board.starts_with('{') => {
                Ok(serde_json::from_str(board).unwrap_or(fields))
            }
            _ => Ok(fields.with_stars_settled()),
        }
    }

    fn with_stars_settled(mut self) -> Self {
        // With several stars, an answer's solution is in this field alone.
        if self.has("solution_squares") && !self.has("solution") {
            self.remove("solution");
            self.rename("solution_squares", "solution");
        }
        // Such an answer's one star was only the default, which nobody stated.
        if self.has("likely_stars") && self.is_answer() {
            self.remove("stars");
        }
        self
    }

    /// The first that is a long string, and is not meant to have one.
    pub(super) fn overlong(self) -> Option<String> {
        let is_overlong = |(name, value): &(String, &RawValue)| {
            let is_long = value.get().starts_with('"') && value.get().len() > MAX_STRING_BYTES;
            is_long && !LONG_TEXT_FIELDS.contains(&name.as_str())
        };
        self.0.into_iter().find(is_overlong).map(|(name, _)| shortened(&name, 40))
    }

    fn rename(&mut self, old: &str, new: &str) {
        for (name, _) in self.0.iter_mut().filter(|(name, _)| name == old) {
            new.clone_into(name);
        }
    }

    /// `null` is the same as leaving a field out.
    fn get(&self, name: &str) -> Option<&'a str> {
        let value = self.0.iter().find(|(own, _)| own == name).map(|(_, value)| value.get());
        value.filter(|&value| value != "null")
    }

    fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.has(name))
    }

    fn remove(&mut self, name: &str) {
        self.0.retain(|(own, _)| own != name);
    }

    fn is_answer(&self) -> bool {
        self.0.iter().any(|(name, _)| ANSWER_MARKS.contains(&name.as_str()))
    }

    /// Whether it has a board apart from its solution.
    fn has_board(&self) -> bool {
        self.has_any(&["regions", "grid", "fen", "queens", "blocked"])
    }

    /// An object for each of its `solutions`, where those are what is asked about. Otherwise itself.
    pub(super) fn for_each_solution(mut self, accepted: &[&str]) -> Vec<Self> {
        let are_wanted = accepted.contains(&"solution") || !self.has_board();
        let listed = self.get("solutions").filter(|_| are_wanted && !self.has("solution"));
        let solutions: Vec<&RawValue> =
            listed.and_then(|list| serde_json::from_str(list).ok()).unwrap_or_default();
        if solutions.is_empty() {
            return vec![self];
        }
        self.remove("solutions");
        self.remove("solution");
        let with = |solution| {
            let mut fields = self.clone();
            fields.0.push(("solution".to_owned(), solution));
            fields
        };
        solutions.into_iter().map(with).collect()
    }

    /// The JSON of a request with the `accepted` fields.
    pub(super) fn into_request(
        mut self,
        game: Game,
        accepted: &[&str],
    ) -> Result<Saved<String>, Error> {
        let mut skipped = Vec::new();
        self.settle_board(game, &mut skipped)?;
        if !accepted.contains(&"solution") && self.has("solution") {
            if game == Game::NQueens && !self.has_board() {
                return self.with_solution_as_board(accepted);
            }
            // A board has the same solutions whichever is written beside it.
            if !self.is_answer() {
                skipped.push("solution".to_owned());
            }
            self.remove("solution");
            self.remove("one_based");
        }
        let mut kept = Vec::new();
        for (name, value) in &self.0 {
            match self.fate(name, value.get(), accepted) {
                Fate::Kept => kept.push(format!("{}:{value}", serde_json::json!(name))),
                Fate::Skipped => skipped.push(shortened(name, 40)),
                Fate::Ignored => {}
            }
        }
        Ok(Saved { request: format!("{{{}}}", kept.join(",")), skipped })
    }

    /// Leaves one field that gives the board.
    fn settle_board(&mut self, game: Game, skipped: &mut Vec<String>) -> Result<(), Error> {
        match game {
            Game::NQueens if self.has("regions") => {
                return Err(Error::notation("grid", NotationError::REGION_PUZZLE));
            }
            // A completion draws its solution too.
            Game::NQueens if self.has("outcome") && self.is_answer() => self.remove("grid"),
            Game::NQueens => {}
            Game::Regions if self.has("grid") && self.has("regions") => {
                skipped.push("grid".to_owned());
                self.remove("grid");
            }
            Game::Regions if self.has("fen") || (self.has("grid") && self.is_answer()) => {
                let found = "an N-Queens board";
                let advice = "give a region puzzle, or leave `regions` out of the command";
                return Err(Error::notation("regions", NotationError::Foreign { found, advice }));
            }
            Game::Regions => self.rename("grid", "regions"),
        }
        Ok(())
    }

    /// With nothing but a solution, its queens are the board.
    fn with_solution_as_board(mut self, accepted: &[&str]) -> Result<Saved<String>, Error> {
        let mut check = self.clone();
        check.0.retain(|(name, _)| ["n", "solution", "one_based"].contains(&name.as_str()));
        let check = check.into_request(Game::NQueens, names_of::<nqueens::CheckRequest>())?;
        let board = nqueens::board_of_solution(&check.request)?;
        let n = serde_json::value::to_raw_value(&board.n).expect("it is a number");
        let queens = serde_json::value::to_raw_value(&board.queens).expect("they are numbers");
        self.0
            .retain(|(name, _)| !["n", "queens", "solution", "one_based"].contains(&name.as_str()));
        // A new binding, since the two new values do not live as long as the others.
        let mut fields: Fields = self;
        fields.0.extend([("n".to_owned(), &*n), ("queens".to_owned(), &*queens)]);
        fields.into_request(Game::NQueens, accepted)
    }

    fn fate(&self, name: &str, value: &str, accepted: &[&str]) -> Fate {
        let is_report = REPORTS.contains(&name) && (self.is_answer() || !accepted.contains(&name));
        let is_known = BOARD_FIELDS.contains(&name) || OPTIONS.contains(&name);
        let is_blank = value == "null" && (is_known || self.is_answer());
        let is_ours = is_known || accepted.contains(&name);
        let is_beside_board = self.has_any(&["regions", "grid", "fen"]);
        let could_matter =
            || spelling::nearest(name, BOARD_FIELDS).is_some() || could_state_stars(name, value);
        if is_report || is_blank {
            Fate::Ignored
        } else if is_ours || !is_beside_board || could_matter() {
            Fate::Kept
        } else {
            Fate::Skipped
        }
    }

    /// Its `solution`, if it has nothing else that a check would have to honour.
    pub(super) fn into_solution(self) -> Result<GivenSolution, Error> {
        let solution = self.get("solution").ok_or_else(|| Error::Missing("solution".to_owned()))?;
        let mut names = self.0.iter().map(|(name, _)| name.as_str());
        if !self.is_answer()
            && let Some(name) =
                names.find(|&name| name != "solution" && BOARD_FIELDS.contains(&name))
        {
            return Err(Error::invalid("solution", format!("give `{name}` in the request itself")));
        }
        serde_json::from_str(solution).map_err(|error| Error::invalid("solution", error))
    }
}

enum Fate {
    Kept,
    /// It is left out, and its author is told.
    Skipped,
    /// It is left out, since it says nothing about the board.
    Ignored,
}

/// As `starsPerRow: 2` or `k: 2` does.
fn could_state_stars(name: &str, value: &str) -> bool {
    let mut in_words = String::new();
    for character in name.chars() {
        if character.is_uppercase() {
            in_words.push(' ');
        }
        in_words.push(character);
    }
    let is_several = value.trim_matches('"').parse::<f64>().is_ok_and(|number| number > 1.0);
    is_several && (name == "k" || caption::has_word(&in_words, &["star", "stars", "per"]))
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(field) = entries.next_entry()? {
            if self.0.len() == MAX_FIELDS {
                return Err(de::Error::custom("it has over 1,000 fields"));
            }
            self.0.push(field);
        }
        Ok(self)
    }
}

/// The fields that a struct takes. serde's derive tells them to the deserializer that it is given.
pub(super) fn names_of<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Listener<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for Listener<'_> {
        type Error = de::value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(de::Error::custom("only the names are wanted"))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut names: &[&str] = &[];
    T::deserialize(Listener(&mut names)).ok();
    names
}
