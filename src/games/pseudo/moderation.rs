//! Refuses abuse and posing as staff, and lets real names through.
//!
//! `rustrict` knows English and its disguises, but finds them inside honest names too, so it counts
//! only where it objects to a whole word. The lists in `data/words` do the rest.

use std::ops::Range;
use std::sync::LazyLock;

use rustrict::{Censor, Type};

use super::list::NameList;
use super::reading::Reading;
use crate::games::{Code, Refusal};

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
    pub(super) fn check(&self, pseudo: &str) -> Result<(), Refusal> {
        let (literal, allowed) = (Reading::literal(pseudo), [&self.allowed, &ALLOWED]);
        let is_foul = |word: Range<usize>| {
            is_foul_english(&literal.text(word.clone()))
                && !allowed.iter().any(|list| list.excuses(&literal, &word))
        };
        let fault = if self.allowed.has_entry(pseudo) {
            return Ok(());
        } else if self.denied.catches(pseudo, &[&self.allowed]) {
            "is not allowed on this server"
        } else if ABUSE.catches(pseudo, &allowed) || literal.words().any(is_foul) {
            "could offend other players"
        } else if STAFF.catches(pseudo, &allowed) {
            "could be taken for staff"
        } else {
            return Ok(());
        };
        Err(Code::PseudoToxic.because(format!("That pseudo {fault}. Choose another.")))
    }
}

fn bundled(text: &str) -> NameList {
    text.parse().expect("a bundled list is well formed")
}

fn is_foul_english(word: &str) -> bool {
    // It would read another script's letters as disguised Latin ones.
    word.is_ascii()
        && Censor::from_str(word)
            .with_censor_threshold(Type::INAPPROPRIATE & Type::MODERATE_OR_HIGHER)
            .with_censor_first_character_threshold(Type::ANY)
            .censor()
            .chars()
            .all(|c| c == '*')
}
