//! Draws frames with OpenGL or WebGL.

use macroquad::math::{Rect, Vec2, Vec3, Vec4, vec2, vec4};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage,
    Comparison, Context, CullFace, Equation, PassAction, Pipeline, PipelineParams, ShaderError, ShaderSource,
    TextureId, UniformsSource, VertexAttribute, VertexFormat, gl, window,
};

use super::atlas::Atlas;
use super::pieces::Pieces;
use super::shaders::{self, Uniforms};
use crate::frame::{Color, Frame, Lens, Peephole};

/// The most vertices in one draw: whole triangles, and WebGL 1 has only 16-bit indices.
pub(super) const BATCH: usize = 65_532;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
struct Corner {
    /// In clip space, and then in the atlas.
    position: [f32; 4],
    color: Color,
}

#[derive(Debug)]
struct Pipelines {
    terrain: Pipeline,
    cut_terrain: Pipeline,
    hidden: Pipeline,
    solid: Pipeline,
    clear: Pipeline,
    marks: Pipeline,
    sky: Pipeline,
    canvas: Pipeline,
}

/// Draws plain lists of triangles.
struct Pen {
    gl: Box<Context>,
    /// Counts up from 0, since miniquad draws only by index.
    indices: BufferId,
    /// One for each batch of a frame, so that no draw waits for the one before.
    streams: Vec<BufferId>,
    used: usize,
}

pub(super) struct Painter {
    pen: Pen,
    pipelines: Pipelines,
    atlas: Atlas,
    pieces: Pieces,
}

impl Painter {
    pub(super) fn new() -> Result<Painter, ShaderError> {
        let mut gl = window::new_rendering_backend();
        let counting: Vec<u16> = (0..BATCH as u16).collect();
        let indices =
            gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&counting));
        let (pipelines, atlas) = (Pipelines::new(&mut *gl)?, Atlas::new(&mut *gl));
        let pen = Pen { gl, indices, streams: Vec::new(), used: 0 };
        Ok(Painter { pen, pipelines, atlas, pieces: Pieces::default() })
    }

    /// A unit of the canvas is `scale` pixels.
    pub(super) fn paint(&mut self, frame: &Frame, scale: f32) {
        let Painter { pen, pipelines, atlas, pieces } = self;
        let Frame { lens, fog, peephole, .. } = frame;
        let matrix = Lens { eye: Vec3::ZERO, target: lens.target - lens.eye, ..*lens }.matrix();
        let hole = peephole.center - lens.eye;
        let foggy = Uniforms {
            matrix,
            offset: (-lens.eye).extend(0.0),
            fog_color: shares(fog.color),
            limits: vec4(fog.near, 1.0 / (fog.far - fog.near).max(0.001), peephole.floor - lens.eye.y, 0.0),
            hole: hole.extend(peephole.radius),
            cut_color: shares(Peephole::CUT),
        };
        let plain = Uniforms { limits: Vec4::ZERO, ..foggy };
        pieces.update(&mut *pen.gl, frame);
        let seen = pieces.seen(frame, matrix);

        pen.used = 0;
        write_depth(true);
        pen.gl.begin_default_pass(PassAction::Clear {
            color: Some(foggy.fog_color.with_w(1.0).into()),
            depth: Some(1.0),
            stencil: None,
        });
        for piece in &seen {
            // With no peephole, no back face shows.
            // A shader that may discard is slower, so only the pieces about the peephole get it.
            let pipeline = if peephole.radius <= 0.0 {
                &pipelines.solid
            } else if piece.is_near(hole, peephole.radius) {
                &pipelines.cut_terrain
            } else {
                &pipelines.terrain
            };
            pen.stored(pipeline, Uniforms { offset: piece.offset.extend(0.0), ..foggy }, &piece.stored.solid);
        }
        write_depth(false);
        // It lies at the far plane, and comes after the terrain so that little of it is painted.
        let upper_half = Rect::new(0.0, 0.0, lens.size.x, lens.size.y / 2.0);
        pen.gl.apply_pipeline(&pipelines.sky);
        pen.stream(&corners(lens.size, upper_half, Atlas::FILLED, [frame.sky, fog.color]), &[atlas.texture]);
        pen.begin(&pipelines.hidden, plain).stream(&frame.hidden.vertices, &[]);
        write_depth(true);
        pen.begin(&pipelines.solid, foggy).stream(&frame.solid.vertices, &[]);
        write_depth(false);
        for piece in seen.iter().rev() {
            let uniforms = Uniforms { offset: piece.offset.extend(0.0), ..foggy };
            pen.stored(&pipelines.clear, uniforms, &piece.stored.clear);
        }
        pen.begin(&pipelines.clear, foggy).stream(&frame.clear.vertices, &[]);
        pen.begin(&pipelines.marks, plain).stream(&frame.marks.vertices, &[]);

        let mut flat = Vec::with_capacity(frame.canvas.patches.len() * 6);
        for patch in &frame.canvas.patches {
            let source = patch.letter.map_or(Atlas::FILLED, |(font, letter)| {
                atlas.find(&mut *pen.gl, font.for_scale(scale), letter)
            });
            flat.extend(corners(lens.size, patch.area, source, [patch.color; 2]));
        }
        pen.gl.apply_pipeline(&pipelines.canvas);
        pen.stream(&flat, &[atlas.texture]);
        pen.gl.end_render_pass();
        pen.gl.commit_frame();
    }
}

impl Pen {
    fn begin(&mut self, pipeline: &Pipeline, uniforms: Uniforms) -> &mut Pen {
        self.gl.apply_pipeline(pipeline);
        self.gl.apply_uniforms(UniformsSource::table(&uniforms));
        self
    }

    fn stored(&mut self, pipeline: &Pipeline, uniforms: Uniforms, batches: &[(BufferId, usize)]) {
        for &(buffer, count) in batches {
            self.begin(pipeline, uniforms).draw(buffer, count, &[]);
        }
    }

    fn stream<T>(&mut self, vertices: &[T], textures: &[TextureId]) {
        for batch in vertices.chunks(BATCH) {
            if self.used == self.streams.len() {
                let room = BufferSource::empty::<Corner>(BATCH);
                self.streams.push(self.gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room));
            }
            let buffer = self.streams[self.used];
            self.used += 1;
            self.gl.buffer_update(buffer, BufferSource::slice(batch));
            self.draw(buffer, batch.len(), textures);
        }
    }

    fn draw(&mut self, buffer: BufferId, count: usize, textures: &[TextureId]) {
        self.gl.apply_bindings_from_slice(&[buffer], self.indices, textures);
        self.gl.draw(0, count as i32, 1);
    }
}

impl Pipelines {
    fn new(gl: &mut Context) -> Result<Pipelines, ShaderError> {
        let mut shader = |vertex, fragment: String, meta| {
            gl.new_shader(ShaderSource::Glsl { vertex, fragment: &fragment }, meta)
        };
        let flat = shader(shaders::FLAT_VERTEX, shaders::flat_fragment(), shaders::flat_meta())?;
        let mut world = |first: &str| {
            shader(shaders::WORLD_VERTEX, shaders::world_fragment(first), shaders::world_meta())
        };
        let (mesh, terrain) = (world("")?, world(shaders::BACK_FACES)?);
        let cut_terrain = world(&[shaders::PEEPHOLE, shaders::BACK_FACES].concat())?;

        let mut pipeline = |shader, params| {
            let position = if shader == flat { VertexFormat::Float4 } else { VertexFormat::Float3 };
            let attributes = [
                VertexAttribute::new("position", position),
                VertexAttribute::new("color", VertexFormat::Byte4),
            ];
            gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
        };
        let opaque = PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..PipelineParams::default()
        };
        let alpha = BlendValue::SourceAlpha;
        let over = |source| Some(BlendState::new(Equation::Add, source, BlendFactor::OneMinusValue(alpha)));
        let blended = PipelineParams {
            color_blend: over(BlendFactor::Value(alpha)),
            alpha_blend: over(BlendFactor::One),
            ..opaque
        };
        let on_top = PipelineParams { depth_write: false, ..blended };
        let behind = PipelineParams { depth_test: Comparison::Greater, cull_face: CullFace::Back, ..blended };
        Ok(Pipelines {
            terrain: pipeline(terrain, opaque),
            cut_terrain: pipeline(cut_terrain, opaque),
            hidden: pipeline(mesh, behind),
            solid: pipeline(mesh, PipelineParams { cull_face: CullFace::Back, ..opaque }),
            clear: pipeline(mesh, blended),
            marks: pipeline(mesh, on_top),
            sky: pipeline(flat, opaque),
            canvas: pipeline(flat, on_top),
        })
    }
}

/// miniquad's pipelines test depth only if they also write it. Its `gl.js` lacks this call; a page must add it.
#[expect(unsafe_code, reason = "miniquad has no safe way")]
fn write_depth(write: bool) {
    // SAFETY: It takes no pointer, and only a `Painter` calls it, on the thread whose context is current.
    unsafe { gl::glDepthMask(write.into()) }
}

fn shares(color: Color) -> Vec4 {
    Vec4::from(color.map(f32::from)) / 255.0
}

/// Two triangles over `area` of a canvas of `size`, with a colour for the top and one for the bottom.
fn corners(size: Vec2, area: Rect, source: Rect, colors: [Color; 2]) -> [Corner; 6] {
    [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)].map(|(right, down): (usize, usize)| {
        let share = vec2(right as f32, down as f32);
        let clip = (area.point() + area.size() * share) / size * 2.0 - 1.0;
        let texel = source.point() + source.size() * share;
        Corner { position: [clip.x, -clip.y, texel.x, texel.y], color: colors[down] }
    })
}
