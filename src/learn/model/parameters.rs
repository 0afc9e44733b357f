//! What every kind of model can do.

use super::archive::Archive;
use super::kind::Kind;
use super::{dense, graph, graph_gradient};
use crate::game::{Card, Position};
use crate::support::Stream;
use std::any::Any;
use std::fmt::Debug;

/// Memory that a model reuses from one position to the next.
#[derive(Default)]
pub struct Scratch {
    pub(super) dense: dense::Workspace,
    pub(super) graph: graph::Workspace,
    pub(super) gradients: graph_gradient::Gradients,
    /// The cards that the model is asked about.
    pub(super) cards: Vec<Card>,
    /// Its answer: a logit for each of them.
    pub(super) logits: Vec<f32>,
}

impl Scratch {
    pub(super) fn ask_about(&mut self, cards: impl Iterator<Item = Card>) {
        self.cards.clear();
        self.cards.extend(cards);
        self.logits.clear();
    }
}

/// The numbers that a learner has learned.
pub trait Parameters: Any + Debug + Send + Sync {
    fn kind(&self) -> Kind;

    fn store(&self, archive: &mut Archive);

    /// Gives each of the scratch's cards its logit. Returns the value for the player to move, if this kind has one.
    fn predict(&self, position: &Position, scratch: &mut Scratch) -> Option<f32>;

    /// A card's value for the player who takes it, before any search, from its logit and the position's value.
    fn card_value(&self, logit: f32, position_value: f32) -> f32;

    /// Whether it values each card itself, and not only the position after it.
    fn values_cards(&self) -> bool;

    /// The legal card with the highest logit, unless the game is over.
    fn best_card(
        &self,
        position: &Position,
        scratch: &mut Scratch,
        stream: &mut Stream,
    ) -> Option<Card> {
        scratch.ask_about(position.replies(position.row()));
        self.predict(position, scratch);
        stream.best(scratch.cards.iter().copied().zip(&scratch.logits))
    }
}
