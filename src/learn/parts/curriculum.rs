//! The boards and starts of a training, and how gently it begins.

use crate::game::{Board, Card, CardRange, Position};
use crate::learn::model::Model;
use crate::support::{Result, Stream};

/// The share of games that `left_out` applies to.
const THINNED_GAMES: f64 = 0.75;

/// `Training` explains the keys of the same names.
pub struct Curriculum {
    pub games: u64,
    pub sizes: CardRange,
    /// It has every card of every other training board.
    pub largest: Board,
    pub first_size: f64,
    pub left_out: f64,
    pub random_starts: f64,
    pub random_moves: u32,
    pub warm_up: WarmUp,
}

impl Curriculum {
    /// The share of the training that comes before this game.
    pub fn progress(&self, game: u64) -> f64 {
        game as f64 / self.games as f64
    }

    /// The position from which this game is played.
    pub fn start(&self, game: u64, stream: &mut Stream) -> Result<Position> {
        let mut position = Position::new(&self.board(game, stream)?);
        if stream.chance(self.random_starts) {
            let moves = 1 + stream.below(self.random_moves as usize);
            position.wander(moves, stream);
            // A walk that ran out of cards would leave nothing to play, so start somewhere along it.
            if position.moves().len() < moves {
                position.rewind(stream.below(position.moves().len() + 1));
            }
        }
        Ok(position)
    }

    fn board(&self, game: u64, stream: &mut Stream) -> Result<Board> {
        let (sizes, largest) = (self.sizes, self.largest.rules());
        let size = sizes.low + stream.below((sizes.high - sizes.low + 1) as usize) as Card;
        // Small boards are cheap, so growth is slow at first.
        let grown = self.first_size.powf(1.0 - self.progress(game).powi(2));
        let mut rules = largest.resized((f64::from(size) * grown).ceil() as Card);
        if self.left_out > 0.0 && stream.chance(THINNED_GAMES) {
            // Low and high cards are thinned at different rates, so that either can be the scarce ones.
            let [low, high] = [(); 2].map(|()| self.left_out * stream.unit());
            let cards = rules.cards;
            let is_left_out =
                |card: &Card| stream.chance(if 3 * card < cards { low } else { high });
            rules.without.extend((1..=cards).filter(is_left_out));
        }
        if rules == *largest {
            return Ok(self.largest.clone());
        }
        Board::new(&rules)
    }
}

/// Keeps a trained model from first getting worse. Its own training ended in small steps, and large ones would shake it.
///
/// So steps start as small, and grow with what is left to gain: to their full size when the games have quadrupled.
#[derive(Clone, Copy)]
pub struct WarmUp {
    /// The games of this training, over those of the model that it starts from.
    growth: Option<f64>,
}

impl WarmUp {
    const FIRST_SHARE: f64 = 0.05;

    pub fn new(games: u64, start: Option<&Model>) -> Self {
        let growth = start.map(|model| games as f64 / model.origin.total_games.max(1) as f64);
        Self { growth }
    }

    /// The largest share of a full step that the learner may take, when this share of the training is done.
    pub fn at(self, progress: f64) -> f64 {
        let share = |growth: f64| (Self::FIRST_SHARE + growth * progress / 3.0).min(1.0);
        self.growth.map_or(1.0, share)
    }
}
