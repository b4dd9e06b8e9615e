//! The screen as a client of the table: input goes to the board, its steps to the table, and their events back.

pub mod past;

use super::board::{Board, BoardSettings, Pace, Reply, Scene, StepOf};
use super::gfx::Point;
use super::sound::Sound;
use super::ui::{Input, Ui};
use crate::base::text::{Msg, Phrase};
use crate::rules::{Advice, Events, Refusal, Seat, TableRules, Turn};
use crate::table::{Accepted, AnyTable, Favour, PlayerKind, Players, Table, is_costly};

/// What can happen to a game's screen.
#[derive(Clone, Copy)]
pub enum Action {
    Input(Input),
    /// The time of a [`Pace::Tick`] is up.
    Tick,
    /// A [`Pace::Wait`] is to end without the player.
    GoOn,
    /// The player has said yes to an [`Outcome::Question`].
    Confirm,
    AskForHint,
    /// [`Client::think`] has come to an end.
    ShowThought,
    Undo,
    /// For the status bar.
    Tell(Msg),
    /// The table has taken a step by itself, or has had to refuse it.
    Advanced(Result<(), Refusal>),
}

/// What has come of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Nothing,
    /// To be put to the player.
    Question(Question),
    Stepped(Option<Sound>),
    /// A guest's step is ready to go to the dealer.
    Proposed,
    Undone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub text: Phrase<'static>,
    /// The answer to be expected is no.
    pub is_warning: bool,
}

/// What the screen is ready for.
#[derive(Clone, Copy)]
pub struct Readiness {
    pub pace: Pace,
    /// See [`Board::prompt`].
    pub prompt: Option<u16>,
    /// [`Client::think`] is due, and [`Action::ShowThought`] to follow.
    pub awaits_thought: bool,
    pub can_hint: bool,
    pub can_undo: bool,
}

impl Readiness {
    /// Of a screen that has not been set up.
    pub const NONE: Self =
        Self { pace: Pace::Wait, prompt: None, awaits_thought: false, can_hint: false, can_undo: false };
}

pub struct Client<B: Board> {
    board: B,
    known: Known<B::Game>,
    /// What waits for the player's yes.
    asked: Option<Asked<StepOf<B>>>,
    awaited: Option<Awaited<StepOf<B>>>,
    /// The coach asks only once in a position.
    has_coach_asked: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Awaited<Step> {
    Hint,
    /// What the coach says of the player's step.
    Verdict {
        step: Step,
        is_costly: bool,
    },
}

enum Asked<Step> {
    Step(Step),
    Hint,
}

/// What the table has let the screen know.
struct Known<G: TableRules> {
    view: G::View,
    viewer: Option<Seat>,
    turn: Turn,
    allows_undo: bool,
    notice: Option<Phrase<'static>>,
    /// In place of the table's players, while the past is shown.
    stand_ins: Option<Players>,
}

impl<G: TableRules> Known<G> {
    fn of(table: &Table<G>, last_viewer: Option<Seat>) -> Self {
        let turn = table.turn();
        let players = table.players();
        let to_move = turn.seat().filter(|&seat| players.kind(seat) == PlayerKind::Person);
        let viewer = to_move.or(last_viewer).or_else(|| players.people().next());
        Self {
            view: table.view(viewer),
            viewer,
            turn,
            allows_undo: table.can_undo(),
            notice: None,
            stand_ins: None,
        }
    }

    fn scene<'a>(&'a self, table: &'a Table<G>, settings: &'a BoardSettings) -> Scene<'a, G> {
        Scene {
            view: &self.view,
            viewer: self.viewer,
            turn: self.turn,
            players: self.stand_ins.as_ref().unwrap_or(table.players()),
            favours: table.favours(),
            table_allows_undo: self.allows_undo,
            notice: self.notice.as_ref(),
            settings,
        }
    }
}

impl<B: Board> Client<B> {
    pub fn new(table: &Table<B::Game>, settings: &BoardSettings) -> Self {
        Self::knowing(Known::of(table, None), table, settings)
    }

    #[inline(never)]
    fn knowing(known: Known<B::Game>, table: &Table<B::Game>, settings: &BoardSettings) -> Self {
        let board = B::new(&known.scene(table, settings));
        Self { board, known, asked: None, awaited: None, has_coach_asked: false }
    }

    pub fn readiness(&self, table: &Table<B::Game>, settings: &BoardSettings) -> Readiness {
        let scene = &self.known.scene(table, settings);
        let pace = self.board.pace(scene);
        let is_persons_move = matches!(scene.turn, Turn::Move(seat) if scene.is_person(seat));
        Readiness {
            pace,
            prompt: self.board.prompt(scene),
            awaits_thought: self.awaited.is_some(),
            can_hint: is_persons_move && pace == Pace::Go,
            can_undo: self.board.can_undo(scene),
        }
    }

    pub fn draw(&self, table: &Table<B::Game>, settings: &BoardSettings, ui: &mut Ui) {
        self.board.draw(&self.known.scene(table, settings), ui);
    }

    pub fn point(&mut self, at: Point, table: &Table<B::Game>, settings: &BoardSettings) -> bool {
        let has_changed = self.board.point(&self.known.scene(table, settings), at);
        self.known.notice.take_if(|_| has_changed);
        has_changed
    }

    pub fn help_topic(&self, table: &Table<B::Game>, settings: &BoardSettings) -> &'static str {
        self.board.help_topic(&self.known.scene(table, settings))
    }

    pub fn cancel(&mut self, table: &mut Table<B::Game>) -> bool {
        self.known.notice = None;
        table.interrupt_coach();
        self.awaited.take().is_some() || self.board.cancel()
    }

    /// Does one slice for the seat to move, and says whether none is left.
    pub fn think(&mut self, table: &mut Table<B::Game>) -> bool {
        let Some(Awaited::Verdict { step, is_costly: verdict }) = &mut self.awaited else {
            return table.think();
        };
        is_costly(table, *step).inspect(|&found| *verdict = found).is_some()
    }

    pub fn act(&mut self, action: Action, table: &mut Table<B::Game>, settings: &BoardSettings) -> Outcome {
        let is_the_players = matches!(action, Action::Input(_) | Action::AskForHint | Action::Undo);
        if is_the_players && matches!(self.awaited, Some(Awaited::Verdict { .. })) {
            return Outcome::Nothing;
        }
        if matches!(action, Action::Input(_) | Action::GoOn) {
            self.known.notice = None;
        }
        let scene = &self.known.scene(table, settings);
        let reply = match action {
            Action::Input(input) => self.board.input(scene, input),
            Action::Tick => self.board.tick(scene),
            Action::GoOn => {
                self.board.go_on(scene);
                Reply::Nothing
            }
            Action::Confirm => match self.asked.take() {
                Some(Asked::Step(step)) => Reply::Step(step),
                Some(Asked::Hint) => Reply::Notice(self.await_hint()),
                None => Reply::Nothing,
            },
            Action::AskForHint => Reply::Hint,
            Action::ShowThought => match self.awaited.take() {
                Some(Awaited::Verdict { step, is_costly }) => {
                    self.known.notice = None;
                    self.has_coach_asked = true;
                    if is_costly { Reply::Ask(step, Msg::PlayCoachAsks.into()) } else { Reply::Step(step) }
                }
                _ => return self.show_hint(table, settings),
            },
            Action::Undo => Reply::Undo,
            Action::Tell(notice) => Reply::Notice(notice.into()),
            Action::Advanced(Ok(())) => return self.show_step(table, settings),
            Action::Advanced(Err(refusal)) => Reply::Notice(refusal),
        };
        self.carry_out(reply, table, settings).unwrap_or_else(|notice| {
            self.known.notice = Some(notice);
            Outcome::Nothing
        })
    }

    /// An error is for the status bar.
    fn carry_out(
        &mut self,
        reply: Reply<StepOf<B>>,
        table: &mut Table<B::Game>,
        settings: &BoardSettings,
    ) -> Result<Outcome, Phrase<'static>> {
        match reply {
            Reply::Nothing => Ok(Outcome::Nothing),
            Reply::Notice(notice) => Err(notice),
            Reply::Step(step) | Reply::Ask(step, _)
                if table.expected().is_some_and(|wanted| wanted != step) =>
            {
                Ok(self.show_lessons_step(table, settings))
            }
            Reply::Step(step) if settings.is_coached && !self.has_coach_asked => {
                B::Game::check_step(&self.known.view, step)?;
                table.interrupt_coach();
                self.known.viewer.inspect(|&seat| table.grant(Favour::Hint, seat));
                self.awaited = Some(Awaited::Verdict { step, is_costly: false });
                Err(Msg::PlayCoachThinks.into())
            }
            Reply::Step(step) => Ok(match table.play(step)? {
                Accepted::Taken => self.show_step(table, settings),
                Accepted::Proposed => Outcome::Proposed,
            }),
            Reply::Ask(step, text) => {
                // One warning is enough.
                self.has_coach_asked = true;
                self.asked = Some(Asked::Step(step));
                Ok(Outcome::Question(Question { text, is_warning: true }))
            }
            Reply::Hint if !self.readiness(table, settings).can_hint => Err(Msg::PlayNoHint.into()),
            Reply::Hint if table.expected().is_some() => Ok(self.show_lessons_step(table, settings)),
            Reply::Hint => match price_of_a_hint(table).filter(|_| self.awaited.is_none()) {
                Some(price) => {
                    self.asked = Some(Asked::Hint);
                    Ok(Outcome::Question(Question { text: price.into(), is_warning: false }))
                }
                None => Err(self.await_hint()),
            },
            Reply::Undo => {
                if !self.readiness(table, settings).can_undo {
                    return Err(Msg::PlayNoUndo.into());
                }
                table.undo()?;
                self.catch_up(table);
                self.board.undone(&self.known.scene(table, settings));
                Ok(Outcome::Undone)
            }
        }
    }

    /// Returns what the status bar says meanwhile.
    fn await_hint(&mut self) -> Phrase<'static> {
        self.awaited = Some(Awaited::Hint);
        Msg::PlayThinking.into()
    }

    fn show_step(&mut self, table: &Table<B::Game>, settings: &BoardSettings) -> Outcome {
        self.catch_up(table);
        let Some(happening) = table.last_happening(self.known.viewer) else { return Outcome::Nothing };
        let scene = &self.known.scene(table, settings);
        Outcome::Stepped(self.board.observe(scene, happening.before, happening.event))
    }

    fn show_hint(&mut self, table: &mut Table<B::Game>, settings: &BoardSettings) -> Outcome {
        if let Some((advice, seat)) = table.hint().zip(self.known.turn.seat()) {
            self.board.advise(&self.known.scene(table, settings), advice);
            table.grant(Favour::Hint, seat);
            self.known.notice = None;
        }
        Outcome::Nothing
    }

    fn show_lessons_step(&mut self, table: &Table<B::Game>, settings: &BoardSettings) -> Outcome {
        if let Some(step) = table.expected() {
            let advice = Advice { step, reason: Msg::PlayLessonWants };
            self.board.advise(&self.known.scene(table, settings), advice);
        }
        Outcome::Nothing
    }

    fn catch_up(&mut self, table: &Table<B::Game>) {
        self.known = Known::of(table, self.known.viewer);
        self.awaited = None;
        self.has_coach_asked = false;
    }
}

/// What the seat to move gives up in the scores by its first hint, if anything.
fn price_of_a_hint(table: &dyn AnyTable) -> Option<Msg> {
    let seat = table.turn().seat()?;
    let has_top_ten = !table.is_guest() && !table.descriptor().top_tens.is_empty();
    (!table.favours().mark(seat)).then_some(if has_top_ten {
        Msg::PlayAskHintTopTen
    } else {
        Msg::PlayAskHintWin
    })
}
