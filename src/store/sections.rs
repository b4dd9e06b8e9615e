//! The settings that belong to no game.

use crate::base::text::Msg;
use crate::rules::{Descriptor, Field, Section, choices};

/// One page of settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    General,
    Line,
    Game(&'static Descriptor),
}

impl Topic {
    /// Those that are no game's.
    pub const OWN: [Self; 2] = [Self::General, Self::Line];

    pub fn section(self) -> &'static Section {
        match self {
            Self::General => &GENERAL,
            Self::Line => &LINE,
            Self::Game(game) => &game.settings,
        }
    }
}

static GENERAL: Section =
    Section { key: "general", title: Msg::SettingGeneral, choices: General::CHOICES, fields: &[] };

choices! {
    pub struct General {
        speed: Speed = ("animation", Msg::SettingAnimation) [
            ("normal", Msg::SettingNormal, Speed::Normal),
            ("fast", Msg::SettingFast, Speed::Fast),
            ("none", Msg::SettingNone, Speed::None),
            ("slow", Msg::SettingSlow, Speed::Slow),
        ],
        sound: bool = ("sound", Msg::SettingSound) [on],
        speech: bool = ("speech", Msg::SettingSpeech) [on],
        tune: bool = ("tune", Msg::SettingTune) [on],
        floppy_autosave: bool = ("floppy-autosave", Msg::SettingFloppyAutosave) [off],
        window: bool = ("window", Msg::SettingWindow) [off],
        coach: bool = ("coach", Msg::SettingCoach) [off],
        original_words: bool = ("original-words", Msg::SettingOriginalWords) [off],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    None,
}

impl Speed {
    /// How many pictures a movement has between its start and its end.
    pub fn frames(self) -> u8 {
        [7, 3, 1, 0][self as usize]
    }

    /// A pause that lets a player follow the computer. Even without animation there is one.
    pub fn pause(self, milliseconds: u16) -> u16 {
        match self {
            Self::Slow => milliseconds + milliseconds / 2,
            Self::Normal => milliseconds,
            Self::Fast | Self::None => milliseconds / 2,
        }
    }
}

/// Only this section has fields.
pub const LINE: Section = Section {
    key: "line",
    title: Msg::SettingLine,
    choices: LineChoices::CHOICES,
    fields: &[
        Field { key: "device", label: Msg::SettingDevice, default: "serial.device" },
        Field { key: "unit", label: Msg::SettingUnit, default: "0" },
        Field { key: "init", label: Msg::SettingInit, default: "ATZ" },
        Field { key: "dial", label: Msg::SettingDial, default: "ATDT" },
        Field { key: "number", label: Msg::SettingNumber, default: "" },
        Field { key: "listen", label: Msg::LinkListen, default: "6400" },
        Field { key: "connect", label: Msg::LinkConnect, default: "" },
        Field { key: "password", label: Msg::LinkPassword, default: "" },
    ],
};

/// The fields of [`LINE`], in their order.
#[derive(Clone, Copy)]
pub enum LineField {
    Device,
    Unit,
    Init,
    Dial,
    Number,
    /// From here on they are typed on the page of the link, and not among the modem's settings.
    Listen,
    Connect,
    Password,
}

choices! {
    pub struct LineChoices {
        baud: u32 = ("baud", Msg::SettingBaud) [
            ("1200", Msg::Plain, 1200),
            ("2400", Msg::Plain, 2400),
            ("4800", Msg::Plain, 4800),
            ("9600", Msg::Plain, 9600),
            ("19200", Msg::Plain, 19_200),
            ("300", Msg::Plain, 300),
        ],
        handshake: Handshake = ("handshake", Msg::SettingHandshake) [
            ("none", Msg::SettingNone, Handshake::None),
            ("RTS/CTS", Msg::Plain, Handshake::RtsCts),
            ("XON/XOFF", Msg::Plain, Handshake::XonXoff),
        ],
        idle_minutes: u32 = ("idle-minutes", Msg::SettingIdle) [
            ("5", Msg::Plain, 5),
            ("10", Msg::Plain, 10),
            ("30", Msg::Plain, 30),
            ("2", Msg::Plain, 2), ],
 follows_speed: bool = ("follow-speed", Msg::SettingFollowSpeed) [off],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handshake {
    None,
    /// Seven-wire.
    RtsCts,
    XonXoff,
}
