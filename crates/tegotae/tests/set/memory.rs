//! What a set allocates.

use allocation_counter::measure;
use fastrand::Rng;
use tegotae::hit::{Circle, Filter, HitSet2, HitSet3, Sphere};

#[test]
fn a_warm_set_allocates_nothing() {
    let rng = &mut Rng::with_seed(1);
    let (mut set, mut snapshot) = (HitSet3::new(), HitSet3::new());
    let (mut handles, mut pairs, mut events, mut found) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let (mut hits, mut impacts) = (Vec::new(), Vec::new());
    let mut frame = |movers: usize, side: f32| {
        let mut ball = || Sphere::new([(); 3].map(|()| rng.f32() * side), 1.0);
        handles.resize_with(2000, || set.insert(ball(), Filter::ALL).unwrap());
        for handle in &mut handles[..movers] {
            if handle.index() % 8 == 0 {
                set.remove(*handle).unwrap();
                *handle = set.insert(ball(), Filter::new(1, 1)).unwrap();
            }
            set.set_shape(*handle, ball()).unwrap();
        }
        set.pairs(&mut pairs);
        set.take_moved_pairs(&mut pairs);
        set.take_contact_events(&mut events);
        set.for_each_pair(|_| {});
        set.overlapping(&Sphere::new([5.0; 3], 4.0), 1, &mut found);
        set.cast_ray_all([0.0; 3], [1.0; 3], 20.0, 1, &mut hits);
        set.sweep_all(&Sphere::new([0.0; 3], 1.0), [10.0; 3], 1, &mut impacts);
        snapshot.clone_from(&set);
    };
    // The first frames are the most crowded. No later one repeats an earlier one.
    assert!(measure(|| (0..4).for_each(|nth| frame([2000, 50][nth % 2], 15.0))).count_total > 0);
    assert_eq!(measure(|| (0..20).for_each(|nth| frame([2000, 50][nth % 2], 35.0))).count_total, 0);
}

#[test]
fn shapes_on_one_point_are_visited_without_storing_their_pairs() {
    visit_a_heap(4000);
}

#[test]
#[ignore = "visits 200 million pairs"]
fn shapes_on_one_point_are_visited_without_storing_their_pairs_at_length() {
    visit_a_heap(20_000);
}

fn visit_a_heap(shapes: usize) {
    let mut set = HitSet2::new();
    for _ in 0..shapes {
        set.insert(Circle::new([3.0, 3.0], 1.0), Filter::ALL).unwrap();
    }
    let (mut count, mut last) = (0, None);
    let used = measure(|| {
        set.for_each_pair(|pair| {
            assert!(last.replace(pair) < Some(pair));
            count += 1;
        });
    });
    assert_eq!(count, shapes * (shapes - 1) / 2);
    assert!(used.bytes_max < 2000 * shapes as u64, "{} bytes", used.bytes_max);
}
