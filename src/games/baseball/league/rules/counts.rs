//! A line of a box score, as its figures alone.

use std::fmt;
use std::ops::Deref;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tinyvec::ArrayVec;

/// In order, without the zeros at their end. A season has a million to read, so those that fit in
/// bytes are stored as one string of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts(ArrayVec<[u16; Self::MOST]>);

impl Counts {
    pub const MOST: usize = 24;

    pub fn of(figures: Vec<(&str, u16)>) -> Self {
        let length = figures.iter().rposition(|&(_, count)| count > 0).map_or(0, |last| last + 1);
        Self(figures[..length].iter().map(|&(_, count)| count).collect())
    }
}

impl Deref for Counts {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.0
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.iter().map(|&count| u8::try_from(count)).collect::<Result<Vec<_>, _>>() {
            Ok(bytes) => to.serialize_bytes(&bytes),
            Err(_) => self.0.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Counts {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(BytesOrList)
    }
}

struct BytesOrList;

impl<'de> Visitor<'de> for BytesOrList {
    type Value = Counts;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "up to {} counts", Counts::MOST)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Counts, E> {
        let mut counts = [0; Counts::MOST];
        counts.iter_mut().zip(bytes).for_each(|(count, &byte)| *count = byte.into());
        let counts = ArrayVec::try_from_array_len(counts, bytes.len());
        counts.map(Counts).map_err(|_| E::invalid_length(bytes.len(), &self))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Counts, A::Error> {
        ArrayVec::deserialize(serde::de::value::SeqAccessDeserializer::new(list)).map(Counts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::pack;

    #[test]
    fn small_and_large_figures_come_back_from_a_row_and_from_json() {
        for outs in [27, 300] {
            let counts = Counts::of(vec![("outs", outs), ("r", 0), ("h", 5), ("hr", 0)]);
            assert_eq!(*counts, [outs, 0, 5]);
            assert_eq!(crate::rules::unpack::<Counts>(&pack(&counts).unwrap()).unwrap(), counts);
            let json = serde_json::to_string(&counts).unwrap();
            assert_eq!(serde_json::from_str::<Counts>(&json).unwrap(), counts);
        }
    }
}
