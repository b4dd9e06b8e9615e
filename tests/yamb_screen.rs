//! Yamb as a player meets it.

use parlour::app::{Command, Event};
use parlour::base::notation::Words;
use parlour::base::random::Rng;
use parlour::base::text::Language;
use parlour::games::GameKind;
use parlour::games::yamb::{Cell, Column, Dice, Options, Row, Step, Yamb};
use parlour::rules::{Game, read_step};
use parlour::screen::gfx::{Ink, Point};
use parlour::screen::ui::Key;
use parlour::store::Topic;
use parlour_twin::scripts::{self, yamb_cell};
use parlour_twin::{Disk, NTSC, PAL, TALL, Twin};
use std::collections::BTreeSet;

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
    let paper = pen(x + 10, y);
    (Ink::ALL[usize::from(paper)], (x - 6..x + 9).any(|x| pen(x, y) != paper))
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
    assert_eq!(cell(&mut twin, "OS", "kenta"), (Ink::White, true));
    let Point { x, y } = yamb_cell(&mut twin, "OS", "kenta");
    assert_eq!(twin.machine.screen.pen(x, y - 4), Ink::Red as u8, "the last entry has a ring");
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
    twin.keys(" ").expect("wrote 11").send(Event::Tick).click_on("Undo").keys("a").expect("Announced");
    twin.keys("u").key(Key::Down).keys("0");
    assert!(record(&mut twin).ends_with("throw 1 1 2 3 4\nannounce kenta\n"));
}

#[test]
fn an_announced_cell_enters_itself_but_not_after_an_undo() {
    let mut twin = table("seats = person");
    twin.keys("0\n\n").expect("Announce, row yamb.").expect("Ana is next");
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
fn the_amigas_dice_lie_still_after_every_throw_and_its_entry_stays_beside_its_name() {
    let mut twin = table("seats = person normal normal");
    twin.keys(" ").handle(Event::Key(Key::Enter));
    let mut pauses = 0;
    while twin.step() {
        // A pause that runs out while the Amiga thinks is still one.
        if twin.machine.timer.is_some_and(|milliseconds| milliseconds >= 150) {
            pauses += 1;
            twin.machine.timer = None;
            twin.handle(Event::Tick);
        }
    }
    let shown = twin.expect("← Ana").text();
    let record = record(&mut twin);
    let writes: Vec<_> = record.lines().filter_map(|line| line.strip_prefix("write ")).collect();
    assert_eq!(pauses, record.matches("throw").count() - 1 + 1, "{record}");
    for write in &writes[1..] {
        assert!(shown.contains(&format!(" {}: ", write.split(' ').nth(1).unwrap())), "{write}: {shown}");
    }
}

#[test]
fn hurried_or_without_animation_the_amiga_takes_no_pause() {
    let mut hurried = table("seats = person normal normal");
    hurried.keys(" ").handle(Event::Key(Key::Enter));
    hurried.handle(Event::Key(Key::Enter));
    hurried.machine.timer = None;
    let mut unanimated = table("seats = person normal normal");
    unanimated.command(Command::Settings(Topic::General)).keys("11u ").handle(Event::Key(Key::Enter));
    for twin in [&mut hurried, &mut unanimated] {
        while twin.step() {
            assert_eq!(twin.machine.timer, None);
        }
    }
    assert_eq!(hurried.expect("Ana is next").text(), unanimated.text());
}

#[test]
fn without_animation_a_round_is_one_picture_unless_it_takes_seconds() {
    let pictures_in_a_round = |milliseconds_a_slice| {
        let mut twin = table("seats = person normal normal normal");
        twin.command(Command::Settings(Topic::General)).keys("11u ").handle(Event::Key(Key::Enter));
        let mut pictures = vec![twin.machine.screen.clone()];
        while twin.step() {
            twin.machine.clock += milliseconds_a_slice;
            pictures.push(twin.machine.screen.clone());
            pictures.dedup();
        }
        assert_eq!(twin.expect("Ana is next").machine.disk.autosave().unwrap().matches("write").count(), 4);
        pictures.len() - 1
    };
    assert_eq!(pictures_in_a_round(0), 1);
    assert!(pictures_in_a_round(3000) >= 3);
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
    let (all_but_the_last, _) = record.trim_end_matches(';').rsplit_once(';').unwrap();
    position(all_but_the_last).keys(" \n").expect("1. Player 2 70 1 1. Player 3 70 1 3. Player 1 0 0");
}

#[test]
fn pairs_count_only_with_four_players() {
    assert!(record(&mut table("pairs = on; seats = person person")).contains("pairs=no"));
    assert!(record(&mut table("pairs = on; seats = person easy easy easy")).contains("pairs=yes"));
    let options = Options { players: 4, pairs: true, ..Options::default() };
    let mut twin = position(&filled(options, &mut |seat| [seat + 1; 5], &|_, _| true));
    twin.keys("\n")
        .expect("Player 2 and Player 4 win!")
        .expect("1. Player 4 2070")
        .expect("2. Player 3 1880");
    twin.expect("Sheet of Player 2")
        .expect("Player 2 gained most in the column")
        .click_on("Player 3")
        .expect("Sheet of Player 3");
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
        (has_entered, twin.machine.disk.text(SCORES).unwrap().matches("-01 Old").count())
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
    twin.click_on("Hint").click_on("Yes").expect("Hint: ");
    let key = if twin.shows("Hint: throw") { "\n" } else { " " };
    assert!(!twin.keys(key).shows("Hint: Up") && record(&mut twin).contains("hinted 1"));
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
        record(table("chosen = thrown").keys("\n").expect("First choose the dice").keys("13\n"))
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
    let with_a_score = |setting| {
        let mut disk = disk(setting);
        disk.put(SCORES, "yamb.normal-5 = 900 2001-01-01 Old");
        open(disk, NTSC, game)
    };
    for (setting, text) in [
        ("sums = off", "="),
        ("total = hidden", "Player 1 70"),
        ("total = hidden", "="),
        ("high-scores = off", "To beat"),
    ] {
        with_a_score("dice = 5").expect(text);
        assert!(!with_a_score(setting).shows(text), "{setting}");
    }
    assert_eq!(cell(&mut position(game), "↕", "full"), (Ink::Gold, true));
    let without_preview =
        |dice| open(disk("preview = off"), NTSC, &format!("game yamb;throw {dice}")).machine.screen;
    let [some, other] = ["1 1 2 2 2", "3 3 6 6 6"].map(without_preview);
    assert!((112..176).all(|x| (0..160).all(|y| some.pen(x, y) == other.pen(x, y))), "Free shows no values");
}

#[test]
fn another_sheet_can_be_looked_at_but_not_written_on() {
    let mut twin = position("game yamb players=2;throw 5 5 5 5 2;write free poker;throw 1 1 2 2 3");
    assert_eq!(cell(twin.click_on("Player 1"), "↕", "poker"), (Ink::White, true));
    assert_eq!(cell(twin.key(Key::Tab), "↕", "poker").0, Ink::Gold);
    twin.key(Key::Tab).keys(" ").expect("throw 1 of 3").keys(" ").expect("Player 2 wrote");
}

#[test]
fn the_cursor_starts_on_the_best_cell_and_visits_all_open_ones_and_no_other() {
    position("game yamb;throw 5 5 5 5 2").expect("Selected: Hand, row poker. Space writes");
    position("game yamb;throw 1 1 2 1 3").expect("Selected: Hand, row min.");
    let options = Options { big_sheet: true, ..Options::default() };
    let whole = filled(options, &mut |_| [2, 3, 3, 5, 6], &|_, _| true);
    let steps: Vec<_> = whole.split(';').take(1 + 2 * 70).collect();
    let mut game = Yamb::new(options).unwrap();
    for step in steps[1..].iter().chain(&["throw 1 2 2 4 4"]) {
        game.apply(read_step::<Yamb>(options, Words::new(step)).unwrap()).unwrap();
    }
    let words =
        |cell: Cell| (Language::English.text(cell.column.name()).to_owned(), cell.row.word().to_owned());
    let open: BTreeSet<_> = game.choices().cells().map(words).collect();
    assert!(open.len() > 10);
    let mut twin = position(&(steps.join(";") + ";throw 1 2 2 4 4"));
    let mut explained = |key| {
        twin.key(key).text();
        let mut lines =
            twin.written().filter(|text| text.len() > 20).map(|text| text.split(':').next().unwrap());
        (lines.next().unwrap().to_owned(), lines.next().unwrap().replace("Row ", ""))
    };
    for key in [Key::Down, Key::Up] {
        assert_eq!(open.iter().map(|_| explained(key)).collect::<BTreeSet<_>>(), open);
    }
    assert!(
        [Key::Left, Key::Right]
            .repeat(6)
            .into_iter()
            .chain([Key::Right; 11])
            .all(|key| open.contains(&explained(key)))
    );
}

#[test]
fn only_an_open_row_is_offered_for_announcing() {
    let last = Cell { column: Column::Announce, row: Row::Full };
    let game = filled(Options::default(), &mut |_| [1, 2, 3, 4, 5], &|_, cell| cell != last);
    let mut twin = position(&game);
    twin.keys("\n").expect("Space announces it").click_on("Announce row full").expect("Announced");
    let game = "game yamb;throw 6 6 6 6 6;write announce yamb;throw 6 6 6 6 6";
    position(game).expect("row yamb. Space writes").expect("A Announce row full");
}

#[test]
fn every_column_and_line_explains_itself_under_the_pointer_in_every_language() {
    for language in ["English", "Spanish", "Serbian"] {
        let mut twin = Twin::on(disk("sheet = big"), NTSC, &format!("GAME=yamb LANGUAGE={language}"));
        let at_rest = twin.keys("\n").text();
        let mut texts = |points: &mut dyn Iterator<Item = (i32, i32)>| {
            points.map(|(x, y)| twin.send(Event::Point(Point::new(x, y))).text()).collect::<BTreeSet<_>>()
        };
        assert_eq!(texts(&mut (48..368).step_by(16).map(|x| (x, 4))).len(), 10);
        assert_eq!(texts(&mut (12..160).step_by(4).map(|y| (20, y))).len(), 16);
        assert_eq!(texts(&mut [(500, 100)].into_iter()), [at_rest].into());
    }
    let mut twin = position("game yamb bonus=60;throw 6 6 6 6 1;write free 6");
    for (row, explanation) in [
        ("1", "Free: filled in any order. Row 1: the sum of the dice that show this face. With 60 in"),
        ("Sum", "This column lacks 36."),
    ] {
        let at = yamb_cell(&mut twin, "↕", row);
        twin.send(Event::Point(at)).expect(explanation);
    }
}

#[test]
fn what_a_cell_would_score_has_another_shape_than_what_is_written() {
    let shape = |record: &str| {
        let mut twin = position(record);
        let Point { x, y } = yamb_cell(&mut twin, "↕", "max");
        let pen = |x, y| twin.machine.screen.pen(x, y);
        (x - 20..x + 20)
            .flat_map(|across| (y - 3..y + 3).map(move |down| (across, down)))
            .map(|(across, down)| pen(across, down) != pen(x + 22, y))
            .collect::<Vec<_>>()
    };
    assert_ne!(
        shape("game yamb;throw 6 6 6 6 6"),
        shape("game yamb;throw 6 6 6 6 6;write free max;throw 1 1 1 1 1;write free 1")
    );
}

#[test]
fn pairs_have_marks_and_running_totals() {
    let turns = ["6 6 6 6 6", "5 5 5 5 5", "4 4 4 4 4"].map(|dice| format!("throw {dice};write free yamb"));
    position(&format!("game yamb players=4 pairs=yes;{}", turns.join(";")))
        .expect("A Player 1 90 ↕ yamb: 90 B Player 2 85")
        .expect("A 170 B 85");
    table("pairs = on; seats = person person person")
        .reboot("GAME=yamb")
        .keys("\n")
        .expect("Pairs need four players");
}

#[test]
fn the_score_to_beat_is_the_next_above_the_total_until_a_hint_is_taken() {
    let mut disk = Disk::shipped();
    disk.put(SCORES, "yamb.normal-5 = 900 2001-01-01 A\nyamb.normal-5 = 80 2001-01-01 B\n");
    let mut twin = open(disk, NTSC, "game yamb;throw 6 6 6 6 6");
    twin.expect("To beat: 80").keys(" ").expect("To beat: 900").keys("\nh").expect("neither for the top ten");
    twin.keys("n").expect("To beat: 900").hint().expect("Hint: no top ten");
}

#[test]
fn each_person_is_tallied_against_the_amiga_and_not_against_the_winner() {
    let options = Options { players: 4, ..Options::default() };
    let whole =
        filled(options, &mut |seat| [[6; 5], [5; 5], [4; 5], [1, 2, 2, 4, 6]][usize::from(seat)], &|_, _| {
            true
        });
    let (all_but_the_last, _) = whole.trim_end_matches(';').rsplit_once(';').unwrap();
    position(&format!("{all_but_the_last};seat 4 easy 0")).keys("\nh").expect("easy 3 0 0");
}

#[test]
fn on_a_tall_screen_the_dice_have_its_square_pixels() {
    let mut twin = open(Disk::shipped(), TALL, "game yamb;throw 1 2 3 4 5");
    let fine_rows = |twin: &mut Twin| {
        twin.text();
        let screen = &twin.machine.screen;
        let differing = (0..PAL).flat_map(|y| (0..640).map(move |x| (x, y)));
        let differing: Vec<_> =
            differing.filter(|&(x, y)| screen.pen(x, y) != screen.of_line(1).pen(x, y)).collect();
        assert!(differing.iter().all(|&(x, _)| x > 424), "only the tray has them");
        differing.len()
    };
    assert!(fine_rows(&mut twin) > 200 && fine_rows(twin.keys("12345")) > 100);
    let before = twin.machine.screen.clone();
    assert!(twin.key(Key::Escape).key(Key::Escape).machine.screen == before, "also after a dialog");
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
                key @ 0..10 => Event::Key(Key::Char(b"a1346u    "[usize::from(key)].into())),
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
