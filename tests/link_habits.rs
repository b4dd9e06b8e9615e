//! Modems with bad habits, and calls that drop at any moment.

use parlour::app::{Command, Event};
use parlour::base::random::Rng;
use parlour::link::Status;
use parlour::screen::ui::Key;
use parlour_twin::line::{Call, Caller, Habits, Pair};
use parlour_twin::{Disk, NTSC, Twin};

const OWN_COMMANDS: [&str; 5] = ["ATZ", "ATS0?", "ATA", "AT", "ATH"];

fn disk_with(settings: &str) -> Disk {
    let mut disk = Disk::default();
    disk.put("PROGDIR:Parlour.settings", format!("general.animation = none\n{settings}"));
    disk
}

fn unattended(habits: Habits, arguments: &str) -> Call {
    let mut call = Call::on(disk_with(""), &format!("OPPONENT=easy SEED=1 {arguments}"));
    call.twin.machine.is_blind = true;
    call.modem().habits = habits;
    call
}

/// At the prompt for the caller's first move.
fn seated(habits: Habits, arguments: &str) -> Call {
    let mut call = unattended(habits, arguments);
    call.caller.answers_left = 1;
    call.wait(2).call().until(|call| call.caller.prompt() == "Ana>").wait(4);
    call
}

fn seconds_until(call: &mut Call, status: Status) -> u32 {
    let start = call.twin.machine.port.now;
    (call.until(|call| call.twin.app.line_status() == status).twin.machine.port.now - start) / 1000
}

#[track_caller]
fn assert_serves_the_next_caller(call: &mut Call) {
    call.until(|call| call.twin.app.line_status() == Status::Waiting && !call.modem().has_carrier());
    call.caller = Caller::new("Next");
    call.call().until(|call| call.caller.text().contains("Next>"));
}

fn all_habits() -> Vec<Habits> {
    let habits = |bits: u8| Habits {
        own_rings: bits & 3,
        ignores_dtr: bits & 4 != 0,
        echoes_late: if bits & 8 == 0 { 0 } else { 90 },
        is_slow_to_recover: bits & 16 != 0,
        changes_speed_to: None,
    };
    (0..32).map(habits).collect()
}

#[test]
fn the_first_call_is_taken_whatever_the_modems_habits() {
    for habits in all_habits() {
        let mut call = seated(habits, "");
        let answers = if habits.own_rings == 0 { &OWN_COMMANDS[..3] } else { &OWN_COMMANDS[..2] };
        assert_eq!(call.modem().commands, answers, "{habits:?}");
    }
}

#[test]
fn an_unattended_host_comes_back_whenever_a_caller_rings_again() {
    for habits in all_habits().into_iter().filter(|habits| habits.own_rings < 2) {
        for tenths in (0..70).step_by(3) {
            let mut call = seated(habits, "");
            call.modem().lose_carrier();
            (0..4 * tenths).for_each(|_| call.beat());
            call.caller = Caller::new("Eve");
            call.modem().ring();
            // She is served, or hung up on.
            call.wait(25);
            assert!(
                !call.modem().has_carrier() || call.caller.text().contains("Welcome"),
                "{habits:?} {tenths}"
            );
            call.modem().lose_carrier();
            assert_serves_the_next_caller(call.wait(1));
        }
    }
}

#[test]
fn a_modem_that_is_in_a_call_or_switched_off_at_the_start_is_brought_round() {
    let mut call = unattended(Habits { ignores_dtr: true, ..Habits::default() }, "");
    call.modem().connect_unnoticed();
    assert_serves_the_next_caller(&mut call);

    let mut call = unattended(Habits::default(), "");
    call.modem().is_switched_off = true;
    call.wait(100).twin.expect("The modem does not answer");
    call.modem().is_switched_off = false;
    assert_serves_the_next_caller(&mut call);
}

#[test]
fn a_half_typed_move_is_dropped_with_the_call() {
    for (game, typed) in [("briscas", "2"), ("yamb", "w f max"), ("englishman", "d 1.1")] {
        for beats in 0..40 {
            let mut call = seated(Habits::default(), &format!("GAME={game}"));
            let record = |call: &mut Call| call.twin.send(Event::Break).machine.disk.autosave();
            call.caller.typed.extend(typed.bytes());
            (0..beats).for_each(|_| call.beat());
            call.modem().lose_carrier();
            let untouched = record(&mut seated(Habits::default(), &format!("GAME={game}")));
            assert_eq!(record(call.wait(10)), untouched, "{game} {beats}");
        }
    }
}

#[test]
fn no_text_of_a_terminal_acts_on_the_modem_whenever_the_call_drops() {
    for name in ["ATS0=0&W", "ATDT5551234", "NATALIA", "a/ at&f"] {
        for beats in 0..200 {
            let mut call = unattended(Habits::default(), "");
            call.caller = Caller::new(name);
            call.call().until(|call| call.caller.prompt() == "Your name>");
            (0..beats).for_each(|_| call.beat());
            call.modem().lose_carrier();
            assert_serves_the_next_caller(call.wait(1));
            let commands = &call.modem().commands;
            assert!(commands.iter().all(|it| OWN_COMMANDS.contains(&&**it)), "{name} {beats}: {commands:?}");
        }
    }
}

#[test]
fn a_caller_who_types_but_never_moves_is_given_up_after_a_quarter_of_an_hour() {
    let mut call = seated(Habits::default(), "");
    for _ in 0..3 {
        call.wait(230).ask("");
    }
    assert_eq!(call.twin.app.line_status(), Status::Playing);
    assert!((180..210).contains(&seconds_until(&mut call, Status::HangingUp)));
    assert!(call.caller.text().contains("Still there?"));
    assert_serves_the_next_caller(&mut call);
}

#[test]
fn a_caller_who_holds_the_output_off_is_hung_up_on() {
    let mut call = seated(Habits { ignores_dtr: true, ..Habits::default() }, "HANDSHAKE=XON/XOFF");
    call.caller.type_line("\x13look");
    assert!(seconds_until(&mut call, Status::Waiting) <= 70);
    assert!(!call.caller.text().contains("ATZ"));
    assert_serves_the_next_caller(&mut call);
}

#[test]
fn the_port_follows_an_old_modems_speed_if_that_is_set() {
    for (setting, is_read) in [("on", true), ("off", false)] {
        let mut call =
            Call::on(disk_with(&format!("line.follow-speed = {setting}")), "OPPONENT=easy BAUD=2400");
        call.modem().habits.changes_speed_to = Some(1200);
        assert_eq!(call.call().wait(10).caller.text().contains("Ana>"), is_read);
    }
}

#[test]
fn a_wifi_modem_that_stays_in_command_mode_is_named_with_its_remedy() {
    let mut call = Call::on(disk_with(""), "ANSWER");
    call.wait(2).modem().to_computer.extend(b"\r\nCONNECTED TO home (192.168.1.9)\r\n");
    assert_eq!(call.wait(2).twin.app.line_status(), Status::Waiting);
    call.modem().to_computer.extend(b"\r\nCONNECT 2\r\n");
    call.wait(4).twin.expect("ATS41=1");
}

#[test]
fn what_a_caller_types_stays_text() {
    let option = b"\"a\xff\xfa\x1f\0\xf0\x001\xff\xff\xf02\xff\xf0b";
    let lines: [(&[u8], &str); 6] = [
        (b"\"Jos\xe9 y Ren\xe9", "José y René"),
        (b"\"Jos\x82 Nu\xa4ez", "José Nuñez"),
        ("\"It’s “mine” – no".as_bytes(), "It's \"mine\" - no"),
        (option, "Ana: ab"),
        (b"NO CARRIER", "Ana: ab"),
        (b"RING", "Ana: ab"),
    ];
    let mut call = seated(Habits::default(), "");
    for (typed, shown) in lines {
        call.caller.typed.extend(typed.iter().chain(b"\r\n"));
        call.wait(3).twin.expect(shown);
    }
    assert_eq!(call.modem().commands, OWN_COMMANDS[..3]);
}

fn both_are(pair: &Pair, status: Status) -> bool {
    pair.twins.iter().all(|twin| twin.app.line_status() == status)
}

/// Says whether the game has come to its end within so many beats.
fn play(pair: &mut Pair, beats: u32, rng: &mut Rng) -> bool {
    (0..beats).any(|_| {
        for twin in pair.twins.iter_mut().filter(|twin| twin.app.is_in_game()) {
            let card = Key::Char((b'1' + rng.below(3) as u8).into());
            twin.key(if twin.app.allows(Command::Hint) { card } else { Key::SPACE });
        }
        pair.beat();
        pair.twins.iter().all(|twin| !twin.app.is_in_game())
    })
}

/// As a player would, by the dialog or else by the page.
fn dial(pair: &mut Pair, is_for_this_game: bool) {
    pair.until(|pair| {
        pair.twins.each_ref().map(|twin| twin.app.line_status()) == [Status::Waiting, Status::Closed]
    });
    let guest = &mut pair.twins[1];
    if guest.shows("Dial again?") {
        guest.key(if is_for_this_game { Key::Enter } else { Key::Escape });
    }
    if guest.app.line_status() == Status::Closed {
        guest.command(Command::Modem).keys("\nd\n");
    }
}

fn lose_carrier(pair: &mut Pair) {
    pair.modems.iter_mut().flatten().for_each(|modem| modem.lose_carrier());
}

fn have_carrier(pair: &mut Pair) -> bool {
    pair.modems.iter().flatten().all(|modem| modem.has_carrier())
}

#[test]
fn two_amigas_come_back_to_the_same_game_whenever_the_call_drops() {
    for scene in ["first call", "in a game", "between games", "second game", "redial"] {
        for beats in 0..160 {
            let twins = ["PLAYER1=ATD1 GAME=briscas ANSWER SEED=1", "PLAYER1=NATALIA DIAL=555"];
            let pair =
                &mut Pair::with_modems(twins.map(|arguments| Twin::on(disk_with(""), NTSC, arguments)));
            pair.twins.iter_mut().for_each(|twin| twin.machine.is_blind = true);
            let rng = &mut Rng::new(1);
            if scene != "first call" {
                pair.until(|pair| both_are(pair, Status::Playing)).wait(5);
                assert_eq!(
                    play(pair, if scene == "between games" { 20_000 } else { 150 }, rng),
                    scene == "between games"
                );
            }
            match scene {
                "between games" => pair.twins.iter_mut().for_each(|twin| _ = twin.key(Key::Enter)),
                "second game" => {
                    pair.twins[0].command(Command::Modem).key(Key::Enter);
                    pair.wait(10).twins[0].keys("a");
                    dial(pair, true);
                }
                "redial" => {
                    lose_carrier(pair);
                    dial(pair, true);
                }
                _ => {}
            }
            pair.until(have_carrier);
            (0..beats).for_each(|_| if scene == "in a game" { _ = play(pair, 1, rng) } else { pair.beat() });
            lose_carrier(pair);
            dial(pair, beats % 2 == 0 || scene != "between games");
            assert!(both_are(pair.wait(20), Status::Playing), "{scene} {beats}");
            pair.twins
                .iter_mut()
                .filter(|twin| !twin.app.is_in_game())
                .for_each(|twin| _ = twin.key(Key::Enter));
            assert!(play(pair.wait(10), 24_000, rng), "{scene} {beats}");
            let [first, second] = pair.twins.each_mut().map(|twin| {
                let text = twin.text();
                text[text.find("Game over").unwrap()..text.rfind("Games won").unwrap()].to_owned()
            });
            assert_eq!(first, second, "{scene} {beats}");
            for command in pair.modems.iter().flatten().flat_map(|modem| &modem.commands) {
                assert!(
                    OWN_COMMANDS.contains(&&**command) || command == "ATDT555",
                    "{scene} {beats}: {command}"
                );
            }
        }
    }
}
