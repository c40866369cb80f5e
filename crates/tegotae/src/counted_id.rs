//! The ids of what a setup holds, which is only ever added to.

macro_rules! counted_id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub(super) u32);

        impl $name {
            /// Its place in the order of adding, counted from 0.
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// The id with this [`index`](Self::index). Calls refuse one that has not been added.
            pub const fn from_index(index: usize) -> Self {
                Self(if index > u32::MAX as usize { u32::MAX } else { index as u32 })
            }
        }
    };
}
pub(crate) use counted_id;
