//! Who sits at the table, and how the series stands.

use super::{Name, tidy_name};
use crate::base::text::{Catalog, Msg, Phrase};
use crate::rules::{Level, MOST_SEATS, Seat, Seats};
use heapless::Vec;

/// Tells the terminals and Amigas at one table apart. Each has a seat or several, so there are no more than seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CallerNumber(u8);

impl CallerNumber {
    pub const FIRST: Self = Self(0);

    /// No caller on a line has it, since one seat is always this end's.
    pub const LAST: Self = Self(MOST_SEATS as u8 - 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..MOST_SEATS as u8).map(Self)
    }

    /// Counted from 0.
    pub fn new(number: u8) -> Option<Self> {
        (usize::from(number) < MOST_SEATS).then_some(Self(number))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayerKind {
    /// At this machine's screen.
    Person,
    Computer(Level),
    /// A person at a terminal or at another Amiga.
    Caller(CallerNumber),
}

impl PlayerKind {
    /// Settings and saved games do not tell callers apart.
    pub const CALLER: Self = Self::Caller(CallerNumber::FIRST);

    pub fn word(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Computer(level) => level.word(),
            Self::Caller(_) => "remote",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        let people = [Self::Person, Self::CALLER];
        let computers = Level::ALL.map(Self::Computer);
        people.into_iter().chain(computers).find(|kind| kind.word().eq_ignore_ascii_case(word))
    }

    /// A computer's.
    pub fn level(self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(level) } else { None }
    }

    pub fn is_caller(self) -> bool {
        matches!(self, Self::Caller(_))
    }

    /// As a page of seats shows it.
    pub fn label(self) -> Phrase<'static> {
        match self {
            Self::Person => Msg::AppPerson.into(),
            Self::Caller(_) => Msg::LinkCaller.into(),
            Self::Computer(level) => Msg::AppComputer.with(level.name()),
        }
    }
}

/// Who is to play in each seat.
pub type Seating = Vec<PlayerKind, MOST_SEATS>;

/// The name of a seat that has been given none.
pub fn usual_name(seating: &[PlayerKind], seat: Seat) -> Phrase<'static> {
    let computers = seating.iter().filter(|kind| kind.level().is_some()).count();
    match seating[seat.index()] {
        PlayerKind::Computer(_) if computers == 1 => Phrase::plain("Amiga"),
        PlayerKind::Computer(_) => Msg::AppAmigaNumber.with(seat.0 + 1),
        _ => Msg::AppPlayerNumber.with(seat.0 + 1),
    }
}

#[inline(never)]
fn numbered_name(number: u8, words: &dyn Catalog) -> Name {
    tidy_name(&Msg::AppPlayerNumber.with(number).spell(words))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub kind: PlayerKind,
    /// Games won in this series.
    pub wins: u16,
}

impl Player {
    pub fn new(name: &str, kind: PlayerKind) -> Self {
        Self { name: tidy_name(name), kind, wins: 0 }
    }
}

/// The players of a series of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Players {
    pub by_seat: Vec<Player, MOST_SEATS>,
    /// Games of this series that nobody won.
    pub ties: u16,
}

impl FromIterator<Player> for Players {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        Self { by_seat: players.into_iter().collect(), ties: 0 }
    }
}

impl Players {
    /// People, until a file or a dealer says who they are.
    pub fn unnamed(count: u8) -> Self {
        (0..count).map(|_| Player::new("", PlayerKind::Person)).collect()
    }

    pub fn count(&self) -> u8 {
        self.by_seat.len() as u8
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.count()).map(Seat)
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.by_seat[seat.index()].name
    }

    /// Of whoever speaks for the seats of this kind.
    pub fn name_of_first(&self, kind: PlayerKind) -> Name {
        self.by_seat
            .iter()
            .find(|player| player.kind == kind)
            .map(|player| player.name.clone())
            .unwrap_or_default()
    }

    pub fn kind(&self, seat: Seat) -> PlayerKind {
        self.by_seat[seat.index()].kind
    }

    pub fn seating(&self) -> Seating {
        self.by_seat.iter().map(|player| player.kind).collect()
    }

    /// The seats of those at this machine's screen.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.kind(seat) == PlayerKind::Person)
    }

    /// The seats of all callers.
    pub fn callers(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.kind(seat).is_caller())
    }

    pub fn has_callers(&self) -> bool {
        self.callers().next().is_some()
    }

    pub fn seats_of(&self, caller: CallerNumber) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| self.kind(seat) == PlayerKind::Caller(caller))
    }

    pub fn name_the_unnamed(&mut self, words: &dyn Catalog) {
        let seating = self.seating();
        for (seat, player) in self.seats().zip(&mut self.by_seat) {
            if player.name.is_empty() {
                player.name = tidy_name(&usual_name(&seating, seat).spell(words));
            }
        }
    }

    /// By seat, the number of each player who has no name but such as "Player 2" in this language. It is not that of
    /// the seat once the players have moved round.
    pub fn numbers_for_names(&self, words: &dyn Catalog) -> [Option<u8>; MOST_SEATS] {
        core::array::from_fn(|seat| {
            let name = &self.by_seat.get(seat)?.name;
            (1..=self.count()).find(|&number| numbered_name(number, words) == *name)
        })
    }

    /// Gives those players their names in another language.
    pub fn name_by_numbers(&mut self, numbers: [Option<u8>; MOST_SEATS], words: &dyn Catalog) {
        for (player, number) in self.by_seat.iter_mut().zip(numbers) {
            if let Some(number) = number {
                player.name = numbered_name(number, words);
            }
        }
    }

    /// Who has won.
    pub fn verdict(&self, winners: Seats) -> Phrase<'_> {
        let mut names = winners.iter().map(|seat| self.name(seat));
        match (names.next(), names.next(), names.next()) {
            (Some(name), None, _) => Msg::AppWins.with(name),
            (Some(first), Some(second), None) if self.count() > 2 => {
                Msg::AppWinTogether.with(first).with(second)
            }
            _ => Msg::AppTie.into(),
        }
    }

    /// How the series stands, if it is one between two.
    pub fn standing(&self) -> Option<Phrase<'_>> {
        let [first, second] = &self.by_seat[..] else { return None };
        Some(Msg::AppSeries.with(&*first.name).with(first.wins).with(&*second.name).with(second.wins))
    }

    /// Whether nobody has won, or everybody.
    pub fn is_tie(&self, winners: Seats) -> bool {
        winners == Seats::NONE || self.count() > 1 && self.seats().all(|seat| winners.contains(seat))
    }

    /// Adds a game to the series.
    pub fn count_game(&mut self, winners: Seats) {
        if self.is_tie(winners) {
            self.ties = self.ties.saturating_add(1);
            return;
        }
        for seat in winners.iter() {
            let wins = &mut self.by_seat[seat.index()].wins;
            *wins = wins.saturating_add(1);
        }
    }

    /// The first goes to the last seat, and the others move up.
    pub(super) fn move_round(&mut self) {
        (1..self.by_seat.len()).for_each(|seat| self.by_seat.swap(seat - 1, seat));
    }
}
