//! Motion inputs.

use fastrand::Rng;
use tegotae::time::{Motion, MotionBuffer};

fn stick_of(digit: u8) -> [i8; 2] {
    [(digit - b'1') % 3, (digit - b'1') / 3].map(|part| part as i8 - 1)
}

/// One direction of the numpad a tick. If it `is_frozen`, those are not the actor's own ticks.
fn play(buffer: &mut MotionBuffer, directions: &str, is_frozen: bool) {
    for digit in directions.bytes() {
        buffer.record(stick_of(digit));
        if !is_frozen {
            buffer.end_tick();
        }
    }
}

fn finds(motion: Motion, directions: &str) -> bool {
    let mut buffer = MotionBuffer::new();
    play(&mut buffer, directions, false);
    buffer.has(&motion, false)
}

#[test]
fn a_motion_needs_its_directions_in_order_and_in_time() {
    for (notation, directions, wanted) in [
        ("236", "5236", true),
        ("236", "2223356", true),
        ("236", "26", false),
        ("236", "632", false),
        ("236", "222222222222236", true),
        ("236", "23666666", false),
        ("623", "65236", true),
        ("656", "66556", true),
        ("656", "66666", false),
    ] {
        assert_eq!(finds(Motion::new(notation).unwrap().with_ticks(6), directions), wanted, "{directions}");
    }
}

#[test]
fn a_charge_may_move_between_its_diagonals_but_not_let_go() {
    let boom = Motion::new("[4]6").unwrap().with_charge(6).with_ticks(3);
    for (directions, wanted) in
        [("4444446", true), ("444446", false), ("11447753", true), ("44454446", false), ("4444445556", false)]
    {
        assert_eq!(finds(boom, directions), wanted, "{directions}");
    }
}

#[test]
fn a_stop_does_not_age_a_motion_and_builds_a_charge() {
    let mut buffer = MotionBuffer::new();
    play(&mut buffer, "23", false);
    play(&mut buffer, &"3".repeat(50), true);
    play(&mut buffer, "6", false);
    assert!(buffer.take(&Motion::new("236").unwrap().with_ticks(2), false));
    play(&mut buffer, &"2".repeat(40), true);
    play(&mut buffer, "8", false);
    let flash_kick = Motion::new("[2]8").unwrap();
    assert!(buffer.take(&flash_kick, false) && !buffer.take(&flash_kick, false));
}

#[test]
fn it_agrees_with_a_search_of_every_tick_on_either_side() {
    let (mut rng, mut found) = (Rng::with_seed(2), 0);
    for notation in ["236", "623", "656", "2141", "63214"] {
        let motion = Motion::new(notation).unwrap().with_ticks(20);
        let (mut buffers, mut past) = ([MotionBuffer::new(); 2], vec![b'5']);
        for _ in 0..2000 {
            let digit = if rng.bool() { past[past.len() - 1] } else { rng.u8(b'1'..=b'6') };
            past.push(digit);
            let [x, y] = stick_of(digit);
            for (buffer, stick) in buffers.iter_mut().zip([[x, y], [-100 * x, 100 * y]]) {
                buffer.record(stick);
                buffer.end_tick();
            }
            let mut recent = past[past.len().saturating_sub(21).max(1)..].iter();
            let wanted = notation.bytes().all(|step| recent.any(|&digit| digit == step));
            assert_eq!([buffers[0].has(&motion, false), buffers[1].has(&motion, true)], [wanted; 2]);
            found += usize::from(wanted);
        }
    }
    assert!((1000..9000).contains(&found), "{found}");
}

#[test]
fn bad_notation_is_refused_with_its_place() {
    let too_long = "26".repeat(9);
    for (notation, place) in
        [("", 1), ("230", 3), ("2 3", 2), ("[4", 1), ("66", 2), ("2→", 2), (&too_long, 17)]
    {
        let error = Motion::new(notation).unwrap_err();
        assert!(
            matches!(error, tegotae::time::TimeError::BadMotion { place: at, .. } if at == place),
            "{error}"
        );
    }
}
