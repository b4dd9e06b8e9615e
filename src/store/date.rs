//! A day of the calendar.

use crate::base::notation::{Parsed, Words, not_a, number};
use crate::base::text::Msg;
use core::fmt::{self, Display, Formatter};

const FIRST_AMIGA_YEAR: u16 = 1978;
const MONTHS: &str = "janfebmaraprmayjunjulaugsepoctnovdec";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

/// One of the three parts of a date as it was typed.
#[derive(Clone, Copy)]
enum Part {
    /// Of one or two digits.
    Short(u8),
    Year(u16),
    NamedMonth(u8),
}

impl Date {
    /// From the Amiga's count of days since 1 January 1978.
    pub fn from_days(mut days: u16) -> Self {
        let mut date = Self { year: FIRST_AMIGA_YEAR, month: 1, day: 1 };
        while let Some(rest) = days.checked_sub(365 + u16::from(date.is_in_leap_year())) {
            days = rest;
            date.year += 1;
        }
        while let Some(rest) = days.checked_sub(date.days_in_month().into()) {
            days = rest;
            date.month += 1;
        }
        Self { day: days as u8 + 1, ..date }
    }

    /// Reads the date at the start of `text`, in any common spelling that can mean only one day. Returns what follows.
    pub fn read(text: &str) -> Parsed<'_, (Self, &str)> {
        use Part::{NamedMonth, Short, Year};
        let word = Words::new(text).expect(Msg::StoreADate)?;
        let mut rest = text;
        let parts = [(); 3].map(|()| take_part(&mut rest));
        let typed = text[..text.len() - rest.len()].trim_ascii();
        let has_dots = typed.bytes().any(|byte| byte == b'.');
        let (year, month, day) = match parts {
            [Some(Year(year)), Some(Short(month) | NamedMonth(month)), Some(Short(day))]
            | [Some(Short(day)), Some(NamedMonth(month)), Some(Year(year))]
            | [Some(NamedMonth(month)), Some(Short(day)), Some(Year(year))] => (year, month, day),
            // As AmigaDOS writes it.
            [Some(Short(day)), Some(NamedMonth(month)), Some(Short(year))] => (full_year(year), month, day),
            [Some(Short(day)), Some(Short(month)), Some(Year(year))]
                if has_dots || day > 12 || day == month =>
            {
                (year, month, day)
            }
            [Some(Short(month)), Some(Short(day @ 13..)), Some(Year(year))] => (year, month, day),
            [Some(Short(_)), Some(Short(_)), Some(Short(_) | Year(_))] => {
                return Err(Msg::StoreAmbiguousDate.with(typed));
            }
            _ => return Err(not_a(word, Msg::StoreADate)),
        };
        let rest = rest.strip_prefix('.').unwrap_or(rest);
        let ends_here = rest.bytes().next().is_none_or(|next| next.is_ascii_whitespace());
        if !(ends_here && (1..=12).contains(&month) && (1..=31).contains(&day)) {
            return Err(not_a(word, Msg::StoreADate));
        }
        Ok((Self { year, month, day }, rest))
    }

    fn is_in_leap_year(self) -> bool {
        // Sixteen bits of days end in 2157.
        self.year.is_multiple_of(4) && self.year != 2100
    }

    fn days_in_month(self) -> u8 {
        match self.month {
            2 => 28 + u8::from(self.is_in_leap_year()),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

fn take_part(rest: &mut &str) -> Option<Part> {
    let start = rest.bytes().position(|byte| !b"-/., \t".contains(&byte))?;
    let length = rest[start..].bytes().take_while(u8::is_ascii_alphanumeric).count();
    let part = &rest[start..start + length];
    *rest = &rest[start + length..];
    match (number(part), length) {
        (Some(number), ..=2) => Some(Part::Short(number as u8)),
        (Some(year), 4) => Some(Part::Year(year as u16)),
        _ => {
            let name = part.as_bytes().get(..3)?;
            let place = MONTHS.as_bytes().chunks(3).position(|month| month.eq_ignore_ascii_case(name))?;
            Some(Part::NamedMonth(place as u8 + 1))
        }
    }
}

fn full_year(two_digits: u8) -> u16 {
    let year = 1900 + u16::from(two_digits);
    if year < FIRST_AMIGA_YEAR { year + 100 } else { year }
}

impl Display for Date {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[test]
fn days_are_counted_from_1978() {
    let dates = [0, 789, 790, 1095, 17_890, 44_619].map(|days| Date::from_days(days).to_string());
    assert_eq!(dates, ["1978-01-01", "1980-02-29", "1980-03-01", "1980-12-31", "2026-12-25", "2100-03-01"]);
}
