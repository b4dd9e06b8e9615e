//! `parlour join`: this terminal as the guest of another Parlour.

use crate::options::{Common, address_to_connect_to};
use crate::sitting::{Event, HERE, Sitting};
use parlour::base::notation::Words;
use parlour::base::text::Msg;
use parlour::games::GameKind;
use parlour::link::{News, Report, Way};
use parlour::store::{LineField, Typed};
use parlour::table::{Origin, PlayerKind, Players, tidy_name};

#[derive(clap::Args)]
pub struct Options {
    /// Where the other Parlour listens
    #[arg(value_name = "HOST:PORT", value_parser = address_to_connect_to)]
    address: Typed,
    /// What the others call you
    #[arg(short, long, env = "USER", default_value = "")]
    name: String,
    #[command(flatten)]
    common: Common,
}

pub fn run(options: &Options) -> Result<(), String> {
    let sitting = &mut Sitting::new(GameKind::ALL[0], tidy_name(&options.name), &options.common);
    sitting.settings.field_mut(LineField::Connect).clone_from(&options.address);
    sitting.board.open(Way::Connect);
    let outcome = follow(sitting, &options.address);
    sitting.leave().and(outcome)
}

fn follow(sitting: &mut Sitting, address: &str) -> Result<(), String> {
    loop {
        let report = match sitting.next_event()? {
            Event::FromCall(report) => report,
            Event::Left => return Ok(()),
            Event::Nothing | Event::TakeOver => continue,
        };
        sitting.show(&report);
        let Report { news, caller, .. } = report;
        match news {
            News::Asked(question) => {
                sitting.tell(question.into());
                sitting.is_asked = true;
            }
            News::Dealt { players, game_line } => sit_down(sitting, players, &game_line)?,
            // Only a call that had its seat again is worth another, so this ends.
            News::Dropped(Msg::LinkLost) if caller.is_some() => {
                sitting.tell(Msg::LinkLost.into());
                sitting.board.open(Way::Connect);
            }
            News::Dropped(why) | News::NoNetwork(_, why) => return Err(sitting.spell(why.with(address))),
            News::Unplayable => return Err(sitting.spell(Msg::LinkGarbled.into())),
            News::Left if sitting.table.as_ref().is_some_and(|table| table.turn().winners().is_some()) => {
                return Ok(());
            }
            News::Left => return Err(sitting.spell(Msg::LinkLeft.into())),
            _ => {}
        }
    }
}

fn sit_down(sitting: &mut Sitting, players: Players, game_line: &str) -> Result<(), String> {
    let garbled = sitting.spell(Msg::LinkGarbled.into());
    let is_first = sitting.table.is_none();
    let mut options = Words::new(game_line);
    sitting.game = GameKind::read(&mut options).map_err(|_| &garbled)?;
    let table = sitting.open_table(Origin::GameLine { options })?;
    table.become_guest(players).map_err(|_| &garbled)?;
    for player in table.players_mut().by_seat.iter_mut().filter(|player| player.kind == PlayerKind::Person) {
        player.kind = HERE;
    }
    if let Some(code) = sitting.board.roster.code(Default::default()).filter(|_| is_first) {
        sitting.tell(Msg::TerminalCode.with(code));
    }
    Ok(())
}
