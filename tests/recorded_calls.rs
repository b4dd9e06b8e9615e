//! Today's Parlour takes either side of calls that version 1.0 has made. See tests/samples/protocol-1/README.md.

use std::collections::BTreeMap;

use parlour::app::Command;
use parlour::games::yamb::Row;
use parlour::screen::ui::Key;
use parlour_twin::scripts::yamb_cell;
use parlour_twin::{Disk, PAL, Twin};

const BRISCAS: &str = include_str!("samples/protocol-1/briscas.txt");
const YAMB: &str = include_str!("samples/protocol-1/yamb.txt");
const ENGLISHMAN: &str = include_str!("samples/protocol-1/englishman.txt");

/// The twin's clock moves by so many milliseconds.
const BEAT: u32 = 25;
/// By so many milliseconds the twin may be later than the recorded Amiga.
const PATIENCE: u32 = 3000;
const KNOCK: &str = " \0\0\x08";

/// What one side has said, by kind. How the kinds interleave, and how often a thing is repeated, is a matter of timing.
#[derive(Default, PartialEq)]
struct Said {
    kinds: BTreeMap<&'static str, Vec<String>>,
    unfinished: String,
}

impl Said {
    fn hear(&mut self, byte: u8) {
        self.unfinished.push(byte.into());
        let text = &self.unfinished;
        let start = match byte {
            b'}' => text.rfind('{'),
            b'\r' => text.rfind("AT"),
            _ => text.find(KNOCK),
        };
        if let Some(start) = start {
            let saying = std::mem::take(&mut self.unfinished).split_off(start);
            self.note(without_lot(unescaped(&saying)));
        }
    }

    fn note(&mut self, saying: String) {
        let kind = match saying.as_bytes() {
            // Today's Parlour also asks whether the modem answers by itself.
            b"ATS0?\r" => return,
            [b'A', b'T', ..] => "modem commands",
            [b' ', ..] => "knocks",
            [b'{', b'G', ..] => "game messages",
            [b'{', b'g', ..] => "game acknowledgements",
            [b'{', b'C', ..] => "chat messages",
            // Before any chat, this is only a sign of life.
            [b'{', b'c', b'0', ..] => return,
            [b'{', b'c', ..] => "chat acknowledgements",
            [b'{', b'B', ..] => "goodbyes",
            // Version 1.0 skips other kinds of frame.
            _ => return,
        };
        let sayings = self.kinds.entry(kind).or_default();
        if sayings.last() != Some(&saying) {
            sayings.push(saying);
        }
    }

    /// The first thing that `other` has said and this has not.
    fn first_lack(&self, other: &Self) -> Option<String> {
        other.kinds.iter().find_map(|(kind, wanted)| {
            let own = self.kinds.get(kind).map_or(&[][..], Vec::as_slice);
            let place = (0..wanted.len()).find(|&place| own.get(place) != wanted.get(place))?;
            Some(format!("{:?} among the {kind}, against {:?}", wanted[place], own.get(place)))
        })
    }
}

/// Any byte of a frame may be escaped, and today's Parlour does that to what a modem would take for a command.
fn unescaped(saying: &str) -> String {
    saying.replace("~fe", "T").replace("~he", "t").replace("~cp", "/")
}

/// The lot in a hello comes from the clock, and with it the frame's check. The claim's rank stays.
fn without_lot(saying: String) -> String {
    let Some(hello) = saying.strip_prefix("{G0hello 1 ") else { return saying };
    let (claim, rest) = hello.split_once(' ').expect("a claim");
    let rank = claim.parse::<u32>().expect("a number") / 10_000;
    let rest = &rest[..rest.len() - "CHECK}".len()];
    format!("{{G0hello 1 {rank}.... {rest}}}")
}

/// The bytes of a string in quotes, as `escape_ascii` writes it.
fn unquoted(text: &str) -> Vec<u8> {
    let mut rest = text[1..text.len() - 1].chars();
    let mut bytes = Vec::new();
    while let Some(character) = rest.next() {
        if character != '\\' {
            bytes.push(character as u8);
            continue;
        }
        bytes.push(match rest.next().expect("an escape") {
            'r' => b'\r',
            'n' => b'\n',
            't' => b'\t',
            'x' => u8::from_str_radix(&String::from_iter(rest.by_ref().take(2)), 16).expect("two digits"),
            other => other as u8,
        });
    }
    bytes
}

fn key_named(name: &str) -> Key {
    let keys = [Key::Enter, Key::Escape, Key::Up, Key::Down, Key::Left, Key::Right];
    match name {
        "Space" => Key::Char(' '),
        _ => keys.into_iter().find(|key| format!("{key:?}") == name).expect("a key"),
    }
}

/// The sign of the column, and the row, that a frame writes or announces.
fn cell_in(frame: &str) -> Option<(&'static str, &'static str)> {
    let signs = [
        ("write down ", "↓"),
        ("write free ", "↕"),
        ("write up ", "↑"),
        ("write hand ", "R"),
        ("announce ", "N"),
    ];
    let (sign, rest) =
        signs.into_iter().find_map(|(words, sign)| Some((sign, frame.split_once(words)?.1)))?;
    Some((sign, Row::ALL.into_iter().map(Row::word).find(|row| rest.starts_with(row))?))
}

/// The twin in the place of one recorded Amiga.
#[derive(Default)]
struct StandIn {
    twin: Option<Twin>,
    now: u32,
    said: Said,
    recorded: Said,
    /// The recorded player has been shown the end of a game.
    has_seen_the_end: bool,
}

impl StandIn {
    fn twin(&mut self) -> &mut Twin {
        self.twin.as_mut().expect("a side that has started")
    }

    fn beat(&mut self) {
        self.now += BEAT;
        let Some(twin) = &mut self.twin else { return };
        twin.machine.port.now += BEAT;
        twin.settle();
        while let Some(byte) = twin.machine.port.transmit() {
            self.said.hear(byte);
            twin.settle();
        }
    }

    fn start(&mut self, arguments: &str) {
        let mut disk = Disk::shipped();
        disk.put("PROGDIR:Parlour.settings", "general.animation = none\n");
        self.twin = Some(Twin::on(disk, PAL, arguments));
    }

    fn receive(&mut self, bytes: &[u8]) {
        let Some(twin) = &mut self.twin else { return };
        bytes.iter().for_each(|&byte| twin.machine.port.receive(Ok(byte)));
        twin.settle();
    }

    fn must_say(&mut self, bytes: &[u8]) -> Result<(), String> {
        bytes.iter().for_each(|&byte| self.recorded.hear(byte));
        let deadline = self.now + PATIENCE;
        while let Some(lack) = self.said.first_lack(&self.recorded) {
            if self.now >= deadline {
                return Err(format!("the recording has {lack}"));
            }
            self.beat();
        }
        Ok(())
    }

    fn must_show(&mut self, wanted: &str) -> Result<(), String> {
        let text = self.twin().text();
        self.has_seen_the_end |= wanted.starts_with("Game over");
        // The sentences of an ending stand in other places now, and the ranking has a column more.
        let sentences = wanted
            .replace("Game over", "Game over\n")
            .replace("! ", "!\n")
            .replace(" Games won", "\nGames won")
            .replace("101 Ana", "101\nAna");
        let is_shown = |sentence: &str| {
            let mut shown = text.split(' ').map(|word| word.trim_end_matches('.'));
            sentence.split_whitespace().all(|word| shown.any(|other| other == word.trim_end_matches('.')))
        };
        if text.contains(wanted) || self.has_seen_the_end && sentences.lines().all(is_shown) {
            Ok(())
        } else {
            Err(format!("the screen has: {text}"))
        }
    }

    /// Does what the recorded player meant, where the screen of 1.0 took other keys for it.
    fn press<'a>(&mut self, key: Key, mut next_frames: impl Iterator<Item = &'a str>) {
        let has_seen_the_end = self.has_seen_the_end;
        self.has_seen_the_end &= key != Key::Enter;
        let twin = self.twin();
        let is_at_yamb = twin.shows("kenta") && !twin.app.is_asking();
        match key {
            Key::Enter if !has_seen_the_end && twin.shows("Game over") => {}
            Key::Up | Key::Down | Key::Left | Key::Right if is_at_yamb => {}
            Key::SPACE if is_at_yamb => {
                let (column, row) = next_frames.find_map(cell_in).expect("a step");
                let cell = yamb_cell(twin, column, row);
                twin.click(cell.x, cell.y);
            }
            _ => _ = twin.key(key),
        }
        if twin.shows("Do you want one?") || twin.shows("Do it anyway?") {
            twin.keys("y");
        }
    }

    fn follow(&mut self, side: &str, line: &str, later: &[&str]) -> Result<(), String> {
        let mut words = line.splitn(4, ' ');
        let time = words.next().and_then(|time| time.parse().ok()).expect("a time");
        let who = words.next().expect("a side");
        let verb = words.next().expect("a verb");
        let rest = words.next().unwrap_or_default();
        while self.now < time {
            self.beat();
        }
        if verb == ">" {
            let (whom, bytes) = rest.split_once(' ').expect("bytes");
            if whom == side {
                self.receive(&unquoted(bytes));
            } else if who == side {
                self.must_say(&unquoted(bytes))?;
            }
        } else if who == side {
            match verb {
                "starts" => self.start(rest),
                "types" => rest.chars().for_each(|key| self.press(Key::Char(key), std::iter::empty())),
                "presses" => {
                    let own = format!(" {side} > ");
                    self.press(key_named(rest), later.iter().copied().filter(|line| line.contains(&own)));
                }
                "quits" => _ = self.twin().command(Command::Quit),
                "shows" => self.must_show(rest)?,
                _ => panic!("what is `{verb}`?"),
            }
        }
        Ok(())
    }
}

fn take_side(side: &str, recording: &str) -> Result<(), String> {
    let mut stand_in = StandIn::default();
    let lines: Vec<_> = recording.lines().collect();
    for (number, line) in lines.iter().enumerate() {
        stand_in
            .follow(side, line, &lines[number..])
            .map_err(|why| format!("the {side} at `{line}`: {why}"))?;
    }
    match stand_in.recorded.first_lack(&stand_in.said) {
        Some(extra) => Err(format!("the {side} has also said {extra}")),
        None => Ok(()),
    }
}

fn take_both_sides(recording: &str) -> Result<(), String> {
    take_side("dealer", recording)?;
    take_side("guest", recording)
}

#[test]
fn two_games_of_briscas_with_chat() -> Result<(), String> {
    take_both_sides(BRISCAS)
}

#[test]
fn yamb_with_a_dropped_call() -> Result<(), String> {
    take_both_sides(YAMB)
}

#[test]
fn the_englishman_with_a_guest_that_has_lost_its_copy() -> Result<(), String> {
    take_both_sides(ENGLISHMAN)
}

#[test]
fn a_side_that_acts_otherwise_is_noticed() {
    for (side, recorded, changed, complaint) in [
        ("dealer", "SEED=1", "SEED=3", "among the game messages"),
        ("guest", "guest types 1", "guest types 2", "among the game messages"),
        ("guest", "types \"Good luck!", "types \"Bad luck!", "among the chat messages"),
        ("guest", "guest shows Game over", "guest shows Game on", "the screen has"),
        ("guest", "guest > dealer \"{B", "guest > dealer \"{X", "has also said"),
    ] {
        let outcome = take_side(side, &BRISCAS.replace(recorded, changed));
        assert!(outcome.as_ref().is_err_and(|why| why.contains(complaint)), "{changed}: {outcome:?}");
    }
}
