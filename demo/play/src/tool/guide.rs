//! The foot of the screen: the controls, what the session is doing, and its messages.

use macroquad::math::{Rect, Vec2};
use tegotae_arena::Phase;

use super::ink::{
    self, BACKDROP, ERROR_BACKDROP, FAINT, GOLD, GREEN, Line, MARGIN, PADDING, RED, TEXT, line,
};
use crate::frame::{Canvas, Font};
use crate::session::Session;

const MOST_MESSAGE_LINES: usize = 6;

/// A key, a colon, and what it does.
const FIGHT: &str =
    "WASD:move,Space:jump,Shift:dash,J/click:combo,K/right click:heavy,L:shot,X:dig,C:place,F:door,R:restart";
const TOOL: &str = "H:hit stop,Tab:tune,1-4:overlays,P:pause,N:step,Z:rewind,B:bot,Q E:turn,- =:zoom,Home:built-in,G:hide keys";
const REPLAY: &str = "R:from the start,Tab:plot,1-4:overlays,P:pause,N:step,Z:rewind,Q E:turn,- =:zoom,Home:built-in,G:hide keys";
const MOUSE: &str = "click an actor:select,click the ground:send it there,right click:deselect";

pub(super) fn draw(session: &Session, controls: bool, selecting: bool, size: Vec2, canvas: &mut Canvas) {
    let mut bottom = size.y - MARGIN / 2.0;
    let mut stack = |backdrop, lines: &[Line]| {
        let card = ink::card_size(lines);
        bottom -= card.y + 4.0;
        ink::card(
            canvas,
            Rect::new(((size.x - card.x) / 2.0).round(), bottom, card.x, card.y),
            backdrop,
            lines,
        );
    };
    if controls {
        let rows = if session.take.replay.is_some() { &[REPLAY][..] } else { &[FIGHT, TOOL] };
        let rows = selecting.then_some(&MOUSE).into_iter().chain(rows);
        stack(BACKDROP, &rows.map(|row| keys(row)).collect::<Vec<_>>());
    }
    let states = states(session);
    if !states.is_empty() {
        stack(BACKDROP, &[states.join(&(FAINT, "   ".into()))]);
    }
    let width = size.x - 2.0 * (MARGIN + PADDING);
    if let Some((notice, _)) = &session.notice {
        stack(BACKDROP, &wrap(notice, width));
    }
    if let Some(error) = &session.error {
        let mut lines = wrap(error, width);
        lines.push(keys("Esc:dismiss"));
        stack(ERROR_BACKDROP, &lines);
    }
}

fn keys(row: &str) -> Line {
    let pairs = row.split(',').filter_map(|pair| pair.split_once(':')).enumerate();
    let spaced = |i, key| format!("{}{key} ", if i == 0 { "" } else { "  " });
    pairs.flat_map(|(i, (key, deed))| [(GOLD, spaced(i, key)), (TEXT, deed.into())]).collect()
}

fn states(session: &Session) -> Vec<Line> {
    let (take, tick) = (&session.take, session.fight().simulation().ticks());
    let mut states = Vec::new();
    if let Some(replay) = &take.replay {
        let verdict = match take.first_difference {
            Some(tick) => (RED, format!("differs from tick {tick}")),
            None if !take.has_ended() => (GREEN, "matches".into()),
            None if replay.is_cut() => (GOLD, "cut short; every tick matched".into()),
            None => (GREEN, "ended; every tick matched".into()),
        };
        states.push(vec![(TEXT, format!("Replay {tick}/{} ", replay.inputs().len())), verdict]);
    } else if session.fight().phase() != Phase::Fighting {
        states.push(line([(TEXT, "Press "), (GOLD, "R"), (TEXT, " to play again")]));
    } else if session.bot {
        states.push(line([(TEXT, "The bot plays: "), (GOLD, "B"), (TEXT, " takes over")]));
    }
    if session.is_away {
        states.push(line([
            (GOLD, "Paused"),
            (TEXT, " since the game lost the focus. Click it, or press a key"),
        ]));
    } else if session.rewinding || session.paused {
        let state = if session.rewinding { "Rewinding" } else { "Paused" };
        states.push(line([(GOLD, state), (TEXT, &format!(" at tick {tick}"))]));
    }
    states
}

/// Breaks lines at spaces where it can.
fn wrap(text: &str, width: f32) -> Vec<Line> {
    let measure = |text: &str| Font::Small.measure(text).x;
    let (mut lines, mut last, mut used) = (Vec::new(), String::new(), 0.0);
    for word in text.split_whitespace() {
        if !last.is_empty() && used + measure(word) > width {
            lines.push(std::mem::take(&mut last));
            used = 0.0;
        }
        for letter in word.chars() {
            let needed = measure(letter.encode_utf8(&mut [0; 4]));
            if used + needed > width {
                lines.push(std::mem::take(&mut last));
                used = 0.0;
            }
            last.push(letter);
            used += needed;
        }
        last.push(' ');
        used += measure(" ");
    }
    lines.push(last);
    lines.iter().take(MOST_MESSAGE_LINES).map(|text| line([(TEXT, text.trim_end())])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_is_broken_to_fit() {
        let width = 12.0 * Font::Small.measure("m").x;
        let lines = |text| wrap(text, width).concat().into_iter().map(|it| it.1).collect::<Vec<_>>();
        assert_eq!(lines("a.toml:3: no such_long_key_é"), ["a.toml:3: no", "such_long_ke", "y_é"]);
        assert_eq!(lines("手応えのある城.vox"), ["手応えのあ", "る城.vox"]);
    }

    #[test]
    fn the_controls_fit_the_smallest_canvas() {
        let card = ink::card_size(&[FIGHT, TOOL, REPLAY, MOUSE].map(keys));
        assert!(card.x <= crate::window::LEAST_CANVAS.x, "{card}");
    }
}
