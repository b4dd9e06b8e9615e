//! A top ten, and the games that everybody together has won and lost against each level.

use super::{Surroundings, progress, turn_ring};
use crate::app::command::Command;
use crate::base::text::{Msg, Phrase, Text};
use crate::games::GameKind;
use crate::rules::Level;
use crate::screen::gfx::{Ink, rect};
use crate::screen::ui::{HEADING_HEIGHT, Input, Key, Pen, Style, Ui, look};
use crate::store::{Amendment, Best, Contest, Opponent, Scores, Settings, Tally, Topic};
use core::fmt::Write;

const ROW: i32 = 12;

pub struct ScoresPage {
    /// Of [`leaves`].
    leaf: u8,
    /// Whose progress is shown. It counts on past the last, to the first again.
    person: u8,
    /// The entry of the top ten that is to be removed, from 0.
    chosen: Option<u8>,
}

/// Each game's top tens, or for a game without any, the game alone.
fn leaves() -> impl Iterator<Item = (GameKind, u8)> {
    GameKind::ALL.iter().flat_map(|&game| {
        (0..game.descriptor().top_tens.len().max(1) as u8).map(move |top_ten| (game, top_ten))
    })
}

impl ScoresPage {
    /// Opens at the top ten of the game that is being played, or else at the one that its settings lead to.
    pub fn new(game: Option<GameKind>, played: Option<u8>, settings: &Settings) -> Self {
        let Some(game) = game else { return Self { leaf: 0, person: 0, chosen: None } };
        let picks = settings.picks(Topic::Game(game.descriptor())).0;
        let set = game.descriptor().top_tens.iter().position(|top_ten| picks.starts_with(top_ten.picks));
        let wanted = (game, played.unwrap_or(set.unwrap_or(0) as u8));
        Self { leaf: leaves().position(|leaf| leaf == wanted).unwrap_or(0) as u8, person: 0, chosen: None }
    }

    pub fn input(&mut self, input: Input, around: &mut Surroundings) -> Option<Command> {
        let (game, top_ten) = leaves().nth(self.leaf.into())?;
        let entries = around.documents.scores.top_ten(game.descriptor(), top_ten).count() as u8;
        match input {
            Input::Key(Key::Enter | Key::SPACE | Key::Char('h')) => return Some(Command::Close),
            Input::Key(key @ (Key::Left | Key::Right | Key::Tab)) => {
                let leaf = turn_ring(self.leaf, leaves().count() as u8, key != Key::Left);
                *self = Self { leaf, person: 0, chosen: None };
            }
            Input::Key(Key::Down) => self.person = self.person.wrapping_add(1),
            Input::Key(Key::Up) => self.chosen = self.chosen.unwrap_or(entries).checked_sub(1),
            Input::Pick(entry) => {
                self.chosen = Some(entry).filter(|_| entry < entries && self.chosen != Some(entry))
            }
            Input::Key(Key::Char('r')) => self.propose_removal(game, top_ten, around),
            Input::Key(_) | Input::Click(_) => {}
        }
        None
    }

    /// Of the chosen entry, or else of the top ten, or where that has none of the game's wins and losses.
    fn propose_removal(&mut self, game: GameKind, top_ten: u8, around: &mut Surroundings) {
        let game = game.descriptor();
        let entry_at = |place: u8| around.documents.scores.top_ten(game, top_ten).nth(place.into()).cloned();
        let entry = self.chosen.take().and_then(entry_at);
        let question = match &entry {
            Some(best) => Msg::ScoresRemoveOne.with(best.score).with(&*best.name),
            None if entry_at(0).is_some() => {
                Msg::ScoresRemoveTopTen.with(game.top_tens[usize::from(top_ten)].title)
            }
            None => {
                return around
                    .propose(Amendment::RemoveResults(game), &Msg::ScoresRemoveResults.with(game.title()));
            }
        };
        around.propose(Amendment::RemoveBest { game, top_ten, entry: entry.clone() }, &question);
    }

    pub fn draw(&self, scores: &Scores, ui: &mut Ui) {
        let Some((game, top_ten)) = leaves().nth(self.leaf.into()) else { return };
        ui.heading(&Msg::AppScoresOf.with(game.descriptor().title()));
        let top = HEADING_HEIGHT + 6 + (ui.height - 186) / 2;
        let people = || scores.progress.of_game(game.descriptor());
        let count = people().count();
        let losses = people().nth(usize::from(self.person) % count.max(1));
        let entries = scores.top_ten(game.descriptor(), top_ten).count() as u8;
        for entry in 0..entries {
            ui.hotspot(rect(16, top + 3 + ROW * (1 + i32::from(entry)), 336, ROW), Input::Pick(entry));
        }
        let tallies = Level::ALL.map(|level| {
            scores.people.tally(None, Contest { game: game as u8, opponent: Opponent::Amiga(level) })
        });
        let look = look(&(
            self.leaf,
            self.chosen,
            entries,
            tallies,
            losses.map(|losses| (&*losses.name, &*losses.by_game)),
        ));
        if let Some(mut pen) = ui.part(rect(16, top, 608, 11 * ROW + 6), Ink::Felt, look) {
            let title = game.descriptor().top_tens.get(usize::from(top_ten)).map(|top_ten| top_ten.title);
            if let Some(title) = title {
                pen.sheet(rect(16, top, 336, 11 * ROW + 6), &title.into());
                draw_top_ten(&mut pen, top, &mut scores.top_ten(game.descriptor(), top_ten), self.chosen);
            }
            let x = if title.is_some() { 368 } else { 192 };
            draw_tallies(&mut pen, (x, top), tallies);
            let unit = if title.is_some() { Msg::ProgressInPoints } else { Msg::ProgressInPercent };
            pen.sheet(rect(x, top + 70, 256, progress::HEIGHT), &unit.into());
            progress::paint(losses, x, top + 70, &mut pen);
        }
        ui.footer(&[
            (Key::Left, Msg::AppPrevious),
            (Key::Right, Msg::AppNext),
            (Key::Down, if count > 1 { Msg::AppOtherPlayer } else { Msg::Plain }),
            (Key::Char('r'), Msg::AppRemove),
            (Key::Escape, Msg::AppClose),
        ]);
    }
}

fn draw_top_ten(pen: &mut Pen, top: i32, entries: &mut dyn Iterator<Item = &Best>, chosen: Option<u8>) {
    let mut y = top + 3;
    let style = Style::of(Ink::Black);
    for rank in 1..=10u8 {
        y += ROW;
        let best = entries.next();
        if best.is_some_and(|best| best.is_new) {
            pen.canvas().fill(rect(18, y, 332, ROW), Ink::Gold);
        }
        if chosen == Some(rank - 1) {
            pen.canvas().frame(rect(18, y, 332, ROW), Ink::Red);
        }
        pen.say(&Msg::Plain.with(rank), rect(20, y, 22, ROW), Style::of(Ink::Brown).right());
        let Some(best) = best else { continue };
        let mut date = Text::new();
        best.date.map(|day| write!(date, "{day}"));
        pen.text(&best.name, rect(52, y, 148, ROW), style);
        pen.say(&Msg::Plain.with(best.score), rect(200, y, 48, ROW), style.bold().right());
        pen.text(&date, rect(252, y, 90, ROW), style.right());
    }
}

fn draw_tallies(pen: &mut Pen, (x, top): (i32, i32), tallies: [Tally; Level::ALL.len()]) {
    pen.sheet(rect(x, top, 256, 5 * ROW + 6), &Msg::AppAgainst.into());
    let mut row = |y: i32, name: Option<Msg>, cells: [Phrase; 3], ink: Ink| {
        if let Some(name) = name {
            pen.say(&name.into(), rect(x + 8, y, 62, ROW), Style::of(Ink::Brown));
        }
        for (cell, left) in cells.iter().zip([70, 130, 190]) {
            pen.say(cell, rect(x + left, y, 62, ROW), Style::of(ink).centred());
        }
    };
    let mut y = top + 3 + ROW;
    row(y, None, [Msg::AppWon, Msg::AppLost, Msg::AppTied].map(Phrase::from), Ink::Brown);
    for (level, Tally { won, lost, tied }) in Level::ALL.into_iter().zip(tallies) {
        y += ROW;
        row(y, Some(level.name()), [won, lost, tied].map(|count| Msg::Plain.with(count)), Ink::Black);
    }
}
