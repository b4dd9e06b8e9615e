//! What menus, buttons and dialogs can ask for.

use crate::games::GameKind;
use crate::link::Way;
use crate::store::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// To the start page of the game at hand.
    New,
    /// To the page of modem play.
    Modem,
    Open,
    Save,
    /// The game at hand, or else the first that can be continued.
    Continue,
    About,
    Quit,
    Undo,
    Hint,
    Chat,
    /// To the title page.
    Leave,
    Scores,
    Settings(Topic),
    /// By its place in the menu.
    Language(u8),
    /// Help on what is selected, if there is any; otherwise the rules.
    Help,
    Rules,
    Manual,

    // No menu has the rest.
    Nothing,
    Choose(GameKind),
    ContinueGame(GameKind),
    /// Lets the game on the table take the place of the one that Continue holds.
    ReplaceEarlierGame,
    /// To the page that lists them.
    Languages,
    /// What stands in for the manual where that cannot be shown.
    ShortManual,
    Begin,
    Rematch,
    Connect(Way),
    HangUp,
    /// Takes the step that the game asked about.
    Confirm,
    /// Takes the cover off the page.
    Close,
    UseSettings {
        save: bool,
    },
    SetAside(OwnFile),
    /// The file list has an answer.
    FilePicked,
    ReadFile,
    WriteFile,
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
