//! A scene's blows, as they are tuned, written as a data file of the library's.

use std::fmt::Write;

use tegotae::data;
use tegotae::time::Stacking;
use toml::de::{DeTable, DeValue};
use toml_edit::{Array, DocumentMut, InlineTable, Item};

use super::data::{convert, fault, tuner};
use super::spelling::{alike, plain};
use super::value::{Fault, Read, Table, Value};
use super::{Scene, weapons};
use crate::Feel;

const STOPS: [&str; 3] = ["attacker_stop", "victim_stop", "world_stop"];

struct Export<'a> {
    root: Table<'a>,
    feel: Feel,
}

impl Scene {
    /// Its attacks and projectiles at `feel`, as TOML that `tegotae::data::Definitions3` reads.
    pub fn data_with(&self, feel: Feel) -> String {
        // The scene has been read once, by the same rules.
        let document =
            DeValue::Table(DeTable::parse(&self.text).map(|it| it.into_inner()).unwrap_or_default());
        let export = Export { root: Table(Value { key: "scene", at: 0, raw: &document }), feel };
        let mut text =
            "# Blows from Tegotae's arena, as they were tuned. Read them as `tegotae::data::Definitions3`.\n"
                .to_owned();
        let (shake, flash) = (feel.shake(), feel.flash());
        _ = writeln!(
            text,
            "# For drawing: the shake is `Shake::new({shake:?})`, and the flash has {flash:?} of its strength."
        );
        text + &export.document().ok().unwrap_or_default().to_string()
    }
}

/// The shortest decimal that gives this number back.
fn decimal(number: f32) -> toml_edit::Value {
    number.to_string().parse().unwrap_or(0.0).into()
}

impl Export<'_> {
    fn document(&self) -> Read<DocumentMut> {
        let mut document = DocumentMut::new();
        document["tegotae_data"] = toml_edit::value(1);
        document["stop_scale"] = Item::Value(decimal(self.feel.scale()));
        for key in ["attributes", "combos"] {
            if let Some(value) = self.root.get(key) {
                document[key] = Item::Value(self.copy(value)?);
            }
        }
        for section in ["hurtboxes", "attacks", "projectiles"] {
            let mut table = toml_edit::Table::new();
            table.set_implicit(true);
            for entry in self.root.or(section, Vec::new(), Value::entries_in_order)? {
                table[entry.key] = match section {
                    "hurtboxes" => Item::Value(self.copy(entry)?),
                    _ => Item::Table(self.definition(Table(entry))?.into_table()),
                };
            }
            document[section] = Item::Table(table);
        }
        Ok(document)
    }

    /// An attack or a projectile.
    fn definition(&self, table: Table<'_>) -> Read<InlineTable> {
        let mut out = self.copy_table(table)?;
        let own_keys = weapons::OWN_ATTACK_KEYS.into_iter().chain(weapons::OWN_PROJECTILE_KEYS);
        // A hitbox's stop may depend on its own damage, so each gets its own.
        own_keys.chain(STOPS).chain(["hit_stop", "guard", "knock_back"]).for_each(|key| _ = out.remove(key));
        let mut replace = |key: &str, write: &dyn Fn(Table<'_>) -> Read<InlineTable>| {
            let items = table.list(key, usize::MAX, |item| write(Table(item)))?;
            out.extend((!items.is_empty()).then(|| (key, Array::from_iter(items))));
            Ok::<(), Fault>(())
        };
        replace("hitboxes", &|hitbox| {
            self.blow(self.copy_table(hitbox)?, &[hitbox, table], self.feel.knock_back())
        })?;
        replace("defenses", &|defense| self.with_stop(defense, 0))?;
        if let Some(clash) = table.get("clash").map(Table) {
            out.insert("clash", self.blow(self.copy_table(clash)?, &[clash], 1.0)?.into());
        }
        if table.get("hitboxes").is_some() {
            Ok(out)
        } else {
            self.blow(out, &[table], self.feel.knock_back())
        }
    }

    /// Puts a blow's tuned stops and knock-back into `out`. The first of `sources` that has a key gives it.
    fn blow(&self, mut out: InlineTable, sources: &[Table<'_>], force: f32) -> Read<InlineTable> {
        let get = |key: &str| sources.iter().find_map(|table| table.get(key));
        let damage = get("damage").map_or(Ok(0), |damage| damage.whole_in(0..=u32::MAX))?;
        out.remove("hit_stop");
        for key in STOPS {
            let shared = |table: &Table<'_>| key != "world_stop" && table.get("hit_stop").is_some();
            let source = sources.iter().find(|table| table.get(key).is_some() || shared(table));
            if let Some(stop) = source.and_then(|table| table.get(key).or(table.get("hit_stop"))) {
                out.insert(key, self.stop(stop, damage)?);
            }
        }
        if let Some(speeds) = get("knock_back") {
            let speeds = speeds.list(|speed| Ok(decimal(speed.number()? as f32 * force)))?;
            out.insert("knock_back", Array::from_iter(speeds).into());
        }
        if let Some(guard) = get("guard") {
            out.insert("guard", self.with_stop(Table(guard), damage)?.into());
        }
        Ok(out)
    }

    /// A guard or a defence, with its `stop` tuned.
    fn with_stop(&self, table: Table<'_>, damage: u32) -> Read<InlineTable> {
        let mut out = self.copy_table(table)?;
        out.extend(table.maybe("stop", |stop| self.stop(stop, damage))?.map(|stop| ("stop", stop)));
        Ok(out)
    }

    /// The library works the stop out, as it does for the fight.
    fn stop(&self, stop: Value<'_>, damage: u32) -> Read<toml_edit::Value> {
        let blow =
            data::Value::table([("damage", i128::from(damage).into()), ("world_stop", convert(stop)?)]);
        let mut file = vec![("blows", data::Value::table([("it", blow)]))];
        file.extend(self.root.maybe("stop_length", convert)?.map(|length| ("stop_length", length)));
        let blow = tuner(self.feel).read_3d(&data::Value::table(file)).map_err(fault)?.blow("it");
        let stop = blow.unwrap_or(tegotae::combat::Blow::new(0)).world_stop();
        let mut out = InlineTable::new();
        let (ticks, scale) = (i64::from(stop.length()), stop.scale());
        out.insert("ticks", ticks.into());
        out.extend((scale != self.feel.stop_scale()).then(|| ("scale", decimal(scale.to_f32()))));
        out.extend((stop.ease_out() > 0).then(|| ("ease_out", i64::from(stop.ease_out()))));
        out.extend(match stop.stacking() {
            Stacking::Replace => Some(("stacking", "replace")),
            Stacking::Extend => Some(("stacking", "extend")),
            _ => None,
        });
        Ok(if out.len() == 1 { ticks.into() } else { out.into() })
    }

    /// A value in the strict spelling, which a scene does not ask for.
    fn copy(&self, value: Value<'_>) -> Read<toml_edit::Value> {
        Ok(match value.raw {
            DeValue::Boolean(flag) => (*flag).into(),
            DeValue::String(word) => self.word(&plain(value.key), word)?.into(),
            DeValue::Array(_) => Array::from_iter(value.list(|item| self.copy(item))?).into(),
            DeValue::Table(_) => self.copy_table(Table(value))?.into(),
            _ => match value.integer().and_then(|whole| i64::try_from(whole).ok()) {
                Some(whole) => whole.into(),
                None => value.number_in(f64::NEG_INFINITY..=f64::INFINITY)?.into(),
            },
        })
    }

    fn copy_table(&self, table: Table<'_>) -> Read<InlineTable> {
        table
            .0
            .entries_in_order()?
            .into_iter()
            .map(|entry| Ok((plain(entry.key), self.copy(entry)?)))
            .collect()
    }

    /// A name as its definition spells it, or else one of the library's words.
    fn word(&self, key: &str, word: &str) -> Read<String> {
        let keys_of = |section| {
            Ok(self.root.or(section, Vec::new(), Value::entries)?.iter().map(|it| it.key).collect())
        };
        let names: Read<Vec<&str>> = match key {
            "name" => Ok(vec![word]),
            "into" => keys_of("attacks"),
            "hurtbox" => keys_of("hurtboxes"),
            "attributes" | "against" => self.root.list("attributes", usize::MAX, Value::text),
            _ => Ok(Vec::new()),
        };
        let name = names?.into_iter().filter(|name| alike(name, word)).min_by_key(|&name| name != word);
        Ok(name.map_or_else(|| plain(word), String::from))
    }
}
