//! The scheduler on 1 to 256 cores, with random arrivals, sizes and cancellations. A tick is 5 ms.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::scheduler::{Order, Scheduler, TaskId};
use super::{Class, Demand, Gate, Priority};
use crate::random::{self, Random};

const MIB: usize = 1 << 20;
const TICK: Duration = Duration::from_millis(5);
const MAX_QUEUE: usize = 8;
const BUSY_TICKS: u32 = 4000;
/// A starved task would wait for most of the busy ticks.
const MAX_WAIT: u32 = 1000;

struct Task {
    demand: Demand,
    /// Of its work, or of what a worker is counting now.
    ticks_left: u32,
    waiting_since: Option<u32>,
    has_memory: bool,
    is_evicted: bool,
}

struct Simulation {
    scheduler: Scheduler,
    random: Random,
    now: u32,
    tasks: BTreeMap<TaskId, Task>,
    /// The counts under way, with the bytes that a worker of each takes.
    counts: BTreeMap<u64, usize>,
    served: u32,
}

impl Simulation {
    fn arrive(&mut self, demand: Demand, ticks_left: u32) {
        if let Ok(id) = self.scheduler.arrive(demand) {
            let waiting_since = Some(self.now).filter(|_| demand.class != Class::Body);
            let has_memory = demand.holds_memory || demand.class == Class::Body;
            self.tasks.insert(
                id,
                Task { demand, ticks_left, waiting_since, has_memory, is_evicted: false },
            );
        }
        self.take_orders();
    }

    fn leave(&mut self, id: TaskId) {
        self.tasks.remove(&id);
        self.scheduler.leave(id, TICK);
        self.take_orders();
    }

    fn take_orders(&mut self) {
        for order in std::mem::take(&mut self.scheduler.orders) {
            let (Order::Run(id) | Order::Evict(id)) = order;
            let task = self.tasks.get_mut(&id).unwrap();
            task.is_evicted |= order == Order::Evict(id);
            if order == Order::Run(id) {
                task.waiting_since = None;
                task.has_memory = true;
            }
        }
    }

    fn workers(&self, count: u64) -> impl Iterator<Item = (TaskId, &Task)> {
        let tasks = self.tasks.iter().map(|(&id, task)| (id, task));
        tasks.filter(move |(_, task)| task.demand.class == Class::Count(count))
    }

    fn random_arrivals(&mut self, threads: usize, largest: usize) {
        // Callers are only so many, and each waits for its answer.
        let requests =
            self.tasks.values().filter(|task| !matches!(task.demand.class, Class::Count(_)));
        let idle_callers = (MAX_QUEUE + 2 * threads).saturating_sub(requests.count());
        for _ in 0..self.random.random_range(0..2 + threads / 8).min(idle_callers) {
            let random = &mut self.random;
            let class = *[Class::Bounded, Class::Bounded, Class::OpenEnded, Class::Body]
                .choose(random)
                .unwrap();
            let most = if random.random_ratio(1, 4) { largest } else { MIB };
            let bytes = random.random_range(MIB / 8..=most);
            let holds_memory = random.random_ratio(1, 10);
            let ticks = random.random_range(1..if class == Class::OpenEnded { 12 } else { 5 });
            self.arrive(Demand { bytes, class, holds_memory, priority: Priority::New }, ticks);
        }
        // Only some callers ever hang up, or a starving task would be cancelled before it showed.
        let impatient = self
            .tasks
            .iter()
            .filter(|&(id, task)| id % 4 == 0 && !matches!(task.demand.class, Class::Count(_)));
        if self.random.random_ratio(1, 5)
            && let Some((&id, _)) = impatient.choose(&mut self.random)
        {
            self.leave(id);
        }
        if self.counts.len() < 4 && self.random.random_ratio(1, 200) {
            let bytes = *[MIB / 4, 3 * MIB, 12 * MIB, 42 * MIB].choose(&mut self.random).unwrap();
            self.counts.insert(self.now.into(), bytes.min(largest));
        } else if self.random.random_ratio(1, 1500) {
            self.end_a_count();
        }
    }

    fn end_a_count(&mut self) {
        let Some((count, _)) = self.counts.pop_first() else { return };
        for id in self.workers(count).map(|(id, _)| id).collect::<Vec<_>>() {
            self.leave(id);
        }
    }

    /// Each task with a core works for a tick. A worker goes on counting until it must leave.
    fn work(&mut self) {
        let is_active = |id: &TaskId| {
            self.scheduler.has_core(*id) || self.tasks[id].demand.class == Class::Body
        };
        let active: Vec<TaskId> = self.tasks.keys().copied().filter(is_active).collect();
        for id in active {
            let task = self.tasks.get_mut(&id).unwrap();
            task.ticks_left -= 1;
            if let Class::Count(count) = task.demand.class
                && task.ticks_left == 0
                && !self.scheduler.has_too_many_workers(count)
            {
                task.ticks_left = self.random.random_range(1..4);
            }
            if task.ticks_left == 0 || task.is_evicted {
                self.served += 1;
                self.leave(id);
            } else if task.demand.class != Class::Body {
                task.waiting_since = Some(self.now);
                self.scheduler.pause(id, TICK);
                self.take_orders();
            }
        }
    }

    /// As in the service, each count keeps one more worker in the queue.
    fn ask_for_workers(&mut self, threads: usize) {
        for (count, bytes) in self.counts.clone() {
            while self.workers(count).all(|(_, task)| task.has_memory)
                && self.workers(count).count() < threads
            {
                let is_first = count == u64::from(self.now) && self.workers(count).next().is_none();
                let priority = if is_first { Priority::Admitted } else { Priority::Background };
                self.arrive(
                    Demand { class: Class::Count(count), priority, ..Demand::of(bytes) },
                    3,
                );
            }
            // A count is served as long as it has any worker, so the wait of the next one starts later.
            let next = self.workers(count).find(|(_, task)| !task.has_memory).map(|(id, _)| id);
            if let Some(next) = next.filter(|_| self.workers(count).count() > 1) {
                self.tasks.get_mut(&next).unwrap().waiting_since = Some(self.now);
            }
        }
    }

    fn check(&self, threads: usize, memory: usize, has_ample_memory: bool) {
        let holders = || self.tasks.values().filter(|task| task.has_memory);
        let held: usize = holders().map(|task| task.demand.bytes).sum();
        assert!(held <= memory && held == self.scheduler.memory.granted, "memory is overdrawn");
        let running = self.tasks.keys().filter(|&&id| self.scheduler.has_core(id)).count();
        let workers = holders().filter(|task| matches!(task.demand.class, Class::Count(_))).count();
        assert!(running <= threads && workers < threads + 4);
        let could_run = holders().any(|task| task.waiting_since.is_some());
        let count_could_run = has_ample_memory && !self.counts.is_empty();
        assert!(running == threads || !(could_run || count_could_run), "a core idles");
        for task in self.tasks.values() {
            let waited = task.waiting_since.map_or(0, |since| self.now - since);
            assert!(waited <= MAX_WAIT, "{:?} starves", task.demand);
        }
    }
}

fn simulate(threads: usize, memory: usize, largest: usize, seed: u64) {
    let mut simulation = Simulation {
        scheduler: Scheduler::new(threads, memory, MAX_QUEUE),
        random: random::seeded(seed),
        now: 0,
        tasks: BTreeMap::new(),
        counts: BTreeMap::new(),
        served: 0,
    };
    println!("{threads} cores, {} MiB, seed {seed}", memory / MIB);
    // A deadlock would keep a task waiting past the bound.
    while simulation.now < BUSY_TICKS || !simulation.tasks.is_empty() {
        simulation.work();
        if simulation.now < BUSY_TICKS {
            simulation.random_arrivals(threads, largest);
        } else {
            simulation.end_a_count();
        }
        simulation.ask_for_workers(threads);
        simulation.check(threads, memory, largest < memory / 64);
        simulation.now += 1;
    }
    assert!(simulation.served > BUSY_TICKS / 20);
    assert_eq!((simulation.scheduler.running, simulation.scheduler.memory.granted), (0, 0));
}

#[test]
fn everyone_is_served_within_the_limits() {
    for (seed, threads) in (0..).zip([1, 2, 3, 5, 16, 64, 256]) {
        for memory in [16 * MIB, 64 * MIB, Gate::ample_bytes(threads)] {
            simulate(threads, memory, memory / 4 * 3, seed);
        }
        simulate(threads, Gate::ample_bytes(threads) + 4096 * MIB, 42 * MIB, seed);
    }
}

#[test]
fn searches_that_overlap_for_ever_do_not_keep_a_big_table_out() {
    let mut scheduler = Scheduler::new(4, 64 * MIB, MAX_QUEUE);
    let search = Demand { class: Class::OpenEnded, ..Demand::of(14 * MIB) };
    let [first, table, second] =
        [search, Demand::of(48 * MIB), search].map(|demand| scheduler.arrive(demand).unwrap());
    assert_eq!(std::mem::take(&mut scheduler.orders), [Order::Run(first)]);
    scheduler.leave(first, TICK);
    scheduler.leave(table, TICK);
    assert_eq!(scheduler.orders, [Order::Run(table), Order::Run(second)]);
}

#[test]
fn a_reservation_leaves_free_memory_to_those_who_will_not_delay_it() {
    let mut scheduler = Scheduler::new(64, 512 * MIB, MAX_QUEUE);
    for _ in 0..4 {
        scheduler.arrive(Demand::of(131 * MIB)).unwrap();
    }
    assert!(scheduler.arrive(Demand { class: Class::Answer, ..Demand::of(40 * MIB) }).is_ok());
    for _ in 0..12 {
        let small = scheduler.arrive(Demand::of(4 * MIB)).unwrap();
        assert!(scheduler.has_core(small));
    }
}

#[test]
fn a_sample_gets_nearly_all_of_a_core_that_many_searches_share_and_none_starves() {
    let mut scheduler = Scheduler::new(1, 64 * MIB, 64);
    for _ in 0..32 {
        scheduler.arrive(Demand { class: Class::OpenEnded, ..Demand::of(0) }).unwrap();
    }
    let turns = |scheduler: &mut Scheduler, count| -> Vec<TaskId> {
        let turn = |_| {
            let Some(Order::Run(id)) = scheduler.orders.pop() else { panic!("the core idles") };
            scheduler.pause(id, TICK);
            id
        };
        (0..count).map(turn).collect()
    };
    turns(&mut scheduler, 100);
    let sample = scheduler.arrive(Demand::admitted(0)).unwrap();
    let served = turns(&mut scheduler, 1000);
    assert!(served.iter().filter(|&&id| id == sample).count() > 900);
    assert!((0..32).all(|search| served.contains(&search)));
}
