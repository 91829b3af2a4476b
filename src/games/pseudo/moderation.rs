//! Refuses abuse and posing as staff, and lets real names through.
//!
//! `rustrict` knows English and its disguises, but finds them inside honest names too, so it counts
//! only where it objects to a whole word. The lists in `data/words` do the rest.

use std::ops::Range;
use std::sync::LazyLock;

use rustrict::{Censor, Type};

use super::reading::{Reading, covers};
use crate::games::{Code, Refusal};

static ABUSE: LazyLock<Vec<Term>> = LazyLock::new(|| {
    let english = terms(include_str!("../../../data/words/abuse-en.txt"));
    english.chain(terms(include_str!("../../../data/words/abuse-fr.txt"))).collect()
});
static STAFF: LazyLock<Vec<Term>> =
    LazyLock::new(|| terms(include_str!("../../../data/words/staff.txt")).collect());
static ALLOWED: LazyLock<Vec<Term>> =
    LazyLock::new(|| terms(include_str!("../../../data/words/allowed.txt")).collect());

pub fn check(pseudo: &str) -> Result<(), Refusal> {
    let (literal, deciphered) = (Reading::literal(pseudo), Reading::deciphered(pseudo));
    let holds = |list: &[Term]| {
        [&literal, &deciphered]
            .into_iter()
            .any(|reading| list.iter().any(|term| term.is_in(reading)))
    };
    let is_foul = |word: Range<usize>| {
        is_foul_english(&literal.text(word.clone())) && !is_allowed(&literal, &word)
    };
    if holds(&ABUSE) || literal.words().any(is_foul) {
        Err(Code::PseudoToxic.because("That pseudo could offend other players. Choose another."))
    } else if holds(&STAFF) {
        Err(Code::PseudoToxic.because("That pseudo could be taken for staff. Choose another."))
    } else {
        Ok(())
    }
}

fn is_allowed(reading: &Reading, span: &Range<usize>) -> bool {
    ALLOWED.iter().any(|Term { letters, .. }| {
        // Only as it is spelled: one letter drawn out can make a slur of a name.
        reading.find(letters).any(|found| found.len() == letters.len() && covers(&found, span))
    })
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

struct Term {
    letters: Vec<char>,
    word_count: usize,
    reach: Reach,
}

enum Reach {
    /// `=term`
    WholePseudo,
    /// `term`
    WholeWords,
    /// `*term`
    InsideWords,
}

impl Term {
    fn parse(entry: &str) -> Self {
        let reading = Reading::literal(entry);
        let reach = match entry.chars().next() {
            Some('=') => Reach::WholePseudo,
            Some('*') => Reach::InsideWords,
            _ => Reach::WholeWords,
        };
        Self { word_count: reading.words().count(), letters: reading.into_letters(), reach }
    }

    fn is_in(&self, reading: &Reading) -> bool {
        reading.find(&self.letters).any(|span| {
            let words = reading.whole_words_in(&span);
            let counts = match self.reach {
                Reach::WholePseudo => return reading.is_all(&span),
                // `p.u.t.e` is spelled out, while `Ana L` is a name and an initial.
                Reach::WholeWords => words.is_some_and(|n| n <= self.word_count || n == span.len()),
                Reach::InsideWords => words.is_some() || reading.is_in_one_word(&span),
            };
            counts && !is_allowed(reading, &span)
        })
    }
}

fn terms(list: &str) -> impl Iterator<Item = Term> {
    let entries = list.lines().filter(|line| !line.starts_with('#')).flat_map(|l| l.split(','));
    entries.map(str::trim).filter(|entry| !entry.is_empty()).map(Term::parse)
}
