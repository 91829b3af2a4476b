//! Stores a small enum as its position in a list, where MessagePack would spell out its name.
//!
//! The state is written after every step, so its bytes count. JSON keeps the names.

use std::any::type_name;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::BotLevel;

pub trait Listed: Copy + PartialEq + Serialize + DeserializeOwned + 'static {
    /// Stored games depend on this order: add at the end only.
    const ALL: &[Self];
}

impl Listed for Option<BotLevel> {
    const ALL: &[Self] =
        &[None, Some(BotLevel::Easy), Some(BotLevel::Normal), Some(BotLevel::Hard)];
}

pub fn serialize<T: Listed, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return value.serialize(serializer);
    }
    let position = T::ALL.iter().position(|listed| listed == value);
    position.expect("every value is listed").serialize(serializer)
}

pub fn deserialize<'de, T: Listed, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return T::deserialize(deserializer);
    }
    let position = usize::deserialize(deserializer)?;
    let unknown = || D::Error::custom(format!("no {} is number {position}", type_name::<T>()));
    T::ALL.get(position).copied().ok_or_else(unknown)
}
