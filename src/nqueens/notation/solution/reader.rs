//! Finding the solutions among the lines of a text.

use super::items::{self, NO_SOLUTION};
use super::table::Table;
use super::{WrittenSolution, drawn};
use crate::Checkpoint;
use crate::nqueens::notation::NotationError;
use crate::nqueens::notation::grid::Signs;
use crate::text::blocks::{Block, Blocks, MAX_OTHER_LINES, TOO_MANY_OTHER_LINES};
use crate::text::caption::{self, Stated};
use crate::text::list::{self, Item, Items};
use crate::text::listed::{Collection, Listed, take_list};
use crate::text::look::{self, Look, look};
use crate::text::strokes::{is_faint, is_rule};
use crate::text::{Content, Entry, Lines, nested};

/// This many items show what a list is.
const SAMPLE: usize = 40;
/// Lines with these words count the solutions, and are not among them.
const TOTAL_WORDS: [&str; 4] = ["total", "solutions", "count", "elapsed"];
/// With a number after them, these head a solution.
const HEADING_WORDS: [&str; 4] = ["solution", "answer", "board", "puzzle"];

type Found<'a> = Result<Content<'a, WrittenSolution>, NotationError>;

/// Each solution of a text, with JSON objects left for the caller.
pub(crate) fn solutions<'a>(
    text: &'a str,
    checkpoint: &'a dyn Checkpoint,
) -> impl Iterator<Item = Entry<Content<'a, WrittenSolution>>> {
    Reader {
        lines: Lines::new(text, checkpoint),
        signs: Signs::of_solutions(),
        collection: Collection::default(),
        table: Table::default(),
        has_ended: false,
    }
}

struct Reader<'a> {
    lines: Lines<'a>,
    signs: Signs,
    /// What is left of a list of solutions.
    collection: Collection<'a>,
    table: Table,
    has_ended: bool,
}

impl<'a> Iterator for Reader<'a> {
    type Item = Entry<Content<'a, WrittenSolution>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let entry = self.next_in_collection().or_else(|| self.next_in_text());
        if let Err(stopped) = self.lines.check() {
            self.has_ended = true;
            return Some(Entry { line: self.lines.number(), value: Err(stopped.into()) });
        }
        entry
    }
}

impl<'a> Reader<'a> {
    fn next_in_collection(&mut self) -> Option<Entry<Content<'a, WrittenSolution>>> {
        let (line, item) = self.collection.next()?;
        let value = match item {
            Item::List(list) if list.is_object() => Ok(Content::Json(list.text)),
            Item::List(list) => self.listed(list.items()),
            // A string is read like a file of its own, but one level of strings is enough.
            Item::Quoted(text) if text.contains(['"', '\\']) => Err(NO_SOLUTION),
            other => super::read_solution(&other.into_text()).map(Content::Read),
        };
        Some(Entry { line, value })
    }

    fn next_in_text(&mut self) -> Option<Entry<Content<'a, WrittenSolution>>> {
        // A heading such as `Solution 2:` promises one.
        let mut promise = None;
        for lines_passed in 0..MAX_OTHER_LINES {
            let line = self.lines.number();
            let Some(text) = self.lines.current() else {
                return promise.map(|line| Entry { line, value: Err(NO_SOLUTION) });
            };
            // Words that come right after a solution must show that they are no failed one.
            let follows_entry = lines_passed == 0 && !self.lines.starts_paragraph();
            let has_own_heading = text.split_once(':').is_some_and(|(start, _)| is_heading(start));
            if let Some(line) = promise.filter(|_| has_own_heading) {
                return Some(Entry { line, value: Err(NO_SOLUTION) });
            } else if is_heading(text) {
                if let Some(line) = promise.replace(line) {
                    return Some(Entry { line, value: Err(NO_SOLUTION) });
                }
            } else if drawn::starts_here(self.lines, &self.signs) {
                return Some(Entry { line, value: self.take_drawn() });
            } else if text.trim().is_empty() {
                self.table = Table::default();
            } else if let Some(table) = Table::of_header(&self.lines, &self.signs) {
                self.table = table;
            } else if !is_remark(text, follows_entry) {
                return match self.take_written(text) {
                    Some(value) => Some(Entry { line, value }),
                    None => self.next_in_collection(),
                };
            }
            self.lines.advance();
        }
        self.has_ended = true;
        Some(Entry { line: self.lines.number(), value: Err(TOO_MANY_OTHER_LINES) })
    }

    fn take_drawn(&mut self) -> Found<'a> {
        let mut blocks = Blocks::new(self.lines);
        blocks.has_captions_below = false;
        let entry = blocks.next(&self.signs);
        self.lines = blocks.lines;
        self.board(entry.ok_or(NO_SOLUTION)?.value?)
    }

    fn board(&self, block: Block<'a>) -> Found<'a> {
        // The stars are for the puzzle to state.
        let block = Block { stated: block.stated.without_stars(), ..block };
        Ok(match self.signs.read(block, self.lines.checkpoint())? {
            Content::Read(board) => Content::Read(WrittenSolution::Drawn(board)),
            Content::Json(json) => Content::Json(json),
        })
    }

    /// Takes the solution that starts on this line. `None` if it is a list of several.
    fn take_written(&mut self, line: &'a str) -> Option<Found<'a>> {
        let head = look::head(line);
        let list_start = list::start_in(head).filter(|_| self.table.items(line).is_none());
        if caption::reports_failure(&head[..list_start.unwrap_or(head.len())]) {
            self.lines.advance();
            return Some(Err(NO_SOLUTION));
        }
        if let Some(Look::Foreign(error @ NotationError::Foreign { .. })) =
            look(&self.lines, &self.signs)
        {
            self.has_ended = true;
            return Some(Err(error));
        }
        let Some(start) = list_start else {
            return Some(self.table.take(&mut self.lines).map(Content::Read));
        };
        Some(match take_list(&mut self.lines, &line[start..]) {
            Ok(Listed::Object(json)) => Ok(Content::Json(json)),
            Ok(Listed::CutOff(_)) => Err(NotationError::CUT_OFF),
            Ok(Listed::Items(collection)) if self.has_solutions(collection.items) => {
                self.collection = collection;
                return None;
            }
            Ok(Listed::Items(collection)) => self.listed(collection.items),
            Err(error) => Err(error),
        })
    }

    /// Whether a list has whole solutions, and not the columns, squares or rows of one.
    fn has_solutions(&self, items: Items) -> bool {
        let sample: Vec<_> = items.take(SAMPLE).collect();
        let is_part = |item: &&Item| match item {
            Item::Quoted(text) if items::digits(text).is_some() => false,
            &item => {
                items::number(item.clone()).is_some()
                    || items::name(item.clone()).is_some()
                    || items::pair(item.clone()).is_some()
            }
        };
        let are_parts = 2 * sample.iter().filter(is_part).count() >= sample.len();
        let are_words = sample.iter().all(|item| matches!(item, Item::Word(_)));
        !are_parts && !are_words && !drawn::has_rows(items, &self.signs)
    }

    fn listed(&self, items: Items<'a>) -> Found<'a> {
        // MATLAB ends each row of a grid with a semicolon.
        let has_rows = look::head(items.rest)
            .split(';')
            .nth(1)
            .is_some_and(|row| Items::of(row).nth(1).is_some());
        if has_rows || drawn::has_rows(items, &self.signs) {
            let body = nested::board(items, &self.signs)?;
            return self.board(Block { body, stated: Stated::default() });
        }
        items::read(items, self.lines.checkpoint()).map(Content::Read)
    }
}

/// As in `Solution 2` or `Answer 3:`.
fn is_heading(line: &str) -> bool {
    let line = look::head(line).trim_matches(|it: char| !it.is_alphanumeric());
    let Some((word, number)) = line.split_once(' ') else { return false };
    caption::has_word(word, &HEADING_WORDS)
        && !word.ends_with([':', '='])
        && number.trim_start_matches('#').parse::<u32>().is_ok()
}

/// A comment, a rule, a fence, a line that leads up to a solution, or a total.
fn is_remark(line: &str, follows_entry: bool) -> bool {
    let head = look::head(line);
    let numbers =
        head.split([' ', ',', ':', '=']).filter(|word| word.starts_with(char::is_numeric));
    let is_total =
        caption::has_word(head, &TOTAL_WORDS) && numbers.count() == 1 && !head.contains('[');
    let is_doubtful =
        follows_entry && line.trim_end().ends_with(':') && !caption::has_word(head, &HEADING_WORDS);
    let is_in_words =
        (is_total || caption::is_marked(line) && !is_doubtful) && !caption::reports_failure(head);
    let is_drawn = is_rule(line) || is_faint(line) && line.trim().len() > 2;
    is_in_words || is_drawn || head.trim().starts_with("```")
}
