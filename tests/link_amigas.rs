//! Two Amigas on one line.

mod link_common;

use link_common::{Spy, disk_with};
use parlour::app::Command;
use parlour::base::random::Rng;
use parlour::link::peer::{Deframer, Frame, KNOCK};
use parlour::link::{Outbox, Status};
use parlour::screen::ui::Key;
use parlour_twin::line::Pair;
use parlour_twin::{NTSC, Twin};

fn twins(first: &str, second: &str) -> [Twin; 2] {
    [("Ana", first), ("Bo", second)]
        .map(|(name, arguments)| Twin::on(disk_with(""), NTSC, &format!("PLAYER1={name} {arguments}")))
}

fn by_modem(game: &str, seed: u32) -> Pair {
    let mut pair = Pair::with_modems(twins(&format!("GAME={game} ANSWER SEED={seed}"), "DIAL=555"));
    pair.until(both_play);
    pair
}

fn both_play(pair: &mut Pair) -> bool {
    pair.twins.iter().all(|twin| twin.app.is_in_game() && twin.app.line_status() == Status::Playing)
}

fn is_over(pair: &Pair) -> bool {
    pair.twins.iter().all(|twin| !twin.app.is_in_game())
}

/// Both players press keys at random, which sooner or later finishes any game.
fn press_keys(pair: &mut Pair, game: &str, rng: &mut Rng) {
    for twin in pair.twins.iter_mut().filter(|twin| twin.app.is_in_game()) {
        let keys = match game {
            _ if !twin.app.allows(Command::Hint) => "\n",
            "briscas" => "123s",
            "yamb" => "    ↓↓↓↓↓→→→↑↑↑↑↑←←←1\n",
            _ => "1234512345bdey \n↑→",
        };
        twin.key(match keys.chars().nth(rng.index(keys.chars().count())).unwrap() {
            '\n' => Key::Enter,
            '↓' => Key::Down,
            '↑' => Key::Up,
            '→' => Key::Right,
            '←' => Key::Left,
            key => Key::Char(key),
        });
    }
}

/// Both must show the same result, points and series.
fn finish(pair: &mut Pair, game: &str, rng: &mut Rng) -> String {
    pair.until(|pair| {
        press_keys(pair, game, rng);
        is_over(pair)
    });
    let [first, second] = pair.twins.each_mut().map(|twin| {
        let text = twin.text();
        let plaque = &text[text[..text.find("Next game").unwrap()].rfind(" 1. ").unwrap()..];
        // The strip of the call may come after it.
        let end =
            plaque.find("Games won").map_or(plaque.len(), |at| at + plaque[at..].find('.').unwrap() + 1);
        plaque[..end].replace("Ana enters the top ten! ", "").replace("Bo enters the top ten! ", "")
    });
    assert_eq!(first, second);
    first
}

#[test]
fn a_thousand_games_end_in_agreement_with_one_byte_in_a_hundred_spoilt() {
    let rng = &mut Rng::new(1);
    for (game, series, games) in [("briscas", 18, 50), ("englishman", 9, 10), ("yamb", 5, 2)] {
        let mut results = std::collections::BTreeSet::new();
        let mut faults = 0;
        for seed in 0..series {
            let arguments =
                [0, 100].map(|more| format!("GAME={game} DIRECT BAUD=19200 SEED={}", seed + more));
            let mut pair = Pair::on_a_cable(twins(&arguments[0], &arguments[1]), 19200);
            pair.fault_odds = Some(100);
            pair.twins.iter_mut().for_each(|twin| twin.machine.is_blind = true);
            for _ in 0..games {
                results.insert(finish(pair.until(both_play), game, rng));
                pair.twins.iter_mut().for_each(|twin| _ = twin.key(Key::Enter));
            }
            faults += pair.faults;
            let sent = pair.twins.each_ref().map(|twin| &twin.machine.port.sent[..]).concat();
            assert!(
                sent.iter().all(|byte| matches!(byte, b' '..=b'~') && *byte != b'+' || KNOCK.contains(byte))
            );
        }
        assert!(
            results.len() as u32 > games && faults as u32 > series * games * 3,
            "{game}: {faults} faults"
        );
    }
}

#[test]
fn the_answering_side_deals_and_sends_no_hidden_card() {
    for seed in 0..10 {
        let mut pair = by_modem("briscas", seed);
        let mut spy = Spy::default();
        let rng = &mut Rng::new(seed);
        pair.until(|pair| {
            spy.watch(&pair.twins[0]);
            if pair.twins[0].machine.port.now.is_multiple_of(500) {
                press_keys(pair, "briscas", rng);
            }
            assert!(
                !pair.twins[1].app.allows(Command::Save) && pair.twins[1].machine.disk.autosave().is_none()
            );
            is_over(pair)
        });
        spy.search(&pair.twins[0], |sent, card| {
            let mut deframer = Deframer::default();
            let mut names = |byte| {
                deframer
                    .hear(byte)
                    .is_some_and(|frame| frame.message.split(' ').any(|word| word == card.to_string()))
            };
            !sent.contains("seed") && sent.bytes().any(&mut names)
        });
    }
}

#[test]
fn the_guest_has_graphics_hints_and_chat() {
    let mut pair = by_modem("briscas", 1);
    pair.wait(3).twins[0].keys("1\"¡Hola! +++ {G0}\n");
    pair.wait(3).twins[1].hint().expect("Ana: ¡Hola! +++ {G0}").matches("link-guest").expect("Hint: ");
    pair.twins[1].keys("'NO CARRIER\n");
    pair.wait(5).twins[0].expect("Bo: NO CARRIER");
    assert!(both_play(pair.wait(600)));
    pair.twins[0].key(Key::Escape).key(Key::Enter);
    pair.wait(10).twins[1].expect("The other side has hung up.");
}

#[test]
fn on_a_cable_the_lot_falls_on_either_side() {
    let dealers: Vec<_> = (0..8)
        .map(|seed| {
            let mut pair = Pair::on_a_cable(
                twins(&format!("DIRECT SEED={seed}"), &format!("DIRECT SEED={}", 2 * seed)),
                1200,
            );
            pair.until(both_play).twins.each_ref().map(|twin| twin.app.allows(Command::Save))
        })
        .collect();
    assert!(dealers.contains(&[true, false]) && dealers.contains(&[false, true]));
    assert!(dealers.iter().all(|[first, second]| first != second));
}

#[test]
fn a_guest_dials_again_and_goes_on_even_after_a_reboot() {
    for (game, reboots) in
        [("briscas", false), ("briscas", true), ("yamb", false), ("yamb", true), ("englishman", true)]
    {
        let mut pair = by_modem(game, 4);
        let rng = &mut Rng::new(1);
        let code = pair.twins[0].text().split_once("game is ").unwrap().1[..4].to_owned();
        for _ in 0..if game == "yamb" { 30 } else { 12 } {
            press_keys(pair.wait(1), game, rng);
        }
        pair.modems.iter_mut().flatten().for_each(|modem| modem.lose_carrier());
        pair.wait(10).twins[1].expect("The call was lost.").expect("Dial again?");
        if reboots {
            pair.twins[1] = pair.twins[1].reboot("DIAL=555");
            pair.twins[1].machine.port.now = pair.twins[0].machine.port.now;
            pair.wait(12).twins[1].expect("Type its code").keys("1\n");
            pair.wait(3).twins[1].keys(&format!("{code}\n"));
        } else {
            pair.twins[1].key(Key::Enter);
        }
        pair.until(both_play).twins[0].expect("The game with Bo goes on.");
        finish(&mut pair, game, rng);
    }
}

#[test]
fn a_pulled_cable_is_noticed_and_the_game_goes_on_when_it_is_back() {
    let mut pair = Pair::on_a_cable(twins("DIRECT SEED=1", "DIRECT SEED=2"), 1200);
    let rng = &mut Rng::new(1);
    for _ in 0..5 {
        press_keys(pair.until(both_play).wait(2), "briscas", rng);
        pair.is_cut = true;
        press_keys(&mut pair, "briscas", rng);
        pair.wait(50).twins.iter_mut().for_each(|twin| _ = twin.expect("The call was lost."));
        pair.is_cut = false;
    }
    finish(pair.until(both_play), "briscas", rng);
}

/// Speaks the protocol by hand to one twin on a cable.
struct Stranger {
    twin: Twin,
    number: u8,
    deframer: Deframer,
    heard: Vec<String>,
}

impl Stranger {
    fn new(arguments: &str, hello: &str) -> Self {
        let twin = Twin::on(disk_with(""), NTSC, &format!("DIRECT SEED=1 {arguments}"));
        let mut stranger = Self { twin, number: 0, deframer: Deframer::default(), heard: Vec::new() };
        stranger.say(hello);
        stranger
    }

    fn say(&mut self, message: &str) -> &mut Self {
        self.send(&Frame { kind: b'G', number: self.number, message });
        self.number = (self.number + 1) % 8;
        self.listen()
    }

    fn listen(&mut self) -> &mut Self {
        while let Some(byte) = self.twin.machine.port.transmit() {
            if let Some(Frame { kind: b'G', number, message }) = self.deframer.hear(byte) {
                self.heard.push(message.into());
                self.send(&Frame { kind: b'g', number: (number + 1) % 8, message: "" });
            }
            self.twin.settle();
        }
        self
    }

    fn send(&mut self, frame: &Frame) {
        let mut bytes = Outbox::new();
        frame.write(&mut bytes);
        bytes.iter().for_each(|&byte| self.twin.machine.port.receive(Ok(byte)));
        self.twin.settle();
    }
}

#[test]
fn a_guest_cannot_move_out_of_turn_or_against_the_rules() {
    let mut guest = Stranger::new("GAME=yamb", "hello 1 0 0 0 Eve");
    guest.twin.key(Key::Enter);
    guest.listen();
    assert_eq!(
        guest.say("step 1 keep").say("step 2 keep").heard.iter().filter(|line| *line == "no").count(),
        2
    );
    guest.twin.keys(" ");
    guest.listen();
    for step in ["step 4 throw 6 6 6 6 6", "step 4 undo", "step 4 write down yamb", "step 3 keep"] {
        assert_eq!(guest.say(step).heard.last().unwrap(), "no", "{step}");
    }
    assert!(guest.say("step 4 keep 1").heard.contains(&"keep 1".into()));
    guest.say("game briscas").twin.expect("has broken the rules").expect("throw 2 of 3");
}

#[test]
fn a_guest_of_version_1_is_told_that_it_cannot_play_briscas_for_four() {
    let mut guest = Stranger::new("GAME=briscas SEATS=person,easy,remote,easy", "hello 1 0 0 0 Eve");
    for _ in 0..8 {
        guest.listen().twin.machine.port.now += 2000;
        guest.twin.settle();
    }
    assert!(!guest.listen().heard.iter().any(|line| line.starts_with("game")), "{:?}", guest.heard);
    assert!(String::from_utf8_lossy(&guest.twin.machine.port.sent).contains("needs a newer Parlour"));
}

#[test]
fn a_guest_of_version_1_is_asked_and_refused_in_words_that_it_knows() {
    let mut guest = Stranger::new("PASSWORD=tea", "hello 1 0 0 0 Eve");
    for number in 0..3 {
        guest.send(&Frame { kind: b'C', number, message: "1234" });
        guest.listen().twin.machine.port.now += 2000;
        guest.twin.settle();
        guest.listen();
    }
    guest.heard.dedup();
    assert_eq!(guest.heard[1..], ["ask password", "code 0 password"]);
    assert!(String::from_utf8_lossy(&guest.twin.machine.port.sent).contains("This table has a password."));
}

#[test]
fn another_version_and_a_second_dealer_are_named() {
    Stranger::new("", "hello 2 0 0 0 Eve").twin.expect("of another version");
    Stranger::new("OPPONENT=easy", "hello 1 29999 0 0 Eve").twin.expect("Both Amigas want to deal");
}

#[test]
fn no_messages_upset_a_guest_or_a_dealer() {
    let cards: Vec<_> = parlour::games::briscas::Card::pack().iter().map(ToString::to_string).collect();
    let words: Vec<_> =
        "step again no ask code seat yours mine game past hand deck play swap throw keep write free \
        stack setup undo briscas yamb englishman players=4 lead=2 0 1 2 3 7 65535 65536 1o 7e fee ñ \x07"
            .split(' ')
            .collect();
    let mut accepted = 0;
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let mut stranger =
            Stranger::new("", if seed % 4 == 0 { "hello 1 0 0 0" } else { "hello 1 29999 0 0" });
        stranger.twin.machine.is_blind = true;
        let opening =
            ["code 1234", "seat yours 0 0", "seat mine 65535 65535 Eve", "game briscas", "hand 1o 7o 2o 3o"];
        let length = [0, rng.index(5), 5, 5][seed as usize % 4];
        opening[..length].iter().for_each(|message| _ = stranger.say(message));
        for turn in 0..60 {
            let mut card = || &cards[rng.index(40)];
            let message = match turn {
                0 if length == 5 => format!("play 1o {}", card()),
                _ if length == 5 => format!("past play {} {}", card(), card()),
                _ => (0..=rng.below(4)).map(|_| words[rng.index(words.len())]).collect::<Vec<_>>().join(" "),
            };
            stranger.say(&message).twin.keys(" h");
            accepted += usize::from(stranger.twin.app.is_in_game());
            (0..3).for_each(|_| stranger.twin.machine.port.receive(Ok(rng.below(256) as u8)));
        }
    }
    assert!(accepted > 400, "{accepted}");
}

#[test]
fn a_guest_of_version_1_is_told_the_game_anew_when_a_move_is_taken_back() {
    let mut guest = Stranger::new("GAME=yamb SEATS=remote,person", "hello 1 0 0 0 Eve");
    let wait = |guest: &mut Stranger, seconds| {
        for _ in 0..seconds {
            guest.listen().twin.machine.port.now += 1000;
            guest.twin.settle();
        }
    };
    guest.twin.key(Key::Enter);
    wait(&mut guest, 2);
    let first_throw = guest.heard.last().unwrap().clone();
    wait(guest.say("step 2 keep 1"), 2);
    guest.send(&Frame { kind: b'C', number: 0, message: "back" });
    guest.heard.clear();
    guest.twin.expect("Eve asks to take the last move back").keys("y");
    wait(&mut guest, 15);
    let verbs: Vec<_> = guest.heard.iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(verbs, ["seat", "seat", "game", "past"]);
    assert_eq!(guest.heard[3], format!("past {first_throw}"));
    wait(guest.say("step 2 keep 2"), 2);
    assert_eq!(guest.heard[4], "keep 2");
}
