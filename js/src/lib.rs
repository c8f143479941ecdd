//! The WebAssembly module: JSON in and JSON out.
//!
//! A refusal is thrown as a string, which is the API's error as JSON. Anything else that is thrown
//! leaves the module unfit for further use.

#![cfg(target_family = "wasm")]

use std::cell::Cell;
use std::time::Duration;

use qisolve::api::{self, Answerer, Problem, Route};
use qisolve::{Checkpoint, Stopped};
use wasm_bindgen::prelude::*;
use web_time::Instant;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ progress(done: number): void }")]
    pub type Listener;

    #[wasm_bindgen(method)]
    fn progress(this: &Listener, done: f64);
}

/// Passes progress on, now and then. It stops nothing, since an abort ends the whole worker.
struct Reporter<'a> {
    listener: &'a Listener,
    due: Cell<Instant>,
}

impl Checkpoint for Reporter<'_> {
    fn check(&self) -> Result<(), Stopped> {
        Ok(())
    }

    fn note_progress(&self, done: f64) {
        let now = Instant::now();
        if now >= self.due.get() || done == 1.0 {
            self.listener.progress(done);
            self.due.set(now + PROGRESS_INTERVAL);
        }
    }
}

fn refusal(error: api::Error) -> JsValue {
    serde_json::to_string(&Problem::from(error)).expect("an error is plain data").into()
}

/// Without this, a panic says only "unreachable".
#[wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// It keeps its tables between calls.
#[wasm_bindgen]
pub struct Engine {
    answerer: Answerer,
    routes: Vec<Route>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(memory_mb: usize) -> Self {
        // Unlike `Route::all`, this compiles the reading and writing of JSON in this crate, which is
        // built for size.
        let mut routes = Vec::new();
        api::each_question(&mut routes);
        Self { answerer: Answerer::new(memory_mb << 20), routes }
    }

    /// There is no answer if it needs the opening book, and that is not loaded yet.
    pub fn answer(
        &mut self,
        path: &str,
        json: &str,
        listener: &Listener,
    ) -> Result<Option<String>, JsValue> {
        let route = self.routes.iter().find(|route| route.path == path);
        let route = route.ok_or_else(|| JsError::new(&format!("there is no route {path}")))?;
        let reporter = Reporter { listener, due: Cell::new(Instant::now() + PROGRESS_INTERVAL) };
        match route.answer_text(json, &mut self.answerer, &reporter) {
            Err(api::Error::NoBook) => Ok(None),
            answer => answer.map(Some).map_err(refusal),
        }
    }
}

#[wasm_bindgen]
pub fn picture(layers: &str) -> Result<String, JsValue> {
    api::picture(layers.as_bytes()).map(|picture| picture.to_string()).map_err(refusal)
}

/// A file that is no book is left out, so the book is then still asked for.
#[wasm_bindgen(js_name = loadBook)]
pub fn load_book(file: Vec<u8>) {
    qisolve::load_opening_book(file).ok();
}
