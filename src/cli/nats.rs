//! The flags that say how to reach NATS.

use std::path::PathBuf;

use crate::service::cluster::{ClientCertificate, NatsSettings};

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub(super) struct Nats {
    /// The cluster's NATS server: nats://HOST:4222 or tls://HOST, perhaps with USER:PASSWORD@ or TOKEN@; commas for several
    // Plain text, since clap would print a value that it cannot parse.
    #[arg(long, env = "QISOLVE_NATS_URL", value_name = "URL", hide_env_values = true)]
    nats_url: Option<String>,
    /// Copies of each stream that is created; use 3 on a NATS cluster of three nodes
    #[arg(long, env = "QISOLVE_NATS_REPLICAS", value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=5))]
    nats_replicas: u8,
    /// A NATS .creds file
    #[arg(long, env = "QISOLVE_NATS_CREDS", value_name = "FILE", requires = "nats_url")]
    nats_creds: Option<PathBuf>,
    /// A file with a NATS NKey seed
    #[arg(long, env = "QISOLVE_NATS_NKEY", value_name = "FILE", requires = "nats_url")]
    nats_nkey: Option<PathBuf>,
    /// Demand TLS, and trust these PEM certificates
    #[arg(long, env = "QISOLVE_NATS_TLS_CA", value_name = "FILE", requires = "nats_url")]
    nats_tls_ca: Option<PathBuf>,
    /// A PEM client certificate
    #[arg(long, env = "QISOLVE_NATS_TLS_CERT", value_name = "FILE", requires_all = ["nats_url", "nats_tls_key"])]
    nats_tls_cert: Option<PathBuf>,
    /// The client certificate's key
    #[arg(long, env = "QISOLVE_NATS_TLS_KEY", value_name = "FILE", requires = "nats_tls_cert")]
    nats_tls_key: Option<PathBuf>,
}

impl Nats {
    pub(super) fn settings(self) -> Option<NatsSettings> {
        let files = self.nats_tls_cert.zip(self.nats_tls_key);
        Some(NatsSettings {
            urls: self.nats_url?,
            replicas: self.nats_replicas.into(),
            credentials_file: self.nats_creds,
            nkey_file: self.nats_nkey,
            ca_file: self.nats_tls_ca,
            client_certificate: files
                .map(|(certificate, key)| ClientCertificate { certificate, key }),
        })
    }
}
