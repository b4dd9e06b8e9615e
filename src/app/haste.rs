//! Ignores a key or a click that came before its player could have seen what it would act on.

use crate::screen::ui::Input;

/// In milliseconds. Nobody takes in a new picture and answers it sooner.
const TIME_TO_LOOK: u32 = 300;
/// For the same key or click again, which may be the second half of a double one.
pub const TIME_TO_LOOK_AGAIN: u32 = 600;
/// In pixels: the mouse slips between the halves of a double click.
const SLIP: u32 = 8;

#[derive(Default)]
pub struct Haste {
    /// `None` before the first picture, which follows no input.
    prompt: Option<Option<u32>>,
    /// When the prompt appeared, until it has had an answer.
    new_since: Option<u32>,
    last_input: Option<Input>,
    /// The last input hurried the table, so the player may still be drumming on it.
    was_hurrying: bool,
}

impl Haste {
    /// After each picture. `prompt` is `None` while input only hurries the table.
    pub fn notice(&mut self, prompt: Option<u32>, now: u32) {
        if self.prompt.replace(prompt).is_some_and(|old| old != prompt) {
            self.new_since = prompt.map(|_| now);
        }
    }

    pub fn time_to_look(&self, input: Input) -> u32 {
        match self.new_since {
            None => 0,
            Some(_) if self.repeats(input) => TIME_TO_LOOK_AGAIN,
            Some(_) => TIME_TO_LOOK,
        }
    }

    /// Whether to act on an input that was made at this time.
    pub fn admits(&mut self, input: Input, time: u32) -> bool {
        if let Some(since) = self.new_since {
            let waited = time.wrapping_sub(since).cast_signed();
            if waited < self.time_to_look(input).cast_signed() {
                if self.was_hurrying && self.repeats(input) && waited > 0 {
                    self.new_since = Some(time);
                }
                return false;
            }
        }
        self.new_since = None;
        self.last_input = Some(input);
        self.was_hurrying = self.prompt == Some(None);
        true
    }

    fn repeats(&self, input: Input) -> bool {
        match (self.last_input, input) {
            (Some(Input::Click(last)), Input::Click(this)) => {
                last.x.abs_diff(this.x) <= SLIP && last.y.abs_diff(this.y) <= SLIP
            }
            (last, _) => last == Some(input),
        }
    }
}
