//! Each step with several stars is checked from its fields alone, as a player would check it, and
//! against every easier kind of step.

use qisolve::Unlimited;
use qisolve::deduce::{Claim, Group, Proof, Reason, Step, StepKind, Sum, Unit};
use qisolve::regions::*;

use super::all_squares;
use super::stars::{fits, held, touch, units_at, with};

/// A board's free squares, and what its units need.
struct State<'a> {
    board: &'a Board,
    free: Vec<Square>,
}

impl<'a> State<'a> {
    fn of(board: &'a Board) -> Self {
        let is_free = |&at: &Square| fits(board, board.clues().queens(), at);
        Self { board, free: all_squares(board.n()).filter(is_free).collect() }
    }

    fn has(&self, units: &[Unit], at: Square) -> bool {
        units_at(self.board, at).iter().any(|unit| units.contains(unit))
    }

    fn on(&self, units: &[Unit]) -> Vec<Square> {
        self.free.iter().copied().filter(|&at| self.has(units, at)).collect()
    }

    fn need(&self, units: &[Unit]) -> u32 {
        let need = |&unit| self.board.stars() - held(self.board, self.board.clues().queens(), unit);
        units.iter().map(need).sum()
    }

    /// A region's free squares in some lines, or outside them.
    fn part(&self, region: Unit, lines: &[Unit], outside: bool) -> Vec<Square> {
        self.on(&[region]).into_iter().filter(|&at| self.has(lines, at) != outside).collect()
    }

    /// Every way to put so many more stars on these squares.
    fn ways(&self, squares: &[Square], stars: u32) -> Vec<Vec<Square>> {
        (0..stars).fold(vec![Vec::new()], |ways, _| {
            let longer = ways.iter().flat_map(|way| {
                let placed = [self.board.clues().queens(), way].concat();
                let fits =
                    move |at: &&Square| way.last() < Some(at) && fits(self.board, &placed, **at);
                squares.iter().filter(fits).map(move |&at| [way, &[at][..]].concat())
            });
            longer.collect()
        })
    }

    fn room(&self, squares: &[Square]) -> u32 {
        (1..).take_while(|&stars| !self.ways(squares, stars).is_empty()).count() as u32
    }

    fn is_blocked(&self, ways: &[Vec<Square>], at: Square) -> bool {
        let placed = |way: &Vec<Square>| [self.board.clues().queens(), way].concat();
        ways.iter().all(|way| !way.contains(&at) && !fits(self.board, &placed(way), at))
    }

    fn anything_follows(&self, squares: &[Square], stars: u32) -> bool {
        let ways = self.ways(squares, stars);
        let is_forced = |at| ways.iter().all(|way| way.contains(at));
        stars > 0 && self.free.iter().any(|at| is_forced(at) || self.is_blocked(&ways, *at))
    }

    fn all(&self, kind: fn(u32) -> Unit) -> Vec<Unit> {
        (0..self.board.n()).map(kind).collect()
    }

    fn runs_of_lines(&self, width: usize) -> Vec<Vec<Unit>> {
        let runs = |kind| self.all(kind).windows(width).map(<[_]>::to_vec).collect::<Vec<_>>();
        [runs(Unit::Row), runs(Unit::Column)].concat()
    }

    fn anything_follows_from_a_band(&self, by_room: bool) -> bool {
        let bands = (1..self.board.n() as usize).flat_map(|width| self.runs_of_lines(width));
        let regions = self.all(Unit::Region);
        bands.flat_map(|lines| [(lines.clone(), false), (lines, true)]).any(|(lines, outside)| {
            let need =
                if outside { self.need(&regions) - self.need(&lines) } else { self.need(&lines) };
            let parts: Vec<_> = regions.iter().map(|&it| self.part(it, &lines, outside)).collect();
            let share = |(&region, part): (&Unit, &Vec<Square>)| match by_room {
                true => self.room(part),
                false => self.need(&[region]) * u32::from(!part.is_empty()),
            };
            let shares: Vec<_> = regions.iter().zip(&parts).map(share).collect();
            let slack = shares.iter().sum::<u32>() - need;
            let mut claims = parts.iter().zip(shares).filter(|&(_, share)| share > slack);
            claims.any(|(part, share)| self.anything_follows(part, share - slack))
        })
    }

    /// That of the easiest step there is, straight from the definitions.
    fn easiest_difficulty(&self) -> Difficulty {
        let follows = |units: &[Unit]| self.anything_follows(&self.on(units), self.need(units));
        let units = [self.all(Unit::Region), self.all(Unit::Row), self.all(Unit::Column)].concat();
        if units.chunks(1).any(follows) {
            Difficulty::Easy
        } else if self.anything_follows_from_a_band(false)
            || self.runs_of_lines(2).iter().any(|it| follows(it))
        {
            Difficulty::Medium
        } else if self.anything_follows_from_a_band(true) {
            Difficulty::Hard
        } else {
            Difficulty::Expert
        }
    }

    /// Asserts that these groups and the rest are just these squares, and gives the groups' room.
    fn check_groups(&self, groups: &[Group], rest: &[Square], squares: &[Square]) -> u32 {
        let mut covered = rest.to_vec();
        for Group { squares, unit, room, .. } in groups {
            covered.extend(squares);
            match *unit {
                Some(unit) => assert!(
                    *room == self.need(&[unit]) && squares.iter().all(|&at| self.has(&[unit], at))
                ),
                None => assert!(
                    *room == 1 && squares.iter().all(|&a| squares.iter().all(|&b| touch(a, b)))
                ),
            }
        }
        covered.sort();
        assert_eq!(covered, squares);
        groups.iter().map(|group| group.room).sum()
    }

    /// Gives the stars that the sum claims.
    fn check_sum(&self, step: &Step, sum: &Sum) -> u32 {
        assert_eq!(sum.need, self.need(&step.units));
        assert_eq!(step.because, self.part(sum.region, &step.units, sum.outside));
        for region in self.all(Unit::Region).into_iter().filter(|&region| region != sum.region) {
            let share = sum.shares.iter().find(|share| share.region == region);
            let stars = share.map_or(0, |share| share.stars);
            let room = if sum.outside { self.need(&[region]) - stars } else { stars };
            let part = self.part(region, &step.units, sum.outside);
            assert!(self.room(&part) <= room);
            if let Some(share) = share.filter(|share| !share.groups.is_empty()) {
                assert!(self.check_groups(&share.groups, &[], &part) <= room);
            }
        }
        let shares: u32 = sum.shares.iter().map(|share| share.stars).sum();
        if sum.outside { self.need(&[sum.region]) + shares - sum.need } else { sum.need - shares }
    }

    fn check_trial(&self, step: &Step, stars: u32, left: &[Square], groups: &[Group]) {
        let if_wrong = match step.kind() {
            StepKind::Place => with(self.board, &[], &step.squares),
            _ => with(self.board, &step.squares, &[]),
        };
        let state = State::of(&if_wrong);
        assert!(step.because.iter().filter(|at| state.free.contains(at)).eq(left));
        let is_grouped = |at| groups.iter().any(|group| group.squares.contains(at));
        let others: Vec<_> = left.iter().filter(|at| !is_grouped(at)).copied().collect();
        let supposed =
            if_wrong.clues().queens().iter().filter(|at| step.because.contains(at)).count();
        assert!(
            state.check_groups(groups, &others, left) + state.room(&others) + (supposed as u32)
                < stars
        );
    }

    fn check_claim(&self, step: &Step, claim: &Claim) {
        match &claim.sum {
            Some(sum) => assert_eq!(claim.stars, self.check_sum(step, sum)),
            None => assert_eq!(
                (claim.stars, &step.because),
                (self.need(&step.units), &self.on(&step.units))
            ),
        }
        let ways = match &claim.proof {
            Proof::Within { need } => {
                assert!(step.because.iter().all(|&at| self.has(&step.within, at)));
                assert!(*need == self.need(&step.within) && *need <= claim.stars);
                assert_eq!(*need < claim.stars, step.reason == Reason::NoRoom);
                let is_elsewhere =
                    |&at: &Square| self.has(&step.within, at) && !step.because.contains(&at);
                return assert!(step.squares.iter().all(is_elsewhere));
            }
            Proof::Count { groups, rest, stars, .. } => {
                let room = self.check_groups(groups, rest, &step.because);
                assert!(room < claim.stars && room + stars <= claim.stars);
                self.ways(rest, (*stars).max(1))
            }
            Proof::Ways { ways, .. } => {
                assert_eq!(*ways, self.ways(&step.because, claim.stars));
                ways.clone()
            }
            Proof::Trial { left, groups, .. } => {
                self.check_trial(step, claim.stars, left, groups);
                self.ways(&step.because, claim.stars)
            }
            _ => self.ways(&step.because, claim.stars),
        };
        match step.kind() {
            StepKind::Place => {
                assert!(step.squares.iter().all(|at| ways.iter().all(|way| way.contains(at))))
            }
            StepKind::Block => assert!(step.squares.iter().all(|&at| self.is_blocked(&ways, at))),
            _ => assert!(ways.is_empty()),
        }
    }
}

/// Checks a step's reasoning, and gives the board after it.
fn check_step(board: &Board, step: &Step) -> Board {
    let state = State::of(board);
    assert!(step.squares.iter().all(|at| state.free.contains(at)), "{}", step.text);
    assert!(step.text.contains("star") && !step.text.contains("queen"), "{}", step.text);
    assert_eq!(step.squares.is_empty(), step.reason == Reason::NoRoom);
    if let Some(claim) = &step.claim {
        state.check_claim(step, claim);
    }
    if matches!(step.reason, Reason::ForcedChain | Reason::Supposition) {
        assert_eq!(step.steps.last().unwrap().reason, Reason::NoRoom);
        step.steps.iter().fold(with(board, &step.squares, &[]), |it, inner| check_step(&it, inner));
    }
    match step.kind() {
        StepKind::Block => with(board, &[], &step.squares),
        _ => with(board, &step.squares, &[]),
    }
}

/// Follows and checks the steps of a board with these solutions. It gives the hardest, if all are deductions.
pub fn follow(start: &Board, mut solutions: Vec<Vec<Square>>, seed: u64) -> Option<Difficulty> {
    let mut board = start.clone();
    let mut hardest = Some(Difficulty::Easy);
    for step in explainer(start).seed(seed).steps(&Unlimited).map(Result::unwrap) {
        let level = match step.reason {
            Reason::OneUnit => Some(Difficulty::Easy),
            Reason::Crowded | Reason::TwoLines | Reason::Band => Some(Difficulty::Medium),
            Reason::BandRoom => Some(Difficulty::Hard),
            Reason::ForcedChain | Reason::Supposition => Some(Difficulty::Expert),
            _ => None,
        };
        // Listing every way is too slow on a larger board.
        if board.n() == 9 {
            assert_eq!(level.unwrap_or(Difficulty::Expert), State::of(&board).easiest_difficulty());
            assert_eq!(
                explainer(&board).seed(seed).step(&Unlimited).unwrap().as_ref(),
                Some(&step)
            );
        }
        board = check_step(&board, &step);

        let before = solutions.len();
        let has_stars = step.kind() != StepKind::Block;
        solutions.retain(|stars| step.squares.iter().all(|at| stars.contains(at) == has_stars));
        match step.kind() {
            StepKind::Choose => assert!(before > 1 && !solutions.is_empty()),
            _ => assert_eq!(solutions.len(), before, "{}", step.text),
        }
        hardest = hardest.zip(level).map(|(one, other)| one.max(other));
    }
    assert!(check(&board).complete);
    assert_eq!(explainer(start).grade(&Unlimited).unwrap().map(|grade| grade.difficulty), hardest);
    hardest
}
