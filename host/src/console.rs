//! Standard input and output. The terminal stays in its usual mode, so its own editing and signals work.

use parlour::link::terminal::{Charset, Printer};
use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Write};

pub struct Console {
    pub printer: Printer,
    typed: VecDeque<u8>,
    is_within_line: bool,
    has_ended: bool,
}

impl Console {
    pub fn new() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable).unwrap_or_default();
        let mut printer = Printer::default();
        printer.is_plain = true;
        if locale.to_ascii_lowercase().replace('-', "").contains("utf8") {
            printer.charset = Charset::Utf8;
        }
        let is_dumb = variable("NO_COLOR").is_some() || variable("TERM").is_none_or(|term| term == "dumb");
        printer.has_colour = io::stdout().is_terminal() && !is_dumb;
        Self { printer, typed: VecDeque::new(), is_within_line: false, has_ended: false }
    }

    /// Whether what is typed appears among the output by itself.
    pub fn shows_typing() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Only when there is something to read. A last line gets its end.
    pub fn read(&mut self) -> Result<(), String> {
        let mut input = io::stdin().lock();
        let bytes = input.fill_buf().map_err(|error| format!("cannot read the keyboard: {error}"))?;
        self.typed.extend(bytes);
        match bytes.last() {
            Some(last) => self.is_within_line = !matches!(last, b'\r' | b'\n'),
            None => {
                self.has_ended = true;
                self.typed.extend(self.is_within_line.then_some(b'\n'));
            }
        }
        let length = bytes.len();
        input.consume(length);
        Ok(())
    }

    pub fn next_byte(&mut self) -> Option<u8> {
        self.typed.pop_front()
    }

    /// The next whole line, if one has been typed.
    pub fn next_line(&mut self) -> Option<String> {
        let end = self.typed.iter().position(|byte| matches!(byte, b'\r' | b'\n'))?;
        Some(String::from_utf8_lossy(&self.typed.drain(..=end).collect::<Vec<_>>()).trim().into())
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Writes what the printer holds, and says whether anybody is still reading.
    pub fn flush(&mut self) -> Result<bool, String> {
        let mut screen = io::stdout();
        match screen.write_all(&std::mem::take(&mut self.printer.bytes)).and_then(|()| screen.flush()) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
            Err(error) => Err(format!("cannot write to the terminal: {error}")),
        }
    }
}
