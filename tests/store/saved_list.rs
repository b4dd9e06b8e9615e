//! The list of saved games.

use crate::{at_every_cut, boot, disk, paths, random_record, text};
use parlour::app::Command;
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour::store::Files;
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

const INDEX: &str = "PROGDIR:Saves.index";

/// From `save0` up, with the list opened once. The twin then gets no idle time.
fn with_many_saves(count: usize) -> Twin {
    let names: Vec<_> = (0..count).map(|number| format!("save{number}")).collect();
    let mut twin = with_saves(&names.iter().map(|name| (&**name, YAMB)).collect::<Vec<_>>());
    twin = twin.keys("o").reboot("SEED=1");
    twin.has_idle_time = false;
    twin.machine.disk.files_named = 0;
    twin
}

fn give_idle_time(twin: &mut Twin) -> &mut Twin {
    twin.has_idle_time = true;
    twin.settle();
    twin
}

#[test]
fn a_full_drawer_is_shown_and_turned_before_the_disk_has_named_a_file() {
    let mut twin = with_many_saves(200);
    assert_eq!(listed(twin.keys("o").expect("page 1 of 34"))[..2], ["save199", "save198"]);
    assert_eq!(listed(twin.key(Key::Tab))[0], "save193");
    assert_eq!(twin.machine.disk.files_named, 0);
    assert_eq!(listed(give_idle_time(&mut twin))[0], "save193");
    assert_eq!(twin.machine.disk.files_named, 200);
}

#[test]
fn the_index_follows_what_is_saved_replaced_and_deleted() {
    let mut twin = with_many_saves(30);
    twin.keys("o\n").command(Command::Save).keys("saveŠ\n\n").command(Command::Save).keys("SAVE3\ny\n");
    twin.command(Command::Open).key(Key::Down).key(Key::Down).key(Key::F3).keys("y").expect("page 1 of 5");
    assert_eq!(listed(&mut twin)[..2], ["saveŠ", "save28"]);
    assert!(twin.shows("SAVE3"));
    assert_eq!(twin.machine.disk.files_named, 0);
    // Had the index been wrong, the drawer would be listed twice.
    assert_eq!(give_idle_time(&mut twin).machine.disk.files_named, 30);
}

#[test]
fn what_others_have_done_to_the_drawer_shows_by_itself() {
    for is_protected in [false, true] {
        let mut twin = with_many_saves(30);
        twin.machine.disk.put("PROGDIR:Saves/save2", YAMB).put("PROGDIR:Saves/save-copy", YAMB);
        twin.machine.disk.is_protected = is_protected;
        assert_eq!(listed(twin.keys("o"))[0], "save29");
        assert_eq!(listed(give_idle_time(&mut twin))[..3], ["save-copy", "save2", "save29"]);
        assert_eq!(listed(twin.key(Key::Tab).expect("page 2 of 6"))[0], "save25");
    }
}

#[test]
fn the_first_page_says_from_the_index_what_the_files_say() {
    let mut twin = with_many_saves(30);
    twin.keys("o\n").command(Command::Save).keys("save28\ny\n");
    let page = |twin: &Twin| twin.reboot("").keys("o").text();
    let from_index = page(&twin);
    assert!(from_index.contains("Cells filled: 1 of 120"), "{from_index}");
    assert!(text(&twin, INDEX).contains("save28\tyamb 1 of 120\tAna, Amiga\n"));
    twin.machine.disk.delete(INDEX).unwrap();
    assert_eq!(page(&twin), from_index);
}

#[test]
fn a_file_that_has_gone_is_never_called_damaged() {
    let mut twin = with_many_saves(30);
    for gone in ["PROGDIR:Saves/save29", "PROGDIR:Saves/save23"] {
        twin.machine.disk.delete(gone).unwrap();
    }
    assert!(!twin.keys("o").key(Key::Tab).text().contains("Damaged"));
    assert_eq!(listed(&mut twin)[0], "save28");
}

#[test]
fn a_damaged_index_hides_no_file() {
    let twin = with_many_saves(24);
    let index = twin.machine.disk.bytes(INDEX).unwrap();
    for place in 0..index.len() {
        let changed = |byte| [&index[..place], &[byte], &index[place + 1..]].concat();
        for damaged in [index[..place].to_vec(), changed(b'7'), changed(b'\n'), changed(0xFF)] {
            let mut disk = twin.machine.disk.clone();
            disk.put(INDEX, damaged);
            let mut twin = boot(disk, "");
            let shown = listed(twin.keys("o").expect("page 1 of 4"));
            assert_eq!(shown, ["save23", "save22", "save21", "save20", "save19", "save18"]);
        }
    }
}

#[test]
fn a_few_files_too_many_and_a_floppy_get_no_index() {
    assert_eq!(text(&with_many_saves(23), INDEX), "");
    let mut twin = with_many_saves(900);
    assert_eq!(listed(twin.keys("o").expect("page 1 of 150"))[0], "save899");
    assert_eq!(text(&twin, INDEX), "");
    let mut twin = with_many_saves(30);
    twin.machine.disk.delete(INDEX).unwrap();
    twin.machine.disk.is_floppy = true;
    assert_eq!(text(twin.keys("o").expect("page 1 of 5"), INDEX), "");
}
