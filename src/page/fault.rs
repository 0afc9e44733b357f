//! Why a board, an opponent or a link is refused, in the reader's language.

use crate::game::{Card, Objection, Rules};
use crate::support::limits;
use crate::support::text::quoted;
use crate::support::words::Words;

#[derive(Debug)]
pub enum Fault {
    Cards,
    OpeningBelow,
    Without,
    NoOpening,
    Misfit {
        agent: String,
        trained: Rules,
    },
    NoSuchAgent(String),
    IllegalMove {
        card: Card,
        objection: Objection,
        rules: Rules,
    },
    CutOff,
    Newer,
    /// The key of a link.
    Unreadable(String),
}

impl Fault {
    pub fn in_words(&self, words: &Words) -> String {
        match self {
            Self::Cards => words.fill("web_fault_cards", [("most", limits::PAGE_CARDS.into())]),
            Self::OpeningBelow => words.say("web_fault_below"),
            Self::Without => words.say("web_fault_without"),
            Self::NoOpening => words.say("web_no_opening"),
            Self::Misfit { agent, trained } => words.fill(
                "web_fault_misfit",
                [
                    ("agent", agent.as_str().into()),
                    ("rules", words.rules(trained).into()),
                ],
            ),
            Self::NoSuchAgent(name) => {
                words.fill("web_fault_agent", [("agent", quoted(name).into())])
            }
            Self::IllegalMove {
                card,
                objection,
                rules,
            } => {
                let objection = words.objection(*card, *objection, rules);
                words.fill("web_fault_move", [("objection", objection.into())])
            }
            Self::CutOff => words.say("web_fault_cut"),
            Self::Newer => words.say("web_fault_newer"),
            Self::Unreadable(key) => words.fill("web_fault_part", [("part", quoted(key).into())]),
        }
    }
}
