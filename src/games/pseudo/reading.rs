//! A pseudo as someone would read it: plain letters, in words.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Default)]
pub struct Reading {
    letters: Vec<char>,
    /// The positions at which a word starts or ends, in order.
    edges: Vec<usize>,
}

impl Reading {
    /// Digits and signs part words, as in `modo42`.
    pub fn literal(text: &str) -> Self {
        Self::of(unaccented(text))
    }

    /// Digits and signs stand for the letters that they resemble, as in `c0nn4rd`.
    pub fn deciphered(text: &str) -> Self {
        let letters = unaccented(text).map(|c| match c {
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
            if c.is_alphabetic() {
                if !previous.is_alphabetic() || previous.is_lowercase() && c.is_uppercase() {
                    reading.edges.push(reading.letters.len());
                }
                reading.letters.extend(c.to_lowercase().map(latin_twin));
            }
            previous = c;
        }
        reading.edges.push(reading.letters.len());
        reading
    }

    pub fn into_letters(self) -> Vec<char> {
        self.letters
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

fn unaccented(text: &str) -> impl Iterator<Item = char> {
    text.nfkd().filter(|&c| !is_combining_mark(c))
}

/// The Latin letter that a letter of another script can pass for, if there is one.
fn latin_twin(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let twin = unicode_security::skeleton(letter.encode_utf8(&mut [0; 4])).next();
    twin.filter(char::is_ascii_lowercase).unwrap_or(letter)
}
