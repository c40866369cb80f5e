//! Pushboxes and the corner push.

use fastrand::Rng;
use tegotae::combat::{Attack, Blow, Hitbox};
use tegotae::hit::{AnyShape2, Pose, Rect};
use tegotae::time::ActorId;

use crate::ring::Ring;

type Ring2 = Ring<AnyShape2, 2>;

const STAGE: [f32; 2] = [-10.0, 10.0];

/// Its box is 2 across and 4 tall.
fn enter(ring: &mut Ring2, team: u8, pose: Pose<2>) -> ActorId {
    let actor = ring.spawn(team, pose);
    ring.combat.set_pushbox(actor, Some(Rect::new([-1.0, 0.0], [1.0, 4.0]))).unwrap();
    actor
}

/// Plays a tick in which they try to go to these places, and returns each one's X.
fn step<const M: usize>(ring: &mut Ring2, actors: [ActorId; M], places: [[f32; 2]; M]) -> [f32; M] {
    ring.combat.begin_tick();
    for (actor, place) in actors.into_iter().zip(places) {
        let mirrored = ring.combat.pose(actor).unwrap().mirrored;
        ring.combat.place(actor, Pose::at(place).with_mirrored(mirrored)).unwrap();
    }
    ring.combat.push_apart(STAGE).unwrap();
    ring.combat.resolve(|hit| Some(hit.blow));
    actors.map(|actor| ring.combat.pose(actor).unwrap().position[0])
}

#[test]
fn two_give_way_alike_and_pass_only_by_a_jump() {
    let mut ring = Ring2::new();
    let pair = [-2.0, 2.0].map(|x| enter(&mut ring, 0, Pose::at([x, 0.0])));
    assert_eq!(step(&mut ring, pair, [[0.0, 0.0], [1.0, 0.0]]), [-0.5, 1.5]);
    assert_eq!(step(&mut ring, pair, [[8.0, 0.0], [-8.0, 0.0]]), [-1.0, 1.0]);
    assert_eq!(step(&mut ring, pair, [[1.5, 4.0], [1.0, 0.0]]), [1.5, 1.0]);
    assert_eq!(step(&mut ring, pair, [[2.0, 0.0], [1.0, 0.0]]), [2.5, 0.5]);
}

#[test]
fn one_who_lands_on_another_in_a_corner_does_not_take_the_corner() {
    for case in 0..8 {
        let [is_left, is_first, faces_out] = [1, 2, 4].map(|bit| case & bit != 0);
        let (mut ring, x) = (Ring2::new(), if is_left { -9.0 } else { 9.0 });
        let mut poses = [
            Pose::at([x, 0.0]).with_mirrored(!is_left),
            Pose::at([x, 5.0]).with_mirrored(is_left != faces_out),
        ];
        poses.rotate_left(is_first.into());
        let mut pair = poses.map(|pose| enter(&mut ring, 0, pose));
        pair.rotate_left(is_first.into());
        assert_eq!(step(&mut ring, pair, [[x, 0.0], [x, 3.0]]), [x, x / 9.0 * 7.0], "case {case}");
    }
}

#[test]
fn a_corner_pushes_the_attacker_back_while_its_victim_is_stunned() {
    let mut ring = Ring2::new();
    let pair = [enter(&mut ring, 0, Pose::at([6.0, 0.0])), enter(&mut ring, 1, Pose::at([8.5, 0.0]))];
    ring.start(pair[0], Ring::jab(Blow::new(1).with_stun(2)));
    ring.run(1);
    assert_eq!(step(&mut ring, pair, [[6.0, 0.0], [9.5, 0.0]]), [5.5, 9.0]);
    assert_eq!(step(&mut ring, pair, [[5.5, 0.0], [10.0, 0.0]]), [4.5, 9.0]);
    assert_eq!(step(&mut ring, pair, [[4.5, 0.0], [10.0, 0.0]]), [4.5, 9.0]);
}

#[test]
fn one_who_is_held_passes_its_holder_but_not_the_edge() {
    let mut ring = Ring2::new();
    let pair = [enter(&mut ring, 0, Pose::at([-9.0, 0.0])), enter(&mut ring, 1, Pose::at([-7.0, 0.0]))];
    let grab = Hitbox::new(Rect::new([1.0, -1.0], [2.0, 1.0]), Blow::new(1), 0..=0);
    ring.start(pair[0], Attack::empty(0).with_hitbox(grab.with_throw(9, [-1.5, 0.0])));
    ring.run(1);
    assert_eq!(step(&mut ring, pair, [[-9.0, 0.0], [-10.5, 0.0]]), [-7.5, -9.0]);
}

#[test]
fn no_boxes_of_a_crowd_overlap_or_leave_the_stage() {
    let (mut rng, mut ring, mut touching) = (Rng::with_seed(3), Ring2::new(), 0);
    let crowd = [0.0; 8].map(|x| enter(&mut ring, 0, Pose::at([x, 0.0])));
    for _ in 0..300 {
        let places = crowd.map(|_| [30.0 * rng.f32() - 15.0, 8.0 * rng.f32()]);
        let xs = step(&mut ring, crowd, places);
        for a in 0..crowd.len() {
            assert!(xs[a].abs() <= 9.0);
            for b in (0..a).filter(|&b| (places[a][1] - places[b][1]).abs() < 3.999) {
                assert!((xs[a] - xs[b]).abs() > 1.999, "{places:?} became {xs:?}");
                touching += usize::from((xs[a] - xs[b]).abs() < 2.001);
            }
        }
    }
    assert!(touching > 300);
}
