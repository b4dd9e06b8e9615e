//! A player's name.

use crate::base::text::Msg;
use heapless::String;

/// The most that fits the narrowest place for a name on any screen.
pub const LONGEST_NAME: usize = 12;

/// Up to three bytes a character.
pub type Name = String<{ 3 * LONGEST_NAME }>;

/// As much of `typed` as a name holds, without control characters or spaces around it.
pub fn tidy_name(typed: &str) -> Name {
    let mut name = Name::new();
    for character in typed.trim_ascii().chars().filter(|c| !c.is_control()).take(LONGEST_NAME) {
        // Only characters of four bytes can fail, and no screen or terminal of ours shows those.
        name.push(character).ok();
    }
    name.truncate(name.trim_ascii_end().len());
    name
}

/// A name that has just been typed, unless it has a fault or is among those who are `seated`.
pub fn checked_name(typed: &str, seated: &[Name]) -> Result<Name, Msg> {
    let name = tidy_name(typed);
    if name.is_empty() {
        Err(Msg::AppNameEmpty)
    } else if name.len() < typed.trim_ascii().len() {
        Err(Msg::AppNameTooLong)
    } else if seated.iter().any(|other| is_same_name(other, &name)) {
        Err(Msg::AppNameSeated)
    } else {
        Ok(name)
    }
}

#[inline(never)]
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other)
}
