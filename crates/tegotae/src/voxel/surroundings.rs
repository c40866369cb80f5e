//! What a box is in, on and against.

use super::BlockKind;
use super::fixed::Aabb;
use super::reads::Detail;
use super::shape::Shape;
use super::view::{Content, View, Wanted};
use crate::float;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Surroundings {
    /// It cuts into something solid.
    pub buried: bool,
    /// It is in a cell that is not loaded.
    pub not_loaded: bool,
    /// The best grip among the blocks that it stands on, or 0 if there are none.
    pub friction: f64,
    pub liquid: bool,
    pub climbable: bool,
    pub harmful: bool,
    /// A block with less friction than usual is in, under or beside it.
    pub slippery: bool,
    /// The highest path cost of what it is in or on.
    pub path_cost: u16,
    /// A block that is neither empty nor a cube, or that has harmful boxes, is in, under or beside it.
    pub shaped: bool,
    /// It is in or on a closed door, in either of its shapes, in a view that shows doors open.
    pub door: bool,
    /// A door is in, under or beside it, so that another view may see it otherwise.
    pub by_a_door: bool,
    /// A block that slows or carries is in, under or beside it. [`View::drift`] says what that does.
    pub drifts: bool,
    /// The speed that a body needs to keep to a path here, against what slows or carries it.
    pub speed_needed: f32,
    /// A sticky block holds back a jump from here.
    pub sticky: bool,
    /// It stands on a moving solid.
    pub on_solid: bool,
}

impl Surroundings {
    #[inline]
    pub(crate) fn supported(&self) -> bool {
        self.friction > 0.0
    }

    /// Whether it swims or climbs, and so does not fall.
    #[inline]
    pub(crate) fn held(&self) -> bool {
        self.liquid || self.climbable
    }

    #[inline]
    pub(super) fn rest_on(&mut self, friction: f64) {
        self.friction = float::max(friction, self.friction);
    }
}

#[inline(always)]
fn is_harmless(kind: &BlockKind) -> bool {
    !kind.harmful && kind.effects.harmful_boxes.is_none()
}

impl View<'_> {
    pub(crate) fn surroundings(&self, place: &Aabb) -> Surroundings {
        self.note_read(place, Detail::Fine);
        self.note_read(&place.grown(1), Detail::Coarse);
        self.surroundings_among_cubes(place).unwrap_or_else(|| self.surroundings_among_any(place))
    }

    /// The surroundings of a space that a body only passes through. What is climbable there, and what it costs to
    /// stay, are left out, so an answer that rests on this holds with vines or without.
    pub(crate) fn surroundings_in_passing(&self, space: &Aabb) -> Surroundings {
        self.note_read(&space.grown(1), Detail::Coarse);
        let all = self.surroundings_among_cubes(space).unwrap_or_else(|| self.surroundings_among_any(space));
        Surroundings { climbable: false, path_cost: 0, ..all }
    }

    /// Whether every cell that `space` cuts into holds a liquid.
    pub(crate) fn is_all_liquid(&self, space: &Aabb) -> bool {
        let [low, high] = space.cells();
        let mut wet = 0;
        self.scan(space, Wanted::Special, |cell, content| {
            wet += i64::from(
                cell[1] >= low[1] && matches!(content, Content::Other(kind, _) if kind.is_liquid()),
            );
        });
        wet == (0..3).map(|i| i64::from(high[i] - low[i] + 1)).product()
    }

    /// The least friction of anything solid in `space` or just under it, and at most 1.
    pub(crate) fn least_friction(&self, space: &Aabb) -> f64 {
        let region = space.union(&space.ahead(1, -1));
        let mut least = 1.0;
        self.scan(&region, Wanted::Shaped, |cell, content| {
            let Content::Other(kind, _) = content else { return };
            kind.shape.ground(cell, &region, |_| least = float::min(kind.friction, least));
        });
        least
    }

    pub(crate) fn surroundings_among_any(&self, place: &Aabb) -> Surroundings {
        let mut found = Surroundings::default();
        let (skin, under) = (place.grown(1), place.ahead(1, -1));
        self.scan_unnoted(&skin, Wanted::Both, |cell, content| {
            let cube = Aabb::UNIT.in_cell(cell);
            let inside = cube.overlaps(place);
            match content {
                Content::NotLoaded => found.not_loaded |= inside,
                Content::Cube => {
                    found.buried |= inside;
                    found.rest_on(f64::from(u8::from(!inside & cube.overlaps(&under))));
                }
                // Water and vines have no boxes to test.
                Content::Other(kind, None) if matches!(kind.shape, Shape::Empty) && is_harmless(kind) => {
                    found.slippery |= kind.friction < 1.0;
                    found.drifts |= kind.effects.drifts();
                    found.by_a_door |= kind.door.is_some();
                    found.path_cost = found.path_cost.max(kind.path_cost * u16::from(inside));
                    found.liquid |= inside & kind.liquid;
                    found.climbable |= inside & kind.climbable;
                }
                Content::Other(kind, closed) => {
                    found.slippery |= kind.friction < 1.0;
                    found.drifts |= kind.effects.drifts();
                    found.by_a_door |= kind.door.is_some();
                    found.shaped |= closed.is_some() || !matches!(kind.shape, Shape::Empty | Shape::Cube);
                    for door in closed.into_iter().flat_map(|closed| [closed, kind]) {
                        door.shape.ground(cell, &place.union(&under), |_| found.door = true);
                    }
                    let (mut buried, mut on, mut harms) = (false, false, false);
                    kind.shape.solids(cell, place, |_| buried = true);
                    kind.shape.solids(cell, &under, |_| on = true);
                    let touches = |part: Aabb| {
                        part.in_cell(cell).overlaps(&skin) && part.in_cell(cell).axes_apart(place) <= 1
                    };
                    if let Some(boxes) = &kind.effects.harmful_boxes {
                        found.shaped = true;
                        harms = boxes.iter().copied().any(touches);
                    } else if kind.harmful {
                        harms = inside && (kind.liquid || kind.shape == Shape::Empty);
                        kind.shape.solids(cell, &skin, |solid| harms |= solid.axes_apart(place) <= 1);
                        harms |= kind.is_one_way() && kind.shape.boxes().any(touches);
                    }
                    found.buried |= buried;
                    if on {
                        found.rest_on(kind.friction);
                    }
                    if on || inside {
                        found.path_cost = found.path_cost.max(kind.path_cost);
                    }
                    found.liquid |= inside && kind.liquid;
                    found.climbable |= inside && kind.climbable;
                    found.harmful |= harms;
                }
            }
        });
        if found.drifts
            && let Some(drift) = self.drift(place, true)
        {
            found.speed_needed = drift.speed_needed() as f32;
            found.sticky = drift.sticky;
        }
        if let Some(solids) = self.moving {
            solids.add_surroundings(place, &mut found);
        }
        found
    }
}
