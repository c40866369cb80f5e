//! Putting projectiles in flight, and taking them out.

use super::simulation::relative;
use super::{Projectile, ProjectileKindId, Shooter, SimError, Simulation};
use crate::body::movement::check_velocity;
use crate::combat::CombatError;
use crate::hit::{self, Shape};
use crate::voxel::VoxelError;
use crate::voxel::fixed::{self, each};

/// The most projectiles that can be fired between two ticks.
const MOST_FIRED: u32 = 1 << 24;

impl Simulation {
    /// Fires a projectile at up to 10,000 blocks a second along each axis, and returns its number.
    pub fn fire(
        &mut self,
        kind: ProjectileKindId,
        shooter: impl Into<Shooter>,
        position: [f64; 3],
        velocity: [f64; 3],
    ) -> Result<u64, SimError> {
        let setup =
            self.projectile_kinds.get(kind.index()).ok_or(SimError::UnknownKind { of: "projectile" })?;
        let (owner, team) = match shooter.into() {
            Shooter::Actor(actor) => {
                (Some(actor), self.combat.fighter(actor).ok_or(CombatError::StaleActor(actor))?.team())
            }
            Shooter::Team(team) => (None, team),
        };
        let position = fixed::position("a projectile's position", position)?;
        check_velocity("a projectile's velocity", velocity)?;
        if self.state.fired >= MOST_FIRED {
            return Err(VoxelError::TooMany {
                what: "projectiles fired in one tick",
                limit: MOST_FIRED as usize,
            }
            .into());
        }
        // Half a tick of gravity puts each place that it reaches on the true parabola.
        let seconds = self.tick_seconds();
        let stride = each(|i| {
            fixed::from_blocks(
                (velocity[i] - if i == 1 { setup.gravity * seconds / 2.0 } else { 0.0 }) * seconds,
            ) as i32
        });
        let number = self.combat.ticks() << 24 | u64::from(self.state.fired);
        self.state.fired += 1;
        self.state.projectiles.push(Projectile {
            position,
            stride,
            number,
            kind,
            owner,
            ticks_left: setup.lifetime,
            team,
            pierce: setup.pierce.try_into().unwrap_or(Projectile::PIERCES_ALL),
            in_open_cell: false,
        });
        Ok(number)
    }

    /// Removes the projectiles whose centres are in `area`, which is given from `at`, but for those of a team that
    /// is spared. Returns how many there were.
    pub fn clear_projectiles(
        &mut self,
        area: &impl Shape<3>,
        at: [f64; 3],
        spared: Option<u8>,
    ) -> Result<usize, SimError> {
        let (at, before) = (fixed::position("an area's position", at)?, self.state.projectiles.len());
        self.state.keep_projectiles(|shot| {
            Some(shot.team) == spared
                || !hit::touches(area, &relative(each(|i| shot.position[i] - at[i]), [0; 3]))
        });
        Ok(before - self.state.projectiles.len())
    }
}
