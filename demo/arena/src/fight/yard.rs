//! The yard, where blows are tried out before the waves.

use tegotae::sim::SimError;

use super::Fight;
use super::bearing::{cell_of, offset, squared};
use crate::Scene;

/// In blocks, between two posts, and between one and the hero's start.
const ROOM: f64 = 1.5;
/// One who has been knocked farther from its post than this goes back.
const STRAY: f64 = 1.2;
/// Ticks from one look for those to the next.
const TIDYING: u32 = 90;

/// Each walker of the yard, and the place of `ground` that is nearest to where the scene wants it.
pub(super) fn posts(scene: &Scene, start: [f64; 3], ground: &[[f64; 3]]) -> Vec<(usize, [f64; 3])> {
    let mut posts: Vec<(usize, [f64; 3])> = Vec::new();
    for post in &scene.yard {
        let wanted = [0, 1, 2].map(|i| start[i] + post.offset[i]);
        let taken = || posts.iter().map(|post| post.1).chain([start]);
        let free =
            ground.iter().filter(|&&at| taken().all(|other| squared(offset(at, other)) >= ROOM * ROOM));
        let miss = |at: &[f64; 3]| squared(offset(*at, wanted));
        posts.push((post.walker, *free.min_by(|a, b| miss(a).total_cmp(&miss(b))).unwrap_or(&start)));
    }
    posts
}

impl Fight {
    /// Whether the scene has a yard to go to.
    pub fn has_yard(&self) -> bool {
        !self.setup.posts.is_empty()
    }

    /// Whether the hero is in the yard, and the waves wait.
    pub fn is_in_yard(&self) -> bool {
        self.state.in_yard
    }

    /// Keeps each post manned, and heals all who are not reeling. The enemies are in the order of their posts.
    pub(super) fn tend_yard(&mut self) -> Result<(), SimError> {
        let setup = self.setup.clone();
        if self.state.enemies.len() != setup.posts.len() {
            self.state.enemies.drain(..).for_each(|enemy| _ = self.sim.despawn(enemy.id));
            self.state.guns.retain(|gun| gun.owner.is_none_or(|id| id == self.state.hero));
            setup.posts.iter().try_for_each(|&(walker, at)| self.spawn_enemy(walker, at, false))?;
        }
        self.state.lull = self.state.lull.saturating_add(1);
        if !self.state.lull.is_multiple_of(TIDYING) {
            return Ok(());
        }
        let is_resting = self.swing(self.state.hero).is_none();
        let enemies =
            self.state.enemies.iter().zip(&setup.posts).map(|(enemy, post)| (enemy.id, Some(post.1)));
        for (id, post) in enemies.chain([(self.state.hero, None)]).collect::<Vec<_>>() {
            let (Some(actor), Some(fighter)) = (self.sim.actor(id), self.sim.combat().fighter(id)) else {
                continue;
            };
            let (feet, full) = (actor.body().feet(), setup.scene.look(actor.kind()).health);
            if fighter.health() > 0 {
                self.sim.set_health(id, full)?;
            }
            match post.filter(|&post| is_resting && squared(offset(feet, post)) > STRAY * STRAY) {
                // There may be no way back up.
                Some(post) if feet[1] < post[1] - 1.1 => self.sim.teleport(id, post)?,
                Some(post) => self.send(id, cell_of(post))?,
                None => {}
            }
        }
        Ok(())
    }
}
