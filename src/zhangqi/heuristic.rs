//! A sensible turn with no look ahead, for when nothing is proved.

use super::Board;
use super::state::State;
use crate::bits::ones;

/// Wins at once if one number does. Otherwise it leaves the opponent the smallest deficit, and uses
/// up the smallest numbers in doing so, since both leave them few ways to answer.
pub(super) fn turn(board: &Board, state: State) -> Vec<usize> {
    if let Some(pick) = board.picks(state.free).find(|&pick| state.wins_at_once(board, pick)) {
        return vec![pick];
    }
    let places: Vec<usize> = ones(state.free).collect();
    let number = |index: usize| usize::from(board.numbers()[places[index]]);
    let deficit = usize::from(state.deficit).max(1);

    // For each sum, the latest index from which on the free numbers can make it.
    let mut latest_start = vec![None; deficit + number(places.len() - 1)];
    latest_start[0] = Some(places.len());
    for index in (0..places.len()).rev() {
        for sum in (number(index)..latest_start.len()).rev() {
            latest_start[sum] =
                latest_start[sum].or(latest_start[sum - number(index)].and(Some(index)));
        }
    }

    // The least sum that catches up falls short without any one of its numbers, so it is one turn.
    let catches_up = (deficit..latest_start.len()).find(|&sum| latest_start[sum].is_some());
    let mut rest = catches_up.expect("the mover of an undecided game can catch up");
    let takes = |&index: &usize| {
        let after =
            rest.checked_sub(number(index)).filter(|&after| latest_start[after] > Some(index));
        rest = after.unwrap_or(rest);
        after.is_some()
    };
    (0..places.len()).filter(takes).map(|index| places[index]).collect()
}
