//! The Blood of an Englishman as a player meets it.

use parlour::app::{Command, Event};
use parlour::base::random::Rng;
use parlour::games::englishman::Card;
use parlour::games::englishman::art;
use parlour::screen::gfx::{Ink, Point};
use parlour::screen::ui::Key;
use parlour_twin::scripts::{self, click_card};
use parlour_twin::{Disk, NTSC, PAL, Picture, Twin};

const DEAL: &str = "game englishman;seat 1 person 0 Ana;seat 2 person 0 Maximiliano9
    stack 2 4 gold 2 5 goose 7 1 harp 1
    stack 8 fee 9 9 3 fo 1 4 5 8
    stack 2 gold 3 7 6 9 fi 1 6 6
    stack 7 fee fum 4 3 2 4 5 goose 5
    stack fi harp 6 9 fum 7 fo 3 8 8;";
const JACK: &str = "setup none;";
const GIANT: &str = "setup none;take 1 front;end;";
/// Jack has a move left, and the Giant can make a run on stack 1.
const THREAT: &str = "setup 2.6 1.11;cycle 5;move 5 1;cycle 4;four 2 3;cycle 4;cycle 4;";

fn disk(settings: &str) -> Disk {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", settings.replace(';', "\n"));
    disk
}

fn open(settings: &str, height: i32, steps: &str) -> Twin {
    let mut disk = disk(settings);
    disk.put("Work:game", format!("{DEAL}{steps}").replace(';', "\n"));
    Twin::on(disk, height, "SEED=1 FILE=Work:game")
}

fn position(steps: &str) -> Twin {
    open("", NTSC, steps)
}

/// It leaves the table.
fn last_step(twin: &mut Twin) -> String {
    twin.send(Event::Break).machine.disk.autosave().unwrap().lines().last().unwrap().into()
}

/// Arrows are cursor keys.
fn press<'a>(twin: &'a mut Twin, keys: &str) -> &'a mut Twin {
    keys.chars().fold(twin, |twin, key| {
        twin.key(match key {
            '←' => Key::Left,
            '→' => Key::Right,
            '↑' => Key::Up,
            '↓' => Key::Down,
            key => Key::Char(key),
        })
    })
}

/// Each word is a stack and a place, or `beanstalk` or `discards`.
fn click<'a>(twin: &'a mut Twin, places: &str) -> &'a mut Twin {
    for word in places.split(' ') {
        match word.split_once('.') {
            Some((stack, place)) => click_card(twin, stack.parse().unwrap(), place.parse().unwrap()),
            None if word == "beanstalk" => _ = twin.click(500, 25),
            None => _ = twin.click_on("Discards"),
        }
    }
    twin
}

/// The stacks whose numbers are lit, and whether the beanstalk and the discards are.
fn targets(twin: &Twin) -> (Vec<i32>, bool, bool) {
    let is_gold = |x, y| twin.machine.screen.pen(x, y) == Ink::Gold as u8;
    ((1..=5).filter(|stack| is_gold(2, 31 * stack - 8)).collect(), is_gold(630, 76), is_gold(630, 142))
}

/// The steps that move so many cards onto stack 1.
fn heap(cards: u8) -> String {
    (0..cards).fold(JACK.into(), |steps: String, card| format!("{steps}move {} 1;", 2 + card / 10))
}

#[test]
fn the_castle_looks_right_on_both_screens() {
    let steps = "setup none;take 1 front;take 1 back;take 1 back;discard 2.3;take 4 front;take 3 front;take 4 back;\
        discard 2.3;take 4 front;take 3 back;end;discard 5.9";
    for (height, name) in [(NTSC, "ntsc"), (PAL, "pal")] {
        open("", height, steps).keys("2").matches(&format!("englishman-{name}"));
        open("", height, &heap(39)).keys("5").matches(&format!("englishman-heap-{name}"));
    }
    position(THREAT).keys("ey4141").matches("englishman-run");
}

#[test]
fn each_side_wins_and_the_next_game_swaps_sides() {
    for height in [NTSC, PAL] {
        scripts::giant_wins(&mut Twin::new(height, &format!("SEED={}", scripts::GIANT_SEED)));
        let mut twin = Twin::new(height, &format!("SEED={}", scripts::JACK_SEED));
        scripts::jack_wins(&mut twin);
        twin.keys("\n").expect("Jack: Player 2").expect("Giant: Player 1");
    }
}

#[test]
fn the_first_player_can_be_the_giant() {
    let mut twin = Twin::new(NTSC, "SEED=1 GAME=englishman PLAYER1=Ana");
    twin.click_on("Jack").click_on("Start").expect("Jack: Amiga").expect("Ana, choose a Beanstalk card");
}

#[test]
fn every_kind_of_move_works_by_mouse_by_numbers_and_by_the_cursor() {
    for (before, step, clicks, numbers, cursor) in [
        ("", "setup 2.1 4.2", "2.1 4.2", "22↓↓→ ", "↓→ ↓↓→ "),
        ("", "setup 1.10 3.11", "1.10 3.16", "13", " ↓↓ "),
        ("", "setup 1.1 1.10", "1.1 1.16", "111", "→ ← "),
        (JACK, "move 2 5", "2.10 5.16", "25", "↓ ↑↑ "),
        (JACK, "cycle 3", "3.1 3.16", "333", "↓↓→ ← "),
        (JACK, "take 1 front", "1.10 beanstalk", "1b", " b"),
        (JACK, "take 3 back", "3.1 beanstalk", "33b", "↓↓→ b"),
        (GIANT, "discard 2.10", "2.10 discards", "2d", "↓ d"),
        (GIANT, "discard 2.3", "2.3 discards", "2←←←←←←← d", "↓→→→ d"),
        (GIANT, "four 2 1", "2.7 1.16", "221", "↓←←← ↑ "),
        (GIANT, "move 5 4", "5.10 4.16", "54", "↑ ↑ "),
    ] {
        assert_eq!(last_step(click(&mut position(before), clicks)), step);
        assert_eq!(last_step(press(&mut position(before), numbers)), step);
        assert_eq!(last_step(press(&mut position(before), cursor)), step);
    }
    assert_eq!(last_step(position("").click_on("Skip")), "setup none");
    assert_eq!(last_step(position(JACK).keys("12e")), "end");
}

#[test]
fn a_chosen_card_shows_where_it_can_go() {
    for (before, card, expected) in [
        ("", "2.5", (vec![1, 2, 3, 4, 5], false, false)),
        (JACK, "1.10", (vec![2, 3, 4, 5], true, false)),
        (JACK, "5.1", (vec![5], false, false)),
        (GIANT, "2.3", (vec![], false, true)),
        (GIANT, "5.7", (vec![1, 2, 3, 4], false, false)),
    ] {
        let mut twin = position(before);
        assert_eq!(targets(click(&mut twin, card)), expected);
        assert_eq!(targets(twin.key(Key::Escape)), (vec![], false, false));
        assert!(!twin.shows("Leave it?"));
    }
}

#[test]
fn a_refused_move_says_why() {
    for (before, clicks, rule) in [
        (JACK, "2.5", "only the front or the back card"),
        (JACK, "2.1 3.16", "its own stack"),
        (JACK, "5.1 beanstalk", "A Giant card never goes"),
        (JACK, "1.10 discards", "only the Giant discards"),
        (GIANT, "2.2", "discards a Beanstalk card, or moves front cards"),
        (GIANT, "5.7 discards", "only Beanstalk cards"),
        (GIANT, "2.10 3.16 4.7", "must make a second"),
        (&heap(10), "2.1", "That stack is empty"),
    ] {
        click(&mut position(before), clicks).expect(rule);
    }
    position(JACK).keys("e").expect("at least one move");
}

#[test]
fn a_move_that_loses_at_once_asks_first() {
    let mut twin = position(JACK);
    twin.keys("4b").expect("After the 5 this beanstalk needs 5 more cards").expect("are just 4.");
    twin.keys("\n").expect("Moves left: 3");
    assert_eq!(targets(twin.keys("4")), (vec![1, 2, 3, 5], false, false), "the beanstalk does not invite it");
    twin.keys("b").click_on("Yes").expect("cannot finish Jack's beanstalks");
    twin.expect("Needs").expect("Maximiliano9 wins!");

    let mut twin = position("setup 2.6 1.11;cycle 5;cycle 4;cycle 4;move 4 2;move 3 4;");
    twin.keys("444").expect("brings Fee, Fi, Fo and Fum together").keys("y").expect("all show at the fronts");
}

#[test]
fn the_warning_comes_only_with_a_threat_and_can_be_turned_off() {
    assert!(position(THREAT).shows("Beware"));
    assert!(!position(JACK).shows("Beware"));
    assert!(!open("englishman.warning = off", NTSC, THREAT).shows("Beware"));
}

#[test]
fn a_draw_is_foretold_and_named() {
    let mut twin = position(&format!("{JACK}{}", "move 1 2;move 2 1;end;move 1 2;move 2 1;".repeat(19)));
    twin.expect("leaves the castle: 2.")
        .keys("12e2112")
        .expect("it is a draw")
        .keys(" ")
        .expect("It is a tie");
}

#[test]
fn moves_are_undone_only_within_the_turn() {
    let mut twin = position("");
    twin.keys("13u").expect("set-up").keys("e1b23uu").expect("Moves left: 3");
    twin.keys("1b2332u").expect("nothing to take back");
    twin.keys("23").click_on("Undo").keys("2du").expect("nothing to take back");
    assert_eq!(last_step(&mut twin), "discard 2.10");
}

#[test]
fn a_hint_lifts_its_card() {
    let mut twin = position(&format!("{THREAT}end"));
    twin.command(Command::Hint).keys("\n").expect("Hint: ").expect("This wins within the turn");
    assert_eq!(targets(&twin).0.len(), 1);
}

#[test]
fn the_computer_shows_its_moves_one_by_one_at_every_speed() {
    for speed in ["normal", "none"] {
        let mut twin =
            open(&format!("general.animation = {speed}"), NTSC, &format!("seat 1 easy 0 Hal;{GIANT}"));
        twin.keys("2").handle(Event::Key(Key::Char('d')));
        let mut shown = Vec::new();
        while twin.step() {
            if twin.machine.timer >= Some(450) && shown.last() != Some(&twin.text()) {
                shown.push(twin.text());
            }
        }
        let record = twin.send(Event::Break).machine.disk.autosave().unwrap();
        let steps = record.lines().rev().take_while(|line| !line.starts_with("discard")).count();
        assert!(steps > 1 && shown.len() == steps && shown.iter().all(|text| text.contains("Hal: ")));
    }
}

#[test]
fn all_fifty_cards_can_be_read_however_they_lie() {
    let picture = |card, width| {
        let mut picture = Picture::new(art::CARD_HEIGHT);
        art::face(&mut picture.canvas(), Point::zero(), card, width);
        (picture, width)
    };
    for cards in [0, 2, 3, 9, 14, 15, 16, 20, 30, 39, 40] {
        let twin = position(&heap(cards));
        for card in Card::all() {
            let count = |(picture, width): (Picture, i32)| {
                let is_at = |&(left, top): &(i32, i32)| {
                    let is_same = |x, y| twin.machine.screen.pen(left + x, top + y) == picture.pen(x, y);
                    // Marks may lie over its top, and behind its foot.
                    (7..18).all(|y| (3..width - 3).all(|x| is_same(x, y)))
                };
                (16..432).step_by(16).flat_map(|x| (0..141).map(move |y| (x, y))).filter(is_at).count()
            };
            let found = count(picture(card, art::WIDE)) + count(picture(card, art::NARROW));
            assert_eq!(found, card.copies().into(), "{} after {cards} moves", card.word());
        }
    }
}

#[test]
fn both_ends_of_a_folded_stack_can_be_clicked() {
    let mut twin = position(&heap(40));
    assert_eq!(last_step(twin.click(410, 45).click(30, 150)), "move 1 5");
    let mut twin = position(&heap(40));
    assert_eq!(last_step(twin.click(20, 20).click(8, 14)), "cycle 1");
}

#[test]
fn random_input_plays_whole_games_and_leaves_a_true_picture() {
    let mut rng = Rng::new(3);
    for game in 0..24 {
        let (language, height) = [("English", PAL), ("Spanish", NTSC), ("Serbian", PAL)][game % 3];
        let seats = ["seat 2 easy 0 WWWWWWWWWWWW;", "seat 1 easy 0 WWWWWWWWWWWW;", "", ""][game % 4];
        let steps = if game % 8 == 3 { heap(20) } else { String::new() };
        let mut twin = open(&format!("language = {language}"), height, &format!("{seats}{steps}"));
        assert_eq!(twin.shows("Gigante"), language == "Spanish");
        let has_ended = (0..20_000).any(|_| {
            twin.handle(match usize::from(rng.below(22)) {
                key @ 0..10 => Event::Key(Key::Char(b"12345bdey "[key].into())),
                key @ 10..15 => Event::Key([Key::Enter, Key::Right, Key::Up, Key::Left, Key::Down][key - 10]),
                _ => Event::Click(Point::new(rng.below(500).into(), rng.below(height as u16).into())),
            });
            (0..rng.below(8)).all(|_| twin.step());
            twin.text();
            !twin.app.is_in_game()
        });
        assert!(has_ended);
    }
}

#[test]
fn only_a_gold_place_takes_the_chosen_cards_and_no_key_sends_an_unchosen_one() {
    let mut twin = position(GIANT);
    click(&mut twin, "2.7 3.4");
    assert_eq!(targets(&twin), (vec![], false, true), "the second click has chosen another card");
    click(&mut twin, "2.7").click(425, 20);
    twin.key(Key::Escape).keys("d").expect("First choose a card");
    assert_eq!(last_step(&mut twin), "end");
    assert_eq!(last_step(position(JACK).keys("b").expect("First choose a card")), "setup none");
}

#[test]
fn the_last_move_of_a_turn_that_lets_the_other_side_win_is_asked_about() {
    let start = |disk| {
        let mut twin = Twin::on(disk, NTSC, "SEED=73 GAME=englishman");
        twin.keys("\ne315452");
        twin
    };
    start(Disk::shipped()).expect("the Giant can win in his").keys("\n").expect("Moves left: 1");
    assert!(!start(disk("englishman.warning = off")).app.is_asking());

    let mut twin = Twin::new(NTSC, &format!("SEED={}", scripts::JACK_SEED));
    twin.keeps_diary = true;
    scripts::jack_wins(&mut twin);
    let mut again = Twin::new(NTSC, &format!("SEED={}", scripts::JACK_SEED));
    let texts: Vec<_> = twin.diary.iter().map(|entry| again.send(entry.event).text()).collect();
    for warning in ["Beware: as the cards lie, Jack can win", "Jack can win in his. Do it anyway?"] {
        assert!(texts.iter().any(|text| text.contains(warning)), "{warning}");
    }
}

#[test]
fn space_carries_out_a_hint_wherever_it_leads() {
    let mut verbs = std::collections::BTreeSet::new();
    let mut twin = position("");
    while twin.app.is_in_game() {
        let hint = twin.hint().text();
        let told = hint.split_once("Hint: ").unwrap().1.split_once('.').unwrap().0;
        if twin.keys(" ").app.is_asking() {
            twin.keys("y");
        }
        assert!(!twin.shows("Hint: ") && !twin.shows("gold places"), "{told}");
        verbs.extend(
            ["marked place", "beanstalk", "discards"].into_iter().filter(|place| told.contains(place)),
        );
    }
    assert_eq!(verbs.len(), 3);
}

#[test]
fn a_hint_for_the_set_up_marks_the_very_place() {
    let mut twin = Twin::new(NTSC, "SEED=2 GAME=englishman");
    twin.keys("\n").hint().expect("marked place in stack 1");
    let is_gold = |x, y| twin.machine.screen.pen(x, y) == Ink::Gold as u8;
    assert!(is_gold(17, 12) && !is_gold(345, 30), "at the back, and not beyond the front");
    assert_eq!(last_step(twin.keys(" ")), "setup 1.6 1.1");
}

#[test]
fn all_moves_of_the_other_sides_turn_stay_marked_until_the_next_move() {
    let mut twin = position(JACK);
    twin.keys("25")
        .keys("1b")
        .keys("333")
        .expect("I: 8, stack 2→5. II: 1, stack 1→Beanstalk. III: 2, stack 3→3.");
    let marked = twin.machine.screen.clone();
    let plain = position(&format!("{JACK}move 2 5;take 1 front;cycle 3")).machine.screen;
    let differs = |one: &Picture, other: &Picture, stack: i32, place: i32| {
        (0..32)
            .flat_map(|x| (0..9).map(move |y| (32 * place - 16 + x, 31 * stack - 22 + y)))
            .any(|(x, y)| one.pen(x, y) != other.pen(x, y))
    };
    for (stack, place) in [(5, 11), (1, 10), (3, 10)] {
        assert!(differs(&marked, &plain, stack, place), "{stack}.{place}");
    }
    assert!(!differs(&marked, &plain, 4, 10));
    twin.keys("4").key(Key::Escape).expect("III: 2").keys("42");
    assert!(!twin.shows("III: 2") && !differs(&twin.machine.screen, &plain, 5, 11));
}

#[test]
fn the_panel_shows_how_near_the_giant_is_and_what_jack_needs() {
    position(THREAT).expect("Run Fi Fo Fronts Fi Fum");
    let lit = |twin: Twin| {
        (1..=9)
            .filter(|value| twin.machine.screen.pen(478 + 16 * value, 84) == Ink::White as u8)
            .collect::<Vec<_>>()
    };
    assert_eq!(lit(position(JACK)), [1, 2, 3, 4]);
    assert_eq!(lit(position("setup none;take 3 back")), [3, 4, 5]);
}
