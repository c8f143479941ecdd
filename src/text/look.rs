//! What a line is, by its own look and that of the lines next to it.

use super::caption::{self, Stated};
use super::cells::{self, Split, count_different, filled_cells, is_divider};
use super::list::{self, Item, Items, List};
use super::strokes::{is_faint, is_rule, is_solid};
use super::{Game, Lines, NotationError, Sign, labels};

/// This much of a line shows what it is.
const HEAD_BYTES: usize = 400;
/// A row of the largest grid fits, even as NumPy saves it. Only a list or a whole board may be longer.
const MAX_LINE_BYTES: usize = 256 << 10;
const SOURCE_CODE_STARTS: [&str; 8] =
    ["import ", "export ", "from ", "def ", "function ", "class ", "package ", "#include"];

pub const SOURCE_CODE: NotationError = NotationError::Foreign {
    found: "source code, or an object that is not JSON",
    advice: "give just the board's rows, or a JSON object with names in double quotes",
};
const MARKUP: NotationError = NotationError::Foreign {
    found: "XML or HTML",
    advice: "give the board as rows of text, CSV or JSON",
};

#[derive(Clone, Copy, PartialEq)]
pub enum Look<'a> {
    Blank,
    /// A line that is drawn. A solid one, such as `=====`, may also come between two boards.
    Rule {
        is_solid: bool,
    },
    /// Strokes or dividers alone, such as `- - -` or `,,,`: a rule, a gap, or a row of empty squares.
    Faint,
    /// A few numbers, which give the size and the stars.
    Header,
    /// A heading, a comment, a fence, or words that state the size or the stars.
    Title,
    /// Other words: a caption, or an entry that is no board.
    Prose,
    /// A list that is more than a row. It may go on over further lines.
    List {
        caption: &'a str,
        list: &'a str,
    },
    /// A board on one line.
    Board {
        caption: &'a str,
        board: &'a str,
    },
    Row,
    /// What shows that the text is not for this reader at all.
    Foreign(NotationError),
}

/// The look of the current line. `None` at the end of the text.
pub fn look<'a>(lines: &Lines<'a>, game: &dyn Game) -> Option<Look<'a>> {
    let line = lines.current()?;
    let is_short = line.len() <= MAX_LINE_BYTES;
    if is_short && let Some(look) = plain_look(line, lines, game) {
        return Some(look);
    }
    if let Some(error) = foreign(head(line).trim()) {
        return Some(Look::Foreign(error));
    }
    if let Some(look) = list_look(line, lines, game).or_else(|| board_look(line, lines, game)) {
        return Some(look);
    }
    if !is_short {
        return Some(Look::Foreign(NotationError::OverLimit("a line of over 256 KiB")));
    }
    Some(words_look(line, lines, game))
}

/// The start of a line.
pub fn head(line: &str) -> &str {
    &line[..line.floor_char_boundary(HEAD_BYTES)]
}

/// The cells in the start of a line that are not blank. A cell that is cut off is left out.
pub fn first_cells<'a>(line: &'a str, game: &dyn Game) -> Vec<std::borrow::Cow<'a, str>> {
    let mut cells = filled_cells(head(line), game, HEAD_BYTES);
    if line.len() > HEAD_BYTES {
        cells.pop();
    }
    cells
}

/// The looks that need no words, lists or boards to be told apart.
fn plain_look<'a>(line: &str, lines: &Lines, game: &dyn Game) -> Option<Look<'a>> {
    // A legend can make a square of any character.
    if head(line).contains(game.reserved()) {
        return has_only_signs(line, game).then_some(Look::Row);
    }
    if super::lines::is_blank(line) {
        Some(Look::Blank)
    } else if line.trim_start().starts_with("```") || labels::is_header_of_r(line) {
        Some(Look::Title)
    } else if is_rule(line) {
        Some(Look::Rule { is_solid: is_solid(line) })
    } else if is_faint(line) {
        Some(Look::Faint)
    } else if is_header(line, lines, game) {
        Some(Look::Header)
    } else {
        let is_labelled = labels::without_marked_label(line).len() < line.len();
        let is_bracketed = [line, labels::left_label(line).rest]
            .map(str::trim)
            .into_iter()
            .any(cells::has_bracketed_cells);
        (is_labelled || is_bracketed || has_only_signs(line, game)).then_some(Look::Row)
    }
}

/// The numbers of a line such as `6`, `6 6 1` or `6,,,`, if it has nothing else.
pub fn header_numbers(line: &str) -> Option<Vec<u32>> {
    let words = line.split(is_divider).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    let numbers: Vec<_> = words.take(4).map(number).collect::<Option<_>>()?;
    (1..4).contains(&numbers.len()).then_some(numbers)
}

fn is_header(line: &str, lines: &Lines, game: &dyn Game) -> bool {
    let Some(numbers) = header_numbers(line) else { return false };
    if lines.is_in_board() && cells::cells(line, game, 4).len() == 4 {
        return false;
    }
    if !game.has_signs() {
        // The stars may have a line of their own, below the size.
        let is_size = |numbers: Vec<u32>| (4..100).contains(&numbers[0]);
        return is_size(numbers)
            || line.trim().len() == 1
                && lines.previous().and_then(header_numbers).is_some_and(is_size);
    }
    if labels::counts_columns(line, game) {
        return false;
    }
    // In a sheet, a row's label and its queens may be all that is not blank.
    if !matches!(Split::of(line, game), Split::Words | Split::Characters) {
        let is_square = numbers.iter().all(|&number| number == numbers[0] && number > 1);
        return is_square && lines.starts_paragraph();
    }
    // `10` may be a row with a queen, but only beside others like it.
    let is_as_long = |other: &str| other.trim().len() == line.trim().len();
    let is_alone = lines.neighbours().next().is_none();
    !has_only_signs(line, game) || !is_alone && !lines.neighbours().any(is_as_long)
}

fn has_only_signs(line: &str, game: &dyn Game) -> bool {
    let is_sign = |cell: &str| game.sign(cell) != Sign::Other;
    let are_characters =
        head(line).chars().all(|it| is_divider(it) || is_sign(it.encode_utf8(&mut [0; 4])));
    let is_list = || Split::of(line, game) == Split::List;
    let are_cells = || {
        let cells = first_cells(line, game);
        cells.len() > 1 && cells.iter().all(|cell| is_sign(cell))
    };
    game.has_signs() && (are_characters || !is_list() && are_cells())
}

fn foreign(head: &str) -> Option<NotationError> {
    // An address in angle brackets is no tag.
    let name =
        head.strip_prefix('<').and_then(|rest| rest.split(['>', ' ']).next()).unwrap_or_default();
    let is_tag = name.starts_with(['?', '!'])
        || name.starts_with(char::is_alphabetic) && !name.contains('?');
    if is_tag && head.contains(['>', '=']) {
        return Some(MARKUP);
    }
    let is_statement = head.contains(['(', '{', '=', ';', '<']) || head.contains("import ");
    let starts_as_code = SOURCE_CODE_STARTS.iter().any(|start| head.starts_with(start));
    (is_statement && starts_as_code && !head.contains("://")).then_some(SOURCE_CODE)
}

fn list_look<'a>(line: &'a str, lines: &Lines<'a>, game: &dyn Game) -> Option<Look<'a>> {
    let (caption, list) = line.split_at(list::start_in(head(line))?);
    if is_remark(head(list)) {
        return None;
    }
    if caption.trim().is_empty() && is_listed_row(list, lines, game) {
        return Some(Look::Row);
    }
    Some(Look::List { caption, list })
}

/// Whether brackets hold a remark, such as `[Puzzle 1]` or `(2 stars)`, or the words of a link.
fn is_remark(bracketed: &str) -> bool {
    let has_items = bracketed.contains([',', '"', '\'', ';'])
        || bracketed[1..].trim_start().starts_with(list::OPENING);
    let is_phrase = caption::has_prose(bracketed) && !bracketed.contains(char::is_uppercase);
    let is_link = bracketed.contains("](");
    let is_title = caption::has_word(bracketed, &["puzzle", "puzzles"])
        || !Stated::of_caption(bracketed).is_silent();
    !has_items && (is_phrase || is_link || is_title)
}

/// Whether a line is a list of cells, and one of several such.
fn is_listed_row(line: &str, lines: &Lines, game: &dyn Game) -> bool {
    let starts_alike = |other: &str| other.trim_start().get(..1) == line.get(..1);
    if line.len() > MAX_LINE_BYTES || !lines.neighbours().any(starts_alike) {
        return false;
    }
    let Ok(list) = List::starting(line) else { return false };
    let is_alone = Items::of(line).nth(1).is_none();
    let is_cell = |item: Item| match item {
        Item::List(_) => false,
        cell => !game.has_signs() || is_one_cell(&cell.into_text(), game),
    };
    is_alone
        && list.is_closed
        && !list.is_object()
        && !list.inside().contains(';')
        && list.items().next().is_some_and(is_cell)
        && !game.is_whole_board(list.text, lines)
}

/// Whether a string is a square of a board with signs, and not a row of them.
pub fn is_one_cell(text: &str, game: &dyn Game) -> bool {
    game.sign(text) != Sign::Other || cells::without_selectors(text).chars().nth(1).is_none()
}

/// A board may have a caption before it on its line, up to a colon.
fn board_look<'a>(line: &'a str, lines: &Lines<'a>, game: &dyn Game) -> Option<Look<'a>> {
    let after_caption = head(line).find(": ").map(|at| (&line[..at], &line[at + 2..]));
    let mut readings = after_caption.into_iter().chain([("", line)]);
    let (caption, board) = readings.find(|(_, board)| game.is_whole_board(board.trim(), lines))?;
    Some(Look::Board { caption, board: board.trim() })
}

/// The look of a line that is a row, unless it is in words.
fn words_look<'a>(line: &str, lines: &Lines, game: &dyn Game) -> Look<'a> {
    let has_prose = caption::has_prose(head(line));
    if caption::is_marked(line) && !is_among_its_like(line, lines, game) {
        Look::Title
    } else if has_prose
        && (labels::counts_columns(line, game) || is_row_of_words(line, lines, game))
    {
        Look::Row
    } else if caption::reports_failure(head(line)) && !is_among_its_like(line, lines, game) {
        Look::Prose
    } else if !Stated::of_caption(head(line)).is_silent()
        && (has_prose || !is_among_its_like(line, lines, game))
    {
        Look::Title
    } else if has_prose {
        Look::Prose
    } else {
        Look::Row
    }
}

/// Whether a line next to it has as many cells, divided in the same way, and some of the same ones.
/// That tells regions such as `2x2x3` or `# 10 10 11` from a size or a comment.
fn is_among_its_like(line: &str, lines: &Lines, game: &dyn Game) -> bool {
    let own = first_cells(line, game);
    let is_like = |other: &str| {
        let others = first_cells(other, game);
        Split::of(other, game) == Split::of(line, game)
            && others.len() == own.len()
            && own.iter().any(|cell| others.contains(cell))
    };
    own.len() >= 4 && !caption::has_prose(head(line)) && lines.neighbours().any(is_like)
}

/// Cells may be words, such as `True` or `red`, and a run of small letters may spell one.
fn is_row_of_words(line: &str, lines: &Lines, game: &dyn Game) -> bool {
    let own = first_cells(line, game);
    let signs = own.iter().filter(|cell| game.sign(cell) != Sign::Other).count();
    if 2 * signs > own.len() {
        return true;
    }
    let split = Split::of(line, game);
    let different = count_different(&own);
    if split != Split::Characters && own.len() >= 4 && 2 * different <= own.len() {
        return true;
    }
    let goes_with = |other: &str| {
        let others = first_cells(other, game);
        let shared = count_different(own.iter().filter(|cell| others.contains(cell)));
        let is_as_long = own.len() == others.len();
        if split == Split::Characters {
            // A word has letters that the rows lack. A row cannot have two regions to itself.
            let is_capitalised = |text: &str| text.trim().starts_with(char::is_uppercase);
            let is_in_same_case =
                is_capitalised(line) == is_capitalised(other) && other.to_uppercase() != other;
            is_as_long && (is_in_same_case || !other.is_ascii())
                || shared > 1 && different - shared < 2
        } else {
            // A sentence seldom repeats a word, or shares one with a line of about its length.
            let is_like_row = own.len() >= 4 && own.len().abs_diff(others.len()) <= 1;
            let has_repeats = own.len() >= 3 && different < own.len();
            let is_in_sheet = split != Split::Words && is_like_row && is_as_long;
            is_in_sheet || shared > 0 && (is_like_row || has_repeats)
        }
    };
    lines.neighbours().filter(|other| Split::of(other, game) == split).any(goes_with)
}
