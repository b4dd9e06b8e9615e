//! Everything that a player can set.

use super::scores::count;
use super::sections::{General, LINE, LineChoices, LineField};
use super::{Document, Topic};
use crate::base::notation::{Parsed, Words, not_a, number_in, split, write_list};
use crate::base::text::Msg;
use crate::rules::{Descriptor, GameList, Level, MOST_GAMES, MOST_SEATS, Picks, Seat};
use crate::table::{Name, PlayerKind, Seating, tidy_name};
use core::fmt::{self, Write};
use heapless::String;

/// A Hayes modem takes commands of up to 40 characters, and a host name may be longer.
pub const LONGEST_FIELD: usize = 64;
pub type Typed = String<LONGEST_FIELD>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    games: GameList,
    /// The name of its file; empty for the system's language.
    pub language: Typed,
    /// By seat, of people and of computers; empty for the usual name.
    names: [[Name; MOST_SEATS]; 2],
    seatings: [Seating; MOST_GAMES],
    picks: [Picks; Topic::OWN.len() + MOST_GAMES],
    pub fields: [Typed; LINE.fields.len()],
    /// `None` until the window has been moved.
    pub window_place: Option<WindowPlace>,
}

/// Of the window's top left corner on a public screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowPlace {
    pub left: u16,
    pub top: u16,
}

const NAME_KEYS: [&str; 2] = ["player", "computer"];
/// The fields in which `#` means something, and which may be empty.
const FREE_TEXTS: [&str; 5] = ["init", "dial", "number", "connect", "password"];

impl Settings {
    #[inline(never)]
    pub fn new(games: GameList) -> Self {
        let usual_seating = [PlayerKind::Person, PlayerKind::Computer(Level::Normal)];
        Self {
            games,
            language: Typed::new(),
            names: Default::default(),
            seatings: core::array::from_fn(|_| Seating::from_array(usual_seating)),
            picks: Default::default(),
            fields: core::array::from_fn(|field| LINE.fields[field].default.try_into().unwrap_or_default()),
            window_place: None,
        }
    }

    /// Makes those changes that lead from `before` to `after`, and leaves the other settings as they are.
    pub fn repeat_changes(&mut self, before: &Self, after: &Self) {
        fn repeat<T: Clone + PartialEq>(own: &mut [T], before: &[T], after: &[T]) {
            for (own, (_, after)) in
                own.iter_mut().zip(before.iter().zip(after)).filter(|(_, (old, new))| old != new)
            {
                own.clone_from(after);
            }
        }
        if before.language != after.language {
            self.language.clone_from(&after.language);
        }
        if before.window_place != after.window_place {
            self.window_place = after.window_place;
        }
        repeat(self.names.as_flattened_mut(), before.names.as_flattened(), after.names.as_flattened());
        repeat(&mut self.seatings, &before.seatings, &after.seatings);
        repeat(&mut self.fields, &before.fields, &after.fields);
        for (place, picks) in self.picks.iter_mut().enumerate() {
            repeat(&mut picks.0, &before.picks[place].0, &after.picks[place].0);
        }
    }

    pub fn topics(&self) -> impl Iterator<Item = Topic> + use<> {
        Topic::OWN.into_iter().chain(self.games.iter().map(|&game| Topic::Game(game)))
    }

    pub fn picks(&self, topic: Topic) -> Picks {
        self.picks[self.place_of(topic)]
    }

    pub fn picks_mut(&mut self, topic: Topic) -> &mut Picks {
        &mut self.picks[self.place_of(topic)]
    }

    pub fn general(&self) -> General {
        General::of(self.picks(Topic::General))
    }

    pub fn line(&self) -> LineChoices {
        LineChoices::of(self.picks(Topic::Line))
    }

    pub fn field(&self, field: LineField) -> &str {
        &self.fields[field as usize]
    }

    pub fn field_mut(&mut self, field: LineField) -> &mut Typed {
        &mut self.fields[field as usize]
    }

    pub fn seating(&self, game: &Descriptor) -> &Seating {
        &self.seatings[game.place_in(self.games)]
    }

    pub fn seating_mut(&mut self, game: &Descriptor) -> &mut Seating {
        &mut self.seatings[game.place_in(self.games)]
    }

    /// Each seat has one name for a person, and one for anybody else. Empty stands for the usual name.
    pub fn name(&self, kind: PlayerKind, seat: Seat) -> &Name {
        &self.names[usize::from(kind != PlayerKind::Person)][seat.index()]
    }

    pub fn name_mut(&mut self, kind: PlayerKind, seat: Seat) -> &mut Name {
        &mut self.names[usize::from(kind != PlayerKind::Person)][seat.index()]
    }

    fn place_of(&self, topic: Topic) -> usize {
        match topic {
            Topic::General => 0,
            Topic::Line => 1,
            Topic::Game(game) => Topic::OWN.len() + game.place_in(self.games),
        }
    }

    fn set_in<'a>(&mut self, topic: Topic, key: &str, value: &'a str) -> Parsed<'a, bool> {
        let section = topic.section();
        if let Some(at) = section.choices.iter().position(|choice| choice.key == key) {
            let choice = &section.choices[at];
            let refusal = || Msg::RecordBadValue.with(choice.key).with(value);
            self.picks_mut(topic).0[at] =
                if value.is_empty() { 0 } else { choice.find(value).ok_or_else(refusal)? };
        } else if let Some(at) = section.fields.iter().position(|field| field.key == key) {
            let needs_value = !FREE_TEXTS.contains(&key);
            self.fields[at] =
                typed(if value.is_empty() && needs_value { section.fields[at].default } else { value })?;
        } else if let (Topic::Game(game), "seats") = (topic, key) {
            if !value.is_empty() {
                *self.seating_mut(game) =
                    seating(game, value).ok_or_else(|| not_a(value, Msg::StoreASeating))?;
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

fn typed(value: &str) -> Parsed<'_, Typed> {
    value.try_into().map_err(|_| Msg::StoreValueTooLong.with(LONGEST_FIELD as u8))
}

fn window_place(value: &str) -> Parsed<'_, Option<WindowPlace>> {
    if value.is_empty() {
        return Ok(None);
    }
    let words = &mut Words::new(value);
    let place = WindowPlace { left: count(words)?, top: count(words)? };
    words.finish().map(|()| Some(place))
}

fn seating(game: &Descriptor, value: &str) -> Option<Seating> {
    let mut seating = Seating::new();
    for word in Words::new(value) {
        seating.push(PlayerKind::from_word(word)?).ok()?;
    }
    game.has_room_for(seating.len()).then_some(seating)
}

impl Document for Settings {
    fn file_name(&self) -> &'static str {
        "Parlour.settings"
    }

    fn reset(&mut self) {
        *self = Self::new(self.games);
    }

    fn is_text(&self, key: &str) -> bool {
        let is_free_text = key.strip_prefix("line.").is_some_and(|field| FREE_TEXTS.contains(&field));
        is_free_text || NAME_KEYS.iter().any(|prefix| key.starts_with(prefix))
    }

    fn set<'a>(&mut self, key: &str, value: &'a str) -> Parsed<'a, bool> {
        if let Some((section, key)) = split(key, b'.') {
            let topic = self.topics().find(|topic| topic.section().key == section);
            return topic.map_or(Ok(false), |topic| self.set_in(topic, key, value));
        }
        for (names, prefix) in self.names.iter_mut().zip(NAME_KEYS) {
            if let Some(seat) = key.strip_prefix(prefix).and_then(|seat| number_in(seat, 1, MOST_SEATS as u8))
            {
                names[usize::from(seat - 1)] = tidy_name(value);
                return Ok(true);
            }
        }
        match key {
            "language" => self.language = typed(value)?,
            "window-place" => self.window_place = window_place(value)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        writeln!(out, "language = {}", self.language.as_str())?;
        for (names, prefix) in self.names.iter().zip(NAME_KEYS) {
            for (seat, name) in (1u8..).zip(names) {
                writeln!(out, "{prefix}{seat} = {}", name.as_str())?;
            }
        }
        for topic in self.topics() {
            let section = topic.section();
            let mut line = |key: &str, value: &str| writeln!(out, "{}.{key} = {value}", section.key);
            for (choice, pick) in section.choices.iter().zip(self.picks(topic).0) {
                line(choice.key, choice.values[usize::from(pick)].0)?;
            }
            for (field, value) in section.fields.iter().zip(&self.fields) {
                line(field.key, value)?;
            }
            if let Topic::Game(game) = topic {
                let mut seats = Typed::new();
                write_list(&mut seats, " ", self.seating(game).iter().map(|kind| kind.word()))?;
                line("seats", &seats)?;
            }
        }
        if let Some(WindowPlace { left, top }) = self.window_place {
            writeln!(out, "window-place = {left} {top}")?;
        }
        Ok(())
    }
}
