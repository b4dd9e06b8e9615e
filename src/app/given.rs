//! The settings for the line that were given as arguments. They hold for this run only.

use crate::store::{LINE, Settings, Topic, Typed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GivenLine {
    pub picks: [Option<u8>; LINE.choices.len()],
    pub fields: [Option<Typed>; LINE.fields.len()],
}

impl GivenLine {
    pub fn lay_over(&self, settings: &mut Settings) {
        for (pick, given) in settings.picks_mut(Topic::Line).0.iter_mut().zip(self.picks) {
            *pick = given.unwrap_or(*pick);
        }
        for (field, given) in settings.fields.iter_mut().zip(&self.fields) {
            *field = given.as_ref().unwrap_or(field).clone();
        }
    }

    /// Gives each setting that still has its given value the one that it had `before`.
    pub fn take_off(&self, settings: &mut Settings, before: &Settings) {
        let old_picks = before.picks(Topic::Line).0;
        for (place, pick) in settings.picks_mut(Topic::Line).0.iter_mut().enumerate() {
            if self.picks.get(place) == Some(&Some(*pick)) {
                *pick = old_picks[place];
            }
        }
        for (place, field) in settings.fields.iter_mut().enumerate() {
            if self.fields[place].as_ref() == Some(field) {
                field.clone_from(&before.fields[place]);
            }
        }
    }

    /// The player has set this row of the page, whose choices come before its fields.
    pub fn forget_row(&mut self, row: usize) {
        match row.checked_sub(self.picks.len()) {
            None => self.picks[row] = None,
            Some(field) => self.fields[field] = None,
        }
    }
}
