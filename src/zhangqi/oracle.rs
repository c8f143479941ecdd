//! One place to ask who wins, whether the book, the table or the search has to answer.

use fearless_simd::Level;

use super::book::Book;
use super::color::Value;
use super::search::Search;
use super::state::State;
use super::table::Window;
use super::{Approach, Board};
use crate::checkpoint::{Checkpoint, Pacer};

/// States that the search may expand for one quick answer, and for all of them together.
const QUICK_STATES: u64 = 20_000;
const ALL_QUICK_STATES: u64 = 400_000;

enum Engine<'a> {
    Table { filled: Option<Window>, memory: &'a mut [u64] },
    Search { search: Search<'a>, quick_budget: u64, is_short: bool },
}

pub(super) struct Oracle<'a> {
    pub(super) board: &'a Board,
    book: Option<Book<'a>>,
    engine: Engine<'a>,
    pacer: Pacer<'a>,
    /// Whether it may fill a new table, other than a smaller one where a ring has forgotten.
    pub(super) may_fill: bool,
    /// Whether the checkpoint has stopped it. It then only looks things up.
    pub(super) cut_short: bool,
}

impl<'a> Oracle<'a> {
    pub(super) fn new(
        board: &'a Board,
        method: Approach,
        memory: &'a mut [u64],
        checkpoint: &'a dyn Checkpoint,
    ) -> Self {
        let memory = &mut memory[..method.bytes() / 8];
        let engine = match method {
            Approach::Table(_) => Engine::Table { filled: None, memory },
            Approach::Search(_) | Approach::ShortSearch => Engine::Search {
                search: Search::new(board, memory),
                quick_budget: ALL_QUICK_STATES,
                is_short: method == Approach::ShortSearch,
            },
        };
        let book = board.is_standard().then(Book::open).flatten();
        Self {
            board,
            book,
            engine,
            pacer: Pacer::new(checkpoint),
            may_fill: true,
            cut_short: false,
        }
    }

    /// A state's value, if that takes no heavy work.
    pub(super) fn quick_value(&mut self, state: State) -> Option<Value> {
        if let Some(value) = self.book.as_mut().and_then(|book| book.value(state)) {
            return Some(value);
        }
        match &mut self.engine {
            Engine::Table { filled, memory } => filled.as_ref()?.value(memory, state),
            Engine::Search { search, quick_budget, .. } => {
                let budget = if self.cut_short { 0 } else { QUICK_STATES.min(*quick_budget) };
                search.budget = budget;
                let value = search.value(state, &mut self.pacer).ok();
                *quick_budget -= budget - search.budget;
                self.cut_short |= self.pacer.has_stopped();
                value
            }
        }
    }

    /// The value of a pick for the one who makes it, if that takes no heavy work.
    pub(super) fn quick_value_of_pick(&mut self, state: State, pick: usize) -> Option<Value> {
        let (child, passes) = state.after(self.board, pick);
        Some(self.quick_value(child)?.flipped_if(passes))
    }

    /// A state's value, unless time runs out.
    pub(super) fn prove(&mut self, state: State) -> Option<Value> {
        self.prove_below(state, state)
    }

    /// The value of a pick for the one who makes it, unless time runs out.
    pub(super) fn prove_pick(&mut self, state: State, pick: usize) -> Option<Value> {
        let (child, passes) = state.after(self.board, pick);
        Some(self.prove_below(state, child)?.flipped_if(passes))
    }

    /// If it takes a table, that of `root` is filled, since the state's siblings will be next.
    fn prove_below(&mut self, root: State, state: State) -> Option<Value> {
        if let known @ Some(_) = self.quick_value(state) {
            return known;
        }
        if self.cut_short {
            return None;
        }
        let value = match &mut self.engine {
            Engine::Table { filled, memory } => {
                if !self.may_fill && filled.as_ref().is_none_or(Window::is_whole) {
                    return None;
                }
                let table = Window::fitting(self.board, root, size_of_val(*memory))?;
                *filled = table.filled(Level::new(), memory, &mut self.pacer).ok();
                filled.as_ref().and_then(|table| table.value(memory, state))
            }
            Engine::Search { is_short: true, .. } => None,
            Engine::Search { search, .. } => {
                search.budget = u64::MAX;
                search.value(state, &mut self.pacer).ok()
            }
        };
        self.cut_short = self.pacer.has_stopped();
        value
    }
}
