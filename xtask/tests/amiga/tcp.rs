//! Calls over TCP, on the loopback address.

use std::io::{BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Command as Process, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;
use parlour_twin::line::{Caller, Party};
use parlour_twin::{Twin, scripts};
use xtask::rig::{Bytes, Hardware, Model, Rig, Stack, unused_address};
use xtask::setup;

use crate::a500;

/// Seconds after which a call counts as hung.
const PATIENCE: u64 = 300;

fn boot(name: &str, hardware: Hardware) -> Result<Rig> {
    let rig = Rig::boot(name, hardware.with_network(), &[])?;
    rig.put("Parlour/Parlour.settings", "general.animation = none\n")?;
    Ok(rig)
}

/// Answers prompts until `is_done`, or until the far end hangs up.
fn converse(
    mut person: Caller,
    from: impl Read,
    mut to: impl Write,
    is_done: impl Fn(&Caller) -> bool,
) -> Result<Caller> {
    for byte in BufReader::new(from).bytes() {
        person.hear(byte?);
        if is_done(&person) {
            break;
        }
        to.write_all(&person.typed.drain(..).collect::<Vec<_>>())?;
    }
    Ok(person)
}

fn call(address: SocketAddr, person: Caller, is_done: impl Fn(&Caller) -> bool) -> Result<Caller> {
    let stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(Duration::from_secs(PATIENCE)))?;
    converse(person, &stream, &stream, is_done)
}

/// A person at this program, which is ended once they are done.
fn run(mut program: Process, person: Caller, is_done: impl Fn(&Caller) -> bool) -> Result<Caller> {
    let mut child = program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let (from, to) = child.stdout.take().zip(child.stdin.take()).context("no pipes")?;
    let person = converse(person, from, to, is_done);
    child.kill().and_then(|()| child.wait())?;
    person
}

fn telnet(address: SocketAddr, mut person: Caller, is_done: impl Fn(&Caller) -> bool) -> Result<Caller> {
    let mut program = Process::new("telnet");
    program.arg(address.ip().to_string()).arg(address.port().to_string());
    person.enter = b"\n";
    run(program, person, is_done)
}

fn wait_for_all(rig: &mut Rig, threads: Vec<JoinHandle<Result<Caller>>>) -> Result<Vec<Caller>> {
    rig.emulator.wait_for(PATIENCE, |_| Ok(threads.iter().all(JoinHandle::is_finished).then_some(())))?;
    threads.into_iter().map(|thread| thread.join().expect("no panic")).collect()
}

/// The key for a legal move, or to go on, if the twin's player has anything to do.
fn next_key(twin: &mut Twin, game: &str, tries: usize) -> Option<Key> {
    match game {
        _ if !twin.app.is_in_game() => None,
        _ if twin.app.is_asking() => Some(Key::Char('y')),
        "briscas" if twin.app.allows(Command::Hint) => Some(Key::Char(['1', '2', '3'][tries % 3])),
        "briscas" => twin.shows("Space goes on").then_some(Key::SPACE),
        "yamb" if twin.app.allows(Command::Hint) => Some(Key::SPACE),
        "yamb" => (twin.shows("Enter Throw") || twin.shows("Enter Go on")).then_some(Key::Enter),
        _ => twin.app.allows(Command::Hint).then(|| Key::Char(if twin.shows("Hint: ") { ' ' } else { 'h' })),
    }
}

#[test]
fn two_amigas_finish_each_game() -> Result<()> {
    let mut rigs = [
        boot("tcp-dealer", Hardware::new(Model::A500).in_fast_motion())?,
        boot("tcp-guest", Hardware::new(Model::A500).in_fast_motion())?,
    ];
    for (game, seed) in [("briscas", 1), ("yamb", 1), ("englishman", scripts::GIANT_SEED)] {
        let address = unused_address()?;
        let host =
            rigs[0].start(&format!("GAME={game} LISTEN={address} PASSWORD=tea SEED={seed} PLAYER1=Ana"))?;
        let mut party = Party::at(host);
        party
            .guests
            .push(rigs[1].launch(&format!("CONNECT=localhost:{} PASSWORD=tea PLAYER1=Bo", address.port()))?);
        for tries in 0..1000 {
            party.wait(4);
            let mut twins = [&mut party.host.twin, &mut party.guests[0]];
            for (rig, twin) in rigs.iter_mut().zip(&mut twins) {
                twin.diary.clear();
                rig.expect(&twin.machine.screen).with_context(|| format!("{game}, key {tries}"))?;
            }
            if tries == 0 {
                // Longer than the strip must stand before a key takes it away.
                rigs.iter_mut().try_for_each(|rig| rig.ask("sleep 160").map(drop))?;
            }
            let Some((side, key)) = (0..2).find_map(|side| Some((side, next_key(twins[side], game, tries)?)))
            else {
                break;
            };
            rigs[side].ask(&rigs[side].unhurried_command(Event::Key(key), twins[side])?)?;
            twins[side].key(key);
        }
        for (rig, twin) in rigs.iter_mut().zip([&mut party.host.twin, &mut party.guests[0]]).rev() {
            twin.expect("Game over");
            rig.keep_screen(game)?;
            let Stack { peak, size } = rig.stack()?;
            assert!(peak <= size * 4 / 5, "{peak} of the {size} bytes of stack");
            rig.ask("break")?;
            assert_eq!(rig.wait_for_exit()?, (5, String::new()));
            std::fs::remove_file(rig.file("Parlour.scores")).ok();
        }
    }
    Ok(())
}

#[test]
fn an_amiga_a_linux_parlour_and_two_telnets_finish_yamb_with_one_dropped_and_back() -> Result<()> {
    let linux = setup::root().join("target/debug/parlour");
    setup::run(
        Process::new("cargo")
            .current_dir(setup::root())
            .args(["build", "--quiet", "--locked", "--bin", "parlour"]),
    )?;
    let mut rig = boot("tcp-four", Hardware::new(Model::A1200))?;
    let address = unused_address()?;
    rig.start(&format!("GAME=yamb SEATS=easy,remote,remote,remote OPPONENT=easy LISTEN={address}"))?;
    rig.keep_screen("waiting-room")?;
    let has_finished = |person: &Caller| person.prompt() == "Again? y/n>";
    let mut join = Process::new(linux);
    join.args(["join", &address.to_string(), "--name", "Di"]);
    let threads = vec![
        thread::spawn(move || run(join, Caller::new("Di"), has_finished)),
        thread::spawn(move || telnet(address, Caller::new("Cy"), has_finished)),
        thread::spawn(move || {
            let mut back = Caller::new("");
            back.code = telnet(address, Caller::new("Bo"), |person| person.prompts.len() == 30)?.code;
            thread::sleep(Duration::from_secs(2));
            telnet(address, back, has_finished)
        }),
    ];
    let people = wait_for_all(&mut rig, threads)?;
    rig.ask("sleep 100")?;
    rig.keep_screen("over")?;
    let ending = |person: &Caller| -> Vec<String> {
        person.lines.iter().skip_while(|line| !line.starts_with("Game over")).take(5).cloned().collect()
    };
    for person in &people {
        assert!(ending(person).len() == 5 && ending(person) == ending(&people[0]), "{:?}", ending(person));
    }
    for person in &people[..2] {
        assert!(person.text().contains("Bo has dropped out") && person.text().contains("Bo is back."));
    }
    Ok(())
}

#[test]
fn a_person_and_a_telnet_partner_finish_briscas_for_four() -> Result<()> {
    let mut rig = boot("tcp-partner", Hardware::new(Model::A500).in_fast_motion())?;
    let address = unused_address()?;
    let twin = rig.start(&format!(
        "SEED=2 GAME=briscas SEATS=person,normal,remote,expert PLAYER1=Ana LISTEN={address}"
    ))?;
    let partner =
        thread::spawn(move || telnet(address, Caller::new("Cy"), |it| it.prompt() == "Again? y/n>"));
    // The caller is not in step with the twin, so the person tries each key, of which most do nothing.
    for key in "1 2 3 ".chars().cycle().take(600).take_while(|_| !partner.is_finished()) {
        rig.ask(&rig.unhurried_command(Event::Key(Key::Char(key)), &twin)?)?;
    }
    rig.keep_screen("over")?;
    let text = wait_for_all(&mut rig, vec![partner])?[0].text();
    assert_eq!(text.matches("\nAna plays ").count(), 10, "{text}");
    for words in ["Partner's trumps: ", "Partner: ", "Game over. ", "Ana + Cy. Points: "] {
        assert!(text.contains(words), "`{words}` is not in {text}");
    }
    Ok(())
}

#[test]
fn twenty_calls_leave_memory_and_sockets_as_they_were() -> Result<()> {
    let mut rig = boot("tcp-twenty", Hardware::new(Model::A500))?;
    let address = unused_address()?;
    let serve = |rig: &mut Rig, calls: usize| {
        for number in 0..calls {
            // Some hang up at the door, and some in a game.
            call(address, Caller::new("Ana"), |person| match number % 4 {
                0 => person.prompt() == "Language>",
                1 => !person.received.is_empty(),
                _ => person.prompts.len() == 3,
            })?;
        }
        let goodbye = call(address, Caller::new("Bo"), |_| false)?;
        ensure!(goodbye.games_finished == 1, "{}", goodbye.text());
        rig.ask_all(&["sleep 100".into(), "calm".into()]).map(drop)
    };
    let run = |rig: &mut Rig, work: &dyn Fn(&mut Rig) -> Result<()>| {
        rig.start(&format!("GAME=briscas OPPONENT=easy LISTEN={address}"))?;
        work(rig)?;
        rig.ask("break")?;
        rig.wait_for_exit().map(drop)
    };
    run(&mut rig, &|rig| serve(rig, 0))?;
    let sockets_at_rest = rig.emulator.socket_count()?;
    let loss = rig.loss(|rig| {
        run(rig, &|rig| {
            serve(rig, 0)?;
            let sockets = rig.emulator.socket_count()?;
            assert_eq!(rig.loss(|rig| serve(rig, 19))?, Bytes::NONE);
            assert_eq!(rig.emulator.socket_count()?, sockets);
            Ok(())
        })
    })?;
    assert_eq!((loss, rig.emulator.socket_count()?), (Bytes::NONE, sockets_at_rest));
    Ok(())
}

#[test]
fn a_missing_stack_a_taken_port_and_a_closed_one_are_named() -> Result<()> {
    let mut rig = a500("tcp-no-stack")?;
    let mut twin = rig.start("")?;
    twin.machine.network.is_missing = true;
    rig.follow(twin.command(Command::Modem).keys("l\n").expect("TCP/IP needs bsdsocket.library"))?;

    let mut rig = boot("tcp-troubles", Hardware::new(Model::A500).in_fast_motion())?;
    let taken = TcpListener::bind(unused_address()?)?;
    let listening = format!("LISTEN={}", taken.local_addr()?);
    let _its_twin = Twin::new(parlour_twin::NTSC, &listening);
    for (arguments, message) in [
        (&listening, "Another program listens"),
        (&format!("CONNECT={}", unused_address()?), "Nobody listens"),
    ] {
        let mut twin = rig.start(arguments)?;
        rig.follow(twin.expect(message).key(Key::Enter))?;
        rig.quit(&twin)?;
    }
    Ok(())
}
