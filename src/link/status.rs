//! How a call comes about, and how far it has come.

/// How a call comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Answer,
    Dial,
    /// A null-modem cable.
    Direct,
    /// Over TCP.
    Listen,
    Connect,
}

impl Way {
    pub fn is_outgoing(self) -> bool {
        matches!(self, Self::Dial | Self::Connect)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Closed,
    Starting,
    Waiting,
    Answering,
    Dialling,
    /// Nobody has shown up on the cable yet.
    OnCable,
    /// For calls over TCP.
    Listening,
    Connecting,
    Connected,
    /// Somebody is seated, if only in the waiting room.
    Playing,
    HangingUp,
}
