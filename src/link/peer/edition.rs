//! Finds out how much the other Parlour knows. Version 1.0 skips the question, so silence is an answer too.

use super::frame::Frame;
use crate::link::clock::SECOND;
use crate::link::{Clock, Outbox};

/// docs/protocol.md says what each adds.
const OWN: u8 = 3;
/// From this one on, a guest can go back by itself.
pub const GOES_BACK: u8 = 3;
const QUESTION: u8 = b'E';
const ANSWER: u8 = b'e';
const TRIES: u8 = 6;
const PATIENCE: u32 = 2 * SECOND;

#[derive(Default)]
pub struct Edition {
    theirs: Option<u8>,
    times_asked: u8,
    next_question_at: Option<u32>,
    owes_question: bool,
    owes_answer: bool,
}

impl Edition {
    /// Theirs. Until it is known, this keeps asking.
    pub fn ask(&mut self, clock: &mut Clock) -> Option<u8> {
        if self.theirs.is_none() && self.next_question_at.is_none_or(|at| clock.has_passed(at)) {
            self.theirs = (self.times_asked == TRIES).then_some(1);
            self.times_asked += 1;
            self.next_question_at = Some(clock.after(PATIENCE));
            self.owes_question = true;
        }
        self.theirs
    }

    pub fn hear(&mut self, frame: &Frame) {
        match frame.kind {
            QUESTION => self.owes_answer = true,
            ANSWER => self.theirs = Some(frame.number),
            _ => {}
        }
    }

    pub fn speak(&mut self, out: &mut Outbox) {
        for (kind, is_owed) in [(QUESTION, &mut self.owes_question), (ANSWER, &mut self.owes_answer)] {
            if core::mem::take(is_owed) {
                Frame { kind, number: OWN, message: "" }.write(out);
            }
        }
    }
}
