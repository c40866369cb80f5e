//! A kept set of mixed shapes.
//!
//! The shapes live in `slots`, and their boxes in the `index`. `queries`, `pairs` and `contacts` ask the
//! index for candidates, test the shapes themselves, and sort what they find.

mod contacts;
mod error;
mod handle;
mod index;
mod member;
mod pairs;
mod queries;
mod slots;

use std::fmt;

pub use contacts::ContactEvent;
use contacts::Contacts;
pub use error::SetError;
pub use handle::{Filter, Handle};
use index::{Cover, Index};
use member::Member;
use pairs::PairSpace;
use slots::Slots;

use super::{AnyShape2, AnyShape3, Shape, bounding_box};

const MAX_SHAPES: usize = 1 << 28;

/// A [`HitSet`] of 2D shapes.
pub type HitSet2 = HitSet<AnyShape2, 2>;

/// A [`HitSet`] of 3D shapes.
pub type HitSet3 = HitSet<AnyShape3, 3>;

/// Shapes of mixed kinds that are kept from frame to frame. Use it as [`HitSet2`] or [`HitSet3`].
///
/// - A change shows in the very next query. There is no update to call.
/// - Resting shapes cost nothing in [`take_moved_pairs`](Self::take_moved_pairs) and
///   [`take_contact_events`](Self::take_contact_events).
/// - Each query states the order of its results, which depends only on the shapes and their handles.
/// - Queries replace the contents of your buffer. Nothing allocates once the set has held its most shapes
///   and given its largest answers.
/// - A clone has the same handles, contacts and changes not yet taken, so it serves as a snapshot.
///   `clone_from` reuses the buffers.
///
/// ```
/// use tegotae::hit::{Circle, ContactEvent, Filter, HitSet2, Rect};
///
/// const SHIP: u32 = 1 << 0;
/// const BULLET: u32 = 1 << 1;
///
/// let mut set = HitSet2::new();
/// let ship = set.insert(Rect::new([0.0, 0.0], [4.0, 2.0]), Filter::new(SHIP, BULLET))?;
/// let bullet = set.insert(Circle::new([-2.0, 1.0], 0.5), Filter::new(BULLET, SHIP))?;
///
/// // The bullet is in the ship for five frames, and grazes once.
/// let (mut events, mut grazes) = (Vec::new(), 0);
/// for x in -2..8 {
///     set.set_shape(bullet, Circle::new([x as f32, 1.0], 0.5))?;
///     set.take_contact_events(&mut events);
///     grazes += usize::from(events.contains(&ContactEvent::Began([ship, bullet])));
/// }
/// assert_eq!(grazes, 1);
///
/// let (first, hit) = set.cast_ray([20.0, 1.0], [-1.0, 0.0], f32::INFINITY, SHIP).unwrap();
/// assert_eq!((first, hit.distance), (ship, 16.0));
/// # Ok::<(), tegotae::hit::SetError>(())
/// ```
#[doc(alias("broad phase", "broadphase", "trigger", "sensor", "collision layers"))]
pub struct HitSet<S, const N: usize> {
    slots: Slots<S, N>,
    index: Index<N>,
    contacts: Contacts<N>,
    space: PairSpace,
}

impl<S: Member<N>, const N: usize> HitSet<S, N> {
    /// The most shapes that a set holds.
    pub const MAX_SHAPES: usize = MAX_SHAPES;

    /// An empty set. Allocates nothing.
    pub fn new() -> Self {
        Self {
            slots: Slots::new(),
            index: Index::default(),
            contacts: Contacts::default(),
            space: PairSpace::default(),
        }
    }

    /// The number of shapes.
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    /// Whether there are no shapes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a shape. It counts as moved.
    ///
    /// # Errors
    ///
    /// If the shape has a NaN, an infinity or a negative radius, height or spread, is an empty `IRect` or has
    /// a rotation of all zeros, or if the set is full.
    pub fn insert(&mut self, shape: impl Into<S>, filter: Filter) -> Result<Handle<N>, SetError> {
        let shape = shape.into();
        let cover = member_cover(&shape, filter).ok_or_else(|| refusal(&shape))?;
        let ball = shape.as_ball().is_some();
        let handle = self.slots.insert(shape, filter)?;
        self.index.insert(handle.slot, cover, ball);
        Ok(handle)
    }

    /// Takes a shape out, which ends its contacts. Gives `None` for a stale handle.
    pub fn remove(&mut self, handle: Handle<N>) -> Option<S> {
        let shape = self.slots.remove(handle)?;
        self.index.remove(handle.slot);
        Some(shape)
    }

    /// Removes every shape, as [`remove`](Self::remove) does.
    pub fn clear(&mut self) {
        for slot in (0..self.slots.span()).rev() {
            self.remove(self.slots.handle(slot));
        }
    }

    /// Moves a shape, or puts another of any kind in its place. An equal shape does not count as a move.
    ///
    /// # Errors
    ///
    /// If the handle is stale, or the shape is one that [`insert`](Self::insert) refuses.
    #[inline]
    pub fn set_shape(&mut self, handle: Handle<N>, shape: impl Into<S>) -> Result<(), SetError> {
        let shape = shape.into();
        let (old, filter) = self.slots.get_mut(handle)?;
        if *old != shape {
            let cover = member_cover(&shape, *filter).ok_or_else(|| refusal(&shape))?;
            let ball = shape.as_ball().is_some();
            if std::mem::replace(old, shape).as_ball().is_some() == ball {
                self.index.update(handle.slot, cover, ball);
            } else {
                self.index.replace(handle.slot, cover, ball);
            }
            self.slots.mark(handle.slot);
        }
        Ok(())
    }

    /// Changes a shape's layers and mask. That counts as a move, unless they stay the same.
    ///
    /// # Errors
    ///
    /// If the handle is stale.
    pub fn set_filter(&mut self, handle: Handle<N>, filter: Filter) -> Result<(), SetError> {
        let (shape, old) = self.slots.get_mut(handle)?;
        if *old != filter {
            let cover = member_cover(shape, filter).ok_or_else(|| refusal(shape))?;
            *old = filter;
            self.index.replace(handle.slot, cover, shape.as_ball().is_some());
            self.slots.mark(handle.slot);
        }
        Ok(())
    }

    /// The shape, or `None` for a stale handle.
    pub fn shape(&self, handle: Handle<N>) -> Option<&S> {
        self.slots.get(handle).map(|(shape, _)| shape)
    }

    /// The shape's layers and mask, or `None` for a stale handle.
    pub fn filter(&self, handle: Handle<N>) -> Option<Filter> {
        self.slots.get(handle).map(|(_, filter)| filter)
    }

    /// Whether the handle names a shape in the set.
    pub fn contains(&self, handle: Handle<N>) -> bool {
        self.slots.get(handle).is_some()
    }

    /// Every shape, in the order of the handles.
    pub fn iter(&self) -> impl Iterator<Item = (Handle<N>, &S)> {
        self.slots.iter()
    }
}

#[inline]
fn cover_of<const N: usize>(shape: &impl Shape<N>, filter: Filter) -> Option<Cover<N>> {
    bounding_box(shape).map(|[min, max]| Cover { min, max, filter })
}

/// A ball's box is widened by a rounding error, which is quicker than finding which way it was rounded.
#[inline(always)]
fn member_cover<const N: usize>(shape: &impl Member<N>, filter: Filter) -> Option<Cover<N>> {
    match shape.as_ball() {
        Some((center, radius)) if radius >= 0.0 && (center.iter().sum::<f32>() + radius).is_finite() => {
            let up = |x: f32| x + x.abs() * f32::EPSILON;
            Some(Cover { min: center.map(|x| -up(radius - x)), max: center.map(|x| up(radius + x)), filter })
        }
        _ => cover_of(shape, filter),
    }
}

#[cold]
fn refusal<const N: usize>(shape: &impl Member<N>) -> SetError {
    SetError::InvalidShape { shape: format!("{shape:?}"), cause: shape.flaw() }
}

impl<S: Member<N>, const N: usize> Default for HitSet<S, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Member<N>, const N: usize> Clone for HitSet<S, N> {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { slots, index, contacts, space: _ } = source;
        self.slots.copy_from(slots);
        self.index.copy_from(index);
        self.contacts.copy_from(contacts);
    }
}

impl<S: Member<N>, const N: usize> fmt::Debug for HitSet<S, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
