//! Measures Tegotae against its peers: in one process, on the same seeded input, in turns.

mod blocks;
mod bullets;
mod harness;
mod hitches;
mod hits;
mod languages;
mod paths;
mod scenes;
mod server;
mod single_pairs;
mod terrain;

use std::process::ExitCode;

use harness::{Context, Workload};

const WORKLOADS: &[Workload] = &[
    ("danmaku-1", |_| hits::danmaku(1)),
    ("danmaku-256", |_| hits::danmaku(256)),
    ("laser", |_| hits::laser()),
    ("bomb", |_| hits::bomb()),
    ("lasers-100", |_| hits::lasers(100)),
    ("crowd2d-1k", |_| hits::crowd2d(1_000)),
    ("crowd2d-10k", |_| hits::crowd2d(10_000)),
    ("crowd2d-100k", |_| hits::crowd2d(100_000)),
    ("crowd2d-1m", |_| hits::crowd2d(1_000_000)),
    ("crowd3d-100k", |_| hits::crowd3d(100_000)),
    ("mixed2d", |_| hits::mixed2d()),
    ("giant2d", |_| hits::giant2d()),
    ("sleepy2d", |_| hits::sleepy2d()),
    ("threads-crowd", |_| hits::threads_crowd()),
    ("pair-capsules", |_| single_pairs::capsules()),
    ("sweep-sphere-box", |_| single_pairs::sphere_and_box()),
    ("bullets-1m", |_| bullets::million()),
    ("bullets-10k", |_| bullets::one_ship(10_000)),
    ("swing-touch", |_| hits::swing_touch()),
    ("body-move", blocks::body_move),
    ("own-storage", blocks::own_storage),
    ("ray-any", blocks::ray_any),
    ("ray-level", blocks::ray_level),
    ("load-region", blocks::load_region),
    ("path-cold", paths::path_cold),
    ("path-cold-true", paths::path_cold_true),
    ("path-cold-leap", paths::path_cold_leap),
    ("path-cold-flight", paths::path_cold_flight),
    ("path-short", paths::path_short),
    ("path-long-plain", paths::path_long_plain),
    ("path-long", paths::path_long),
    ("path-long-detour", paths::path_long_detour),
    ("path-none", paths::path_none),
    ("flow-field", paths::flow_field),
    ("nav-edit", paths::nav_edit),
    ("hitches", hitches::hitches),
    ("hitches-new-moves", hitches::hitches_with_new_moves),
    ("scene-1k", scenes::scene_1k),
    ("scene-10k", scenes::scene_10k),
    ("server", server::server),
    ("snapshot", scenes::snapshot),
    ("hash", scenes::hash),
    ("scene-idle", scenes::scene_idle),
    ("languages", |_| languages::languages()),
];

fn usage() -> String {
    let names: Vec<_> = WORKLOADS.iter().map(|(name, _)| *name).collect();
    format!(
        "usage: tegotae-bench [--json] [--chart] [NAME...]\n\n\
         Runs the named workloads, or all but `languages`. TEGOTAE_DATA names a folder with worlds/ in it.\n\
         --chart prints the ratios as an SVG, and the lines on standard error.\n\n\
         workloads: {}",
        names.join(" ")
    )
}

fn main() -> ExitCode {
    let (mut json, mut chart) = (false, false);
    let mut chosen = Vec::new();
    for argument in std::env::args_os().skip(1) {
        match &*argument.to_string_lossy() {
            "--json" => json = true,
            "--chart" => chart = true,
            "--help" | "-h" => {
                println!("{}", usage());
                return ExitCode::SUCCESS;
            }
            name => match WORKLOADS.iter().find(|(known, _)| *known == name) {
                Some(workload) => chosen.push(workload),
                None => {
                    eprintln!("error: no workload or option is called `{name}`\n\n{}", usage());
                    return ExitCode::from(2);
                }
            },
        }
    }
    if chosen.is_empty() {
        // That one builds programs in other languages, and has a table of its own.
        chosen.extend(WORKLOADS.iter().filter(|workload| workload.0 != "languages"));
        if cfg!(not(detour)) {
            eprintln!("note: path-long-detour is left out, since it needs Debian's librecast-dev");
            chosen.retain(|workload| workload.0 != "path-long-detour");
        }
    }

    let context = Context::from_env();
    let mut status = ExitCode::SUCCESS;
    let mut ratios = Vec::new();
    for (name, run) in chosen {
        match run(&context) {
            Ok(lines) => {
                for line in lines {
                    let text = if json { line.to_json(name) } else { line.to_text(name) };
                    if chart {
                        eprintln!("{text}")
                    } else {
                        println!("{text}")
                    }
                    ratios.extend(line.ratio().map(|ratio| (*name, ratio)));
                }
            }
            Err(error) => {
                eprintln!("error: {name} failed: {error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    if chart {
        print!("{}", harness::chart::svg(&ratios));
    }
    status
}
