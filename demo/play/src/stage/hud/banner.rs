//! The words for a new wave, a victory and a defeat.

use macroquad::math::{Rect, vec2};
use tegotae_arena::{Fight, Phase};

use super::{Hud, centered};
use crate::frame::{Canvas, Font};
use crate::stage::blend::{GOLD, INK, WHITE, ease_out, faded, ramp};
use crate::stage::sight::Sight;

/// The ticks for which a wave's title shows.
const TITLE_TICKS: f32 = 110.0;

impl Hud {
    /// Returns whether there is one.
    pub(super) fn banner(&self, canvas: &mut Canvas, fight: &Fight, sight: &Sight) -> bool {
        // The last blow is seen before the words come.
        let (ended, score) =
            (ramp(sight.since(self.phase.1), 40.0, 56.0), format!("Score {}", fight.score()));
        let (strength, color, title, line) = match (self.phase.0, self.wave.0) {
            (Phase::Won, _) => (ended, GOLD, "VICTORY".to_owned(), score),
            (Phase::Lost, _) => {
                let cause = if self.fell { "You fell off the world · " } else { "" };
                (ended, [255, 104, 92, 255], "DEFEAT".to_owned(), format!("{cause}{score}"))
            }
            (_, 0) => return false,
            (_, wave) => {
                let age = sight.since(self.wave.1);
                let strength = ramp(age, 0.0, 12.0) * ramp(age, TITLE_TICKS, TITLE_TICKS - 16.0);
                match fight.scene().wave_title(wave - 1) {
                    "" => (strength, WHITE, format!("Wave {wave}"), String::new()),
                    title => (strength, WHITE, title.to_owned(), format!("Wave {wave}")),
                }
            }
        };
        if strength <= 0.0 {
            return false;
        }
        let size = sight.size;
        let font = if Font::Title.measure(&title).x < size.x - 40.0 { Font::Title } else { Font::Bold };
        let title: String = title.chars().take((size.x / font.measure("m").x) as usize).collect();
        let (middle, top) = ((size.x / 2.0).round(), (size.y * 0.13).max(36.0).round());
        let height = if line.is_empty() { 40.0 } else { 56.0 };
        // A ribbon that fades to both ends, in strips.
        let width = font.measure(&title).x.max(Font::Small.measure(&line).x);
        let strip = ((width / 2.0 + 90.0) * ease_out(strength) / 24.0).ceil();
        for index in -24..24 {
            let (x, out) = (middle + index as f32 * strip, (index as f32 + 0.5).abs() / 24.0);
            let opacity = strength * ramp(out, 1.0, 0.45);
            canvas.rect(Rect::new(x, top, strip, height), faded(INK, 0.6 * opacity));
            for y in [top - 1.0, top + height] {
                canvas.rect(Rect::new(x, y, strip, 1.0), faded(GOLD, opacity));
            }
        }
        centered(canvas, vec2(middle, top + 4.0), font, faded(color, strength), &title);
        centered(canvas, vec2(middle, top + 36.0), Font::Small, faded(GOLD, strength), &line);
        true
    }
}
