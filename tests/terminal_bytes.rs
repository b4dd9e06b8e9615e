//! What terminals really send, and what a bad line makes of it.

use parlour::app::Event;
use parlour::base::random::Rng;
use parlour::link::{Lost, Status};
use parlour::screen::ui::Key;
use parlour_twin::line::Call;

fn seated(game: &str) -> Call {
    let mut call = Call::new(&format!("GAME={game} OPPONENT=easy SEED=1"));
    call.caller.answers_left = 0;
    call.call().answer(2);
    call
}

/// What the Amiga sends back.
fn send(call: &mut Call, bytes: &[u8]) -> Vec<u8> {
    let before = call.caller.received.len();
    call.caller.typed.extend(bytes);
    call.rest().caller.received[before..].to_vec()
}

#[test]
fn every_form_of_enter_plays_the_same_game_whole_or_split() {
    let play = |enter: &'static [u8], arguments: &str| {
        let mut call = Call::new(&format!("OPPONENT=easy SEED=1 {arguments}"));
        call.caller.enter = enter;
        call.call().play_out(&[]).caller.text()
    };
    for enter in [&b"\n"[..], b"\r\n", b"\r\0"] {
        assert_eq!(play(enter, "ANSWER"), play(b"\r", "ANSWER"));
        assert_eq!(play(enter, "DIRECT"), play(b"\r", "DIRECT"));
        let [mut whole, mut split] = [(); 2].map(|()| seated("briscas"));
        let pieces: Vec<_> = b"1".iter().chain(enter).flat_map(|&byte| send(&mut split, &[byte])).collect();
        b"1".iter().chain(enter).for_each(|&byte| whole.twin.machine.port.receive(Ok(byte)));
        assert_eq!(send(&mut whole, b""), pieces);
    }
}

#[test]
fn both_backspaces_rub_out_whole_letters_and_never_the_prompt() {
    for erase in [8, 127] {
        let mut call = seated("briscas");
        assert_eq!(send(&mut call, &[erase]), b"");
        assert_eq!(send(&mut call, &[b'x', 0xC3, 0xB1, erase, erase, erase]), b"xn\x08 \x08\x08 \x08");
        assert!(call.ask("1").contains("wins the trick"));
    }
}

#[test]
fn escape_sequences_and_controls_are_no_input() {
    let mut call = seated("briscas");
    assert_eq!(send(&mut call, b"\x1b[A\x1bOP\x1b[15;2~\x1b[[A\x9bD\0\x07\x11\x13\x1b"), b"");
    call.ask("\"a\x1b[2J\x07\0b {0} %s");
    call.twin.expect("Ana: ab {0} %s");
}

#[test]
fn telnet_gets_one_offer_and_no_replies() {
    let mut call = seated("briscas");
    let negotiation =
        b"\xff\xfd\x01\xff\xfb\x1f\xff\xfa\x1f\0P\0\r\xff\xf0\xff\xf1\xff\xff\xff\xfe\x03".repeat(50);
    assert_eq!(send(&mut call, &negotiation), b"");
    assert_eq!(send(&mut call, b"l"), b"l");
    assert_eq!(send(&mut call, &[b"\xff\xfe\x01".repeat(50), b"ook".into()].concat()), b"", "DONT ECHO");
    assert!(call.ask("").contains("Life: "));
    let commands: Vec<_> = call.caller.received.windows(3).filter(|bytes| bytes[0] == 255).collect();
    assert_eq!(commands, [[255, 251, 1], [255, 251, 3]]);
}

#[test]
fn each_character_set_is_spoken_and_understood() {
    let sets: [(&str, &[u8], &[u8]); 4] = [
        ("ascii", "ñ".as_bytes(), b"nAcdszy"),
        ("cp437", b"\xa4", b"\xa4Acdsz\x98"),
        ("latin1", b"\xf1", b"\xf1\xc1cdszy"),
        ("utf8", "ñ".as_bytes(), "ñÁčđšžÿ".as_bytes()),
    ];
    for (name, enye, expected) in sets {
        let mut call = seated("briscas");
        call.ask(name);
        send(&mut call, &[b"\"a", enye, b"o\r"].concat());
        call.twin.expect("Ana: año").keys("\"ñÁčđšžÿ\n");
        let expected = expected.escape_ascii().to_string();
        assert!(send(&mut call, b"").escape_ascii().to_string().contains(&expected), "{name}");
    }
}

#[test]
fn colour_comes_on_request() {
    let mut call = seated("briscas");
    let plain = call.ask("look");
    assert!(!call.caller.received.contains(&0x1B));
    call.ask("ansi");
    assert_eq!(call.ask("look"), plain);
    assert!(call.caller.received.escape_ascii().to_string().contains("\\x1b[31m12 of cups\\x1b[m"));
}

#[test]
fn the_modems_words_hang_nobody_up() {
    let mut call = seated("briscas");
    for line in ["\"+++", "\"ATH", "say NO CARRIER", "+++++++", "NO CARRIER", "RING", "OK", "3"] {
        call.ask(line);
        call.wait(4);
    }
    call.twin.keys("\"++++ATH\n");
    call.rest().caller.typed.extend(b"+++");
    call.wait(5).ask("");
    assert_eq!(call.modem().commands, ["ATZ", "ATS0?", "ATA"]);
    assert!(call.caller.text().contains("Amiga: ++++ATH") && call.caller.text().contains("wins the trick"));
    assert!(!call.twin.machine.port.sent.windows(3).any(|bytes| bytes == b"+++"));
}

#[test]
fn an_overlong_line_is_refused_unless_it_is_rubbed_out() {
    let mut call = seated("briscas");
    assert!(call.ask(&format!("1{}", " ".repeat(62))).contains("too long: 62 characters"));
    call.ask(&format!("\"{}", "ñ".repeat(61)));
    call.twin.expect("ñññ");
    assert!(call.ask(&format!("1{}{}", "x".repeat(300), "\x08".repeat(300))).contains("wins the trick"));
}

#[test]
fn lost_bytes_during_output_cost_no_call() {
    let mut clean = Call::new("OPPONENT=easy SEED=1");
    let mut call = Call::new("OPPONENT=easy SEED=1");
    let mut rng = Rng::new(1);
    call.has_carrier_wire = true;
    call.call().until(|call| {
        let port = &mut call.twin.machine.port;
        if port.carrier {
            port.receive([Err(Lost), Ok(0), Ok(0x11), Ok(0x80)][rng.index(4)]);
        }
        call.caller.games_finished == 1
    });
    assert_eq!(call.caller.text(), clean.call().play_out(&[]).caller.text());
}

#[test]
fn a_write_that_the_driver_gives_up_is_a_stall() {
    let mut call = Call::new("GAME=briscas ANSWER SEED=1");
    call.caller.answers_left = 2;
    call.call().wait(10);
    call.twin.machine.port.write_fails = true;
    call.caller.type_line("look");
    call.wait(2).twin.expect("Nothing could be sent");
}

#[test]
fn a_flood_is_taken_in_small_pieces_between_the_players_keys() {
    for flood in [&b"x"[..], b"\r", b"\"spam\r", b"rules\r", b"look\r"] {
        let mut call = Call::new("GAME=yamb DIRECT SEED=1");
        call.caller.answers_left = 2;
        call.call().wait(10);
        flood.iter().cycle().take(100_000).for_each(|&byte| call.twin.machine.port.receive(Ok(byte)));
        let unread = call.twin.machine.port.unread();
        call.twin.handle(Event::Line);
        assert_eq!(unread - call.twin.machine.port.unread(), 32);
        call.wait(1).twin.key(Key::Enter);
        assert!(call.twin.machine.disk.autosave().is_none());
        assert!(call.twin.keys(" ").machine.disk.autosave().unwrap().contains("write "));
        assert_eq!(call.twin.app.line_status(), Status::Playing);
    }
}

#[test]
fn no_bytes_upset_the_terminal_or_the_modems_dialogue() {
    let words: Vec<_> = "\r \r \r \r \n \x08 \x1b[ \" y n 1 2 3 5 6 9 10 255 k w a f d m t c s e p . look hint rules \
        ansi utf8 cp437 tea echo again play swap keep write take setup discard stack deck none front ñ € 😀 + RING \
        CONNECT OK {G0"
        .split(' ')
        .chain([" ", " ", " ", "NO CARRIER"])
        .collect();
    for seed in 0..30 {
        let game = ["briscas", "yamb", "englishman"][seed as usize % 3];
        let mut rng = Rng::new(seed);
        let mut call = seated(game);
        if seed >= 24 {
            call.modem().lose_carrier();
        }
        for _ in 0..3000 {
            let noise = [rng.below(256) as u8];
            let bytes = if rng.below(6) == 0 { &noise } else { words[rng.index(words.len())].as_bytes() };
            bytes.iter().for_each(|&byte| call.twin.machine.port.receive(Ok(byte)));
            (0..4).for_each(|_| call.beat());
            if call.twin.app.line_status() == Status::Waiting && seed < 24 {
                call.modem().ring();
            }
        }
        call.twin.text();
        let sent = &call.caller.received;
        assert!(seed >= 24 || sent.len() > 3000, "seed {seed}: {}", sent.len());
        assert!(sent.windows(2).all(|pair| pair[0] != 255 || pair[1] == 251), "only the offer is telnet");
    }
}
