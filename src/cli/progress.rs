//! Progress bars. They are drawn on standard error, and only if that is a terminal.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{Checkpoint, Stopped};

const SHARE_STEPS: u64 = 1 << 40;
/// Work that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(200);

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A bar that is told the share that is done, from 0 to 1. Dropping it clears it.
pub(super) fn share_bar(label: &'static str) -> impl Fn(f64) + Sync {
    let template = "{msg} {wide_bar} {percent}%, {eta} left";
    let bar = styled(ProgressBar::new(SHARE_STEPS), template).with_message(label);
    let is_hidden = bar.is_hidden();
    let started = Instant::now();
    move |share| {
        if !is_hidden && started.elapsed() > DELAY {
            bar.set_position((share * SHARE_STEPS as f64) as u64);
        }
    }
}

/// A checkpoint that only turns a spinner, for work whose length is not known.
pub(super) struct Spinner {
    started: Instant,
    /// Most work ends before it is needed.
    bar: OnceCell<ProgressBar>,
}

impl Spinner {
    pub(super) fn new() -> Self {
        Self { started: Instant::now(), bar: OnceCell::new() }
    }
}

impl Checkpoint for Spinner {
    fn check(&self) -> Result<(), Stopped> {
        if self.started.elapsed() > DELAY {
            let spinner = || ProgressBar::new_spinner().with_elapsed(DELAY);
            self.bar.get_or_init(|| styled(spinner(), "{spinner} working, {elapsed}")).inc(1);
        }
        Ok(())
    }
}
