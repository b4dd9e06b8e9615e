//! Calls over TCP, several callers at one table, and strangers.

use parlour::app::{Arguments, Command};
use parlour::link::Status;
use parlour::screen::ui::Key;
use parlour_twin::line::{Caller, End, Party, SLOW_HOST, UNKNOWN_HOST};
use parlour_twin::{Disk, NTSC, PAL, Twin};

const FOUR: &str = "GAME=yamb SEATS=person,remote,remote,remote";

fn twin(arguments: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", "general.animation = none");
    Twin::on(disk, NTSC, &format!("SEED=1 {arguments}"))
}

fn party(arguments: &str) -> Party {
    Party::at(twin(&format!("PLAYER1=Ana LISTEN=6400 {arguments}")))
}

fn guest(party: &mut Party, arguments: &str) {
    party.guests.push(twin(&format!("CONNECT=amiga.example:6400 {arguments}")));
    party.wait(2);
}

/// One who answers the greeting and so many more prompts.
fn person(name: &'static str, answers: usize) -> Caller {
    let mut person = Caller::new(name);
    person.answers_left = answers.saturating_add(1);
    person
}

fn arrive(party: &mut Party, person: Caller) -> usize {
    let place = party.telnet(person);
    party.wait(5);
    place
}

fn seen(party: &Party, terminal: usize) -> String {
    party.terminals[terminal].person.text()
}

/// Any legal move, at every Amiga whose turn it is.
fn play_yamb(party: &mut Party) {
    for twin in party.guests.iter_mut().chain([&mut party.host.twin]).filter(|twin| twin.app.is_in_game()) {
        twin.key(if twin.app.allows(Command::Hint) { Key::SPACE } else { Key::Enter });
    }
}

/// Two terminals, Bo and Cy, and Di at another Amiga.
fn table_of_four(arguments: &str, answers: usize) -> Party {
    let mut party = party(&format!("{FOUR} {arguments}"));
    arrive(&mut party, person("Bo", answers));
    arrive(&mut party, person("Cy", answers));
    guest(&mut party, "PLAYER1=Di");
    assert!(party.host.twin.app.is_in_game() && party.guests[0].app.is_in_game());
    party
}

#[test]
fn nothing_listens_unless_asked_and_bad_addresses_are_named() {
    for arguments in ["", "ANSWER", "OPPONENT=easy", "CONNECT=localhost:1"] {
        assert_eq!(twin(arguments).machine.network.listening, None);
    }
    assert_eq!(twin("GAME=yamb").keys("\n").machine.rooms_for_calls, 0);
    let host = twin("LISTEN=127.0.0.1:23 OPPONENT=easy");
    assert!(host.machine.network.listening == Some(("127.0.0.1".into(), 23)) && !host.machine.port.is_open());
    for (first, key, value) in [
        ("ANSWER", "LISTEN", "amiga.example:23"),
        ("ANSWER", "LISTEN", "70000"),
        ("ANSWER", "CONNECT", "amiga.example:23"),
        ("DIAL", "LISTEN", "23"),
    ] {
        let mut arguments = Arguments::default();
        assert!(arguments.set(first, "").is_ok() && arguments.set(key, value).is_err(), "{key}={value}");
    }
    assert!(Arguments::default().set("CONNECT", "amiga.example").is_err());
}

#[test]
fn each_trouble_with_the_network_has_its_own_message() {
    let mut without_stack = twin("");
    without_stack.machine.network.is_missing = true;
    without_stack.command(Command::Modem).keys("l\n").expect("TCP/IP needs bsdsocket.library 4");
    twin("").command(Command::Modem).keys("lnowhere\n").expect("nowhere is neither a port");
    twin("CONNECT=localhost:6400").expect("Nobody listens at localhost:6400.");
    twin(&format!("CONNECT={UNKNOWN_HOST}:1")).expect("is not known");
    let mut party = party("");
    twin("LISTEN=6400").expect("Another program listens at 6400.");
    guest(&mut party, "");
    party.guests.push(twin(&format!("CONNECT={SLOW_HOST}:1")));
    party.wait(29).guests[1].expect("Connecting...").key(Key::Help).expect("The aim").key(Key::Escape);
    party.wait(2).guests[1].expect("cannot be reached");
}

#[test]
fn the_page_remembers_addresses_and_works_by_mouse() {
    let mut host = Twin::new(PAL, "GAME=briscas");
    host.command(Command::Modem).keys("wtea\nl127.0.0.1:6400\n").expect("Listening at 127.0.0.1:6400.");
    host.click_on("Answer").expect("The serial line is open too.").matches("link-listening");
    let mut guest = Twin::new(PAL, "");
    guest.command(Command::Modem).keys("wtea\ntlocalhost:6400\n");
    let mut again = [host.reboot(""), guest.reboot("")];
    drop((host, guest));
    again[0].command(Command::Modem).expect("********").click_on("Listen").click_on("OK");
    again[1].command(Command::Modem).click_on("Connect").click_on("OK");
    let [host, guest] = again;
    let mut party = Party::at(host);
    party.guests.push(guest);
    assert!(party.wait(3).guests[0].app.is_in_game());
}

#[test]
fn a_terminal_gets_the_dialogue_of_a_modem() {
    for game in ["briscas", "yamb", "englishman"] {
        let mut party = party(&format!("GAME={game} OPPONENT=easy"));
        party.telnet(Caller::new("Ana"));
        party.until(|party| !party.terminals[0].is_connected());
        let mut call = parlour_twin::line::Call::to(twin(&format!("GAME={game} OPPONENT=easy")));
        call.call().play_out(&[]).wait(5);
        assert_eq!(seen(party.wait(1), 0).trim(), call.caller.text().trim().trim_end_matches("+++").trim());
    }
}

#[test]
fn the_waiting_room_shows_who_has_come_and_chat_reaches_everyone() {
    let mut party = party(&format!("{FOUR} ANSWER"));
    arrive(&mut party, person("Eve", 1));
    party.host.twin.expect("Ana Eve Free Free");
    arrive(&mut party, person("Bo", 1));
    party.terminals[0].end = None;
    party.wait(1);
    guest(&mut party, "PLAYER1=Di");
    party.host.twin.expect("Listening on port 6400").expect("Ana Di Bo Free");
    party.host.twin.matches("link-waiting-room");
    assert!(seen(&party, 1).contains("Eve has gone.\nDi is here."));
    party.guests[0].expect("Bo is here.").expect("when the others have come");

    party.host.caller = person("Cy", 1);
    party.host.call();
    party.wait(15).host.twin.expect("throw").expect("Cy");
    party.terminals[1].person.type_line("\"one \x1b[2J\u{9b}");
    party.wait(2).host.twin.expect("Bo: one").keys("\"two\n");
    party.wait(2).guests[0].expect("Ana: two").keys("\"three\n");
    party.wait(2).host.caller.type_line("\"four");
    party.wait(2).host.twin.expect("Di: three").expect("Cy: four");
    assert!(party.guests[0].expect("Cy: four").written().any(|line| line == "Cy: four"));
    assert!(seen(&party, 1).contains("Ana: two\nDi: three\nCy: four"));
    assert!(party.host.caller.text().contains("Bo: one\nAna: two\nDi: three"));
}

#[test]
fn the_host_can_start_without_those_who_have_not_come() {
    let mut party = party(FOUR);
    arrive(&mut party, person("Bo", 1));
    party.host.twin.click_on("Start").expect("Amiga 3").expect("Amiga 4");
    assert!(seen(party.wait(1), 0).contains("Yamb: Ana, Bo, Amiga 3, Amiga 4"));
}

#[test]
fn four_finish_yamb_with_a_terminal_and_an_amiga_dropped_and_back() {
    let mut party = table_of_four("", usize::MAX);
    let play_for = |party: &mut Party, seconds: u32| (0..seconds).for_each(|_| play_yamb(party.wait(1)));
    play_for(&mut party, 60);
    party.terminals[0].end = None;
    play_for(&mut party, 20);
    assert!(seen(&party, 1).contains("Bo has dropped out. The seat is kept."));
    let code = party.terminals[0].person.code.clone().unwrap();
    party.host.twin.expect(&format!("kept for the code {code}")).expect("the Amiga takes over");

    let mut stranger = Caller::new("Bo");
    stranger.code = Some("0999".into());
    arrive(&mut party, stranger);
    assert!(
        seen(party.wait(5), 2).matches("not the code").count() == 3 && !seen(&party, 2).contains("Yamb:")
    );
    let mut owner = Caller::new("");
    owner.code = Some(code);
    arrive(&mut party, owner);
    assert!(seen(&party, 1).contains("Bo is back."));

    party.guests[0].machine.network.cut();
    party.wait(1).guests[0].expect("Dial again?").key(Key::Enter);
    party.until(|party| {
        play_yamb(party);
        !party.host.twin.app.is_in_game() && !party.guests[0].app.is_in_game()
    });
    let ranking = |twin: &mut Twin| {
        let text = twin.text();
        text[text.find(" 1. ").unwrap()..text.find("Next game").unwrap()].to_owned()
    };
    assert_eq!(ranking(&mut party.wait(2).host.twin), ranking(&mut party.guests[0]));
    assert!([1, 3].iter().all(|&terminal| party.terminals[terminal].person.games_finished == 1));
}

#[test]
fn the_host_can_hand_a_kept_seat_to_the_amiga() {
    let mut party = table_of_four("", usize::MAX);
    assert!(!party.host.twin.app.allows(Command::TakeOver));
    let code = party.terminals[0].person.code.clone();
    party.terminals[0].end = None;
    party.wait(600).host.twin.command(Command::TakeOver).expect("The computer now plays for Bo.");
    party.wait(1).guests[0].expect("The computer now plays for Bo.");
    let mut owner = Caller::new("Bo");
    owner.code = code;
    arrive(&mut party, owner);
    assert!(seen(&party, 2).contains("The table is full."));
    party.until(|party| {
        play_yamb(party);
        party.terminals[1].person.games_finished == 1
    });
}

#[test]
fn an_unattended_host_takes_over_after_two_minutes() {
    let mut party = party("GAME=yamb SEATS=easy,remote,remote OPPONENT=easy");
    arrive(&mut party, person("Bo", 1));
    arrive(&mut party, Caller::new("Cy"));
    party.terminals[0].end = None;
    assert_eq!(party.until(|party| seen(party, 1).contains("now plays for Bo")), 120);
    party.until(|party| party.terminals[1].person.games_finished == 1);
}

#[test]
fn a_full_table_says_so_and_an_owner_displaces_their_lost_call() {
    let mut party = table_of_four("", 1);
    arrive(&mut party, Caller::new("Eve"));
    assert!(seen(&party, 2).contains("The table is full.") && !party.terminals[2].is_connected());
    guest(&mut party, "PLAYER1=Eve");
    party.guests[1].expect("The table is full.");
    let mut owner = person("", 1);
    owner.code = party.terminals[0].person.code.clone();
    arrive(&mut party, owner);
    assert!(seen(&party, 3).contains("call back with the code") && !party.terminals[0].is_connected());
    assert!(!party.host.twin.app.allows(Command::TakeOver));
}

#[test]
fn a_password_guards_every_way_in() {
    let mut party = party("GAME=briscas ANSWER PASSWORD=Tea#5");
    let knowing = |password| {
        let mut caller = person("Bo", 3);
        caller.password = password;
        caller
    };
    party.host.caller = knowing("tea#5");
    party.host.call();
    party.telnet(knowing("Tea"));
    guest(party.wait(20), "PASSWORD=no");
    party.guests[0].expect("That is not the password.").keys("nor\n");
    party.wait(3).guests[0].keys("this\n");
    party.wait(3).guests[0].expect("That is not the password. Enter OK");
    assert!(!party.host.twin.app.is_in_game());
    for text in [party.host.caller.text(), seen(&party, 0)] {
        assert!(
            text.matches("not the password").count() == 3 && text.contains("> ***") && !text.contains("name")
        );
    }

    guest(&mut party, "PLAYER1=Di");
    party.guests[1].expect("That table has a password.").keys("Tea#5\n");
    assert!(party.wait(2).guests[1].app.is_in_game());
    party.guests[1].machine.network.cut();
    let code = party.wait(1).host.twin.text().split_once("The code is ").unwrap().1[..4].to_owned();
    let mut thief = knowing("wrong");
    thief.code = Some(code.clone());
    arrive(&mut party, thief);
    party.wait(5).guests[1].key(Key::Enter);
    party.wait(2).guests[1].expect("That table has a password.");
    assert!(party.host.twin.app.line_status() != Status::Playing && !seen(&party, 1).contains("Code"));
    let mut owner = knowing("Tea#5");
    owner.code = Some(code);
    arrive(&mut party, owner);
    assert!(seen(&party, 2).contains("call back with the code"));
}

#[test]
fn guesses_are_slowed_however_many_calls_make_them() {
    let mut party = party("GAME=briscas PASSWORD=secret");
    let start = party.host.twin.machine.port.now;
    party.until(|party| {
        if party.terminals.iter().filter(|terminal| terminal.is_connected()).count() < 4 {
            let mut guesser = Caller::new("Eve");
            guesser.password = "guess";
            party.telnet(guesser);
        }
        party.host.twin.machine.port.now - start > 60_000
    });
    let guesses: usize =
        party.terminals.iter().map(|it| it.person.text().matches("not the password").count()).sum();
    assert!((15..=30).contains(&guesses), "{guesses}");
}

#[test]
fn a_guesser_keeps_nobody_out() {
    let mut party = party("GAME=briscas PASSWORD=secret");
    let with_password = |password| {
        let mut caller = Caller::new("Bo");
        caller.password = password;
        caller
    };
    party.telnet(with_password("guess"));
    party.wait(3).telnet(with_password("secret"));
    let seconds = party.until(|party| {
        if !party.terminals[0].is_connected() {
            party.telnet(with_password("guess"));
            party.terminals.swap_remove(0);
        }
        party.host.twin.app.is_in_game()
    });
    assert!(seconds <= 10, "{seconds}");
}

#[test]
fn a_stranger_is_dropped_after_two_minutes_whatever_it_does() {
    let rubbish: Vec<u8> =
        (0..200_000u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 24) as u8 | 0x20).collect();
    for (typed, reads_nothing) in [(&b""[..], false), (&rubbish, false), (&b"x\r".repeat(100_000), true)] {
        let mut party = party("GAME=yamb");
        party.telnet(Caller::new("Eve"));
        party.terminals[0].person.answers_left = 0;
        party.terminals[0].person.typed.extend(typed);
        party.terminals[0].reads_nothing = reads_nothing;
        let seconds = party.until(|party| !party.terminals[0].is_connected());
        assert!((120..123).contains(&seconds), "{seconds}");
        assert_eq!(party.host.twin.machine.network.socket_count(), 0);
    }
}

#[test]
fn strangers_and_a_seated_caller_who_reads_nothing_delay_nobody() {
    let seconds_of_a_game = |is_troubled: bool| {
        let mut party = party("GAME=briscas OPPONENT=easy");
        let strangers: Vec<_> =
            (0..9 * u8::from(is_troubled)).map(|_| End::connected_to(Party::PORT)).collect();
        party.wait(1).telnet(Caller::new("Bo"));
        party.until(|party| {
            strangers.iter().flatten().for_each(|end| _ = end.send(b"look\r\xff\xfa"));
            assert!(party.host.twin.machine.network.socket_count() <= 4);
            party.terminals[0].person.games_finished == 1
        })
    };
    assert!(seconds_of_a_game(true) <= seconds_of_a_game(false));

    let mut party = table_of_four("", 1);
    party.terminals[0].reads_nothing = true;
    party.terminals[0].person.typed.extend(b"rules\r".repeat(1000));
    party.wait(5).terminals[1].person.type_line("\"still here");
    party.wait(1).guests[0].expect("Cy: still here");
    assert!(party.until(|party| seen(party, 1).contains("Bo has dropped out")) <= 60);
}

#[test]
fn each_terminal_reads_in_its_own_language() {
    let mut party = party(FOUR);
    for number in ["2", "3", "1"] {
        let terminal = party.telnet(person("", 0));
        party.terminals[terminal].person.answers_left = 0;
        party.wait(2).terminals[terminal].person.typed.extend(format!("{number}\rName\r").bytes());
    }
    party.wait(2).terminals[2].end = None;
    assert!(seen(party.wait(1), 0).contains("Se le guarda el sitio") && seen(&party, 1).contains("Mesto se"));
}

#[test]
fn a_thousand_calls_leave_memory_and_sockets_as_they_were() {
    let mut party = party("GAME=briscas OPPONENT=easy");
    party.host.twin.machine.is_blind = true;
    let mut games = 0;
    for number in 0..1000 {
        party.terminals.clear();
        party.guests.clear();
        if number % 10 == 9 {
            guest(&mut party, "PLAYER1=Di");
            assert!(party.guests[0].app.is_in_game());
            continue;
        }
        party.telnet(person("Bo", if number % 50 == 0 { usize::MAX } else { number % 7 }));
        party.wait(if number % 50 == 0 { 60 } else { number as u32 % 4 });
        games += party.terminals[0].person.games_finished;
    }
    party.guests.clear();
    let machine = &party.wait(1).host.twin.machine;
    assert_eq!((games, machine.network.socket_count(), machine.rooms_for_calls), (20, 0, 1));
    party.host.twin.command(Command::Leave).keys("\n");
    assert_eq!(party.wait(1).host.twin.machine.network.listening, None);
}
