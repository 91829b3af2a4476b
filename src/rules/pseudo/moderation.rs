//! Refuses abuse and posing as staff, and lets real names through.
//!
//! `rustrict` knows English and its disguises, but finds them inside honest names too, so it counts
//! only where it objects to a whole word. The lists in `data/words` do the rest.

use std::ops::Range;
use std::sync::LazyLock;

use rustrict::{Censor, Type};

use super::PseudoReason;
use super::list::NameList;
use super::reading::Reading;

static ABUSE: LazyLock<NameList> = LazyLock::new(|| {
    bundled(concat!(
        include_str!("../../../data/words/abuse-en.txt"),
        include_str!("../../../data/words/abuse-fr.txt")
    ))
});
static STAFF: LazyLock<NameList> =
    LazyLock::new(|| bundled(include_str!("../../../data/words/staff.txt")));
static ALLOWED: LazyLock<NameList> =
    LazyLock::new(|| bundled(include_str!("../../../data/words/allowed.txt")));

/// An operator's own lists, which overrule the bundled ones.
#[derive(Default)]
pub struct Moderation {
    pub allowed: NameList,
    pub denied: NameList,
}

impl Moderation {
    pub(super) fn check(&self, pseudo: &str) -> Result<(), PseudoReason> {
        let (literal, allowed) = (Reading::literal(pseudo), [&self.allowed, &ALLOWED]);
        let is_foul = |word: Range<usize>| {
            is_foul_english(&literal, &word)
                && !allowed.iter().any(|list| list.excuses(&literal, &word))
        };
        if self.allowed.has_entry(pseudo) {
            Ok(())
        } else if self.denied.catches(pseudo, &[&self.allowed]) {
            Err(PseudoReason::PseudoDenied)
        } else if ALLOWED.has_entry_as_written(pseudo) {
            // `Dick` is somebody's name, and `dick` is not.
            Ok(())
        } else if ABUSE.catches(pseudo, &allowed) || literal.words().any(is_foul) {
            Err(PseudoReason::PseudoOffensive)
        } else if STAFF.catches(pseudo, &allowed) {
            Err(PseudoReason::PseudoLikeStaff)
        } else {
            Ok(())
        }
    }
}

fn bundled(text: &str) -> NameList {
    text.parse().expect("a bundled list is well formed")
}

fn is_foul_english(reading: &Reading, word: &Range<usize>) -> bool {
    let text = reading.text(word.clone());
    // It would read accents, and another script's letters, as disguises.
    if !text.is_ascii() || reading.has_accent(word) {
        return false;
    }
    let (censored, found) = Censor::from_str(&text)
        .with_censor_threshold(Type::INAPPROPRIATE & Type::MODERATE_OR_HIGHER)
        .with_censor_first_character_threshold(Type::ANY)
        .censor_and_analyze();
    // Many names are a letter away from something rude. Only a slur is worth refusing those for.
    let is_a_guess = found.is(Type::EVASIVE & Type::MODERATE_OR_HIGHER)
        && !found.is(Type::OFFENSIVE & Type::SEVERE);
    censored.chars().all(|c| c == '*') && !(is_a_guess && reading.is_written_as_a_name(word))
}
