//! Snapshots of format 1, which the first release wrote: the postcard of the types below, with no sections.
//!
//! This knows no live type. It turns such a file into the sections of format 2, and sections back into the hash that
//! a replay of format 1 holds for each tick. The records that it shares with format 2 never change either.

use std::hash::Hasher;

use super::layout::{body, combat, nav, projectile, records, setup, sim, time};
use super::{Reader, StoredError, Writer};
use crate::mix::Mixer;

records! {
    struct Snapshot {
        world: setup::World,
        /// Attacks, hurtboxes, kinds of actor and kinds of projectile.
        counts: [u64; 4],
        ticks: u64,
        clocks: Clocks,
        fighters: Vec<Fighter>,
        strikes: Vec<combat::Strike>,
        hit_memory: Vec<combat::Struck>,
        asked_stops: Vec<(Option<time::Handle>, time::Scope, time::HitStop)>,
        origin: [i32; 3],
        /// These, the fighters and the slots run in step. A free slot holds its last occupant.
        actors: Vec<Actor>,
        projectiles: Vec<projectile::Projectile>,
        fired: u32,
        passed: Vec<(u64, time::Handle, bool)>,
        edits: Vec<([i32; 3], [u16; 2])>,
        /// A target, a kind that chases it, and where it was.
        sightings: Vec<(time::Handle, u32, [i64; 3])>,
        /// Whose it is, where it began, and its nodes and ticks so far.
        search: Option<(time::Handle, [i64; 3], u64, u32)>,
        next_seeker: u32,
    }

    struct Clocks {
        world: time::Pace,
        slots: Vec<Slot>,
        free: Vec<u32>,
        shared_stops: Vec<time::RunningStop>,
        single_stops: Vec<time::RunningStop>,
        started: u64,
        cap: Option<[u32; 2]>,
    }

    struct Slot {
        generation: u32,
        groups: u32,
        pace: time::Pace,
    }

    struct Fighter {
        fighter: combat::Fighter,
        last_transform: combat::Transform,
        attacking: combat::Attacking,
        reaction: combat::Reaction,
    }

    struct Actor {
        kind: u32,
        body: Body,
        facing: f32,
        stride: [i64; 3],
        controls: sim::Controls,
        order: Order,
        follower: Follower,
        progress: nav::Progress,
    }

    enum Order {
        None,
        /// Waiting for a path.
        Seek(nav::Goal),
        Travel(nav::Goal),
        Chase(time::Handle),
    }

    struct Body {
        walker: body::Walker,
        movement: body::Movement,
        feet: [i64; 3],
        velocity: [f64; 3],
        height: i64,
        on_ground: bool,
        at_wall: bool,
        medium: body::Medium,
        jump: body::Jump,
        peak: i64,
    }

    #[derive(Default)]
    struct Follower {
        goal: Option<nav::Goal>,
        /// Always 0.
        budget: u64,
        path: nav::Path,
        taken: u64,
        course: nav::Course,
        plans: u32,
        failures: nav::Failures,
    }
}

/// The sections that hold what the content of a format 1 file does.
pub(crate) fn migrate(content: &[u8]) -> Result<Writer, StoredError> {
    match postcard::take_from_bytes::<Snapshot>(content) {
        Ok((old, []))
            if old.fighters.len() == old.clocks.slots.len() && old.actors.len() == old.fighters.len() =>
        {
            Ok(old.into_sections())
        }
        _ => Err(StoredError::Damaged { why: "what it holds can't be" }),
    }
}

/// The hash that the first release gave for the state in these sections, which must have their leftovers. Sections
/// that it did not have are passed over. So are paths and fields, which its rules planned in another way: a fight
/// differs from the tick in which an actor is first sent somewhere.
pub(crate) fn hash(sections: &Writer) -> Result<u64, StoredError> {
    let old = Snapshot::from_sections(&mut Reader::new(sections.bytes())?)?;
    // Only a sequence of unknown length can fail, and it has none.
    let bytes = postcard::to_allocvec(&old).unwrap_or_default();
    let mut mixer = Mixer::default();
    bytes.as_chunks().0.iter().for_each(|&word| mixer.write_u64(u64::from_be_bytes(word)));
    // The last eight bytes, whether or not they began a word, and then the length.
    mixer.write_u64(bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    mixer.write_usize(bytes.len());
    Ok(mixer.finish())
}

impl Snapshot {
    fn into_sections(self) -> Writer {
        let mut out = Writer::new();
        let [attacks, hurtboxes, actor_kinds, projectile_kinds] =
            self.counts.map(|count| setup::List { count, fingerprints: Vec::new() });
        out.value(setup::WORLD, self.world);
        out.value(setup::ACTOR_KINDS, actor_kinds);
        out.value(setup::PROJECTILE_KINDS, projectile_kinds);
        out.value(setup::DIMENSIONS, 3);
        out.value(setup::ATTACKS, attacks);
        out.value(setup::HURTBOXES, hurtboxes);

        let Clocks { world, slots, free, shared_stops, single_stops, started, cap } = self.clocks;
        let live = || (0..slots.len()).filter(|&index| slots[index].generation % 2 == 1);
        out.rows(time::GENERATIONS, slots.iter().map(|slot| slot.generation));
        out.rows(time::FREE_SLOTS, free);
        out.by_actor(time::GROUPS, live().map(|i| (i, slots[i].groups)));
        out.value(time::WORLD_PACE, world);
        out.by_actor(time::PACES, live().map(|i| (i, slots[i].pace.clone())));
        out.value(time::STOPS_STARTED, started);
        out.rows(time::STOPS, shared_stops.into_iter().chain(single_stops));
        out.value(time::CAP, cap);

        let fighters = || live().map(|i| (i, self.fighters[i].clone()));
        out.value(combat::TICKS, self.ticks);
        out.by_actor(combat::FIGHTERS, fighters().map(|(i, old)| (i, old.fighter)));
        out.by_actor(combat::LAST_TRANSFORMS, fighters().map(|(i, old)| (i, Some(old.last_transform))));
        out.by_actor(combat::ATTACKING, fighters().map(|(i, old)| (i, old.attacking)));
        out.by_actor(combat::REACTIONS, fighters().map(|(i, old)| (i, old.reaction)));
        out.rows(combat::STRIKES, self.strikes);
        out.rows(combat::HIT_MEMORY, self.hit_memory);
        out.rows(combat::ASKED_STOPS, self.asked_stops);

        let bodies = || live().map(|i| (i, self.actors[i].body.clone()));
        out.by_actor(body::WALKERS, bodies().map(|(i, old)| (i, old.walker)));
        out.by_actor(body::MOVEMENTS, bodies().map(|(i, old)| (i, Some(old.movement))));
        out.by_actor(body::MOTIONS, bodies().map(|(i, old)| (i, old.motion())));
        out.by_actor(body::JUMPS, bodies().map(|(i, old)| (i, old.jump)));

        let actors = || live().map(|i| (i, &self.actors[i]));
        let actor = |&Actor { kind, facing, stride, .. }: &Actor| sim::Actor {
            kind,
            movement: sim::MovementSource::Unknown,
            facing,
            stride,
        };
        out.value(sim::ORIGIN, self.origin);
        out.by_actor(sim::ACTORS, actors().map(|(i, old)| (i, actor(old))));
        out.by_actor(sim::CONTROLS, actors().map(|(i, old)| (i, old.controls.clone())));
        out.rows(sim::EDITS, self.edits);
        out.rows(projectile::PROJECTILES, self.projectiles);
        out.value(projectile::FIRED, self.fired);
        out.rows(projectile::PASSED, self.passed);

        // Searches and fields were stored as requests, and are asked for again. Paths were checked after each restore.
        out.by_actor(nav::ORDERS, actors().map(|(i, old)| (i, old.orders())));
        out.by_actor(nav::ROUTES, actors().map(|(i, old)| (i, old.route())));
        out.by_actor(nav::COURSES, actors().map(|(i, old)| (i, old.follower.course.clone())));
        out.by_actor(nav::FAILURES, actors().map(|(i, old)| (i, old.follower.failures.clone())));
        out.value(nav::EDITS, vec![[[-1 << 26; 3], [1 << 26; 3]]]);
        out
    }

    fn from_sections(sections: &mut Reader) -> Result<Snapshot, StoredError> {
        let clocks = Clocks::from_sections(sections)?;
        let count = clocks.slots.len();
        let mut counts = [0; 4];
        let lists = [setup::ATTACKS, setup::HURTBOXES, setup::ACTOR_KINDS, setup::PROJECTILE_KINDS];
        for (count, list) in counts.iter_mut().zip(lists) {
            *count = sections.value(list)?.count;
        }
        Ok(Snapshot {
            world: sections.value(setup::WORLD)?,
            counts,
            ticks: sections.value(combat::TICKS)?,
            clocks,
            fighters: Fighter::from_sections(sections, count)?,
            strikes: sections.rows(combat::STRIKES)?,
            hit_memory: sections.rows(combat::HIT_MEMORY)?,
            asked_stops: sections.rows(combat::ASKED_STOPS)?,
            origin: sections.value(sim::ORIGIN)?,
            actors: Actor::from_sections(sections, count)?,
            projectiles: sections.rows(projectile::PROJECTILES)?,
            fired: sections.value(projectile::FIRED)?,
            passed: sections.rows(projectile::PASSED)?,
            edits: sections.rows(sim::EDITS)?,
            sightings: Vec::new(),
            search: None,
            next_seeker: 0,
        })
    }
}

impl Clocks {
    fn from_sections(sections: &mut Reader) -> Result<Clocks, StoredError> {
        let generations = sections.rows(time::GENERATIONS)?;
        let groups = sections.by_actor(time::GROUPS, generations.len())?;
        let paces = sections.by_actor(time::PACES, generations.len())?;
        let slot = |(i, pace)| Slot { generation: generations[i], groups: groups[i], pace };
        let is_single = |stop: &time::RunningStop| matches!(stop.scope.who, time::Who::Actor(_));
        let (single_stops, shared_stops) = sections.rows(time::STOPS)?.into_iter().partition(is_single);
        Ok(Clocks {
            world: sections.value(time::WORLD_PACE)?,
            slots: paces.into_iter().enumerate().map(slot).collect(),
            free: sections.rows(time::FREE_SLOTS)?,
            shared_stops,
            single_stops,
            started: sections.value(time::STOPS_STARTED)?,
            cap: sections.value(time::CAP)?,
        })
    }
}

impl Fighter {
    fn from_sections(sections: &mut Reader, count: usize) -> Result<Vec<Fighter>, StoredError> {
        let fighters = sections.by_actor(combat::FIGHTERS, count)?;
        let last_transforms = sections.by_actor(combat::LAST_TRANSFORMS, count)?;
        let attacking = sections.by_actor(combat::ATTACKING, count)?;
        let reactions = sections.by_actor(combat::REACTIONS, count)?;
        let fighter = |i: usize| Fighter {
            fighter: fighters[i].clone(),
            last_transform: last_transforms[i].as_ref().unwrap_or(&fighters[i].transform).clone(),
            attacking: attacking[i].clone(),
            reaction: reactions[i].clone(),
        };
        Ok((0..count).map(fighter).collect())
    }
}

impl Actor {
    fn orders(&self) -> nav::Orders {
        let order = match self.order {
            Order::None => nav::Order::None,
            Order::Seek(_) | Order::Travel(_) => nav::Order::GoTo,
            Order::Chase(target) => nav::Order::Chase(target),
        };
        nav::Orders { order, progress: self.progress.clone() }
    }

    fn route(&self) -> Option<nav::Route> {
        let (Order::Seek(goal) | Order::Travel(goal)) = &self.order else { return None };
        let Follower { path, taken, .. } = &self.follower;
        Some(nav::Route {
            goal: goal.clone(),
            path: path.clone(),
            usable: [0, path.spots.len() as u32],
            taken: (*taken).min(path.spots.len() as u64) as u32,
            way_back: Vec::new(),
            need: if path.spots.is_empty() { nav::Need::Path } else { nav::Need::Nothing },
            seen: None,
        })
    }

    fn from_sections(sections: &mut Reader, count: usize) -> Result<Vec<Actor>, StoredError> {
        let bodies = Body::from_sections(sections, count)?;
        let actors = sections.by_actor(sim::ACTORS, count)?;
        let controls = sections.by_actor(sim::CONTROLS, count)?;
        let orders = sections.by_actor(nav::ORDERS, count)?;
        let actor = |(i, body): (usize, Body)| Actor {
            kind: actors[i].kind,
            body,
            facing: actors[i].facing,
            stride: actors[i].stride,
            controls: controls[i].clone(),
            order: Order::None,
            follower: Follower::default(),
            progress: orders[i].progress.clone(),
        };
        Ok(bodies.into_iter().enumerate().map(actor).collect())
    }
}

impl Body {
    fn motion(self) -> body::Motion {
        body::Motion {
            feet: self.feet,
            velocity: self.velocity,
            crouch: self.walker.height.wrapping_sub(self.height),
            on_ground: self.on_ground,
            at_wall: self.at_wall,
            medium: self.medium,
            fallen: self.peak.wrapping_sub(self.feet[1]),
        }
    }

    fn from_sections(sections: &mut Reader, count: usize) -> Result<Vec<Body>, StoredError> {
        let walkers = sections.by_actor(body::WALKERS, count)?;
        let movements = sections.by_actor(body::MOVEMENTS, count)?;
        let motions = sections.by_actor(body::MOTIONS, count)?;
        let jumps = sections.by_actor(body::JUMPS, count)?;
        let body = |(i, motion): (usize, body::Motion)| {
            Ok(Body {
                walker: walkers[i].clone(),
                movement: movements[i].clone().ok_or(body::MOVEMENTS.damaged())?,
                feet: motion.feet,
                velocity: motion.velocity,
                height: walkers[i].height - motion.crouch,
                on_ground: motion.on_ground,
                at_wall: motion.at_wall,
                medium: motion.medium,
                jump: jumps[i].clone(),
                peak: motion.feet[1] + motion.fallen,
            })
        };
        motions.into_iter().enumerate().map(body).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Snapshot;

    /// Between ticks, only `strike` leaves a blow waiting, so no file holds a cause other than `Other`. Nor does a
    /// simulation mirror its actors.
    #[test]
    fn the_samples_hold_every_variant() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sim/version_1");
        let read = |number| {
            let file = std::fs::read(format!("{folder}/{number}.snapshot")).unwrap();
            format!("{:?}", postcard::from_bytes::<Snapshot>(&file[12..]).unwrap())
        };
        let text: String = (1..=13).map(read).collect();
        let variants = [
            ("who: ", "World Groups Actor"),
            ("stacking: ", "Slowest Replace Extend"),
            ("cause: ", "Other"),
            ("medium: ", "Air Ladder Liquid"),
            ("order: ", "None Seek Travel Chase"),
            ("order: Seek(", "Cell Any Near Column Away"),
            ("order: Travel(", "Cell Any Near Column Away"),
            ("status: ", "Found Unreachable OutOfBudget BadStart BadGoal"),
            ("progress: ", "Idle Moving Arrived NoPath Stuck"),
            ("kind: ", "Walk Drop Mount Vault Vertical Gap"),
        ];
        let options = "cap spared swing buffered reel attacker wait owner goal end search".split(' ');
        let flags = "stopped landed is_victim on_ground at_wall held rising jump crouch sprint jump_tapped \
                     standing loose door";
        let mut wanted = Vec::new();
        wanted.extend(
            variants.iter().flat_map(|(field, all)| all.split(' ').map(move |one| format!(" {field}{one}"))),
        );
        wanted.extend(options.flat_map(|field| ["Some", "None"].map(|one| format!(" {field}: {one}"))));
        wanted.extend(flags.split(' ').flat_map(|field| [true, false].map(|one| format!(" {field}: {one}"))));
        wanted.retain(|wanted| !text.contains(wanted));
        assert_eq!(wanted, [""; 0]);
    }
}
