//! Puzzles have one solution, their difficulty and no spare clue.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::explain::follow;
use crate::support::{StopAfter, seeded};
use qisolve::deduce::Marks;
use qisolve::nqueens::*;
use qisolve::{Stopped, Unlimited};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

/// `None` if the steps need a choice or a search.
fn hardest_step(board: &SmallBoard) -> Option<Difficulty> {
    let mut steps = follow(board, 0).into_iter().filter_map(|(_, step)| step);
    steps.try_fold(Difficulty::Easy, |hardest, step| match step.reason {
        Reason::LastFreeSquare => Some(hardest),
        Reason::WouldEmptyLine => Some(hardest.max(Difficulty::Medium)),
        Reason::ForcedChain => Some(Difficulty::Hard),
        _ => None,
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_puzzle_has_one_solution_its_difficulty_and_no_spare_clue(n in 8..=20_u32, level in 0..3_usize, seed: u64) {
        let difficulty = DIFFICULTIES[level];
        let Puzzle { board, solution, .. } = puzzle(n, difficulty, seed, &Unlimited)?;
        prop_assert_eq!(count(&board, &Unlimited)?.total, 1);
        prop_assert!(qisolve::nqueens::is_solution(&board, &solution));
        prop_assert_eq!(hardest_step(&board), Some(difficulty));
        prop_assert_eq!(explainer(&board).grade(&Unlimited)?.unwrap().difficulty, difficulty);
        for clue in board.queens().iter().chain(board.blocked()) {
            let without = |list: &[Square]| list.iter().copied().filter(|other| other != clue).collect();
            let fewer = SmallBoard::new(n, without(board.queens()), without(board.blocked()))?;
            prop_assert!(hardest_step(&fewer).is_none_or(|hardest| hardest > difficulty));
        }
    }
}

#[test]
fn consecutive_seeds_give_different_puzzles_on_the_smallest_board() {
    for difficulty in DIFFICULTIES {
        // Hard ones take ten times as long.
        let count = if difficulty == Difficulty::Hard { 200 } else { 1150 };
        let made =
            (20_260_101..).take(count).map(|seed| puzzle(8, difficulty, seed, &Unlimited).unwrap());
        let (boards, solutions): (HashSet<_>, HashSet<_>) =
            made.map(|made| (made.board, made.solution)).unzip();
        assert_eq!((boards.len(), solutions.len()), (count, 92));
    }
}

#[test]
fn a_wrong_size_and_a_stop_are_errors() {
    for n in [0, 7, 21] {
        assert_eq!(puzzle(n, Difficulty::Easy, 0, &Unlimited), Err(PuzzleError::Size { n }));
    }
    assert_eq!(puzzle(8, Difficulty::Expert, 0, &Unlimited), Err(PuzzleError::Difficulty));
    for n in [11, 20] {
        assert_eq!(puzzle(n, Difficulty::Hard, 0, &StopAfter::checks(0)), Err(Stopped.into()));
    }
}

#[test]
fn a_seed_has_another_solution_at_each_difficulty() {
    for (n, seed) in (20_270_700..20_270_792).map(|seed| (8, seed)).chain([(9, 1), (12, 1)]) {
        let solutions =
            DIFFICULTIES.map(|level| puzzle(n, level, seed, &Unlimited).unwrap().solution);
        assert_eq!(HashSet::from(solutions).len(), 3, "{seed}");
    }
}

#[test]
fn a_hard_puzzle_takes_few_chains() {
    let chains = |seed| {
        let explainer = explainer(&puzzle(8, Difficulty::Hard, seed, &Unlimited).unwrap().board);
        explainer
            .steps(&Unlimited)
            .filter(|step| step.as_ref().unwrap().reason == Reason::ForcedChain)
            .count()
    };
    let mut counts: Vec<_> = (20_270_324..).take(41).map(chains).collect();
    assert_eq!(counts[0], 3);
    counts.sort_unstable();
    assert!(counts[20] <= 4, "{counts:?}");
}

#[test]
fn only_a_players_wrong_marks_are_blamed() {
    for seed in 0..30 {
        let Puzzle { board, solution, .. } =
            puzzle(10, Difficulty::Medium, seed, &Unlimited).unwrap();
        let queens = (0..).zip(solution).map(|(row, column)| Square::new(row, column));
        let open: Vec<_> = queens.filter(|queen| !board.queens().contains(queen)).collect();
        let wrong = Square::new(open[3].row, open[4].column);
        let crossed = open[5];
        for (crosses, mut blamed) in [(vec![], vec![wrong]), (vec![crossed], vec![wrong, crossed])]
        {
            let played = Marks::new([&open[..3], &[wrong]].concat(), crosses);
            let step = explainer(&board).played(played).step(&Unlimited).unwrap().unwrap();
            blamed.sort();
            assert_eq!((step.reason, step.squares), (Reason::Mistake, blamed));
        }
    }
}
