//! `parlour play`: a table without a screen, for this terminal and for callers.

use crate::options::{Common, address_to_listen_at, not_among};
use crate::sitting::{Event, HERE, Sitting};
use parlour::base::random::Rng;
use parlour::base::text::Msg;
use parlour::games::GameKind;
use parlour::link::{News, Report, Way};
use parlour::rules::{Level, Picks};
use parlour::store::{LineField, Typed};
use parlour::table::{Origin, Player, PlayerKind, Players, Seating, checked_name, tidy_name};
use std::hash::{BuildHasher, RandomState};

#[derive(clap::Args)]
pub struct Options {
    /// briscas, yamb or englishman
    #[arg(value_parser = game)]
    game: GameKind,
    /// Each seat: easy, normal or expert for the computer, with --listen remote for a caller, and any other word for a
    /// person of that name
    #[arg(short, long, value_delimiter = ',', default_value = ",normal", hide_default_value = true)]
    players: Vec<String>,
    /// A setting of the game, such as swap=off, sheet=big or side=giant
    #[arg(short, long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// The same seed brings the same cards and dice
    #[arg(long)]
    seed: Option<u32>,
    /// Wait there for callers: Parlours, telnet or netcat. Without a remote seat, one gets the first computer's
    #[arg(long, value_name = "[ADDRESS:]PORT", value_parser = address_to_listen_at)]
    listen: Option<Typed>,
    #[command(flatten)]
    common: Common,
}

struct Host<'a> {
    options: &'a Options,
    sitting: Sitting,
    players: Players,
    picks: Picks,
    rng: Rng,
}

pub fn run(options: &Options) -> Result<(), String> {
    let players = options.players()?;
    let own_name =
        players.by_seat.iter().find(|player| player.kind == HERE).map(|player| player.name.clone());
    let sitting = Sitting::new(options.game, own_name.unwrap_or_default(), &options.common);
    let rng = options.seed.map_or_else(fresh_rng, Rng::new);
    let mut host = Host { options, sitting, players, picks: options.picks()?, rng };
    host.remark_on_names();
    let outcome = host.play();
    host.sitting.leave().and(outcome)
}

impl Host<'_> {
    fn play(&mut self) -> Result<(), String> {
        match &self.options.listen {
            Some(address) => self.listen(address),
            None => self.begin()?,
        }
        loop {
            if let Some(table) = &mut self.sitting.table {
                let rematch = table.all_want_rematch().then(|| table.rematch(self.picks, &mut self.rng));
                let outcome = rematch.unwrap_or(Ok(())).and_then(|()| table.run(&mut self.rng));
                outcome.map_err(|refusal| self.sitting.spell(refusal))?;
            }
            match self.sitting.next_event()? {
                Event::Nothing => {}
                Event::FromCall(report) => self.hear(&report)?,
                Event::TakeOver => self.take_over()?,
                Event::Left => return Ok(()),
            }
        }
    }

    /// Scripts rely on any name being taken, so a fault is only told.
    fn remark_on_names(&mut self) {
        let mut seated = Vec::new();
        for word in self
            .options
            .players
            .iter()
            .filter(|word| !word.is_empty() && PlayerKind::from_word(word.trim()).is_none())
        {
            match checked_name(word, &seated) {
                Ok(name) => seated.push(name),
                Err(fault) => self.sitting.tell(Msg::LinkChat.with(&*tidy_name(word)).with(fault)),
            }
        }
    }

    fn listen(&mut self, address: &Typed) {
        let callers = self.players.by_seat.iter().filter(|player| player.kind == PlayerKind::CALLER);
        self.sitting.callers_wanted = callers.count() as u8;
        self.sitting.settings.field_mut(LineField::Listen).clone_from(address);
        self.sitting.board.open(Way::Listen);
    }

    /// With the callers who have come.
    fn begin(&mut self) -> Result<(), String> {
        let is_here = |player: &Player| if player.kind == HERE { PlayerKind::Person } else { player.kind };
        let mut seating: Seating = self.players.by_seat.iter().map(is_here).collect();
        let names = self.sitting.board.seat_callers(&mut seating);
        let mut players = self.players.clone();
        for ((player, kind), name) in players.by_seat.iter_mut().zip(seating).zip(names) {
            if player.kind == PlayerKind::CALLER {
                *player = Player { name, kind, wins: 0 };
            }
        }
        players.name_the_unnamed(&self.options.common.language);
        self.sitting.open_table(Origin::New { players, picks: self.picks, rng: &mut self.rng }).map(drop)
    }

    fn hear(&mut self, report: &Report) -> Result<(), String> {
        let sitting = &mut self.sitting;
        let name = &*report.name;
        sitting.show(report);
        sitting.hear_vote(report);
        match (&report.news, report.caller) {
            (News::Listening, _) => sitting.tell(Msg::LinkListensAt.with(self.options.address())),
            (News::NoNetwork(_, why), _) => return Err(sitting.spell(why.with(self.options.address()))),
            (News::Joined, Some(number)) => {
                sitting.board.roster.draw_code(number, &mut self.rng);
                sitting.tell(Msg::LinkHasCome.with(name));
                if sitting.board.roster.count() == sitting.callers_wanted {
                    self.begin()?;
                }
            }
            (News::Left | News::Dropped(_), Some(number)) => match sitting.board.roster.code(number) {
                Some(code) => {
                    sitting.tell(Msg::LinkKeptWithCode.with(name).with(code));
                    sitting.tell(Msg::TerminalTakeOver.into());
                }
                None => sitting.tell(Msg::LinkHasGone.with(name)),
            },
            _ => {}
        }
        Ok(())
    }

    /// Gives the computer the seat of a caller who has dropped out, or those of all who have not come.
    fn take_over(&mut self) -> Result<(), String> {
        let Sitting { board, table, .. } = &mut self.sitting;
        match (table, board.roster.absentee()) {
            (None, _) => return self.begin(),
            (Some(table), Some(number)) => {
                let name = board.roster.name(number);
                board.hand_over(number, Level::Normal, &mut **table);
                self.sitting.tell(Msg::LinkTakenOver.with(&*name));
            }
            (Some(_), None) => self.sitting.tell(Msg::TerminalNotNow.into()),
        }
        Ok(())
    }
}

impl Options {
    fn address(&self) -> &str {
        self.listen.as_deref().unwrap_or_default()
    }

    /// All the people share this terminal, so to the table they are one caller.
    fn players(&self) -> Result<Players, String> {
        let least = self.game.descriptor().least_seats;
        let most = self.game.descriptor().most_seats;
        if !self.game.descriptor().has_room_for(self.players.len()) {
            let count = if least == most { least.to_string() } else { format!("{least} to {most}") };
            return Err(format!("{} is for {count} players", self.game.word()));
        }
        let player = |word: &String| match PlayerKind::from_word(word.trim()) {
            Some(kind @ PlayerKind::Computer(_)) => Player::new("", kind),
            Some(PlayerKind::CALLER) if self.listen.is_some() => Player::new("", PlayerKind::CALLER),
            _ => Player::new(word, HERE),
        };
        let mut players: Players = self.players.iter().map(player).collect();
        let has = |players: &Players, kind| players.by_seat.iter().any(|player| player.kind == kind);
        if !has(&players, HERE) {
            return Err("at least one of the players must be a person".into());
        }
        if self.listen.is_some() && !has(&players, PlayerKind::CALLER) {
            let computer = players.by_seat.iter_mut().find(|player| player.kind.level().is_some());
            computer.ok_or("with --listen, one of the players must be `remote`")?.kind = PlayerKind::CALLER;
        }
        players.name_the_unnamed(&self.common.language);
        Ok(players)
    }

    fn picks(&self) -> Result<Picks, String> {
        let choices = self.game.descriptor().settings.choices;
        let mut picks = Picks::default();
        for setting in &self.set {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            let Some(at) = choices.iter().position(|choice| choice.key.eq_ignore_ascii_case(key)) else {
                return Err(not_among(key, choices.iter().map(|choice| choice.key)));
            };
            let values = choices[at].values.iter().map(|value| value.0);
            picks.0[at] =
                choices[at].find(value).ok_or_else(|| format!("{key}: {}", not_among(value, values)))?;
        }
        Ok(picks)
    }
}

fn game(word: &str) -> Result<GameKind, String> {
    GameKind::from_word(&word.to_ascii_lowercase())
        .ok_or_else(|| not_among(word, GameKind::ALL.iter().map(|game| game.word())))
}

fn fresh_rng() -> Rng {
    let mut rng = Rng::new(0);
    (0..4).for_each(|round| rng.stir(RandomState::new().hash_one(round) as u32));
    rng
}
