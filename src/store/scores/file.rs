//! The lines of `Parlour.scores`.

use super::{Best, Contest, Entry, Opponent, Owner, Played, Scores, TEN, Tally, count};
use crate::base::notation::{Parsed, Words, not_a, number, split};
use crate::base::text::Msg;
use crate::rules::{Descriptor, Level, TopTen};
use crate::store::{Date, Document};
use crate::table::{Name, tidy_name};
use core::fmt::{self, Display, Write};

/// Stands for the date of an Amiga without a clock.
const NO_DATE: &str = "-";

impl Document for Scores {
    fn file_name(&self) -> &'static str {
        "Parlour.scores"
    }

    fn reset(&mut self) {
        self.entries.clear();
        self.counted.clear();
        self.people.clear();
        self.evening.turn_to(None);
        self.evening.end();
        self.progress.remove(&|_, _| true);
        self.mark_saved();
    }

    fn is_text(&self, key: &str) -> bool {
        key == "person" || game_of(self, key).is_some_and(|(_, rest)| Level::from_word(rest).is_none())
    }

    fn set<'a>(&mut self, key: &str, value: &'a str) -> Parsed<'a, bool> {
        match key {
            "person" | "evening" if value.is_empty() => {}
            "person" => _ = self.people.meet(&read_name(value)?).ok_or(Msg::StoreTooManyPeople)?,
            "evening" => self.evening.day = read_date(value)?.0,
            "counted" => {
                for word in Words::new(value) {
                    self.remember(number(word).ok_or_else(|| not_a(word, Msg::StoreANumber))?);
                }
            }
            _ => return game_of(self, key).map_or(Ok(false), |(game, key)| set_in(self, game, key, value)),
        }
        Ok(true)
    }

    fn write(&self, out: &mut dyn Write) -> fmt::Result {
        for name in self.people.names() {
            writeln!(out, "person = {}", name.as_str())?;
        }
        if !self.evening.standings().is_empty() {
            writeln!(out, "evening = {}", shown(&self.evening.day))?;
            write_evening(self, out)?;
        }
        for (place, game) in (0..).zip(self.games) {
            write_results(self, place, out)?;
            for (top_ten, TopTen { key, .. }) in (0..).zip(game.top_tens) {
                for Best { score, date, name, .. } in self.top_ten(game, top_ten) {
                    writeln!(out, "{}.{key} = {score} {} {}", game.word(), shown(date), name.as_str())?;
                }
            }
        }
        self.progress.write(out)?;
        for (place, fingerprint) in self.counted.iter().enumerate() {
            let start = if place % TEN == 0 { "counted =" } else { "" };
            let end = if place % TEN == TEN - 1 || place + 1 == self.counted.len() { "\n" } else { "" };
            write!(out, "{start} {fingerprint}{end}")?;
        }
        Ok(())
    }
}

/// The game that a key begins with, and the rest of the key.
fn game_of<'a>(scores: &Scores, key: &'a str) -> Option<(&'static Descriptor, &'a str)> {
    let (word, rest) = split(key, b'.')?;
    scores.games.iter().find(|game| game.word() == word).map(|&game| (game, rest))
}

fn set_in<'a>(scores: &mut Scores, game: &'static Descriptor, key: &str, value: &'a str) -> Parsed<'a, bool> {
    let place = game.place_in(scores.games);
    let contest = |opponent| Contest { game: place as u8, opponent };
    let level = Level::from_word(key);
    let top_ten = game.top_tens.iter().position(|known| known.key == key);
    let words = &mut Words::new(value);
    let has_room = match (key, level, top_ten) {
        ("losses", ..) => scores.progress.read(game, value).map(|()| true)?,
        ("results" | "tonight", ..) | (_, Some(_), _) | (.., Some(_)) if value.is_empty() => true,
        ("results", ..) => {
            let is_named =
                |word: &str| Opponent::ALL.into_iter().find(|it| it.word().eq_ignore_ascii_case(word));
            let opponent = words.read(Msg::StoreAnOpponent, is_named)?;
            let tally = read_tally(words)?;
            let person = scores.people.meet(&read_name(words.rest())?);
            person.is_some_and(|person| scores.people.add(person, contest(opponent), tally))
        }
        ("tonight", ..) => {
            let played = Played { won: small_count(words)?, games: small_count(words)? };
            scores.evening.add(&read_name(words.rest())?, place, played)
        }
        (_, Some(level), _) => {
            let contest = contest(Opponent::Amiga(level));
            let tally = read_tally(words)?;
            words.finish()?;
            scores.people.remove_results(&|it| it.owner == Owner::EarlierGames && it.contest == contest);
            scores.people.add(Owner::EarlierGames, contest, tally)
        }
        (.., Some(top_ten)) => {
            let score = count(words)?;
            let (date, name) = read_date(words.rest())?;
            let best = Best { score, date, name: tidy_name(name), is_new: false };
            scores.insert(Entry { number: scores.number(game, top_ten as u8), best, is_unsaved: false });
            true
        }
        _ => return Ok(false),
    };
    if has_room { Ok(true) } else { Err(Msg::StoreTooManyPeople.into()) }
}

/// With what follows it.
fn read_date(text: &str) -> Parsed<'_, (Option<Date>, &str)> {
    let mut words = Words::new(text);
    match words.next() {
        Some(NO_DATE) => Ok((None, words.rest())),
        _ => Date::read(text).map(|(date, rest)| (Some(date), rest)),
    }
}

fn read_name(text: &str) -> Parsed<'_, Name> {
    Words::new(text).expect(Msg::StoreAName).map(|_| tidy_name(text))
}

fn read_tally<'a>(words: &mut Words<'a>) -> Parsed<'a, Tally> {
    Ok(Tally { won: count(words)?, lost: count(words)?, tied: count(words)? })
}

fn small_count<'a>(words: &mut Words<'a>) -> Parsed<'a, u8> {
    count(words).map(|count| count.try_into().unwrap_or(u8::MAX))
}

fn shown(date: &Option<Date>) -> &dyn Display {
    date.as_ref().map_or(&NO_DATE, |date| date)
}

fn write_evening(scores: &Scores, out: &mut dyn Write) -> fmt::Result {
    for standing in scores.evening.standings() {
        for (game, Played { won, games }) in scores.games.iter().zip(standing.by_game) {
            if games > 0 {
                writeln!(out, "{}.tonight = {won} {games} {}", game.word(), standing.name.as_str())?;
            }
        }
    }
    Ok(())
}

fn write_results(scores: &Scores, game: u8, out: &mut dyn Write) -> fmt::Result {
    let word = scores.games[usize::from(game)].word();
    for result in scores.people.results.iter().filter(|result| result.contest.game == game) {
        let Tally { won, lost, tied } = result.tally;
        let opponent = result.contest.opponent.word();
        match scores.people.name_of(result.owner) {
            Some(name) => writeln!(out, "{word}.results = {opponent} {won} {lost} {tied} {}", name.as_str())?,
            None => writeln!(out, "{word}.{opponent} = {won} {lost} {tied}")?,
        }
    }
    Ok(())
}
