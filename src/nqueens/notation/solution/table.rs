//! Solutions in plain lines, with no brackets around them: one on each line, or a queen on each line.

use std::collections::BTreeSet;

use super::WrittenSolution;
use super::items::{self, NO_SOLUTION};
use crate::nqueens::Board;
use crate::nqueens::notation::NotationError;
use crate::text::cells::is_divider;
use crate::text::labels::{self, Counting};
use crate::text::list::{self, Item, Items};
use crate::text::{Game, Lines, cells, look};

const MAX_QUEENS: usize = Board::MAX_SIZE as usize;
/// This many cells or lines show what a table is.
const SAMPLE: usize = 40;

/// What a table's header says of the lines below it. The default is for lines with no header.
#[derive(Clone, Copy, Default)]
pub(super) struct Table {
    /// Its first column only numbers the lines.
    has_index: bool,
    /// Its pairs have the column first.
    is_transposed: bool,
}

impl Table {
    /// If the current line is names such as `row,col` or `q0,q1,q2,q3`, or the numbers that pandas writes.
    pub(super) fn of_header(lines: &Lines, game: &dyn Game) -> Option<Self> {
        let line = lines
            .current()
            .filter(|line| lines.starts_paragraph() && !line.contains(list::OPENING))?;
        let below = lines.next().filter(|below| below.contains(char::is_numeric))?;
        let line = look::head(line).to_lowercase();
        let names = cells::cells(&line, game, SAMPLE);
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
        if names.len() < 2 || names.len() != cells::cells(look::head(below), game, SAMPLE).len() {
            return None;
        }
        let has_index =
            ["", "id", "index", "#"].contains(&names[0]) && !below.starts_with(is_divider);
        let names = &names[usize::from(has_index)..];
        let is_transposed = matches!(names, ["col" | "column" | "x" | "file", _]);
        let is_pair = is_transposed || matches!(names, ["row" | "y" | "rank", _]);
        // `a1,a2,a3` counts too, but those are squares, and so is the line below.
        let are_names =
            names[0].starts_with(char::is_alphabetic) && !below.contains(char::is_alphabetic);
        let are_counted = are_names && labels::counting(names) == Counting::Exactly;
        (has_index || is_pair || are_counted).then_some(Self { has_index, is_transposed })
    }

    /// The items of a line, after any caption or index. `None` if it has any list but one pair.
    pub(super) fn items(self, line: &str) -> Option<Items<'_>> {
        let line = labels::without_marked_label(line);
        let head = look::head(line);
        let caption_end = head.find([':', '=']).filter(|&at| !head[..at].contains(list::OPENING));
        let line = caption_end.map_or(line, |at| &line[at + 1..]);
        let mut items =
            Items::of(line.trim().trim_matches(['"', '|']).trim_end_matches([';', '.', ',']));
        if let Some(start) = list::start_in(look::head(items.rest)) {
            let first = items.peek().filter(|_| start == 0)?;
            let list = first
                .as_list()
                .filter(|list| list.is_closed && list.text.len() == items.rest.len())?;
            items::pair(first)?;
            items = list.items();
        }
        if self.has_index {
            items.next();
        }
        Some(items)
    }

    /// Takes the solution that starts on the current line.
    pub(super) fn take(self, lines: &mut Lines) -> Result<WrittenSolution, NotationError> {
        let start = *lines;
        lines.advance();
        let first = start.current().and_then(|line| self.items(line)).ok_or(NO_SOLUTION)?;
        if let Some(digits) = items::digits(first.rest).filter(|_| !is_column_of_large_board(start))
        {
            return Ok(digits);
        }
        let mut solution = items::read(first, lines.checkpoint())?;
        match &mut solution {
            WrittenSolution::Names(names) if names.len() == 1 => {
                names.extend(self.take_lines(lines, |[name]| items::name(name)));
            }
            WrittenSolution::Columns(columns) => match columns[..] {
                [_] if follows_number(&start) => {}
                [_] => columns.extend(self.take_lines(lines, |[column]| items::number(column))),
                [row, column] => return Ok(self.take_pairs(lines, [row, column])),
                _ => self.take_wrapped(lines, columns),
            },
            _ => {}
        }
        Ok(solution)
    }

    /// Takes lines for as long as they have `N` items, and `read` makes something of those.
    fn take_lines<const N: usize, T>(
        self,
        lines: &mut Lines,
        read: fn([Item; N]) -> Option<T>,
    ) -> Vec<T> {
        let read_line = |line| {
            let items: Vec<_> = self.items(line)?.take(N + 1).collect();
            read(items.try_into().ok()?)
        };
        let mut values = Vec::new();
        while let Some(value) =
            lines.current().and_then(read_line).filter(|_| values.len() < MAX_QUEENS)
        {
            values.push(value);
            lines.advance();
        }
        values
    }

    fn take_pairs(self, lines: &mut Lines, first: [i64; 2]) -> WrittenSolution {
        let mut pairs = self
            .take_lines(lines, |[row, column]| Some([items::number(row)?, items::number(column)?]));
        if pairs.is_empty() {
            return WrittenSolution::Columns(first.into());
        }
        pairs.insert(0, first);
        if self.is_transposed {
            pairs.iter_mut().for_each(|pair| pair.reverse());
        }
        WrittenSolution::Pairs(pairs)
    }

    /// Joins on the rest of a solution that was wrapped.
    ///
    /// That shows: the line's columns are too high for a board of its own, and with the lines below
    /// it has each column just once.
    fn take_wrapped(self, lines: &mut Lines, columns: &mut Vec<i64>) {
        let highest = |columns: &[i64]| columns.iter().copied().max().unwrap_or(0);
        if highest(columns) <= columns.len() as i64 {
            return;
        }
        let mut seen = BTreeSet::from_iter(columns.iter().copied());
        let mut joined = columns.clone();
        let mut ahead = *lines;
        while let Some(items) = ahead.current().and_then(|line| self.items(line))
            && let Ok(WrittenSolution::Columns(more)) = items::read(items, lines.checkpoint())
            && joined.len() + more.len() <= MAX_QUEENS
            && more.iter().all(|&column| seen.insert(column))
        {
            joined.extend(more);
            ahead.advance();
        }
        if seen.len() == joined.len() && highest(&joined) <= joined.len() as i64 {
            *columns = joined;
            *lines = ahead;
        }
    }
}

/// Whether a long number is one queen's column. Then there are at least that many lines, and some have short ones.
fn is_column_of_large_board(mut lines: Lines) -> bool {
    let Some(first) = lines.current().and_then(|line| line.trim().parse::<u64>().ok()) else {
        return false;
    };
    // Lines of digits that follow one another have been looked at from the first of them.
    if first > u64::from(Board::MAX_SIZE) || follows_number(&lines) {
        return false;
    }
    let mut count = 0;
    let mut has_short = false;
    while let Some(number) =
        lines.current().map(str::trim).filter(|line| line.parse::<u64>().is_ok())
    {
        has_short |= number.len() < 3;
        count += 1;
        lines.advance();
    }
    has_short && count >= first
}

fn follows_number(lines: &Lines) -> bool {
    let is_number = |line: &str| line.trim().parse::<u64>().is_ok();
    !lines.starts_paragraph() && lines.previous().is_some_and(is_number)
}
