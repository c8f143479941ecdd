//! A list of faults that stays short, however bad a file is.

/// Enough to see what went wrong.
const MAX_KEPT: usize = 100;

/// The first few faults, and how many more there were.
#[derive(Debug)]
pub struct Faults<T> {
    pub first: Vec<T>,
    pub more: u64,
}

impl<T> Default for Faults<T> {
    fn default() -> Self {
        Self { first: Vec::new(), more: 0 }
    }
}

impl<T> Faults<T> {
    pub fn push(&mut self, fault: T) {
        if self.first.len() < MAX_KEPT { self.first.push(fault) } else { self.more += 1 }
    }

    pub fn is_empty(&self) -> bool {
        self.first.is_empty()
    }

    /// Adds some faults of another kind, each as `describe` gives it.
    pub fn extend<U>(&mut self, other: &Faults<U>, describe: impl Fn(&U) -> T) {
        other.first.iter().for_each(|fault| self.push(describe(fault)));
        self.more += other.more;
    }
}
