//! Plots of the last ticks.

use macroquad::math::{Rect, vec2};

use super::ink::{self, BACKDROP, BLUE, Column, FAINT, GOLD, GREEN, PADDING, RED, TEXT, WELL, line};
use crate::frame::{Canvas, Color, Font};
use crate::session::{Beat, Sample, Session};

const TICKS: usize = 240;
const TICK_MS: f32 = 1000.0 / 60.0;

pub(super) const FRAME_BAR_HEIGHT: f32 = 40.0;
const BEATS: [(Beat, &str, Color); 4] = [
    (Beat::Startup, "startup", GREEN),
    (Beat::Active, "active", RED),
    (Beat::Stop, "stop", GOLD),
    (Beat::Recovery, "recovery", BLUE),
];

/// The hero's last attack, with a cell for each tick.
pub(super) fn frame_bar(session: &Session, area: Rect, canvas: &mut Canvas) {
    let bar = Rect { y: area.y + 2.0, h: 18.0, ..area };
    canvas.rect(bar, WELL);
    let (name, beats) = match &session.take.last_swing {
        Some((attack, beats)) => (session.fight().scene().attack_name(*attack), &beats[..]),
        None => ("strike to see the ticks of a blow", &[][..]),
    };
    let name: String = name.chars().take(if beats.is_empty() { usize::MAX } else { 9 }).collect();
    let name_width = Font::Small.measure(&name).x + 8.0;
    canvas.text(vec2(bar.right() - name_width + 4.0, bar.y + 1.0), Font::Small, FAINT, &name);
    let cell = ((bar.w - name_width) / beats.len() as f32).min(5.0);
    let mut legend = Vec::new();
    for (beat, word, color) in BEATS {
        let ticks = (0..beats.len()).filter(|&tick| beats[tick] == beat);
        let width = if cell >= 3.0 { cell.floor() - 1.0 } else { cell };
        let left = |tick| bar.x + tick as f32 * if cell >= 3.0 { cell.floor() } else { cell };
        ticks.clone().for_each(|tick| canvas.rect(Rect { x: left(tick), w: width, ..bar }, color));
        legend.extend(line([(color, word), (TEXT, &format!(" {}  ", ticks.count()))]));
    }
    ink::write(canvas, vec2(area.x, area.y + 22.0), &legend);
}

/// Each with its distance from the left of a plot that is a pixel wide for each tick.
fn recent(session: &Session) -> impl Iterator<Item = (f32, &Sample)> + Clone {
    (0..TICKS).rev().map(|x| x as f32).zip(session.take.samples().iter().rev())
}

pub(super) fn time_scale(session: &Session, area: Rect, canvas: &mut Canvas) {
    let plot = Rect::new(area.right() - TICKS as f32, area.y, TICKS as f32, area.h);
    let level = |scale: f32| (plot.bottom() - 6.0 - scale.min(1.0) * (plot.h - 12.0)).round();
    canvas.rect(plot, WELL);
    for (scale, label) in [(1.0, "1"), (0.5, "0.5"), (0.0, "0")] {
        canvas.rect(Rect::new(plot.x, level(scale), plot.w, 1.0), WELL);
        let at = vec2(plot.x - 6.0 - Font::Small.measure(label).x, level(scale) - 8.0);
        canvas.text(at, Font::Small, FAINT, label);
    }
    // They lie side by side, so that both show where they are equal.
    for (color, shift) in [(BLUE, -2.0), (GOLD, 0.0)] {
        let mut later = None;
        for (x, sample) in recent(session) {
            let y = shift + level(if color == GOLD { sample.hero_scale } else { sample.world_scale });
            let next = later.replace(y).unwrap_or(y);
            canvas.rect(Rect::new(plot.x + x, y.min(next), 1.0, (y - next).abs() + 2.0), color);
        }
    }
}

pub(super) fn tick_cost(session: &Session, column: &mut Column, canvas: &mut Canvas) {
    let costs = recent(session).map(|(x, sample)| (x, sample.seconds * 1000.0));
    let worst = costs.clone().map(|cost| cost.1).fold(0.0, f32::max);
    let mean = costs.clone().map(|cost| cost.1).sum::<f32>() / costs.clone().count().max(1) as f32;
    let sim = session.fight().simulation();
    let lines = [
        line([(GOLD, "4 "), (TEXT, "cost of a tick, of 16.7 ms")]),
        line([(GREEN, &format!("mean {mean:.3} ms")), (FAINT, &format!("  most {worst:.3} ms"))]),
        line([(FAINT, &format!("{} actors, {} bullets", sim.actors().count(), sim.projectile_pool().len()))]),
    ];
    let (text, height) = (ink::card_size(&lines), 48.0);
    let area = column.take(vec2(text.x.max(TICKS as f32 + 2.0 * PADDING), text.y + height + PADDING));
    ink::card(canvas, area, BACKDROP, &lines);
    let plot = Rect::new(area.x + PADDING, area.y + text.y, TICKS as f32, height);
    canvas.rect(plot, WELL);
    for (x, cost) in costs {
        let bar = (cost / worst.clamp(0.001, TICK_MS) * height).ceil().min(height);
        canvas.rect(
            Rect::new(plot.x + x, plot.bottom() - bar, 1.0, bar),
            if cost > TICK_MS { RED } else { GREEN },
        );
    }
}
