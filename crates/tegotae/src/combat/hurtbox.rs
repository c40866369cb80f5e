//! The shapes in which actors can be hit.

use std::sync::OnceLock;

use super::anchor::Anchor;
use super::transform::Transform;
use super::vector::{length, minus, padded, widen};
use super::{Combat, CombatError, Fighter};
use crate::counted_id::counted_id;
use crate::float::{max, min};
use crate::hit::{self, Placed, Shape, Sphere};

counted_id! {
    /// Names a hurtbox that has been added to a fight.
    HurtboxId
}

counted_id! {
    /// Stands for [the name](super::Combat::part_name) of a part of a hurtbox. The default is no name.
    #[derive(Default)]
    PartId
}

pub(crate) const MOST_PARTS: usize = 32;

/// A named part of a hurtbox, such as a head or a weak point.
///
/// ```
/// use tegotae::combat::{Combat2, Part};
/// use tegotae::hit::{Circle, Rect};
///
/// let mut combat = Combat2::new();
/// combat.add_hurtbox_parts([
///     Part::new("head", Circle::new([0.0, 3.5], 0.5)).with_damage_factor(2.0),
///     Part::new("body", Rect::new([-1.0, 0.0], [1.0, 3.0])),
/// ])?;
/// assert!(combat.part("head").is_some());
/// # Ok::<(), tegotae::combat::CombatError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Part<S> {
    name: String,
    pub(crate) shape: S,
    damage: f32,
}

impl<S> Part<S> {
    /// The shape is given for an actor at the origin. Parts of one name have one [`PartId`], in every hurtbox.
    pub fn new(name: impl Into<String>, shape: impl Into<S>) -> Part<S> {
        Part { name: name.into(), shape: shape.into(), damage: 1.0 }
    }

    /// Multiplies the damage of a blow that lands on it.
    pub fn with_damage_factor(self, factor: f32) -> Part<S> {
        Part { damage: factor, ..self }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its shape.
    pub fn shape(&self) -> &S {
        &self.shape
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Hurtbox<S> {
    /// Each with its id and its factor of damage.
    parts: Vec<(S, PartId, f32)>,
    /// Several parts as one shape, which projectiles are swept against. It is made when the first one comes near.
    union: OnceLock<S>,
    turns: bool,
    pub bounds: [[f32; 3]; 2],
    around: Sphere,
    pub graze: f32,
}

impl<S> Hurtbox<S> {
    pub(super) fn new<const N: usize>(
        parts: Vec<Part<S>>,
        turns: bool,
        mut id_of: impl FnMut(String) -> PartId,
    ) -> Result<Self, CombatError>
    where
        S: Shape<N>,
    {
        CombatError::check_within(
            "the number of a hurtbox's parts",
            parts.len() as f32,
            1.0..=MOST_PARTS as f32,
        )?;
        let (mut low, mut high) = ([f32::INFINITY; 3], [f32::NEG_INFINITY; 3]);
        for part in &parts {
            CombatError::check_within("a part's share of damage", part.damage, 0.0..=1000.0)?;
            let corners =
                hit::bounding_box(&part.shape).ok_or(CombatError::BadShape { name: "a hurtbox" })?;
            low = [0, 1, 2].map(|i| min(low[i], widen(corners[0])[i]));
            high = [0, 1, 2].map(|i| max(high[i], widen(corners[1])[i]));
        }
        let around = Sphere::new([0, 1, 2].map(|i| low[i].midpoint(high[i])), length(minus(high, low)) / 2.0);
        let parts = parts.into_iter().map(|part| (part.shape, id_of(part.name), part.damage)).collect();
        Ok(Hurtbox { parts, union: OnceLock::new(), turns, bounds: [low, high], around, graze: 0.0 })
    }
}

/// A hurtbox in its place, at the end of a tick's move.
#[derive(Debug)]
pub(crate) struct Body<'a, S, const N: usize> {
    hurtbox: &'a Hurtbox<S>,
    place: Transform,
    pub motion: [f32; 3],
}

impl<'a, S: Shape<N>, const N: usize> Body<'a, S, N> {
    #[inline]
    pub(super) fn new(hurtbox: &'a Hurtbox<S>, place: &Transform, motion: [f32; 3]) -> Self {
        let place = if hurtbox.turns {
            *place
        } else {
            Transform { position: place.position, rest: place.rest, ..Transform::default() }
        };
        Body { hurtbox, place, motion }
    }

    #[inline]
    pub(crate) fn seen_from(self, anchor: Anchor) -> Self {
        Body { place: self.place.seen_from(anchor), ..self }
    }

    #[inline]
    pub(crate) fn part_count(&self) -> usize {
        self.hurtbox.parts.len()
    }

    #[inline]
    pub(crate) fn part(&self, nth: usize) -> (PartId, Placed<&'a S, N>) {
        let (shape, id, _) = &self.hurtbox.parts[nth];
        (*id, self.place.pose().place(shape))
    }

    pub(super) fn parts(self) -> impl Iterator<Item = (PartId, Placed<&'a S, N>)> + use<'a, S, N> {
        (0..self.part_count()).map(move |nth| self.part(nth))
    }

    /// All its parts as one shape.
    #[inline]
    pub(crate) fn whole(&self, unite: fn(Vec<S>) -> S) -> Placed<&'a S, N>
    where
        S: Clone,
    {
        let shape = match &self.hurtbox.parts[..] {
            [(only, ..)] => only,
            parts => {
                self.hurtbox.union.get_or_init(|| unite(parts.iter().map(|part| part.0.clone()).collect()))
            }
        };
        self.place.pose().place(shape)
    }

    /// The index of the part on which a point of the whole lies. Of several, that is the first.
    pub(crate) fn part_at(&self, point: [f32; N]) -> usize {
        if self.part_count() == 1 {
            return 0;
        }
        let distance = |nth| {
            let nearest = hit::closest_point(point, &self.part(nth).1);
            nearest.map_or(f32::INFINITY, |nearest| length(minus(widen(nearest), widen(point))))
        };
        let least = (0..self.part_count()).map(distance).fold(f32::INFINITY, min);
        let slack = padded(widen(point), self.hurtbox.around.radius * 1e-5).radius;
        (0..self.part_count()).find(|&nth| distance(nth) <= least + slack).unwrap_or(0)
    }

    /// What the damage of a blow on its `nth` part is multiplied by.
    pub(crate) fn damage_factor(&self, nth: usize) -> f32 {
        self.hurtbox.parts[nth].2
    }

    /// How near a projectile has to come to graze it.
    #[inline]
    pub(crate) fn graze(&self) -> f32 {
        self.hurtbox.graze
    }

    /// A ball around its middle that holds all that it passes through in this tick.
    #[inline]
    pub(crate) fn ball(&self) -> Sphere {
        let Sphere { center, radius } = self.hurtbox.around;
        padded(self.place.point::<N>(center), radius + length(self.motion))
    }

    /// Its lowest and its highest Y.
    pub(super) fn heights(&self) -> Option<[f32; 2]> {
        let boxes = (0..self.part_count()).filter_map(|nth| hit::bounding_box(&self.part(nth).1));
        boxes.map(|[low, high]| [low[1], high[1]]).reduce(|a, b| [min(a[0], b[0]), max(a[1], b[1])])
    }
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// The hurtbox that a fighter shows: that of its attack's last tick, or else its own.
    #[inline]
    pub(super) fn shown_hurtbox(&self, fighter: &Fighter) -> HurtboxId {
        let of_attack = fighter.swing.and_then(|swing| {
            let mut windows = self.attacks[swing.attack.index()].hurtboxes.iter();
            windows.find(|(window, _)| window.holds(swing.age, swing.age))
        });
        of_attack.map_or(fighter.hurtbox, |&(_, hurtbox)| hurtbox)
    }

    /// A fighter's own hurtbox, which says where it stands. A leg that its attack stretches out past a foe or into a wall
    /// must not put it on the other side.
    pub(super) fn own_body_of(&self, fighter: &Fighter) -> Body<'_, S, N> {
        Body::new(&self.hurtboxes[fighter.hurtbox.index()], &fighter.place, fighter.motion())
    }

    pub(super) fn middle_of(&self, fighter: &Fighter, anchor: Anchor) -> [f32; 3] {
        self.own_body_of(fighter).seen_from(anchor).ball().center
    }

    #[inline]
    pub(crate) fn body_of(&self, fighter: &Fighter) -> Body<'_, S, N> {
        Body::new(&self.hurtboxes[self.shown_hurtbox(fighter).index()], &fighter.place, fighter.motion())
    }
}
