//! Changes that know nothing of an input's format.

use super::Case;

impl Case<'_> {
    pub fn spoil_bytes(&mut self, sound: &[u8]) -> Vec<u8> {
        let mut bytes = sound.to_vec();
        for _ in 0..self.changes() {
            let at = self.below(bytes.len() + 1);
            let span = at..bytes.len().min(at + self.pick(&[1, 1, 2, 4, 16]));
            match self.below(5) {
                0 => bytes[span].iter_mut().for_each(|byte| *byte ^= 1 << self.below(8)),
                1 => bytes[span].fill(*self.pick(&[0, 0x7f, 0x80, 0xff])),
                2 => self.rearrange(&mut bytes),
                3 => drop(bytes.drain(span)),
                _ => drop(bytes.splice(at..at, self.word().into_bytes())),
            }
        }
        bytes
    }

    /// The same, for a reader that is given only UTF-8.
    pub fn spoil_text(&mut self, sound: &str) -> String {
        let mut text = Vec::from_iter(sound.chars());
        for _ in 0..self.changes() {
            let at = self.below(text.len() + 1);
            let digits = text[at..].iter().take_while(|c| c.is_ascii_digit()).count();
            let end = text.len().min(at + self.below(4));
            match self.below(4) {
                0 => self.rearrange(&mut text),
                1 if digits > 0 => drop(text.splice(at..at + digits, self.number().chars())),
                _ => drop(text.splice(at..end, self.word().chars())),
            }
        }
        String::from_iter(text)
    }
}
