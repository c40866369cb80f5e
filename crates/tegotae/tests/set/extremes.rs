//! Sets large enough for deep trees, and for a quadratic cost to look like a hang.

use fastrand::Rng;
use tegotae::hit::{Circle, ContactEvent, Filter, HitSet2, Rect, Search};

#[test]
fn a_churning_crowd_with_a_giant_and_an_outlier_agrees_with_the_search() {
    let rng = &mut Rng::with_seed(1);
    let mut balls: Vec<_> =
        (0..20_000).map(|_| Circle::new([(); 2].map(|()| rng.f32() * 350.0), 0.5 + rng.f32())).collect();
    balls[7].radius = 1e6;
    balls[8].center[0] = 1e30;
    let (mut set, mut pairs, mut expected) = (HitSet2::new(), Vec::new(), Vec::new());
    let handles: Vec<_> = balls.iter().map(|&ball| set.insert(ball, Filter::ALL).unwrap()).collect();
    for _ in 0..8 {
        // Squeezing the crowd empties whole subtrees on one side and splits them on the other.
        for (ball, &handle) in balls.iter_mut().zip(&handles) {
            ball.center = [ball.center[0] * 0.9, ball.center[1] * 1.1 + rng.f32()];
            set.set_shape(handle, *ball).unwrap();
        }
        set.take_moved_pairs(&mut pairs);
        Search::new().pairs(&balls, &mut expected);
        expected.sort_unstable();
        assert!(
            pairs.iter().map(|pair| pair.map(|handle| handle.index() as u32)).eq(expected.iter().copied())
        );
    }
}

#[test]
fn tiles_laid_in_order_can_be_queried_after_each_one() {
    let (mut set, mut found) = (HitSet2::new(), Vec::new());
    let giant = set.insert(Circle::new([0.0; 2], 1e6), Filter::new(2, 1)).unwrap();
    let (mut tiles, mut events) = (Vec::new(), Vec::new());
    for x in (0..50_000).map(|x| x as f32) {
        let tile = set.insert(Rect::new([x, 0.0], [x + 1.0, 1.0]), Filter::new(1, 3)).unwrap();
        set.under_point([x, 0.0], 1, &mut found);
        set.take_contact_events(&mut events);
        assert_eq!((&found[..], &events[..]), (&[tile][..], &[ContactEvent::Began([giant, tile])][..]));
        tiles.push(tile);
    }
    for tile in tiles {
        assert_eq!(set.cast_ray([-1.0, 0.5], [1.0, 0.0], f32::INFINITY, 1).unwrap().0, tile);
        set.remove(tile).unwrap();
        set.take_contact_events(&mut events);
        assert_eq!(events, [ContactEvent::Ended([giant, tile])]);
    }
}

#[test]
fn a_heap_of_bullets_that_ignore_each_other_pairs_only_with_the_ship() {
    let (mut set, mut pairs) = (HitSet2::new(), Vec::new());
    let ship = set.insert(Circle::new([0.0; 2], 1.0), Filter::new(1, 2)).unwrap();
    let mut bullet = || set.insert(Circle::new([0.0; 2], 1.0), Filter::new(2, 1)).unwrap();
    let expected: Vec<_> = (0..100_000).map(|_| [ship, bullet()]).collect();
    set.pairs(&mut pairs);
    assert!(pairs == expected);
}
