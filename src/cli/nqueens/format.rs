//! The ways to print a solution.

use crate::cli::outcome::{Failure, bad_input};
use crate::cli::words::joined;
use crate::nqueens::notation::{ChessSquare, write_fen};
use crate::nqueens::{Board, Square};

/// A grid grows with the square of its size, and must fit in a file that `--grid` can read.
const MAX_GRID_SIZE: u32 = 5000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    /// A row on each line: .Q..
    Grid,
    /// The column of each row's queen, from 0: 1,3,0,2
    Columns,
    /// The same, from 1: 2,4,1,3
    OneBased,
    /// The queens' squares: b4,d3,a2,c1
    Chess,
    /// 1Q2/3Q/Q3/2Q1
    Fen,
}

impl Format {
    pub(super) fn check_size(self, n: u32) -> Result<(), Failure> {
        let (name, max) = match self {
            Self::Chess => ("chess", ChessSquare::MAX_SIZE),
            Self::Grid => ("grid", MAX_GRID_SIZE),
            _ => return Ok(()),
        };
        let refusal =
            || bad_input(format!("--format {name} is for n up to {max}; use --format columns"));
        (n <= max).then_some(()).ok_or_else(refusal)
    }

    /// Appends whole lines. The size has been checked.
    pub(super) fn write(self, solution: &[u32], text: &mut String) {
        let n = solution.len() as u32;
        let queens = (0..).zip(solution).map(|(row, &column)| Square::new(row, column));
        match self {
            Self::Columns | Self::OneBased => {
                let (first, mut digits) = (u32::from(self == Self::OneBased), itoa::Buffer::new());
                for column in solution {
                    text.push_str(digits.format(column + first));
                    text.push(',');
                }
                text.pop();
            }
            Self::Grid => {
                for &column in solution {
                    text.extend((0..n).map(|at| if at == column { 'Q' } else { '.' }));
                    text.push('\n');
                }
                text.pop();
            }
            Self::Chess => {
                text.push_str(&joined(queens.filter_map(|queen| ChessSquare::of(queen, n))))
            }
            Self::Fen => {
                let board = Board::of_solution(solution).expect("a solution is on its board");
                text.push_str(&write_fen(&board));
            }
        }
        text.push('\n');
    }

    pub(super) fn lines(self, solution: &[u32]) -> String {
        let mut text = String::new();
        self.write(solution, &mut text);
        text
    }
}
