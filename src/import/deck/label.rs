//! What a deck is called.

use super::DeckOptions;
use crate::games::has_hidden_characters;
use crate::import::error::{FileError, quoted};
use crate::import::text::tidy;

const LONGEST_NAME: usize = 60;
const LONGEST_CREDIT: usize = 300;

pub struct Label {
    pub slug: String,
    pub name: String,
    pub credit: String,
}

impl Label {
    /// The slug and the name each stand in for the other.
    pub fn of(options: &DeckOptions) -> Result<Self, FileError> {
        let Some(name) = options.name.as_ref().or(options.slug.as_ref()) else {
            return Err(FileError::new("the deck has no name").set("name", "what to call it"));
        };
        let name = plain("name", name, 1, LONGEST_NAME)?;
        let slug = options.slug.clone().unwrap_or_else(|| slug_from(&name));
        let is_allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        // One of digits alone would be taken for a deck's number.
        if slug.chars().all(|c| c.is_ascii_digit())
            || !slug.chars().all(is_allowed)
            || slug.chars().count() > LONGEST_NAME
        {
            let rule =
                format!("1 to {LONGEST_NAME} letters, digits, - and _, and not digits alone");
            return Err(
                FileError::new(format!("{} is not a slug", quoted(&slug))).set("slug", rule)
            );
        }
        let credit = plain("credit", options.credit.as_deref().unwrap_or(""), 0, LONGEST_CREDIT)?;
        Ok(Self { slug, name, credit })
    }
}

fn slug_from(name: &str) -> String {
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    match Vec::from_iter(words).join("-") {
        slug if slug.chars().all(|c| c.is_ascii_digit()) => format!("deck-{slug}"),
        slug => slug,
    }
}

fn plain(option: &'static str, text: &str, least: usize, most: usize) -> Result<String, FileError> {
    let text = tidy(text);
    if (least..=most).contains(&text.chars().count()) && !has_hidden_characters(&text) {
        return Ok(text);
    }
    let rule = format!("{least} to {most} characters, none of them a control character");
    Err(FileError::new(format!("{} cannot be the {option}", quoted(&text))).set(option, rule))
}
