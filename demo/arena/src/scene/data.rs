//! The parts of a scene that the library reads: attacks, hurtboxes, projectiles, blows, profiles and kinds of actor.

use std::ops::RangeInclusive;

use tegotae::combat::{Attack3, AttackId, Blow, Combat3};
use tegotae::data::{self, DataError, Definitions3, Ids, Reader};
use tegotae::sim::SimError;
use tegotae::time::HitStop;
use toml::de::DeValue;

use super::spelling::alike;
use super::value::{Fault, Read, Table, Value};
use super::{Move, Names, Role, Shot, walkers, weapons};
use crate::Feel;

/// The keys at the top of a scene that a data file has too.
pub(super) const KEYS: &str = "stop_length attributes combos hurtboxes profiles attacks projectiles";

/// Where a scene allows less than the library, so that no file can make a tick take minutes.
const LIMITS: [(&str, RangeInclusive<f64>); 10] = [
    (
        "from to center half_height thrust offset place arc knock_back push final_speed pitch_pivot",
        -1e4..=1e4,
    ),
    ("radius", 0.0..=64.0),
    ("beam", 0.0..=256.0),
    ("trail", 1.0..=256.0),
    ("lifetime", 1.0..=1e6),
    ("scale", 0.0..=1.0),
    // Surveying the ground takes time in proportion to a walker's volume.
    ("width", 0.0..=8.0),
    ("height", 0.0..=16.0),
    // The apex of the highest `jump`.
    ("jump_height", 0.0..=16.25),
    ("chase_range", 0.0..=3000.0),
];

/// The name of the projectile that turrets fire in a scene that has none.
const BULLET: &str = "bullet";

#[derive(Debug)]
pub(crate) struct Data {
    /// They are kept to be read again with each feel.
    file: data::Value,
    last_kill: data::Value,
    /// With no stops. A fight's hash has a fingerprint of these, which so does not depend on the feel.
    pub untuned: Definitions3,
    /// The names in `hurtboxes`, which attacks can give to their owners.
    pub hurtboxes: Vec<String>,
}

/// What a feel makes of a scene's blows. The lists are in the order of the names.
pub(crate) struct Tuned {
    /// Each with the first blow that it has untuned, and beside it that blow tuned.
    pub attacks: Vec<(Attack3, Blow)>,
    pub projectiles: Vec<Blow>,
    pub harm: Option<Blow>,
    pub last_kill: HitStop,
}

fn reader() -> Reader {
    Reader::new()
        .with_spelling(alike)
        .with_own_keys("actors", walkers::OWN_KEYS)
        .with_own_keys("attacks", weapons::OWN_ATTACK_KEYS)
        .with_own_keys("projectiles", weapons::OWN_PROJECTILE_KEYS)
}

pub(super) fn tuner(feel: Feel) -> Reader {
    reader().with_stop_scale(feel.stop_scale()).with_stops(move |stop| feel.stretched(stop))
}

pub(super) fn fault(error: DataError) -> Fault {
    Fault { at: error.offset().unwrap_or(0), message: error.short_message() }
}

/// A value as the library takes it, with each part's place in the text. The parser has limited its depth.
pub(super) fn convert(value: Value<'_>) -> Read<data::Value> {
    let converted = match value.raw {
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::String(text) => data::Value::from(&**text),
        DeValue::Array(_) => data::Value::list(value.list(convert)?),
        DeValue::Table(_) => {
            let entries = value.entries_in_order()?.into_iter().map(|entry| Ok((entry.key, convert(entry)?)));
            data::Value::table(entries.collect::<Read<Vec<_>>>()?)
        }
        DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_) => {
            let limit = LIMITS.iter().find(|(keys, _)| keys.split(' ').any(|key| alike(key, value.key)));
            limit.map(|(_, range)| value.number_in(range.clone())).transpose()?;
            // A date is no number, and is refused wherever it stands.
            let number = || value.number_in(f64::NEG_INFINITY..=f64::INFINITY).unwrap_or(f64::NAN).into();
            value.integer().map_or_else(number, data::Value::from)
        }
    };
    Ok(converted.with_offset(value.at))
}

impl Data {
    pub(super) fn read(root: Table<'_>, has_projectiles: bool) -> Read<Data> {
        let table_of = |key: &str, value| data::Value::table([(key, value)]);
        let mut file = Vec::new();
        for key in KEYS.split(' ').filter(|&key| key != "projectiles" || has_projectiles) {
            file.extend(root.maybe(key, convert)?.map(|value| (key, value)));
        }
        if !has_projectiles {
            file.push(("projectiles", table_of(BULLET, table_of("damage", 1.into()))));
        }
        file.extend(root.maybe("walkers", convert)?.map(|walkers| ("actors", walkers)));
        file.extend(root.maybe("harm", convert)?.map(|harm| ("blows", table_of("harm", harm))));

        let mut last_kill = vec![("stops", table_of("last_kill", root.or("last_kill", 0.into(), convert)?))];
        last_kill.extend(root.maybe("stop_length", convert)?.map(|length| ("stop_length", length)));
        let (file, last_kill) = (data::Value::table(file), data::Value::table(last_kill));
        reader().read_3d(&last_kill).map_err(fault)?;
        let untuned = reader().with_stops(|_| HitStop::new(0)).read_3d(&file).map_err(fault)?;
        let hurtboxes =
            root.or("hurtboxes", Vec::new(), Value::entries)?.iter().map(|it| it.key.into()).collect();
        Ok(Data { file, last_kill, untuned, hurtboxes })
    }

    pub(super) fn roles(&self, entries: &[Value<'_>], names: &Names<'_>, hero: usize) -> Read<Vec<Role>> {
        let kinds = entries.iter().filter_map(|&entry| Some((entry, self.untuned.actor_kind(entry.key)?)));
        kinds
            .enumerate()
            .map(|(index, (entry, kind))| walkers::role(Table(entry), kind, names, index == hero))
            .collect()
    }

    pub(super) fn moves(&self, entries: &[Value<'_>]) -> Read<Vec<Move>> {
        entries
            .iter()
            .zip(self.attacks().map_err(fault)?)
            .map(|(&entry, attack)| weapons::attack(Table(entry), attack))
            .collect()
    }

    pub(super) fn shots(&self, entries: &[Value<'_>]) -> Read<Vec<Shot>> {
        if let ([], Some(kind)) = (entries, self.untuned.projectile_kind(BULLET)) {
            return Ok(vec![Shot { name: BULLET.into(), kind, length: 0.0, color: None }]);
        }
        let kinds =
            entries.iter().filter_map(|&entry| Some((entry, self.untuned.projectile_kind(entry.key)?)));
        kinds.map(|(entry, kind)| weapons::projectile(Table(entry), kind)).collect()
    }

    /// The untuned attacks with their cancels, in the order of the names.
    fn attacks(&self) -> Result<Vec<Attack3>, DataError> {
        Ok(attacks_of(&installed(&self.untuned)?))
    }

    pub(crate) fn tuned(&self, feel: Feel, projectiles: &[Shot]) -> Result<Tuned, crate::Error> {
        let definitions = tuner(feel).read_3d(&self.file)?;
        let mut combat = installed(&definitions)?;
        let blows: Vec<_> = attacks_of(&combat).iter().map(Attack3::blow).collect();
        for (index, untuned) in self.attacks()?.iter().enumerate() {
            let id = AttackId::from_index(index);
            combat.set_attack_blow(id, untuned.blow()).map_err(SimError::from)?;
        }
        let kinds = projectiles.iter().filter_map(|shot| definitions.projectile_kind(&shot.name));
        // Tuning the length of blows leaves this one as it is.
        let last_kill = tuner(feel.with_length(1.0)).read_3d(&self.last_kill)?.stop("last_kill");
        Ok(Tuned {
            attacks: attacks_of(&combat).into_iter().zip(blows).collect(),
            projectiles: kinds.map(|kind| kind.blow()).collect(),
            harm: definitions.blow("harm"),
            last_kill: last_kill.unwrap_or(HitStop::new(0)),
        })
    }
}

/// A new simulation gives attacks and named hurtboxes the same ids as this fight does.
fn installed(definitions: &Definitions3) -> Result<Combat3, DataError> {
    let mut combat = Combat3::new();
    definitions.install(&mut combat, &mut Ids::new()).map(|()| combat)
}

fn attacks_of(combat: &Combat3) -> Vec<Attack3> {
    (0..).map_while(|index| combat.attack_of(AttackId::from_index(index)).cloned()).collect()
}
