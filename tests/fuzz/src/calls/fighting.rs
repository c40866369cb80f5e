//! Frame data, defences and exchanges: an error changes nothing, and a fight plays on alike from its bytes.

use tegotae::combat::{
    Attack, Attributes, Away, Blast, Blow, Combat, Combos, Defense, Hitbox, HurtboxId, Outcome, Part,
};
use tegotae::hit::{AnyShape2, AnyShape3, Circle, Pose, Rect, Shape, Sphere};
use tegotae::time::ActorId;

use super::Draw;

fn blow(draw: &mut Draw) -> Blow {
    let blow = super::combat::blow(draw).with_counter(draw.u32(), draw.u32()).with_juggle(draw.u32());
    let blow = blow.with_away(draw.pick(&[Away::Forward, Away::FromAttacker, Away::FromContact]));
    blow.with_guard(draw.u32(), draw.u32(), draw.f32()).unwrap_or(blow)
}

pub(super) fn defense(draw: &mut Draw) -> Defense {
    let defense = match draw.byte() % 4 {
        0 => Defense::guard().against(Attributes::ALL),
        1 => Defense::parry(draw.u32(), draw.stop(Draw::u32)),
        2 => Defense::armor(draw.u32(), draw.u32()),
        _ => Defense::dodge(),
    };
    defense.with_arc(draw.f32() * 60.0).unwrap_or(defense)
}

fn attack<S: From<[f32; N]>, const N: usize>(draw: &mut Draw, shape: S, hurtbox: HurtboxId) -> Attack<S, N> {
    let [ticks, window] = [(); 2].map(|()| draw.u32() / 4..=draw.u32());
    let hitbox = match draw.byte() % 4 {
        0 => Hitbox::blade(draw.f32(), blow(draw), ticks),
        1 => Hitbox::new(shape, blow(draw), ticks).with_throw(draw.u32(), draw.point()),
        _ => Hitbox::new(shape, blow(draw), ticks).with_arc(draw.f32(), draw.f32() * 30.0),
    };
    let attack = Attack::empty(draw.u32()).with_hitbox(hitbox.with_group(draw.byte()));
    match draw.byte() % 6 {
        0 => attack.with_hurtbox(window, hurtbox),
        1 => attack.with_defense(window, defense(draw)),
        2 => attack.with_root_motion(window, draw.point()),
        3 => attack.with_charge(draw.u32(), draw.u32(), draw.f32()),
        _ => attack.with_clash(draw.byte() % 2, blow(draw)),
    }
}

pub(super) fn run(draw: &mut Draw) {
    if draw.bool() {
        let ball = AnyShape2::from(Circle::new([0.0; 2], 2.0));
        play(
            draw,
            ball,
            Draw::shape2,
            |draw, combat, actor| {
                _ = combat.set_pushbox(actor, Some(Rect::new(draw.point(), draw.point())));
                _ = combat.push_apart(draw.point());
            },
            |_, attack| attack,
        );
    } else {
        let ball = AnyShape3::from(Sphere::new([0.0; 3], 2.0));
        play(
            draw,
            ball,
            Draw::shape3,
            |draw, combat, actor| _ = combat.set_pitch(actor, draw.f32() * 15.0),
            |draw, attack| attack.with_pitch_pivot(draw.f32()),
        );
    }
}

/// `call` and `finish` add what only this number of dimensions has.
fn play<'a, S: Shape<N> + Clone + From<[f32; N]>, const N: usize>(
    draw: &mut Draw<'a>,
    ball: S,
    shape: fn(&mut Draw<'a>) -> S,
    call: fn(&mut Draw, &mut Combat<S, N>, ActorId),
    finish: fn(&mut Draw, Attack<S, N>) -> Attack<S, N>,
) {
    let mut combat = Combat::<S, N>::new();
    let mut hurtboxes = vec![combat.add_hurtbox(ball.clone()).unwrap()];
    let mut attacks = vec![combat.add_attack(Attack::new(ball.clone(), blow(draw))).unwrap()];
    let mut actors: Vec<_> =
        (0..3).map(|team| combat.spawn(hurtboxes[0], team, 99, Pose::at([0.0; N])).unwrap()).collect();
    while let Some(number) = draw.call(28) {
        let (actor, hurtbox, before) = (draw.pick(&actors), draw.pick(&hurtboxes), combat.hash());
        let mut done = Ok(());
        match number {
            0 => {
                let parts = [
                    Part::new("a", shape(draw)).with_damage_factor(draw.f32()),
                    Part::new("b", ball.clone()),
                ];
                done = combat.add_hurtbox_parts(parts).map(|new| hurtboxes.push(new));
            }
            1..4 => {
                let hitbox = if draw.bool() { shape(draw) } else { ball.clone() };
                let new = attack(draw, hitbox, hurtbox);
                let new = finish(draw, new);
                done = match number {
                    1 => combat.replace_attack(draw.pick(&attacks), new),
                    _ => combat.add_attack(new).map(|new| attacks.push(new)),
                };
            }
            4..8 => done = combat.attack(actor, draw.pick(&attacks)),
            8 => done = combat.set_defense(actor, draw.bool().then(|| defense(draw))),
            9 => {
                done = combat
                    .set_charging(actor, draw.bool())
                    .and_then(|()| combat.set_airborne(actor, draw.bool()))
            }
            10 => done = combat.abort_attack(actor),
            11 => done = combat.break_throw(actor).map(drop),
            12 => done = combat.place_blade(actor, draw.u32() as usize / 8, [draw.point(), draw.point()]),
            13 => done = combat.set_max_lag(draw.u32()),
            14 => done = combat.set_lag(actor, draw.u32()),
            15 => done = combat.hitscan(actor, blow(draw), [draw.point(), draw.point()], 0),
            16 => {
                done = Blast::new(blow(draw), draw.f32())
                    .and_then(|it| combat.blast(Some(actor), it, draw.point(), 0))
            }
            17 => {
                combat.set_combos(Combos::default().with_stun_decay(draw.u32()).with_juggle_limit(draw.u32()))
            }
            18 if draw.bool() => _ = combat.despawn(actor),
            18 => {
                done = combat.spawn(hurtbox, draw.byte(), draw.u32(), draw.pose()).map(|new| actors.push(new))
            }
            19 => done = combat.place(actor, draw.pose()),
            20 => call(draw, &mut combat, actor),
            21 => _ = combat.advantage(draw.pick(&attacks), draw.u32() as usize / 8),
            _ => {
                let (mut twin, blow) = (combat.clone(), blow(draw));
                twin.restore_bytes(&combat.to_bytes()).unwrap();
                let outcomes =
                    [Outcome::Miss, Outcome::Dodged, Outcome::Guarded(blow), Outcome::Parried(blow)];
                let verdict = outcomes.get(usize::from(draw.byte() % 12)).copied();
                for fight in [&mut combat, &mut twin] {
                    fight.begin_tick();
                    fight.resolve_judged(|hit| verdict.unwrap_or(hit.outcome));
                }
                assert_eq!(twin.hash(), combat.hash());
            }
        }
        assert!(done.is_ok() || combat.hash() == before, "{done:?}");
    }
}
