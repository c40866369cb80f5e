//! Windows and macOS.

use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use gilrs::{Axis, Gilrs};
use macroquad::math::vec2;

use crate::devices::{Button, Gamepad};
use crate::sound::Mixer;

/// Plays for as long as the result is kept.
pub(super) fn stream(mixer: Arc<Mutex<Mixer>>) -> Option<impl Sized> {
    let device = cpal::default_host().default_output_device()?;
    let config: cpal::StreamConfig = device.default_output_config().ok()?.into();
    let (rate, channels) = (config.sample_rate, usize::from(config.channels));
    let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        samples.fill(0.0);
        let Ok(mut mixer) = mixer.lock() else { return };
        for frame in samples.chunks_mut(channels) {
            frame.iter_mut().zip(mixer.next(rate)).for_each(|(sample, side)| *sample = side);
        }
    };
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}

const BUTTONS: [(gilrs::Button, Button); 16] = [
    (gilrs::Button::South, Button::South),
    (gilrs::Button::East, Button::East),
    (gilrs::Button::West, Button::West),
    (gilrs::Button::North, Button::North),
    (gilrs::Button::LeftTrigger, Button::LeftBumper),
    (gilrs::Button::RightTrigger, Button::RightBumper),
    (gilrs::Button::LeftTrigger2, Button::LeftTrigger),
    (gilrs::Button::RightTrigger2, Button::RightTrigger),
    (gilrs::Button::Select, Button::Back),
    (gilrs::Button::Start, Button::Start),
    (gilrs::Button::LeftThumb, Button::LeftStick),
    (gilrs::Button::RightThumb, Button::RightStick),
    (gilrs::Button::DPadUp, Button::Up),
    (gilrs::Button::DPadDown, Button::Down),
    (gilrs::Button::DPadLeft, Button::Left),
    (gilrs::Button::DPadRight, Button::Right),
];

#[derive(Debug)]
pub(in crate::desktop) struct Gamepads(Gilrs);

impl Gamepads {
    pub(in crate::desktop) fn open() -> Option<Gamepads> {
        Gilrs::new().ok().map(Gamepads)
    }

    pub(in crate::desktop) fn read(&mut self) -> Gamepad {
        while self.0.next_event().is_some() {}
        let mut all = Gamepad::default();
        for (_, pad) in self.0.gamepads() {
            BUTTONS.into_iter().for_each(|(theirs, ours)| all.hold(ours, pad.is_pressed(theirs)));
            all.push(0, vec2(pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY)));
            all.push(1, vec2(pad.value(Axis::RightStickX), pad.value(Axis::RightStickY)));
        }
        all
    }
}
