//! Playing by the policy, and judging each move by generalised advantage estimation (Schulman et al., 2016).
//!
//! A value is for the player to move, so it turns about one half at each move. With `V` the network's value:
//!
//! ```text
//! G(t) = 1/2 - discount ((1 - lambda) V(t + 1) + lambda G(t + 1) - 1/2)      1 for the move that ends the game
//! A(t) = G(t) - V(t)
//! ```

use crate::game::Card;
use crate::learn::actor::Actor;
use crate::learn::model::ModelEvaluator;
use crate::learn::objective::log_softmax;
use crate::learn::self_play::SelfPlay;
use crate::learn::trajectory::{Example, Trajectory};
use crate::search::{Search, one_move_earlier};
use crate::support::Result;

pub struct PolicyActor {
    pub discount: f32,
    pub lambda: f32,
}

pub struct Sampled {
    pub legal: Vec<Card>,
    /// An index into `legal`.
    pub taken: usize,
    pub log_prob: f32,
    pub value: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Advantage {
    /// An index into the asked cards.
    pub taken: usize,
    /// The logarithm of the chance that the card had when it was taken.
    pub log_prob: f32,
    pub advantage: f32,
    /// The return `G`.
    pub value: f32,
}

impl Actor for PolicyActor {
    type Note = Sampled;
    type Target = Advantage;

    fn play(
        &self,
        game: u64,
        play: &SelfPlay<'_>,
        network: &mut ModelEvaluator<'_>,
        _: &mut Search,
    ) -> Result<Trajectory<Sampled>> {
        play.play(game, play.start(game)?, |position, stream| {
            let legal = position.legal();
            let (logits, value) = network.logits_and_value(position, &legal);
            let mut logs = logits.to_vec();
            log_softmax(&mut logs);
            let taken = stream.weighted(&Vec::from_iter(logs.iter().map(|log| log.exp())));
            let card = legal[taken];
            Some((
                card,
                Sampled {
                    legal,
                    taken,
                    log_prob: logs[taken],
                    value: value?,
                },
            ))
        })
    }

    /// Another player's moves are not the policy's. They give no example, and a return passes straight through them.
    fn examples(&self, trajectory: &Trajectory<Sampled>) -> Vec<Example<Advantage>> {
        let (mut examples, mut outcome) = (Vec::new(), 1.0);
        for (turn, note) in trajectory.notes.iter().enumerate().rev() {
            if trajectory.is_own(turn) {
                let target = Advantage {
                    taken: note.taken,
                    log_prob: note.log_prob,
                    advantage: outcome - note.value,
                    value: outcome,
                };
                examples.push(trajectory.example(turn, note.legal.clone(), target));
                outcome = note.value + self.lambda * target.advantage;
            }
            outcome = one_move_earlier(outcome, self.discount);
        }
        examples.reverse();
        examples
    }
}
