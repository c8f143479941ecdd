//! Questions by their paths, from JSON to JSON, for callers that learn the path only as they run.

use super::{Answerer, Asked, Error, Question, Registry, Request, each_question, json};
use crate::{Checkpoint, Unlimited};

/// One kind of question.
///
/// ```
/// use qisolve::Unlimited;
/// use qisolve::api::{Answerer, Route};
///
/// let route = Route::all().into_iter().find(|route| route.path == "/nqueens").unwrap();
/// let answer = route.answer(br#"{"n": 8}"#, &mut Answerer::default(), &Unlimited)?;
/// assert!(answer.contains(r#""count":92"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Route {
    /// Such as `/nqueens/solve`.
    pub path: &'static str,
    /// The longest request that it takes.
    pub max_bytes: usize,
    read: fn(&str) -> Read,
}

type Read = Result<Box<dyn AnyQuestion>, Error>;

impl Route {
    /// Every question.
    pub fn all() -> Vec<Self> {
        let mut routes = Vec::new();
        each_question(&mut routes);
        routes
    }

    /// Answers as [`Answerer::answer`] does. The answer has no `cached` or `elapsed_ms`.
    ///
    /// # Errors
    ///
    /// If the request is refused, or the work is stopped and its answer has no way to say so.
    pub fn answer(
        &self,
        json: &[u8],
        answerer: &mut Answerer,
        checkpoint: &dyn Checkpoint,
    ) -> Result<String, Error> {
        self.read(json)?.answer(answerer, checkpoint)
    }

    /// The same for JSON that is text already. A program that only calls this is built without the
    /// tables of other encodings.
    ///
    /// # Errors
    ///
    /// As for [`Self::answer`].
    pub fn answer_text(
        &self,
        json: &str,
        answerer: &mut Answerer,
        checkpoint: &dyn Checkpoint,
    ) -> Result<String, Error> {
        self.check_size(json.len())?;
        (self.read)(json)?.answer(answerer, checkpoint)
    }

    pub(crate) fn read(&self, body: &[u8]) -> Read {
        self.check_size(body.len())?;
        (self.read)(&json::text_of(body)?)
    }

    fn check_size(&self, bytes: usize) -> Result<(), Error> {
        if bytes > self.max_bytes {
            let mebibytes = self.max_bytes >> 20;
            let detail = format!("a request to {} may have {mebibytes} MiB at most", self.path);
            return Err(Error::Invalid { code: super::Code::TooLarge, field: None, detail });
        }
        Ok(())
    }
}

impl Registry for Vec<Route> {
    fn add<R: Request>(&mut self) {
        self.push(Route { path: R::PATH, max_bytes: R::MAX_BYTES, read: read::<R> });
    }
}

fn read<R: Request>(text: &str) -> Read {
    let request: R = json::parse_text(text, &Unlimited)?;
    Ok(Box::new(Asked::of(request, &Unlimited)?))
}

/// A checked question of any kind.
pub(crate) trait AnyQuestion {
    /// The memory that this answerer would take for it.
    fn bytes(&self, answerer: &Answerer) -> usize;

    fn answer(&self, answerer: &mut Answerer, checkpoint: &dyn Checkpoint)
    -> Result<String, Error>;
}

impl<Q: Question> AnyQuestion for Asked<Q> {
    fn bytes(&self, answerer: &Answerer) -> usize {
        let needs = self.question.needs(answerer.max_bytes);
        needs.heap_bytes + needs.workspace_bytes
    }

    fn answer(
        &self,
        answerer: &mut Answerer,
        checkpoint: &dyn Checkpoint,
    ) -> Result<String, Error> {
        let answer = answerer.compute(self, checkpoint)?;
        Ok(serde_json::to_string(&answer).expect("an answer is plain data"))
    }
}
