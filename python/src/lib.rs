//! `qisolve._native`: JSON in and JSON out, with the GIL released.

use std::cell::{Cell, OnceCell};
use std::ffi::OsString;
use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{LazyLock, Mutex, PoisonError, mpsc};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyException, PyLookupError};
use pyo3::prelude::*;
use qisolve::api::nqueens::CountRequest;
use qisolve::api::{self, Answerer, MakesPuzzles, Pack, Problem, Request, Route};
use qisolve::{Checkpoint, Stopped};

/// How often long work asks Python whether to stop.
const POLL: Duration = Duration::from_millis(50);
/// What `progress` is told that a whole count is.
const PROGRESS_STEPS: u64 = 10_000;

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(Route::all);

thread_local! {
    /// It keeps its tables between calls.
    static ANSWERER: Cell<Option<Answerer>> = const { Cell::new(None) };
}

pyo3::create_exception!(_native, Refusal, PyException, "The API's error, as JSON.");

fn refusal(error: api::Error) -> PyErr {
    Refusal::new_err(serde_json::json!(Problem::from(error)).to_string())
}

/// Raises if the work is to stop. Python runs signal handlers on the main thread alone, so only
/// `check_cancelled` can stop a call in another.
fn check_interrupts(py: Python, check_cancelled: &Py<PyAny>) -> PyResult<()> {
    py.check_signals()?;
    check_cancelled.call0(py)?;
    Ok(())
}

/// Calls [`check_interrupts`] now and then, and stops the work when that raises.
struct Interrupts<'a> {
    check_cancelled: &'a Py<PyAny>,
    due: Cell<Instant>,
    raised: OnceCell<PyErr>,
}

impl Checkpoint for Interrupts<'_> {
    fn check(&self) -> Result<(), Stopped> {
        if Instant::now() > self.due.get() {
            let checked = Python::try_attach(|py| check_interrupts(py, self.check_cancelled));
            if let Some(Err(error)) = checked {
                self.raised.get_or_init(|| error);
            }
            self.due.set(Instant::now() + POLL);
        }
        self.raised.get().map_or(Ok(()), |_| Err(Stopped))
    }
}

/// Does work with the GIL released. An interrupt is raised in place of its result.
fn interruptibly<T: Send>(
    py: Python,
    check_cancelled: &Py<PyAny>,
    work: impl FnOnce(&dyn Checkpoint) -> Result<T, api::Error> + Send,
) -> PyResult<T> {
    check_cancelled.call0(py)?;
    py.detach(|| {
        let due = Cell::new(Instant::now() + POLL);
        let interrupts = Interrupts { check_cancelled, due, raised: OnceCell::new() };
        let result = work(&interrupts);
        match interrupts.raised.into_inner() {
            Some(error) => Err(error),
            None => result.map_err(refusal),
        }
    })
}

fn new_answerer() -> Answerer {
    let mebibytes = std::env::var("QISOLVE_MEMORY_MB").ok().and_then(|it| it.parse().ok());
    mebibytes.map_or_else(Answerer::default, |it: u32| Answerer::new((it.max(16) as usize) << 20))
}

#[pyfunction]
fn answer(py: Python, path: &str, json: &str, check_cancelled: Py<PyAny>) -> PyResult<String> {
    let route = ROUTES.iter().find(|route| route.path == path);
    let route = route.ok_or_else(|| PyLookupError::new_err(path.to_owned()))?;
    interruptibly(py, &check_cancelled, |checkpoint| {
        let mut answerer = ANSWERER.take().unwrap_or_else(new_answerer);
        let answer = route.answer(json.as_bytes(), &mut answerer, checkpoint);
        ANSWERER.set(Some(answerer));
        answer
    })
}

/// Gives the next puzzle of a pack of either game, as JSON.
type NextPuzzle = Box<dyn FnMut(&dyn Checkpoint) -> Result<Option<String>, api::Error> + Send>;

#[pyclass(frozen)]
struct Puzzles(Mutex<NextPuzzle>);

#[pymethods]
impl Puzzles {
    #[new]
    fn new(
        path: &str,
        requests: Vec<String>,
        count: Option<u64>,
        is_sorted: bool,
        threads: Option<NonZero<usize>>,
    ) -> PyResult<Self> {
        let cores = std::thread::available_parallelism()?;
        let threads = threads.unwrap_or(cores).min(cores);
        let start = match path {
            api::regions::PuzzleRequest::PATH => start_pack::<api::regions::PuzzleRequest>,
            _ => start_pack::<api::nqueens::PuzzleRequest>,
        };
        start(&requests, count, is_sorted, threads).map(Mutex::new).map(Self).map_err(refusal)
    }

    fn next(&self, py: Python, check_cancelled: Py<PyAny>) -> PyResult<Option<String>> {
        interruptibly(py, &check_cancelled, |checkpoint| {
            self.0.lock().unwrap_or_else(PoisonError::into_inner)(checkpoint)
        })
    }
}

fn start_pack<R: MakesPuzzles>(
    requests: &[String],
    count: Option<u64>,
    is_sorted: bool,
    threads: NonZero<usize>,
) -> Result<NextPuzzle, api::Error> {
    let requests = requests.iter().map(|json| R::from_json(json.as_bytes()));
    let pack = Pack::new(requests.collect::<Result<Vec<_>, _>>()?, count)?.threads(threads);
    let mut pack = if is_sorted { pack.sorted() } else { pack };
    Ok(Box::new(move |checkpoint| {
        let puzzle = pack.next_within(checkpoint, |_| {}).transpose()?;
        Ok(puzzle.map(|it| serde_json::to_string(&it).expect("an answer is plain data")))
    }))
}

/// The count has threads of its own, since only the calling thread can run signal handlers.
#[pyfunction]
fn count(
    py: Python,
    json: &str,
    threads: Option<NonZero<usize>>,
    progress: Option<Py<PyAny>>,
    check_cancelled: Py<PyAny>,
) -> PyResult<String> {
    let request = CountRequest::from_json(json.as_bytes()).map_err(refusal)?;
    let threads = threads.map_or_else(std::thread::available_parallelism, Ok)?;
    check_cancelled.call0(py)?;
    let is_stopped = &AtomicBool::new(false);
    let done = &AtomicU64::new(0);
    let report = |done: u64| {
        Python::try_attach(|py| -> PyResult<()> {
            check_interrupts(py, &check_cancelled)?;
            if let Some(progress) = &progress {
                progress.call1(py, (done, PROGRESS_STEPS))?;
            }
            Ok(())
        })
        .unwrap_or(Ok(()))
    };
    py.detach(|| {
        std::thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            std::thread::Builder::new().spawn_scoped(scope, move || {
                let note =
                    |share| _ = done.fetch_max((share * PROGRESS_STEPS as f64) as u64, Relaxed);
                sender.send(request.answer_in_parallel(threads, note, is_stopped)).ok();
            })?;
            let counted = loop {
                match receiver.recv_timeout(POLL) {
                    Err(mpsc::RecvTimeoutError::Timeout) => {
                        report(done.load(Relaxed))
                            .inspect_err(|_| is_stopped.store(true, Relaxed))?;
                    }
                    ended => break ended.unwrap_or(Err(api::Error::Stopped)).map_err(refusal)?,
                }
            };
            report(PROGRESS_STEPS)?;
            Ok(serde_json::to_string(&counted).expect("an answer is plain data"))
        })
    })
}

#[pyfunction]
fn picture(py: Python, layers: &str) -> PyResult<String> {
    py.detach(|| {
        api::picture(layers.as_bytes()).map(|picture| picture.to_string()).map_err(refusal)
    })
}

#[pyfunction]
fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_big_blocks();
    py.detach(|| qisolve::cli::run(arguments))
}

/// glibc raises its threshold for mapping blocks directly whenever a big one is freed, and then
/// keeps such blocks for good. With the threshold fixed, an idle server gives its memory back.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_big_blocks() {
    // SAFETY: it takes no pointers, and the command has started no other thread yet.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10) };
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Puzzles, Refusal, answer, count, picture, run_command};
}
