//! The chance of winning after a step.

use super::ComputerPlayer;
use super::expert::Expert;
use super::weights;
use crate::games::briscas::{Briscas, Step, View};
use crate::rules::{Rater, Value};

impl Rater<Briscas> for ComputerPlayer {
    fn turn_to_step(&mut self, view: &View, step: Step) {
        self.view.clone_from(view);
        self.expert = Expert::default();
        self.rated = if let Step::Play(card) = step { Some(card) } else { None };
        while let Some(swap) = self.view.swap().filter(|_| self.rated.is_none()) {
            let taken = self.view.face_up.swap(swap).ok();
            self.view.hand.replace(Some(swap.card(view.face_up.trump)), taken);
        }
    }

    fn rate(&mut self) -> Option<Value> {
        let face_up = &self.view.face_up;
        if let Some(winners) = face_up.circle.settled_winners(&face_up.points) {
            return Some(500 * Value::from(face_up.circle.share_of_the_win(winners, face_up.to_move())));
        }
        match self.rated {
            Some(card) => {
                weights::weigh(&mut self.expert.work, &self.view, card).map(|weighed| weighed.chance)
            }
            None => self.expert.think(&self.view).and(self.expert.best).map(|best| best.chance),
        }
    }
}
