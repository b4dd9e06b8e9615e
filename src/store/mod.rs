//! Settings, scores, saved games and languages, to and from files. docs/files.md describes the formats.

mod date;
mod files;
mod glance;
mod journal;
mod key_file;
pub mod lesson;
mod notes;
mod reading;
pub mod safely;
pub mod save;
mod scores;
mod sections;
mod settings;
pub mod shorthand;
mod translation;

pub use date::Date;
pub use files::{
    DRAWER, FileError, FileJob, FileText, Files, Path, Piece, Source, Stamp, Storage, file_name, join,
    parent, suffixed,
};
pub use glance::Glance;
pub use journal::{Journal, OLD_AUTOSAVE, autosave_of};
pub use key_file::{Document, KeyFile};

pub use reading::{Extent, FileMessage, check_format};
pub use scores::{
    Amendment, Best, Contest, Evening, Losses, MOST_COUNTED, MOST_LOSSES, MOST_PEOPLE, Opponent, Owner,
    People, Played, Progress, Scores, Standing, Tally,
};
pub use sections::{General, Handshake, LINE, LineChoices, LineField, Speed, Topic};
pub use settings::{LONGEST_FIELD, Settings, Typed, WindowPlace};
pub use translation::{LANGUAGES, Translation};
