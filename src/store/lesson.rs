//! What a lesson adds to a record: its `say` lines, and their texts.

use super::reading::Reading;
use super::save::RecordLine;
use super::shorthand::Spelling;
use super::{FileMessage, Files, Translation};
use crate::base::lines::{Comments, Line};
use crate::base::text::syntax::{LanguageLine, continue_text};
use crate::base::text::{Catalog, Msg, Paragraph};
use heapless::{String, Vec};

pub const LESSONS: &str = "PROGDIR:Lessons";
const MOST_CUES: usize = 40;
const LONGEST_KEY: usize = 40;

pub type Cues = Vec<Cue, MOST_CUES>;

/// A text to show once so many steps have been taken.
pub struct Cue {
    pub steps: u16,
    key: String<LONGEST_KEY>,
}

/// From a file that has been read as a record already.
pub fn read_cues(
    cues: &mut Cues,
    files: &mut dyn Files,
    path: &str,
    words: &dyn Catalog,
) -> Result<(), FileMessage> {
    cues.clear();
    let mut steps = 0;
    let outcome = Reading::new(path, Comments::Dropped, words).visit(files, &mut |line| {
        match RecordLine::of(line) {
            RecordLine::Step(step) if matches!(step.clone().next(), Some("undo" | "back")) => {
                return Err(Msg::LessonGoesBack.into());
            }
            RecordLine::Step(_) => steps += 1,
            RecordLine::Say(key) => {
                let too_long = |_| Msg::StoreValueTooLong.with(LONGEST_KEY as u8);
                let cue = Cue { steps, key: key.rest().try_into().map_err(too_long)? };
                cues.push(cue).map_err(|_| Msg::LessonTooLong.with(MOST_CUES as u8))?;
            }
            _ => {}
        }
        Ok(())
    });
    outcome.map(drop)
}

impl Cue {
    /// A key that is not Parlour's own is looked for in the file of this language, and then in that of English.
    pub fn text(&self, language: &str, files: &mut dyn Files, words: &dyn Catalog) -> Paragraph {
        if let Some(msg) = Msg::from_key(&self.key, None) {
            return msg.spell(words);
        }
        let mut text = Paragraph::new();
        for language in [language, "English"] {
            if text.is_empty() {
                self.look_up(&Translation::path(language), files, words, &mut text);
            }
        }
        if text.is_empty() { Msg::LessonNoText.with(&*self.key).spell(words) } else { text }
    }

    fn look_up(&self, path: &str, files: &mut dyn Files, words: &dyn Catalog, text: &mut Paragraph) {
        let mut is_wanted = false;
        let outcome = Reading::new(path, Comments::Kept, words).visit(&mut Spelling(files), &mut |line| {
            let piece = match line {
                Line::Rest(rest) => rest.trim_ascii(),
                line => match LanguageLine::of(line.into_text()) {
                    Some(LanguageLine::Entry { key, text }) => {
                        is_wanted = key.eq_ignore_ascii_case(&self.key);
                        text
                    }
                    Some(LanguageLine::More(more)) => more,
                    Some(LanguageLine::Blank) | None => return Ok(()),
                },
            };
            if is_wanted {
                continue_text(text.bytes().last(), piece, &mut |piece| _ = text.push_str(piece));
            }
            Ok(())
        });
        // A file that is missing or damaged lacks the text, and that is what the player is told.
        outcome.ok();
    }
}
