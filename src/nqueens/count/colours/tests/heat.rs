//! The weight on each square, against a count for that square.

use super::*;
use crate::nqueens::count::plan::golden_point;
use crate::square::Square;

fn heat_of<'a>(
    pieces: impl IntoIterator<Item = Piece<'a>>,
    board: &Chequerboard,
    level: Level,
) -> Heat {
    let mut heat = Heat::none(board.grid.n() as u32);
    let mut scratch = scratch(board);
    let pacer = &mut Pacer::new(&Unlimited);
    for piece in pieces {
        dispatch!(level, simd => weigh::add_heat(simd, &piece, &mut heat, &mut scratch, pacer))
            .unwrap();
    }
    heat
}

/// Such boards have rows above the leaves, and need both kernels.
#[test]
fn a_square_of_a_large_term_weighs_what_blocking_it_takes_away() {
    for n in [21, 22] {
        let colours = Colours::new(&empty(n), Second);
        let first_term = |board, number| {
            let Piece { terms, columns, .. } = colours.piece(number)?;
            Some(Piece::new(board, vec![terms[0]], columns))
        };
        let blocked = [[3, 8], [4, 9], [10, 2], [17, 13]].map(|[row, column]: [u32; 2]| {
            let mut free = empty(n);
            free[row as usize] ^= 1 << column;
            (Square::new(row, column), Chequerboard::new(&free, Second))
        });
        let mut kernels = Vec::new();
        for number in (1..).map(|index| golden_point(index, colours.pieces())) {
            let Some(piece) = first_term(&colours.board, number) else { continue };
            let most_queens = piece.terms[0].rows.into_iter().max_by_key(|rows| rows.count_ones());
            let kernel = Kernel::suiting(most_queens.unwrap(), &colours.board.grid);
            if kernels.contains(&kernel) {
                continue;
            }
            let heat = heat_of([piece], &colours.board, Level::new());
            for (square, board) in &blocked {
                let piece = first_term(board, number).unwrap();
                let others = count_piece(&piece, Level::new(), &mut scratch(board));
                assert_eq!(heat[*square], heat.solutions - others, "n={n}, {square}");
            }
            kernels.extend(blocked.iter().all(|(square, _)| heat[*square] > 0).then_some(kernel));
            if kernels.len() == 2 {
                break;
            }
        }
    }
}

/// White's cell is beyond 16 bits, and is the weight of black's only queen.
#[test]
fn a_weight_of_several_digits_is_weighed_in_full() {
    let rows = 0xFF08_00DF;
    let columns = 0xC8D3_3333;
    let white = |row: usize| if rows >> row & 1 == 1 { columns & EVEN << (row % 2) } else { 0 };
    let mut free: Vec<u32> = (0..32).map(white).collect();
    free[5] = 1 << 2;
    let board = Chequerboard::new(&free, Second);
    let only = |parity| {
        vec![Columns { set: of_parity(columns, parity), transpose_weight: 2, mirror_weight: 1 }]
    };
    let term = Term { rows: [rows, 1 << 5], colours: [0, 1], keeps: [false; 2], weight: 1 };
    let piece = Piece::new(&board, vec![term], ByClass { tree: only(0), listed: only(1) });
    let heat = heat_of([piece], &board, Level::new());
    assert!(heat.solutions > 2 * u128::from(SATURATED));
    assert_eq!(heat[Square::new(5, 2)], heat.solutions);
    assert_eq!((0..32).map(|column| heat[Square::new(0, column)]).sum::<u128>(), heat.solutions);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn boards_of_every_symmetry_get_the_right_heat(
        free in symmetric_boards(),
        lanes in 1..40_usize,
        level in prop::sample::select(vector_levels()),
    ) {
        let rows = (0..free.len()).fold(0, |rows, row| rows | u32::from(free[row] != 0) << row);
        let columns = free.iter().fold(0, |columns, row| columns | row);
        prop_assume!(rows.count_ones() == columns.count_ones() && rows.count_ones() <= 10);
        let colours = laid_out(&free, Second, lanes, 1);
        let pieces = (0..colours.pieces()).filter_map(|number| colours.piece(number));
        let heat = heat_of(pieces, &colours.board, level).finished(&free)?;
        for square in Square::all(free.len() as u32).filter(|square| rows >> square.row & 1 == 1) {
            let is_allowed = |row: usize, column: usize| {
                let is_its_row = row == square.row as usize;
                free[row] >> column & 1 == 1 && is_its_row == (column == square.column as usize)
            };
            prop_assert_eq!(heat[square], placements(rows, columns, &is_allowed));
        }
    }
}
