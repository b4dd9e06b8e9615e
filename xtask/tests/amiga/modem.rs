//! Calls to the emulated Amiga. Each is also made to its twin, and terminals and screens must show the same.

use std::fs;
use std::net::{Ipv4Addr, TcpStream};

use anyhow::{Context, Result};
use parlour::app::Event;
use parlour::link::peer::KNOCK;
use parlour::link::{OpenError, Status};
use parlour::screen::ui::Key;
use parlour_twin::line::{Call, Caller, Pair};
use parlour_twin::{Picture, Twin};
use xtask::package::File;
use xtask::relay::Relay;
use xtask::rig::{self, Bytes, Emulator, Hardware, Model, Plug, Rig, Socket, Stack};
use xtask::{dist, m68k, run};

use crate::modem_picocom::Picocom;
use crate::modem_switchboard::{Equipment, Phones, Switchboard};
use crate::{device, floppy, is_left_out, looks_like};

/// Seconds after which a call counts as hung.
const PATIENCE: u64 = 600;
const DIAL: &str = "ATDT5551234";
/// Longer than a line of chat must stand before a key takes it away.
const READ_THE_STRIP: &str = "sleep 160";

fn boot(name: &str, model: Model, files: &[File]) -> Result<(Rig, Socket)> {
    let socket = Socket::unused()?;
    Ok((Rig::boot(name, socket.fit(Hardware::new(model)), files)?, socket))
}

/// Unlike [`Rig::start`], it does not wait for the first picture, which the modem soon changes.
fn start(rig: &mut Rig, arguments: &str) -> Result<Twin> {
    let follows_speed = !arguments.contains("BAUD=");
    rig.put(
        "Parlour/Parlour.settings",
        &format!("general.animation = none\nline.follow-speed = {follows_speed}\n"),
    )?;
    rig.launch(arguments)
}

/// Returns once the Amiga waits for a call.
fn start_answering(rig: &mut Rig, arguments: &str) -> Result<Call> {
    let mut call = Call::to(start(rig, arguments)?);
    rig.expect(&call.wait(1).twin.expect("Waiting for a call").machine.screen)?;
    Ok(call)
}

fn press(rig: &mut Rig, twin: &mut Twin, keys: &str) -> Result<()> {
    for key in keys.chars().map(|key| if key == '\n' { Key::Enter } else { Key::Char(key) }) {
        rig.ask(&rig.command_for(Event::Key(key), twin)?)?;
        twin.key(key);
    }
    Ok(())
}

/// Also checks that the call has left room on the stack.
fn quit(rig: &mut Rig, twin: &Twin) -> Result<()> {
    let Stack { peak, size } = rig.stack()?;
    assert!(peak <= size * 4 / 5, "{peak} of the {size} bytes of stack");
    rig.quit(twin)
}

/// Waits until the terminal has shown all that the twin's has, after what its modem said.
fn agree<Far: Equipment>(
    rig: &mut Rig,
    switchboard: &Switchboard<Far>,
    person: fn(&Far) -> &Caller,
    call: &Call,
) -> Result<()> {
    let wanted = call.caller.text();
    let seen = || person(&switchboard.phones().far).text();
    let wanted = &wanted[wanted.find("Welcome").context("the twin has not answered")?..];
    let outcome = rig.emulator.wait_for(PATIENCE, |_| {
        let seen = seen();
        let shown = seen.find("Welcome").map_or("", |at| &seen[at..]);
        // The last line is still being written.
        let finished = shown.rsplit_once('\n').unwrap_or_default().0;
        anyhow::ensure!(wanted.starts_with(finished) || shown.starts_with(wanted), "the terminals differ");
        Ok(shown.starts_with(wanted).then_some(()))
    });
    fs::write(rig.folder.join("wanted.txt"), wanted)?;
    fs::write(rig.folder.join("seen.txt"), seen())?;
    outcome.with_context(|| format!("see seen.txt and wanted.txt in {}", rig.folder.display()))?;
    rig.expect(&call.twin.machine.screen)
}

fn until<Far: Equipment>(
    rig: &mut Rig,
    switchboard: &Switchboard<Far>,
    is: impl Fn(&Phones<Far>) -> bool,
) -> Result<()> {
    rig.emulator.wait_for(PATIENCE, |_| Ok(is(&switchboard.phones()).then_some(())))
}

/// A whole game against the Amiga, which then hangs up and waits for the next call.
fn play_the_amiga<Far: Equipment>(
    rig: &mut Rig,
    switchboard: &Switchboard<Far>,
    person: fn(&Far) -> &Caller,
    dial: fn(&mut Far),
    game: &str,
) -> Result<()> {
    let mut call = start_answering(rig, &format!("GAME={game} OPPONENT=easy BAUD=19200 SEED=1"))?;
    dial(&mut switchboard.phones().far);
    call.call().play_out(&[]).wait(15).twin.expect("Waiting for a call");
    agree(rig, switchboard, person, &call)?;
    assert_eq!(
        std::mem::take(&mut switchboard.phones().modems[0].commands),
        ["ATZ", "ATS0?", "ATA", "ATH", "ATZ", "ATS0?"]
    );
    quit(rig, &call.twin)
}

/// The free ROM has no serial.device, so Parlour's driver stands in for it under that name.
fn system_device() -> Result<File> {
    let mut bytes = m68k::build("parlour-device", "parlourserial")?.bytes;
    let own = format!("{}\0", dist::DRIVER);
    let at = bytes.windows(own.len()).position(|name| name == own.as_bytes()).context("it has no name")?;
    bytes[at..at + own.len()].rotate_left("parlour".len());
    Ok(("Devs/serial.device".into(), bytes))
}

#[test]
fn a_terminal_plays_each_game_through_the_systems_device() -> Result<()> {
    let (mut rig, socket) = boot("modem-games", Model::A500, &[system_device()?])?;
    fs::remove_file(rig.file(dist::DRIVER))?;
    let switchboard = Switchboard::open(socket.plug_in()?, Caller::new("Ana"), 19200);
    let dial = |person: &mut Caller| {
        *person = Caller::new("Ana");
        person.type_line(DIAL);
    };
    for game in ["briscas", "yamb", "englishman"] {
        play_the_amiga(&mut rig, &switchboard, |person| person, dial, game)?;
    }
    Ok(())
}

#[test]
fn the_floppys_icon_answers_as_its_tooltypes_say() -> Result<()> {
    if is_left_out("opening an icon needs workbench.library 44") {
        return Ok(());
    }
    let mut drawer = dist::drawer()?;
    let socket = Socket::unused()?;
    let icon = drawer.iter_mut().find(|file| file.0 == "Parlour.info").context("there is no icon")?;
    icon.1 = dist::program_icon(&["GAME=yamb", "ANSWER", "BAUD=9600", "INIT=AT&F"])?;
    let (hardware, _) = floppy::in_drive("modem-floppy", &xtask::floppy::image(&drawer)?)?;
    let mut rig = Rig::boot("modem-floppy", socket.fit(hardware), &[])?;
    let switchboard = Switchboard::open(socket.plug_in()?, Caller::new("Ana"), 9600);
    rig.ask("workbench DF0:Parlour/Parlour")?;
    until(&mut rig, &switchboard, |phones| !phones.modems[0].commands.is_empty())?;
    switchboard.phones().far.type_line(DIAL);
    until(&mut rig, &switchboard, |phones| phones.far.text().contains("Yamb: Player 1, Ana"))?;
    assert_eq!(switchboard.phones().modems[0].commands, ["AT&F", "ATS0?", "ATA"]);
    Ok(())
}

#[test]
fn picocom_calls() -> Result<()> {
    let (mut rig, socket) = boot("modem-picocom", Model::A1200, &[])?;
    let switchboard = Switchboard::open(socket.plug_in()?, Picocom::start(Caller::new("Ana"), 19200)?, 19200);
    until(&mut rig, &switchboard, |phones| phones.far.person.text().contains("Terminal ready"))?;
    play_the_amiga(&mut rig, &switchboard, |it| &it.person, |it| it.person.type_line(DIAL), "briscas")
}

#[test]
fn a_call_at_1200_baud_is_dropped_and_resumed() -> Result<()> {
    let (mut rig, socket) = boot("modem-dropped", Model::A500, &[])?;
    let switchboard = Switchboard::open(socket.plug_in()?, Caller::new("Ana"), 1200);
    let mut call = start_answering(&mut rig, "GAME=briscas ANSWER SEED=1 PLAYER1=Bo")?;
    for prompt in ["Your name> Ana", "Code> "] {
        let code = call.caller.code.take();
        let person = || {
            let mut person = Caller::new("Ana");
            person.code = code.clone();
            person.answers_left = 2;
            person
        };
        call.caller = person();
        switchboard.phones().far = person();
        switchboard.phones().far.type_line(DIAL);
        assert!(call.call().wait(15).caller.text().contains(prompt));
        agree(&mut rig, &switchboard, |person| person, &call)?;
        rig.ask(READ_THE_STRIP)?;
        // Whoever leads, this plays a trick, and then each says what would upset a modem.
        for (keys, line) in [("1", "1"), (" 2", "\"NO CARRIER"), ("\"+++ATH\n", "")] {
            press(&mut rig, &mut call.twin, keys)?;
            agree(&mut rig, &switchboard, |person| person, call.rest())?;
            switchboard.phones().far.type_line(line);
            call.ask(line);
            agree(&mut rig, &switchboard, |person| person, &call)?;
        }
        assert!(call.caller.text().contains("wins the trick") && call.caller.text().contains("Bo: +++ATH"));
        if code.is_none() {
            switchboard.phones().modems.iter_mut().for_each(|modem| modem.lose_carrier());
            call.modem().lose_carrier();
            rig.expect(&call.wait(10).twin.expect("The call was lost.").machine.screen)?;
            rig.keep_screen("lost")?;
        }
    }
    quit(&mut rig, &call.twin)?;
    let commands = [&call.modem().commands[..], &["ATH".into()]].concat();
    assert_eq!(switchboard.phones().modems[0].commands, commands);
    assert!(switchboard.phones().far.text().contains("Goodbye"));
    Ok(())
}

/// [`Rig::expect`] looks only while Parlour sleeps, which it need not do during a flood. This waits as long, 25 s.
fn expect_while_awake(rig: &mut Rig, wanted: &Picture) -> Result<()> {
    for _ in 0..50 {
        rig.ask("sleep 25")?;
        if looks_like(&rig.screen()?, wanted) {
            return Ok(());
        }
    }
    anyhow::bail!("the picture did not come; see {}", rig.keep_screen("seen")?.display())
}

#[test]
fn a_flood_costs_no_memory_and_the_amigas_player_plays_on() -> Result<()> {
    let (mut rig, socket) = boot("modem-flood", Model::A500, &[])?;
    let switchboard = Switchboard::open(socket.plug_in()?, Caller::new("Ana"), 19200);
    let mut call = start_answering(&mut rig, "GAME=yamb ANSWER BAUD=19200 SEED=1 PLAYER1=Bo")?;
    call.caller.answers_left = 2;
    switchboard.phones().far.answers_left = 2;
    switchboard.phones().far.type_line(DIAL);
    agree(&mut rig, &switchboard, |person| person, call.call().wait(15))?;
    rig.ask(READ_THE_STRIP)?;
    let flood = b"look\rxxxxxxxxxx\0\xff\xfe\x03\x1b[A\r".repeat(100_000);
    let loss = rig.loss(|rig| {
        switchboard.phones().far.typed.extend(&flood);
        until(rig, &switchboard, |phones| phones.far.typed.len() + 8000 < flood.len())
    })?;
    assert_eq!(loss, Bytes::NONE);
    for keys in ["\n", "1", "2", "h", "\n"] {
        press(&mut rig, &mut call.twin, keys)?;
        expect_while_awake(&mut rig, &call.twin.machine.screen)?;
    }
    assert!(switchboard.phones().modems[0].has_carrier() && !switchboard.phones().far.typed.is_empty());
    Ok(())
}

#[test]
fn two_amigas_play_a_game() -> Result<()> {
    let (mut dealer, near) = boot("modem-dealer", Model::A500, &[])?;
    let (mut guest, far) = boot("modem-guest", Model::A1200, &[])?;
    let _switchboard = Switchboard::open(near.plug_in()?, far.plug_in()?, 19200);
    let answering = start(&mut dealer, "GAME=briscas ANSWER BAUD=19200 SEED=1 PLAYER1=Ana")?;
    let dialling = start(&mut guest, "DIAL=5551234 BAUD=19200 SEED=2 PLAYER1=Bo")?;
    let mut rigs = [dealer, guest];
    let mut pair = Pair::with_modems([answering, dialling]);
    let agree = |rigs: &mut [Rig; 2], pair: &mut Pair| {
        rigs.iter_mut().zip(&pair.wait(4).twins).try_for_each(|(rig, twin)| rig.expect(&twin.machine.screen))
    };
    pair.until(|pair| pair.twins.iter().all(|twin| twin.app.line_status() == Status::Playing));
    agree(&mut rigs, pair.wait(10))?;
    press(&mut rigs[1], &mut pair.twins[1], "\"Good luck!\n")?;
    agree(&mut rigs, &mut pair)?;
    pair.twins[0].expect("Bo: Good luck!");
    rigs.iter_mut().try_for_each(|rig| rig.ask(READ_THE_STRIP).map(drop))?;
    for key in ["1", "2", "3"].iter().cycle().take(60) {
        for side in 0..2 {
            let twin = &mut pair.twins[side];
            if twin.app.is_in_game() {
                let key = if twin.shows("Space goes on") { " " } else { key };
                press(&mut rigs[side], twin, key)?;
                agree(&mut rigs, &mut pair)?;
            }
        }
    }
    for (rig, twin) in rigs.iter_mut().zip(&mut pair.twins) {
        twin.expect("Game over");
        rig.keep_screen("over")?;
    }
    quit(&mut rigs[1], &pair.twins[1])?;
    quit(&mut rigs[0], &pair.twins[0])
}

/// The emulator keeps CTS off, so with that handshake a read, a write and the timer are all out.
#[test]
fn quitting_with_requests_out_returns_all_memory() -> Result<()> {
    let (mut rig, socket) = boot("modem-pending", Model::A500, &[device::wire()?])?;
    let mut plug = socket.plug_in()?;
    let start_and_quit = |rig: &mut Rig, by_ctrl_c: bool| {
        let twin = start(rig, "DIRECT HANDSHAKE=RTS/CTS")?;
        rig.expect(&twin.machine.screen)?;
        if !by_ctrl_c {
            return rig.quit(&twin);
        }
        rig.ask("break")?;
        assert_eq!(rig.wait_for_exit()?.1, "");
        Ok(())
    };
    start_and_quit(&mut rig, false)?;
    for by_ctrl_c in [false, true, false, true] {
        assert_eq!(rig.loss(|rig| start_and_quit(rig, by_ctrl_c))?, Bytes::NONE, "by Ctrl-C: {by_ctrl_c}");
    }
    assert!(!plug.take(1 << 16)?.contains(&0), "a knock has gone out");

    // This leaves the port taken.
    rig.run("SYS:wire jam")?;
    for (device, refusal) in [("serial.device", OpenError::Busy), ("no.device", OpenError::Missing)] {
        let mut twin = start(&mut rig, &format!("GAME=briscas DEVICE={device}"))?;
        twin.machine.port.refusal = Some(refusal);
        rig.follow(twin.command(parlour::app::Command::Modem).keys("a").expect(device))?;
        rig.quit(&twin)?;
    }
    Ok(())
}

#[test]
fn a_run_takes_a_terminal_and_hides_the_boot_text() -> Result<()> {
    let folder = rig::scratch("modem-run")?;
    let relay = Relay::listen(0)?;
    let mut plug = Plug::new(TcpStream::connect((Ipv4Addr::LOCALHOST, relay.port()?))?)?;
    let arguments = ["OPPONENT=easy", "SEED=1", "PLAYER1=\"*\""].map(String::from);
    dist::unpack(&[("Parlour.settings".into(), "general.animation = none".into())], &folder.join("disk"))?;
    let hardware = run::prepare(&folder.join("disk"), Hardware::new(Model::A1200), Some(relay), &arguments)?;
    let mut person = Caller::new("Ana");
    Emulator::start(&hardware, &folder)?.wait_for(PATIENCE, |_| {
        for byte in plug.take(4096)? {
            person.hear(byte);
            if person.received == KNOCK {
                person.type_line("");
            }
            anyhow::ensure!(person.received.iter().zip(KNOCK).all(|(&a, b)| a == b), "{}", person.text());
        }
        plug.send(&person.typed.drain(..).collect::<Vec<_>>())?;
        Ok(person.lines.iter().any(|line| line == "Goodbye.").then_some(()))
    })?;
    let mut call = Call::new("OPPONENT=easy SEED=1 DIRECT");
    assert_eq!(person.text().trim(), call.call().play_out(&[]).wait(5).caller.text().trim());
    Ok(())
}
