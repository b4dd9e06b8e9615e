//! The guided first games, and lessons that users write.

use parlour::app::{Command, Event};
use parlour::base::random::Rng;
use parlour::screen::ui::Key;
use parlour_twin::scripts::{LESSON_KEYS, finish_briscas};
use parlour_twin::{Disk, NTSC, PAL, Twin};

fn lesson(game: &str, language: &str) -> Twin {
    let mut twin = Twin::new(NTSC, &format!("SEED=1 GAME={game} LANGUAGE={language}"));
    twin.keys("l");
    twin
}

#[test]
fn each_lesson_can_be_followed_to_its_end_in_each_language_and_writes_nothing() {
    for (game, answers) in LESSON_KEYS {
        for language in ["English", "Spanish", "Serbian"] {
            let twin = &mut lesson(game, language);
            let mut last_text = String::new();
            for answer in answers {
                last_text = twin.text();
                answer.type_at(twin);
            }
            assert!(last_text.contains("Esc.") && !twin.app.is_asking(), "{last_text}");
            assert_eq!(twin.key(Key::Escape).machine.disk.names(), Disk::shipped().names());
        }
    }
}

#[test]
fn wrong_keys_and_clicks_cannot_lead_a_lesson_astray() {
    let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Tab, Key::Enter, Key::SPACE];
    let keys: Vec<_> = keys.into_iter().chain("12345abdehsuy".chars().map(Key::Char)).collect();
    for (game, answers) in LESSON_KEYS {
        let twin = &mut lesson(game, "English");
        let rng = &mut Rng::new(7);
        let mut texts = Vec::new();
        for _ in 0..20_000 {
            twin.machine.is_blind = !twin.app.is_asking();
            if twin.app.is_asking() {
                twin.handle(Event::Repaint);
                let text = twin.text();
                if text.contains("Lesson") {
                    texts.push(text);
                }
                twin.keys("\n");
            } else if texts.len() == answers.len() {
                break;
            } else if rng.below(5) == 0 {
                twin.click(rng.below(640).into(), rng.below(186).into());
            } else {
                twin.key(keys[usize::from(rng.below(keys.len() as u16))]);
            }
        }
        assert_eq!(texts.len(), answers.len(), "{game}");
        assert!(texts[texts.len() - 1].contains("leave with Esc"));
    }
}

#[test]
fn a_wrong_move_is_answered_with_the_right_one() {
    lesson("briscas", "English").keys("\n\n2").expect("the 4 of swords. The lesson goes on with that.");
}

#[test]
fn a_lesson_that_is_played_out_counts_for_nothing_and_has_a_review() {
    let twin = &mut lesson("briscas", "English");
    LESSON_KEYS[0].1.iter().for_each(|answer| answer.type_at(twin));
    finish_briscas(twin);
    twin.keys("r").expect("Review for Player 1").key(Key::Escape).expect("The Blood of an Englishman");
    assert_eq!(twin.machine.disk.names(), Disk::shipped().names());
}

fn own_lesson(record: &str, language: &str) -> Twin {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Languages/English.txt", "my.first = Throw\n  the dice.\nmy.second = Write them.");
    disk.put("PROGDIR:Languages/Spanish.txt", "My.First = Tira {0}.");
    disk.put("Work:lesson", record.replace(';', "\r\n"));
    Twin::on(disk, PAL, &format!("SEED=1 FILE=Work:lesson LANGUAGE={language}"))
}

#[test]
fn a_users_lesson_takes_its_texts_from_the_language_files() {
    let record = "game yamb;Say my.first # why not;throw 1 1 1 1 1;say my.second;say my.third;write up yamb";
    own_lesson(record, "English").expect("Throw the dice.");
    let twin = &mut own_lesson(record, "Spanish");
    twin.expect("Tira {0}.")
        .keys("\n\n")
        .expect("Write them.")
        .keys("\n")
        .expect("the lesson's key my.third");
    assert!(!twin.keys("\n").app.allows(Command::Save));
}

#[test]
fn a_faulty_lesson_is_refused_with_its_line() {
    own_lesson("game yamb;say", "English").expect("line 2");
    own_lesson("game yamb;say a;throw 1 1 1 1 1;write up yamb;undo", "English").expect("line 5");
    own_lesson(&format!("game yamb{}", ";say a".repeat(41)), "English").expect("line 42").expect("40 texts");
    Twin::on(Disk::default(), PAL, "GAME=yamb").keys("l").expect("Lessons/yamb");
}
