//! Telling a solution that is drawn as a board from one that is written as numbers.

use crate::nqueens::notation::grid::Signs;
use crate::text::caption::reports_failure;
use crate::text::cells::{cells, filled_cells, is_divider};
use crate::text::list::{Item, Items};
use crate::text::look::{self, Look, look};
use crate::text::{Game, Lines, Sign, labels};

/// This many cells show what a row is.
const SAMPLE: usize = 40;
/// One or two lines of zeros and ones may be wrong answers. This many are a grid.
const MIN_BIT_ROWS: usize = 3;
/// A board's size, its labels and its frame may come before its rows.
const MAX_PREFACE: usize = 4;

/// Whether a board is drawn from the current line on.
pub(super) fn starts_here(lines: Lines, signs: &Signs) -> bool {
    let is_top = lines.starts_paragraph();
    // Below the labels of a sheet's columns, each row has one too.
    let mut has_labels = false;
    let mut bit_rows = 0;
    let mut ahead = lines;
    for index in 0..MAX_PREFACE + MIN_BIT_ROWS {
        let (Some(line), Some(look)) = (ahead.current(), look(&ahead, signs)) else { break };
        let is_preface = bit_rows == 0;
        match look {
            Look::Board { .. } => return index == 0,
            Look::Row if has_marks(line, signs) => return is_preface || is_top,
            Look::Row if is_row_of_bits(line, has_labels, signs) => bit_rows += 1,
            Look::Row if index == 0 && is_top && labels::counts_columns(line, signs) => {
                has_labels = line.starts_with(is_divider);
                // Without a blank corner it may be the answer 0,1,2,3.
                if !has_labels && !lines.next().is_some_and(|row| has_marks(row, signs)) {
                    return false;
                }
            }
            Look::Header if index == 0 && is_top => {}
            Look::Faint | Look::Rule { .. } if is_preface => {}
            _ => return false,
        }
        if bit_rows == MIN_BIT_ROWS {
            return true;
        }
        ahead.advance();
    }
    false
}

/// Whether the items of a list are the rows of a board.
pub(super) fn has_rows(items: Items, signs: &Signs) -> bool {
    let is_row = |item: &Item| {
        let row = item.clone().into_text();
        let is_one_line = item.as_list().is_some() || !row.contains(['\n', '/']);
        is_one_line && (has_marks(&row, signs) || is_row_of_bits(&row, false, signs))
    };
    items.take(MIN_BIT_ROWS).filter(is_row).count() == MIN_BIT_ROWS
}

/// Whether most of its cells are signs that no list of numbers has.
fn has_marks(row: &str, signs: &Signs) -> bool {
    let cells = filled_cells(look::head(row), signs, SAMPLE);
    let is_mark = |cell: &str| {
        signs.sign(cell) != Sign::Other
            && !cell.starts_with(char::is_numeric)
            && !reports_failure(cell)
    };
    let is_decimal = row.trim().parse::<f64>().is_ok();
    let marks = cells.iter().filter(|cell| is_mark(cell)).count();
    marks > 0 && 2 * marks >= cells.len() && !is_decimal
}

/// Whether it has four or more cells that are all 0 or 1, after any label.
fn is_row_of_bits(row: &str, has_label: bool, signs: &Signs) -> bool {
    let cells = cells(row, signs, SAMPLE);
    let bits = cells.get(usize::from(has_label)..).unwrap_or_default();
    bits.len() >= 4 && bits.iter().all(|cell| signs.sign(cell) != Sign::Other)
}
