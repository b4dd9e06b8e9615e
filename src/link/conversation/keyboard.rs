//! Turns a terminal's bytes into strokes, without its escape sequences and telnet's commands.

use crate::link::saying::harmless;
use crate::link::terminal::Charset;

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
/// A terminal's list of its variables is the longest.
const LONGEST_OPTION: u8 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Char(char),
    Erase,
    Enter,
    /// Telnet wants echo, or does not.
    Echo(bool),
}

#[derive(Clone, Copy, Default)]
enum Within {
    #[default]
    Ready,
    Escape,
    /// So many bytes into it.
    Sequence(u8),
    Command,
    Option(u8),
    /// So many bytes into it, and whether the last was the start of a command.
    Subnegotiation(u8, bool),
    /// So many bytes are missing.
    Utf8(u8),
}

#[derive(Default)]
pub struct Keyboard {
    state: Within,
    /// The bits of a UTF-8 character so far.
    code: u32,
    /// Its first byte, while no other has come.
    lone_lead: Option<u8>,
    pub is_after_return: bool,
}

impl Keyboard {
    /// To be asked before a byte is heard. If that shows the one before it to be no UTF-8, this is its Latin-1 letter.
    pub fn interrupted_by(&mut self, byte: u8) -> Option<Stroke> {
        self.lone_lead.take().filter(|_| !matches!(byte, 0x80..0xC0)).and_then(|lead| stroke(lead.into()))
    }

    pub fn hear(&mut self, byte: u8, charset: Charset) -> Option<Stroke> {
        self.state = match (core::mem::take(&mut self.state), byte) {
            (Within::Option(verb @ (DO | DONT)), ECHO) => return Some(Stroke::Echo(verb == DO)),
            (Within::Option(_), _) | (Within::Subnegotiation(_, true), END) => Within::Ready,
            (Within::Subnegotiation(length @ ..LONGEST_OPTION, is_command), _) => {
                Within::Subnegotiation(length + 1, byte == IAC && !is_command)
            }
            (Within::Command, WILL..=DONT) => Within::Option(byte),
            (Within::Command, SUBNEGOTIATION) => Within::Subnegotiation(0, false),
            (Within::Command, END..) => Within::Ready,
            (_, IAC) => Within::Command,
            (state, 0) => state,
            (Within::Utf8(missing), 0x80..0xC0) => {
                self.code = self.code << 6 | u32::from(byte & 0x3F);
                if missing == 1 {
                    return char::from_u32(self.code).filter(|it| !it.is_ascii()).and_then(stroke);
                }
                Within::Utf8(missing - 1)
            }
            (_, ESCAPE) => Within::Escape,
            (Within::Escape, b'[' | b'O') | (_, CSI) => Within::Sequence(0),
            (Within::Sequence(length @ ..LONGEST_SEQUENCE), b' '..b'@' | b'[') => {
                Within::Sequence(length + 1)
            }
            (Within::Sequence(_), b'@'..=b'~') => Within::Ready,
            (_, ..0x80) => return self.ascii(byte),
            _ if let Some(character) = charset.decode(byte) => return stroke(character),
            (_, 0xC2..0xF5) => {
                let missing = 1 + u8::from(byte >= 0xE0) + u8::from(byte >= 0xF0);
                self.code = (byte & 0x3F >> missing).into();
                self.lone_lead = Some(byte);
                Within::Utf8(missing)
            }
            // Noise on the line often comes to this.
            (_, 0x80) => Within::Ready,
            // No UTF-8 starts so. CP437 has its letters first, and Latin-1 last.
            (_, 0x81..0xA9) => return Charset::Cp437.decode(byte).and_then(stroke),
            _ => return stroke(byte.into()),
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
