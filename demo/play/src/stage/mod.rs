//! What a fight looks like: terrain, figures, effects, the camera and the score.
//!
//! All that follows the fight moves in `notice`, tick by tick, and a frame is a blend of the last two. So the
//! picture is the same at any frame rate, and stands still in a pause.

mod blend;
mod camera;
mod cast;
mod effects;
mod figure;
mod hills;
mod hud;
mod machines;
mod puppet;
mod reactions;
mod shapes;
mod shots;
mod sight;
mod swing;
#[cfg(test)]
mod tests;
mod trail;

use macroquad::math::{DVec3, Vec2};
use tegotae_arena::{Fight, Phase};

use crate::frame::{Color, Fog, Frame};
use crate::terrain::Terrain;
use camera::Camera;
use cast::Cast;
use effects::Effects;
use hud::Hud;
use puppet::Cue;
use sight::Sight;

const SKY: Color = [104, 160, 226, 255];
const HAZE: Color = [190, 212, 236, 255];

const OVERVIEW: f32 = 2.0;

/// The player's part in where the camera is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    /// Where it looks, in degrees: 0 is −Z, and positive turns left.
    pub turn: f32,
    /// The share of its usual distance from the hero.
    pub zoom: f32,
}

/// Turns a fight into frames. Nothing here changes the fight.
#[derive(Debug)]
pub(crate) struct Stage {
    pub view: View,
    /// Whether the cells that the hero would dig and fill are outlined.
    pub shows_targets: bool,
    /// Where the hero is drawn, from the middle of the canvas.
    pub aside: Vec2,
    /// Whether the camera stands back to show the place.
    pub is_overview: bool,
    colors: Vec<[u8; 3]>,
    terrain: Terrain,
    camera: Camera,
    cast: Cast,
    effects: Effects,
    hud: Hud,
    /// Whether the hero's present swing has hit.
    has_landed: bool,
    /// The fight's tick when it was last noticed, and when it was last drawn.
    noticed: u64,
    drawn: Option<u64>,
}

impl Stage {
    /// `colors` are those of the blocks, by id.
    pub(crate) fn new(fight: &Fight, colors: &[[u8; 3]]) -> Stage {
        let hero = hero_feet(fight);
        let cast = Cast::new(fight, hero);
        Stage {
            view: View { turn: 0.0, zoom: 1.0 },
            shows_targets: false,
            aside: Vec2::ZERO,
            is_overview: false,
            has_landed: false,
            colors: colors.to_vec(),
            terrain: Terrain::new(fight.simulation().world(), colors)
                .with_side_view(fight.scene().is_side_view()),
            camera: Camera::new(hero, cast.room(), fight.scene().is_side_view()),
            cast,
            effects: Effects::default(),
            hud: Hud::new(fight),
            noticed: fight.simulation().ticks(),
            drawn: None,
        }
    }

    /// Takes in the tick that has just been played.
    pub(crate) fn notice(&mut self, fight: &Fight) {
        let (tick, hero) = (fight.simulation().ticks(), hero_feet(fight));
        if tick != self.noticed + 1 {
            return self.notice_restore(fight);
        }
        self.noticed = tick;
        let scale = fight.simulation().combat().clocks().world().scale().to_f32();
        self.effects.advance(tick, scale, hero);
        self.cast.follow(fight, hero, &mut self.effects);
        let drawn_hero = self.cast.puppets.get(&fight.hero()).map_or(hero, |hero| hero.pose.to.feet);
        self.camera.follow(drawn_hero, self.cast.room(), scale);
        self.hud.follow(fight, scale);
        self.react(fight);
    }

    /// Takes in that the fight has gone back to a snapshot.
    pub(crate) fn notice_restore(&mut self, fight: &Fight) {
        let hero = hero_feet(fight);
        (self.cast, self.effects, self.hud) = (Cast::new(fight, hero), Effects::default(), Hud::new(fight));
        self.camera.cut_to(hero, self.cast.room());
        self.noticed = fight.simulation().ticks();
    }

    /// The fight `between` its last tick and the next, `seconds` of real time after the last frame.
    pub(crate) fn frame(&mut self, fight: &Fight, between: f32, seconds: f32, size: Vec2) -> Frame {
        let (world, between) = (fight.simulation().world(), between.clamp(0.0, 1.0));
        // A frame that does not follow another closely has nothing to ease from, and must be whole.
        let is_cut = self.drawn.replace(self.noticed).is_none_or(|last| last.abs_diff(self.noticed) > 30);
        let seconds = if is_cut { 10.0 } else { seconds.max(0.0) };

        let view = View { zoom: if self.is_overview { OVERVIEW } else { self.view.zoom }, ..self.view };
        let (origin, lens) = self.camera.lens(view, self.aside, between, seconds, size.max(Vec2::ONE));
        let distance = lens.eye.distance(lens.target);
        let fog = Fog { color: HAZE, near: distance + 6.0, far: (distance * 2.0 + 40.0).min(220.0) };
        let sight =
            Sight::new(&lens, origin, fog.far, self.noticed as f64 - 1.0 + f64::from(between), between);
        let mut frame = Frame { origin: origin.as_ivec3().into(), lens, sky: SKY, fog, ..Frame::default() };

        let near = DVec3::from(sight.in_world(lens.target)).floor().as_ivec3().into();
        let budget = if is_cut { usize::MAX } else { 8 };
        frame.terrain = self.terrain.pieces(world, near, fog.far - distance * 0.7, budget);
        if fight.scene().is_side_view() {
            hills::draw(&sight, lens.target, &mut frame.solid);
        } else if let Some(hero) = self.cast.puppets.get(&fight.hero()) {
            frame.peephole = self.camera.peephole(world, hero, &sight, seconds);
        }
        if self.shows_targets && fight.phase() == Phase::Fighting {
            for (cell, opacity) in [(fight.dig_target(), 130), (fight.place_target(), 45)] {
                let Some(cell) = cell else { continue };
                hud::outline_cell(&mut frame.clear, &sight, cell, [255, 255, 255, opacity]);
            }
        }
        machines::draw(fight, &sight, &mut frame);
        self.cast.draw(fight, &sight, &mut frame);
        shots::draw(fight, &sight, &mut frame);
        hud::health_bars(&mut frame.canvas, fight, &self.cast, &sight);
        self.effects.draw(&sight, &mut frame);
        self.hud.draw(fight, &self.cast, &sight, &mut frame);
        frame
    }
}

fn hero_feet(fight: &Fight) -> DVec3 {
    Cue::of(fight, fight.hero()).map_or(DVec3::ZERO, |hero| hero.feet(1.0))
}
