//! A fight along one line, which is written once and played in 2D and in 3D.

use tegotae::combat::{Attack, Blow, Combat, Event, EventKind, Hit, Outcome};
use tegotae::hit::{AnyShape2, AnyShape3, Cuboid, Pose, Rect, Shape};
use tegotae::projectile::{Projectiles2, Walls};
use tegotae::time::{ActorId, HitStop};

pub(crate) trait Space<const N: usize>: Shape<N> + Clone + From<[f32; N]> {
    /// A box, 2 tall, between two distances ahead of an actor.
    fn span(near: f32, far: f32) -> Self;
    /// A vector along the line, and to the side that a positive turn faces.
    fn vector(along: f32, aside: f32) -> [f32; N];
    /// On the line, facing back along it or not.
    fn pose(along: f32, back: bool) -> Pose<N>;

    // These do something in only one of the two spaces.
    fn give_pushbox(_: &mut Combat<Self, N>, _: ActorId) {}
    fn push_and_fly(_: &mut Combat<Self, N>, _: &mut Projectiles2) {}
    fn look(_: &mut Combat<Self, N>, _: ActorId, _pitch: f32) {}
    fn pitched(attack: Attack<Self, N>) -> Attack<Self, N> {
        attack
    }
}

impl Space<2> for AnyShape2 {
    fn span(near: f32, far: f32) -> Self {
        Rect::new([near, -1.0], [far, 1.0]).into()
    }

    fn vector(along: f32, aside: f32) -> [f32; 2] {
        [along, aside]
    }

    fn pose(along: f32, back: bool) -> Pose<2> {
        Pose::at([along, 0.0]).with_mirrored(back)
    }

    fn give_pushbox(combat: &mut Combat<Self, 2>, actor: ActorId) {
        combat.set_pushbox(actor, Some(Rect::new([-0.75, -1.0], [0.75, 1.0]))).unwrap();
    }

    fn push_and_fly(combat: &mut Combat<Self, 2>, shots: &mut Projectiles2) {
        combat.push_apart([-7.0, 7.0]).unwrap();
        shots.tick_in(combat, Walls::NONE);
    }
}

impl Space<3> for AnyShape3 {
    fn span(near: f32, far: f32) -> Self {
        Cuboid::new([-1.0, -1.0, -near], [1.0, 1.0, -far]).into()
    }

    fn vector(along: f32, aside: f32) -> [f32; 3] {
        [-aside, 0.0, -along]
    }

    fn pose(along: f32, back: bool) -> Pose<3> {
        Pose::at([0.0, 0.0, -along]).with_turn(if back { 180.0 } else { 0.0 })
    }

    fn look(combat: &mut Combat<Self, 3>, actor: ActorId, pitch: f32) {
        combat.set_pitch(actor, pitch).unwrap();
    }

    fn pitched(attack: Attack<Self, 3>) -> Attack<Self, 3> {
        attack.with_pitch_pivot(0.5)
    }
}

/// Makes a test of each body, with `S` and `N` set for 2D and then for 3D.
macro_rules! in_both {
    ($(fn $name:ident() $body:block)*) => {$(
        #[test]
        fn $name() {
            fn play<S: $crate::ring::Space<N>, const N: usize>() $body
            play::<tegotae::hit::AnyShape2, 2>();
            play::<tegotae::hit::AnyShape3, 3>();
        }
    )*};
}
pub(crate) use in_both;

pub(crate) fn freezing(attacker: u32, victim: u32) -> Blow {
    Blow::new(1).with_attacker_stop(HitStop::freeze(attacker)).with_victim_stop(HitStop::freeze(victim))
}

/// Whom an event befalls and a word for it, if it is what comes of a hit, a clash or a grab.
pub(crate) fn outcome_of<const N: usize>(kind: EventKind<N>) -> Option<(ActorId, &'static str)> {
    Some(match kind {
        EventKind::Hit { victim, is_armored: true, .. } => (victim, "armored"),
        EventKind::Hit { victim, is_counter: true, .. } => (victim, "counter"),
        EventKind::Hit { victim, .. } => (victim, "hit"),
        EventKind::Guarded { victim, .. } => (victim, "guarded"),
        EventKind::Parried { victim, .. } => (victim, "parried"),
        EventKind::Dodged { victim, .. } => (victim, "dodged"),
        EventKind::Grabbed { victim, .. } => (victim, "grabbed"),
        EventKind::Escaped { victim, .. } => (victim, "escaped"),
        EventKind::Clashed { actor, is_beaten, .. } => (actor, if is_beaten { "beaten" } else { "clashed" }),
        _ => return None,
    })
}

#[derive(Clone)]
pub(crate) struct Ring<S, const N: usize> {
    pub(crate) combat: Combat<S, N>,
    pub(crate) log: Vec<Event<N>>,
    idle: Vec<(ActorId, u64)>,
}

impl<S: Space<N>, const N: usize> Ring<S, N> {
    pub(crate) fn new() -> Self {
        Ring { combat: Combat::new(), log: Vec::new(), idle: Vec::new() }
    }

    /// With an actor at 0 that faces a foe at `along`.
    pub(crate) fn duel(along: f32) -> (Self, ActorId, ActorId) {
        let mut ring = Ring::new();
        let (hero, foe) = (ring.spawn(0, S::pose(0.0, false)), ring.spawn(1, S::pose(along, true)));
        (ring, hero, foe)
    }

    /// An actor that is 2 across, with 100 health.
    pub(crate) fn spawn(&mut self, team: u8, pose: Pose<N>) -> ActorId {
        let body = self.combat.add_hurtbox(S::span(-1.0, 1.0)).unwrap();
        self.combat.spawn(body, team, 100, pose).unwrap()
    }

    /// An attack that reaches from 1 to 4 ahead.
    pub(crate) fn jab(blow: Blow) -> Attack<S, N> {
        Attack::new(S::span(1.0, 4.0), blow)
    }

    pub(crate) fn start(&mut self, actor: ActorId, attack: Attack<S, N>) {
        let attack = self.combat.add_attack(attack).unwrap();
        self.combat.attack(actor, attack).unwrap();
    }

    pub(crate) fn place(&mut self, actor: ActorId, along: f32) {
        self.combat.place(actor, S::pose(along, false)).unwrap();
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        self.run_with(ticks, |combat| combat.resolve(|hit| Some(hit.blow)));
    }

    pub(crate) fn run_judged(&mut self, ticks: u32, mut judge: impl FnMut(&Hit<N>) -> Outcome) {
        self.run_with(ticks, |combat| combat.resolve_judged(&mut judge));
    }

    fn run_with(&mut self, ticks: u32, mut resolve: impl FnMut(&mut Combat<S, N>)) {
        for _ in 0..ticks {
            self.combat.begin_tick();
            let idle = self.combat.clocks().actors().filter(|(_, pace)| pace.ticks() == 0);
            self.idle.extend(idle.map(|(actor, _)| (actor, self.combat.ticks())));
            resolve(&mut self.combat);
            self.log.extend(self.combat.events());
        }
    }

    pub(crate) fn ticks_of(&self, wanted: impl Fn(EventKind<N>) -> bool) -> Vec<u64> {
        self.log.iter().filter(|event| wanted(event.kind)).map(|event| event.key.tick()).collect()
    }

    pub(crate) fn hits_on(&self, actor: ActorId) -> Vec<u64> {
        self.ticks_of(|kind| matches!(kind, EventKind::Hit { victim, .. } if victim == actor))
    }

    /// The tick and the damage of each hit.
    pub(crate) fn damage_to(&self, actor: ActorId) -> Vec<(u64, u32)> {
        let hit = |event: &Event<N>| match event.kind {
            EventKind::Hit { victim, damage, .. } if victim == actor => Some((event.key.tick(), damage)),
            _ => None,
        };
        self.log.iter().filter_map(hit).collect()
    }

    /// The words for all that has befallen an actor.
    pub(crate) fn story_of(&self, actor: ActorId) -> String {
        let outcomes = self.log.iter().filter_map(|event| outcome_of(event.kind));
        Vec::from_iter(outcomes.filter(|outcome| outcome.0 == actor).map(|outcome| outcome.1)).join(" ")
    }

    pub(crate) fn health(&self, actor: ActorId) -> u32 {
        self.combat.fighter(actor).unwrap().health()
    }

    pub(crate) fn attacks_by(&self, who: ActorId) -> Vec<u64> {
        self.ticks_of(|kind| matches!(kind, EventKind::Attacked { actor, .. } if actor == who))
    }

    pub(crate) fn defeats_of(&self, who: ActorId) -> Vec<u64> {
        self.ticks_of(|kind| matches!(kind, EventKind::Defeated { actor, .. } if actor == who))
    }

    pub(crate) fn throws_of(&self, who: ActorId) -> Vec<(u64, [f32; N])> {
        let throw = |event: &Event<N>| match event.kind {
            EventKind::KnockedBack { actor, velocity, .. } if actor == who => {
                Some((event.key.tick(), velocity))
            }
            _ => None,
        };
        self.log.iter().filter_map(throw).collect()
    }

    pub(crate) fn frozen(&self, actor: ActorId) -> Vec<u64> {
        self.idle.iter().filter(|idle| idle.0 == actor).map(|idle| idle.1).collect()
    }
}
