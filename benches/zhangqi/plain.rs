//! The two obvious solvers, for boards with an odd sum and numbers up to 126.

use std::collections::HashMap;
use std::time::Instant;

/// The same dynamic programme, one set at a time. Says whether the mover wins.
///
/// As the recurrence is stated, it reverses each child. `TUNED` reverses once for each set instead.
pub fn scalar_table<const TUNED: bool>(numbers: &[u16], deficit: u32, wins: &mut [u64]) -> bool {
    let odd = numbers.iter().rev().fold(0, |mask, &number| mask << 1 | usize::from(number % 2));
    let all = (1 << numbers.len()) - 1;
    wins[0] = 0;
    for set in 1..=all {
        // Bit i stands for the deficit 2i + parity.
        let parity = ((set & odd).count_ones() + 1) % 2;
        let mut stay = 0;
        let mut pass = 0_u64;
        let mut rest = set;
        while rest != 0 {
            let place = rest.trailing_zeros();
            rest &= rest - 1;
            let number = u32::from(numbers[place as usize]);
            let child = wins[set ^ 1 << place];
            let child_parity = (parity + number) % 2;
            stay |=
                (child & !u64::from(child_parity == 0)) << ((number + child_parity - parity) / 2);
            let shift = 63 - (number - child_parity - parity) / 2;
            pass |= if TUNED { !child << shift } else { (!child).reverse_bits() >> shift };
        }
        wins[set] = stay | if TUNED { pass.reverse_bits() } else { pass };
    }
    wins[all] >> (deficit / 2) & 1 == 1
}

/// Minimax with a hash map, smallest number first. `None` if the deadline comes first.
pub fn memoised_search(numbers: &[u16], deficit: u32, deadline: Instant) -> Option<bool> {
    fn wins(
        numbers: &[u16],
        free: u32,
        deficit: u32,
        memo: &mut HashMap<(u32, u32), bool>,
        deadline: Instant,
    ) -> Option<bool> {
        if let Some(&known) = memo.get(&(free, deficit)) {
            return Some(known);
        }
        if free.count_ones() > 12 && Instant::now() > deadline {
            return None;
        }
        let mut is_won = false;
        for (place, &number) in
            numbers.iter().enumerate().filter(|(place, _)| free >> place & 1 == 1)
        {
            let rest = free ^ 1 << place;
            let gap = deficit.abs_diff(number.into());
            is_won = wins(numbers, rest, gap, memo, deadline)? == (u32::from(number) < deficit);
            if is_won {
                break;
            }
        }
        memo.insert((free, deficit), is_won);
        Some(is_won)
    }
    wins(numbers, u32::MAX >> (32 - numbers.len()), deficit, &mut HashMap::new(), deadline)
}
