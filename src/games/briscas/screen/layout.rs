//! Where everything lies on the Briscas table.
//!
//! The near seat is at the foot of the screen. Of two, the other is at the top right. Three or four sit anticlockwise,
//! and each one's card lies on their side of the trick. On a low screen, cards stand partly behind the rail and their tags.

use super::script::Spot;
use crate::games::briscas::{Circle, art};
use crate::rules::Seat;
use crate::screen::gfx::{Point, WIDTH};
use crate::screen::ui::{BUTTON_HEIGHT, STATUS_HEIGHT};

pub const CARD_WIDTH: i32 = art::CARD.width as i32;
pub const CARD_HEIGHT: i32 = art::CARD.height as i32;
pub const RAIL_HEIGHT: i32 = 12;
pub const NAME_HEIGHT: i32 = 12;
pub const TAG_HEIGHT: i32 = 11;
pub const PLATE_LEFT: i32 = 496;
pub const PLATE_WIDTH: i32 = 140;
pub const PLATE_HEIGHT: i32 = 34;
/// Of a seat among three or four.
pub const SEAT_WIDTH: i32 = 118;
pub const RIGHT_SEAT: i32 = WIDTH - 4 - SEAT_WIDTH;

/// Where a seat is, as the near one sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quarter {
    Near,
    Right,
    Across,
    Left,
}

pub struct Layout {
    pub circle: Circle,
    near_seat: Seat,
    leader: Seat,
    pub is_low: bool,
    /// The top of the trick's highest card, and how much of each shows.
    trick: i32,
    pub trick_height: i32,
    /// The top of the near hand, which ends at the rail.
    pub near: i32,
    pub rail: i32,
    pub buttons: i32,
}

impl Layout {
    pub fn new(circle: Circle, near_seat: Seat, leader: Seat, height: i32) -> Self {
        let bottom = height - STATUS_HEIGHT;
        let rail = bottom - 1 - RAIL_HEIGHT;
        let whole_hand = rail - CARD_HEIGHT;
        let is_low = height < 236;
        let (trick, trick_height, near) = match (circle, is_low) {
            (Circle::Two, false) => ((whole_hand + 40 - CARD_HEIGHT) / 2, CARD_HEIGHT, whole_hand),
            (Circle::Two, true) => ((whole_hand - CARD_HEIGHT) / 2, CARD_HEIGHT, whole_hand),
            (_, false) => (whole_hand - 99, CARD_HEIGHT, whole_hand),
            (Circle::Three, true) => (2, CARD_HEIGHT, whole_hand.max(87)),
            (Circle::Four, true) => (26, 60, whole_hand.max(99)),
        };
        let buttons = bottom - 2 * (BUTTON_HEIGHT + 1);
        Self { circle, near_seat, leader, is_low, trick, trick_height, near, rail, buttons }
    }

    pub fn quarter(&self, seat: Seat) -> Quarter {
        match (self.circle.places_from(self.near_seat, seat), self.circle) {
            (0, _) => Quarter::Near,
            (_, Circle::Two) | (2, Circle::Four) => Quarter::Across,
            (1, _) => Quarter::Right,
            _ => Quarter::Left,
        }
    }

    /// The corner of a card that lies there.
    #[inline(never)]
    pub fn place(&self, spot: Spot) -> Point {
        let is_for_two = self.circle == Circle::Two;
        match spot {
            Spot::Hand(seat, place) if seat == self.near_seat => {
                Point::new(160 + 112 * i32::from(place), self.near)
            }
            Spot::Hand(seat, place) => {
                self.far_hand(seat) + Point::new(i32::from(place) * self.far_pitch(), 0)
            }
            Spot::Trick(seat) if is_for_two => {
                Point::new(if seat == self.leader { 208 } else { 336 }, self.trick)
            }
            Spot::Trick(seat) => self.place_in_trick(self.quarter(seat)),
            Spot::Stock if is_for_two => Point::new(8, self.trick),
            Spot::Life if is_for_two => Point::new(48, self.trick),
            Spot::Stock => Point::new(2, self.rail - 11 - CARD_HEIGHT),
            Spot::Life => Point::new(28, self.rail - 11 - CARD_HEIGHT),
            Spot::Pile(seat) => {
                let plate = self.plate(seat);
                Point::new(plate.x + 16, (plate.y - 20).max(1))
            }
        }
    }

    /// The corner of a seat's name.
    pub fn plate(&self, seat: Seat) -> Point {
        match (self.circle, self.quarter(seat)) {
            (Circle::Two, Quarter::Near) => Point::new(PLATE_LEFT, self.buttons - PLATE_HEIGHT - 3),
            (Circle::Two, _) => Point::new(PLATE_LEFT, 2),
            (_, Quarter::Near) => Point::new(RIGHT_SEAT, self.buttons - NAME_HEIGHT - 2),
            (_, Quarter::Right) => Point::new(RIGHT_SEAT, self.place_in_trick(Quarter::Right).y),
            (_, Quarter::Across) => Point::new(200, (!self.is_low).into()),
            (_, Quarter::Left) => Point::new(4, self.place_in_trick(Quarter::Left).y),
        }
    }

    /// From one card of a hidden hand to the next.
    pub fn far_pitch(&self) -> i32 {
        match self.circle {
            Circle::Two if self.is_low => 44,
            Circle::Two => 56,
            Circle::Three | Circle::Four => 32,
        }
    }

    /// How much of a hidden hand shows.
    pub fn far_height(&self, seat: Seat) -> i32 {
        match (self.circle, self.quarter(seat), self.is_low) {
            (Circle::Four, Quarter::Across, true) => 12,
            (Circle::Four, Quarter::Across, false) => 20,
            (Circle::Four, _, true) => 24,
            _ => 36,
        }
    }

    fn far_hand(&self, seat: Seat) -> Point {
        match self.circle {
            Circle::Two if self.is_low => Point::new(PLATE_LEFT + 2, PLATE_HEIGHT + 4),
            Circle::Two => Point::new(240, 4),
            Circle::Three | Circle::Four => self.plate(seat) + Point::new(3, NAME_HEIGHT),
        }
    }

    fn place_in_trick(&self, quarter: Quarter) -> Point {
        let (of_three, of_four, drop) = match quarter {
            Quarter::Left => (160, 128, 7),
            Quarter::Across => (272, 224, 0),
            Quarter::Near => (272, 320, 14),
            Quarter::Right => (384, 416, 7),
        };
        let x = if self.circle == Circle::Three { of_three } else { of_four };
        Point::new(x, if self.is_low { self.trick } else { self.trick + drop })
    }
}
