//! A match of a 2D fighting game, with guards, a clash, a counter hit, a juggle, a throw and a fireball. Its moves are
//! in `fighter.toml`. It is then played again with one player's inputs arriving late, and rolls back to the same end.
//!
//! Run it with `cargo run -p tegotae --example fighter`. `tegotae-ggrs` has rollback on a real network.

use tegotae::combat::{Cause, Combat2, EventKind};
use tegotae::data::{Definitions2, Ids};
use tegotae::hit::{Pose, Rect};
use tegotae::projectile::{Projectiles2, Shot, Walls};
use tegotae::time::{ActorId, InputBuffer, MotionBuffer};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const NAMES: [&str; 2] = ["Ryo", "Ken"];
/// The way that each faces along X. They never change sides.
const FACING: [i8; 2] = [1, -1];
const STAGE: [f32; 2] = [-12.0, 12.0];
/// In units a tick, and in units a tick squared.
const WALK: f32 = 0.12;
const GRAVITY: f32 = 0.015;
/// How many ticks Ken's inputs take to reach Ryo's machine.
const LAG: usize = 6;

// The buttons, as bits.
const PUNCH: u32 = 1;
const KICK: u32 = 2;
const GRAB: u32 = 4;

/// In this tick, a player moves the stick to a direction and taps some buttons. Directions are those of a numpad, for
/// one who faces right: 6 is forward, 4 is back, 2 is down and 5 is neutral.
type Cue = (usize, i8, u32);

#[rustfmt::skip]
const SCRIPT: [&[Cue]; 2] = [
    &[
        (0, 2, 0), (2, 3, 0), (4, 6, PUNCH), (6, 5, 0),         // a quarter circle
        (70, 6, 0), (108, 5, 0), (140, 5, KICK),                // both kick at once
        (180, 6, 0), (205, 5, 0), (222, 5, PUNCH),              // a jab into Ken's kick,
        (228, 6, 0), (230, 2, 0), (232, 3, PUNCH), (234, 5, 0), // cancelled during its hit stop,
        (276, 5, KICK),                                         // and a kick as he falls
        (378, 1, 0), (405, 6, 0), (450, 5, GRAB),
    ],
    &[
        (25, 4, 0),                                             // holding back guards
        (70, 6, 0), (108, 5, 0), (140, 5, KICK),
        (180, 6, 0), (205, 5, 0), (220, 5, KICK),
        (340, 6, 0), (380, 2, KICK), (410, 1, 0),               // a sweep, and then a guard that a throw beats
    ],
];

#[derive(Clone, Copy, Default)]
struct Input {
    /// With +X to the right and +Y up.
    stick: [i8; 2],
    buttons: u32,
}

fn input(side: usize, tick: usize) -> Input {
    let (since, numpad, buttons) =
        SCRIPT[side].iter().rfind(|cue| cue.0 <= tick).copied().unwrap_or((0, 5, 0));
    let stick = [((numpad - 1) % 3 - 1) * FACING[side], (numpad - 1) / 3 - 1];
    Input { stick, buttons: if since == tick { buttons } else { 0 } }
}

/// What stays the same all through a match.
struct Moves {
    definitions: Definitions2,
    ids: Ids,
}

#[derive(Clone, PartialEq)]
struct Player {
    id: ActorId,
    side: usize,
    position: [f32; 2],
    velocity: [f32; 2],
    stick: MotionBuffer,
    buttons: InputBuffer,
}

impl Player {
    fn pose(&self) -> Pose<2> {
        Pose::at(self.position).with_mirrored(FACING[self.side] < 0)
    }

    /// The name of the attack that its buffered inputs ask for.
    fn command(&mut self, moves: &Moves, is_crouching: bool) -> Option<&'static str> {
        if self.buttons.take(PUNCH) {
            let mirrored = FACING[self.side] < 0;
            let mut is_made =
                |name| moves.definitions.motion(name).is_some_and(|it| self.stick.take(&it, mirrored));
            return ["uppercut", "fireball"].into_iter().find(|name| is_made(name)).or(Some("jab"));
        }
        let kick = if is_crouching { "sweep" } else { "kick" };
        [(KICK, kick), (GRAB, "throw")].into_iter().find(|it| self.buttons.take(it.0)).map(|it| it.1)
    }

    /// One of its own ticks. In a hit stop it gets none.
    fn act(&mut self, input: Input, moves: &Moves, combat: &mut Combat2) -> Result<()> {
        let fighter = *combat.fighter(self.id).ok_or("players stay")?;
        let (facing, is_crouching) = (FACING[self.side], input.stick[1] < 0);
        if let Some(attack) = self.command(moves, is_crouching).and_then(|name| moves.ids.attack(name)) {
            combat.attack(self.id, attack)?;
        }
        let guard = moves.definitions.defense(if is_crouching { "crouching" } else { "standing" });
        combat.set_defense(self.id, guard.filter(|_| input.stick[0] == -facing))?;

        let [x, y] = &mut self.position;
        if combat.held_by(self.id).is_none() {
            let walks = fighter.is_free() && !is_crouching;
            let walk = if walks { WALK * f32::from(input.stick[0]) } else { 0.0 };
            let [forward, up] = self.velocity;
            (*x, *y) = (*x + walk + forward, if *y + up > 0.0 { *y + up } else { 0.0 });
            self.velocity = if *y > 0.0 { [forward, up - GRAVITY] } else { [forward * 0.8, 0.0] };
        }
        self.stick.end_tick();
        self.buttons.end_tick();
        Ok(())
    }
}

/// All that can change a later tick, so a clone is a snapshot.
#[derive(Clone)]
struct Game {
    combat: Combat2,
    shots: Projectiles2,
    players: [Player; 2],
}

impl Game {
    fn new(moves: &mut Moves) -> Result<Game> {
        let (mut combat, mut shots) = (Combat2::new(), Projectiles2::new());
        moves.definitions.install_with_projectiles(&mut combat, &mut shots, &mut moves.ids)?;
        let body = moves.ids.hurtbox("standing").ok_or("the file has no hurtbox `standing`")?;
        let mut enter = |side: usize, x| -> Result<Player> {
            let (position, mirrored) = ([x, 0.0], FACING[side] < 0);
            let id = combat.spawn(body, side as u8, 60, Pose::at(position).with_mirrored(mirrored))?;
            combat.set_pushbox(id, Some(Rect::new([-1.0, 0.0], [1.0, 4.0])))?;
            let (stick, buttons) = (MotionBuffer::new(), InputBuffer::new(4));
            Ok(Player { id, side, position, velocity: [0.0; 2], stick, buttons })
        };
        let players = [enter(0, -5.0)?, enter(1, 5.0)?];
        Ok(Game { combat, shots, players })
    }

    fn tick(&mut self, inputs: [Input; 2], moves: &Moves) -> Result<()> {
        let Game { combat, shots, players } = self;
        combat.begin_tick();
        for event in combat.events() {
            match event.kind {
                EventKind::KnockedBack { actor, velocity, .. } => players[actor.index()].velocity = velocity,
                EventKind::RootMotion { actor, offset, .. } | EventKind::Carried { actor, offset, .. } => {
                    let position = &mut players[actor.index()].position;
                    *position = [position[0] + offset[0], position[1] + offset[1]];
                }
                _ => {}
            }
        }
        for (player, input) in players.iter_mut().zip(inputs) {
            // Record in every tick, and take in the player's own. So what is entered in a hit stop is kept.
            player.stick.record(input.stick);
            player.buttons.record(input.buttons);
            for _ in 0..combat.clocks().of(player.id).map_or(0, |pace| pace.ticks()) {
                player.act(input, moves, combat)?;
            }
            combat.place(player.id, player.pose())?;
            combat.set_airborne(player.id, player.position[1] > 0.0)?;
        }
        combat.push_apart(STAGE)?;
        for player in &mut *players {
            player.position = combat.pose(player.id).ok_or("players stay")?.position;
        }
        shots.tick_in(combat, Walls::NONE);
        combat.resolve_judged(|hit| hit.outcome);
        for event in combat.events() {
            let EventKind::Cue { actor, .. } = event.kind else { continue };
            let kind = moves.ids.projectile_kind("fireball").ok_or("the file has no fireball")?;
            let Pose { position: [x, _], mirrored, .. } = players[actor.index()].pose();
            let facing = if mirrored { -1.0 } else { 1.0 };
            let shot = Shot::new(kind, actor.index() as u8, [x + facing, 2.5]).with_owner(actor);
            shots.fire(shot.with_velocity([18.0 * facing, 0.0]))?;
        }
        Ok(())
    }

    fn hashes(&self) -> [u64; 2] {
        [self.combat.hash(), self.shots.hash()]
    }

    /// What an event is called, and a sentence about it.
    fn commentary(&self, event: EventKind<2>, ids: &Ids) -> Option<(&'static str, String)> {
        let who = |actor: ActorId| NAMES[actor.index()];
        let what = |cause| match cause {
            Cause::Attack(attack) => ids.attack_name(attack).unwrap_or("blow"),
            _ => "fireball",
        };
        Some(match event {
            EventKind::Attacked { actor, attack, .. } if ids.attack("fireball") == Some(attack) => {
                ("fireball", format!("{} makes a quarter circle and punches", who(actor)))
            }
            EventKind::Guarded { victim, cause, damage, .. } => {
                ("guard", format!("{} guards the {}, and takes {damage}", who(victim), what(cause)))
            }
            EventKind::Clashed { actor, other, .. } if actor < other => ("clash", "two attacks meet".into()),
            EventKind::Grabbed { victim, .. } => ("throw", format!("{} is grabbed", who(victim))),
            EventKind::Hit { victim, cause, damage, combo, is_counter, .. } => {
                let name = match self.players[victim.index()].position {
                    _ if is_counter => "counter hit",
                    [_, height] if height > 0.0 && combo > 1 => "juggle",
                    _ => "hit",
                };
                (name, format!("{} takes {damage} from the {} (hit {combo})", who(victim), what(cause)))
            }
            EventKind::Defeated { actor, .. } => ("knockout", format!("{} is down", who(actor))),
            _ => return None,
        })
    }
}

fn main() -> Result<()> {
    let mut moves = Moves { definitions: toml::from_str(include_str!("fighter.toml"))?, ids: Ids::new() };
    let start = Game::new(&mut moves)?;
    let inputs: Vec<_> = (0..500).map(|tick| [input(0, tick), input(1, tick)]).collect();

    let (mut game, mut seen, mut hashes) = (start.clone(), Vec::new(), Vec::new());
    for (tick, &both) in inputs.iter().enumerate() {
        game.tick(both, &moves)?;
        hashes.push(game.hashes());
        let events = game.combat.events().iter();
        for (name, sentence) in events.filter_map(|event| game.commentary(event.kind, &moves.ids)) {
            println!("tick {tick:>3}  {name:<12} {sentence}");
            seen.push(name);
        }
    }
    for name in ["fireball", "guard", "clash", "counter hit", "juggle", "throw", "knockout"] {
        assert!(seen.contains(&name), "the match had no {name}");
    }

    // Ryo's machine shows each tick at once, on the guess that Ken holds the stick where it was last heard to be. It
    // keeps the game from before each tick, and goes back to that when Ken's real input arrives.
    let (mut shown, mut before) = (start, Vec::<Game>::new());
    let mut wrong_frames = 0;
    for now in 0..inputs.len() + LAG {
        let arrived = (now + 1).saturating_sub(LAG);
        let guess = Input { buttons: 0, ..inputs[..arrived].last().map(|both| both[1]).unwrap_or_default() };
        // The input that has just arrived is for this tick. All from there on is played again.
        let from = arrived.saturating_sub(1);
        shown = before.drain(from..).next().unwrap_or(shown);
        for (tick, &[ryo, ken]) in inputs.iter().enumerate().take(now + 1).skip(from) {
            before.push(shown.clone());
            shown.tick([ryo, if tick < arrived { ken } else { guess }], &moves)?;
        }
        wrong_frames += u32::from(hashes.get(now).is_some_and(|right| *right != shown.hashes()));
    }
    assert!(wrong_frames > 0 && shown.hashes() == game.hashes() && shown.players == game.players);
    println!("With inputs {LAG} ticks late, {wrong_frames} frames were wrong and rolled back.");
    println!("Both matches end with the hash {:016x}.", game.combat.hash());
    Ok(())
}
