//! Yamb as a player meets it.

use parlour::app::{Command, Event};
use parlour::base::random::Rng;
use parlour::games::GameKind;
use parlour::games::yamb::{Cell, Column, Dice, Options, Row, Step, Yamb};
use parlour::rules::Game;
use parlour::screen::gfx::{Ink, Point};
use parlour::screen::ui::Key;
use parlour::store::Topic;
use parlour_twin::scripts::{self, yamb_cell};
use parlour_twin::{Disk, NTSC, PAL, Twin};

const SETTINGS: &str = "PROGDIR:Parlour.settings";
const SCORES: &str = "PROGDIR:Parlour.scores";

fn disk(settings: &str) -> Disk {
    let mut disk = Disk::shipped();
    disk.put(SETTINGS, settings.split(';').map(|line| format!("yamb.{}\n", line.trim())).collect::<String>());
    disk
}

/// A new game, after its first throw.
fn table(settings: &str) -> Twin {
    let mut twin = Twin::on(disk(settings), NTSC, "SEED=1 GAME=yamb PLAYER1=Ana");
    twin.keys("\n\n");
    twin
}

fn open(mut disk: Disk, height: i32, record: &str) -> Twin {
    disk.put("Work:game", record.replace(';', "\n"));
    Twin::on(disk, height, "SEED=1 FILE=Work:game")
}

fn position(record: &str) -> Twin {
    open(Disk::shipped(), NTSC, record)
}

/// A record in which every first throw is written at once, in the best open cell that is `wanted`.
fn filled(
    options: Options,
    dice: &mut dyn FnMut(u8) -> [u8; 5],
    wanted: &dyn Fn(u8, Cell) -> bool,
) -> String {
    let mut game = Yamb::new(options).unwrap();
    let mut record = format!("game yamb {options};");
    while let Some(seat) = game.turn().seat() {
        let throw = Step::Throw(Dice::new(&dice(seat.0)).unwrap());
        game.apply(throw).unwrap();
        let choices = game.choices();
        let cells = choices.cells().filter(|&cell| wanted(seat.0, cell));
        let Some(cell) = cells.max_by_key(|&cell| choices.value(cell)) else { break };
        game.apply(Step::Write(cell)).unwrap();
        record += &format!("{throw};{};", Step::Write(cell));
    }
    record
}

fn press(twin: &mut Twin, column: &str, row: &str) {
    let at = yamb_cell(twin, column, row);
    twin.click(at.x, at.y);
}

/// A cell's paper, and whether anything is written on it.
fn cell(twin: &mut Twin, column: &str, row: &str) -> (Ink, bool) {
    let Point { x, y } = yamb_cell(twin, column, row);
    let pen = |x, y| twin.machine.screen.pen(x, y);
    let paper = pen(x, y - 4);
    (Ink::ALL[usize::from(paper)], (x - 6..x + 8).any(|x| pen(x, y) != paper))
}

/// The steps so far.
fn record(twin: &mut Twin) -> String {
    twin.command(Command::Save).keys("PROGDIR:record\n").machine.disk.text("PROGDIR:record").unwrap()
}

#[test]
fn the_sheets_look_right_on_both_screens() {
    for (height, name, big_sheet, players) in [
        (NTSC, "big-ntsc", true, 4),
        (PAL, "big-pal", true, 2),
        (NTSC, "ntsc", false, 1),
        (PAL, "pal", false, 3),
    ] {
        let mut rng = Rng::new(4);
        let mut disk = Disk::shipped();
        let options = Options { players, big_sheet, ..Options::default() };
        let mut throw = |_| [(); 5].map(|()| 6 - rng.below(6).min(rng.below(6)) as u8);
        let game = filled(options, &mut throw, &|_, _| true);
        let steps = game.split(';').take(1 + usize::from(players) * if big_sheet { 140 } else { 60 });
        let top_ten = if big_sheet { "big-5" } else { "normal-5" };
        let best = |place| format!("yamb.{top_ten} = {} 2001-01-01 Željko\n", 1500 - 37 * place);
        disk.put(SCORES, (0..10).map(best).collect::<String>());
        let record = steps.collect::<Vec<_>>().join(";") + ";seat 1 person 0 Maximiliano9;throw 5 5 3 5 3";
        open(disk, height, &record).keys("124").matches(&format!("yamb-{name}"));
    }
}

#[test]
fn a_game_by_keys_leaves_a_high_score_and_another_game_follows() {
    let mut twin = Twin::new(PAL, &format!("SEED={}", scripts::YAMB_SEED));
    scripts::yamb_by_keys(&mut twin);
    let ranking = twin.machine.screen.clone();
    let sounds = twin.machine.sounds.len();
    twin.keys(" 1230u").key(Key::Down);
    assert!(twin.machine.screen == ranking && twin.machine.sounds.len() == sounds, "no key rolls the dice");
    twin.reboot("GAME=yamb").keys("h").expect("Ana").expect("1994-06-01");
    twin.keys("\n").expect("The sheets are empty").keys("\n").expect("throw 1 of 3");
}

#[test]
fn a_big_game_is_played_by_mouse() {
    for height in [NTSC, PAL] {
        scripts::big_yamb_by_mouse(&mut Twin::new(height, &format!("SEED={}", scripts::BIG_YAMB_SEED)));
    }
}

#[test]
fn the_values_that_other_programs_got_wrong() {
    for (game, column, row, said) in [
        ("game yamb;throw 5 5 5 5 2", "↕", "poker", "wrote 70 in Free, row poker"),
        ("game yamb dice=6;throw 1 2 3 3 4 5", "R", "kenta", "wrote 66 in Hand, row kenta"),
        ("game yamb dice=6;throw 6 6 6 6 6 6", "↕", "6", "wrote 30 in Free, row 6"),
        ("game yamb;throw 1 2 3 4 6", "↑", "yamb", "crossed Up, row yamb"),
    ] {
        let mut twin = position(game);
        press(&mut twin, column, row);
        twin.expect(said);
    }
    let mut twin = position("game yamb sheet=big;throw 1 1 1 1 2;write from-middle min;throw 2 3 4 5 6");
    press(&mut twin, "OS", "kenta");
    assert_eq!(cell(&mut twin, "OS", "kenta"), (Ink::Leaf, true));
    assert_eq!(cell(&mut twin, "OS", "full"), (Ink::White, false));
}

#[test]
fn a_certain_announcement_takes_two_presses_and_directs() {
    let mut twin = position("game yamb sheet=big;throw 5 5 5 5 2");
    assert_eq!(cell(&mut twin, "N", "poker"), (Ink::Gold, true));
    press(&mut twin, "N", "poker");
    assert_eq!(
        [cell(&mut twin, "N", "poker"), cell(&mut twin, "↕", "poker")],
        [(Ink::Red, true), (Ink::White, false)]
    );
    twin.keys(" ").expect("wrote 70").keys("\n").expect("Directed");
    assert_eq!(cell(&mut twin, "Di", "poker").0, Ink::Blue);
    twin.keys("u").expect("nothing to take back").keys(" ").expect("Direct, row poker");
}

#[test]
fn a_loose_announcement_leaves_the_row_open() {
    let mut twin = table("announce = loose; seats = person");
    twin.click_on("Announce").keys("\n\n").expect("throw 3 of 3");
    assert_eq!([cell(&mut twin, "N", "min"), cell(&mut twin, "N", "max")], [(Ink::Red, true); 2]);
    press(&mut twin, "N", "max");
    twin.expect("Ana wrote");
}

#[test]
fn after_undoing_a_first_throw_one_can_still_announce() {
    let mut twin = position("game yamb players=2;seat 2 easy 0;throw 1 1 2 3 4");
    twin.keys(" ").expect("wrote 2").send(Event::Tick).click_on("Undo").keys("0").expect("Announced");
    twin.keys("u").key(Key::Down).keys("0");
    assert!(record(&mut twin).ends_with("throw 1 1 2 3 4\nannounce 2\n"));
}

#[test]
fn an_announced_cell_enters_itself_but_not_after_an_undo() {
    let mut twin = table("seats = person");
    twin.keys("0\n\n").expect("Announce, row 1.").expect("Ana is next");
    twin.keys("u").send(Event::Tick).expect("throw 3 of 3").keys(" ").expect("Ana is next");
    twin.keys(" ").expect("starts with a throw").expect("Undo");
}

#[test]
fn when_only_announce_cells_are_left_the_player_is_told_to_announce() {
    let game =
        filled(Options::default(), &mut |_| [1, 2, 3, 4, 5], &|_, cell| cell.column != Column::Announce);
    position(&game).keys("\n\n").expect("announce before throwing").keys("0\n").expect("throw 2 of 3");
}

#[test]
fn the_computer_fills_its_last_cell_and_its_moves_cannot_be_undone() {
    for column in [Column::Down, Column::Announce, Column::Hand] {
        let last = Cell { column, row: Row::Yamb };
        let options = Options { players: 2, ..Options::default() };
        let game = filled(options, &mut |_| [2; 5], &|seat, cell| seat == 0 || cell != last);
        let mut twin = position(&format!("{game}seat 2 normal 0"));
        twin.keys("\n").expect("Every sheet is full").keys("u").expect("nothing to take back");
        twin.keys("\n").expect("Game over");
    }
}

#[test]
fn the_computer_pauses_after_every_throw() {
    let mut twin = table("seats = person normal");
    twin.keys(" ").handle(Event::Key(Key::Enter));
    let mut paused = std::collections::BTreeSet::new();
    while twin.step() {
        if twin.machine.timer >= Some(500) {
            paused.extend((1..=3).filter(|throw| twin.shows(&format!("Amiga, throw {throw} of 3."))));
        }
    }
    let throws = record(&mut twin).matches("throw").count() - 1;
    assert!(throws > 0 && paused.len() == throws);
}

#[test]
fn the_last_cell_can_be_undone_before_the_ranking() {
    let whole = filled(Options::default(), &mut |_| [3; 5], &|_, _| true);
    let mut twin = position(whole.strip_suffix("write down yamb;").unwrap());
    press(&mut twin, "↓", "yamb");
    twin.expect("Every sheet is full").keys("u").expect("throw 1 of 3");

    // A game that was saved when over has been counted.
    position(&whole).keys("u").expect("nothing to take back");
}

#[test]
fn the_ranking_shares_places_and_holds_a_player_without_points() {
    let options = Options { players: 3, ..Options::default() };
    let mut game = Yamb::new(options).unwrap();
    let mut record = format!("game yamb {options};");
    while let Some(seat) = game.turn().seat() {
        let throws = [[2, 2, 3, 3, 4], [1, 1, 5, 5, 6], [6, 6, 6, 6, 6]];
        let throw = |faces: [u8; 5]| Step::Throw(Dice::new(&faces).unwrap());
        let first = |faces| {
            let mut game = game.clone();
            game.apply(throw(faces)).unwrap();
            let choices = game.choices();
            let cell = choices.cells().next().unwrap();
            (cell, choices.value(cell) == Some(0) || matches!(cell.row, Row::Max | Row::Min))
        };
        let faces = throws.into_iter().find(|&faces| seat.0 > 0 || first(faces).1).unwrap();
        for step in [throw(faces), Step::Write(first(faces).0)] {
            game.apply(step).unwrap();
            record += &format!("{step};");
        }
    }
    position(&record).keys("\n").expect("1. Player 2 70 1. Player 3 70 3. Player 1 0");
}

#[test]
fn pairs_count_only_with_four_players() {
    assert!(record(&mut table("pairs = on; seats = person person")).contains("pairs=no"));
    assert!(record(&mut table("pairs = on; seats = person easy easy easy")).contains("pairs=yes"));
    let options = Options { players: 4, pairs: true, ..Options::default() };
    let mut twin = position(&filled(options, &mut |seat| [seat + 1; 5], &|_, _| true));
    twin.keys("\n").expect("Player 2 and Player 4 win!").expect("1. Player 2 (").expect("2. Player 3 (");
}

#[test]
fn only_a_higher_score_on_the_same_sheet_without_a_hint_replaces_a_high_score() {
    let enters = |options: Options, dice, notes: &str| {
        let mut disk = Disk::shipped();
        disk.put(SCORES, "yamb.normal-5 = 1000 2001-01-01 Old\n".repeat(10));
        let last = Cell {
            column: if options.big_sheet { Column::Obligation } else { Column::Down },
            row: Row::Yamb,
        };
        let game = filled(options, &mut |_| dice, &|_, cell| cell != last);
        let mut twin = open(disk, NTSC, &(game + notes));
        if twin.shows("Enter throws") {
            twin.keys("\n");
            press(&mut twin, if options.big_sheet { "O" } else { "↓" }, "yamb");
        }
        twin.keys("\n").expect("Game over");
        let has_entered = twin.shows("enters the top ten");
        (has_entered, twin.machine.disk.text(SCORES).unwrap().matches("Old").count())
    };
    let normal = Options::default();
    assert_eq!(enters(normal, [6; 5], ""), (true, 9));
    assert_eq!(enters(normal, [1, 2, 2, 4, 6], ""), (false, 10));
    assert_eq!(enters(normal, [6; 5], "hinted 1"), (false, 10));
    assert_eq!(enters(normal, [6; 5], "seat 1 easy 0"), (false, 10));
    assert_eq!(enters(Options { big_sheet: true, ..normal }, [6; 5], ""), (true, 10));
}

#[test]
fn a_hint_sets_up_its_move() {
    let mut twin = position("game yamb;throw 6 6 6 6 6");
    twin.click_on("Hint").expect("Hint: ");
    let key = if twin.shows("Hint: throw") { "\n" } else { " " };
    assert!(!twin.keys(key).shows("Hint: ") && record(&mut twin).contains("hinted 1"));
}

#[test]
fn the_rules_are_settings_that_apply_from_the_next_game() {
    let mut twin = table("seats = person");
    twin.command(Command::Settings(Topic::Game(GameKind::Yamb.descriptor()))).keys("1245s");
    assert!(!twin.shows("triling"));
    let mut twin = twin.reboot("GAME=yamb");
    twin.keys("\n\n").expect("triling");
    assert!(record(&mut twin).contains("dice=6 sheet=big announce=loose bonus=60"));
}

#[test]
fn chosen_dice_are_kept_or_thrown() {
    assert!(record(table("chosen = kept").keys("13644\n")).contains("keep 1 3\n"));
    assert!(
        record(table("chosen = thrown").keys("\n").expect("at least one").keys("13\n"))
            .contains("keep 2 4 5\n")
    );
}

#[test]
fn the_moment_at_which_the_dice_are_stopped_does_not_matter() {
    let stopped_after = |ticks| {
        let mut twin = Twin::on(disk("roll-until-stopped = on"), NTSC, "SEED=1 GAME=yamb");
        twin.keys("\n").handle(Event::Key(Key::Enter));
        assert!((0..ticks).all(|_| twin.step()), "the dice roll on");
        twin.expect("Enter stops").keys("\n").expect("choose dice").machine.screen.clone()
    };
    assert!(stopped_after(1) == stopped_after(300));
}

#[test]
fn each_part_of_the_table_can_be_turned_off() {
    let game = "game yamb;throw 5 5 5 5 2;write free poker;throw 1 1 2 2 2";
    for (setting, text) in
        [("sums = off", "="), ("total = hidden", "70"), ("high-scores = off", "High scores")]
    {
        position(game).expect(text);
        assert!(!open(disk(setting), NTSC, game).shows(text), "{setting}");
    }
    assert_eq!(cell(&mut position(game), "↕", "full"), (Ink::Gold, true));
    assert_eq!(cell(&mut open(disk("preview = off"), NTSC, game), "↕", "full"), (Ink::Gold, false));
}

#[test]
fn another_sheet_can_be_looked_at_but_not_written_on() {
    let mut twin = position("game yamb players=2;throw 5 5 5 5 2;write free poker;throw 1 1 2 2 3");
    assert_eq!(cell(twin.click_on("Player 1"), "↕", "poker"), (Ink::White, true));
    assert_eq!(cell(twin.key(Key::Tab), "↕", "poker").0, Ink::Gold);
    twin.key(Key::Tab).keys(" ").expect("throw 1 of 3").keys(" ").expect("Player 2 wrote 2");
}

#[test]
fn the_status_bar_says_whether_the_selected_cell_is_open() {
    let mut twin = position("game yamb;throw 1 1 2 3 4;write free 1;throw 1 1 2 3 4");
    twin.expect("Free, row 1, which is not open.").key(Key::Down).expect("Free, row 2. Space writes");
}

#[test]
fn help_explains_every_column_and_row_in_every_language() {
    for language in ["English", "Spanish", "Serbian"] {
        let mut twin = Twin::on(disk("sheet = big"), NTSC, &format!("GAME=yamb LANGUAGE={language}"));
        twin.keys("\n");
        let mut texts = std::collections::BTreeSet::new();
        for _ in 0..26 {
            texts.insert(twin.key(Key::Right).key(Key::Down).key(Key::Help).text());
            twin.key(Key::Enter);
        }
        assert_eq!(texts.len(), 26);
    }
    table("dice = 5").key(Key::Help).expect("Free: filled in any order. Row 1: the sum");
}

#[test]
fn random_input_plays_whole_games_and_leaves_a_true_picture() {
    let mut rng = Rng::new(2);
    for (language, height, settings) in [
        (
            "English",
            PAL,
            "seats = person; announce = loose; chosen = thrown; sums = off; roll-until-stopped = on",
        ),
        ("Spanish", NTSC, "seats = person normal; dice = 6; sheet = big"),
        ("Serbian", NTSC, "seats = easy person; total = hidden"),
    ] {
        let arguments =
            format!("SEED=5 GAME=yamb LANGUAGE={language} PLAYER1=WWWWWWWWWWWW PLAYER2=Maximiliano9");
        let mut twin = Twin::on(disk(settings), height, &arguments);
        twin.keys("\n");
        let has_ended = (0..200_000).any(|count| {
            twin.handle(match rng.below(24) {
                key @ 0..10 => Event::Key(Key::Char(b"01346u    "[usize::from(key)].into())),
                key @ 10..16 => Event::Key(
                    [Key::Enter, Key::Enter, Key::Tab, Key::Up, Key::Left, Key::Down][usize::from(key - 10)],
                ),
                _ => Event::Click(Point::new(rng.below(420).into(), rng.below(height as u16).into())),
            });
            (0..rng.below(30)).all(|_| twin.step());
            if count % 16 == 0 {
                twin.text();
            }
            !twin.app.is_in_game()
        });
        assert!(has_ended, "{settings}");
    }
}
