//! Keeping the bodies of a crowd apart.
//!
//! A tick has three steps, and no body moves before the last:
//!
//! 1. Each body is summed up as a [`Member`], and a search finds the pairs that are near each other. Where most
//!    bodies are [`resting`], it searches only around the others.
//! 2. For each pair whose boxes overlap, the [`rules`] say who steps aside, who waits and who makes room. That adds up
//!    to a [`Pressure`] on each.
//! 3. Each body [gives way](give_way) to its pressure as far as is safe, and is kept out of the [`barriers`].
//!
//! Two bodies touch only if their boxes overlap. No block can lie between those, so no push acts through one.

mod barriers;
mod give_way;
mod member;
mod resting;
mod rules;

use std::borrow::BorrowMut;

use barriers::Barriers;
use member::{Gait, Member};
use resting::Resting;
use rules::Pressure;

use crate::body::Body;
use crate::hit::{Search, Sphere};
use crate::parallel;
use crate::voxel::BlockStorage;
use crate::voxel::view::View;

/// Fewer pairs than this are not worth sharing between threads.
const MANY_PAIRS: usize = 4096;

/// Makes bodies step aside, queue and make room for each other. It holds nothing that changes a result, so a rollback
/// need not save it.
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
#[doc(alias("local avoidance", "separation"))]
pub struct Crowd {
    pub(crate) search: Search,
    /// These three run in step with the bodies.
    members: Vec<Member>,
    balls: Vec<Sphere>,
    pressures: Vec<Pressure>,
    pairs: Vec<[u32; 2]>,
    /// The pressures from the pairs that a second thread takes.
    more_pressures: Vec<Pressure>,
    barriers: Barriers,
    resting: Resting,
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
        self.weigh(bodies.iter().map(|body| Some(body.borrow())), false);
        for (index, body) in bodies.iter_mut().enumerate() {
            self.push(&view, index, body.borrow_mut(), seconds);
        }
    }

    /// Works out the pressure on each body. `None` keeps the place of one that takes no part.
    pub(crate) fn weigh<'a>(
        &mut self,
        bodies: impl ExactSizeIterator<Item = Option<&'a Body>>,
        threads: bool,
    ) {
        // A ball of negative radius hits nothing.
        const NOWHERE: Sphere = Sphere::new([0.0; 3], -1.0);
        self.members.resize(bodies.len(), Member::default());
        self.balls.resize(bodies.len(), NOWHERE);
        self.barriers.clear();
        let (mut origin, mut moving) = (None, 0);
        for (index, ((body, member), ball)) in bodies.zip(&mut self.members).zip(&mut self.balls).enumerate()
        {
            let Some(body) = body else {
                (*member, *ball) = (Member::default(), NOWHERE);
                continue;
            };
            let origin = origin.get_or_insert(body.feet);
            *member = Member::of(body);
            *ball = member.ball(crate::voxel::fixed::each(|i| body.feet[i] - origin[i]));
            moving += usize::from(member.gait != Gait::Stands);
            if body.is_immovable() {
                self.barriers.add(index as u32, body);
            }
        }
        self.barriers.widen(&mut self.members, &mut self.balls);
        match origin.filter(|_| Resting::pays(self.balls.len(), moving)) {
            Some(origin) => self.resting.pairs(&mut self.search, &self.balls, origin, &mut self.pairs),
            None => self.search.pairs(&self.balls, &mut self.pairs),
        }
        self.barriers.note_neighbours(&self.members, &self.pairs);
        self.add_up_pressures(threads);
    }

    fn add_up_pressures(&mut self, threads: bool) {
        let Crowd { members, pairs, pressures, more_pressures, .. } = self;
        let add_up = |pairs: &[[u32; 2]], pressures: &mut Vec<Pressure>| {
            pressures.clear();
            pressures.resize(members.len(), Pressure::default());
            pairs.iter().for_each(|&pair| rules::meet(pair, members, pressures));
        };
        if !threads || pairs.len() < MANY_PAIRS {
            return add_up(pairs, pressures);
        }
        let (first, second) = pairs.split_at(pairs.len() / 2);
        parallel::join(threads, || add_up(first, pressures), || add_up(second, more_pressures));
        pressures.iter_mut().zip(&*more_pressures).for_each(|(pressure, more)| pressure.merge(more));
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
