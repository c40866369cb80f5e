//! `tegotae replay`: a recorded fight, played again and checked.

use std::fmt;
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use tegotae::sim::RULES_VERSION;
use tegotae_arena::{Fight, Replay, ReplayError};

use crate::exit::{Failure, Outcome};
use crate::footage::{self, Footage};
use crate::output::{self, Output};
use crate::{overwrite, run};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// What `--record` saved
    file: PathBuf,

    /// Show it in a window
    #[arg(long, conflicts_with_all = ["gif", "png", "threads"])]
    watch: bool,

    #[command(flatten)]
    threads: run::Threads,

    #[command(flatten)]
    footage: footage::Args,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    fight: run::Report,
    first_difference: Option<u64>,
    cut: bool,
    rules: u16,
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let file = File::open(&args.file).map_err(|cause| Failure::in_file(&args.file, cause))?;
    let replay = match Replay::read(BufReader::new(file)) {
        Err(cause @ ReplayError::CutBeforeStart) => {
            output::remark("error", Failure::in_file(&args.file, cause));
            return Ok(ExitCode::FAILURE);
        }
        other => other.map_err(|cause| Failure::in_file(&args.file, cause))?,
    };
    let mut fight = replay.start().map_err(|cause| Failure::in_file(&args.file, cause))?;
    if args.watch {
        if let Some(text) = other_rules(replay.rules_version()) {
            output::remark("note", text);
        }
        if let Some(status) = crate::play::watch(&replay, output)? {
            return Ok(status);
        }
    }
    overwrite::check(&[Some(&args.file)], &args.footage.files())?;
    let mut footage = Footage::new(&args.footage, &fight, replay.inputs().len() as u64)?;
    let first_difference = args.threads.play(&mut fight, |fight| {
        let differs = |fight: &Fight| (!replay.matches(fight)).then(|| fight.simulation().ticks());
        let mut first = differs(fight);
        for &input in replay.inputs() {
            fight.tick_with(input)?;
            footage.record(input, fight);
            first = first.or_else(|| differs(fight));
        }
        Ok(first)
    })?;
    footage.save(replay.colors())?;
    let (cut, rules) = (replay.is_cut(), replay.rules_version());
    output.report(&Report { fight: run::Report::of(&fight), first_difference, cut, rules })?;
    Ok(if cut || first_difference.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn other_rules(rules: u16) -> Option<String> {
    let text =
        format!("The rules differ: it was recorded under version {rules}, and these are {RULES_VERSION}.");
    (rules != RULES_VERSION).then_some(text)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fight.fmt(f)?;
        if let Some(text) = other_rules(self.rules) {
            writeln!(f, "{text}")?;
        }
        if self.cut {
            writeln!(f, "The file is cut short, and was played as far as it is whole.")?;
        }
        match self.first_difference {
            Some(tick) => writeln!(f, "The fight differs from the recording from tick {tick}."),
            None => writeln!(f, "Every tick played matches the recording."),
        }
    }
}
