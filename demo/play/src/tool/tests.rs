use macroquad::math::vec2;

use super::*;
use crate::app::tests::Stand;
use crate::session::tests::duel;

struct Desk(Tool, Session, Stand);

impl Desk {
    fn with_panel() -> (Desk, Frame) {
        let mut desk = Desk(Tool::default(), duel(), Stand::default());
        desk.1.pass(5);
        desk.press(Key::Board(KeyCode::Tab));
        desk.0.lay_out(&desk.1, vec2(1280.0, 720.0));
        let mut frame = desk.1.frame(0.0, vec2(1280.0, 720.0));
        desk.0.draw(&desk.1, &mut frame);
        (desk, frame)
    }

    fn press(&mut self, key: Key) {
        assert!(self.0.press(key, false, &mut self.1, &mut self.2));
        self.0.release(key);
    }

    fn click(&mut self, at: Vec2) {
        self.0.point(at, &mut self.1);
        self.press(Key::Mouse(MouseButton::Left));
    }
}

#[test]
fn the_panel_tunes_the_fight_and_saves_what_it_shows() {
    let (mut desk, _) = Desk::with_panel();
    let [length, save] = [Part::Slider(0), Part::SaveScene].map(|part| desk.0.panel.area_of(part).unwrap());
    desk.click(panel::track(length).center());
    [KeyCode::Down, KeyCode::Right, KeyCode::H].into_iter().for_each(|key| desk.press(Key::Board(key)));
    desk.click(save.center());
    desk.1.pass(1);
    let feel = desk.1.fight().feel();
    assert_eq!((feel.length(), feel.scale(), feel.hit_stop()), (2.0, 0.06, false));
    assert!(desk.1.open("shelf", desk.2.0.borrow().saved.as_bytes()));
    assert_eq!(desk.1.fight().feel(), feel);
}

#[test]
fn a_click_selects_an_actor_and_the_next_sends_it() {
    let (mut desk, frame) = Desk::with_panel();
    for place in [[2.5, 2.0, 0.5], [-2.5, 1.0, -3.5]] {
        desk.click(frame.lens.project(frame.place(place)).unwrap());
    }
    desk.1.pass(240);
    let (fight, dummy) = (desk.1.fight(), desk.0.selected.unwrap());
    assert_ne!(dummy, fight.hero());
    assert_eq!(fight.simulation().actor(dummy).unwrap().body().cell(), [-3, 1, -4]);
}

#[test]
fn a_click_on_a_card_does_not_reach_the_ground_behind_it() {
    let (mut desk, frame) = Desk::with_panel();
    desk.click(frame.lens.project(frame.place([2.5, 2.0, 0.5])).unwrap());
    let keys = *desk.0.cards.last().unwrap();
    desk.click(keys.center());
    assert_eq!(desk.1.notice, None);
    desk.click(keys.center() - vec2(0.0, keys.h));
    assert!(desk.1.notice.is_some_and(|(text, _)| text.starts_with("Looking for a way")));
}

#[test]
fn home_leads_back_to_the_built_in_game() {
    let (mut desk, _) = Desk::with_panel();
    desk.press(Key::Board(KeyCode::Home));
    assert_eq!(desk.1.fight().scene().text(), tegotae_arena::Scene::game().text());
    assert_eq!(desk.1.fight().simulation().world().bounds(), tegotae_arena::builtin_arena().0.bounds());
}
