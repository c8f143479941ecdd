//! A real nats-server, with its own port and storage.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::app::{Process, TestApp, qisolve};

pub struct Nats {
    process: Option<Process>,
    storage: TempDir,
    flags: Vec<String>,
    pub port: String,
}

impl Nats {
    pub fn start(flags: &[&str]) -> Self {
        let flags = flags.iter().map(ToString::to_string).collect();
        let mut nats =
            Self { process: None, storage: TempDir::new().unwrap(), flags, port: "-1".into() };
        nats.restart();
        nats
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub fn restart(&mut self) {
        self.kill();
        let mut command = Command::new("nats-server");
        command
            .args(["-js", "-a", "127.0.0.1", "-p", &self.port, "-sd"])
            .arg(self.storage.path())
            .args(&self.flags);
        let process = Process::start(command);
        self.port = process.logged("Listening for client connections on 127.0.0.1:");
        process.logged("Server is read");
        self.process = Some(process);
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    /// With one thread, so that n=18 is long on any machine.
    pub fn server(&self) -> TestApp {
        let app = TestApp::start(&[
            "--nats-url",
            &self.url(),
            "--threads",
            "1",
            "--max-job-seconds",
            "0",
        ]);
        until_connected(&app);
        app
    }

    pub fn worker(&self) -> Process {
        Process::start(qisolve(&[
            "worker",
            "--nats-url",
            &self.url(),
            "--threads",
            "1",
            "--log-level",
            "debug",
        ]))
    }

    /// Sends one message, and gives JetStream's reply.
    pub fn request(&self, subject: &str, payload: &str) -> Value {
        let mut stream = TcpStream::connect(format!("127.0.0.1:{}", self.port)).unwrap();
        let inbox = format!("reply.{}", stream.local_addr().unwrap().port());
        let publish = format!("PUB {subject} {inbox} {}\r\n{payload}\r\n", payload.len());
        write!(stream, "CONNECT {{\"verbose\":false}}\r\nSUB {inbox} 1\r\n{publish}").unwrap();
        let mut lines = BufReader::new(stream).lines().map(Result::unwrap);
        lines.find(|line| line.starts_with("MSG")).unwrap();
        serde_json::from_str(&lines.next().unwrap()).unwrap()
    }

    pub fn messages_in(&self, stream: &str) -> u64 {
        self.request(&format!("$JS.API.STREAM.INFO.QISOLVE_{stream}"), "")["state"]["messages"]
            .as_u64()
            .unwrap()
    }
}

pub fn until_connected(app: &TestApp) {
    crate::app::eventually("NATS", || (app.get("/jobs").status == 200).then_some(()));
}
