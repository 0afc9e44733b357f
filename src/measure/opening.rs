//! How often an agent's first card wins.

use super::asking::{Answer, ask_each};
use super::interval::Estimate;
use crate::agent::{Agent, Perfect, Question};
use crate::game::{Board, Position};
use crate::support::{Meter, Result, Seed};

/// Asks `askings` times. `None` unless some openings win and some do not.
pub fn opening_accuracy(
    agent: &dyn Agent,
    board: &Board,
    askings: u64,
    seed: Seed,
    meter: &Meter,
) -> Result<Option<Estimate>> {
    let empty = Position::new(board);
    let winning = Perfect::default().winning_moves(&empty)?;
    if !(1..board.openings().len()).contains(&winning.len()) {
        return Ok(None);
    }
    let stream = |asking: u64| seed.named("opening").nth(asking).stream();
    let mut questions =
        Vec::from_iter((0..askings).map(|asking| Question::new(&empty, stream(asking))));
    let replies = ask_each(agent, &mut questions, || meter.step(askings))?;
    let wins = |answer: &Answer| f64::from(answer.is_among(&winning));
    let first = replies[0];
    // An agent that drew no random number, and always said the same, has given one answer.
    if questions[0].stream == stream(0) && replies.iter().all(|one| one.card == first.card) {
        let replay = first.card.map(u64::from);
        return Ok(Estimate::of(wins(&first), 1).map(|once| Estimate { replay, ..once }));
    }
    let won = replies.iter().map(wins).sum();
    Ok(Estimate::of(won, askings))
}
