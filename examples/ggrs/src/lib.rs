//! A duel for two that ggrs can roll back. It is the same for a sync test and for peers.

use std::collections::BTreeSet;
use std::net::SocketAddr;

use ggrs::{
    DesyncDetection, GgrsError, GgrsEvent, GgrsRequest, P2PSession, PlayerType, PredictRepeatLast,
    SessionBuilder,
};
use tegotae::body::Controls;
use tegotae::combat::{Attack, AttackId, Blow, EventKey};
use tegotae::hit::Capsule3;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, EventKind, ProjectileKind, ProjectileKindId, SimError, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, World};

// The buttons, as bits of an input.
const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const JUMP: u8 = 4;
const CUT: u8 = 8;
const SHOOT: u8 = 16;

/// No rollback goes farther back than this many ticks. It is the default of ggrs.
const MAX_PREDICTION: u64 = 8;

/// The types that a session handles for this game.
#[derive(Debug)]
pub struct Config;

impl ggrs::Config for Config {
    type Input = u8;
    type InputPredictor = PredictRepeatLast;
    /// The simulation, and all else of the game's that can change a later tick.
    type State = (Snapshot, [u8; 2]);
    type Address = SocketAddr;
}

/// Peers compare the checksum of one frame in so many.
pub const CHECKSUM_INTERVAL: u32 = 10;

/// Sets up a session in which `player`, 0 or 1, duels the peer at `other`. Give it a socket with
/// `start_p2p_session`.
pub fn peer_session(player: usize, other: SocketAddr) -> Result<SessionBuilder<Config>, GgrsError> {
    SessionBuilder::new()
        // This is off by default, and peers then never compare the checksums that the game saves.
        .with_desync_detection_mode(DesyncDetection::On { interval: CHECKSUM_INTERVAL })
        .add_player(PlayerType::Local, player)?
        .add_player(PlayerType::Remote(other), 1 - player)
}

/// Why a duel between peers can't go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown {
    /// The peers' states differ, and no rollback will mend that.
    Desync {
        /// The frame whose checksums differ. The cause lies in it or before it.
        frame: i32,
    },
    /// The other peer no longer answers.
    Disconnected,
}

/// Reads a session's events, and returns how many frames to skip so that the other peer can catch up. Call it in
/// every frame: ggrs reports a desync only as an event, and plays on.
pub fn handle_events(session: &mut P2PSession<Config>) -> Result<u32, Breakdown> {
    let mut frames_to_skip = 0;
    for event in session.events() {
        match event {
            GgrsEvent::DesyncDetected { frame, .. } => return Err(Breakdown::Desync { frame }),
            GgrsEvent::Disconnected { .. } => return Err(Breakdown::Disconnected),
            GgrsEvent::WaitRecommendation { skip_frames } => frames_to_skip = skip_frames,
            _ => {}
        }
    }
    Ok(frames_to_skip)
}

/// The state of the duel on one peer.
#[derive(Debug)]
pub struct Game {
    /// The world, the players and their bolts.
    pub sim: Simulation,
    /// The ticks until each player can shoot again.
    pub reloads: [u8; 2],
    players: [ActorId; 2],
    cut: AttackId,
    bolt: ProjectileKindId,
    /// The hits that have sounded. This is not rolled back, since a sound can't be.
    heard: BTreeSet<EventKey>,
}

impl Game {
    /// Every peer makes the same setup.
    pub fn new() -> Result<Game, SimError> {
        let mut world = World::new();
        world.fill([-6, -1, -2], [6, 12, 2], Block::SOLID)?;
        world.fill([-5, 0, -1], [5, 11, 1], Block::AIR)?;
        let mut sim = Simulation::new(world);
        let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 10_000))?;
        let blow = Blow::new(10).with_hit_stop(6).with_stun(8).with_knock_back(6.0, 4.0)?;
        let blade = Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -2.0], 0.1);
        let cut = sim.add_attack(Attack::new(blade, blow).with_ticks(4, 5, 12).with_arc(-60.0, 60.0))?;
        let bolt = sim.add_projectile_kind(ProjectileKind::new(Blow::new(2).with_hit_stop(2)));
        let players = [sim.spawn(person, 0, [-2.0, 0.0, 0.5])?, sim.spawn(person, 1, [3.0, 0.0, 0.5])?];
        Ok(Game { sim, reloads: [0; 2], players, cut, bolt, heard: BTreeSet::new() })
    }

    /// Does what a session asks, and calls `sound` once for each hit, however often its tick is played.
    pub fn handle(
        &mut self,
        request: GgrsRequest<Config>,
        mut sound: impl FnMut(EventKey),
    ) -> Result<(), SimError> {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                // Without a checksum, neither a sync test nor desync detection has anything to compare.
                let checksum =
                    u128::from(self.sim.hash()) << 16 | u128::from(u16::from_le_bytes(self.reloads));
                cell.save(frame, Some((self.sim.snapshot(), self.reloads)), Some(checksum));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                let saved = cell.data().expect("ggrs loads only what was saved");
                self.sim.restore(&saved.0)?;
                self.reloads = saved.1;
            }
            GgrsRequest::AdvanceFrame { inputs } => {
                for (player, (buttons, _)) in inputs.into_iter().enumerate() {
                    self.press(player, buttons)?;
                }
                self.sim.tick();
                for event in self.sim.events() {
                    if matches!(event.kind, EventKind::Hit { .. }) && self.heard.insert(event.key) {
                        sound(event.key);
                    }
                }
                self.heard.retain(|key| key.tick() + MAX_PREDICTION >= self.sim.ticks());
            }
        }
        Ok(())
    }

    fn press(&mut self, player: usize, buttons: u8) -> Result<(), SimError> {
        let (actor, held) = (self.players[player], |button| buttons & button != 0);
        let feet = |player: usize| self.sim.actor(self.players[player]).expect("players stay").body().feet();
        let ([x, y, z], other) = (feet(player), feet(1 - player));
        let toward_other = if other[0] < x { -1.0 } else { 1.0 };
        let stick = f32::from(i8::from(held(RIGHT)) - i8::from(held(LEFT)));
        self.sim.control(actor, Controls::toward([stick, 0.0, 0.0]).with_jump(held(JUMP)))?;
        self.sim.face(actor, -90.0 * toward_other as f32)?;
        if held(CUT) {
            self.sim.attack(actor, self.cut)?;
        }
        self.reloads[player] = self.reloads[player].saturating_sub(1);
        if held(SHOOT) && self.reloads[player] == 0 {
            self.sim.fire(self.bolt, actor, [x, y + 1.0, z], [15.0 * toward_other, 0.0, 0.0])?;
            self.reloads[player] = 40;
        }
        Ok(())
    }
}

/// Stands in for a gamepad: buttons that change every few frames.
pub fn buttons(player: usize, frame: i32) -> u8 {
    fastrand::Rng::with_seed((frame / 7) as u64 * 2 + player as u64).u8(..32)
}
