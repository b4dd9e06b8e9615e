//! How far a game has come, for the list of saved games.

use crate::base::notation::{Words, number};
use core::fmt::{self, Display, Formatter};

/// It counts what [`Descriptor::stage_label`](super::Descriptor::stage_label) names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// In a game of no set length.
    After(u16),
    Share {
        done: u16,
        all: u16,
    },
    Over,
}

impl Stage {
    /// Takes what [`Display`] has written.
    pub fn read(mut words: Words) -> Option<Self> {
        let count = |word| u16::try_from(number(word)?).ok();
        match [words.next(), words.next(), words.next()] {
            [Some("over"), None, _] => Some(Self::Over),
            [Some(done), None, _] => count(done).map(Self::After),
            [Some(done), Some("of"), Some(all)] => Some(Self::Share { done: count(done)?, all: count(all)? }),
            _ => None,
        }
    }
}

impl Display for Stage {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::After(done) => write!(out, "{done}"),
            Self::Share { done, all } => write!(out, "{done} of {all}"),
            Self::Over => out.write_str("over"),
        }
    }
}
