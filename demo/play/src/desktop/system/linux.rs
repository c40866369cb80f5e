//! Linux: sound by the protocol of PulseAudio, which PipeWire speaks too; gamepads by evdev; the layout from X11.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use evdev::{AbsoluteAxisCode as Axis, KeyCode as Code};
use macroquad::math::vec2;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client};
use x11rb::protocol::xproto::ConnectionExt;

use crate::devices::{Button, Gamepad, Layout};
use crate::sound::{Mixer, SAMPLE_RATE};

/// Two channels of `f32`.
const FRAME_BYTES: usize = 8;
/// The server's own choice is two seconds.
const LATENCY_MS: u32 = 40;
const BETWEEN_SEARCHES: Duration = Duration::from_secs(1);
/// Sony's and Nintendo's drivers name the two upper face buttons by their places. The others go by an Xbox's letters.
const VENDORS_BY_PLACE: [u16; 2] = [0x054c, 0x057e];

/// Plays for as long as the result is kept.
pub(super) fn stream(mixer: Arc<Mutex<Mixer>>) -> Option<impl Sized> {
    let any = u32::MAX;
    let params = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 2, sample_rate: SAMPLE_RATE },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: SAMPLE_RATE * LATENCY_MS / 1000 * FRAME_BYTES as u32,
            max_length: any,
            pre_buffering: any,
            minimum_request_length: any,
            fragment_size: any,
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let fill = move |bytes: &mut [u8]| {
        let Ok(mut mixer) = mixer.lock() else { return 0 };
        let (frames, _) = bytes.as_chunks_mut::<FRAME_BYTES>();
        for frame in frames.iter_mut() {
            frame.copy_from_slice(mixer.next(SAMPLE_RATE).map(f32::to_le_bytes).as_flattened());
        }
        frames.len() * FRAME_BYTES
    };
    let client = Client::from_env(c"Tegotae").ok()?;
    let stream = futures_executor::block_on(client.create_playback_stream(params, fill.as_playback_source()));
    Some((stream.ok()?, client))
}

/// miniquad names a key by its letter here. This tells where each letter is.
pub(in crate::desktop) fn x11_layout() -> Option<Layout> {
    const ESCAPE: u32 = 0xff1b;
    /// The rows of QWERTY, each after the key code of its first letter.
    const ROWS: [(usize, &str); 4] =
        [(10, "1234567890-="), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(9, 50).ok()?.reply().ok()?;
    let keysym =
        |code: usize| mapping.keysyms.get((code - 9) * usize::from(mapping.keysyms_per_keycode)).copied();
    let letter_at = |on_qwerty: char| {
        let code = ROWS.iter().find_map(|(first, row)| Some(first + row.find(on_qwerty)?))?;
        // The keysyms of Latin-1 are its code points.
        keysym(code).and_then(|keysym| u8::try_from(keysym).ok()).map(char::from)
    };
    // A remote server may number its keys otherwise.
    (keysym(9) == Some(ESCAPE)).then(|| Layout::of(letter_at))
}

#[derive(Debug)]
pub(in crate::desktop) struct Gamepads {
    open: Vec<evdev::Device>,
    found: Receiver<evdev::Device>,
}

impl Gamepads {
    pub(in crate::desktop) fn open() -> Option<Gamepads> {
        let (sender, found) = mpsc::channel();
        // Opening and closing a device can take many milliseconds.
        let search = move || {
            let mut tried = BTreeSet::<PathBuf>::new();
            while let Ok(entries) = std::fs::read_dir("/dev/input") {
                let paths: BTreeSet<_> = entries.flatten().map(|entry| entry.path()).collect();
                tried.retain(|path| paths.contains(path));
                for path in &paths - &tried {
                    // A new device may be readable only a moment later.
                    let Ok(device) = evdev::Device::open(&path) else { continue };
                    tried.insert(path);
                    let is_gamepad =
                        device.supported_keys().is_some_and(|keys| keys.contains(Code::BTN_SOUTH));
                    if is_gamepad && sender.send(device).is_err() {
                        return;
                    }
                }
                thread::sleep(BETWEEN_SEARCHES);
            }
        };
        thread::Builder::new().spawn(search).ok()?;
        Some(Gamepads { open: Vec::new(), found })
    }

    pub(in crate::desktop) fn read(&mut self) -> Gamepad {
        self.open.extend(self.found.try_iter());
        let mut all = Gamepad::default();
        self.open.retain(|device| {
            // It fails once the gamepad is unplugged.
            let (Ok(keys), Ok(axes)) = (device.get_key_state(), device.get_absinfo()) else { return false };
            let axes: Vec<_> =
                axes.map(|(axis, it)| (axis, [it.minimum(), it.value(), it.maximum()])).collect();
            add(&mut all, device.input_id().vendor(), |code| keys.contains(code), &axes);
            true
        });
        all
    }
}

/// Each of `axes` comes with its least, its present and its greatest value.
fn add(all: &mut Gamepad, vendor: u16, is_down: impl Fn(Code) -> bool, axes: &[(Axis, [i32; 3])]) {
    let axis = |wanted: Axis| {
        let &(_, values) = axes.iter().find(|(axis, [least, _, most])| *axis == wanted && least < most)?;
        let [least, value, most] = values.map(|value| value as f32);
        Some((value - least) / (most - least) * 2.0 - 1.0)
    };
    let stick = |x, y| Some(vec2(axis(x)?, -axis(y)?));
    // Over Bluetooth, many have their right stick where the others have their triggers.
    let (right, triggers) = match stick(Axis::ABS_RX, Axis::ABS_RY) {
        Some(right) => (Some(right), [Axis::ABS_Z, Axis::ABS_RZ]),
        None => (stick(Axis::ABS_Z, Axis::ABS_RZ), [Axis::ABS_BRAKE, Axis::ABS_GAS]),
    };
    all.push(0, stick(Axis::ABS_X, Axis::ABS_Y).unwrap_or_default());
    all.push(1, right.unwrap_or_default());
    let [left_trigger, right_trigger] = triggers.map(|trigger| axis(trigger).is_some_and(|pull| pull > 0.0));
    let hat = stick(Axis::ABS_HAT0X, Axis::ABS_HAT0Y).unwrap_or_default();
    let by_place = VENDORS_BY_PLACE.contains(&vendor);
    for (button, code, by_axis) in [
        (Button::South, Code::BTN_SOUTH, false),
        (Button::East, Code::BTN_EAST, false),
        (Button::West, if by_place { Code::BTN_WEST } else { Code::BTN_NORTH }, false),
        (Button::North, if by_place { Code::BTN_NORTH } else { Code::BTN_WEST }, false),
        (Button::LeftBumper, Code::BTN_TL, false),
        (Button::RightBumper, Code::BTN_TR, false),
        (Button::LeftTrigger, Code::BTN_TL2, left_trigger),
        (Button::RightTrigger, Code::BTN_TR2, right_trigger),
        (Button::Back, Code::BTN_SELECT, false),
        (Button::Start, Code::BTN_START, false),
        (Button::LeftStick, Code::BTN_THUMBL, false),
        (Button::RightStick, Code::BTN_THUMBR, false),
        (Button::Up, Code::BTN_DPAD_UP, hat.y > 0.5),
        (Button::Down, Code::BTN_DPAD_DOWN, hat.y < -0.5),
        (Button::Left, Code::BTN_DPAD_LEFT, hat.x < -0.5),
        (Button::Right, Code::BTN_DPAD_RIGHT, hat.x > 0.5),
    ] {
        all.hold(button, is_down(code) || by_axis);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ranges are those of the kernel's drivers xpad and hid-playstation.
    #[test]
    fn two_makers_gamepads_that_are_held_alike_read_alike() {
        let read = |vendor, west, [least, middle, most]: [i32; 3]| {
            let (mut all, stick) = (Gamepad::default(), |value| [least, value, most]);
            let axes = [
                (Axis::ABS_X, stick(middle)),
                (Axis::ABS_Y, stick(least)),
                (Axis::ABS_RX, stick(most)),
                (Axis::ABS_RY, stick(middle)),
                (Axis::ABS_Z, [0, 0, 255]),
                (Axis::ABS_RZ, [0, 255, 255]),
                (Axis::ABS_HAT0X, [-1, -1, 1]),
                (Axis::ABS_HAT0Y, [-1, 0, 1]),
            ];
            add(&mut all, vendor, |code| code.code() == west, &axes);
            all
        };
        for pad in [read(0x045e, 0x133, [-32768, 0, 32767]), read(0x054c, 0x134, [0, 128, 255])] {
            let held: Vec<_> = pad.changes(Gamepad::default()).map(|change| change.0).collect();
            assert_eq!(held, [Button::West, Button::RightTrigger, Button::Left]);
            assert_eq!(pad.tilts().map(|tilt| (tilt * 50.0).round()), [vec2(0.0, 50.0), vec2(50.0, 0.0)]);
        }
    }
}
