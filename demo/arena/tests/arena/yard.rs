//! The training yard.

use tegotae_arena::{Buttons, Fight, Input, Phase, Scene};

use crate::{builtin, enemies, feet, health, hold, press};

#[test]
fn nobody_stays_hurt_and_the_dummy_goes_back_to_its_post() {
    let mut fight = builtin(&Scene::game(), 1, false);
    let (dummy, facing) = (enemies(&fight)[0], fight.bot_input().facing());
    let post = feet(&fight, dummy);
    let strayed = |fight: &Fight| (0..3).map(|i| (feet(fight, dummy)[i] - post[i]).abs()).sum::<f64>();
    hold(&mut fight, 70, press(Buttons::ATTACKS[1]).with_facing(facing));
    assert!(strayed(&fight) > 2.0 && health(&fight, dummy) < 1000, "{}", strayed(&fight));
    hold(&mut fight, 400, Input::default());
    assert!(strayed(&fight) < 1.0 && health(&fight, dummy) == 1000, "{}", strayed(&fight));
    assert_eq!((fight.waves(), fight.score()), (0, 0));
}

#[test]
fn a_fall_into_lava_ends_no_training() {
    let mut fight =
        crate::start(&Scene::game().text().replace("damage = 8\nknock_back = [0, 10]", "damage = 800"));
    let first = fight.hero();
    hold(&mut fight, 12, Input::default().with_stick([0.0, 1.0]));
    hold(&mut fight, 100, Input::default().with_stick([1.0, 0.0]));
    assert!(fight.hero() != first && fight.phase() == Phase::Fighting && fight.enemies_left() == 2);
}

#[test]
fn a_button_leads_to_the_waves_and_back_and_a_restart_stays() {
    let mut fight = builtin(&Scene::game(), 1, false);
    for (button, is_in_yard, enemies) in [
        (Buttons::YARD, false, 8),
        (Buttons::RESTART, false, 8),
        (Buttons::YARD, true, 2),
        (Buttons::RESTART, true, 2),
    ] {
        hold(&mut fight, 40, press(button));
        assert_eq!((fight.is_in_yard(), fight.enemies_left()), (is_in_yard, enemies));
    }
}
