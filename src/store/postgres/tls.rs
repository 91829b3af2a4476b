//! TLS to PostgreSQL, by libpq's `sslmode` and `sslrootcert`.

use std::path::PathBuf;
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

pub(super) struct Tls {
    pub mode: SslMode,
    trust: Trust,
    checks_name: bool,
}

/// Who must have signed the server's certificate.
enum Trust {
    Anyone,
    System,
    File(PathBuf),
}

impl Tls {
    pub fn new(mode: Option<&str>, roots: Option<&str>) -> Result<Self, &'static str> {
        let mode = mode.unwrap_or(if roots == Some("system") { "verify-full" } else { "prefer" });
        let trust = match (mode, roots) {
            ("disable", _) | ("allow" | "prefer" | "require", None) => Trust::Anyone,
            ("verify-full", None | Some("system")) => Trust::System,
            // Anybody can have a public authority's certificate for some name.
            ("verify-ca", None) | (_, Some("system")) => {
                return Err("give sslrootcert=FILE, or sslmode=verify-full");
            }
            ("allow" | "prefer" | "require" | "verify-ca" | "verify-full", Some(file)) => {
                Trust::File(file.into())
            }
            _ => {
                return Err(
                    "give an sslmode of disable, prefer, require, verify-ca or verify-full",
                );
            }
        };
        let checks_name = mode == "verify-full";
        let mode = match mode {
            "disable" => SslMode::Disable,
            "allow" | "prefer" => SslMode::Prefer,
            _ => SslMode::Require,
        };
        Ok(Self { mode, trust, checks_name })
    }

    /// Reads the certificates each time, so that they can be replaced under a running server.
    pub fn connector(&self) -> Result<MakeRustlsConnect, String> {
        let trusted = match &self.trust {
            Trust::Anyone => None,
            Trust::System => Some(rustls_native_certs::load_native_certs().certs),
            Trust::File(path) => {
                let read = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
                Some(read.map_err(|e| format!("cannot read sslrootcert {}: {e}", path.display()))?)
            }
        };
        let config = ClientConfig::builder_with_provider(Arc::new(provider()))
            .with_safe_default_protocol_versions()
            .map_err(|error| error.to_string())?;
        let algorithms = config.crypto_provider().signature_verification_algorithms;
        let verifier = Verifier { trusted, checks_name: self.checks_name, algorithms };
        let config = config.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
        Ok(MakeRustlsConnect::new(config.with_no_client_auth()))
    }
}

/// The cryptography of all the program's TLS.
#[expect(deprecated, reason = "the post-quantum provider needs a much longer C build")]
pub fn provider() -> CryptoProvider {
    crypto::ring::default_provider()
}

/// rustls's own verifier checks everything, which is only `verify-full`.
#[derive(Debug)]
struct Verifier {
    trusted: Option<Vec<CertificateDer<'static>>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let parsed = ParsedCertificate::try_from(certificate)?;
        // A self-signed certificate may be trusted as it stands.
        if let Some(trusted) = self.trusted.as_ref().filter(|all| !all.contains(certificate)) {
            let (mut roots, algorithms) = (RootCertStore::empty(), self.algorithms.all);
            roots.add_parsable_certificates(trusted.iter().cloned());
            verify_server_cert_signed_by_trust_anchor(&parsed, &roots, chain, now, algorithms)?;
        }
        if self.checks_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
