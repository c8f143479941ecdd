//! Squares as JSON.

use std::fmt;
use std::num::NonZero;

use serde::de::{self, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::openapi::{Array, KnownFormat, Object, OneOf, Ref, RefOr, Schema, SchemaFormat, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::api::Error;
use crate::api::values::integer;
use crate::deduce::Marks;
use crate::nqueens::BoardError;
use crate::square::{ChessSquare, Square};

/// A row or a column, or a number that can be neither. Its range is known only once `n` is.
///
/// It holds one more than the number, so that a [`GivenSquare`] fits in eight bytes.
#[derive(Clone, Copy, Debug)]
pub struct Coordinate(NonZero<u32>);

impl Coordinate {
    const OFF_EVERY_BOARD: Self = Self(NonZero::<u32>::MAX);

    pub(super) fn get(self) -> Option<u32> {
        (self.0 != Self::OFF_EVERY_BOARD.0).then(|| self.0.get() - 1)
    }
}

impl From<i64> for Coordinate {
    fn from(number: i64) -> Self {
        let fitting = |number| Self(NonZero::<u32>::MIN.saturating_add(number));
        u32::try_from(number).map_or(Self::OFF_EVERY_BOARD, fitting)
    }
}

impl<'de> Deserialize<'de> for Coordinate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        integer(deserializer, "a whole number: a row or a column, counted from 0").map(Self::from)
    }
}

/// A square in an answer.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct JsonSquare(pub [u32; 2]);

impl From<Square> for JsonSquare {
    fn from(square: Square) -> Self {
        Self(square.into())
    }
}

pub(super) fn json_squares(squares: &[Square]) -> Vec<JsonSquare> {
    squares.iter().map(|&square| square.into()).collect()
}

pub(crate) fn from_json_squares(squares: &[JsonSquare]) -> Vec<Square> {
    squares.iter().map(|square| square.0.into()).collect()
}

impl PartialSchema for JsonSquare {
    fn schema() -> RefOr<Schema> {
        let format = Some(SchemaFormat::KnownFormat(KnownFormat::Int32));
        let line =
            Object::builder().schema_type(Type::Integer).format(format).minimum(Some(0)).build();
        // `items` is for the generators that do not know `prefixItems`.
        let pair = Array::builder().items(line.clone()).prefix_items([line.clone(), line]);
        pair.min_items(Some(2))
            .max_items(Some(2))
            .description(Some("`[row, column]`, both counted from 0."))
            .examples([serde_json::json!([0, 3])])
            .into()
    }
}

impl ToSchema for JsonSquare {
    fn name() -> std::borrow::Cow<'static, str> {
        "Square".into()
    }
}

/// A square in a request.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum GivenSquare {
    Pair([Coordinate; 2]),
    Chess(ChessSquare),
}

const _: () = assert!(size_of::<GivenSquare>() == size_of::<Square>());

impl From<Square> for GivenSquare {
    fn from(square: Square) -> Self {
        Self::Pair([square.row, square.column].map(|line| i64::from(line).into()))
    }
}

impl GivenSquare {
    /// Its place on an `n`×`n` board, as item `index` of the field `list`.
    pub(super) fn on(self, n: u32, list: &'static str, index: usize) -> Result<Square, Error> {
        let field = || format!("{list}[{index}]");
        match self {
            Self::Pair(pair) => match pair.map(Coordinate::get) {
                [Some(row), Some(column)] if row.max(column) < n => Ok(Square { row, column }),
                [Some(row), Some(column)] => {
                    Err(BoardError::OffBoard { list, index, square: Square { row, column }, n }
                        .into())
                }
                [row, _] => {
                    let at_fault = u8::from(row.is_some_and(|row| row < n));
                    let detail = format!(
                        "{} is off the board: rows and columns count from 0 to {}",
                        field(),
                        n - 1
                    );
                    Err(Error::invalid(format!("{}[{at_fault}]", field()), detail))
                }
            },
            Self::Chess(name) => {
                name.on(n).ok_or_else(|| Error::invalid(field(), off_board(name, n)))
            }
        }
    }
}

fn off_board(name: ChessSquare, n: u32) -> String {
    match ChessSquare::of(Square::new(0, n - 1), n) {
        Some(corner) => format!("{name} is off the board, which runs from a1 to {corner}"),
        None => {
            let max = ChessSquare::MAX_SIZE;
            format!("names such as {name} are for n up to {max}; give the row and the column")
        }
    }
}

/// Adds to a field's squares.
pub(super) fn add_squares(field: &mut Option<Vec<GivenSquare>>, more: Option<Vec<GivenSquare>>) {
    if let Some(more) = more {
        field.get_or_insert_default().extend(more);
    }
}

/// The places on an `n`×`n` board of the squares in the field `list`.
pub(super) fn placed(
    n: u32,
    list: &'static str,
    squares: Option<Vec<GivenSquare>>,
) -> Result<Vec<Square>, Error> {
    let squares = squares.unwrap_or_default().into_iter().enumerate();
    squares.map(|(index, square)| square.on(n, list, index)).collect()
}

/// A player's queens and crosses, apart from the puzzle's own clues.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"queens": [[1, 3]], "blocked": []}))]
#[non_exhaustive]
pub struct Played {
    pub queens: Option<Vec<GivenSquare>>,
    /// The squares that they have crossed out.
    pub blocked: Option<Vec<GivenSquare>>,
}

impl Played {
    pub(crate) fn add(&mut self, more: Self) {
        add_squares(&mut self.queens, more.queens);
        add_squares(&mut self.blocked, more.blocked);
    }

    pub(super) fn on(self, n: u32) -> Result<Marks, Error> {
        let queens = placed(n, "played.queens", self.queens)?;
        let blocked = placed(n, "played.blocked", self.blocked)?;
        Ok(Marks::new(queens, blocked))
    }
}

impl<'de> Deserialize<'de> for GivenSquare {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SquareVisitor)
    }
}

struct SquareVisitor;

impl<'de> Visitor<'de> for SquareVisitor {
    type Value = GivenSquare;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#"a square as [row, column], or as in chess: "d1""#)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<GivenSquare, E> {
        let name = ChessSquare::parse(text);
        name.map(GivenSquare::Chess).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<GivenSquare, A::Error> {
        let mut next =
            |index| items.next_element()?.ok_or_else(|| de::Error::invalid_length(index, &self));
        let pair = [next(0)?, next(1)?];
        match items.next_element::<IgnoredAny>()? {
            None => Ok(GivenSquare::Pair(pair)),
            Some(_) => {
                Err(de::Error::custom("too many numbers, expected a square as [row, column]"))
            }
        }
    }
}

impl PartialSchema for GivenSquare {
    fn schema() -> RefOr<Schema> {
        let name =
            Object::builder().schema_type(Type::String).pattern(Some("^[a-zA-Z][0-9]{1,2}$"));
        let text =
            "`[row, column]`, or for n up to 26 a name as in chess: on 8×8, `d1` is `[7, 3]`.";
        OneOf::builder()
            .item(Ref::from_schema_name("Square"))
            .item(name)
            .description(Some(text))
            .into()
    }
}

impl ToSchema for GivenSquare {}
