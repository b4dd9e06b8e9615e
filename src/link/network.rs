//! TCP, as the program needs it from a machine.
//!
//! Nothing here waits. After a call has said `WouldBlock`, the machine sends an event once it may be worth making again.
//! It is the same event as the [`Port`](super::Port)'s, and a needless one does no harm.

use super::Address;
use crate::base::text::Msg;

/// The machine's number for a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Socket(pub u32);

/// The far end has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkError {
    NoStack,
    /// Another program listens there.
    InUse,
    /// The address is not this machine's, or the port is not for everybody.
    NotAllowed,
    UnknownHost,
    /// Nobody listens there.
    Refused,
    Unreachable,
}

impl NetworkError {
    /// Its gap is the address.
    pub fn message(self) -> Msg {
        match self {
            Self::NoStack => Msg::LinkNoStack,
            Self::InUse => Msg::LinkPortInUse,
            Self::NotAllowed => Msg::LinkNotAllowed,
            Self::UnknownHost => Msg::LinkUnknownHost,
            Self::Refused => Msg::LinkNobodyListens,
            Self::Unreachable => Msg::LinkUnreachable,
        }
    }
}

pub trait Network {
    /// Only while it does not listen yet.
    fn listen(&mut self, address: Address) -> Result<(), NetworkError>;

    /// Only while it listens. `None` stands for `WouldBlock`.
    fn accept(&mut self) -> Option<Socket>;

    /// Begins to look the host up and to connect, or goes on with that. The address stays the same until it has an end.
    fn connect(&mut self, address: Address) -> nb::Result<Socket, NetworkError>;

    /// Takes at least one of the bytes that have arrived, and says how many. `into` is never empty.
    fn receive(&mut self, socket: Socket, into: &mut [u8]) -> nb::Result<usize, Closed>;

    /// Takes at least one of the bytes, and says how many. There is always one.
    fn send(&mut self, socket: Socket, bytes: &[u8]) -> nb::Result<usize, Closed>;

    fn close(&mut self, socket: Socket);

    /// Stops listening and connecting, closes every socket, and lets go of the stack.
    fn close_all(&mut self);
}
