//! Amiga to Amiga: one deals and judges, and the other is its guest. docs/protocol.md has the wire.

mod channel;
mod dealer;
mod edition;
mod frame;
mod guest;

pub use frame::{Deframer, Frame};

use super::clock::SECOND;
use super::saying::harmless_line;
use super::{Clock, Exchange, News, Outbox, Remark, Way, saying};
use crate::base::notation::{Words, number};
use crate::base::text::Msg;
use crate::table::{Due, tidy_name};
use channel::{Channel, Message};
use core::fmt::Write;
use dealer::Dealer;
use edition::Edition;
use guest::Guest;

const VERSION: u16 = 1;
/// Says "Parlour here", and leaves no mark on a terminal.
pub const KNOCK: [u8; 4] = *b" \0\0\x08";
const GAME: u8 = b'G';
const CHAT: u8 = b'C';
const GOODBYE: u8 = b'B';
/// It starts a line of chat that names its own speaker, or has none. Version 1.0 drops it, as it does any control.
const RELAYED: &str = "\x01";
const HEARTBEAT: u32 = 5 * SECOND;
const SILENCE: u32 = 45 * SECOND;
/// A claim to deal is a rank times this, plus a lot.
const RANK: u16 = 10_000;
/// From this rank on, a Parlour will not be a guest.
const MUST_DEAL: u16 = 2 * RANK;

/// Whether these last bytes can only be another Parlour's: a knock, or the start of its hello.
pub fn is_recognised(tail: [u8; 4]) -> bool {
    tail == KNOCK || tail == *b"{G0h"
}

enum Role {
    /// Until the other's hello; with this claim to deal.
    Open(u16),
    Dealer(Dealer),
    Guest(Guest),
}

pub struct Peer {
    deframer: Deframer,
    game: Channel,
    chat: Channel,
    edition: Edition,
    role: Role,
    beat_at: u32,
    silent_at: u32,
    is_on_cable: bool,
}

impl Peer {
    #[inline(never)]
    pub fn new(way: Option<Way>, lot: u16, exchange: &Exchange, clock: &mut Clock) -> Self {
        let code = exchange.roster.ticket.map_or(0, |ticket| ticket.code);
        let (rank, code, lines) = match way {
            _ if exchange.table().is_some_and(|table| table.is_guest()) => {
                (0, code, guest::lines_to_go_on_from(exchange))
            }
            _ if exchange.must_deal => (MUST_DEAL, 0, 0),
            Some(Way::Answer | Way::Listen) => (MUST_DEAL, 0, 0),
            Some(Way::Direct) => (RANK, code, 0),
            Some(Way::Dial | Way::Connect) | None => (0, code, 0),
        };
        let claim = rank + lot % RANK;
        let mut game = Channel::new(GAME);
        write!(game.message, "hello {VERSION} {claim} {code} {lines} {}", &**exchange.here.name).ok();
        let beat_at = clock.after(HEARTBEAT);
        let silent_at = clock.after(SILENCE);
        let deframer = Deframer::default();
        let chat = Channel::new(CHAT);
        Self {
            deframer,
            game,
            chat,
            edition: Edition::default(),
            role: Role::Open(claim),
            beat_at,
            silent_at,
            is_on_cable: way == Some(Way::Direct),
        }
    }

    pub fn is_greeted(&self) -> bool {
        !matches!(self.role, Role::Open(_))
    }

    /// Says whether the byte has finished a frame.
    pub fn hear(&mut self, byte: u8, exchange: &mut Exchange, clock: &mut Clock) -> bool {
        let is_busy = self.holds_step(exchange)
            || matches!(&self.role, Role::Dealer(dealer) if dealer.is_catching_up());
        let is_seated = exchange.caller.is_seated;
        let Some(frame) = self.deframer.hear(byte) else { return false };
        self.silent_at = clock.after(SILENCE);
        self.edition.hear(&frame);
        if frame.kind == GOODBYE {
            exchange.report(News::Left);
        } else if self.chat.hear(&frame) {
            let heard = saying(frame.message);
            match (&mut self.role, frame.message.strip_prefix(RELAYED)) {
                (Role::Guest(_), Some(line)) if is_seated => exchange.report(News::Told(harmless_line(line))),
                _ if is_seated => exchange.report(News::Said(heard)),
                (Role::Dealer(dealer), _) => dealer.guess(&heard, exchange),
                _ => {}
            }
        } else if !(is_busy && frame.kind == GAME) && self.game.hear(&frame) {
            let understood = match &mut self.role {
                Role::Open(claim) => {
                    greet(*claim, frame.message, self.is_on_cable, exchange).map(|role| self.role = role)
                }
                Role::Dealer(dealer) => dealer.hear(frame.message, exchange).ok_or(Msg::LinkGarbled),
                Role::Guest(guest) => guest.hear(frame.message, exchange).ok_or(Msg::LinkGarbled),
            };
            if let Err(why) = understood {
                exchange.report(News::Dropped(why));
            }
        }
        true
    }

    /// Says whether it has done anything. `out` is empty.
    pub fn work(&mut self, baud: u32, exchange: &mut Exchange, out: &mut Outbox, clock: &mut Clock) -> bool {
        if clock.has_passed(self.silent_at) {
            exchange.report(News::Dropped(Msg::LinkLost));
        }
        if clock.has_passed(self.beat_at) {
            self.beat_at = clock.after(HEARTBEAT);
            self.chat.owes_acknowledgement = true;
        }
        let has_worked = self.game.message.is_empty()
            && match &mut self.role {
                Role::Open(_) => false,
                Role::Dealer(dealer) => {
                    dealer.speak(exchange, &mut self.edition, &mut self.game.message, clock)
                }
                Role::Guest(guest) => guest.speak(exchange, &mut self.game.message),
            };
        // A guest shows chat only once it has its code.
        let may_chat = match &self.role {
            Role::Open(_) => false,
            Role::Dealer(dealer) => dealer.has_code_arrived(self.game.message.is_empty()),
            Role::Guest(_) => true,
        };
        if may_chat
            && self.chat.message.is_empty()
            && let Some(remark) = exchange.caller.remarks.pop_front()
        {
            self.write_remark(&remark, exchange);
        }
        // The dealer sends the next step only when the guest's screen has taken the last.
        if !self.holds_step(exchange) {
            self.game.acknowledge(out);
        }
        self.chat.acknowledge(out);
        self.edition.speak(out);
        // A second, and the time of 120 bytes.
        let patience = SECOND + 1200 * SECOND / baud;
        self.game.send(patience, out, clock);
        self.chat.send(patience, out, clock);
        has_worked || !out.is_empty()
    }

    /// Thrice, since nobody stays to hear it acknowledged.
    pub fn say_goodbye(out: &mut Outbox) {
        (0..3).for_each(|_| Frame { kind: GOODBYE, number: 0, message: "" }.write(out));
    }

    fn write_remark(&mut self, remark: &Remark, exchange: &Exchange) {
        let message: &mut Message = &mut self.chat.message;
        let is_between_two = exchange.roster.count() <= 1 && exchange.here.callers_wanted <= 1;
        match remark {
            Remark::Chat { text, .. } if is_between_two || matches!(self.role, Role::Guest(_)) => {
                _ = message.push_str(text)
            }
            _ => {
                message.push_str(RELAYED).ok();
                remark.spell(exchange.words).chars().try_for_each(|character| message.push(character)).ok();
            }
        }
    }

    fn holds_step(&self, exchange: &Exchange) -> bool {
        matches!(self.role, Role::Guest(_))
            && exchange.table().is_some_and(|table| table.due() != Due::Nothing)
    }
}

/// Hears the other's hello.
fn greet(own_claim: u16, hello: &str, is_on_cable: bool, exchange: &mut Exchange) -> Result<Role, Msg> {
    let mut words = Words::new(hello);
    if words.next() != Some("hello") || count(&mut words) != Some(VERSION) {
        return Err(Msg::LinkOtherVersion);
    }
    let claim = count(&mut words).ok_or(Msg::LinkGarbled)?;
    let code = count(&mut words).ok_or(Msg::LinkGarbled)?;
    let lines = count(&mut words).ok_or(Msg::LinkGarbled)?;
    let name = tidy_name(&saying(words.rest()));
    // Equal lots go by the names. If those are equal too, the next call draws again.
    let own = (own_claim, &**exchange.here.name);
    let other = (claim, &*name);
    if own == other && !is_on_cable {
        Err(Msg::LinkEcho)
    } else if own == other || own_claim.min(claim) >= MUST_DEAL {
        Err(Msg::LinkBothDeal)
    } else if own < other {
        exchange.caller.name = name;
        Ok(Role::Guest(Guest::default()))
    } else {
        Ok(Role::Dealer(Dealer::new(name, code, lines, exchange)))
    }
}

#[inline(never)]
fn count(words: &mut Words) -> Option<u16> {
    number(words.next()?)?.try_into().ok()
}
