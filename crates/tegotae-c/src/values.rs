//! Truth values, vectors and lengths of time.

use std::time::Duration;

use crate::status::{Outcome, bad_value};

/// 0 or 1, as wide as Win32's `BOOL`. Any other value is an error.
pub type TgBool = i32;

pub(crate) fn truth(value: TgBool, name: &str) -> Outcome<bool> {
    match value {
        0 | 1 => Ok(value == 1),
        _ => Err(bad_value(format!("`{name}` is {value}, and must be 0 or 1"))),
    }
}

pub(crate) fn duration(seconds: f64) -> Outcome<Duration> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| bad_value(format!("{seconds} is not a length of time in seconds")))
}

pub(crate) fn byte(value: u32, name: &str) -> Outcome<u8> {
    u8::try_from(value).map_err(|_| bad_value(format!("`{name}` is {value}, and must be from 0 to 255")))
}

/// A point or direction in 2D, laid out as `D3DXVECTOR2`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgVec2 {
    pub x: f32,
    pub y: f32,
}

/// A point or direction in 3D, laid out as `D3DXVECTOR3`. Y is up and forward is -Z.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgVec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A rotation, laid out as `D3DXQUATERNION`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgQuat {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// A place or velocity in a block world.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgDVec3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A cell of a block world. It fills [x, x + 1) on each axis.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgCell {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

/// A point in whole numbers, laid out as Win32's `POINT`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPoint {
    pub x: i32,
    pub y: i32,
}

macro_rules! as_array {
    ($name:ident, $array:ty, $($axis:ident),*) => {
        impl From<$array> for $name {
            fn from([$($axis),*]: $array) -> Self {
                Self { $($axis),* }
            }
        }

        impl From<$name> for $array {
            fn from($name { $($axis),* }: $name) -> Self {
                [$($axis),*]
            }
        }
    };
}

as_array!(TgVec2, [f32; 2], x, y);
as_array!(TgVec3, [f32; 3], x, y, z);
as_array!(TgQuat, [f32; 4], x, y, z, w);
as_array!(TgDVec3, [f64; 3], x, y, z);
as_array!(TgCell, [i32; 3], x, y, z);
as_array!(TgPoint, [i32; 2], x, y);
