//! What the status bar says.

use super::Screen;
use super::script::Act;
use crate::base::text::{Msg, Phrase};
use crate::games::briscas::{Briscas, Card, Circle, Step};
use crate::rules::{Advice, Seat};
use crate::screen::Scene;
use crate::screen::ui::Ui;

#[derive(Clone, Copy)]
pub struct Swapped {
    pub seat: Seat,
    /// With the first swap.
    pub taken: Card,
    /// The 7 and then the 2.
    pub is_double: bool,
    pub is_this_turn: bool,
}

impl Swapped {
    /// Whether a step of this seat's makes it old news. A person must have had a turn in which to read it.
    pub fn is_stale(self, mover: Seat, scene: &Scene<Briscas>) -> bool {
        let awaits_reader = !scene.is_person(self.seat) && scene.viewer.is_some();
        mover != self.seat && (scene.is_person(mover) || !awaits_reader)
    }
}

pub fn status(screen: &Screen, scene: &Scene<Briscas>, ui: &mut Ui) {
    let face_up = &screen.script.face_up;
    let trick = &face_up.trick;
    let is_for_two = face_up.circle == Circle::Two;
    let name = |seat| scene.players.name(seat);
    let swapped = screen.swapped.map(|Swapped { seat, taken, is_double, .. }| {
        let given = if taken.number() == 7 { Msg::BriscasTwo } else { Msg::BriscasSeven };
        let told = if is_double { Msg::BriscasSwappedTwice } else { Msg::BriscasSwapped };
        told.with(name(seat)).with(given).with(taken.name()).with(taken.suit().name())
    });
    let (news, remark) = match (screen.script.act(), scene.turn.seat()) {
        (Some(Act::Behold), _) => {
            let won = if trick.points == 0 { Msg::BriscasTrickEmpty } else { Msg::BriscasTrickWon };
            let won = won.with(name(trick.winner)).with(trick.points).spell(ui.words);
            return ui.status(&Msg::PlayGoOn.with(&*won), Some(&trick.explanation()));
        }
        (Some(Act::Fly { .. } | Act::Count), _) | (_, None) => (Phrase::plain(""), None),
        (Some(Act::HandOver), Some(seat)) => (Msg::BriscasHandOver.with(name(seat)), swapped),
        (None, Some(seat)) if scene.person_to_move().is_some() => {
            let turn = if trick.lead().is_none() { Msg::BriscasToLead } else { Msg::BriscasToReply };
            let offer =
                scene.view.swap().map(|swap| Msg::BriscasMaySwap.with(swap.card(face_up.trump).number()));
            // What the other player has taken is news; that a swap can be made, its button says too.
            let theirs = swapped.filter(|_| screen.swapped.is_some_and(|swapped| swapped.seat != seat));
            let standing = trick.lead().filter(|_| !is_for_two).map(|_| trick.standing(name(trick.winner)));
            (turn.with(name(seat)), screen.hint.map(hint).or(theirs).or(offer).or(swapped).or(standing))
        }
        // The computers' cards follow each other too quickly for words.
        (_, Some(seat)) if !is_for_two && scene.players.kind(seat).level().is_some() => {
            (Phrase::plain(""), None)
        }
        (_, Some(seat)) => (Msg::PlayWaiting.with(name(seat)), swapped),
    };
    ui.status(&news, scene.notice.or(remark.as_ref()));
}

fn hint(Advice { step, reason }: Advice<Step>) -> Phrase<'static> {
    match step {
        Step::Play(card) => Msg::BriscasHintPlay.with(card.name()).with(card.suit().name()).with(reason),
        _ => Msg::BriscasHintSwap.with(reason),
    }
}
