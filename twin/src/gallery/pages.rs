use super::Album;
use crate::line::{Call, Caller, Party};
use parlour::app::Command;
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour::store::Topic;

pub fn all(album: &mut Album) {
    let scores = "yamb.normal-5 = 1402 1994-05-30 Željko;yamb.normal-5 = 1187 1994-06-01 Ana";
    let twin = &mut album.start(&[("PROGDIR:Parlour.scores", scores)], "SEED=5");
    album.add("The title page", twin);
    album.add("Help", twin.key(Key::Help));
    album.add("About", twin.command(Command::About));
    album.add("Languages", twin.key(Key::Escape).keys("l"));
    album.add("A start page", twin.key(Key::Escape).keys("2"));
    album.add("Typing a name", twin.keys("2Zeljko"));
    album.add("Scores", twin.keys("\nh"));
    album.add("A game's settings", twin.command(Command::Settings(Topic::Game(GameKind::Yamb.descriptor()))));
    album.add("General settings", twin.command(Command::Settings(Topic::General)));
    twin.command(Command::Choose(GameKind::Briscas)).keys("\n1 ");
    album.add("Saving", twin.command(Command::Save));
    album.add("Leaving", twin.keys("\n\n").key(Key::Escape));
    album.add("A game to continue", twin.key(Key::Enter));
    album.add("Modem and network", twin.command(Command::Modem));
    album.add("Typing a password", twin.keys("wtea"));
    let mut call = Call::to(album.start(&[], "SEED=5 GAME=briscas ANSWER"));
    album.add("Waiting for a call", &mut call.wait(1).twin);
    let mut party =
        Party::at(album.start(&[], "SEED=5 GAME=yamb SEATS=person,remote,remote,remote LISTEN=6400"));
    let terminal = party.telnet(Caller::new(""));
    party.terminals[terminal].person.answers_left = 0;
    party.wait(2).terminals[terminal].person.typed.extend(b"\rBo\r");
    album.add("The waiting room", &mut party.wait(3).host.twin);
    party.host.twin.keys("s");
    party.terminals.clear();
    album.add("A seat is kept", &mut party.wait(3).host.twin);
}
