//! Putting many questions to an agent, in the way that suits it.

use crate::agent::{Agent, Question, ask_many, ask_timed};
use crate::error::Result;
use crate::game::Card;
use rayon::prelude::*;
use std::time::Duration;

/// The card and thinking time for each question. It calls `answered` once for each.
pub fn ask_each(
    agent: &dyn Agent,
    questions: &mut [Question<'_>],
    answered: impl Fn() + Sync,
) -> Result<Vec<(Card, Option<Duration>)>> {
    if agent.likes_batches() {
        let replies = ask_many(agent, questions).into_iter();
        return replies.inspect(|_| answered()).collect();
    }
    let ask = |one: &mut Question<'_>| ask_timed(agent, one.position, &mut one.stream);
    let replies = questions.par_iter_mut().with_max_len(2).map(ask);
    replies.inspect(|_| answered()).collect()
}
