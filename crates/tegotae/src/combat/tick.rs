//! The two halves of a tick.

use super::cover::Blocks;
use super::event::tag;
use super::fighter::KNOCK_BACK_UNIT;
use super::ruling::Judge;
use super::state::State;
use super::throws::hold_on;
use super::vector::narrow;
use super::{Blow, Cause, Combat, Event, EventKey, EventKind, Hit, Outcome, PendingHit};
use crate::hit::Shape;
use crate::voxel::BlockStorage;
use crate::voxel::view::View;

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Begins a tick: gives each clock its ticks, and releases the knock-back of the stops that have ended. Its
    /// events say how to move the actors that are thrown, held, or carried by their attacks.
    pub fn begin_tick(&mut self) {
        self.begin_tick_with(|_| {});
    }

    /// `adjust` sees the clocks as soon as they have their ticks.
    pub(crate) fn begin_tick_with(&mut self, adjust: impl FnOnce(&mut crate::time::Clocks)) {
        self.events.clear();
        self.exact_points.clear();
        let State { clocks, fighters, ticks, holds, .. } = &mut self.state;
        clocks.advance_in_step();
        adjust(clocks);
        for (actor, pace) in clocks.actors() {
            let fighter = &mut fighters[actor.index()];
            // A stop that a cap or a cancel has cut short is over too.
            fighter.reel.take_if(|reel| reel.elapsed >= reel.length || !pace.in_hit_stop());
            if let Some(reel) = &mut fighter.reel {
                reel.elapsed += 1;
            } else if fighter.knock_back != [0; 3] && pace.ticks() > 0 && hold_on(holds, actor).is_none() {
                let velocity =
                    narrow(std::mem::take(&mut fighter.knock_back).map(|c| c as f32 / KNOCK_BACK_UNIT));
                let key = EventKey::new(*ticks, tag::KNOCKED_BACK, [Some(actor), None], None);
                self.events.push(Event { key, kind: EventKind::KnockedBack { actor, velocity } });
            }
        }
        self.report_root_motion();
        self.carry_the_held();
    }

    /// Ends a tick: plays the attacks on, gathers all contacts, and only then applies them. So no actor gains by
    /// its place in the order.
    ///
    /// `judge` gives the blow for each contact of an attack: its own, `Some(hit.blow)`, or another for a guard, armour
    /// or a critical hit. That spends the swing on that victim, and lands unless a higher priority beats it. With
    /// `None`, nothing has happened, and the swing may hit in a later tick. For walls of blocks, use
    /// [`resolve_among`](Self::resolve_among). To see strikes, blasts and hits that a [`Defense`](super::Defense) stops as
    /// well, use [`resolve_judged`](Self::resolve_judged).
    ///
    /// ```
    /// use tegotae::combat::{Attack, Blow, Combat2};
    /// use tegotae::hit::{Circle, Pose};
    ///
    /// let mut combat = Combat2::new();
    /// let body = combat.add_hurtbox(Circle::new([0.0, 0.0], 1.0))?;
    /// let jab = combat.add_attack(Attack::new(Circle::new([2.0, 0.0], 1.0), Blow::new(10)))?;
    /// let hero = combat.spawn(body, 0, 100, Pose::at([0.0, 0.0]))?;
    /// let knight = combat.spawn(body, 1, 100, Pose::at([3.0, 0.0]))?;
    ///
    /// combat.attack(hero, jab)?;
    /// combat.begin_tick();
    /// combat.resolve(|hit| Some(if hit.victim == knight { hit.blow.with_damage(2) } else { hit.blow }));
    /// assert_eq!(combat.fighter(knight).unwrap().health(), 98);
    /// # Ok::<(), tegotae::combat::CombatError>(())
    /// ```
    pub fn resolve(&mut self, judge: impl FnMut(&PendingHit<N>) -> Option<Blow>) {
        self.end_tick(None, &mut of_attacks(judge));
    }

    /// [`resolve`](Self::resolve) for a fight among blocks: `judge` is not shown the hits that they stop. Poses are
    /// in blocks, from the low corner of the cell `origin`. A fight in 2D lies in the layer of cells at `origin[2]`.
    ///
    /// A blow lands if a straight line, free of blocks, leads from the attacker to any point that the hitbox shares
    /// with the hurtbox. The line starts at the middle of the attacker's hurtbox, or level with the point anywhere up
    /// and down its height. So a sword passes over a step that stops a low kick, and a larger hitbox never hits less.
    ///
    /// ```
    /// use tegotae::combat::{Attack, Blow, Combat3};
    /// use tegotae::hit::{Cuboid, Pose};
    /// use tegotae::voxel::{Block, World};
    ///
    /// let mut combat = Combat3::new();
    /// let body = combat.add_hurtbox(Cuboid::new([-0.3, 0.0, -0.3], [0.3, 1.8, 0.3]))?;
    /// let cut = combat.add_attack(Attack::new(Cuboid::new([-1.0, 0.0, -3.0], [1.0, 1.8, 0.0]), Blow::new(10)))?;
    /// let hero = combat.spawn(body, 0, 100, Pose::at([0.5, 0.0, 1.5]))?;
    /// let foe = combat.spawn(body, 1, 100, Pose::at([0.5, 0.0, -0.5]))?;
    ///
    /// // The cut goes over a wall of one block, and not through one of two.
    /// let mut world = World::new();
    /// for y in 0..2 {
    ///     world.set([0, y, 0], Block::SOLID)?;
    ///     combat.attack(hero, cut)?;
    ///     combat.begin_tick();
    ///     combat.resolve_among(&world, [0; 3], |hit| Some(hit.blow));
    ///     assert_eq!(combat.fighter(foe).unwrap().health(), 90);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resolve_among(
        &mut self,
        blocks: &impl BlockStorage,
        origin: [i32; 3],
        judge: impl FnMut(&PendingHit<N>) -> Option<Blow>,
    ) {
        self.end_tick(Some((View::new(blocks), origin)), &mut of_attacks(judge));
    }

    /// [`resolve`](Self::resolve) with a judge that sees every hit before it lands, whatever deals it. Return
    /// `hit.outcome` to leave it to the rules. All are judged on the state before any is applied.
    ///
    /// ```
    /// use tegotae::combat::{Blow, Combat2, Outcome};
    /// use tegotae::hit::{Circle, Pose};
    ///
    /// const FIRE: u64 = 1;
    /// let mut combat = Combat2::new();
    /// let body = combat.add_hurtbox(Circle::new([0.0, 0.0], 1.0))?;
    /// let dragon = combat.spawn(body, 1, 100, Pose::at([0.0, 0.0]))?;
    ///
    /// combat.begin_tick();
    /// combat.strike(None, dragon, Blow::new(30).with_tag(FIRE), [1.0, 0.0], 0)?;
    /// combat.resolve_judged(|hit| if hit.blow.tag() == FIRE { Outcome::Miss } else { hit.outcome });
    /// assert_eq!(combat.fighter(dragon).unwrap().health(), 100);
    /// # Ok::<(), tegotae::combat::CombatError>(())
    /// ```
    pub fn resolve_judged(&mut self, mut judge: impl FnMut(&Hit<N>) -> Outcome) {
        self.end_tick(None, &mut judge);
    }

    /// [`resolve_judged`](Self::resolve_judged) among blocks, which stop hits as in [`resolve_among`](Self::resolve_among).
    pub fn resolve_judged_among(
        &mut self,
        blocks: &impl BlockStorage,
        origin: [i32; 3],
        mut judge: impl FnMut(&Hit<N>) -> Outcome,
    ) {
        self.end_tick(Some((View::new(blocks), origin)), &mut judge);
    }

    fn end_tick(&mut self, blocks: Option<Blocks>, judge: &mut Judge<N>) {
        self.play_attacks();
        self.find_clashes();
        self.rule_on_strikes(judge);
        self.gather_ranged(blocks, judge);
        self.gather(blocks, judge);
        self.remember_this_tick();
        self.apply();
        self.state.ticks = self.state.ticks.wrapping_add(1);
    }
}

/// A judge that is shown only the hits of attacks that would land.
fn of_attacks<const N: usize>(
    mut judge: impl FnMut(&PendingHit<N>) -> Option<Blow>,
) -> impl FnMut(&Hit<N>) -> Outcome {
    move |hit| match *hit {
        Hit {
            attacker: Some(attacker),
            cause: Cause::Attack(attack),
            outcome: Outcome::Lands(blow),
            victim,
            from,
            point,
            ..
        } => judge(&PendingHit { attacker, victim, attack, blow, from, point })
            .map_or(Outcome::Miss, Outcome::Lands),
        _ => hit.outcome,
    }
}
