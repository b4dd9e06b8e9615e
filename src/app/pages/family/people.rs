//! Everybody who has played, with their results. Here names are corrected, merged and removed.

use super::name_list::{self, SIDE_LEFT, SIDE_WIDTH};
use crate::app::command::Command;
use crate::app::pages::{Surroundings, name_editor};
use crate::base::text::{Msg, Phrase};
use crate::games::GAMES;
use crate::screen::gfx::{Ink, Point, rect};
use crate::screen::ui::{Editor, Input, Key, Pen, Style, Ui, look};
use crate::store::{Amendment, Contest, Opponent, Owner, People, Tally};
use crate::table::checked_name;

const ROW: i32 = 12;
const SHEET_HEIGHT: i32 = 38 + ROW * Opponent::ALL.len() as i32;
const OPPONENTS_WIDTH: i32 = 70;

#[derive(Default)]
pub struct PeoplePage {
    cursor: u8,
    task: Task,
}

#[derive(Default)]
enum Task {
    #[default]
    Look,
    Rename(Editor),
    /// The cursor looks for who that really is.
    Merge(Owner),
}

impl PeoplePage {
    pub fn identity(&self) -> u32 {
        match self.task {
            Task::Look => 0,
            Task::Rename(_) => 1,
            Task::Merge(_) => 2,
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.task, Task::Rename(_))
    }

    pub fn input(&mut self, input: Input, around: &mut Surroundings) -> Option<Command> {
        let people = &around.documents.scores.people;
        let Some(chosen) = self.chosen(people) else {
            return matches!(input, Input::Key(Key::Escape | Key::Enter)).then_some(Command::Close);
        };
        let name = people.name_of(chosen).cloned();
        match (&mut self.task, input) {
            (Task::Look, Input::Key(Key::Escape | Key::Enter)) => return Some(Command::Close),
            (_, Input::Key(Key::Escape)) => self.task = Task::Look,
            (Task::Rename(_), Input::Key(Key::Enter)) => return self.rename(chosen, around),
            (Task::Rename(editor), Input::Key(key)) => _ = editor.key(key),
            (Task::Rename(_), _) | (_, Input::Click(_)) => {}
            (&mut Task::Merge(from), Input::Key(Key::Enter)) => self.merge(from, chosen, around),
            (&mut Task::Merge(from), Input::Pick(place)) => {
                self.merge(from, owner_at(place, people)?, around)
            }
            (Task::Look, Input::Pick(place)) => self.cursor = place,
            (Task::Look, Input::Key(Key::Char('n'))) => {
                self.task = Task::Rename(name_editor(&name.unwrap_or_default()))
            }
            (Task::Look, Input::Key(Key::Char('m'))) => self.task = Task::Merge(chosen),
            (Task::Look, Input::Key(Key::Char('r'))) => match &name {
                Some(name) => {
                    around.propose(Amendment::RemovePerson(name.clone()), &Msg::PeopleRemove.with(&**name))
                }
                None => around.propose(Amendment::RemoveEarlierGames, &Msg::PeopleRemoveEarlier.into()),
            },
            (_, Input::Key(key)) => self.cursor = name_list::after(key, self.place(people), count(people)),
        }
        None
    }

    pub fn draw(&self, people: &People, ui: &mut Ui) {
        ui.layout(look(&(count(people) == 0)));
        ui.heading(&Msg::AppPeople.into());
        let Some(chosen) = self.chosen(people) else {
            ui.label(
                rect(16, ui.height / 2 - 10, 608, 13),
                Ink::Felt,
                &Msg::PeopleNobody.into(),
                Style::of(Ink::Gold).centred(),
            );
            return ui.footer(&[(Key::Escape, Msg::AppClose)]);
        };
        name_list::draw(&|place| Some(title(owner_at(place, people)?, people)), Some(self.place(people)), ui);
        let top = name_list::top(ui);
        let sheet = rect(SIDE_LEFT, top, SIDE_WIDTH, SHEET_HEIGHT);
        if let Some(mut pen) =
            ui.part(sheet, Ink::Felt, look(&(self.place(people), count(people), people.names())))
        {
            pen.sheet(sheet, &title(chosen, people));
            paint_results(chosen, people, top, &mut pen);
        }
        self.draw_task(top + SHEET_HEIGHT + 4, people, ui);

        match self.task {
            Task::Look => ui.footer(&[
                (Key::Char('n'), Msg::PeopleRename),
                (Key::Char('m'), Msg::PeopleMerge),
                (Key::Char('r'), Msg::AppRemove),
                (Key::Escape, Msg::AppClose),
            ]),
            _ => ui.footer(&[(Key::Enter, Msg::AppOk), (Key::Escape, Msg::AppCancel)]),
        }
    }

    fn draw_task(&self, top: i32, people: &People, ui: &mut Ui) {
        let advice = match &self.task {
            Task::Look => Msg::PeopleLegend.into(),
            Task::Merge(Owner::EarlierGames) => Msg::PeopleWhoseGames.into(),
            Task::Merge(person) => Msg::PeopleWhoIs.with(people.name_of(*person).map_or("", |name| name)),
            Task::Rename(editor) => {
                ui.text_field(rect(SIDE_LEFT, top + 25, 168, 13), editor, Input::Click(Point::zero()));
                Msg::AppTypingKeys.into()
            }
        };
        let place = rect(SIDE_LEFT, top, SIDE_WIDTH, 22);
        if let Some(mut pen) = ui.part(place, Ink::Felt, look(&advice)) {
            pen.paragraph(&advice, place, Style::of(Ink::Gold));
        }
    }

    /// The list may have become shorter under the cursor.
    fn place(&self, people: &People) -> u8 {
        self.cursor.min(count(people).saturating_sub(1))
    }

    fn chosen(&self, people: &People) -> Option<Owner> {
        owner_at(self.place(people), people)
    }

    fn rename(&mut self, owner: Owner, around: &mut Surroundings) -> Option<Command> {
        let Task::Rename(editor) = &self.task else { return None };
        let to = match checked_name(editor.text(), &[]) {
            Ok(name) => name,
            Err(fault) => return Some(Command::Tell(fault)),
        };
        let people = &around.documents.scores.people;
        if let Some(other) = people.find(&to).filter(|&other| other != owner) {
            self.merge(owner, other, around);
            return None;
        }
        around.documents.amendment = Some(match people.name_of(owner) {
            Some(from) => Amendment::Rename { from: from.clone(), to },
            None => Amendment::GiveEarlierGames { to },
        });
        self.task = Task::Look;
        Some(Command::Amend)
    }

    fn merge(&mut self, from: Owner, into: Owner, around: &mut Surroundings) {
        let people = &around.documents.scores.people;
        let Some(to) = people.name_of(into).filter(|_| from != into).cloned() else { return };
        match people.name_of(from).cloned() {
            Some(from) => {
                let amendment = Amendment::Rename { from: from.clone(), to: to.clone() };
                around.propose(amendment, &Msg::PeopleSame.with(&*from).with(&*to));
            }
            None => {
                around.propose(Amendment::GiveEarlierGames { to: to.clone() }, &Msg::PeopleGive.with(&*to))
            }
        }
        self.task = Task::Look;
    }
}

fn count(people: &People) -> u8 {
    people.names().len() as u8 + u8::from(people.has_results(Owner::EarlierGames))
}

/// The earlier games come last.
fn owner_at(place: u8, people: &People) -> Option<Owner> {
    let is_person = usize::from(place) < people.names().len();
    (place < count(people)).then_some(if is_person { Owner::Person(place) } else { Owner::EarlierGames })
}

fn title(owner: Owner, people: &People) -> Phrase<'_> {
    people.name_of(owner).map_or(Msg::PeopleEarlier.into(), |name| Phrase::plain(name))
}

fn paint_results(owner: Owner, people: &People, top: i32, pen: &mut Pen) {
    let width = (SIDE_WIDTH - OPPONENTS_WIDTH - 4) / GAMES.len() as i32;
    let left_of = |game: u8| SIDE_LEFT + OPPONENTS_WIDTH + i32::from(game) * width;
    for (game, descriptor) in (0..).zip(GAMES) {
        pen.paragraph(
            &descriptor.title().into(),
            rect(left_of(game), top + 15, width, 20),
            Style::of(Ink::Brown).centred(),
        );
    }
    for (opponent, y) in Opponent::ALL.into_iter().zip((top + 35..).step_by(ROW as usize)) {
        pen.say(
            &opponent.name().into(),
            rect(SIDE_LEFT + 8, y, OPPONENTS_WIDTH - 8, ROW),
            Style::of(Ink::Brown),
        );
        for game in 0..GAMES.len() as u8 {
            let tally @ Tally { won, lost, tied } = people.tally(Some(owner), Contest { game, opponent });
            if !tally.is_empty() {
                let place = rect(left_of(game), y, width, ROW);
                pen.say(
                    &Msg::PeopleTally.with(won).with(lost).with(tied),
                    place,
                    Style::of(Ink::Black).centred(),
                );
            }
        }
    }
}
