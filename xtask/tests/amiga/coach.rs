//! Lessons, reviews and practice.

use anyhow::Result;
use parlour::app::Command;
use parlour::screen::ui::Key;
use parlour::store::Topic;
use parlour_twin::scripts::{LESSON_KEYS, finish_briscas};
use xtask::rig::{Hardware, Model, Rig};

#[test]
fn each_lesson_and_a_review_in_each_language() -> Result<()> {
    let mut rig = Rig::boot("coach", Hardware::new(Model::A500).in_fast_motion(), &[])?;
    rig.put("Parlour/Saves/game", "game yamb\nthrow 6 6 6 6 6\nwrite down 1\nthrow 1 2 3 4 5\n")?;
    for language in ["English", "Spanish", "Serbian"] {
        let mut twin = rig.start(&format!("SEED=1 LANGUAGE={language}"))?;
        for (number, (game, answers)) in (1..).zip(LESSON_KEYS) {
            twin.keys(&format!("{number}l"));
            let (last, others) = answers.split_last().expect("a lesson has texts");
            others.iter().for_each(|answer| answer.type_at(&mut twin));
            rig.follow(&mut twin)?;
            rig.keep_screen(&format!("{game}-{language}"))?;
            last.type_at(&mut twin);
            twin.key(Key::Escape);
        }
        rig.follow(twin.command(Command::ReviewFile).keys("game\n"))?;
        rig.keep_screen(&format!("review-{language}"))?;
        rig.follow(twin.keys("\n").key(Key::Right).key(Key::Up))?;
        rig.keep_screen(&format!("mistake-{language}"))?;
        rig.quit(&twin)?;
    }
    Ok(())
}

#[test]
fn a_coached_game_is_reviewed_and_tried_again_with_one_megabyte() -> Result<()> {
    let mut rig = Rig::boot("coach-practice", Hardware::exact_a500().in_fast_motion(), &[])?;
    rig.put("Parlour/Parlour.settings", "general.coach = on\ngeneral.animation = none\n")?;
    let mut twin = rig.start("SEED=2 GAME=briscas")?;
    twin.keys("\n");
    let mut questions = 0;
    for key in ["1", "2", "3"].iter().cycle().take(40) {
        if twin.app.is_in_game() && twin.keys(key).app.is_asking() {
            questions += 1;
            twin.expect("much better move").keys("y");
        }
        if twin.shows("Space goes on") {
            twin.keys(" ");
        }
    }
    assert!(questions > 0);
    rig.follow(twin.expect("Game over").keys("r\n").key(Key::Tab).keys("t\n"))?;
    twin.command(Command::Settings(Topic::General)).keys("7u");
    finish_briscas(&mut twin);
    rig.follow(twin.keys("r").expect("Review for"))?;
    rig.quit(&twin)
}
