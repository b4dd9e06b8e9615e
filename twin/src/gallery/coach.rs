//! The lessons, and the review of each game.

use super::Album;
use crate::contest::record;
use crate::scripts::LESSON_KEYS;
use parlour::app::{Command, Event};
use parlour::rules::Level;
use parlour::screen::ui::Key;

pub fn lessons(album: &mut Album) {
    for (game, answers) in LESSON_KEYS {
        let twin = &mut album.start(&[], &format!("SEED=1 GAME={game}"));
        twin.keys("l");
        for answer in answers {
            album.add("Lesson", twin);
            answer.type_at(twin);
        }
    }
}

pub fn reviews(album: &mut Album) {
    const EASY: Option<Level> = Some(Level::Easy);
    let games = [("briscas", 4), ("briscas players=4", 2), ("yamb players=2", 1), ("englishman", 3)];
    for (game, seed) in games {
        let careless = if game.starts_with("yamb") { EASY } else { None };
        let record =
            record(game, &[careless, EASY, EASY, EASY], seed).replacen('\n', "\nseat 1 person 0 Ana\n", 1);
        let twin = &mut album.start(&[("Work:game", &record)], "SEED=1");
        twin.command(Command::ReviewFile).keys("Work:game").handle(Event::Key(Key::Enter));
        if game == "englishman" {
            (0..1500).for_each(|_| _ = twin.step());
            twin.handle(Event::Key(Key::Down));
            album.add("The review fills in", twin);
        }
        twin.settle();
        album.add("Review", twin);
        album.add("A mistake on the table", twin.keys("\n"));
        album.add("The next move, from another seat", twin.key(Key::Right).key(Key::Tab));
        if game == "briscas" {
            album.add("Trying again", twin.key(Key::Escape).keys("t"));
        }
    }
    let scores = "briscas.losses = 61,48,55,30,41,22,35,18,20,9 Ana;yamb.losses = 5 Ivo;yamb.losses = 412,380,395,240 Ana";
    let twin = &mut album.start(&[("PROGDIR:Parlour.scores", scores)], "");
    album.add("Progress", twin.command(Command::Scores));
    album.add("Progress", twin.key(Key::Right));
    let twin = &mut album
        .start(&[("PROGDIR:Parlour.settings", "general.coach = on")], "SEED=1 GAME=yamb SEATS=person");
    album.add("The coach asks", twin.keys("\n\n\n"));
}
