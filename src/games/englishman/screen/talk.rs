//! What the status bar and the dialogs say.

use super::trail::{Footprint, NUMERALS, Told};
use super::{Screen, Stage};
use crate::base::text::{Arg, Catalog, Msg, Paragraph, Phrase};
use crate::games::englishman::beanstalk::HEIGHT;
use crate::games::englishman::player::jack_could_win;
use crate::games::englishman::{Ending, Englishman, GIANT, JACK, Place, STALL_TURNS, Step};
use crate::rules::Game;
use crate::screen::Scene;
use crate::screen::gfx::font;
use crate::screen::ui::{Ui, look};

/// `speaker` is a player's name, or the word for a hint.
#[inline(never)]
fn sentence(told: Told, speaker: Arg) -> Phrase {
    let (msg, to) = match told.step {
        Step::Deal(_) | Step::NoSetup => (Msg::EnglishmanDidNoSetup, 0),
        Step::EndTurn => (Msg::EnglishmanDidEnd, 0),
        Step::Setup { to, .. } => (Msg::EnglishmanDidSetup, to.stack),
        Step::Move { to, .. } => (Msg::EnglishmanDidMove, to),
        Step::Four { to, .. } => (Msg::EnglishmanDidFour, to),
        Step::Cycle(_) => (Msg::EnglishmanDidCycle, 0),
        Step::Take(..) => (Msg::EnglishmanDidTake, 0),
        Step::Discard(_) => (Msg::EnglishmanDidDiscard, 0),
    };
    let phrase = msg.with(speaker);
    told.moved.map_or(phrase, |(card, from)| phrase.with(card.name()).with(from + 1).with(to + 1))
}

/// As many moves as a line holds, by the numerals with which their cards are marked.
fn list(trail: &[Footprint], words: &dyn Catalog) -> Paragraph {
    let mut line = Paragraph::new();
    for (print, numeral) in trail.iter().zip(NUMERALS) {
        let Some((card, from)) = print.told.moved else { continue };
        let to: Arg = match print.told.step {
            Step::Setup { to: Place { stack, .. }, .. }
            | Step::Move { to: stack, .. }
            | Step::Cycle(stack) => (stack + 1).into(),
            _ => Msg::EnglishmanStalkPlace.into(),
        };
        let before = line.len();
        Msg::EnglishmanShortMove
            .with(numeral)
            .with(card.name())
            .with(from + 1)
            .with(to)
            .append(words, &mut line);
        if font::width(&line) > Ui::STATUS_WIDTH {
            line.truncate(before);
            break;
        }
        line.push(' ').ok();
    }
    line.pop();
    line
}

/// What to ask before a step that loses at once, or that lets the other side win in its turn.
#[inline(never)]
pub fn warning(game: &Englishman, step: Step, heeds_threats: bool) -> Option<Phrase<'static>> {
    let mut after = game.clone();
    after.apply(step).ok()?;
    let [spare_now, ..] = after.progress.spare();
    let lacking = HEIGHT - after.progress.height;
    Some(match (game.loses_at_once(step), after.turn().seat()) {
        (Some(Ending::Starved), _) if spare_now < 0 => Msg::EnglishmanAskTooHigh
            .with(after.progress.top)
            .with(lacking)
            .with(lacking.saturating_add_signed(spare_now)),
        (Some(Ending::Starved), _) => Msg::EnglishmanAskStarved.into(),
        (Some(_), _) => Msg::EnglishmanAskWords.into(),
        _ if !heeds_threats || after.turn() == game.turn() => return None,
        (_, Some(GIANT)) if after.giant_could_win() => Msg::EnglishmanAskGiantWins.into(),
        (_, Some(JACK)) if jack_could_win(&after) => Msg::EnglishmanAskJackWins.into(),
        _ => return None,
    })
}

pub fn status(screen: &Screen, scene: &Scene<Englishman>, ui: &mut Ui) {
    let trail = screen.trail_to_show(scene);
    let is_listed = trail.len() > 1 && screen.stage == Stage::Open && scene.person_to_move().is_some();
    let last = screen.last.map(|told| sentence(told, scene.players.name(told.seat).into()));
    let plain = lines(screen, scene, last);
    // A list is slow to put together, and ends with the last move.
    if !ui.group(1, look(&(&plain, is_listed, scene.notice))) {
        return;
    }
    let listed = is_listed.then(|| list(trail, ui.words));
    let (news, remark) =
        listed.as_deref().map_or(plain, |list| lines(screen, scene, Some(Phrase::plain(list))));
    ui.status(&news, scene.notice.or(remark.as_ref()));
}

/// The news, and a remark. `last` tells of the latest moves.
#[inline(never)]
fn lines<'a>(
    screen: &Screen,
    scene: &Scene<'a, Englishman>,
    last: Option<Phrase<'a>>,
) -> (Phrase<'a>, Option<Phrase<'a>>) {
    /// The coming draw is told of when so many turns are left.
    const DRAW_NOTICE: u8 = 10;
    let game = scene.view;
    let name = |seat| scene.players.name(seat);
    let has_trail = !screen.trail_to_show(scene).is_empty();
    match (screen.stage, game.ending(), scene.turn.seat(), screen.hint) {
        (Stage::Pointing(_) | Stage::Flying(..) | Stage::Pause, ..) => {
            (last.unwrap_or(Phrase::plain("")), None)
        }
        (_, Some(ending), ..) => (ending.cause().into(), last),
        (_, _, None, _) => (Phrase::plain(""), None),
        (_, _, Some(seat), _) if scene.person_to_move().is_none() => {
            (Msg::PlayWaiting.with(name(seat)), last)
        }
        (_, _, Some(seat), Some(advice)) => {
            (sentence(Told::new(game, seat, advice.step), Msg::MenuHint.into()), Some(advice.reason.into()))
        }
        (_, _, Some(seat), None) => {
            let task = match (screen.selection.chosen.is_some(), game.in_setup()) {
                (true, true) => Msg::EnglishmanSetupWhere,
                (true, false) => Msg::EnglishmanWhere,
                (false, true) => Msg::EnglishmanSetupWhich,
                _ if seat == JACK => Msg::EnglishmanJackToMove,
                _ if game.moves_left() == 1 => Msg::EnglishmanGiantAgain,
                _ => Msg::EnglishmanGiantToMove,
            };
            let task = task.with(name(seat)).with(game.moves_left());
            let alarm = match STALL_TURNS - game.quiet_turns() {
                _ if screen.warns(scene) && seat == JACK => Some(Msg::EnglishmanWarning.into()),
                _ if screen.warns(scene) => Some(Msg::EnglishmanWarningOfJack.into()),
                turns @ ..=DRAW_NOTICE => Some(Msg::EnglishmanDrawIn.with(turns)),
                _ => None,
            };
            match alarm {
                // What the other side has done matters more than a task that the player knows by now.
                Some(_) if has_trail && screen.selection.chosen.is_none() => (last.unwrap_or(task), alarm),
                _ => (task, alarm.or(last)),
            }
        }
    }
}
