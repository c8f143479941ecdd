//! Following a search tree with a bounded, random sample of each level.

use rand::RngExt;

use crate::random::Random;

/// Some of a level's nodes, each standing for `weight` of them on average.
#[derive(Clone)]
pub(super) struct Sample<T> {
    pub(super) nodes: Vec<T>,
    pub(super) weight: f64,
}

impl<T: Copy> Sample<T> {
    pub(super) fn root(node: T) -> Self {
        Self { nodes: vec![node], weight: 1.0 }
    }

    /// An unbiased estimate of the nodes on this level.
    pub(super) fn level_size(&self) -> f64 {
        self.nodes.len() as f64 * self.weight
    }

    /// This level and each below it, down to the first that is empty.
    pub(super) fn levels<I: Iterator<Item = T>>(
        self,
        children: impl Fn(T) -> I,
        size: usize,
        random: &mut Random,
    ) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |level| {
            (!level.nodes.is_empty()).then(|| level.descend(&children, size, random))
        })
    }

    /// Goes one level down, and keeps at most `size` of the children.
    ///
    /// They are taken at even steps from a random start. Each has the same chance, and every family
    /// keeps close to its share, which independent draws would not ensure.
    pub(super) fn descend<I: Iterator<Item = T>>(
        &self,
        children: impl Fn(T) -> I,
        size: usize,
        random: &mut Random,
    ) -> Self {
        let mut nodes = Vec::with_capacity(4 * self.nodes.len());
        for &node in &self.nodes {
            nodes.extend(children(node));
        }
        let all = nodes.len();
        if all <= size {
            return Self { nodes, weight: self.weight };
        }
        let start = random.random_range(0..all);
        // The product can come near 2^32.
        let place = |step: u64| (start as u64 + step * all as u64) / size as u64;
        let kept = (0..size as u64).map(|step| nodes[place(step) as usize]).collect();
        Self { nodes: kept, weight: self.weight * all as f64 / size as f64 }
    }
}
