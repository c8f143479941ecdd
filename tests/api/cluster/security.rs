//! Credentials and TLS.

use std::process::Command;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use nkeys::KeyPair;
use serde_json::{Value, json};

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
                &format!("nats://{credentials}@localhost:{}", nats.port()),
            ])
        };
        let right = server(credentials);
        let wrong = server("me:hunter22");
        until_connected(&right);
        assert!(wrong.process.logged("cannot connect to NATS").contains("authorization"));
        assert!(
            wrong.get("/jobs").problem(503, "busy")["detail"].to_string().contains("authorization")
        );
        assert!(!(right.process.log() + &wrong.process.log()).contains("hunter2"));
    }
}

#[test]
#[ignore = "needs nats-server"]
fn an_nkey_works() {
    let user = KeyPair::new_user();
    let config = format!("authorization {{ users = [{{ nkey: {} }}] }}", user.public_key());
    log_in(&Nats::configured(&config), "--nats-nkey", &(user.seed().unwrap() + "\r\n"), &user);
}

#[test]
#[ignore = "needs nats-server"]
fn a_credentials_file_works() {
    let operator = KeyPair::new_operator();
    let user = KeyPair::new_user();
    let system = KeyPair::new_account();
    let account = KeyPair::new_account();
    let limits = json!({
        "subs": -1, "conn": -1, "data": -1, "payload": -1, "disk_storage": -1, "streams": -1, "consumer": -1,
    });
    let config = format!(
        "operator: {}\nsystem_account: {system_key}\nresolver: MEMORY\nresolver_preload: {{ {system_key}: {}, {}: {} }}",
        jwt(&operator, &operator, json!({"type": "operator"})),
        jwt(&operator, &system, json!({"type": "account"})),
        account.public_key(),
        jwt(&operator, &account, json!({"type": "account", "limits": limits})),
        system_key = system.public_key(),
    );
    let credentials = format!(
        "-----BEGIN NATS USER JWT-----\n{}\n------END NATS USER JWT------\n\n\
         -----BEGIN USER NKEY SEED-----\n{}\n------END USER NKEY SEED------\n",
        jwt(&account, &user, json!({"type": "user", "subs": -1, "data": -1, "payload": -1})),
        user.seed().unwrap(),
    );
    let nats = Nats::configured(&config);
    for line_end in ["\n", "\r\n"] {
        log_in(&nats, "--nats-creds", &credentials.replace('\n', line_end), &user);
    }
}

fn log_in(nats: &Nats, flag: &str, contents: &str, user: &KeyPair) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    let app = TestApp::start(&["--nats-url", &nats.url(), flag, file.path().to_str().unwrap()]);
    until_connected(&app);
    assert!(!app.process.log().contains(&user.seed().unwrap()));
}

fn jwt(issuer: &KeyPair, subject: &KeyPair, mut nats: Value) -> String {
    nats["version"] = 2.into();
    let claims =
        json!({"iss": issuer.public_key(), "sub": subject.public_key(), "iat": 1, "nats": nats});
    let signed = [json!({"typ": "JWT", "alg": "ed25519-nkey"}), claims]
        .map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string()))
        .join(".");
    format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(issuer.sign(signed.as_bytes()).unwrap()))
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
    let ca = file("ca.pem");
    let certificate = file("cert.pem");
    let key = file("key.pem");
    let nats = Nats::start(&[
        "--tlsverify",
        "--tlscert",
        &certificate,
        "--tlskey",
        &key,
        "--tlscacert",
        &ca,
    ]);
    let url = format!("tls://localhost:{}", nats.port());
    let client = ["--nats-url", &url, "--nats-tls-cert", &certificate, "--nats-tls-key", &key];
    until_connected(&TestApp::start(&[&client[..], &["--nats-tls-ca", &ca]].concat()));

    let distrustful = TestApp::start(&client);
    assert!(distrustful.process.logged("cannot connect to NATS").contains("certificate"));
    distrustful.get("/jobs").problem(503, "busy");
}
