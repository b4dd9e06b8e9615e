//! Every page and state of the program, as pictures to be looked at.

mod briscas;
mod coach;
mod englishman;
mod family;
mod pages;
mod yamb;

use crate::{Disk, Picture, Twin};
use parlour::app::{Command, Event};
use parlour::screen::ui::Key;

/// The pictures of one contact sheet.
pub struct Album {
    language: String,
    lines: i32,
    pub pictures: Vec<(String, Picture)>,
    /// All that is written in them.
    pub texts: Vec<String>,
}

type Tour = fn(&mut Album);

pub const TOURS: [(&str, Tour); 12] = [
    ("pages", pages::all),
    ("people", family::people),
    ("evening", family::evening),
    ("lessons", coach::lessons),
    ("reviews", coach::reviews),
    ("briscas-play", briscas::play),
    ("briscas-company-play", briscas::company),
    ("briscas-help", |album| album.help("briscas")),
    ("yamb-play", yamb::play),
    ("yamb-help", |album| album.help("yamb")),
    ("englishman-play", englishman::play),
    ("englishman-help", |album| album.help("englishman")),
];

impl Album {
    pub fn of(tour: Tour, language: &str, lines: i32) -> Self {
        let mut album = Self { language: language.into(), lines, pictures: Vec::new(), texts: Vec::new() };
        tour(&mut album);
        album
    }

    /// Each file is a path and its lines, with `;` between them.
    fn start(&self, files: &[(&str, &str)], arguments: &str) -> Twin {
        let mut disk = Disk::shipped();
        for (path, lines) in files {
            disk.put(path, lines.replace(';', "\n"));
        }
        Twin::on(disk, self.lines, &format!("LANGUAGE={} PLAYER1=Ana {arguments}", self.language))
    }

    fn open(&self, record: &str) -> Twin {
        self.start(&[("Work:game", record)], "SEED=1 FILE=Work:game")
    }

    /// The twin fails if a text is cut off, or a part has not been painted anew.
    fn add(&mut self, caption: &str, twin: &mut Twin) {
        twin.text();
        self.texts.extend(twin.written().map(String::from));
        self.pictures.push((caption.into(), twin.machine.screen.clone()));
    }

    /// A picture from so many ticks after the key.
    fn add_in_motion(&mut self, caption: &str, twin: &mut Twin, key: Key, ticks: usize) {
        twin.handle(Event::Key(key));
        for _ in 0..ticks {
            while twin.app.is_busy() {
                twin.step();
            }
            twin.handle(Event::Tick);
        }
        self.add(caption, twin);
        twin.settle();
    }

    fn help(&mut self, game: &str) {
        let twin = &mut self.start(&[], &format!("GAME={game}"));
        twin.command(Command::Rules);
        while self.pictures.last().is_none_or(|(_, last)| *last != twin.machine.screen) {
            self.add("How to Play", twin);
            twin.key(Key::Right);
        }
    }
}

/// Plays without painting, which is many times quicker.
fn unseen(twin: &mut Twin, play: impl FnOnce(&mut Twin)) -> &mut Twin {
    twin.machine.is_blind = true;
    play(twin);
    twin.machine.is_blind = false;
    twin.send(Event::Repaint)
}
