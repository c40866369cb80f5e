//! Pairs of shapes, and searches and sets against trying every pair.

use tegotae::hit::{self, Filter, HitSet2, HitSet3, Moving, Search, Shape, Simd};

use super::Draw;

fn pair<const N: usize>(draw: &mut Draw, a: &impl Shape<N>, b: &impl Shape<N>) {
    let is_number = |values: &[f32]| !values.iter().any(|value| value.is_nan());
    let (overlaps, touches) = (hit::overlaps(a, b), hit::touches(a, b));
    assert_eq!((overlaps, touches), (hit::overlaps(b, a), hit::touches(b, a)));
    assert!(touches || !overlaps);
    let impact = match draw.byte() % 4 {
        0 => hit::sweep(a, draw.point(), b, draw.point()),
        1 => hit::swing(a, draw.pose(), draw.pose(), b),
        2 => {
            let contact = hit::contact(a, b);
            assert!(
                contact.is_none_or(|it| is_number(&it.normal) && is_number(&it.point) && it.depth >= 0.0)
            );
            assert!(hit::distance(a, b).is_none_or(|distance| !distance.is_nan()));
            None
        }
        _ => {
            let ray = hit::cast_ray(draw.point(), draw.point(), draw.f32(), a);
            assert!(ray.is_none_or(|it| it.distance >= 0.0 && is_number(&it.normal)));
            assert!(hit::closest_point(draw.point(), b).is_none_or(|point| is_number(&point)));
            None
        }
    };
    assert!(impact.is_none_or(|it| (0.0..=1.0).contains(&it.time) && is_number(&it.normal)), "{impact:?}");
}

fn every_pair(count: usize, hits: impl Fn(usize, usize) -> bool) -> Vec<[u32; 2]> {
    let all = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
    all.filter(|&[a, b]| hits(a, b)).map(|pair| pair.map(|index| index as u32)).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort_unstable();
    items
}

macro_rules! calls {
    ($name:ident, $set:ty, $shape:ident, $ball:ident) => {
        pub(super) fn $name(draw: &mut Draw) {
            let mut search = Search::new().with_simd(draw.pick(&[Simd::SCALAR, Simd::detect()]));
            // The model keeps the handles of what was removed, too.
            let (mut set, mut model) = (<$set>::new(), Vec::new());
            let (mut balls, mut shapes, mut motions) = (Vec::new(), Vec::new(), Vec::new());
            let mut found = Vec::new();
            while let Some(call) = draw.call(12) {
                let chosen = usize::from(draw.byte()) % model.len().max(1);
                match call {
                    0 => {
                        let (a, b) = (draw.$shape(), draw.$shape());
                        pair(draw, &a, &b);
                    }
                    // A row, as a search changes its method with the number of shapes.
                    1 if balls.len() < 100 => {
                        let (mut ball, step) = (draw.$ball(), draw.f32());
                        for _ in 0..draw.pick(&[1, 1, 2, 70]) {
                            balls.push(ball);
                            ball.center[0] += step;
                        }
                    }
                    2 => {
                        search.pairs(&balls, &mut found);
                        let expected = every_pair(balls.len(), |a, b| hit::overlaps(&balls[a], &balls[b]));
                        assert_eq!(sorted(found.drain(..)), expected, "{balls:?}");
                        balls.truncate(4);
                    }
                    3 if shapes.len() < 5 => {
                        shapes.push(draw.$shape());
                        motions.push(draw.point());
                        search.shape_pairs(&shapes, &mut found);
                        let expected = every_pair(shapes.len(), |a, b| hit::overlaps(&shapes[a], &shapes[b]));
                        assert_eq!(sorted(found.drain(..)), expected, "{shapes:?}");
                    }
                    4 => {
                        let mut swept = Vec::new();
                        search.sweep_pairs(Moving::new(&shapes, &motions).unwrap(), &mut swept);
                        let meet = |a: usize, b: usize| {
                            hit::sweep(&shapes[a], motions[a], &shapes[b], motions[b]).is_some()
                        };
                        let expected = every_pair(shapes.len(), meet);
                        assert_eq!(
                            sorted(swept.iter().map(|it| it.pair)),
                            expected,
                            "{shapes:?} {motions:?}"
                        );
                        shapes.clear();
                        motions.clear();
                    }
                    5 | 6 => {
                        let shape = draw.$shape();
                        model.extend(
                            set.insert(shape.clone(), Filter::ALL).map(|handle| (handle, Some(shape))),
                        );
                    }
                    7 if !model.is_empty() => assert_eq!(set.remove(model[chosen].0), model[chosen].1.take()),
                    8 if !model.is_empty() => {
                        let (shape, (handle, kept)) = (draw.$shape(), &mut model[chosen]);
                        if set.set_shape(*handle, shape.clone()).is_ok() {
                            assert!(kept.replace(shape).is_some());
                        }
                        assert_eq!(set.shape(*handle), kept.as_ref());
                    }
                    9 => {
                        let (area, mut handles) = (draw.$shape(), Vec::new());
                        set.overlapping(&area, u32::MAX, &mut handles);
                        let inside = set.iter().filter(|(_, shape)| hit::overlaps(&area, shape));
                        assert_eq!(sorted(handles), sorted(inside.map(|(handle, _)| handle)), "{area:?}");
                    }
                    10 => {
                        let (from, way, reach) = (draw.point(), draw.point(), draw.f32());
                        let any =
                            set.iter().any(|(_, shape)| hit::cast_ray(from, way, reach, shape).is_some());
                        // Two shapes may stop a ray in their seam.
                        let hits = set.cast_ray(from, way, reach, u32::MAX).is_some();
                        assert!(hits == any || (hits && set.len() > 1), "{from:?} {way:?}");
                        let way_out = set.way_out(&draw.$shape(), u32::MAX);
                        assert!(way_out.into_iter().flatten().all(f32::is_finite), "{way_out:?}");
                        set.sweep(&draw.$ball(), way, u32::MAX);
                    }
                    11 => {
                        let (mut pairs, kept) = (Vec::new(), model.iter().filter_map(|it| it.1.as_ref()));
                        let kept: Vec<_> = kept.collect();
                        set.pairs(&mut pairs);
                        let expected = every_pair(kept.len(), |a, b| hit::overlaps(kept[a], kept[b]));
                        assert_eq!((set.len(), pairs.len()), (kept.len(), expected.len()), "{kept:?}");
                        set.take_contact_events(&mut Vec::new());
                    }
                    _ => {}
                }
            }
        }
    };
}

calls!(flat, HitSet2, shape2, circle);
calls!(solid, HitSet3, shape3, sphere);
