//! Starting the program, and talking to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

/// The tests that count for long are ten times quicker with a release build in `QISOLVE_BIN`.
pub fn qisolve(args: &[&str]) -> Command {
    let program = std::env::var_os("QISOLVE_BIN");
    let mut command = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_qisolve").into()));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("QISOLVE_")) {
        command.env_remove(name);
    }
    command.env_remove("PORT").args(args);
    command
}

/// Polls until there is a value. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let limit = Instant::now() + Duration::from_mins(3);
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(Instant::now() < limit, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A child process whose standard error is kept. It is killed on drop.
pub struct Process {
    child: Child,
    log: Arc<Mutex<String>>,
}

impl Process {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().expect("the program is installed");
        let (stderr, log) = (child.stderr.take().unwrap(), Arc::new(Mutex::new(String::new())));
        let kept = Arc::clone(&log);
        std::thread::spawn(move || {
            for line in BufReader::new(stderr).lines().map_while(Result::ok) {
                *kept.lock().unwrap() += &(line + "\n");
            }
        });
        Self { child, log }
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    /// Waits for `marker` in the log, and gives the rest of its line.
    #[track_caller]
    pub fn logged(&self, marker: &str) -> String {
        eventually(marker, || Some(self.log().split_once(marker)?.1.lines().next()?.to_owned()))
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    #[cfg(target_os = "linux")]
    pub fn peak_mebibytes(&self) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kibibytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
        kibibytes.parse::<usize>().unwrap() >> 10
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn try_wait(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().unwrap()
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        eventually("the exit", || self.try_wait())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if std::thread::panicking() {
            let log = self.log();
            eprintln!(
                "{}",
                log.lines()
                    .filter(|line| !line.contains("answered"))
                    .collect::<Vec<_>>()
                    .join("\n")
            );
        }
    }
}

#[derive(Debug)]
pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// Asserts that this is a well-formed error of that kind, and gives it.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let problem = self.json();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{}", self.text);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(problem["type"], format!("urn:qisolve:error:{code}"));
        assert!(
            problem["status"] == status
                && problem["title"].is_string()
                && problem["detail"].is_string()
        );
        problem
    }
}

/// A server on a free port.
pub struct TestApp {
    pub process: Process,
    pub address: String,
}

impl TestApp {
    pub fn start(flags: &[&str]) -> Self {
        Self::of(qisolve(&[&["serve", "--listen", "127.0.0.1:0"], flags].concat()))
    }

    pub fn of(command: Command) -> Self {
        let process = Process::start(command);
        let address =
            process.logged("listening on http://").split([' ', '"']).next().unwrap().to_owned();
        Self { process, address }
    }

    /// A server whose log the caller keeps, and whose first line was this.
    #[cfg(unix)]
    pub fn announced_by(child: Child, line: &str) -> Self {
        let address = line.split_once("http://").unwrap().1.split(' ').next().unwrap().to_owned();
        Self { process: Process { child, log: Arc::default() }, address }
    }

    pub fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Response {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let agent: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let response = match method {
            "POST" => agent.run(request.body(body).unwrap()),
            _ => agent.run(request.body(()).unwrap()),
        };
        let (head, mut body) = response.unwrap().into_parts();
        Response {
            status: head.status.as_u16(),
            headers: head.headers,
            text: body.read_to_string().unwrap(),
        }
    }

    pub fn get(&self, path: &str) -> Response {
        self.send("GET", path, &[], b"")
    }

    pub fn delete(&self, path: &str) -> Response {
        self.send("DELETE", path, &[], b"")
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Response {
        self.send("POST", path, &[], body.to_string().as_bytes())
    }

    /// Posts, and expects a 200.
    #[track_caller]
    pub fn ask(&self, path: &str, body: impl ToString) -> Value {
        let response = self.post(path, body);
        assert_eq!(response.status, 200, "{}", response.text);
        response.json()
    }

    /// Starts a job, and gives its path.
    #[track_caller]
    pub fn start_job(&self, mut board: Value) -> String {
        board["wait_ms"] = 0.into();
        let response = self.post("/nqueens", board);
        assert_eq!(response.status, 202, "{}", response.text);
        response.headers["location"].to_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn job_when(&self, path: &str, is_ready: impl Fn(&Value) -> bool) -> Value {
        eventually("the job", || {
            Some(self.get(path))
                .filter(|got| got.status == 200)
                .map(|got| got.json())
                .filter(&is_ready)
        })
    }

    /// Sends a request and leaves it waiting. Dropping the stream hangs up.
    pub fn hold(&self, path: &str, body: impl ToString) -> std::net::TcpStream {
        let body = body.to_string();
        self.raw(&format!("POST {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len()))
    }

    pub fn raw(&self, text: &str) -> std::net::TcpStream {
        let mut stream = std::net::TcpStream::connect(&self.address).unwrap();
        std::io::Write::write_all(&mut stream, text.as_bytes()).unwrap();
        stream
    }

    pub fn metric(&self, name: &str) -> f64 {
        let text = self.get("/metrics").text;
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("there is no metric {name}")).parse().unwrap()
    }

    #[track_caller]
    pub fn until_metric(&self, name: &str, is_ready: impl Fn(f64) -> bool) {
        eventually(name, || is_ready(self.metric(name)).then_some(()));
    }
}

/// All that the server sends before it closes the connection.
pub fn read_to_end(stream: std::net::TcpStream) -> String {
    std::io::read_to_string(stream).unwrap_or_default()
}

/// An answer without the fields that differ from one request to the next.
pub fn unstamped(mut answer: Value) -> Value {
    let fields = answer.as_object_mut().unwrap();
    assert!(
        fields.remove("cached").unwrap().is_boolean()
            && fields.remove("elapsed_ms").unwrap().is_number()
    );
    answer
}

/// A Zhangqi board that no time limit is enough for.
pub fn hard_numbers() -> Vec<u32> {
    (1..=60).map(|index| index * index * 7 % 991 + 1).collect()
}
