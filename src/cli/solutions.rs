//! Solutions as people and programs write them: one or several, as columns or as squares.

use super::outcome::{Failure, bad_input};
use super::words::{Numbers, items};
use crate::api::json;
use crate::api::nqueens::Saved;
use crate::nqueens::notation::{ChessSquare, Legend, read_grids};
use crate::nqueens::{Board, Square};
use crate::text::{is_rule, lists};

/// Each solution, as the column of each row's queen, from 0.
pub(super) fn read(text: &str, is_one_based: bool) -> Result<Vec<Vec<i64>>, Failure> {
    let saved = json::objects(text, "solution")?.into_iter().flat_map(Saved::into_solutions);
    let saved: Vec<_> = saved.map(|columns| columns.into_iter().map(i64::from).collect()).collect();
    if !saved.is_empty() {
        return Ok(saved);
    }
    let drawn = read_grids(text, &Legend::new(), Board::MAX_SIZE).unwrap_or_default();
    // A smaller one may be a list of columns that are all 0 or 1.
    if drawn.iter().any(|board| board.n() > 3) {
        return drawn.iter().map(|it| columns_of(it.queens().to_vec(), it.n() as usize)).collect();
    }
    let rows = lists::as_rows(text);
    let lines = rows.as_deref().unwrap_or(text).lines().filter(|line| !is_rule(line));
    let mut lines: Vec<_> = lines.map(without_caption).collect();
    drop_header_and_index(&mut lines);
    let mut solutions = Vec::new();
    for block in lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty()) {
        solutions.extend(read_block(block, is_one_based)?);
    }
    if solutions.is_empty() {
        Err(bad_input("the solution is empty; write one such as 1,3,0,2"))
    } else {
        Ok(solutions)
    }
}

/// Without `Solution 2:`. Nothing is left of a line such as `Total: 4`.
fn without_caption(line: &str) -> &str {
    match line.split_once(':').filter(|(caption, _)| caption.contains(char::is_alphabetic)) {
        Some((_, rest)) if items(rest).nth(1).is_some() => rest,
        Some(_) => "",
        None => line,
    }
}

/// A table's header has only names, or else a blank corner above an index, as pandas writes it.
fn drop_header_and_index(lines: &mut [&str]) {
    let [header, rows @ ..] = lines else { return };
    let Some(first) = rows.first() else { return };
    let has_index = header.starts_with(',') && !first.starts_with(',');
    if has_index || !header.contains(char::is_numeric) {
        *header = "";
    }
    for row in rows.iter_mut().filter(|_| has_index) {
        *row = row.split_once(',').map_or(row, |(_, rest)| rest);
    }
}

/// As NumPy prints whole numbers: `3.` or `3.000e+00`.
fn decimals(line: &str) -> Option<Vec<i64>> {
    let decimal = |item: &str| item.parse::<f64>().ok().filter(|_| item.contains('.'));
    items(line)
        .map(|item| decimal(item).filter(|it| it.fract() == 0.0).map(|it| it as i64))
        .collect()
}

/// Lines with no blank one between them.
fn read_block(lines: &[&str], is_one_based: bool) -> Result<Vec<Vec<i64>>, Failure> {
    let names = |line: &&str| items(line).map(ChessSquare::parse).collect::<Option<Vec<_>>>();
    if let Some(lines) = lines.iter().map(names).collect::<Option<Vec<_>>>() {
        let lines =
            if lines.iter().all(|line| line.len() == 1) { vec![lines.concat()] } else { lines };
        let placed = |names: Vec<ChessSquare>| {
            let on = |name: &ChessSquare| {
                name.on(names.len() as u32).ok_or_else(|| {
                    bad_input(format!("{name} is off the board; give one queen for each row"))
                })
            };
            columns_of(names.iter().map(on).collect::<Result<_, _>>()?, names.len())
        };
        return lines.into_iter().map(placed).collect();
    }
    // No column of numbers has only long ones, so those are a digit for each row.
    let are_digits = lines.iter().all(|line| {
        (4..=10).contains(&line.trim().len()) && line.trim().bytes().all(|it| it.is_ascii_digit())
    });
    let numbers = |line: &&str| match are_digits {
        true => Ok(line.trim().bytes().map(|digit| (digit - b'0').into()).collect()),
        false => decimals(line)
            .map_or_else(|| line.parse().map(|Numbers(all)| all).map_err(bad_input), Ok),
    };
    let mut rows: Vec<Vec<i64>> = lines.iter().map(numbers).collect::<Result<_, _>>()?;
    let (all, first) = (rows.concat(), i64::from(is_one_based));
    if rows.len() > 2 && rows.iter().all(|row| row.len() == 2) {
        let line = |number: i64| u32::try_from(number.saturating_sub(first)).unwrap_or(u32::MAX);
        return Ok(vec![columns_of(
            rows.iter().map(|pair| Square::new(line(pair[0]), line(pair[1]))).collect(),
            rows.len(),
        )?]);
    }
    // One solution may be wrapped, or have a line for each row. Then its numbers are too high for a line.
    if rows.iter().all(|row| row.len() == 1) || all.contains(&(all.len() as i64 - 1)) {
        rows = vec![all];
    }
    for row in &mut rows {
        let n = row.len() as i64;
        if let Some(column) = row.iter().find(|column| is_one_based && !(1..=n).contains(column)) {
            let range = format!("with --one-based, columns count from 1 to {n}");
            return Err(bad_input(format!("column {column} is off the board: {range}")));
        }
        row.iter_mut().for_each(|column| *column -= first);
    }
    Ok(rows)
}

fn columns_of(mut queens: Vec<Square>, n: usize) -> Result<Vec<i64>, Failure> {
    queens.sort_unstable();
    match queens.iter().map(|queen| queen.row as usize).eq(0..n) {
        true => Ok(queens.iter().map(|queen| queen.column.into()).collect()),
        false => Err(bad_input(
            "a solution has one queen in each row; if its rows count from 1 add --one-based, and \
             for other boards give --grid, or a size and --queens",
        )),
    }
}
