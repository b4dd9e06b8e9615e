//! Deadlines, on a clock that wraps round.

pub const SECOND: u32 = 1000;

/// A machine's clock for its calls. It is not the screen's.
pub trait Timer {
    /// Milliseconds since any moment. They wrap round, and setting the date does not move them.
    fn now(&mut self) -> u32;

    /// Asks for one event, in place of any such request that is still to come. It is often 0, for "as soon as
    /// the others have had their turn".
    fn wake_after(&mut self, milliseconds: u32);
}

/// The present moment. It notes the nearest deadline that it has been shown, so that the program can sleep.
pub struct Clock {
    pub now: u32,
    /// In milliseconds.
    pub sleep: Option<u32>,
}

impl Clock {
    pub fn at(now: u32) -> Self {
        Self { now, sleep: None }
    }

    /// Sets a deadline.
    #[inline(never)]
    pub fn after(&mut self, milliseconds: u32) -> u32 {
        self.sleep = Some(self.sleep.unwrap_or(milliseconds).min(milliseconds));
        self.now.wrapping_add(milliseconds)
    }

    #[inline(never)]
    pub fn has_passed(&mut self, deadline: u32) -> bool {
        let left = deadline.wrapping_sub(self.now);
        let is_ahead = left.cast_signed() > 0;
        if is_ahead {
            self.after(left);
        }
        !is_ahead
    }
}
