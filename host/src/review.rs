//! `parlour review`: the review of a saved game, as text.

use crate::disk::Disk;
use parlour::base::text::{Language, Msg};
use parlour::games::{AnyGame, ReadGame};
use parlour::store::{Extent, save};
use parlour::table::Report;
use std::io::{self, ErrorKind, Write};

#[derive(clap::Args)]
pub struct Options {
    /// A saved game, or any record
    file: String,
    #[arg(short, long, default_value = "english", value_parser = crate::options::language)]
    language: Language,
}

/// A damaged record is reviewed as far as it goes, and then its damage is the error.
pub fn run(options: &Options) -> Result<(), String> {
    let words = &options.language;
    let mut read: Option<ReadGame> = None;
    let mut disk = Disk::default();
    let outcome = save::read(&mut disk, &options.file, Extent::All, words, &mut read);
    if let Some(error) = disk.failure {
        return Err(format!("cannot read {}: {error}", options.file));
    }
    if let Some(read) = &read {
        match io::stdout().write_all(crate::harmless(&review(read, options)).as_bytes()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                return Err(format!("cannot write the review: {error}"));
            }
            _ => {}
        }
    }
    let remark = outcome.map_err(|damage| damage.to_string())?;
    remark.inspect(|remark| eprintln!("{}", crate::harmless(remark)));
    Ok(())
}

fn review(read: &ReadGame, options: &Options) -> String {
    let words = &options.language;
    let mut game: Option<AnyGame> = None;
    read.open(&mut game);
    let Some(game) = &mut game else { return String::new() };
    read.play_out(game);
    let table = game.table_mut();
    table.players_mut().name_the_unnamed(words);
    while table.judged_steps() < table.step_count() {
        table.judge();
    }
    let mut sections = Vec::new();
    for seat in table.players().seats().filter(|&seat| table.players().is_judged(seat)) {
        let report = Report { table, seat, words };
        let paragraphs = (0..).map_while(|number| report.paragraph(number));
        sections.push(paragraphs.filter(|text| !text.is_empty()).map(|text| format!("{text}\n")).collect());
    }
    if table.turn().winners().is_none() {
        sections.push(format!("{}\n", Msg::ReviewUnfinished.spell(words)));
    }
    sections.join("\n")
}
