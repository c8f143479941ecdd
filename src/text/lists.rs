//! Lists as programs print them, in JSON, Python, NumPy or MiniZinc, rewritten with a row on each line.

const QUOTES: [char; 2] = ['"', '\''];

/// Each innermost list as a line, and a blank line after each list of lists. `None` if there is no list.
///
/// What shares a line with the brackets, such as `array(` or `q =`, is left out.
pub fn as_rows(text: &str) -> Option<String> {
    let (open, close) = if text.contains('[') { ('[', ']') } else { ('(', ')') };
    if !text.contains(open) {
        return None;
    }
    let innermost = |piece: &str| matches!(piece.split_once(close), Some((inside, _)) if inside.chars().count() == 1);
    if text.split(open).skip(1).all(innermost) && text.matches(open).count() > 1 {
        // Each cell has its own brackets, as in [Q][ ].
        return Some(text.replace("] [", "|").replace("][", "|").replace([open, close], "|"));
    }
    let (mut rows, mut list, mut depth) = (String::new(), None::<String>, 0_usize);
    for line in text.split_inclusive('\n') {
        if depth == 0 && !line.contains(open) {
            rows += line;
            continue;
        }
        for character in line.chars() {
            if character == open {
                (list, depth) = (Some(String::new()), depth + 1);
            } else if character == close || "()".contains(character) && list.is_some() {
                rows += &list.take().map_or("\n".to_owned(), |list| row(&list));
                depth = depth.saturating_sub(usize::from(character == close));
                list = (character == '(').then(String::new);
            } else if let Some(list) = &mut list {
                list.push(character);
            }
        }
    }
    Some(rows)
}

fn row(list: &str) -> String {
    match list.trim_start().starts_with(QUOTES) {
        true => quoted(list).collect::<Vec<_>>().join("\t") + "\n",
        false if list.trim_matches([',', ' ', '\n', '\r']).is_empty() => String::new(),
        false => list.trim().trim_end_matches(',').replace(['\n', '\r'], " ") + "\n",
    }
}

/// Each quoted string as a line, and a blank line after each list. `None` if there is no string.
pub(super) fn strings(text: &str) -> Option<String> {
    let lines =
        |list: &str| quoted(list).flat_map(|string| [string, "\n"]).collect::<String>() + "\n";
    text.contains(QUOTES).then(|| text.split(']').map(lines).collect())
}

fn quoted(list: &str) -> impl Iterator<Item = &str> {
    list.split(QUOTES).skip(1).step_by(2)
}
