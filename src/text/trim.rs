//! What people put around a board. Each function drops one kind of it, and says whether there was any.

use super::cells::{BARS, is_divider, words};

/// From the outside in.
pub(super) const ALL: [fn(&mut Vec<&str>) -> bool; 6] =
    [rules, size, padding, header_and_index, column_labels, row_labels];

/// A line that is drawn, such as `+---+`, ` _ _ _` or a Markdown fence. It may also be an empty row.
pub fn is_rule(line: &str) -> bool {
    let is_stroke =
        |it: char| "-_=~+:‾".contains(it) || ('─'..='╿').contains(&it) && !is_divider(it);
    line.trim().starts_with("```")
        || line.contains(is_stroke) && line.chars().all(|it| is_stroke(it) || is_divider(it))
}

/// A rule that is too solid to be taken for a row with dividers.
pub(super) fn is_frame(line: &str) -> bool {
    line.trim().is_empty() && !line.contains('\t')
        || is_rule(line) && !line.trim().contains(is_divider)
}

/// Drops each rule, unless it looks just like the rows: as long, with as many cells, and of their characters.
fn rules(lines: &mut Vec<&str>) -> bool {
    let shape = |line: &str| {
        let characters = line.trim().chars();
        (characters.clone().count(), characters.filter(|&it| is_divider(it)).count())
    };
    let Some(&row) = lines.iter().rfind(|line| !is_rule(line)).or(lines.last()) else {
        return false;
    };
    let is_used = |it: char| row.contains(it) || it == '_' && !row.contains(['.', '0']);
    let is_row = |line: &str| shape(line) == shape(row) && line.trim().chars().all(is_used);
    let before = lines.len();
    // In Markdown, what is above the first rule is the table's header.
    if let [header, rule, rest @ ..] = &lines[..]
        && header.contains('|')
        && is_rule(rule)
        && words(header).next().is_none()
        && !rest.iter().any(|line| is_rule(line) && line.contains("--"))
        && words(rule).count() == rest.iter().filter(|line| line.contains('|')).count()
    {
        lines.drain(..2);
    }
    lines.retain(|line| !is_rule(line) || is_row(line));
    lines.len() < before
}

/// Blanks each line of prose, such as `Solution 2:` or Excel's `sep=;`, unless it has the shape of a row.
pub(super) fn captions(lines: &mut [&str]) -> bool {
    let is_prose = |line: &str| {
        let mut last = [' '; 2];
        let spells = |it: char| {
            let [one, other] = last;
            last = [other, it];
            let are_letters = [one, other, it].iter().all(|it| it.is_alphabetic());
            are_letters && !it.is_uppercase() && one != other && other != it
        };
        line.trim_end().ends_with([':', '：']) || line.chars().any(spells)
    };
    let shape = |line: &str| match words(line).count() {
        1 => (1, line.trim().chars().count()),
        words => (words, 0),
    };
    let rows = || lines.iter().filter(|line| !is_frame(line) && !is_prose(line));
    let Some(row) = rows().next_back().map(|row| shape(row)) else { return false };
    let is_caption = |line: &str| is_prose(line) && shape(line) != row;
    let has_some = (1..=rows().count()).contains(&lines.iter().filter(|it| is_caption(it)).count());
    lines.iter_mut().filter(|line| has_some && is_caption(line)).for_each(|line| *line = "");
    has_some
}

/// Drops a first line such as `6`, `n = 6` or `6 x 6` that gives the size.
fn size(lines: &mut Vec<&str>) -> bool {
    let [first, rest @ ..] = &lines[..] else { return false };
    let size = rest.iter().filter(|line| !is_sequence(words(line))).count().to_string();
    let parts =
        first.split(|it| is_divider(it) || "nN=:x×".contains(it)).filter(|it| !it.is_empty());
    let parts: Vec<_> = parts.take(3).collect();
    let is_size = |part: &&str| *part == size || *part == rest.len().to_string();
    matches!(parts.len(), 1 | 2) && parts.iter().all(is_size) && !lines.remove(0).is_empty()
}

/// Drops the blank cells that a sheet has around a board.
///
/// Only a board with every cell filled in is taken, since otherwise they could be its empty squares.
pub(super) fn padding(lines: &mut Vec<&str>) -> bool {
    let rows = lines.iter().map(|line| line.trim_matches([',', ';', '\t', ' ']));
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    let is_full = rows.len() > 3 && rows.iter().all(|row| words(row).count() == rows.len());
    is_full && rows != std::mem::replace(lines, rows.clone())
}

/// Drops a table's column and row labels together. Its blank corner shows that they are no regions.
fn header_and_index(lines: &mut Vec<&str>) -> bool {
    let [header, rows @ ..] = &lines[..] else { return false };
    let is_table = words(header).count() == rows.len()
        && is_sequence(words(header))
        && is_sequence(rows.iter().map(|row| left_label(row).0));
    if is_table {
        *lines = rows.iter().map(|row| left_label(row).1).collect();
    }
    is_table
}

/// Drops a first or last line that counts 1, 2, 3 or a, b, c, either way.
fn column_labels(lines: &mut Vec<&str>) -> bool {
    let before = lines.len();
    let counts = |line: &str, beside: &str| {
        let letters = |line| str::trim(line).split_inclusive(|_| true).rev();
        are_labels(words(line).rev(), words(beside).rev())
            || are_labels(letters(line), letters(beside))
    };
    if matches!(lines[..], [.., beside, last] if counts(last, beside)) {
        lines.pop();
    }
    if matches!(lines[..], [first, beside, ..] if counts(first, beside)) {
        lines.remove(0);
    }
    lines.len() < before
}

/// The same for a first or last column.
fn row_labels(lines: &mut Vec<&str>) -> bool {
    let mut found = false;
    for label in [left_label, right_label] {
        let beside = lines.iter().map(|line| label(label(line).1).0);
        if are_labels(lines.iter().map(|line| label(line).0), beside) {
            lines.iter_mut().for_each(|line| *line = label(line).1);
            found = true;
        }
    }
    found
}

/// Regions can count up too. But unlike labels, they mostly go on into the cells beside them.
fn are_labels<'a>(
    labels: impl Iterator<Item = &'a str>,
    beside: impl Iterator<Item = &'a str>,
) -> bool {
    let labels: Vec<_> = labels.collect();
    let repeated = labels.iter().zip(beside).filter(|(label, cell)| *label == cell).count();
    is_sequence(labels.iter().copied()) && (repeated < 3 || 3 * repeated < 2 * labels.len())
}

/// A line's first word, and the rest. A divider goes with the label, unless it is the side of a box.
fn left_label(line: &str) -> (&str, &str) {
    let start = line.trim_start_matches(|it| it == ' ' || it == '"' || BARS.contains(&it));
    let end = start.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(start.len());
    let rest = start[end..].trim_start_matches(['"', ':', ' ']);
    (&start[..end], rest.strip_prefix([',', ';', '\t']).unwrap_or(rest))
}

fn right_label(line: &str) -> (&str, &str) {
    let rest = line.trim_end().trim_end_matches(|it: char| it.is_ascii_alphanumeric());
    (&line.trim_end()[rest.len()..], rest.strip_suffix([',', ';', '\t']).unwrap_or(rest))
}

/// Whether three or more words count up from 0, 1 or a, or down to there. A spreadsheet's V1 counts as 1.
fn is_sequence<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let value = |word: &str| match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(i64::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => word
            .trim_start_matches(|it: char| it.is_ascii_alphabetic())
            .parse::<u32>()
            .ok()
            .map(i64::from),
    };
    let Some(values) = words.map(value).collect::<Option<Vec<_>>>() else { return false };
    let steps_by = |step| values.array_windows().all(|[one, next]| next - one == step);
    values.len() >= 3
        && (values[0] <= 1 && steps_by(1) || values[values.len() - 1] <= 1 && steps_by(-1))
}
