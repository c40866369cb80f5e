//! Keeping the bodies of a crowd apart.
//!
//! Each body counts as a ball at its feet. Two balls that overlap push each other apart horizontally, by a share of
//! the overlap. All pushes are worked out before any body moves.

use std::borrow::BorrowMut;

use crate::body::Body;
use crate::hit::{Search, Sphere};
use crate::voxel::BlockStorage;
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;

/// The share of an overlap that each of two bodies gives way in a second.
const GIVE: f64 = 15.0;
/// The most that each gives way in one tick. At a half each, the overlap is gone.
const MOST_GIVE: f64 = 0.5;
/// The radius of a body's ball as a share of its width. It is over a half, since a box has corners.
const RADIUS_PER_WIDTH: f32 = 0.6;
/// The unit vector along which two bodies in the very same place part.
const TIE_DIRECTION: [f64; 2] = [0.8, 0.6];

/// Nudges bodies out of each other, as far as the blocks allow. They stay soft, so that a crowd squeezes through
/// a door and never wedges in it. It holds only scratch space.
///
/// ```
/// use std::time::Duration;
/// use tegotae::body::Body;
/// use tegotae::nav::Crowd;
/// use tegotae::voxel::{Walker, World};
///
/// let mut bodies = [Body::new(Walker::default(), [0.0; 3])?, Body::new(Walker::default(), [0.1, 0.0, 0.0])?];
/// Crowd::new().keep_apart(&World::new(), &mut bodies, Duration::from_secs(1) / 60);
/// assert!(bodies[0].feet()[0] < 0.0 && bodies[1].feet()[0] > 0.1);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub(crate) search: Search,
    balls: Vec<Sphere>,
    pairs: Vec<[u32; 2]>,
    pushes: Vec<[Fixed; 2]>,
}

impl Crowd {
    /// A crowd with nothing allocated.
    pub fn new() -> Crowd {
        Crowd::default()
    }

    /// Keeps `bodies` apart for `elapsed`. Call it once a tick. They should lie within some thousands of blocks of
    /// the first. They may be references, so that the frozen and the dead can be left out.
    pub fn keep_apart(
        &mut self,
        blocks: &impl BlockStorage,
        bodies: &mut [impl BorrowMut<Body>],
        elapsed: std::time::Duration,
    ) {
        self.weigh(bodies.iter().map(|body| Some(body.borrow())), crate::body::seconds(elapsed));
        bodies
            .iter_mut()
            .enumerate()
            .for_each(|(index, body)| self.push(&View::new(blocks), index, body.borrow_mut()));
    }

    /// Works out each body's push. They add up in whole numbers, so the order of the bodies does not matter.
    pub(crate) fn weigh<'a>(&mut self, bodies: impl Iterator<Item = Option<&'a Body>>, seconds: f64) {
        let mut origin = None;
        self.balls.clear();
        self.balls.extend(bodies.map(|body| {
            // A ball of negative radius hits nothing.
            let Some(body) = body else { return Sphere::new([0.0; 3], -1.0) };
            // Places are relative to the first body, so that they are exact enough as `f32` far from the origin.
            let origin = *origin.get_or_insert(body.feet);
            let at = |i: usize| fixed::to_blocks(body.feet[i] - origin[i]) as f32;
            Sphere::new([at(0), at(1), at(2)], body.walker.width() as f32 * RADIUS_PER_WIDTH)
        }));
        self.pushes.clear();
        self.pushes.resize(self.balls.len(), [0; 2]);
        self.search.pairs(&self.balls, &mut self.pairs);
        let give = (GIVE * seconds).clamp(0.0, MOST_GIVE);
        for &[first, second] in &self.pairs {
            let a = self.balls[first as usize];
            let b = self.balls[second as usize];
            let x = f64::from(a.center[0] - b.center[0]);
            let z = f64::from(a.center[2] - b.center[2]);
            let distance = (x * x + z * z).sqrt();
            let push = (f64::from(a.radius + b.radius) - distance) * give;
            let away = if distance > 0.0 { [x / distance, z / distance] } else { TIE_DIRECTION };
            for (i, part) in away.into_iter().enumerate() {
                self.pushes[first as usize][i] += fixed::from_blocks(part * push);
                self.pushes[second as usize][i] -= fixed::from_blocks(part * push);
            }
        }
    }

    /// How many pairs of bodies it last found near each other.
    pub(crate) fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// Gives a body the push that was worked out for its place in the order.
    #[inline]
    pub(crate) fn push(&self, view: &View, index: usize, body: &mut Body) {
        let [x, z] = self.pushes[index];
        let most = body.walker.half_width / 2;
        if [x, z] != [0; 2] {
            body.shove(view, [x.clamp(-most, most), z.clamp(-most, most)]);
        }
    }
}
