//! The stick and buttons of a touch screen.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::KeyCode;
use tegotae_arena::Scene;

use crate::frame::{Color, Font, Frame};

/// How far a thumb goes for a full tilt, and how far it may wobble for none.
const TRAVEL: f32 = 44.0;
const WOBBLE: f32 = 6.0;
/// A thumb may miss a button by this much.
const SLACK: f32 = 12.0;
/// From the bottom left corner, to where the stick is shown while no thumb is on it.
const STICK_HOME: Vec2 = vec2(72.0, -76.0);

#[derive(Clone, Copy)]
enum Name {
    Own(&'static str),
    /// That of one of the hero's attacks.
    Attack(usize),
}

/// Each with its name, its middle from the bottom right corner, and its radius.
const BUTTONS: [(KeyCode, Name, Vec2, f32); 7] = [
    (KeyCode::Space, Name::Own("jump"), vec2(-46.0, -50.0), 34.0),
    (KeyCode::J, Name::Attack(0), vec2(-122.0, -46.0), 34.0),
    (KeyCode::K, Name::Attack(1), vec2(-106.0, -118.0), 30.0),
    (KeyCode::LeftShift, Name::Own("dash"), vec2(-40.0, -122.0), 27.0),
    (KeyCode::I, Name::Attack(2), vec2(-190.0, -40.0), 27.0),
    (KeyCode::L, Name::Own("shot"), vec2(-170.0, -102.0), 23.0),
    (KeyCode::F, Name::Own("door"), vec2(-150.0, -160.0), 21.0),
];

/// What a finger does, which is settled as it comes down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Finger {
    /// The stick is wherever the thumb came down.
    Stick {
        middle: Vec2,
    },
    Button(KeyCode),
    Camera,
    /// It is on the panel, and acts as the mouse.
    Pointer,
}

#[derive(Debug, Default)]
pub(crate) struct Touches {
    /// Each with its id, and where it is.
    fingers: Vec<(u64, Finger, Vec2)>,
}

/// Those that the scene has a use for: the key, name, middle and radius of each.
fn buttons(scene: &Scene, size: Vec2) -> impl Iterator<Item = (KeyCode, &str, Vec2, f32)> {
    BUTTONS.into_iter().filter_map(move |(key, name, at, radius)| {
        let name = match name {
            Name::Own(name) => name,
            Name::Attack(index) => scene.hero_attacks().nth(index)?,
        };
        (key != KeyCode::F || !scene.is_side_view()).then_some((key, name, size + at, radius))
    })
}

impl Touches {
    /// Takes a new finger on a canvas of `size`.
    pub(crate) fn begin(
        &mut self,
        id: u64,
        at: Vec2,
        is_on_panel: bool,
        scene: &Scene,
        size: Vec2,
    ) -> Finger {
        let misses = buttons(scene, size).map(|(key, _, middle, radius)| (key, middle.distance(at) - radius));
        let finger = match misses.min_by(|a, b| a.1.total_cmp(&b.1)) {
            _ if is_on_panel => Finger::Pointer,
            Some((key, miss)) if miss < SLACK => Finger::Button(key),
            _ if at.x < size.x / 2.0 && self.stick().is_none() => Finger::Stick { middle: at },
            _ => Finger::Camera,
        };
        self.fingers.push((id, finger, at));
        finger
    }

    /// Gives the finger, and how far it has moved.
    pub(crate) fn slide(&mut self, id: u64, to: Vec2) -> Option<(Finger, Vec2)> {
        let (_, finger, at) = self.fingers.iter_mut().find(|finger| finger.0 == id)?;
        if let Finger::Stick { middle } = finger {
            // The stick is dragged along, so turning back takes no long way.
            *middle = to - (to - *middle).clamp_length_max(TRAVEL);
        }
        Some((*finger, to - std::mem::replace(at, to)))
    }

    pub(crate) fn end(&mut self, id: u64) -> Option<Finger> {
        let index = self.fingers.iter().position(|finger| finger.0 == id)?;
        Some(self.fingers.remove(index).1)
    }

    /// Its middle, and where the thumb is.
    fn stick(&self) -> Option<[Vec2; 2]> {
        self.fingers.iter().find_map(|&(_, finger, at)| match finger {
            Finger::Stick { middle } => Some([middle, at]),
            _ => None,
        })
    }

    /// To the right, and ahead.
    pub(crate) fn tilt(&self) -> Vec2 {
        let push = self.stick().map_or(Vec2::ZERO, |[middle, at]| at - middle);
        if push.length() < WOBBLE { Vec2::ZERO } else { push * vec2(1.0, -1.0) / TRAVEL }
    }

    pub(crate) fn draw(&self, scene: &Scene, frame: &mut Frame) {
        let size = frame.lens.size;
        let [middle, thumb] = self.stick().unwrap_or([vec2(0.0, size.y) + STICK_HOME; 2]);
        button(frame, middle, TRAVEL + 12.0, false, "");
        button(frame, thumb, 24.0, self.stick().is_some(), "run");
        for (key, name, middle, radius) in buttons(scene, size) {
            let is_down = self.fingers.iter().any(|finger| finger.1 == Finger::Button(key));
            button(frame, middle, radius, is_down, name);
        }
    }
}

fn button(frame: &mut Frame, middle: Vec2, radius: f32, is_down: bool, name: &str) {
    const SIDES: u32 = 32;
    let fill: Color = if is_down { [200, 150, 40, 210] } else { [14, 16, 26, 150] };
    // The canvas has no round shapes, so these lie just before the eye.
    let lens = frame.lens;
    let point = |side: u32, radius: f32| {
        lens.eye + lens.ray(middle + Vec2::from_angle(side as f32 / SIDES as f32 * TAU) * radius) * 2.0
    };
    for (inner, outer, color) in [(0.0, radius - 2.0, fill), (radius - 2.0, radius, [255, 255, 255, 150])] {
        for side in 0..SIDES {
            let corners = [(side, inner), (side, outer), (side + 1, outer), (side + 1, inner)];
            frame.marks.quad(corners.map(|(side, radius)| point(side, radius)), [color; 4]);
        }
    }
    let name: String = name.chars().take(8).collect();
    frame.canvas.text(middle - Font::Small.measure(&name) / 2.0, Font::Small, [255; 4], &name);
}
