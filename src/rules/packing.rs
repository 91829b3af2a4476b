//! MessagePack: with each struct as an array for what is stored, and as a map between nodes.
//!
//! rmp-serde gives every type the code to read every shape of value, which makes a long
//! build. So [`Reader`] opens each container as the one shape that [`pack`] gives it, and
//! leaves the values inside to rmp-serde.

use rmp::Marker;
use rmp::decode::{read_array_len, read_map_len, read_nil, read_str_from_slice};
use rmp_serde::decode::{Error, ReadReader};
use serde::Serialize;
use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Error as _, Visitor};

/// Most states are smaller, and so are written without growing.
const USUAL_STATE_BYTES: usize = 1000;

pub fn pack(value: &impl Serialize) -> Result<Vec<u8>, rmp_serde::encode::Error> {
    let mut bytes = Vec::with_capacity(USUAL_STATE_BYTES);
    rmp_serde::encode::write(&mut bytes, value).map(|()| bytes)
}

pub fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    T::deserialize(&mut Reader::<false>(rmp_serde::Deserializer::new(bytes)))
}

/// With the names of its fields, so that a reader can pass over those that it does not know.
pub fn pack_named(value: &impl Serialize) -> Result<Vec<u8>, rmp_serde::encode::Error> {
    rmp_serde::to_vec_named(value)
}

pub fn unpack_named<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    T::deserialize(&mut Reader::<true>(rmp_serde::Deserializer::new(bytes)))
}

struct Reader<'de, const NAMED: bool>(rmp_serde::Deserializer<ReadReader<&'de [u8]>>);

impl<'de, const NAMED: bool> Reader<'de, NAMED> {
    fn rest(&mut self) -> &mut &'de [u8] {
        self.0.get_mut()
    }

    /// Passes the next marker, if it is this one.
    fn takes(&mut self, marker: Marker) -> bool {
        let after = self.rest().strip_prefix(&[marker.to_u8()]);
        after.map(|after| *self.rest() = after).is_some()
    }

    fn array(&mut self) -> Result<Items<'_, 'de, NAMED>, Error> {
        Ok(Items { left: read_array_len(self.rest())?, reader: self })
    }

    fn map(&mut self) -> Result<Items<'_, 'de, NAMED>, Error> {
        Ok(Items { left: read_map_len(self.rest())?, reader: self })
    }

    fn name(&mut self) -> Result<&'de str, Error> {
        let (name, after) = read_str_from_slice(*self.rest()).map_err(Error::custom)?;
        *self.rest() = after;
        Ok(name)
    }

    fn fields<V: Visitor<'de>>(&mut self, visitor: V) -> Result<V::Value, Error> {
        if NAMED { self.deserialize_map(visitor) } else { self.deserialize_seq(visitor) }
    }

    /// A variant is its name, or a map from that to its fields.
    fn variant(&mut self) -> Result<Variant<'_, 'de, NAMED>, Error> {
        let has_content = self.takes(Marker::FixMap(1));
        Ok(Variant { name: self.name()?, content: has_content.then_some(self) })
    }
}

macro_rules! left_to_rmp_serde {
    ($($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.0.$method(visitor)
        }
    )+};
}

impl<'de, const NAMED: bool> Deserializer<'de> for &mut Reader<'de, NAMED> {
    type Error = Error;

    left_to_rmp_serde! {
        deserialize_any deserialize_ignored_any deserialize_unit
        deserialize_bool deserialize_char deserialize_f32 deserialize_f64
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
        deserialize_str deserialize_string deserialize_bytes deserialize_byte_buf
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_borrowed_str(self.name()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.takes(Marker::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let mut items = self.array()?;
        let value = visitor.visit_seq(&mut items)?;
        items.end().map(|()| value)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let mut items = self.map()?;
        let value = visitor.visit_map(&mut items)?;
        items.end().map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.0.deserialize_unit_struct(name, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.fields(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_enum(self.variant()?)
    }
}

/// Of an array or a map.
struct Items<'a, 'de, const NAMED: bool> {
    reader: &'a mut Reader<'de, NAMED>,
    left: u32,
}

impl<const NAMED: bool> Items<'_, '_, NAMED> {
    fn end(self) -> Result<(), Error> {
        match self.left {
            0 => Ok(()),
            _ => Err(Error::custom("more values are stored than are known")),
        }
    }
}

impl<'de, const NAMED: bool> de::SeqAccess<'de> for Items<'_, 'de, NAMED> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        seed.deserialize(&mut *self.reader).map(Some)
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.left as usize)
    }
}

impl<'de, const NAMED: bool> de::MapAccess<'de> for Items<'_, 'de, NAMED> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(&mut *self.reader)
    }
}

struct Variant<'a, 'de, const NAMED: bool> {
    name: &'de str,
    content: Option<&'a mut Reader<'de, NAMED>>,
}

impl<'a, 'de, const NAMED: bool> Variant<'a, 'de, NAMED> {
    fn content(self) -> Result<&'a mut Reader<'de, NAMED>, Error> {
        self.content
            .ok_or_else(|| Error::custom(format!("`{}` is stored with no fields", self.name)))
    }
}

impl<'de, const NAMED: bool> de::EnumAccess<'de> for Variant<'_, 'de, NAMED> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(BorrowedStrDeserializer::<Error>::new(self.name))?, self))
    }
}

impl<'de, const NAMED: bool> de::VariantAccess<'de> for Variant<'_, 'de, NAMED> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.content.map_or(Ok(()), |content| Ok(read_nil(content.rest())?))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.content()?)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        self.content()?.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        self.content()?.fields(visitor)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fmt::Debug;

    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Nothing;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Number(i64);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Pair(char, Option<f32>);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Dot,
        Circle(Number),
        Line(u8, u128),
        Box { sides: [u16; 2], inside: Option<Box<Shape>> },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Shown { shape: Shape },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", content = "values")]
    enum Adjacent {
        Full(String),
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Flat {
        #[serde(flatten)]
        earlier: Earlier,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Earlier {
        turn: u8,
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Later {
        turn: u8,
        #[serde(default)]
        added: Option<String>,
    }

    fn check<T: Debug + PartialEq + Serialize + DeserializeOwned>(value: T) {
        let bytes = pack(&value).unwrap();
        assert_eq!(unpack::<T>(&bytes).unwrap(), value);
        for length in 0..bytes.len() {
            assert!(unpack::<T>(&bytes[..length]).is_err(), "{value:?} in {length} bytes");
        }
        assert_eq!(unpack_named::<T>(&pack_named(&value).unwrap()).unwrap(), value);
    }

    #[test]
    fn every_shape_that_serde_writes_is_read_back_and_only_when_it_is_whole() {
        let inside = Some(Box::new(Shape::Dot));
        check((Nothing, (), true, Pair('é', None), Pair('x', Some(0.5)), Number(i64::MIN)));
        check(vec![Shape::Circle(Number(-3)), Shape::Line(1, u128::MAX)]);
        check(Shape::Box { sides: [3, 300], inside });
        check(Tagged::Shown { shape: Shape::Dot });
        check(Adjacent::Full("Zoë".repeat(100)));
        check(Flat { earlier: Earlier { turn: 2 }, bytes: vec![0, 255] });
        check(BTreeMap::from_iter((0..20).map(|n: u8| ((n, n > 9), vec![n; n.into()]))));
        check(std::net::IpAddr::from([192, 0, 2, 1]));
    }

    #[test]
    fn a_struct_may_gain_a_field_at_its_end_and_may_lose_none() {
        let earlier = pack(&(Earlier { turn: 4 }, 7)).unwrap();
        assert_eq!(unpack::<(Later, u8)>(&earlier).unwrap(), (Later { turn: 4, added: None }, 7));

        let later = pack(&Later { turn: 4, added: None }).unwrap();
        let error = unpack::<Earlier>(&later).unwrap_err();
        assert_eq!(error.to_string(), "more values are stored than are known");
    }

    #[test]
    fn with_names_a_reader_may_know_more_fields_or_fewer() {
        let earlier = pack_named(&Earlier { turn: 4 }).unwrap();
        assert_eq!(unpack_named::<Later>(&earlier).unwrap(), Later { turn: 4, added: None });
        let later = pack_named(&(Later { turn: 4, added: Some("more".into()) }, 7)).unwrap();
        assert_eq!(unpack_named::<(Earlier, u8)>(&later).unwrap(), (Earlier { turn: 4 }, 7));
    }

    #[test]
    fn a_variant_does_not_take_the_next_value_for_its_fields() {
        let error = unpack::<(Shape, u8)>(&pack(&("Circle", 1, 2)).unwrap()).unwrap_err();
        assert_eq!(error.to_string(), "`Circle` is stored with no fields");
    }
}
