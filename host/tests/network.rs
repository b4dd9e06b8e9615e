//! `parlour play --listen` and `parlour join`, on the loopback address.

use parlour_twin::line::Caller;
use std::io::{BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::thread;

fn unused_address() -> SocketAddr {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|listener| listener.local_addr()).unwrap()
}

fn parlour(arguments: &str) -> Command {
    let mut command = Command::new("timeout");
    command.args(["60", env!("CARGO_BIN_EXE_parlour")]).args(arguments.split(' ')).env("LC_ALL", "C.UTF-8");
    command
}

/// A person at a Parlour of their own.
struct Sitting {
    child: Child,
    person: Caller,
}

impl Sitting {
    fn at(arguments: &str) -> Self {
        let child = parlour(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { child, person: Caller::new("") }
    }

    /// Answers the prompts until a line starts so.
    fn until(mut self, start: &str) -> Self {
        let Self { child, person } = &mut self;
        converse(person, child.stdout.as_mut().unwrap(), child.stdin.as_mut().unwrap(), start);
        self
    }

    fn typing(mut self, line: &str) -> Self {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    /// Ends the input, and returns all that was shown.
    fn leave(mut self) -> String {
        assert!(self.child.wait().unwrap().success());
        self.person.text()
    }
}

fn converse(person: &mut Caller, from: impl Read, mut to: impl Write, start: &str) {
    for byte in BufReader::with_capacity(1, from).bytes() {
        person.hear(byte.unwrap());
        if person.prompt().starts_with(start) {
            return;
        }
        to.write_all(&person.typed.drain(..).collect::<Vec<_>>()).unwrap();
    }
    panic!("`{start}` never came: {}", person.text());
}

#[test]
fn a_host_and_a_guest_play_each_game_twice() {
    for game in ["briscas", "yamb", "englishman"] {
        let address = unused_address();
        let host = Sitting::at(&format!(
            "play {game} --seed 1 --players Ana,easy --listen {address} --password tea"
        ));
        let host = host.until("Listening at");
        let guest = Sitting::at(&format!("join {address} --name Željko")).until("That table has a password.");
        let threads = [host, guest.typing("tea")].map(|mut sitting| {
            sitting.person.games_wanted = 2;
            thread::spawn(|| {
                sitting.until("Game over").until("Again? y/n> y").until("Game over").until("Again")
            })
        });
        let [host, guest] = threads.map(|thread| thread.join().unwrap());
        let texts = [guest.leave(), host.leave()];
        let endings = texts.each_ref().map(|text| text.lines().filter(|line| line.starts_with("Game over")));
        let [for_guest, for_host] = endings.map(Vec::from_iter);
        assert!(for_guest.len() == 2 && for_guest == for_host, "{for_guest:?} {for_host:?}");
        assert!(texts[0].contains("\nŽeljko> ") && texts[1].contains("\nAna> "));
    }
}

#[test]
fn the_host_chats_and_gives_a_dropped_callers_seat_to_the_computer() {
    let address = unused_address();
    let host =
        Sitting::at(&format!("play yamb --players remote,Ana --listen {address}")).until("Listening at");
    let stream = TcpStream::connect(address).unwrap();
    let mut caller = Caller::new("Bo");
    converse(&mut caller, &stream, &stream, "Bo>");
    let host = host.typing("\"Hello");
    caller.answers_left = 0;
    converse(&mut caller, &stream, &stream, "Ana: Hello");
    assert!(caller.text().contains("Welcome to Parlour. The game is Yamb."));
    drop(stream);
    host.until("Bo has dropped out")
        .typing("takeover")
        .until("The computer now plays for Bo")
        .until("Game over")
        .leave();
}

#[test]
fn trouble_with_an_address_is_named() {
    let taken = TcpListener::bind(unused_address()).unwrap();
    for (arguments, cause) in [
        (
            format!("play yamb --listen {}", taken.local_addr().unwrap()),
            "Another program listens at 127.0.0.1:",
        ),
        (format!("join {}", unused_address()), "Nobody listens at 127.0.0.1:"),
        ("join localhost".into(), "expected HOST:PORT"),
        ("play yamb --listen 127.0.0.1:0".into(), "expected PORT or ADDRESS:PORT"),
        ("play yamb --players Ana,Bo --listen 127.0.0.1:6400".into(), "must be `remote`"),
    ] {
        let output = parlour(&arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(cause), "{arguments}: {said}");
    }
}

#[test]
fn a_guest_asks_to_take_a_move_back_and_the_host_agrees() {
    let address = unused_address();
    let mut host =
        Sitting::at(&format!("play yamb --players remote,Ana --listen {address}")).until("Listening at");
    let mut guest = Sitting::at(&format!("join {address} --name Bo"));
    for sitting in [&mut host, &mut guest] {
        sitting.person.answers_left = 0;
    }
    let guest = guest.until("Bo>").typing("k 1").until("Throw 2").typing("back");
    let host = host.until("Bo asks to take a move back").typing("yes").until("The move is taken back.");
    let guest = guest.until("Throw 1").typing("w f max").until("Bo: ");
    let host = host.until("Ana>");
    guest.leave();
    assert!(host.leave().contains("Free max"));
}
