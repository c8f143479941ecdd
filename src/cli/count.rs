//! `qisolve count`

use std::io::Write;
use std::str::FromStr;

use super::Failure;
use super::threads::{Threads, progress_bar};
use crate::Unlimited;
use crate::nqueens::{Count, Plan, Run, SmallBoard};

const BAR_STEPS: u64 = 1 << 40;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The board's size, from 1 to 32
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..=i64::from(SmallBoard::MAX_SIZE)))]
    n: u32,
    #[command(flatten)]
    threads: Threads,
    /// Count only part I of K, from 0/K to K-1/K; the parts cost about the same, and add up
    #[arg(long, value_name = "I/K", default_value = "0/1", hide_default_value = true)]
    part: Part,
    /// Print the number of solutions up to rotation and reflection instead
    #[arg(long, conflicts_with = "part")]
    unique: bool,
}

#[derive(Clone, Copy)]
struct Part {
    index: u64,
    of: u64,
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, of)| index.trim().parse().ok().zip(of.trim().parse().ok()));
        match numbers {
            Some((index, of)) if index < of => Ok(Self { index, of }),
            Some(_) => Err("parts count from 0, so I must be less than K: 0/4 to 3/4"),
            None => Err("write it as two whole numbers, such as 0/4"),
        }
    }
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let board = SmallBoard::empty(args.n)?;
    let run = Run::of_part(Plan::new(&board), args.part.index, args.part.of);
    let bar = progress_bar(BAR_STEPS, "counting");
    let show = |share: f64| bar.set_position((share * BAR_STEPS as f64) as u64);
    let count = Count::new(&board, run.finish(args.threads.count(), show, &Unlimited)?);
    drop(bar);
    Ok(writeln!(
        std::io::stdout(),
        "{}",
        count.unique.filter(|_| args.unique).unwrap_or(count.total)
    )?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Part;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_part_is_read_as_typed_or_refused(index: u64, of: u64, shift in 0..64_u32, junk in "[^0-9+\\s]{1,3}") {
            let (index, of) = (index >> shift, of >> shift);
            let read = |text: String| text.parse().ok().map(|Part { index, of }| (index, of));
            prop_assert_eq!(read(format!(" {index} / {of}")), (index < of).then_some((index, of)));
            prop_assert_eq!(read(format!("0{junk}/9")).or(read(format!("0/9{junk}"))), None);
        }
    }
}
