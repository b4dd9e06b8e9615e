//! What `play` and `join` both take.

use parlour::base::text::Language;
use parlour::link::{Address, LONGEST_SAYING};
use parlour::store::{LONGEST_FIELD, Typed};

#[derive(clap::Args)]
pub struct Common {
    #[arg(short, long, default_value = "english", value_parser = language)]
    pub language: Language,
    /// What callers must give. It is sent as it is, since nothing is encrypted
    #[arg(long, env = "PARLOUR_PASSWORD", hide_env_values = true, value_parser = password)]
    pub password: Option<Typed>,
}

pub fn name_of(language: Language) -> &'static str {
    language.file().0.split('.').next().unwrap_or_default()
}

pub fn address_to_listen_at(text: &str) -> Result<Typed, String> {
    Address::to_listen_at(text).ok_or("expected PORT or ADDRESS:PORT, such as 127.0.0.1:6400")?;
    typed(text)
}

pub fn address_to_connect_to(text: &str) -> Result<Typed, String> {
    Address::to_connect_to(text).ok_or("expected HOST:PORT, such as 192.168.1.20:6400")?;
    typed(text)
}

pub fn not_among<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> String {
    format!("`{word}` is not one of: {}", known.collect::<Vec<_>>().join(", "))
}

fn password(text: &str) -> Result<Typed, String> {
    if text.chars().count() > LONGEST_SAYING {
        return Err(format!("it can have {LONGEST_SAYING} characters"));
    }
    typed(text)
}

fn typed(text: &str) -> Result<Typed, String> {
    text.trim().try_into().map_err(|_| format!("it can have {LONGEST_FIELD} bytes"))
}

pub fn language(word: &str) -> Result<Language, String> {
    (Language::ALL.into_iter().find(|&language| name_of(language).eq_ignore_ascii_case(word)))
        .ok_or_else(|| not_among(word, Language::ALL.into_iter().map(name_of)))
}
