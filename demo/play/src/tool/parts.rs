//! The buttons and sliders of the panel: what each says, and what it does.

use macroquad::miniquad::KeyCode;
use tegotae_arena::{Feel, Phase};

use crate::host::Host;
use crate::session::Session;

/// What a blow is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ingredient {
    Stop,
    Shake,
    Flash,
    KnockBack,
    Sound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Preset(usize),
    Switch(Ingredient),
    Slider(usize),
    SaveScene,
    SaveData,
    /// From the yard to the waves and back, or from the end to the start.
    GoOn,
    OtherGame,
    Restart,
    Pause,
    /// Opens and closes the whole panel.
    Menu,
}

/// The parts that have a key of their own, with its letter on QWERTY.
pub(super) const KEYS: [(Part, KeyCode, &str); 6] = [
    (Part::Switch(Ingredient::Stop), KeyCode::H, "H"),
    (Part::Switch(Ingredient::Shake), KeyCode::Y, "Y"),
    (Part::Switch(Ingredient::Flash), KeyCode::U, "U"),
    (Part::Switch(Ingredient::KnockBack), KeyCode::O, "O"),
    (Part::Switch(Ingredient::Sound), KeyCode::M, "M"),
    (Part::OtherGame, KeyCode::Key5, "5"),
];

pub(super) struct Slider {
    pub name: &'static str,
    /// It runs from 0 to this, in so many steps.
    pub most: f32,
    steps: f32,
    pub get: fn(Feel) -> f32,
    set: fn(Feel, f32) -> Feel,
}

const FACTOR: f32 = Feel::MOST_FACTOR;

pub(super) const SLIDERS: [Slider; 4] = [
    Slider { name: "stop length", most: FACTOR, steps: 80.0, get: Feel::length, set: Feel::with_length },
    Slider { name: "time scale", most: 1.0, steps: 100.0, get: Feel::scale, set: Feel::with_scale },
    Slider { name: "shake", most: 1.0, steps: 100.0, get: Feel::shake, set: Feel::with_shake },
    Slider {
        name: "knock-back",
        most: FACTOR,
        steps: 80.0,
        get: Feel::knock_back,
        set: Feel::with_knock_back,
    },
];

impl Slider {
    /// Moves it to a share of its way.
    pub(super) fn set_share(&self, share: f32, session: &mut Session) {
        let value = (share.clamp(0.0, 1.0) * self.steps).round() / self.steps * self.most;
        session.tune((self.set)(session.feel(), value));
    }

    pub(super) fn nudge(&self, steps: f32, session: &mut Session) {
        self.set_share((self.get)(session.feel()) / self.most + steps / self.steps, session);
    }
}

impl Ingredient {
    pub(super) const ALL: [Ingredient; 5] =
        [Ingredient::Stop, Ingredient::Shake, Ingredient::Flash, Ingredient::KnockBack, Ingredient::Sound];

    fn is_on(self, session: &Session) -> bool {
        let feel = session.feel();
        match self {
            Ingredient::Stop => feel.hit_stop(),
            Ingredient::Shake => feel.shake() > 0.0,
            Ingredient::Flash => feel.flash() > 0.0,
            Ingredient::KnockBack => feel.knock_back() > 0.0,
            Ingredient::Sound => !session.is_muted,
        }
    }

    /// An amount that is switched off waits in `kept`, to come back as it was.
    fn switch(self, kept: &mut Feel, session: &mut Session) {
        let feel = session.feel();
        let mut flip = |get: fn(Feel) -> f32, set: fn(Feel, f32) -> Feel| {
            if get(feel) > 0.0 {
                *kept = set(*kept, get(feel));
                set(feel, 0.0)
            } else {
                set(feel, get(*kept))
            }
        };
        match self {
            Ingredient::Stop => session.tune(feel.with_hit_stop(!feel.hit_stop())),
            Ingredient::Shake => session.tune(flip(Feel::shake, Feel::with_shake)),
            Ingredient::Flash => session.tune(flip(Feel::flash, Feel::with_flash)),
            Ingredient::KnockBack => session.tune(flip(Feel::knock_back, Feel::with_knock_back)),
            Ingredient::Sound => session.is_muted ^= true,
        }
    }
}

impl Part {
    pub(super) fn name(self, session: &Session, is_open: bool) -> &'static str {
        let fight = session.fight();
        match self {
            Part::Preset(index) => Feel::PRESETS[index].0,
            Part::Switch(it) => ["stop", "shake", "flash", "knock-back", "sound"][it as usize],
            Part::Slider(index) => SLIDERS[index].name,
            Part::SaveScene => "save scene",
            Part::SaveData => "save as game data",
            Part::GoOn if fight.phase() != Phase::Fighting => "play again",
            Part::GoOn if fight.is_in_yard() => "begin the waves",
            Part::GoOn => "to the yard",
            Part::OtherGame if fight.scene().is_side_view() => "play 3D",
            Part::OtherGame => "play 2D",
            Part::Restart => "restart",
            Part::Pause => "pause",
            Part::Menu if is_open => "close",
            Part::Menu => "menu",
        }
    }

    /// Whether it is on, if it is a thing that can be.
    pub(super) fn is_on(self, session: &Session) -> Option<bool> {
        match self {
            Part::Preset(index) => (session.feel() == Feel::PRESETS[index].1).then_some(true),
            Part::Switch(ingredient) => Some(ingredient.is_on(session)),
            Part::Pause => session.paused.then_some(true),
            _ => None,
        }
    }

    /// Does what a button stands for. `kept` holds the amounts that are switched off.
    pub(super) fn press(self, kept: &mut Feel, session: &mut Session, host: &mut dyn Host) {
        match self {
            Part::Preset(index) => session.tune(Feel::PRESETS[index].1),
            Part::Switch(ingredient) => ingredient.switch(kept, session),
            Part::SaveScene if session.may_meddle() => {
                let saved = host.save(&session.scene_text());
                session.has_unsaved_tuning &= saved.is_err();
                tell(saved, "", session);
            }
            Part::SaveData => {
                let saved = host.save_data(&session.fight().scene().data_with(session.feel()));
                tell(saved, ", which `tegotae::data` reads", session);
            }
            Part::GoOn => session.tap(KeyCode::Enter),
            Part::OtherGame => open_builtin(!session.fight().scene().is_side_view(), session, host),
            Part::Restart => session.tap(KeyCode::R),
            Part::Pause => session.tap(KeyCode::P),
            Part::SaveScene | Part::Slider(_) | Part::Menu => {}
        }
    }
}

/// The one after the present one, or after tuning of the player's own, the lightest.
pub(super) fn next_preset(session: &Session) -> Part {
    let now = Feel::PRESETS.iter().position(|preset| preset.1 == session.feel());
    Part::Preset(now.map_or(0, |now| (now + 1) % Feel::PRESETS.len()))
}

pub(super) fn open_builtin(is_side_view: bool, session: &mut Session, host: &mut dyn Host) {
    if session.open_builtin(is_side_view) {
        host.left_files();
    }
}

fn tell(saved: Result<String, String>, remark: &str, session: &mut Session) {
    if let Ok(name) = &saved {
        session.say(format!("Saved as {name}{remark}"));
    }
    session.error = saved.err();
}
