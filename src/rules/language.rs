//! The languages that names are shown in.

use serde::{Deserialize, Serialize};

/// What a socket asked for with `?lang=`. A game may ignore it, and leave the words to its page.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// English, also for any language that is not listed.
    #[default]
    En,
    /// French.
    Fr,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// Reads a tag such as `fr` or `fr-CA`. A language that we lack falls back to English.
    pub(crate) fn from_tag(tag: &str) -> Self {
        match tag.split(['-', '_']).next() {
            Some(primary) if primary.eq_ignore_ascii_case("fr") => Self::Fr,
            _ => Self::En,
        }
    }
}

/// The languages that somebody is listening in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages(u8);

impl Languages {
    pub fn iter(self) -> impl Iterator<Item = Language> {
        Language::ALL.into_iter().filter(move |&language| self.contains(language))
    }

    pub fn contains(self, language: Language) -> bool {
        self.0 & (1 << language as u8) != 0
    }
}

impl FromIterator<Language> for Languages {
    fn from_iter<I: IntoIterator<Item = Language>>(languages: I) -> Self {
        Self(languages.into_iter().fold(0, |set, language| set | 1 << language as u8))
    }
}
