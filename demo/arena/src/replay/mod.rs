//! Replays: a fight's setup, and each tick's input and hash.

mod blocks;
mod format_1;
mod frames;
pub(crate) mod layout;

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use tegotae::sim::RULES_VERSION;
use tegotae::voxel::World;

use crate::{Error, Fight, Input, Options, Scene, SceneError};
use blocks::Blocks;
use layout::{Opening, Stretch};

const MAGIC: &[u8; 8] = b"TEGOPLAY";
const FORMAT_VERSION: u16 = 2;
/// The most ticks in a frame, and so the most that a cut takes with it.
const TICKS_A_FRAME: usize = 30;

/// Why a replay can't be read or made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is some other kind of file.
    #[error("this is not a replay; `tegotae run --record FILE` makes one")]
    NotAReplay,
    /// It has changed since it was written.
    #[error("the replay is damaged: {0}")]
    Damaged(&'static str),
    /// It ends before its scene and world do.
    #[error("the replay is cut short before its first tick, so nothing can be played")]
    CutBeforeStart,
    /// It is from a later release.
    #[error("the replay has {0} version {1}, and needs a newer release; this one has {2}")]
    Newer(&'static str, u16, u16),
    /// It is from a later release, and uses something that this one does not know.
    #[error("the replay holds section {0}, and needs a newer release")]
    NewerSection(u16),
    /// The world is too large.
    #[error("a replay's world may take at most 512 MiB, in 1,048,576 chunks of 65,536 kinds of block")]
    TooLarge,
    /// The fight has begun.
    #[error("a recording must start before the first tick")]
    LateStart,
    /// Its scene has a mistake.
    #[error(transparent)]
    Scene(#[from] SceneError),
    /// Reading failed.
    #[error("cannot read it: {0}")]
    Read(String),
}

/// The first frame is deflated.
fn inflate(packed: &[u8]) -> Result<Vec<u8>, ReplayError> {
    let bytes = frames::take(&mut DeflateDecoder::new(packed), frames::MOST_BYTES + 1)
        .map_err(|_| ReplayError::Damaged("its setup can't be read"))?;
    if bytes.len() > frames::MOST_BYTES as usize { Err(ReplayError::TooLarge) } else { Ok(bytes) }
}

/// Writes a replay as a fight is played. [`Replay`] has an example.
#[derive(Debug)]
pub struct Recorder {
    file: Vec<u8>,
    stretch: Stretch,
}

impl Recorder {
    /// Starts on a new fight. `colors` are for drawing its blocks, by id.
    ///
    /// # Errors
    /// The fight has begun, or its world is too large.
    pub fn new(fight: &Fight, colors: &[[u8; 3]]) -> Result<Recorder, ReplayError> {
        if fight.simulation().ticks() > 0 {
            return Err(ReplayError::LateStart);
        }
        if fight.simulation().world().chunk_positions().len() > blocks::MOST_CHUNKS {
            return Err(ReplayError::TooLarge);
        }
        let Options { seed, actors, bullets } = fight.options();
        let opening = Opening {
            scene: fight.scene().text().into(),
            options: (seed, actors, bullets),
            blocks: Blocks::of(fight.simulation().world()),
            colors: colors.into(),
            hash: fight.hash().to_le_bytes(),
        };
        let opening = opening.write();
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(opening.bytes()).and_then(|()| encoder.finish()).ok();
        let packed =
            packed.filter(|packed| packed.len().max(opening.bytes().len()) <= frames::MOST_BYTES as usize);
        let mut file = MAGIC.to_vec();
        frames::write_checked(
            &mut file,
            [FORMAT_VERSION, RULES_VERSION].map(u16::to_le_bytes).as_flattened(),
        );
        frames::write(&mut file, &packed.ok_or(ReplayError::TooLarge)?);
        Ok(Recorder { file, stretch: Stretch::default() })
    }

    /// Notes the tick that `fight` has just played with `input`.
    pub fn record(&mut self, input: Input, fight: &Fight) {
        if self.stretch.ticks.len() == TICKS_A_FRAME {
            self.flush();
        }
        self.stretch.ticks.push((input.to_record(), fight.hash().to_le_bytes()));
    }

    fn flush(&mut self) {
        frames::write(&mut self.file, self.stretch.write().bytes());
        self.stretch.after += self.stretch.ticks.len() as u64;
        self.stretch.ticks.clear();
    }

    /// The whole file.
    pub fn finish(mut self) -> Vec<u8> {
        if !self.stretch.ticks.is_empty() {
            self.flush();
        }
        self.flush();
        self.file
    }
}

/// A recorded fight, with all that it takes to play it again.
///
/// ```
/// use tegotae_arena::{Fight, Options, Recorder, Replay, builtin_arena};
///
/// let (world, colors) = builtin_arena();
/// let mut fight = Fight::new(world, Options { seed: 1, actors: 10, bullets: 50 })?;
/// let mut recorder = Recorder::new(&fight, &colors)?;
/// for _ in 0..60 {
///     let input = fight.bot_input();
///     fight.tick_with(input)?;
///     recorder.record(input, &fight);
/// }
///
/// let replay = Replay::read(&recorder.finish()[..])?;
/// assert_eq!(replay.play(&mut replay.start()?)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    scene: Scene,
    world: World,
    colors: Vec<[u8; 3]>,
    options: Options,
    format: u16,
    rules: u16,
    inputs: Vec<Input>,
    /// At the start, and after each tick.
    hashes: Vec<u64>,
    cut: bool,
}

impl Replay {
    /// Whether a file that starts so is meant as a replay, whole or not.
    pub fn is_replay(start: &[u8]) -> bool {
        !start.is_empty() && start.iter().zip(MAGIC).all(|(a, b)| a == b)
    }

    /// Reads a replay, or as much of a cut one as is whole.
    ///
    /// # Errors
    /// It is no replay, is damaged or newer, or is cut before its first tick.
    pub fn read(mut file: impl Read) -> Result<Replay, ReplayError> {
        if !Replay::is_replay(&frames::take(&mut file, MAGIC.len() as u32)?) {
            return Err(ReplayError::NotAReplay);
        }
        let Some(&[a, b, c, d]) = frames::read_checked(&mut file, 4)?.as_deref() else {
            return Err(ReplayError::CutBeforeStart);
        };
        let [format, rules] = [[a, b], [c, d]].map(u16::from_le_bytes);
        for (what, theirs, ours) in [("format", format, FORMAT_VERSION), ("rules", rules, RULES_VERSION)] {
            if theirs > ours {
                return Err(ReplayError::Newer(what, theirs, ours));
            }
        }
        let opening = inflate(&frames::read(&mut file)?.ok_or(ReplayError::CutBeforeStart)?)?;
        let Opening { scene, options: (seed, actors, bullets), blocks, colors, hash } =
            if format < 2 { format_1::opening(&opening) } else { Opening::read(&opening) }?;
        let mut replay = Replay {
            scene: Scene::from_bytes("its scene", scene.as_bytes())?,
            world: blocks.build().ok_or(ReplayError::Damaged("its world can't be read"))?,
            colors,
            options: Options { seed, actors, bullets },
            format,
            rules,
            inputs: Vec::new(),
            hashes: vec![u64::from_le_bytes(hash)],
            cut: true,
        };
        while replay.cut
            && let Some(frame) = frames::read(&mut file)?
        {
            let Stretch { after, ticks } =
                if format < 2 { format_1::stretch(&frame) } else { Stretch::read(&frame) }?;
            if after != replay.inputs.len() as u64 {
                return Err(ReplayError::Damaged("ticks are missing or out of order"));
            }
            replay.cut = !ticks.is_empty();
            replay.inputs.extend(ticks.iter().map(|tick| Input::from_record(tick.0)));
            replay.hashes.extend(ticks.iter().map(|tick| u64::from_le_bytes(tick.1)));
        }
        if !frames::take(&mut file, 1)?.is_empty() {
            return Err(ReplayError::Damaged("there is more after its end"));
        }
        Ok(replay)
    }

    /// The fight before its first tick.
    ///
    /// # Errors
    /// As [`Fight::with_scene`].
    pub fn start(&self) -> Result<Fight, Error> {
        Fight::with_scene(&self.scene, self.world.clone(), self.options)
    }

    /// Plays all the inputs that `fight` has not had yet, and gives the first tick after which it differed from
    /// the recording. Tick 0 is the start.
    ///
    /// # Errors
    /// As [`Fight::tick_with`].
    pub fn play(&self, fight: &mut Fight) -> Result<Option<u64>, Error> {
        let differs = |fight: &Fight| (!self.matches(fight)).then(|| fight.simulation().ticks());
        let mut first = differs(fight);
        for &input in self.inputs.iter().skip(fight.simulation().ticks() as usize) {
            fight.tick_with(input)?;
            first = first.or_else(|| differs(fight));
        }
        Ok(first)
    }

    /// Whether `fight` is as the recorded one was after as many ticks.
    pub fn matches(&self, fight: &Fight) -> bool {
        let hash = if self.format < 2 { fight.hash_of_format_1() } else { Some(fight.hash()) };
        self.hashes.get(fight.simulation().ticks() as usize).is_some_and(|&recorded| Some(recorded) == hash)
    }

    /// What the fight was set up with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Each tick's input.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The colours of its blocks, by id.
    pub fn colors(&self) -> &[[u8; 3]] {
        &self.colors
    }

    /// Whether the file ended early.
    pub fn is_cut(&self) -> bool {
        self.cut
    }

    /// The [`RULES_VERSION`] that it was recorded under.
    pub fn rules_version(&self) -> u16 {
        self.rules
    }
}
