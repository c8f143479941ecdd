//! Real nats-servers, with their own ports and storage.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use crate::app::{Process, TestApp, eventually, qisolve};

/// One node, or several that form a cluster.
pub struct Nats {
    pub nodes: Vec<Node>,
}

pub struct Node {
    pub process: Option<Process>,
    storage: TempDir,
    flags: Vec<String>,
    pub port: String,
}

impl Node {
    fn start(flags: &[&str]) -> Self {
        let flags = flags.iter().map(ToString::to_string).collect();
        let mut node =
            Self { process: None, storage: TempDir::new().unwrap(), flags, port: "-1".into() };
        node.restart();
        node
    }

    fn restart(&mut self) {
        self.process = None;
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
}

impl Nats {
    pub fn start(flags: &[&str]) -> Self {
        Self { nodes: vec![Node::start(flags)] }
    }

    /// One node with this configuration file.
    pub fn configured(config: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, config).unwrap();
        Self::start(&["-c", file.path().to_str().unwrap()])
    }

    pub fn three_nodes() -> Self {
        // A node must know its routes before it starts, so these ports cannot be left to it.
        let routes = [(); 3]
            .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
            .map(|socket| format!("nats://{}", socket.local_addr().unwrap()));
        let all = routes.join(",");
        let node = |index: usize| {
            let name = format!("node{index}");
            let own = &routes[index];
            Node::start(&[
                "-n",
                &name,
                "--cluster_name",
                "test",
                "--cluster",
                own,
                "--routes",
                &all,
            ])
        };
        Self { nodes: (0..routes.len()).map(node).collect() }
    }

    /// Three nodes if `NATS_NODES` is 3, and otherwise one.
    pub fn as_asked() -> Self {
        match std::env::var("NATS_NODES").as_deref() {
            Ok("3") => Self::three_nodes(),
            _ => Self::start(&[]),
        }
    }

    pub fn kill(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.process = None);
    }

    pub fn restart(&mut self) {
        self.nodes.iter_mut().for_each(Node::restart);
    }

    pub fn port(&self) -> &str {
        &self.nodes[0].port
    }

    /// The first node's. It tells its clients of the others.
    pub fn url(&self) -> String {
        self.nodes[0].url()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = qisolve(args);
        command.args(["--nats-url", &self.url(), "--nats-replicas", &self.nodes.len().to_string()]);
        command
    }

    /// With one thread, so that n=19 goes to the workers on any machine. n=18 may not.
    pub fn server(&self) -> TestApp {
        let flags = ["serve", "--listen", "0", "--threads", "1", "--max-job-seconds", "0"];
        let app = TestApp::of(self.command(&flags));
        until_connected(&app);
        app
    }

    pub fn worker(&self) -> Process {
        Process::start(self.command(&["worker", "--threads", "1", "--log-level", "debug"]))
    }

    /// Sends one message, and gives JetStream's reply. There is none while the nodes elect a leader.
    pub fn request(&self, subject: &str, payload: &str) -> Value {
        eventually("JetStream's reply", || {
            let mut stream = TcpStream::connect(format!("127.0.0.1:{}", self.port())).unwrap();
            stream.set_read_timeout(Some(Duration::from_secs(5))).unwrap();
            let inbox = format!("reply.{}", stream.local_addr().unwrap().port());
            let publish = format!("PUB {subject} {inbox} {}\r\n{payload}\r\n", payload.len());
            write!(stream, "CONNECT {{\"verbose\":false}}\r\nSUB {inbox} 1\r\n{publish}").unwrap();
            let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
            lines.find(|line| line.starts_with("MSG"))?;
            let reply: Value = serde_json::from_str(&lines.next()?).unwrap();
            (reply["error"]["code"] != 503).then_some(reply)
        })
    }

    pub fn stream_info(&self, stream: &str) -> Value {
        self.request(&format!("$JS.API.STREAM.INFO.QISOLVE_{stream}"), "")
    }

    pub fn messages_in(&self, stream: &str) -> u64 {
        self.stream_info(stream)["state"]["messages"].as_u64().unwrap()
    }
}

pub fn until_connected(app: &TestApp) {
    eventually("NATS", || {
        let is_set_up = app.get("/readyz").json()["nats_error"].is_null();
        (is_set_up && app.get("/jobs").status == 200).then_some(())
    });
}
