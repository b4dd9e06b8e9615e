//! A person at a terminal, who plays any of the games from what the screen shows, in English.

use std::collections::VecDeque;

const IAC: u8 = 255;

pub struct Caller {
    /// Typed, and still to be sent.
    pub typed: VecDeque<u8>,
    /// Every line that the terminal has shown, without colours. The last is the one with the cursor.
    pub lines: Vec<String>,
    /// Every byte that has come.
    pub received: Vec<u8>,
    pub name: &'static str,
    pub enter: &'static [u8],
    /// For a call back, as the Amiga gave it.
    pub code: Option<String>,
    pub password: &'static str,
    /// How many more prompts it answers by itself.
    pub answers_left: usize,
    /// After so many games it says no to another.
    pub games_wanted: usize,
    pub games_finished: usize,
    /// For each prompt for a move, how many bytes had come by then.
    pub prompts: Vec<usize>,
    column: usize,
    /// Of a telnet command, an escape sequence or a UTF-8 character.
    sequence: Vec<u8>,
    /// The first line that has come since the last answer.
    unread: usize,
    /// The open cells of the Yamb sheet, as a column's letter and a row.
    cells: Vec<String>,
    tries: usize,
}

impl Caller {
    pub fn new(name: &'static str) -> Self {
        Self {
            typed: VecDeque::new(),
            lines: vec![String::new()],
            received: Vec::new(),
            name,
            enter: b"\r",
            code: None,
            password: "",
            answers_left: usize::MAX,
            games_wanted: 1,
            games_finished: 0,
            prompts: Vec::new(),
            column: 0,
            sequence: Vec::new(),
            unread: 0,
            cells: Vec::new(),
            tries: 0,
        }
    }

    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    /// What the cursor stands after.
    pub fn prompt(&self) -> &str {
        self.lines.last().map_or("", |line| line.trim_end())
    }

    pub fn type_line(&mut self, line: &str) {
        self.typed.extend(line.bytes().chain(self.enter.iter().copied()));
        self.unread = self.lines.len();
    }

    pub fn hear(&mut self, byte: u8) {
        self.received.push(byte);
        self.sequence.push(byte);
        match self.sequence[..] {
            [IAC] | [IAC, _] | [0x1B] | [0x1B, b'['] | [0x1B, .., b'0'..=b';'] | [0xC2..=0xDF] => return,
            [IAC | 0x1B | 0, ..] => {}
            [b'\r'] => self.column = 0,
            [b'\n'] => self.end_line(),
            [8] => self.column = self.column.saturating_sub(1),
            _ => self.print(String::from_utf8_lossy(&self.sequence).chars().next().unwrap_or('?')),
        }
        self.sequence.clear();
        let is_prompt = byte == b' ' && self.received.ends_with(b"> ") && self.lines.len() > self.unread;
        if is_prompt && self.answers_left > 0 {
            self.answer();
        }
    }

    /// Answers the prompt that the cursor stands at.
    pub fn answer(&mut self) {
        let answer = match self.prompt().trim_end_matches('>') {
            "Language" | "Enter" | "More? y/n" => String::new(),
            "Password" => self.password.into(),
            "Your name" => self.name.into(),
            "Code" => self.code.clone().unwrap_or_default(),
            "Sure? y/n" => "y".into(),
            "Again? y/n" => if self.games_finished < self.games_wanted { "y" } else { "n" }.into(),
            _ => {
                self.prompts.push(self.received.len());
                self.choose_move()
            }
        };
        self.answers_left = self.answers_left.saturating_sub(1);
        self.type_line(&answer);
    }

    fn print(&mut self, character: char) {
        let Some(line) = self.lines.last_mut() else { return };
        match line.char_indices().nth(self.column) {
            Some((at, old)) => {
                line.replace_range(at..at + old.len_utf8(), character.encode_utf8(&mut [0; 4]))
            }
            None => line.push(character),
        }
        self.column += 1;
    }

    fn end_line(&mut self) {
        let line = self.prompt().to_owned();
        if let Some((_, code)) = line.split_once("call back with the code ") {
            self.code = Some(code.trim_end_matches('.').into());
        }
        self.games_finished += usize::from(line.starts_with("Game over"));
        let (row, marks) = line.split_once(' ').unwrap_or_default();
        if row.is_empty() && marks.trim_start().starts_with("d ") {
            self.cells.clear();
        }
        let open = "dfuahrmtxo".chars().zip(marks.split_whitespace()).filter(|&(_, mark)| mark == "_");
        self.cells.extend(open.map(|(column, _)| format!("{column} {row}")));
        self.lines.pop();
        self.lines.extend([line, String::new()]);
    }

    /// Plays legally rather than well, and where a move is refused it tries the next.
    fn choose_move(&mut self) -> String {
        self.tries += 1;
        let news = &self.lines[self.unread.min(self.lines.len() - 1)..];
        let find = |start: &str| news.iter().rfind(|line| line.starts_with(start));
        if let Some(hand) = find("[") {
            return if hand.contains("[s]") { "s" } else { &hand[1..2] }.into();
        }
        let has_seen = |text: &str| self.lines.iter().rev().take(400).any(|line| line.starts_with(text));
        if has_seen("Throw ") {
            return match find("Throw ") {
                _ if find("w writes").is_some() => "w".into(),
                Some(throw) if throw.starts_with("Throw 1") && self.tries.is_multiple_of(2) => "k 1 3".into(),
                _ => self.cells.pop().map_or("look".into(), |cell| format!("w {cell}")),
            };
        }
        let stack = self.tries % 5 + 1;
        let other = (self.tries + 1 + self.tries / 5 % 4) % 5 + 1;
        match self.tries % 7 {
            _ if find("Jack sets up").is_some() => "s".into(),
            0 | 3 => format!("t {stack}"),
            1 => format!("d {stack}.{other}"),
            2 => format!("c{stack}"),
            _ => format!("m {stack} {other}"),
        }
    }
}
