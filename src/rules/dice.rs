//! Dice that are fixed before a game begins and can be checked after it ends.
//!
//! Every roll is made from ChaCha20's words by the code below, and not by `rand`'s helpers, whose
//! results change between releases. A stored game must check for ever: change nothing here.

use std::fmt;

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A game's secret. It is not `Serialize`, so that it cannot slip into a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    pub fn from_number(number: u64) -> Self {
        Self(Sha256::digest(number.to_le_bytes()).into())
    }

    pub fn from_hex(text: &str) -> Option<Self> {
        hex::decode(text).ok()?.try_into().ok().map(Self)
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }

    /// The commitment that players see from the start.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// One die: its number of sides, and the face that came up, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Roll(pub u32, pub u32);

/// A game's only source of chance. Its rolls follow from a seed, whose hash the players see from
/// the start, and which they are given at the end.
///
/// ```
/// let mut dice = rumpus::Dice::from_number(7); // In the rules: step.dice
/// assert!((2..=12).contains(&(dice.d6() + dice.d6())));
///
/// let mut pile = vec!["A", "B", "C"];
/// let tile = dice.draw(&mut pile);
/// assert!(!pile.contains(&tile));
/// ```
pub struct Dice {
    seed: Seed,
    words: ChaCha20Rng,
    /// The rolls of the step being made.
    rolls: Vec<Roll>,
    /// False where no record is kept.
    pub(crate) keeps_rolls: bool,
    #[cfg(test)]
    loaded: std::collections::VecDeque<u32>,
}

impl Dice {
    /// Dice for a bot's [`think`](crate::Game::think), or for a test. The rules must roll only
    /// their step's own.
    pub fn from_number(number: u64) -> Self {
        Self::resume(Seed::from_number(number), 0)
    }

    /// The dice of `seed`, after `position` words have been drawn.
    pub(crate) fn resume(seed: Seed, position: u64) -> Self {
        let mut words = ChaCha20Rng::from_seed(seed.0);
        words.set_word_pos(position.into());
        Self {
            seed,
            words,
            rolls: Vec::new(),
            keeps_rolls: true,
            #[cfg(test)]
            loaded: Default::default(),
        }
    }

    pub(crate) fn position(&self) -> u64 {
        self.words.get_word_pos() as u64
    }

    pub(crate) fn seed(&self) -> Seed {
        self.seed
    }

    /// Rolls one fair die: 1 to `sides`.
    ///
    /// # Panics
    /// If `sides` is 0.
    pub fn roll(&mut self, sides: u32) -> u32 {
        let face = self.next_face(sides);
        if self.keeps_rolls {
            self.rolls.push(Roll(sides, face));
        }
        face
    }

    /// 1 to 6.
    pub fn d6(&mut self) -> u8 {
        self.roll(6) as u8
    }

    /// 1 to 20.
    pub fn d20(&mut self) -> u8 {
        self.roll(20) as u8
    }

    /// A position in a list of `len` things, by one roll.
    ///
    /// # Panics
    /// If `len` is 0.
    pub fn index(&mut self, len: usize) -> usize {
        self.roll(len as u32) as usize - 1
    }

    /// Takes one thing at random out of `pile`. Drawing all is a shuffle.
    ///
    /// # Panics
    /// If `pile` is empty.
    pub fn draw<T>(&mut self, pile: &mut Vec<T>) -> T {
        pile.remove(self.index(pile.len()))
    }

    pub(super) fn take_rolls(&mut self) -> Vec<Roll> {
        std::mem::take(&mut self.rolls)
    }

    fn next_face(&mut self, sides: u32) -> u32 {
        #[cfg(test)]
        if let Some(face) = self.loaded.pop_front() {
            assert!((1..=sides).contains(&face), "a d{sides} was loaded with {face}");
            return face;
        }
        // Words past the last whole multiple of `sides` would favour the low faces.
        let fair_words = (1 << 32) / u64::from(sides) * u64::from(sides);
        loop {
            let word = self.words.next_u32();
            if u64::from(word) < fair_words {
                return word % sides + 1;
            }
        }
    }
}

#[cfg(test)]
impl Dice {
    /// Makes the next rolls come up `faces`, so that a test can set its situation.
    pub(crate) fn load(&mut self, faces: impl IntoIterator<Item = u32>) {
        self.loaded.extend(faces);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// RFC 8439, appendix A.1, vector 1: the first words of ChaCha20 under a key of zeros.
    const ZERO_KEY_WORDS: [u32; 4] = [0xade0_b876, 0x903d_f1a0, 0xe56a_5d40, 0x28bd_8653];

    fn zero_dice() -> Dice {
        Dice::resume(Seed([0; 32]), 0)
    }

    #[test]
    fn a_face_is_a_chacha20_word_modulo_the_sides() {
        let mut dice = zero_dice();
        for (word, sides) in ZERO_KEY_WORDS.into_iter().zip([6, 20, 108, 7]) {
            assert_eq!(dice.roll(sides), word % sides + 1);
        }
    }

    #[test]
    fn words_that_would_bias_a_die_are_passed_over() {
        // Only one whole multiple of this die fits in a word, and the first three words lie past it.
        let mut dice = zero_dice();
        assert_eq!(dice.roll(0x8000_0001), ZERO_KEY_WORDS[3] + 1);
        assert_eq!(dice.position(), 4);
    }

    #[test]
    fn a_shuffle_is_pinned() {
        let mut dice = zero_dice();
        let mut pile = vec!['a', 'b', 'c', 'd'];
        let drawn: String = (0..4).map(|_| dice.draw(&mut pile)).collect();
        assert_eq!(drawn, "cabd");
    }

    #[test]
    fn dice_resume_where_they_stopped() {
        let mut whole = Dice::resume(Seed::from_number(7), 0);
        for _ in 0..200 {
            let mut resumed = Dice::resume(whole.seed(), whole.position());
            assert_eq!(resumed.roll(1000), whole.roll(1000));
        }
    }

    #[test]
    fn the_commitment_is_the_sha256_of_the_seed() {
        assert_eq!(
            Seed([0; 32]).hash(),
            "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
        );
    }
}
