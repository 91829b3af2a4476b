//! A list of names or words to look for in a pseudo. data/words/README.md gives the format.

use std::ops::Range;
use std::str::FromStr;

use super::folded;
use super::reading::{Reading, covers};

/// This many letters beside a `+term` are taken for a word. Fewer are more often the rest of a name.
const LETTERS_OF_A_WORD: usize = 5;
/// The shorter words that abuse is glued to.
const WORDS_BEFORE: &str = "big my your ur you mr fat tiny dumb lil eat suck lick anal heil \
                            gros sale ptit mon ton mes tes ta ma la le de un une suce x xx xxx";
const WORDS_AFTER: &str = "s z head face hole bag boy man lord king ass x xx xxx";

#[derive(Default)]
pub struct NameList {
    terms: Vec<Term>,
    /// Entries with digits or with no letters, such as `1488`, which a [`Reading`] would lose.
    signs: Vec<(Reach, String)>,
    entries: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line} has a lone {mark}, with no name after it")]
pub struct LoneMark {
    line: usize,
    mark: String,
}

impl FromStr for NameList {
    type Err = LoneMark;

    fn from_str(text: &str) -> Result<Self, LoneMark> {
        let mut list = Self::default();
        let lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines());
        for (line, entries) in lines.filter(|(_, line)| !line.trim_start().starts_with('#')) {
            for entry in entries.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
                match Reach::of(entry) {
                    (_, "") => return Err(LoneMark { line, mark: entry.into() }),
                    (reach, name) => list.add(reach, name),
                }
            }
        }
        Ok(list)
    }
}

impl NameList {
    fn add(&mut self, reach: Reach, name: &str) {
        self.entries.push(name.into());
        let reading = Reading::literal(name);
        match reading.words().count() {
            word_count if word_count > 0 && !name.contains(char::is_numeric) => {
                let letters = reading.letters().to_vec();
                let sounded_accents = reading.sounded_accents(&(0..letters.len()));
                self.terms.push(Term { letters, sounded_accents, word_count, reach });
            }
            _ => self.signs.push((reach, folded(name))),
        }
    }

    pub(super) fn has_entry(&self, pseudo: &str) -> bool {
        self.entries.iter().any(|entry| folded(entry) == folded(pseudo))
    }

    pub(super) fn has_entry_as_written(&self, pseudo: &str) -> bool {
        self.entries.iter().any(|entry| entry == pseudo)
    }

    /// Whether the pseudo holds an entry, however disguised, outside what `allowed` excuses.
    pub(super) fn catches(&self, pseudo: &str, allowed: &[&Self]) -> bool {
        let folded = folded(pseudo);
        let has_sign = self.signs.iter().any(|(reach, sign)| match reach {
            Reach::WholePseudo => folded == *sign,
            _ => folded.contains(sign),
        });
        let has_term = |reading| self.terms.iter().any(|term| term.is_in(&reading, allowed));
        has_sign || has_term(Reading::literal(pseudo)) || has_term(Reading::deciphered(pseudo))
    }

    /// Whether `span` lies inside an entry.
    pub(super) fn excuses(&self, reading: &Reading, span: &Range<usize>) -> bool {
        self.terms.iter().filter(|term| term.reach != Reach::WholePseudo).any(|term| {
            // Only as it is spelled: one letter drawn out can make a slur of a name.
            let mut places = reading.find(&term.letters);
            places.any(|found| found.len() == term.letters.len() && covers(&found, span))
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// `=term`
    WholePseudo,
    /// `term`
    WholeWords,
    /// `+term`
    GluedToWords,
    /// `*term`
    InsideWords,
}

impl Reach {
    fn of(entry: &str) -> (Self, &str) {
        match entry.split_at_checked(1) {
            Some(("=", name)) => (Self::WholePseudo, name.trim_start()),
            Some(("+", name)) => (Self::GluedToWords, name.trim_start()),
            Some(("*", name)) => (Self::InsideWords, name.trim_start()),
            _ => (Self::WholeWords, entry),
        }
    }
}

struct Term {
    letters: Vec<char>,
    sounded_accents: usize,
    word_count: usize,
    reach: Reach,
}

impl Term {
    fn is_in(&self, reading: &Reading, allowed: &[&NameList]) -> bool {
        reading.find(&self.letters).any(|span| {
            let words = reading.whole_words_in(&span);
            let counts = match self.reach {
                Reach::InsideWords => words.is_some() || reading.is_in_one_word(&span),
                _ if self.is_another_word(reading, &span) => false,
                Reach::WholePseudo => return reading.is_all(&span),
                // `p.u.t.e` is spelled out, while `Ana L` is a name and an initial.
                Reach::WholeWords => words.is_some_and(|n| n <= self.word_count || n == span.len()),
                Reach::GluedToWords => words.is_some() || is_glued(reading, &span),
            };
            counts && !allowed.iter().any(|list| list.excuses(reading, &span))
        })
    }

    /// A doubled letter or a sounded accent is more often a spelling than a disguise: `Conn`, `râpé`.
    fn is_another_word(&self, reading: &Reading, span: &Range<usize>) -> bool {
        let has_a_double = span.len() > self.letters.len() && !reading.is_drawn_out(span);
        has_a_double || reading.sounded_accents(span) > self.sounded_accents
    }
}

/// Whether the rest of its word reads as other words: `bigpenis`, and not `Peniston`.
fn is_glued(reading: &Reading, span: &Range<usize>) -> bool {
    let is_words = |rest: &str, short_words: &str| {
        rest.is_empty()
            || rest.chars().count() >= LETTERS_OF_A_WORD
            || short_words.split(' ').any(|word| word == rest)
    };
    reading.around(span).is_some_and(|(before, after)| {
        is_words(&before, WORDS_BEFORE) && is_words(&after, WORDS_AFTER)
    })
}
