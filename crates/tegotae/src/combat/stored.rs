//! A fight to and from its stored layout.

use super::anchor::Anchor;
use super::fighter::Swing;
use super::state::{Ruling, State, Strike, Struck};
use super::transform::Transform;
use super::{AttackId, Blow, Cause, Combat, CombatError, Fighter, HurtboxId, Reel};
use crate::hit::Shape;
use crate::stored::file::FileType;
use crate::stored::layout::combat as layout;
use crate::stored::layout::setup::{self, List};
use crate::stored::{Reader, StoredError, Writer};
use crate::time::{ActorId, Clocks, HitStop, Scope};

/// What a file knows of the attacks and hurtboxes that its ids name.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inventory {
    pub dimensions: u8,
    pub attacks: List,
    pub hurtboxes: List,
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Its actors, clocks and attacks under way, in a versioned format with a checksum that every later release
    /// reads. The attacks and hurtboxes themselves are the setup, which it does not hold.
    ///
    /// ```
    /// use tegotae::combat::Combat2;
    /// use tegotae::hit::{Circle, Pose};
    ///
    /// let set_up = || {
    ///     let mut combat = Combat2::new();
    ///     let body = combat.add_hurtbox(Circle::new([0.0, 0.0], 1.0)).unwrap();
    ///     (combat, body)
    /// };
    /// let (mut combat, body) = set_up();
    /// let hero = combat.spawn(body, 0, 100, Pose::at([0.0, 0.0]))?;
    /// let file = combat.to_bytes();
    ///
    /// let (mut next_day, _) = set_up();
    /// next_day.restore_bytes(&file)?;
    /// assert_eq!(next_day.fighter(hero).unwrap().health(), 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Writer::new();
        self.inventory.write(&mut sections);
        self.state.write(&mut sections);
        FileType::COMBAT.seal(sections.bytes())
    }

    /// Takes up the state that [`to_bytes`](Self::to_bytes) gave, with the same handles. The setup may have grown
    /// since, and its attacks and hurtboxes may have changed. There are no events until the next tick.
    ///
    /// # Errors
    /// The bytes are of something else, are cut or damaged, or are from a later release. Or this fight has fewer
    /// attacks or hurtboxes, or has moved one that is in use to another place in the order.
    pub fn restore_bytes(&mut self, bytes: &[u8]) -> Result<(), StoredError> {
        let mut sections = Reader::new(FileType::COMBAT.open(bytes)?.1)?;
        let inventory = Inventory::read(&mut sections)?;
        let state = State::read(&mut sections, &inventory)?;
        sections.finish()?;
        let mut hurtboxes = state.live_fighters().map(|fighter| fighter.hurtbox.index());
        let has_moved =
            hurtboxes.any(|index| inventory.hurtboxes.moved(index, &self.inventory.hurtboxes).is_some());
        let difference = inventory.difference(&self.inventory, &state);
        if let Some(what) = difference.or(has_moved.then_some("its hurtboxes in another order")) {
            return Err(StoredError::OtherSetup { what });
        }
        self.restore(&state);
        Ok(())
    }

    /// A hash of all that can change a later tick, for a checksum between peers.
    pub fn hash(&self) -> u64 {
        let mut sections = Writer::for_hash();
        self.state.write(&mut sections);
        sections.hash()
    }
}

impl Inventory {
    pub(crate) fn write(&self, out: &mut Writer) {
        out.value(setup::DIMENSIONS, self.dimensions);
        out.value(setup::ATTACKS, self.attacks.clone());
        out.value(setup::HURTBOXES, self.hurtboxes.clone());
    }

    pub(crate) fn read(sections: &mut Reader) -> Result<Inventory, StoredError> {
        Ok(Inventory {
            dimensions: sections.value(setup::DIMENSIONS)?,
            attacks: sections.value(setup::ATTACKS)?,
            hurtboxes: sections.value(setup::HURTBOXES)?,
        })
    }

    /// What keeps a state that was saved with this setup from going on with the `present` one, in words.
    pub(crate) fn difference(&self, present: &Inventory, state: &State) -> Option<&'static str> {
        let mut in_use = state.live_fighters().flat_map(Fighter::attacks_in_use);
        if self.dimensions != present.dimensions {
            Some("another number of dimensions")
        } else if self.attacks.count > present.attacks.count {
            Some("more attacks")
        } else if self.hurtboxes.count > present.hurtboxes.count {
            Some("more hurtboxes")
        } else if in_use.any(|attack| self.attacks.moved(attack.index(), &present.attacks).is_some()) {
            Some("its attacks in another order")
        } else {
            None
        }
    }
}

impl State {
    fn live_fighters(&self) -> impl Iterator<Item = &Fighter> {
        self.clocks.actors().map(|(actor, _)| &self.fighters[actor.index()])
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        self.clocks.write(out);
        let fighters = self.clocks.stored_slots(out).map(|index| (index, &self.fighters[index]));
        // The next tick drops what concerns an actor that has been removed.
        let keeps_leftovers = out.keeps_leftovers();
        let counts = |actor| keeps_leftovers || self.clocks.of(actor).is_some();
        let strikes = self.strikes.iter().filter(|strike| counts(strike.victim));
        let struck = self.struck.iter().filter(|struck| counts(struck.attacker) && counts(struck.victim));
        let asked = |&(by, scope, stop): &(Option<ActorId>, Scope, HitStop)| {
            (by.map(ActorId::to_record), scope.to_record(), stop.to_record())
        };
        out.value(layout::TICKS, self.ticks);
        out.by_actor(layout::FIGHTERS, fighters.clone().map(|(i, fighter)| (i, fighter.to_record())));
        out.by_actor(
            layout::LAST_TRANSFORMS,
            fighters.clone().map(|(i, fighter)| (i, fighter.last_transform())),
        );
        out.by_actor(layout::ATTACKING, fighters.clone().map(|(i, fighter)| (i, fighter.attacking())));
        out.by_actor(layout::REACTIONS, fighters.map(|(i, fighter)| (i, fighter.reaction())));
        out.rows(layout::STRIKES, strikes.clone().map(|strike| strike.to_record()));
        out.rows(layout::HIT_MEMORY, struck.clone().map(|struck| struck.to_record()));
        out.rows(layout::ASKED_STOPS, self.asked_stops.iter().map(asked));
        let defeats = self.defeats.iter().filter(|&&actor| counts(actor));
        out.rows(layout::DEFEATS, defeats.map(|actor| actor.to_record()));
        self.write_extras(out, strikes, struck);
    }

    pub(crate) fn read(sections: &mut Reader, inventory: &Inventory) -> Result<State, StoredError> {
        let clocks = Clocks::read(sections)?;
        let fighters = read_fighters(sections, clocks.slot_count())?;
        let strikes = sections.rows(layout::STRIKES)?.into_iter().map(Strike::from_record);
        let asked = sections.rows(layout::ASKED_STOPS)?.into_iter().map(|(by, scope, stop)| {
            Some((by.map(ActorId::from_record), Scope::from_record(&scope), HitStop::from_record(&stop)?))
        });
        let mut state = State {
            ticks: sections.value(layout::TICKS)?,
            clocks,
            fighters,
            strikes: strikes.collect::<Option<_>>().ok_or(layout::STRIKES.damaged())?,
            struck: sections.rows(layout::HIT_MEMORY)?.into_iter().map(Struck::from_record).collect(),
            asked_stops: asked.collect::<Option<_>>().ok_or(layout::ASKED_STOPS.damaged())?,
            defeats: sections.rows(layout::DEFEATS)?.into_iter().map(ActorId::from_record).collect(),
            ..State::default()
        };
        state.read_extras(sections, inventory)?;
        layout::HIT_MEMORY.check(state.struck.is_sorted())?;
        layout::DEFEATS.check(state.defeats.is_sorted_by(|a, b| a < b))?;
        for fighter in state.live_fighters() {
            layout::FIGHTERS.check(inventory.hurtboxes.has(fighter.hurtbox.index()))?;
            layout::ATTACKING.check(fighter.attacks_in_use().all(|id| inventory.attacks.has(id.index())))?;
        }
        Ok(state)
    }
}

fn read_fighters(sections: &mut Reader, count: usize) -> Result<Vec<Fighter>, StoredError> {
    let mut fighters = Vec::with_capacity(count);
    for record in sections.by_actor(layout::FIGHTERS, count)? {
        let transform = Transform::from_record(&record.transform).ok_or(layout::FIGHTERS.damaged())?;
        fighters.push(Fighter::new(HurtboxId(record.hurtbox), record.team, record.health, transform));
    }
    for (fighter, last) in fighters.iter_mut().zip(sections.by_actor(layout::LAST_TRANSFORMS, count)?) {
        if let Some(last) = last {
            fighter.before = Transform::from_record(&last).ok_or(layout::LAST_TRANSFORMS.damaged())?;
        }
    }
    for (fighter, record) in fighters.iter_mut().zip(sections.by_actor(layout::ATTACKING, count)?) {
        let swing = |layout::Swing { attack, age, landed }| Swing { attack: AttackId(attack), age, landed };
        fighter.swing = record.swing.map(swing);
        fighter.swings = record.swings;
        fighter.buffered = record.buffered.map(|[attack, ticks]| (AttackId(attack), ticks));
    }
    for (fighter, record) in fighters.iter_mut().zip(sections.by_actor(layout::REACTIONS, count)?) {
        let reel = |layout::Reel { elapsed, length, is_victim, direction }| Reel {
            elapsed,
            length,
            is_victim,
            direction,
        };
        fighter.stun = record.stun;
        fighter.invulnerable = record.invulnerable;
        fighter.reel = record.reel.map(reel);
        fighter.knock_back = record.knock_back;
    }
    Ok(fighters)
}

impl Fighter {
    fn attacks_in_use(&self) -> impl Iterator<Item = AttackId> {
        self.swing.map(|swing| swing.attack).into_iter().chain(self.buffered.map(|buffered| buffered.0))
    }

    fn to_record(self) -> layout::Fighter {
        let transform = self.place.to_record();
        layout::Fighter { hurtbox: self.hurtbox.0, team: self.team, health: self.health, transform }
    }

    fn last_transform(&self) -> Option<layout::Transform> {
        let bits = |at: &Transform| (at.position.map(f32::to_bits), at.turn.to_bits(), at.mirrored);
        (bits(&self.before) != bits(&self.place)).then(|| self.before.to_record())
    }

    fn attacking(&self) -> layout::Attacking {
        layout::Attacking {
            swing: self.swing.map(|Swing { attack, age, landed }| layout::Swing {
                attack: attack.0,
                age,
                landed,
            }),
            swings: self.swings,
            buffered: self.buffered.map(|(attack, ticks)| [attack.0, ticks]),
        }
    }

    fn reaction(&self) -> layout::Reaction {
        let reel = |Reel { elapsed, length, is_victim, direction }| layout::Reel {
            elapsed,
            length,
            is_victim,
            direction,
        };
        layout::Reaction {
            stun: self.stun,
            invulnerable: self.invulnerable,
            reel: self.reel.map(reel),
            knock_back: self.knock_back,
        }
    }
}

impl Transform {
    pub(super) fn to_record(self) -> layout::Transform {
        layout::Transform { position: self.position, turn: self.turn, mirrored: self.mirrored }
    }

    pub(super) fn from_record(
        &layout::Transform { position, turn, mirrored }: &layout::Transform,
    ) -> Option<Transform> {
        Transform::of(Transform { position, rest: [0.0; 3], turn, mirrored }.pose::<3>()).ok()
    }
}

impl Blow {
    pub(crate) fn to_record(self) -> layout::Blow {
        layout::Blow {
            damage: self.damage,
            knock_back: self.knock_back,
            stun: self.stun,
            invulnerable: self.invulnerable,
            stops: [self.attacker_stop, self.victim_stop, self.world_stop].map(HitStop::to_record),
        }
    }

    pub(super) fn from_record(record: &layout::Blow) -> Option<Blow> {
        CombatError::check("knock-back", &record.knock_back).ok()?;
        Some(Blow {
            damage: record.damage,
            knock_back: record.knock_back,
            stun: record.stun,
            invulnerable: record.invulnerable,
            attacker_stop: HitStop::from_record(&record.stops[0])?,
            victim_stop: HitStop::from_record(&record.stops[1])?,
            world_stop: HitStop::from_record(&record.stops[2])?,
            ..Blow::new(0)
        })
    }
}

impl Strike {
    pub(super) fn to_record(self) -> layout::Strike {
        layout::Strike {
            attacker: self.attacker.map(ActorId::to_record),
            cause: match self.cause {
                Cause::Attack(attack) => layout::Cause::Attack(attack.0),
                Cause::Projectile(number) => layout::Cause::Projectile(number),
                Cause::Other(number) => layout::Cause::Other(number),
            },
            victim: self.victim.to_record(),
            blow: self.blow.to_record(),
            point: self.anchor.rounded(self.point),
            direction: self.direction,
        }
    }

    pub(super) fn from_record(record: layout::Strike) -> Option<Strike> {
        CombatError::check("a direction", &record.direction).ok()?;
        Some(Strike {
            attacker: record.attacker.map(ActorId::from_record),
            cause: match record.cause {
                layout::Cause::Attack(attack) => Cause::Attack(AttackId(attack)),
                layout::Cause::Projectile(number) => Cause::Projectile(number),
                layout::Cause::Other(number) => Cause::Other(number),
            },
            victim: ActorId::from_record(record.victim),
            blow: Blow::from_record(&record.blow)?,
            point: record.point,
            anchor: Anchor::default(),
            direction: record.direction,
            ruling: Ruling::default(),
        })
    }
}

impl Struck {
    fn to_record(self) -> layout::Struck {
        let Struck { attacker, victim, swing, wait, .. } = self;
        layout::Struck { attacker: attacker.to_record(), victim: victim.to_record(), swing, wait }
    }

    fn from_record(layout::Struck { attacker, victim, swing, wait }: layout::Struck) -> Struck {
        Struck {
            attacker: ActorId::from_record(attacker),
            victim: ActorId::from_record(victim),
            group: 0,
            is_dodged: false,
            swing,
            wait,
        }
    }
}
