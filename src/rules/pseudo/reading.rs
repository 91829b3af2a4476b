//! A pseudo as someone would read it: plain letters, in words.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const ACUTE: char = '\u{301}';
const CEDILLA: char = '\u{327}';

#[derive(Default)]
pub struct Reading {
    letters: Vec<char>,
    /// The positions at which a word starts or ends, in order.
    edges: Vec<usize>,
    /// Each accent that was written, after the position of its letter.
    accents: Vec<(usize, char)>,
    /// The positions of the letters that were written as capitals.
    capitals: Vec<usize>,
}

impl Reading {
    /// Digits and signs part words, as in `modo42`.
    pub fn literal(text: &str) -> Self {
        Self::of(text.nfkd())
    }

    /// Digits and signs stand for the letters that they resemble, as in `c0nn4rd`.
    pub fn deciphered(text: &str) -> Self {
        let letters = text.nfkd().map(|c| match c {
            '0' => 'o',
            '1' | '!' => 'i',
            '3' | '€' => 'e',
            '4' | '@' => 'a',
            '5' | '$' => 's',
            '7' => 't',
            _ => c,
        });
        Self::of(letters.flat_map(char::to_lowercase))
    }

    fn of(characters: impl Iterator<Item = char>) -> Self {
        let mut reading = Self::default();
        let mut previous = ' ';
        for c in characters {
            if is_combining_mark(c) {
                reading.accents.extend(reading.letters.len().checked_sub(1).map(|last| (last, c)));
                continue;
            }
            if c.is_alphabetic() {
                if !previous.is_alphabetic() || previous.is_lowercase() && c.is_uppercase() {
                    reading.edges.push(reading.letters.len());
                }
                reading.capitals.extend(c.is_uppercase().then_some(reading.letters.len()));
                reading.letters.extend(c.to_lowercase().map(latin_twin));
            }
            previous = c;
        }
        reading.edges.push(reading.letters.len());
        reading
    }

    pub fn letters(&self) -> &[char] {
        &self.letters
    }

    pub fn text(&self, span: Range<usize>) -> String {
        self.letters[span].iter().collect()
    }

    pub fn words(&self) -> impl Iterator<Item = Range<usize>> {
        self.edges.windows(2).map(|edges| edges[0]..edges[1])
    }

    pub fn is_all(&self, span: &Range<usize>) -> bool {
        span.len() == self.letters.len()
    }

    /// How many words `span` is made of, unless it cuts one.
    pub fn whole_words_in(&self, span: &Range<usize>) -> Option<usize> {
        let edge = |position| self.edges.binary_search(&position).ok();
        Some(edge(span.end)? - edge(span.start)?)
    }

    pub fn is_in_one_word(&self, span: &Range<usize>) -> bool {
        self.words().any(|word| covers(&word, span))
    }

    /// What is before `span` and after it, in the one word that holds it.
    pub fn around(&self, span: &Range<usize>) -> Option<(String, String)> {
        let word = self.words().find(|word| covers(word, span))?;
        Some((self.text(word.start..span.start), self.text(span.end..word.end)))
    }

    pub fn has_accent(&self, span: &Range<usize>) -> bool {
        self.accents.iter().any(|(position, _)| span.contains(position))
    }

    /// Counts the accents that make another word of it, as in `leçon` and `Kiké`.
    pub fn sounded_accents(&self, span: &Range<usize>) -> usize {
        let is_sounded = |&&(position, accent): &&(usize, char)| match self.letters[position] {
            'c' => accent == CEDILLA && span.contains(&position),
            'e' => accent == ACUTE && position + 1 == span.end,
            _ => false,
        };
        self.accents.iter().filter(is_sounded).count()
    }

    /// With a capital first, and no other.
    pub fn is_written_as_a_name(&self, word: &Range<usize>) -> bool {
        self.capitals.iter().copied().filter(|at| word.contains(at)).eq([word.start])
    }

    /// Whether a letter comes three times running, which no spelling does.
    pub fn is_drawn_out(&self, span: &Range<usize>) -> bool {
        self.letters[span.clone()].chunk_by(char::eq).any(|run| run.len() > 2)
    }

    /// Every place where `term` is spelled, across words too, with any letter drawn out.
    pub fn find(&self, term: &[char]) -> impl Iterator<Item = Range<usize>> {
        (0..self.letters.len()).filter_map(|start| Some(start..self.end_of(term, start)?))
    }

    fn end_of(&self, term: &[char], start: usize) -> Option<usize> {
        let mut at = start;
        for run in term.chunk_by(char::eq) {
            if !self.letters[at..].starts_with(run) {
                return None;
            }
            at += run.len();
            while !self.edges.contains(&at) && self.letters[at] == run[0] {
                at += 1;
            }
        }
        Some(at)
    }
}

pub fn covers(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The Latin letter that a letter of another script can pass for, if there is one.
fn latin_twin(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let twin = unicode_security::skeleton(letter.encode_utf8(&mut [0; 4])).next();
    twin.filter(char::is_ascii_lowercase).unwrap_or(letter)
}
