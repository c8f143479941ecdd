//! `qisolve zhangqi table`

use super::board_numbers;
use crate::api::zhangqi::{MoverOutcome, OutcomeTable, TableRequest, TableRow};
use crate::api::{Named, Whole};
use crate::cli::ask::{Allowance, Output, checked};
use crate::cli::outcome::{Outcome, Verdict};
use crate::cli::words::{Numbers, joined};

#[derive(clap::Args)]
pub struct Args {
    /// The board: up to ten numbers, such as 1,2,5
    #[arg(long, value_name = "LIST", required_unless_present = "catch_up")]
    numbers: Option<Numbers>,
    /// In place of --numbers: the board 1..N
    #[arg(long, value_name = "N")]
    catch_up: Option<i64>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { numbers, catch_up, allowance, output }: &Args) -> Outcome {
    let asked = checked(TableRequest {
        numbers: numbers.as_ref().map(board_numbers).transpose()?,
        catch_up: catch_up.map(|n| Whole::new("N", n)).transpose()?,
        time_limit_ms: allowance.time_limit(),
    })?;
    let table = allowance.solver().answer(&asked)?;
    output.print(&table, asked.since, || text(&table))?;
    Ok(Verdict::Answer)
}

fn text(table: &OutcomeTable) -> String {
    let deficits = (0..table.rows[0].outcomes.len()).map(|deficit| deficit.to_string());
    let header = line("left", deficits);
    [header].into_iter().chain(table.rows.iter().map(row_line)).collect()
}

fn row_line(TableRow { left, outcomes, picks }: &TableRow) -> String {
    let cell = |(outcome, pick): (&MoverOutcome, &Option<u16>)| match pick {
        Some(pick) => format!("{} {pick}", outcome.name()),
        None => outcome.name().to_owned(),
    };
    let label = if left.is_empty() { "-".to_owned() } else { joined(left) };
    line(&label, outcomes.iter().zip(picks).map(cell))
}

fn line(label: &str, cells: impl Iterator<Item = String>) -> String {
    format!("{label}\t{}\n", cells.collect::<Vec<_>>().join("\t"))
}
