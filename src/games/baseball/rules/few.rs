//! A short list that needs no heap: the odds of one turn at bat take hundreds of plays.

use std::fmt;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// At most `MOST` things. It reads, compares and serializes as a slice.
#[derive(Clone, Copy)]
pub struct Few<T, const MOST: usize> {
    places: [T; MOST],
    len: u8,
}

impl<T: Copy + Default, const MOST: usize> Few<T, MOST> {
    /// # Panics
    /// If there are too many.
    pub fn of(things: &[T]) -> Self {
        let mut few = Self { places: [T::default(); MOST], len: 0 };
        things.iter().for_each(|&thing| few.push(thing));
        few
    }

    /// # Panics
    /// If it is full.
    pub fn push(&mut self, thing: T) {
        self.places[usize::from(self.len)] = thing;
        self.len += 1;
    }
}

impl<T, const MOST: usize> Deref for Few<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.places[..self.len.into()]
    }
}

impl<T, const MOST: usize> DerefMut for Few<T, MOST> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.places[..self.len.into()]
    }
}

impl<T: Copy + Default, const MOST: usize> Default for Few<T, MOST> {
    fn default() -> Self {
        Self::of(&[])
    }
}

impl<T: PartialEq, const MOST: usize> PartialEq for Few<T, MOST> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: fmt::Debug, const MOST: usize> fmt::Debug for Few<T, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl<T: Serialize, const MOST: usize> Serialize for Few<T, MOST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(serializer)
    }
}

impl<'de, T: Copy + Default + Deserialize<'de>, const MOST: usize> Deserialize<'de>
    for Few<T, MOST>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Vec::deserialize(deserializer)? {
            things if things.len() <= MOST => Ok(Self::of(&things)),
            things => Err(de::Error::custom(format!("{} is over {MOST} items", things.len()))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_stored_as_a_list_and_a_list_that_is_too_long_is_refused() {
        let read = |json| serde_json::from_str::<Few<u8, 3>>(json).map_err(|e| e.to_string());
        assert_eq!(serde_json::to_string(&Few::<u8, 3>::of(&[6, 4])).unwrap(), "[6,4]");
        assert_eq!(read("[6,4,3]").as_deref(), Ok(&[6, 4, 3][..]));
        assert_eq!(read("[1,6,4,3]").unwrap_err(), "4 is over 3 items");
    }
}
