//! The hash of a fight, which a replay holds for each tick.
//!
//! It covers a layout of its own, in the library's tagged sections. The rows below never change. New state gets a
//! new section whose default is what earlier releases did, and so changes no hash of a fight that doesn't use it.

use tegotae::stored::{Section, Writer};
use tegotae::time::InputBuffer;

use super::random::Random;
use super::{Fight, Phase, State, Totals};
use crate::replay::layout::{self, Handle, handle};

/// For how long a press lasts, the buttons held, and the ticks left of each button's press.
type Presses = (u32, u32, [u32; 32]);
/// The presses; the ticks left of a dash and until the next; its direction; the ticks until the next block; and
/// whether the hero has been sent somewhere.
type Hands = (Presses, u32, u32, [f64; 2], u32, bool);
/// Whether it is of a wave, and whether it has been sent somewhere.
type Enemy = (Handle, bool, bool);
/// Its ticks so far, and in all.
type Fallen = (Handle, u32, u32);
/// Its owner and emitter, the ticks until it can fire, and its volleys so far.
type Gun = (Option<Handle>, u64, u32, u32);
/// The waves begun, the ticks waited, the turrets' shots, the state of chance, and the totals.
type Counters = (u64, u32, u64, u64, [u64; 4]);

const SIMULATION: Section<u64> = Section::new(1, "");
const HERO: Section<(Handle, Hands)> = Section::new(2, "");
const ENEMIES: Section<Enemy> = Section::new(3, "");
const FALLEN: Section<Fallen> = Section::new(4, "");
const FIRST_BLOCKS: Section<([i32; 3], u16)> = Section::new(5, "");
/// The feel, the phase and the score.
const STANDING: Section<(layout::Feel, u8, u64)> = Section::new(6, "");
const GUNS: Section<Gun> = Section::new(7, "");
const COUNTERS: Section<Counters> = Section::new(8, "");
/// For each solid, its stop and the ticks that it has rested there.
const ROUNDS: Section<(u64, u32)> = Section::new(9, "");
const FORCE: Section<layout::Force> = Section::new(10, "");
const IN_YARD: Section<bool> = Section::new(11, "");

/// In the order in which format 1 hashed them.
#[derive(serde::Serialize)]
struct Rows {
    hero: (Handle, Hands),
    enemies: Vec<Enemy>,
    fallen: Vec<Fallen>,
    first_blocks: Vec<([i32; 3], u16)>,
    standing: (layout::Feel, u8, u64),
    guns: Vec<Gun>,
    counters: Counters,
}

impl Fight {
    /// A hash of all that a snapshot holds.
    pub fn hash(&self) -> u64 {
        let rows = Rows::of(&self.state);
        let mut out = Writer::new();
        out.value(SIMULATION, self.sim.hash());
        out.value(HERO, rows.hero);
        out.rows(ENEMIES, rows.enemies);
        out.rows(FALLEN, rows.fallen);
        out.rows(FIRST_BLOCKS, rows.first_blocks);
        out.value(STANDING, rows.standing);
        out.rows(GUNS, rows.guns);
        out.value(COUNTERS, rows.counters);
        out.rows(ROUNDS, self.state.rounds.iter().map(|round| (round.stop as u64, round.rested)));
        out.rows(FORCE, self.state.feel.to_record().1);
        out.rows(IN_YARD, self.state.in_yard.then_some(true));
        out.hash()
    }

    /// The hash that a replay of format 1 holds.
    pub(crate) fn hash_of_format_1(&self) -> Option<u64> {
        let bytes = postcard::to_allocvec(&Rows::of(&self.state)).ok()?;
        let mix = |hash, byte| Random(hash ^ u64::from(byte)).next();
        Some(bytes.into_iter().fold(self.sim.hash_of_format_1()?, mix))
    }
}

impl Rows {
    fn of(state: &State) -> Rows {
        let hands = state.hands;
        let hands =
            (presses(hands.presses), hands.dashing, hands.winded, hands.dash, hands.working, hands.sent);
        let phase = match state.phase {
            Phase::Fighting => 0,
            Phase::Won => 1,
            Phase::Lost => 2,
        };
        let Totals { hits, hit_stops, jumps, defeats } = state.totals;
        let guns = state.guns.iter();
        Rows {
            hero: (handle(state.hero), hands),
            enemies: state
                .enemies
                .iter()
                .map(|enemy| (handle(enemy.id), enemy.of_wave, enemy.sent))
                .collect(),
            fallen: state
                .fallen
                .iter()
                .map(|(&id, fallen)| (handle(id), fallen.ticks, fallen.linger))
                .collect(),
            first_blocks: state.first_blocks.iter().map(|(&cell, &id)| (cell, id)).collect(),
            standing: (state.feel.to_record().0, phase, state.score),
            guns: guns
                .map(|gun| (gun.owner.map(handle), gun.emitter as u64, gun.wait, gun.volleys))
                .collect(),
            counters: (
                state.waves as u64,
                state.lull,
                state.fired,
                state.random.0,
                [hits, hit_stops, jumps, defeats],
            ),
        }
    }
}

/// A buffer shows only which presses are waiting, so a copy is aged until none is.
fn presses(mut buffer: InputBuffer) -> Presses {
    let mut ticks_left = [0; 32];
    while buffer.waiting() != 0 {
        let waiting = buffer.waiting();
        (0..32).for_each(|button| ticks_left[button] += waiting >> button & 1);
        buffer.end_tick();
    }
    (buffer.ticks(), buffer.held(), ticks_left)
}
