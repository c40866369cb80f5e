//! Playing the attacks on, and finding whom they hit.

use super::apply::DueStop;
use super::cover::{among_blocks, is_exposed};
use super::event::tag;
use super::fighter::Swing;
use super::state::{State, Strike, Struck};
use super::transform::Transform;
use super::vector::{ball_around, length, narrow, padded, widen};
use super::{Attack, Blow, Cause, Combat, Event, EventKey, EventKind, Fighter, PendingHit};
use crate::hit::{self, Search, Shape, Sphere};
use crate::time::ActorId;
use crate::voxel::Viewpoint;
use crate::voxel::view::View;

/// A hitbox's way through this tick.
#[derive(Clone, Copy, Debug)]
struct Stroke {
    attacker: ActorId,
    from: Transform,
    to: Transform,
    /// Whether it was out in the last tick too. If not, no one's motion since then counts.
    is_swept: bool,
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    pair: [ActorId; 2],
    priority: i32,
    blow: Blow,
    point: [f32; 3],
}

#[derive(Debug, Default)]
pub(super) struct Scratch {
    strokes: Vec<Stroke>,
    reaches: Vec<Sphere>,
    targets: Vec<ActorId>,
    target_balls: Vec<Sphere>,
    search: Search,
    pairs: Vec<[u32; 2]>,
    contacts: Vec<Contact>,
    pub stops: Vec<DueStop>,
    /// Who asked for each stop, and its place among those asked for.
    pub turns: Vec<(Option<ActorId>, usize)>,
}

fn may_start<S, const N: usize>(
    fighter: &Fighter,
    wanted: super::AttackId,
    ticks: u32,
    attacks: &[Attack<S, N>],
) -> bool {
    let is_free = fighter.swing.is_none_or(|swing| {
        let mut cancels = attacks[swing.attack.index()].cancels.iter();
        cancels.any(|cancel| {
            // A hastened actor plays several ticks at once, and must not skip the window.
            let first_chance = swing.age.max(*cancel.window.start());
            let is_open = first_chance - swing.age < ticks && first_chance <= *cancel.window.end();
            cancel.into == wanted && is_open && (swing.landed || !cancel.needs_hit)
        })
    });
    is_free && fighter.stun == 0 && fighter.health > 0
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    pub(crate) fn set_simd(&mut self, simd: hit::Simd) {
        self.scratch.search = Search::new().with_simd(simd);
    }

    /// How many pairs of a hitbox and a hurtbox the last tick found near each other.
    pub(crate) fn sweep_count(&self) -> u32 {
        if self.scratch.strokes.is_empty() { 0 } else { self.scratch.pairs.len() as u32 }
    }

    /// Starts, ages and ends attacks, and lists the strokes of those that are active.
    pub(super) fn play_attacks(&mut self) {
        let State { clocks, fighters, ticks, .. } = &mut self.state;
        let Scratch { strokes, reaches, .. } = &mut self.scratch;
        strokes.clear();
        reaches.clear();
        for (actor, pace) in clocks.actors() {
            let fighter = &mut fighters[actor.index()];
            if pace.ticks() > 0 {
                fighter.swing.take_if(|swing| swing.age >= self.attacks[swing.attack.index()].length());
                if let Some((attack, left)) = fighter.buffered.take() {
                    if may_start(fighter, attack, pace.ticks(), &self.attacks) {
                        (fighter.swing, fighter.swings) =
                            (Some(Swing { attack, age: 0, landed: false }), fighter.swings.wrapping_add(1));
                        let key = EventKey {
                            tick: *ticks,
                            kind: tag::ATTACKED,
                            actors: [Some(actor), None],
                            cause: Some(Cause::Attack(attack)),
                        };
                        self.events.push(Event { key, kind: EventKind::Attacked { actor, attack } });
                    } else {
                        fighter.buffered = left.checked_sub(pace.ticks()).map(|left| (attack, left));
                    }
                }
            }
            let Some(swing) = &mut fighter.swing else { continue };
            let (attack, before) = (&self.attacks[swing.attack.index()], swing.age);
            swing.age = before.saturating_add(pace.ticks());
            if attack.is_active(before, swing.age) {
                let is_swept = before > attack.startup && fighter.before.mirrored == fighter.place.mirrored;
                let mut start = if is_swept { fighter.before } else { fighter.place };
                let turns = (start.turn - fighter.place.turn) / 360.0;
                start.turn -= 360.0 * (turns + 0.5).floor();
                let (from, to) =
                    (attack.place_at(before, &start), attack.place_at(swing.age, &fighter.place));
                let around = ball_around(&attack.hitbox).unwrap_or(Sphere::new([0.0; 3], 0.0));
                let travel = length([0, 1, 2].map(|i| to.position[i] - from.position[i]));
                strokes.push(Stroke { attacker: actor, from, to, is_swept });
                reaches.push(padded(to.position, length(around.center) + around.radius + travel));
            }
        }
    }

    /// Adds a strike for each contact that no memory, block, judge or higher priority stands against. `blocks` come
    /// with the cell from which the fight is measured.
    pub(super) fn gather(
        &mut self,
        blocks: Option<(View, [i32; 3])>,
        mut judge: impl FnMut(&PendingHit<N>) -> Option<Blow>,
    ) {
        self.forget();
        if self.scratch.strokes.is_empty() {
            return;
        }
        let mut scratch = std::mem::take(&mut self.scratch);
        let Scratch { strokes, reaches, targets, target_balls, search, pairs, contacts, .. } = &mut scratch;
        let fighters = &self.state.fighters;
        targets.clear();
        targets.extend(
            self.state
                .clocks
                .actors()
                .map(|actor| actor.0)
                .filter(|actor| fighters[actor.index()].can_be_hit()),
        );
        target_balls.clear();
        target_balls.extend(targets.iter().map(|actor| self.hurt_ball(&fighters[actor.index()])));
        search.between(reaches, target_balls, pairs);

        contacts.clear();
        for &[stroke, target] in pairs.iter() {
            let (Stroke { attacker, mut from, to, is_swept }, victim) =
                (strokes[stroke as usize], targets[target as usize]);
            let (dealer, taker) = (&fighters[attacker.index()], &fighters[victim.index()]);
            let remembered = || {
                self.state
                    .struck
                    .binary_search_by_key(&(attacker, victim), |struck| (struck.attacker, struck.victim))
                    .is_ok()
            };
            let Some(swing) = dealer.swing.filter(|_| dealer.team != taker.team && !remembered()) else {
                continue;
            };
            let attack = &self.attacks[swing.attack.index()];
            // As the victim sees it, at the end of its move.
            let motion = if is_swept { taker.motion() } else { [0.0; 3] };
            from.position = [0, 1, 2].map(|i| from.position[i] + motion[i]);
            let Some(impact) = hit::swing(&attack.hitbox, from.pose(), to.pose(), &self.hurtbox_of(taker))
            else {
                continue;
            };
            let hit = PendingHit {
                attacker,
                victim,
                attack: swing.attack,
                blow: attack.blow,
                from: narrow(self.hurt_ball(dealer).center),
                point: impact.point,
            };
            if blocks.is_some_and(|blocks| self.is_covered(blocks, &hit, [from, to])) {
                continue;
            }
            if let Some(blow) = judge(&hit) {
                contacts.push(Contact {
                    pair: [attacker, victim],
                    priority: attack.priority,
                    blow,
                    point: widen(impact.point),
                });
            }
        }
        contacts.sort_unstable_by_key(|contact| contact.pair);

        let State { fighters, strikes, struck, .. } = &mut self.state;
        for &Contact { pair: [attacker, victim], priority, blow, point } in contacts.iter() {
            let answer = contacts.binary_search_by_key(&[victim, attacker], |contact| contact.pair);
            let dealer = &mut fighters[attacker.index()];
            let Some(swing) = &mut dealer.swing else { continue };
            let attack = &self.attacks[swing.attack.index()];
            // A hit that has been beaten is spent, or it would land in the next tick.
            struck.push(Struck { attacker, victim, swing: dealer.swings, wait: attack.rehit });
            if !answer.is_ok_and(|answer| contacts[answer].priority > priority) {
                swing.landed = true;
                let (cause, direction) = (Cause::Attack(swing.attack), dealer.place.facing::<N>());
                strikes.push(Strike { attacker: Some(attacker), cause, victim, blow, point, direction });
            }
        }
        struck.sort_unstable();
        self.scratch = scratch;
    }

    /// Whether blocks hide all that the hitbox meets of the victim on its way between two places.
    fn is_covered(&self, (view, origin): (View, [i32; 3]), hit: &PendingHit<N>, way: [Transform; 2]) -> bool {
        let middle = Viewpoint::new(view, origin, among_blocks(hit.from));
        if middle.sees(among_blocks(hit.point)) {
            return false;
        }
        // From its middle alone, an attacker that stands against a step as high as its waist would see little of
        // what its blade passes over.
        let hurtbox_of = |actor: ActorId| self.hurtbox_of(&self.state.fighters[actor.index()]);
        let [low, high] = hit::bounding_box(&hurtbox_of(hit.attacker)).unwrap_or([hit.from; 2]);
        let viewpoint = middle.with_heights(low[1].into(), high[1].into());
        let (hitbox, [from, to]) = (&self.attacks[hit.attack.index()].hitbox, way.map(|place| place.pose()));
        let meet = |part: &_| hit::swing(hitbox, from, to, part).map(|impact| impact.point);
        !is_exposed(&viewpoint, &hurtbox_of(hit.victim), hit.point, meet)
    }

    /// Drops the memory of swings that are over, and of hits that may be made again.
    fn forget(&mut self) {
        let State { clocks, fighters, struck, .. } = &mut self.state;
        struck.retain_mut(|struck| {
            let Some((dealer_pace, pace)) = clocks.of(struck.attacker).zip(clocks.of(struck.victim)) else {
                return false;
            };
            let dealer = &fighters[struck.attacker.index()];
            struck.wait = struck.wait.map(|wait| wait.saturating_sub(pace.ticks()));
            // A frozen attacker that hit again would renew its own stop without end.
            let is_due = struck.wait == Some(0) && dealer_pace.ticks() > 0;
            dealer.swing.is_some() && dealer.swings == struck.swing && !is_due
        });
    }
}
