//! The free squares of a board, and making every deduction on them at full speed.

use super::confinement::Spans;
use super::{Difficulty, MAX_SIZE, Marks, Reason, Rules, Squares, Unit};
use crate::deduce::unit::Units;
use crate::square::Square;

/// Where queens may still go, and which units still need one.
#[derive(Clone, Copy)]
pub(crate) struct Candidates<'a, const ROWS: usize = MAX_SIZE> {
    pub rules: &'a Rules<ROWS>,
    pub free: Squares<ROWS>,
    pub open: Units,
}

/// A queen on the last free square of a unit.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub unit: Unit,
    pub queen: Square,
}

/// What one look at every open unit shows.
pub(super) struct Survey<const ROWS: usize> {
    pub spans: Spans<ROWS>,
    /// The units with no free square. Any of them proves that there is no solution.
    pub empty: Units,
    /// The units with just one.
    pub single: Units,
}

impl<'a, const ROWS: usize> Candidates<'a, ROWS> {
    pub fn empty(rules: &'a Rules<ROWS>) -> Self {
        Self { rules, free: rules.board(), open: rules.units() }
    }

    /// `None` if two of the queens attack, or one is on a blocked square.
    pub fn new(rules: &'a Rules<ROWS>, marks: &Marks) -> Option<Self> {
        let unblocked = Self::empty(rules).without(marks.blocked.iter().copied().collect());
        marks.queens.iter().try_fold(unblocked, |candidates, &queen| {
            candidates.free.contains(queen).then(|| candidates.with(queen))
        })
    }

    pub fn is_solved(&self) -> bool {
        self.open.rows == 0
    }

    /// The free squares of a unit.
    #[inline(always)]
    pub fn on(&self, unit: Unit) -> Squares<ROWS> {
        self.free & self.rules.squares_of(unit)
    }

    #[inline(always)]
    pub fn without(self, squares: Squares<ROWS>) -> Self {
        Self { free: self.free - squares, ..self }
    }

    /// After a queen is placed on a free square.
    #[inline(always)]
    pub fn with(mut self, queen: Square) -> Self {
        self.place(queen);
        self
    }

    #[inline(always)]
    fn place(&mut self, queen: Square) {
        self.free = self.free - self.rules.attacked_by(queen);
        self.open.regions &= !(1 << self.rules.region_of(queen));
        self.open.rows &= !(1 << queen.row);
        self.open.columns &= !(1 << queen.column);
    }

    /// The open unit with the fewest free squares, or the first with two at most.
    pub fn tightest(&self) -> Option<Unit> {
        let mut tightest = None;
        let mut fewest = u32::MAX;
        for unit in self.open.iter() {
            let free = self.on(unit).len();
            if free < fewest {
                tightest = Some(unit);
                fewest = free;
            }
            if free <= 2 {
                break;
            }
        }
        tightest
    }

    #[inline(always)]
    pub(super) fn spans(&self) -> Spans<ROWS> {
        Spans::of(self.rules, self.free, self.open.regions)
    }

    #[inline(always)]
    pub(super) fn survey(&self) -> Survey<ROWS> {
        let spans = self.spans();
        let mut columns = 0;
        let mut columns_with_several = 0;
        for row in &self.free.0 {
            columns_with_several |= columns & row;
            columns |= row;
        }
        let rows = self.free.rows();
        let rows_with_several = self.free.rows_with_several();
        let empty = Units {
            regions: spans.empty_regions,
            rows: self.open.rows & !rows,
            columns: self.open.columns & !columns,
        };
        let single = Units {
            regions: spans.regions_with_one_square(),
            rows: rows & !rows_with_several,
            columns: columns & !columns_with_several,
        };
        Survey { spans, empty, single }
    }

    pub fn empty_unit(&self) -> Option<Unit> {
        self.survey().empty.iter().next()
    }

    /// Each unit that has one free square, with that square.
    pub(super) fn last_free_squares(&self) -> impl Iterator<Item = Link> {
        let link = |unit| Some(Link { unit, queen: self.on(unit).iter().next()? });
        self.survey().single.iter().filter_map(link)
    }

    /// Places each queen that is forced, and tells of her. `None` at a unit with no free square.
    #[inline(always)]
    fn place_forced(&mut self, mut on_queen: impl FnMut(Square)) -> Option<Spans<ROWS>> {
        loop {
            let Survey { spans, empty, single } = self.survey();
            if !empty.is_empty() || single.is_empty() {
                return empty.is_empty().then_some(spans);
            }
            for queen in (self.free & self.rules.squares_of_all(single)).iter() {
                if self.free.contains(queen) {
                    self.place(queen);
                    on_queen(queen);
                }
            }
        }
    }

    /// After the queens that are forced. `None` if they leave a unit with no free square.
    #[inline(always)]
    pub fn with_forced(mut self, on_queen: impl FnMut(Square)) -> Option<Self> {
        self.place_forced(on_queen).map(|_| self)
    }

    /// The free squares outside a unit from which a queen would attack every free square of it.
    #[inline(always)]
    pub(super) fn emptying(&self, unit: Unit) -> Squares<ROWS> {
        let targets = self.on(unit);
        let mut attackers = self.free - targets;
        for target in targets.iter() {
            attackers = attackers & self.rules.attacked_by(target);
            if attackers.is_empty() {
                break;
            }
        }
        attackers
    }

    /// Whether a queen here, and the queens that she forces, leave a unit with no free square.
    pub(super) fn fails_with(&self, queen: Square) -> bool {
        self.with(queen).with_forced(drop).is_none()
    }

    /// Without every square that any `confined` or `crowded` step rules out. `None` if the open
    /// units cannot be paired off.
    pub fn without_crowded_out(self) -> Option<Self> {
        Some(self.without(self.spans().crowded_out(self.rules)?))
    }

    /// Makes every deduction up to a difficulty, the easier first, and returns the hardest that it used.
    ///
    /// Their order makes no difference to a board that has a solution. One that has none is never solved.
    pub fn deduce(&mut self, limit: Difficulty) -> Difficulty {
        let mut hardest = Difficulty::Easy;
        while let Some(spans) = self.place_forced(drop).filter(|_| !self.is_solved()) {
            let Some(used) = self.rule_out_by_easiest(limit, &spans) else { break };
            hardest = hardest.max(used);
        }
        hardest
    }

    pub fn deduced(mut self, limit: Difficulty) -> Self {
        self.deduce(limit);
        self
    }

    /// Roughly what [`Self::deduce`] takes.
    pub fn deduction_nanoseconds(&self, limit: Difficulty) -> usize {
        let has_chains = self.rules.game().difficulty_of(Reason::ForcedChain) <= Some(limit);
        let chains = if has_chains { self.free.len() as usize } else { 0 };
        30 * self.rules.n() * (10 + chains)
    }

    /// Makes every deduction of the easiest kind that there is, and returns its difficulty.
    fn rule_out_by_easiest(
        &mut self,
        limit: Difficulty,
        spans: &Spans<ROWS>,
    ) -> Option<Difficulty> {
        let before = self.free;
        // The last free squares have their queens already.
        for deduction in self.rules.game().deductions_up_to(limit).skip(1) {
            self.rule_out(deduction.reason, spans);
            if !(before - self.free).is_empty() {
                return Some(deduction.difficulty);
            }
        }
        None
    }

    fn rule_out(&mut self, reason: Reason, spans: &Spans<ROWS>) {
        match reason {
            Reason::Confined => {
                let rules = self.rules;
                self.free = spans.confined().fold(self.free, |free, it| free - it.ruled_out(rules));
            }
            Reason::WouldEmptyLine => {
                for unit in self.open.iter() {
                    self.free = self.free - self.emptying(unit);
                }
            }
            Reason::Crowded => {
                // If the units cannot be paired off there is no solution, so nothing stays free.
                self.free = self.free - spans.crowded_out(self.rules).unwrap_or(self.free);
            }
            Reason::ForcedChain => {
                for square in self.free.iter() {
                    if self.free.contains(square) && self.fails_with(square) {
                        self.free.remove(square);
                        self.place_forced(drop);
                    }
                }
            }
            _ => {}
        }
    }
}
