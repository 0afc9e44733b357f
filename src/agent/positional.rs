//! Agents that look only at the free cards and the last one, and not at the order of the moves.

use super::contract::{Agent, no_card};
use super::insight::Insight;
use crate::game::{Card, Position};
use crate::support::{PerThread, Result, Stream};

/// The agent that plays `policy`, with working memory `M` for each thread. A forced card is taken without asking.
///
/// `insight` is for `juniper analyse`. It gets the memory as `policy` left it in the same position.
pub fn positional<M, P, I>(policy: P, insight: I) -> Box<dyn Agent>
where
    M: Default + Send + 'static,
    P: Fn(&Position, &mut M, &mut Stream) -> Option<Card> + Send + Sync + 'static,
    I: Fn(&Position, &mut M) -> Insight + Send + Sync + 'static,
{
    Box::new(Positional {
        memory: PerThread::default(),
        policy,
        insight,
    })
}

struct Positional<M: Send, P, I> {
    memory: PerThread<M>,
    policy: P,
    insight: I,
}

impl<M, P, I> Agent for Positional<M, P, I>
where
    M: Default + Send,
    P: Fn(&Position, &mut M, &mut Stream) -> Option<Card> + Send + Sync,
    I: Fn(&Position, &mut M) -> Insight + Send + Sync,
{
    fn choose(&self, position: &Position, stream: &mut Stream) -> Result<Card> {
        let card = match position.reply_count(position.row()) {
            0 | 1 => position.replies(position.row()).next(),
            _ => self
                .memory
                .with(|memory| (self.policy)(position, memory, stream)),
        };
        card.ok_or_else(no_card)
    }

    fn sees_move_order(&self) -> bool {
        false
    }

    fn explain(&self, position: &Position, stream: &mut Stream) -> Result<(Card, Insight)> {
        self.memory.with(|memory| {
            let card = (self.policy)(position, memory, stream).ok_or_else(no_card)?;
            Ok((card, (self.insight)(position, memory)))
        })
    }
}
