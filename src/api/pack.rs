//! Many different puzzles at once, as for the levels of a game or the pages of a book.

use std::collections::{HashSet, VecDeque};
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;

use super::{Answerer, Error, MakesPuzzles, Seed};
use crate::threads::{run_on, watched};
use crate::{Checkpoint, Unlimited};

/// The most puzzles that a thread makes before they are wanted.
const MAX_AHEAD: u64 = 32;

/// Puzzles of which no two are alike under rotation, reflection or relettering.
///
/// Its requests take turns, and the seeds of each go up from its own. One that has no more puzzles
/// leaves its turns to the others. The puzzles do not depend on the number of threads.
///
/// ```
/// use qisolve::api::regions::PuzzleRequest;
/// use qisolve::api::{Pack, Request};
///
/// let of_size = |n| PuzzleRequest::from_json(format!(r#"{{"n": {n}}}"#).as_bytes());
/// let pack = Pack::new([of_size(6)?, of_size(8)?], Some(10))?.sorted();
/// let levels = pack.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(levels.iter().filter(|level| level.n == 6).count(), 5);
/// assert!(levels.is_sorted_by_key(|level| level.facts.effort));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pack<R: MakesPuzzles> {
    /// The one whose turn it is comes first.
    sources: VecDeque<Source<R>>,
    wanted: u64,
    fingerprints: HashSet<String>,
    threads: NonZero<usize>,
    is_sorted: bool,
    /// With sorting: all that is still to be given.
    finished: VecDeque<Made<R>>,
    has_ended: bool,
}

type Made<R> = Result<<R as super::Request>::Answer, Error>;

/// One request, and how far its seeds have got.
struct Source<R: MakesPuzzles> {
    request: R,
    next_seed: u64,
    /// The puzzles of the seeds before that one, which have not yet had their turn.
    ready: VecDeque<Made<R>>,
    found: u64,
    /// Since the last that was found.
    repeats: u64,
}

impl<R: MakesPuzzles> Pack<R> {
    /// `count` is shared evenly among the requests. The default is one puzzle for each.
    ///
    /// # Errors
    ///
    /// If a request is refused.
    pub fn new(requests: impl IntoIterator<Item = R>, count: Option<u64>) -> Result<Self, Error> {
        let source = |mut request: R| {
            request.clone().validate(&Unlimited)?;
            let next_seed = request.seed().unwrap_or_default().0;
            Ok(Source { request, next_seed, ready: VecDeque::new(), found: 0, repeats: 0 })
        };
        let sources: VecDeque<_> =
            requests.into_iter().map(source).collect::<Result<_, Error>>()?;
        Ok(Self {
            wanted: count.unwrap_or(sources.len() as u64),
            sources,
            fingerprints: HashSet::new(),
            threads: NonZero::<usize>::MIN,
            is_sorted: false,
            finished: VecDeque::new(),
            has_ended: false,
        })
    }

    /// Makes them on this many threads. The default is the calling thread alone.
    pub fn threads(self, threads: NonZero<usize>) -> Self {
        Self { threads, ..self }
    }

    /// Gives them in order of `effort`. All are then made before the first is given.
    pub fn sorted(self) -> Self {
        Self { is_sorted: true, ..self }
    }

    /// The number of puzzles that it should give.
    pub fn wanted(&self) -> u64 {
        self.wanted
    }

    /// The next puzzle. An error is its last item: time ran out, there are too few different
    /// puzzles, or the checkpoint stopped it. `on_made` is told how many have been made so far.
    pub fn next_within(
        &mut self,
        checkpoint: &dyn Checkpoint,
        on_made: impl Fn(u64),
    ) -> Option<Made<R>> {
        let is_first = self.finished.is_empty();
        while !self.has_ended && self.made() < self.wanted {
            let made = self.make_one(checkpoint);
            on_made(self.made());
            self.has_ended = made.is_err();
            if !self.is_sorted {
                return Some(made);
            }
            self.finished.push_back(made);
        }
        if is_first {
            let effort = |made: &Made<R>| made.as_ref().ok().and_then(|it| R::facts(it).effort);
            self.finished.make_contiguous().sort_by_key(|made| effort(made).unwrap_or(u32::MAX));
        }
        self.finished.pop_front()
    }

    fn made(&self) -> u64 {
        self.fingerprints.len() as u64
    }

    fn make_one(&mut self, checkpoint: &dyn Checkpoint) -> Made<R> {
        while let Some(source) = self.sources.front_mut() {
            let Some(made) = source.ready.pop_front() else {
                self.work_ahead(checkpoint)?;
                continue;
            };
            let answer = made?;
            let fingerprint = R::facts(&answer).fingerprint.clone().ok_or(Error::OutOfTime)?;
            if self.fingerprints.insert(fingerprint) {
                source.found += 1;
                source.repeats = 0;
                self.sources.rotate_left(1);
                return Ok(answer);
            }
            source.repeats += 1;
            if source.repeats >= most_repeats(source.found) {
                self.sources.pop_front();
            }
        }
        Err(Error::TooFewPuzzles { found: self.made(), wanted: self.wanted })
    }

    /// Makes the puzzles of the next few turns. The first are few, so that they come soon.
    fn work_ahead(&mut self, checkpoint: &dyn Checkpoint) -> Result<(), Error> {
        let threads = self.threads.get() as u64;
        let turns = (threads * self.made().clamp(1, MAX_AHEAD)).min(self.wanted - self.made());
        let source_count = self.sources.len() as u64;
        let mut owners = Vec::new();
        let mut requests = Vec::new();
        for (place, source) in (0..turns).zip(&mut self.sources) {
            // A run of repeats is likely to go on.
            let own_turns = (turns - place).div_ceil(source_count) + source.repeats.min(MAX_AHEAD);
            for _ in source.ready.len() as u64..own_turns {
                let mut request = source.request.clone();
                *request.seed() = Some(Seed(source.next_seed));
                source.next_seed = source.next_seed.wrapping_add(1);
                owners.push(place as usize);
                requests.push(request);
            }
        }
        let answers = answer_all(&requests, self.threads.get(), checkpoint);
        checkpoint.check().map_err(|_| Error::Stopped)?;
        for (owner, answer) in owners.into_iter().zip(answers) {
            self.sources[owner].ready.push_back(answer);
        }
        Ok(())
    }
}

impl<R: MakesPuzzles> Iterator for Pack<R> {
    type Item = Made<R>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_within(&Unlimited, |_| {})
    }
}

/// A request that has given `found` puzzles is used up after this many repeats in a row.
fn most_repeats(found: u64) -> u64 {
    const FOR_EACH_PUZZLE: u64 = 50;
    const AT_MOST: u64 = 2000;
    (found.max(1) * FOR_EACH_PUZZLE).min(AT_MOST)
}

/// The answers in order. Those after a failure are not worked on, since a pack ends there.
fn answer_all<R: MakesPuzzles>(
    requests: &[R],
    threads: usize,
    checkpoint: &dyn Checkpoint,
) -> Vec<Made<R>> {
    let answers = Mutex::new(Vec::from_iter(requests.iter().map(|_| Err(Error::OutOfTime))));
    let next = AtomicUsize::new(0);
    let work = |checkpoint: &dyn Checkpoint| {
        let mut answerer = Answerer::default();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(request) = requests.get(index) else { return };
            let answer = answerer.answer(request.clone(), checkpoint);
            if !answer.as_ref().is_ok_and(|answer| R::facts(answer).fingerprint.is_some()) {
                next.store(requests.len(), Ordering::Relaxed);
            }
            answers.lock()[index] = answer;
        }
    };
    let threads = threads.min(requests.len());
    if threads == 1 || watched(checkpoint, |stop| run_on(threads, || work(stop))).is_none() {
        work(checkpoint);
    }
    answers.into_inner()
}

#[test]
fn patience_with_repeats_grows_with_the_puzzles_found_and_has_an_end() {
    assert_eq!([0, 1, 3, 40, 1_000_000].map(most_repeats), [50, 50, 150, 2000, 2000]);
}
