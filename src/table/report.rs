//! A review in words, for the screen and for terminals.

use super::account::Account;
use super::{AnyTable, ToldMistake};
use crate::base::text::{Catalog, Msg, Paragraph, Phrase};
use crate::rules::{Measure, Seat};

/// Of one seat, as far as the game has been judged.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub table: &'a dyn AnyTable,
    pub seat: Seat,
    pub words: &'a dyn Catalog,
}

impl Report<'_> {
    pub fn title(&self) -> Phrase<'_> {
        Msg::ReviewTitle.with(self.table.players().name(self.seat))
    }

    /// How it began and ended, and what skill and luck have done in between.
    pub fn balance(&self, account: &Account) -> [Paragraph; 3] {
        let luck = account.luck();
        let mut given = Paragraph::new();
        given.push(if luck < 0 { '-' } else { '+' }).ok();
        given.push_str(&self.amount(luck.unsigned_abs())).ok();
        let course = Msg::ReviewCourse
            .with(&*self.amount(account.first.into()))
            .with(&*self.amount(account.latest.into()))
            .spell(self.words);
        [
            course,
            Msg::ReviewDecisions.with(&*self.amount(account.lost)).spell(self.words),
            self.table.luck().with(&*given).spell(self.words),
        ]
    }

    /// What was played and its price, and what was better and why.
    pub fn mistake(&self, rank: u8) -> Option<[Paragraph; 2]> {
        let mistake = self.table.mistake(self.seat, rank)?;
        let ToldMistake { played, better } = &self.table.tell_mistake(self.seat, rank, self.words)?;
        let price = &self.amount(mistake.price.into());
        Some([
            Msg::ReviewMistake.with(mistake.number).with(&**played).with(&**price).spell(self.words),
            Msg::ReviewBetter.with(&**better).with(mistake.reason).spell(self.words),
        ])
    }

    /// A value or a sum of values, in whole percent or points.
    #[inline(never)]
    pub fn amount(&self, value: u32) -> Paragraph {
        let unit = match self.table.measure() {
            Measure::Chance => Msg::ReviewPercent,
            Measure::Total => Msg::ReviewPoints,
        };
        unit.with((value + 5) / 10).spell(self.words)
    }

    /// What stands in place of the mistakes, if there are none.
    pub fn all_clear(&self) -> Msg {
        if self.table.account(self.seat).is_some() { Msg::ReviewNoMistakes } else { Msg::ReviewNoMoves }
    }

    /// The whole of it as text, a few lines at a time and from 0.
    pub fn paragraph(&self, number: u8) -> Option<Paragraph> {
        match (number, number.checked_sub(2).and_then(|rank| self.mistake(rank))) {
            (0, _) => Some(self.title().spell(self.words)),
            (1, _) => {
                Some(self.table.account(self.seat).map(|it| lines(&self.balance(it))).unwrap_or_default())
            }
            (_, Some(mistake)) => Some(lines(&mistake)),
            (2, None) => Some(self.all_clear().spell(self.words)),
            _ => None,
        }
    }
}

#[inline(never)]
fn lines(lines: &[Paragraph]) -> Paragraph {
    let mut all = Paragraph::new();
    for line in lines {
        all.push_str(line).and_then(|()| all.push('\n')).ok();
    }
    all.pop();
    all
}
