//! Projects, clips and shades a frame's triangles, as the graphics card does for the window.

use macroquad::math::{Mat4, Vec3, Vec4, Vec4Swizzles, vec2};

use crate::frame::{Frame, Mesh, Peephole, Vertex};
use crate::raster::{Target, blend, bytes, cover_polygon, floats, weight_gradients};

/// A back face counts as this much less near, so that it never wins at an edge that it shares with a front face.
const BACK_BIAS: f32 = 0.999;

/// Where a triangle shows, compared with the solid things drawn before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    /// In front, and it hides what comes later. The others are blended.
    Solid,
    InFront,
    Behind,
    Any,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sides {
    Front,
    Both,
    /// The peephole cuts it, and its back is dark.
    Cut,
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub depth: Depth,
    pub sides: Sides,
    pub fog: bool,
}

#[derive(Clone, Copy)]
struct Corner {
    clip: Vec4,
    color: Vec4,
}

pub(super) struct Pipeline<'a> {
    frame: &'a Frame,
    matrix: Mat4,
    /// From the eye to one block ahead through the top left corner, and the change for a sample across and down.
    rays: [Vec3; 3],
    /// Its nearness is one over the distance ahead of the eye.
    pub target: Target,
}

impl<'a> Pipeline<'a> {
    /// Filled with the sky.
    pub(super) fn new(frame: &'a Frame, size @ [width, height]: [usize; 2]) -> Pipeline<'a> {
        let target = Target::new(size, |row| {
            let share = ((row as f32 + 0.5) * 2.0 / height as f32).min(1.0);
            bytes(floats(frame.sky).lerp(floats(frame.fog.color), share))
        });
        let lens = &frame.lens;
        let ahead = (lens.target - lens.eye).normalize();
        let right = ahead.cross(Vec3::Y).normalize();
        let half = (lens.degrees.to_radians() / 2.0).tan();
        let (across, down) = (right * half * lens.size.x / lens.size.y, ahead.cross(right) * half);
        let rays = [ahead - across - down, across * 2.0 / width as f32, down * 2.0 / height as f32];
        Pipeline { frame, matrix: lens.matrix(), rays, target }
    }

    pub(super) fn draw(&mut self, mesh: &Mesh, offset: Vec3, style: Style) {
        for triangle in mesh.vertices.as_chunks().0 {
            self.triangle(triangle, offset, style);
        }
    }

    fn triangle(&mut self, vertices: &[Vertex; 3], offset: Vec3, style: Style) {
        let Frame { lens, fog, peephole, .. } = self.frame;
        let points =
            [vertices[0].position + offset, vertices[1].position + offset, vertices[2].position + offset];
        let is_back = (points[1] - points[0]).cross(points[2] - points[0]).dot(lens.eye - points[0]) < 0.0;
        if is_back && style.sides == Sides::Front {
            return;
        }
        let clips = points.map(|point| self.matrix * point.extend(1.0));
        let beyond =
            |clip: Vec4| clip.cmpgt(clip.wwww()).bitmask() << 4 | clip.cmplt(-clip.wwww()).bitmask() & 7;
        if beyond(clips[0]) & beyond(clips[1]) & beyond(clips[2]) != 0 {
            return;
        }
        let is_inside = is_back && style.sides == Sides::Cut;
        let corners = [0, 1, 2].map(|i| {
            let color = floats(if is_inside { Peephole::CUT } else { vertices[i].color });
            // Fog is taken at the corners, as triangles are small beside its depth.
            let haze = match style.fog && fog.far > fog.near {
                true => ((points[i].distance(lens.eye) - fog.near) / (fog.far - fog.near)).clamp(0.0, 1.0),
                false => 0.0,
            };
            Corner { clip: clips[i], color: color.lerp(floats(fog.color).with_w(color.w), haze) }
        });
        let may_be_cut =
            style.sides == Sides::Cut && points.iter().any(|point| point.y > peephole.floor) && {
                let reach = points[0].distance(points[1]).max(points[0].distance(points[2]));
                let axis = (peephole.center - lens.eye).normalize_or_zero();
                (points[0] - lens.eye).cross(axis).length() < peephole.radius + reach
            };
        let bias = if is_inside { BACK_BIAS } else { 1.0 };
        let (kept, count) = clip_near(corners);
        for i in 2..count {
            self.fill([kept[0], kept[i - 1], kept[i]], style.depth, bias, may_be_cut);
        }
    }

    fn fill(&mut self, corners: [Corner; 3], depth: Depth, bias: f32, may_be_cut: bool) {
        let size @ [width, height] = self.target.size;
        let half = vec2(width as f32, height as f32) / 2.0;
        // Each is linear on the screen: the place, the nearness, and the colour times the nearness.
        let flat = corners.map(|Corner { clip, color }| {
            let near = 1.0 / clip.w;
            ((vec2(clip.x, -clip.y) * near + 1.0) * half, near, color * near)
        });
        let [(corner, near, color), (corner_1, near_1, color_1), (corner_2, near_2, color_2)] = flat;
        // How the weights of the second and third corners change with x and y.
        let Some([by_1, by_2]) = weight_gradients(corner_1 - corner, corner_2 - corner) else { return };
        let near_by = by_1 * (near_1 - near) + by_2 * (near_2 - near);
        let color_by = [0, 1].map(|axis| (color_1 - color) * by_1[axis] + (color_2 - color) * by_2[axis]);

        cover_polygon([corner, corner_1, corner_2], size, |row, columns| {
            let (from, to, y) = (columns.start, columns.end, row as f32 + 0.5);
            let start = vec2(from as f32 + 0.5, y) - corner;
            let (near, color) =
                (near + near_by.dot(start), color + color_by[0] * start.x + color_by[1] * start.y);
            let (colors, nearness) = (
                &mut self.target.colors[row * width..][from..to],
                &mut self.target.nearness[row * width..][from..to],
            );
            let mut step = -1.0;
            for (pixel, nearest) in colors.iter_mut().zip(nearness) {
                step += 1.0;
                let near = near + near_by.x * step;
                let in_front = near * bias >= *nearest;
                if depth != Depth::Any && in_front == (depth == Depth::Behind) {
                    continue;
                }
                if may_be_cut {
                    let ray = self.rays[0] + self.rays[1] * (from as f32 + 0.5 + step) + self.rays[2] * y;
                    let eye = self.frame.lens.eye;
                    if self.frame.peephole.cuts(eye, eye + ray / near) {
                        continue;
                    }
                }
                let color = (color + color_by[0] * step) / near;
                if depth == Depth::Solid {
                    (*pixel, *nearest) = (bytes(color), near * bias);
                } else {
                    blend(pixel, color);
                }
            }
        });
    }
}

/// The corners of the part that is beyond the near plane, and how many there are.
fn clip_near(corners: [Corner; 3]) -> ([Corner; 4], usize) {
    let (mut kept, mut count) = ([corners[0]; 4], 0);
    let ahead = |corner: Corner| corner.clip.z + corner.clip.w;
    for (from, to) in [(corners[0], corners[1]), (corners[1], corners[2]), (corners[2], corners[0])] {
        if ahead(from) >= 0.0 {
            kept[count] = from;
            count += 1;
        }
        if (ahead(from) >= 0.0) != (ahead(to) >= 0.0) {
            // Always from the inside, so that a neighbour finds the very same point.
            let (a, b) = if ahead(from) >= 0.0 { (from, to) } else { (to, from) };
            let share = ahead(a) / (ahead(a) - ahead(b));
            kept[count] = Corner { clip: a.clip.lerp(b.clip, share), color: a.color.lerp(b.color, share) };
            count += 1;
        }
    }
    (kept, count)
}
