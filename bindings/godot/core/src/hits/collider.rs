//! What is known of a hitbox, a hurtbox or a game's area, and how it is read from the node.
//!
//! Godot has no signal for a shape that is moved, swapped or disabled, so the node is asked in each tick. Its shape
//! owners tell of its `CollisionShape` and `CollisionPolygon` children alike, with each polygon cut into convex parts.

use std::rc::Rc;

use godot::classes::{Node2D, Node3D};
use godot::prelude::*;

use super::collision_object::{CollisionObject, widen};
use super::placing::Placed;
use super::shapes::{Piece, Shapes};

#[derive(Clone, Copy, Debug, PartialEq, GodotConvert)]
#[godot(via = i64)]
pub(super) enum Role {
    Hitbox,
    Hurtbox,
    Area,
}

/// Where a collider was.
#[derive(Clone, Default)]
pub(super) struct Posture {
    /// From the top of the scene down to a hitbox. Others have only their global transform.
    pub joints: Vec<Transform3D>,
    /// The id and the transform of each shape owner that is enabled.
    pub owners: Vec<(i32, Transform3D)>,
}

pub(super) struct Collider {
    pub id: InstanceId,
    pub object: CollisionObject,
    pub role: Role,
    pub is_flat: bool,
    pub world: i64,
    /// Names it in a saved state. It comes from its path, so a node that a rollback makes anew has the same.
    pub key: i64,
    /// Hits at the same moment go by this, which counts up as nodes enter the tree.
    pub order: i64,
    pub actor: i64,
    pub actor_key: i64,
    pub is_active: bool,
    /// By its process mode.
    pub is_disabled: bool,
    /// In seconds, or 0 for never.
    pub rehit_time: f32,
    pub graze_distance: f32,
    pub time_scale: f32,
    /// The mask of a hitbox, or the layers of another.
    pub bits: u32,
    pub now: Posture,
    /// As of the last step of the hitboxes.
    pub before: Posture,
    /// The pieces of each shape, with the index of its owner in `now`. It is empty while the collider is off.
    pub shapes: Vec<(usize, Rc<[Piece]>)>,
    /// The key of each actor that this swing has hit, and the hitbox's own seconds since.
    pub struck: Vec<(i64, f32)>,
    pub is_reported: bool,
}

/// What reading keeps from tick to tick. Names are made once, since that costs more than a call.
pub(super) struct Reader {
    pub shapes: Shapes,
    owners: PackedInt32Array,
    is_monitorable: StringName,
    time_scale: StringName,
}

impl Default for Reader {
    fn default() -> Self {
        Reader {
            shapes: Shapes::default(),
            owners: PackedInt32Array::new(),
            is_monitorable: "is_monitorable".into(),
            time_scale: "get_time_scale".into(),
        }
    }
}

/// What is the same for all colliders in a tick.
pub(super) struct Occasion {
    pub boxes: InstanceId,
    pub hit_stop: Option<Gd<Object>>,
    /// Areas on none of these layers are of no interest.
    pub area_mask: u32,
}

impl Collider {
    pub(super) fn read(&mut self, reader: &mut Reader, occasion: &mut Occasion) {
        self.shapes.clear();
        self.now.joints.clear();
        self.now.owners.clear();
        if !self.is_active {
            return;
        }
        let Some(object) = self.object.live() else { return };
        let node = object.node();
        self.bits = if self.role == Role::Hitbox { object.mask() } else { object.layer() };
        let is_idle_area = self.role == Role::Area
            && (self.bits & occasion.area_mask == 0
                || !node.clone().call(&reader.is_monitorable, &[]).booleanize());
        if is_idle_area {
            return;
        }
        let can_process = node.can_process();
        self.time_scale = match &mut occasion.hit_stop {
            Some(hit_stop) if self.role == Role::Hitbox || !can_process => {
                hit_stop.call(&reader.time_scale, &[node.to_variant()]).try_to().unwrap_or(1.0)
            }
            _ => 1.0,
        };
        // A node that the game has disabled is off, as an area is. One that a hit stop has disabled is not. During a
        // stop the two look alike, so what held before it goes on.
        self.is_disabled = !can_process && (self.time_scale == 1.0 || self.is_disabled);
        if self.is_disabled {
            return;
        }
        if self.role == Role::Hitbox {
            read_joints(node, &mut self.now.joints);
        } else {
            self.now.joints.push(object.global_transform());
        }
        object.read_owners(&mut reader.owners);
        for &owner in reader.owners.as_slice().iter().filter(|&&owner| !object.is_disabled(owner)) {
            for shape in (0..object.shape_count(owner)).filter_map(|nth| object.shape(owner, nth)) {
                let pieces = reader.shapes.pieces(shape, node, occasion.boxes);
                self.shapes.extend(pieces.map(|pieces| (self.now.owners.len(), pieces)));
            }
            self.now.owners.push((owner, object.transform(owner)));
        }

        let mut transforms = self.now.joints.iter().chain(self.now.owners.iter().map(|(_, at)| at));
        if !transforms.all(Transform3D::is_finite) {
            if !self.is_reported {
                godot_error!(
                    "{}: its transform is not finite, so it is left out of all hits",
                    node.get_path()
                );
            }
            self.is_reported = true;
            self.shapes.clear();
            self.now = Posture::default();
        }
    }

    /// All its shapes as one, where they are now, and the place by which to tell how far it moves.
    pub(super) fn target<S: Placed<N>, const N: usize>(&self) -> Option<(S, Vector3)> {
        let global = *self.now.joints.first()?;
        let mut placed = self.shapes.iter().flat_map(|(owner, pieces)| {
            let at = global * self.now.owners[*owner].1;
            pieces.iter().filter_map(move |piece| S::place(piece, at))
        });
        let shape = match (placed.next()?, placed.next()) {
            (only, None) => only,
            (first, Some(second)) => S::join([first, second].into_iter().chain(placed).collect())?,
        };
        Some((shape, global.origin))
    }
}

fn read_joints(node: &Gd<Node>, joints: &mut Vec<Transform3D>) {
    let mut next = Some(node.clone());
    while let Some(node) = next.take() {
        joints.extend(match node.try_cast::<Node2D>() {
            Ok(node) => {
                if !node.is_set_as_top_level() {
                    next = node.get_parent().filter(|parent| parent.is_class("Node2D"));
                }
                Some(widen(if next.is_some() { node.get_transform() } else { node.get_global_transform() }))
            }
            Err(node) => node.try_cast::<Node3D>().ok().map(|node| {
                if !node.is_set_as_top_level() && !node.is_scale_disabled() {
                    next = node.get_parent_node_3d().map(Gd::upcast);
                }
                if next.is_some() { node.get_transform() } else { node.get_global_transform() }
            }),
        });
    }
    joints.reverse();
}
