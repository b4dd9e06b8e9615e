//! Two copies of Parlour that run from one drawer.

use crate::{SCORES, SETTINGS, boot, disk, random_record, steps, text};
use parlour::app::{Command, Event};
use parlour::games::GameKind;
use parlour::screen::ui::Key;
use parlour::store::Topic;
use parlour_twin::{Disk, Twin};

/// They take turns with the disk.
struct Copies {
    twins: [Twin; 2],
    disk: Disk,
}

impl Copies {
    fn on(disk: Disk) -> Self {
        Self { twins: [(); 2].map(|()| boot(disk.clone(), "")), disk }
    }

    fn with(&mut self, copy: usize, act: impl FnOnce(&mut Twin) -> &mut Twin) -> &Twin {
        let twin = &mut self.twins[copy];
        twin.machine.disk = self.disk.clone();
        self.disk = act(twin).machine.disk.clone();
        twin
    }
}

#[test]
fn neither_loses_the_others_scores_or_settings() {
    let almost_over = |seed, name| {
        let record = random_record(GameKind::Yamb, "players=2", seed).join("\n");
        format!("{record}\nseat 1 person 0 {name}\nseat 2 easy 0\n")
    };
    let mut copies = Copies::on(disk(&[("PROGDIR:yamb.autosave", "")]));
    for (copy, name, key) in [(0, "Ana", "1"), (1, "Eva", "2")] {
        copies.disk.put("PROGDIR:yamb.autosave", almost_over(copy as u32, name));
        copies.with(copy, |twin| {
            twin.keys("c\n").command(Command::Settings(Topic::General)).keys(key).keys("s")
        });
        copies.with(copy, |twin| twin.command(Command::Leave));
    }
    let scores = text(&copies.twins[1], SCORES);
    assert_eq!(scores.matches("yamb.results = easy").count(), 2);
    assert!(scores.contains("Ana") && scores.contains("Eva"), "{scores}");
    let settings = text(&copies.twins[1], SETTINGS);
    assert!(settings.contains("animation = fast") && settings.contains("sound = off"), "{settings}");
}

#[test]
fn only_one_writes_a_games_autosave_and_the_other_is_told() {
    let mut copies = Copies::on(disk(&[(SETTINGS, "general.animation = none\nyamb.seats = person\n")]));
    let first = copies.with(0, |twin| twin.keys("2\n\n ")).machine.disk.autosave();
    let second =
        copies.with(1, |twin| twin.keys("2\n\n0 ").key(Key::Escape).expect("Another Parlour is using"));
    assert_eq!(second.machine.disk.autosave(), first);
    copies.with(1, |twin| twin.keys("\n1\n1"));
    let first = copies.with(0, |twin| twin.keys("\n").key(Key::Down).keys(" "));
    assert_eq!(steps(&text(first, "PROGDIR:yamb.autosave")).len(), 4);

    copies.twins[1] = boot(copies.disk.clone(), "");
    copies.with(1, |twin| twin.click_on("Continue Yamb").expect("another program is using it").keys("\n"));
    copies.with(0, |twin| twin.send(Event::Break));
    assert!(copies.with(1, |twin| twin.click_on("Continue Yamb")).app.is_in_game());
}
