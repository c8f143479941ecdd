//! Lines that are drawn, and not written.

use super::cells::{BARS, has_bracketed_cells, is_divider};

fn is_stroke(character: char) -> bool {
    let is_in_box = ('─'..='╿').contains(&character) && !BARS.contains(&character);
    is_in_box || "-_=~+:‾—–".contains(character)
}

/// The two strokes that people also write for an empty square.
pub const FAINT_STROKES: [char; 2] = ['-', '_'];

/// Whether it could be no row: `+---+`, `=====` or `|---|---|`.
pub fn is_rule(line: &str) -> bool {
    if !line.chars().all(|it| is_stroke(it) || is_divider(it)) {
        return false;
    }
    let strokes = || line.split(is_divider).filter(|stroke| !stroke.is_empty());
    let has_long_cells = strokes().nth(1).is_some() && strokes().any(|stroke| stroke.len() > 1);
    has_long_cells || line.contains(|it| is_stroke(it) && !FAINT_STROKES.contains(&it))
}

/// Whether it is one stroke, repeated.
pub fn is_solid(line: &str) -> bool {
    let line = line.trim();
    line.chars().next().is_some_and(|first| line.chars().all(|it| it == first))
}

/// Whether it has nothing but those two strokes and what divides cells.
pub fn is_faint(line: &str) -> bool {
    let is_bracketed = has_bracketed_cells(line.trim());
    let is_frame = |it: char| it == '"' || is_bracketed && "[]()".contains(it);
    line.chars().all(|it| FAINT_STROKES.contains(&it) || is_divider(it) || is_frame(it))
}
