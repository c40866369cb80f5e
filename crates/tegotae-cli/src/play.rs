//! `tegotae play`: the game in a window.

use std::path::PathBuf;
use std::process::ExitCode;

use tegotae_arena::{Fight, Replay};
use tegotae_play::{Game, NoWindow, Screen};

use crate::exit::{Failure, Outcome};
use crate::fight_file::{self, FightFile, Source};
use crate::output::{self, Output};
use crate::run;

#[derive(Debug, clap::Parser)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,

    /// Save a replay when the window is closed
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(crate) fn run(args: Args, output: &Output) -> Outcome {
    let played = in_window(output, || {
        let FightFile { scene, world, colors } =
            fight_file::load(&args.source, false, args.record.as_deref(), [None; 2])?;
        let mut game = Game::new(Fight::with_scene(&scene, world, scene.options())?, &colors);
        if let Some(file) = &args.source.world {
            game = game.with_source(file);
        }
        if let Some(file) = &args.record {
            game = game.with_recording(file);
        }
        Ok(game)
    })?;
    played.map_or_else(|| run::run(&run::Args::of(args.source, args.record), output), Ok)
}

/// `None` if there is no window to watch it in.
pub(crate) fn watch(replay: &Replay, output: &Output) -> Result<Option<ExitCode>, Failure> {
    let status = in_window(output, || Ok(Game::watching(replay.clone())?))?;
    Ok(status.map(|status| if replay.is_cut() { ExitCode::FAILURE } else { status }))
}

/// If there is no window, it says why and gives `None`.
fn in_window(
    output: &Output,
    game: impl FnOnce() -> Result<Game, Failure>,
) -> Result<Option<ExitCode>, Failure> {
    let ending = match Screen::find() {
        Ok(screen) => game()?.with_status(output.is_json()).run(screen),
        Err(lack) => Err(lack.into()),
    };
    match ending {
        Ok(None) => Ok(Some(ExitCode::SUCCESS)),
        Ok(Some(tick)) => {
            output.note(format_args!("The fight differs from the recording from tick {tick}."))?;
            Ok(Some(ExitCode::FAILURE))
        }
        Err(lack) if lack.is::<NoWindow>() => {
            output::remark("note", format_args!("{lack}, so the fight is played with no window"));
            Ok(None)
        }
        Err(cause) => Err(Failure::Play(cause)),
    }
}
