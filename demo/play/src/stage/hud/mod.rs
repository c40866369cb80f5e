//! What is written and drawn over the fight.

mod banner;
mod glass;
mod tags;

use macroquad::math::{Rect, Vec2, vec2};
use tegotae::sim::EventKind;
use tegotae_arena::{Fight, Figure, Phase};

use super::blend::{Blend, DANGER, GOLD, INK, Tween, WHITE, faded, ramp};
use super::cast::Cast;
use super::puppet::Cue;
use super::sight::Sight;
use crate::frame::{Canvas, Color, Font, Frame};

pub(super) use tags::{health_bars, outline_cell};

const MARGIN: f32 = 10.0;

#[derive(Debug)]
pub(super) struct Hud {
    /// The waves that have begun and the phase, each with the tick in which it came to be, if that was seen.
    wave: (usize, Option<u64>),
    phase: (Phase, Option<u64>),
    /// The tick in which the hero last lost health.
    hurt: Option<u64>,
    /// Whether the hero has fallen out of the world since it was last alive.
    fell: bool,
    health: f32,
    /// The share of the health bar that is lit. It runs down after the health.
    afterglow: Tween<f32>,
    /// How deep in slow motion the fight is. A short stop hardly moves it.
    slow: Tween<f32>,
}

impl Hud {
    pub(super) fn new(fight: &Fight) -> Hud {
        let (health, start) = (hero_health(fight), (fight.simulation().ticks() == 0).then_some(0));
        Hud {
            wave: (fight.waves(), start),
            phase: (fight.phase(), None),
            hurt: None,
            fell: false,
            health,
            afterglow: Tween::still(health),
            slow: Tween::still(0.0),
        }
    }

    /// Takes in a tick, in which the world ran at `scale`.
    pub(super) fn follow(&mut self, fight: &Fight, scale: f32) {
        let (tick, health) = (fight.simulation().ticks(), hero_health(fight));
        if fight.waves() != self.wave.0 {
            self.wave = (fight.waves(), Some(tick));
        }
        if fight.phase() != self.phase.0 {
            self.phase = (fight.phase(), Some(tick));
        }
        if health < self.health {
            self.hurt = Some(tick);
        }
        self.health = health;
        let mut own = fight.simulation().events().iter().filter(|event| event.actor == Some(fight.hero()));
        self.fell =
            health == 0.0 && (self.fell || own.any(|event| matches!(event.kind, EventKind::FellOut { .. })));
        let is_fresh = self.hurt.is_some_and(|hurt| tick - hurt < 24);
        self.afterglow.push((self.afterglow.to - if is_fresh { 0.0 } else { 0.008 }).max(health));
        self.slow.push((self.slow.to + if scale < 0.7 { 0.025 } else { -0.06 }).clamp(0.0, 1.0));
    }

    pub(super) fn draw(&self, fight: &Fight, cast: &Cast, sight: &Sight, frame: &mut Frame) {
        let slow = ramp(self.slow.at(sight.between), 0.4, 1.0);
        glass::edge(&mut frame.marks, sight, faded([36, 30, 110, 255], 0.6 * slow));
        let since_hurt = sight.since(self.hurt);
        let hurt = ramp(since_hurt, -1.0, 0.0) * ramp(since_hurt, 26.0, 2.0);
        let loss = 0.3 + 0.35 * ramp(self.afterglow.to - self.health, 0.0, 0.12);
        let lost = if self.phase.0 == Phase::Lost { 0.45 } else { 0.0 };
        glass::edge(&mut frame.marks, sight, faded([220, 20, 30, 255], (loss * hurt).max(lost)));
        glass::pointers(&mut frame.marks, fight, cast, sight);

        self.top_row(&mut frame.canvas, fight, sight);
        // A small picture has one place for both.
        if !self.banner(&mut frame.canvas, fight, sight) || sight.size.y > 480.0 {
            boss_bar(&mut frame.canvas, fight, cast, sight.size);
        }
    }

    fn top_row(&self, canvas: &mut Canvas, fight: &Fight, sight: &Sight) {
        let size = sight.size;
        let area = Rect::new(MARGIN, MARGIN, (size.x * 0.24).min(260.0).round(), 18.0);
        let color = if self.health > 0.3 { [52, 190, 92, 255] } else { DANGER };
        bar(canvas, area, self.health, self.afterglow.at(sight.between), color);
        let health = fight.simulation().combat().fighter(fight.hero()).map_or(0, |hero| hero.health());
        outlined(canvas, area.point() + vec2(5.0, -1.0), Font::Bold, WHITE, &health.to_string());
        if !fight.feel().hit_stop() {
            let (text, at) = ("hit stop off", vec2(MARGIN, area.bottom() + 6.0));
            canvas.rect(Rect::new(at.x - 2.0, at.y, Font::Small.measure(text).x + 12.0, 18.0), GOLD);
            canvas.text(at + vec2(4.0, 1.0), Font::Small, INK, text);
        }

        let (left, waves) = (fight.enemies_left(), fight.scene().waves());
        let text = match (fight.waves(), left) {
            _ if fight.is_in_yard() => "Training yard".into(),
            (0, 0) => String::new(),
            (0, _) => format!("{left} enemies"),
            (wave, 0) => format!("Wave {wave}/{waves}"),
            (wave, _) => format!("Wave {wave}/{waves} · {left} left"),
        };
        centered(canvas, vec2(size.x / 2.0, MARGIN - 1.0), Font::Bold, WHITE, &text);
        let score = format!("{:06}", fight.score());
        let at = vec2(size.x - MARGIN - Font::Bold.measure(&score).x, MARGIN - 1.0);
        outlined(canvas, at, Font::Bold, GOLD, &score);
    }
}

/// The share of its health that an actor has left.
fn health_of(fight: &Fight, cue: Cue<'_>) -> f32 {
    (cue.fighter.health() as f32 / fight.scene().look(cue.actor.kind()).health.max(1) as f32).min(1.0)
}

fn hero_health(fight: &Fight) -> f32 {
    Cue::of(fight, fight.hero()).map_or(0.0, |hero| health_of(fight, hero))
}

fn boss_bar(canvas: &mut Canvas, fight: &Fight, cast: &Cast, size: Vec2) {
    let bosses =
        cast.puppets.iter().filter(|(id, puppet)| puppet.figure == Figure::Boss && **id != fight.hero());
    let Some(boss) = bosses.filter_map(|(&id, _)| Cue::of(fight, id)).find(|boss| boss.fighter.health() > 0)
    else {
        return;
    };
    let width = (size.x * 0.36).min(420.0).round();
    let area = Rect::new(((size.x - width) / 2.0).round(), MARGIN + 25.0, width, 9.0);
    bar(canvas, area, health_of(fight, boss), 0.0, [226, 72, 190, 255]);
    let name: String = fight.scene().look(boss.actor.kind()).name.chars().take(24).collect();
    centered(canvas, vec2(size.x / 2.0, area.bottom() + 3.0), Font::Small, WHITE, &name.to_uppercase());
}

fn bar(canvas: &mut Canvas, area: Rect, share: f32, afterglow: f32, color: Color) {
    let rim = if area.h > 6.0 { 2.0 } else { 1.0 };
    let part = |share: f32| Rect { w: (area.w * share).ceil(), ..area };
    canvas
        .rect(Rect::new(area.x - rim, area.y - rim, area.w + 2.0 * rim, area.h + 2.0 * rim), faded(INK, 0.8));
    canvas.rect(part(afterglow), [255, 236, 200, 255]);
    canvas.rect(part(share), color);
    canvas.rect(Rect { h: (area.h / 3.0).floor(), ..part(share) }, color.blend(WHITE, 0.3));
}

/// Text that can be read on anything.
pub(super) fn outlined(canvas: &mut Canvas, at: Vec2, font: Font, color: Color, text: &str) {
    let ink = faded(INK, (f32::from(color[3]) / 255.0).powi(2));
    for (x, y) in [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (1.0, 2.0)] {
        canvas.text(at + vec2(x, y), font, ink, text);
    }
    canvas.text(at, font, color, text);
}

/// From the middle of its top.
fn centered(canvas: &mut Canvas, at: Vec2, font: Font, color: Color, text: &str) {
    outlined(canvas, at - vec2(font.measure(text).x / 2.0, 0.0), font, color, text);
}
