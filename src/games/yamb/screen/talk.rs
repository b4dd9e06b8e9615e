//! What the status bar says.

use super::grid::{Band, Spot};
use super::{Screen, Stage, announces, is_amigas_turn, rolls_on, settings};
use crate::base::text::{Msg, Phrase};
use crate::games::yamb::{Announcement, Cell, Column, Row, Step, Yamb};
use crate::rules::Advice;
use crate::screen::Scene;
use crate::screen::ui::Ui;

type Lines<'a> = (Phrase<'a>, Option<Phrase<'a>>);

static COLUMN_RULES: [Msg; Column::COUNT] = [
    Msg::YambAboutDown,
    Msg::YambAboutFree,
    Msg::YambAboutUp,
    Msg::YambAboutAnnouncement,
    Msg::YambAboutHand,
    Msg::YambAboutDirect,
    Msg::YambAboutFromMiddle,
    Msg::YambAboutToMiddle,
    Msg::YambAboutMaximum,
    Msg::YambAboutObligation,
];

pub fn status(screen: &Screen, scene: &Scene<Yamb>, ui: &mut Ui) {
    let (news, remark) = match screen.explained {
        Some(spot) => explain(spot, screen, scene.view),
        None if screen.stage != Stage::Held && is_amigas_turn(scene) => (Msg::YambAmigaPlays.into(), None),
        None if scene.view.throws() == 0 => between_turns(screen, scene),
        None => in_turn(screen, scene),
    };
    ui.status(&news, scene.notice.or(remark.as_ref()));
}

fn explain(Spot { column, band }: Spot, screen: &Screen, game: &Yamb) -> Lines<'static> {
    let bonus_from = game.options().bonus_from;
    let sum = column.map(|column| game.sheet(screen.shown).cells(column).faces_sum);
    let of_row = |row: Row, rule: Msg| Some(Msg::YambRowIs.with(row.name()).with(rule));
    let of_band = match (band, sum) {
        (Band::Heading, _) => None,
        (Band::Row(row @ (Row::Max | Row::Min)), _) => of_row(row, Msg::YambAboutSpread),
        (Band::Row(row @ Row::Kenta), _) => of_row(row, Msg::YambAboutKenta),
        (Band::Row(row @ Row::Triling), _) => of_row(row, Msg::YambAboutTriling),
        (Band::Row(row @ Row::Full), _) => of_row(row, Msg::YambAboutFull),
        (Band::Row(row @ Row::Poker), _) => of_row(row, Msg::YambAboutPoker),
        (Band::Row(row @ Row::Yamb), _) => of_row(row, Msg::YambAboutYamb),
        (Band::Row(row), _) => {
            Some(Msg::YambFaceIs.with(row.name()).with(Msg::YambAboutFace).with(bonus_from))
        }
        (Band::Sum(0), Some(sum)) if sum < bonus_from => {
            Some(Msg::YambToBonus.with(bonus_from).with(bonus_from - sum))
        }
        (Band::Sum(0), _) => Some(Msg::YambAboutBonus.with(bonus_from)),
        (Band::Sum(1), _) => Some(Msg::YambAboutProduct.into()),
        (Band::Sum(_), _) => Some(Msg::YambAboutFigures.into()),
    };
    match column {
        Some(column) => (Msg::YambColumnIs.with(column.name()).with(COLUMN_RULES[column as usize]), of_band),
        None => (Phrase::plain(""), of_band),
    }
}

/// A message whose first two gaps name the cell.
#[inline(never)]
fn of_cell<'a>(msg: Msg, Cell { column, row }: Cell) -> Phrase<'a> {
    msg.with(column.name()).with(row.name())
}

fn between_turns<'a>(screen: &Screen, scene: &Scene<'a, Yamb>) -> Lines<'a> {
    let game = scene.view;
    let news = match game.last_entry() {
        Some(entry) => {
            let msg = if entry.value == 0 { Msg::YambCrossed } else { Msg::YambWrote };
            of_cell(msg, entry.cell).with(scene.players.name(entry.seat)).with(entry.value)
        }
        None if settings(scene).pairs && !game.options().pairs => Msg::YambNoPairs.into(),
        None => Msg::YambWelcome.into(),
    };
    let Some(seat) = scene.turn.seat() else { return (news, Some(Msg::YambSheetsFull.into())) };
    let prompt = if scene.is_person(seat) { Msg::YambEnterThrows } else { Msg::YambEnterGoesOn };
    let next = if game.directed().is_some() { Msg::YambNextDirected } else { Msg::YambNext };
    let row = game.directed().unwrap_or(Row::Ones).name();
    (news, (screen.stage == Stage::Held).then(|| next.with(scene.players.name(seat)).with(prompt).with(row)))
}

fn in_turn<'a>(screen: &Screen, scene: &Scene<'a, Yamb>) -> Lines<'a> {
    let game = scene.view;
    let task = match game.throws() {
        _ if scene.person_to_move().is_none() => Msg::YambPlays,
        _ if matches!(screen.stage, Stage::Rolling(_)) && rolls_on(scene) => Msg::YambRolling,
        3 => Msg::YambLastThrow,
        _ if settings(scene).throws_chosen => Msg::YambChooseThrown,
        _ => Msg::YambChooseKept,
    };
    let remark = match (screen.hint, game.bound_cell()) {
        (Some(advice), _) => Some(hint(advice)),
        (_, Some(cell)) if cell.column == Column::Direct => Some(of_cell(Msg::YambIsDirected, cell)),
        (_, Some(cell)) => Some(of_cell(Msg::YambIsAnnounced, cell)),
        _ if game.announced().is_some() => Some(Msg::YambIsLoose.into()),
        _ if !screen.may_play(scene) => None,
        _ if announces(game, screen.cursor) => Some(of_cell(Msg::YambSelectedToAnnounce, screen.cursor)),
        _ => Some(of_cell(Msg::YambSelected, screen.cursor)),
    };
    (task.with(scene.turn.seat().map_or("", |seat| scene.players.name(seat))).with(game.throws()), remark)
}

fn hint(Advice { step, reason }: Advice<Step>) -> Phrase<'static> {
    match step {
        Step::Write(cell) => of_cell(Msg::YambHintWrite, cell).with(reason),
        Step::Announce(Announcement::Certain(row)) => Msg::YambHintAnnounceRow.with(reason).with(row.name()),
        Step::Announce(Announcement::Loose) => Msg::YambHintAnnounce.with(reason),
        _ => Msg::YambHintThrow.with(reason),
    }
}
