//! What a kind of projectile is like.

use crate::combat::Blow;
use crate::counted_id::counted_id;
use crate::sim::SimError;
use crate::voxel::VoxelError;

counted_id! {
    /// Names a kind of projectile that has been added to a pool or a simulation.
    ProjectileKindId
}

/// The most ticks that a trail is long.
pub(super) const LONGEST_TRAIL: u32 = 1024;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Ball,
    /// So many ticks long.
    Trail(u32),
    /// So long.
    Beam(f64),
}

/// What a kind of projectile is like: a ball that targets are swept against, and whose centre walls stop.
///
/// Lengths are in the game's own unit, such as blocks or pixels.
///
/// ```
/// use tegotae::combat::Blow;
/// use tegotae::sim::{ProjectileKind, Shooter, Simulation};
/// use tegotae::voxel::World;
///
/// let mut sim = Simulation::new(World::new());
/// let arrow = sim.add_projectile_kind(ProjectileKind::new(Blow::new(4)).with_gravity(20.0)?);
/// sim.fire(arrow, Shooter::Team(1), [0.0; 3], [30.0, 0.0, 0.0])?;
/// (0..60).for_each(|_| sim.tick());
/// assert_eq!(sim.projectiles()[0].position().map(f64::round), [30.0, -10.0, 0.0]);
/// # Ok::<(), tegotae::sim::SimError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct ProjectileKind {
    pub(super) blow: Blow,
    pub(super) radius: f32,
    pub(super) gravity: f64,
    pub(super) lifetime: u32,
    pub(super) pierce: u32,
    pub(super) drag: f64,
    pub(super) acceleration: f64,
    pub(super) final_speed: f64,
    pub(super) turn: f64,
    pub(super) homing: f64,
    pub(super) homing_range: f64,
    pub(super) bounces: u32,
    pub(super) restitution: f64,
    pub(super) cancel: u8,
    pub(super) rehit: Option<u32>,
    pub(super) form: Form,
}

impl ProjectileKind {
    /// One of radius 0.1 that flies straight for 180 ticks, and ends at its first hit.
    pub fn new(blow: Blow) -> ProjectileKind {
        ProjectileKind {
            blow,
            radius: 0.1,
            gravity: 0.0,
            lifetime: 180,
            pierce: 0,
            drag: 0.0,
            acceleration: 0.0,
            final_speed: 0.0,
            turn: 0.0,
            homing: 0.0,
            homing_range: 0.0,
            bounces: 0,
            restitution: 1.0,
            cancel: 0,
            rehit: None,
            form: Form::Ball,
        }
    }

    /// Sets the radius. A [shot](super::Shot::with_radius) can have its own, which may be larger.
    ///
    /// # Errors
    /// It must be from 0 to 64.
    pub fn with_radius(self, radius: f32) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a projectile's radius", radius.into(), 0.0..=64.0)?;
        Ok(ProjectileKind { radius, ..self })
    }

    /// Sets the gravity, in units a second squared. It pulls along −Y, unless the pool is
    /// [told otherwise](super::Projectiles::set_y_down).
    ///
    /// # Errors
    /// It must be within ±10,000.
    pub fn with_gravity(self, gravity: f64) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a projectile's gravity", gravity, -10_000.0..=10_000.0)?;
        Ok(ProjectileKind { gravity, ..self })
    }

    /// Sets for how many of the world's ticks it flies, and at least one.
    pub fn with_lifetime(self, ticks: u32) -> ProjectileKind {
        ProjectileKind { lifetime: ticks.max(1), ..self }
    }

    /// Sets how many targets it passes through, hitting each once, before the one that ends it. From 65,535 up, none
    /// ends it.
    pub fn with_pierce(self, pierce: u32) -> ProjectileKind {
        ProjectileKind { pierce, ..self }
    }

    /// Slows it by air drag. In `1 / drag` seconds, its speed falls to 37%.
    ///
    /// # Errors
    /// It must be from 0 to 1,000.
    pub fn with_drag(self, drag: f64) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a projectile's drag", drag, 0.0..=1000.0)?;
        Ok(ProjectileKind { drag, ..self })
    }

    /// Speeds it up or slows it down along its course, in units a second squared, until it has `final_speed`. One that
    /// is at rest has no course, and stays.
    ///
    /// # Errors
    /// Each must be from 0 to 10⁷.
    pub fn with_acceleration(self, acceleration: f64, final_speed: f64) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a projectile's acceleration", acceleration, 0.0..=1e7)?;
        VoxelError::check("a projectile's final speed", final_speed, 0.0..=1e7)?;
        Ok(ProjectileKind { acceleration, final_speed, ..self })
    }

    /// Bends its course by so many degrees a second: from +X toward +Y in 2D, and left about Y in 3D.
    ///
    /// # Errors
    /// It must be within ±10⁶.
    pub fn with_turn(self, degrees_a_second: f64) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a projectile's turn", degrees_a_second, -1e6..=1e6)?;
        Ok(ProjectileKind { turn: degrees_a_second, ..self })
    }

    /// Turns it, by up to so many degrees a second, toward [its own target](super::Shot::with_target). If it has none
    /// or that is gone, it turns toward the nearest within `range` that it can still hit.
    ///
    /// # Errors
    /// The turn must be from 0 to 10⁶, and the range not negative. The range may be infinite.
    pub fn with_homing(self, degrees_a_second: f64, range: f64) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a projectile's homing", degrees_a_second, 0.0..=1e6)?;
        VoxelError::check("a projectile's homing range", range, 0.0..=f64::INFINITY)?;
        Ok(ProjectileKind { homing: degrees_a_second, homing_range: range, ..self })
    }

    /// Lets it bounce off so many walls before the one that ends it, and keep the share `restitution` of its speed at
    /// each. From 65,535 up, none ends it. Such a kind meets walls with its whole ball, and lands on one-way platforms.
    ///
    /// # Errors
    /// The share must be from 0 to 1.
    pub fn with_bounces(self, bounces: u32, restitution: f64) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a projectile's restitution", restitution, 0.0..=1.0)?;
        Ok(ProjectileKind { bounces, restitution, ..self })
    }

    /// Lets it cancel shots of other teams that can cancel too. Of two that meet, the weaker ends, and equals both do.
    /// With 0, the default, it passes through all shots.
    pub fn with_cancel(self, strength: u8) -> ProjectileKind {
        ProjectileKind { cancel: strength, ..self }
    }

    /// Lets it hit and graze a target again after so many of the world's ticks, and at least one.
    pub fn with_rehit(self, ticks: u32) -> ProjectileKind {
        ProjectileKind { rehit: Some(ticks.max(1)), ..self }
    }

    /// Makes it a curved laser: all the way that it has flown in its last `ticks` hits, as thick as it is.
    ///
    /// # Errors
    /// They must be from 1 to 1,024.
    pub fn with_trail(self, ticks: u32) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a trail's ticks", ticks.into(), 1.0..=LONGEST_TRAIL.into())?;
        Ok(ProjectileKind { form: Form::Trail(ticks), ..self })
    }

    /// Makes it a straight laser: it stays where it is, and shines up to `length` along its velocity. Walls, and the
    /// first target that it can't pierce, cut it short but don't end it.
    ///
    /// # Errors
    /// The length must be from 0 to 65,536.
    pub fn with_beam(self, length: f64) -> Result<ProjectileKind, SimError> {
        VoxelError::check("a beam's length", length, 0.0..=65_536.0)?;
        Ok(ProjectileKind { form: Form::Beam(length), ..self })
    }

    /// Its radius.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// What it does.
    pub fn blow(&self) -> Blow {
        self.blow
    }

    /// Its gravity, in units a second squared.
    pub fn gravity(&self) -> f64 {
        self.gravity
    }

    /// For how many of the world's ticks it flies.
    pub fn lifetime(&self) -> u32 {
        self.lifetime
    }

    /// How many targets it passes through.
    pub fn pierce(&self) -> u32 {
        self.pierce
    }
}
