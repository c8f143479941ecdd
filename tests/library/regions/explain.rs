//! Each step against the definition of its reason, and against every easier one.

use proptest::prelude::*;
use qisolve::Unlimited;
use qisolve::deduce::{Marks, Notation, Reason, Step, StepKind, Unit};
use qisolve::regions::*;

use super::{all_squares, attack, boards, enumerate};
use crate::support::{seeded, squares};

fn with(board: &Board, queens: &[Square], blocked: &[Square]) -> Board {
    let clues = board.clues();
    let marks = Marks::new([clues.queens(), queens].concat(), [clues.blocked(), blocked].concat());
    board.clone().with_clues(marks).unwrap()
}

/// The open units of each kind, with their free squares.
struct Open<'a> {
    board: &'a Board,
    free: Vec<Square>,
    kinds: [Vec<Unit>; 3],
}

impl<'a> Open<'a> {
    fn of(board: &'a Board) -> Self {
        let queens = board.clues().queens();
        let blocked = board.clues().blocked();
        let is_free =
            |at: &Square| !blocked.contains(at) && queens.iter().all(|&it| !attack(board, it, *at));
        let mut open = Self {
            board,
            free: all_squares(board.n()).filter(is_free).collect(),
            kinds: Default::default(),
        };
        open.kinds = [Unit::Region, Unit::Row, Unit::Column].map(|kind| {
            (0..board.n())
                .map(kind)
                .filter(|&unit| !queens.iter().any(|&it| open.has(&[unit], it)))
                .collect()
        });
        open
    }

    fn has(&self, units: &[Unit], at: Square) -> bool {
        let own =
            [Unit::Region(self.board.region_of(at)), Unit::Row(at.row), Unit::Column(at.column)];
        own.iter().any(|unit| units.contains(unit))
    }

    fn on(&self, units: &[Unit]) -> Vec<Square> {
        self.free.iter().copied().filter(|&at| self.has(units, at)).collect()
    }

    /// The fewest units that lie within as many others, and rule something out. Every set is tried.
    fn fewest_confined(&self) -> Option<usize> {
        let sizes = [(0, 1), (0, 2), (1, 0), (2, 0)].into_iter().flat_map(|(inner, outer)| {
            (1..1_u32 << self.kinds[inner].len()).filter_map(move |set| {
                let chosen =
                    self.kinds[inner].iter().zip(0..).filter(|(_, bit)| set >> bit & 1 == 1);
                let units: Vec<_> = chosen.map(|(unit, _)| *unit).collect();
                let free = self.on(&units);
                let touched = |unit: &Unit| free.iter().any(|&at| self.has(&[*unit], at));
                let within: Vec<_> = self.kinds[outer].iter().copied().filter(touched).collect();
                (within.len() == units.len() && self.on(&within) != free).then_some(units.len())
            })
        });
        sizes.min()
    }

    fn easiest_reason(&self) -> Option<(Reason, usize)> {
        let units = || self.kinds.iter().flatten().map(|&unit| (unit, self.on(&[unit])));
        let empties = |&at: &Square| {
            units().any(|(unit, free)| {
                !self.has(&[unit], at) && free.iter().all(|&it| attack(self.board, at, it))
            })
        };
        if units().any(|(_, free)| free.len() == 1) {
            return Some((Reason::LastFreeSquare, 1));
        }
        match self.fewest_confined() {
            Some(1) => Some((Reason::Confined, 1)),
            _ if self.free.iter().any(empties) => Some((Reason::WouldEmptyLine, 1)),
            fewest => fewest.map(|count| (Reason::Crowded, count)),
        }
    }
}

fn check_reason(board: &Board, step: &Step) {
    let open = Open::of(board);
    let Step { squares, because, units, within, forced_by, .. } = step;
    let is_emptied = |after: &Board| {
        Open::of(after).kinds.concat().contains(&units[0]) && Open::of(after).on(units).is_empty()
    };
    match step.reason {
        Reason::LastFreeSquare => assert_eq!(&open.on(units), squares),
        Reason::Confined | Reason::Crowded => {
            let parts: (Vec<_>, Vec<_>) =
                open.on(within).iter().partition(|&&at| open.has(units, at));
            assert_eq!(
                (parts, &open.on(units), within.len()),
                ((because.clone(), squares.clone()), because, units.len())
            );
        }
        Reason::WouldEmptyLine => {
            assert!(squares.iter().all(|&at| is_emptied(&with(board, &[at], &[]))))
        }
        Reason::ForcedChain => {
            assert_eq!(forced_by.len(), because.len());
            assert!(is_emptied(&forced_by.iter().zip(because).fold(
                with(board, squares, &[]),
                |board, (&unit, &queen)| {
                    assert_eq!(Open::of(&board).on(&[unit]), [queen]);
                    with(&board, &[queen], &[])
                }
            )));
        }
        _ => {}
    }
    // Trying every set of units is too slow on a larger board.
    if open.kinds[0].len() <= 8 {
        let is_direct = !matches!(
            step.reason,
            Reason::ForcedChain | Reason::RuledOutBySearch | Reason::SeveralSolutions
        );
        assert_eq!(
            is_direct.then_some((step.reason, units.len())),
            open.easiest_reason(),
            "{}",
            step.text
        );
    }
}

/// Follows and checks the steps of a board that has a solution. It gives the hardest, if all are deductions.
pub fn follow(start: &Board, seed: u64) -> Option<Difficulty> {
    let mut board = start.clone();
    let mut hardest = Some(Difficulty::Easy);
    for step in explainer(start).seed(seed).steps(&Unlimited).map(Result::unwrap) {
        assert_eq!(explainer(&board).seed(seed).step(&Unlimited).unwrap().as_ref(), Some(&step));
        check_reason(&board, &step);
        let before = count(&board, &Unlimited).unwrap();
        board = match step.kind() {
            StepKind::Block => with(&board, &[], &step.squares),
            _ => with(&board, &step.squares, &[]),
        };
        let after = count(&board, &Unlimited).unwrap();
        assert!(if step.kind() == StepKind::Choose {
            before > 1 && after > 0
        } else {
            before == after
        });
        let level = match step.reason {
            Reason::LastFreeSquare | Reason::Confined => Some(Difficulty::Easy),
            Reason::WouldEmptyLine => Some(Difficulty::Medium),
            Reason::Crowded => Some(Difficulty::Hard),
            reason => (reason == Reason::ForcedChain).then_some(Difficulty::Expert),
        };
        hardest = hardest.zip(level).map(|(one, other)| one.max(other));
    }
    assert!(check(&board).complete);
    assert_eq!(explainer(start).grade(&Unlimited).unwrap().map(|grade| grade.difficulty), hardest);
    hardest
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn steps_are_sound_and_simplest(board in boards(8), seed: u64) {
        if enumerate(&board).is_empty() {
            let step = explainer(&board).step(&Unlimited)?.unwrap();
            let blamed = Marks::new(step.squares.clone(), board.clues().blocked().to_vec());
            prop_assert!(step.kind() == StepKind::Impossible && enumerate(&board.with_clues(blamed)?).is_empty());
        } else {
            follow(&board, seed);
        }
    }

    #[test]
    fn mistakes_are_marks_to_take_back_with_none_spare(
        (board, queens, crosses) in boards(7).prop_flat_map(|board| {
            let n = board.n();
            (Just(board), squares(n, 0..=3), squares(n, 0..=12))
        }),
    ) {
        let crosses: Vec<_> = crosses.into_iter().filter(|at| !queens.contains(at)).collect();
        let is_solvable_without = |gone: &[Square]| {
            let kept = |marks: &[Square]| Vec::from_iter(marks.iter().copied().filter(|at| !gone.contains(at)));
            !enumerate(&with(&board, &kept(&queens), &kept(&crosses))).is_empty()
        };
        let step = explainer(&board).played(Marks::new(queens.clone(), crosses.clone())).step(&Unlimited)?;
        let mistake = step.filter(|step| step.reason == Reason::Mistake);
        prop_assert_eq!(mistake.is_some(), !enumerate(&board).is_empty() && !is_solvable_without(&[]));
        if let Some(Step { squares, .. }) = mistake {
            prop_assert!(is_solvable_without(&squares));
            for index in 0..squares.len() {
                prop_assert!(!is_solvable_without(&[&squares[..index], &squares[index + 1..]].concat()));
            }
        }
    }
}

#[test]
fn sentences_name_units_as_the_notation_does() {
    let board: Board = "AABBB\nCCBBB\nCDDDD\nCEEDD\nEEEDD".parse().unwrap();
    let text =
        |notation| explainer(&board).notation(notation).step(&Unlimited).unwrap().unwrap().text;
    assert!(
        text(Notation::Pairs).contains("region A are all in row 0")
            && text(Notation::Pairs).contains("[0, 4]")
    );
    assert!(
        text(Notation::Chess).contains("region A are all in rank 5")
            && text(Notation::Chess).contains("c5, d5 and e5")
    );
}
