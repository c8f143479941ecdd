//! Connecting to NATS, with its usual credentials and TLS.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use url::Url;

const FIRST_ATTEMPT: Duration = Duration::from_secs(2);
/// The client leaves a node at the third ping with no answer. By default that takes three minutes.
const PING_INTERVAL: Duration = Duration::from_millis(1500);
/// A silent node still accepts connections, so each try of it costs this much.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(2);

/// The last error that came as an event. A refused login or publish shows nowhere else.
pub(super) type LastComplaint = Arc<Mutex<Option<String>>>;

/// How to reach NATS. It has no `Debug`, since the URLs can hold a password or a token.
#[derive(Clone, Default)]
pub struct NatsSettings {
    /// Servers of one cluster, with commas between them.
    pub urls: String,
    /// Copies of each stream that is created.
    pub replicas: usize,
    /// A `.creds` file.
    pub credentials_file: Option<PathBuf>,
    /// A file with an NKey seed.
    pub nkey_file: Option<PathBuf>,
    /// The certificates to trust, in place of the system's.
    pub ca_file: Option<PathBuf>,
    pub client_certificate: Option<ClientCertificate>,
}

/// The files with which this process proves who it is.
#[derive(Clone)]
pub struct ClientCertificate {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

/// The settings cannot work. The text never quotes a URL or a file's contents.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingsError(String);

impl NatsSettings {
    /// If NATS is not there yet, the client keeps trying in the background. So it does after any outage.
    pub(super) async fn connect(&self, complaint: &LastComplaint) -> Result<Client, SettingsError> {
        // Only a first attempt that may fail tells the whole cause, such as an unknown certificate.
        let (options, servers) = self.options(complaint)?;
        match tokio::time::timeout(FIRST_ATTEMPT, options.connect(servers)).await {
            Ok(Ok(client)) => return Ok(client),
            Ok(Err(error)) => {
                tracing::warn!(cause = error.to_string(), "cannot connect to NATS yet");
                *complaint.lock() = Some(error.to_string());
            }
            Err(_) => tracing::warn!(cause = "no answer", "cannot connect to NATS yet"),
        }
        let (options, servers) = self.options(complaint)?;
        let client = options.retry_on_initial_connect().connect(servers).await;
        client.map_err(|error| SettingsError(format!("cannot connect to NATS: {}", error.kind())))
    }

    fn options(
        &self,
        complaint: &LastComplaint,
    ) -> Result<(ConnectOptions, Vec<ServerAddr>), SettingsError> {
        let complaint = Arc::clone(complaint);
        let mut options = ConnectOptions::new()
            .name("qisolve")
            .ping_interval(PING_INTERVAL)
            .connection_timeout(CONNECTION_TIMEOUT)
            .event_callback(move |event| {
                note(event, &complaint);
                std::future::ready(())
            });
        let mut servers = Vec::new();
        for text in self.urls.split(',') {
            let (server, secret) = split_secret(text.trim()).ok_or_else(|| {
                let advice = "write it like nats://HOST:4222 or tls://USER:PASSWORD@HOST, and percent-encode any , / ? # in a password";
                SettingsError(format!("the NATS URL is not valid; {advice}"))
            })?;
            servers.push(server);
            options = match secret {
                Secret::None => options,
                Secret::Token(token) => options.token(token),
                Secret::Password(user, password) => options.user_and_password(user, password),
            };
        }
        if let Some(path) = &self.credentials_file {
            let unusable =
                |_| SettingsError(format!("{} is not a NATS credentials file", path.display()));
            options = options.credentials(&read(path)?).map_err(unusable)?;
        }
        if let Some(path) = &self.nkey_file {
            options = options.nkey(read(path)?.trim().to_owned());
        }
        // The client opens these at each attempt, and would only go on retrying if one is missing.
        if let Some(path) = &self.ca_file {
            read(path)?;
            options = options.add_root_certificates(path.clone()).require_tls(true);
        }
        if let Some(ClientCertificate { certificate, key }) = &self.client_certificate {
            read(certificate).and(read(key))?;
            options =
                options.add_client_certificate(certificate.clone(), key.clone()).require_tls(true);
        }
        Ok((options, servers))
    }
}

#[derive(Debug, PartialEq)]
enum Secret {
    None,
    Token(String),
    Password(String, String),
}

/// The client ignores a URL's credentials. Without them, the address is also safe in any message.
fn split_secret(text: &str) -> Option<(ServerAddr, Secret)> {
    let mut url: Url =
        if text.contains("://") { text.parse() } else { format!("nats://{text}").parse() }.ok()?;
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let secret = match (url.username(), url.password()) {
        ("", None) => Secret::None,
        (token, None) => Secret::Token(decode(token)),
        (user, Some(password)) => Secret::Password(decode(user), decode(password)),
    };
    url.set_username("").and(url.set_password(None)).ok()?;
    // Anything after the port is most likely the rest of a password that was not encoded.
    let is_bare =
        matches!(url.path(), "" | "/") && url.query().is_none() && url.fragment().is_none();
    Some((ServerAddr::from_url(url).ok().filter(|_| is_bare)?, secret))
}

fn read(path: &Path) -> Result<String, SettingsError> {
    std::fs::read_to_string(path)
        .map_err(|error| SettingsError(format!("cannot read {}: {error}", path.display())))
}

fn note(event: Event, complaint: &LastComplaint) {
    let text = event.to_string();
    let mut complaint = complaint.lock();
    match event {
        Event::Connected => tracing::info!("connected to NATS"),
        // A refusal comes again at every retry.
        _ if complaint.as_ref() == Some(&text) => {}
        _ => tracing::warn!(event = text, "trouble with NATS"),
    }
    match event {
        Event::ServerError(_) => *complaint = Some(text),
        Event::Connected => *complaint = None,
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_come_out_of_the_url() {
        let split = |text| {
            split_secret(text).map(|(server, secret)| (server.into_inner().to_string(), secret))
        };
        assert_eq!(split("nats:4222"), Some(("nats://nats:4222".into(), Secret::None)));
        assert_eq!(
            split("tls://t0k@host:1"),
            Some(("tls://host:1".into(), Secret::Token("t0k".into())))
        );
        let password = Secret::Password("me".into(), "p@ss/word".into());
        assert_eq!(
            split("nats://me:p%40ss%2Fword@host:1"),
            Some(("nats://host:1".into(), password))
        );
        for invalid in ["", "http://host", "nats://me:12/34@host"] {
            assert_eq!(split(invalid), None, "{invalid}");
        }
    }
}
