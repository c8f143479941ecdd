//! Cutting a text into its entries. Each gives exactly one block, even if it cannot be read.

use std::borrow::Cow;

use super::body::Body;
use super::caption::{self, Stated};
use super::listed::{Collection, Listed, take_list};
use super::look::{self, Look, look};
use super::{Entry, Game, Lines, NotationError, nested, rows};

/// More lines than this with no board among them are refused.
pub const MAX_OTHER_LINES: usize = 1000;
/// A caption may have this many lines.
const MAX_CAPTION_LINES: usize = 5;

pub const TOO_MANY_OTHER_LINES: NotationError =
    NotationError::OverLimit("over 1,000 lines in a row that are no part of one");
pub const NO_BOARD: NotationError = NotationError::Foreign {
    found: "text with no board in it",
    advice: "give a board, or start the line with # if it is a remark",
};

/// The text of one board, and what is stated about it.
pub struct Block<'a> {
    pub body: Body<'a>,
    pub stated: Stated,
}

/// A place among the entries of a text.
#[derive(Clone, Copy)]
pub struct Blocks<'a> {
    pub lines: Lines<'a>,
    /// Whether words right below a board are its caption. Among solutions, they may be a failed one.
    pub has_captions_below: bool,
    /// What is left of a list of boards, and what is stated for each of them.
    collection: Collection<'a>,
    stated_for_collection: Stated,
    /// What a heading over several boards says.
    stars_of_all: Option<u32>,
    entries_given: usize,
    /// Whether the last entry was anything but the lines of a grid.
    was_on_one_line: bool,
    /// Whether the text has more than one board, once that has been looked into.
    has_several: Option<bool>,
    has_ended: bool,
}

/// What has been seen of an entry before its board.
#[derive(Default)]
struct Preface {
    stated: Stated,
    header: Vec<u32>,
    /// The first line that promises a board.
    promise: Option<usize>,
    has_words: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            has_captions_below: true,
            collection: Collection::default(),
            stated_for_collection: Stated::default(),
            stars_of_all: None,
            entries_given: 0,
            was_on_one_line: false,
            has_several: None,
            has_ended: false,
        }
    }

    pub fn next(&mut self, game: &dyn Game) -> Option<Entry<Block<'a>>> {
        if self.has_ended {
            return None;
        }
        let mut entry = self.next_in_collection(game).or_else(|| self.next_in_text(game));
        if let Err(stopped) = self.lines.check() {
            self.has_ended = true;
            entry = Some(Entry { line: self.lines.number(), value: Err(stopped.into()) });
        }
        self.entries_given += 1;
        entry
    }

    fn next_in_collection(&mut self, game: &dyn Game) -> Option<Entry<Block<'a>>> {
        let (line, item) = self.collection.next()?;
        let stated = self.stated_for_collection;
        Some(Entry {
            line,
            value: nested::board_of_item(item, game).map(|body| Block { body, stated }),
        })
    }

    fn next_in_text(&mut self, game: &dyn Game) -> Option<Entry<Block<'a>>> {
        let mut preface = Preface::default();
        for _ in 0..MAX_OTHER_LINES {
            let line = self.lines.number();
            let (Some(text), Some(look)) = (self.lines.current(), look(&self.lines, game)) else {
                let is_all_words = preface.has_words && self.entries_given == 0;
                let line = preface.promise.or(is_all_words.then_some(1))?;
                return Some(Entry { line, value: Err(NO_BOARD) });
            };
            let body = match look {
                Look::Blank | Look::Rule { .. } => {
                    // A heading that stands apart is for all the boards below it.
                    self.stars_of_all = preface.stated.stars.or(self.stars_of_all);
                    self.lines.advance();
                    continue;
                }
                Look::Header => {
                    preface.header.extend(look::header_numbers(text).unwrap_or_default());
                    preface.promise.get_or_insert(line);
                    self.lines.advance();
                    continue;
                }
                Look::Prose if !self.is_caption(text, game) => {
                    self.lines.advance();
                    Err(NO_BOARD)
                }
                Look::Title | Look::Prose => {
                    preface.add_caption(text, line);
                    self.lines.advance();
                    continue;
                }
                Look::Row if self.is_among_whole_boards(game) => {
                    self.lines.advance();
                    Ok(Body::Line(text.into()))
                }
                Look::Row | Look::Faint => match rows::gather(&mut self.lines, game) {
                    Ok(rows) if rows.is_empty() => continue,
                    rows => rows.map(Body::Lines),
                },
                Look::Board { caption, board } => {
                    // So is one above boards that have a line each.
                    self.stars_of_all = preface.stated.stars.or(self.stars_of_all);
                    preface.stated.add_caption(caption);
                    self.lines.advance();
                    Ok(Body::Line(self.with_continuation(board, game)))
                }
                Look::List { caption, list } => {
                    preface.stated.add_caption(caption);
                    match take_list(&mut self.lines, list) {
                        Ok(Listed::Items(boards)) if nested::is_collection(boards.items, game) => {
                            self.collection = boards;
                            self.stated_for_collection = self.finish(preface, game);
                            return self.next_in_collection(game);
                        }
                        listed => listed.and_then(|listed| board_of_list(listed, game)),
                    }
                }
                Look::Foreign(error) => {
                    self.has_ended = true;
                    Err(error)
                }
            };
            self.was_on_one_line = !matches!(body, Ok(Body::Lines(_)));
            let stated = self.finish(preface, game);
            return Some(Entry { line, value: body.map(|body| Block { body, stated }) });
        }
        self.has_ended = true;
        Some(Entry { line: self.lines.number(), value: Err(TOO_MANY_OTHER_LINES) })
    }

    /// Whether words belong to a board, and are not an entry that failed to be one.
    fn is_caption(&mut self, words: &str, game: &dyn Game) -> bool {
        if caption::reports_failure(look::head(words)) {
            return false;
        }
        let mut below = self.lines.after();
        for _ in 0..MAX_CAPTION_LINES {
            match look(&below, game) {
                Some(Look::Title | Look::Prose) => below.advance(),
                Some(Look::Row | Look::Faint | Look::Rule { .. } | Look::Header) => return true,
                _ => break,
            }
        }
        let is_capitalised = !words.trim_start().starts_with(char::is_lowercase);
        let is_numbered = words.contains(|it: char| it.is_ascii_digit());
        let is_heading =
            is_capitalised && (self.entries_given == 0 || is_numbered && words.len() < 60);
        // One board may come in a message, with words all around it.
        is_heading || !self.has_several(game)
    }

    /// Whether what looks like a row is a damaged entry, in a file that has one on each line.
    fn is_among_whole_boards(&self, game: &dyn Game) -> bool {
        let below = std::iter::successors(Some(self.lines.after()), |lines| Some(lines.after()));
        let mut looks = below.map_while(|lines| look(&lines, game)).take(3);
        let first_other = looks.find(|look| *look != Look::Row);
        let is_short_run =
            first_other.is_some() || self.lines.after().after().after().current().is_none();
        let follows_one = self.was_on_one_line && !self.lines.starts_paragraph();
        is_short_run && follows_one || matches!(first_other, Some(Look::Board { .. }))
    }

    fn has_several(&mut self, game: &dyn Game) -> bool {
        let mut scout = Self { has_several: Some(false), ..*self };
        let wanted = 2_usize.saturating_sub(self.entries_given);
        *self.has_several.get_or_insert_with(|| (0..wanted).all(|_| scout.next(game).is_some()))
    }

    fn with_continuation(&mut self, board: &'a str, game: &dyn Game) -> Cow<'a, str> {
        let mut whole = Cow::Borrowed(board);
        while let Some(line) = self.lines.current().filter(|line| game.goes_on(&whole, line.trim()))
        {
            whole.to_mut().push_str(line.trim());
            self.lines.advance();
        }
        whole
    }

    /// All that is stated about the board that was just passed, with any words that end its paragraph.
    fn finish(&mut self, mut preface: Preface, game: &dyn Game) -> Stated {
        let mut below = self.lines;
        let mut stated = preface.stated;
        let caption_lines = if self.has_captions_below { MAX_CAPTION_LINES } else { 0 };
        for _ in 0..caption_lines {
            match (below.current(), look(&below, game)) {
                (Some(words), Some(Look::Title)) if !words.trim_end().ends_with(':') => {
                    stated.add_caption(look::head(words));
                    below.advance();
                }
                // Among boards that have a line each, such words would be an entry.
                (Some(words), Some(Look::Prose))
                    if !self.was_on_one_line && !caption::reports_failure(look::head(words)) =>
                {
                    below.advance()
                }
                (_, None | Some(Look::Blank)) => {
                    preface.stated = stated;
                    self.lines = below;
                    break;
                }
                _ => break,
            }
        }
        preface.stated.add_header(&preface.header);
        preface.stated.stars = preface.stated.stars.or(self.stars_of_all);
        preface.stated
    }
}

fn board_of_list<'a>(listed: Listed<'a>, game: &dyn Game) -> Result<Body<'a>, NotationError> {
    match listed {
        Listed::Object(json) => Ok(Body::Json(json)),
        Listed::Items(list) => nested::board(list.items, game),
        Listed::CutOff(items) if nested::is_collection(items, game) => Err(NotationError::CUT_OFF),
        // Rows that make a square were not harmed by losing their last brackets.
        Listed::CutOff(items) => match nested::board(items, game) {
            Ok(rows @ Body::Rows(_)) => Ok(rows),
            _ => Err(NotationError::CUT_OFF),
        },
    }
}

impl Preface {
    fn add_caption(&mut self, caption: &str, line: usize) {
        self.has_words = true;
        self.stated.add_caption(look::head(caption));
        if !self.stated.is_silent() {
            self.promise.get_or_insert(line);
        }
    }
}
