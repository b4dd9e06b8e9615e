//! Briscas as a player meets it.

use parlour::app::{Command, Event};
use parlour::screen::gfx::Ink;
use parlour::screen::sound::Sound;
use parlour::screen::ui::Key;
use parlour_twin::{Disk, NTSC, PAL, Twin, scripts};

fn table(height: i32, seed: u32) -> Twin {
    let mut twin = Twin::new(height, &format!("SEED={seed} PLAYER1=Ana"));
    twin.keys("1\n");
    twin
}

/// Seat 1 holds the 7 and the 2 of trumps, and the ace lies open.
fn with_double_swap(seat_line: &str) -> Twin {
    let mut disk = Disk::shipped();
    let deck = "7o 1c 2o 3c 4c 5c 1o 6c 7c 10c 11c 12c 2c 3o 4o 5o 6o 10o 11o 12o \
        1e 2e 3e 4e 5e 6e 7e 10e 11e 12e 1b 2b 3b 4b 5b 6b 7b 10b 11b 12b";
    disk.put("Work:game", format!("game briscas\n{seat_line}\ndeck {deck}\n"));
    Twin::on(disk, NTSC, "FILE=Work:game")
}

fn play_out(twin: &mut Twin) {
    for key in "1 2 3 ".chars().cycle().take(600) {
        if twin.shows("Game over") {
            return;
        }
        twin.key(Key::Char(key));
    }
    panic!("the game does not end");
}

fn record(twin: &Twin) -> String {
    twin.machine.disk.autosave().unwrap_or_default()
}

#[test]
fn the_table_looks_right_on_both_screens() {
    for (height, name) in [(NTSC, "ntsc"), (PAL, "pal")] {
        let mut twin = table(height, 5);
        twin.keys("1 2 3 1 2 3 ").hint().expect("Hint: ").matches(&format!("briscas-{name}"));
        twin.keys("1").expect("wins the trick").matches(&format!("briscas-trick-{name}"));
    }
}

#[test]
fn a_game_ends_with_its_result_and_the_winner_leads_the_next() {
    let mut winners = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let mut twin = table(NTSC, seed);
        play_out(&mut twin);
        let Some(&Sound::Winner(seat, _)) = twin.machine.sounds.last() else { continue };
        let seat = parlour::rules::Seat(seat);
        let series = ["Games won: 1 by Ana, 0 by Amiga.", "Games won: 0 by Ana, 1 by Amiga."][seat.index()];
        twin.expect(["Ana wins!", "Amiga wins!"][seat.index()]).expect(series);
        assert_eq!(record(&twin), "", "a finished game cannot be continued");
        twin.keys("\n1");
        assert!(record(&twin).contains(&format!("lead={}", seat.0 + 1)));
        winners.insert(seat.0);
    }
    assert_eq!(winners.len(), 2);
}

#[test]
fn a_trick_stays_until_the_player_goes_on() {
    let mut twin = table(PAL, 5);
    twin.keys("1").expect("wins the trick");
    let before = twin.machine.screen.clone();
    twin.handle(Event::Tick);
    twin.keys("xh");
    assert!(twin.machine.screen == before);
    assert!(!twin.shows("Hint") && !twin.click(5, 5).shows("wins the trick"));
    assert!(twin.keys("1").click_on("Go on").shows("Hint"));
}

#[test]
fn two_people_never_see_each_others_cards() {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", "briscas.seats = person person");
    let mut twin = Twin::on(disk, PAL, "SEED=3 GAME=briscas");
    twin.keys("\n");
    let hand = |twin: &Twin| {
        (160..256)
            .flat_map(|x| (137..200).map(move |y| (x, y)))
            .map(|(x, y)| twin.machine.screen.pen(x, y))
            .collect::<Vec<_>>()
    };
    let backs = hand(&twin);
    for _ in 0..17 {
        for _ in 0..2 {
            let text = twin.text();
            let name = &text[text.find(", take the keyboard").unwrap() - 8..][..8];
            assert_eq!(twin.written().find(|text| text.len() == 8 && text.starts_with("Player")), Some(name));
            assert_eq!(twin.machine.screen.pen(500, 155), Ink::Gold as u8, "the name lies beside its hand");
            assert!(hand(&twin) == backs);
            twin.keys(" ");
            assert!(hand(&twin) != backs);
            // Not in any picture on the way to the next player, either.
            twin.handle(Event::Key(Key::Char('3')));
            while twin.step() {
                assert!(twin.machine.screen.pen(165, 150) == backs[5 * 63 + 13]);
            }
        }
        twin.expect("wins the trick").keys(" ");
    }
}

#[test]
fn a_swap_is_offered_only_when_it_is_possible() {
    let mut twin = with_double_swap("seat 2 easy 0");
    twin.matches("briscas-swap").click_on("Swap the 7").click_on("Swap the 2");
    twin.expect("Player 1 swapped the 7 for the ace of coins, and then the 2 for the 7.");
    twin.keys("s").expect("A swap needs").keys("1");
    assert!(record(&twin).contains("swap 7\nswap 2\nplay 1o\n"));
}

#[test]
fn leaving_a_game_asks_first() {
    let mut twin = table(NTSC, 1);
    twin.keys("1 ").key(Key::Escape).expect("Leave it?").matches("dialog").key(Key::Escape).expect("Trumps");
    twin.command(Command::Quit).expect("Leave it?").click_on("No");
    assert!(!twin.app.is_done());
    twin.command(Command::Quit).click_on("Yes");
    assert!(twin.app.is_done());
}

#[test]
fn keys_at_any_moment_of_the_animation_leave_a_true_picture() {
    let mut rng = parlour::base::random::Rng::new(9);
    for seed in 0..6 {
        let mut twin = Twin::new(PAL, &format!("SEED={seed} GAME=briscas"));
        if seed % 2 == 1 {
            twin.key(Key::Down).key(Key::Down).key(Key::Left).key(Key::Left);
        }
        assert!(scripts::briscas_by_random_keys(&mut twin, &mut rng));
    }
}

#[test]
fn both_swaps_of_a_turn_are_told() {
    with_double_swap("seat 1 normal 0")
        .expect("Amiga swapped the 7 for the ace of coins, and then the 2 for the 7.");
}

#[test]
fn points_count_as_they_are_won() {
    let mut twin = table(NTSC, 5);
    twin.handle(Event::Key(Key::Char('1')));
    while twin.step() {}
    let counted: Vec<_> = twin
        .written()
        .filter_map(|text| text.strip_prefix("Points: "))
        .filter(|&points| points != "0")
        .collect();
    assert_eq!(counted, ["2", "5", "7", "10"]);
    twin.expect("Ana wins the trick and 10 points. Space goes on.").expect("Ana Points: 10 Tricks: 1");
}

#[test]
fn the_ending_shows_each_players_cards_and_counts_their_points_up_to_a_fanfare() {
    let mut twin = table(NTSC, 5);
    twin.keys(&"1 ".repeat(18)).keys("2 3").text();
    twin.keys(" ");
    let scores: Vec<u8> =
        twin.written().filter_map(|text| text.parse().ok()).filter(|&score| score > 1).collect();
    assert!(scores.len() > 8, "{scores:?}");
    assert!(matches!(twin.machine.sounds[..], [.., Sound::Fanfare, Sound::Winner(..)]));
    let text = twin.text();
    let piles = text.split(" wins!").next().unwrap().split(['A']).map(|pile| {
        pile.split(' ').filter_map(|word| word.strip_prefix('+')?.parse::<u8>().ok()).sum::<u8>()
    });
    let piles: Vec<_> = piles.filter(|&points| points > 0).collect();
    assert!(text.contains(&format!("has {} points, and", piles[0])) && piles[0] + piles[1] == 120, "{text}");
    assert!(!twin.app.is_asking() && twin.keys("h").key(Key::Escape).text() == text);
}

#[test]
fn a_hint_is_asked_about_once_and_a_win_with_hints_does_not_count() {
    let play = |seed, takes_hint: bool| {
        let mut twin = Twin::new(NTSC, &format!("SEED={seed} GAME=briscas SEATS=person,easy"));
        twin.keys("\nh").expect("cannot count as a win").keys(if takes_hint { "y" } else { "n" });
        assert_eq!(twin.shows("Hint: "), takes_hint);
        assert!(!takes_hint || !twin.keys("1 h").app.is_asking());
        twin.keys(if takes_hint { "" } else { "1 " }).keys(&"1 ".repeat(17)).keys("2 3 ");
        assert_eq!(twin.shows("Player 1 took hints."), takes_hint);
        (twin.shows("Player 1 wins!"), twin.keys("h").shows("easy 0 0 0"))
    };
    let won = (0..).find(|&seed| play(seed, false).0).unwrap();
    let lost = (0..).find(|&seed| !play(seed, false).0).unwrap();
    assert_eq!(
        [play(won, false), play(won, true), play(lost, true)],
        [(true, false), (true, true), (false, false)]
    );
}
