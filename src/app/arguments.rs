//! Shell arguments, which are tooltypes too.

use super::given::GivenLine;
use crate::base::notation::{Parsed, number, number_in};
use crate::base::text::Msg;
use crate::games::{GAMES, GameKind};
use crate::link::{Address, LONGEST_SAYING, Way};
use crate::rules::{Level, MOST_SEATS, Seat};
use crate::store::{LINE, LineField, Path, Settings, Typed, WindowPlace, suffixed};
use crate::table::{Name, PlayerKind, Seating, tidy_name};

/// For `ReadArgs`. Every key is one that [`Arguments::set`] takes.
pub const TEMPLATE: &str = "FILE,REPLAY/K,GAME/K,PLAYER1/K,PLAYER2/K,PLAYER3/K,PLAYER4/K,LANGUAGE/K,SETTINGS/K,\
    SCREEN/K,SEED/K,ANSWER/S,DIAL/K,DIRECT/S,OPPONENT/K,DEVICE/K,UNIT/K,BAUD/K,HANDSHAKE/K,INIT/K,DIALSTRING/K,\
    PUBSCREEN/K,SEATS/K,LISTEN/K,CONNECT/K,PASSWORD/K\0";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenMode {
    Pal,
    Ntsc,
    /// Interlaced, on the machine's own standard.
    Lace,
    DoublePal,
    DoubleNtsc,
    Number(u32),
}

/// Where Parlour shows itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue<'a> {
    /// Without a mode, in one that suits the Workbench's monitor.
    OwnScreen(Option<ScreenMode>),
    /// On the public screen of that name, or without one on the Workbench.
    Window { screen: Option<&'a str>, place: Option<WindowPlace> },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    /// A saved game to open.
    pub file: Option<Path>,
    pub replay: Option<Path>,
    pub game: Option<GameKind>,
    pub names: [Option<Name>; MOST_SEATS],
    /// Who plays, in each game that has room for so many.
    pub seating: Option<Seating>,
    pub language: Option<Typed>,
    /// What the system speaks, by its own name for it, such as `español`.
    pub system_language: Typed,
    /// A drawer, or the settings file itself.
    pub settings: Option<Path>,
    pub screen: Option<ScreenMode>,
    pub wants_window: bool,
    pub public_screen: Option<Typed>,
    pub seed: Option<u32>,
    pub way: Option<Way>,
    /// Over TCP, and perhaps beside the serial line.
    pub listens: bool,
    /// The Amiga plays callers by itself.
    pub opponent: Option<Level>,
    pub line: GivenLine,
}

impl Arguments {
    /// `key` is one of the [`TEMPLATE`], without its `/K` or `/S`. A switch that is on has an empty value.
    pub fn set<'a>(&mut self, key: &'a str, value: &'a str) -> Parsed<'a, ()> {
        let path = Some(suffixed(value, "")).filter(|path| !path.is_empty());
        let mut word = suffixed(value.trim_ascii(), "");
        word.make_ascii_lowercase();
        let is_good = match key {
            "FILE" => keep(&mut self.file, path),
            "REPLAY" => keep(&mut self.replay, path),
            "SETTINGS" => keep(&mut self.settings, path),
            "GAME" => keep(&mut self.game, GameKind::from_word(&word)),
            "LANGUAGE" => keep(&mut self.language, value.trim_ascii().try_into().ok()),
            "SCREEN" => {
                self.wants_window = word == "workbench";
                keep(&mut self.screen, ScreenMode::from_word(&word)) || self.wants_window
            }
            "PUBSCREEN" => keep(&mut self.public_screen, path.and_then(|name| name.as_str().try_into().ok())),
            "SEATS" => keep(&mut self.seating, seating(&word)),
            "SEED" => keep(&mut self.seed, number(&word)),
            "ANSWER" => self.connect(Way::Answer)? && word.is_empty(),
            "DIRECT" => self.connect(Way::Direct)? && word.is_empty(),
            "DIAL" => self.connect(Way::Dial)? && (word.is_empty() || self.type_in(LineField::Number, value)),
            "CONNECT" => {
                self.connect(Way::Connect)?
                    && Address::to_connect_to(value).is_some()
                    && self.type_in(LineField::Connect, value)
            }
            "LISTEN" => {
                self.listens = true;
                Address::to_listen_at(value).is_some() && self.type_in(LineField::Listen, value)
            }
            "PASSWORD" => self.type_in(LineField::Password, value) && value.chars().count() <= LONGEST_SAYING,
            "OPPONENT" => keep(&mut self.opponent, Level::from_word(&word)),
            "DEVICE" => self.type_in(LineField::Device, value) && !word.is_empty(),
            "UNIT" => self.type_in(LineField::Unit, value) && number(&word).is_some(),
            "INIT" => self.type_in(LineField::Init, value),
            "DIALSTRING" => self.type_in(LineField::Dial, value),
            "BAUD" => self.pick("baud", &word),
            "HANDSHAKE" => self.pick("handshake", &word),
            _ => match key.strip_prefix("PLAYER").and_then(|seat| number_in(seat, 1, MOST_SEATS as u8)) {
                Some(seat) => keep(&mut self.names[usize::from(seat - 1)], Some(tidy_name(value))),
                None => return Err(Msg::RecordUnknownOption.with(key)),
            },
        };
        if let Some((game, seating)) = self.game.zip(self.seating.as_ref())
            && !game.descriptor().has_room_for(seating.len())
        {
            return Err(Msg::AppSeatCount.with(game.descriptor().title()).with(seating.len() as u8));
        }
        if self.listens && self.way.is_some_and(Way::is_outgoing) {
            return Err(Msg::LinkOneWay.into());
        }
        if is_good { Ok(()) } else { Err(Msg::RecordBadValue.with(key).with(value)) }
    }

    /// An argument counts for more than the setting.
    pub(super) fn venue(&self, settings: &Settings) -> Venue<'_> {
        let screen = self.public_screen.as_deref();
        let is_window_set = self.screen.is_none() && settings.general().window;
        if screen.is_some() || self.wants_window || is_window_set {
            Venue::Window { screen, place: settings.window_place }
        } else {
            Venue::OwnScreen(self.screen)
        }
    }

    pub(super) fn wants_title_page(&self) -> bool {
        self.file.is_none() && self.ways() == [None; 2] && self.game.is_none()
    }

    /// In which calls are to come about. An Amiga that plays by itself answers its modem, unless it is told otherwise.
    #[inline(always)]
    pub(super) fn ways(&self) -> [Option<Way>; 2] {
        let answers = self.opponent.is_some() && !self.listens;
        [self.way.or(answers.then_some(Way::Answer)), self.listens.then_some(Way::Listen)]
    }

    /// Puts the names, the seats and what was given for the line, in place of their settings.
    pub(super) fn lay_over(&self, settings: &mut Settings) {
        for (seat, given) in (0..).map(Seat).zip(&self.names) {
            let name = settings.name_mut(PlayerKind::Person, seat);
            *name = given.as_ref().unwrap_or(name).clone();
        }
        if let Some(given) = &self.seating {
            for game in GAMES.iter().filter(|game| game.has_room_for(given.len())) {
                settings.seating_mut(game).clone_from(given);
            }
        }
        self.line.lay_over(settings);
    }

    fn connect(&mut self, way: Way) -> Result<bool, Msg> {
        if *self.way.get_or_insert(way) == way { Ok(true) } else { Err(Msg::LinkOneWay) }
    }

    #[inline(never)]
    fn type_in(&mut self, field: LineField, value: &str) -> bool {
        keep(&mut self.line.fields[field as usize], value.trim_ascii().try_into().ok())
    }

    fn pick(&mut self, key: &str, word: &str) -> bool {
        let Some(choice) = LINE.choices.iter().position(|choice| choice.key == key) else { return false };
        keep(&mut self.line.picks[choice], LINE.choices[choice].find(word))
    }
}

/// Of words with commas or spaces between them.
fn seating(list: &str) -> Option<Seating> {
    let mut seating = Seating::new();
    for word in list.split([',', ' ']).filter(|word| !word.is_empty()) {
        seating.push(PlayerKind::from_word(word)?).ok()?;
    }
    Some(seating).filter(|seating| !seating.is_empty())
}

fn keep<T>(place: &mut Option<T>, value: Option<T>) -> bool {
    *place = value;
    place.is_some()
}

impl ScreenMode {
    fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "pal" => Self::Pal,
            "ntsc" => Self::Ntsc,
            "lace" => Self::Lace,
            "dblpal" => Self::DoublePal,
            "dblntsc" => Self::DoubleNtsc,
            _ => Self::Number(match word.strip_prefix("0x").or(word.strip_prefix("$")) {
                Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok()?,
                None => number(word)?,
            }),
        })
    }
}
