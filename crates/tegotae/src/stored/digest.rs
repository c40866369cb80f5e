//! A hash of a record that needs none of its bytes.
//!
//! Each number of the record goes in as one 64-bit word, in the order in which a file would hold it. The variant of an
//! enum and the length of a list go in as numbers too, so two records of one type give the same words only if they are
//! the same. No word depends on the platform. Replays hold hashes that are made of these, so none of this may change.

use std::fmt;
use std::hash::Hasher;

use serde::ser::{self, Serialize};

use crate::mix::Mixer;

/// Two sums that take turns at the words, so that the processor can work on both at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Digest([u64; 2]);

impl Digest {
    #[inline(always)]
    pub(crate) fn of(record: &impl Serialize) -> Digest {
        // Any start but 0 will do, which words of 0 would leave as it is. These are digits of π.
        let mut digest = Digest([0x243F_6A88_85A3_08D3, 0x1319_8A2E_0370_7344]);
        digest.add(record);
        digest
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, record: &impl Serialize) {
        let outcome = record.serialize(self);
        debug_assert!(outcome.is_ok(), "a record holds only numbers, and lists of known length");
    }

    /// The two sums as one number.
    #[inline(always)]
    pub(crate) fn finish(self) -> u64 {
        let mut mixer = Mixer::default();
        self.0.into_iter().for_each(|sum| mixer.write_u64(sum));
        mixer.finish()
    }

    /// A product carries each bit only upward, so the sum is rotated to bring its high bits down again. Each step can
    /// be undone, and so a change of one word always changes the sums.
    #[inline(always)]
    fn word(&mut self, word: u64) -> Outcome {
        let [this, other] = self.0;
        self.0 = [other, (this.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)];
        Ok(())
    }
}

/// Serde needs an error type. It comes only of what no record has, such as text or a map.
type Outcome<T = ()> = Result<T, fmt::Error>;

/// The methods for values that go in as one word.
macro_rules! words {
    ($($method:ident($value:ident: $type:ty) => $word:expr;)*) => {$(
        #[inline(always)]
        fn $method(self, $value: $type) -> Outcome {
            self.word($word)
        }
    )*};
}

impl ser::Serializer for &mut Digest {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = ser::Impossible<(), fmt::Error>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    words! {
        serialize_bool(value: bool) => value.into();
        serialize_u8(value: u8) => value.into();
        serialize_u16(value: u16) => value.into();
        serialize_u32(value: u32) => value.into();
        serialize_u64(value: u64) => value;
        serialize_i8(value: i8) => value as u64;
        serialize_i16(value: i16) => value as u64;
        serialize_i32(value: i32) => value as u64;
        serialize_i64(value: i64) => value as u64;
        serialize_f32(value: f32) => value.to_bits().into();
        serialize_f64(value: f64) => value.to_bits();
        serialize_char(value: char) => value.into();
    }

    fn serialize_str(self, _: &str) -> Outcome {
        Err(fmt::Error)
    }

    fn serialize_bytes(self, _: &[u8]) -> Outcome {
        Err(fmt::Error)
    }

    fn serialize_map(self, _: Option<usize>) -> Outcome<Self::SerializeMap> {
        Err(fmt::Error)
    }

    fn collect_str<T: fmt::Display + ?Sized>(self, _: &T) -> Outcome {
        Err(fmt::Error)
    }

    #[inline(always)]
    fn serialize_none(self) -> Outcome {
        self.word(0)
    }

    #[inline(always)]
    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Outcome {
        self.word(1)?;
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_unit(self) -> Outcome {
        Ok(())
    }

    #[inline(always)]
    fn serialize_unit_struct(self, _: &str) -> Outcome {
        Ok(())
    }

    #[inline(always)]
    fn serialize_unit_variant(self, _: &str, variant: u32, _: &str) -> Outcome {
        self.word(variant.into())
    }

    #[inline(always)]
    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Outcome {
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        variant: u32,
        _: &str,
        value: &T,
    ) -> Outcome {
        self.word(variant.into())?;
        value.serialize(self)
    }

    #[inline(always)]
    fn serialize_seq(self, length: Option<usize>) -> Outcome<Self> {
        self.word(length.ok_or(fmt::Error)? as u64).map(|()| self)
    }

    #[inline(always)]
    fn serialize_tuple(self, _: usize) -> Outcome<Self> {
        Ok(self)
    }

    #[inline(always)]
    fn serialize_tuple_struct(self, _: &str, _: usize) -> Outcome<Self> {
        Ok(self)
    }

    #[inline(always)]
    fn serialize_tuple_variant(self, _: &str, variant: u32, _: &str, _: usize) -> Outcome<Self> {
        self.word(variant.into()).map(|()| self)
    }

    #[inline(always)]
    fn serialize_struct(self, _: &str, _: usize) -> Outcome<Self> {
        Ok(self)
    }

    #[inline(always)]
    fn serialize_struct_variant(self, _: &str, variant: u32, _: &str, _: usize) -> Outcome<Self> {
        self.word(variant.into()).map(|()| self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// The traits for values with parts, each of which goes in as it comes.
macro_rules! parts {
    ($($trait:ident::$method:ident($($name:ty)?);)*) => {$(
        impl ser::$trait for &mut Digest {
            type Ok = ();
            type Error = fmt::Error;

            #[inline(always)]
            fn $method<T: Serialize + ?Sized>(&mut self, $(_: $name,)? part: &T) -> Outcome {
                part.serialize(&mut **self)
            }

            #[inline(always)]
            fn end(self) -> Outcome {
                Ok(())
            }
        }
    )*};
}

parts! {
    SerializeSeq::serialize_element();
    SerializeTuple::serialize_element();
    SerializeTupleStruct::serialize_field();
    SerializeTupleVariant::serialize_field();
    SerializeStruct::serialize_field(&'static str);
    SerializeStructVariant::serialize_field(&'static str);
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_flipped_bits_cancel_each_other_in_ordinary_numbers() {
        let record = [1.5, -2.25, 0.0, 1e-3, 4.0, 4.0].map(f64::to_bits);
        // The signs and the lowest bits are those in which peers come to differ.
        let bits =
            Vec::from_iter((0..record.len()).flat_map(|word| [0, 1, 2, 62, 63].map(|bit| (word, bit))));
        let mut seen = HashSet::from([Digest::of(&record).finish()]);
        for (nth, &first) in bits.iter().enumerate() {
            for &second in &bits[nth..] {
                let mut changed = record;
                HashSet::from([first, second]).into_iter().for_each(|(word, bit)| changed[word] ^= 1 << bit);
                assert!(seen.insert(Digest::of(&changed).finish()), "{first:?} and {second:?}");
            }
        }
    }

    #[test]
    fn it_tells_where_a_list_ends_and_whether_a_value_is_there() {
        assert_ne!(Digest::of(&(vec![0], vec![0; 2])), Digest::of(&(vec![0; 2], vec![0])));
        assert_ne!(Digest::of(&[Some(0), None]), Digest::of(&[None, Some(0)]));
    }
}
