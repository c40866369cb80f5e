//! Shapes that drift and bounce off the walls of a square or a cube.

use fastrand::Rng;
use tegotae::hit::{Ball, Circle, Sphere};

pub trait Round: Ball + 'static {
    fn center_mut(&mut self) -> &mut [f32];

    /// The squared distance between the centres, and the squared sum of the radii.
    fn squares(&self, other: &Self) -> (f32, f32);
}

macro_rules! impl_round {
    ($($shape:ty),*) => {$(
        impl Round for $shape {
            fn center_mut(&mut self) -> &mut [f32] {
                &mut self.center
            }

            #[inline(always)]
            fn squares(&self, other: &Self) -> (f32, f32) {
                let reach = self.radius + other.radius;
                (self.center.iter().zip(&other.center).map(|(a, b)| (a - b) * (a - b)).sum(), reach * reach)
            }
        }
    )*};
}

impl_round!(Circle, Sphere);

pub struct Field<B> {
    pub balls: Vec<B>,
    velocities: Vec<[f32; 3]>,
    side: f32,
}

impl<B: Round> Field<B> {
    /// Gives each shape an even random velocity of up to `speed` a frame on each axis.
    pub fn new(balls: Vec<B>, side: f32, speed: f32, rng: &mut Rng) -> Self {
        let velocities = balls.iter().map(|_| [(); 3].map(|()| (2.0 * rng.f32() - 1.0) * speed)).collect();
        Self { balls, velocities, side }
    }

    /// The shapes, and a function that moves them on by a frame.
    pub fn into_motion(self) -> (Vec<B>, impl FnMut(&mut [B])) {
        let Self { balls, mut velocities, side } = self;
        (balls, move |balls: &mut [B]| {
            for (ball, velocity) in balls.iter_mut().zip(&mut velocities) {
                for (x, speed) in ball.center_mut().iter_mut().zip(velocity) {
                    if !(0.0..side).contains(&(*x + *speed)) {
                        *speed = -*speed;
                    }
                    *x += *speed;
                }
            }
        })
    }
}
