use serde_json::Value;

use crate::{finish, in_level, tegotae};

fn report(arguments: &[&str]) -> Value {
    let run = finish(tegotae().args(["run", "--json"]).args(arguments));
    assert_eq!((run.status, run.stdout.lines().count()), (Some(0), 1), "{}", run.stderr);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    for field in ["hits", "hit_stops", "jumps"] {
        assert!(report[field].as_u64().unwrap() > 0, "{report}");
    }
    assert_eq!(report["simd"], tegotae::hit::Simd::detect().name());
    report
}

#[test]
fn one_seed_gives_one_hash_and_a_picture_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let png = folder.path().join("last.png");
    assert_eq!(report(&["--ticks", "300"]), report(&["--ticks", "300", "--png", png.to_str().unwrap()]));
    assert_ne!(report(&["--ticks", "300"])["hash"], report(&["--ticks", "300", "--seed", "2"])["hash"]);
    assert_eq!(image::open(png).unwrap().into_rgb8().dimensions(), (1280, 720));
}

#[test]
fn too_many_bullets_is_bad_input() {
    let run = finish(tegotae().args(["run", "--bullets", "4000000000"]));
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("4000000000 bullets"), "{}", run.stderr);
}

#[test]
#[ignore = "needs TEGOTAE_DATA"]
fn a_large_fight_runs_on_a_real_region() {
    let region = std::env::var("TEGOTAE_DATA").unwrap() + "/worlds/anvil/villeolof-1.21/r.0.0.mca";
    let arguments = [&region, "--actors", "1000", "--bullets", "10000", "--ticks", "600"];
    assert_eq!(report(&arguments), report(&arguments));
}

#[test]
fn no_output_destroys_an_input_or_another_output() {
    let scene = "tegotae_scene = 1\nworld = 'level'\nhero.walker = 'a'\nwalkers.a.health = 9\n";
    for args in [
        "run level --record ./level",
        "run --record level",
        "play --record table",
        "run table --png level",
        "run --png new --gif ./new",
        "reach level --png level",
        "path level --queries table --png table",
    ] {
        let (run, folder) = in_level("layer\n##", scene, args);
        assert!(run.status == Some(2) && run.stderr.contains("would destroy"), "{args}: {}", run.stderr);
        let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(read("table") == scene && read("level").ends_with("##"), "{args}");
    }
}

#[test]
fn what_does_not_apply_to_a_file_is_refused() {
    let scene = "tegotae_scene = 1\nhero.walker = 'a'\nwalkers.a.health = 9\n";
    for (file, args, cause) in
        [(scene, "run table --area 0,0,1,1", "names no `world`"), ("TEGOPLAY", "run table", "tegotae replay")]
    {
        let run = in_level("", file, args).0;
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{}", run.stderr);
    }
}
