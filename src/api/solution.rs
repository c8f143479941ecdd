//! A solution that is sent to be checked.

use super::Error;
use super::square::Coordinate;
use crate::square::Square;

/// The queens of a solution for an `n`×`n` board, and those of the given queens that it leaves out.
pub(super) fn queens_and_missing(
    solution: &[Coordinate],
    n: u32,
    given: &[Square],
) -> Result<(Vec<Square>, Vec<Square>), Error> {
    if solution.len() != n as usize {
        return Err(Error::WrongSize { field: "solution", size: solution.len() as u32, n });
    }
    let queens = queens_of(solution)?;
    let missing =
        given.iter().copied().filter(|&queen| queens[queen.row as usize] != queen).collect();
    Ok((queens, missing))
}

fn queens_of(solution: &[Coordinate]) -> Result<Vec<Square>, Error> {
    let n = solution.len() as u32;
    let queen = |(row, column): (u32, &Coordinate)| {
        let what = match column.get() {
            Some(column) if column < n => return Ok(Square::new(row, column)),
            _ if looks_one_based(solution) => return Err(Error::OneBased { row, n }),
            Some(column) => format!("column {column}"),
            None => format!("solution[{row}]"),
        };
        let detail = format!("{what} is off the board: columns count from 0 to {}", n - 1);
        Err(Error::invalid(format!("solution[{row}]"), detail))
    };
    (0..).zip(solution).map(queen).collect()
}

/// Whether n columns are a permutation of 1 to n.
fn looks_one_based(columns: &[Coordinate]) -> bool {
    let mut is_seen = vec![false; columns.len()];
    columns.iter().all(|column| {
        let slot = column.get().and_then(|column| is_seen.get_mut(column.checked_sub(1)? as usize));
        slot.is_some_and(|is_seen| !std::mem::replace(is_seen, true))
    })
}
