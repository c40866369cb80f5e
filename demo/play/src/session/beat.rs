//! The ticks of the hero's attack, as the frame bar shows them.

use tegotae::combat::AttackId;
use tegotae::sim::EventKind;
use tegotae_arena::Fight;

/// What a tick was to the hero's attack.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swinging {
    pub attack: AttackId,
    pub is_first: bool,
    pub beat: Beat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beat {
    Startup,
    Active,
    /// A stop has taken the tick from the hero.
    Stop,
    Recovery,
}

impl Swinging {
    /// Of the tick that has just been played. A parry is no blow, and has none.
    pub(super) fn of(fight: &Fight) -> Option<Swinging> {
        let (sim, hero) = (fight.simulation(), fight.hero());
        let (attack, age) =
            sim.combat().fighter(hero)?.attack().filter(|it| !fight.scene().is_stance(it.0))?;
        let [startup, active, _] = sim.combat().attack_of(attack)?.ticks();
        let mut own = sim.events().iter().filter(|event| event.actor == Some(hero));
        let is_first = own.any(|event| matches!(event.kind, EventKind::Attacked { .. }));
        // Its age counts this tick.
        let beat = match age {
            _ if !is_first && sim.combat().clocks().of(hero)?.ticks() == 0 => Beat::Stop,
            _ if age <= startup => Beat::Startup,
            _ if age <= startup + active => Beat::Active,
            _ => Beat::Recovery,
        };
        Some(Swinging { attack, is_first, beat })
    }
}
