//! Random sequences of calls, held to a list that tests every shape.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use tegotae::hit::{self, AnyShape2, AnyShape3, ContactEvent, Filter, Handle, Pose};

/// How the shapes of a run are placed and sized.
#[derive(Clone, Copy, Debug)]
enum Scene {
    /// On a coarse grid, so that there are many ties and exact contacts.
    Tiles,
    Loose,
    /// Sizes a million to one apart, with some giants and outliers.
    Wild,
}

impl Scene {
    fn place<const N: usize>(self, rng: &mut Rng) -> [f32; N] {
        [(); N].map(|()| match self {
            Self::Tiles => rng.i32(-8..8) as f32,
            Self::Wild if rng.u8(..50) == 0 => [1e30, -1e30, f32::MAX, f32::MIN][rng.usize(..4)],
            _ => (rng.f32() - 0.5) * 120.0 / N as f32,
        })
    }

    fn size(self, rng: &mut Rng) -> f32 {
        match self {
            Self::Tiles => rng.u8(..3) as f32,
            Self::Loose => 0.5 + 2.0 * rng.f32(),
            Self::Wild if rng.u8(..100) == 0 => [1e6, 3e38][rng.usize(..2)],
            Self::Wild => libm::powf(10.0, 6.0 * rng.f32() - 4.5),
        }
    }

    fn offset<const N: usize>(self, from: [f32; N], rng: &mut Rng) -> [f32; N] {
        from.map(|x| (x + self.size(rng) * if rng.bool() { 1.0 } else { -1.0 }).clamp(f32::MIN, f32::MAX))
    }
}

fn any_filter(rng: &mut Rng) -> Filter {
    if rng.bool() { Filter::ALL } else { Filter::new(rng.u32(..8), rng.u32(..8)) }
}

/// The sizes, turn and spread of a shape that can turn. Tiles turn by quarters, which keeps contacts exact.
fn measures(scene: Scene, rng: &mut Rng) -> [f32; 5] {
    let [a, b, c] = [(); 3].map(|()| scene.size(rng).clamp(0.0, 1e6));
    let step = if matches!(scene, Scene::Tiles) { 90 } else { 1 };
    let [turn, spread] = [(); 2].map(|()| (rng.u32(..=360 / step) * step) as f32);
    [a, b, c, turn, spread]
}

fn turned_2d(scene: Scene, at: [f32; 2], rng: &mut Rng) -> AnyShape2 {
    let [a, b, c, turn, spread] = measures(scene, rng);
    let pose = Pose::at(at).with_turn(turn).with_mirrored(rng.bool());
    let polygon = |[x, y]: [f32; 2]| hit::Polygon::hull(&[[x, y], [x + a, y], [x - c, y + b]]).unwrap();
    let compound = |[x, y]: [f32; 2]| {
        let parts = [hit::Circle::new([x + a, y], b).into(), hit::Rect::new([x - c, y - c], [x, y]).into()];
        hit::Compound2::new(parts).unwrap()
    };
    match rng.u8(..6) {
        0 => hit::RotatedRect::new(at, [a, b], turn).into(),
        1 => hit::Sector2::new(at, a, turn, spread).into(),
        2 => polygon(at).into(),
        3 => compound(at).into(),
        4 => pose.place(polygon([0.0; 2])).into(),
        _ => pose.place(compound([0.0; 2])).into(),
    }
}

fn turned_3d(scene: Scene, at: [f32; 3], rng: &mut Rng) -> AnyShape3 {
    let [a, b, c, turn, spread] = measures(scene, rng);
    let compound = |at: [f32; 3]| {
        let ball = hit::Sphere::new([at[0] + a, at[1], at[2]], b);
        hit::Compound3::new([ball.into(), hit::Cuboid::new(at.map(|x| x - c), at).into()]).unwrap()
    };
    match rng.u8(..4) {
        0 => hit::RotatedCuboid::upright(at, [a, b, c], turn).into(),
        1 => hit::Sector3::new(at, a, b, turn, spread).into(),
        2 => compound(at).into(),
        _ => Pose::at(at).with_turn(turn).with_mirrored(rng.bool()).place(compound([0.0; 3])).into(),
    }
}

/// A set finds hits in the seams between shapes, which no shape has alone. This takes those out of what it `found`,
/// and the later hits on the same shapes out of what is `expected`.
fn drop_seams<K: Copy + PartialEq, H: PartialEq>(
    found: &mut Vec<(K, H)>,
    expected: &mut Vec<(K, H)>,
    time: impl Fn(&H) -> f32,
    is_in_seam: impl Fn(K, &H) -> bool,
) {
    found.retain(|hit| {
        let is_extra = !expected.contains(hit) && is_in_seam(hit.0, &hit.1);
        expected.retain(|alone| !(is_extra && alone.0 == hit.0 && time(&alone.1) >= time(&hit.1)));
        !is_extra
    });
}

macro_rules! suite {
    ($module:ident, $n:literal, $set:ident, $any:ident, $ball:ident, $box:ident, $capsule:ident, $turned:ident) => {
        mod $module {
            use tegotae::hit::{$ball, $box, $capsule, $set};

            use super::*;

            type Pair = [Handle<$n>; 2];

            #[derive(Clone, Default)]
            struct Model {
                /// Each shape, its filter, and the place that it was made at.
                shapes: BTreeMap<Handle<$n>, ($any, Filter, [f32; $n])>,
                moved: BTreeSet<Handle<$n>>,
                contacts: BTreeSet<Pair>,
                stale: Vec<Handle<$n>>,
            }

            impl Model {
                fn pairs(&self) -> Vec<Pair> {
                    let all: Vec<_> = self.shapes.iter().collect();
                    let mut pairs = Vec::new();
                    for (nth, (a, (shape_a, p, _))) in all.iter().enumerate() {
                        for (b, (shape_b, q, _)) in &all[nth + 1..] {
                            let wanted = p.layers() & q.mask() != 0 && q.layers() & p.mask() != 0;
                            pairs.extend((wanted && hit::overlaps(shape_a, shape_b)).then_some([**a, **b]));
                        }
                    }
                    pairs
                }

                fn find<T>(&self, mask: u32, test: impl Fn(&$any) -> Option<T>) -> Vec<(Handle<$n>, T)> {
                    let seen = self.shapes.iter().filter(|(_, (_, filter, _))| filter.layers() & mask != 0);
                    seen.filter_map(|(&handle, (shape, ..))| Some((handle, test(shape)?))).collect()
                }

                fn select(&self, mask: u32, test: impl Fn(&$any) -> bool) -> Vec<Handle<$n>> {
                    self.find(mask, |shape| test(shape).then_some(())).iter().map(|found| found.0).collect()
                }
            }

            fn any_shape(scene: Scene, at: [f32; $n], rng: &mut Rng) -> $any {
                match rng.u8(..10) {
                    8.. if at.iter().all(|x| x.abs() < 1e9) => $turned(scene, at, rng),
                    0 => at.into(),
                    1 => $capsule::new(at, scene.offset(at, rng), scene.size(rng)).into(),
                    2..5 => $box::new(at, scene.offset(at, rng)).into(),
                    _ => $ball::new(at, scene.size(rng)).into(),
                }
            }

            fn change(set: &mut $set, model: &mut Model, scene: Scene, wanted: usize, rng: &mut Rng) {
                let chosen = model.shapes.keys().nth(rng.usize(..model.shapes.len().max(1))).copied();
                let (at, filter) = (scene.place(rng), any_filter(rng));
                match (rng.u8(..8), chosen) {
                    (0..4, Some(handle)) if model.shapes.len() > wanted => {
                        assert_eq!(set.remove(handle), model.shapes.remove(&handle).map(|old| old.0));
                        model.stale.push(handle);
                    }
                    (0..4, _) | (_, None) => {
                        let shape = any_shape(scene, at, rng);
                        let handle = set.insert(shape.clone(), filter).unwrap();
                        assert!(model.shapes.insert(handle, (shape, filter, at)).is_none());
                        model.moved.insert(handle);
                    }
                    (kind, Some(handle)) => {
                        let entry = model.shapes.get_mut(&handle).unwrap();
                        let old = entry.clone();
                        if kind == 4 {
                            entry.1 = filter;
                            set.set_filter(handle, filter).unwrap();
                        } else {
                            entry.2 = if kind == 5 { at } else { scene.offset(entry.2, rng) };
                            entry.0 = any_shape(scene, entry.2, rng);
                            set.set_shape(handle, entry.0.clone()).unwrap();
                        }
                        model.moved.extend((old.0 != entry.0 || old.1 != entry.1).then_some(handle));
                    }
                }
            }

            fn check_queries(set: &$set, model: &Model, scene: Scene, rng: &mut Rng) {
                let (at, mask, mut handles) = (scene.place(rng), any_filter(rng).mask(), Vec::new());
                let probe = any_shape(scene, at, rng);
                set.overlapping(&probe, mask, &mut handles);
                assert_eq!(handles, model.select(mask, |shape| hit::overlaps(&probe, shape)));

                set.under_point(at, mask, &mut handles);
                let contains = |shape: &$any| match shape {
                    $any::$box(tile) => tile.contains(at),
                    $any::Sector(sector) => sector.contains(at),
                    $any::Compound(compound) => compound.contains(at),
                    // `touches` lets a vast capsule reach a little past its box.
                    other => {
                        let [low, high] = hit::bounding_box(other).unwrap();
                        hit::touches(other, &at) && (0..$n).all(|i| (low[i]..=high[i]).contains(&at[i]))
                    }
                };
                assert_eq!(handles, model.select(mask, contains));

                // Beside numbers this large, the rounding in a cast is larger than the small shapes.
                let vast = |x: &f32| x.abs() > 1e9;
                let motion = scene.place::<$n>(rng).map(|x| if rng.u8(..4) == 0 { 0.0 * x } else { x });
                let [low, high] = hit::bounding_box(&probe).unwrap();
                if [low, high, motion].as_flattened().iter().any(vast) {
                    return;
                }

                let (reach, mut hits) = ([0.0, 4.0, 30.0, f32::INFINITY][rng.usize(..4)], Vec::new());
                let mut expected = model.find(mask, |shape| hit::cast_ray(at, motion, reach, shape));
                expected.sort_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
                set.cast_ray_all(at, motion, reach, mask, &mut hits);
                assert_eq!(set.cast_ray(at, motion, reach, mask).as_ref(), hits.first());
                let is_in_seam = |mover: &dyn Fn(&$any) -> Option<f32>, handle| {
                    let beside = model.select(mask, |shape| mover(shape).unwrap() < 1e-3);
                    beside.len() > 1 && beside.contains(&handle)
                };
                drop_seams(
                    &mut hits,
                    &mut expected,
                    |hit| hit.distance,
                    |handle, hit| is_in_seam(&|shape| hit::distance(shape, &hit.point), handle),
                );
                assert_eq!(hits, expected, "{scene:?}: from {at:?} along {motion:?}");

                let mut impacts = Vec::new();
                let mut expected = model.find(mask, |shape| hit::sweep(&probe, motion, shape, [0.0; $n]));
                expected.sort_by(|a, b| a.1.time.total_cmp(&b.1.time));
                set.sweep_all(&probe, motion, mask, &mut impacts);
                assert_eq!(set.sweep(&probe, motion, mask).as_ref(), impacts.first());
                drop_seams(
                    &mut impacts,
                    &mut expected,
                    |impact| impact.time,
                    |handle, impact| {
                        let there = hit::Pose::at(motion.map(|c| c * impact.time)).place(&probe);
                        is_in_seam(&|shape| hit::distance(shape, &there), handle)
                    },
                );
                assert_eq!(impacts, expected, "{scene:?}: {probe:?} by {motion:?}");
            }

            /// Returns the number of pairs.
            fn check_pairs(set: &mut $set, model: &mut Model, rng: &mut Rng) -> usize {
                let (expected, mut pairs) = (model.pairs(), Vec::new());
                set.for_each_pair(|pair| pairs.push(pair));
                assert_eq!(pairs, expected);
                set.pairs(&mut pairs);
                assert_eq!(pairs, expected);

                if rng.u8(..4) != 0 {
                    let moved = std::mem::take(&mut model.moved);
                    let led =
                        |&[a, b]: &Pair| [[a, b], [b, a]].into_iter().find(|pair| moved.contains(&pair[0]));
                    set.take_moved_pairs(&mut pairs);
                    assert_eq!(pairs, Vec::from_iter(BTreeSet::from_iter(expected.iter().filter_map(led))));
                }
                if rng.u8(..4) != 0 {
                    let (now, mut events) = (BTreeSet::from_iter(expected.iter().copied()), Vec::new());
                    let ended = model.contacts.difference(&now).map(|&pair| ContactEvent::Ended(pair));
                    let began = now.difference(&model.contacts).map(|&pair| ContactEvent::Began(pair));
                    set.take_contact_events(&mut events);
                    assert_eq!(events, Vec::from_iter(ended.chain(began)));
                    model.contacts = now;
                }
                expected.len()
            }

            #[test]
            fn any_sequence_of_calls_agrees_with_a_plain_list() {
                for (seed, scene) in (0..6).zip([Scene::Tiles, Scene::Loose, Scene::Wild].into_iter().cycle())
                {
                    let rng = &mut Rng::with_seed(seed);
                    let (mut set, mut model, mut pairs) = ($set::new(), Model::default(), 0);
                    let mut saved = (set.clone(), model.clone());
                    for round in 0..60 {
                        let wanted = [30, 500, 0, 300, 10, 100][round / 10];
                        for _ in 0..[1, 10, 40, 400][rng.usize(..4)] {
                            change(&mut set, &mut model, scene, wanted, rng);
                            if rng.u8(..8) == 0 {
                                check_queries(&set, &model, scene, rng);
                            }
                        }
                        match rng.u8(..30) {
                            0..3 => saved = (set.clone(), model.clone()),
                            3 => {
                                set.clone_from(&saved.0);
                                model.clone_from(&saved.1);
                            }
                            4 => {
                                set.clear();
                                model.stale.extend(std::mem::take(&mut model.shapes).keys());
                            }
                            _ => {}
                        }
                        pairs += check_pairs(&mut set, &mut model, rng);
                        assert_eq!(set.len(), model.shapes.len());
                        assert!(set.iter().eq(model.shapes.iter().map(|(&handle, all)| (handle, &all.0))));
                        assert!(model.stale.iter().all(|&handle| !set.contains(handle)));
                    }
                    assert!(pairs > 200, "{scene:?} had only {pairs} pairs");
                }
            }
        }
    };
}

suite!(in_2d, 2, HitSet2, AnyShape2, Circle, Rect, Capsule2, turned_2d);
suite!(in_3d, 3, HitSet3, AnyShape3, Sphere, Cuboid, Capsule3, turned_3d);
