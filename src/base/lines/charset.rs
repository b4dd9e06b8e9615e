//! The character set of a file that is not in Unicode: as it says itself, or as its bytes suggest.

include!(concat!(env!("OUT_DIR"), "/charsets.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// It has all of the Amiga's Latin-1.
    #[default]
    Windows1252,
    Windows1250,
    Latin2,
    Windows1251,
}

/// Without hyphens. A line that is good UTF-8 is read as that, whatever the file says.
const NAMES: [(&str, Charset); 12] = [
    ("utf8", Charset::Windows1252),
    ("utf16", Charset::Windows1252),
    ("latin1", Charset::Windows1252),
    ("iso88591", Charset::Windows1252),
    ("windows1252", Charset::Windows1252),
    ("cp1252", Charset::Windows1252),
    ("windows1250", Charset::Windows1250),
    ("cp1250", Charset::Windows1250),
    ("latin2", Charset::Latin2),
    ("iso88592", Charset::Latin2),
    ("windows1251", Charset::Windows1251),
    ("cp1251", Charset::Windows1251),
];

impl Charset {
    pub fn named(name: &str) -> Option<Self> {
        let letters = || name.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
        NAMES.iter().find(|(known, _)| letters().eq(known.bytes())).map(|&(_, charset)| charset)
    }

    pub(super) fn decode(self, byte: u8) -> char {
        let Some(place) = byte.checked_sub(0x80) else { return byte.into() };
        char::from_u32(UPPER_HALVES[self as usize][usize::from(place)].into()).unwrap_or('?')
    }
}

/// Č Ć Đ č ć đ in Central Europe, and È Æ Ð è æ ð in the West.
const TWO_FACED: &[u8] = b"\xC8\xC6\xD0\xE8\xE6\xF0";
/// Š Ž š ž in both sets of Windows.
const CARONS: &[u8] = b"\x8A\x8E\x9A\x9E";

/// What is known of a file's set so far.
#[derive(Default)]
pub(super) struct Clues {
    pub known: Option<Charset>,
    /// That of the reader's language.
    usual: Charset,
    has_carons: bool,
    /// A letter has come that Serbian lacks.
    is_western: bool,
    first_guess: Option<u32>,
}

impl Clues {
    pub fn new(usual: Charset) -> Self {
        Self { usual, ..Self::default() }
    }

    pub fn charset_of(&mut self, line: &[u8], number: u32) -> Charset {
        let has_any = |wanted: &[u8]| line.iter().any(|byte| wanted.contains(byte));
        self.has_carons |= has_any(CARONS);
        self.is_western |= line.iter().any(|byte| *byte >= 0xBF && !TWO_FACED.contains(byte));
        if self.known.is_none() && !self.is_western && has_latin_2_letters(line) {
            self.known = Some(Charset::Latin2);
        }
        if let Some(known) = self.known {
            return known;
        }
        if self.usual == Charset::Windows1252 && has_any(TWO_FACED) && !self.is_western {
            if self.has_carons || has_serbian_surname(line) {
                self.usual = Charset::Windows1250;
            } else {
                self.first_guess.get_or_insert(number);
            }
        }
        self.usual
    }

    /// The first line that was taken for Windows-1252, unless later ones have borne that out.
    pub fn guessed_line(&self) -> Option<u32> {
        self.first_guess.filter(|_| !self.is_western)
    }
}

/// Its Š Ž š ž are © ® ¹ ¾ in the West, which stand in no word.
fn has_latin_2_letters(line: &[u8]) -> bool {
    line.windows(2).any(|pair| match *pair {
        [0xA9 | 0xAE | 0xB9 | 0xBE, after] => after.is_ascii_lowercase(),
        [before, 0xB9 | 0xBE] => before.is_ascii_alphabetic(),
        _ => false,
    })
}

/// A word that ends in ić.
fn has_serbian_surname(line: &[u8]) -> bool {
    line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).any(|word| word.ends_with(b"i\xE6"))
}
