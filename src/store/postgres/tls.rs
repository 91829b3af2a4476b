//! TLS to PostgreSQL, by libpq's options.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::crypto::{self, CryptoProvider};
use rustls::pki_types::PrivateKeyDer;
use rustls::pki_types::pem::{self, PemObject};
use rustls::version::{TLS12, TLS13};
use rustls::{ClientConfig, SupportedProtocolVersion};
use tokio_postgres::config::{SslMode, SslNegotiation};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::options::Options;
use super::verifier::Verifier;

pub(super) struct Tls {
    pub mode: SslMode,
    pub negotiation: SslNegotiation,
    trust: Trust,
    checks_name: bool,
    revocations: Option<PathBuf>,
    /// The files of the client's certificate and of its key.
    identity: Option<(PathBuf, PathBuf)>,
    versions: Vec<&'static SupportedProtocolVersion>,
    sends_name: bool,
}

/// Who must have signed the server's certificate.
enum Trust {
    Anyone,
    System,
    File(PathBuf),
}

impl Tls {
    pub fn new(options: &mut Options) -> Result<Self, &'static str> {
        let negotiation = match options.take("sslnegotiation").as_deref() {
            None | Some("postgres") => SslNegotiation::Postgres,
            Some("direct") => SslNegotiation::Direct,
            Some(_) => return Err("give an sslnegotiation of postgres or direct"),
        };
        let (mode, roots) = (options.take("sslmode"), options.take("sslrootcert"));
        let mode = match (mode.as_deref(), roots.as_deref()) {
            (None, Some("system")) => "verify-full",
            (None | Some("allow" | "prefer"), _) if negotiation == SslNegotiation::Direct => {
                "require"
            }
            (mode, _) => mode.unwrap_or("prefer"),
        };
        let identity = match (options.take("sslcert"), options.take("sslkey")) {
            (Some(certificate), Some(key)) => Some((certificate.into(), key.into())),
            (None, None) => None,
            _ => return Err("give both sslcert and sslkey"),
        };
        Ok(Self {
            mode: match mode {
                "disable" => SslMode::Disable,
                "allow" | "prefer" => SslMode::Prefer,
                _ => SslMode::Require,
            },
            negotiation,
            trust: Trust::new(mode, roots.as_deref())?,
            checks_name: mode == "verify-full",
            revocations: options.take("sslcrl").map(Into::into),
            identity,
            versions: versions(options)?,
            sends_name: options.take("sslsni").as_deref() != Some("0"),
        })
    }

    /// Reads the files each time, so that they can be replaced under a running server.
    pub fn connector(&self) -> Result<MakeRustlsConnect, String> {
        let trusted = match &self.trust {
            Trust::Anyone => None,
            Trust::System => Some(rustls_native_certs::load_native_certs().certs),
            Trust::File(path) => Some(read_all("sslrootcert", path)?),
        };
        let revoked = self.revocations.as_ref().map(|path| read_all("sslcrl", path)).transpose()?;
        let provider = Arc::new(provider());
        let config = ClientConfig::builder_with_provider(provider.clone())
            .with_protocol_versions(&self.versions)
            .map_err(|error| error.to_string())?;
        let revoked = revoked.unwrap_or_default();
        let verifier = Verifier { trusted, revoked, checks_name: self.checks_name, provider };
        let config = config.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match &self.identity {
            None => config.with_no_client_auth(),
            Some((certificate, key)) => {
                let key = PrivateKeyDer::from_pem_file(key).map_err(unreadable("sslkey", key))?;
                let config = config.with_client_auth_cert(read_all("sslcert", certificate)?, key);
                config.map_err(|error| format!("cannot use sslcert with sslkey: {error}"))?
            }
        };
        config.enable_sni = self.sends_name;
        // Direct negotiation is refused without it.
        config.alpn_protocols = vec![b"postgresql".into()];
        Ok(MakeRustlsConnect::new(config))
    }
}

impl Trust {
    fn new(mode: &str, roots: Option<&str>) -> Result<Self, &'static str> {
        match (mode, roots) {
            ("disable" | "no-verify", _) | ("allow" | "prefer" | "require", None) => {
                Ok(Self::Anyone)
            }
            ("verify-full", None | Some("system")) => Ok(Self::System),
            // Anybody can have a public authority's certificate for some name.
            ("verify-ca", None) | (_, Some("system")) => {
                Err("give sslrootcert=FILE, or sslmode=verify-full")
            }
            ("allow" | "prefer" | "require" | "verify-ca" | "verify-full", Some(file)) => {
                Ok(Self::File(file.into()))
            }
            _ => Err("give an sslmode of disable, prefer, require, verify-ca or verify-full"),
        }
    }
}

fn versions(options: &mut Options) -> Result<Vec<&'static SupportedProtocolVersion>, &'static str> {
    const NAMES: [&str; 4] = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];
    const REFUSAL: &str = "give TLS versions that allow TLSv1.2 or TLSv1.3";
    let mut minor = |option, default| match options.take(option) {
        Some(given) => {
            NAMES.iter().position(|name| name.eq_ignore_ascii_case(&given)).ok_or(REFUSAL)
        }
        None => Ok(default),
    };
    let allowed = minor("ssl_min_protocol_version", 2)?..=minor("ssl_max_protocol_version", 3)?;
    let known = [(2, &TLS12), (3, &TLS13)].into_iter();
    let versions = known.filter_map(|(minor, version)| allowed.contains(&minor).then_some(version));
    Some(Vec::from_iter(versions)).filter(|versions| !versions.is_empty()).ok_or(REFUSAL)
}

/// Fails if the file has none.
fn read_all<T: PemObject>(option: &str, path: &Path) -> Result<Vec<T>, String> {
    let all: Result<Vec<T>, _> = T::pem_file_iter(path).and_then(Iterator::collect);
    all.and_then(|all| if all.is_empty() { Err(pem::Error::NoItemsFound) } else { Ok(all) })
        .map_err(unreadable(option, path))
}

fn unreadable(option: &str, path: &Path) -> impl FnOnce(pem::Error) -> String {
    move |cause| format!("cannot read {option} {}: {cause}", path.display())
}

/// The cryptography of all the program's TLS.
#[expect(deprecated, reason = "the post-quantum provider needs a much longer C build")]
pub fn provider() -> CryptoProvider {
    crypto::ring::default_provider()
}
