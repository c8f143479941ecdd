//! Where to listen: `--listen`, `PORT` and the image's default, in that order.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

use tokio::net::{TcpListener, TcpSocket};

const DEFAULT_PORT: u16 = 8080;

#[derive(clap::Args)]
pub(super) struct Listen {
    /// HOST:PORT; or 8080 for this machine only, or :8080 for every interface [default: 127.0.0.1, and $PORT or 8080]
    #[arg(long, env = "QISOLVE_LISTEN", value_name = "ADDRESS", value_parser = address)]
    listen: Option<SocketAddr>,
    /// The image sets this. Setting `QISOLVE_LISTEN` there would shut `PORT` out.
    #[arg(long, env = "QISOLVE_DEFAULT_HOST", hide = true)]
    default_host: Option<IpAddr>,
}

impl Listen {
    pub(super) fn address(&self) -> Result<SocketAddr, String> {
        if let Some(address) = self.listen {
            return Ok(address);
        }
        let port = port_variable().map_or(Ok(DEFAULT_PORT), |text| {
            text.parse().map_err(|_| format!("PORT must be a number up to 65535, not {text:?}"))
        })?;
        Ok(SocketAddr::new(self.default_host.unwrap_or(Ipv4Addr::LOCALHOST.into()), port))
    }

    /// For a worker, which listens only if the user or the platform named an address.
    ///
    /// It may share its variables, and its machine, with a server. So only the flag must be obeyed.
    #[cfg(feature = "cluster")]
    pub(super) fn bind_if_named(&self) -> Result<Option<TcpListener>, String> {
        let is_named =
            self.listen.is_some() || self.default_host.is_some() || port_variable().is_some();
        let is_flag =
            std::env::args_os().any(|word| word.as_encoded_bytes().starts_with(b"--listen"));
        match is_named.then(|| self.bind()).transpose() {
            Err(cause) if !is_flag => {
                tracing::warn!(cause, "going on without probes and metrics");
                Ok(None)
            }
            bound => bound,
        }
    }

    pub(super) fn bind(&self) -> Result<TcpListener, String> {
        let address = self.address()?;
        bind(address).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::AddrInUse => format!("port {} is already in use", address.port()),
                _ => error.to_string(),
            };
            format!("cannot listen on {address}: {cause}; choose another address with --listen")
        })
    }
}

fn port_variable() -> Option<String> {
    std::env::var("PORT").ok().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// `[::]` is every interface: it takes IPv4 too, and IPv4 alone on a machine with no IPv6.
fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    match bind_exactly(address) {
        Err(error)
            if address.ip() == Ipv6Addr::UNSPECIFIED
                && error.kind() != io::ErrorKind::AddrInUse =>
        {
            bind_exactly((Ipv4Addr::UNSPECIFIED, address.port()).into())
        }
        bound => bound,
    }
}

fn bind_exactly(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    if address.is_ipv6() {
        socket2::SockRef::from(&socket).set_only_v6(false)?;
    }
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // Enough for a burst of new connections. tokio's own backlog is 128.
    socket.listen(1024)
}

fn address(text: &str) -> Result<SocketAddr, String> {
    let full = match text.trim() {
        port if port.bytes().all(|byte| byte.is_ascii_digit()) => format!("127.0.0.1:{port}"),
        port if port.rfind(':') == Some(0) => format!("[::]{port}"),
        full => full.to_owned(),
    };
    let found = full
        .to_socket_addrs()
        .map_err(|error| format!("{error}; write it like 127.0.0.1:8080, 8080 or :8080"))?;
    found.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| "the host has no address".to_owned())
}
