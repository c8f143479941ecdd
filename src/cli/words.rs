//! Numbers, ranges and lists, as they are typed in a shell.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::api::Named;

/// One number, or a range that includes both ends.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    first: i64,
    last: Option<i64>,
}

impl Sizes {
    pub(super) fn is_range(self) -> bool {
        self.last.is_some()
    }

    pub(super) fn all(self) -> RangeInclusive<i64> {
        self.first..=self.last.unwrap_or(self.first)
    }
}

impl FromStr for Sizes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| {
            text.trim().parse().map_err(|_| "write a whole number, or a range such as 4..16")
        };
        let Some((first, last)) = text.split_once("..") else {
            return Ok(Self { first: number(text)?, last: None });
        };
        let first = number(first)?;
        let last = number(last.strip_prefix('=').unwrap_or(last))?;
        if first <= last {
            Ok(Self { first, last: Some(last) })
        } else {
            Err("put the lower end first")
        }
    }
}

/// Whole numbers with commas or spaces between them, perhaps in brackets.
#[derive(Clone)]
pub(super) struct Numbers(pub(super) Vec<i64>);

impl FromStr for Numbers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |word: &str| {
            let shown = crate::api::problem::shortened(word, 40);
            word.parse().map_err(|_| {
                format!("{shown:?} is not a whole number; write a list such as 2,4,1,3")
            })
        };
        items(text).map(number).collect::<Result<_, _>>().map(Self)
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    let is_divider =
        |character: char| character.is_whitespace() || ",，;[]()\"'\u{FEFF}".contains(character);
    list.split(is_divider).filter(|item| !item.is_empty())
}

pub(super) fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

/// Cells with tabs between them, as a line.
pub(super) fn row(cells: &[&dyn Display]) -> String {
    cells.iter().map(ToString::to_string).collect::<Vec<_>>().join("\t") + "\n"
}

/// Reads one of the names that the API has for a value.
pub(super) fn named<T: Named>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES).try_map(|name| T::named(&name).ok_or("unknown"))
}
