//! Hitboxes that meet each other.

use super::event::tag;
use super::stroke::{Stroke, earlier};
use super::vector::{narrow, widen};
use super::{Blow, Cause, Combat, Event, EventKey, EventKind};
use crate::hit::Shape;
use crate::time::{ActorId, Scope};

/// Both hitboxes turn, and a sweep turns only one. So the tick is cut into so many parts, and in each part each hitbox
/// is swept against the other as that ends up turned.
const PARTS: u8 = 4;

/// One side of a clash.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clash {
    actor: ActorId,
    other: ActorId,
    cause: Cause,
    is_beaten: bool,
    /// Its own attack's if it is beaten, and else the other's.
    recoil: Blow,
    point: [f32; 3],
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Lists the clashes, and takes the strokes of the beaten out of this tick.
    pub(super) fn find_clashes(&mut self) {
        let attacks = &self.attacks;
        let scratch = &mut self.scratch;
        scratch.choose(|stroke| attacks[stroke.attack.index()].clash.is_some());
        if scratch.chosen.len() < 2 {
            return;
        }
        scratch.search.pairs(&scratch.reaches, &mut scratch.pairs);
        // In this order, the first pair of two actors is that of their first hitboxes.
        scratch.pairs.sort_unstable();
        for pair in &scratch.pairs {
            let strokes = pair.map(|nth| &scratch.strokes[scratch.chosen[nth as usize] as usize]);
            let [team_a, team_b] = strokes.map(|stroke| self.state.fighters[stroke.attacker.index()].team);
            let shapes = strokes.map(|it| &attacks[it.attack.index()].hitboxes[usize::from(it.hitbox)].shape);
            let Some(point) = (team_a != team_b).then(|| meet(strokes, shapes)).flatten() else { continue };
            let [Some(a), Some(b)] = strokes.map(|stroke| attacks[stroke.attack.index()].clash) else {
                continue;
            };
            for (own, other, (strength, recoil), theirs) in
                [(strokes[0], strokes[1], a, b), (strokes[1], strokes[0], b, a)]
            {
                let is_beaten = strength <= theirs.0;
                let recoil = if is_beaten { recoil } else { theirs.1 };
                let (actor, cause) = (own.attacker, Cause::Attack(own.attack));
                scratch.clashes.push(Clash { actor, other: other.attacker, cause, is_beaten, recoil, point });
            }
        }
        scratch
            .clashes
            .sort_unstable_by_key(|clash| (clash.actor, clash.other, clash.point.map(f32::to_bits)));
        scratch.clashes.dedup_by_key(|clash| (clash.actor, clash.other));
        for clash in scratch.clashes.iter().filter(|clash| clash.is_beaten) {
            self.state.extras.of_mut(clash.actor).is_beaten = true;
        }
        scratch.strokes.retain(|stroke| !self.state.extras.of(stroke.attacker).is_beaten);
    }

    pub(super) fn apply_clashes(&mut self) {
        let mut clashes = std::mem::take(&mut self.scratch.clashes);
        for of_one in clashes.chunk_by(|a, b| a.actor == b.actor) {
            let Clash { actor, cause, .. } = of_one[0];
            let back = self.state.fighters[actor.index()].place.facing::<N>().map(|part| 0.0 - part);
            for &Clash { other, is_beaten, recoil, point, .. } in of_one {
                let key =
                    EventKey::new(self.state.ticks, tag::CLASHED, [Some(other), Some(actor)], Some(cause));
                self.events.push(Event {
                    key,
                    kind: EventKind::Clashed { actor, other, is_beaten, point: narrow(point) },
                });
                if !is_beaten {
                    self.stop_actor(
                        EventKey { kind: tag::WINNER_STOP, ..key },
                        actor,
                        recoil.attacker_stop,
                        back,
                    );
                }
            }
            // One who is beaten by several recoils once.
            if let Some(clash) = of_one.iter().find(|clash| clash.is_beaten) {
                let key = EventKey::new(self.state.ticks, tag::BEATEN_STOP, [None, Some(actor)], Some(cause));
                self.suffer(key, actor, &clash.recoil, back);
                self.stop(EventKey { kind: tag::WORLD_STOP, ..key }, Scope::WORLD, clash.recoil.world_stop);
            }
        }
        clashes.clear();
        self.scratch.clashes = clashes;
    }
}

/// Where two strokes first meet. Both are tried alike, so it does not matter which comes first.
fn meet<const N: usize>(strokes: [&Stroke<N>; 2], shapes: [&impl Shape<N>; 2]) -> Option<[f32; 3]> {
    (0..PARTS).find_map(|part| {
        let [a, b] =
            strokes.map(|stroke| stroke.between([part, part + 1].map(|it| f32::from(it) / f32::from(PARTS))));
        match (a.meet_end_of(shapes, &b), b.meet_end_of([shapes[1], shapes[0]], &a)) {
            (Some((_, p)), Some((_, q))) => Some([0, 1, 2].map(|i| widen(p)[i].midpoint(widen(q)[i]))),
            (p, q) => earlier(p, q).map(|(_, point)| widen(point)),
        }
    })
}
