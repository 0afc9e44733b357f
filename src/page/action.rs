//! What the scripts tell a session. web/types.d.ts has the same list.

use super::board_form::BoardForm;
use super::game::Mode;
use super::link::Aid;
use crate::game::Seat;
use crate::support::words::Language;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    /// An empty link is the page's first game. `parked` has the games of the other modes.
    Open {
        link: String,
        parked: Vec<String>,
    },
    /// A card, as it was pressed or typed.
    Take {
        card: String,
    },
    Hint,
    Undo,
    Restart,
    /// Shows the position after this many moves.
    Look {
        at: usize,
    },
    /// The same, with the truth.
    Examine {
        at: usize,
    },
    /// One move, and then a pause.
    Step,
    Pause {
        on: bool,
    },
    NextPuzzle,
    PreviousPuzzle,
    Mode {
        mode: Mode,
    },
    Player {
        seat: Seat,
        name: String,
    },
    Seat {
        seat: Seat,
    },
    Board {
        form: BoardForm,
    },
    Show {
        aid: Aid,
        on: bool,
    },
    Language {
        language: Language,
    },
    /// The wait that a view asked for is over.
    Waited,
    Done {
        job: String,
        outcome: String,
    },
    Failed {
        job: String,
        cause: String,
    },
}

impl Action {
    pub fn is_the_readers(&self) -> bool {
        !matches!(self, Self::Waited | Self::Done { .. } | Self::Failed { .. })
    }
}
