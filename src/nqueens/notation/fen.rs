//! The first field of Forsyth–Edwards Notation, for a board of any size that holds only queens.

use crate::nqueens::{Board, Square};
use crate::text::{NotationError, square_size};

/// Reads FEN of size `max_size` at most, such as `1Q2/4/4/4`. Fields after the first are ignored.
///
/// # Errors
///
/// If it is not square, is too large, or has any other piece.
pub fn read_fen(text: &str, max_size: u32) -> Result<Board, NotationError> {
    let max = max_size.min(Board::MAX_SIZE);
    let boards = text.lines().filter(|line| line.contains('/')).take(100).count();
    if boards > 1 {
        return Err(NotationError::Several { boards });
    }
    // In a link, underscores stand for the spaces.
    let mut fields = text.split(|it: char| it.is_whitespace() || "_\"\u{FEFF}".contains(it));
    let placement = fields.find(|field| !field.is_empty()).ok_or(NotationError::NoRows)?;
    let mut lengths = Vec::new();
    let mut queens = Vec::new();
    for (row, rank) in (0..).zip(placement.split_terminator('/')) {
        // The squares so far are `column` and then a `run` of empty ones.
        let mut column = 0;
        let mut run = 0;
        for character in rank.chars() {
            match character.to_digit(10) {
                Some(digit) if run + digit > 0 => run = 10 * run + digit,
                None if matches!(character, 'Q' | 'q') => {
                    queens.push(Square::new(row, column + run));
                    column += run + 1;
                    run = 0;
                }
                _ => return Err(NotationError::NotAQueen { character, row, column: column + run }),
            }
            if column + run > max {
                return Err(NotationError::TooLarge { row, max });
            }
        }
        if row >= max {
            return Err(NotationError::TooLarge { row, max });
        }
        lengths.push(column + run);
    }
    Ok(Board::new(square_size(&lengths)?, queens, Vec::new()).expect("the size was checked"))
}

/// Writes the queens as FEN's first field. FEN has no sign for a blocked square.
pub fn write_fen(board: &Board) -> String {
    let mut queens = board.queens().iter().peekable();
    let mut text = String::new();
    let run = |empty: u32| if empty > 0 { empty.to_string() } else { String::new() };
    for row in 0..board.n() {
        let mut column = 0;
        while let Some(queen) = queens.next_if(|queen| queen.row == row) {
            text += &(run(queen.column - column) + "Q");
            column = queen.column + 1;
        }
        text += &(run(board.n() - column) + "/");
    }
    text.pop();
    text
}
