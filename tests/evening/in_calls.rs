//! Taking back and the standing, with terminals and other Parlours at the table.

use crate::{saved, steps, twin};
use parlour::app::Command;
use parlour::base::random::Rng;
use parlour::link::Status;
use parlour::screen::ui::Key;
use parlour_twin::line::{Caller, Modem, Pair, Party};

/// Ana listens, and terminals with these names have come.
fn party(arguments: &str, names: &[&'static str]) -> Party {
    let mut party = Party::at(twin(&format!("LISTEN=6400 {arguments}")));
    for name in names {
        let mut person = Caller::new(name);
        person.answers_left = 2;
        party.telnet(person);
        party.wait(5);
    }
    party
}

/// Returns what each terminal shows after that.
fn says(party: &mut Party, terminal: usize, line: &str) -> Vec<String> {
    let before: Vec<_> = party.terminals.iter().map(|it| it.person.lines.len() - 1).collect();
    party.terminals[terminal].person.type_line(line);
    party
        .wait(3)
        .terminals
        .iter()
        .zip(before)
        .map(|(it, before)| it.person.lines[before..].join("\n"))
        .collect()
}

#[test]
fn a_callers_move_is_taken_back_once_everybody_has_agreed() {
    let party = &mut party("GAME=yamb SEATS=remote,remote,person", &["Bo", "Cy"]);
    assert!(says(party, 0, "back")[0].contains("nothing to take back"));
    assert!(says(party, 1, "yes")[1].contains("Not just now"));
    let before = steps(&mut party.host.twin);
    says(party, 0, "k 1 2");
    let told = says(party, 0, "back");
    assert!(
        told[0].contains("once everybody has agreed") && told[1].contains("Bo asks to take a move back"),
        "{told:?}"
    );
    party.host.twin.expect("Bo asks to take the last move back").keys(" \n1").click_on("Yes");
    assert_ne!(steps(&mut party.host.twin), before);
    let told = says(party, 1, "Yes");
    assert!(
        told.iter().all(|it| it.contains("The move is taken back.")) && told[0].contains("Throw 1"),
        "{told:?}"
    );
    assert_eq!(steps(&mut party.host.twin), before);
    assert!(saved(&mut party.host.twin).contains("\ntook-back 1\n"));
    assert!(says(party, 0, "k 3")[0].contains("Throw 2"));
}

#[test]
fn one_no_settles_it_and_a_later_move_makes_it_too_late() {
    let party = &mut party("GAME=yamb SEATS=remote,remote,person", &["Bo", "Cy"]);
    says(party, 0, "k 1 2");
    says(party, 0, "back");
    party.host.twin.keys("y");
    assert!(says(party, 1, "no").iter().all(|it| it.contains("Cy says no")));
    assert!(says(party, 0, "back")[0].contains("has been refused") && !party.host.twin.app.is_asking());
    says(party, 0, "k 1");
    says(party, 0, "back");
    party.host.twin.keys("y");
    says(party, 0, "w f max");
    let before = steps(&mut party.host.twin);
    assert!(says(party, 1, "yes")[1].contains("Too late"));
    assert_eq!(steps(&mut party.host.twin), before);
}

#[test]
fn an_amiga_by_itself_takes_back_at_once() {
    let party = &mut party("GAME=yamb SEATS=remote,person OPPONENT=easy", &["Bo"]);
    assert!(says(party, 0, "w s max")[0].contains("Free max"), "S is YambMUI's heading");
    party.wait(20);
    let told = &says(party, 0, "back")[0];
    assert!(told.contains("The move is taken back.") && told.contains("Throw 1"), "{told}");
    assert!(says(party, 0, "w f max")[0].contains("Free max"));
}

#[test]
fn a_terminal_is_told_the_standing_and_of_a_seat_that_changes() {
    let party = &mut party("GAME=briscas SEATS=person,remote", &["Bo"]);
    assert!(says(party, 0, "standing")[0].contains("Ana: 0 won at this table.\nBo: 0 won at this table."));
    party
        .host
        .twin
        .command(Command::Seats)
        .keys("2")
        .expect("Change seats")
        .click_on("Person")
        .click_on("OK");
    party.terminals[0].person.answers_left = usize::MAX;
    party.terminals[0].person.games_wanted = 2;
    party.terminals[0].person.type_line("look");
    party.until(|party| {
        party.host.twin.keys(" ");
        !party.host.twin.app.is_in_game()
    });
    party.wait(5).terminals[0].person.answers_left = 0;
    let told = &says(party, 0, "standing")[0];
    assert!(told.contains("Ana: ") && told.matches("of 1 tonight").count() == 2, "{told}");
    assert!(party.terminals[0].person.text().contains("The computer now plays for Ana"));
    let scores = party.host.twin.machine.disk.text("PROGDIR:Parlour.scores").unwrap();
    assert!(scores.contains(" 1 Bo\n") && !scores.contains("person = Bo"), "{scores}");
}

/// Ana deals a game of Yamb to Bo.
fn two_amigas() -> Pair {
    let mut pair = Pair::with_modems([twin("GAME=yamb ANSWER"), twin("PLAYER1=Bo DIAL=555")]);
    pair.until(|pair| {
        pair.twins.iter().all(|twin| twin.app.line_status() == Status::Playing && twin.app.is_in_game())
    });
    pair
}

/// Both write where the cursor is, until this holds.
fn play_until(pair: &mut Pair, is_done: impl Fn(&Pair) -> bool) {
    pair.until(|pair| {
        for twin in pair.twins.iter_mut().filter(|twin| twin.app.is_in_game()) {
            twin.key(if twin.app.allows(Command::Hint) { Key::SPACE } else { Key::Enter });
        }
        is_done(pair)
    });
}

fn writes(pair: &Pair) -> usize {
    pair.twins[0].machine.disk.autosave().unwrap_or_default().matches("\nwrite ").count()
}

#[test]
fn two_amigas_go_back_without_the_whole_game_being_told_again_and_end_alike() {
    let mut pair = two_amigas();
    let mut rng = Rng::new(1);
    for (cells, asker) in [(1, 1), (9, 0), (40, 1), (41, 0), (80, 1)] {
        play_until(&mut pair, |pair| writes(pair) >= cells);
        pair.wait(5);
        for _ in 0..1 + rng.below(3).min(cells as u16 - 1) {
            let before = (steps(&mut pair.twins[0]).len(), pair.twins[0].machine.port.sent.len());
            pair.twins[asker].command(Command::TakeBack);
            if asker == 0 && pair.twins[0].app.is_asking() {
                pair.twins[0].keys("y");
            }
            pair.wait(5);
            match asker {
                0 => pair.twins[1].expect("Ana asks to take a move back").command(Command::TakeBack),
                _ => pair.twins[0].expect("Bo asks to take the last move back").keys("y"),
            };
            pair.wait(30);
            assert!(
                steps(&mut pair.twins[0]).len() < before.0
                    && pair.twins[0].machine.port.sent.len() < before.1 + 1200
            );
        }
    }
    play_until(&mut pair, |pair| pair.twins.iter().all(|twin| !twin.app.is_in_game()));
    let [dealer, guest] = pair.twins.each_mut().map(|twin| {
        let text = twin.text();
        text[text.find(" wins!").expect("a winner")..text.find("Next game").expect("a plaque")].to_string()
    });
    assert_eq!(dealer, guest);
    for twin in &pair.twins {
        let scores = twin.machine.disk.text("PROGDIR:Parlour.scores").unwrap();
        assert_eq!(scores.matches("yamb.tonight").count(), 2, "{scores}");
    }
}

#[test]
fn a_call_that_drops_while_a_move_is_taken_back_comes_back_to_the_same_game() {
    for beats in (0..60).step_by(4) {
        let mut pair = two_amigas();
        play_until(&mut pair, |pair| writes(pair) >= 12);
        pair.wait(5).twins[1].command(Command::TakeBack);
        pair.wait(5).twins[0].keys("y");
        (0..beats).for_each(|_| pair.beat());
        pair.modems.iter_mut().flatten().for_each(Modem::lose_carrier);
        pair.until(|pair| pair.twins[1].app.is_asking()).twins[1].key(Key::Enter);
        pair.until(|pair| pair.twins.iter().all(|twin| twin.app.line_status() == Status::Playing)).wait(60);
        play_until(&mut pair, |pair| writes(pair) >= 16);
        let [dealer, guest] = pair.wait(5).twins.each_mut().map(|twin| {
            let text = twin.text();
            text[text.find(" Ana ").expect("a name")..].split(' ').take(4).collect::<Vec<_>>().join(" ")
        });
        assert_eq!(dealer, guest, "after {beats} beats");
    }
}

#[test]
fn a_seat_that_the_amiga_takes_over_meanwhile_is_not_given_back_to_its_caller() {
    let party = &mut party("GAME=yamb SEATS=person,remote,remote", &["Bo", "Cy"]);
    party.terminals[0].end = None;
    party.wait(3).host.twin.command(Command::Seats).command(Command::TakeOver).click_on("OK");
    assert!(saved(&mut party.host.twin).contains("seat 2 normal 0 Bo\n"));
}
