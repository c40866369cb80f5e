//! Scenes, the fights that they describe, and replays.

mod edges;
mod fight;
mod game;
mod levels;
mod machines;
mod replay;
mod scene;
mod tuning;
mod waves;
mod yard;

use tegotae::time::ActorId;
use tegotae_arena::{Buttons, Fight, Input, Options, Scene, builtin_arena};

const WAVES: &str = include_str!("../../scenes/waves.toml");

/// A built-in game in its own arena. With `in_waves`, it has just left the yard.
fn builtin(scene: &Scene, seed: u64, in_waves: bool) -> Fight {
    let mut fight = Fight::with_scene(scene, scene.arena().0, Options { seed, ..scene.options() }).unwrap();
    hold(&mut fight, in_waves.into(), press(Buttons::YARD));
    fight
}

/// The game's hero at `at`, and one wave in place of the yard, the waves and the lift.
fn staged(at: [f64; 3], wave: &str) -> Fight {
    let text = Scene::game().text().replace("at = [3.5, 0, 3.5]", &format!("at = {at:?}"));
    let (top, walkers) =
        (&text[..text.find("[[solids]]").unwrap()], &text[text.find("[walkers.").unwrap()..]);
    start(&format!(
        "{top}[walkers.post]\nhealth = 500\nmind = 'stand'\nweight = 100\n[[waves]]\n{wave}\n{walkers}"
    ))
}

fn hold(fight: &mut Fight, ticks: u32, input: Input) {
    (0..ticks).for_each(|_| fight.tick_with(input).unwrap());
}

fn press(buttons: Buttons) -> Input {
    Input::default().with_buttons(buttons)
}

/// Presses in every other tick.
fn mash(fight: &Fight, buttons: Buttons) -> Input {
    press(if fight.simulation().ticks().is_multiple_of(2) { buttons } else { Buttons::NONE })
}

fn feet(fight: &Fight, actor: ActorId) -> [f64; 3] {
    fight.simulation().actor(actor).unwrap().body().feet()
}

fn health(fight: &Fight, actor: ActorId) -> u32 {
    fight.simulation().combat().fighter(actor).unwrap().health()
}

fn enemies(fight: &Fight) -> Vec<ActorId> {
    fight.simulation().actors().map(|actor| actor.0).filter(|&id| id != fight.hero()).collect()
}

fn start(text: &str) -> Fight {
    let scene = Scene::from_bytes("test.toml", text.as_bytes()).unwrap();
    Fight::with_scene(&scene, builtin_arena().0, scene.options()).unwrap()
}

fn play(fight: &mut Fight, ticks: u64) {
    (0..ticks).for_each(|_| fight.tick().unwrap());
}
