//! The games, as a caller with a terminal meets them.

mod link_common;

use link_common::{Spy, disk_with};
use parlour::app::{Command, Event};
use parlour::base::text::Language;
use parlour::screen::ui::Key;
use parlour_twin::line::Call;

const GAMES: [&str; 3] = ["briscas", "yamb", "englishman"];
const BRISCAS_KEYS: [Key; 5] = [Key::Char('s'), Key::Char('1'), Key::Char('2'), Key::Char('3'), Key::SPACE];
const BIG_YAMB: &str = "yamb.sheet = big\nyamb.dice = 6\nyamb.seats = person remote easy easy";

/// At the first move.
fn seated(settings: &str, arguments: &str) -> Call {
    let mut call = Call::on(disk_with(settings), arguments);
    call.caller.answers_left = 0;
    call.call().answer(2);
    call
}

#[test]
fn a_caller_plays_two_games_of_each_kind_and_the_amiga_waits_again() {
    for game in GAMES {
        let mut call = Call::new(&format!("GAME={game} OPPONENT=easy SEED=1"));
        call.caller.games_wanted = 2;
        call.call().play_out(&[]).play_out(&[]).wait(15).twin.expect("Waiting for a call");
        assert_eq!(call.modem().commands, ["ATZ", "ATS0?", "ATA", "ATH", "ATZ", "ATS0?"]);
        assert!(call.caller.text().contains("Games won: "));
        assert!(call.caller.lines.iter().all(|line| line.is_ascii() && line.len() < 80));
        assert_eq!(call.twin.machine.disk.autosave(), None, "callers leave the owner's autosave alone");
    }
}

#[test]
fn a_turn_keeps_to_its_bytes() {
    let names = "computer1 = Twelve-chars\ncomputer3 = Twelve-chars\ncomputer4 = Twelve-chars\n";
    let games = [("briscas", "", 360, 12), ("yamb", "", 1200, 1), ("yamb", BIG_YAMB, 1200, 1)];
    for (game, settings, budget, seeds) in games.into_iter().chain([("englishman", "", 1200, 12)]) {
        let mut longest = 0;
        for seed in 0..seeds {
            let side = ["jack", "giant"][seed % 2];
            let settings = format!("{names}englishman.side = {side}\n{settings}");
            let mut call =
                Call::on(disk_with(&settings), &format!("GAME={game} OPPONENT=easy DIRECT SEED={seed}"));
            call.caller.name = "Twelve-chars";
            let text = String::from_utf8_lossy(&call.call().play_out(&[]).caller.received).into_owned();
            longest = longest.max(longest_turn(game, &text));
        }
        assert!((budget / 2..=budget).contains(&longest), "{game}: {longest} bytes");
    }
}

/// From the start of one turn's view to that of the next, without the moves that were refused or taken back.
fn longest_turn(game: &str, text: &str) -> usize {
    let starts = |line: &str| match game {
        "briscas" => line.starts_with("Life") || line.starts_with("Trumps"),
        "yamb" => line.trim_start().starts_with("d "),
        _ => line.starts_with("Giant:") || line.starts_with("Jack, moves") || line.starts_with("Jack sets"),
    };
    let lines = text.split_inclusive('\n').collect::<Vec<_>>();
    let mut turns = vec![0];
    let is_prompt = |at: usize| lines.get(at).is_some_and(|line| line.starts_with("Twelve-chars> "));
    for (at, line) in lines.iter().enumerate() {
        let is_refused =
            is_prompt(at) && is_prompt(at + 2) || at > 0 && is_prompt(at - 1) && is_prompt(at + 1);
        // The scripted caller looks at the whole sheet only when it is lost.
        if starts(line) {
            turns.push(if lines[at - 2].ends_with("> look\r\n") { isize::MIN } else { 0 });
        }
        *turns.last_mut().unwrap() += if is_refused { 0 } else { line.len() as isize };
    }
    turns[1..turns.len() - 1].iter().map(|&bytes| bytes.max(0) as usize).max().unwrap_or(0)
}

#[test]
fn the_amigas_player_and_a_caller_play_and_no_hidden_card_is_sent() {
    for seed in 0..10 {
        let mut call = Call::on(disk_with(""), &format!("ANSWER SEED={seed}"));
        let mut spy = Spy::default();
        let mut keys = BRISCAS_KEYS.iter().cycle();
        call.call().until(|call| {
            spy.watch(&call.twin);
            if call.twin.app.is_in_game() && call.twin.machine.port.now.is_multiple_of(1000) {
                call.twin.key(*keys.next().unwrap());
            }
            call.caller.games_finished == 1
        });
        spy.search(&call.twin, |sent, card| {
            sent.contains(&format!(" {} of {}", card.number(), Language::English.text(card.suit().name())))
        });
    }
}

#[test]
fn a_caller_gets_the_review_of_their_own_moves_once_the_game_is_over() {
    for game in GAMES {
        let mut call = seated("", &format!("ANSWER OPPONENT=easy SEED=3 GAME={game}"));
        assert!(!call.ask("review").contains("Review"));
        call.caller.type_line("look");
        call.caller.answers_left = usize::MAX;
        call.until(|call| !call.twin.app.is_in_game());
        call.caller.answers_left = 0;
        call.wait(20).ask("review");
        let text = call.wait(60).caller.text();
        let review = text.split("Review for ").skip(1).collect::<Vec<_>>();
        assert!(
            matches!(review[..], [own] if own.starts_with("Ana") && own.contains("Decisions cost")),
            "{text}"
        );
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[test]
fn the_coach_needs_the_callers_consent() {
    let mut call = seated("general.coach = on\ngeneral.animation = none", "ANSWER SEED=2 PLAYER1=Bo");
    let is_coached = |call: &mut Call| {
        call.until(|call| {
            let is_to_move = call.twin.app.allows(Command::Hint);
            call.caller.answers_left = usize::from(!is_to_move);
            is_to_move || call.twin.key(Key::SPACE).app.allows(Command::Hint)
        });
        call.twin.handle(Event::Key(Key::Char('1')));
        let is_looking = call.twin.shows("The coach is looking");
        call.twin.settle();
        call.twin.keys("y");
        is_looking
    };
    assert!(call.wait(5).caller.text().contains("Bo: May the coach warn me"));
    assert!(!is_coached(&mut call));
    call.ask("\"Yes");
    assert!(is_coached(&mut call));
    call.ask("\"no");
    assert!(!is_coached(&mut call));
}

#[test]
fn the_next_game_begins_when_both_want_it() {
    let mut call = Call::on(disk_with(""), "ANSWER SEED=2 PLAYER1=Bo");
    call.caller.games_wanted = 2;
    call.call().play_out(&BRISCAS_KEYS).wait(5);
    while call.twin.app.is_in_game() {
        call.twin.key(Key::SPACE);
    }
    call.twin.expect("Game over").expect("Ana would like another game.").matches("link-game-over");
    assert_eq!(call.caller.text().matches("Briscas: Bo, Ana").count(), 1);
    call.twin.key(Key::Enter);
    assert_eq!(call.wait(5).caller.text().matches("Briscas: Bo, Ana").count(), 2);
}

#[test]
fn yamb_mixes_a_person_a_computer_and_two_callers() {
    let mut call = Call::on(disk_with("yamb.seats = remote easy remote person"), "GAME=yamb DIRECT SEED=1");
    call.call().wait(30).twin.keys("\n ");
    assert!(!call.twin.app.allows(Command::Undo));
    let text = call.wait(30).caller.text();
    for part in ["Yamb: Ana, Amiga, Player 3, Player 4", "\nPlayer 3> ", "\nAmiga: ", "\nPlayer 4: "] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert_eq!(text.matches("\nAna: ").count(), 2);
}

#[test]
fn a_caller_cannot_move_out_of_turn_or_against_the_rules() {
    let mut call = seated("", "GAME=yamb OPPONENT=easy SEED=1");
    for (line, refusal) in [
        ("throw 6 6 6 6 6", "Before throwing again"),
        ("undo", "type back"),
        ("w d yamb", "from the top down"),
        ("k 1 1", "no move or command"),
        ("keep 1 1", "only once"),
        ("game briscas", "no move or command"),
        ("seat 1 remote 0 Ana", "no move or command"),
    ] {
        assert!(call.ask(line).contains(refusal), "{line}: {}", call.caller.text());
    }
    let mut call = Call::new("GAME=yamb DIRECT SEED=1");
    call.caller.answers_left = 2;
    call.call().wait(10).twin.key(Key::Enter);
    assert!(call.ask("w f 1").contains("Not just now") && call.ask("hint").contains("Not just now"));
    call.twin.expect("throw 1 of 3");
}

#[test]
fn short_commands_mean_what_the_records_lines_do() {
    let yamb = [("k124", "keep 1 2 4"), ("A p", "announce poker"), ("wfma", "write free max")];
    let giant = [("d23", "discard 2.3"), ("f 1 5", "four 1 5"), ("M12", "move 1 2")];
    for (game, pairs) in [("yamb", yamb), ("englishman", giant)] {
        for pair in pairs {
            let [short, long] = [pair.0, pair.1].map(|line| {
                let answer = seated("", &format!("GAME={game} OPPONENT=easy SEED=1")).ask(line);
                answer.split_once('\n').unwrap().1.to_owned()
            });
            assert!(short == long && short.lines().count() > 3, "{short}\n{long}");
        }
    }
}

#[test]
fn a_hint_is_what_to_type_in_the_words_of_the_table() {
    for game in ["briscas", "yamb", "englishman"] {
        let mut call = seated("", &format!("GAME={game} OPPONENT=easy SEED=1"));
        for _ in 0..14 {
            let table = call.ask("look");
            let answer = call.ask("h");
            let hint = answer.split_once("Hint: ").unwrap().1.split_once(". ").unwrap().0;
            let keys = hint.strip_prefix('[').map_or(hint, |rest| &rest[..1]);
            assert!(
                keys.split(' ').next().unwrap().len() == 1 && (keys == hint || table.contains(hint)),
                "{hint}"
            );
            let mut outcome = call.ask(keys);
            if outcome.contains("Sure?") {
                outcome = call.ask("y");
            }
            assert!(outcome.lines().count() > 3, "{hint}: {outcome}");
        }
    }
}

#[test]
fn hints_play_a_good_game_and_an_announced_cell_enters_itself() {
    let mut call = seated("", "GAME=yamb OPPONENT=easy SEED=1");
    call.ask("a 6");
    call.ask("k");
    assert!(call.ask("k").contains(", Announce 6 = "));
    let hint = call.ask("h");
    let step = hint.split_once("Hint: ").unwrap().1.split_once('.').unwrap().0;
    assert!(call.ask(step).lines().count() > 3);
}

#[test]
fn a_move_that_loses_at_once_is_asked_about() {
    let mut call = seated("englishman.side = giant", "GAME=englishman OPPONENT=easy SEED=1");
    let table = call.ask("s");
    let stack = table.lines().find(|line| line.ends_with(['5', '6', '7', '8', '9'])).unwrap();
    let take = format!("t {}", &stack[..1]);
    assert!(call.ask(&take).ends_with("That move loses the game.\nSure? y/n> "));
    assert!(call.ask("n").ends_with("Ana> "));
    call.ask(&take);
    assert!(call.ask("yes").contains("Game over. Amiga wins!"));
}

#[test]
fn help_rules_and_the_whole_view_fit_the_screen_in_every_language() {
    for (game, settings) in [("briscas", ""), ("yamb", ""), ("yamb", BIG_YAMB), ("englishman", "")] {
        let mut helps = std::collections::BTreeSet::new();
        for language in 1..=Language::ALL.len() {
            let mut call = Call::on(disk_with(settings), &format!("GAME={game} OPPONENT=easy DIRECT SEED=1"));
            call.caller.answers_left = 0;
            call.call().rest().ask(&language.to_string());
            let mut screens = vec![call.ask("Ana"), call.ask("help"), call.ask("look"), call.ask("rules")];
            screens[0].clear();
            while !call.caller.prompt().starts_with("Ana>") {
                screens.push(call.ask(""));
            }
            assert!(screens.iter().all(|screen| screen.lines().count() <= 24));
            assert!(call.caller.lines.iter().all(|line| line.is_ascii() && line.len() < 80));
            assert!(!call.caller.text().contains(" Esc "), "the Amiga's keys are left out");
            helps.insert(screens[1].clone());
            call.twin.expect("The code of this game");
        }
        assert_eq!(helps.len(), Language::ALL.len());
    }
}

#[test]
fn the_tutor_can_be_switched_off() {
    let mut call = seated("", "OPPONENT=easy SEED=1");
    assert!(call.ask("1").contains("Same suit: the rey is worth more points than the 7."));
    assert!(call.ask("tutor").contains("tutor: Off"));
    assert!(call.ask("1").contains("wins the trick: 15 points.\n\nLife"));
}

#[test]
fn chat_goes_both_ways_at_any_time() {
    let mut call = Call::new("ANSWER SEED=1 PLAYER1=Bo");
    call.caller.answers_left = 2;
    call.call().wait(12).ask("\"Good evening!");
    call.twin.expect("Ana: Good evening!").keys("\"¿Qué tal?").matches("link-chat");
    call.caller.typed.extend(b"say half a");
    call.rest().twin.keys("\n").command(Command::Rules);
    assert!(call.rest().caller.text().ends_with("Bo: ?Que tal?\nsay half a"), "{}", call.caller.text());
    call.ask(" line");
    call.twin.expect("The aim").expect("Ana: half a line").key(Key::Escape).expect("Ana: half a line");
    assert!(!call.wait(4).twin.keys("x").shows("half a line"));
    call.ask(&format!("\"{}", "W".repeat(61)));
    call.twin.expect("WWW").keys(&format!("'{}", "W".repeat(70))).expect("WWW");
}

#[test]
fn the_secret_is_hinted_at_and_changes_no_card() {
    let [mut plain, mut thirsty] = [(); 2].map(|()| seated("", "OPPONENT=easy SEED=1"));
    let rules = plain.ask("rules") + &plain.ask("y");
    assert!(rules.contains("served at five") && !rules.contains('@') && !plain.ask("help").contains("tea"));
    assert!(thirsty.ask("tea").contains("|     |]"));
    thirsty.twin.expect("Ana pours you a cup of tea.");
    assert_eq!(thirsty.ask("1").replace("c[_]", "Ana"), plain.ask("1"));
}
