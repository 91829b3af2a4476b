//! What a deck is called.

use super::DeckOptions;
use super::reasons::DeckReason;
use crate::rules::{Code, has_hidden_characters};
use crate::sheets::error::FileError;
use crate::sheets::quote::quoted;
use crate::sheets::text::tidy;

const LONGEST_NAME: usize = 60;
/// It has room for the number that tells it from a like one.
const LONGEST_SLUG: usize = 70;
const LONGEST_CREDIT: usize = 300;

pub struct Label {
    pub slug: String,
    pub name: String,
    pub credit: String,
    pub known_by: KnownBy,
}

/// What makes a deck the same one as a stored deck, which it then replaces.
#[derive(Clone, Copy)]
pub enum KnownBy {
    Slug,
    /// Its slug was made from its name, and other names give the same: "A+" and "A-".
    Name,
}

impl Label {
    /// The slug and the name each stand in for the other.
    pub fn of(options: &DeckOptions) -> Result<Self, FileError> {
        let name = options.name.as_ref().or(options.slug.as_ref());
        let name = name.and_then(|name| plain(name, LONGEST_NAME)).filter(|name| !name.is_empty());
        let name = name.ok_or_else(|| {
            FileError::new(DeckReason::DeckNameUnfit { most: LONGEST_NAME }).set("name", "one")
        })?;
        let (slug, known_by) = match &options.slug {
            Some(slug) => (checked_slug(slug)?, KnownBy::Slug),
            None => (slug_from(&name), KnownBy::Name),
        };
        let credit = options.credit.as_deref().unwrap_or_default();
        let credit = plain(credit, LONGEST_CREDIT).ok_or_else(|| {
            let rule =
                format!("0 to {LONGEST_CREDIT} characters, none of them a control character");
            unfit("credit", credit, rule)
        })?;
        Ok(Self { slug, name, credit, known_by })
    }
}

fn checked_slug(slug: &str) -> Result<String, FileError> {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    if !is_a_number(slug) && slug.chars().all(is_allowed) && slug.chars().count() <= LONGEST_SLUG {
        return Ok(slug.into());
    }
    let rule = format!("1 to {LONGEST_SLUG} letters, digits, - and _, and not digits alone");
    Err(unfit("slug", slug, rule))
}

fn slug_from(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    match Vec::from_iter(words).join("-") {
        slug if slug.is_empty() => "deck".into(),
        slug if is_a_number(&slug) => format!("deck-{slug}"),
        slug => slug,
    }
}

/// Such a slug would be taken for a deck's number.
fn is_a_number(slug: &str) -> bool {
    slug.chars().all(|c| c.is_ascii_digit())
}

fn plain(text: &str, most: usize) -> Option<String> {
    Some(tidy(text)).filter(|text| text.chars().count() <= most && !has_hidden_characters(text))
}

fn unfit(option: &'static str, text: &str, rule: String) -> FileError {
    let cause = Code::InvalidRequest.because(format!("{} cannot be the {option}", quoted(text)));
    FileError::new(cause).set(option, rule)
}
