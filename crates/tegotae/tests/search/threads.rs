//! Threads change the speed and nothing else.

use allocation_counter::measure;
use fastrand::Rng;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tegotae::hit::{Moving, Search};

use crate::check::{circles, crowd, spheres};
use crate::sweeps::motions;

fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

#[test]
fn any_number_of_threads_gives_the_same_lists() {
    let rng = &mut Rng::with_seed(30);
    let mut bodies = crowd(rng, 40_000, 200.0, |rng| if rng.bool() { 0.8 } else { 0.1 });
    bodies[77].1 = f32::NAN;
    let (flat, round, motions) = (circles(&bodies), spheres(&bodies), motions(rng, 40_000, 2.0));
    let run = |mut search: Search| {
        let (mut lists, mut swept) = ([const { Vec::new() }; 4], Vec::new());
        search.pairs(&flat, &mut lists[0]);
        search.pairs(&round, &mut lists[1]);
        search.between(&flat[..25_000], &flat[25_000..], &mut lists[2]);
        search.for_each_pair(&round, |pair| lists[3].push(pair));
        search.sweep_pairs(Moving::new(&round, &motions).unwrap(), &mut swept);
        assert!(lists.iter().all(|list| list.len() > 100) && swept.len() > 100 && lists[1] == lists[3]);
        (lists, swept)
    };
    let alone = run(Search::new());
    for threads in [1, 2, 5] {
        assert!(
            pool(threads).install(|| run(Search::new().with_threads(true))) == alone,
            "{threads} threads"
        );
    }
}

#[test]
fn a_warm_search_allocates_nothing_on_any_thread() {
    let balls = circles(&crowd(&mut Rng::with_seed(31), 30_000, 400.0, |_| 1.0));
    let (pool, mut search, mut out) = (pool(2), Search::new().with_threads(true), Vec::new());
    // The counter sees only its own thread. That one leads, and also does what the other does.
    let mut frame = || pool.install(|| measure(|| search.pairs(&balls, &mut out)).count_total);
    assert!(frame() > 0);
    pool.broadcast(|_| rayon::yield_now());
    assert_eq!((0..5).map(|_| frame()).sum::<u64>(), 0);
}
