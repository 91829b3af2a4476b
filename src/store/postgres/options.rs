//! What follows the `?` of a URL, with what libpq would take from the environment.

use std::collections::BTreeMap;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The variables that count where the URL is silent.
const ENVIRONMENT: [(&str, &str); 14] = [
    ("PGCHANNELBINDING", "channel_binding"),
    ("PGGSSENCMODE", "gssencmode"),
    ("PGREQUIREAUTH", "require_auth"),
    ("PGREQUIRESSL", "requiressl"),
    ("PGSSLCERT", "sslcert"),
    ("PGSSLCRL", "sslcrl"),
    ("PGSSLCRLDIR", "sslcrldir"),
    ("PGSSLKEY", "sslkey"),
    ("PGSSLMAXPROTOCOLVERSION", "ssl_max_protocol_version"),
    ("PGSSLMINPROTOCOLVERSION", "ssl_min_protocol_version"),
    ("PGSSLMODE", "sslmode"),
    ("PGSSLNEGOTIATION", "sslnegotiation"),
    ("PGSSLROOTCERT", "sslrootcert"),
    ("PGSSLSNI", "sslsni"),
];

/// Providers add these for other drivers and their pools.
const IGNORED: [&str; 11] = [
    "client_encoding",
    "connection_limit",
    "fallback_application_name",
    "gssdelegation",
    "gsslib",
    "krbsrvname",
    "pgbouncer",
    "pool_timeout",
    "sslcompression",
    "supa",
    "uselibpqcompat",
];

/// To ignore one of these would be to check less than was asked.
const UNSUPPORTED: [&str; 4] = ["require_auth", "requirepeer", "sslcrldir", "sslpassword"];

/// The values are percent-encoded.
pub(super) struct Options(BTreeMap<String, String>);

impl Options {
    pub fn new(query: &str) -> Result<Self, String> {
        let mut options = Self(BTreeMap::new());
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').ok_or("write each option as NAME=VALUE")?;
            options.0.insert(name.into(), value.into());
        }
        options.translate_switches()?;
        for (variable, name) in ENVIRONMENT {
            if let Some(value) = std::env::var(variable).ok().filter(|value| !value.is_empty()) {
                options.set_default(name, &value);
            }
        }
        options.translate_switches()?;
        options.translate()?;
        Ok(options)
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(name).map(|value| percent_decode_str(&value).decode_utf8_lossy().into())
    }

    pub fn set_default(&mut self, name: &str, value: &str) {
        let value = utf8_percent_encode(value, NON_ALPHANUMERIC).to_string();
        self.0.entry(name.into()).or_insert(value);
    }

    /// What has not been taken, for tokio-postgres, which refuses any that it does not know.
    pub fn into_query(self) -> String {
        Vec::from_iter(self.0.iter().map(|(name, value)| format!("{name}={value}"))).join("&")
    }

    /// The older ways to say `sslmode`.
    fn translate_switches(&mut self) -> Result<(), String> {
        for name in ["ssl", "requiressl"] {
            match self.take(name).as_deref() {
                Some("true" | "1" | "require") => self.set_default("sslmode", "require"),
                Some("false" | "0") | None => {}
                Some(_) => return Err(format!("give sslmode in place of {name}")),
            }
        }
        Ok(())
    }

    fn translate(&mut self) -> Result<(), String> {
        self.0.retain(|name, _| !IGNORED.contains(&&**name));
        if let Some(name) = UNSUPPORTED.iter().find(|&&name| self.0.contains_key(name)) {
            return Err(format!("{name} is not supported, in the URL or in the environment"));
        }
        if let Some(count) = self.take("keepalives_count") {
            self.set_default("keepalives_retries", &count);
        }
        if !matches!(self.take("gssencmode").as_deref(), None | Some("disable" | "prefer")) {
            return Err("GSSAPI is not supported: give gssencmode=disable, and use TLS".into());
        }
        if !matches!(self.take("schema").as_deref(), None | Some("public")) {
            return Err("give a schema as options=-csearch_path%3DNAME".into());
        }
        match self.take("target_session_attrs").as_deref() {
            None | Some("any") => {}
            Some("primary" | "read-write") => {
                self.set_default("target_session_attrs", "read-write")
            }
            Some(_) => return Err("Rumpus writes: give target_session_attrs=primary".into()),
        }
        Ok(())
    }
}
