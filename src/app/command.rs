//! What menus, buttons and dialogs can ask for.

use crate::base::text::Msg;
use crate::games::GameKind;
use crate::link::{Vote, Way};
use crate::rules::Seat;
use crate::store::Topic;
use crate::table::LastMove;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// To the start page of the game at hand.
    New,
    /// To the page of modem and network.
    Modem,
    Open,
    /// Opens a saved game only to review it.
    ReviewFile,
    Save,
    /// The game at hand, or else the first that can be continued.
    Continue,
    About,
    Quit,
    Undo,
    /// The last move of any person, if the others agree.
    TakeBack,
    Hint,
    /// Of the game under way.
    Seats,
    /// Of the finished game on the table.
    Review,
    Chat,
    /// The seat of a caller who has dropped out.
    TakeOver,
    /// To the title page.
    Leave,
    Tonight,
    People,
    Scores,
    Settings(Topic),
    /// By its place in the menu.
    Language(u8),
    /// The rules, at what the player is doing.
    Help,
    Rules,
    Manual,

    // No menu has the rest.
    Nothing,
    Tell(Msg),
    Choose(GameKind),
    ContinueGame(GameKind),
    /// Lets the game on the table take the place of the one that Continue holds.
    ReplaceEarlierGame,
    /// To the page that lists them.
    Languages,
    /// What stands in for the manual where that cannot be shown.
    ShortManual,
    /// For this seat of the start page.
    PickName(Seat),
    /// Takes the picked name, or the changed seats.
    UseSeats,
    /// Changes the scores as has been asked.
    Amend,
    TakeBackNow(LastMove),
    /// On a caller's wish to take a move back.
    Vote(Vote),
    Begin,
    /// The guided first game.
    Lesson(GameKind),
    /// From the mistake that the review explains.
    TryAgain,
    EndReview,
    Rematch,
    Connect(Way),
    /// Without waiting for those who have not come.
    BeginWithCallers,
    HangUp,
    /// Does what the table has asked about.
    Confirm,
    /// Takes the cover off the page.
    Close,
    UseSettings {
        save: bool,
    },
    SetAside(OwnFile),
    /// The file list has an answer.
    FilePicked,
    /// With the system's requester.
    PickFileElsewhere,
    ReadFile,
    WriteFile,
    DeleteFile,
    /// Quits without keeping the game.
    Exit,
}

impl Command {
    /// Whether a game on the table has to make way for it.
    pub(super) fn leaves_table(self) -> bool {
        use Command::*;
        matches!(self, New | Modem | Leave | Quit | ReadFile | Choose(_) | Continue | ContinueGame(_))
    }
}

/// A file that Parlour keeps by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnFile {
    Settings,
    Scores,
    /// Of this game, or the one file of Parlour 1.0.
    Autosave(Option<GameKind>),
}
