//! The numbers and letters along the edges of a board.
//!
//! Labels count up or down. Regions can do that too, but a puzzle has at most one region that lies
//! wholly in an edge, so all the others go on into the cells beside them. Labels do not.

use super::cells::{BARS, SEPARATORS, Split, cells, filled_cells, is_divider, whole_number};
use super::{Game, NotationError, Sign, look};

/// Fewer labels than this do not show that they count.
const MIN_LABELS: usize = 3;
/// This many cells show whether a line counts.
const SAMPLE: usize = 40;

pub const LABELS_OR_REGIONS: NotationError = NotationError::TwoReadings {
    one: "a board with labels, which has a row or a column missing or repeated",
    other: "one whose edge has regions that count up",
    advice: "mend it, or give it as a JSON list of rows",
};

const REVERSED_COLUMNS: NotationError = NotationError::TwoReadings {
    one: "a board as it is drawn",
    other: "its mirror image, since its columns are named from the right",
    advice: "put the columns in order, or leave their names out",
};
/// The name of labels that are bare letters, which keeps them apart from bare numbers.
const LETTER: &str = "a letter";

/// The labels that were taken off a board.
#[derive(Default)]
pub struct Labels {
    /// How many columns they name.
    pub columns: Option<usize>,
    /// Whether the lines made a square with them, and they are made of the board's own symbols.
    pub could_be_regions: bool,
    pub has_rows: bool,
}

/// Takes the labels off all four edges.
pub fn remove(rows: &mut Vec<&str>, game: &dyn Game) -> Result<Labels, NotationError> {
    let limit = game.max_size() + 2;
    let width = |row: &str| filled_cells(row, game, limit).len();
    let was_square = !game.has_signs() && rows.iter().all(|row| width(row) == rows.len());
    let mut labels = Labels::default();
    if let [first, below, ..] = rows[..]
        && let Some(count) = column_labels(first, below, game)
    {
        if has_names_in_reverse(first, game) {
            return Err(REVERSED_COLUMNS);
        }
        labels.columns = Some(count);
        rows.remove(0);
    }
    if let [.., above, last] = rows[..]
        && let Some(count) = column_labels(last, above, game)
    {
        labels.columns = Some(count);
        rows.pop();
    }
    let has_corner = labels.columns.is_some_and(|columns| columns < width(rows[0]));
    labels.has_rows = remove_row_labels(rows, left_label, has_corner, game)?;
    labels.has_rows |= remove_row_labels(rows, right_label, has_corner && !labels.has_rows, game)?;
    for row in rows.iter_mut() {
        *row = without_marked_label(row);
    }
    labels.could_be_regions = was_square && (labels.has_rows || labels.columns.is_some());
    Ok(labels)
}

/// Whether a line counts 1, 2, 3 or a, b, c, either way, perhaps after a word in its corner.
pub fn counts_columns(line: &str, game: &dyn Game) -> bool {
    let words = look::first_cells(line, game);
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    let has_corner = words.first().is_some_and(|word| is_corner(word));
    counting(&words) == Counting::Exactly
        || has_corner && counting(&words[1..]) == Counting::Exactly
}

/// As in `V3,V2,V1`. Bare labels may count down, since a board is also drawn from its far side.
fn has_names_in_reverse(line: &str, game: &dyn Game) -> bool {
    let cells = look::first_cells(line, game);
    let [.., before, last] = &cells[..] else { return false };
    let values = name_and_value(before).zip(name_and_value(last));
    values
        .is_some_and(|((_, before), (name, value))| !["", LETTER].contains(&name) && value < before)
}

/// A name for the column of labels, such as `row` or `r\c`.
fn is_corner(word: &str) -> bool {
    word.parse::<u32>().is_err() && (word.len() > 1 || !word.starts_with(char::is_alphabetic))
}

/// How many columns a line names, if it is one of labels.
fn column_labels(line: &str, beside: &str, game: &dyn Game) -> Option<usize> {
    if !counts_columns(line, game) {
        return None;
    }
    let limit = game.max_size() + 2;
    let words = filled_cells(line, game, limit);
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    if counting(&words) != Counting::Exactly {
        return Some(words.len() - 1);
    }
    let cells_beside = filled_cells(beside, game, limit);
    let is_labels = if game.has_signs() || words.len() < cells_beside.len() {
        true
    } else if Split::of(line, game) == Split::Characters {
        !words.iter().any(|word| cells_beside.iter().any(|cell| cell == word))
    } else {
        stranded(&words, cells_beside.iter().map(AsRef::as_ref)) > 1
    };
    is_labels.then_some(words.len())
}

/// Says whether there were any. A corner above them shows that they are labels.
fn remove_row_labels<'a>(
    rows: &mut [&'a str],
    label_of: fn(&'a str) -> Labelled<'a>,
    has_corner: bool,
    game: &dyn Game,
) -> Result<bool, NotationError> {
    let labelled: Vec<_> = rows.iter().map(|row| label_of(row)).collect();
    let labels: Vec<_> = labelled.iter().map(|row| row.label).collect();
    let counting = counting(&labels);
    if counting == Counting::No || labelled.iter().any(|row| row.rest.is_empty()) {
        return Ok(false);
    }
    if labels.iter().all(|label| game.sign(label) != Sign::Other) {
        return Ok(false);
    }
    let is_apart = cells(rows[0], game, SAMPLE).len() < cells(labelled[0].rest, game, SAMPLE).len();
    let beside = labelled.iter().map(|row| label_of(row.rest).label);
    if !game.has_signs() && !has_corner && !is_apart && stranded(&labels, beside) <= 1 {
        return Ok(false);
    }
    if counting == Counting::WithSlip {
        return Err(LABELS_OR_REGIONS);
    }
    for (row, labelled) in rows.iter_mut().zip(labelled) {
        *row = labelled.rest;
    }
    Ok(true)
}

/// How many of an edge's symbols are in none of the cells beside them.
fn stranded<'a>(edge: &[&str], beside: impl Iterator<Item = &'a str>) -> usize {
    let going_on: Vec<_> =
        edge.iter().zip(beside).filter(|(symbol, cell)| *symbol == cell).collect();
    let is_stranded = |symbol: &&&str| going_on.iter().all(|(other, _)| other != symbol);
    super::cells::count_different(edge.iter().filter(is_stranded))
}

/// A row, with what may be its label taken off.
pub struct Labelled<'a> {
    pub label: &'a str,
    pub rest: &'a str,
}

/// A separator goes with the label. A bar stays, since it may be the side of a box.
pub fn left_label(row: &str) -> Labelled<'_> {
    let start = row.trim_start_matches(|it| is_divider(it) || it == '"');
    let after_name =
        start.get(..4).filter(|name| name.eq_ignore_ascii_case("row ")).map(|_| &start[4..]);
    let start = after_name.unwrap_or(start);
    let first_cell = start.split(is_divider).next().unwrap_or_default();
    let is_decimal = whole_number(first_cell).is_some() && !first_cell.ends_with('.');
    let rest =
        if is_decimal { &start[first_cell.len()..] } else { start.trim_start_matches(is_in_label) };
    let label = &start[..start.len() - rest.len()];
    let rest = rest.strip_prefix(". ").unwrap_or(rest).trim_start_matches(['"', ':', ')', ' ']);
    Labelled { label, rest: rest.strip_prefix(SEPARATORS).unwrap_or(rest) }
}

fn right_label(row: &str) -> Labelled<'_> {
    let end = row.trim_end_matches(|it: char| it == ' ' || BARS.contains(&it));
    let rest = end.trim_end_matches(is_in_label);
    let label = &end[rest.len()..];
    let rest = rest.trim_end_matches(' ');
    Labelled { label, rest: rest.strip_suffix(SEPARATORS).unwrap_or(rest) }
}

fn is_in_label(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// Without a label that shows by itself what it is: `Row 1:`, or R's `[1]` and `[1,]`.
pub fn without_marked_label(line: &str) -> &str {
    let start = line.trim_start();
    let in_words =
        start.get(..3).filter(|name| name.eq_ignore_ascii_case("row")).map(|_| (&start[3..], ':'));
    let in_brackets = start.strip_prefix('[').map(|rest| (rest, ']'));
    let Some((rest, end)) = in_words.or(in_brackets) else { return line };
    let after_number = rest.trim_start().strip_prefix(|it: char| it.is_ascii_digit());
    let after_number =
        after_number.map(|rest| rest.trim_start_matches(|it: char| it.is_ascii_digit()));
    let cells =
        after_number.and_then(|rest| rest.strip_prefix(',').unwrap_or(rest).strip_prefix(end));
    let is_row = |cells: &&str| {
        !cells.trim().is_empty() && (end == ':' || !cells.trim_start().starts_with(['[', ',']))
    };
    cells.filter(is_row).map_or(line, str::trim_start)
}

/// R's `[,1] [,2] [,3]`.
pub fn is_header_of_r(line: &str) -> bool {
    line.trim_start().starts_with("[,1]")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    Exactly,
    /// One label is repeated, or left out.
    WithSlip,
    No,
}

/// Whether words count up from 0, 1 or a, or down to there. They may share a name, as `V1` and `V2` do.
pub fn counting(words: &[&str]) -> Counting {
    let Some(parts) = words.iter().map(|word| name_and_value(word)).collect::<Option<Vec<_>>>()
    else {
        return Counting::No;
    };
    if parts.len() < MIN_LABELS || parts.iter().any(|(name, _)| *name != parts[0].0) {
        return Counting::No;
    }
    let mut values: Vec<_> = parts.iter().map(|&(_, value)| value).collect();
    if values[0] > values[values.len() - 1] {
        values.reverse();
    }
    let steps = values.array_windows().map(|[one, next]| next - one);
    let slips: Vec<_> = steps.filter(|&step| step != 1).collect();
    match slips[..] {
        _ if values[0] > 1 => Counting::No,
        [] => Counting::Exactly,
        [0 | 2] => Counting::WithSlip,
        _ => Counting::No,
    }
}

fn name_and_value(word: &str) -> Option<(&str, i64)> {
    if let Some(number) = whole_number(word) {
        return Some(("", number)).filter(|_| (0..=i64::from(u32::MAX)).contains(&number));
    }
    let name = word.trim_end_matches(|it: char| it.is_ascii_digit());
    if name.len() < word.len() {
        let is_name = name.chars().all(|it| it.is_alphabetic() || " _.".contains(it))
            && !name.starts_with('.');
        return Some((name, word[name.len()..].parse::<u32>().ok().filter(|_| is_name)?.into()));
    }
    let (name, letter) = word.split_at_checked(word.len().checked_sub(1)?)?;
    let letter = letter.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let name = if name.is_empty() {
        LETTER
    } else {
        Some(name).filter(|name| name.ends_with([' ', '_']))?
    };
    Some((name, i64::from(letter.to_ascii_lowercase() - b'a') + 1))
}
