//! Making, losing and ending calls.

use parlour::app::{Arguments, Command, Event, TEMPLATE};
use parlour::base::text::Language;
use parlour::link::{OpenError, Status};
use parlour::screen::ui::Key;
use parlour::store::Handshake;
use parlour_twin::line::{Call, Caller};
use parlour_twin::{Disk, NTSC, PAL, Twin};

fn seated(arguments: &str) -> Call {
    let mut call = Call::new(&format!("{arguments} SEED=1"));
    call.caller.answers_left = 2;
    call.call().until(|call| call.twin.app.is_in_game()).rest();
    call
}

fn becomes(call: &mut Call, status: Status) -> u32 {
    let start = call.twin.machine.port.now;
    (call.until(|call| call.twin.app.line_status() == status).twin.machine.port.now - start) / 1000
}

/// A new terminal, with the code that the last was given.
fn call_back(call: &mut Call) -> &mut Call {
    becomes(call, Status::Waiting);
    let code = std::mem::replace(&mut call.caller, Caller::new("Ana")).code;
    call.caller.code = code;
    call.call()
}

#[test]
fn the_port_is_opened_as_the_arguments_say() {
    let wiring = |arguments| Call::new(arguments).twin.machine.port.wiring.clone().unwrap();
    assert_eq!(wiring("ANSWER"), ("serial.device".into(), 0, 1200, Handshake::None));
    let card = "DIRECT DEVICE=duart.device UNIT=2 BAUD=19200 HANDSHAKE=rts/cts";
    assert_eq!(wiring(card), ("duart.device".into(), 2, 19200, Handshake::RtsCts));
    for (key, value) in [("BAUD", "1234"), ("UNIT", "x"), ("OPPONENT", "hard"), ("DIRECT", "")] {
        assert!(TEMPLATE.contains(key));
        let mut arguments = Arguments::default();
        assert!(arguments.set("ANSWER", "").is_ok() && arguments.set(key, value).is_err(), "{key}");
    }
}

#[test]
fn each_trouble_has_its_own_message() {
    for (error, message) in [
        (OpenError::Missing, "There is no serial.device with a unit 0"),
        (OpenError::Busy, "Another program is using serial.device"),
        (OpenError::Refused, "refuses this speed"),
        (OpenError::NoMemory, "not enough memory"),
    ] {
        let mut twin = Twin::new(NTSC, "");
        twin.machine.port.refusal = Some(error);
        twin.command(Command::Modem).keys("a").expect(message);
    }
    for (result, message) in [
        ("BUSY", "The number is busy"),
        ("NO DIALTONE", "no dial tone"),
        ("NO ANSWER", "Nobody answers"),
        ("NO CARRIER", "No modem answers"),
        ("ERROR", "says ERROR"),
    ] {
        let mut call = Call::new("DIAL=5551234");
        call.modem().dial_result = result;
        call.wait(5).twin.expect(message);
        assert!(call.modem().commands == ["ATZ", "ATDT5551234"] && !call.twin.machine.port.is_open());
    }
    let mut call = Call::new("ANSWER");
    call.modem().is_switched_off = true;
    call.wait(13).twin.expect("The modem does not answer");
    Call::new("ANSWER INIT=ATQ9").wait(10).twin.expect("says ERROR");
}

#[test]
fn a_modem_that_answers_in_numbers_is_asked_for_words() {
    let mut call = Call::new("OPPONENT=easy");
    call.modem().prefers_numbers = true;
    call.call().play_out(&[]);
    assert_eq!(call.modem().commands, ["ATZ", "ATV1", "ATS0?", "ATA"]);
}

#[test]
fn a_dialled_terminal_is_dealt_to() {
    let mut call = Call::new("DIAL=bbs.example:23 DIALSTRING=ATD\" INIT=AT&F OPPONENT=easy");
    call.modem().dial_result = "CONNECT 2 57600";
    call.play_out(&[]).wait(15);
    assert_eq!(call.modem().commands, ["AT&F", "ATD\"bbs.example:23\"", "ATH"]);
    assert_eq!(call.twin.app.line_status(), Status::Closed);
}

#[test]
fn the_page_shows_its_state_and_esc_cancels() {
    let mut call = Call::on(Disk::shipped(), "GAME=briscas");
    call.twin.key(Key::Down).key(Key::Down).key(Key::Right).key(Key::Right).expect("Caller").keys("\n");
    call.twin.matches("link-page").keys("a").expect("Getting the line ready");
    call.wait(1).twin.expect("Waiting for a call").matches("link-waiting");
    assert_eq!(call.wait(5).twin.machine.port.alarm, None, "it sleeps while it waits");
    call.twin.key(Key::Escape).keys("d555\n");
    call.until(|call| call.modem().commands.len() == 4).twin.expect("Dialling").key(Key::Escape);
    call.wait(3).twin.expect("The side that waits");
    assert!(!call.modem().has_carrier() && !call.twin.machine.port.is_open());
    call.twin.reboot("").command(Command::Modem).expect("555");
}

#[test]
fn the_page_and_the_strip_fit_in_every_language() {
    for language in 0..Language::ALL.len() as u8 {
        let mut twin = Twin::new(PAL, "GAME=englishman");
        twin.command(Command::Language(language)).keys("\n").command(Command::Modem).keys("\nd").text();
        twin.key(Key::Escape).keys("c").text();
        let mut call = seated("ANSWER");
        call.twin.command(Command::Language(language));
        call.modem().lose_carrier();
        call.wait(10).twin.expect("Ana");
    }
}

#[test]
fn a_dropped_call_is_noticed_in_each_of_three_ways() {
    let mut call = Call::new("OPPONENT=easy");
    call.has_carrier_wire = true;
    call.caller.answers_left = 0;
    call.call().answer(2).modem().lose_carrier();
    call.modem().to_computer.clear();
    assert!(becomes(&mut call, Status::HangingUp) <= 1);
    assert_eq!(call.modem().commands, ["ATZ", "ATS0?", "ATA"]);

    let mut call = seated("OPPONENT=easy");
    call.modem().lose_carrier();
    assert!(becomes(&mut call, Status::HangingUp) <= 1);
    assert_eq!(call.modem().commands, ["ATZ", "ATS0?", "ATA", "AT"]);

    let mut call = seated("OPPONENT=easy");
    assert!(!call.wait(230).caller.text().contains("Still there?"));
    assert!(call.wait(20).caller.text().contains("Still there?"));
    call.ask("");
    assert!((295..=300).contains(&becomes(&mut call, Status::HangingUp)));
    assert!(call.wait(2).caller.text().contains("The game is kept for you."));
    assert!(!call_back(&mut call).play_out(&[]).caller.text().contains("Your name"));
}

#[test]
fn a_flood_does_not_hide_the_end_of_its_call() {
    let mut call = seated("OPPONENT=easy");
    call.caller.typed.extend(b"look\rATS0=9\r".repeat(200));
    call.until(|call| call.caller.typed.is_empty());
    assert_eq!(call.twin.app.line_status(), Status::Playing);
    call.modem().lose_carrier();
    assert!(becomes(&mut call, Status::HangingUp) <= 4);
    assert!(!call_back(&mut call).play_out(&[]).caller.text().contains("Your name"));
    assert!(!call.modem().commands.contains(&"ATS0=9".into()));
}

#[test]
fn a_modem_that_only_echoes_is_not_taken_for_the_caller() {
    for game in ["briscas", "yamb", "englishman"] {
        for typed in ["", "rules\r"] {
            let mut call = seated(&format!("GAME={game} OPPONENT=easy"));
            call.caller.typed.extend(typed.bytes());
            call.wait(1).modem().lose_carrier();
            // Its NO CARRIER is lost.
            call.modem().to_computer.clear();
            let waited = becomes(&mut call, Status::Waiting);
            assert!(waited <= 600, "{game} {typed:?}: {waited} s");
            assert!(!call_back(&mut call).play_out(&[]).caller.text().contains("Your name"));
        }
    }
    let mut call = Call::new("OPPONENT=easy");
    call.caller.answers_left = 0;
    call.call().answer(0).modem().lose_carrier();
    call.modem().to_computer.clear();
    assert!(becomes(&mut call, Status::Waiting) <= 600, "at the first prompt");
}

#[test]
fn a_caller_may_be_silent_while_the_amigas_player_thinks() {
    let mut call = seated("GAME=yamb ANSWER");
    assert_eq!(call.wait(600).twin.app.line_status(), Status::Playing);
}

#[test]
fn a_hang_up_at_any_prompt_keeps_the_game() {
    let result = |call: &mut Call| {
        call.play_out(&[]).rest().caller.lines.iter().find(|line| line.contains(" points, and ")).cloned()
    };
    let expected = result(Call::new("OPPONENT=easy SEED=1").call());
    assert!(expected.is_some());
    // Language, name and every move; then More, Sure, a half-typed line, and the code.
    let moves = (0..22).map(|prompts| (prompts, ""));
    for (prompts, typed) in moves.chain([(3, "rules\r"), (3, "quit\r"), (3, "\"hello th"), (3, "again")]) {
        let mut call = Call::new("OPPONENT=easy SEED=1");
        call.caller.answers_left = 0;
        call.call().answer(prompts).caller.typed.extend(typed.bytes());
        call.rest().modem().lose_carrier();
        if typed == "again" {
            call_back(&mut call).caller.answers_left = 1;
            call.until(|call| call.caller.prompt() == "Code>").modem().lose_carrier();
        }
        assert_eq!(result(call_back(&mut call)), expected, "after {prompts} prompts and {typed:?}");
    }
    for game in ["yamb", "englishman"] {
        let mut call = Call::new(&format!("GAME={game} OPPONENT=easy SEED=1"));
        call.call();
        for prompts in 3..9 {
            call.caller.answers_left = prompts;
            call.until(|call| call.caller.answers_left == 0).rest().modem().lose_carrier();
            call_back(&mut call);
        }
        call.play_out(&[]).modem().lose_carrier();
        assert!(call.caller.text().contains("Code> "));
        assert!(call_back(&mut call).play_out(&[]).caller.text().contains("Code> "), "at Again too");
    }
}

#[test]
fn only_the_code_brings_a_kept_game_back() {
    let mut call = seated("ANSWER");
    call.wait(3).modem().lose_carrier();
    call.wait(10).twin.expect("The call was lost.").expect("Waiting for a call.").matches("link-lost");
    let code = call_back(&mut call).caller.code.replace("0000".into());
    call.until(|call| call.caller.text().contains("Goodbye"));
    assert!(call.caller.text().matches("not the code").count() == 3 && !call.caller.text().contains("Life"));
    call_back(&mut call).caller.code = code;
    becomes(&mut call, Status::Playing);
    call.twin.expect("The game with Ana goes on.");

    let mut call = seated("OPPONENT=easy");
    call.modem().lose_carrier();
    call_back(&mut call).caller = Caller::new("Eve");
    call.play_out(&[]).twin.expect("Eve");
}

#[test]
fn a_write_that_is_held_off_for_a_minute_ends_the_call() {
    let mut call = seated("OPPONENT=easy");
    call.is_held_off = true;
    call.caller.type_line("look");
    assert!((59..=61).contains(&becomes(&mut call, Status::Starting)));
    call.twin.expect("Nothing could be sent");
}

#[test]
fn esc_does_not_wait_for_a_write_that_is_held_off() {
    for way in ["DIRECT", "ANSWER", "DIAL=555"] {
        let mut call = Call::new(way);
        call.is_held_off = true;
        call.wait(1).twin.key(Key::Escape);
        assert!(becomes(&mut call, Status::Closed) <= 3, "{way}");
    }
}

#[test]
fn quitting_hangs_up_and_ctrl_c_does_not_wait() {
    let mut call = seated("ANSWER");
    call.caller.answers_left = 1;
    call.caller.type_line("look");
    call.wait(10).twin.keys("1");
    call.wait(10)
        .twin
        .command(Command::Quit)
        .expect("Hang up and leave it?")
        .key(Key::Enter)
        .expect("Hanging up");
    call.until(|call| call.twin.app.is_done());
    assert!(call.caller.text().contains("Goodbye") && !call.modem().has_carrier());
    assert!(!call.twin.machine.port.is_open());
    call.twin.reboot("").keys("c").expect("Ana");

    let mut call = seated("ANSWER");
    assert!(call.twin.send(Event::Break).app.is_done() && !call.twin.machine.port.is_open());
}

#[test]
fn the_clock_may_wrap_round_in_a_call() {
    let mut call = Call::new("");
    call.twin.machine.port.now = u32::MAX - 4999;
    call.modem = None;
    call.twin.command(Command::Modem).keys("c");
    call.call().play_out(&[Key::Char('1'), Key::Char('2'), Key::Char('3'), Key::SPACE]);
}
