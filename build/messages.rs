//! Turns assets/text/LANGUAGE/*.txt into the `Msg` enum and one table for each language.

#[path = "../src/base/text/syntax.rs"]
mod syntax;

use std::{
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};
use syntax::LanguageLine;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// English comes first, because it defines which messages exist.
const LANGUAGES: [&str; 3] = ["english", "spanish", "serbian"];

struct Message {
    key: String,
    text: String,
    /// The name of its file, without the ending.
    file: String,
}

pub fn generate(assets: &Path, out: &Path) -> Outcome<()> {
    let folder = assets.join("text");
    let english = read_language(&folder.join(LANGUAGES[0]))?;
    let mut code = String::from("/// The name of a message in assets/text/.\n");
    code += "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n#[repr(u16)]\npub enum Msg {\n";
    for message in &english {
        writeln!(code, "{},", camel_case(&message.key))?;
    }
    writeln!(code, "}}\nimpl Msg {{ pub const ALL: [Msg; {}] = [", english.len())?;
    for message in &english {
        writeln!(code, "Msg::{},", camel_case(&message.key))?;
    }
    code += "]; }\n";
    let keys: Vec<u32> = english.iter().map(|message| syntax::key_number(&message.key)).collect();
    writeln!(code, "static KEY_NUMBERS: [u32; {}] = {keys:?};", keys.len())?;
    let gaps: Vec<u16> = english.iter().map(|message| syntax::gaps(&message.text)).collect();
    writeln!(code, "static GAPS: [u8; {}] = {gaps:?};", gaps.len())?;
    code += &english_by_file(&english)?;
    for language in LANGUAGES {
        code += &table(language, &english, &read_language(&folder.join(language))?)?;
        write_file(&folder, language, out)?;
    }
    Ok(fs::write(out.join("messages.rs"), code)?)
}

/// The language as the one file that a user edits.
fn write_file(folder: &Path, language: &str, out: &Path) -> Outcome<()> {
    let mut text = fs::read_to_string(folder.join("header.txt"))?;
    for file in files_in(&folder.join(language))? {
        write!(text, "\n{}", fs::read_to_string(file)?)?;
    }
    Ok(fs::write(out.join(format!("{language}.txt")), text)?)
}

fn files_in(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    files.sort();
    Ok(files)
}

/// One string and 16-bit offsets: a table of `&str` would cost a relocation for every message.
fn table(language: &str, english: &[Message], messages: &[Message]) -> Outcome<String> {
    if let Some(extra) = messages.iter().find(|m| english.iter().all(|e| e.key != m.key)) {
        return Err(format!("{language}: `{}` is not an English message", extra.key).into());
    }
    let mut text = String::new();
    let mut starts = vec![0];
    for original in english {
        let key = &original.key;
        let message =
            messages.iter().find(|m| m.key == *key).ok_or(format!("{language}: `{key}` is missing"))?;
        if syntax::gaps(&message.text) != syntax::gaps(&original.text) {
            return Err(format!("{language}: `{key}` has other placeholders than in English").into());
        }
        text += &message.text;
        starts.push(u16::try_from(text.len())?);
    }
    let name = language.to_uppercase();
    Ok(format!("static {name}: BuiltInTexts = BuiltInTexts {{ text: {text:?}, starts: {starts:?} }};\n"))
}

/// A module for each file, so that the Amiga can keep its text in a part. The text is copied out, and never lent.
fn english_by_file(english: &[Message]) -> Outcome<String> {
    let mut modules = String::new();
    let mut arms = String::new();
    let mut first = 0;
    for messages in english.chunk_by(|one, next| one.file == next.file) {
        let module = messages[0].file.replace('-', "_");
        let text: String = messages.iter().map(|message| &*message.text).collect();
        let ends = messages.iter().scan(0, |end, message| {
            *end += message.text.len();
            Some(*end)
        });
        let starts: Vec<usize> = [0].into_iter().chain(ends).collect();
        writeln!(modules, "text_file!({module}, {text:?}, {starts:?});")?;
        let last = first + messages.len() - 1;
        writeln!(arms, "at @ {first}..={last} => {module}::copy(at.wrapping_sub({first}), room),")?;
        first = last + 1;
    }
    let lengths = || english.iter().map(|message| message.text.len());
    Ok(format!(
        "mod english {{\n{modules}pub const LENGTH: usize = {};\npub const LONGEST: usize = {};\n\
         pub fn copy(msg: super::Msg, room: &mut super::Room) {{ match msg as usize {{\n{arms}_ => {{}} }} }} }}\n",
        lengths().sum::<usize>(),
        lengths().max().unwrap_or(0),
    ))
}

fn read_language(folder: &Path) -> Outcome<Vec<Message>> {
    let mut messages = Vec::new();
    for file in files_in(folder)? {
        for (number, line) in (1..).zip(fs::read_to_string(&file)?.lines()) {
            read_line(line, &file.file_stem().unwrap_or_default().to_string_lossy(), &mut messages)
                .map_err(|cause| format!("{}:{number}: {cause}", file.display()))?;
        }
    }
    Ok(messages)
}

fn read_line(line: &str, file: &str, messages: &mut Vec<Message>) -> Result<(), &'static str> {
    let more = match LanguageLine::of(line).ok_or("expected `key = text`")? {
        LanguageLine::Blank => return Ok(()),
        LanguageLine::More(more) => more,
        LanguageLine::Entry { key, text } => {
            if messages.iter().any(|message| syntax::key_number(&message.key) == syntax::key_number(key)) {
                return Err("this key, or another with the same number, is given twice");
            }
            messages.push(Message { key: key.into(), text: String::new(), file: file.into() });
            text
        }
    };
    let text = &mut messages.last_mut().ok_or("there is no message to continue")?.text;
    syntax::continue_text(text.bytes().last(), more, &mut |piece| *text += piece);
    Ok(())
}

fn camel_case(key: &str) -> String {
    key.split(['.', '-']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
