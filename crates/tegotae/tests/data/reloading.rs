//! Installing again, in a running game and under a saved one.

use tegotae::combat::{Attack2, Combat2};
use tegotae::data::Ids;
use tegotae::hit::Pose;
use tegotae::projectile::Projectiles2;
use tegotae::sim::{Shooter, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, World};

use crate::{FIGHTER, flat, installed, solid};

const DUEL: &str = "
    hurtboxes.low = { shape = 'sphere', center = [0, 0.5, 0], radius = 0.5 }
    actors.knight = { health = 100, width = 0.6 }
    projectiles.dart = { damage = 1 }
    attacks.sword.hitbox = { shape = 'sphere', center = [0, 1, -1], radius = 1 }
    attacks.sword.ticks = [10, 2, 10]
    attacks.sword.damage = 5
";

/// Each of these names comes before the duel's in the alphabet.
const MORE: &str = "
    hurtboxes.high = { shape = 'sphere', center = [0, 2, 0], radius = 0.5 }
    actors.imp = { health = 3, width = 0.4 }
    projectiles.arrow = { damage = 2, gravity = 9 }
    attacks.axe = { ticks = 9, hurtboxes = [{ window = [0, 3], hurtbox = 'high' }] }
";

fn grown() -> String {
    format!("{MORE}{DUEL}")
}

fn simulation(text: &str, ids: &mut Ids) -> Simulation {
    let mut world = World::new();
    world.fill([-4, -1, -4], [4, -1, 4], Block::SOLID).unwrap();
    let mut sim = Simulation::new(world);
    solid(text).install_in_simulation(&mut sim, ids).unwrap();
    sim
}

/// A duel in the startup of a swing, and its victim.
fn in_mid_swing(ids: &mut Ids) -> (Simulation, ActorId) {
    let mut sim = simulation(DUEL, ids);
    let knight = ids.actor_kind("knight").unwrap();
    let [hero, victim] =
        [0, 1].map(|team| sim.spawn(knight, team, [0.0, 0.0, -1.5 * f64::from(team)]).unwrap());
    sim.attack(hero, ids.attack("sword").unwrap()).unwrap();
    sim.fire(ids.projectile_kind("dart").unwrap(), Shooter::Team(0), [0.0, 9.0, 0.0], [1.0, 0.0, 0.0])
        .unwrap();
    (0..5).for_each(|_| sim.tick());
    (sim, victim)
}

fn health_later(sim: &mut Simulation, victim: ActorId) -> u32 {
    (0..20).for_each(|_| sim.tick());
    sim.combat().fighter(victim).unwrap().health()
}

#[test]
fn a_reload_keeps_the_ids_and_changes_a_swing_under_way() {
    let mut ids = Ids::new();
    let (mut sim, victim) = in_mid_swing(&mut ids);
    solid(&grown().replace("damage = 5", "damage = 8")).install_in_simulation(&mut sim, &mut ids).unwrap();
    assert_eq!(["sword", "axe"].map(|name| ids.attack(name).unwrap().index()), [0, 1]);
    assert_eq!(ids.actor_kind_name(ids.actor_kind("imp").unwrap()), Some("imp"));
    assert_eq!(ids.projectile_kind_name(ids.projectile_kind("arrow").unwrap()), Some("arrow"));
    assert_eq!(sim.projectile_kind(ids.projectile_kind("arrow").unwrap()).unwrap().gravity(), 9.0);
    assert_eq!(health_later(&mut sim, victim), 92);
}

#[test]
fn reloading_the_same_file_changes_nothing() {
    let mut ids = Ids::new();
    let (mut sim, victim) = in_mid_swing(&mut ids);
    let mut twin = sim.clone();
    solid(DUEL).install_in_simulation(&mut sim, &mut ids).unwrap();
    assert_eq!(health_later(&mut sim, victim), health_later(&mut twin, victim));
    assert_eq!(sim.hash(), twin.hash());
}

#[test]
fn a_refused_reload_changes_nothing() {
    let mut ids = Ids::new();
    let (mut sim, victim) = in_mid_swing(&mut ids);
    let before = (sim.hash(), ids.clone());
    let wider = grown().replace("0.6", "2").replace("damage = 5", "damage = 8");
    assert_eq!(solid(&wider).install_in_simulation(&mut sim, &mut ids).unwrap_err().path(), "actors.knight");
    assert_eq!((sim.hash(), ids), before);
    assert_eq!(health_later(&mut sim, victim), 95);
}

#[test]
fn a_saved_game_loads_after_entries_are_added_if_its_ids_were_saved() {
    let mut ids = Ids::new();
    let (mut sim, victim) = in_mid_swing(&mut ids);
    let (early, early_ids) = (sim.snapshot().to_bytes(), serde_json::to_string(&ids).unwrap());
    assert_eq!(
        early_ids,
        r#"[["hurtboxes","low",0],["actors","knight",0],["projectiles","dart",0],["attacks","sword",0]]"#
    );
    solid(&grown()).install_in_simulation(&mut sim, &mut ids).unwrap();
    let (late, late_ids) = (sim.snapshot().to_bytes(), serde_json::to_string(&ids).unwrap());

    for (bytes, ids, text) in
        [(&early, &early_ids, grown()), (&late, &late_ids, grown()), (&late, &late_ids, DUEL.into())]
    {
        let mut loaded = simulation(&text, &mut serde_json::from_str(ids).unwrap());
        loaded.restore(&Snapshot::from_bytes(bytes).unwrap()).unwrap();
        assert_eq!(health_later(&mut loaded, victim), 95);
    }
    assert!(simulation(&grown(), &mut Ids::new()).restore(&Snapshot::from_bytes(&early).unwrap()).is_err());
}

#[test]
fn the_order_of_a_file_changes_no_id() {
    let (a, b) = ("attacks.a.ticks = 1\n", "attacks.b.ticks = 2\n");
    assert_eq!(installed(&format!("{a}{b}")).1, installed(&format!("{b}{a}")).1);
}

#[test]
fn a_reload_replaces_cancels_and_keeps_a_name_that_is_gone() {
    let (mut combat, mut ids) = installed(FIGHTER);
    let [jab, kick] = ["jab", "kick"].map(|name| ids.attack(name).unwrap());
    let old_kick = combat.attack_of(kick).cloned();
    let text = "attacks.jab = { ticks = 9, cancels = [{ into = 'jab', window = [1, 2] }] }";
    flat(text).install(&mut combat, &mut ids).unwrap();
    let cancels = combat.attack_of(jab).unwrap().cancels();
    assert_eq!(cancels.iter().map(|cancel| cancel.attack()).collect::<Vec<_>>(), [jab]);
    assert_eq!((ids.attack("kick"), combat.attack_of(kick).cloned()), (Some(kick), old_kick));
}

#[test]
fn combos_come_and_go_with_the_file() {
    let base = "hurtboxes.a = { shape = 'circle', center = [0, 0], radius = 1 } \n blows.b.damage = 10 \n";
    let (mut combat, mut ids) = installed(base);
    let victim = combat.spawn(ids.hurtbox("a").unwrap(), 0, 100, Pose::at([0.0; 2])).unwrap();
    for (more, health) in [("combos.step = 0.5", 95), ("", 85)] {
        let definitions = flat(&format!("{base}{more}"));
        definitions.install(&mut combat, &mut ids).unwrap();
        combat.begin_tick();
        combat.strike(None, victim, definitions.blow("b").unwrap(), [1.0, 0.0], 0).unwrap();
        combat.resolve_judged(|hit| hit.outcome);
        assert_eq!(combat.fighter(victim).unwrap().health(), health);
    }
}

#[test]
fn the_games_own_attacks_must_come_as_they_did() {
    let (mut combat, mut pool, mut ids) = (Combat2::new(), Projectiles2::new(), Ids::new());
    combat.add_attack(Attack2::empty(5)).unwrap();
    flat(FIGHTER).install_with_projectiles(&mut combat, &mut pool, &mut ids).unwrap();
    assert_eq!(ids.attack("fireball").unwrap().index(), 1);
    assert_eq!(pool.kind(ids.projectile_kind("fireball").unwrap()).unwrap().lifetime(), 120);

    let mut bare = Combat2::new();
    let error = flat(FIGHTER).install(&mut bare, &mut ids).unwrap_err().to_string();
    assert!(error.starts_with("attacks.fireball: it had id 1 and would now get 0"), "{error}");
    assert_eq!(bare.hash(), Combat2::new().hash());
}
