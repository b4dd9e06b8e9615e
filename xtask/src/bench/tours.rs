//! A few minutes of each game, from the title page to a moment where the player can ask for a hint.

use parlour::screen::ui::Key;
use parlour_twin::{Twin, scripts};

pub struct Tour {
    pub name: &'static str,
    pub seed: u32,
    pub play: fn(&mut Twin),
}

pub const TOURS: [Tour; 3] = [
    Tour { name: "Briscas", seed: 5, play: briscas },
    Tour { name: "Yamb", seed: scripts::BIG_YAMB_SEED, play: yamb },
    Tour { name: "Englishman", seed: 1, play: englishman },
];

fn briscas(twin: &mut Twin) {
    twin.key(Key::Right).keys("1").key(Key::Down).keys("1Ana\n").keys("p1c").click_on("Start").keys("1 2 3 ");
    twin.key(Key::Escape).key(Key::Escape).click(200, 170).click(320, 5);
}

fn yamb(twin: &mut Twin) {
    scripts::big_yamb_by_mouse(twin);
    twin.keys("\n13").key(Key::Down).key(Key::Right).key(Key::Left).keys("\n");
}

fn englishman(twin: &mut Twin) {
    twin.keys("3\ne12").key(Key::Down).key(Key::Right).keys("33u");
    scripts::click_card(twin, 4, 10);
    scripts::click_card(twin, 5, 16);
    twin.keys("e");
}
