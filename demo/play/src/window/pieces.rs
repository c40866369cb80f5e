//! Terrain on the graphics card.

use std::collections::{HashMap, HashSet};

use macroquad::math::{IVec3, Mat4, Vec3};
use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, Context};

use super::painter::BATCH;
use crate::frame::{Frame, Mesh, Piece, in_view};

/// Buffers, and how many vertices each holds.
type Batches = Vec<(BufferId, usize)>;

#[derive(Debug)]
pub(super) struct Stored {
    pub solid: Batches,
    pub clear: Batches,
    center: Vec3,
    half_size: Vec3,
}

/// A piece that is in view. Positions are from the eye.
#[derive(Debug)]
pub(super) struct Seen<'a> {
    pub stored: &'a Stored,
    pub offset: Vec3,
    center: Vec3,
}

#[derive(Debug, Default)]
pub(super) struct Pieces(HashMap<u64, Stored>);

impl Pieces {
    /// Takes in the frame's new pieces, and frees those that it no longer has.
    pub(super) fn update(&mut self, gl: &mut Context, frame: &Frame) {
        let wanted: HashSet<u64> = frame.terrain.iter().map(|piece| piece.id).collect();
        for (_, stored) in self.0.extract_if(|id, _| !wanted.contains(id)) {
            stored.solid.iter().chain(&stored.clear).for_each(|batch| gl.delete_buffer(batch.0));
        }
        for piece in &frame.terrain {
            self.0.entry(piece.id).or_insert_with(|| store(gl, piece));
        }
    }

    /// Nearest first. `matrix` takes a position from the eye to clip space.
    pub(super) fn seen(&self, frame: &Frame, matrix: Mat4) -> Vec<Seen<'_>> {
        let place = |piece: &Piece| {
            let stored = self.0.get(&piece.id)?;
            let offset = (IVec3::from(piece.corner) - IVec3::from(frame.origin)).as_vec3() - frame.lens.eye;
            let center = offset + stored.center;
            in_view(matrix, center, stored.half_size).then_some(Seen { stored, offset, center })
        };
        let mut seen: Vec<_> = frame.terrain.iter().filter_map(|piece| place(piece)).collect();
        seen.sort_by(|a, b| a.center.length_squared().total_cmp(&b.center.length_squared()));
        seen
    }
}

impl Seen<'_> {
    /// Whether any of it may be within `radius` of the line from the eye to `end`.
    pub(super) fn is_near(&self, end: Vec3, radius: f32) -> bool {
        let along = (self.center.dot(end) / end.length_squared()).clamp(0.0, 1.0);
        self.center.distance(end * along) <= radius + self.stored.half_size.length()
    }
}

fn store(gl: &mut Context, piece: &Piece) -> Stored {
    let mut upload = |mesh: &Mesh| -> Batches {
        let buffer = |batch| {
            gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(batch))
        };
        mesh.vertices.chunks(BATCH).map(buffer).zip(mesh.vertices.chunks(BATCH).map(<[_]>::len)).collect()
    };
    let positions = piece.solid.vertices.iter().chain(&piece.clear.vertices).map(|vertex| vertex.position);
    let low = positions.clone().reduce(Vec3::min).unwrap_or_default();
    let high = positions.reduce(Vec3::max).unwrap_or_default();
    let (solid, clear) = (upload(&piece.solid), upload(&piece.clear));
    Stored { solid, clear, center: (low + high) / 2.0, half_size: (high - low) / 2.0 }
}
