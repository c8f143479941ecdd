//! Gathering the rows of one board, from among its rules and gaps.

use super::cells::{BARS, Split, cells, is_divider};
use super::look::{self, Look, look};
use super::strokes::{FAINT_STROKES, is_faint, is_rule, is_solid};
use super::{Game, Lines, NotationError, Sign, labels};

/// Above and below its rows, a board may have labels and the header of a table.
const MAX_OTHER_ROWS: usize = 3;
/// More lines than this between two rows end a board.
const MAX_GAP: usize = 3;

/// What a line does to a board that is being gathered.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Row,
    /// It is within a board, or around it.
    Frame,
    /// It may come between two boards.
    Gap,
}

/// Takes a board's rows from here on. There are none if the line turns out to be a rule or a gap.
pub fn gather<'a>(lines: &mut Lines<'a>, game: &dyn Game) -> Result<Vec<&'a str>, NotationError> {
    let mut board = Gathering { game, rows: Vec::new(), height: 0, sample: None, empty: None };
    let mut frames = 0;
    let mut has_ruled_header = false;
    let mut follows_frame = false;
    // The gap that has followed every row so far, if the board is double-spaced.
    let mut spacing = None;
    while let (Some(line), Some(part)) = (lines.current(), board.part(lines)) {
        match part {
            Part::Row => {
                board.add(line);
                lines.set_in_board(lines.is_in_board() || board.has_repeated_width(lines));
            }
            _ if board.rows.is_empty() => {
                lines.advance();
                break;
            }
            // One box ends, and another starts.
            Part::Frame if follows_frame => break,
            Part::Frame => {
                frames += 1;
                has_ruled_header |= board.rows.len() == 1;
            }
            Part::Gap => {
                let Some(resumed) = board.resumed(*lines, &mut spacing) else { break };
                *lines = resumed;
                continue;
            }
        }
        follows_frame = part == Part::Frame;
        lines.advance();
    }
    lines.set_in_board(false);
    if board.height > game.max_size() + MAX_OTHER_ROWS {
        let max = game.max_size() as u32;
        return Err(NotationError::TooLarge { row: max, max });
    }
    // A Markdown table must have a header, so it is left blank where there is nothing to say.
    let is_blank = |row: &str| row.contains(BARS) && row.chars().all(is_divider);
    if has_ruled_header && frames == 1 && board.rows.len() > 1 && is_blank(board.rows[0]) {
        board.rows.remove(0);
    }
    Ok(board.rows)
}

struct Gathering<'a, 'g> {
    game: &'g dyn Game,
    rows: Vec<&'a str>,
    /// The rows so far, without lines of labels. It goes on where `rows` stops at its limit.
    height: usize,
    /// A line that is surely a row, once one has been looked for.
    sample: Option<Option<&'a str>>,
    /// How the board writes an empty square, once that is known.
    empty: Option<String>,
}

impl<'a> Gathering<'a, '_> {
    fn add(&mut self, row: &'a str) {
        if self.rows.len() > self.game.max_size() + MAX_OTHER_ROWS {
            self.height = self.rows.len();
            return;
        }
        self.rows.push(row);
        if !self.is_labels(row) {
            self.height += 1;
            if self.empty.is_none() || self.empty.as_deref() == Some("") {
                self.empty = self.empty_sign(row).or(self.empty.take());
            }
        }
    }

    /// Whether the next line is about as long as this one, so that it is no board of its own.
    fn has_repeated_width(&self, lines: &Lines) -> bool {
        let width = |line| cells(look::head(line), self.game, self.game.max_size()).len();
        lines.current().map(width) == lines.next().map(width)
    }

    fn is_labels(&self, row: &str) -> bool {
        labels::counts_columns(row, self.game)
    }

    /// Blank cells beside a written sign are only padding.
    fn empty_sign(&self, row: &str) -> Option<String> {
        if !self.game.has_signs() {
            return None;
        }
        let cells = cells(row, self.game, self.game.max_size());
        let empties = cells.iter().filter(|cell| self.game.sign(cell) == Sign::Empty);
        empties.max_by_key(|cell| cell.len()).map(ToString::to_string)
    }

    /// `None` if the line is no part of a board's rows.
    fn part(&mut self, lines: &Lines<'a>) -> Option<Part> {
        let line = lines.current()?;
        Some(match look(lines, self.game)? {
            Look::Row => Part::Row,
            Look::Blank | Look::Rule { is_solid: true } => Part::Gap,
            Look::Rule { is_solid: false } => Part::Frame,
            Look::Faint if self.is_empty_row(line, lines) => Part::Row,
            Look::Faint if is_solid(line) || !line.contains(FAINT_STROKES) => Part::Gap,
            Look::Faint => Part::Frame,
            _ => return None,
        })
    }

    /// A faint line is a row if it is written as this board writes a row of empty squares.
    fn is_empty_row(&mut self, line: &str, lines: &Lines<'a>) -> bool {
        let limit = self.game.max_size() + 2;
        let own = cells(line, self.game, limit);
        let stroke = own.iter().find(|cell| !cell.is_empty()).map_or("", AsRef::as_ref);
        let Some(sample) = self.sample(lines) else {
            let is_repeated = lines.neighbours().any(|other| other.trim() == line.trim());
            return self.game.has_signs()
                && (is_repeated || own.iter().filter(|cell| !cell.is_empty()).count() == 1);
        };
        let sample_cells = cells(sample, self.game, limit);
        if Split::of(sample, self.game) != Split::of(line, self.game)
            || sample_cells.len() != own.len()
        {
            return false;
        }
        if !self.game.has_signs() {
            // It is a row of one region, which then goes on above or below.
            let has_stroke = |other: &str| !stroke.is_empty() && other.contains(stroke);
            return lines.neighbours().any(has_stroke);
        }
        let known = self.empty.clone().filter(|_| self.height > 0);
        // If this line has blank cells beside its strokes, those in the other rows are padding too.
        let is_padding = |empty: &str| empty.is_empty() && own.iter().any(|cell| cell.is_empty());
        known
            .or_else(|| self.empty_sign(sample))
            .is_none_or(|empty| empty == stroke || is_padding(&empty))
    }

    /// The first line of the board that is surely a row. It may be still to come.
    fn sample(&mut self, lines: &Lines<'a>) -> Option<&'a str> {
        if let Some(sample) = self.sample {
            return sample;
        }
        let is_sure = |row: &&str| !self.is_labels(row) && !is_faint(row);
        let mut ahead = *lines;
        let mut sample = self.rows.iter().copied().find(is_sure);
        let mut lines_left = 2 * self.game.max_size();
        while sample.is_none() && lines_left > 0 {
            match look(&ahead, self.game) {
                Some(Look::Row) => sample = ahead.current().filter(is_sure),
                Some(Look::Faint | Look::Rule { .. }) => {}
                Some(Look::Blank) if ahead.previous().is_some() => {}
                _ => break,
            }
            ahead.advance();
            lines_left -= 1;
        }
        *self.sample.insert(sample)
    }

    /// Where the board goes on after a gap, if it does.
    ///
    /// It does if it is double-spaced, or if it has room for all the rows up to the next gap. Two
    /// boards are never joined by that, even if each lacks a row.
    fn resumed(&mut self, mut lines: Lines<'a>, spacing: &mut Option<usize>) -> Option<Lines<'a>> {
        let mut gap = 0;
        while self.part(&lines)? == Part::Gap {
            gap += 1;
            lines.advance();
            if gap > MAX_GAP {
                return None;
            }
        }
        let last = self.rows.last()?;
        let width = cells(last, self.game, self.game.max_size() + 2).len();
        if width > 1 && self.height <= 1 {
            *spacing = Some(gap);
        }
        if spacing.is_some_and(|usual| gap > usual) {
            return None;
        }
        let mut ahead = lines;
        let mut run = 0;
        while run <= width
            && let (Some(line), Some(Part::Row | Part::Frame)) =
                (ahead.current(), self.part(&ahead))
        {
            run += usize::from(self.part(&ahead) == Some(Part::Row) && !self.is_labels(line));
            if is_rule(line) && ahead.after().current().is_some_and(is_rule) {
                break;
            }
            ahead.advance();
        }
        *spacing = spacing.filter(|&usual| usual == gap && run == 1);
        (spacing.is_some() || self.height + run <= width).then_some(lines)
    }
}
