//! High scores, and wins and losses.

use crate::{AUTOSAVE, AWKWARD_NAMES, SCORES, at_every_cut, boot, disk, random_record, shown, text};
use parlour::app::{Command, Event};
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour::store::{MOST_COUNTED, OLD_AUTOSAVE};
use parlour_twin::Twin;

const OLD: &str = "yamb.normal-5 = 1 2001-01-01 Old\n";

/// An autosave in which the last cell is written and the game is not yet counted, with its total.
fn finished_yamb(options: &str, seed: u32, name: &str) -> (String, u16) {
    let name = name.replace('%', "%25").replace('#', "%23");
    let record =
        random_record(GameKind::Yamb, options, seed).join("\n") + &format!("\nseat 1 person 0 {name}\n");
    let state = shown(record.as_bytes());
    (record, state.split(' ').find_map(|word| word.strip_prefix("totals=")).unwrap().parse().unwrap())
}

/// Continues a game that is over, up to the dialog at its end.
pub fn count(twin: &Twin, record: &str) -> Twin {
    let mut disk = twin.machine.disk.after_power_cut();
    // That file may hold a game of any kind.
    disk.put(OLD_AUTOSAVE, record);
    let mut twin = boot(disk, "");
    twin.keys("c");
    if twin.app.is_in_game() {
        twin.keys("\n");
    }
    twin.expect("Game over");
    twin
}

fn entries(twin: &Twin) -> Vec<String> {
    text(twin, SCORES)
        .lines()
        .filter(|line| line.starts_with("yamb.") && line.contains('-'))
        .map(String::from)
        .collect()
}

#[test]
fn each_sheet_has_its_own_top_ten_with_name_and_date() {
    let mut twin = boot(disk(&[]), "");
    let mut expected = Vec::new();
    for (sheet, dice) in [("normal", 5), ("normal", 6), ("big", 5), ("big", 6)] {
        let (record, total) = finished_yamb(&format!("sheet={sheet} dice={dice}"), 1, "Ana");
        twin = count(&twin, &record);
        twin.expect("Ana enters the top ten!").keys("h").expect(&format!("1 Ana {total} 1994-06-01 2"));
        expected.push(format!("yamb.{sheet}-{dice} = {total} 1994-06-01 Ana"));
    }
    assert_eq!(entries(&twin), expected);
}

#[test]
fn a_score_ranks_below_its_equals_and_only_the_tenth_falls_out() {
    let (record, total) = finished_yamb("", 2, "New");
    let line = |score: u16, name: &str| format!("yamb.normal-5 = {score} 1994-06-01 {name}");
    for place in 0..=10 {
        // Out of order, as after an edit by hand.
        let mut old: Vec<_> = (0..10).map(|at| line(total + place - 1 - at, "Old")).collect();
        let file = old.iter().rev().map(|line| format!("{line}\n")).collect::<String>();
        let mut twin = count(&boot(disk(&[(SCORES, &file)]), ""), &record);
        assert_eq!(twin.shows("enters the top ten"), place < 10);
        old.insert(place.into(), line(total, "New"));
        assert_eq!(entries(&twin), old[..10]);
    }
}

#[test]
fn a_new_entry_stands_out_until_the_next_game() {
    let mut twin = count(&boot(disk(&[(SCORES, OLD)]), ""), &finished_yamb("", 1, "Ana").0);
    let new = twin.keys("h").machine.screen.clone();
    let later = twin.key(Key::Escape).keys("\n").command(Command::Scores).machine.screen.clone();
    assert!(new != later && later == twin.reboot("GAME=yamb").keys("h").machine.screen);
}

#[test]
fn a_cut_at_the_end_of_a_game_leaves_its_score_or_the_game_to_continue() {
    let (record, total) = finished_yamb("", 1, "Ana");
    let start = || {
        let mut twin = boot(disk(&[(SCORES, OLD), (AUTOSAVE, &record)]), "");
        twin.keys("c");
        twin
    };
    let mut found = Vec::new();
    at_every_cut(&start, &|twin| _ = twin.keys("\n"), &mut |twin| {
        let mut looking = twin.reboot("");
        let can_continue = looking.app.allows(Command::Continue);
        looking.keys("2h").expect("Old 1 2001-01-01");
        found.push((looking.shows(&format!("Ana {total}")), can_continue));
        let mut again = twin.reboot("");
        let page = again.keys(if can_continue { "c\nh" } else { "2h" }).text();
        assert_eq!(page.matches(&format!("Ana {total}")).count(), 1, "{page}");
    });
    found.dedup();
    assert_eq!(found, [(false, true), (true, true), (true, false)]);
}

#[test]
fn a_score_that_cannot_be_written_stays_in_memory_and_another_game_follows() {
    let mut twin = boot(disk(&[(SCORES, OLD), (AUTOSAVE, &finished_yamb("", 1, "Ana").0)]), "");
    twin.machine.disk.capacity = Some(0);
    twin.keys("c\n").expect("Parlour.scores cannot be written: the disk is full");
    twin.keys("\n")
        .expect("Game over")
        .keys("h")
        .expect("1 Ana")
        .key(Key::Escape)
        .keys("\n\n")
        .expect("throw 1 of 3");
    assert_eq!(text(&twin, SCORES), OLD);
    twin.machine.disk.capacity = None;
    assert_eq!(entries(twin.send(Event::Break)).len(), 2);
}

#[test]
fn a_damaged_file_is_not_written_over_by_a_new_score() {
    let mut twin = boot(disk(&[(SCORES, "oops"), (AUTOSAVE, &finished_yamb("", 1, "Ana").0)]), "");
    twin.key(Key::Escape).keys("c\nh").expect("Parlour.scores cannot be written: it could not be read");
    assert_eq!(text(twin.send(Event::Break), SCORES), "oops");
}

#[test]
fn awkward_names_come_back_as_typed() {
    for name in AWKWARD_NAMES {
        let mut twin = count(&boot(disk(&[]), ""), &finished_yamb("", 1, name).0).reboot("GAME=yamb");
        twin.keys("h").text();
        assert!(twin.written().any(|text| text == name), "{name}");
    }
}

#[test]
fn wins_losses_and_ties_are_kept_for_each_game_and_level() {
    let mut twin = boot(disk(&[]), "");
    for (kind, options) in
        [(GameKind::Briscas, ""), (GameKind::Yamb, "players=2"), (GameKind::Englishman, "")]
    {
        for (level, seeds) in [("easy", 0..1), ("normal", 1..3), ("expert", 3..6)] {
            let mut tally = [0; 3];
            for seed in seeds {
                let record = random_record(kind, options, seed).join("\n");
                let person = seed as usize % 2;
                let state = shown(record.as_bytes());
                let result = state.split(' ').find_map(|word| word.strip_prefix("result=")).unwrap();
                let winner = [["1", "jack"], ["2", "giant"]].iter().position(|names| names.contains(&result));
                tally[winner.map_or(2, |winner| usize::from(winner != person))] += 1;
                twin = count(
                    &twin,
                    &format!("{record}\nseat {} {level} 0\nseat {} person 0 Ana\n", 2 - person, 1 + person),
                );
            }
            let [won, lost, tied] = tally;
            assert!(
                text(&twin, SCORES)
                    .contains(&format!("{}.results = {level} {won} {lost} {tied} Ana\n", kind.word()))
            );
            let mut page = twin.reboot(&format!("GAME={}", kind.word()));
            page.keys("h").expect(&format!("{level} {won} {lost} {tied}"));
        }
    }
    let is_tie = |record: &String| shown(record.as_bytes()).contains("result=draw");
    let tie = (0..).map(|seed| random_record(GameKind::Briscas, "", seed).join("\n")).find(is_tie).unwrap();
    let mut twin = count(&boot(disk(&[]), ""), &format!("{tie}\nseat 2 easy 0\n"));
    assert!(text(&twin, SCORES).contains("briscas.results = easy 0 0 1 Player 1\n"));
    let next = crate::save_as(twin.expect("It is a tie.").expect("Ties: 1.").keys("\n"), "next");
    assert!(
        tie.contains("lead=1") && next.contains("lead=2") && next.contains("ties 1"),
        "the deal changes sides"
    );
}

#[test]
fn a_game_that_was_saved_when_over_counts_for_nothing() {
    let record = random_record(GameKind::Briscas, "", 1).join("\n") + "\n";

    let mut twin = boot(disk(&[("Work:game", &(record + "seat 2 easy 0"))]), "FILE=Work:game");
    assert_eq!(text(twin.expect("Game over").send(Event::Break), SCORES), "");
}

/// A solitary Yamb that lacks only its last write.
fn before_the_last_cell(seed: u32) -> String {
    let mut record = random_record(GameKind::Yamb, "", seed);
    let last_throw = record.iter().rposition(|line| line.starts_with("throw")).unwrap();
    record.truncate(last_throw + 1);
    record.join("\n") + "\nseat 1 person 0 Ana\n"
}

/// Writes the one open cell, without a hint.
fn write_last_cell(twin: &mut Twin) -> &mut Twin {
    for presses in 0..13 * 5 {
        if twin.keys(" ").shows("Every sheet is full") {
            return twin;
        }
        twin.key(if presses % 13 == 12 { Key::Right } else { Key::Down });
    }
    panic!("no cell was open");
}

#[test]
fn a_game_counts_with_its_last_step_whatever_follows() {
    let commands = [Command::New, Command::Save, Command::Quit, Command::Modem, Command::Leave];
    for event in commands.map(Event::Command).into_iter().chain([Event::Break]) {
        let mut twin = boot(disk(&[("Work:game", &before_the_last_cell(1))]), "FILE=Work:game");
        assert!(write_last_cell(&mut twin).app.allows(Command::Undo));
        assert!(twin.send(event).app.is_done() || !twin.shows("not over") && !twin.app.allows(Command::Undo));
        assert_eq!((entries(&twin).len(), twin.machine.disk.autosave()), (1, None));
    }
    let mut twin = boot(disk(&[]), "GAME=briscas");
    twin.keys("\n");
    let mut keys = " 123".chars().cycle();
    while text(&twin, SCORES).is_empty() {
        twin.key(Key::Char(keys.next().unwrap()));
    }
    assert!(twin.expect("Space goes on").app.is_in_game(), "the last trick is still on the table");
}

#[test]
fn a_saved_game_that_is_finished_again_counts_once() {
    let mut twin = boot(disk(&[("Work:game", &before_the_last_cell(1))]), "");
    for time in 0..3 {
        twin = twin.reboot("FILE=Work:game");
        assert_eq!(
            write_last_cell(&mut twin).keys("\n").expect("Game over").shows("counts only once"),
            time > 0
        );
        assert_eq!(entries(&twin).len(), 1);
    }
}

#[test]
fn the_latest_games_are_remembered_and_the_oldest_forgotten() {
    let full = (1..=MOST_COUNTED).map(|game| format!("counted = {game}\n")).collect::<String>();
    let twin = count(&boot(disk(&[(SCORES, &full)]), ""), &finished_yamb("", 1, "Ana").0);
    let scores = text(&twin, SCORES);
    let games: Vec<_> = scores
        .lines()
        .flat_map(|line| line.strip_prefix("counted = "))
        .flat_map(|it| it.split(' '))
        .collect();
    assert_eq!((games.len(), games[0]), (MOST_COUNTED, "2"));
}

#[test]
fn an_amiga_without_a_clock_gives_a_score_no_date() {
    let (record, total) = finished_yamb("", 1, "Ana");
    let mut twin = boot(disk(&[(AUTOSAVE, &record)]), "");
    twin.machine.today = None;
    assert_eq!(entries(twin.keys("c\n")), [format!("yamb.normal-5 = {total} - Ana")]);
    twin.reboot("GAME=yamb").keys("h").expect(&format!("1 Ana {total}  2"));
}
