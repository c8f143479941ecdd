//! What container hosts, load balancers and proxies expect.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;

use serde_json::json;

use crate::app::{Process, TestApp, eventually, qisolve, read_to_end};

const KEEP_ALIVE: &str = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";

/// Reads one response whose body is a flat JSON object.
fn read_response(stream: &mut TcpStream) -> String {
    let mut response = Vec::new();
    while response.last() != Some(&b'}') {
        response.push(0);
        stream.read_exact(response.last_chunk_mut::<1>().unwrap()).unwrap();
    }
    String::from_utf8(response).unwrap()
}

#[test]
fn the_address_comes_from_the_flag_then_port_then_the_image() {
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    let address = |args: &[&str], variables: &[(&str, &str)]| {
        let mut command = qisolve(args);
        command.envs(variables.iter().copied());
        TestApp::of(command).address
    };
    let (port, image) = (("PORT", &*free), ("QISOLVE_DEFAULT_HOST", "0.0.0.0"));
    assert_eq!(address(&[], &[port]), format!("127.0.0.1:{free}"));
    assert_eq!(address(&[], &[port, image]), format!("0.0.0.0:{free}"));
    assert!(address(&["--listen", ":0"], &[("PORT", "x")]).starts_with(['[', '0']));
    let chosen = address(&[], &[port, image, ("QISOLVE_LISTEN", "0")]);
    assert!(chosen.starts_with("127.0.0.1:") && !chosen.ends_with(&free));

    let refused = qisolve(&[]).env("PORT", "http").output().unwrap();
    assert!(String::from_utf8(refused.stderr).unwrap().contains("PORT must be a number"));
}

#[test]
fn sigterm_fails_readiness_and_goes_on_answering() {
    let mut app = TestApp::start(&["--drain-seconds", "600", "--max-job-seconds", "0"]);
    assert_eq!(app.get("/readyz").json()["nats"], "not_configured");
    let long = app.hold("/nqueens", json!({"n": 30}));
    app.until_metric("qisolve_cores_busy", |cores| cores > 0.0);
    app.process.signal("TERM");
    app.process.logged("shutting dow");

    assert!(app.get("/readyz").problem(503, "busy")["detail"].to_string().contains("draining"));
    assert_eq!(app.get("/healthz").status, 200);
    assert_eq!(app.post("/nqueens", json!({"n": 8})).json()["count"], 92);
    assert!(read_to_end(app.raw(KEEP_ALIVE)).contains("connection: close"));

    app.process.signal("TERM");
    let refusal = read_to_end(long);
    assert!(refusal.contains("shutting down") && refusal.contains("x-request-id"));
    assert!(app.process.exit_status().success());
}

#[test]
fn an_idle_connection_outlasts_the_header_timeout_and_a_slow_second_request_does_not() {
    let app = TestApp::start(&["--header-timeout-seconds", "1", "--idle-timeout-seconds", "600"]);
    let (mut idle, mut slow) = (app.raw(&format!("{KEEP_ALIVE}\r\n")), app.raw(KEEP_ALIVE));
    read_response(&mut idle);
    read_response(&mut slow);
    slow.write_all(b"GET /he").unwrap();
    assert_eq!(read_to_end(slow), "");
    idle.write_all(KEEP_ALIVE.as_bytes()).unwrap();
    assert!(read_response(&mut idle).starts_with("HTTP/1.1 200"));

    let app = TestApp::start(&["--header-timeout-seconds", "1", "--idle-timeout-seconds", "1"]);
    assert!(read_to_end(app.raw(KEEP_ALIVE)).ends_with('}'));
}

#[test]
fn past_the_cap_a_503_is_like_any_other_and_probes_pass() {
    let flags = ["--max-connections", "2", "--header-timeout-seconds", "600", "--cors-origin", "*"];
    let app = TestApp::start(&flags);
    // More than the server holds on to, even over the cap.
    let idle: Vec<_> = (0..80).map(|_| app.raw("")).collect();
    let refusal =
        app.send("GET", "/jobs", &[("origin", "https://a.test"), ("x-request-id", "crowded")], b"");
    refusal.problem(503, "busy");
    assert_eq!(refusal.headers["x-request-id"], "crowded");
    assert_eq!(refusal.headers["access-control-allow-origin"], "*");
    assert!(app.process.logged("crowded").contains("status=503"));
    assert_eq!(app.metric(r#"qisolve_http_requests_total{route="/jobs",status="503"}"#), 1.0);
    assert_eq!(app.get("/readyz").status, 200);
    assert!(qisolve(&["healthcheck", "--listen", &app.address]).status().unwrap().success());
    drop(idle);
    eventually("a free connection", || (app.get("/jobs").status == 200).then_some(()));
}

#[test]
fn a_hang_up_stops_the_count_whatever_came_after_the_body() {
    let app = TestApp::start(&["--max-job-seconds", "0"]);
    for trailer in ["", "\r\n", KEEP_ALIVE, &" ".repeat(50_000)] {
        let request =
            format!("POST /nqueens HTTP/1.1\r\nContent-Length: 8\r\n\r\n{{\"n\":30}}{trailer}");
        let caller = app.raw(&request);
        app.until_metric("qisolve_cores_busy", |cores| cores > 0.0);
        drop(caller);
        app.until_metric("qisolve_memory_granted_bytes", |bytes| bytes == 0.0);
    }
}

#[test]
fn a_client_that_half_closes_gets_its_whole_answers() {
    let app = TestApp::start(&["--threads", "1"]);
    let request = |version, n| {
        format!("POST /nqueens HTTP/1.{version}\r\nContent-Length: 8\r\n\r\n{{\"n\":{n}}}")
    };
    let caller = app.raw(&[request(1, 15), request(1, 10), request(0, 16)].concat());
    caller.shutdown(Shutdown::Write).unwrap();
    let text = read_to_end(caller);
    let responses: Vec<_> = text.split_inclusive('}').collect();
    assert_eq!(responses.len(), 3, "{text}");
    let expected = [(1, 2_279_184), (1, 724), (0, 14_772_512)];
    for (response, (version, count)) in responses.into_iter().zip(expected) {
        assert!(response.starts_with(&format!("HTTP/1.{version} 200 OK\r\n")), "{text}");
        assert!(response.contains(&format!("\"count\":{count},")), "{text}");
    }
}

#[test]
fn headers_over_32_kib_get_a_431() {
    let app = TestApp::start(&[]);
    for (bytes, status) in [(32_000, 200), (33_000, 431), (40_000, 431), (2_000_000, 431)] {
        let padding = "a".repeat(bytes);
        let request =
            format!("GET /healthz HTTP/1.1\r\nConnection: close\r\nX-Pad: {padding}\r\n\r\n");
        assert!(
            read_to_end(app.raw(&request)).starts_with(&format!("HTTP/1.1 {status}")),
            "{bytes}"
        );
    }
}

#[test]
fn a_request_id_in_any_script_is_echoed_and_logged() {
    let app = TestApp::start(&[]);
    let response = read_to_end(app.raw("GET /healthz HTTP/1.0\r\nX-Request-Id: 丈棋-é\r\n\r\n"));
    assert!(response.contains("x-request-id: 丈棋-é\r\n"));
    assert!(app.process.logged(r#"id="丈棋-é""#).contains("status=200"));
}

#[test]
fn links_follow_a_path_prefix() {
    let location = |app: &TestApp, forwarded: &str| {
        let headers = [("x-forwarded-prefix", forwarded)];
        let response = app.send("POST", "/nqueens", &headers, br#"{"n":22,"wait_ms":0}"#);
        response.headers["location"].to_str().unwrap().rsplit_once('/').unwrap().0.to_owned()
    };
    let app = TestApp::start(&["--max-job-seconds", "0"]);
    for (forwarded, expected) in [
        ("", "/jobs"),
        ("/a/b/", "/a/b/jobs"),
        ("//evil.test", "/evil.test/jobs"),
        ("/\\evil.test", "/jobs"),
    ] {
        assert_eq!(location(&app, forwarded), expected);
    }
    let app = TestApp::start(&["--max-job-seconds", "0", "--path-prefix", "games/"]);
    assert_eq!(location(&app, "/other"), "/games/jobs");
}

#[test]
fn a_page_of_another_site_cannot_start_work_unless_it_is_allowed() {
    let app = TestApp::start(&["--cors-origin", "https://friend.test"]);
    let post = |headers: &[(&str, &str)]| app.send("POST", "/nqueens", headers, br#"{"n":4}"#);
    let (cross_site, own) = (("sec-fetch-site", "cross-site"), format!("http://{}", app.address));
    for headers in [
        &[("origin", "https://foe.test"), cross_site, ("content-type", "text/plain")][..],
        &[("origin", "http://127.0.0.1:1"), ("sec-fetch-site", "same-site")],
        &[("origin", "https://foe.test")],
        &[("origin", "null")],
    ] {
        post(headers).problem(403, "cross_site");
    }
    assert_eq!(app.metric("qisolve_cache_misses_total"), 0.0);
    for headers in [
        &[("content-type", "text/plain")][..],
        &[("origin", "https://friend.test"), cross_site],
        &[("origin", "https://behind-a-proxy.test"), ("sec-fetch-site", "same-origin")],
        &[("origin", &own)],
    ] {
        assert_eq!(post(headers).status, 200, "{headers:?}");
    }
}

#[test]
fn a_missing_job_says_that_jobs_end_with_the_process() {
    let problem = TestApp::start(&[]).get("/jobs/abc").problem(404, "not_found");
    assert!(problem["detail"].to_string().contains("do not outlive a restart"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs the right to make a PID namespace"]
fn a_command_ends_at_a_signal_even_as_process_one() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let mut command = Command::new("unshare");
        command.args(["--pid", "--kill-child", env!("CARGO_BIN_EXE_qisolve"), "count", "30"]);
        let mut process = Process::start(command);
        let children = format!("/proc/{0}/task/{0}/children", process.id());
        // A signal that comes before the handler is dropped, so it is sent until it works.
        let ended = eventually("the exit", || {
            let child = std::fs::read_to_string(&children).unwrap_or_default();
            Command::new("sh").args(["-c", &format!("kill -{signal} {child}")]).output().unwrap();
            process.try_wait()
        });
        assert_eq!(ended.code(), Some(status), "{}", process.log());
    }
}

#[test]
fn every_interface_means_ipv4_and_ipv6() {
    let mut app = TestApp::of(qisolve(&["--listen", ":0"]));
    let port = app.address.rsplit_once(':').unwrap().1.to_owned();
    for host in ["127.0.0.1", "[::1]"]
        .into_iter()
        .filter(|host| TcpListener::bind(format!("{host}:0")).is_ok())
    {
        app.address = format!("{host}:{port}");
        assert_eq!(app.get("/healthz").status, 200);
    }
    assert!(qisolve(&["healthcheck", "--listen", &format!(":{port}")]).status().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs `script`, for a terminal"]
fn the_log_is_plain_where_colours_are_not_wanted() {
    let has_escapes = |variables: &str| {
        let program = env!("CARGO_BIN_EXE_qisolve");
        let line = format!("env -i {variables} /usr/bin/timeout -s INT 3 {program} --listen 0");
        let log = Command::new("script").args(["-qc", &line, "/dev/null"]).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&log).contains("listening"));
        log.contains(&0x1B)
    };
    assert_eq!(
        ["TERM=xterm", "TERM=xterm NO_COLOR=1", "TERM=dumb"].map(has_escapes),
        [true, false, false]
    );
}

#[test]
#[ignore = "reads the manifests, which are not in the crate"]
fn the_manifest_outlasts_a_slow_load_balancer_and_then_drains() {
    let manifest = std::fs::read_to_string("deploy/kubernetes/server.yaml").unwrap();
    let seconds = |after: &str| {
        let mut numbers =
            manifest.split_once(after).unwrap().1.split(|it: char| !it.is_ascii_digit());
        numbers.find_map(|number| number.parse::<u32>().ok()).unwrap()
    };
    assert!(seconds("preStop:") > 20);
    assert!(
        seconds("terminationGracePeriodSeconds:")
            > seconds("preStop:") + seconds("DRAIN_SECONDS") + 2
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs nginx"]
fn the_page_can_post_through_the_documented_nginx_and_the_usual_mistake_is_named() {
    let docs = include_str!("../../docs/hosting.md");
    let example = docs.split_once("```nginx").unwrap().1.split_once("```").unwrap().0;
    let server = TestApp::start(&["--max-job-seconds", "0"]);
    let post_through = |example: &str| {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let example = example
            .replace("listen 8000", &format!("listen {address}"))
            .replace("127.0.0.1:8080", &server.address);
        let folder = tempfile::TempDir::new().unwrap();
        let config = folder.path().join("nginx.conf");
        let around = "daemon off; master_process off; pid pid; events {} http { access_log off;";
        std::fs::write(&config, format!("{around} {example} }}")).unwrap();
        let mut command = Command::new("nginx");
        command.args(["-e", "stderr", "-c"]).arg(config).arg("-p").arg(folder.path());
        let proxy = TestApp { process: Process::start(command), address };
        eventually("nginx", || TcpStream::connect(&proxy.address).ok());
        let origin = format!("http://{}", proxy.address);
        proxy.send("POST", "/qisolve/nqueens", &[("origin", &origin)], br#"{"n":22,"wait_ms":0}"#)
    };
    assert!(
        post_through(example).headers["location"].to_str().unwrap().starts_with("/qisolve/jobs/")
    );
    let refusal = post_through(&example.replace("$http_host", "$host")).problem(403, "cross_site");
    assert!(refusal["detail"].to_string().contains("Host $http_host"));
}
