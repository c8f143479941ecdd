//! The parts that Zhangqi's answers share.

use serde::Serialize;
use utoipa::ToSchema;

use crate::api::names::names;
use crate::zhangqi::{Color, Outcome, Position};

/// Who has won a decided game.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameResult {
    Black,
    White,
    Draw,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Winner(Color::Black) => Self::Black,
            Outcome::Winner(Color::White) => Self::White,
            Outcome::Draw => Self::Draw,
        }
    }
}

/// Who wins if both sides play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestPlay {
    Black,
    White,
    Draw,
    Unknown,
}

names!(BestPlay, "Who wins if both sides play perfectly. It is proved, or it is `unknown`.":
    Black = "black", White = "white", Draw = "draw", Unknown = "unknown");

impl From<Option<Outcome>> for BestPlay {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Winner(Color::Black)) => Self::Black,
            Some(Outcome::Winner(Color::White)) => Self::White,
            Some(Outcome::Draw) => Self::Draw,
            None => Self::Unknown,
        }
    }
}

/// The sum of what each side holds.
#[derive(Debug, Serialize, ToSchema)]
#[schema(example = json!({"black": 7, "white": 2}))]
#[non_exhaustive]
pub struct Totals {
    pub black: u32,
    pub white: u32,
}

impl Totals {
    pub(super) fn of(position: &Position) -> Self {
        Self { black: position.total(Color::Black), white: position.total(Color::White) }
    }
}

/// A position that can be posted back as it is, or with `moves` added.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Position, example = json!({"black": [7], "white": [2], "to_move": "white"}))]
#[non_exhaustive]
pub struct JsonPosition {
    /// The whole board. Left out for the standard one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbers: Option<Vec<u16>>,
    pub black: Vec<u16>,
    pub white: Vec<u16>,
    /// Null once the game is decided.
    #[schema(required)]
    pub to_move: Option<Color>,
}

impl JsonPosition {
    pub(super) fn of(position: &Position) -> Self {
        let board = position.board();
        Self {
            numbers: (!board.is_standard()).then(|| board.numbers().to_vec()),
            black: position.held(Color::Black).to_vec(),
            white: position.held(Color::White).to_vec(),
            to_move: position.to_move(),
        }
    }
}

/// What the rules say of a position.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Description {
    pub position: JsonPosition,
    /// Null once the game is decided.
    #[schema(required)]
    pub to_move: Option<Color>,
    /// The numbers left, ascending.
    pub free: Vec<u16>,
    pub totals: Totals,
    /// Null until the game is decided.
    #[schema(required)]
    pub result: Option<GameResult>,
}

impl Description {
    pub(super) fn of(position: &Position) -> Self {
        Self {
            position: JsonPosition::of(position),
            to_move: position.to_move(),
            free: position.free(),
            totals: Totals::of(position),
            result: position.result().map(Into::into),
        }
    }
}
