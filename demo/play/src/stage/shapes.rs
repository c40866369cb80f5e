//! The few shapes that everything is made of.

use std::f32::consts::TAU;

use macroquad::math::{Affine3A, Vec3, vec3};

use super::blend::{Blend, INK, faded};
use crate::frame::{Color, Mesh, Vertex};

/// Toward the sun, which is where the terrain has it.
const SUN: Vec3 = vec3(-0.5, 0.76, 0.42);

/// Paints shaded blocks, but for the faces that are turned from the eye.
#[derive(Debug)]
pub(super) struct Brush<'a> {
    pub mesh: &'a mut Mesh,
    pub eye: Vec3,
    /// Mixed into every face by its opacity, as in a flash.
    pub wash: Color,
    /// The width of the dark line around each block, which doubles its triangles.
    pub outline: f32,
}

impl<'a> Brush<'a> {
    pub(super) fn new(mesh: &'a mut Mesh, eye: Vec3) -> Brush<'a> {
        Brush { mesh, eye, wash: [0; 4], outline: 0.0 }
    }

    /// A block around the origin of `place`, whose top is `taper` times as wide as its base. A colour with no
    /// opacity glows: no shade falls on it.
    pub(super) fn block(&mut self, place: Affine3A, size: Vec3, taper: f32, color: Color) {
        if self.outline > 0.0 && size.min_element() > self.outline {
            // The far side of a slightly larger block shows only around this one.
            let grown = size + 2.0 * self.outline;
            let taper = (size.x * taper + 2.0 * self.outline) / grown.x;
            for (_, [a, b, c, d], normal) in faces(place, grown, taper) {
                if normal.dot(self.eye - a) < 0.0 {
                    self.mesh.quad([d, c, b, a], [INK; 4]);
                }
            }
        }
        for (face, points, normal) in faces(place, size, taper) {
            if normal.dot(self.eye - points[0]) <= 0.0 {
                continue;
            }
            let sun = normal.normalize_or_zero().dot(SUN) * 0.5 + 0.5;
            let [base, top] = [0.88, 1.0].map(|height| self.lit(color, sun, height));
            self.mesh.quad(points, face.map(|i| if i & 2 == 0 { base } else { top }));
        }
    }

    /// A block from one point to another. It is `size[0]` wide along `side`, and `size[1]` thick.
    pub(super) fn beam(&mut self, ends: [Vec3; 2], side: Vec3, size: [f32; 2], taper: f32, color: Color) {
        let Some(along) = (ends[1] - ends[0]).try_normalize() else { return };
        let across = side.cross(along).try_normalize().unwrap_or_else(|| along.any_orthonormal_vector());
        let middle = ends[0].blend(ends[1], 0.5);
        let place =
            Affine3A::from_cols(along.cross(across).into(), along.into(), across.into(), middle.into());
        self.block(place, vec3(size[0], ends[0].distance(ends[1]), size[1]), taper, color);
    }

    /// Shade is cool and sunlight warm.
    fn lit(&self, color: Color, sun: f32, height: f32) -> Color {
        let light = vec3(0.42, 0.45, 0.6).blend(vec3(1.14, 1.1, 1.02), sun) * height;
        let light = if color[3] == 0 { Vec3::ONE } else { light };
        let wash = f32::from(self.wash[3]) / 255.0;
        let [red, green, blue] = [0, 1, 2].map(|i| {
            (f32::from(color[i]) * light[i]).blend(f32::from(self.wash[i]) * (0.76 + 0.28 * sun), wash) as u8
        });
        [red, green, blue, 255]
    }
}

/// The numbers of each face's corners, their places, and the way out of it. Corners with bit 1 set are on top.
fn faces(place: Affine3A, size: Vec3, taper: f32) -> [([usize; 4], [Vec3; 4], Vec3); 6] {
    let corners: [Vec3; 8] = std::array::from_fn(|i| {
        let side = |bit: usize| if i & bit == 0 { -0.5 } else { 0.5 };
        let width = if i & 2 == 0 { 1.0 } else { taper };
        place.transform_point3(vec3(side(1) * width, side(2), side(4) * width) * size)
    });
    [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]].map(|face| {
        let points = face.map(|i| corners[i]);
        (face, points, (points[2] - points[0]).cross(points[3] - points[1]))
    })
}

/// A plane to draw round things in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dial {
    pub center: Vec3,
    /// The directions at no turn and at a quarter of one.
    pub axes: [Vec3; 2],
}

impl Dial {
    /// On the ground, with angles as an actor's: 0 is −Z, and positive turns left.
    pub(super) fn level(center: Vec3) -> Dial {
        Dial { center, axes: [Vec3::NEG_Z, Vec3::NEG_X] }
    }

    pub(super) fn point(&self, angle: f32, radius: f32) -> Vec3 {
        let (sin, cos) = angle.sin_cos();
        self.center + (self.axes[0] * cos + self.axes[1] * sin) * radius
    }

    /// A band between two angles, with a colour at each of two radii.
    pub(super) fn arc(&self, mesh: &mut Mesh, angles: [f32; 2], sides: u32, rims: [(f32, Color); 2]) {
        let [(inner, inside), (outer, outside)] = rims;
        let rim = |side: u32| {
            let way = self.point(angles[0].blend(angles[1], side as f32 / sides as f32), 1.0) - self.center;
            [self.center + way * inner, self.center + way * outer]
        };
        let mut last = rim(0);
        for next in (1..=sides).map(rim) {
            if inner > 0.0 {
                mesh.quad([last[0], last[1], next[1], next[0]], [inside, outside, outside, inside]);
            } else {
                triangle(mesh, [self.center, last[1], next[1]], [inside, outside, outside]);
            }
            last = next;
        }
    }

    pub(super) fn ring(&self, mesh: &mut Mesh, sides: u32, rims: [(f32, Color); 2]) {
        self.arc(mesh, [0.0, TAU], sides, rims);
    }

    pub(super) fn disc(&self, mesh: &mut Mesh, sides: u32, radius: f32, color: Color) {
        self.ring(mesh, sides, [(0.0, color), (radius, color)]);
    }

    /// A disc that fades to its rim.
    pub(super) fn glow(&self, mesh: &mut Mesh, radius: f32, color: Color) {
        self.ring(mesh, 10, [(0.0, color), (radius, faded(color, 0.0))]);
    }

    /// Four points of light.
    pub(super) fn glint(&self, mesh: &mut Mesh, turn: f32, radius: f32, color: Color) {
        for point in 0..4 {
            let angle = turn + point as f32 * TAU / 4.0;
            let [left, right] = [-1.0, 1.0].map(|side| self.point(angle + side * TAU / 8.0, radius * 0.22));
            let heart = [255, 255, 255, color[3]];
            mesh.quad([self.center, left, self.point(angle, radius), right], [heart, heart, color, heart]);
        }
    }
}

pub(super) fn triangle(mesh: &mut Mesh, corners: [Vec3; 3], colors: [Color; 3]) {
    mesh.vertices.extend([0, 1, 2].map(|i| Vertex { position: corners[i], color: colors[i] }));
}

/// A streak that faces the eye, widest just behind its head.
pub(super) fn streak(mesh: &mut Mesh, eye: Vec3, [tail, head]: [Vec3; 2], width: f32, colors: [Color; 2]) {
    let side = (head - tail).cross(eye - head).normalize_or_zero() * width / 2.0;
    let (waist, between) = (tail.blend(head, 0.75), colors[0].blend(colors[1], 0.75));
    mesh.quad([tail, waist - side, head, waist + side], [colors[0], between, colors[1], between]);
}
