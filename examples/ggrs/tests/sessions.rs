//! The example's game in real ggrs sessions.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use fastrand::Rng;
use ggrs::{
    DesyncDetection, GgrsError, GgrsRequest, InputStatus, Message, NonBlockingSocket, P2PSession,
    SessionBuilder, SessionState,
};
use tegotae::combat::EventKey;
use tegotae_ggrs::{Breakdown, CHECKSUM_INTERVAL, Config, Game, buttons, handle_events, peer_session};

/// The hash after each tick, and the hits, of the duel with no session and no rollback.
fn offline(ticks: i32) -> (Vec<u64>, Vec<EventKey>) {
    let (mut game, mut hashes, mut sounds) = (Game::new().unwrap(), Vec::new(), Vec::new());
    for frame in 0..ticks {
        let inputs = (0..2).map(|player| (buttons(player, frame), InputStatus::Confirmed)).collect();
        game.handle(GgrsRequest::AdvanceFrame { inputs }, |hit| sounds.push(hit)).unwrap();
        hashes.push(game.sim.hash());
    }
    (hashes, sounds)
}

fn sync_test(restores_reloads: bool) -> Result<Vec<EventKey>, GgrsError> {
    let mut session = SessionBuilder::<Config>::new().with_check_distance(7).start_synctest_session()?;
    let (mut game, mut sounds) = (Game::new().unwrap(), Vec::new());
    for frame in 0..1000 {
        (0..2).try_for_each(|player| session.add_local_input(player, buttons(player, frame)))?;
        for request in session.advance_frame()? {
            let (loads, reloads) = (matches!(request, GgrsRequest::LoadGameState { .. }), game.reloads);
            game.handle(request, |hit| sounds.push(hit)).unwrap();
            if loads && !restores_reloads {
                game.reloads = reloads;
            }
        }
    }
    Ok(sounds)
}

#[test]
fn a_sync_test_passes_and_each_hit_sounds_once() {
    let (_, hits) = offline(1000);
    assert!(hits.len() > 10);
    assert_eq!(sync_test(true).unwrap(), hits);
}

#[test]
fn a_sync_test_catches_state_that_is_not_restored() {
    assert!(matches!(sync_test(false), Err(GgrsError::MismatchedChecksum { .. })));
}

/// Loses a tenth of what it sends, and holds the rest back for some polls, so that they also change order.
struct BadLine {
    socket: UdpSocket,
    rng: Rng,
    held: Vec<(u8, Vec<u8>, SocketAddr)>,
}

impl NonBlockingSocket<SocketAddr> for BadLine {
    fn send_to(&mut self, message: &Message, to: &SocketAddr) {
        if self.rng.u8(..10) > 0 {
            self.held.push((self.rng.u8(2..12), postcard::to_allocvec(message).unwrap(), *to));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        self.held.retain_mut(|(polls, bytes, to)| {
            *polls -= 1;
            if *polls == 0 {
                self.socket.send_to(bytes, *to).unwrap();
            }
            *polls > 0
        });
        let mut buffer = [0; 4096];
        let receive = || {
            let (length, from) = self.socket.recv_from(&mut buffer).ok()?;
            Some((from, postcard::from_bytes(&buffer[..length]).ok()?))
        };
        std::iter::from_fn(receive).collect()
    }
}

struct Peer {
    player: usize,
    session: P2PSession<Config>,
    game: Game,
    /// After each tick, as it was last played.
    hashes: Vec<u64>,
    sounds: Vec<EventKey>,
    rollbacks: u32,
}

impl Peer {
    fn new(
        player: usize,
        builder: SessionBuilder<Config>,
        socket: impl NonBlockingSocket<SocketAddr> + 'static,
    ) -> Result<Peer, GgrsError> {
        let session = builder.with_disconnect_timeout(PATIENCE).start_p2p_session(socket)?;
        Ok(Peer {
            player,
            session,
            game: Game::new().unwrap(),
            hashes: Vec::new(),
            sounds: Vec::new(),
            rollbacks: 0,
        })
    }

    fn frame(&mut self) -> Result<u32, Breakdown> {
        if self.session.current_state() != SessionState::Running {
            self.session.poll_remote_clients();
            return handle_events(&mut self.session);
        }
        self.session
            .add_local_input(self.player, buttons(self.player, self.session.current_frame()))
            .unwrap();
        for request in self.session.advance_frame().unwrap() {
            self.rollbacks += u32::from(matches!(request, GgrsRequest::LoadGameState { .. }));
            self.game.handle(request, |hit| self.sounds.push(hit)).unwrap();
            self.hashes.resize(self.game.sim.ticks() as usize, self.game.sim.hash());
        }
        handle_events(&mut self.session)
    }
}

/// Only so that a fault ends the test.
const PATIENCE: Duration = Duration::from_secs(120);

#[test]
fn two_peers_on_a_bad_line_agree_after_3000_ticks() {
    let sockets = [(); 2].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
    let addresses = sockets.each_ref().map(|socket| socket.local_addr().unwrap());
    let mut peers = Vec::new();
    for (player, socket) in sockets.into_iter().enumerate() {
        socket.set_nonblocking(true).unwrap();
        let line = BadLine { socket, rng: Rng::with_seed(player as u64), held: Vec::new() };
        peers.push(Peer::new(player, peer_session(player, addresses[1 - player]).unwrap(), line).unwrap());
    }
    let start = Instant::now();
    // A little farther, so that the first 3,000 are all confirmed.
    while peers.iter().any(|peer| peer.session.current_frame() < 3020) {
        assert!(start.elapsed() < PATIENCE, "the peers have stalled");
        for peer in &mut peers {
            peer.frame().unwrap();
        }
    }
    let (hashes, hits) = offline(3000);
    for peer in peers {
        assert!(peer.hashes[..3000] == hashes, "player {} differs from the offline duel", peer.player);
        assert!(peer.rollbacks > 100, "only {} rollbacks", peer.rollbacks);
        let heard: BTreeSet<_> = peer.sounds.iter().collect();
        assert_eq!(heard.len(), peer.sounds.len(), "a hit sounded twice");
        assert!(hits.iter().all(|hit| heard.contains(hit)));
    }
}

/// One end of a perfect line in memory.
struct MemorySocket {
    outbox: Sender<Message>,
    inbox: Receiver<Message>,
}

/// Only a name for the other end of a `MemorySocket`. Nothing is sent there.
const OTHER_END: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

impl NonBlockingSocket<SocketAddr> for MemorySocket {
    fn send_to(&mut self, message: &Message, _: &SocketAddr) {
        self.outbox.send(message.clone()).unwrap();
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        self.inbox.try_iter().map(|message| (OTHER_END, message)).collect()
    }
}

/// From this tick on, a faulty peer's game does something that the other's doesn't.
const FAULT_TICK: u64 = 55;

/// Plays 200 frames in which one peer is faulty, and returns the first breakdown that each peer reports.
fn play_with_a_fault(adjust: fn(SessionBuilder<Config>) -> SessionBuilder<Config>) -> [Option<Breakdown>; 2] {
    let [(to_first, first_inbox), (to_second, second_inbox)] = [channel(), channel()];
    let ends = [(0, to_second, first_inbox), (1, to_first, second_inbox)];
    let mut peers = ends.map(|(player, outbox, inbox)| {
        let builder = adjust(peer_session(player, OTHER_END).unwrap());
        Peer::new(player, builder, MemorySocket { outbox, inbox }).unwrap()
    });
    let (start, mut breakdowns) = (Instant::now(), [None; 2]);
    while peers.iter().any(|peer| peer.session.current_frame() < 200) {
        assert!(start.elapsed() < PATIENCE, "the peers have stalled");
        // This is done in every frame, since a rollback would undo it if it were done once.
        if peers[1].game.sim.ticks() >= FAULT_TICK {
            peers[1].game.reloads = [200; 2];
        }
        for (peer, breakdown) in peers.iter_mut().zip(&mut breakdowns) {
            *breakdown = breakdown.or(peer.frame().err());
        }
    }
    assert_ne!(peers[0].hashes[180], peers[1].hashes[180], "the fault changes the fight");
    breakdowns
}

#[test]
fn both_peers_report_a_desync_at_the_next_checksum() {
    let frame = FAULT_TICK.next_multiple_of(CHECKSUM_INTERVAL.into()) as i32;
    assert_eq!(play_with_a_fault(|builder| builder), [Some(Breakdown::Desync { frame }); 2]);
}

#[test]
fn without_desync_detection_peers_drift_apart_unnoticed() {
    let breakdowns = play_with_a_fault(|builder| builder.with_desync_detection_mode(DesyncDetection::Off));
    assert_eq!(breakdowns, [None; 2]);
}
