//! Batch work through C, C++ and C#, beside the same work in Rust and a plain loop in each language.
//!
//! Each language has a program that is told a job and a way of doing it, does that a fixed number of times, and answers
//! with the seconds for one and a checksum. So all take turns in one run, as the other workloads do.

mod drivers;
mod rust;

use drivers::Driver;

use crate::harness::{Line, Outcome, median};

const WARM_UP: usize = 3;
const ROUNDS: usize = 15;

struct Job {
    name: &'static str,
    /// How often a turn does it. A turn takes some milliseconds, so that waking up and cold caches count for little.
    repeats: usize,
    peer: &'static str,
    /// Whether the plain way gives the same answer. A plain loop does not sweep its bullets.
    plain_agrees: bool,
}

const JOBS: [Job; 6] = [
    Job { name: "against", repeats: 400, peer: "a plain loop", plain_agrees: true },
    Job { name: "against-200", repeats: 20_000, peer: "a plain loop", plain_agrees: true },
    Job { name: "own-structs", repeats: 200, peer: "a plain loop", plain_agrees: true },
    Job { name: "pairs", repeats: 200, peer: "a plain loop", plain_agrees: true },
    Job { name: "bullets", repeats: 30, peer: "a plain loop", plain_agrees: false },
    Job { name: "bodies", repeats: 30, peer: "a call for each body", plain_agrees: true },
];

const DIRECT_PAIRS: [&str; 8] = [
    "circle_circle",
    "circle_box",
    "box_box2",
    "rect_rect",
    "circle_rect",
    "sphere_sphere",
    "sphere_box",
    "box_box3",
];

fn median_after_warm_up(seconds: &mut [f64]) -> f64 {
    median(&mut seconds[WARM_UP..])
}

fn batch(job: &Job, rust: &mut rust::Jobs, drivers: &mut [Driver]) -> Outcome {
    let mut in_rust = Vec::new();
    let mut times = vec![[Vec::new(), Vec::new()]; drivers.len()];
    for round in 0..WARM_UP + ROUNDS {
        let (seconds, expected) = rust.run(job.name, job.repeats);
        in_rust.push(seconds);
        for (driver, times) in drivers.iter_mut().zip(&mut times) {
            for (way, times) in ["ours", "plain"].into_iter().zip(times) {
                let (seconds, answer) = driver.run(job.name, way, job.repeats)?;
                if answer != expected && (way == "ours" || job.plain_agrees) {
                    let (job, language) = (job.name, driver.language);
                    return Err(format!(
                        "{job}, {way} in {language}, round {round}: {answer}, and not {expected}"
                    )
                    .into());
                }
                times.push(seconds);
            }
        }
    }
    let in_rust = median_after_warm_up(&mut in_rust);
    let line = |(driver, times): (&Driver, &mut [Vec<f64>; 2])| {
        let [ours, plain] = times.each_mut().map(|seconds| median_after_warm_up(seconds));
        let line = Line::time(ours, job.peer, plain).note("job", job.name).note("language", driver.language);
        line.note("of_rust", ours / in_rust)
    };
    Ok(drivers.iter().zip(&mut times).map(line).collect())
}

/// One direct call from C, beside the general call on the same shapes.
fn direct(pair: &'static str, c: &mut Driver) -> Result<Line, Box<dyn std::error::Error>> {
    let (mut ours, mut general) = (Vec::new(), Vec::new());
    for _ in 0..WARM_UP + ROUNDS {
        let (direct, slow) = (c.run(pair, "ours", 400)?, c.run(pair, "plain", 400)?);
        if direct.1 != slow.1 {
            return Err(format!("{pair}: {} hits, and not {}", direct.1, slow.1).into());
        }
        ours.push(direct.0);
        general.push(slow.0);
    }
    let line = Line::time(
        median_after_warm_up(&mut ours),
        "the call for any shapes",
        median_after_warm_up(&mut general),
    );
    Ok(line.per(1000).note("job", pair).note("language", c.language))
}

pub fn languages() -> Outcome {
    let (mut drivers, mut rust) = (drivers::start()?, rust::Jobs::new()?);
    let mut lines = Vec::new();
    for job in &JOBS {
        lines.extend(batch(job, &mut rust, &mut drivers)?);
    }
    for pair in DIRECT_PAIRS {
        lines.push(direct(pair, &mut drivers[0])?);
    }
    Ok(lines)
}
