//! Turns assets/text/LANGUAGE/*.txt into the `Msg` enum and one table for each language.

use std::{collections::BTreeSet, error::Error, fmt::Write, fs, path::Path};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// English comes first, because it defines which messages exist.
const LANGUAGES: [&str; 2] = ["english", "spanish"];

struct Message {
    key: String,
    text: String,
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
    for language in LANGUAGES {
        code += &table(language, &english, &read_language(&folder.join(language))?)?;
    }
    Ok(fs::write(out.join("messages.rs"), code)?)
}

/// One string and 16-bit offsets: a table of `&str` would cost a relocation for every message.
fn table(language: &str, english: &[Message], messages: &[Message]) -> Outcome<String> {
    if let Some(extra) = messages.iter().find(|m| english.iter().all(|e| e.key != m.key)) {
        return Err(format!("{language}: `{}` is not an English message", extra.key).into());
    }
    let (mut text, mut starts) = (String::new(), vec![0]);
    for original in english {
        let key = &original.key;
        let message =
            messages.iter().find(|m| m.key == *key).ok_or(format!("{language}: `{key}` is missing"))?;
        if placeholders(&message.text) != placeholders(&original.text) {
            return Err(format!("{language}: `{key}` has other placeholders than in English").into());
        }
        text += &message.text;
        starts.push(u16::try_from(text.len())?);
    }
    let name = language.to_uppercase();
    Ok(format!("static {name}: Table = Table {{ text: {text:?}, starts: {starts:?} }};\n"))
}

fn read_language(folder: &Path) -> Outcome<Vec<Message>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    files.sort();
    let mut messages = Vec::new();
    for file in files {
        for (number, line) in (1..).zip(fs::read_to_string(&file)?.lines()) {
            read_line(line, &mut messages)
                .map_err(|cause| format!("{}:{number}: {cause}", file.display()))?;
        }
    }
    Ok(messages)
}

/// `key = text`. An indented line continues the text, and `\n` starts a new line.
fn read_line(line: &str, messages: &mut Vec<Message>) -> Result<(), &'static str> {
    let unescape = |text: &str| text.trim().replace("\\n", "\n");
    if line.trim().is_empty() || line.starts_with('#') {
        return Ok(());
    }
    if line.starts_with([' ', '\t']) {
        let text = &mut messages.last_mut().ok_or("there is no message to continue")?.text;
        if !text.is_empty() && !text.ends_with('\n') {
            text.push(' ');
        }
        *text += &unescape(line);
        return Ok(());
    }
    let (key, text) = line.split_once('=').ok_or("expected `key = text`")?;
    if messages.iter().any(|message| message.key == key.trim()) {
        return Err("this key is given twice");
    }
    messages.push(Message { key: key.trim().into(), text: unescape(text) });
    Ok(())
}

fn placeholders(text: &str) -> BTreeSet<char> {
    text.split('{').skip(1).filter_map(|rest| rest.chars().next()).collect()
}

fn camel_case(key: &str) -> String {
    key.split(['.', '-']).map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
