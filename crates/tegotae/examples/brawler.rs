//! A brawl in 2D, with combos, guards and trades. Two bots play it on peers that get each other's buttons late, and
//! roll back.
//!
//! Run it with `cargo run -p tegotae --example brawler`. `tegotae-ggrs` has the same for a real network.

use std::collections::BTreeSet;

use tegotae::combat::{Attack, AttackId, Blow, Cancel, Combat2, CombatError, EventKey, EventKind};
use tegotae::hit::{Pose, Rect};
use tegotae::time::{ActorId, InputBuffer};

// The buttons, as bits of an input.
const FORWARD: u32 = 1;
const GUARD: u32 = 2;
const PUNCH: u32 = 4;

/// How many ticks an input takes to reach the other peer.
const LAG: usize = 6;

#[derive(Clone, PartialEq)]
struct Player {
    id: ActorId,
    x: f32,
    /// From a knock-back, in a tick.
    slide: f32,
    is_guarding: bool,
    input: InputBuffer,
}

/// All that can change a later tick, so a clone is a snapshot.
#[derive(Clone)]
struct Game {
    combat: Combat2,
    players: [Player; 2],
    jab: AttackId,
    kick: AttackId,
}

impl Game {
    fn new() -> Result<Game, CombatError> {
        let mut combat = Combat2::new();
        let body = combat.add_hurtbox(Rect::new([-1.0, 0.0], [1.0, 4.0]))?;
        let light = Blow::new(6).with_hit_stop(6).with_stun(14);
        let heavy = Blow::new(14).with_hit_stop(10).with_stun(16).with_knock_back(0.6, 0.0)?;
        let (fist, foot) = (Rect::new([1.0, 3.0], [3.0, 3.5]), Rect::new([1.0, 1.0], [4.0, 2.0]));
        let jab = combat.add_attack(Attack::new(fist, light).with_ticks(4, 2, 12))?;
        let kick = combat.add_attack(Attack::new(foot, heavy).with_ticks(8, 3, 18))?;
        // The combo: a jab that lands can be broken off for a kick.
        combat.add_cancel(jab, Cancel::new(kick, 4..=12).with_needs_hit(true))?;
        let mut enter = |team, x| {
            let id = combat.spawn(body, team, 100, Pose::at([x, 0.0]))?;
            Ok::<_, CombatError>(Player { id, x, slide: 0.0, is_guarding: false, input: InputBuffer::new(4) })
        };
        let players = [enter(0, -6.0)?, enter(1, 6.0)?];
        Ok(Game { combat, players, jab, kick })
    }

    fn tick(&mut self, inputs: [u32; 2]) -> Result<(), CombatError> {
        let Game { combat, players, .. } = self;
        let gap = players[1].x - players[0].x;
        combat.begin_tick();
        for ((player, buttons), facing) in players.iter_mut().zip(inputs).zip([1.0, -1.0]) {
            // Record in every tick, and take in the player's own. So a press in a hit stop is kept.
            player.input.record(buttons);
            let fighter = *combat.fighter(player.id).expect("players stay");
            player.is_guarding = fighter.is_free() && buttons == GUARD;
            for _ in 0..combat.clocks().of(player.id).map_or(0, |pace| pace.ticks()) {
                if player.input.take(PUNCH) {
                    let is_jabbing = fighter.attack().is_some_and(|(attack, _)| attack == self.jab);
                    combat.attack(player.id, if is_jabbing { self.kick } else { self.jab })?;
                }
                let walks = fighter.is_free() && buttons == FORWARD && gap > 2.4;
                let walk = if walks { 0.15 * facing } else { 0.0 };
                player.x = (player.x + walk + player.slide).clamp(-14.0 - facing, 14.0 - facing);
                player.slide *= 0.85;
                player.input.end_tick();
            }
            combat.place(player.id, Pose::at([player.x, 0.0]).with_mirrored(facing < 0.0))?;
        }
        let guarded = Blow::new(1).with_hit_stop(3);
        combat.resolve(|hit| Some(if players[hit.victim.index()].is_guarding { guarded } else { hit.blow }));
        for event in combat.events() {
            if let EventKind::KnockedBack { actor, velocity, .. } = event.kind {
                players[actor.index()].slide = velocity[0];
            }
        }
        Ok(())
    }

    fn hits(&self) -> impl Iterator<Item = EventKey> {
        let events = self.combat.events().iter();
        events.filter(|event| matches!(event.kind, EventKind::Hit { .. })).map(|event| event.key)
    }

    fn health(&self) -> [u32; 2] {
        [0, 1].map(|side| self.combat.fighter(self.players[side].id).map_or(0, |fighter| fighter.health()))
    }
}

struct Peer {
    side: usize,
    /// The game up to the last tick for which both inputs are known.
    confirmed: Game,
    /// The game on the screen, which has run ahead on a guess.
    shown: Game,
    /// The hits that have sounded. This is not rolled back, since a sound can't be.
    heard: BTreeSet<EventKey>,
    sounds: Vec<EventKey>,
}

impl Peer {
    /// Rolls back to the confirmed game and plays up to the present. Of the other side's `inputs`, it reads only
    /// the first `arrived`, and guesses that the last of those is still held.
    fn catch_up(&mut self, inputs: &[[u32; 2]], arrived: usize) -> Result<(), CombatError> {
        self.shown.clone_from(&self.confirmed);
        for tick in self.confirmed.combat.ticks() as usize..inputs.len() {
            let mut guess = inputs[..arrived.min(tick + 1)].last().copied().unwrap_or_default();
            guess[self.side] = inputs[tick][self.side];
            self.shown.tick(guess)?;
            self.sounds.extend(self.shown.hits().filter(|key| self.heard.insert(*key)));
            if tick + 1 == arrived {
                self.confirmed.clone_from(&self.shown);
            }
        }
        self.heard.retain(|key| key.tick() >= arrived as u64);
        Ok(())
    }

    /// The bot, which sees only its own screen. Both open alike, so their first jabs trade.
    fn buttons(&self, tick: usize) -> u32 {
        let Game { players, combat, .. } = &self.shown;
        let is_stunned = |side: usize| combat.fighter(players[side].id).is_some_and(|it| it.is_stunned());
        let has_landed = is_stunned(1 - self.side) && !is_stunned(self.side);
        let mood = if tick < 40 { 0 } else { tick / [11, 17][self.side] % 3 };
        match mood {
            _ if players[1].x - players[0].x > 3.8 => FORWARD,
            _ if has_landed || mood == 0 => PUNCH * u32::from(tick.is_multiple_of(4)),
            1 => GUARD,
            _ => FORWARD,
        }
    }
}

fn main() -> Result<(), CombatError> {
    let mut offline = Game::new()?;
    let mut peers = [0, 1].map(|side| {
        let (confirmed, shown) = (offline.clone(), offline.clone());
        Peer { side, confirmed, shown, heard: BTreeSet::new(), sounds: Vec::new() }
    });
    let (mut inputs, mut hits, mut trades, mut wrong_guesses) = (Vec::new(), Vec::new(), 0, 0);
    while !offline.health().contains(&0) {
        let tick = inputs.len();
        assert!(tick < 3600, "a round lasts a minute at most");
        inputs.push(peers.each_ref().map(|peer| peer.buttons(tick)));
        offline.tick(inputs[tick])?;
        for peer in &mut peers {
            peer.catch_up(&inputs, inputs.len().saturating_sub(LAG))?;
            wrong_guesses += u32::from(peer.shown.combat.hash() != offline.combat.hash());
        }
        hits.extend(offline.hits());
        trades += u32::from(offline.hits().count() == 2);
        if offline.hits().count() > 0 {
            draw(&offline);
        }
    }

    // Once the last inputs are in, each peer has the game that was played with no lag.
    for peer in &mut peers {
        peer.catch_up(&inputs, inputs.len())?;
        assert!(peer.shown.combat.hash() == offline.combat.hash() && peer.shown.players == offline.players);
        assert!(hits.iter().all(|hit| peer.sounds.iter().filter(|sound| *sound == hit).count() == 1));
        println!(
            "peer {} agrees, and played {} sounds for {} hits",
            peer.side,
            peer.sounds.len(),
            hits.len()
        );
    }
    println!("{trades} trades, and {wrong_guesses} frames shown on a wrong guess");
    assert!(trades > 0 && wrong_guesses > 0);
    Ok(())
}

fn draw(game: &Game) {
    let mut stage = [' '; 64];
    for (player, (mark, reach)) in game.players.iter().zip([('A', 1), ('B', -1)]) {
        let column = (player.x * 2.0 + 32.0) as usize;
        stage[column] = if player.is_guarding { '#' } else { mark };
        if let Some((attack, _)) = game.combat.fighter(player.id).and_then(|fighter| fighter.attack()) {
            stage[column.saturating_add_signed(reach)] = if attack == game.kick { '=' } else { '-' };
        }
    }
    let [left, right] = game.health();
    println!("tick {:>4} {left:>4} |{}| {right}", game.combat.ticks(), String::from_iter(stage));
}
