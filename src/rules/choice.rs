//! How settings are declared. Their pages and their lines in the file follow from this.

use crate::base::text::{Msg, Phrase};

/// Yamb has eleven settings.
const MOST_CHOICES: usize = 12;

/// Settings that share a page.
pub struct Section {
    pub key: &'static str,
    pub title: Msg,
    pub choices: &'static [Choice],
    pub fields: &'static [Field],
}

/// A setting that has one of a few values.
pub struct Choice {
    pub key: &'static str,
    pub label: Msg,
    /// Each as the file has it and as the screen does; [`Msg::Plain`] shows the file's word.
    /// The first is the default.
    pub values: &'static [(&'static str, Msg)],
}

impl Choice {
    /// Also by another word for on or off.
    pub fn find(&self, word: &str) -> Option<u8> {
        const SYNONYMS: [[&str; 4]; 2] = [["on", "yes", "true", "1"], ["off", "no", "false", "0"]];
        let place_of =
            |word: &str| self.values.iter().position(|(known, _)| known.eq_ignore_ascii_case(word));
        let synonyms = || SYNONYMS.iter().find(|words| words.iter().any(|it| it.eq_ignore_ascii_case(word)));
        place_of(word).or_else(|| place_of(synonyms()?[0])).map(|at| at as u8)
    }

    pub fn value(&self, pick: u8) -> Phrase<'static> {
        let (word, name) = self.values[usize::from(pick)];
        name.with(word)
    }
}

/// A setting that is typed.
pub struct Field {
    pub key: &'static str,
    pub label: Msg,
    pub default: &'static str,
}

/// For each choice of a section, the place of its value in the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Picks(pub [u8; MOST_CHOICES]);

/// Declares a struct of settings together with its [`Choice`]s, so that each value stands beside its word.
///
/// A field reads `NAME: TYPE = (KEY, LABEL) [(WORD, SHOWN, VALUE), ...]`, with the default first. In place of the
/// list, a `bool` may say `[on]` or `[off]` for its default.
macro_rules! choices {
    (
        $(#[$doc:meta])*
        pub struct $name:ident {
            $($(#[$field_doc:meta])* $field:ident: $type:ty = ($key:literal, $label:expr) $values:tt,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl $name {
            pub const CHOICES: &[$crate::rules::Choice] =
                &[$($crate::rules::Choice { key: $key, label: $label, values: choices!(@words $values) }),*];

            pub fn of(picks: $crate::rules::Picks) -> Self {
                let $crate::rules::Picks([$($field,)* ..]) = picks;
                Self { $($field: choices!(@value $field, $values)),* }
            }
        }
    };
    (@words [on]) => { &[("on", Msg::SettingOn), ("off", Msg::SettingOff)] };
    (@words [off]) => { &[("off", Msg::SettingOff), ("on", Msg::SettingOn)] };
    (@words [$(($word:literal, $shown:expr, $value:expr)),+ $(,)?]) => { &[$(($word, $shown)),+] };
    (@value $pick:ident, [on]) => { $pick == 0 };
    (@value $pick:ident, [off]) => { $pick != 0 };
    (@value $pick:ident, [$(($word:literal, $shown:expr, $value:expr)),+ $(,)?]) => {{
        let values = [$($value),+];
        values.get(usize::from($pick)).copied().unwrap_or(values[0])
    }};
}

pub(crate) use choices;
