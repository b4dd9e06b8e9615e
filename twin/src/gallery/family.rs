//! The pages of a family's evening.

use super::{Album, unseen};
use crate::contest::record;
use crate::scripts::finish_briscas;
use parlour::app::Command;
use parlour::games::GameKind;
use parlour::screen::ui::Key;

const SCORES: &str = "PROGDIR:Parlour.scores";
const FAMILY: &str = "person = Ana;person = Željko;person = Abuela Inés;person = Bo;person = Maximiliano;\
    briscas.results = normal 12 7 1 Ana;briscas.results = expert 1 9 0 Ana;briscas.results = people 31 28 2 Ana;\
    yamb.results = people 104 98 0 Ana;yamb.results = callers 2 1 0 Ana;englishman.results = easy 3 0 0 Ana;\
    briscas.easy = 12 3 1;yamb.normal-5 = 1402 1994-05-30 Željko;yamb.normal-5 = 1187 1994-06-01 Ana;\
    evening = 1994-06-01;yamb.tonight = 1 2 Željko;yamb.tonight = 1 2 Ana;yamb.tonight = 0 2 Bo;yamb.tonight = 0 1 Abuela Inés;\
    englishman.tonight = 2 3 Ana;englishman.tonight = 1 3 Bo";

pub fn people(album: &mut Album) {
    let twin = &mut album.start(&[], "");
    album.add("Nobody has played", twin.keys("p"));
    album.add("No evening yet", twin.key(Key::Escape).keys("t"));
    let twin = &mut album.start(&[(SCORES, FAMILY)], "");
    album.add("People", twin.keys("p"));
    album.add("Correcting a name", twin.keys("n").key(Key::Left));
    album.add("Merging", twin.key(Key::Escape).keys("m").key(Key::Down));
    album.add("The question", twin.key(Key::Enter));
    album.add("The games of Parlour 1.0", twin.key(Key::Escape).key(Key::Up).key(Key::Up).keys("m"));
    twin.command(Command::Scores).key(Key::Right);
    album.add("A chosen score", twin.key(Key::Up));
    album.add("Removing it", twin.keys("r"));
    let crowd: String = (1..=15).map(|number| format!(";person = Cousin {number}")).collect();
    album.add("A full house", album.start(&[(SCORES, &format!("{FAMILY}{crowd}"))], "").keys("p"));
}

pub fn evening(album: &mut Album) {
    let settings = ("PROGDIR:Parlour.settings", "general.original-words = on");
    let twin = &mut album.start(&[(SCORES, FAMILY), settings], "SEED=3 GAME=briscas");
    album.add("Picking a name", twin.key(Key::Down).key(Key::Down).keys("n"));
    album.add("One who is seated", twin.click_on("Ana"));
    album.add("Taking back", twin.keys("\n").click_on("Bo").keys("\n 1z"));
    album.add("Taken back", twin.keys("\n"));
    album.add("The end of a game between people", unseen(twin, finish_briscas));
    album.add("Tonight", twin.keys("t"));
    twin.command(Command::Choose(GameKind::Yamb)).keys("2Bo\n3Željko\n\n\n ");
    album.add("Changing seats", twin.keys("p").key(Key::Right));
    album.add("The Amiga has taken over, under YambMUI's headings", twin.keys("\n").key(Key::Tab));
    album.add("A name is offered", twin.command(Command::Save));
    twin.keys("\n\n");
    let disk = &mut twin.machine.disk;
    for (name, game, steps) in
        [("Sunday", "briscas players=4", 99), ("castle", "englishman", 30), ("rematch", "briscas", 12)]
    {
        let lines: Vec<_> = record(game, &[None; 4], 1).lines().take(steps).map(String::from).collect();
        disk.now.day += 9;
        disk.put(
            &format!("PROGDIR:Saves/{name}"),
            lines.join("\n") + "\nseat 1 person 0 Ana\nseat 2 person 0 Abuela Inés",
        );
    }
    disk.put("PROGDIR:Saves/shopping", "milk");
    album.add("Saved games", twin.command(Command::Open).key(Key::Down));
    album.add("Deleting one", twin.key(Key::F3));
    (0..9).for_each(|number| _ = twin.machine.disk.put(&format!("PROGDIR:Saves/yamb-{number}"), "game yamb"));
    album.add("More of them", twin.command(Command::Open).key(Key::Tab));
}
