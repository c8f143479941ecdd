//! Explanations against the rules, and against plain enumeration.

use proptest::prelude::*;
use proptest::sample::subsequence;

use crate::support::{StopAfter, attack, enumerate, seeded, small_boards};
use qisolve::deduce::{Step, Unit};
use qisolve::nqueens::*;
use qisolve::{Stopped, Unlimited};

fn with(board: &Board, queens: &[Square], blocked: &[Square]) -> SmallBoard {
    let queens = [board.queens(), queens].concat();
    let blocked = [board.blocked(), blocked].concat();
    SmallBoard::new(board.n(), queens, blocked).unwrap()
}

fn is_on(line: Unit, square: Square) -> bool {
    [Unit::Row(square.row), Unit::Column(square.column)].contains(&line)
}

fn free_on(board: &Board, line: Unit) -> Vec<Square> {
    let is_free = |square: &Square| {
        !board.blocked().contains(square)
            && board.queens().iter().all(|&queen| !attack(queen, *square))
    };
    (0..board.n().pow(2))
        .map(|at| Square::new(at / board.n(), at % board.n()))
        .filter(|&at| is_on(line, at))
        .filter(is_free)
        .collect()
}

fn open_lines(board: &Board) -> impl Iterator<Item = Unit> {
    let lines = (0..board.n()).flat_map(|at| [Unit::Row(at), Unit::Column(at)]);
    lines.filter(|line| !board.queens().iter().any(|&queen| is_on(*line, queen)))
}

/// The easiest kind of deduction that the board has, straight from the definitions.
fn easiest_deduction(board: &Board) -> Difficulty {
    let lines: Vec<_> = open_lines(board).map(|line| (line, free_on(board, line))).collect();
    let empties_a_line = |&square: &Square| {
        let mut others = lines.iter().filter(|(line, _)| !is_on(*line, square));
        others.any(|(_, free)| free.iter().all(|&target| attack(square, target)))
    };
    if lines.iter().any(|(_, free)| free.len() == 1) {
        Difficulty::Easy
    } else if lines.iter().flat_map(|(_, free)| free).any(empties_a_line) {
        Difficulty::Medium
    } else {
        Difficulty::Hard
    }
}

/// Asserts that a step is as simple as can be, and that its reason holds.
fn check_reason(board: &Board, step: &Step) {
    let square = step.squares[0];
    let line = || step.line.unwrap();
    let difficulty = match step.reason {
        Reason::LastFreeSquare => {
            let clues = step.because.iter().partition(|clue| board.queens().contains(clue));
            let (queens, blocked): (Vec<_>, Vec<_>) = clues;
            assert!(blocked.iter().all(|square| board.blocked().contains(square)));
            assert_eq!(free_on(&Board::new(board.n(), queens, blocked).unwrap(), line()), [square]);
            Difficulty::Easy
        }
        Reason::WouldEmptyLine => {
            assert_eq!(free_on(board, line()), step.because);
            for &square in &step.squares {
                assert!(!is_on(line(), square));
                assert_eq!(free_on(&with(board, &[square], &[]), line()), []);
            }
            Difficulty::Medium
        }
        Reason::ForcedChain => {
            let links = step.because.iter().zip(&step.forced_by);
            let end = links.fold(with(board, &[square], &[]), |board, (&queen, &line)| {
                assert_eq!(free_on(&board, line), [queen]);
                with(&board, &[queen], &[])
            });
            assert!(
                open_lines(&end).any(|open| open == line()) && free_on(&end, line()).is_empty()
            );
            Difficulty::Hard
        }
        _ => Difficulty::Hard,
    };
    assert_eq!(difficulty, easiest_deduction(board), "{}", step.text);
}

/// Follows the steps to their end, and checks each one's reason.
pub fn follow(board: &SmallBoard, seed: u64) -> Vec<(SmallBoard, Option<Step>)> {
    let mut board = board.clone();
    let mut steps = Vec::new();
    while let Some(step) = explainer(&board).seed(seed).step(&Unlimited).unwrap() {
        check_reason(&board, &step);
        let next = match step.kind() {
            StepKind::Place | StepKind::Choose => with(&board, &step.squares, &[]),
            StepKind::Block => with(&board, &[], &step.squares),
            StepKind::Impossible => panic!("{}", step.text),
        };
        assert_ne!(next, board);
        steps.push((std::mem::replace(&mut board, next), Some(step)));
    }
    assert!(check(&board).complete);
    steps.push((board, None));
    steps
}

fn check_against_enumeration(board: &SmallBoard, seed: u64) {
    if enumerate(board).is_empty() {
        return check_culprits(board);
    }
    for pair in follow(board, seed).windows(2) {
        let before = enumerate(&pair[0].0);
        let after = enumerate(&pair[1].0);
        match pair[0].1.as_ref().unwrap().kind() {
            StepKind::Choose => assert!(before.len() > 1 && !after.is_empty()),
            _ => assert_eq!(before, after),
        }
    }
}

fn check_culprits(board: &SmallBoard) {
    let step = explainer(board).step(&Unlimited).unwrap().unwrap();
    let only = |queens| Board::new(board.n(), queens, board.blocked().to_vec()).unwrap();
    assert_eq!(step.kind(), StepKind::Impossible);
    assert!(step.squares.iter().all(|queen| board.queens().contains(queen)));
    assert!(enumerate(&only(step.squares.clone())).is_empty());
    for spare in &step.squares {
        let others = step.squares.iter().copied().filter(|queen| queen != spare).collect();
        assert!(!enumerate(&only(others)).is_empty(), "{spare:?} is spare");
    }
    if step.reason == Reason::EmptyLine {
        let clues = Board::new(board.n(), step.squares, step.because).unwrap();
        assert_eq!(free_on(&clues, step.line.unwrap()), []);
    }
}

/// Several queens that do not attack, which is how a player goes wrong.
fn peaceful_boards() -> impl Strategy<Value = SmallBoard> {
    let squares: Vec<_> = (0..81).map(|at| Square::new(at / 9, at % 9)).collect();
    subsequence(squares, 2..20).prop_shuffle().prop_map(|squares| {
        let mut queens: Vec<Square> = Vec::new();
        for square in squares {
            if queens.iter().all(|&queen| !attack(queen, square)) {
                queens.push(square);
            }
        }
        SmallBoard::new(9, queens, Vec::new()).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn steps_are_sound_and_simplest(board in prop_oneof![small_boards(9), peaceful_boards()], seed: u64) {
        check_against_enumeration(&board, seed);
    }
}

#[test]
fn a_search_rules_out_what_no_chain_can() {
    let is_searched = |board: &SmallBoard| {
        let steps = follow(board, 0).into_iter().filter_map(|(_, step)| step);
        steps.map(|step| step.reason).any(|reason| reason == Reason::RuledOutBySearch)
    };
    // Blocking a square of every other solution leaves one, with no thought for deductions.
    let with_one_solution = |seed| {
        let mut board = SmallBoard::empty(10).unwrap();
        let mut others = enumerate(&board);
        let kept = solve(&board, seed, &Unlimited).unwrap().unwrap();
        others.retain(|other| *other != kept);
        while let Some(other) = others.get(others.len() / 2) {
            let mut rows = (0..10).cycle().skip(others.len() % 10);
            let row = rows.find(|&row| other[row] != kept[row]).unwrap();
            let column = other[row];
            board = with(&board, &[], &[Square::new(row as u32, column)]);
            others.retain(|other| other[row] != column);
        }
        board
    };
    check_against_enumeration(&(0..50).map(with_one_solution).find(is_searched).unwrap(), 0);
}

#[test]
fn the_largest_board_is_explained_to_the_end() {
    let steps = follow(&SmallBoard::empty(32).unwrap(), 1);
    assert_eq!(steps[0].1.as_ref().unwrap().kind(), StepKind::Choose);
}

#[test]
fn a_stopped_explanation_claims_nothing() {
    assert_eq!(
        explainer(&SmallBoard::empty(20).unwrap()).step(&StopAfter::checks(0)),
        Err(Stopped)
    );
}
