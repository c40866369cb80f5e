//! Sliders for the feel of a blow.

use macroquad::math::{Rect, Vec2, vec2};
use tegotae_arena::Feel;

use super::chart;
use super::ink::{self, BACKDROP, BLUE, FAINT, GOLD, GREEN, MARGIN, RED, TEXT, TOP, WELL, line};
use crate::frame::{Canvas, Font};
use crate::session::Session;

const SIZE: Vec2 = vec2(304.0, 350.0);
const INSET: f32 = 12.0;

struct Slider {
    name: &'static str,
    unit: &'static str,
    /// It runs from 0 to this, in steps of 1 / `steps_a_unit`.
    most: f64,
    steps_a_unit: f64,
    get: fn(Feel) -> f64,
    set: fn(Feel, f64) -> Feel,
}

const SLIDERS: [Slider; 3] = [
    Slider {
        name: "length",
        unit: "× as long",
        most: Feel::MOST_LENGTH as f64,
        steps_a_unit: 20.0,
        get: |feel| feel.length().into(),
        set: |feel, value| feel.with_length(value as _),
    },
    Slider {
        name: "scale",
        unit: "× the speed",
        most: 1.0,
        steps_a_unit: 100.0,
        get: |feel| feel.scale().into(),
        set: |feel, value| feel.with_scale(value as _),
    },
    Slider {
        name: "shake",
        unit: " blocks",
        most: 1.0,
        steps_a_unit: 100.0,
        get: |feel| feel.shake().into(),
        set: |feel, value| feel.with_shake(value as _),
    },
];

impl Slider {
    fn tune(&self, value: f64, session: &mut Session) {
        let value = (value.clamp(0.0, self.most) * self.steps_a_unit).round() / self.steps_a_unit;
        session.tune((self.set)(session.feel(), value));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Switch,
    Slider(usize),
    Save,
    Backdrop,
}

#[derive(Debug)]
pub(super) struct Panel {
    corner: Vec2,
    /// The slider that the arrow keys move.
    focus: usize,
}

impl Panel {
    /// On a canvas of `size`.
    pub(super) fn new(size: Vec2) -> Panel {
        Panel { corner: vec2(size.x - MARGIN - SIZE.x, TOP).round(), focus: 0 }
    }

    pub(super) fn area(&self, part: Part) -> Rect {
        let row = |top, height| Rect::new(INSET, top, SIZE.x - 2.0 * INSET, height);
        let area = match part {
            Part::Switch => Rect::new(SIZE.x - INSET - 84.0, 10.0, 84.0, 24.0),
            Part::Slider(slider) => row(44.0 + 44.0 * slider as f32, 40.0),
            Part::Save => row(SIZE.y - INSET - 26.0, 26.0),
            Part::Backdrop => Rect::new(0.0, 0.0, SIZE.x, SIZE.y),
        };
        area.offset(self.corner)
    }

    pub(super) fn part_at(&self, at: Vec2) -> Option<Part> {
        let mut parts =
            (0..SLIDERS.len()).map(Part::Slider).chain([Part::Switch, Part::Save, Part::Backdrop]);
        parts.find(|&part| self.area(part).contains(at))
    }

    pub(super) fn move_focus(&mut self, down: bool) {
        self.focus = (self.focus + if down { 1 } else { SLIDERS.len() - 1 }) % SLIDERS.len();
    }

    pub(super) fn nudge(&self, up: bool, session: &mut Session) {
        let slider = &SLIDERS[self.focus];
        slider
            .tune((slider.get)(session.feel()) + if up { 1.0 } else { -1.0 } / slider.steps_a_unit, session);
    }

    pub(super) fn drag(&mut self, slider: usize, x: f32, session: &mut Session) {
        self.focus = slider;
        let area = self.area(Part::Slider(slider));
        SLIDERS[slider].tune(f64::from((x - area.x) / area.w) * SLIDERS[slider].most, session);
    }

    pub(super) fn draw(&mut self, session: &Session, size: Vec2, pointer: Vec2, canvas: &mut Canvas) {
        self.corner = Panel::new(size).corner;
        let feel = session.feel();
        canvas.rect(self.area(Part::Backdrop), BACKDROP);
        canvas.text(self.corner + INSET, Font::Bold, TEXT, "Hit stop");
        let switch = if feel.hit_stop() { (GREEN, "on") } else { (RED, "off") };
        for (part, label) in [
            (Part::Switch, line([(GOLD, "H "), switch])),
            (Part::Save, line([(GOLD, "Enter "), (TEXT, "save as a scene")])),
        ] {
            let area = self.area(part);
            canvas.rect(area, if area.contains(pointer) { [255, 255, 255, 60] } else { WELL });
            ink::write(canvas, area.center() - vec2(ink::width(&label) / 2.0, 8.0), &label);
        }
        for (i, slider) in SLIDERS.iter().enumerate() {
            let (area, value) = (self.area(Part::Slider(i)), (slider.get)(feel));
            let (color, hint) = if i == self.focus { (GOLD, " < arrows >") } else { (FAINT, "") };
            ink::write(canvas, area.point(), &line([(TEXT, slider.name), (GOLD, hint)]));
            let reading = line([(TEXT, &format!("{value:.2}")), (FAINT, slider.unit)]);
            ink::write(canvas, vec2(area.right() - ink::width(&reading), area.y), &reading);
            let filled = (area.w * (value / slider.most) as f32).round();
            canvas.rect(Rect::new(area.x, area.y + 25.0, area.w, 6.0), WELL);
            canvas.rect(Rect::new(area.x, area.y + 25.0, filled, 6.0), color);
            canvas.rect(Rect::new(area.x + filled - 4.0, area.y + 20.0, 8.0, 16.0), TEXT);
        }
        let title = line([(TEXT, "time scale  "), (GOLD, "hero  "), (BLUE, "world")]);
        ink::write(canvas, self.corner + vec2(INSET, 182.0), &title);
        chart::time_scale(
            session,
            Rect::new(INSET, 204.0, SIZE.x - 2.0 * INSET, 96.0).offset(self.corner),
            canvas,
        );
    }
}
