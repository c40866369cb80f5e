//! Finds a frame's hits.

use bevy_ecs::prelude::*;
use tegotae::hit::{Search, Sphere};

use super::meet::meet;
use super::track::{Hierarchy, root};
use super::{Hit, Hitbox, Hurtbox, Teleported};

/// The count of frames, and scratch space. All that is kept about a box is in its component, and goes with it.
#[derive(Resource, Default)]
pub(super) struct Detector {
    frame: u64,
    search: Search,
    hitboxes: Side,
    hurtboxes: Side,
    pairs: Vec<[u32; 2]>,
    /// Each with whether the boxes touch at the end of the frame.
    found: Vec<(Hit, bool)>,
    hits: Vec<Hit>,
}

#[derive(Default)]
struct Side {
    /// Each box and its root.
    entities: Vec<(Entity, Entity)>,
    balls: Vec<Sphere>,
}

impl Side {
    fn fill(&mut self, hierarchy: &Hierarchy, boxes: impl Iterator<Item = (Entity, Sphere)>) {
        self.entities.clear();
        self.balls.clear();
        for (entity, ball) in boxes {
            self.entities.push((entity, root(hierarchy, entity)));
            self.balls.push(ball);
        }
    }
}

/// A shot that is fired in one fixed step may fly in the next, before the frame's hits are looked for.
pub(super) fn note_new_boxes(
    detector: Res<Detector>,
    hierarchy: Hierarchy,
    mut hitboxes: Query<(Entity, &mut Hitbox), Changed<Hitbox>>,
) {
    for (entity, mut hitbox) in &mut hitboxes {
        if hitbox.is_active() && !hitbox.track.goes_on_in(detector.frame) {
            let hitbox = hitbox.bypass_change_detection();
            hitbox.contacts.clear();
            hitbox.track.begin(&hierarchy, entity, detector.frame);
        }
    }
}

pub(super) fn forget_teleports(
    mut commands: Commands,
    teleported: Query<Entity, With<Teleported>>,
    mut hitboxes: Query<&mut Hitbox>,
    mut hurtboxes: Query<&mut Hurtbox>,
) {
    if teleported.is_empty() {
        return;
    }
    let hitboxes = hitboxes.iter_mut().map(|hitbox| hitbox.map_unchanged(|hitbox| &mut hitbox.track));
    let hurtboxes = hurtboxes.iter_mut().map(|hurtbox| hurtbox.map_unchanged(|hurtbox| &mut hurtbox.track));
    for mut track in hitboxes.chain(hurtboxes) {
        if track.hangs_from(|entity| teleported.contains(entity)) {
            track.bypass_change_detection().jump();
        }
    }
    for entity in &teleported {
        commands.entity(entity).try_remove::<Teleported>();
    }
}

pub(super) fn find_hits(
    mut commands: Commands,
    mut messages: MessageWriter<Hit>,
    detector: ResMut<Detector>,
    hierarchy: Hierarchy,
    mut hitboxes: Query<(Entity, &mut Hitbox)>,
    mut hurtboxes: Query<(Entity, &mut Hurtbox)>,
) {
    let detector = detector.into_inner();
    detector.move_boxes(&hierarchy, &mut hitboxes, &mut hurtboxes);
    detector.find_meetings(&hitboxes, &hurtboxes);
    detector.keep_new_contacts(&mut hitboxes);
    detector.frame += 1;
    for hit in detector.hits.drain(..) {
        messages.write(hit);
        commands.trigger(hit);
    }
}

impl Detector {
    fn move_boxes(
        &mut self,
        hierarchy: &Hierarchy,
        hitboxes: &mut Query<(Entity, &mut Hitbox)>,
        hurtboxes: &mut Query<(Entity, &mut Hurtbox)>,
    ) {
        let frame = self.frame;
        let hitboxes = hitboxes.iter_mut().filter(|(_, hitbox)| hitbox.is_active());
        let hitboxes = hitboxes.filter_map(|(entity, mut hitbox)| {
            let hitbox = hitbox.bypass_change_detection();
            if !hitbox.track.goes_on_in(frame) {
                hitbox.contacts.clear();
            }
            Some((entity, hitbox.track.advance(hierarchy, entity, &hitbox.shape, frame)?))
        });
        self.hitboxes.fill(hierarchy, hitboxes);
        // One that comes out of a dodge is not swept along the way that it took while nothing could hit it.
        let hurtboxes = hurtboxes.iter_mut().filter(|(_, hurtbox)| hurtbox.layers != 0);
        let hurtboxes = hurtboxes.filter_map(|(entity, mut hurtbox)| {
            let hurtbox = hurtbox.bypass_change_detection();
            Some((entity, hurtbox.track.advance(hierarchy, entity, &hurtbox.shape, frame)?))
        });
        self.hurtboxes.fill(hierarchy, hurtboxes);
    }

    fn find_meetings(
        &mut self,
        hitboxes: &Query<(Entity, &mut Hitbox)>,
        hurtboxes: &Query<(Entity, &mut Hurtbox)>,
    ) {
        self.pairs.clear();
        self.search.between(&self.hitboxes.balls, &self.hurtboxes.balls, &mut self.pairs);
        self.found.clear();
        self.found.extend(self.pairs.iter().filter_map(|&[a, b]| {
            let (hitbox, root) = self.hitboxes.entities[a as usize];
            let (hurtbox, victim) = self.hurtboxes.entities[b as usize];
            let (a, b) = (hitboxes.get(hitbox).ok()?.1, hurtboxes.get(hurtbox).ok()?.1);
            let attacker = a.owner().unwrap_or(root);
            if a.mask & b.layers == 0 || victim == root || victim == attacker || hurtbox == attacker {
                return None;
            }
            let (met, lasting) = meet([(&a.track, &a.shape), (&b.track, &b.shape)])?;
            let (point, normal, fraction) = (met.point, met.normal, met.fraction);
            Some((Hit { victim, attacker, hitbox, hurtbox, point, normal, fraction }, lasting))
        }));
    }

    fn keep_new_contacts(&mut self, hitboxes: &mut Query<(Entity, &mut Hitbox)>) {
        self.found.sort_unstable_by_key(|(hit, _)| (hit.hitbox, hit.victim, order(hit)));
        let with_victims =
            || self.found.chunk_by(|a, b| (a.0.hitbox, a.0.victim) == (b.0.hitbox, b.0.victim));
        for &(first, _) in with_victims().map(|meetings| &meetings[0]) {
            let Ok((_, hitbox)) = hitboxes.get(first.hitbox) else { continue };
            if hitbox.contacts.binary_search(&first.victim).is_err() {
                self.hits.push(first);
            }
        }
        self.hits.sort_unstable_by_key(order);

        for (_, mut hitbox) in hitboxes.iter_mut() {
            hitbox.bypass_change_detection().contacts.clear();
        }
        for meetings in with_victims().filter(|meetings| meetings.iter().any(|meeting| meeting.1)) {
            let Hit { hitbox, victim, .. } = meetings[0].0;
            if let Ok((_, mut hitbox)) = hitboxes.get_mut(hitbox) {
                hitbox.bypass_change_detection().contacts.push(victim);
            }
        }
    }
}

fn order(hit: &Hit) -> (u32, u32, u32) {
    // The bits of floats that are not negative sort as their values do.
    (hit.fraction.abs().to_bits(), hit.hitbox.index_u32(), hit.hurtbox.index_u32())
}
