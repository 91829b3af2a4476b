//! Secrets that prove who somebody is. Only their hashes are stored.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// Its `Debug` hides it, and it has no `Display` or `Serialize`, so that it stays out of logs.
#[derive(Clone, Deserialize, JsonSchema)]
pub struct Token(String);

impl Token {
    pub fn random() -> Self {
        Self(hex::encode(rand::random::<[u8; 16]>()))
    }

    /// A token that can be made again by whoever knows both this one and `detail`.
    pub fn derive(&self, detail: &str) -> Self {
        let digest = Sha256::new().chain_update(&self.0).chain_update("/").chain_update(detail);
        Self(hex::encode(&digest.finalize()[..16]))
    }

    /// Tokens are random and long, so a fast hash with no salt is enough.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(&self.0))
    }

    pub fn expose(self) -> String {
        self.0
    }

    /// For `serialize_with`, in a message to another node.
    pub fn relay<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(out)
    }

    pub fn relay_if_any<S: Serializer>(token: &Option<Self>, out: S) -> Result<S::Ok, S::Error> {
        token.as_ref().map(|token| &token.0).serialize(out)
    }
}

impl From<String> for Token {
    fn from(secret: String) -> Self {
        Self(secret)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
