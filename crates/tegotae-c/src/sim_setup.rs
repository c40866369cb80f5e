//! A simulation, and the kinds and attacks that are added before it runs.

use tegotae::combat::{Attack, Blow, Cancel};
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, ProjectileKind, Simulation};
use tegotae::time::HitStop;

use crate::clock::{TG_HIT_STOP_SCALE, TG_STACKING_SLOWEST, TgStacking, hit_stop};
use crate::handles::{Handle, handle};
use crate::ids::{TgActorKindId, TgAttackId, TgProjectileKindId};
use crate::pointers::Out;
use crate::profile::TgProfile;
use crate::shapes3::TgShape3;
use crate::sized::Settings;
use crate::status::{Outcome, TgStatus, bad_value, guard};
use crate::values::{TgBool, TgVec3, truth};
use crate::world::TgWorld;

/// A fight at a fixed tick: actors, attacks and projectiles in a block world.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSim {
    pub id: u64,
}
handle!(TgSim, Simulation);

/// A hit stop in ticks. One of no ticks and no ease-out is none.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgStop {
    pub ticks: u32,
    /// How fast time runs in it; 0 is a freeze.
    pub scale: f32,
    /// A time after its length in which the scale comes back.
    pub ease_out_ticks: u32,
    pub stacking: TgStacking,
}

const NO_STOP: TgStop =
    TgStop { ticks: 0, scale: TG_HIT_STOP_SCALE, ease_out_ticks: 0, stacking: TG_STACKING_SLOWEST };

/// What a hit does. By default, nothing; its stops have the usual scale, and need only their `ticks`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgBlow {
    /// Set by `tg_default_blow` or `tg_blow_init`.
    pub size: u32,
    pub damage: u32,
    /// The speed at which the victim is thrown when its stop ends.
    pub knock_back_away: f32,
    pub knock_back_up: f32,
    pub stun_ticks: u32,
    pub invulnerable_ticks: u32,
    pub attacker_stop: TgStop,
    pub victim_stop: TgStop,
    pub world_stop: TgStop,
}

impl Settings for TgBlow {
    fn defaults() -> Self {
        Self {
            size: 0,
            damage: 0,
            knock_back_away: 0.0,
            knock_back_up: 0.0,
            stun_ticks: 0,
            invulnerable_ticks: 0,
            attacker_stop: NO_STOP,
            victim_stop: NO_STOP,
            world_stop: NO_STOP,
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_blow_init(out: *mut TgBlow, out_size: usize) -> TgStatus {
    guard("tg_blow_init", || TgBlow::init(out, out_size))
}

/// A kind of actor.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgActorKind {
    /// Set by `tg_default_actor_kind` or `tg_actor_kind_init`.
    pub size: u32,
    pub health: u32,
    /// A projectile that comes within this distance of the hurtbox grazes it.
    pub graze: f32,
    pub push_apart: TgBool,
    /// The greatest path cost from which it finds the one that it chases.
    pub chase_range: u32,
    /// Keeps the struct free of padding.
    pub unused: u32,
    /// Given from its feet. If the `kind` is 0, as by default, its body serves.
    pub hurtbox: TgShape3,
}

impl Settings for TgActorKind {
    fn defaults() -> Self {
        let kind = ActorKind::new(Profile::default(), 100);
        Self {
            size: 0,
            health: kind.health(),
            graze: kind.graze(),
            push_apart: kind.pushes_apart().into(),
            chase_range: kind.chase_range(),
            unused: 0,
            hurtbox: TgShape3::none(),
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_actor_kind_init(out: *mut TgActorKind, out_size: usize) -> TgStatus {
    guard("tg_actor_kind_init", || TgActorKind::init(out, out_size))
}

/// An attack. Its ticks are the attacker's own.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgAttack {
    /// Set by `tg_default_attack` or `tg_attack_init`.
    pub size: u32,
    pub startup_ticks: u32,
    pub active_ticks: u32,
    pub recovery_ticks: u32,
    /// The hitbox turns about the attacker between these degrees while it is active.
    pub arc_from: f32,
    pub arc_to: f32,
    /// How far the hitbox moves while it is active.
    pub thrust: TgVec3,
    /// When two hit each other in one tick, the higher lands and equals trade.
    pub priority: i32,
    /// After so many of its ticks a victim can be hit again; 0 for never.
    pub rehit_ticks: u32,
    /// Keeps the struct free of padding.
    pub unused: u32,
    /// Given from the feet of an actor that faces -Z. It must be set.
    pub hitbox: TgShape3,
}

impl Settings for TgAttack {
    fn defaults() -> Self {
        Self {
            size: 0,
            startup_ticks: 0,
            active_ticks: 1,
            recovery_ticks: 0,
            arc_from: 0.0,
            arc_to: 0.0,
            thrust: TgVec3::default(),
            priority: 0,
            rehit_ticks: 0,
            unused: 0,
            hitbox: TgShape3::none(),
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_attack_init(out: *mut TgAttack, out_size: usize) -> TgStatus {
    guard("tg_attack_init", || TgAttack::init(out, out_size))
}

/// A kind of projectile.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgProjectileKind {
    /// Set by `tg_default_projectile_kind` or `tg_projectile_kind_init`.
    pub size: u32,
    pub radius: f32,
    pub gravity: f64,
    pub lifetime_ticks: u32,
    /// How many actors it passes through before the one that ends it. From 65,535 up, none ends it.
    pub pierce: u32,
}

impl Settings for TgProjectileKind {
    fn defaults() -> Self {
        let kind = ProjectileKind::new(Blow::new(0));
        Self {
            size: 0,
            radius: kind.radius(),
            gravity: kind.gravity(),
            lifetime_ticks: kind.lifetime(),
            pierce: kind.pierce(),
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_projectile_kind_init(out: *mut TgProjectileKind, out_size: usize) -> TgStatus {
    guard("tg_projectile_kind_init", || TgProjectileKind::init(out, out_size))
}

impl TgStop {
    pub(crate) fn get(self) -> Outcome<HitStop> {
        hit_stop(self.ticks, self.scale, self.ease_out_ticks, self.stacking)
    }
}

pub(crate) unsafe fn blow_of(blow: *const TgBlow) -> Outcome<Blow> {
    let given = TgBlow::read(blow, "blow")?;
    let mut blow = Blow::new(given.damage)
        .with_knock_back(given.knock_back_away, given.knock_back_up)?
        .with_stun(given.stun_ticks)
        .with_invulnerable(given.invulnerable_ticks);
    let stops = [given.attacker_stop, given.victim_stop, given.world_stop];
    for (stop, set) in
        stops.into_iter().zip([Blow::with_attacker_stop, Blow::with_victim_stop, Blow::with_world_stop])
    {
        let checked = stop.get()?;
        if stop.ticks != 0 || stop.ease_out_ticks != 0 {
            blow = set(blow, checked);
        }
    }
    Ok(blow)
}

/// Creates an empty fight in a copy of a world, at 20 to 1,000 ticks a second. A custom world is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_create(world: TgWorld, ticks_per_second: u32, out: *mut TgSim) -> TgStatus {
    guard("tg_sim_create", || {
        Out::new(out)?.put(TgSim::create(
            Simulation::new(world.read()?.stored()?.clone()).with_tick_rate(ticks_per_second)?,
        ))
    })
}

/// Adds a kind of actor. `kind` and `profile` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_add_actor_kind(
    sim: TgSim,
    kind: *const TgActorKind,
    profile: *const TgProfile,
    out: *mut TgActorKindId,
) -> TgStatus {
    guard("tg_sim_add_actor_kind", || {
        let given = TgActorKind::read_or_defaults(kind, "kind")?;
        let mut kind = ActorKind::new(TgProfile::read_or_defaults(profile, "profile")?.get()?, given.health)
            .with_graze(given.graze)?
            .with_push_apart(truth(given.push_apart, "push_apart")?)
            .with_chase_range(given.chase_range);
        if given.hurtbox.kind != 0 {
            kind = kind.with_hurtbox(given.hurtbox.get()?);
        }
        Out::new(out)?.put(sim.write()?.add_actor_kind(kind)?)
    })
}

/// Adds an attack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_add_attack(
    sim: TgSim,
    attack: *const TgAttack,
    blow: *const TgBlow,
    out: *mut TgAttackId,
) -> TgStatus {
    guard("tg_sim_add_attack", || {
        let given = TgAttack::read(attack, "attack")?;
        if given.hitbox.kind == 0 {
            return Err(bad_value("the attack has no `hitbox`"));
        }
        let mut attack = Attack::new(given.hitbox.get()?, blow_of(blow)?)
            .with_ticks(given.startup_ticks, given.active_ticks, given.recovery_ticks)
            .with_arc(given.arc_from, given.arc_to)
            .with_thrust(given.thrust.into())
            .with_priority(given.priority);
        if given.rehit_ticks != 0 {
            attack = attack.with_rehit(given.rehit_ticks);
        }
        Out::new(out)?.put(sim.write()?.add_attack(attack)?)
    })
}

/// Lets `into` break off `attack` from its `first_tick` to its `last_tick`, always or only after a hit.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_add_cancel(
    sim: TgSim,
    attack: TgAttackId,
    into: TgAttackId,
    first_tick: u32,
    last_tick: u32,
    needs_hit: TgBool,
) -> TgStatus {
    guard("tg_sim_add_cancel", || {
        let cancel =
            Cancel::new(into.into(), first_tick..=last_tick).with_needs_hit(truth(needs_hit, "needs_hit")?);
        Ok(sim.write()?.add_cancel(attack.into(), cancel)?)
    })
}

/// Adds a kind of projectile. `kind` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_add_projectile_kind(
    sim: TgSim,
    kind: *const TgProjectileKind,
    blow: *const TgBlow,
    out: *mut TgProjectileKindId,
) -> TgStatus {
    guard("tg_sim_add_projectile_kind", || {
        let given = TgProjectileKind::read_or_defaults(kind, "kind")?;
        let kind = ProjectileKind::new(blow_of(blow)?)
            .with_radius(given.radius)?
            .with_gravity(given.gravity)?
            .with_lifetime(given.lifetime_ticks)
            .with_pierce(given.pierce);
        Out::new(out)?.put(sim.write()?.add_projectile_kind(kind))
    })
}

/// Sets for how many of an actor's ticks an attack that can't start yet is tried; 6 by default.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_set_attack_buffer(sim: TgSim, ticks: u32) -> TgStatus {
    guard("tg_sim_set_attack_buffer", || {
        sim.write()?.set_attack_buffer(ticks);
        Ok(())
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_destroy(sim: TgSim) -> TgStatus {
    guard("tg_sim_destroy", || sim.destroy())
}
