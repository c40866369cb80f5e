//! Definitions, which are then installed, played and reloaded. An input is a file in TOML or JSON, then stored `Ids` in
//! JSON, and then the file to reload, with `|` between them. The last two may be left out.

use tegotae::combat::{AttackId, Combat2, HurtboxId};
use tegotae::data::{Ids, Reader, Value};
use tegotae::hit::Pose;
use tegotae::projectile::{ProjectileKindId, Projectiles2, Shot, Walls};
use tegotae::sim::{ActorKindId, Simulation, Snapshot};
use tegotae::tiles::{TileGrid, View};

use crate::scene::floor;
use crate::snapshot::tick_if_quick;

const FLAT: &str = r#"{"hurtboxes":{"a":{"shape":"compound","parts":[{"shape":"polygon","points":[[0,0],[2,0],[1,3]]},
{"shape":"sector","center":[0,1],"radius":2,"spread":90}]}},"motions":{"a":{"directions":"[4]6","charge":9}},
"attacks":{"a":{"hitbox":{"shape":"blade","radius":1},"ticks":[0,2,1],"damage":1,"rehit":null}},
"profiles":{"a":{"width":12,"height":14,"jump_height":40,"time_to_apex":0.4,"tactics":{"stop_distance":9}}}}"#;
const SOLID: &str = "attributes = ['fire']\nstop_length = { base = 1, slope = 0.5, cap = 4 }\n\
    stops.a = { ticks = 2, factor = 1.5, scale = 0.5, ease_out = 1, stacking = 'extend' }\n\
    blows.a = { damage = 1, attributes = ['fire'], juggle = 2, tag = 7, away = 'from_contact' }\n\
    profiles.a = { width = 0.5, jump = 2, moves = ['all', 'leap'], costs = { walk = 9 }, movement = { speed = 4 } }\n\
    hurtboxes.a = [{ name = 'head', damage_factor = 2, shape = 'sphere', center = [0, 1, 0], radius = 1 }]\n\
    actors.a = { health = 30, profile = 'a', graze = 1, mass = 2, chase_range = 50, tactics = { surround = true } }\n\
    projectiles.a = { damage = 2, gravity = 9, drag = 1, homing = 90, bounces = 1, pierce = 1, trail = 3 }\n\
    [attacks.a]\nhitbox = { shape = 'box', from = [-2, 0, -2], to = [2, 2, 2], turn = 9 }\nticks = [1, 3, 1]\n\
    damage = 5\nhit_stop = 'damage'\narc = [0, 90]\npitch_pivot = 1\ncharge = { tick = 0, max_ticks = 3, factor = 2 }\n\
    hurtboxes = [{ window = [0, 3], hurtbox = 'a' }]\ncancels = [{ window = [1, 4], into = 'a' }]\n\
    defenses = [{ window = [0, 1], kind = 'armor', hits = 1 }]\n";
const IDS: &str =
    r#"[["attacks","gone",0],["actors","a",0],["hurtboxes","a",1],["projectiles","b",0],["attacks","a",1]]"#;

fn parse(text: &str) -> Option<Value> {
    if text.starts_with('{') { serde_json::from_str(text).ok() } else { toml::from_str(text).ok() }
}

fn reader() -> Reader {
    Reader::new().with_grid(TileGrid::new([16.0; 2], View::Side).unwrap())
}

/// Whether the first file was installed.
fn flat(files: [&Value; 2], mut ids: Ids) -> bool {
    let (mut combat, mut pool) = (Combat2::new(), Projectiles2::new());
    let installed = files.map(|file| {
        let Ok(data) = reader().read_2d(file).map_err(|error| error.to_string()) else { return false };
        let before = (combat.hash(), pool.hash(), ids.clone());
        if data.install_with_projectiles(&mut combat, &mut pool, &mut ids).is_err() {
            assert_eq!((combat.hash(), pool.hash(), ids.clone()), before);
            return false;
        }
        for (team, nth) in (0..6).zip(0..) {
            if let Ok(actor) = combat.spawn(HurtboxId::from_index(nth % 2), team, 50, Pose::at([0.0; 2])) {
                _ = combat.attack(actor, AttackId::from_index(nth));
            }
            _ = pool
                .fire(Shot::new(ProjectileKindId::from_index(nth), team, [0.0; 2]).with_velocity([9.0; 2]));
        }
        for _ in 0..8 {
            combat.begin_tick();
            combat.resolve_judged(|hit| hit.outcome);
            pool.tick(1, &[], Walls::NONE);
        }
        combat.restore_bytes(&combat.to_bytes()).unwrap();
        true
    });
    installed[0]
}

/// Whether the first file was installed.
fn solid(files: [&Value; 2], mut ids: Ids) -> bool {
    let mut sim = Simulation::new(floor());
    let installed = files.map(|file| {
        let Ok(data) = reader().read_3d(file).map_err(|error| error.to_string()) else { return false };
        let before = (sim.hash(), ids.clone());
        if data.install_in_simulation(&mut sim, &mut ids).is_err() {
            assert_eq!((sim.hash(), ids.clone()), before);
            return false;
        }
        for (team, nth) in (0..2).zip(0..) {
            let Ok(actor) = sim.spawn(ActorKindId::from_index(0), team, [1.5, 0.0, 1.5]) else { break };
            _ = sim.attack(actor, AttackId::from_index(nth));
            _ = sim.fire(ProjectileKindId::from_index(nth), actor, [0.5, 1.0, 0.5], [9.0; 3]);
        }
        (0..3).for_each(|_| tick_if_quick(&mut sim));
        // A saved game loads with its ids.
        let mut stored: Ids = serde_json::from_str(&serde_json::to_string(&ids).unwrap()).unwrap();
        assert_eq!(stored, ids);
        data.install_in_simulation(&mut Simulation::new(floor()), &mut stored).unwrap();
        assert_eq!(stored, ids);
        sim.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
        true
    });
    installed[0]
}

pub(crate) fn run(input: &[u8]) -> bool {
    let mut texts = str::from_utf8(input).into_iter().flat_map(|text| text.split('|'));
    let Some(first) = texts.next().and_then(parse) else { return false };
    let Ok(ids) = serde_json::from_str::<Ids>(texts.next().unwrap_or("[]")) else { return false };
    let second = texts.next().and_then(parse);
    let files = [&first, second.as_ref().unwrap_or(&first)];
    flat(files, ids.clone()) | solid(files, ids)
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let fighter = include_str!("../../../crates/tegotae/examples/fighter.toml");
    let grown = SOLID.replace("actors.a", "actors.b").replace("[1, 3, 1]", "[0, 4, 9]");
    let texts: [&[&str]; 5] = [&[fighter], &[FLAT], &[FLAT, "[]", fighter], &[SOLID], &[SOLID, IDS, &grown]];
    texts.map(|texts| texts.join("|").into()).into()
}
