//! The panel: where its parts lie, which of them has the focus, and how they look.
//!
//! It is open in full, or else shows only what the moment calls for, such as the switches in the yard.

use macroquad::math::{Rect, Vec2, vec2};
use tegotae_arena::{Feel, Phase};

use super::chart;
use super::ink::{self, BACKDROP, BLUE, FAINT, GOLD, Line, TEXT, WELL, line};
use super::parts::{Ingredient, KEYS, Part, SLIDERS, next_preset};
use crate::devices::Device;
use crate::frame::{Canvas, Color};
use crate::session::Session;

const WIDTH: f32 = 336.0;
/// From the edge of the canvas, from that of the panel, and between two parts.
const MARGIN: f32 = 4.0;
const INSET: f32 = 6.0;
const GAP: f32 = 3.0;
/// The score and health are above this.
const TOP: f32 = 34.0;
/// Of a slider's row, the name takes this much at the left, and the number at the right.
const SLIDER_TEXT: [f32; 2] = [88.0, 42.0];
/// The hero is drawn at least this far from the panel, if there is room.
const ELBOW_ROOM: f32 = 130.0;
const LIT: Color = [52, 132, 84, 255];

#[derive(Debug)]
enum Row {
    Parts(Vec<Part>),
    FrameBar,
    Plot,
}

#[derive(Debug)]
pub(super) struct Panel {
    pub is_open: bool,
    /// What the arrow keys are on, while it is open.
    pub focus: Part,
    /// These three are of the last frame.
    pub area: Option<Rect>,
    rows: Vec<(Row, Rect)>,
    parts: Vec<(Part, Rect)>,
}

impl Default for Panel {
    fn default() -> Panel {
        Panel { is_open: false, focus: Part::Slider(0), area: None, rows: Vec::new(), parts: Vec::new() }
    }
}

impl Panel {
    fn rows(&self, session: &Session) -> Vec<Row> {
        let (fight, parts) = (session.fight(), |parts: &[Part]| Row::Parts(parts.into()));
        let is_over = fight.phase() != Phase::Fighting;
        let go_on = (session.take.replay.is_none() && (fight.has_yard() || is_over)).then_some(Part::GoOn);
        let with_go_on = |rest: &[Part]| Row::Parts(go_on.iter().chain(rest).copied().collect());
        let presets = Row::Parts((0..Feel::PRESETS.len()).map(Part::Preset).collect());
        let mut rows = vec![presets, parts(&Ingredient::ALL.map(Part::Switch))];
        if self.is_open {
            rows.extend((0..SLIDERS.len()).map(|slider| parts(&[Part::Slider(slider)])));
            rows.extend([
                Row::FrameBar,
                Row::Plot,
                with_go_on(&[Part::OtherGame, Part::Restart, Part::Pause]),
            ]);
            rows.push(parts(&[Part::SaveScene, Part::SaveData, Part::Menu]));
        } else if session.is_waiting {
            rows.clear();
        } else if fight.is_in_yard() && go_on.is_some() {
            rows.extend([Row::FrameBar, with_go_on(&[Part::OtherGame, Part::Menu])]);
        } else if is_over {
            rows = vec![with_go_on(&[Part::Menu])];
        } else {
            rows = Vec::from_iter((session.device == Device::Touch).then(|| parts(&[Part::Menu])));
        }
        rows
    }

    /// Lays it out on a canvas of `size`. Gives the way from the middle of that to where the hero is in plain view.
    pub(super) fn lay_out(&mut self, session: &Session, size: Vec2) -> Vec2 {
        let (is_touch, is_upright) = (session.device == Device::Touch, size.x < 2.0 * WIDTH - 80.0);
        let button = if is_touch { ((size.y - TOP - 40.0) / 8.0).clamp(26.0, 36.0).floor() } else { 26.0 };
        let height_of = |row: &Row| match row {
            Row::Parts(_) => button,
            Row::FrameBar => chart::FRAME_BAR_HEIGHT,
            Row::Plot => 90.0,
        };
        let height =
            |rows: &[Row]| rows.iter().map(|row| height_of(row) + GAP).sum::<f32>() + 2.0 * INSET - GAP;
        let (mut rows, room) = (self.rows(session), if is_upright { size.y * 0.55 } else { size.y - TOP });
        if height(&rows) > room {
            rows.retain(|row| !matches!(row, Row::Plot));
        }
        if height(&rows) > room && self.is_open {
            rows.retain(|row| !matches!(row, Row::FrameBar));
        }

        let need = |part: &Part| ink::width(&self.label(*part, session)) + 8.0;
        let width = match &rows[..] {
            [Row::Parts(parts)] => parts.iter().map(|part| need(part) + 16.0).sum::<f32>() + 2.0 * INSET,
            _ => WIDTH,
        };
        // On a touch screen the buttons for blows are at the right, and must stay in reach.
        let is_left = is_touch && !is_upright && rows.len() > 1;
        let left = match () {
            () if is_upright && rows.len() > 1 => (size.x - width) / 2.0,
            () if is_left => MARGIN,
            () => size.x - MARGIN - width,
        };
        let area = Rect::new(left.round(), TOP, width, height(&rows));

        let (mut placed, mut parts, mut y) = (Vec::new(), Vec::new(), area.y + INSET);
        for row in rows {
            let rect = Rect::new(area.x + INSET, y, area.w - 2.0 * INSET, height_of(&row));
            if let Row::Parts(row) = &row {
                let spare = (rect.w + GAP - row.iter().map(need).sum::<f32>()) / row.len() as f32;
                let mut x = rect.x;
                for part in row {
                    parts.push((*part, Rect { x: x.round(), w: (need(part) + spare - GAP).round(), ..rect }));
                    x += need(part) + spare;
                }
            }
            y += rect.h + GAP;
            placed.push((row, rect));
        }
        (self.area, self.rows, self.parts) = ((!placed.is_empty()).then_some(area), placed, parts);

        let clear = |edge: f32, side: f32| (edge + ELBOW_ROOM - side / 2.0).clamp(0.0, side * 0.3);
        match () {
            () if self.rows.len() < 2 => Vec2::ZERO,
            () if is_upright => vec2(0.0, clear(area.bottom() - 50.0, size.y)),
            () => vec2(clear(width, size.x) * if is_left { 1.0 } else { -1.0 }, 0.0),
        }
    }

    pub(super) fn area_of(&self, part: Part) -> Option<Rect> {
        self.parts.iter().find(|other| other.0 == part).map(|part| part.1)
    }

    pub(super) fn part_at(&self, at: Vec2) -> Option<Part> {
        self.parts.iter().find(|part| part.1.contains(at)).map(|part| part.0)
    }

    /// Moves the focus to the nearest part in that direction, and round at the top and the bottom.
    pub(super) fn move_focus(&mut self, way: Vec2) {
        let Some(from) = self.area_of(self.focus).map(|area| area.center()) else {
            self.focus = Part::Slider(0);
            return;
        };
        let ahead = self.parts.iter().filter_map(|&(part, area)| {
            let to = area.center() - from;
            let is_in_line = (way.y == 0.0) == (to.y == 0.0) && part != self.focus;
            is_in_line.then(|| (part, to.dot(way).rem_euclid(1e4) * 1e3 + to.x.abs()))
        });
        self.focus = ahead.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.focus, |part| part.0);
    }

    pub(super) fn drag(&self, slider: usize, x: f32, session: &mut Session) {
        if let Some(track) = self.area_of(Part::Slider(slider)).map(track) {
            SLIDERS[slider].set_share((x - track.x) / track.w, session);
        }
    }

    /// Its name, after its key if the player has that at hand.
    fn label(&self, part: Part, session: &Session) -> Line {
        let key = match (part, session.device) {
            (Part::GoOn, Device::Keyboard) if !self.is_open => "Enter".into(),
            (Part::GoOn, Device::Gamepad) if !self.is_open => "Back".into(),
            (Part::Menu, Device::Keyboard) => "Tab".into(),
            (Part::Menu, Device::Gamepad) => "Start".into(),
            (_, Device::Keyboard) if part == next_preset(session) => session.layout.labels("T"),
            (_, Device::Keyboard) => {
                session.layout.labels(KEYS.iter().find(|key| key.0 == part).map_or("", |key| key.2))
            }
            _ => String::new(),
        };
        let color = if part.is_on(session) == Some(false) { FAINT } else { TEXT };
        let key = if key.is_empty() { key } else { key + " " };
        line([(GOLD, &key), (color, part.name(session, self.is_open))])
    }

    pub(super) fn draw(&self, session: &Session, pointer: Vec2, canvas: &mut Canvas) {
        let Some(area) = self.area else { return };
        canvas.rect(area, BACKDROP);
        for &(part, area) in &self.parts {
            let has_focus = self.is_open && part == self.focus && session.device != Device::Touch;
            if let Part::Slider(slider) = part {
                draw_slider(slider, area, has_focus, session.feel(), canvas);
                continue;
            }
            canvas.rect(area, if part.is_on(session) == Some(true) { LIT } else { WELL });
            if area.contains(pointer) && session.device == Device::Keyboard {
                canvas.rect(area, WELL);
            }
            if has_focus {
                [area.y, area.bottom() - 2.0]
                    .into_iter()
                    .for_each(|y| canvas.rect(Rect { y, h: 2.0, ..area }, GOLD));
            }
            let label = self.label(part, session);
            let (at, width) = (area.center() - vec2(ink::width(&label) / 2.0, 8.0), ink::width(&label));
            ink::write(canvas, at, &label);
            if part.is_on(session) == Some(false) {
                canvas.rect(Rect::new(at.x.round(), area.center().y.round(), width, 1.0), FAINT);
            }
        }
        for (row, area) in &self.rows {
            match row {
                Row::FrameBar => chart::frame_bar(session, *area, canvas),
                Row::Plot => {
                    let title = line([(TEXT, "time scale  "), (GOLD, "hero  "), (BLUE, "world")]);
                    ink::write(canvas, area.point(), &title);
                    chart::time_scale(session, Rect { y: area.y + 20.0, h: area.h - 24.0, ..*area }, canvas);
                }
                Row::Parts(_) => {}
            }
        }
    }
}

/// The part of a slider's row along which it slides.
pub(super) fn track(row: Rect) -> Rect {
    Rect::new(row.x + SLIDER_TEXT[0], row.center().y - 3.0, row.w - SLIDER_TEXT[0] - SLIDER_TEXT[1], 6.0)
}

fn draw_slider(index: usize, area: Rect, has_focus: bool, feel: Feel, canvas: &mut Canvas) {
    let (slider, track, y) = (&SLIDERS[index], track(area), area.center().y - 8.0);
    let (value, color) = ((slider.get)(feel), if has_focus { GOLD } else { TEXT });
    ink::write(canvas, vec2(area.x, y), &line([(color, slider.name)]));
    let reading = line([(color, &format!("{value:.2}"))]);
    ink::write(canvas, vec2(area.right() - ink::width(&reading), y), &reading);
    let filled = (track.w * value / slider.most).round();
    canvas.rect(track, WELL);
    canvas.rect(Rect { w: filled, ..track }, if has_focus { GOLD } else { FAINT });
    canvas.rect(Rect::new(track.x + filled - 4.0, y, 8.0, 16.0), TEXT);
}
