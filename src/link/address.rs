//! A host and a port, as people write them.

use crate::base::notation::number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address<'a> {
    /// A name or four numbers. Empty stands for every address of this machine.
    pub host: &'a str,
    pub port: u16,
}

impl<'a> Address<'a> {
    /// Reads `PORT` or `ADDRESS:PORT`. It takes no name, since a lookup could keep the player waiting.
    pub fn to_listen_at(text: &'a str) -> Option<Self> {
        Self::read(text).filter(|address| address.host.is_empty() || address.numbers().is_some())
    }

    /// Reads `HOST:PORT`.
    pub fn to_connect_to(text: &'a str) -> Option<Self> {
        Self::read(text).filter(|address| !address.host.is_empty())
    }

    /// The host's IPv4 address, unless it is a name.
    pub fn numbers(self) -> Option<[u8; 4]> {
        let mut numbers = [0; 4];
        let mut parts = self.host.as_bytes().split(|&byte| byte == b'.');
        for place in &mut numbers {
            *place = number(str::from_utf8(parts.next()?).ok()?)?.try_into().ok()?;
        }
        parts.next().is_none().then_some(numbers)
    }

    /// A space does for the colon, as with telnet.
    #[inline(never)]
    fn read(text: &'a str) -> Option<Self> {
        let text = text.trim_ascii();
        let gap = text.bytes().rposition(|byte| matches!(byte, b':' | b' '));
        let (host, port) = gap.map_or(("", text), |gap| (&text[..gap], &text[gap + 1..]));
        let port = u16::try_from(number(port)?).ok().filter(|&port| port > 0)?;
        let host = host.trim_ascii();
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-_".contains(&byte);
        host.bytes().all(is_plain).then_some(Self { host, port })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_takes_only_what_it_can_use() {
        let address = |host, port| Some(Address { host, port });
        for (text, to_listen, to_connect) in [
            ("6400", address("", 6400), None),
            (" 127.0.0.1:23 ", address("127.0.0.1", 23), address("127.0.0.1", 23)),
            ("amiga.example 65535", None, address("amiga.example", 65535)),
            ("1.2.3.256:23", None, address("1.2.3.256", 23)),
            ("localhost", None, None),
            ("localhost:0", None, None),
            ("65536", None, None),
            ("[::1]:23", None, None),
            ("", None, None),
        ] {
            assert_eq!((Address::to_listen_at(text), Address::to_connect_to(text)), (to_listen, to_connect));
        }
    }
}
