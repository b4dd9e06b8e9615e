//! The list of saved games.

use crate::{at_every_cut, boot, disk, paths, random_record, text};
use parlour::app::Command;
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour_twin::Twin;

const YAMB: &str =
    "game yamb players=2\nseat 1 person 0 Ana\nseat 2 easy 0 Amiga\nthrow 1 2 3 4 5\nwrite free kenta\n";

/// The first is the oldest.
fn with_saves(saves: &[(&str, &str)]) -> Twin {
    let mut disk = disk(&[]);
    for (name, record) in saves {
        disk.put(&format!("PROGDIR:Saves/{name}"), record).put(&format!("PROGDIR:Saves/{name}.info"), "icon");
    }
    boot(disk, "")
}

fn listed(twin: &mut Twin) -> Vec<String> {
    twin.text();
    twin.written().skip(1).filter(|text| text.starts_with("save")).map(String::from).collect()
}

#[test]
fn a_row_shows_the_game_its_players_how_far_it_has_come_and_its_date() {
    for (kind, options, lines, stage) in [
        (GameKind::Briscas, "swap=off", 9, "Cards played: 7 of 40"),
        (GameKind::Briscas, "players=3 swap=off", 9, "Cards played: 7 of 39"),
        (GameKind::Yamb, "players=2 sheet=big", 2, "Cells filled: 0 of 260"),
        (GameKind::Englishman, "", 9, "Moves: 3"),
        (GameKind::Briscas, "", 99, "Game over"),
    ] {
        let record = random_record(kind, options, 1).into_iter().take(lines).collect::<Vec<_>>().join("\n");
        let mut twin =
            with_saves(&[("game", &format!("{record}\nseat 1 person 0 Ana\nseat 2 person 0 %23Bo"))]);
        // As Parlour 1.0 wrote it, it does not say what there is in all.
        let without_all = stage.split(" of ").next().filter(|_| lines < 99).unwrap_or("Cards played: 40");
        twin.keys("o").expect("Ana, #Bo").expect(without_all).keys("\n");
        twin.machine.disk.now.day = 17_890;
        twin.command(Command::Save).keys("\n\n\n").command(Command::Open).expect(stage).expect("2026-12-25");
    }
}

#[test]
fn the_pages_reach_every_file_the_newest_first() {
    let names: Vec<_> = (0..20).map(|number| format!("save{}", number * 7 % 20)).collect();
    let mut twin = with_saves(&names.iter().map(|name| (&**name, YAMB)).collect::<Vec<_>>());
    let newest_first: Vec<_> = names.into_iter().rev().collect();
    twin.keys("o");
    for (number, page) in newest_first.chunks(6).enumerate() {
        assert_eq!(listed(twin.expect(&format!("page {} of 4", number + 1))), page);
        twin.key(Key::Tab);
    }
    for page in newest_first.chunks(6).rev() {
        assert_eq!(listed(&mut twin), page);
        twin.key(Key::F5);
    }
    (0..6).for_each(|_| _ = twin.key(Key::Down));
    twin.expect("page 2 of 4")
        .key(Key::Up)
        .expect("page 1 of 4")
        .key(Key::F3)
        .expect(&format!("Delete {} for", newest_first[5]));
}

#[test]
fn saving_needs_no_keyboard() {
    let mut twin = with_saves(&[("briscas", YAMB), ("Briscas-7", YAMB), ("briscasx-9", YAMB)]);
    twin.click_on("Briscas")
        .click_on("Start")
        .command(Command::Save)
        .click_on("Save")
        .expect("saved as briscas-8.");
    twin.click_on("OK").command(Command::Save).click_on("Save").expect("briscas-8 is there already");
}

#[test]
fn a_damaged_file_shows_as_such_and_hides_no_other() {
    let deep = format!("{YAMB}write up yamb");
    for damaged in
        ["", "milk", "game chess", "game yamb\nformat 9", "game yamb\nseat 9 person 0", "\0\u{1}\u{2}", &deep]
    {
        let mut twin = with_saves(&[("save1", YAMB), ("save2", damaged), ("save3", YAMB)]);
        twin.keys("o");
        if damaged == deep {
            twin.key(Key::Down).keys("\n").expect("line 6").keys("\n");
        }
        assert_eq!(listed(&mut twin), ["save3", "save2", "save1"]);
        assert_eq!(["Damaged", "Ana, Amiga"].map(|it| twin.text().matches(it).count()), [1, 2], "{damaged}");
    }
}

#[test]
fn a_game_is_deleted_with_its_icon_after_a_question() {
    let start = || {
        let mut twin = with_saves(&[("save1", YAMB), ("save2", YAMB)]);
        twin.machine.disk.put("PROGDIR:Saves/save2.new", YAMB);
        assert_eq!(listed(twin.keys("o")), ["save2", "save1"]);
        twin
    };
    let mut twin = start();
    assert_eq!(paths(twin.click_on("Delete").click_on("No")).len(), 5);
    assert_eq!(
        paths(twin.click_on("Delete").click_on("Yes")),
        ["PROGDIR:Saves/save1", "PROGDIR:Saves/save1.info"]
    );
    twin.machine.disk.is_protected = true;
    twin.key(Key::F3).keys("y").expect("save1 cannot be deleted: the disk or the file is write-protected");
    at_every_cut(&start, &|twin| _ = twin.key(Key::F3).keys("y"), &mut |twin| {
        assert_eq!(text(twin, "PROGDIR:Saves/save1"), YAMB);
    });
}
