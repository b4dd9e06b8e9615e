//! What the puppet's stopwatch has noted.

use anyhow::{Context, Result};
use parlour::app::Event;
use parlour_twin::Twin;

use super::Rig;

/// In emulated milliseconds since an input, or since a program's start. `None` for what has not happened.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    pub first_blit: Option<u32>,
    pub last_blit: Option<u32>,
    /// The last blit before the program looked for input again. Later ones belong to an animation or the next move.
    pub answered: Option<u32>,
    /// The first drawing of a progress bar.
    pub bar: Option<u32>,
    pub busy_pointer: Option<u32>,
    /// The last request for the floppy drive to read or write.
    pub drive: Option<u32>,
}

impl Times {
    /// From an answer to `times`.
    pub fn read(answer: &str) -> Result<Self> {
        let times: Vec<_> = answer.split_whitespace().map(|time| time.parse().ok()).collect();
        let [first_blit, last_blit, answered, bar, busy_pointer, drive] =
            times.try_into().ok().with_context(|| format!("the stopwatch says `{answer}`"))?;
        Ok(Self { first_blit, last_blit, answered, bar, busy_pointer, drive })
    }

    /// When both the screen and the drive were done.
    pub fn end(self) -> Result<u32> {
        Ok(self.last_blit.context("nothing was drawn")?.max(self.drive.unwrap_or(0)))
    }
}

impl Rig {
    /// Starts a Shell command once all is at rest, and times it from then until all is at rest again. It is one batch,
    /// so that the puppet sleeps rather than looks for the next.
    pub fn time_command(&mut self, command: &str) -> Result<Times> {
        self.time(&["watch".into(), "mark".into(), format!("run {command}")])
    }

    /// The same for an input.
    pub fn time_event(&mut self, event: Event, twin: &Twin) -> Result<Times> {
        self.time(&[self.unhurried_command(event, twin)?])
    }

    fn time(&mut self, commands: &[String]) -> Result<Times> {
        let answers =
            self.ask_all(&[&["rest".into()], commands, &["rest 1".into(), "times 0".into()]].concat())?;
        Times::read(answers.last().context("no answer")?)
    }
}
