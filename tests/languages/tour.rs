//! A walk past every label and button. The twin fails on any text that is too wide for its place.

use parlour::app::Command;
use parlour::games::GAMES;
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour::store::{Settings, Topic};
use parlour_twin::gallery::{Album, TOURS};
use parlour_twin::{Disk, PAL, Twin};

/// Every text that was drawn on the way.
pub fn walk(language: &str, height: i32) -> Vec<String> {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.scores", "format = 2");
    let mut twin = Twin::on(disk, height, &format!("SEED=1 LANGUAGE={language}"));
    twin.keys("a\n");
    pages(&mut twin);
    settings(&mut twin);
    briscas(&mut twin);
    yamb(&mut twin);
    englishman(&mut twin);
    twin.written().map(String::from).chain(rarer_tables(language, height)).collect()
}

/// The contact sheets have most of them.
fn rarer_tables(language: &str, height: i32) -> Vec<String> {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", "yamb.chosen = thrown");
    let mut twin = Twin::on(disk, height, &format!("SEED=1 GAME=yamb LANGUAGE={language}"));
    twin.keys("\n\n ").key(Key::Escape).key(Key::Enter);
    let albums = TOURS.iter().filter(|(name, _)| {
        (name.ends_with("play") || ["reviews", "evening", "people"].contains(name)) && height == PAL
    });
    let texts = albums.flat_map(|&(_, tour)| Album::of(tour, language, height).texts);
    twin.written().map(String::from).chain(texts).collect()
}

fn press(twin: &mut Twin, key: Key, times: usize) {
    (0..times).for_each(|_| _ = twin.key(key));
}

fn open(twin: &mut Twin, record: &str) {
    twin.machine.disk.put("Work:game", record.replace(';', "\n"));
    twin.command(Command::Open).keys("Work:game\n");
}

/// Leaves a game that is under way.
fn leave(twin: &mut Twin) {
    twin.command(Command::Leave).key(Key::Enter);
}

fn pages(twin: &mut Twin) {
    twin.command(Command::Open);
    (0..17).for_each(|name| _ = twin.machine.disk.put(&format!("PROGDIR:Saves/{name}"), ""));
    for command in [Command::About, Command::Rules, Command::Scores, Command::Open] {
        press(twin.command(command), Key::Right, 6);
        twin.key(Key::Escape);
    }
    twin.keys("l").key(Key::Escape);
    twin.command(Command::Modem)
        .keys("l\n")
        .key(Key::Escape)
        .keys("d")
        .key(Key::Escape)
        .keys("c")
        .key(Key::Escape);

    for &game in GameKind::ALL {
        twin.command(Command::Choose(game));
        for _ in 0..8 {
            // As many times as brings any row back to its value.
            press(twin, Key::Right, 60);
            twin.key(Key::Down);
        }
        twin.keys("1").key(Key::Escape);
        press(twin.command(Command::Rules), Key::Right, 11);
    }
}

fn settings(twin: &mut Twin) {
    for topic in Settings::new(GAMES).topics() {
        twin.command(Command::Settings(topic));
        for choice in topic.section().choices {
            press(twin, Key::Right, choice.values.len());
            twin.key(Key::Down);
        }
    }
    twin.command(Command::Leave);
}

fn briscas(twin: &mut Twin) {
    let cards = |suit| [7, 2, 4, 5, 6, 10, 1, 3, 11, 12].map(|number| format!("{number}{suit}")).join(" ");
    for suits in ["oceb", "cebo", "eboc", "boce"] {
        let deck: Vec<_> = suits.chars().map(cards).collect();
        open(twin, &format!("game briscas;seat 2 easy 0;deck {}", deck.join(" ")));
        twin.keys("rs").hint().keys("1 ");
        leave(twin);
    }
    let deck: Vec<_> = "oceb".chars().map(cards).collect();
    open(twin, &format!("game briscas;deck {}", deck.join(" ")));
    twin.keys("k");
    leave(twin);
    twin.command(Command::Continue).command(Command::Save).keys("one\n\n");
    twin.command(Command::Save).keys("one\n\n\n").command(Command::Quit).key(Key::Escape);
    twin.keys("123123").machine.disk.is_protected = true;
    twin.keys("123").key(Key::Enter);
    twin.command(Command::Quit).key(Key::Enter).key(Key::Escape);
    twin.machine.disk.is_protected = false;
    while twin.app.is_in_game() {
        twin.keys("123");
    }
    twin.key(Key::Escape);
}

fn yamb(twin: &mut Twin) {
    // Dice that roll until they are stopped, but without animation.
    twin.command(Command::Settings(Topic::Game(GameKind::Yamb.descriptor()))).keys("7u");
    twin.command(Command::Settings(Topic::General)).keys("11u");
    open(twin, "game yamb players=2 sheet=big;seat 2 easy 0");
    twin.keys("\n\n");
    press(twin, Key::Down, 13);
    twin.keys(" \n");
    leave(twin);
    open(twin, "game yamb announce=loose;throw 1 2 3 4 5");
    twin.keys("r");
    leave(twin);
}

fn englishman(twin: &mut Twin) {
    twin.keys("3\ne12").machine.disk.capacity = Some(0);
    leave(twin);
    twin.key(Key::Escape).machine.disk.capacity = None;
    leave(twin);
    twin.keys("1\n1");
    leave(twin);
}
