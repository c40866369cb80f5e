//! Truth values, vectors and lengths of time.

use std::num::NonZeroU32;

use crate::prelude::*;

/// 0 or 1, as wide as Win32's `BOOL`. Any other value is an error.
pub type TgBool = i32;

impl FromC<TgBool> for bool {
    #[inline]
    fn from_c(value: TgBool, name: &str) -> Outcome<Self> {
        match value {
            0 | 1 => Ok(value == 1),
            _ => Err(bad_value(format!("`{name}` is {value}, and must be 0 or 1"))),
        }
    }
}

impl ToC<TgBool> for bool {
    fn to_c(self) -> TgBool {
        self.into()
    }
}

impl FromC<f64> for Duration {
    fn from_c(seconds: f64, _: &str) -> Outcome<Self> {
        Duration::try_from_secs_f64(seconds)
            .map_err(|_| bad_value(format!("{seconds} is not a length of time in seconds")))
    }
}

impl ToC<f64> for Duration {
    fn to_c(self) -> f64 {
        self.as_secs_f64()
    }
}

impl FromC<u32> for u8 {
    #[inline]
    fn from_c(value: u32, name: &str) -> Outcome<Self> {
        u8::try_from(value).map_err(|_| bad_value(format!("`{name}` is {value}, and must be from 0 to 255")))
    }
}

/// A team, or with -1 none.
impl FromC<i32> for Option<u8> {
    fn from_c(value: i32, _: &str) -> Outcome<Self> {
        (value != -1).then(|| u8::try_from(value).map_err(|_| bad_enum("team", value))).transpose()
    }
}

impl FromC<u32> for NonZeroU32 {
    fn from_c(value: u32, name: &str) -> Outcome<Self> {
        NonZeroU32::new(value).ok_or_else(|| bad_value(format!("`{name}` is 0")))
    }
}

/// An index.
impl FromC<u32> for usize {
    fn from_c(value: u32, _: &str) -> Outcome<Self> {
        Ok(value as usize)
    }
}

/// A count.
impl ToC<u64> for usize {
    fn to_c(self) -> u64 {
        self as u64
    }
}

/// Refuses what a fight would, before the first of several changes is made.
#[inline]
pub(crate) fn check_sizes<'a>(numbers: impl IntoIterator<Item = &'a f32>) -> Outcome {
    if numbers.into_iter().all(|number| number.abs() <= 1e9) {
        Ok(())
    } else {
        Err(bad_value("a number is NaN or beyond 1e9"))
    }
}

/// For a setting of which a negative number stands for none. A NaN is passed on, to be refused.
pub(crate) fn unless_negative<T: PartialOrd + Default>(value: T) -> Option<T> {
    Some(value).filter(|value| value.partial_cmp(&T::default()) != Some(std::cmp::Ordering::Less))
}

/// For a setting of which 0 stands for none.
pub(crate) fn unless_zero<T: PartialEq + Default>(value: T) -> Option<T> {
    Some(value).filter(|value| *value != T::default())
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

macro_rules! vector {
    ($name:ident => $array:ty, $($axis:ident),*) => {
        alike!($name => $array);

        impl From<$name> for $array {
            #[inline]
            fn from($name { $($axis),* }: $name) -> Self {
                [$($axis),*]
            }
        }

        impl FromC<$name> for $array {
            #[inline]
            fn from_c(value: $name, _: &str) -> Outcome<Self> {
                Ok(value.into())
            }
        }

        impl ToC<$name> for $array {
            #[inline]
            fn to_c(self) -> $name {
                let [$($axis),*] = self;
                $name { $($axis),* }
            }
        }
    };
}

vector!(TgVec2 => [f32; 2], x, y);
vector!(TgVec3 => [f32; 3], x, y, z);
vector!(TgQuat => [f32; 4], x, y, z, w);
vector!(TgDVec3 => [f64; 3], x, y, z);
vector!(TgCell => [i32; 3], x, y, z);
vector!(TgPoint => [i32; 2], x, y);
