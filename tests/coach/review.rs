//! The review, and trying again.

use parlour::app::{Command, Event};
use parlour::rules::Level;
use parlour::screen::ui::Key;
use parlour_twin::contest::record;
use parlour_twin::scripts::finish_briscas;
use parlour_twin::{Disk, NTSC, PAL, Twin};

const EXPERTS: [Option<Level>; 4] = [Some(Level::Expert); 4];
const GAMES: [&str; 5] =
    ["briscas", "briscas players=3", "briscas players=4", "yamb players=2", "englishman"];
const SCORES: &str = "PROGDIR:Parlour.scores";

fn about_to_review(record: &str, height: i32, language: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put("Work:game", record.replace(';', "\n"));
    let mut twin = Twin::on(disk, height, &format!("SEED=1 LANGUAGE={language}"));
    twin.command(Command::ReviewFile).keys("Work:game");
    twin
}

fn review(record: &str) -> Twin {
    let mut twin = about_to_review(record, PAL, "English");
    twin.keys("\n");
    twin
}

fn finished_briscas() -> Twin {
    let mut twin = Twin::new(PAL, "SEED=2 GAME=briscas PLAYER1=Ana");
    finish_briscas(twin.keys("\n"));
    twin
}

#[test]
fn an_experts_game_has_no_mistakes() {
    for game in GAMES {
        let twin = &mut review(&record(game, &EXPERTS, 3));
        for _ in 0..2 {
            twin.expect("No move was costly.").expect("Decisions cost 0").key(Key::Tab);
        }
    }
}

#[test]
fn a_planted_blunder_is_named_with_the_better_move_and_a_reason() {
    let briscas = include_str!("../../assets/lessons/briscas").lines().take(4).collect::<Vec<_>>().join(";");
    review(&format!("{briscas};play 4e;play 5e;play 1b;play 3e"))
        .expect("Move 2: the 3 of swords cost")
        .expect("Better: the 2 of coins. It ");
    review("game yamb;throw 6 6 6 6 6;write down 1")
        .expect("Move 1: Down, row 1 cost")
        .expect("Better: ")
        .expect("The game is not over.");
    let castle = "stack 7 8 9 1 2 3 6 2 1 fee;stack 3 7 8 9 4 5 gold 6 fum 7;stack 1 fi 8 9 goose 5 2 4 9 fo;\
        stack gold 1 fee 3 harp 7 fum 8 5 fi;stack 2 fo 3 4 goose 5 6 4 harp 6";
    review(&format!("game englishman;{castle};setup none;take 3 back;end"))
        .expect("Move 3: ending the turn cost");
}

#[test]
fn every_position_is_shown_rightly_and_every_text_fits_in_each_language() {
    for (seed, game) in (0..).zip(GAMES) {
        let record = record(game, &[None, Some(Level::Easy), None, None], seed);
        for (language, height) in [("English", PAL), ("Spanish", NTSC), ("Serbian", NTSC)] {
            let twin = &mut about_to_review(&record, height, language);
            twin.keys("\n");
            for _ in 0..5 {
                twin.key(Key::Down).text();
            }
            twin.keys("\n");
            let keys =
                [Key::Right, Key::Down, Key::Left, Key::Tab, Key::Right, Key::Right, Key::Up, Key::Right];
            for key in keys.into_iter().cycle().take(24).chain([Key::Right; 16]) {
                twin.key(key).text();
            }
        }
    }
}

#[test]
fn stepping_back_and_forth_comes_to_the_same_tables() {
    for game in GAMES {
        let twin = &mut review(&record(game, &EXPERTS, 3));
        twin.keys("\n");
        let mut seen = Vec::new();
        for _ in 0..8 {
            twin.text();
            seen.push(twin.machine.screen.clone());
            twin.key(Key::Right);
        }
        for earlier in seen.iter().rev() {
            assert!(twin.key(Key::Left).machine.screen == *earlier, "{game}");
        }
        seen.dedup();
        assert_eq!(seen.len(), 8, "{game}");
    }
}

#[test]
fn the_other_hands_are_shown_only_once_the_game_is_over() {
    let whole = record("briscas", &EXPERTS, 3);
    let half = whole.lines().take(20).collect::<Vec<_>>().join(";");
    for (record, shows_them) in [(whole, true), (half, false)] {
        let twin = &mut review(&record);
        let own = twin.keys("\n").machine.screen.clone();
        assert_eq!(twin.key(Key::Tab).machine.screen != own, shows_them);
    }
}

#[test]
fn a_damaged_record_is_reviewed_as_far_as_it_goes_and_nothing_is_written() {
    let twin = &mut review("game yamb;throw 6 6 6 6 6;write down 1;thrwo 1");
    twin.expect("line 4").expect("thrwo").keys("\n").expect("Move 1: Down, row 1 cost");
    twin.key(Key::Escape).expect("The Blood of an Englishman");
    assert!(!twin.app.allows(Command::Continue) && twin.machine.disk.bytes(SCORES).is_none());
    review("chess").expect("line 1");
}

#[test]
fn a_saved_game_opens_at_once_and_keys_work_while_it_fills_in() {
    let twin = &mut about_to_review(&record("yamb", &EXPERTS, 3), PAL, "English");
    twin.handle(Event::Key(Key::Enter));
    twin.expect("The coach is looking through the game.").handle(Event::Key(Key::Enter));
    assert!(twin.expect("Esc summary").app.has_idle_work());
    twin.key(Key::Escape).expect("No move was costly.");
}

#[test]
fn idle_time_leaves_the_review_of_a_game_nothing_to_do_and_changes_nothing() {
    let idle = &mut finished_briscas();
    idle.handle(Event::Key(Key::Char('r')));
    assert!(!idle.app.has_idle_work());
    let quick = &mut Twin::new(PAL, "SEED=2 GAME=briscas PLAYER1=Ana");
    quick.has_idle_time = false;
    finish_briscas(quick.keys("\n"));
    quick.has_idle_time = true;
    quick.handle(Event::Key(Key::Char('r')));
    assert!(quick.app.has_idle_work());
    quick.settle();
    assert_eq!(quick.text(), idle.expect("Review for Ana").text());
    quick.key(Key::Escape).expect("Next game");
}

#[test]
fn practice_changes_no_file_and_leads_back_to_the_review() {
    let twin = &mut finished_briscas();
    let ending = twin.text();
    let summary = twin.keys("r").text();
    let files = twin.machine.disk.names();
    let scores = twin.machine.disk.text(SCORES);
    twin.keys("t").expect("This is practice").keys("\n");
    assert!(twin.app.is_in_game() && !twin.app.allows(Command::Save));
    finish_briscas(twin);
    assert_eq!(twin.keys("r").text(), summary);
    twin.key(Key::Down).keys("t\n123");
    assert_eq!((twin.machine.disk.names(), twin.machine.disk.text(SCORES)), (files, scores));
    assert_eq!(twin.key(Key::Escape).expect("Review for Ana").key(Key::Escape).text(), ending);
}

#[test]
fn yamb_is_tried_again_with_new_dice_and_an_undo_there_loses_no_findings() {
    let twin = &mut review("game yamb;throw 6 6 6 6 6;write down 1;throw 1 1 1 1 1;write up yamb");
    let summary = twin.text();
    twin.keys("t\n")
        .expect("throw 1 of 3")
        .keys("au\n")
        .expect("throw 2 of 3")
        .handle(Event::Key(Key::Escape));
    assert!(!twin.app.has_idle_work());
    assert_eq!(twin.text(), summary);
}

#[test]
fn the_next_game_after_practice_is_a_real_one() {
    let twin = &mut finished_briscas();
    finish_briscas(twin.keys("rt\n"));
    twin.keys("\n1 1 1 ").key(Key::Escape).keys("\n");
    assert!(twin.app.allows(Command::Continue));
}
