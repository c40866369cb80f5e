//! The platformer, on its own level and on a user's.

use tegotae_arena::{Buttons, Fight, Input, Scene, arena_of};

use crate::{builtin, enemies, feet, hold, press};

/// A closed room with a one-way shelf and a ladder.
fn room(objects: &str) -> Fight {
    let rows =
        ["111111111111", "100000000001", "100000000301", "100220000301", "100000000301", "111111111111"];
    let tiles = rows.concat().chars().map(String::from).collect::<Vec<_>>().join(",");
    let map = format!(
        r#"<map width="12" height="6" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../sets/cave.tsx"/>
        <layer name="Collision" width="12" height="6"><data encoding="csv">{tiles}</data></layer>
        <objectgroup name="Things">{objects}</objectgroup></map>"#
    );
    let tileset = r#"<tileset tilewidth="8" tileheight="8"><tile id="0"/><tile id="1" type="one way"/>
        <tile id="2" type="ladder"/></tileset>"#;
    let files = [("room.tmx", map.as_bytes()), ("cave.tsx", tileset.as_bytes())];
    let level = tegotae_io::Loader::new().load_among("room.tmx", files).unwrap();
    let scene = Scene::for_level(&level);
    Fight::with_scene(&scene, arena_of(level).0, scene.options()).unwrap()
}

#[test]
fn the_markers_of_a_map_place_the_hero_and_the_enemies_that_it_can_reach() {
    let mut fight = room(
        r#"<object id="1" name="Player" x="12" y="20"/><object id="2" type="Mob" x="28" y="12"/>
        <object id="3" name="Big Slime" x="60" y="36"/><object id="4" name="Chest" x="52" y="36"/>
        <object id="5" name="Mob on the roof" type="Mob" x="52" y="-4"/>"#,
    );
    assert_eq!(feet(&fight, fight.hero()), [1.5, -5.0, 0.5]);
    hold(&mut fight, 1, press(Buttons::YARD));
    let mut places: Vec<_> = enemies(&fight).into_iter().map(|id| feet(&fight, id)).collect();
    places.sort_by(|a, b| a[0].total_cmp(&b[0]));
    assert_eq!(places, [[3.5, -3.0, 0.5], [7.5, -5.0, 0.5]]);
}

#[test]
fn with_no_marker_the_hero_starts_inside_and_not_on_the_roof() {
    let fight = room("");
    assert!(fight.scene().is_side_view() && feet(&fight, fight.hero())[1] < -1.0);
}

#[test]
fn the_stick_climbs_a_ladder_and_drops_through_a_shelf() {
    let mut fight = room(r#"<object id="1" name="start" x="76" y="36"/>"#);
    hold(&mut fight, 30, Input::default().with_stick([0.0, -1.0]));
    hold(&mut fight, 30, Input::default());
    assert!(feet(&fight, fight.hero())[1] > -4.0);

    let mut fight = room(r#"<object id="1" name="start" x="28" y="12"/>"#);
    hold(&mut fight, 5, Input::default());
    hold(&mut fight, 40, press(Buttons::JUMP).with_stick([0.0, 1.0]));
    assert_eq!(feet(&fight, fight.hero()), [3.5, -5.0, 0.5]);
}

#[test]
fn a_stab_downward_bounces_off_the_dummy() {
    let mut fight = builtin(&Scene::platformer(), 1, false);
    let height = |fight: &Fight| feet(fight, fight.hero())[1];
    hold(&mut fight, 16, press(Buttons::JUMP).with_stick([1.0, 0.0]));
    while height(&fight) > 2.4 || fight.simulation().actor(fight.hero()).unwrap().body().velocity()[1] > 0.0 {
        hold(&mut fight, 1, Input::default());
    }
    hold(&mut fight, 32, press(Buttons::ATTACKS[1]));
    assert!(fight.totals().hits == 1 && height(&fight) > 3.0, "{:?}", feet(&fight, fight.hero()));
}
