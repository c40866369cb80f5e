//! The sections of format 2, and the records that they hold.
//!
//! No type here is a live one, so that memory can be rearranged freely. Once released, none of them changes: new
//! state gets a new section. Postcard writes fields in order and variants by their place, so both orders count.
//! Lengths are in units of 2⁻²⁰ block. A section of `(u32, T)` has a row for each actor's index whose `T` is not
//! the default.
//!
//! | tags | hold |
//! |---|---|
//! | 1 to 99 | what is known of the setup |
//! | 100 to 199 | clocks |
//! | 200 to 299 | combat |
//! | 300 to 399 | bodies |
//! | 400 to 499 | the rest of a simulation: actors, blocks and projectiles |
//! | 500 to 599 | the navigator |
//! | 600 to 699 | tile maps |

/// Declares sections: a tag, a name, the type of a row, and what an error calls it.
macro_rules! sections {
    ($($(#[$doc:meta])* $tag:literal $name:ident: $row:ty = $words:literal;)*) => {$(
        $(#[$doc])*
        pub(crate) const $name: $crate::stored::Section<$row> =
            $crate::stored::Section::new($tag, concat!("its section of ", $words, " holds what can't be"));
    )*};
}

/// Declares records.
macro_rules! records {
    ($($record:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        $record
    )*};
}

#[cfg(feature = "full")]
pub(crate) mod body;
#[cfg(feature = "full")]
pub(crate) mod combat;
#[cfg(feature = "full")]
pub(crate) mod nav;
#[cfg(feature = "full")]
pub(crate) mod projectile;
#[cfg(feature = "full")]
pub(crate) mod setup;
#[cfg(feature = "full")]
pub(crate) mod sim;
#[cfg(feature = "full")]
pub(crate) mod tiles;
pub(crate) mod time;

pub(crate) use records;
