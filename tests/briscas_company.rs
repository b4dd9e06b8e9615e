//! Briscas for three and for four: the rules, what stays secret, and the computer players.

mod common;

use common::{assert_refused, assert_shows, play_lines};
use parlour::app::replay::Replay;
use parlour::base::random::Rng;
use parlour::games::briscas::player::ComputerPlayer;
use parlour::games::briscas::{Briscas, Card, Circle, Deck, Options, Partner, Sign, Step, SwapRule};
use parlour::rules::Level::{self, Easy, Expert, Normal};
use parlour::rules::{Events, Game, Picks, Seat, Seats, TableRules, Thinker, Turn};
use parlour_twin::contest::briscas::{Entrant, score};

fn card(word: &str) -> Card {
    Card::from_word(word).unwrap()
}

fn options(circle: Circle) -> Options {
    Options { circle, ..Options::default() }
}

/// A game whose deck starts with these cards.
fn dealt(options: Options, first: &str) -> Briscas {
    let first: Vec<Card> = first.split_whitespace().map(card).collect();
    let pack = Deck::in_order(options.circle);
    let rest = pack.cards().iter().filter(|card| !first.contains(card));
    let mut game = Briscas::new(options).unwrap();
    game.apply(Step::Deck(Deck::of(&mut first.iter().chain(rest).copied()))).unwrap();
    game
}

fn play(game: &mut Briscas, cards: &str) {
    cards.split(' ').for_each(|word| play_lines(game, &format!("play {word}")));
}

fn hand(game: &Briscas, seat: u8) -> String {
    game.view(Some(Seat(seat))).hand.cards().map(|card| card.to_string()).collect::<Vec<_>>().join(" ")
}

fn error(record: &str) -> String {
    let mut errors = String::new();
    _ = Replay::default().feed(format!("{record}\n").as_bytes(), &mut String::new(), &mut errors);
    errors
}

#[test]
fn wrong_players_decks_and_signals_are_named() {
    let [three, four] =
        [Circle::Three, Circle::Four].map(|circle| Step::Deck(Deck::in_order(circle)).to_string());
    for (record, cause) in [
        ("game briscas players=5".into(), "line 1: Briscas is for 2, 3 or 4 players, not `5`."),
        ("game briscas players=1".into(), "not `1`"),
        ("game briscas signals=yes".into(), "line 1: Only four players have `signals`."),
        ("game briscas signals=no players=3".into(), "Only four"),
        ("game briscas players=4 signals=maybe".into(), "maybe"),
        ("game briscas lead=4 players=3".into(), "`lead`"),
        (
            format!("game briscas players=3\n{four}"),
            "line 2: A deck for three has 39 cards, and this one has 40.",
        ),
        (format!("game briscas players=4\n{three}"), "A deck has 40 cards, and this one has 39."),
        (format!("game briscas players=3\n{}", three.replace(" 2o", " 2c")), "without the 2 of cups"),
    ] {
        assert!(error(&record).contains(cause), "{record}: {}", error(&record));
    }
    assert_eq!(error(&format!("game briscas signals=no lead=4 players=4\n{four}\nplay 2o")), "");
}

#[test]
fn cards_are_dealt_played_and_drawn_in_seat_order() {
    let lead = Seat(2);
    let mut game = dealt(
        Options { lead, ..options(Circle::Four) },
        "4c 5c 1c 6c 4e 5e 6e 7e 4b 5b 6b 7b 1o 2e 2b 2c 3c",
    );
    assert_eq!([2, 3, 0, 1].map(|seat| hand(&game, seat)), ["4c 4e 4b", "5c 5e 5b", "1c 6e 6b", "6c 7e 7b"]);
    assert_shows(&game, "turn=3 points=0,0,0,0 life=1o stock=28");
    play(&mut game, "4c 5c 1c 6c");
    assert_shows(&game, "turn=1 points=11,0,0,0 stock=24 reason=points");
    assert_eq!([0, 1, 2, 3].map(|seat| hand(&game, seat)), ["2e 6e 6b", "2b 7e 7b", "2c 4e 4b", "3c 5e 5b"]);
    assert_shows(
        &dealt(options(Circle::Three), "4c 5c 6c 4e 5e 6e 4b 5b 6b 1o"),
        "points=0,0,0 life=1o stock=30",
    );
}

#[test]
fn the_tutor_compares_with_the_next_strongest_of_the_winning_suit() {
    for (cards, shown) in [
        ("1c 2o 3c 1e", "turn=2 reason=life"),
        ("2c 1e 3b 1b", "turn=1 reason=unkilled"),
        ("1c 2o 4o 3c", "turn=3 reason=number"),
        ("4c 1e 2c 10c", "turn=4 reason=points"),
        ("5o 1e 3c 4o", "turn=1 reason=number"),
    ] {
        let mut game = dealt(options(Circle::Four), &format!("{cards} 4e 5e 6e 7e 4b 5b 6b 7b 1o"));
        play(&mut game, cards);
        assert_shows(&game, shown);
    }
}

#[test]
fn a_partners_trick_counts_for_a_swap() {
    let after_trick = Options { swap: SwapRule::AfterTrick, ..options(Circle::Four) };
    let mut game = dealt(after_trick, "1c 4c 5c 6c 4e 2o 7o 7e 4b 5b 6b 7b 1o");
    play(&mut game, "1c 4c 5c 6c 4e");
    assert_refused(&game, "swap 2", "won a trick");
    play_lines(&mut game, "play 5b;swap 7");
    assert_shows(&game, "life=7o");
}

#[test]
fn the_most_points_win_and_pairs_add_theirs() {
    let mut results = std::collections::BTreeSet::new();
    for (circle, seed) in (0..1500).flat_map(|seed| [(Circle::Three, seed), (Circle::Four, seed)]) {
        let game = common::play_out::<Briscas>(options(circle), &[None; 4], seed);
        let [first, second, third, fourth] = game.view(None).face_up.points;
        let best = first.max(second).max(third);
        let result = match (circle, first + third) {
            (Circle::Four, 60) => "draw".into(),
            (Circle::Four, pair) => if pair > second + fourth { "1,3" } else { "2,4" }.into(),
            _ => {
                let winners =
                    ["1", "2", "3"].into_iter().zip([first, second, third]).filter(|it| it.1 == best);
                winners.map(|it| it.0).collect::<Vec<_>>().join(",")
            }
        };
        assert_shows(&game, &format!("turn=none result={result}"));
        results.insert((circle.players(), result));
    }
    assert!(results.contains(&(4, "draw".into())) && results.contains(&(3, "1,2".into())), "{results:?}");
}

#[test]
fn the_lead_goes_round_whoever_has_won() {
    for (circle, lead, next) in [(Circle::Three, 2, 0), (Circle::Four, 2, 3), (Circle::Four, 3, 0)] {
        let last = Options { lead: Seat(lead), ..options(circle) };
        assert_eq!(
            Briscas::next_game(last, Seats::NONE.with(Seat(1)), Picks::default()).options.lead,
            Seat(next)
        );
    }
}

#[test]
fn signals_follow_the_partners_hand_and_give_way_to_it() {
    let deck = "4c 5c 1o 2o 4e 5e 11o 7e 4b 5b 6b 7b 6o";
    let signs = |game: &Briscas, seat| match game.view(Some(Seat(seat))).partner {
        Partner::Signals(signals) => signals.iter().collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    let mut game = dealt(options(Circle::Four), deck);
    assert_eq!(
        [0, 1, 2].map(|seat| signs(&game, seat)),
        [&[Sign::Ace, Sign::Caballo][..], &[], &[Sign::NoTrump]]
    );
    play(&mut game, "4c 5c 1o");
    assert_eq!(signs(&game, 0), [Sign::Caballo]);
    assert_eq!(game.view(None).partner, Partner::Unknown);

    let mut game = dealt(Options { signals: Some(false), ..options(Circle::Four) }, deck);
    while game.view(None).face_up.stock > 0 {
        assert_eq!(game.view(Some(Seat(0))).partner, Partner::Unknown);
        game.apply(common::next_step(&game, &[Some(Normal); 4], 1, &mut Rng::new(1)).unwrap()).unwrap();
    }
    assert_eq!(
        game.view(Some(Seat(0))).partner,
        Partner::Hand(game.view(Some(Seat(2))).hand.cards().collect())
    );
}

/// All that a seat is shown, told and advised while the steps are taken. `None` if one is not legal.
fn experience(options: Options, steps: &[Step], seat: Seat) -> Option<Vec<String>> {
    let mut game = Briscas::new(options).unwrap();
    let mut all = Vec::new();
    for &step in steps {
        game.apply(step).ok()?;
        let view = game.view(Some(seat));
        all.push(format!("{view:?} {}", game.event(step, Some(seat))));
        if game.turn() == Turn::Move(seat) {
            all.extend(Level::ALL.map(|level| format!("{:?}", ComputerPlayer::decide(&view, level, 1))));
        }
    }
    Some(all)
}

#[test]
fn other_cards_where_a_seat_cannot_look_change_nothing_for_it() {
    let rng = &mut Rng::new(4);
    let mut changed = 0;
    for round in 0..300 {
        let circle = Circle::ALL[round % 3];
        let options = Options { swap: SwapRule::Off, ..options(circle) };
        let mut game = Briscas::new(options).unwrap();
        let mut steps = Vec::new();
        for _ in 0..=rng.below(36) {
            steps.push(common::next_step(&game, &[None; 4], 1, rng).unwrap());
            game.apply(*steps.last().unwrap()).unwrap();
        }
        let seat = Seat(rng.below(circle.players().into()) as u8);
        let view = game.view(Some(seat));
        let table = &view.face_up;
        let partners = circle.partner(seat).map(|partner| game.view(Some(partner)).hand).unwrap_or_default();
        let Step::Deck(deck) = steps[0] else { unreachable!() };
        let mut cards = deck.cards().to_vec();
        let life = cards[3 * usize::from(circle.players())];
        let is_hidden = |card: Card| {
            let is_open = table.gone.contains(card) || table.trick.holds(card) || card == life;
            !(is_open || view.hand.holds(card) || partners.holds(card) && table.stock == 0)
        };
        // A partner's trumps stay, and it gets no other, so that it signals the same.
        for is_trump in [false, true] {
            let may_move = |card: Card| {
                is_hidden(card)
                    && (card.suit() == table.trump) == is_trump
                    && !(is_trump && partners.holds(card))
            };
            let mut moved: Vec<Card> = cards.iter().copied().filter(|&card| may_move(card)).collect();
            rng.shuffle(&mut moved);
            cards.iter_mut().filter(|card| may_move(**card)).for_each(|card| *card = moved.pop().unwrap());
        }
        let before = experience(options, &steps, seat).unwrap();
        steps[0] = Step::Deck(Deck::of(&mut cards.iter().copied()));
        changed += u32::from(cards != deck.cards());
        assert_eq!(experience(options, &steps, seat), Some(before));
    }
    assert!(changed > 250);
}

fn choices(game: &Briscas) -> [String; 3] {
    let view = game.view(game.turn().seat());
    Level::ALL.map(|level| ComputerPlayer::decide(&view, level, 1).step.to_string())
}

#[test]
fn every_level_loads_a_partners_trick_and_does_not_trump_it() {
    let mut game = dealt(options(Circle::Four), "4c 4o 5c 1e 4e 5e 6e 5o 4b 5b 6b 7b 6o");
    play(&mut game, "4c 4o 5c");
    assert_eq!(choices(&game), ["play 1e"; 3]);
    let mut game = dealt(options(Circle::Four), "4c 1c 5c 7e 4e 5e 6e 5o 4b 5b 6b 4o 6o");
    play(&mut game, "4c 1c 5c");
    assert_eq!(choices(&game), ["play 7e"; 3]);
}

#[test]
fn every_level_trusts_a_partner_who_signals_the_ace() {
    for (partners_card, is_loaded) in [("1o", true), ("7b", false)] {
        let mut game =
            dealt(options(Circle::Four), &format!("1c 3b 5c {partners_card} 4e 5e 6e 7e 4b 5b 6b 2b 6o"));
        play(&mut game, "1c");
        assert_eq!(choices(&game).map(|step| step == "play 3b"), [is_loaded; 3], "{partners_card}");
    }
}

#[test]
fn the_three_levels_are_clearly_apart() {
    let against = |circle, level, opponent| score(circle, Entrant::Computer(level), opponent, 0..1000);
    assert!(against(Circle::Four, Easy, Entrant::Random) > 70.0);
    assert!(against(Circle::Four, Normal, Entrant::Computer(Easy)) > 60.0);
    assert!(against(Circle::Three, Easy, Entrant::Random) > 42.0);
    assert!(against(Circle::Three, Normal, Entrant::Computer(Easy)) > 42.0);
}

#[test]
fn the_expert_meets_its_targets() {
    let against = |circle, opponent, deals| score(circle, Entrant::Computer(Expert), opponent, 0..deals);
    assert!(against(Circle::Four, Entrant::Computer(Normal), 2000) >= 65.0);
    assert!(against(Circle::Four, Entrant::WithoutSignals, 2000) > 50.0);
    assert!(against(Circle::Four, Entrant::FlatMonteCarlo, 100) > 50.0);
    assert!(against(Circle::Three, Entrant::Computer(Normal), 2000) >= 42.0);
}
