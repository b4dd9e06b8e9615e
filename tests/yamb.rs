//! The rules of Yamb.

mod common;

use common::{
    assert_refused, assert_shows, check_laws, legal_steps, next_step, play_lines, play_out, try_line,
};
use parlour::base::notation::{Words, split};
use parlour::base::random::Rng;
use parlour::games::yamb::{Announcement, Cell, Column, Dice, Mark, Options, Row, Step, Yamb};
use parlour::rules::{Game, Notation, Seat, Turn, read_step};

fn game(words: &str) -> Yamb {
    let mut options = Options::default();
    for (key, value) in words.split(' ').filter_map(|word| split(word, b'=')) {
        Yamb::set_option(&mut options, key, value).unwrap();
    }
    Yamb::new(options).unwrap()
}

fn after(options: &str, lines: &str) -> Yamb {
    let mut game = game(options);
    play_lines(&mut game, lines);
    game
}

fn open_rows(game: &Yamb, column: Column) -> String {
    game.choices().open[column as usize].iter().map(Row::word).collect::<Vec<_>>().join(" ")
}

/// Writes the same poor first throw again and again, in `spared` columns only when nothing else is open.
fn fill_all_but(game: &mut Yamb, spared: &[Column]) {
    while !matches!(game.turn(), Turn::Over { .. }) {
        play_lines(game, "throw 2 2 3 4 6");
        let Some(cell) = game.choices().cells().find(|cell| !spared.contains(&cell.column)) else { return };
        game.apply(Step::Write(cell)).unwrap();
    }
}

fn value_of_five(row: Row, mut dice: Vec<u8>, throw: u8) -> u8 {
    dice.sort();
    let sum: u8 = dice.iter().sum();
    let alike = |count| {
        dice.windows(count).find(|some| some[0] == some[count - 1]).map(|some| some.iter().sum::<u8>())
    };
    match row {
        Row::Max | Row::Min => sum,
        Row::Kenta if dice == [1, 2, 3, 4, 5] || dice == [2, 3, 4, 5, 6] => {
            [66, 56, 46][usize::from(throw - 1)]
        }
        Row::Triling => alike(3).map_or(0, |sum| sum + 30),
        Row::Full
            if dice[0] == dice[1] && dice[3] == dice[4] && (dice[2] == dice[1] || dice[2] == dice[3]) =>
        {
            sum + 40
        }
        Row::Kenta | Row::Full => 0,
        Row::Poker => alike(4).map_or(0, |sum| sum + 50),
        Row::Yamb => alike(5).map_or(0, |sum| sum + 60),
        _ => dice.iter().filter(|&&face| face == row as u8 + 1).sum(),
    }
}

#[test]
fn every_row_equals_a_brute_force_scorer_on_every_throw() {
    for count in [5, 6] {
        for number in 0..6u32.pow(count) {
            let faces: Vec<u8> = (0..count).map(|place| (number / 6u32.pow(place) % 6) as u8 + 1).collect();
            let fives: Vec<Vec<u8>> = match count {
                5 => vec![faces.clone()],
                _ => (0..6).map(|left_out| [&faces[..left_out], &faces[left_out + 1..]].concat()).collect(),
            };
            for throw in 1..=3 {
                let values = Dice::new(&faces).unwrap().values(throw);
                for row in Row::ALL.into_iter().filter(|&row| throw == 1 || row == Row::Kenta) {
                    let all = fives.iter().map(|five| value_of_five(row, five.clone(), throw));
                    let expected = match row {
                        Row::Kenta if throw == 1 && (1..=6).all(|face| faces.contains(&face)) => Some(76),
                        Row::Min => all.min(),
                        _ => all.max(),
                    };
                    assert_eq!(Some(values[row as usize]), expected, "{row:?} of {faces:?}");
                }
            }
        }
    }
}

#[test]
fn values_that_other_programs_got_wrong() {
    assert_shows(&after("", "throw 5 5 5 5 2; write free poker"), "last=70 totals=70 throws=0 turn=1");
    assert_shows(&after("dice=6", "throw 1 2 3 3 4 5; write free kenta"), "last=66");
    assert_shows(&after("dice=6", "throw 4 4 4 4 4 4; write free 4"), "last=20");
    assert_shows(&after("dice=6", "throw 4 4 4 4 4 4; write free yamb"), "last=80");
    let game = after(
        "sheet=big",
        "throw 1 2 3 4 5; write from-middle min; throw 1 2 3 4 5; write from-middle kenta",
    );
    let mark = |row| game.sheet(Seat(0)).mark(Cell { column: Column::FromMiddle, row });
    assert_eq!([mark(Row::Kenta), mark(Row::Full)], [Mark::Value(66), Mark::Empty]);
}

#[test]
fn ordered_columns_open_one_cell_of_each_run() {
    let orders = [
        ("", Column::Down, "1,2,3,4,5,6,max,min,kenta,full,poker,yamb"),
        ("", Column::Up, "yamb,poker,full,kenta,min,max,6,5,4,3,2,1"),
        ("sheet=big", Column::Up, "yamb,poker,full,triling,kenta,min,max,6,5,4,3,2,1"),
        (
            "sheet=big",
            Column::FromMiddle,
            "max min,6 min,5 min,4 min,3 min,2 min,1 min,min,kenta,triling,full,poker,yamb",
        ),
        (
            "sheet=big",
            Column::ToMiddle,
            "1 yamb,2 yamb,3 yamb,4 yamb,5 yamb,6 yamb,max yamb,yamb,poker,full,triling,kenta,min",
        ),
    ];
    for (options, column, order) in orders {
        let mut game = after(options, "throw 1 1 2 2 3");
        assert_refused(&game, &format!("write {} 3", column.word()), "without gaps");
        for open in order.split(',') {
            assert_eq!(open_rows(&game, column), open);
            let row = open.split(' ').next().unwrap();
            play_lines(&mut game, &format!("write {} {row}; throw 1 1 2 2 3", column.word()));
        }
        assert_refused(&game, &format!("write {} 3", column.word()), "filled already");
    }
}

#[test]
fn hand_is_crossed_once_any_die_was_kept() {
    assert_shows(&after("", "throw 1 1 1 1 2; keep; throw 2 3 4 5 6; write hand kenta"), "last=56");
    let kept_earlier = "throw 1 1 1 1 2; keep 1; throw 1 3 3 3 3; keep; throw 2 3 4 5 6";
    assert_shows(&after("", &format!("{kept_earlier}; write hand kenta")), "last=0");
    assert_shows(&after("", &format!("{kept_earlier}; write free kenta")), "last=46");
}

#[test]
fn maximum_takes_only_the_best_value() {
    for (row, best, value, less) in [
        ("3", "3 3 3 3 3", 15, "3 3 3 3 6"),
        ("max", "6 6 6 6 6", 30, "6 6 6 6 5"),
        ("min", "1 1 1 1 1", 5, "1 1 1 1 2"),
        ("kenta", "1 2 3 4 5", 66, "1 2 3 4 5; keep; throw 1 2 3 4 5"),
        ("triling", "6 6 6 1 2", 48, "5 5 5 6 6"),
        ("full", "6 6 6 6 6", 70, "6 6 6 5 5"),
        ("poker", "6 6 6 6 1", 74, "5 5 5 5 5"),
        ("yamb", "6 6 6 6 6", 90, "5 5 5 5 5"),
    ] {
        assert_shows(
            &after("sheet=big", &format!("throw {best}; write maximum {row}")),
            &format!("last={value}"),
        );
        assert_shows(&after("sheet=big", &format!("throw {less}; write maximum {row}")), "last=0");
    }
    assert_shows(&after("sheet=big dice=6", "throw 6 5 4 3 2 1; write maximum kenta"), "last=76");
}

#[test]
fn the_bonus_comes_as_soon_as_it_is_earned() {
    let sixty = "throw 6 6 6 6 6; write free 6; throw 5 5 5 5 1; write free 5; throw 2 2 2 2 2; write free 2";
    assert_shows(&after("", sixty), "totals=60");
    assert_shows(&after("bonus=60", sixty), "totals=90");
    assert_shows(&after("", &format!("{sixty}; throw 1 2 2 2 2; write free 1")), "totals=91");
}

#[test]
fn the_middle_section_needs_all_three_cells_and_is_never_negative() {
    let ones = "throw 1 1 1 2 2; write hand 1";
    let high = "throw 6 6 6 5 5";
    let low = "throw 1 1 2 2 2";
    assert_shows(&after("", &format!("{ones}; {high}; write hand max")), "totals=3");
    assert_shows(&after("", &format!("{ones}; {high}; write hand max; {low}; write hand min")), "totals=63");
    assert_shows(&after("", &format!("{ones}; {low}; write hand max; {high}; write hand min")), "totals=3");
    let crossed_min = format!("{ones}; {high}; write hand max; {low}; keep 1; {low}; write hand min");
    assert_shows(&after("", &crossed_min), "totals=3 last=0");
}

#[test]
fn a_turn_is_throws_with_keeps_between() {
    let mut game = game("");
    assert_shows(&game, "turn=1 throws=0 last=none totals=0 result=none");
    for line in ["keep", "write free 1", "announce 1"] {
        assert_refused(&game, line, "starts with a throw");
    }
    for (line, cause) in
        [("throw 1 2 3 4", "line ends"), ("throw 1 2 3 4 5 6", "5 dice"), ("throw 1 2 3 4 7", "`7`")]
    {
        assert_refused(&game, line, cause);
    }
    play_lines(&mut game, "throw 5 5 2 5 1");
    for (line, cause) in [
        ("throw 1 2 3 4 5", "which dice to keep"),
        ("keep 1 2 3 4 5", "at least one"),
        ("keep 1 1", "only once"),
        ("keep 6", "no sixth"),
        ("keep 0", "`0`"),
        ("write free triling", "Big sheet"),
        ("write maximum 1", "Big sheet"),
        ("announce triling", "Big sheet"),
        ("undo", "can be undone"),
    ] {
        assert_refused(&game, line, cause);
    }
    play_lines(&mut game, "keep 4 1 2");
    for line in ["keep 1", "write free 1", "announce 1"] {
        assert_refused(&game, line, "must be thrown");
    }
    assert_refused(&game, "throw 5 5 5 4 5", "Die 4 was kept");
    play_lines(&mut game, "throw 5 5 5 5 3; keep 5; throw 1 1 1 1 3");
    assert_shows(&game, "throws=3");
    assert_refused(&game, "keep 1", "three throws");
    assert_refused(&game, "throw 1 1 1 1 1", "three throws");
}

#[test]
fn a_certain_announcement_binds_the_turn() {
    let mut game = after("", "throw 5 5 2 5 1");
    assert_refused(&game, "announce", "names its row");
    play_lines(&mut game, "announce poker");
    assert_refused(&game, "announce 5", "only once");
    assert_refused(&game, "write free 5", "You announced row poker");
    play_lines(&mut game, "keep 1 2 4; throw 5 5 5 5 3");
    assert_eq!(game.self_entering_cell(), None);
    play_lines(&mut game, "keep 1 2 3 4; throw 5 5 5 5 1");
    assert_eq!(game.self_entering_cell(), Some(Cell { column: Column::Announce, row: Row::Poker }));
    play_lines(&mut game, "write announce poker; undo");
    assert_eq!(game.self_entering_cell(), None);
    play_lines(&mut game, "write announce poker; throw 1 1 1 1 1");
    assert_refused(&game, "announce poker", "filled already");
    play_lines(&mut game, "keep; throw 1 1 1 1 1");
    assert_refused(&game, "announce 1", "first throw");
    assert_refused(&game, "write announce 1", "needs an announcement");
}

#[test]
fn a_loose_announcement_crosses_other_columns() {
    let options = "announce=loose sheet=big";
    let again = "keep 1; throw 6 6 6 6 6";
    assert_refused(&after(options, "throw 6 1 1 2 2"), "announce 6", "names no row");
    for (middle, column, last, directed) in [
        (format!("announce; {again}"), "announce", "last=30", Some(Row::Sixes)),
        (format!("announce; {again}"), "free", "last=0", None),
        ("announce".into(), "free", "last=0", None),
        (again.into(), "announce", "last=0", Some(Row::Sixes)),
        ("announce; undo".into(), "announce", "last=6", Some(Row::Sixes)),
    ] {
        let game = after(options, &format!("throw 6 1 1 2 2; {middle}; write {column} 6"));
        assert_shows(&game, last);
        assert_eq!(game.directed(), directed);
    }
}

#[test]
fn with_only_announce_cells_left_a_certain_player_must_announce() {
    for options in ["", "sheet=big", "announce=loose"] {
        let mut game = game(options);
        fill_all_but(&mut game, &[Column::Announce]);
        if game.options().certain {
            assert_refused(&game, "keep 1", "announce before throwing");
            play_lines(&mut game, "announce 2");
        }
        play_lines(&mut game, "keep 1; throw 2 2 2 2 2; write announce 2");
        assert_shows(&game, if game.options().certain { "last=10" } else { "last=0" });
    }
}

#[test]
fn an_announce_cell_directs_the_next_player() {
    let mut game = after("players=2 sheet=big", "throw 1 2 2 3 3");
    assert_refused(&game, "write direct yamb", "when you are directed");
    play_lines(&mut game, "write announce yamb; throw 4 4 4 4 4");
    assert_refused(&game, "write free yamb", "You are directed");
    assert_refused(&game, "write direct 4", "only row yamb");
    assert_refused(&game, "announce 4", "directed cannot announce");
    play_lines(&mut game, "write direct yamb");
    assert_shows(&game, "turn=1 totals=0,80");
    assert_eq!(game.directed(), None);
    play_lines(&mut game, "undo");
    assert_eq!(game.directed(), Some(Row::Yamb));
    assert_eq!(after("players=2", "throw 1 2 2 3 3; write announce yamb").directed(), None);
}

#[test]
fn direct_opens_when_nothing_else_is_and_a_direction_to_a_filled_cell_lapses() {
    let mut freed = 0;
    let mut lapsed = 0;
    for seed in 0..60 {
        let mut game = game("players=3 sheet=big");
        let mut rng = Rng::new(seed);
        while let Some(step) = next_step(&game, &[None; 3], seed, &mut rng) {
            let before = game.clone();
            game.apply(step).unwrap();
            let (Step::Write(cell), Turn::Move(seat), Turn::Throw(next)) = (step, before.turn(), game.turn())
            else {
                continue;
            };
            if cell.column == Column::Direct && before.directed().is_none() {
                let busy = |column: &&Column| !before.sheet(seat).empty(**column).is_empty();
                assert!(Column::ALL.iter().filter(busy).eq(&[Column::Direct, Column::Obligation]));
                freed += 1;
            } else if cell.column == Column::Announce {
                let empty = game.sheet(next).empty(Column::Direct).contains(cell.row);
                assert_eq!(game.directed(), empty.then_some(cell.row));
                lapsed += u32::from(!empty);
            }
        }
    }
    assert!(freed > 0 && lapsed > 0, "{freed} {lapsed}");
}

#[test]
fn obligation_comes_last_from_the_top_and_enters_itself() {
    let mut game = after("sheet=big", "throw 1 1 1 1 1");
    assert_refused(&game, "write obligation 1", "once all other columns are full");
    play_lines(&mut game, "write free 1");
    fill_all_but(&mut game, &[Column::Obligation]);
    assert!(game.choices().cells().eq([Cell { column: Column::Obligation, row: Row::Ones }]));
    assert_refused(&game, "announce 1", "column is full");
    play_lines(
        &mut game,
        "write obligation 1; throw 2 2 2 1 1; keep; throw 2 2 2 1 1; keep; throw 2 2 2 1 1",
    );
    assert_eq!(game.self_entering_cell(), Some(Cell { column: Column::Obligation, row: Row::Twos }));
}

#[test]
fn undo_takes_back_one_write_or_announcement() {
    let mut game =
        after("players=2", "throw 3 3 3 1 1; write free 3; throw 6 6 1 1 1; write announce 6; undo");
    assert_shows(&game, "turn=2 throws=1 last=9 totals=9,0");
    assert_refused(&game, "undo", "Only one step");
    play_lines(&mut game, "announce 1; undo; announce full; write announce full; undo");
    assert_refused(&game, "write free 1", "You announced row full");
    play_lines(&mut game, "keep");
    assert_refused(&game, "undo", "can be undone");
}

#[test]
fn the_last_cell_can_be_undone() {
    let mut game: Yamb = play_out(Options::default(), &[None], 1);
    assert_shows(&game, "turn=none result=1 throws=0");
    assert_refused(&game, "throw 1 1 1 1 1", "over");
    play_lines(&mut game, "undo");
    assert_shows(&game, "turn=1 result=none");
    assert_eq!(game.choices().cells().count(), 1);
}

#[test]
fn equal_totals_share_a_place_and_pairs_add_up() {
    let lead = |first: &str| format!("throw {first}; write free yamb");
    let start = ["1 2 3 4 4", "6 6 6 6 6", "6 6 6 6 6", "1 1 1 1 1"].map(lead).join(";");
    for (options, result, places) in [
        ("players=4", "result=2,3", [(1, 1), (2, 1), (3, 3), (0, 4)]),
        ("players=4 pairs=yes", "result=2,4", [(1, 1), (3, 1), (0, 2), (2, 2)]),
    ] {
        let mut game = after(options, &start);
        fill_all_but(&mut game, &[]);
        assert_shows(&game, result);
        assert!(game.ranking().map(|line| (line.seat.0, line.place)).eq(places));
    }
    assert!(game("players=3").ranking().map(|line| (line.place, line.score)).eq([(1, 0); 3]));
    assert!(Yamb::new(Options { players: 2, pairs: true, ..Options::default() }).is_err());
}

#[test]
fn options_refuse_unknown_keys_and_values() {
    for (key, value) in
        [("players", "5"), ("dice", "4"), ("sheet", "small"), ("bonus", "63"), ("swap", "off")]
    {
        assert!(Yamb::set_option(&mut Options::default(), key, value).is_err(), "{key}");
    }
}

#[test]
fn random_games_fill_every_sheet_with_every_combination_of_options() {
    for (players, pairs) in [(1, false), (2, false), (3, false), (4, false), (4, true)] {
        for bits in 0..16 {
            let big_sheet = bits & 4 != 0;
            let certain = bits & 8 != 0;
            let options = Options {
                players,
                pairs,
                dice: 5 + (bits & 1),
                bonus_from: 60 + (bits >> 1 & 1),
                big_sheet,
                certain,
            };
            let game: Yamb = play_out(options, &[None; 4], bits.into());
            for sheet in (0..players).map(|seat| game.sheet(Seat(seat))) {
                assert!(sheet.is_full());
                assert_eq!(
                    sheet.total(),
                    options.columns().iter().flat_map(|&column| sheet.sections(column)).sum()
                );
            }
        }
    }
}

#[test]
fn the_laws_of_a_game_hold_and_undo_restores_the_choices() {
    for options in
        ["", "players=2 dice=6 announce=loose", "sheet=big dice=6", "players=2 sheet=big announce=loose"]
    {
        check_laws(game(options).options(), 3, 3640, |game: &Yamb| {
            assert_eq!(try_line(&mut game.clone(), "undo").is_ok(), game.can_undo());
            for cell in game.choices().cells().take(2) {
                let mut undone = game.clone();
                play_lines(&mut undone, &format!("{}; undo", Step::Write(cell)));
                let state =
                    |game: &Yamb| (game.choices(), game.turn(), game.last_entry(), *game.sheet(Seat(0)));
                assert_eq!(state(&undone), state(game));
            }
        });
    }
}

#[test]
fn sizes_are_as_stated() {
    assert_eq!(legal_steps(&after("sheet=big dice=6", "throw 1 2 3 4 5 6"), Seat(0)).len(), 134);
    assert!(size_of::<Step>() <= 6 && size_of::<Yamb>() <= 720);
}

fn recognise(game: &Yamb, line: &str) -> Option<Step> {
    Yamb::recognise_step(game.options(), line.as_bytes())
        .filter(|(_, rest)| rest.is_empty())
        .map(|(step, _)| step)
}

#[test]
fn the_short_cut_reads_a_line_as_the_long_way_does() {
    let mut rng = Rng::new(11);
    for options in ["dice=5", "dice=6 sheet=big players=2"] {
        let mut game = game(options);
        while let Some(step) = next_step(&game, &[None; 4], 1, &mut rng) {
            let line = step.to_string();
            let recognised = recognise(&game, &line);
            assert_eq!(
                recognised,
                Some(step).filter(|step| *step != Step::Announce(Announcement::Loose)),
                "{line}"
            );

            let mut slip = line.into_bytes();
            let place = rng.below(slip.len() as _) as usize;
            match b" 0167ax".get(rng.below(9) as usize) {
                Some(&byte) => slip[place] = byte,
                None => slip.truncate(place),
            }
            let slip = String::from_utf8(slip).unwrap();
            if let Some(step) = recognise(&game, &slip) {
                assert_eq!(read_step::<Yamb>(game.options(), Words::new(&slip)).ok(), Some(step), "{slip}");
            }
            game.apply(step).unwrap();
        }
    }
}
