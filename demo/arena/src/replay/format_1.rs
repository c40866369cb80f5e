//! The frames of format 1, which the first release wrote: the same rows as format 2, in plain postcard.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use super::ReplayError;
use super::blocks::{Blocks, Kind, MOST_CHUNKS, MOST_KINDS, Runs};
use super::layout::{Opening, Stretch};

#[derive(serde::Deserialize)]
struct OldOpening {
    scene: String,
    options: (u64, u32, u32),
    #[serde(deserialize_with = "at_most::<MOST_KINDS, _, _>")]
    kinds: Vec<Kind>,
    #[serde(deserialize_with = "at_most::<MOST_CHUNKS, _, _>")]
    chunks: Vec<([i32; 3], Runs)>,
    colors: Vec<[u8; 3]>,
    hash: [u8; 8],
}

pub(super) fn opening(bytes: &[u8]) -> Result<Opening, ReplayError> {
    match postcard::from_bytes(bytes) {
        Ok(OldOpening { scene, options, kinds, chunks, colors, hash }) => {
            let blocks = Blocks { kinds, chunks, ..Blocks::default() };
            Ok(Opening { scene, options, blocks, colors, hash })
        }
        Err(postcard::Error::SerdeDeCustom) => Err(ReplayError::TooLarge),
        Err(_) => Err(ReplayError::Damaged("its setup can't be read")),
    }
}

pub(super) fn stretch(bytes: &[u8]) -> Result<Stretch, ReplayError> {
    let (after, ticks) =
        postcard::from_bytes(bytes).map_err(|_| ReplayError::Damaged("its inputs can't be read"))?;
    Ok(Stretch { after, ticks })
}

/// A list that is refused at its limit, before the memory beyond it is taken.
struct AtMost<const MOST: usize, T>(Vec<T>);

impl<'de, const MOST: usize, T: Deserialize<'de>> Visitor<'de> for AtMost<MOST, T> {
    type Value = Vec<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "at most {MOST} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Vec<T>, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == MOST {
                return Err(Error::invalid_length(MOST + 1, &self));
            }
            self.0.push(item);
        }
        Ok(self.0)
    }
}

/// Postcard reports a longer list as `SerdeDeCustom`.
fn at_most<'de, const MOST: usize, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(AtMost::<MOST, T>(Vec::new()))
}
