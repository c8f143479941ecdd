//! The sentences for several stars: where a claim comes from, and then what follows from it.

use super::{MAX_LISTED, Writer, list};
use crate::deduce::{Claim, Group, Proof, Reason, Share, Step, StepKind, Sum, Unit};
use crate::square::Square;

impl Writer<'_> {
    pub(super) fn claim_sentence(self, step: &Step, claim: &Claim) -> String {
        let mut text = String::with_capacity(256);
        if step.reason == Reason::NoRoom && !step.squares.is_empty() {
            let stars = if step.squares.len() == 1 { "a star" } else { "stars" };
            text += &format!("No solution has {stars} on {}. ", self.squares(&step.squares, "and"));
        }
        let need = claim.sum.as_ref().map_or(claim.stars, |sum| sum.need);
        text += &capitalised(self.units_need(&step.units, need));
        text += ". ";
        if let Some(sum) = &claim.sum {
            text += &capitalised(self.shares(sum));
            text += ". ";
            let Some(conclusion) = self.what_is_left(sum, claim.stars) else {
                return text + "That is too many.";
            };
            text += &conclusion;
        }
        text += &match &claim.proof {
            Proof::Count { groups, .. } if step.reason == Reason::NoRoom => self.no_room(groups),
            Proof::Count { groups, rest, stars, filled } => {
                let rest = Rest { squares: rest, stars: *stars, filled };
                self.count(step, groups, rest)
            }
            Proof::Within { need } => self.within(step, *need),
            Proof::Ways { ways, limits } => self.ways(step, ways, limits),
            Proof::Trial { groups, limits, .. } => self.trial(step, claim, groups, limits),
        };
        text
    }

    /// The steps must have their text.
    pub(super) fn supposition(self, step: &Step) -> String {
        let start = self.squares(&step.squares, "and");
        let numbered = (1..).zip(&step.steps).map(|(number, it)| format!("({number}) {}", it.text));
        let steps = numbered.collect::<Vec<_>>().join(" ");
        format!("Suppose a star stood on {start}. {steps} That is a dead end, so rule {start} out.")
    }

    /// As in "rows 1 and 2 need three more stars".
    fn units_need(self, units: &[Unit], need: u32) -> String {
        let verb = if units.len() == 1 { "needs" } else { "need" };
        let more = if (need as usize) < units.len() * self.rules.stars() { " more" } else { "" };
        let stars = if need == 1 { "star" } else { "stars" };
        format!("{} {verb} {}{more} {stars}", self.units(units), number(need))
    }

    fn within(self, step: &Step, need: u32) -> String {
        let their = if step.units.len() == 1 { "its" } else { "their" };
        let needs = if step.within.len() == 1 { "needs" } else { "need" };
        let within = self.units(&step.within);
        let lie = format!("{their} free squares are all in {within}, which {needs}");
        if step.reason == Reason::NoRoom {
            return format!("But {lie} only {}.", number(need));
        }
        let squares = self.squares(&step.squares, "and");
        format!("{} just as many. So rule out {squares}, elsewhere in {within}.", capitalised(lie))
    }

    /// What the other regions have in the lines.
    fn shares(self, sum: &Sum) -> String {
        let is_whole = |share: &&Share| share.stars == share.need;
        let (whole, partial): (Vec<_>, Vec<_>) = sum.shares.iter().partition(is_whole);
        let regions: Vec<_> = whole.iter().map(|share| share.region).collect();
        let total = number(whole.iter().map(|share| share.stars).sum());
        let names = self.units(&regions);
        let mut clauses = Vec::from_iter(match (regions.len(), sum.outside) {
            (0, _) => None,
            (1, false) => Some(format!("{names} can have only its {total} there")),
            (_, false) => Some(format!("{names} can have only their {total} there")),
            (1, true) => Some(format!("{names} has its {total} there")),
            (_, true) => Some(format!("{names} have their {total} there")),
        });
        for alike in partial.chunk_by(|a, b| (a.stars, a.need) == (b.stars, b.need)) {
            clauses.push(self.partial_shares(alike, sum.outside));
        }
        match clauses.pop() {
            None if sum.outside => "no other region needs any of them".to_owned(),
            None => "no other region has a free square there".to_owned(),
            Some(only) if clauses.is_empty() => only,
            Some(last) => format!("{}, and {last}", clauses.join(", ")),
        }
    }

    /// For regions that have the same part of their stars in the lines.
    fn partial_shares(self, alike: &[&Share], outside: bool) -> String {
        let regions: Vec<_> = alike.iter().map(|share| share.region).collect();
        let names = self.units(&regions);
        let stars = number(alike[0].stars);
        let room = number(alike[0].need - alike[0].stars);
        match (alike.len(), outside) {
            (1, false) => format!("{names} has room there for only {stars}"),
            (_, false) => format!("{names} each have room there for only {stars}"),
            (1, true) => {
                format!("{names} has {stars} there (it has room for only {room} elsewhere)")
            }
            (_, true) => {
                format!("{names} each have {stars} there (each has room for only {room} elsewhere)")
            }
        }
    }

    /// `None` if the other regions alone have more stars in the lines than those need.
    fn what_is_left(self, sum: &Sum, claimed: u32) -> Option<String> {
        let region = self.units(&[sum.region]);
        let claimed = number(claimed);
        if !sum.outside {
            return Some(format!("So {region} must have {claimed} there. "));
        }
        let left = sum.need.checked_sub(sum.shares.iter().map(|share| share.stars).sum())?;
        let left = if left == 0 { "none".to_owned() } else { format!("only {}", number(left)) };
        Some(format!("That leaves {left} for {region}, so it must have {claimed} elsewhere. "))
    }

    /// As in "only one fits in the 2×2 tile (a1, b1)".
    fn groups(self, groups: &[Group]) -> String {
        let tiles: Vec<_> = groups.iter().filter(|group| group.unit.is_none()).collect();
        let mut clauses = Vec::new();
        match tiles[..] {
            [] => {}
            [tile] if tile.squares.len() == 1 => {
                clauses.push(format!("at most one goes on {}", self.square(tile.squares[0])));
            }
            [tile] => {
                clauses.push(format!("only one fits in the 2×2 tile {}", self.set(&tile.squares)))
            }
            _ => {
                let sets = list(tiles.iter().map(|tile| self.set(&tile.squares)).collect(), "and");
                clauses.push(format!("only one fits in each of the 2×2 tiles {sets}"));
            }
        }
        for group in groups {
            let Some(unit) = group.unit else { continue };
            let unit = self.units(&[unit]);
            let squares = self.set(&group.squares);
            let room = number(group.room);
            let fit = if group.room == 1 { "fits" } else { "fit" };
            clauses.push(format!("only {room} {fit} on {squares}, as {unit} needs only {room}"));
        }
        clauses.join(", and ")
    }

    /// As in ", as row 3 needs only one". It is empty if there are none.
    fn limits(self, limits: &[Group]) -> String {
        let limit = |it: &Group| {
            format!("{} needs only {}", self.units(it.unit.as_slice()), number(it.room))
        };
        match limits {
            [] => String::new(),
            _ => format!(", as {}", list(limits.iter().map(limit).collect(), "and")),
        }
    }

    /// As in "(a1, b1)".
    fn set(self, squares: &[Square]) -> String {
        let names: Vec<_> = squares.iter().map(|&square| self.square(square)).collect();
        format!("({})", names.join(", "))
    }

    fn no_room(self, groups: &[Group]) -> String {
        match groups {
            [] => "But there is no free square.".to_owned(),
            _ => format!("But {}, and there is no other free square.", self.groups(groups)),
        }
    }

    fn count(self, step: &Step, groups: &[Group], rest: Rest) -> String {
        let is_one = rest.stars == 1;
        if step.kind() == StepKind::Place {
            let squares = self.squares(rest.squares, "and");
            return match (groups.is_empty(), is_one) {
                (true, true) => format!("Only {squares} is free for it, so a star must go there."),
                (true, false) => {
                    format!("Only {squares} are free for them, so stars must go there.")
                }
                (false, _) => format!(
                    "{}. That leaves only {squares}, so {} must go there.",
                    capitalised(self.groups(groups)),
                    if is_one { "a star" } else { "stars" },
                ),
            };
        }
        if let Some(unit) = self.unit_around(rest) {
            return self.fills(step, groups, rest, unit);
        }
        format!("{} {}", self.must_go(groups, rest), self.why_blocked(step, rest))
    }

    fn must_go(self, groups: &[Group], rest: Rest) -> String {
        let many = number(rest.squares.len() as u32);
        let options = match rest.squares.len() {
            ..=MAX_LISTED => self.squares(rest.squares, "or"),
            _ if groups.is_empty() => format!("one of {many} free squares"),
            _ => format!("the other {many} free squares"),
        };
        if groups.is_empty() {
            return format!("That star must go on {options}.");
        }
        let groups = capitalised(self.groups(groups));
        format!("{groups}, so at least {} must go on {options}.", number(rest.stars))
    }

    /// The one unit that the rest lies in, and fills.
    fn unit_around(self, rest: Rest) -> Option<Unit> {
        let &[unit] = rest.filled else { return None };
        let squares = self.rules.squares_of(unit);
        rest.squares.iter().all(|&square| squares.contains(square)).then_some(unit)
    }

    fn fills(self, step: &Step, groups: &[Group], rest: Rest, unit: Unit) -> String {
        let name = self.units(&[unit]);
        let sum = step.claim.as_ref().and_then(|claim| claim.sum.as_ref());
        let cause = if !groups.is_empty() {
            format!("{} That is all that {name} needs", self.must_go(groups, rest))
        } else if sum.is_some_and(|sum| sum.region == unit) {
            "That is all that it needs".to_owned()
        } else {
            let them = if rest.stars == 1 { "it" } else { "them" };
            format!("The free squares for {them} are all in {name}, which needs just as many")
        };
        format!("{cause}, so rule out {}, elsewhere in {name}.", self.squares(&step.squares, "and"))
    }

    fn why_blocked(self, step: &Step, rest: Rest) -> String {
        let any = self.squares(&step.squares, "or");
        let all = match rest.squares.len() {
            1 => "it",
            2 => "both",
            _ => "them all",
        };
        let rule_out = step.rule_out();
        if rest.filled.is_empty() {
            return format!("A star on {any} would touch {all}, so {rule_out}.");
        }
        let filled: Vec<_> = rest.filled.iter().map(|&unit| self.units(&[unit])).collect();
        let touches = |it: &&Square| it.touches(step.squares[0]);
        let touched: Vec<_> = rest.squares.iter().filter(touches).copied().collect();
        let touch = if touched.is_empty() {
            String::new()
        } else {
            format!("touch {} and ", self.squares(&touched, "and"))
        };
        let filled = list(filled, "and");
        format!(
            "A star on {any} would {touch}fill {filled}. That leaves none of them, so {rule_out}."
        )
    }

    fn ways(self, step: &Step, ways: &[Vec<Square>], limits: &[Group]) -> String {
        let limits = self.limits(limits);
        if let [only] = ways
            && *only == step.squares
        {
            let squares = self.squares(only, "and");
            let free = self.set(&step.because);
            return format!(
                "On the free squares {free} they fit in only one way{limits}, so stars must go on {squares}."
            );
        }
        let sets = list(ways.iter().map(|way| self.set(way)).collect(), "or");
        let count =
            if ways.len() == 1 { "one way".into() } else { number(ways.len() as u32) + " ways" };
        let conclusion = match step.kind() {
            StepKind::Place => {
                format!("So a star must go on {}", self.squares(&step.squares, "and on"))
            }
            _ => format!(
                "A star on {} would leave no such way, so {}",
                self.squares(&step.squares, "or"),
                step.rule_out()
            ),
        };
        format!("That can be done in only {count}{limits}: {sets}. {conclusion}.")
    }

    fn trial(self, step: &Step, claim: &Claim, groups: &[Group], limits: &[Group]) -> String {
        let square = self.squares(&step.squares, "and");
        let is_inside = step.kind() == StepKind::Block && step.because.contains(&step.squares[0]);
        let room: u32 = groups.iter().map(|group| group.room).sum();
        let to_try = claim.proof.squares_to_try();
        let no_way = || {
            let others = number(claim.stars - u32::from(is_inside) - room);
            let other = if is_inside || room > 0 { "the other " } else { "" };
            format!(
                "there is no way to fit {other}{others} on {}{}",
                self.set(&to_try),
                self.limits(limits)
            )
        };
        let too_few = match (groups.is_empty(), to_try.is_empty()) {
            (true, true) => "there is no free square".to_owned(),
            (true, false) => no_way(),
            (false, true) => format!("{}, and there is no other free square", self.groups(groups)),
            (false, false) => format!("{}, and {}", self.groups(groups), no_way()),
        };
        match step.kind() {
            StepKind::Place => {
                format!("Without a star on {square}, {too_few}. So a star must go there.")
            }
            StepKind::Block => format!(
                "With a star on {square}, {too_few}. That is too little room, so rule {square} out."
            ),
            _ => format!("But {too_few}."),
        }
    }
}

/// The fields of a [`Proof::Count`] that tell of its rest.
#[derive(Clone, Copy)]
struct Rest<'a> {
    squares: &'a [Square],
    stars: u32,
    filled: &'a [Unit],
}

pub(super) fn number(count: u32) -> String {
    const WORDS: [&str; 13] = [
        "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    WORDS.get(count as usize).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
