//! The foot of the screen: the controls, what the session is doing, and its messages.

use macroquad::math::{Rect, Vec2, vec2};

use super::ink::{
    self, BACKDROP, ERROR_BACKDROP, FAINT, GOLD, GREEN, Line, MARGIN, PADDING, RED, TEXT, line,
};
use crate::devices::Device;
use crate::frame::{Canvas, Font};
use crate::session::Session;

const MOST_MESSAGE_LINES: usize = 6;

/// A key, a colon, and what it does. Letters in braces are named as on QWERTY, and `#` is the hero's next attack.
const FIGHT: &str = "{WASD}:move,Space:jump,Shift:dash,{J}/click:#,{K}/right click:#,{I}:#,{L}:shot";
const WORK: &str = "{X}:dig,{C}:place,{F}:door,{Q E}:turn";
const TOOL: &str = "Tab:menu,{H}:hit stop,{M}:sound,{R}:restart,{P}:pause,{N}:step,{Z}:rewind,{B}:bot,1-4:overlays,\
                    {- =}:zoom,Home:built-in,{G}:hide keys";
const REPLAY: &str = "{R}:from the start,Tab:plot,1-4:overlays,{P}:pause,{N}:step,{Z}:rewind,{M}:sound,{Q E}:turn,\
                      {- =}:zoom,Home:built-in,{G}:hide keys";
const MOUSE: &str = "click an actor:select,click the ground:send it there,right click:deselect";
const GAMEPAD: &str = "stick:move,A:jump,B:dash,X:#,Y:#,LB:#,RB:shot,RT:door,Start:menu";
/// On a canvas that is smaller than this, only the keys for fighting are listed.
const ROOMY: Vec2 = vec2(700.0, 460.0);
/// The height of the buttons on a touch screen.
const THUMBS: f32 = 186.0;

pub(super) fn draw(session: &Session, controls: bool, selecting: bool, size: Vec2, canvas: &mut Canvas) {
    if session.is_waiting {
        title(session, size, canvas);
    }
    let width = size.x - 2.0 * (MARGIN + PADDING);
    let is_thumbed = session.device == Device::Touch && size.x < ROOMY.x;
    let mut bottom = size.y - if is_thumbed { THUMBS } else { MARGIN / 2.0 };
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
    let rows = rows(session, selecting, size.cmpge(ROOMY).all());
    if controls && !rows.is_empty() {
        stack(BACKDROP, &rows.iter().flat_map(|row| flow(keys(row, session), width)).collect::<Vec<_>>());
    }
    let states = states(session);
    if !states.is_empty() {
        stack(BACKDROP, &flow(states, width));
    }
    if let Some((notice, _)) = &session.notice {
        stack(BACKDROP, &wrap(notice, width));
    }
    if let Some(error) = &session.error {
        let mut lines = wrap(error, width);
        let key = match session.device {
            Device::Keyboard => "Esc ",
            Device::Gamepad => "B ",
            Device::Touch => "tap to ",
        };
        lines.push(line([(GOLD, key), (TEXT, "dismiss")]));
        stack(ERROR_BACKDROP, &lines);
    }
}

fn title(session: &Session, size: Vec2, canvas: &mut Canvas) {
    let area = Rect::new((size.x / 2.0 - 140.0).round(), (size.y * 0.16).round(), 280.0, 84.0);
    canvas.rect(area, BACKDROP);
    for (text, font, color, y) in
        [("TEGOTAE", Font::Title, GOLD, 10.0), (invitation(session), Font::Regular, TEXT, 50.0)]
    {
        canvas.text(vec2(area.center().x - font.measure(text).x / 2.0, area.y + y), font, color, text);
    }
}

fn invitation(session: &Session) -> &'static str {
    match session.device {
        Device::Keyboard => "Press any key to play",
        Device::Gamepad => "Press any button to play",
        Device::Touch => "Tap to play",
    }
}

/// The lists of controls that are of use now.
fn rows(session: &Session, selecting: bool, is_roomy: bool) -> Vec<String> {
    let is_side_view = session.fight().scene().is_side_view();
    let mut rows = match session.device {
        Device::Touch => return Vec::new(),
        Device::Gamepad => return vec![GAMEPAD.into()],
        Device::Keyboard if session.take.replay.is_some() => vec![REPLAY.into()],
        Device::Keyboard if !is_roomy => return vec![format!("{FIGHT},Tab:menu")],
        Device::Keyboard if is_side_view => vec![format!("{FIGHT},{{S}}+Space:drop"), TOOL.into()],
        Device::Keyboard => vec![format!("{FIGHT},{WORK}"), TOOL.into()],
    };
    rows.splice(..0, selecting.then(|| MOUSE.into()));
    rows
}

/// Each key of a row with its deed, as the player's keyboard and the scene name them.
fn keys(row: &str, session: &Session) -> Vec<Line> {
    let mut attacks = session.fight().scene().hero_attacks();
    let pairs = row.split(',').filter_map(|pair| pair.split_once(':')).filter_map(|(key, deed)| {
        let (letters, rest) = key.strip_prefix('{').and_then(|key| key.split_once('}')).unwrap_or(("", key));
        let deed = if deed == "#" { attacks.next()? } else { deed };
        Some(line([(GOLD, &format!("{}{rest} ", session.layout.labels(letters))), (TEXT, deed)]))
    });
    pairs.collect()
}

/// Sets pieces side by side, in as few lines as they fit.
fn flow(pieces: Vec<Line>, width: f32) -> Vec<Line> {
    let (mut lines, gap) = (Vec::<Line>::new(), line([(FAINT, "  ")]));
    for piece in pieces {
        match lines
            .last_mut()
            .filter(|last| ink::width(last) + ink::width(&gap) + ink::width(&piece) <= width)
        {
            Some(last) => last.extend(gap.iter().cloned().chain(piece)),
            None => lines.push(piece),
        }
    }
    lines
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
    } else if session.bot {
        states.push(line([
            (TEXT, "The bot plays: "),
            (GOLD, &session.layout.labels("B")),
            (TEXT, " takes over"),
        ]));
    }
    if session.is_away {
        states.push(line([(GOLD, "Paused"), (TEXT, " since the game lost the focus.")]));
        states.push(line([(TEXT, invitation(session))]));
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
}
