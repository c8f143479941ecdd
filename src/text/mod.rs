//! Reading square grids of cells from text, as people and programs save them.
//!
//! The rules:
//!
//! 1. A row is a line. In text with brackets it is an innermost list, or else an item of one ([`lists`]).
//! 2. A row's cells are what its tabs, commas, semicolons or bars divide, or else its words,
//!    or else its characters ([`cells`]).
//! 3. Rules, fences, captions, a size and labels are dropped only if the text is no board with them ([`trim`]).
//!    A sheet's padding around a full board is always dropped.
//! 4. Text that is not one board may be several, with blank lines, rules or captions between them.
//!
//! The first reading that is square, and that the caller can make sense of, is taken.

mod cells;
mod error;
pub mod lists;
mod trim;

pub use self::cells::{Grid, without_selectors};
pub use self::error::{NotationError, in_squares, square_size};
pub use self::trim::is_rule;

/// More boards than this in one text are refused, which bounds the memory that they take.
const MAX_BOARDS: usize = 200_000;

/// Reads grids into boards of type `T`.
pub struct Reader<'a, T, E> {
    /// The largest size.
    pub max: u32,
    /// Characters that are cells here, though they may elsewhere divide or frame cells.
    pub reserved: &'a [char],
    pub make: &'a dyn Fn(&Grid) -> Result<T, E>,
}

/// Why a reading failed. One that was square came closer.
struct Failure<E> {
    error: E,
    was_square: bool,
}

type Reading<T, E> = Result<T, Failure<E>>;

/// The first reading that works, or else the first of the closest.
fn best<T, E>(first: Reading<T, E>, next: impl FnOnce() -> Option<Reading<T, E>>) -> Reading<T, E> {
    let Err(failure) = &first else { return first };
    match next() {
        Some(Err(other)) if failure.was_square || !other.was_square => first,
        other => other.unwrap_or(first),
    }
}

impl<T, E: From<NotationError>> Reader<'_, T, E> {
    /// Every board of a text. There is at least one.
    pub fn all(&self, text: &str) -> Result<Vec<T>, E> {
        let is_plain = self.reserved.iter().any(|character| "[](){}".contains(*character));
        let read = match lists::as_rows(text).filter(|_| !is_plain) {
            Some(rows) => best(self.text(&rows), || Some(self.text(&lists::items_as_rows(text)?))),
            None => self.text(text),
        };
        read.map_err(|failure| failure.error)
    }

    fn text(&self, text: &str) -> Reading<Vec<T>, E> {
        // Files that were joined each keep their byte order mark.
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let mut lines: Vec<_> = lines.map(|line| line.trim_start_matches('\u{FEFF}')).collect();
        let read = self.boards(&lines);
        match read.is_err() && trim::captions(&mut lines) {
            true => best(self.boards(&lines), || Some(read)),
            false => read,
        }
    }

    fn boards(&self, lines: &[&str]) -> Reading<Vec<T>, E> {
        let divided_at = |is_gap: &dyn Fn(&str) -> bool| {
            let has_rows = |block: &&[&str]| block.iter().any(|line| !trim::is_frame(line));
            let blocks = || lines.split(|line| is_gap(line)).filter(has_rows);
            self.board(blocks().next()?).ok()?;
            let all: Result<Vec<_>, _> = match blocks().count() {
                ..=MAX_BOARDS => blocks().map(|block| self.board(block)).collect(),
                boards => Err(Failure {
                    error: NotationError::Several { boards }.into(),
                    was_square: true,
                }),
            };
            Some(all).filter(|all| !matches!(all, Ok(boards) if boards.len() == 1))
        };
        let gaps: [&dyn Fn(&str) -> bool; 3] = [
            &|line| self.is_blank(line),
            &|line| self.is_blank(line) || trim::is_frame(line),
            &|line| cells::words(line).next().is_none(),
        ];
        let whole = self.board(lines).map(|board| vec![board]);
        gaps.into_iter().fold(whole, |so_far, is_gap| best(so_far, || divided_at(is_gap)))
    }

    fn board(&self, lines: &[&str]) -> Reading<T, E> {
        let has_spaces = lines.iter().any(|line| line.len() > 1 && self.is_blank(line));
        let mut rows: Vec<_> = lines.iter().copied().filter(|line| !self.is_blank(line)).collect();
        // Padding can make a larger square, whose blank cells would pass for empty squares.
        let mut unpadded = rows.clone();
        if trim::padding(&mut unpadded)
            && let Ok(board) = self.rows(&unpadded, has_spaces)
        {
            return Ok(board);
        }
        let mut read = self.rows(&rows, has_spaces);
        for trim in trim::ALL {
            if read.is_err() && trim(&mut rows) {
                // What is wrong with the frame matters less than what is wrong inside it.
                read = best(self.rows(&rows, has_spaces), || Some(read));
            }
        }
        read
    }

    fn rows(&self, rows: &[&str], has_spaces: bool) -> Reading<T, E> {
        let read = |split| {
            let grid = Grid::of(rows, split, self.reserved, self.max);
            let mut grid =
                grid.map_err(|error| Failure { error: error.into(), was_square: false })?;
            grid.lost_blank = grid.lost_blank.or(has_spaces.then_some([0, 0]));
            (self.make)(&grid).map_err(|error| Failure { error, was_square: true })
        };
        let mut splits = cells::splits(rows, self.reserved).into_iter();
        let first = read(splits.next().unwrap_or(cells::Split::Characters));
        splits.fold(first, |so_far, split| best(so_far, || Some(read(split))))
    }

    /// A line of tabs is a row of blank cells.
    fn is_blank(&self, line: &str) -> bool {
        line.chars().all(|it| it.is_whitespace() && it != '\t' && !self.reserved.contains(&it))
    }
}

/// The board of a text that should have just one.
pub fn only<T>(boards: Vec<T>) -> Result<T, NotationError> {
    let found = <[T; 1]>::try_from(boards);
    found.map(|[board]| board).map_err(|all| NotationError::Several { boards: all.len() })
}
