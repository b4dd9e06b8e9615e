//! The cards as they are shown, which lag behind the game while they move and while a trick is looked at.

use crate::games::briscas::{Briscas, Card, Circle, FaceUp, Partner, Seen, Trick};
use crate::rules::{MOST_SEATS, Seat, Turn};
use crate::screen::Scene;
use crate::table::PlayerKind;
use heapless::Deque;

/// Where a card can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Hand(Seat, u8),
    Trick(Seat),
    Life,
    Stock,
    Pile(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shown {
    Nothing,
    Back,
    Face(Card),
}

impl From<Option<Card>> for Shown {
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::Nothing, Self::Face)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Fly {
        card: Shown,
        from: Spot,
        to: Spot,
    },
    /// Before the computer plays.
    Pause,
    /// The points of the trick run up on its winner's plate.
    Count,
    /// Until the player has seen the trick.
    Behold,
    /// Until the next of several people at one keyboard asks for their cards.
    HandOver,
}

impl Act {
    pub fn is_motion(self) -> bool {
        matches!(self, Self::Fly { .. } | Self::Count)
    }
}

pub struct Script {
    /// As it was when the cards last lay still, with the points that have been counted since. Its trick has the cards
    /// that have landed, until they are gathered.
    pub face_up: FaceUp,
    /// Whose hand is at the foot of the screen.
    pub near: Seat,
    /// What the near seat knows, while its cards are face up.
    pub partner: Partner,
    hands: [[Shown; 3]; MOST_SEATS],
    trick: [Shown; MOST_SEATS],
    life: Shown,
    /// The longest is a deal for four: thirteen flights and a pause.
    acts: Deque<Act, 14>,
    /// How far the flight under way has come, from 1.
    pub frame: u8,
}

impl Script {
    pub fn new(scene: &Scene<Briscas>) -> Self {
        let mut script = Self {
            face_up: scene.view.face_up.clone(),
            near: scene.viewer.unwrap_or(Seat(0)),
            partner: Partner::Unknown,
            hands: [[Shown::Nothing; 3]; _],
            trick: [Shown::Nothing; _],
            life: Shown::Nothing,
            acts: Deque::new(),
            frame: 1,
        };
        if scene.turn != Turn::Deal {
            script.await_turn(scene);
            script.proceed(scene);
        }
        script
    }

    pub fn act(&self) -> Option<Act> {
        self.acts.front().copied()
    }

    /// How many pictures a movement has.
    pub fn frames(&self, scene: &Scene<Briscas>) -> u8 {
        let frames = scene.settings.speed.frames();
        if is_brisk(scene) { frames / 2 } else { frames }
    }

    pub fn at(&self, spot: Spot) -> Shown {
        match (spot, self.act()) {
            (_, Some(Act::Fly { from, .. })) if from == spot => Shown::Nothing,
            (Spot::Hand(seat, place), _) => self.hands[seat.index()][usize::from(place)],
            (Spot::Trick(seat), _) => self.trick[seat.index()],
            (Spot::Life, _) => self.life,
            (Spot::Stock | Spot::Pile(_), _) => Shown::Nothing,
        }
    }

    /// The trick, while its points are counted and it is looked at.
    pub fn trick_just_won(&self) -> Option<&Trick> {
        matches!(self.act(), Some(Act::Count | Act::Behold)).then_some(&self.face_up.trick)
    }

    /// Plans how a step is shown. The cards lie still when it comes.
    pub fn follow(&mut self, scene: &Scene<Briscas>, before: Turn, seen: Seen) {
        let mover = before.seat().unwrap_or(self.near);
        match seen {
            Seen::Deal { .. } => self.deal(scene),
            Seen::Swap(swap) => {
                let given = swap.card(self.face_up.trump);
                let place = self.place_of(mover, given);
                self.fly(Shown::Face(given), place, Spot::Life);
                self.fly(self.life, Spot::Stock, place);
                if !scene.is_person(mover) {
                    // Twice, so that there is time to read of it.
                    self.plan(Act::Pause);
                    self.plan(Act::Pause);
                }
            }
            Seen::Play { card, .. } => {
                let from = self.place_of(mover, card);
                self.fly(Shown::Face(card), from, Spot::Trick(mover));
                if is_shared(scene) {
                    self.turn_over_near();
                }
                let trick = self.face_up.trick.with(card);
                if trick.is_finished() {
                    self.collect(scene, &trick, from);
                }
                self.await_turn(scene);
            }
        }
        self.proceed(scene);
    }

    pub fn tick(&mut self, scene: &Scene<Briscas>) {
        match self.act() {
            Some(act) if act.is_motion() && self.frame < self.frames(scene) => self.frame += 1,
            Some(Act::Fly { .. } | Act::Count | Act::Pause) => {
                self.finish_act();
                self.proceed(scene);
            }
            _ => {}
        }
    }

    /// Goes on from a trick, or else lands every card that is about to fly.
    pub fn hurry(&mut self, scene: &Scene<Briscas>) {
        let was_moving = self.act().is_some_and(Act::is_motion);
        self.finish_act();
        while was_moving && self.act().is_some_and(Act::is_motion) {
            self.finish_act();
        }
        self.proceed(scene);
    }

    fn deal(&mut self, scene: &Scene<Briscas>) {
        self.face_up = scene.view.face_up.clone();
        for place in 0..3 {
            for seat in self.face_up.circle.seats_from(self.face_up.to_move()) {
                self.fly(Shown::Back, Spot::Stock, Spot::Hand(seat, place));
            }
        }
        self.fly(self.face_up.life.into(), Spot::Stock, Spot::Life);
        self.await_turn(scene);
    }

    /// `vacated` is where the last card came from. Eight flights would be tiresome, so of three or four players only
    /// the winning card, the near seat's new one and the Life card fly.
    fn collect(&mut self, scene: &Scene<Briscas>, trick: &Trick, vacated: Spot) {
        let circle = self.face_up.circle;
        let all_fly = circle == Circle::Two;
        self.plan(Act::Count);
        self.plan(Act::Behold);
        for seat in circle.seats_from(circle.next(trick.leader)) {
            if all_fly || seat == trick.winner {
                self.fly(trick.card_of(seat).into(), Spot::Trick(seat), Spot::Pile(trick.winner));
            }
        }
        let Some(life) = self.face_up.life else { return };
        for seat in circle.seats_from(trick.winner) {
            let is_free = |&spot: &Spot| spot == vacated || self.at(spot) == Shown::Nothing;
            let Some(to) = hand(seat).find(is_free) else { continue };
            if scene.view.face_up.life.is_none() && seat == circle.previous(trick.winner) {
                self.fly(Shown::Face(life), Spot::Life, to);
            } else if all_fly || seat == self.near {
                self.fly(Shown::Back, Spot::Stock, to);
            }
        }
    }

    fn await_turn(&mut self, scene: &Scene<Briscas>) {
        match scene.turn.seat().map(|seat| scene.players.kind(seat)) {
            Some(PlayerKind::Computer(_)) => self.plan(Act::Pause),
            Some(PlayerKind::Person) if is_shared(scene) => self.plan(Act::HandOver),
            _ => {}
        }
    }

    /// Skips flights that are not to be shown, and catches up with the game when none is left.
    fn proceed(&mut self, scene: &Scene<Briscas>) {
        while self.act().is_some_and(|act| self.skips(act, scene)) {
            self.finish_act();
        }
        if matches!(self.act(), None | Some(Act::Pause | Act::HandOver)) {
            self.catch_up(scene);
        }
    }

    fn skips(&self, act: Act, scene: &Scene<Briscas>) -> bool {
        match act {
            _ if act.is_motion() && self.frames(scene) == 0 => true,
            Act::Count => self.face_up.trick.points == 0 || is_brisk(scene),
            // The others' cards lie right beside their hands.
            Act::Fly { to: Spot::Trick(seat), .. } => seat != self.near && is_brisk(scene),
            Act::Fly { from: Spot::Stock, .. } => self.face_up.trick.is_finished() && is_brisk(scene),
            _ => false,
        }
    }

    fn catch_up(&mut self, scene: &Scene<Briscas>) {
        let face_up = &scene.view.face_up;
        for seat in face_up.circle.seats() {
            self.trick[seat.index()] = face_up.trick.card_of(seat).into();
            let hand = &mut self.hands[seat.index()];
            let held = usize::from(face_up.cards_held(seat));
            // Backs stay where they lie, as long as their number is right.
            let is_right = hand.iter().filter(|&&card| card != Shown::Nothing).count() == held;
            for (place, card) in hand.iter_mut().enumerate() {
                *card = match (scene.viewer == Some(seat), is_right) {
                    (true, _) => scene.view.hand.0[place].into(),
                    (false, true) if *card != Shown::Nothing => Shown::Back,
                    (false, false) if place < held => Shown::Back,
                    _ => Shown::Nothing,
                };
            }
        }
        self.life = face_up.life.into();
        self.face_up = face_up.clone();
        self.near = scene.viewer.unwrap_or(Seat(0));
        self.partner = scene.view.partner;
        let has_taken_over = self.act().is_none() && scene.person_to_move().is_some();
        if is_shared(scene) && !has_taken_over {
            self.turn_over_near();
        }
    }

    fn turn_over_near(&mut self) {
        self.partner = Partner::Unknown;
        for card in self.hands[self.near.index()].iter_mut().filter(|card| **card != Shown::Nothing) {
            *card = Shown::Back;
        }
    }

    fn finish_act(&mut self) {
        self.frame = 1;
        let Trick { winner, points, .. } = self.face_up.trick;
        match self.acts.pop_front() {
            Some(Act::Count) => {
                self.face_up.points[winner.index()] += points;
                self.face_up.tricks[winner.index()] += 1;
            }
            Some(Act::Behold) if self.face_up.circle != Circle::Two => self.trick = [Shown::Nothing; _],
            Some(Act::Fly { card, from, to }) => {
                self.put(from, Shown::Nothing);
                self.put(to, card);
            }
            _ => {}
        }
    }

    fn put(&mut self, spot: Spot, card: Shown) {
        match spot {
            Spot::Hand(seat, place) => {
                let is_hidden = seat != self.near && card != Shown::Nothing;
                self.hands[seat.index()][usize::from(place)] = if is_hidden { Shown::Back } else { card };
            }
            Spot::Trick(seat) => {
                self.trick[seat.index()] = card;
                if let Shown::Face(card) = card {
                    self.face_up.trick = self.face_up.trick.with(card);
                }
            }
            Spot::Life => self.life = card,
            Spot::Stock | Spot::Pile(_) => {}
        }
    }

    /// Where a card lies, or for a hidden hand where one of its cards does.
    fn place_of(&self, seat: Seat, card: Card) -> Spot {
        let known = hand(seat).find(|&spot| self.at(spot) == Shown::Face(card));
        known.or_else(|| hand(seat).find(|&spot| self.at(spot) != Shown::Nothing)).unwrap_or(Spot::Stock)
    }

    fn fly(&mut self, card: Shown, from: Spot, to: Spot) {
        self.plan(Act::Fly { card, from, to });
    }

    #[inline(never)]
    fn plan(&mut self, act: Act) {
        assert!(self.acts.push_back(act).is_ok(), "too many acts");
    }
}

pub fn hand(seat: Seat) -> impl Iterator<Item = Spot> {
    (0..3).map(move |place| Spot::Hand(seat, place))
}

/// Whether there are so many cards, and so slow a machine, that only a few can be seen to move.
pub fn is_brisk(scene: &Scene<Briscas>) -> bool {
    scene.settings.is_slow && scene.view.face_up.circle != Circle::Two
}

/// Whether several players sit at this keyboard.
fn is_shared(scene: &Scene<Briscas>) -> bool {
    scene.players.people().count() > 1
}
