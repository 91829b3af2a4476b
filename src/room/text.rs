//! serde for shared text, as `#[serde(with = "text")]`.

use bytestring::ByteString;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(text: &ByteString, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(text)
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<ByteString, D::Error> {
    String::deserialize(input).map(Into::into)
}

pub mod list {
    use super::*;

    pub fn serialize<S: Serializer>(texts: &[ByteString], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(texts.iter().map(|text| &**text))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<ByteString>, D::Error> {
        Ok(Vec::<String>::deserialize(input)?.into_iter().map(Into::into).collect())
    }
}
