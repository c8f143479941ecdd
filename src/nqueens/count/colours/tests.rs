//! Whole small boards, and single terms of the largest, against counts made straight from the rules.

use fearless_simd::Level;
use proptest::collection::vec;
use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::Edition::{First, Second};
use super::grid::{ByClass, EVEN, Grid, of_parity};
use super::scratch::Scratch;
use super::table::{SATURATED, Table};
use super::term::{Columns, Term};
use super::tree::{Kernel, Searcher};
use super::*;
use crate::bits::{binomial, deposited, lowest, ones, reversed, subsets};
use crate::testing::{seeded, vector_levels};
use crate::{Unlimited, random};

/// The ways to put a queen in each of `rows` and `columns`, on the squares that are allowed.
fn placements(rows: u32, columns: u32, is_allowed: &dyn Fn(usize, usize) -> bool) -> u128 {
    fn below(
        rows: u32,
        columns: u32,
        taken: [u64; 2],
        is_allowed: &dyn Fn(usize, usize) -> bool,
    ) -> u128 {
        let Some(row) = ones(rows).next() else { return 1 };
        let with_queen = |column: usize| {
            let [rising, falling] = [1 << (row + column), 1 << (31 + row - column)];
            if taken[0] & rising != 0 || taken[1] & falling != 0 || !is_allowed(row, column) {
                return 0;
            }
            below(
                rows ^ 1 << row,
                columns ^ 1 << column,
                [taken[0] | rising, taken[1] | falling],
                is_allowed,
            )
        };
        ones(columns).map(with_queen).sum()
    }
    below(rows, columns, [0, 0], is_allowed)
}

fn on_colour(rows: u32, columns: u32, colour: usize) -> u128 {
    placements(rows, columns, &|row, column| (row + column) % 2 == colour)
}

fn empty(n: usize) -> Vec<u32> {
    vec![lowest(n); n]
}

/// With that many lanes in a piece, and room to list that many masks in a round.
fn laid_out(free: &[u32], edition: Edition, lanes: usize, masks: usize) -> Colours {
    let board = Chequerboard::new(free, edition);
    let layout = Layout::with_rounds_of(free.len(), board.grid.most_open_columns(), lanes, masks);
    Colours::of(Chequerboard { layout, ..board })
}

/// Scratch starts dirty, as it does when it is reused.
fn scratch(board: &Chequerboard) -> Vec<u64> {
    vec![0xA5A5_A5A5_A5A5_A5A5; board.layout.bytes_within(usize::MAX) / 8]
}

fn count_piece(piece: &Piece, level: Level, scratch: &mut [u64]) -> u128 {
    let pacer = &mut Pacer::new(&Unlimited);
    dispatch!(level, simd => piece.count(simd, scratch, &mut Sampler::Whole, pacer)).unwrap()
}

fn count_all(colours: &Colours, level: Level) -> u128 {
    let mut scratch = scratch(&colours.board);
    let pieces = (0..colours.pieces()).filter_map(|number| colours.piece(number));
    pieces.map(|piece| count_piece(&piece, level, &mut scratch)).sum()
}

/// The mask of all the columns in a set for each class.
fn all_columns(grid: &Grid, sets: ByClass<u32>) -> u32 {
    let spread = |set: u32, parity: usize| deposited(set, EVEN << parity);
    spread(sets.tree, grid.parities().tree) | spread(sets.listed, grid.parities().listed)
}

/// A piece, term by term.
fn count_piece_plainly(piece: &Piece, n: usize) -> u128 {
    let mut total = 0;
    for term in &piece.terms {
        for tree in &piece.columns.tree {
            for listed in &piece.columns.listed {
                let columns =
                    all_columns(&piece.board.grid, ByClass { tree: tree.set, listed: listed.set });
                let product = on_colour(term.rows[0], columns, term.colours[0])
                    * on_colour(term.rows[1], columns ^ lowest(n), term.colours[1]);
                let weight = listed.weight_with(tree.transpose_weight) * u64::from(term.weight);
                total += product * u128::from(weight);
            }
        }
    }
    total
}

/// Compares pieces, cut down to a few terms, until `wanted` of them have had solutions.
fn check_terms(n: usize, steps: usize, wanted: usize) {
    let colours = Colours::new(&empty(n), Second);
    let random = &mut random::seeded(n as u64);
    let mut scratch = scratch(&colours.board);
    let numbers = (1..).map(|index| super::super::plan::golden_point(index, colours.pieces()));
    let pieces = numbers.filter_map(|number| colours.piece(number));
    // The plain count of a colour with many more than half of the queens takes too long.
    let balanced =
        pieces.filter(|piece| (2 * piece.terms[0].rows[0].count_ones() as usize).abs_diff(n) <= 4);
    let totals =
        balanced.map(|Piece { mut terms, columns: ByClass { mut tree, mut listed }, .. }| {
            terms.truncate(steps);
            // Each set stays with its mirror image, so that a lane can be copied.
            let [one, other] = [&tree, &listed].map(|sets| sets.choose(random).unwrap().set);
            tree.retain(|it| [one, reversed(one, n / 2)].contains(&it.set));
            listed.retain(|it| [other, mirror::of_listed(other, n)].contains(&it.set));
            let piece = Piece::new(&colours.board, terms, ByClass { tree, listed });
            let expected = count_piece_plainly(&piece, n);
            for level in vector_levels() {
                assert_eq!(count_piece(&piece, level, &mut scratch), expected, "n={n}");
            }
            expected
        });
    assert_eq!(totals.take(200).filter(|&total| total > 0).take(wanted).count(), wanted);
}

#[test]
fn terms_of_large_boards_are_right() {
    check_terms(21, 3, 4);
    check_terms(24, 3, 2);
    check_terms(28, 1, 1);
}

#[test]
#[ignore = "slow"]
fn terms_of_the_largest_boards_are_right() {
    for n in 24..=32 {
        check_terms(n, 3, 4);
    }
}

/// One colour's table, as lists of cells.
fn fill(piece: &Piece, side: usize, kernel: Kernel, level: Level) -> Vec<Vec<u16>> {
    let mut scratch = scratch(piece.board);
    let Scratch { buffers, tables: [cells, _], memos: [mut memos, _] } =
        piece.board.layout.divide(&mut scratch, false);
    let lanes = piece.columns.listed.len();
    let mut table = Table::new(cells, piece.columns.tree.len(), lanes, 64);
    let classes = piece.classes(&piece.terms[0], side);
    let pacer = &mut Pacer::new(&Unlimited);
    let mut searcher = Searcher { buffers, sampler: &mut Sampler::Whole, pacer };
    let whole = &mut table.cleared_from(0);
    dispatch!(level, simd => searcher.search(simd, kernel, &classes, &mut memos, whole)).unwrap();
    table.rows().map(|row| row[..lanes].to_vec()).collect()
}

#[test]
fn both_kernels_fill_the_same_table_in_any_number_of_rounds() {
    let roomy = Colours::new(&empty(21), First);
    let cramped = laid_out(&empty(21), First, 256, 50);
    let numbers = (0..roomy.pieces()).step_by(1009);
    let numbers = numbers.filter(|&number| {
        roomy
            .piece(number)
            .is_some_and(|piece| (9..=12).contains(&piece.terms[0].rows[0].count_ones()))
    });
    let mut hits = 0;
    for (number, side) in numbers.take(4).zip([0, 1, 0, 1]) {
        let expected = fill(&roomy.piece(number).unwrap(), side, Kernel::Dense, Level::new());
        hits += expected.iter().flatten().filter(|&&cell| cell > 0).count();
        for level in vector_levels() {
            let sparse = |label_shift| Kernel::Sparse { label_shift };
            for (colours, kernel) in [
                (&roomy, sparse(42)),
                (&roomy, sparse(60)),
                (&cramped, sparse(42)),
                (&cramped, Kernel::Dense),
            ] {
                assert_eq!(fill(&colours.piece(number).unwrap(), side, kernel, level), expected);
            }
        }
    }
    assert!(hits > 1000);
}

/// White's rows are at the two ends of the widest board, where queens attack each other least.
#[test]
fn a_cell_beyond_16_bits_is_counted_again() {
    let rows = 0xFF08_00DF;
    let columns = 0xC8D3_3333;
    let expected = on_colour(rows, columns, 0);
    assert!(expected > u128::from(SATURATED), "{expected}");
    // Black is left with no queens, so that the term is white's cell.
    let white = |row: usize| if rows >> row & 1 == 1 { columns & EVEN << (row % 2) } else { 0 };
    let colours = Colours::new(&(0..32).map(white).collect::<Vec<_>>(), Second);
    let only = |parity| {
        vec![Columns { set: of_parity(columns, parity), transpose_weight: 1, mirror_weight: 1 }]
    };
    let term = Term { rows: [rows, 0], colours: [0, 1], keeps: [false; 2], weight: 1 };
    let piece = Piece::new(&colours.board, vec![term], ByClass { tree: only(0), listed: only(1) });
    for level in vector_levels() {
        for kernel in [Kernel::Dense, Kernel::Sparse { label_shift: 63 }] {
            assert_eq!(fill(&piece, 0, kernel, level), [[SATURATED]]);
        }
        assert_eq!(count_piece(&piece, level, &mut scratch(&colours.board)), expected);
    }
}

#[test]
fn the_largest_tables_multiply_without_overflow() {
    let board = Chequerboard { is_mirrored: false, ..Chequerboard::new(&empty(32), Second) };
    let rows = binomial(16, 8) as usize;
    let lanes = board.layout.lanes();
    let sets = |count| vec![Columns { set: 0, transpose_weight: 2, mirror_weight: 2 }; count];
    let piece = Piece::new(&board, vec![], ByClass { tree: sets(rows), listed: sets(lanes) });
    let mut scratch = scratch(&board);
    let tables = board.layout.divide(&mut scratch, false).tables.map(|cells| {
        cells.fill(SATURATED - 1);
        Table::new(cells, rows, lanes, 32)
    });
    assert_eq!(
        piece.product(&tables),
        4 * (rows * lanes) as u128 * u128::from(SATURATED - 1).pow(2)
    );
}

#[test]
fn rows_that_are_too_close_together_have_no_placement() {
    let n = 10;
    let ruled_out: Vec<_> = (0..=lowest(n)).filter(|&rows| !spread::may_fit(rows, n)).collect();
    assert!(ruled_out.len() > 10);
    for rows in ruled_out {
        for columns in subsets(n, rows.count_ones() as usize) {
            assert_eq!(on_colour(rows, columns, 0) + on_colour(rows, columns, 1), 0);
        }
    }
}

/// The ten subgroups of a square's symmetries, by generators: flip rows 1, flip columns 2, transpose 4.
const SUBGROUPS: [&[u8]; 10] = [&[], &[1], &[2], &[3], &[4], &[7], &[1, 2], &[4, 7], &[5], &[1, 4]];

fn images(square: [usize; 2], n: usize, generators: &[u8]) -> Vec<[usize; 2]> {
    let mut squares = vec![square];
    for _ in 0..4 {
        for &symmetry in generators {
            let flip = |line: usize, bit: u8| if symmetry & bit == 0 { line } else { n - 1 - line };
            let image = |[row, column]: [usize; 2]| {
                let (row, column) = (flip(row, 1), flip(column, 2));
                if symmetry & 4 == 0 { [row, column] } else { [column, row] }
            };
            squares.extend(squares.clone().into_iter().map(image));
        }
    }
    squares
}

/// Boards that keep each subgroup of symmetries. Some have lines closed, as a given queen closes them.
fn symmetric_boards() -> impl Strategy<Value = Vec<u32>> {
    let squares = |n: usize, most: usize| vec([0..n, 0..n], 0..=most);
    (4..=11_usize, 0..SUBGROUPS.len(), any::<bool>())
        .prop_flat_map(move |(n, subgroup, has_queens)| {
            (Just(n), Just(subgroup), squares(n, 3), squares(n, if has_queens { 2 } else { 0 }))
        })
        .prop_map(|(n, subgroup, blocked, queens)| {
            let with_images = |squares: Vec<_>| {
                squares.into_iter().flat_map(move |square| images(square, n, SUBGROUPS[subgroup]))
            };
            let mut free = empty(n);
            for [row, column] in with_images(blocked) {
                free[row] &= !(1 << column);
            }
            for [row, column] in with_images(queens) {
                free[row] = 0;
                free.iter_mut().for_each(|free| *free &= !(1 << column));
            }
            free
        })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn boards_that_mirror_without_their_last_column_are_counted_right(
        half in 2..=5_usize,
        blocked in vec([0..10_usize, 0..10], 0..6),
    ) {
        let n = 2 * half;
        let mut free = empty(n);
        for [row, column] in blocked.into_iter().map(|square| square.map(|line| line % n)) {
            free[row] &= !(1 << column | 1 << ((2 * n - 2 - column) % n));
        }
        let expected = placements(lowest(n), lowest(n), &|row, column| free[row] >> column & 1 == 1);
        let colours = Colours::new(&free, Second);
        prop_assert!(colours.board.is_mirrored);
        prop_assert_eq!(count_all(&colours, Level::new()), expected);
    }

    #[test]
    fn boards_of_every_symmetry_are_counted_right(free in symmetric_boards(), lanes in 1..12_usize) {
        let rows = (0..free.len()).fold(0, |rows, row| rows | u32::from(free[row] != 0) << row);
        let columns = free.iter().fold(0, |columns, row| columns | row);
        let is_square = rows.count_ones() == columns.count_ones();
        let expected = if is_square { placements(rows, columns, &|row, column| free[row] >> column & 1 == 1) } else { 0 };
        for edition in [First, Second] {
            let sliced = laid_out(&free, edition, lanes, 1);
            prop_assert_eq!(count_all(&Colours::new(&free, edition), Level::new()), expected);
            prop_assert_eq!(count_all(&sliced, Level::new()), expected);
        }
    }
}
