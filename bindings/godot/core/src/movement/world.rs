//! The class that the scripts call, and its calls about blocks.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use godot::prelude::*;
use tegotae::voxel::{World, cast_ray};

use super::blocks::{Blocks, EMPTY, Key};
use super::frame::{Frame, View, narrow, widen};
use super::pieces::{self, Nature};
use super::saving::Snapshots;
use super::solid::Solid;
use super::stage::{Scratch, Stage};
use super::{Cell, mesh};
use crate::refusal::{Outcome, or_report};

/// The native part of a block world or a tile map. It is not for games.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted, rename = TgNativeWorld)]
pub(crate) struct NativeWorld {
    pub(super) stage: Stage,
    /// The velocity that the last slide has left, and what that body touches.
    pub(super) last_slide: (Vector3, u8),
    pub(super) scratch: Scratch,
    pub(super) snapshots: Snapshots,
    /// The node that errors are about, unless they are about a body.
    node: i64,
    /// The errors that have been printed: the node, the call, and the message without its numbers.
    reported: HashSet<(i64, &'static str, String)>,
}

impl NativeWorld {
    /// The blocks, in cells.
    pub(crate) fn world(&self) -> &World {
        &self.stage.blocks.world
    }

    /// Runs a call that may change something. A refusal is printed once for each node, since games repeat their calls in
    /// every tick.
    #[inline]
    pub(super) fn attempt<T>(
        &mut self,
        call: &'static str,
        id: Option<i64>,
        work: impl FnOnce(&mut NativeWorld) -> Outcome<T>,
    ) -> Option<T> {
        self.snapshots.note_change();
        work(self).map_err(|error| self.report_once(call, self.node_of(id), &error.to_string())).ok()
    }

    pub(super) fn node_of(&self, id: Option<i64>) -> i64 {
        id.and_then(|id| self.stage.members.get(id as usize)?.as_ref()).map_or(self.node, |it| it.node)
    }

    #[cold]
    pub(super) fn report_once(&mut self, call: &'static str, node: i64, error: &str) {
        if self.reported.insert((node, call, error.chars().filter(char::is_ascii_alphabetic).collect())) {
            godot_error!("{}: {call}: {error}", name_of(node));
        }
    }

    fn load(&mut self, blocks: impl FnOnce() -> Outcome<Blocks>) -> bool {
        or_report(format!("{}: the world is not loaded", name_of(self.node)), || {
            let mut blocks = blocks()?;
            blocks.version = self.stage.blocks.version.wrapping_add(1);
            self.stage.blocks = Rc::new(blocks);
            self.stage.forget_plans(&mut self.scratch);
            self.snapshots = Snapshots::default();
            Ok(true)
        })
    }

    /// Makes the level hold these items and no others. If some are not yet defined, it only returns those.
    fn place(&mut self, items: &HashMap<Cell, Key>, as_edits: bool) -> PackedInt64Array {
        let changes = self.stage.blocks.changes_to(items);
        let keys = changes.iter().map(|change| change.1);
        let unknown: BTreeSet<_> = keys.filter(|&key| !self.stage.blocks.knows(key)).collect();
        if unknown.is_empty() {
            self.attempt("its cells", None, |native| {
                changes.iter().try_for_each(|&(cell, key)| {
                    native.stage.cover(cell.map(f64::from))?;
                    let blocks = Rc::make_mut(&mut native.stage.blocks);
                    if as_edits { blocks.edit(cell, key) } else { blocks.put(cell, key) }
                })
            });
        }
        unknown.into_iter().collect()
    }
}

#[godot_api]
impl NativeWorld {
    #[func]
    fn set_node(&mut self, node: i64) {
        self.node = node;
    }

    #[func]
    fn set_budget(&mut self, work: u32) {
        self.snapshots.note_change();
        self.stage.navigator.set_work_budget(work);
    }

    #[func]
    fn set_frame(&mut self, view: View, cells_to_global: Transform3D) {
        self.attempt("its cell size", None, |native| {
            native.stage.set_frame(Frame::new(view, cells_to_global)?)
        });
    }

    #[func]
    fn load_file(&mut self, name: GString, bytes: PackedByteArray) -> bool {
        self.load(|| Blocks::of_file(&name.to_string(), bytes.as_slice()))
    }

    #[func]
    fn load_voxels(&mut self, size: Vector3i, values: PackedByteArray, natures: PackedByteArray) -> bool {
        self.load(|| Blocks::of_voxels(size.to_array(), values.as_slice(), natures.as_slice()))
    }

    /// Begins an empty level of items or tiles.
    #[func]
    fn clear(&mut self) {
        self.load(|| Ok(Blocks::default()));
    }

    #[func]
    fn knows(&self, key: Key) -> bool {
        self.stage.blocks.knows(key)
    }

    /// Gives an item its shapes, in cells from the low corner of its own. One that is refused stops nothing.
    #[func]
    fn define(
        &mut self,
        key: Key,
        hulls: Array<PackedVector3Array>,
        meshes: Array<PackedVector3Array>,
        nature: u8,
    ) {
        let solid = |points: PackedVector3Array, make: fn(&[[f64; 3]]) -> Solid| {
            let points: Vec<_> = points.as_slice().iter().copied().map(widen).collect();
            let is_sound = points.len() >= 3 && points.as_flattened().iter().all(|part| part.is_finite());
            is_sound.then(|| make(&points))
        };
        let mut solids: Vec<_> = hulls.iter_shared().filter_map(|it| solid(it, Solid::hull)).collect();
        solids.extend(meshes.iter_shared().filter_map(|it| solid(it, Solid::mesh)));
        let pieces = self.attempt("its shapes", None, |_| pieces::cut(&solids, Nature(nature)));
        Rc::make_mut(&mut self.stage.blocks).define(key, pieces.unwrap_or_default());
    }

    #[func]
    fn place_items(
        &mut self,
        cells: Array<Vector3i>,
        keys: PackedInt64Array,
        as_edits: bool,
    ) -> PackedInt64Array {
        let cells = cells.iter_shared().map(|cell| cell.to_array());
        self.place(&cells.zip(keys.as_slice().iter().copied()).collect(), as_edits)
    }

    /// Takes a layer's `tile_map_data`: two bytes of version, and for each cell its column and row in two bytes each and
    /// then its key. That is the source, the atlas coordinates and the alternative. An erased cell has all bits set in its
    /// source.
    #[func]
    fn place_tiles(&mut self, data: PackedByteArray) -> PackedInt64Array {
        if data.as_slice() == self.stage.blocks.tile_data {
            return PackedInt64Array::new();
        }
        let records = data.as_slice().get(2..).unwrap_or_default().as_chunks::<12>().0;
        let tile = |&[a, b, c, d, ref key @ ..]: &[u8; 12]| {
            let [column, row] = [[a, b], [c, d]].map(|bytes| i16::from_le_bytes(bytes).into());
            (key[..2] != [u8::MAX; 2])
                .then(|| (self.stage.frame.cell_of_tile(column, row), Key::from_le_bytes(*key)))
        };
        let unknown = self.place(&records.iter().filter_map(tile).collect(), false);
        if unknown.is_empty() {
            Rc::make_mut(&mut self.stage.blocks).tile_data = data.to_vec();
        }
        unknown
    }

    #[func]
    fn get_key(&self, cell: Vector3i) -> Key {
        self.stage.blocks.get(cell.to_array())
    }

    #[func]
    fn set_key(&mut self, cell: Vector3i, key: Key) -> bool {
        let edit =
            |native: &mut NativeWorld| Rc::make_mut(&mut native.stage.blocks).edit(cell.to_array(), key);
        self.attempt("set_block", None, edit).is_some()
    }

    #[func]
    fn get_round(&self) -> u32 {
        self.stage.round
    }

    /// The box around all blocks, in cells.
    #[func]
    fn get_bounds(&self) -> Aabb {
        let [low, high] =
            self.world().bounds().unwrap_or([[0; 3], [-1; 3]]).map(|it| narrow(it.map(f64::from)));
        Aabb::new(low, high - low + Vector3::ONE)
    }

    #[func]
    fn intersect_ray(&mut self, from: Vector3, to: Vector3) -> VarDictionary {
        let mut found = VarDictionary::new();
        if !(to - from).is_finite() {
            self.report_once("intersect_ray", self.node, "both ends must be finite");
            return found;
        }
        let frame = &self.stage.frame;
        let way = frame.vector_to_cells(to - from);
        let length = way.iter().map(|part| part * part).sum::<f64>().sqrt();
        if let Some(hit) = cast_ray(self.world(), frame.point_to_cells(from), way, length) {
            let share = if length > 0.0 { hit.distance / length } else { 0.0 };
            found.set("position", from.lerp(to, share as real));
            found.set("normal", frame.normal_to_global(hit.normal));
            found.set("cell", Vector3i::from_array(hit.cell));
        }
        found
    }

    /// The parts that hold blocks, each of which is drawn as one mesh.
    #[func]
    fn get_parts(&self) -> Array<Vector3i> {
        let parts =
            self.world().chunk_positions().map(|chunk| chunk.map(|i| (i * 16).div_euclid(mesh::SIDE)));
        parts.collect::<BTreeSet<_>>().into_iter().map(Vector3i::from_array).collect()
    }

    /// The corners, normals and colours of a part's triangles, in cells.
    #[func]
    fn get_triangles(&self, part: Vector3i) -> VarArray {
        mesh::triangles(&self.stage.blocks, part.to_array())
    }

    #[constant]
    const PART_SIDE: i32 = mesh::SIDE;

    #[constant]
    const EMPTY: i64 = EMPTY;
}

/// The path of a node, for an error.
pub(super) fn name_of(node: i64) -> String {
    match InstanceId::try_from_i64(node).and_then(|id| Gd::<Node>::try_from_instance_id(id).ok()) {
        Some(node) if node.is_inside_tree() => node.get_path().to_string(),
        Some(node) => node.get_name().to_string(),
        None => "Tegotae".to_owned(),
    }
}
