//! GLSL 100, which WebGL and OpenGL 2 both take.

use macroquad::math::{Mat4, Vec4};
use macroquad::miniquad::{ShaderMeta, UniformBlockLayout, UniformDesc, UniformType};

/// Positions are measured from the eye.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Uniforms {
    pub matrix: Mat4,
    /// What is added to each vertex.
    pub offset: Vec4,
    pub fog_color: Vec4,
    /// Where the fog begins, its growth a block, and the peephole's floor.
    pub limits: Vec4,
    /// The peephole's centre and radius.
    pub hole: Vec4,
    pub cut_color: Vec4,
}

pub(super) fn world_meta() -> ShaderMeta {
    let mut uniforms = vec![UniformDesc::new("matrix", UniformType::Mat4)];
    let vectors = ["offset", "fog_color", "limits", "hole", "cut_color"];
    uniforms.extend(vectors.map(|name| UniformDesc::new(name, UniformType::Float4)));
    ShaderMeta { images: Vec::new(), uniforms: UniformBlockLayout { uniforms } }
}

pub(super) const WORLD_VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec4 color;
uniform mat4 matrix;
uniform vec4 offset;
varying vec3 place;
varying vec4 tint;
void main() {
    place = position + offset.xyz;
    tint = color / 255.0;
    gl_Position = matrix * vec4(place, 1.0);
}";

const PRECISION: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
";

/// `first` may change `color`, or discard it, before the fog.
pub(super) fn world_fragment(first: &str) -> String {
    format!(
        "{PRECISION}
uniform vec4 fog_color, limits, hole, cut_color;
varying vec3 place;
varying vec4 tint;
void main() {{
    vec4 color = tint;
    {first}
    float fog = clamp((length(place) - limits.x) * limits.y, 0.0, 1.0);
    gl_FragColor = vec4(mix(color.rgb, fog_color.rgb, fog), color.a);
}}"
    )
}

pub(super) const BACK_FACES: &str = "if (!gl_FrontFacing) color = cut_color;";

/// As `Peephole::cuts`.
pub(super) const PEEPHOLE: &str = "
    float along = dot(place, hole.xyz) / dot(hole.xyz, hole.xyz);
    if (place.y > limits.z && along < 1.0 && distance(place, hole.xyz * along) < hole.w * along) discard;";

pub(super) const FLAT_VERTEX: &str = "#version 100
attribute vec4 position;
attribute vec4 color;
varying vec2 texel;
varying vec4 tint;
void main() {
    texel = position.zw;
    tint = color / 255.0;
    gl_Position = vec4(position.xy, 1.0, 1.0);
}";

pub(super) fn flat_fragment() -> String {
    format!(
        "{PRECISION}
uniform sampler2D atlas;
varying vec2 texel;
varying vec4 tint;
void main() {{
    gl_FragColor = vec4(tint.rgb, tint.a * texture2D(atlas, texel).a);
}}"
    )
}

pub(super) fn flat_meta() -> ShaderMeta {
    ShaderMeta { images: vec!["atlas".into()], uniforms: UniformBlockLayout { uniforms: Vec::new() } }
}
