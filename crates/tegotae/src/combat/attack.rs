//! An attack, as data.

use std::ops::RangeInclusive;

use super::defense::DefenseKind;
use super::hitbox::Window;
use super::{Blow, Cancel, Defense, Hitbox, HurtboxId};
use crate::counted_id::counted_id;
use crate::hit::{AnyShape2, AnyShape3};

counted_id! {
    /// Names an attack that has been added to a fight.
    AttackId
}

/// An attack in 2D.
pub type Attack2 = Attack<AnyShape2, 2>;
/// An attack in 3D.
pub type Attack3 = Attack<AnyShape3, 3>;

/// A move: its hitboxes, and all else that changes from tick to tick while it plays. All ticks are the attacker's own.
///
/// A hitbox is given for an attacker at the origin that faces +X in 2D, or −Z in 3D. It is swept from tick to
/// tick, with the attacker's own motion and turn.
///
/// ```
/// use tegotae::combat::{Attack, Blow, Cancel, Combat2};
/// use tegotae::hit::Capsule2;
///
/// let blade = Capsule2::new([0.0, 0.0], [2.0, 0.0], 0.1);
/// let mut combat = Combat2::new();
/// let cut = combat.add_attack(Attack::new(blade, Blow::new(5)).with_ticks(4, 6, 10).with_arc(60.0, -60.0))?;
/// let stab = combat.add_attack(Attack::new(blade, Blow::new(9)).with_ticks(2, 3, 20).with_thrust([1.0, 0.0]))?;
///
/// // A cut that has landed may skip its recovery for a stab.
/// combat.add_cancel(cut, Cancel::new(stab, 10..=19).with_needs_hit(true))?;
/// # Ok::<(), tegotae::combat::CombatError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[doc(alias("frame data", "move"))]
pub struct Attack<S, const N: usize> {
    /// There is always a first. In an empty attack it is never out, and the first that is added takes its place.
    pub(super) hitboxes: Vec<Hitbox<S, N>>,
    is_empty: bool,
    /// Its startup, active and recovery ticks, over all hitboxes.
    ticks: [u32; 3],
    pub(super) priority: i32,
    pub(super) rehit: Option<u32>,
    pub(super) cancels: Vec<Cancel>,
    pub(super) hurtboxes: Vec<(Window, HurtboxId)>,
    pub(super) defenses: Vec<(Window, Defense)>,
    pub(super) root_motion: Vec<(Window, [f32; N])>,
    /// Sorted.
    pub(super) cues: Vec<u32>,
    pub(super) charge: Option<Charge>,
    /// Its strength, and what losing does to its owner.
    pub(super) clash: Option<(u8, Blow)>,
    /// The height about which it is pitched.
    pub(super) pitch_pivot: Option<f32>,
    pub(super) stops_once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Charge {
    /// The tick before which the attack waits.
    pub tick: u32,
    pub max_ticks: u32,
    pub factor: f32,
}

impl Charge {
    pub(super) fn factor_after(&self, ticks: u32) -> f64 {
        let share = f64::from(ticks.min(self.max_ticks)) / f64::from(self.max_ticks.max(1));
        1.0 + (f64::from(self.factor) - 1.0) * share
    }
}

impl<S, const N: usize> Attack<S, N> {
    /// An attack with one hitbox that is active at once, for one tick, and hits each victim once.
    pub fn new(hitbox: impl Into<S>, blow: Blow) -> Self {
        Attack {
            hitboxes: vec![Hitbox::new(hitbox, blow, 0..=0)],
            is_empty: false,
            ticks: [0, 1, 0],
            priority: 0,
            rehit: None,
            cancels: Vec::new(),
            hurtboxes: Vec::new(),
            defenses: Vec::new(),
            root_motion: Vec::new(),
            cues: Vec::new(),
            charge: None,
            clash: None,
            pitch_pivot: None,
            stops_once: false,
        }
    }

    /// A move of so many ticks with no hitbox yet. As it is, it serves as a roll, a parry or the casting of a spell.
    pub fn empty(ticks: u32) -> Self
    where
        S: From<[f32; N]>,
    {
        Attack { is_empty: true, ..Attack::new([0.0; N], Blow::new(0)).with_ticks(0, 0, ticks) }
    }

    /// Sets the ticks before its first hitbox can hit, in which it can, and after. An attack with no hitbox can take a
    /// counter hit until its active ticks are over, as the throwing of a fireball should.
    pub fn with_ticks(mut self, startup: u32, active: u32, recovery: u32) -> Self {
        self.hitboxes[0].window = Window { first: startup, count: if self.is_empty { 0 } else { active } };
        self.ticks = [startup, active, recovery];
        self.with_ticks_over_all_hitboxes()
    }

    /// Turns its first hitbox about the attacker through its active ticks, in degrees from where the attacker faces.
    pub fn with_arc(mut self, from: f32, to: f32) -> Self {
        self.hitboxes[0].arc = [from, to];
        self
    }

    /// Moves its first hitbox by `offset` through its active ticks.
    pub fn with_thrust(mut self, offset: [f32; N]) -> Self {
        self.hitboxes[0].thrust = offset;
        self
    }

    /// Adds a hitbox, up to 32 in all. Of several in a group that reach a victim in one tick, the first counts. The
    /// attack lasts at least until its last hitbox is in.
    pub fn with_hitbox(mut self, hitbox: Hitbox<S, N>) -> Self {
        if std::mem::take(&mut self.is_empty) {
            self.hitboxes.clear();
        }
        self.hitboxes.push(hitbox);
        self.with_ticks_over_all_hitboxes()
    }

    fn with_ticks_over_all_hitboxes(self) -> Self {
        let windows = self.hitboxes.iter().map(|hitbox| hitbox.window).filter(|window| window.count > 0);
        let startup = windows.clone().map(|window| window.first).min().unwrap_or(0);
        match windows.map(|window| window.end()).max() {
            Some(end)
                if self.hitboxes.len() > 1 || [startup, self.hitboxes[0].window.count] != self.ticks[..2] =>
            {
                Attack { ticks: [startup, end - startup, self.length().saturating_sub(end)], ..self }
            }
            _ => self,
        }
    }

    /// When two hit each other in one tick, only the higher priority lands, and equals trade. It is 0 by default.
    pub fn with_priority(self, priority: i32) -> Self {
        Attack { priority, ..self }
    }

    /// Lets it hit a victim again after so many of the victim's own ticks; 1 is as soon as the victim moves again.
    /// An attacker that is frozen hits no one twice.
    pub fn with_rehit(self, ticks: u32) -> Self {
        Attack { rehit: Some(ticks.max(1)), ..self }
    }

    /// Gives the attacker another hurtbox in these ticks, as for a leg that is stretched out. Ticks are counted from 0
    /// at the attack's start. Where windows overlap, the first counts.
    pub fn with_hurtbox(mut self, ticks: RangeInclusive<u32>, hurtbox: HurtboxId) -> Self {
        self.hurtboxes.push((Window::of(ticks), hurtbox));
        self
    }

    /// Gives the attacker a defence in these ticks. The first that works against a blow counts.
    pub fn with_defense(mut self, ticks: RangeInclusive<u32>, defense: Defense) -> Self {
        self.defenses.push((Window::of(ticks), defense));
        self
    }

    /// Carries the attacker by `offset`, which is given as a hitbox is, evenly over these ticks. Each tick's part comes
    /// as a [`RootMotion`](super::EventKind::RootMotion) event, and the parts add up to the whole through any stop or haste.
    pub fn with_root_motion(mut self, ticks: RangeInclusive<u32>, offset: [f32; N]) -> Self {
        self.root_motion.push((Window::of(ticks), offset));
        self
    }

    /// Makes it report a [`Cue`](super::EventKind::Cue) as it plays this tick, for the game to fire a projectile or play a
    /// sound. That comes once, through any stop or haste.
    pub fn with_cue(mut self, tick: u32) -> Self {
        if let Err(place) = self.cues.binary_search(&tick) {
            self.cues.insert(place, tick);
        }
        self
    }

    /// Lets it wait before its tick `tick` while the attacker [charges](super::Combat::set_charging), for up to
    /// `max_ticks`. Its damage and knock-back grow evenly with the wait, up to `factor` times.
    pub fn with_charge(self, tick: u32, max_ticks: u32, factor: f32) -> Self {
        Attack { charge: Some(Charge { tick, max_ticks, factor }), ..self }
    }

    /// Lets its hitboxes clash with those of other teams' attacks that can clash too. The weaker attack, or each of two
    /// equals, hits no more, and its owner takes the `recoil` as a victim would. The stronger goes on, after the stop
    /// that the recoil has for an attacker.
    pub fn with_clash(self, strength: u8, recoil: Blow) -> Self {
        Attack { clash: Some((strength, recoil)), ..self }
    }

    /// Makes its attacker's and its world's stop come only in the first tick in which it lands. So a swing through a
    /// crowd does not stutter. Each victim still gets its own.
    pub fn with_one_stop(self, stops_once: bool) -> Self {
        Attack { stops_once, ..self }
    }

    /// Its startup, active and recovery ticks. The active ones run from when its first hitbox comes out until its last
    /// is in.
    pub fn ticks(&self) -> [u32; 3] {
        self.ticks
    }

    /// Its hitboxes, in the order of adding.
    pub fn hitboxes(&self) -> &[Hitbox<S, N>] {
        &self.hitboxes[usize::from(self.is_empty)..]
    }

    /// The shape of its first hitbox, before the arc and thrust move it.
    pub fn hitbox(&self) -> &S {
        &self.hitboxes[0].shape
    }

    /// Where the turn of its first hitbox begins and ends, in degrees.
    pub fn arc(&self) -> [f32; 2] {
        self.hitboxes[0].arc
    }

    /// How far its first hitbox moves.
    pub fn thrust(&self) -> [f32; N] {
        self.hitboxes[0].thrust
    }

    /// What its first hitbox does.
    pub fn blow(&self) -> Blow {
        self.hitboxes[0].blow
    }

    /// Its priority in a trade.
    pub fn priority(&self) -> i32 {
        self.priority
    }

    /// After how many of a victim's ticks it hits that one again, if it does.
    pub fn rehit(&self) -> Option<u32> {
        self.rehit
    }

    /// The ways in which it may be broken off, in the order of adding.
    pub fn cancels(&self) -> &[Cancel] {
        &self.cancels
    }

    pub(super) fn has_armor(&self) -> bool {
        self.defenses.iter().any(|(_, defense)| matches!(defense.kind, DefenseKind::Armor { .. }))
    }

    /// The age at which its last hitbox is in.
    pub(super) fn active_end(&self) -> u32 {
        self.ticks[0].saturating_add(self.ticks[1])
    }

    pub(super) fn length(&self) -> u32 {
        self.active_end().saturating_add(self.ticks[2])
    }
}

impl<S> Attack<S, 3> {
    /// Makes it go up and down with the attacker's [pitch](super::Combat::set_pitch), about the point that is so high
    /// above the attacker's place. For a first-person swing, that is the eye.
    pub fn with_pitch_pivot(self, height: f32) -> Self {
        Attack { pitch_pivot: Some(height), ..self }
    }
}
