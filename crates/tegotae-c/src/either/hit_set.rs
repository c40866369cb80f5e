//! Shapes in ND that are kept from frame to frame.

use tegotae::hit::{self, ContactEvent, Filter, Impact, RayHit};

use super::pairs::{TgImpactN, TgRayHitN};
use super::prelude::*;

type Entry = hit::Handle<N>;

handle! {
    /// Shapes of mixed kinds that are kept from frame to frame. A change shows in the very next query. A query that lists
    /// hits uses memory of the set, so for threads it counts as a change.
    TgHitSetN => SetN, copyable
}

id! {
    /// A shape in one hit set.
    TgEntryN(u64) => hit::Handle<N>,
    to |entry| entry.to_bits().wrapping_add(1), from |id| Entry::from_bits(id.wrapping_sub(1))
}

/// Two shapes of a hit set.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgEntryPairN {
    pub a: TgEntryN,
    pub b: TgEntryN,
}

/// Two shapes of a hit set that have become a pair, or are one no more.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgContactEventN {
    pub pair: TgEntryPairN,
    pub began: TgBool,
    pub unused: Padding,
}

/// A shape of a hit set, and its filter.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgEntryStateN {
    /// A figure is given as the box around it.
    pub shape: TgShapeN,
    pub layers: u32,
    pub mask: u32,
}
grows!(TgEntryStateN);

/// Where a ray enters a shape of a hit set. If `entry` is zero it hits nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgEntryRayHitN {
    pub entry: TgEntryN,
    pub hit: TgRayHitN,
    pub unused: Padding,
}

/// Where a moving shape hits a shape of a hit set. If `entry` is zero it hits nothing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgEntryImpactN {
    pub entry: TgEntryN,
    pub impact: TgImpactN,
}

#[derive(Default)]
pub struct SetN {
    pub(super) set: HitSetN,
    /// What has been taken from the set, but did not fit the caller's buffer.
    events: Vec<ContactEvent<N>>,
    moved: Vec<[Entry; 2]>,
    scratch: Buffers,
}

#[derive(Default)]
struct Buffers {
    shapes: Vec<AnyShapeN>,
    entries: Vec<Entry>,
    pairs: Vec<[Entry; 2]>,
    rays: Vec<(Entry, RayHit<N>)>,
    impacts: Vec<(Entry, Impact<N>)>,
}

impl Clone for SetN {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        self.set.clone_from(&source.set);
        self.events.clone_from(&source.events);
        self.moved.clone_from(&source.moved);
    }
}

impl ToC<TgEntryPairN> for [Entry; 2] {
    fn to_c(self) -> TgEntryPairN {
        TgEntryPairN { a: self[0].to_c(), b: self[1].to_c() }
    }
}

impl ToC<TgContactEventN> for ContactEvent<N> {
    fn to_c(self) -> TgContactEventN {
        match self {
            ContactEvent::Began(pair) => TgContactEventN { pair: pair.to_c(), began: 1, unused: 0 },
            ContactEvent::Ended(pair) => TgContactEventN { pair: pair.to_c(), began: 0, unused: 0 },
            _ => TgContactEventN::default(),
        }
    }
}

fn ray_hit((entry, hit): (Entry, RayHit<N>)) -> TgEntryRayHitN {
    TgEntryRayHitN { entry: entry.to_c(), hit: hit.to_c(), unused: 0 }
}

fn impact((entry, impact): (Entry, Impact<N>)) -> TgEntryImpactN {
    TgEntryImpactN { entry: entry.to_c(), impact: impact.to_c() }
}

/// Hands over what waits, or else what `take` gives. If the buffer is too short, that waits for the next call.
fn hand_over<C: Copy, T: ToC<C> + Copy>(
    waiting: &mut Vec<T>,
    take: impl FnOnce(&mut Vec<T>),
    out: List<C>,
) -> Outcome {
    if waiting.is_empty() {
        take(waiting);
    }
    if out.has_room_for(waiting.len()) {
        out.put(waiting.drain(..))
    } else {
        out.put(waiting.iter().copied())
    }
}

/// Creates an empty set.
pub fn tg_hit_setN_create() -> Outcome<SetN> {
    Ok(SetN::default())
}

/// Adds a shape that is on `layers`, and hits those in `mask`. Two shapes make a pair only if each is on a layer in
/// the other's mask.
pub fn tg_hit_setN_insert(
    set: &mut SetN,
    shape: &AnyShapeN,
    layers: u32,
    mask: u32,
) -> Outcome<hit::Handle<N>> {
    Ok(set.set.insert(shape.clone(), Filter::new(layers, mask))?)
}

/// Takes a shape out, which ends its contacts.
pub fn tg_hit_setN_remove(set: &mut SetN, entry: hit::Handle<N>) -> Outcome {
    removed(set.set.remove(entry).is_some(), "entry")
}

/// Removes every shape.
pub fn tg_hit_setN_clear(set: &mut SetN) -> Outcome {
    set.set.clear();
    Ok(())
}

/// Moves a shape, or puts another of any kind in its place.
pub fn tg_hit_setN_set_shape(set: &mut SetN, entry: hit::Handle<N>, shape: &AnyShapeN) -> Outcome {
    Ok(set.set.set_shape(entry, shape.clone())?)
}

/// Sets a shape for each entry, or none if one is refused.
pub fn tg_hit_setN_set_shapes(set: &mut SetN, entries: &[TgEntryN], shapes: &[TgShapeN]) -> Outcome {
    in_step(entries, shapes, "`entries` and `shapes`")?;
    let copies = &mut set.scratch.shapes;
    convert_into(shapes, "shapes", copies)?;
    for (index, (&entry, shape)) in entries.iter().zip(&*copies).enumerate() {
        item("entries", index, removed(set.set.contains(entry.checked("entries")?), "entry"))?;
        if hit::bounding_box(shape).is_none() {
            // Only a set can tell whether it takes such a shape.
            item("shapes", index, HitSetN::new().insert(shape.clone(), Filter::ALL).map_err(Failure::from))?;
        }
    }
    entries
        .iter()
        .zip(copies.drain(..))
        .try_for_each(|(&entry, shape)| Ok(set.set.set_shape(entry.checked("entries")?, shape)?))
}

/// Changes a shape's layers and mask.
pub fn tg_hit_setN_set_filter(set: &mut SetN, entry: hit::Handle<N>, layers: u32, mask: u32) -> Outcome {
    Ok(set.set.set_filter(entry, Filter::new(layers, mask))?)
}

/// Gives whether an entry is in the set.
pub fn tg_hit_setN_contains(set: &SetN, entry: hit::Handle<N>) -> Outcome<bool> {
    Ok(set.set.contains(entry))
}

/// Gives an entry's shape and filter.
pub fn tg_hit_setN_entry(set: &SetN, entry: hit::Handle<N>) -> Outcome<TgEntryStateN> {
    let (shape, filter) = set.set.shape(entry).zip(set.set.filter(entry)).ok_or_else(|| stale("entry"))?;
    Ok(TgEntryStateN { shape: shape.to_c(), layers: filter.layers(), mask: filter.mask() })
}

/// Lists all entries.
pub fn tg_hit_setN_entries(set: &SetN, out: List<TgEntryN>) -> Outcome {
    out.put(set.set.iter().map(|(entry, _)| entry))
}

/// Lists every two shapes that overlap and whose filters pair.
pub fn tg_hit_setN_pairs(set: &mut SetN, out: List<TgEntryPairN>) -> Outcome {
    set.set.pairs(&mut set.scratch.pairs);
    out.put(set.scratch.pairs.iter().copied())
}

/// Lists the pairs in which a shape has moved since the last call. If they don't fit, the next call gives them again.
pub fn tg_hit_setN_take_moved_pairs(set: &mut SetN, out: List<TgEntryPairN>) -> Outcome {
    hand_over(&mut set.moved, |pairs| set.set.take_moved_pairs(pairs), out)
}

/// Lists the pairs that have ended since the last call, and then those that have begun. If they don't fit, the next
/// call gives them again.
pub fn tg_hit_setN_take_contact_events(set: &mut SetN, out: List<TgContactEventN>) -> Outcome {
    hand_over(&mut set.events, |events| set.set.take_contact_events(events), out)
}

/// Lists the shapes on a layer in `mask` that overlap an area.
pub fn tg_hit_setN_overlapping(set: &mut SetN, area: &AnyShapeN, mask: u32, out: List<TgEntryN>) -> Outcome {
    set.set.overlapping(area, mask, &mut set.scratch.entries);
    out.put(set.scratch.entries.iter().copied())
}

/// Lists the shapes on a layer in `mask` that hold a point.
pub fn tg_hit_setN_under_point(set: &mut SetN, point: [f32; N], mask: u32, out: List<TgEntryN>) -> Outcome {
    set.set.under_point(point, mask, &mut set.scratch.entries);
    out.put(set.scratch.entries.iter().copied())
}

/// Gives the first shape on a layer in `mask` that a ray enters. Many threads may ask at once.
pub fn tg_hit_setN_cast_ray(
    set: &SetN,
    origin: [f32; N],
    direction: [f32; N],
    max_distance: f32,
    mask: u32,
) -> Outcome<TgEntryRayHitN> {
    Ok(set.set.cast_ray(origin, direction, max_distance, mask).map(ray_hit).unwrap_or_default())
}

/// Lists every hit of a ray, nearest first.
pub fn tg_hit_setN_cast_ray_all(
    set: &mut SetN,
    origin: [f32; N],
    direction: [f32; N],
    max_distance: f32,
    mask: u32,
    out: List<TgEntryRayHitN>,
) -> Outcome {
    set.set.cast_ray_all(origin, direction, max_distance, mask, &mut set.scratch.rays);
    out.put(set.scratch.rays.iter().copied().map(ray_hit))
}

/// Gives the first shape on a layer in `mask` that `mover` hits on its way. Many threads may ask at once.
pub fn tg_hit_setN_sweep(
    set: &SetN,
    mover: &AnyShapeN,
    motion: [f32; N],
    mask: u32,
) -> Outcome<TgEntryImpactN> {
    Ok(set.set.sweep(mover, motion, mask).map(impact).unwrap_or_default())
}

/// Lists every hit of a sweep that nothing stops, earliest first.
pub fn tg_hit_setN_sweep_all(
    set: &mut SetN,
    mover: &AnyShapeN,
    motion: [f32; N],
    mask: u32,
    out: List<TgEntryImpactN>,
) -> Outcome {
    set.set.sweep_all(mover, motion, mask, &mut set.scratch.impacts);
    out.put(set.scratch.impacts.iter().copied().map(impact))
}

/// Gives the shortest move that takes a shape out of all on a layer in `mask`, or zeros if it cuts into none.
pub fn tg_hit_setN_way_out(set: &SetN, shape: &AnyShapeN, mask: u32) -> Outcome<[f32; N]> {
    Ok(set.set.way_out(shape, mask).unwrap_or_default())
}
