//! `qisolve healthcheck`, for an image that has no shell and no curl.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::time::Duration;

use super::listen::Listen;
use super::outcome::Failure;

const TIMEOUT: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
#[command(after_help = "Example:\n  qisolve healthcheck --listen 8080")]
pub(super) struct Args {
    #[command(flatten)]
    listen: Listen,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let mut address = args.listen.address()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let line =
        status_line(address).map_err(|error| format!("no answer from {address}: {error}"))?;
    match line.split(' ').nth(1) {
        Some("200") => Ok(()),
        _ => Err(format!("{address} answered {:?}", line.trim()).into()),
    }
}

fn status_line(address: SocketAddr) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut line = String::new();
    BufReader::new(stream).read_line(&mut line)?;
    Ok(line)
}
