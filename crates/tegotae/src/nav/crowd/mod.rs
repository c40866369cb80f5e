//! Keeping the bodies of a crowd apart.
//!
//! A tick has three steps, and no body moves before the last:
//!
//! 1. Each body is summed up as a [`Member`], and a search finds the pairs that are near each other.
//! 2. For each pair whose boxes overlap, the [`rules`] say who steps aside, who waits and who makes room. That adds up
//!    to a [`Pressure`] on each.
//! 3. Each body [gives way](give_way) to its pressure as far as is safe, and is kept out of the [`barriers`].
//!
//! Two bodies touch only if their boxes overlap. No block can lie between those, so no push acts through one.

mod barriers;
mod give_way;
mod member;
mod rules;

use std::borrow::BorrowMut;

use barriers::Barriers;
use member::Member;
use rules::Pressure;

use crate::body::Body;
use crate::hit::{Search, Sphere};
use crate::voxel::BlockStorage;
use crate::voxel::view::View;

/// Makes bodies step aside, queue and make room for each other. It holds only scratch space.
///
/// No push takes a body over an edge, into a harmful block or out of a jump. Where there is no room to pass, bodies
/// squeeze through each other, unless one is [immovable](Body::set_immovable).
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
    /// These three run in step with the bodies.
    members: Vec<Member>,
    balls: Vec<Sphere>,
    pressures: Vec<Pressure>,
    pairs: Vec<[u32; 2]>,
    barriers: Barriers,
}

impl Crowd {
    /// A crowd with nothing allocated.
    pub fn new() -> Crowd {
        Crowd::default()
    }

    /// Keeps `bodies` apart for `elapsed`. Call it once a tick, after they have moved. They should lie within some
    /// thousands of blocks of the first. They may be references, so that the dead can be left out.
    pub fn keep_apart(
        &mut self,
        blocks: &impl BlockStorage,
        bodies: &mut [impl BorrowMut<Body>],
        elapsed: std::time::Duration,
    ) {
        if elapsed.is_zero() {
            return;
        }
        let view = View::new(blocks);
        let seconds = crate::body::seconds(elapsed);
        self.weigh(bodies.iter().map(|body| Some(body.borrow())));
        for (index, body) in bodies.iter_mut().enumerate() {
            self.push(&view, index, body.borrow_mut(), seconds);
        }
    }

    /// Works out the pressure on each body. `None` keeps the place of one that takes no part.
    pub(crate) fn weigh<'a>(&mut self, bodies: impl Iterator<Item = Option<&'a Body>>) {
        self.members.clear();
        self.balls.clear();
        self.barriers.clear();
        let mut origin = None;
        for (index, body) in bodies.enumerate() {
            let member = body.map(|body| Member::of(body, *origin.get_or_insert(body.feet)));
            // A ball of negative radius hits nothing.
            self.balls.push(member.as_ref().map_or(Sphere::new([0.0; 3], -1.0), Member::ball));
            self.members.push(member.unwrap_or_default());
            if let Some(body) = body.filter(|body| body.is_immovable()) {
                self.barriers.add(index as u32, body);
            }
        }
        self.barriers.widen(&self.members, &mut self.balls);
        self.search.pairs(&self.balls, &mut self.pairs);
        self.barriers.note_neighbours(&self.members, &self.pairs);

        self.pressures.clear();
        self.pressures.resize(self.members.len(), Pressure::default());
        for &pair in &self.pairs {
            rules::meet(pair, &self.members, &mut self.pressures);
        }
    }

    /// How many pairs of bodies it last found near each other.
    pub(crate) fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// Moves a body by the pressure that was worked out for its place in the order.
    #[inline]
    pub(crate) fn push(&self, view: &View, index: usize, body: &mut Body, seconds: f64) {
        let member = &self.members[index];
        give_way::give_way(view, index, body, member, &self.pressures[index], seconds as f32);
        self.barriers.keep_out(view, index as u32, member, body);
        body.jostle.start = body.feet;
    }
}
