//! What comes of one hitbox for one victim.

use super::cover::{Blocks, among_blocks, is_exposed};
use super::ruling::Judge;
use super::state::{Ruling, Strike, Verdict};
use super::stroke::Stroke;
use super::vector::{narrow, way, widen};
use super::{Attributes, Away, Cause, Combat};
use crate::hit::{Placed, Shape};
use crate::time::ActorId;
use crate::voxel::Viewpoint;

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// What comes of a stroke for a victim, unless it misses.
    pub(super) fn strike_of(
        &self,
        stroke: &Stroke<N>,
        victim: ActorId,
        blocks: Option<Blocks>,
        judge: &mut Judge<N>,
    ) -> Option<Strike> {
        let (attack, dealer) =
            (&self.attacks[stroke.attack.index()], &self.state.fighters[stroke.attacker.index()]);
        let hitbox = &attack.hitboxes[usize::from(stroke.hitbox)];
        let body = self.body_seen(victim, self.lag_of(stroke.attacker))?;
        let stroke = stroke.seen_by_mover(body.motion);
        let mut first: Option<(f32, [f32; N], usize)> = None;
        for nth in 0..body.part_count() {
            let part = body.part(nth).1;
            if let Some((time, point)) = stroke.meet(&hitbox.shape, &part)
                && first.is_none_or(|first| time < first.0)
                && !blocks
                    .is_some_and(|blocks| self.is_covered(blocks, (&stroke, &hitbox.shape), &part, point))
            {
                first = Some((time, point, nth));
            }
        }
        let (time, point, nth) = first?;

        let charged = self.state.extras.of(stroke.attacker).charged;
        let blow =
            attack.charge.map_or(hitbox.blow, |charge| hitbox.blow.times(charge.factor_after(charged)));
        let mut blow = blow.on_part(body.damage_factor(nth));
        if hitbox.throw.is_some() {
            blow.attributes = Attributes::THROW;
        }
        let strike = Strike {
            attacker: Some(stroke.attacker),
            cause: Cause::Attack(stroke.attack),
            victim,
            blow,
            point: widen(point),
            direction: dealer.place.facing::<N>(),
            ruling: Ruling {
                part: body.part(nth).0,
                hitbox: stroke.hitbox,
                group: hitbox.group,
                ..Ruling::default()
            },
        };
        let mut strike = self.rule(
            strike,
            Some(self.middle_of(dealer)),
            &self.state.fighters[victim.index()],
            Some(judge),
        )?;
        if strike.blow.away == Away::FromContact {
            // Two shapes share many points, and which one is found depends on the way that they face. Only one is nearest.
            let middle = self.middle_seen(victim, self.lag_of(stroke.attacker));
            let nearest = stroke.nearest(&hitbox.shape, time, narrow(middle)).map(widen);
            let away =
                nearest.into_iter().chain([self.middle_of(dealer)]).find_map(|from| way::<N>(from, middle));
            strike.direction = away.unwrap_or(dealer.place.facing::<N>());
        }
        if attack.stops_once
            && dealer.swing.is_some_and(|swing| swing.landed)
            && strike.ruling.verdict != Verdict::Parried
        {
            strike.blow = strike.blow.with_only_the_victims_stop();
        }
        Some(strike)
    }

    /// Whether blocks hide all that a stroke meets of a part, which it meets at `point`.
    fn is_covered(
        &self,
        (view, origin): Blocks,
        (stroke, shape): (&Stroke<N>, &S),
        part: &Placed<&S, N>,
        point: [f32; N],
    ) -> bool {
        let attacker = self.own_body_of(&self.state.fighters[stroke.attacker.index()]);
        let from: [f32; N] = narrow(attacker.ball().center);
        let middle = Viewpoint::new(view, origin, among_blocks(from));
        if middle.sees(among_blocks(point)) {
            return false;
        }
        // From its middle alone, an attacker that stands against a step as high as its waist would see little of
        // what its blade passes over.
        let [low, high] = attacker.heights().unwrap_or([from[1]; 2]);
        let meet = |half: &_| stroke.meet(shape, half).map(|(_, point)| point);
        !is_exposed(&middle.with_heights(low.into(), high.into()), part, point, meet)
    }
}
