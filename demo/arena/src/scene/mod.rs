//! Scene files: a fight as TOML.

mod data;
mod export;
mod games;
mod look;
mod machines;
mod schedule;
mod spelling;
mod tuning;
mod value;
mod walkers;
mod weapons;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tegotae::combat::AttackId;
use tegotae::nav::Link;
use tegotae::sim::{ActorKindId, ProjectileKindId};
use tegotae::voxel::{SolidId, World};
use toml::de::{DeTable, DeValue};

use data::Data;
pub use look::{Figure, Look};
use machines::Platform;
pub(crate) use schedule::{Emitter, Post, Wave};
use value::{Fault, Read, Table, Value};
pub(crate) use walkers::{Mind, Role};
pub(crate) use weapons::{Move, Shot};

use crate::builtin::Arena;
use crate::fight::{MOST_ACTORS, MOST_BULLETS};
use crate::{Feel, Options};

const FORMAT_VERSION: u32 = 1;
/// Of each section that has names, and of waves, of solids and of links.
const MOST_NAMES: usize = 1000;
const MOST_POSTS: usize = 16;
const BACKSLASH: &str = "; write a path with `/`, or in 'single quotes'";

/// A mistake in a scene file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {message}")]
#[non_exhaustive]
pub struct SceneError {
    /// The name that the scene was read under.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// What is wrong.
    pub message: String,
}

/// Who fights, with what, and when. The default is a crowd that keeps coming, under a rain of bullets.
///
/// ```
/// use tegotae_arena::{Fight, Scene, builtin_arena};
///
/// let text = "tegotae_scene = 1 \n hero.walker = 'knight' \n walkers.knight.health = 10 \n crowd.actors = 3";
/// let scene = Scene::from_bytes("duel.toml", text.as_bytes())?;
/// let fight = Fight::with_scene(&scene, builtin_arena().0, scene.options())?;
/// assert_eq!(fight.simulation().actors().count(), 3);
/// # Ok::<(), tegotae_arena::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    text: String,
    world: Option<String>,
    arena: Option<Arena>,
    ticks: u64,
    options: Options,
    pub(crate) feel: Feel,
    pub(crate) data: Arc<Data>,
    pub(crate) comes_back: bool,
    /// Whether a held button attacks again.
    pub(crate) auto_attack: bool,
    pub(crate) hero: usize,
    pub(crate) hero_at: Option<[f64; 3]>,
    pub(crate) crowd: usize,
    pub(crate) turret_projectile: usize,
    pub(crate) turret_speed: f64,
    pub(crate) walkers: Vec<Role>,
    pub(crate) attacks: Vec<Move>,
    pub(crate) projectiles: Vec<Shot>,
    pub(crate) emitters: Vec<Emitter>,
    pub(crate) yard: Vec<Post>,
    pub(crate) waves: Vec<Wave>,
    pub(crate) solids: Vec<Platform>,
    pub(crate) links: Vec<Link>,
}

/// What the parts of a scene call each other, by index.
struct Names<'a> {
    walkers: Vec<&'a str>,
    attacks: Vec<&'a str>,
    projectiles: Vec<&'a str>,
    emitters: Vec<&'a str>,
}

impl Scene {
    /// The longest that a scene file may be.
    pub const MOST_BYTES: usize = 1 << 20;

    /// Whether a file that starts so is meant as a scene, right or wrong. No world file is.
    pub fn is_scene(start: &[u8]) -> bool {
        let begins_as_toml = |text: &str| {
            let mut lines = text.lines().map(str::trim);
            let first = lines.find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or("");
            let key = first.strip_prefix('[').map_or(first.split_once('='), |rest| rest.split_once(']'));
            let fits = |c: char| c.is_ascii_alphanumeric() || "[_-.\"' \t".contains(c);
            key.is_some_and(|(key, _)| key.len() > 1 && key.chars().all(fits)) || heading_at(text).is_some()
        };
        begins_as_toml(&tegotae_io::decode_text(start).unwrap_or_else(|readable| readable))
            || begins_as_toml(&String::from_utf8_lossy(start))
    }

    /// As [`is_scene`](Self::is_scene). The name counts only for a file that starts too wrongly to tell.
    pub fn is_scene_file(name: &str, bytes: &[u8]) -> bool {
        Scene::is_scene(&bytes[..bytes.len().min(Scene::MOST_BYTES)])
            || name.to_ascii_lowercase().ends_with(".toml") && tegotae_io::load_bytes(name, bytes).is_err()
    }

    /// Where its world file is, if the scene itself is at `path`. A scene from Windows works elsewhere too.
    pub fn world_beside(&self, path: &Path) -> Option<PathBuf> {
        self.world().map(|name| path.with_file_name("").join(name.replace('\\', "/")))
    }

    /// Reads a scene in UTF-8 or UTF-16. `name` is for errors.
    ///
    /// # Errors
    /// A mistake, with its line.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Scene, SceneError> {
        let error = |text: &str, Fault { at, message }| {
            let line = 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            SceneError { file: name.into(), line, message }
        };
        let check_length = |length: usize| match length {
            ..=Scene::MOST_BYTES => Ok(()),
            _ => Err(error("", Fault { at: 0, message: "a scene may be at most 1 MiB long".into() })),
        };
        check_length(bytes.len())?;
        let text = tegotae_io::decode_text(bytes).map_err(|readable| {
            let message = "this is neither UTF-8 nor UTF-16; save the file as UTF-8".into();
            error(&readable, Fault { at: readable.len(), message })
        })?;
        let text = spelling::as_toml(text);
        // A replay holds it in this form, and reads it again.
        check_length(text.len())?;
        read(&text).map_err(|fault| error(&text, fault))
    }

    /// Whether it is a platformer: its hero keeps to a plane.
    pub fn is_side_view(&self) -> bool {
        self.walkers[self.hero].profile.walker().keeps_to_plane()
    }

    /// The name of an attack. It is empty for one from another fight.
    pub fn attack_name(&self, attack: AttackId) -> &str {
        self.attacks.get(attack.index()).map_or("", |it| &it.name)
    }

    /// Whether an attack only defends, as a parry does.
    pub fn is_stance(&self, attack: AttackId) -> bool {
        self.attacks.get(attack.index()).is_some_and(|it| it.is_stance)
    }

    /// The names of the attacks that the hero's buttons begin.
    pub fn hero_attacks(&self) -> impl Iterator<Item = &str> {
        self.walkers[self.hero].attacks.iter().map(|&attack| &*self.attacks[attack].name)
    }

    /// How many waves it has.
    pub fn waves(&self) -> usize {
        self.waves.len()
    }

    /// The title of a wave, counted from 0. It is empty if there is none.
    pub fn wave_title(&self, index: usize) -> &str {
        self.waves.get(index).map_or("", |wave| &wave.title)
    }

    /// How a kind of actor is shown. One from another fight looks like the hero.
    pub fn look(&self, kind: ActorKindId) -> &Look {
        &self.walkers.get(kind.index()).unwrap_or(&self.walkers[self.hero]).look
    }

    /// The colour of a kind of projectile, as sRGB.
    pub fn projectile_color(&self, kind: ProjectileKindId) -> [u8; 3] {
        self.projectiles.get(kind.index()).and_then(|shot| shot.color).unwrap_or([255, 214, 70])
    }

    /// The colour of a moving solid, as sRGB. One from another fight is black.
    pub fn solid_color(&self, solid: SolidId) -> [u8; 3] {
        self.solids.get(solid.index()).map_or([0; 3], |platform| platform.color)
    }

    /// Its TOML.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The built-in world that it plays in if it has no world file, and the colour of each of its blocks by id.
    pub fn arena(&self) -> (World, Vec<[u8; 3]>) {
        self.arena.unwrap_or(Arena::Court).build()
    }

    /// Whether it asks for a built-in world by name, and so fits no other.
    pub fn names_arena(&self) -> bool {
        self.arena.is_some()
    }

    /// Its world file, relative to the scene's own.
    pub fn world(&self) -> Option<&str> {
        self.world.as_deref()
    }

    /// How long it is played with no player.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The seed and counts that it asks for.
    pub fn options(&self) -> Options {
        self.options
    }
}

impl Default for Scene {
    fn default() -> Scene {
        Scene::from_bytes("crowd.toml", include_bytes!("../../scenes/crowd.toml")).expect("it is tested")
    }
}

fn named<'a>(root: Table<'a>, key: &str) -> Read<Vec<Value<'a>>> {
    let entries = root.or(key, Vec::new(), Value::entries)?;
    if let Some(extra) = entries.get(MOST_NAMES) {
        return Err(extra.fault(format!("a scene has at most {MOST_NAMES} {key}")));
    }
    match entries.iter().find(|entry| entry.key.is_empty() || entry.key.contains(char::is_whitespace)) {
        Some(entry) => Err(entry.fault("a name is one word")),
        None => Ok(entries),
    }
}

fn path(value: Value<'_>) -> Read<String> {
    match value.text()? {
        text if text.contains(char::is_control) => {
            Err(value.fault(format!("`\\` is an escape here{BACKSLASH}")))
        }
        text => Ok(text.into()),
    }
}

/// The byte at which the line that gives the version starts.
fn heading_at(text: &str) -> Option<usize> {
    let is_heading = |line: &str| {
        line.split_once(['=', '＝']).is_some_and(|(key, _)| spelling::alike(key.trim(), "tegotae_scene"))
    };
    let line = text.split('\n').position(is_heading)?;
    Some(text.split('\n').take(line).map(|line| line.len() + 1).sum())
}

fn read(text: &str) -> Read<Scene> {
    let document = DeTable::parse(text).map_err(|error| {
        let at = error.span().map_or(0, |span| span.start);
        let advice = match heading_at(text) {
            Some(heading) if at < heading => "; put `#` before a title",
            _ if ["escape", "unicode"].iter().any(|word| error.message().contains(word)) => BACKSLASH,
            _ => "",
        };
        Fault { at, message: format!("this is not TOML: {}{advice}", error.message()) }
    })?;
    let document = DeValue::Table(document.into_inner());
    let root = Value { key: "scene", at: 0, raw: &document };
    // A newer scene may have keys that are unknown here, so its version comes first.
    let version = Table(root).get("tegotae_scene");
    if let Some(version) = version
        && version.whole_in(1..=u32::MAX)? > FORMAT_VERSION
    {
        return Err(
            version.fault(format!("this release reads version {FORMAT_VERSION}; a newer one is needed"))
        );
    }
    let root = root.table(&format!(
        "tegotae_scene world arena seed ticks hero crowd turrets walkers emitters yard waves feel last_kill harm \
         solids links {}",
        data::KEYS
    ))?;
    version.ok_or(Fault { at: 0, message: "a scene begins with `tegotae_scene = 1`".into() })?;

    let (walkers, attacks) = (named(root, "walkers")?, named(root, "attacks")?);
    let (projectiles, emitters) = (named(root, "projectiles")?, named(root, "emitters")?);
    let names = Names {
        walkers: walkers.iter().map(|entry| entry.key).collect(),
        attacks: attacks.iter().map(|entry| entry.key).collect(),
        projectiles: projectiles.iter().map(|entry| entry.key).collect(),
        emitters: emitters.iter().map(|entry| entry.key).collect(),
    };
    named(root, "hurtboxes").and(named(root, "profiles"))?;
    // Turrets can be asked for in any scene, so one with no projectile gets a bullet.
    let data = Arc::new(Data::read(root, !projectiles.is_empty())?);
    let hero_table = root.need("hero")?.table("walker at comes_back auto_attack")?;
    let hero = hero_table.need("walker")?.one_of("walker", &names.walkers)?;
    let mut scene = Scene {
        text: text.into(),
        world: root.maybe("world", path)?,
        arena: root.maybe("arena", |name| match root.get("world") {
            Some(_) => Err(name.fault("a scene has a `world` or an `arena`, not both")),
            None => name.choice("arena", &[("court", Arena::Court), ("cliffs", Arena::Cliffs)]),
        })?,
        ticks: root.or("ticks", 600, Value::whole)?.into(),
        options: Options {
            seed: root.or("seed", 1, |seed| seed.whole_in(0..=u64::MAX))?,
            actors: 1,
            bullets: 0,
        },
        feel: root.or("feel", Feel::default(), tuning::feel)?,
        comes_back: hero_table.or("comes_back", true, Value::flag)?,
        auto_attack: hero_table.or("auto_attack", true, Value::flag)?,
        hero,
        hero_at: hero_table.maybe("at", Value::place)?,
        crowd: (0..walkers.len()).find(|&walker| walker != hero).unwrap_or(hero),
        turret_projectile: 0,
        turret_speed: 12.0,
        walkers: data.roles(&walkers, &names, hero)?,
        attacks: data.moves(&attacks)?,
        projectiles: data.shots(&projectiles)?,
        emitters: emitters.iter().map(|&it| schedule::emitter(it, &names)).collect::<Read<_>>()?,
        yard: root.list("yard", MOST_POSTS, |it| schedule::post(it, &names))?,
        waves: root.list("waves", MOST_NAMES, |it| schedule::wave(it, &names))?,
        solids: root.list("solids", MOST_NAMES, machines::platform)?,
        links: root.list("links", MOST_NAMES, machines::links)?.concat(),
        data,
    };
    if let Some(crowd) = root.maybe("crowd", |it| it.table("walker actors"))? {
        scene.crowd = crowd.or("walker", scene.crowd, |name| name.one_of("walker", &names.walkers))?;
        scene.options.actors = crowd.or("actors", 1, |count| count.whole_in(1..=MOST_ACTORS))?;
    }
    if let Some(turrets) = root.maybe("turrets", |it| it.table("projectile bullets speed"))? {
        scene.turret_projectile =
            turrets.or("projectile", 0, |it| it.one_of("projectile", &names.projectiles))?;
        scene.turret_speed =
            turrets.or("speed", scene.turret_speed, |speed| speed.number_in(0.0..=1000.0))?;
        scene.options.bullets = turrets.or("bullets", 0, |count| count.whole_in(0..=MOST_BULLETS))?;
    }
    Ok(scene)
}
