//! People by name, their results, and the evening.

use crate::scores::count;
use crate::{AWKWARD_NAMES, SCORES, SETTINGS, at_every_cut, boot, disk, random_record, shown, text};
use parlour::app::{App, Arguments, Event};
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour::store::{Date, MOST_PEOPLE};
use parlour_twin::Twin;

const FAMILY: &str = "person = Ana\nperson = Anna\nperson = Bo\nevening = 1994-06-01\n\
    yamb.tonight = 1 2 Ana\nyamb.tonight = 1 1 Anna\nbriscas.results = easy 1 2 3 Ana\nbriscas.results = easy 10 20 30 Anna\n\
    briscas.results = people 0 1 0 Bo\nyamb.normal-5 = 900 - Anna\nyamb.normal-5 = 800 - Bo\nyamb.big-5 = 700 - Bo\n\
    yamb.losses = 5,6 Anna\nyamb.losses = 4 Ana\nbriscas.easy = 7 0 0\n";

fn family() -> Twin {
    boot(disk(&[(SCORES, FAMILY), (SETTINGS, "player1 = Anna\nplayer2 = Bo")]), "")
}

/// Those of the scores that hold this.
fn lines(twin: &Twin, wanted: &str) -> Vec<String> {
    text(twin, SCORES).lines().filter(|line| line.contains(wanted)).map(String::from).collect()
}

/// A finished game that the first seat or the Giant has won alone, with these lines.
fn won_by_the_first(kind: GameKind, options: &str, seats: &str) -> String {
    let is_won = |record: &String| {
        shown(record.as_bytes()).split(' ').any(|word| ["result=1", "result=giant"].contains(&word))
    };
    let record = (0..100).map(|seed| random_record(kind, options, seed).join("\n")).find(is_won).unwrap();
    format!("{record}\n{}\n", seats.replace(';', "\n"))
}

#[test]
fn results_are_kept_by_person_game_and_kind_of_opponent() {
    let seats = "seat 1 person 0 Ana;seat 2 person 0 Bo;seat 3 easy 0;seat 4 expert 0";
    let twin = count(&boot(disk(&[]), ""), &won_by_the_first(GameKind::Yamb, "players=4", seats));
    assert_eq!(
        lines(&twin, "1 0 0 Ana"),
        ["easy", "expert", "people"].map(|opponent| format!("yamb.results = {opponent} 1 0 0 Ana"))
    );
    assert!(lines(&twin, " Bo").contains(&"yamb.results = people 0 1 0 Bo".into()));
    assert_eq!(lines(&twin, "tonight"), ["yamb.tonight = 1 1 Ana", "yamb.tonight = 0 1 Bo"]);
    twin.reboot("").keys("p").expect("easy 1 - 0 - 0 normal expert 1 - 0 - 0 people 1 - 0 - 0");
}

#[test]
fn a_marked_game_is_no_win_and_no_high_score() {
    for (mark, remark, results) in [
        ("", "Ana enters the top ten!", 2),
        ("hinted 1", "Ana took hints.", 0),
        ("reseated 1", "Ana's seat changed.", 0),
        ("took-back 1", "Ana took a move back.", 0),
        ("reseated 2", "Amiga's seat changed.", 1),
    ] {
        let seats = format!("seat 1 person 0 Ana;seat 2 easy 0;{mark}");
        let mut twin = count(&boot(disk(&[]), ""), &won_by_the_first(GameKind::Yamb, "players=2", &seats));
        assert_eq!(
            lines(twin.expect(remark), "yamb.").iter().filter(|line| !line.contains("losses")).count(),
            results,
            "{mark}"
        );
    }
}

#[test]
fn any_name_comes_back_as_it_was() {
    for name in AWKWARD_NAMES {
        let seats = format!("seat 1 person 0 {}", name.replace('%', "%25").replace('#', "%23"));
        let record = won_by_the_first(GameKind::Briscas, "", "") + &seats + "\n";
        let mut twin = count(&boot(disk(&[]), ""), &record).reboot("");
        twin.keys("t").expect(&format!("1. {name} 1 of 1")).keys("p").expect(name).expect("people 1 - 0 - 0");
    }
}

#[test]
fn the_evening_spans_the_games_and_a_restart_and_ends_with_the_morning() {
    let seats = "seat 1 person 0 Bo;seat 2 person 0 Ana";
    let mut twin = count(&family(), &won_by_the_first(GameKind::Briscas, "", seats));
    twin =
        count(&twin, &won_by_the_first(GameKind::Englishman, "", "seat 1 person 0 Ana;seat 2 person 0 Bo"));
    twin = count(&twin, &won_by_the_first(GameKind::Yamb, "players=2", "seat 1 person 0 Ana;seat 2 easy 0"))
        .reboot("");
    twin.keys("t")
        .expect("1. Bo 1 of 1 1 of 1 2 of 2")
        .expect("2. Ana 0 of 1 1 of 2 0 of 1 1 of 4")
        .expect("2. Anna");
    let mut next_day = twin.reboot("");
    next_day.machine.day_of_the_evening = Some(Date { year: 1994, month: 6, day: 2 });
    assert!(!next_day.keys("t").shows("Ana"));
    assert_eq!(lines(twin.keys("n\n"), "tonight").len(), 6, "Enter says no");
    assert!(lines(twin.keys("ny"), "tonight").is_empty() && !twin.shows("Ana"));
    assert!(!lines(&twin, "results").is_empty());
}

#[test]
fn again_keeps_the_seats_and_passes_the_lead_on() {
    let seats = "seat 1 person 0 Ana;seat 2 easy 0 Hal;seat 3 person 0 Cy";
    let mut twin = count(&family(), &won_by_the_first(GameKind::Yamb, "players=3", seats));
    let next = crate::save_as(twin.click_on("Tonight").click_on("Again"), "next");
    assert!(next.contains("seat 1 easy 0 Hal\nseat 2 person 0 Cy\nseat 3 person 1 Ana\n"), "{next}");
}

#[test]
fn a_seat_is_filled_by_mouse_and_a_bad_name_changes_nothing() {
    let mut twin = boot(disk(&[]), "GAME=briscas");
    twin.keys("1Ana\n2Željko\n\n").send(Event::Break);
    twin.machine.disk.put(SETTINGS, "");
    let mut twin = twin.reboot("GAME=briscas");
    twin.click_on("Player 1")
        .click_on("Željko")
        .click_on("Amiga")
        .click_on("Željko")
        .expect("has a seat already");
    twin.click_on("OK").click_on("Ana");
    let before = twin.text();
    assert!(before.contains("Željko Person 1 Ana Person 2"), "{before}");
    for (typed, fault) in
        [("Maximiliano II", "12 letters"), ("  ", "a letter at least"), ("ANA", "has a seat already")]
    {
        twin.keys("1").keys(typed).keys("\n").expect(fault).keys("\n");
        twin.keys("n").keys(typed).keys("\n").expect(fault).keys("\n").key(Key::Escape);
        assert_eq!(twin.text(), before);
    }
    twin.click_on("Ana").click_on("No name").expect("Player 2");
    boot(disk(&[]), "GAME=briscas SEATS=person,person PLAYER1=Bo PLAYER2=bo")
        .keys("\n")
        .expect("has a seat already");
}

#[test]
fn a_name_is_corrected_everywhere() {
    let mut twin = family();
    twin.keys("p")
        .click_on("Anna")
        .click_on("Rename")
        .keys("Maximiliano II\n")
        .expect("12 letters")
        .keys("\n");
    twin.key(Key::Escape).keys("nHanna\n");
    assert!(lines(&twin, " Anna").is_empty() && lines(&twin, " Hanna").len() == 5);
    assert!(text(&twin, SETTINGS).contains("player1 = Hanna\n"));
}

#[test]
fn two_names_are_merged_after_a_question() {
    for merge in ["nana\n", "m"] {
        let mut twin = family();
        twin.keys("p").click_on("Anna").keys(merge);
        if merge == "m" {
            twin.click_on("Ana");
        }
        assert_eq!(text(twin.expect("Is Anna the same person as Ana?"), SCORES), FAMILY);
        assert!(lines(twin.click_on("Yes"), "Anna").is_empty());
        let wanted = [
            "person = Ana",
            "yamb.tonight = 2 3 Ana",
            "briscas.results = easy 11 22 33 Ana",
            "yamb.normal-5 = 900 - Ana",
            "yamb.losses = 4,5,6 Ana",
        ];
        assert_eq!(lines(&twin, "Ana"), wanted);
        assert_eq!(lines(&twin, "results = people"), ["briscas.results = people 0 1 0 Bo"]);
    }
}

#[test]
fn scores_of_format_1_open_whole_and_their_games_can_be_given_to_a_person() {
    let old = include_str!("../samples/format-1/Parlour.scores");
    let mut twin = boot(disk(&[(SCORES, old)]), "");
    let entries: Vec<_> =
        old.lines().filter(|line| line.starts_with("yamb.") && line.contains('-')).collect();
    let name = entries[0].splitn(5, ' ').last().unwrap();
    twin.keys("p").click_on("Earlier games").click_on("Merge with...").click_on(name).click_on("Yes");
    let new = text(&twin, SCORES);
    assert!(entries.iter().all(|entry| new.contains(entry)) && !twin.shows("Earlier games"));
    let tallies: Vec<_> = old
        .lines()
        .filter_map(|line| line.split_once(" = "))
        .filter(|(key, _)| key.contains('.') && !key.contains('-'))
        .collect();
    for (key, tally) in tallies.iter().filter(|(_, tally)| *tally != "0 0 0") {
        let (game, level) = key.split_once('.').unwrap();
        assert!(new.contains(&format!("{game}.results = {level} {tally} {name}\n")), "{key} in {new}");
    }
    assert!(new.contains(".results"));
}

#[test]
fn a_score_a_table_or_a_person_is_removed_after_a_question() {
    let removed = |act: &dyn Fn(&mut Twin) -> &mut Twin, question| {
        let mut twin = family();
        assert_eq!(text(act(&mut twin).click_on("Remove").expect(question).click_on("No"), SCORES), FAMILY);
        let mut twin = family();
        let left = text(act(&mut twin).click_on("Remove").click_on("Yes"), SCORES);
        twin.text();
        FAMILY.lines().filter(|line| !left.contains(line)).collect::<Vec<_>>()
    };
    assert_eq!(
        removed(&|twin| twin.keys("2h").click_on("800"), "the 800 points of Bo"),
        ["yamb.normal-5 = 800 - Bo"]
    );
    assert_eq!(
        removed(&|twin| twin.keys("2h"), "whole top ten"),
        ["yamb.normal-5 = 900 - Anna", "yamb.normal-5 = 800 - Bo"]
    );
    assert!(
        removed(&|twin| twin.keys("1h"), "in Briscas")
            .iter()
            .eq(&FAMILY.lines().filter(|line| line.starts_with("briscas")).collect::<Vec<_>>())
    );
    assert!(
        removed(&|twin| twin.keys("p").click_on("Bo"), "Remove Bo")
            .iter()
            .eq(&FAMILY.lines().filter(|line| line.ends_with("Bo")).collect::<Vec<_>>())
    );
    assert_eq!(
        removed(&|twin| twin.keys("p").click_on("Earlier games"), "earlier games"),
        ["briscas.easy = 7 0 0"]
    );
}

#[test]
fn a_change_by_hand_is_made_whole_or_not_at_all() {
    let merge = |twin: &mut Twin| _ = twin.keys("p").key(Key::Down).keys("nAna\ny");
    let mut seen = [false; 2];
    at_every_cut(&family, &merge, &mut |twin| {
        let mut twin = twin.reboot("");
        let is_merged = twin.keys("p").shows("11 - 22 - 33");
        assert!(
            is_merged != twin.shows("Anna")
                && (is_merged || twin.shows("1 - 2 - 3"))
                && !twin.app.is_asking()
        );
        seen[usize::from(is_merged)] = true;
    });
    assert_eq!(seen, [true; 2]);
    let mut twin = family();
    twin.machine.disk.capacity = Some(0);
    merge(&mut twin);
    twin.expect("the disk is full").keys("\n").expect("Anna");
}

#[test]
fn a_change_by_hand_keeps_what_a_second_parlour_has_written() {
    let mut twin = family();
    twin.keys("p").click_on("Bo").keys("r");
    twin.machine.disk.put(SCORES, format!("yamb.results = expert 1 0 0 Eva\n{FAMILY}"));
    assert!(lines(twin.keys("y"), "Bo").is_empty());
    assert_eq!(lines(&twin, "results").len(), 3);
}

#[test]
fn a_newcomer_to_a_full_house_displaces_nobody_who_has_results() {
    let house = |with_results: usize| -> String {
        let line = |number| match number < with_results {
            true => format!("yamb.results = easy 1 0 0 P{number}\n"),
            false => format!("person = P{number}\n"),
        };
        (0..MOST_PEOPLE).map(line).collect()
    };
    let record = won_by_the_first(GameKind::Briscas, "", "seat 1 person 0 Ana;seat 2 easy 0");
    let twin = count(&boot(disk(&[(SCORES, &house(MOST_PEOPLE - 1))]), ""), &record);
    assert_eq!(lines(&twin, "results").len(), MOST_PEOPLE);
    let mut twin = boot(disk(&[(SCORES, &house(MOST_PEOPLE)), ("PROGDIR:briscas.autosave", &record)]), "");
    twin.keys("c").expect("room for 20 people");
    assert!(
        lines(&twin, "results").len() == MOST_PEOPLE && lines(&twin, "results = easy 1 0 0 Ana").is_empty()
    );
    boot(disk(&[(SCORES, &(house(0) + "person = Ana"))]), "").expect("line 21: there is room for 20 people");
}

#[test]
fn a_line_on_people_is_read_as_typed_or_named() {
    let typed = "PERSON=  Ana \r\nYamb.Results\t=\tEASY 1  2 3   ana\r\nEvening = 1.6.1994 # Friday\r\nyamb.tonight=1 2 Ana\r\nperson =";
    boot(disk(&[(SCORES, typed)]), "").keys("t").expect("Ana 1 of 2").keys("p").expect("1 - 2 - 3");
    for (line, fault) in [
        ("yamb.results = hard 1 2 3 Ana", "people or callers, but found `hard`"),
        ("yamb.results = easy 1 2 3", "expected a name"),
        ("yamb.tonight = 1 Ana", "expected a number"),
        ("evening = soon", "found `soon`"),
    ] {
        boot(disk(&[(SCORES, line)]), "").expect("line 1: ").expect(fault);
    }
}

#[test]
fn a_player_who_is_quicker_than_the_scores_still_gets_them() {
    let mut app = Box::<App>::default();
    let machine = &mut family().machine;
    let arguments = Arguments::default();
    app.read_settings(&arguments, machine);
    app.start(&arguments, machine);
    assert!(app.has_idle_work());
    let mut twin = family();
    twin.app = app;
    twin.has_idle_time = false;
    twin.keys("1n").expect("Ana Anna Bo");
}
