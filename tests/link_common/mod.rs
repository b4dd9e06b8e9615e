//! What the tests of the line share.

use parlour::base::notation::Words;
use parlour::games::briscas::{Briscas, Card, Options};
use parlour::rules::{Game, Seat, read_step};
use parlour_twin::{Disk, Twin};
use std::collections::HashSet;

pub fn disk_with(settings: &str) -> Disk {
    let mut disk = Disk::shipped();
    disk.put("PROGDIR:Parlour.settings", format!("general.animation = none\n{settings}"));
    disk
}

/// Watches a dealer, and then searches all that it has sent for a card that seat 2 could not yet see.
#[derive(Default)]
pub struct Spy {
    record: String,
    /// How many bytes had been sent at most, while so many cards had been played.
    sent: Vec<(usize, usize)>,
}

impl Spy {
    pub fn watch(&mut self, dealer: &Twin) {
        let record = dealer.machine.disk.autosave();
        // The autosave goes with the last card.
        let has_ended = record.is_none() && !self.record.is_empty();
        self.record = record.unwrap_or_else(|| std::mem::take(&mut self.record));
        let plays = self.record.matches("\nplay ").count() + usize::from(has_ended);
        self.sent.push((dealer.machine.port.sent.len(), plays));
    }

    /// `names` says whether some bytes name a card.
    pub fn search(&self, dealer: &Twin, names: impl Fn(&str, Card) -> bool) {
        const LAST_PLAY: &str = "play the last card";
        let mut lines = self.record.lines();
        let lead = Seat(lines.next().unwrap().contains("lead=2").into());
        let mut game = Briscas::new(Options { lead, ..Options::default() }).unwrap();
        let mut seen = HashSet::new();
        let mut plays = 0;
        let steps = lines.filter(|line| ["deck", "play", "swap"].iter().any(|verb| line.starts_with(verb)));
        for line in steps.chain([LAST_PLAY]) {
            if line.starts_with("play") {
                let length = self.sent.iter().rfind(|sent| sent.1 <= plays).map_or(0, |sent| sent.0);
                let sent = String::from_utf8_lossy(&dealer.machine.port.sent[..length]);
                let named: HashSet<_> = Card::pack().into_iter().filter(|&card| names(&sent, card)).collect();
                assert!(named.is_subset(&seen), "after {plays} cards: {:?}", named.difference(&seen));
                assert!(named.len() + 4 >= plays, "the search finds too few cards");
                plays += 1;
            }
            if line == LAST_PLAY {
                break;
            }
            game.apply(read_step::<Briscas>(game.options(), Words::new(line)).unwrap()).unwrap();
            let view = game.view(Some(Seat(1)));
            let trick = view.face_up.last_trick.and_then(|trick| trick.cards().last());
            seen.extend(
                view.hand
                    .cards()
                    .chain([view.face_up.life, view.face_up.trick.lead(), trick].into_iter().flatten()),
            );
        }
        assert_eq!(plays, 40);
    }
}
