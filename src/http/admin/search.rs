//! What an operator types, or pastes, to find a room.

use caseless::default_case_fold_str as folded;
use uuid::Uuid;

/// Words that a room must all mention, in any case and order.
pub struct Search {
    words: Vec<Word>,
}

struct Word {
    text: String,
    /// People put a dash in a short code.
    without_dashes: String,
}

impl Word {
    fn new(typed: &str) -> Self {
        let text = room_in(typed);
        Self { text: text.into(), without_dashes: text.replace('-', "") }
    }

    fn is_in(&self, text: &str) -> bool {
        text.contains(&self.text) || (!text.is_empty() && text == self.without_dashes)
    }
}

impl Search {
    /// Nothing for a blank text.
    pub fn new(text: &str) -> Option<Self> {
        let words: Vec<_> = folded(text).split_whitespace().map(Word::new).collect();
        (!words.is_empty()).then_some(Self { words })
    }

    /// Such a room is wanted whether or not its game is over.
    pub fn has_a_whole_id(&self) -> bool {
        self.words.iter().any(|word| is_id(&word.text))
    }

    pub fn finds<'a>(&self, texts: impl Iterator<Item = &'a String>) -> bool {
        let texts: Vec<_> = texts.map(|text| folded(text)).collect();
        self.words.iter().all(|word| texts.iter().any(|text| word.is_in(text)))
    }
}

/// The id or the short code in an address. Any other word stands for itself.
pub fn room_in(word: &str) -> &str {
    let parts = || word.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let code = || parts().skip_while(|&part| part != "join").nth(1).filter(|code| !code.is_empty());
    parts().find(|part| is_id(part)).or_else(code).unwrap_or(word)
}

fn is_id(text: &str) -> bool {
    Uuid::try_parse(text).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: &str = "67e55044-10b1-426f-9247-bb680e5fe0c8";

    #[track_caller]
    fn check(text: &str, is_found: bool) {
        let room = [ID, "SPEED_CHESS", "BCD234", "Ann Lee", "AC/DC"].map(String::from);
        assert_eq!(Search::new(text).unwrap().finds(room.iter()), is_found);
    }

    #[test]
    fn every_word_must_be_mentioned() {
        check("lee  Speed Chess", true);
        check("ac/dc", true);
        check("bcd-234", true);
        check("Ann Dominoes", false);
    }

    #[test]
    fn an_address_stands_for_its_room() {
        check(&format!("https://example.org/play/dominoes/{ID}?watch#invite=abc"), true);
        check(&format!("localhost:8080/admin?room={ID}"), true);
        check("https://example.org/join/bcd234?from=chat", true);
        check("https://example.org/join/BCD235", false);
    }
}
