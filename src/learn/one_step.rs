//! Q-learning's examples for a graph network: a card is worth what the network's best reply is not.
//!
//! Whether a card wins depends on the free cards alone, not on the last one. So any free card can be tried,
//! legal or not, and one position teaches about several.

use super::SelfPlay;
use super::neural::Teacher;
use super::settings::QLearning;
use crate::error::Result;
use crate::game::{Card, Position};
use crate::model::{Example, Guide};
use crate::random::Stream;
use crate::search::{Evaluator, Hint, Search, one_move_earlier};

pub struct OneStep<'a> {
    pub settings: &'a QLearning,
    pub probes: u32,
}

impl Teacher for OneStep<'_> {
    fn examples(&self, game: u64, play: &SelfPlay<'_>, guide: &mut Guide<'_>, _: &mut Search) -> Result<Vec<Example>> {
        let exploration = self.settings.exploration(play.progress(game));
        // The value of the card just taken, for whoever took it.
        let mut judge = |position: &mut Position, hints: &mut Vec<Hint>, stream: &mut Stream| {
            hints.clear();
            if position.is_over() {
                1.0
            } else {
                one_move_earlier(guide.evaluate(position, hints, stream), self.settings.discount as f32)
            }
        };
        let (mut position, mut stream) = play.start(game)?;
        let (mut examples, mut hints, mut unused) = (Vec::<Example>::new(), Vec::new(), Vec::new());
        play.finish(game, &mut position, &mut stream, |position, stream| {
            let value = judge(position, &mut hints, stream);
            add_played_card(&mut examples, position, value);

            let free: Vec<Card> = position.free_cards().collect();
            let asked: Vec<Card> = (0..self.probes).filter_map(|_| stream.pick(&free)).collect();
            let targets =
                asked.iter().map(|&card| position.peek(card, |next| judge(next, &mut unused, stream))).collect();
            examples.push(Example {
                cards: position.board().cards(),
                moves: position.moves().into(),
                asked,
                targets,
                value: None,
            });

            // Taking 1 at random would end most games at once, and teach little.
            let explores = stream.chance(exploration);
            stream.best(
                hints.iter().map(|hint| (hint.card, if explores { f32::from(hint.card != 1) } else { hint.prior })),
            )
        })?;
        add_played_card(&mut examples, &position, 1.0);
        Ok(examples)
    }
}

/// The card that led to `position` was judged for free, so it joins the example before.
fn add_played_card(examples: &mut [Example], position: &Position, value: f32) {
    if let (Some(before), Some(card)) = (examples.last_mut(), position.last()) {
        before.asked.push(card);
        before.targets.push(value);
    }
}
