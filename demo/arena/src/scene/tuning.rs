//! A scene's `[feel]`, read and written.

use toml_edit::{DocumentMut, Item};

use super::Scene;
use super::spelling::alike;
use super::value::{Read, Value};
use crate::Feel;

pub(super) fn feel(value: Value<'_>) -> Read<Feel> {
    let table = value.table("hit_stop length scale shake flash knock_back")?;
    let up_to = |most: f32, number: Value<'_>| Ok(number.number_in(0.0..=most.into())? as f32);
    let feel = Feel::default().with_hit_stop(table.or("hit_stop", true, Value::flag)?);
    let feel = table.set("length", feel, |feel, to| Ok(feel.with_length(up_to(Feel::MOST_FACTOR, to)?)))?;
    let feel = table.set("scale", feel, |feel, to| Ok(feel.with_scale(up_to(1.0, to)?)))?;
    let feel = table.set("flash", feel, |feel, to| Ok(feel.with_flash(up_to(1.0, to)?)))?;
    let feel =
        table.set("knock_back", feel, |feel, to| Ok(feel.with_knock_back(up_to(Feel::MOST_FACTOR, to)?)))?;
    table.set("shake", feel, |feel, to| Ok(feel.with_shake(up_to(1.0, to)?)))
}

/// `key` as the table has it, if it does.
fn spelt(table: &Item, key: &str) -> String {
    let mut keys = table.as_table_like().into_iter().flat_map(|table| table.iter().map(|entry| entry.0));
    keys.find(|own| alike(own, key)).unwrap_or(key).into()
}

/// Keeps the comment on the line of a value that is there already.
fn set(table: &mut Item, key: &str, to: impl Into<toml_edit::Value>) {
    let key = spelt(table, key);
    let (item, mut to) = (&mut table[&key], to.into());
    if let Some(old) = item.as_value() {
        *to.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(to);
}

impl Scene {
    /// The feel that a fight begins with.
    pub fn feel(&self) -> Feel {
        self.feel
    }

    /// Its TOML with `feel` in place of its own, and `world` too if one is given. Comments and all else stay.
    pub fn text_with(&self, feel: Feel, world: Option<&str>) -> String {
        // It has been read once by the same parser.
        let mut document: DocumentMut = self.text.parse().unwrap_or_default();
        if let Some(world) = world {
            document.retain(|key, _| !alike(key, "arena"));
            set(document.as_item_mut(), "world", world);
        }
        let key = spelt(document.as_item(), "feel");
        let table = document.entry(&key).or_insert_with(toml_edit::table);
        set(table, "hit_stop", feel.hit_stop());
        let numbers = [feel.length(), feel.scale(), feel.shake(), feel.flash(), feel.knock_back()];
        for (key, number) in ["length", "scale", "shake", "flash", "knock_back"].into_iter().zip(numbers) {
            set(table, key, (f64::from(number) * 100.0 + 0.5).floor() / 100.0);
        }
        document.to_string()
    }
}
