use std::fs::{self, File};
use std::path::Path;

use crate::{Run, finish, tegotae};

fn run(folder: &tempfile::TempDir, args: &str) -> Run {
    finish(tegotae().current_dir(folder).args(args.split(' ')))
}

/// What a viewer shows at the end, and each frame's delay and share of transparent pixels.
fn watch(path: &Path) -> (Vec<u8>, Vec<(u16, f64)>) {
    let mut decoder = gif::Decoder::new(File::open(path).unwrap()).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let mut screen = vec![[0; 3]; usize::from(decoder.width()) * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none() && frame.buffer.len() == screen.len());
        let mut kept = 0.0;
        for (pixel, &index) in screen.iter_mut().zip(frame.buffer.iter()) {
            match Some(index) == frame.transparent {
                true => kept += 1.0,
                false => *pixel = palette[usize::from(index)],
            }
        }
        frames.push((frame.delay, kept / screen.len() as f64));
    }
    (screen.into_flattened(), frames)
}

#[test]
fn a_gif_runs_in_real_time_ends_on_the_png_and_is_the_same_from_a_replay() {
    let folder = tempfile::tempdir().unwrap();
    let options = "--gif-from 120 --size 192x108";
    let first = run(&folder, &format!("run --ticks 180 --record fight --gif a.gif --png a.png {options}"));
    assert_eq!((first.status, &*first.stderr), (Some(0), ""));
    let (last, frames) = watch(&folder.path().join("a.gif"));
    assert_eq!(frames.iter().map(|frame| frame.0).collect::<Vec<_>>(), [5; 21]);
    assert!(
        frames[0].1 == 0.0 && frames[1..].iter().all(|frame| frame.1 > 0.0 && frame.1 < 1.0),
        "{frames:?}"
    );

    let png = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
    assert_eq!(png.dimensions(), (192, 108));
    let error: u32 = png.iter().zip(&last).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
    assert!(error < 5 * last.len() as u32, "{error}");

    let again = run(&folder, &format!("replay fight --gif b.gif --png b.png {options}"));
    assert_eq!(again.status, Some(0), "{}", again.stderr);
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert!(read("a.gif") == read("b.gif") && read("a.png") == read("b.png"));
}

#[test]
fn the_png_of_a_crowd_shows_its_enemies_on_the_ground() {
    let folder = tempfile::tempdir().unwrap();
    let share_of_red = |actors: u32| {
        run(&folder, &format!("run --ticks 120 --actors {actors} --bullets 0 --png a.png --size 320x180"));
        let png = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
        let red = png.pixels().filter(|pixel| pixel[0] > 120 && pixel[1].max(pixel[2]) < pixel[0] / 3);
        red.count() as f64 / (320.0 * 180.0)
    };
    let [alone, crowd] = [1, 300].map(share_of_red);
    assert!(alone < 0.01 && (0.03..0.5).contains(&crowd), "{alone}, {crowd}");
}

#[test]
fn a_long_fight_is_played_whole_and_its_gif_is_cut_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("yard"), format!("tegotae level 1\nlayer\n{}", "####\n".repeat(4))).unwrap();
    let long = run(&folder, "run yard --json --actors 1 --bullets 0 --ticks 2000 --gif a.gif --size 64x64");
    assert_eq!((long.status, &long.json()[0]["ticks"]), (Some(0), &2000.into()));
    assert!(long.stderr.contains("ticks 0 to 1800 of 2000"), "{}", long.stderr);
    assert_eq!(watch(&folder.path().join("a.gif")).1.len(), 601);
}

#[test]
fn what_cannot_be_saved_is_refused_before_an_endless_fight() {
    let folder = tempfile::tempdir().unwrap();
    for (args, cause) in [
        ("--gif no/a.gif", "no/a.gif: cannot write"),
        ("--gif a.gif --png .", ".: cannot write"),
        ("--record no/", "no/: cannot write"),
        ("--gif a.gif --gif-from 200000009", "after the last tick"),
        ("--png a.png --size 9000x100", "from 64 to 2048"),
        ("--size 100x100", "--png"),
    ] {
        let refused = run(&folder, &format!("run --ticks 20000000 {args}"));
        assert!(refused.status == Some(2) && refused.stderr.contains(cause), "{args}: {}", refused.stderr);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
