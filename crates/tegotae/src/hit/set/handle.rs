//! What names a shape in a set, and what says which shapes it meets.

/// Names a shape in a [`HitSet`](super::HitSet) of `N` dimensions. Once the shape is removed the handle
/// is stale, and never names another.
///
/// Handles order by [`index`](Handle::index) first. A handle is good for the set that gave it and for
/// clones made since; in any other set it may name some other shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle<const N: usize> {
    pub(super) slot: u32,
    pub(super) generation: u32,
}

impl<const N: usize> Handle<N> {
    /// A small number that no other shape now in the set has, for keeping your own data in a `Vec`.
    /// They count up from 0, and the one freed last is used again first.
    #[inline]
    pub const fn index(self) -> usize {
        self.slot as usize
    }

    /// It as one number, for a script, a file or another language. The same in every release.
    pub const fn to_bits(self) -> u64 {
        (self.generation as u64) << 32 | self.slot as u64
    }

    /// The inverse of [`to_bits`](Self::to_bits). A number that names nothing gives a stale handle.
    pub const fn from_bits(bits: u64) -> Self {
        Self { slot: bits as u32, generation: (bits >> 32) as u32 }
    }
}

/// The layers that a shape is on, and those that it hits, a bit for each.
///
/// Two shapes make a pair only if each is on a layer in the other's mask. So clearing a mask takes a
/// shape out of all pairs, while rays and other queries, which bring their own mask, still find it.
///
/// ```
/// use tegotae::hit::Filter;
///
/// const SHIP: u32 = 1 << 0;
/// const BULLET: u32 = 1 << 1;
/// let (ship, bullet) = (Filter::new(SHIP, BULLET), Filter::new(BULLET, SHIP));
/// assert!(ship.pairs_with(bullet) && !bullet.pairs_with(bullet));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Filter {
    pub(super) layers: u32,
    pub(super) mask: u32,
}

impl Filter {
    /// On every layer, and hits every layer. This is the default.
    pub const ALL: Self = Self::new(u32::MAX, u32::MAX);

    /// On `layers`, and hits those in `mask`.
    #[inline]
    pub const fn new(layers: u32, mask: u32) -> Self {
        Self { layers, mask }
    }

    /// The layers that the shape is on.
    pub const fn layers(self) -> u32 {
        self.layers
    }

    /// The layers that the shape hits.
    pub const fn mask(self) -> u32 {
        self.mask
    }

    /// Whether each is on a layer in the other's mask.
    #[inline]
    pub const fn pairs_with(self, other: Self) -> bool {
        self.layers & other.mask != 0 && other.layers & self.mask != 0
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self::ALL
    }
}
