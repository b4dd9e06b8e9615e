//! Turns a terminal's bytes into strokes, without its escape sequences and telnet's commands.

use super::Charset;
use crate::link::visit::harmless;

const ESCAPE: u8 = 0x1B;
/// An Amiga's terminal sends this for ESC and `[`.
const CSI: u8 = 0x9B;
const IAC: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WILL: u8 = 251;
const SUBNEGOTIATION: u8 = 250;
const END: u8 = 240;
const ECHO: u8 = 1;
const NO_GO_AHEAD: u8 = 3;
/// Offers echo and character mode. It is all that Parlour ever says to telnet, so no loop can start.
pub const TELNET_OFFER: [u8; 6] = [IAC, WILL, ECHO, IAC, WILL, NO_GO_AHEAD];
/// Noise can start a sequence, and must not swallow more than this.
const LONGEST_SEQUENCE: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Char(char),
    Erase,
    Enter,
    /// Telnet wants echo, or does not.
    Echo(bool),
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Ready,
    Escape,
    /// So many bytes into it.
    Sequence(u8),
    Command,
    Option(u8),
    Subnegotiation(u8),
    /// So many bytes are missing.
    Utf8(u8),
}

#[derive(Default)]
pub struct Keyboard {
    state: State,
    /// The bits of a UTF-8 character so far.
    code: u32,
    pub is_after_return: bool,
}

impl Keyboard {
    pub fn hear(&mut self, byte: u8, charset: Charset) -> Option<Stroke> {
        self.state = match (core::mem::take(&mut self.state), byte) {
            (State::Option(verb @ (DO | DONT)), ECHO) => return Some(Stroke::Echo(verb == DO)),
            (State::Option(_), _) | (State::Subnegotiation(_), END) => State::Ready,
            (State::Subnegotiation(length @ ..LONGEST_SEQUENCE), _) => State::Subnegotiation(length + 1),
            (State::Command, WILL..=DONT) => State::Option(byte),
            (State::Command, SUBNEGOTIATION) => State::Subnegotiation(0),
            (State::Command, END..) => State::Ready,
            (_, IAC) => State::Command,
            (state, 0) => state,
            (State::Utf8(missing), 0x80..0xC0) => {
                self.code = self.code << 6 | u32::from(byte & 0x3F);
                if missing == 1 {
                    return char::from_u32(self.code).filter(|it| !it.is_ascii()).and_then(stroke);
                }
                State::Utf8(missing - 1)
            }
            (_, ESCAPE) => State::Escape,
            (State::Escape, b'[' | b'O') | (_, CSI) => State::Sequence(0),
            (State::Sequence(length @ ..LONGEST_SEQUENCE), b' '..b'@' | b'[') => State::Sequence(length + 1),
            (State::Sequence(_), b'@'..=b'~') => State::Ready,
            (_, ..0x80) => return self.ascii(byte),
            _ if let Some(character) = charset.decode(byte) => return stroke(character),
            (_, 0xC2..0xF5) => {
                let missing = 1 + u8::from(byte >= 0xE0) + u8::from(byte >= 0xF0);
                self.code = (byte & 0x3F >> missing).into();
                State::Utf8(missing)
            }
            _ => State::Ready,
        };
        None
    }

    fn ascii(&mut self, byte: u8) -> Option<Stroke> {
        match (core::mem::replace(&mut self.is_after_return, byte == b'\r'), byte) {
            (true, b'\n') => None,
            (_, b'\r' | b'\n') => Some(Stroke::Enter),
            (_, 8 | 127) => Some(Stroke::Erase),
            (_, b'\t') => stroke(' '),
            _ => stroke(byte.into()),
        }
    }
}

fn stroke(character: char) -> Option<Stroke> {
    harmless(character).map(Stroke::Char)
}
