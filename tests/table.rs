//! The table by itself: no screen, no line and no file.

use parlour::base::notation::Words;
use parlour::base::random::Rng;
use parlour::games::briscas::{self, Briscas};
use parlour::games::englishman::{self, Englishman};
use parlour::games::yamb::{self, Yamb};
use parlour::rules::{Bookmark, Level, Picks, Record, RecordFull, Seat, TableRules, Turn, read_step};
use parlour::table::{
    Accepted, AnyTable, CallerNumber, Callers, Due, Mirrored, Opening, Origin, Player, PlayerKind, Players,
    Recorded, Table,
};

const COMPUTER: PlayerKind = PlayerKind::Computer(Level::Easy);
const PERSON: PlayerKind = PlayerKind::Person;

fn caller(number: u8) -> CallerNumber {
    CallerNumber::new(number).unwrap()
}

fn players(kinds: &[PlayerKind]) -> Players {
    kinds.iter().map(|&kind| Player::new("Ana", kind)).collect()
}

fn table<G: TableRules>(kinds: &[PlayerKind], rng: &mut Rng) -> Table<G> {
    Table::new(Opening::new(Origin::New { players: players(kinds), picks: Picks::default(), rng }).unwrap())
}

fn table_of_line<G: TableRules>(options: &str) -> Table<G> {
    Table::new(Opening::new(Origin::GameLine { options: Words::new(options) }).unwrap())
}

fn first_legal_step<G: TableRules>(view: &G::View) -> G::Step {
    let mut first = None;
    G::legal_steps(view, &mut |step| _ = first.get_or_insert(step));
    first.unwrap()
}

fn step<G: TableRules>(line: &str) -> G::Step {
    read_step::<G>(G::Options::default(), Words::new(line)).unwrap()
}

/// Tells the caller all that it has not heard, as its seat has seen it.
fn catch_up<G: TableRules>(table: &mut Table<G>, caller: CallerNumber, seat: Seat) -> Vec<G::Event> {
    std::iter::from_fn(|| table.next_happening(caller, Some(seat))).map(|happening| happening.event).collect()
}

#[test]
fn three_callers_and_a_computer_finish_a_game_each_at_its_own_pace() {
    let rng = &mut Rng::new(1);
    let callers = [0, 1, 2].map(caller);
    let [first, second, third] = callers.map(PlayerKind::Caller);
    let mut table = table::<Yamb>(&[first, second, third, COMPUTER], rng);
    callers.into_iter().for_each(|caller| table.begin_telling(caller));
    let mut heard = [const { Vec::new() }; 3];
    table.run(rng).unwrap();
    while let Turn::Move(seat) = table.turn() {
        // Only the caller who is to move listens, so the others lag a turn or two behind.
        let mover = callers[seat.index()];
        heard[seat.index()].extend(catch_up(&mut table, mover, seat));
        let step = first_legal_step::<Yamb>(&table.view_to_move(mover).unwrap());
        let other = callers[(seat.index() + 1) % 3];
        assert!(table.offer(other, step).is_err());
        table.offer(mover, step).unwrap();
        table.run(rng).unwrap();
    }
    for (seat, heard) in (0..).map(Seat).zip(&mut heard) {
        heard.extend(catch_up(&mut table, callers[seat.index()], seat));
        assert_eq!(heard.len(), table.step_count().into());
    }
    assert!(table.turn().winners().is_some());
    assert!(heard.iter().all(|events| *events == heard[0]));
}

#[test]
fn nobody_is_given_the_hand_of_another_seat() {
    let rng = &mut Rng::new(2);
    let mut table = table::<Briscas>(&[PERSON, PlayerKind::CALLER], rng);
    table.run(rng).unwrap();
    let cards = |view: briscas::View| view.hand.cards().count();
    assert_eq!(cards(table.view(Some(Seat(0)))), 3);
    assert_eq!(cards(table.view(Some(Seat(1)))), 0);
    for (seat, shown) in [(Seat(0), 0), (Seat(1), 3)] {
        table.begin_telling(caller(0));
        let [briscas::Event { seen: briscas::Seen::Deal { hand, .. }, .. }] =
            catch_up(&mut table, caller(0), seat)[..]
        else {
            panic!()
        };
        assert_eq!(hand.cards().count(), shown);
        assert_eq!(table.callers_view(caller(0), Some(seat)).map(cards), Some(shown));
    }
    let briscas::Seen::Deal { hand, .. } = table.last_happening(Some(Seat(1))).unwrap().event.seen else {
        panic!()
    };
    assert_eq!(hand.cards().count(), 0);
}

#[test]
fn a_person_cannot_move_for_a_computer_nor_read_its_mind() {
    let rng = &mut Rng::new(3);
    let mut table = table::<Englishman>(&[COMPUTER, COMPUTER], rng);
    while table.due() == Due::Step {
        table.advance(rng).unwrap();
    }
    while !table.think() {}
    assert_eq!(table.hint(), None);
    assert!(table.play(englishman::Step::NoSetup).is_err());
    assert_eq!(table.step_count(), 5);
}

#[test]
fn a_mirror_follows_its_seat_and_refuses_what_cannot_happen() {
    let mut mirror = table_of_line::<Briscas>("lead=1");
    mirror.become_guest(players(&[PERSON, PlayerKind::CALLER])).unwrap();
    let rng = &mut Rng::new(4);
    let mut hear = |mirror: &mut Table<Briscas>, event| {
        let before = mirror.view(Some(Seat(0)));
        let is_accepted = mirror.receive(Words::new(event), false).is_ok();
        mirror.run(rng).unwrap();
        assert_eq!(mirror.view(Some(Seat(0))) != before, is_accepted, "{event}");
        is_accepted
    };
    assert!(!hear(&mut mirror, "play 1o"));
    assert!(!hear(&mut mirror, "hand 1o 1o 3o 4c"));
    assert!(hear(&mut mirror, "hand 1o 2o 3o 4c"));
    assert!(mirror.play(step::<Briscas>("play 5o")).is_err());
    assert_eq!(mirror.play(step::<Briscas>("play 1o")), Ok(Accepted::Proposed));
    assert!(!hear(&mut mirror, "play 5o"));
    assert!(hear(&mut mirror, "play 1o"));
    assert!(!hear(&mut mirror, "play 2o 6b"));
    assert!(!hear(&mut mirror, "play 5b"));
    assert!(hear(&mut mirror, "play 5b 6b"));
}

#[test]
fn undo_takes_the_step_out_of_the_record_unless_a_caller_sits_at_the_table() {
    for (opponent, may_undo) in [(PERSON, true), (PlayerKind::CALLER, false)] {
        let rng = &mut Rng::new(5);
        let mut table = table::<Yamb>(&[PERSON, opponent], rng);
        table.run(rng).unwrap();
        let before = table.view(None);
        table.play(step::<Yamb>("write free max")).unwrap();
        assert_eq!(table.undo().is_ok(), may_undo);
        assert_eq!(table.view(None) == before, may_undo);
        assert_eq!(table.step_count(), if may_undo { 1 } else { 2 });
    }
}

#[test]
fn a_series_counts_each_game_once() {
    let rng = &mut Rng::new(6);
    let mut table = table::<Briscas>(&[COMPUTER, COMPUTER], rng);
    assert!(table.rematch(Picks::default(), rng).is_err());
    for games in 1..=3 {
        table.run(rng).unwrap();
        table.count();
        table.rematch(Picks::default(), rng).unwrap();
        let Players { by_seat, ties } = table.players();
        assert_eq!(by_seat[0].wins + by_seat[1].wins + ties, games);
        assert_eq!(table.step_count(), 0);
    }
}

#[test]
fn the_longest_game_line_is_written_whole() {
    let options = "players=4 dice=6 sheet=normal announce=certain bonus=61 pairs=yes";
    let mut line = String::new();
    table_of_line::<Yamb>(options).write_game_line(&mut line).unwrap();
    assert_eq!(line, format!("game yamb {options}"));
}

#[test]
fn a_record_holds_four_big_sheets_of_the_longest_turns() {
    let turn = ["throw 1 2 3 4 5", "announce yamb", "keep 1", "throw 1 2 3 4 5", "keep 1", "throw 1 2 3 4 5"];
    let turn = turn.into_iter().chain(["write announce yamb"]).map(step::<Yamb>);
    let steps: Vec<yamb::Step> = std::iter::repeat_n(turn, 4 * 130).flatten().collect();
    let mut record = Record::<Yamb>::default();
    steps.iter().for_each(|&step| record.push(step).unwrap());
    let mut at = Bookmark::default();
    assert_eq!(std::iter::from_fn(|| record.next(&mut at)).collect::<Vec<_>>(), steps);
}

#[test]
fn a_record_holds_the_longest_game_in_the_castle_and_a_full_one_stays_as_it_is() {
    let mut dealt = table::<Englishman>(&[PERSON, PERSON], &mut Rng::new(7));
    dealt.run(&mut Rng::new(7)).unwrap();
    let mut stack = String::new();
    dealt.write_step(Bookmark::default(), &mut stack).unwrap();
    let stack = step::<Englishman>(stack.trim_end());
    let mut record = Record::<Englishman>::default();
    let opening = [stack; 5].into_iter().chain([step::<Englishman>("setup 1.2 4.11")]);
    let moves = [step::<Englishman>("move 1 2"); 4100];
    opening.chain(moves).for_each(|step| record.push(step).unwrap());
    while record.push(stack).is_ok() {}
    let end = record.end();
    assert_eq!(record.push(stack), Err(RecordFull));
    assert_eq!(record.end(), end);
}
