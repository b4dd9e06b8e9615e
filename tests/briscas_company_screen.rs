//! Briscas for three and for four, at the screen and with callers.

use parlour::app::{Command, Event};
use parlour::base::text::Language;
use parlour::games::briscas::{Sign, Signals};
use parlour::screen::gfx::font;
use parlour::screen::ui::Key;
use parlour_twin::line::{Caller, Party};
use parlour_twin::{Disk, NTSC, PAL, Twin, scripts};

/// Seat 3 holds the ace and the 3 of trumps, and the other pair's seat 4 the rey.
const DECK: &str = "deck 4c 5c 1o 12o 4e 5e 3o 7e 4b 5b 6b 7b 6o 2o 2c 2e 2b 4o 5o 6c 6e 7o 7c 10o 10c 10e 10b \
    11o 11c 11e 11b 12c 12e 12b 3c 3e 3b 1c 1e 1b";

fn open(height: i32, head: &str, steps: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put("Work:game", format!("game briscas players=4{head};{DECK};{steps}").replace(';', "\n"));
    Twin::on(disk, height, "SEED=1 FILE=Work:game")
}

const COMPUTERS: &str = ";seat 1 person 0 Ana;seat 2 easy 0 Bo;seat 3 normal 0 Cy;seat 4 expert 0 Di";

#[test]
fn the_table_shows_partners_the_lead_the_winner_so_far_and_each_sides_points() {
    for (height, name) in [(NTSC, "ntsc"), (PAL, "pal")] {
        let mut twin = open(height, COMPUTERS, "play 4c;play 5c;play 3o;play 7e;play 6b;play 7b");
        twin.expect("Led").expect("Di is winning the trick so far. Points in it: 0.");
        twin.expect("Partner's trumps: ace (raised brows)").expect("Ana Cy 10").expect("Bo Di 0");
        assert!(!twin.shows("pout"));
        twin.matches(&format!("briscas-four-{name}"));
    }
}

#[test]
fn any_three_signs_fit_beside_the_face() {
    for language in Language::ALL {
        for set in (0..32u8).filter(|set| set.count_ones() <= 3) {
            let signs = Sign::ALL.into_iter().filter(|&sign| set >> sign as u8 & 1 == 1);
            let words = signs.fold(Signals::default(), Signals::with).spell(&language);
            assert!(font::wrap(&words, 266).count() <= 2, "{words}");
        }
    }
}

#[test]
fn without_signals_the_face_says_nothing() {
    assert!(!open(NTSC, &format!(" signals=no{COMPUTERS}"), "").expect("Partner").shows("trumps:"));
}

#[test]
fn a_hand_and_its_signals_show_only_once_its_owner_has_taken_over() {
    let mut twin =
        open(NTSC, ";seat 1 person 0 Ana;seat 2 easy 0 Bo;seat 3 person 0 Cy;seat 4 person 0 Di", "");
    let corner_of_hand =
        |twin: &Twin| (164..200).map(|x| twin.machine.screen.pen(x, 140)).collect::<Vec<_>>();
    let backs = corner_of_hand(&twin);
    for name in ["Ana", "Cy"] {
        assert!(!twin.expect(&format!("{name}, take the keyboard")).shows("Partner's"));
        assert_ne!(corner_of_hand(twin.keys(" ").expect("Partner's")), backs);
        let before = twin.written().count();
        twin.handle(Event::Key(Key::Char('2')));
        while twin.step() {
            assert_eq!(corner_of_hand(&twin), backs);
        }
        assert!(!twin.written().skip(before).any(|text| text.contains("Partner's")));
    }
}

#[test]
fn a_game_is_chosen_saved_continued_and_counted() {
    for (keys, line, ending) in [(1, "players=3", "The points are"), (2, "players=4", "The pairs have")] {
        let mut twin = Twin::new(NTSC, "SEED=3 GAME=briscas PLAYER1=Ana");
        (0..keys).for_each(|_| _ = twin.key(Key::Right));
        assert_eq!(twin.shows("1 and 3 against 2 and 4"), keys == 2);
        let table = twin.keys("\n1 ").text();
        twin.command(Command::Save).keys("mine\n\n");
        assert!(twin.machine.disk.autosave().unwrap().contains(line));
        assert_eq!(twin.reboot("FILE=PROGDIR:Saves/mine").keys("r").text(), table);
        let mut twin = twin.reboot("");
        assert_eq!(twin.command(Command::Continue).text(), table);
        scripts::finish_briscas(&mut twin);
        let tally = ["normal 1 0 0", "normal 0 1 0"];
        let scores = twin.expect(ending).keys("h").text();
        assert!(tally.iter().any(|tally| scores.contains(tally)), "{scores}");
    }
}

#[test]
fn keys_at_any_moment_of_the_animation_leave_a_true_picture() {
    let mut rng = parlour::base::random::Rng::new(9);
    for (seed, seats) in (0..).zip([
        "person,easy,normal",
        "person,person,easy",
        "easy,person,expert,person",
        "person,easy,easy,easy",
    ]) {
        let mut twin = Twin::new([NTSC, PAL][seed % 2], &format!("SEED={seed} GAME=briscas SEATS={seats}"));
        twin.machine.is_slow = seed > 1;
        assert!(scripts::briscas_by_random_keys(&mut twin, &mut rng));
    }
}

fn quick(arguments: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", "general.animation = none");
    Twin::on(disk, NTSC, arguments)
}

#[test]
fn a_terminal_and_a_guest_finish_a_game_of_four_as_partners() {
    let mut party =
        Party::at(quick("SEED=2 PLAYER1=Ana LISTEN=6400 GAME=briscas SEATS=person,remote,expert,remote"));
    party.telnet(Caller::new("Bo"));
    party.wait(5).guests.push(quick("SEED=1 PLAYER1=Di CONNECT=amiga.example:6400"));
    party.wait(5);
    let mut tries = 0;
    party.until(|party| {
        tries += 1;
        for twin in party.guests.iter_mut().chain([&mut party.host.twin]).filter(|twin| twin.app.is_in_game())
        {
            twin.keys(if twin.app.allows(Command::Hint) { ["1", "2", "3"][tries % 3] } else { " " });
        }
        party.terminals[0].person.games_finished == 1 && !party.guests[0].app.is_in_game()
    });
    let text = party.terminals[0].person.text();
    for words in [
        "Partner's trumps: ",
        "Partner: ",
        "is winning the trick so far",
        "Ana + Amiga 0 | Bo + Di 0",
        "Bo + Di. Points: ",
    ] {
        assert!(text.contains(words), "`{words}` is not in {text}");
    }
    assert!(text.lines().all(|line| line.chars().count() < 80));
    party.guests[0].expect("The pairs have");
}
