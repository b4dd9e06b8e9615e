//! Nothing is lost: settings, scores, saved games and the autosave, on disks that fail.

mod as_typed;
mod autosave;
#[path = "../common/mod.rs"]
mod common;
mod continuing;
mod going_back;
mod people;
mod samples;
mod saved_list;
mod saves;
mod scores;
mod settings;
mod two_copies;
mod wandering;

use parlour::app::replay::Replay;
use parlour::app::{Command, Event};
use parlour::base::notation::{Words, split};
use parlour::base::random::Rng;
use parlour::games::{GameKind, Visitor};
use parlour::link::terminal::Terminal;
use parlour::screen::ui::Key;
use parlour_twin::{Disk, NTSC, Twin};

const SETTINGS: &str = "PROGDIR:Parlour.settings";
const AUTOSAVE: &str = "PROGDIR:yamb.autosave";
const SCORES: &str = "PROGDIR:Parlour.scores";
/// Each is as long as a name can be, or holds what a format gives a meaning to.
const AWKWARD_NAMES: [&str; 8] = [
    "Željko Đorđ.",
    "#1 = 100%",
    "%23%25%",
    "a,b; \"c\"",
    "Šà  Núñez",
    "= 12 1994-1",
    ";\\n{0}",
    "ÿÿÿÿÿÿÿÿÿÿÿÿ",
];

/// Without the languages, which would only make each of many copies slower.
fn disk(files: &[(&str, &str)]) -> Disk {
    let mut disk = Disk::default();
    disk.put("PROGDIR:Parlour", "");
    for (path, text) in files {
        disk.put(path, text);
    }
    disk
}

fn boot(disk: Disk, arguments: &str) -> Twin {
    Twin::on(disk, NTSC, &format!("SEED=1 {arguments}"))
}

fn text(twin: &Twin, path: &str) -> String {
    twin.machine.disk.text(path).unwrap_or_default()
}

fn paths(twin: &Twin) -> Vec<&str> {
    twin.machine.disk.all().map(|(path, _)| path).filter(|&path| path != "PROGDIR:Parlour").collect()
}

/// Runs `act` with the power failing after every possible byte and file operation, and last with none.
/// `check` gets the Amiga as it is at that moment.
fn at_every_cut(start: &dyn Fn() -> Twin, act: &dyn Fn(&mut Twin), check: &mut dyn FnMut(&Twin)) {
    for power in 0.. {
        let mut twin = start();
        twin.machine.disk.power = Some(power);
        twin.machine.is_blind = true;
        act(&mut twin);
        check(&twin);
        if twin.machine.disk.power != Some(0) {
            return;
        }
    }
}

/// A whole game of random steps, with its `game` line.
fn random_record(kind: GameKind, options: &str, seed: u32) -> Vec<String> {
    struct Recorder<'a>(&'a str, u32);
    impl Visitor for Recorder<'_> {
        type Output = Vec<String>;

        fn visit<G: Terminal + 'static>(self) -> Vec<String> {
            let mut options = G::Options::default();
            let mut rng = Rng::new(self.1);
            for (key, value) in Words::new(self.0).map(|word| split(word, b'=').unwrap()) {
                G::set_option(&mut options, key, value).unwrap();
            }
            let mut game = G::new(options).unwrap();
            let mut lines = vec![format!("game {} {options}", G::DESCRIPTOR.word())];
            while let Some(step) = common::next_step(&game, &[None; 4], 1, &mut rng) {
                game.apply(step).unwrap();
                lines.push(step.to_string());
            }
            lines
        }
    }
    kind.visit(Recorder(options, seed))
}

/// The lines of a saved game after those that are its own.
fn steps(save: &str) -> Vec<&str> {
    let is_head = |line: &&str| {
        ["game", "format", "seat ", "ties", "hinted", "# progress"].iter().any(|it| line.starts_with(it))
    };
    save.lines().filter(|line| !is_head(line)).collect()
}

/// What `replay` shows at the end of a record.
fn shown(record: &[u8]) -> String {
    let mut out = String::new();
    let mut errors = String::new();
    let outcome = Replay::default().feed(&[record, b"\nshow\n"].concat(), &mut out, &mut errors);
    assert_eq!((outcome, &*errors), (Ok(()), ""));
    out.trim_end().into()
}

/// Saves the game under a name that is free, without giving the game time to go on. What it returns lacks the comment
/// for the list of saved games.
fn save_as(twin: &mut Twin, name: &str) -> String {
    twin.handle(Event::Command(Command::Save));
    twin.keys(name).key(Key::Enter).expect("is saved as").handle(Event::Key(Key::Enter));
    let saved = text(twin, &format!("PROGDIR:Saves/{name}"));
    saved.split_inclusive('\n').filter(|line| !line.starts_with("# progress")).collect()
}
