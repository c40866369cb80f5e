//! Files and patches. That a restored pool plays on alike is in `model`.

use tegotae::projectile::{Projectiles2, Projectiles3, Shot, Walls};
use tegotae::stored::StoredError;

use crate::range::{bullet, dummy, one_shot, pool_of, run, words};

#[test]
fn a_file_survives_a_patch_and_its_shots_take_the_present_settings() {
    let file = one_shot(bullet(), [0.0; 2], [60.0, 0.0]).to_bytes();
    let (mut patched, _) = pool_of(bullet().with_radius(20.0).unwrap());
    patched.add_kind(bullet().with_pierce(1));
    patched.restore_bytes(&file).unwrap();
    assert_eq!(words(&run(&mut patched, 1, &[dummy(1, [0.0, 20.0])], Walls::NONE)), ["hit 1", "spent"]);
}

#[test]
fn bytes_of_another_setup_are_refused_and_change_nothing() {
    let file = one_shot(bullet(), [0.0; 2], [60.0, 0.0]).to_bytes();
    let (mut reordered, kind) = pool_of(bullet().with_pierce(1));
    reordered.add_kind(bullet());
    reordered.fire(Shot::new(kind, 3, [1.0; 2])).unwrap();
    let slower = pool_of(bullet()).0.with_tick_rate(30).unwrap();
    for (mut pool, cause) in
        [(Projectiles2::new(), "more kinds"), (reordered, "another order"), (slower, "tick rate")]
    {
        let before = pool.hash();
        let error = pool.restore_bytes(&file).unwrap_err().to_string();
        assert!(error.contains(cause) && pool.hash() == before, "{error}");
    }
    assert!(Projectiles3::new().restore_bytes(&file).unwrap_err().to_string().contains("dimensions"));
    assert_eq!(Projectiles2::new().restore_bytes(&file[..file.len() - 9]), Err(StoredError::CutShort));
}

#[test]
fn the_hash_covers_each_thing_that_a_shot_can_be_given() {
    let kind = pool_of(bullet()).1;
    let plain = Shot::new(kind, 1, [1.0, 2.0]);
    let shots = [
        plain,
        Shot::new(kind, 2, [1.0, 2.0]),
        Shot::new(kind, 1, [2.0, 1.0]),
        plain.with_velocity([1.0, 0.0]),
        plain.with_tag(1),
        plain.with_target(0),
        plain.with_target(1),
        plain.with_radius(0.0),
        plain.with_owner(tegotae::time::ActorId::from_bits(0)),
    ];
    let hashes = shots.map(|shot| {
        let mut pool = pool_of(bullet()).0;
        pool.fire(shot).unwrap();
        pool.hash()
    });
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), shots.len());
}
