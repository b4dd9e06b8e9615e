//! A language read from its file, with English for whatever the file leaves out.

use super::reading::Reading;
use super::shorthand::Spelling;
use crate::base::lines::{Charset, Comments, Line};
use crate::base::notation::Parsed;
use crate::base::text::syntax::{self, LanguageLine};
use crate::base::text::{Catalog, English, Msg, Phrase, Room, Text, in_latin_letters};
use crate::rules::GameList;
use crate::store::{self, FileError, FileMessage, Files, Storage};

pub const LANGUAGES: &str = "PROGDIR:Languages";

/// Languages with č, ć and đ.
const CENTRAL_EUROPEAN: [&str; 6] = ["Serbian", "Srpski", "Croatian", "Hrvatski", "Bosnian", "Bosanski"];

/// Each message has a start and an end of two bytes each, at the head of the buffer.
const INDEX: usize = 4 * Msg::ALL.len();
/// Room for a language that is a third wordier than English.
const BUFFER: usize = INDEX + English::LENGTH / 3 * 4;
const _: () = assert!(BUFFER <= u16::MAX as usize);

/// Takes memory only once a file is read.
#[derive(Default)]
pub struct Translation {
    buffer: &'static mut [u8],
    /// The games that speak in the [words of their originals](crate::rules::Descriptor::original_words).
    pub as_originals: GameList,
}

impl Translation {
    /// Reads `NAME.txt`. After a failure it speaks English. A message that comes with a success is a remark on the file.
    pub fn load(
        &mut self,
        name: &str,
        machine: &mut dyn Storage,
    ) -> Result<Option<FileMessage>, FileMessage> {
        self.forget();
        let path = Self::path(name);
        let trouble = |error: FileError| error.spell(Msg::StoreUnreadable, &path, &English);
        if !machine.files().exists(&path) {
            return if name.eq_ignore_ascii_case("English") {
                Ok(None)
            } else {
                Err(trouble(FileError::Missing))
            };
        }
        if self.buffer.is_empty() {
            self.buffer = machine.lend(BUFFER).ok_or_else(|| trouble(FileError::NoMemory))?;
            self.forget();
        }
        fill(self.buffer, name, &path, machine.files()).inspect_err(|_| self.forget())
    }

    pub fn path(name: &str) -> Text {
        store::suffixed(&store::join(LANGUAGES, name), ".txt")
    }

    fn forget(&mut self) {
        self.buffer.get_mut(..INDEX).unwrap_or_default().fill(0);
    }
}

impl Catalog for Translation {
    fn look_up<'a>(&'a self, msg: Msg, room: &'a mut Room) -> &'a str {
        let mut synonyms = self.as_originals.iter().flat_map(|game| game.original_words);
        let msg = synonyms.find(|(usual, _)| *usual == msg).map_or(msg, |&(_, original)| original);
        let own = match self.buffer.get(4 * msg as usize..) {
            Some(&[a, b, c, d, ..]) => {
                &self.buffer[u16::from_be_bytes([a, b]).into()..u16::from_be_bytes([c, d]).into()]
            }
            _ => &[],
        };
        str::from_utf8(own).ok().filter(|own| !own.is_empty()).unwrap_or_else(|| English.look_up(msg, room))
    }
}

fn fill(
    buffer: &mut [u8],
    name: &str,
    path: &str,
    files: &mut dyn Files,
) -> Result<Option<FileMessage>, FileMessage> {
    let mut reading = Reading::new(path, Comments::Kept, &English);
    if CENTRAL_EUROPEAN.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        reading.usual_charset = Charset::Windows1250;
    }
    let mut filling = Filling { buffer, end: INDEX, current: None, is_in_comment: false };
    reading.visit(&mut Spelling(files), &mut |line| filling.read(line))
}

struct Filling<'a> {
    buffer: &'a mut [u8],
    end: usize,
    /// The message being read and the start of its text; none under a key that this version does not know.
    current: Option<(Msg, usize)>,
    is_in_comment: bool,
}

impl Filling<'_> {
    fn read<'a>(&mut self, line: Line<'a>) -> Parsed<'a, ()> {
        if let Line::Rest(rest) = line {
            return if self.is_in_comment { Ok(()) } else { self.add(rest.trim_ascii()) };
        }
        let mut parsed = LanguageLine::of(line.into_text()).ok_or(Msg::StoreNoEquals)?;
        self.is_in_comment = matches!(parsed, LanguageLine::Blank);
        // An indented key is still a key.
        if let LanguageLine::More(more) = parsed
            && let Some(entry @ LanguageLine::Entry { key, .. }) = LanguageLine::of(more)
            && (self.find(key).is_some() || key.eq_ignore_ascii_case("format"))
        {
            parsed = entry;
        }
        match parsed {
            LanguageLine::Blank => Ok(()),
            LanguageLine::More(more) => self.add(more),
            LanguageLine::Entry { key, text } if key.eq_ignore_ascii_case("format") => {
                store::check_format(text)
            }
            LanguageLine::Entry { key, text } => {
                self.current = self.find(key).map(|msg| (msg, self.end));
                self.add(text)
            }
        }
    }

    /// Looks first just after the last message, since files keep the order of the sample.
    fn find(&self, key: &str) -> Option<Msg> {
        Msg::from_key(key, self.current.map(|(msg, _)| msg))
    }

    fn add(&mut self, more: &str) -> Result<(), Phrase<'static>> {
        let Some((msg, start)) = self.current else { return Ok(()) };
        let gaps = syntax::gaps(more);
        if gaps != 0 && gaps & !msg.gaps() != 0 {
            return Err(Msg::StoreUnknownGap.into());
        }
        let mut fits = true;
        let last = self.buffer[start..self.end].last().copied();
        syntax::continue_text(last, more, &mut |piece| fits &= self.put_in_latin_letters(piece));
        let span = (start as u32) << 16 | self.end as u32;
        self.buffer[4 * msg as usize..][..4].copy_from_slice(&span.to_be_bytes());
        if fits { Ok(()) } else { Err(Msg::StoreTooMuch.into()) }
    }

    /// Cyrillic would take twice the room, and shows in Latin letters anyway.
    fn put_in_latin_letters(&mut self, text: &str) -> bool {
        let has_cyrillic = text.bytes().any(|byte| matches!(byte, 0xD0 | 0xD1));
        if !has_cyrillic {
            return self.put(text);
        }
        text.chars()
            .all(|letter| self.put(in_latin_letters(letter).unwrap_or(letter.encode_utf8(&mut [0; 4]))))
    }

    /// Says whether there was room.
    #[inline(never)]
    fn put(&mut self, text: &str) -> bool {
        let Some(place) = self.buffer.get_mut(self.end..self.end + text.len()) else { return false };
        place.copy_from_slice(text.as_bytes());
        self.end += text.len();
        true
    }
}
