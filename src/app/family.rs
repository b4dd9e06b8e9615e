//! Opens the pages on those who play, and carries out what has been set there.

use super::command::Command;
use super::pages::{Cover, FamilyPage, NamePicker, Page, PeoplePage, SeatsPage};
use super::{App, Machine, call};
use crate::rules::{MOST_SEATS, Seat};
use crate::store::{Amendment, Settings};
use crate::table::{Favour, Name, PlayerKind, Players, is_same_name};

/// The page that the command asks for.
pub fn show(app: &mut App, command: Command, machine: &mut dyn Machine) {
    let settings = &app.documents.settings;
    let page = match (command, &app.page, app.page.table()) {
        (Command::PickName(seat), Page::Start(start), _) => FamilyPage::Name(NamePicker::new(
            seat,
            settings.name(PlayerKind::Person, seat),
            start.seated_beside(seat, settings),
        )),
        (Command::Seats, _, Some(page)) => FamilyPage::Seats(SeatsPage::new(
            page.game.table().players(),
            page.state.turn.seat().unwrap_or(Seat(0)),
        )),
        (Command::Tonight, _, table_page) => {
            app.documents.scores.evening.turn_to(machine.day_of_the_evening());
            let offers_again = table_page.is_some_and(|page| page.ending.is_some() && page.review.is_none());
            FamilyPage::Tonight { offers_again }
        }
        _ => FamilyPage::People(PeoplePage::default()),
    };
    app.cover = Some(Cover::Family(page));
}

pub fn use_seats(app: &mut App) {
    match (app.cover.take(), &mut app.page) {
        (Some(Cover::Family(FamilyPage::Name(picker))), Page::Start(start)) => {
            start.seat_person(picker.seat, &picker.name(), &mut app.documents.settings);
        }
        (Some(Cover::Family(FamilyPage::Seats(seats))), _) => reseat(app, seats.players),
        _ => {}
    }
}

/// Has the seats follow a name that has changed in the scores.
pub fn follow(app: &mut App, amendment: &Amendment) {
    let (from, to) = match amendment {
        Amendment::Rename { from, to } => (from, to.clone()),
        Amendment::RemovePerson(name) => (name, Name::new()),
        _ => return,
    };
    app.documents.remember(&|settings| rename_in(settings, from, &to));
    let Some(page) = app.page.table_mut().filter(|page| !to.is_empty() && !page.state.is_guest) else {
        return;
    };
    let players = &mut page.game.table_mut().players_mut().by_seat;
    let is_seated_twice =
        players.iter().any(|player| is_same_name(&player.name, &to) && !is_same_name(&player.name, from));
    if let Some(player) =
        players.iter_mut().find(|player| is_same_name(&player.name, from) && !is_seated_twice)
    {
        player.name = to;
        page.rewrite_autosave();
    }
}

fn rename_in(settings: &mut Settings, from: &str, to: &Name) {
    let seats = || (0..MOST_SEATS as u8).map(Seat);
    let has = |settings: &Settings, seat, name| is_same_name(settings.name(PlayerKind::Person, seat), name);
    let Some(seat) = seats().find(|&seat| has(settings, seat, from)) else { return };
    let is_seated = seats().any(|other| other != seat && has(settings, other, to));
    *settings.name_mut(PlayerKind::Person, seat) = if is_seated { Name::new() } else { to.clone() };
}

fn reseat(app: &mut App, mut wanted: Players) {
    let Some(page) = app.page.table_mut() else { return };
    let table = page.game.table_mut();
    let before = table.players().clone();
    for (old, new) in before.by_seat.iter().zip(&mut wanted.by_seat) {
        let is_taken_from_the_amiga =
            old.kind != new.kind && new.kind == PlayerKind::Person && old.name == new.name;
        if is_taken_from_the_amiga && app.documents.scores.people.find(&new.name).is_none() {
            new.name.clear();
        }
    }
    wanted.name_the_unnamed(&app.languages.words);
    for seat in before.seats() {
        let [old, new] = [&before, &wanted].map(|players| &players.by_seat[seat.index()]);
        // The Amiga may have taken over from a caller while the page was up.
        if old == new || new.kind.is_caller() {
            continue;
        }
        for player in [old, new].into_iter().filter(|player| player.kind == PlayerKind::Person) {
            app.documents.meet(&player.name);
        }
        table.players_mut().by_seat[seat.index()].clone_from(new);
        table.grant(Favour::SeatChange, seat);
    }
    if *table.players() != before {
        page.start_over(&app.documents);
        if page.state.has_callers {
            call::tell_of_seats(app, &before);
        }
    }
}
