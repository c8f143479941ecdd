//! The ways to print a board or a solution.

use std::io;

use crate::api::{Error, QueensBoard};
use crate::cli::outcome::{Failure, bad_input, has_colours};
use crate::cli::words::joined;
use crate::nqueens::Board;
use crate::nqueens::notation::{ChessSquare, write_fen};
use crate::picture::{Picture, region_colour};
use crate::regions;
use crate::square::{Square, queens_of, squares_of};

/// A grid grows with the square of its size, and must fit in a file that `--grid` can read.
const MAX_GRID_SIZE: u32 = 5000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Format {
    /// A row on each line: .Q..
    Grid,
    /// The column of each row's queen, from 0: 1,3,0,2. With several stars, each row's in turn
    Columns,
    /// The same, from 1: 2,4,1,3
    OneBased,
    /// The queens' squares: b4,d3,a2,c1
    Chess,
    /// 1Q2/3Q/Q3/2Q1
    Fen,
    /// A picture
    Svg,
    /// A book to print, of puzzles and their solutions
    Html,
    /// A region puzzle as an address to share
    Puzzlink,
}

// For a command whose text has just one form.
#[derive(clap::Args, Clone, Copy)]
pub(super) struct Drawing {
    /// How to show it
    #[arg(long, default_value = "text", ignore_case = true, conflicts_with = "json")]
    format: TextOrSvg,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum TextOrSvg {
    Text,
    Svg,
}

impl Drawing {
    pub(super) fn is_svg(self) -> bool {
        self.format == TextOrSvg::Svg
    }
}

impl Format {
    pub(super) fn check_size(self, n: u32) -> Result<(), Failure> {
        let (name, max) = match self {
            Self::Chess => ("chess", ChessSquare::MAX_SIZE),
            Self::Grid => ("grid", MAX_GRID_SIZE),
            Self::Svg => ("svg", Picture::MAX_SIZE),
            Self::Html | Self::Puzzlink => {
                return Err(bad_input("this --format is for the puzzle commands; use grid or svg"));
            }
            _ => return Ok(()),
        };
        if n > max {
            let detail = format!("--format {name} is for n up to {max}; use --format columns");
            return Err(Error::invalid("n", detail).into());
        }
        Ok(())
    }

    /// Appends whole lines. The size has been checked.
    pub(super) fn write(self, solution: &[u32], text: &mut String) {
        let n = solution.len() as u32;
        let queens = queens_of(solution);
        match self {
            Self::Columns | Self::OneBased => {
                let first = u32::from(self == Self::OneBased);
                let mut digits = itoa::Buffer::new();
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
            Self::Svg | Self::Html | Self::Puzzlink => unreachable!("they need the board too"),
        }
        text.push('\n');
    }

    /// A solution of the board that `picture` draws.
    pub(super) fn solution(self, solution: &[u32], picture: impl FnOnce() -> Picture) -> String {
        if self == Self::Svg {
            return picture().solution(solution).to_string();
        }
        let mut text = String::new();
        self.write(solution, &mut text);
        text
    }

    /// The same, but a terminal also shows the regions.
    pub(super) fn solved_board(self, board: &QueensBoard, solution: &[u32]) -> String {
        match (self, board) {
            (Self::Grid, QueensBoard::Regions(board)) if has_colours(io::stdout()) => {
                in_colour(board, solution)
            }
            (Self::Grid | Self::Chess | Self::Fen, _) if board.stars() > 1 => {
                self.stars(board.n(), squares_of(solution, board.stars() as usize).collect())
            }
            _ => self.solution(solution, || board.picture()),
        }
    }

    /// Several to a row. They are written as queens are, so that `check` reads them back.
    fn stars(self, n: u32, stars: Vec<Square>) -> String {
        let board = Board::new(n, stars, Vec::new()).expect("a solution is on its board");
        let text = match self {
            Self::Chess => {
                joined(board.queens().iter().filter_map(|&star| ChessSquare::of(star, n)))
            }
            Self::Fen => write_fen(&board),
            _ => board.to_string(),
        };
        text + "\n"
    }
}

/// A board's clues or its regions, with a row on each line. A terminal shows regions in colour.
pub(super) fn board_grid(board: &QueensBoard) -> String {
    match board {
        QueensBoard::Regions(board) if has_colours(io::stdout()) => in_colour(board, &[]),
        QueensBoard::Regions(board) => format!("{board}\n"),
        QueensBoard::NQueens(_) => board.rows().join("\n") + "\n",
    }
}

fn in_colour(board: &regions::Board, solution: &[u32]) -> String {
    let pieces = board.squares_of(solution);
    let stars = board.stars();
    let piece = if stars == 1 { '♛' } else { '★' };
    let mut text = if stars == 1 { String::new() } else { format!("{stars} stars\n") };
    for (row, letters) in (0..).zip(board.rows()) {
        for (column, letter) in (0..).zip(letters.chars()) {
            let [_, red, green, blue] =
                region_colour(board.region_of(Square::new(row, column))).to_be_bytes();
            // The terminal's cube of colours has six levels, which are 40 apart from 95 up.
            let code =
                16 + [red, green, blue].iter().fold(0, |code, level| 6 * code + (level - 55) / 40);
            let queen = if pieces.contains(&Square::new(row, column)) { piece } else { ' ' };
            text += &format!("\x1b[38;5;16;48;5;{code}m{queen}{letter} ");
        }
        text += "\x1b[0m\n";
    }
    text
}
