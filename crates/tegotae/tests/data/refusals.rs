//! A mistake is named, with its place.

use serde_json::{Value as Json, json};
use tegotae::combat::Combat2;
use tegotae::data::{Definitions2, Definitions3, Ids, Reader, Value};

use crate::FIGHTER;

#[test]
fn a_mistake_is_shown_with_its_path() {
    for (right, wrong, place, cause) in [
        ("[combos]", "[combo]", "combo", "did you mean `combos`?"),
        ("stop_scale = 0", "tegotae_data = 2\nnovelty = 1", "tegotae_data", "a newer one is needed"),
        ("stop_scale = 0", "attributes = ['low']", "attributes[0]", "an attribute `low` already"),
        ("stop_scale = 0", "actors.a.health = 1", "actors", "unknown key `actors`"),
        ("step = 0.2", "step = 20", "combos.step", "from 0 to 1"),
        ("damage = 6", "damgae = 6", "attacks.jab.damgae", "did you mean `damage`?"),
        ("damage = 6", "", "attacks.jab", "the key `damage` is missing"),
        ("damage = 6", "damage = 6.5", "attacks.jab.damage", "a whole number"),
        ("damage = 6", "damage = 1979-05-27", "attacks.jab.damage", "a whole number"),
        ("[4, 2, 10]", "[4, 0, 10]", "attacks.jab.ticks", "at least one active tick"),
        ("[4, 2, 10]", "16", "attacks.jab.ticks", "a list of 3"),
        (
            "into = \"uppercut\"",
            "into = 'upercut'",
            "attacks.jab.cancels[0].into",
            "did you mean `uppercut`?",
        ),
        ("[4, 12]", "[40, 42]", "attacks.jab.cancels[0].window", "within the attack's 16"),
        ("to = [3, 3.5]", "to = [3, nan]", "attacks.jab.hitbox.to[1]", "expected a number"),
        ("to = [3, 3.5]", "to = [3, 3, 3]", "attacks.jab.hitbox.to", "a list of 2"),
        ("to = [3, 3.5]", "to = [3, 3], radius = 1", "attacks.jab.hitbox.radius", "unknown key"),
        ("[4, 10], shape", "[4, 26], shape", "attacks.uppercut.hitboxes[1].window", "last tick is 25"),
        ("[4, 10], shape", "[4, 10], shap", "attacks.uppercut.hitboxes[1].shap", "did you mean `shape`?"),
        ("radius = 0.8", "radius = -1", "attacks.uppercut.hitboxes[0].radius", "from 0 to"),
        ("ticks = 26", "ticks = [4, 7, 15]", "attacks.uppercut.ticks", "one number"),
        ("ticks = 26", "ticks = 26\narc = [0, 9]", "attacks.uppercut.arc", "belongs to a hitbox"),
        ("\"dodge\"", "'dodge', hits = 1", "attacks.uppercut.defenses[0].hits", "only armour"),
        ("ticks = 30", "ticks = 30\ndamage = 1", "attacks.fireball.damage", "no hitbox"),
        ("hurtbox = \"leg_out\"", "hurtbox = 'x'", "attacks.sweep.hurtboxes[0].hurtbox", "leg_out, standing"),
        ("\"236\"", "'2x6'", "motions.fireball", "a direction from 1 to 9"),
        ("radius = 0.6", "radius = 99", "projectiles.fireball.radius", "64"),
        ("cancel = 1", "restitution = 1", "projectiles.fireball.restitution", "without `bounces`"),
        ("cancel = 1", "acceleration = 1", "projectiles.fireball", "`final_speed` is missing"),
    ] {
        let value: Value = toml::from_str(&FIGHTER.replacen(right, wrong, 1)).unwrap();
        let error = Reader::new().read_2d(&value).unwrap_err();
        assert!(error.path() == place && error.to_string().contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn deserializing_gives_the_same_message() {
    for (json, message) in [
        (r#"{ "actors": { "a": { "health": 0 } } }"#, "actors.a.health: expected a whole number from 1"),
        (
            r#"{ "actors": { "a": { "health": 1, "health": 2 } } }"#,
            "actors.a.health: `health` above is the same key",
        ),
        (r#"{ "stops": { "a": 1, "a": 2 } }"#, "stops.a: this name is there twice"),
        (r#"{ "hurtboxes": { "a": [] } }"#, "hurtboxes.a: a hurtbox needs at least one part"),
        ("[]", "expected a table"),
        (&"[".repeat(99), "lists and tables nest more than 32 deep"),
    ] {
        let error = serde_json::from_str::<Definitions3>(json).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn an_error_gives_back_the_offset_of_its_value() {
    let stops = Value::table([("a", Value::from(true).with_offset(17))]);
    let error = Reader::new().read_2d(&Value::table([("stops", stops)])).unwrap_err();
    assert_eq!(error.offset(), Some(17));
    assert!(error.short_message().starts_with("`a`: expected a whole number"), "{}", error.short_message());
}

/// The JSON pointer of a value and of each within it.
fn pointers(value: &Json, own: String, all: &mut Vec<String>) {
    match value {
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(i, it)| pointers(it, format!("{own}/{i}"), all))
        }
        Json::Object(entries) => {
            entries.iter().for_each(|(key, it)| pointers(it, format!("{own}/{key}"), all))
        }
        _ => {}
    }
    all.push(own);
}

#[test]
fn any_value_in_any_place_is_refused_or_can_be_installed() {
    let (file, mut places): (Json, _) = (toml::from_str(FIGHTER).unwrap(), Vec::new());
    pointers(&file, String::new(), &mut places);
    let odd = json!([
        null,
        true,
        0,
        -1,
        1_000_000,
        1_000_000_000,
        u64::MAX,
        1e300,
        1e-300,
        "",
        "é",
        [],
        {},
        [[]],
        [0, 0]
    ]);
    let mut counts = [0; 2];
    for place in &places {
        for value in odd.as_array().unwrap() {
            let mut changed = file.clone();
            *changed.pointer_mut(place).unwrap() = value.clone();
            let read = serde_json::from_value::<Definitions2>(changed);
            counts[usize::from(read.is_ok())] += 1;
            if let Ok(definitions) = read {
                assert_eq!(
                    definitions.install(&mut Combat2::new(), &mut Ids::new()),
                    Ok(()),
                    "{place} = {value}"
                );
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 300), "{counts:?}");
}

#[test]
fn saved_ids_are_checked() {
    for (json, message) in [
        (r#"[["spells", "a", 0]]"#, "unknown section `spells`"),
        (r#"[["attacks", "a", 0], ["attacks", "b", 0]]"#, "attacks.b: its name or its id is there twice"),
        (r#"[["attacks", "a", 0], ["attacks", "a", 1]]"#, "attacks.a: its name or its id is there twice"),
    ] {
        assert!(serde_json::from_str::<Ids>(json).unwrap_err().to_string().starts_with(message));
    }
}
