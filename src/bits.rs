//! Small sets as bit masks.

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest = mask.into();
    std::iter::from_fn(move || {
        let position = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(position)
    })
}

/// The mask of the lowest `count` bits, for a count of 0 to 32.
#[inline]
pub(crate) fn lowest(count: usize) -> u32 {
    ((1_u64 << count) - 1) as u32
}

/// The lowest `width` bits in reverse order, for a width of 0 to 32.
#[inline]
pub(crate) fn reversed(mask: u32, width: usize) -> u32 {
    mask.reverse_bits().unbounded_shr(32 - width as u32)
}

/// Every subset of `0..universe` with `size` members, in ascending order (Gosper's hack).
#[inline]
pub(crate) fn subsets(universe: usize, size: usize) -> impl Iterator<Item = u32> + Clone {
    let next = |&set: &u64| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1_u64 << size) - 1), next)
        .take_while(move |&set| set < 1 << universe)
        .map(|set| set as u32)
}

/// Every subset of `set` with `size` members, in ascending order.
#[inline]
pub(crate) fn subsets_of(set: u32, size: usize) -> impl Iterator<Item = u32> {
    subsets(set.count_ones() as usize, size).map(move |chosen| deposited(chosen, set))
}

/// Those members of `set` whose places within it are in `chosen`.
#[inline]
pub(crate) fn deposited(chosen: u32, set: u32) -> u32 {
    if set & set.wrapping_add(1) == 0 {
        return chosen;
    }
    ones(set).zip(0..).fold(0, |members, (member, place)| members | (chosen >> place & 1) << member)
}

/// `set`, and each other set that it becomes when its members move round within `all`, whose
/// members are evenly spaced.
pub(crate) fn rotations(set: u32, all: u32) -> impl Iterator<Item = u32> {
    let first = all.trailing_zeros();
    let last = all.checked_ilog2().unwrap_or(0);
    let step = (all & all.wrapping_sub(1)).trailing_zeros() - first;
    let next = move |&from: &u32| {
        let next = from.unbounded_shl(step) & all | (from >> last).unbounded_shl(first);
        (next != set).then_some(next)
    };
    std::iter::successors(Some(set), next)
}

/// The number of ways to choose `size` of `universe` things, for up to 32 things.
#[inline]
pub(crate) fn binomial(universe: usize, size: usize) -> u32 {
    static PASCAL: [[u32; 34]; 33] = {
        let mut triangle = [[0; 34]; 33];
        let mut cell = 0;
        while cell < 33 * 34 {
            let n = cell / 34;
            let k = cell % 34;
            triangle[n][k] = match (n, k) {
                (_, 0) => 1,
                (0, _) => 0,
                _ => triangle[n - 1][k - 1] + triangle[n - 1][k],
            };
            cell += 1;
        }
        triangle
    };
    PASCAL[universe][size]
}

/// Where `set` comes among the [`subsets`] of its size.
pub(crate) fn subset_rank(set: u32) -> u32 {
    ones(set).zip(1..).map(|(member, place)| binomial(member, place)).sum()
}

/// The inverse of [`subset_rank`].
pub(crate) fn subset_at(mut rank: u32, mut size: usize) -> u32 {
    let mut set = 0;
    for member in (0..32).rev() {
        if size > 0 && binomial(member, size) <= rank {
            rank -= binomial(member, size);
            size -= 1;
            set |= 1 << member;
        }
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subsets_come_in_rank_order() {
        for size in 0..=9 {
            let expected: Vec<u32> = (0..1 << 9).filter(|&set| ones(set).count() == size).collect();
            assert_eq!(subsets(9, size).collect::<Vec<_>>(), expected);
            assert_eq!(binomial(9, size) as usize, expected.len());
            for (rank, &set) in (0..).zip(&expected) {
                assert_eq!((subset_rank(set), subset_at(rank, size)), (rank, set));
            }
        }
    }

    #[test]
    fn the_widest_masks_do_not_overflow() {
        assert_eq!(lowest(32), u32::MAX);
        assert_eq!(subsets(32, 32).collect::<Vec<_>>(), [u32::MAX]);
        assert_eq!(subset_at(binomial(32, 16) - 1, 16), 0xFFFF_0000);
    }
}
