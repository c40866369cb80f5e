//! Finding whom the hitboxes hit.

use super::Combat;
use super::clash::Clash;
use super::cover::Blocks;
use super::pushing::Pushed;
use super::ruling::Judge;
use super::state::{State, Strike, Struck, Verdict};
use super::stops::DueStop;
use super::stroke::Stroke;
use crate::hit::{self, Search, Shape, Sphere};
use crate::time::ActorId;

/// A stroke and an actor that are near each other. These sort so that the hitboxes of a group come together, in their
/// order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    attacker: ActorId,
    victim: ActorId,
    group: u8,
    stroke: u32,
}

#[derive(Debug, Default)]
pub(super) struct Scratch<const N: usize> {
    pub strokes: Vec<Stroke<N>>,
    /// Some of the strokes, by their places in that list, and the ball around each.
    pub chosen: Vec<u32>,
    pub reaches: Vec<Sphere>,
    /// The actors that can be hit, and a ball around each, as they were so many ticks ago.
    pub targets: Vec<ActorId>,
    pub target_balls: Vec<Sphere>,
    pub search: Search,
    pub pairs: Vec<[u32; 2]>,
    candidates: Vec<Candidate>,
    /// The strikes of attacks, each with its attack's priority.
    contacts: Vec<(Strike, i32)>,
    pub clashes: Vec<Clash>,
    /// What a hitscan shot passes through, each with its distance.
    pub along_ray: Vec<(f32, Strike)>,
    pub recovering: Vec<ActorId>,
    pub grabs: Vec<Strike>,
    pub stops: Vec<DueStop>,
    /// Who asked for each stop, and its place among those asked for.
    pub turns: Vec<(Option<ActorId>, usize)>,
    pub pushed: Vec<Pushed>,
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    pub(crate) fn set_simd(&mut self, simd: hit::Simd) {
        self.scratch.search = Search::new().with_simd(simd);
    }

    /// How many pairs of a hitbox and a hurtbox the last tick found near each other.
    pub(crate) fn sweep_count(&self) -> u32 {
        self.scratch.candidates.len() as u32
    }

    /// Adds a strike for each contact that no memory, block, judge or higher priority stands against.
    pub(super) fn gather(&mut self, blocks: Option<Blocks>, judge: &mut Judge<N>) {
        self.forget();
        self.scratch.candidates.clear();
        if self.scratch.strokes.is_empty() {
            return;
        }
        let mut scratch = std::mem::take(&mut self.scratch);
        self.find_candidates(&mut scratch);
        scratch.contacts.clear();
        for group in scratch
            .candidates
            .chunk_by(|a, b| (a.attacker, a.victim, a.group) == (b.attacker, b.victim, b.group))
        {
            let Candidate { attacker, victim, .. } = group[0];
            let team_of = |actor: ActorId| self.state.fighters[actor.index()].team;
            if team_of(attacker) == team_of(victim) || self.remembers(group[0], false) {
                continue;
            }
            let mut strikes =
                group.iter().map(|it| &scratch.strokes[it.stroke as usize]).filter_map(|stroke| {
                    Some((
                        self.strike_of(stroke, victim, blocks, judge)?,
                        self.attacks[stroke.attack.index()].priority,
                    ))
                });
            let is_news = |(strike, _): &(Strike, i32)| {
                strike.ruling.verdict != Verdict::Dodged || !self.remembers(group[0], true)
            };
            // A hitbox that is dodged leaves the next of its group a chance.
            let first = strikes.next();
            let is_dodged = first.is_some_and(|(strike, _)| strike.ruling.verdict == Verdict::Dodged);
            let other = if is_dodged {
                strikes.find(|(strike, _)| strike.ruling.verdict != Verdict::Dodged)
            } else {
                None
            };
            scratch.contacts.extend(other.or(first).filter(is_news));
        }
        self.settle_trades(&scratch.contacts);
        self.scratch = scratch;
    }

    /// Attackers of one lag see the same hurtboxes, so they share a search.
    fn find_candidates(&self, scratch: &mut Scratch<N>) {
        let mut next_lag = scratch.strokes.iter().map(|stroke| self.lag_of(stroke.attacker)).min();
        while let Some(lag) = next_lag {
            self.list_targets(lag, scratch);
            scratch.choose(|stroke| self.lag_of(stroke.attacker) == lag);
            let Scratch {
                strokes, chosen, reaches, targets, target_balls, search, pairs, candidates, ..
            } = scratch;
            search.between(reaches, target_balls, pairs);
            candidates.extend(pairs.iter().map(|&[reach, target]| {
                let stroke = chosen[reach as usize];
                let Stroke { attacker, attack, hitbox, .. } = strokes[stroke as usize];
                let group = self.attacks[attack.index()].hitboxes[usize::from(hitbox)].group;
                Candidate { attacker, victim: targets[target as usize], group, stroke }
            }));
            next_lag =
                strokes.iter().map(|stroke| self.lag_of(stroke.attacker)).filter(|&other| other > lag).min();
        }
        scratch.candidates.sort_unstable();
    }

    pub(super) fn list_targets(&self, lag: u32, scratch: &mut Scratch<N>) {
        scratch.targets.clear();
        scratch.target_balls.clear();
        for (actor, _) in self.state.clocks.actors() {
            if let Some(body) =
                self.body_seen(actor, lag).filter(|_| self.state.fighters[actor.index()].can_be_hit())
            {
                scratch.targets.push(actor);
                scratch.target_balls.push(body.ball());
            }
        }
    }

    fn remembers(&self, Candidate { attacker, victim, group, .. }: Candidate, is_dodged: bool) -> bool {
        let key = |struck: &Struck| (struck.attacker, struck.victim, struck.group, struck.is_dodged);
        self.state.struck.binary_search_by_key(&(attacker, victim, group, is_dodged), key).is_ok()
    }

    /// Remembers all contacts, which are sorted by attacker and victim, and keeps those that no higher priority beats.
    fn settle_trades(&mut self, contacts: &[(Strike, i32)]) {
        let State { fighters, strikes, struck, .. } = &mut self.state;
        for &(strike @ Strike { attacker, victim, ruling, .. }, priority) in contacts {
            let Some(attacker) = attacker else { continue };
            let dealer = &mut fighters[attacker.index()];
            let Some(swing) = &mut dealer.swing else { continue };
            // A hit that has been beaten is spent, or it would land in the next tick.
            let is_dodged = ruling.verdict == Verdict::Dodged;
            let wait = self.attacks[swing.attack.index()].rehit.filter(|_| !is_dodged);
            struck.push(Struck {
                attacker,
                victim,
                group: ruling.group,
                is_dodged,
                swing: dealer.swings,
                wait,
            });

            let pair_of = |strike: &Strike| (strike.attacker, strike.victim);
            let first = contacts.partition_point(|(other, _)| pair_of(other) < (Some(victim), attacker));
            let mut answers =
                contacts[first..].iter().take_while(|(other, _)| pair_of(other) == (Some(victim), attacker));
            let is_beaten = answers.any(|(answer, theirs)| answer.lands_in_full() && *theirs > priority);
            if !is_beaten || ruling.verdict != Verdict::Lands {
                swing.landed |= matches!(ruling.verdict, Verdict::Lands | Verdict::Guarded);
                strikes.push(strike);
            }
        }
        struck.sort_unstable();
    }

    /// Drops the memory of swings that are over, and of hits that may be made again.
    fn forget(&mut self) {
        let State { clocks, fighters, struck, holds, .. } = &mut self.state;
        struck.retain_mut(|struck| {
            let Some((dealer_pace, pace)) = clocks.of(struck.attacker).zip(clocks.of(struck.victim)) else {
                return false;
            };
            let dealer = &fighters[struck.attacker.index()];
            struck.wait = struck.wait.map(|wait| wait.saturating_sub(pace.ticks()));
            // A frozen attacker that hit again would renew its own stop without end.
            // So would one whose attack has waited in a throw.
            let is_holding = || holds.iter().any(|hold| hold.attacker == struck.attacker);
            let is_due = struck.wait == Some(0) && dealer_pace.ticks() > 0 && !is_holding();
            dealer.swing.is_some() && dealer.swings == struck.swing && !is_due
        });
    }
}

impl<const N: usize> Scratch<N> {
    /// Lists some of the strokes for a search.
    pub(super) fn choose(&mut self, is_wanted: impl Fn(&Stroke<N>) -> bool) {
        self.chosen.clear();
        self.reaches.clear();
        for (nth, stroke) in (0..).zip(&self.strokes).filter(|(_, stroke)| is_wanted(stroke)) {
            self.chosen.push(nth);
            self.reaches.push(stroke.reach);
        }
    }
}
