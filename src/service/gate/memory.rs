//! Who holds how much memory, and how much more each kind of work may have.

use std::collections::BTreeMap;
use std::iter::successors;

use crate::service::ServiceError;

/// Grants up to this size may use the headroom, so big work never shuts small work out.
pub(super) const SMALL_BYTES: usize = 4 << 20;
/// Counts leave this much to other work, or half of the limit if that is less.
pub(super) const KEPT_FROM_COUNTS: usize = 256 << 20;

/// How long memory is held, and what for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    /// Work that ends within a second or so, or is small.
    #[default]
    Bounded,
    /// Work that may run until its time limit. It shares half of the memory.
    OpenEnded,
    /// A worker of the count with this number. It can be evicted.
    Count(u64),
    /// A request's body, and the question made of it. It needs no core.
    Body,
    /// An answer on its way out. It needs no core, and slow uploads cannot take its share.
    Answer,
}

/// Some memory for one kind of work.
#[derive(Clone, Copy)]
pub struct Grant {
    pub class: Class,
    pub bytes: usize,
}

#[derive(Default)]
pub(super) struct Memory {
    pub(super) limit: usize,
    pub(super) granted: usize,
    small: usize,
    pub(super) open_ended: usize,
    pub(super) counts: usize,
    big_workers: usize,
    transfers: usize,
    /// How many workers each count has.
    workers: BTreeMap<u64, usize>,
}

impl Memory {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    /// The most that big grants hold together. The rest is headroom.
    pub(super) fn capacity(&self) -> usize {
        self.limit - self.limit / 16
    }

    /// The most that a class holds, unless one piece of work is bigger by itself.
    pub(super) fn share(&self, class: Class) -> usize {
        match class {
            Class::Bounded => self.capacity(),
            Class::OpenEnded | Class::Body => self.limit / 2,
            Class::Count(_) => {
                self.capacity().min(self.limit - KEPT_FROM_COUNTS.min(self.limit / 2))
            }
            Class::Answer => self.limit / 4 * 3,
        }
    }

    /// Fails if any of these could never be granted, and gives a limit under which all could.
    pub(super) fn check_sizes(&self, grants: &[Grant]) -> Result<(), ServiceError> {
        let fits =
            |memory: &Self| grants.iter().all(|grant| grant.bytes <= memory.share(grant.class));
        if fits(self) {
            return Ok(());
        }
        let mut limits =
            successors(Some(self.limit), |limit| limit.checked_add(limit / 64 + (1 << 20)));
        let limit_bytes = limits.find(|&limit| fits(&Self::new(limit))).unwrap_or(usize::MAX);
        Err(ServiceError::TooLarge { limit_bytes })
    }

    pub(super) fn workers_of(&self, count: u64) -> usize {
        self.workers.get(&count).copied().unwrap_or(0)
    }

    pub(super) fn workers(&self) -> usize {
        self.workers.values().sum()
    }

    /// Whether a grant could be made once all bounded work has ended, beside that much open-ended work.
    pub(super) fn is_within_share(&self, class: Class, bytes: usize, open_ended: usize) -> bool {
        let has_room_beside = |held: usize| held + bytes <= self.share(class);
        let is_within_capacity = |lasting: usize| lasting + bytes <= self.capacity();
        match class {
            Class::Bounded => is_within_capacity(open_ended),
            Class::OpenEnded => {
                (open_ended == 0 || has_room_beside(open_ended)) && is_within_capacity(open_ended)
            }
            Class::Count(_) => {
                let is_only_big_one = bytes > SMALL_BYTES && self.big_workers == 0;
                (is_only_big_one || has_room_beside(self.counts))
                    && is_within_capacity(open_ended + self.counts)
            }
            Class::Body | Class::Answer => has_room_beside(self.transfers),
        }
    }

    /// Whether a grant can be made now, and leave `reserved` bytes for someone else.
    pub(super) fn fits(&self, bytes: usize, reserved: usize) -> bool {
        let unused_headroom = (self.limit / 16).saturating_sub(self.small);
        let is_small = bytes <= SMALL_BYTES;
        let kept_free = reserved + if is_small { 0 } else { unused_headroom };
        let has_room = |kept_free| self.granted + bytes + kept_free <= self.limit;
        has_room(kept_free) || is_small && bytes <= unused_headroom && has_room(0)
    }

    pub(super) fn grant(&mut self, class: Class, bytes: usize) {
        self.adjust(class, bytes, |held, more| held + more);
    }

    pub(super) fn release(&mut self, class: Class, bytes: usize) {
        self.adjust(class, bytes, |held, less| held - less);
        self.workers.retain(|_, workers| *workers > 0);
    }

    fn adjust(&mut self, class: Class, bytes: usize, change: fn(usize, usize) -> usize) {
        self.granted = change(self.granted, bytes);
        if bytes <= SMALL_BYTES {
            self.small = change(self.small, bytes);
        }
        match class {
            Class::Bounded => {}
            Class::OpenEnded => self.open_ended = change(self.open_ended, bytes),
            Class::Body | Class::Answer => self.transfers = change(self.transfers, bytes),
            Class::Count(count) => {
                self.counts = change(self.counts, bytes);
                self.big_workers = change(self.big_workers, usize::from(bytes > SMALL_BYTES));
                self.workers.insert(count, change(self.workers_of(count), 1));
            }
        }
    }
}
