//! Each step in plain English.

use super::chain::Chain;
use crate::nqueens::{Board, Conflict, Line, RowOrColumn, Square};

pub(super) fn last_free_square(line: RowOrColumn, square: Square) -> String {
    format!("The only free square in {line} is {square}, so a queen must go there.")
}

pub(super) fn would_empty_line(squares: &[Square], line: RowOrColumn, free: &[Square]) -> String {
    let all = if free.len() == 2 { "both" } else { "all three" };
    format!(
        "The queen of {line} must go on {}. A queen on {} would attack {all}, so {}.",
        list(free, "or"),
        list(squares, "or"),
        rule_out(squares),
    )
}

pub(super) fn forced_chain(chain: &Chain) -> String {
    let start = chain.start;
    let links = chain.forced.iter().map(|&(line, queen)| format!("{line} has only {queen} left"));
    format!(
        "Suppose a queen stood on {start}. Then {}. A queen there leaves no free square in {}, so \
         rule {start} out.",
        links.collect::<Vec<_>>().join(". With a queen there, "),
        chain.emptied,
    )
}

pub(super) fn ruled_out_by_search(squares: &[Square], line: RowOrColumn) -> String {
    format!(
        "No short argument is left. With the queen of {line} on {}, every way to go on reaches a \
         dead end, so {}.",
        list(squares, "or"),
        rule_out(squares),
    )
}

pub(super) fn several_solutions(square: Square) -> String {
    format!(
        "The board has several solutions, so you have a choice. One of them has a queen on {square}."
    )
}

pub(super) fn on_blocked_square(queen: Square) -> String {
    format!("The queen on {queen} stands on a blocked square.")
}

pub(super) fn queens_attack(Conflict { a, b, line }: Conflict) -> String {
    let line = match line {
        Line::Row => RowOrColumn::Row(a.row).to_string(),
        Line::Column => RowOrColumn::Column(a.column).to_string(),
        Line::Diagonal => "a diagonal".to_owned(),
    };
    format!("The queens on {} attack each other along {line}.", list(&[a, b], "and"))
}

pub(super) fn empty_line(queens: &[Square], line: RowOrColumn, has_blocked: bool) -> String {
    let subject = match queens {
        [] => return format!("Every square of {line} is blocked, so it cannot have a queen."),
        [queen] => format!("The queen on {queen} attacks"),
        _ => format!("The queens on {} attack", list(queens, "and")),
    };
    let which = if has_blocked { " that is not blocked" } else { "" };
    format!("{subject} every square of {line}{which}, so that line can have no queen.")
}

pub(super) fn no_completion(board: &Board) -> String {
    let n = board.n();
    match board.queens() {
        [] if n <= 3 => format!("No {n} queens fit on a {n}×{n} board without attacking."),
        [] => "The blocked squares leave no solution, wherever the queens go.".to_owned(),
        [queen] => format!("No solution has a queen on {}. Take it away.", *queen),
        queens => format!(
            "No solution has queens on {} together. At least one of them must move.",
            list(queens, "and")
        ),
    }
}

fn rule_out(squares: &[Square]) -> &'static str {
    if squares.len() == 1 { "rule that square out" } else { "rule those squares out" }
}

fn list(squares: &[Square], conjunction: &str) -> String {
    join(squares.iter().map(Square::to_string).collect(), conjunction)
}

/// "a", "a and b", "a, b and c".
fn join(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
