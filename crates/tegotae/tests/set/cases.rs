//! Small scenes with answers worked out on paper.

use tegotae::hit::ContactEvent::{self, Began, Ended};
use tegotae::hit::{AnyShape2, Circle, Filter, HitSet2, IRect, Rect, SetError};

fn events(set: &mut HitSet2) -> Vec<ContactEvent<2>> {
    let mut events = Vec::new();
    set.take_contact_events(&mut events);
    events
}

fn ball(x: f32) -> Circle {
    Circle::new([x, 0.0], 1.0)
}

#[test]
fn an_overlap_does_not_arrive_late() {
    let (mut set, mut pairs) = (HitSet2::new(), Vec::new());
    let target = set.insert(Rect::new([4.0, 0.0], [6.0, 2.0]), Filter::ALL).unwrap();
    let hitbox = set.insert(Rect::new([3.0, 0.0], [5.0, 2.0]), Filter::new(1, 0)).unwrap();
    for tick in 0..10 {
        if tick == 7 {
            set.set_filter(hitbox, Filter::new(1, 1)).unwrap();
            set.pairs(&mut pairs);
            assert_eq!(pairs, [[target, hitbox]]);
            set.set_filter(hitbox, Filter::new(1, 0)).unwrap();
        }
        set.pairs(&mut pairs);
        assert!(pairs.is_empty(), "tick {tick}");
    }
}

#[test]
fn a_contact_begins_once_and_ends_by_parting_filter_or_removal() {
    let mut set = HitSet2::new();
    let pair = [0.0, 1.0].map(|x| set.insert(ball(x), Filter::ALL).unwrap());
    assert_eq!(events(&mut set), [Began(pair)]);
    for (x, expected) in [(1.5, None), (2.0, Some(Ended(pair))), (-1.0, Some(Began(pair)))] {
        set.set_shape(pair[1], ball(x)).unwrap();
        assert_eq!(events(&mut set), expected.as_slice());
    }
    for (mask, expected) in [(0, Ended(pair)), (1, Began(pair))] {
        set.set_filter(pair[0], Filter::new(1, mask)).unwrap();
        assert_eq!(events(&mut set), [expected]);
    }

    // A new shape under the old index is a new contact.
    set.remove(pair[1]).unwrap();
    let heir = set.insert(ball(-1.0), Filter::ALL).unwrap();
    assert_eq!(heir.index(), pair[1].index());
    assert_eq!(events(&mut set), [Ended(pair), Began([pair[0], heir])]);
}

#[test]
fn setting_the_same_shape_is_not_a_move() {
    let (mut set, mut pairs) = (HitSet2::new(), Vec::new());
    let [a, b] = [0.0, 1.0].map(|x| set.insert(ball(x), Filter::ALL).unwrap());
    set.take_moved_pairs(&mut pairs);
    set.set_shape(a, ball(0.0)).unwrap();
    set.set_shape(b, ball(0.5)).unwrap();
    set.take_moved_pairs(&mut pairs);
    assert_eq!(pairs, [[b, a]]);
}

#[test]
fn tiles_share_no_point() {
    let (mut set, mut under) = (HitSet2::new(), Vec::new());
    let left = set.insert(IRect::new(0, 0, 16, 16), Filter::ALL).unwrap();
    let right = set.insert(Rect::new([16.0, 4.0], [40.0, 12.0]), Filter::ALL).unwrap();
    let cases =
        [([16.0, 8.0], Some(right)), ([15.5, 0.0], Some(left)), ([8.0, 16.0], None), ([40.0, 8.0], None)];
    for (point, expected) in cases {
        set.under_point(point, u32::MAX, &mut under);
        assert_eq!(under, expected.as_slice(), "{point:?}");
    }
}

#[test]
fn an_invalid_shape_is_refused_with_its_cause_and_changes_nothing() {
    let mut set = HitSet2::new();
    let pair = [0.0, 1.0].map(|x| set.insert(ball(x), Filter::ALL).unwrap());
    events(&mut set);
    let cases: [(AnyShape2, _); 4] = [
        (ball(f32::NAN).into(), ["[NaN, 0.0]", "a NaN or an infinity"]),
        (Circle::new([0.0; 2], -2.0).into(), ["-2.0", "radius is negative"]),
        (Rect::new([0.0; 2], [f32::INFINITY, 1.0]).into(), ["[inf, 1.0]", "a NaN or an infinity"]),
        (IRect::new(5, 0, 5, 9).into(), ["left: 5", "empty"]),
    ];
    for (shape, words) in cases {
        let error = set.insert(shape.clone(), Filter::ALL).unwrap_err();
        assert!(words.iter().all(|word| error.to_string().contains(word)), "{error}");
        assert_eq!(set.set_shape(pair[0], shape), Err(error));
    }
    let mut moved = Vec::new();
    set.overlapping(&ball(-1.5), u32::MAX, &mut moved);
    assert_eq!((set.len(), set.shape(pair[0]), moved), (2, Some(&ball(0.0).into()), vec![pair[0]]));
    assert_eq!(events(&mut set), []);
}

#[test]
fn a_stale_handle_does_not_reach_the_next_shape() {
    let mut set = HitSet2::new();
    let old = set.insert(ball(0.0), Filter::ALL).unwrap();
    set.remove(old).unwrap();
    let new = set.insert(ball(5.0), Filter::ALL).unwrap();
    assert_eq!((set.shape(old), set.filter(old)), (None, None));
    assert_eq!(set.remove(old), None);
    assert!(matches!(set.set_shape(old, ball(1.0)), Err(SetError::StaleHandle { index: 0, .. })));
    assert!(matches!(set.set_filter(old, Filter::new(0, 0)), Err(SetError::StaleHandle { .. })));
    assert_eq!((set.shape(new), set.filter(new)), (Some(&ball(5.0).into()), Some(Filter::ALL)));
}

#[test]
fn an_invalid_query_finds_nothing() {
    let (mut set, all) = (HitSet2::new(), u32::MAX);
    let mut found = vec![set.insert(ball(0.0), Filter::ALL).unwrap()];
    for bad in [f32::NAN, f32::INFINITY] {
        set.under_point([bad, 0.0], all, &mut found);
        assert_eq!(found, []);
        assert_eq!(set.cast_ray([bad, 0.0], [-1.0, 0.0], 9.0, all), None);
        assert_eq!(set.cast_ray([0.0; 2], [bad, 0.0], 9.0, all), None);
        assert_eq!(set.cast_ray([0.0; 2], [1.0, 0.0], -bad, all), None);
        assert_eq!(set.sweep(&ball(0.0), [bad, 0.0], all), None);
        assert_eq!(set.sweep(&ball(bad), [1.0, 0.0], all), None);
    }
}
