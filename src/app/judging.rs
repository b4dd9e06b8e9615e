//! Has the coach go through the game while the program would otherwise sleep.

use super::App;
use super::pages::Cover;

impl App {
    /// Whether it wants [`Event::Work`](super::Event::Work) when there is nothing else, although nobody waits for it.
    pub fn has_idle_work(&self) -> bool {
        // The page of scores may be waiting for this game's loss.
        let is_wanted = matches!(self.cover, None | Some(Cover::Scores(_))) && self.dialogs.front().is_none();
        self.are_scores_unread
            || matches!(&self.cover, Some(Cover::Files(list)) if list.needs_audit())
            || is_wanted && self.page.table().is_some_and(|page| page.state.is_to_be_judged)
    }

    /// Does one slice, and says whether the screen may have anything new.
    pub(super) fn judge(&mut self) -> bool {
        let Some(page) = self.page.table_mut() else { return false };
        let table = page.game.table_mut();
        let before = table.judged_steps();
        table.judge();
        let judged = table.judged_steps();
        if judged == before {
            return false;
        }
        let total = table.step_count();
        page.state.is_to_be_judged = page.is_to_be_judged();
        let has_moved =
            |seat| page.game.table().account(seat).is_some_and(|account| account.reached == before);
        let has_news = page.review.is_some_and(|review| judged == total || has_moved(review.seat));
        if judged == total && core::mem::take(&mut page.counts_for_progress) {
            self.note_progress();
            return self.cover.is_some() || has_news;
        }
        has_news
    }

    /// A game with favours says nothing about a person.
    #[inline(never)]
    fn note_progress(&mut self) {
        let Some(table) = self.page.table().map(|page| page.game.table()) else { return };
        let players = table.players();
        for seat in players.people().filter(|&seat| !table.favours().mark(seat)) {
            let Some(account) = table.account(seat) else { continue };
            let loss = ((account.lost + 5) / 10).try_into().unwrap_or(u16::MAX);
            self.documents.note_loss(table.descriptor(), &players.by_seat[seat.index()].name, loss);
        }
    }
}
