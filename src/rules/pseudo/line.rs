//! A line of chat.

use unicode_normalization::UnicodeNormalization;

use super::{Moderation, PseudoReason, is_unprintable, visible};
use crate::rules::refusal::reasons;

const LONGEST: usize = 280;

reasons! {
    pub enum LineReason {
        LineUnprintable { code_point: u32 } => InvalidRequest,
            "A line cannot hold an unprintable character, and this one has U+{code_point:04X}.";
        LineLength { most: usize, length: usize } => InvalidRequest,
            "A line has 1 to {most} characters, and this one has {length}.";
        LineOffensive => NotAllowed, "That line could offend other players, so it was not sent.";
    }
}

/// Gives the line as it is stored and shown: in NFC, with single spaces. As slow as a pseudo's check.
pub fn check_line(raw: &str, moderation: &Moderation) -> Result<String, LineReason> {
    let line: String = Vec::from_iter(raw.split_whitespace()).join(" ").nfc().collect();
    if let Some(unprintable) = line.chars().find(|&c| is_unprintable(c)) {
        return Err(LineReason::LineUnprintable { code_point: unprintable.into() });
    }
    let shown = visible(&line);
    let length = if shown.trim().is_empty() { 0 } else { line.chars().count() };
    if !(1..=LONGEST).contains(&length) {
        return Err(LineReason::LineLength { most: LONGEST, length });
    }
    match moderation.check(&shown) {
        // To speak of staff is not to pose as them.
        Ok(()) | Err(PseudoReason::PseudoLikeStaff) => Ok(line),
        Err(_) => Err(LineReason::LineOffensive),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(raw: &str) -> Result<String, LineReason> {
        check_line(raw, &Moderation::default())
    }

    #[test]
    fn a_line_is_made_one_line() {
        assert_eq!(check(" Bien\tjoue\u{301} !\r\n👍 ").unwrap(), "Bien joué ! 👍");
    }

    #[test]
    fn table_talk_passes() {
        for line in [
            "?",
            "Désolé pour le retard",
            "Ask the admin to restart it",
            "I'll pass. Your side is tired, and that was a classic hit and run",
            "Scunthorpe has an assistant coach",
            "On rejoue ? J'ai eu une main affreuse, mais c'est la dernière",
        ] {
            assert_eq!(check(line).ok().as_deref(), Some(line));
        }
    }

    #[test]
    fn abuse_and_what_does_not_show_are_refused() {
        for line in ["well fuck you then", "tu es un c0nnard, toi"] {
            assert!(matches!(check(line), Err(LineReason::LineOffensive)), "{line}");
        }
        assert!(matches!(check("a\u{202E}b"), Err(LineReason::LineUnprintable { .. })));
        for line in [" ", "\u{200D}", &"ab".repeat(141)] {
            assert!(matches!(check(line), Err(LineReason::LineLength { .. })), "{line}");
        }
    }
}
