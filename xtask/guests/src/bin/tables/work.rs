//! Input to measure at the games' tables. The host's test runs the same code, to compare the pictures.

use parlour::base::random::Rng;
use parlour::base::text::English;
use parlour::games::{AnyGame, GAMES, GameKind};
use parlour::rules::{Level, Picks};
use parlour::screen::gfx::{Canvas, Cutout, Point, Rectangle};
use parlour::screen::ui::{Input, Key, LastPass, Ui};
use parlour::screen::{Action, BoardSettings, Display, Pace};
use parlour::store::{Scores, Speed};
use parlour::table::{Due, Origin, Player, PlayerKind};

const ROW: usize = 40;
const HEIGHT: usize = 242;

/// The canvas, and the flyer.
pub type Planes = [[[u16; ROW * HEIGHT]; 3]; 2];

pub struct Table {
    seats: &'static [PlayerKind],
    game: GameKind,
    picks: Picks,
    speed: Speed,
    /// Without an input, the whole table is painted.
    pub inputs: &'static [(&'static str, Option<Input>)],
}

const fn key(key: Key) -> Option<Input> {
    Some(Input::Key(key))
}

const fn letter(letter: char) -> Option<Input> {
    key(Key::Char(letter))
}

const YAMB: &[(&str, Option<Input>)] = &[
    ("Yamb: throw", key(Key::Enter)),
    ("Yamb: all of it, Big sheet", None),
    ("Yamb: choose a die", letter('6')),
    ("Yamb: cursor down", key(Key::Down)),
    ("Yamb: cursor left", key(Key::Left)),
    ("Yamb: cursor round", key(Key::Left)),
    ("Yamb: other sheet", key(Key::Tab)),
    ("Yamb: own sheet", key(Key::Tab)),
    ("Yamb: announce", letter('0')),
    ("Yamb: undo", letter('u')),
    ("Yamb: throw again", key(Key::Enter)),
    ("Yamb: write", Some(Input::Click(Point::new(90, 197)))),
];

const CASTLE: &[(&str, Option<Input>)] = &[
    ("Castle: all of it", None),
    ("Castle: skip the set-up", letter('e')),
    ("Castle: cursor", key(Key::Up)),
    ("Castle: click a card", Some(Input::Click(Point::new(320, 200)))),
    ("Castle: move it", letter('4')),
    ("Castle: undo", letter('u')),
    ("Castle: choose at the cursor", letter(' ')),
    ("Castle: take it", letter('b')),
    ("Castle: end the turn", letter('e')),
    ("Castle: choose a card", letter('2')),
    ("Castle: choose four", letter('2')),
    ("Castle: move four", letter('5')),
];

const BRISCAS: &[(&str, Option<Input>)] = &[
    ("Briscas: all of it, for four", None),
    ("Briscas: play a card", letter('1')),
    ("Briscas: go on", letter(' ')),
    ("Briscas: play another", letter('2')),
    ("Briscas: go on again", letter(' ')),
];

const AMIGA: PlayerKind = PlayerKind::Computer(Level::Normal);
const TWO: &[PlayerKind] = &[PlayerKind::Person; 2];
const FOUR: &[PlayerKind] = &[PlayerKind::Person, AMIGA, AMIGA, AMIGA];
const BIG_WITH_SIX_DICE: Picks = Picks([1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);

pub static TABLES: [Table; 5] = [
    Table {
        seats: FOUR,
        game: GameKind::Briscas,
        picks: Picks([0; _]),
        speed: Speed::Normal,
        inputs: BRISCAS,
    },
    Table { seats: TWO, game: GameKind::Yamb, picks: BIG_WITH_SIX_DICE, speed: Speed::Normal, inputs: YAMB },
    Table { seats: TWO, game: GameKind::Yamb, picks: BIG_WITH_SIX_DICE, speed: Speed::None, inputs: YAMB },
    Table {
        seats: TWO,
        game: GameKind::Englishman,
        picks: Picks([0; _]),
        speed: Speed::Normal,
        inputs: CASTLE,
    },
    Table {
        seats: TWO,
        game: GameKind::Englishman,
        picks: Picks([0; _]),
        speed: Speed::None,
        inputs: CASTLE,
    },
];

struct Screen<'a> {
    planes: &'a mut Planes,
    /// Called at the next change.
    on_answer: Option<fn()>,
}

fn canvas_on([low, middle, high]: &mut [[u16; ROW * HEIGHT]; 3]) -> Canvas<'_> {
    Canvas::new([low, middle, high], HEIGHT)
}

impl Display for Screen<'_> {
    fn height(&self) -> i32 {
        HEIGHT as i32
    }

    fn canvas(&mut self) -> Canvas<'_> {
        canvas_on(&mut self.planes[0])
    }

    fn present(&mut self, _: Rectangle) {
        if let Some(answer) = self.on_answer.take() {
            answer();
        }
    }

    fn canvas_and_flyer(&mut self) -> (Canvas<'_>, Cutout<'_>) {
        let [canvas, [low, middle, high]] = self.planes;
        (canvas_on(canvas), Cutout { planes: [low, middle, high], words_per_row: ROW })
    }

    fn present_flyer(&mut self, area: Rectangle) {
        self.present(area);
    }
}

impl Table {
    /// Calls `mark` three times for each input: before it, at its first change of the screen, and when its first
    /// picture is complete. Returns a checksum of the pictures at which the table came to rest.
    pub fn play(&self, planes: &mut Planes, mark: fn()) -> u32 {
        let scores = Scores::new(GAMES);
        let settings = BoardSettings {
            is_coached: false,
            picks: self.picks,
            speed: self.speed,
            scores: &scores,
            height: HEIGHT as i32,
            is_slow: true,
            ending: None,
        };
        let names = ["Ana", "Maximiliano", "Amiga 3", "Amiga 4"];
        let players = names.iter().zip(self.seats).map(|(name, &kind)| Player::new(name, kind)).collect();
        let mut rng = Rng::new(0);
        let mut game: Option<AnyGame> = None;
        self.game.open(Origin::New { players, picks: self.picks, rng: &mut rng }, &mut game).ok();
        let game = game.as_mut().expect("so many can play");
        game.screen_mut().show_as_it_stands(&settings);
        let screen = Screen { planes, on_answer: None };
        let mut seated = Seated { game, rng, settings, last_pass: LastPass::default(), screen };
        seated.handle(None);
        seated.rest();
        let mut sum = 0u32;
        for &(_, input) in self.inputs {
            if input.is_none() {
                seated.last_pass.forget();
            }
            mark();
            seated.screen.on_answer = Some(mark);
            seated.handle(input.map(Action::Input));
            mark();
            seated.rest();
            for &word in seated.screen.planes[0].as_flattened() {
                sum = (sum << 5).wrapping_add(sum).wrapping_add(word.into());
            }
        }
        sum
    }
}

struct Seated<'a> {
    game: &'a mut AnyGame,
    rng: Rng,
    settings: BoardSettings<'a>,
    last_pass: LastPass,
    screen: Screen<'a>,
}

impl Seated<'_> {
    /// What the program does for one event.
    fn handle(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.game.screen_mut().act(action, &self.settings);
        }
        while self.game.table().due() == Due::Thinking {
            self.game.table_mut().think();
        }
        while self.pace() == Pace::Go && self.game.table().due() == Due::Step {
            let outcome = self.game.table_mut().advance(&mut self.rng);
            self.game.screen_mut().act(Action::Advanced(outcome), &self.settings);
        }
        let mut ui = Ui::new(&mut self.last_pass, &mut self.screen, &English);
        ui.layout(0);
        self.game.screen().draw(&self.settings, &mut ui);
        ui.finish();
    }

    fn rest(&mut self) {
        while let Pace::Tick(_) = self.pace() {
            self.handle(Some(Action::Tick));
        }
    }

    fn pace(&self) -> Pace {
        self.game.screen().readiness(&self.settings).pace
    }
}
