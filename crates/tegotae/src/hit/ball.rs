//! Circles and spheres.

/// A filled circle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Circle {
    /// The centre.
    pub center: [f32; 2],
    /// The radius.
    pub radius: f32,
}

/// A filled sphere.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sphere {
    /// The centre.
    pub center: [f32; 3],
    /// The radius.
    pub radius: f32,
}
