//! What `/nqueens/puzzle` and `/regions/puzzle` share, which is all but the fields that give the board.

use super::{Error, Named, QueensBoard, Request, Seed, Step, TimeLimit};
use crate::deduce::Notation;

/// The solutions of a small board, or one search of a larger one, and the steps.
pub(super) const HEAP_BYTES: usize = 2 << 20;

/// Lets a door make puzzles of either kind with the same code.
pub(crate) trait MakesPuzzles: Request {
    type Difficulty: Named;

    fn of(
        n: i64,
        difficulty: Option<Self::Difficulty>,
        seed: u64,
        steps: Option<Notation>,
        time_limit_ms: Option<TimeLimit>,
    ) -> Result<Self, Error>;

    /// `None` if time ran out.
    fn made(answer: &Self::Answer) -> Option<Made<'_>>;
}

/// A puzzle of either kind.
pub(crate) struct Made<'a> {
    pub board: &'a QueensBoard,
    pub solution: &'a [u32],
    pub difficulty: &'static str,
    pub score: u32,
    pub seed: Seed,
    pub fingerprint: &'a str,
    pub steps: &'a [Step],
}

/// Declares `PuzzleRequest` and `Puzzle`, for the engine whose `puzzle` and `Difficulty` are in scope.
///
/// Each of the answer's own fields comes with how to get it from the engine's board.
macro_rules! puzzle_route {
    (
        $path:literal makes $kind:ident from $min:tt to $max:tt;
        $(#[$request_attribute:meta])* request;
        $(#[$answer_attribute:meta])* answer of $board:ident {
            $($(#[$attribute:meta])* $field:ident: Vec<$item:ident> = $value:expr,)*
        }
    ) => {
        use crate::api::limit::{LimitedBy, MemoryMbNeeded, time_if};
        use crate::api::puzzle::{HEAP_BYTES, Made, MakesPuzzles};
        use crate::api::{
            Asked, Computed, Error, Named, Needs, QueensBoard, Question, Request, Resources, Seed,
            Step, TimeLimit, Whole,
        };
        use crate::Stopped;
        use crate::deduce::Notation;

        /// A puzzle to make.
        #[derive(Debug, serde::Deserialize, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        $(#[$request_attribute])*
        pub struct PuzzleRequest {
            /// The board's size.
            #[schema(value_type = u32, minimum = $min, maximum = $max)]
            pub n: Whole<$min, $max>,
            /// In any letter case. Default: `medium`.
            pub difficulty: Option<Difficulty>,
            pub seed: Option<Seed>,
            /// Also give the steps that solve it. Default: false.
            pub steps: Option<bool>,
            pub notation: Option<Notation>,
            pub time_limit_ms: Option<TimeLimit>,
        }

        /// A board with exactly one solution. What describes the board is null if time ran out.
        #[derive(Debug, serde::Serialize, utoipa::ToSchema)]
        #[non_exhaustive]
        $(#[$answer_attribute])*
        pub struct Puzzle {
            pub n: u32,
            $($(#[$attribute])* #[schema(required)] pub $field: Option<Vec<$item>>,)*
            /// The column of each row's queen.
            #[schema(required)]
            pub solution: Option<Vec<u32>>,
            pub difficulty: Difficulty,
            /// It orders puzzles of one size by effort.
            #[schema(required)]
            pub score: Option<u32>,
            /// The seed that makes it.
            pub seed: u64,
            /// The same for puzzles that differ only by rotation, reflection or their regions' letters.
            #[schema(required)]
            pub fingerprint: Option<String>,
            /// Null unless they were asked for.
            #[schema(required)]
            pub steps: Option<Vec<Step>>,
            #[schema(required)]
            pub limited_by: Option<LimitedBy>,
            pub memory_mb_needed: MemoryMbNeeded,
            #[serde(skip)]
            board: Option<QueensBoard>,
        }

        #[derive(Clone, Copy, Hash)]
        pub struct MakePuzzle {
            n: u32,
            difficulty: Difficulty,
            seed: u64,
            /// Their notation, if they are wanted.
            steps: Option<Notation>,
        }

        impl PuzzleRequest {
            /// With no other field.
            pub fn new(n: Whole<$min, $max>) -> Self {
                Self { n, difficulty: None, seed: None, steps: None, notation: None, time_limit_ms: None }
            }
        }

        impl Request for PuzzleRequest {
            type Answer = Puzzle;
            type Question = MakePuzzle;
            const PATH: &str = $path;
            const SUMMARY: &str = "Make a puzzle with one solution";
            const EXAMPLE: &str = r#"{"n": 8, "difficulty": "easy", "seed": 1}"#;

            fn validate(self) -> Result<Asked<Self::Question>, Error> {
                let question = MakePuzzle {
                    n: self.n.0 as u32,
                    difficulty: self.difficulty.unwrap_or_default(),
                    seed: self.seed.unwrap_or_default().0,
                    steps: (self.steps == Some(true)).then(|| self.notation.unwrap_or_default()),
                };
                Ok(Asked::within(question, self.time_limit_ms))
            }
        }

        impl MakesPuzzles for PuzzleRequest {
            type Difficulty = Difficulty;

            fn of(
                n: i64,
                difficulty: Option<Difficulty>,
                seed: u64,
                steps: Option<Notation>,
                time_limit_ms: Option<TimeLimit>,
            ) -> Result<Self, Error> {
                let (seed, notation, steps) = (Some(Seed(seed)), steps, Some(steps.is_some()));
                Ok(Self { n: Whole::new("n", n)?, difficulty, seed, steps, notation, time_limit_ms })
            }

            fn made(answer: &Puzzle) -> Option<Made<'_>> {
                Some(Made {
                    board: answer.board.as_ref()?,
                    solution: answer.solution.as_ref()?,
                    difficulty: answer.difficulty.name(),
                    score: answer.score?,
                    seed: Seed(answer.seed),
                    fingerprint: answer.fingerprint.as_ref()?,
                    steps: answer.steps.as_deref().unwrap_or_default(),
                })
            }
        }

        impl Question for MakePuzzle {
            type Answer = Puzzle;

            fn needs(&self, _: usize) -> Needs {
                Needs::heap(HEAP_BYTES)
            }

            fn compute(&self, resources: Resources) -> Result<Computed<Puzzle>, Stopped> {
                let Self { n, difficulty, seed, steps } = *self;
                let checkpoint = resources.checkpoint;
                // The size is checked, so only the checkpoint can fail it.
                let made = puzzle(n, difficulty, seed, checkpoint).map_err(|_| Stopped)?;
                let ($board, board) = (&made.board, QueensBoard::$kind(made.board.clone()));
                let explain = |notation| {
                    let explainer = board.explainer().notation(notation);
                    explainer.steps(checkpoint).map(|step| step.map(Step::from)).collect()
                };
                let (limited_by, memory_mb_needed) = time_if(false);
                Ok(Computed::whole(Puzzle {
                    $($field: Some($value),)*
                    solution: Some(made.solution),
                    score: Some(made.score),
                    fingerprint: Some(board.fingerprint()),
                    steps: steps.map(explain).transpose()?,
                    board: Some(board),
                    n, difficulty, seed, limited_by, memory_mb_needed,
                }))
            }

            fn unknown(&self) -> Option<Puzzle> {
                let Self { n, difficulty, seed, .. } = *self;
                let (limited_by, memory_mb_needed) = time_if(true);
                let (solution, score, fingerprint, steps, board) = Default::default();
                Some(Puzzle {
                    $($field: None,)*
                    n, solution, difficulty, score, seed, fingerprint, steps,
                    limited_by, memory_mb_needed, board,
                })
            }
        }
    };
}
pub(super) use puzzle_route;
