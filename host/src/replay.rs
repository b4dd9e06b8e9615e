//! `parlour replay`, between a file or pipe and the library.

use parlour::app::replay::Replay;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::{fs::File, path::Path};

pub fn run(path: Option<&Path>) -> Result<(), String> {
    let name = path.map_or("standard input".into(), Path::to_string_lossy);
    let unreadable = |error| format!("cannot read {name}: {error}");
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };
    // Small pieces, so that an answer never waits long behind later queries.
    let mut input = BufReader::with_capacity(64, BufReader::new(source));
    let mut replay = Replay::default();
    let mut answers = String::new();
    let mut cause = String::new();
    loop {
        let piece = input.fill_buf().map_err(unreadable)?;
        let length = piece.len();
        let outcome = match length {
            0 => replay.finish(&mut answers, &mut cause),
            _ => replay.feed(piece, &mut answers, &mut cause),
        };
        input.consume(length);
        // Standard output flushes at each line end.
        match io::stdout().write_all(crate::harmless(&answers).as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            Err(error) => return Err(format!("cannot write the answer: {error}")),
            Ok(()) => answers.clear(),
        }
        if outcome.is_err() || length == 0 {
            return outcome.map_err(|_| cause.trim_end().into());
        }
    }
}
