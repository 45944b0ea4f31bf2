//! The TLS client settings that IMAP and SMTP share.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, RootCertStore};

use crate::config::Server;

/// The certificates to trust: those of `ca_file` if there is one, or else the system's.
fn authorities(server: &Server) -> Result<Vec<CertificateDer<'static>>> {
    let certificates = match &server.ca_file {
        Some(file) => CertificateDer::pem_file_iter(file)
            .and_then(Iterator::collect)
            .with_context(|| format!("ca_file: cannot read {}", file.display()))?,
        None => rustls_native_certs::load_native_certs().certs,
    };
    ensure!(
        !certificates.is_empty(),
        "there is no certificate to trust; name a PEM file as ca_file, or install ca-certificates"
    );
    Ok(certificates)
}

pub(super) fn client(server: &Server) -> Result<(Arc<ClientConfig>, ServerName<'static>)> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(authorities(server)?);
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster than aws-lc")]
    let builder = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = builder.with_safe_default_protocol_versions()?.with_root_certificates(roots).with_no_client_auth();
    Ok((Arc::new(config), ServerName::try_from(server.host.clone()).context("host")?))
}

pub(super) const ADVICE: &str = "TLS failed; check `security` and `port`, and for a private CA set `ca_file`";
