//! Lists as programs print them, in JSON, Python, NumPy, R, C or MATLAB, rewritten with a row on each line.

use super::cells::is_divider;

const QUOTES: [char; 2] = ['"', '\''];
const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// Each innermost list as a line, and a blank line after each list of lists. `None` if there is no list.
///
/// What shares a line with the brackets, such as `array(` or `q =`, is left out.
pub fn as_rows(text: &str) -> Option<String> {
    let (open, close) = OPENING.into_iter().zip(CLOSING).find(|(open, _)| text.contains(*open))?;
    let is_cell = |piece: &str| piece.chars().nth(1) == Some(close);
    let pieces = || text.lines().flat_map(|line| without_label(line).split(open).skip(1));
    if pieces().nth(1).is_some() && pieces().all(is_cell) {
        // Each cell has its own brackets, as in [Q][ ].
        return Some(text.replace("] [", "|").replace("][", "|").replace([open, close], "|"));
    }
    rewritten(text, &|list| match list.contains(QUOTES) {
        true => items(list).collect::<Vec<_>>().join("\t") + "\n",
        false if items(list).next().is_none() => String::new(),
        // MATLAB ends each row with a semicolon.
        false => list.split_terminator(';').map(|row| on_one_line(row) + "\n").collect(),
    })
}

/// Each item of an innermost list as a line, and a blank line after each list.
pub(super) fn items_as_rows(text: &str) -> Option<String> {
    rewritten(text, &|list| items(list).flat_map(|item| [item, "\n"]).collect::<String>() + "\n")
}

fn on_one_line(row: &str) -> String {
    row.trim().trim_end_matches(',').replace(['\n', '\r'], " ")
}

/// The text, with each innermost list as `written` gives it.
fn rewritten(text: &str, written: &dyn Fn(&str) -> String) -> Option<String> {
    if !text.contains(CLOSING) {
        return None;
    }
    // For each open list, how many lists it has had, up to two.
    let (mut rows, mut list, mut open) = (String::new(), String::new(), Vec::<u8>::new());
    for line in text.split_inclusive('\n') {
        let mut rest = if open.is_empty() { without_label(line) } else { line };
        if open.is_empty() && !rest.contains(OPENING) {
            rows += rest;
            continue;
        }
        while let Some(character) = rest.chars().next() {
            let is_after_name = list.ends_with(|it: char| it.is_alphanumeric() || it == '_');
            let mut token = &rest[..character.len_utf8()];
            if let Some(value) = argument(rest).filter(|_| is_after_name) {
                // NumPy prints 3 as np.int64(3).
                list.truncate(list.trim_end_matches(|it| !is_divider(it)).len());
                list += value;
                token = &rest[..value.len() + 2];
            } else if OPENING.contains(&character) {
                open.last_mut().into_iter().for_each(|lists| *lists = 2.min(*lists + 1));
                open.push(0);
                list.clear();
            } else if CLOSING.contains(&character) {
                match open.pop() {
                    Some(0) => rows += &written(&list),
                    Some(2) => rows.push('\n'),
                    _ => {}
                }
                list.clear();
            } else if !open.is_empty() {
                token = quotation(rest).unwrap_or(token);
                list += token;
            }
            rest = &rest[token.len()..];
        }
    }
    // A list that was cut off must not just vanish.
    Some(if open.last() == Some(&0) { rows + &written(&list) } else { rows })
}

/// Without a declaration such as `int q[4][4] =`, or R's `[1]`, `[1,]` and `[,1]`.
fn without_label(line: &str) -> &str {
    let index = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    match (index, line.split_once('=')) {
        (Some((index, _)), _) if index.starts_with(',') => "",
        (Some((index, rest)), _)
            if index.trim_end_matches(',').parse::<u32>().is_ok() && !rest.contains(OPENING) =>
        {
            if items(rest).next().is_some() {
                rest
            } else {
                line
            }
        }
        (_, Some((_, value))) if value.trim_start().starts_with(OPENING) => value,
        _ => line,
    }
}

/// The one value in the round brackets that a text starts with.
fn argument(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('(')?;
    let end = inside.find(|it| is_divider(it) || OPENING.contains(&it) || it == ')')?;
    inside[end..].starts_with(')').then(|| &inside[..end])
}

/// The quoted string that a text starts with, quotes and all.
fn quotation(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|it| QUOTES.contains(it))?;
    Some(&text[..text[1..].find(quote)? + 2])
}

/// A list's strings without their quotes, and its other words.
fn items(mut list: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        list = list.trim_start_matches(is_divider);
        let quoted = quotation(list);
        let item = quoted.or_else(|| list.split(is_divider).next()).filter(|it| !it.is_empty())?;
        list = &list[item.len()..];
        Some(if quoted.is_some() { &item[1..item.len() - 1] } else { item })
    })
}
