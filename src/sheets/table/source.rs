//! What kind of file this is. Its bytes say, and not its name.

use encoding_rs::Encoding;
use serde::de::IgnoredAny;

use super::reasons::{OtherKind, TableReason};
use super::{FileOptions, Limits};
use crate::sheets::error::FileError;
use crate::sheets::quote::quoted;
use crate::sheets::text::{self, Decoded};

pub enum Source<'a> {
    Zip(&'a [u8]),
    Text(Decoded<'a>),
}

impl<'a> Source<'a> {
    pub fn open(bytes: &'a [u8], options: &FileOptions, limits: Limits) -> Result<Self, FileError> {
        limits.check_size(bytes.len())?;
        match bytes {
            [b'P', b'K', 3, 4, ..] => return Ok(Self::Zip(bytes)),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => return Err(OtherKind::OldWorkbook.into()),
            [0x1f, 0x8b, ..] => return Err(OtherKind::Archive.into()),
            _ if bytes.starts_with(b"%PDF-") || bytes.starts_with(br"{\rtf") => {
                return Err(OtherKind::Document.into());
            }
            _ => {}
        }
        let declared = options.encoding.as_deref().map(encoding_named).transpose()?;
        let decoded = text::decode(bytes, declared);
        if decoded.text.contains('\0') {
            let encoding = decoded.encoding.name().into();
            return Err(FileError::new(TableReason::FileNotText { encoding })
                .set("encoding", "its encoding, such as utf-16le, if it is text"));
        }
        Ok(Self::Text(decoded))
    }
}

/// Sites that offer "Excel" often send a web page under the name of a workbook.
pub fn check_is_a_table(text: &str) -> Result<(), FileError> {
    let text = text.trim();
    let is_tagged = text.starts_with('<') && text.ends_with('>') && text.contains("</");
    if is_tagged || text.starts_with("MIME-Version:") {
        return Err(OtherKind::Markup.into());
    }
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    if text.starts_with(['{', '[']) && values.all(|value| value.is_ok()) {
        return Err(OtherKind::Json.into());
    }
    Ok(())
}

fn encoding_named(label: &str) -> Result<&'static Encoding, FileError> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        FileError::new(TableReason::EncodingUnknown { name: quoted(label) })
            .set("encoding", "one such as utf-8, utf-16le, windows-1252 or macintosh")
    })
}

impl From<OtherKind> for FileError {
    fn from(kind: OtherKind) -> Self {
        Self::new(TableReason::FileOfOtherKind { kind })
    }
}
