//! What drives the hero.

use std::ops::BitOr;

use tegotae::body::Controls;
use tegotae::time::ActorId;

use crate::Feel;
use crate::replay::layout;

/// A set of buttons that are held. Join them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u16);

impl Buttons {
    /// None at all.
    pub const NONE: Buttons = Buttons(0);
    /// Jumps; up on a ladder or in a liquid.
    pub const JUMP: Buttons = Buttons(1);
    /// Crouches; down on a ladder or in a liquid.
    pub const CROUCH: Buttons = Buttons(1 << 1);
    /// Sprints.
    pub const SPRINT: Buttons = Buttons(1 << 2);
    /// Fires the hero's emitters.
    pub const FIRE: Buttons = Buttons(1 << 3);
    /// The hero's attacks, in the order of its scene. Within an attack, they follow its cancels.
    pub const ATTACKS: [Buttons; 4] = [Buttons(1 << 4), Buttons(1 << 5), Buttons(1 << 6), Buttons(1 << 7)];
    /// Dashes, if the hero's walker can.
    pub const DASH: Buttons = Buttons(1 << 8);
    /// Digs out the block in front.
    pub const DIG: Buttons = Buttons(1 << 9);
    /// Places a block in front.
    pub const PLACE: Buttons = Buttons(1 << 10);
    /// Opens or closes a door.
    pub const USE: Buttons = Buttons(1 << 11);
    /// Starts the fight again.
    pub const RESTART: Buttons = Buttons(1 << 12);
    /// Leaves the yard for the waves, or goes back to it.
    pub const YARD: Buttons = Buttons(1 << 13);

    pub(crate) fn bits(self) -> u32 {
        self.0.into()
    }

    /// Whether all of `other` are held.
    pub fn contains(self, other: Buttons) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Buttons {
    type Output = Buttons;

    fn bitor(self, other: Buttons) -> Buttons {
        Buttons(self.0 | other.0)
    }
}

/// What a tool does to a fight. It travels with an [`Input`], so a replay holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Changes how blows feel from now on.
    Tune(Feel),
    /// Sends an actor along a path. It is its own master again when it arrives, or, if it is the hero, when the stick
    /// is pushed.
    Send {
        /// Who.
        actor: ActorId,
        /// To the ground at or below this.
        cell: [i32; 3],
    },
}

/// What the hero is told in one tick. It holds whole numbers only, so it is the same wherever it is sent.
///
/// ```
/// use tegotae_arena::{Buttons, Input};
///
/// let leap_right = Input::default().with_stick([1.0, 0.0]).with_facing(-90.0).with_buttons(Buttons::JUMP);
/// assert_eq!((leap_right.stick(), leap_right.facing()), ([1.0, 0.0], -90.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    stick: [i8; 2],
    facing: i16,
    buttons: Buttons,
    command: Option<Command>,
}

const FULL_TILT: f32 = 127.0;
const DEGREES_A_STEP: f32 = 360.0 / 65_536.0;

impl Input {
    /// Pushes the stick along the world's X and Z, each from −1 to 1. NaN counts as 0.
    pub fn with_stick(self, stick: [f32; 2]) -> Input {
        Input { stick: stick.map(|tilt| (tilt.clamp(-1.0, 1.0) * FULL_TILT + 0.5).floor() as i8), ..self }
    }

    /// Sets where the hero looks between attacks: 0 degrees is −Z, and positive turns left.
    pub fn with_facing(self, degrees: f32) -> Input {
        // The second cast wraps whole turns away.
        Input { facing: (degrees / DEGREES_A_STEP + 0.5).floor() as i64 as i16, ..self }
    }

    /// Holds these buttons as well.
    pub fn with_buttons(self, buttons: Buttons) -> Input {
        Input { buttons: self.buttons | buttons, ..self }
    }

    /// Carries a command, in place of any other.
    pub fn with_command(self, command: Command) -> Input {
        Input { command: Some(command), ..self }
    }

    /// The command that it carries.
    pub fn command(self) -> Option<Command> {
        self.command
    }

    /// The stick, along X and Z.
    pub fn stick(self) -> [f32; 2] {
        self.stick.map(|tilt| f32::from(tilt) / FULL_TILT)
    }

    /// The facing, from −180 up to 180 degrees.
    pub fn facing(self) -> f32 {
        f32::from(self.facing) * DEGREES_A_STEP
    }

    /// The buttons that are held.
    pub fn buttons(self) -> Buttons {
        self.buttons
    }

    pub(crate) fn to_record(self) -> layout::Input {
        let command = self.command.map(|command| match command {
            Command::Tune(feel) => match feel.to_record() {
                (stops, None) => layout::Command::Tune(stops),
                (stops, Some(force)) => layout::Command::TuneWithForce(stops, force),
            },
            Command::Send { actor, cell } => layout::Command::Send(layout::handle(actor), cell),
        });
        layout::Input { stick: self.stick, facing: self.facing, buttons: self.buttons.0, command }
    }

    pub(crate) fn from_record(record: layout::Input) -> Input {
        let command = record.command.map(|command| match command {
            layout::Command::Tune(stops) => Command::Tune(Feel::from_record(stops, None)),
            layout::Command::TuneWithForce(stops, force) => {
                Command::Tune(Feel::from_record(stops, Some(force)))
            }
            layout::Command::Send(actor, cell) => Command::Send { actor: layout::actor(actor), cell },
        });
        Input { stick: record.stick, facing: record.facing, buttons: Buttons(record.buttons), command }
    }

    /// `pace` is the share of the stick that counts. Seen from the side, forward on the stick is up.
    pub(crate) fn controls(self, pace: f32, is_side_view: bool) -> Controls {
        let [x, z] = self.stick();
        Controls::toward(if is_side_view { [x * pace, -z, 0.0] } else { [x * pace, 0.0, z * pace] })
            .with_jump(self.buttons.contains(Buttons::JUMP))
            .with_crouch(self.buttons.contains(Buttons::CROUCH))
            .with_sprint(self.buttons.contains(Buttons::SPRINT))
    }
}
