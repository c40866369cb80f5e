//! All the hitboxes, hurtboxes and areas of a game.

use std::collections::HashMap;

use godot::prelude::*;
use tegotae::hit::{AnyShape2, AnyShape3};

use super::collider::{Collider, Occasion, Posture, Reader, Role};
use super::collision_object::CollisionObject;
use super::swings::{self, Hit, Saved};
use crate::refusal::or_report;

/// Internal to `TgHits`. Nodes are named by their instance ids, so a freed one does no harm.
#[derive(GodotClass)]
#[class(init, base = RefCounted, rename = TgNativeBoxes)]
pub(super) struct Boxes {
    pub(super) colliders: Vec<Collider>,
    reader: Reader,
    entered: i64,
    base: Base<RefCounted>,
}

#[godot_api]
impl Boxes {
    #[func]
    fn add(&mut self, node: Gd<Node>, role: Role, world: i64) {
        let Some(object) = CollisionObject::new(node.clone()) else {
            return godot_error!(
                "{}: it can't hit or be hit, since it is no collision object",
                node.get_path()
            );
        };
        let mut key = key_of(&node);
        // A node that has been renamed keeps the key of a path that another may take.
        while self.colliders.iter().any(|other| other.key == key) {
            key = key.wrapping_add(1);
        }
        self.entered = self.entered.saturating_add(1);
        self.colliders.push(Collider {
            id: node.instance_id(),
            object,
            role,
            is_flat: node.is_class("Node2D"),
            world,
            key,
            order: self.entered,
            actor: 0,
            actor_key: key,
            is_active: true,
            is_disabled: false,
            rehit_time: 0.0,
            graze_distance: 0.0,
            time_scale: 1.0,
            bits: 0,
            now: Posture::default(),
            before: Posture::default(),
            shapes: Vec::new(),
            struck: Vec::new(),
            is_reported: false,
        });
    }

    #[func]
    fn remove(&mut self, id: InstanceId) {
        let Some(index) = self.colliders.iter().position(|collider| collider.id == id) else { return };
        let gone = self.colliders.remove(index);
        // The next actor at that path is another, which no swing has hit.
        if gone.role == Role::Hurtbox && !self.has_hurtbox(gone.actor) {
            self.colliders
                .iter_mut()
                .for_each(|other| other.struck.retain(|&(key, _)| key != gone.actor_key));
        }
    }

    #[func]
    fn has_hurtbox(&self, actor: i64) -> bool {
        self.colliders.iter().any(|collider| collider.role == Role::Hurtbox && collider.actor == actor)
    }

    #[func]
    fn set_actor(&mut self, id: InstanceId, actor: Gd<Node>) {
        let Some(collider) = self.find(id) else { return };
        collider.actor = actor.instance_id().to_i64();
        collider.actor_key = if actor.is_inside_tree() { key_of(&actor) } else { collider.key };
    }

    #[func]
    fn configure(&mut self, id: InstanceId, is_active: bool, rehit_time: f32, graze_distance: f32) {
        let Some(collider) = self.find(id) else { return };
        collider.is_active = is_active;
        collider.rehit_time = rehit_time;
        collider.graze_distance = graze_distance;
        if !is_active {
            collider.struck.clear();
            collider.before = Posture::default();
        }
    }

    /// Returns its key, for the projectiles to forget too.
    #[func]
    fn reset_sweep(&mut self, id: InstanceId) -> i64 {
        let Some(collider) = self.find(id) else { return 0 };
        collider.before = Posture::default();
        collider.key
    }

    #[func]
    fn forget_shape(&mut self, id: InstanceId) {
        self.reader.shapes.forget(id);
    }

    /// Takes in where all are now, for `step` and for the projectiles.
    #[func]
    fn read(&mut self, hit_stop: Option<Gd<Object>>, area_mask: u32) {
        let mut occasion = Occasion { boxes: self.base().instance_id(), hit_stop, area_mask };
        self.colliders.iter_mut().for_each(|collider| collider.read(&mut self.reader, &mut occasion));
    }

    /// Returns the hits in the order of time, each as the hitbox, the attacker, the hurtbox, the victim, the point, the
    /// normal, and whether the swing has hit that victim before.
    #[func]
    fn step(&mut self, seconds: f32) -> VarArray {
        let colliders = &mut self.colliders;
        colliders.iter_mut().for_each(|collider| collider.age(seconds));
        let mut hits = Vec::new();
        swings::find::<AnyShape2, 2>(colliders, &mut hits);
        swings::find::<AnyShape3, 3>(colliders, &mut hits);
        let order = |hit: &Hit| (colliders[hit.hitbox].order, colliders[hit.hurtbox].order);
        hits.sort_by(|a, b| a.meeting.time.total_cmp(&b.meeting.time).then(order(a).cmp(&order(b))));

        let (mut list, mut landed) = (VarArray::new(), Vec::new());
        for Hit { hitbox, hurtbox, meeting } in hits {
            // Of an actor's hurtboxes, only the first that is reached is hit.
            let victim = colliders[hurtbox].actor_key;
            if landed.contains(&(hitbox, victim)) {
                continue;
            }
            landed.push((hitbox, victim));
            let is_repeat = colliders[hitbox].strike(victim);
            let (a, b) = (&colliders[hitbox], &colliders[hurtbox]);
            let hit = varray![
                a.id.to_i64(),
                a.actor,
                b.id.to_i64(),
                b.actor,
                meeting.point,
                meeting.normal,
                is_repeat
            ];
            list.push(&hit.to_variant());
        }
        for Collider { before, now, .. } in colliders {
            before.joints.clone_from(&now.joints);
            before.owners.clone_from(&now.owners);
        }
        list
    }

    #[func]
    fn save_state(&self) -> VarArray {
        self.colliders.iter().filter(|collider| collider.role != Role::Area).map(Collider::save).collect()
    }

    #[func]
    fn load_state(&mut self, state: Variant) -> bool {
        or_report("TgHits.load_state: the state is damaged", || {
            let saved = swings::list(&state, Saved::read)?;
            let mut saved: HashMap<_, _> = saved.into_iter().map(|saved| (saved.key, saved)).collect();
            for collider in &mut self.colliders {
                let Some(saved) = saved.remove(&collider.key) else {
                    (collider.before, collider.struck) = (Posture::default(), Vec::new());
                    continue;
                };
                (collider.order, collider.before, collider.struck) =
                    (saved.order, saved.before, saved.struck);
                self.entered = self.entered.max(collider.order);
            }
            Ok(true)
        })
    }

    fn find(&mut self, id: InstanceId) -> Option<&mut Collider> {
        self.colliders.iter_mut().rfind(|collider| collider.id == id)
    }
}

/// The FNV-1a hash of its path, which is the same on every machine.
fn key_of(node: &Gd<Node>) -> i64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    node.get_path().to_string().bytes().fold(0xcbf2_9ce4_8422_2325, mix).cast_signed()
}
