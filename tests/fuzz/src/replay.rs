//! Replays, which are then played. The input is a file; or a format version and then payloads between markers,
//! which are packed and framed.

use std::io::Read;

use flate2::Crc;
use flate2::read::DeflateDecoder;
use tegotae::voxel::{BlockKind, Direction};
use tegotae_arena::{Buttons, Command, Fight, Input, Options, Recorder, Replay, Scene};

use crate::scene::{SMALL, floor, is_small};

const MAGIC: &[u8] = b"TEGOPLAY";
const BETWEEN: &[u8] = b"<frame>";

fn checked(bytes: &[u8]) -> Vec<u8> {
    let mut crc = Crc::new();
    crc.update(bytes);
    [bytes, &crc.sum().to_le_bytes()].concat()
}

/// Deflate's form for bytes that are left as they are.
fn stored(bytes: &[u8]) -> Vec<u8> {
    let length = bytes.len() as u16;
    [&[1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), bytes].concat()
}

fn framed(input: &[u8]) -> Vec<u8> {
    let (&format, mut rest) = input.split_first().unwrap_or((&2, &[]));
    let (mut file, mut is_first) = ([MAGIC, &checked(&[format, 0, 1, 0])].concat(), true);
    while !rest.is_empty() {
        let end = rest.windows(BETWEEN.len()).position(|run| run == BETWEEN).unwrap_or(rest.len());
        let payload = if is_first { stored(&rest[..end]) } else { rest[..end].into() };
        file.extend([checked(&(payload.len() as u32).to_le_bytes()), checked(&payload)].concat());
        (rest, is_first) = (rest.get(end + BETWEEN.len()..).unwrap_or_default(), false);
    }
    file
}

fn unframed(file: &[u8]) -> Vec<u8> {
    let (mut rest, mut payloads) = (&file[16..], Vec::new());
    while let Some(&length) = rest.first_chunk() {
        let end = 8 + u32::from_le_bytes(length) as usize;
        payloads.push(rest[8..end].to_vec());
        rest = &rest[end + 4..];
    }
    let packed = std::mem::take(&mut payloads[0]);
    DeflateDecoder::new(&packed[..]).read_to_end(&mut payloads[0]).unwrap();
    [&file[8..9], &payloads.join(BETWEEN)].concat()
}

pub(crate) fn run(input: &[u8]) -> bool {
    let file = if input.starts_with(MAGIC) { input.into() } else { framed(input) };
    let Ok(replay) = Replay::read(&file[..]) else { return false };
    let Options { actors, bullets, .. } = replay.options();
    // Counts that are in range, but large, only take long.
    if (40..=100_000).contains(&actors) || (400..=2_000_000).contains(&bullets) {
        return false;
    }
    let Ok(mut fight) = replay.start() else { return false };
    for &input in replay.inputs().iter().take(40) {
        if !is_small(&fight) || fight.tick_with(input).is_err() {
            break;
        }
    }
    replay.matches(&fight);
    true
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let mut world = floor();
    let [door, _] = world.add_door(BlockKind::SOLID, BlockKind::layer(0.1).unwrap()).unwrap();
    let ramp = world.add_kind(BlockKind::slope(Direction::Left, 0.1, 0.7).unwrap()).unwrap();
    world.set([0, 0, 3], door).and_then(|()| world.set([3, 0, 0], ramp)).unwrap();
    let scene = Scene::from_bytes("sample", SMALL.as_bytes()).unwrap();
    let recorded = |(ticks, bullets)| {
        let options = Options { seed: 1, actors: 2, bullets };
        let mut fight = Fight::with_scene(&scene, world.clone(), options).unwrap();
        let mut recorder = Recorder::new(&fight, &[[9; 3]; 2]).unwrap();
        for tick in 0..ticks {
            let input = match tick {
                1 => Input::default().with_command(Command::Tune(fight.feel())),
                2 => Input::default().with_command(Command::Send { actor: fight.hero(), cell: [2, 0, 2] }),
                3 => Input::default().with_buttons(Buttons::DIG | Buttons::PLACE | Buttons::USE),
                _ => fight.bot_input(),
            };
            fight.tick_with(input).unwrap();
            recorder.record(input, &fight);
        }
        recorder.finish()
    };
    let [short, long] = [(5, 0), (33, 3)].map(recorded);
    let old = include_bytes!("../../determinism/tests/samples/version-1.replay");
    vec![unframed(&short), unframed(&long), unframed(old), short]
}
