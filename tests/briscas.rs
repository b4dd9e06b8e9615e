//! The rules of Briscas, and the strength of its players.

mod common;

use parlour::base::random::Rng;
use parlour::base::text::Msg;
use parlour::games::briscas::{
    Briscas, Card, Circle, Deck, FaceUp, Options, Reason, Step, Suit, Swap, SwapRule, Trick, kills,
};
use parlour::rules::{Game, Level, Seat, Seats, TableRules, Thinker, Turn};

fn card(word: &str) -> Card {
    Card::from_word(word).unwrap()
}

/// A game whose deck starts with these cards.
fn dealt(first: &str, swap: SwapRule) -> Briscas {
    let mut deck: Vec<Card> = first.split(' ').map(card).collect();
    deck.extend(Card::pack().into_iter().filter(|card| !deck.contains(card)).collect::<Vec<_>>());
    let mut game = Briscas::new(Options { swap, ..Options::default() }).unwrap();
    game.apply(Step::Deck(Deck::of(&mut deck.into_iter()))).unwrap();
    game
}

fn play(game: &mut Briscas, cards: &str) {
    cards.split(' ').for_each(|word| game.apply(Step::Play(card(word))).unwrap());
}

fn table(game: &Briscas) -> FaceUp {
    game.view(None).face_up
}

fn refusal(game: &mut Briscas, swap: Swap) -> Msg {
    game.apply(Step::Swap(swap)).unwrap_err().msg
}

#[test]
fn the_leader_wins_4320_of_6240_cases() {
    let mut cases = 0;
    let mut leader_wins = 0;
    for trump in Suit::ALL {
        for lead in Card::pack() {
            for reply in Card::pack().into_iter().filter(|&reply| reply != lead) {
                cases += 1;
                leader_wins += u32::from(!kills(reply, lead, trump));
            }
        }
    }
    assert_eq!((leader_wins, cases), (4320, 6240));
}

#[test]
fn a_suit_runs_from_the_ace_down_to_the_two() {
    let order = ["1o", "3o", "12o", "11o", "10o", "7o", "6o", "5o", "4o", "2o"].map(card);
    assert!(order.windows(2).all(|pair| kills(pair[0], pair[1], Suit::Cups)));
    assert_eq!(order.map(Card::points), [11, 10, 4, 3, 2, 0, 0, 0, 0, 0]);
}

#[test]
fn the_tutor_gives_the_first_reason_that_applies() {
    for (lead, reply, winner, reason) in [
        ("1c", "2o", 1, Reason::Life),
        ("2o", "1c", 0, Reason::Life),
        ("2c", "1e", 0, Reason::Unkilled),
        ("12o", "3o", 1, Reason::Points),
        ("10c", "7c", 0, Reason::Points),
        ("4o", "7o", 1, Reason::Number),
    ] {
        let trick = Trick::new(Seat(0), Circle::Two, Suit::Coins).with(card(lead)).with(card(reply));
        assert_eq!((trick.winner, trick.reason()), (Seat(winner), reason), "{lead} {reply}");
    }
}

#[test]
fn the_winner_draws_first_and_leads() {
    let mut game = dealt("2c 1c 4c 5c 6c 7c 1o 3e 3b", SwapRule::Always);
    play(&mut game, "2c 1c");
    assert_eq!(game.turn(), Turn::Move(Seat(1)));
    assert_eq!(game.view(Some(Seat(1))).hand.0, ["3e", "5c", "7c"].map(Card::from_word));
    assert_eq!(game.view(Some(Seat(0))).hand.0, ["3b", "4c", "6c"].map(Card::from_word));
    assert_eq!((table(&game).points, table(&game).stock), ([0, 11, 0, 0], 32));
}

#[test]
fn the_two_takes_a_seven_that_was_swapped_or_dealt() {
    let mut game = dealt("7o 4c 2o 5c 6c 7c 1o", SwapRule::Always);
    assert_eq!(refusal(&mut game, Swap::Two), Msg::BriscasTwoNeedsSeven);
    game.apply(Step::Swap(Swap::Seven)).unwrap();
    game.apply(Step::Swap(Swap::Two)).unwrap();
    assert_eq!(game.view(Some(Seat(0))).hand.0, ["1o", "7o", "6c"].map(Card::from_word));
    assert_eq!(refusal(&mut game, Swap::Seven), Msg::BriscasSevenNeedsPoints);

    let mut game = dealt("4c 2o 2c 5c 6c 7c 7o", SwapRule::Always);
    assert_eq!(refusal(&mut game, Swap::Two), Msg::BriscasNotHeld);
    play(&mut game, "4c");
    game.apply(Step::Swap(Swap::Two)).unwrap();
    assert_eq!(table(&game).life, Some(card("2o")));
}

#[test]
fn the_swap_option_is_obeyed() {
    let deck = "7o 4c 5c 2c 6c 7c 1o";
    assert_eq!(refusal(&mut dealt(deck, SwapRule::Off), Swap::Seven), Msg::BriscasSwapsOff);
    let mut game = dealt(deck, SwapRule::AfterTrick);
    assert_eq!(refusal(&mut game, Swap::Seven), Msg::BriscasSwapNeedsTrick);
    play(&mut game, "5c 4c");
    assert_eq!(game.apply(Step::Swap(Swap::Seven)), Ok(()), "a trick without points counts");
}

#[test]
fn a_swap_in_trick_17_changes_the_last_card_drawn() {
    let mut game = dealt("7o 4c 5c 2c 6c 7c 1o", SwapRule::Always);
    let play_another = |game: &mut Briscas| {
        let hand = game.view(Some(table(game).to_move())).hand;
        game.apply(Step::Play(hand.cards().find(|&held| held != card("7o")).unwrap())).unwrap();
    };
    while table(&game).stock > 2 || table(&game).to_move() != Seat(0) {
        play_another(&mut game);
    }
    game.apply(Step::Swap(Swap::Seven)).unwrap();
    while table(&game).stock > 0 {
        play_another(&mut game);
    }
    assert!(game.view(Some(table(&game).to_move().other())).hand.holds(card("7o")));
    assert_eq!(refusal(&mut game, Swap::Seven), Msg::BriscasLifeDrawn);
}

#[test]
fn random_games_obey_the_laws_of_every_game() {
    for (circle, lead, swap, signals) in [
        (Circle::Two, 0, SwapRule::Always, None),
        (Circle::Two, 1, SwapRule::AfterTrick, None),
        (Circle::Two, 1, SwapRule::Off, None),
        (Circle::Three, 2, SwapRule::Always, None),
        (Circle::Three, 1, SwapRule::AfterTrick, None),
        (Circle::Four, 3, SwapRule::Always, None),
        (Circle::Four, 2, SwapRule::AfterTrick, Some(false)),
        (Circle::Four, 1, SwapRule::Off, Some(true)),
    ] {
        common::check_laws::<Briscas>(Options { circle, lead: Seat(lead), swap, signals }, 60, 43, |game| {
            let table = table(game);
            let mut cards: Vec<Card> = Card::pack().into_iter().filter(|&c| table.gone.contains(c)).collect();
            assert_eq!(cards.iter().map(|card| card.points()).sum::<u8>(), table.points.iter().sum());
            for seat in circle.seats() {
                let hand = game.view(Some(seat)).hand;
                assert_eq!(hand.cards().count(), table.cards_held(seat).into());
                assert!(
                    Card::pack().iter().all(|&c| hand.holds(c) || !table.shown[seat.index()].contains(c))
                );
                cards.extend(hand.cards());
            }
            cards.extend(table.trick.cards());
            assert_eq!(
                cards.iter().collect::<std::collections::HashSet<_>>().len(),
                usize::from(circle.pack_size() - table.stock)
            );
        });
    }
}

#[test]
fn more_than_sixty_wins_and_sixty_each_is_a_tie() {
    let mut ties = 0;
    for seed in 0..300 {
        let game = common::play_out::<Briscas>(Options::default(), &[None, None], seed);
        let winners = match table(&game).points {
            [60, 60, ..] => Seats::NONE,
            [first, ..] => Seats::NONE.with(Seat(u8::from(first < 60))),
        };
        ties += u32::from(winners == Seats::NONE);
        assert_eq!(game.turn(), Turn::Over { winners });
    }
    assert!(ties > 0);
}

#[test]
fn advice_does_not_depend_on_hidden_cards() {
    let mut rng = Rng::new(5);
    for _ in 0..20 {
        let mut deck = Card::pack();
        rng.shuffle(&mut deck);
        let advice = |deck: [Card; 40]| {
            let mut game = Briscas::new(Options::default()).unwrap();
            game.apply(Step::Deck(Deck::of(&mut deck.into_iter()))).unwrap();
            Level::ALL
                .map(|level| <Briscas as TableRules>::Thinker::decide(&game.view(Some(Seat(0))), level, 1))
        };
        let before = advice(deck);
        deck.swap(1, 20);
        rng.shuffle(&mut deck[7..]);
        assert_eq!(advice(deck), before);
    }
}

#[test]
fn normal_wins_four_games_in_five_against_random_play() {
    let wins = (0..2000).filter(|&seed| {
        let options = Options { lead: Seat(seed as u8 & 1), ..Options::default() };
        let game = common::play_out::<Briscas>(options, &[Some(Level::Normal), None], seed);
        table(&game).points[0] > 60
    });
    let wins = wins.count();
    assert!(wins >= 1600, "{wins} of 2,000");
    println!("normal won {wins} of 2,000");
}

#[test]
fn easy_lies_between_random_play_and_normal() {
    let score = |player, opponent| common::score::<Briscas>(Options::default(), player, opponent, 300);
    assert!(score(Some(Level::Easy), None) > 55.0);
    assert!(score(Some(Level::Normal), Some(Level::Easy)) > 62.0);
}
