//! Credentials and TLS.

use std::process::Command;

use super::nats::{Nats, until_connected};
use crate::app::TestApp;

#[test]
#[ignore = "needs nats-server"]
fn passwords_and_tokens_work_and_are_never_logged() {
    for (flags, credentials) in [
        (&["--user", "me", "--pass", "hunter2/@"][..], "me:hunter2%2F%40"),
        (&["--auth", "hunter2"], "hunter2"),
    ] {
        let nats = Nats::start(flags);
        let server = |credentials| {
            TestApp::start(&[
                "--log-level",
                "debug",
                "--nats-url",
                &format!("nats://{credentials}@localhost:{}", nats.port),
            ])
        };
        let (right, wrong) = (server(credentials), server("me:hunter22"));
        until_connected(&right);
        assert!(wrong.process.logged("cannot connect to NATS").contains("authorization"));
        wrong.get("/jobs").problem(503, "busy");
        assert!(!(right.process.log() + &wrong.process.log()).contains("hunter2"));
    }
}

#[test]
#[ignore = "needs nats-server"]
fn an_nkey_works() {
    let folder = tempfile::tempdir().unwrap();
    let (config, seed) = (folder.path().join("nats.conf"), folder.path().join("user.nk"));
    let user = nkeys::KeyPair::new_user();
    std::fs::write(
        &config,
        format!("authorization {{ users = [{{ nkey: {} }}] }}", user.public_key()),
    )
    .unwrap();
    std::fs::write(&seed, user.seed().unwrap() + "\r\n").unwrap();
    let nats = Nats::start(&["-c", config.to_str().unwrap()]);
    let app = TestApp::start(&["--nats-url", &nats.url(), "--nats-nkey", seed.to_str().unwrap()]);
    until_connected(&app);
    assert!(!app.process.log().contains(&user.seed().unwrap()));
}

#[test]
#[ignore = "needs nats-server and openssl"]
fn tls_checks_both_ends() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name).to_str().unwrap().to_owned();
    for extra in [
        "-subj /CN=ca -keyout ca.key -out ca.pem",
        "-subj /CN=localhost -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:false",
    ] {
        let args = "req -x509 -nodes -newkey rsa:2048".split(' ').chain(extra.split_whitespace());
        assert!(
            Command::new("openssl")
                .args(args)
                .current_dir(&folder)
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    let (ca, certificate, key) = (file("ca.pem"), file("cert.pem"), file("key.pem"));
    let nats = Nats::start(&[
        "--tlsverify",
        "--tlscert",
        &certificate,
        "--tlskey",
        &key,
        "--tlscacert",
        &ca,
    ]);
    let url = format!("tls://localhost:{}", nats.port);
    let client = ["--nats-url", &url, "--nats-tls-cert", &certificate, "--nats-tls-key", &key];
    until_connected(&TestApp::start(&[&client[..], &["--nats-tls-ca", &ca]].concat()));

    let distrustful = TestApp::start(&client);
    assert!(distrustful.process.logged("cannot connect to NATS").contains("certificate"));
    distrustful.get("/jobs").problem(503, "busy");
}
