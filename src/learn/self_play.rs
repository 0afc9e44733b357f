//! Where training games start, and who plays them.

use super::model::{Assistance, Model};
use super::pool::Pool;
use super::trajectory::Trajectory;
use super::variety::GameSummary;
use crate::game::{Board, Card, CardRange, Position, Seat};
use crate::support::{Result, Seed, Stop, Stream};
use std::sync::{Mutex, PoisonError};

/// The share of games that `left_out` applies to.
const THINNED_GAMES: f64 = 0.75;

/// A fixed training opponent. The learner sees its moves and nothing else.
#[derive(Clone, Copy)]
pub struct Opponent<'a> {
    pub choose: &'a (dyn Fn(&Position, &mut Stream) -> Result<Card> + Sync),
    /// What playing against it makes of the model.
    pub assistance: Assistance,
}

/// Gives the legal cards that win. Only a method that [needs labels](super::Training::needs_labels) is handed it.
pub type Labels<'a> = &'a (dyn Fn(&Position) -> Result<Vec<Card>> + Sync);

/// The boards and starts of a training. `Training` explains the keys of the same names.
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

pub struct SelfPlay<'a> {
    pub curriculum: Curriculum,
    pub opponent: Option<Opponent<'a>>,
    pub pool: Pool,
    pub labels: Option<Labels<'a>>,
    pub seed: Seed,
    pub stop: Stop,
    /// The games of the round so far.
    pub played: Mutex<Vec<GameSummary>>,
}

/// A game's first position, and the stream that the rest of it draws from.
pub struct Start {
    pub position: Position,
    stream: Stream,
}

impl SelfPlay<'_> {
    /// The share of the training that comes before this game.
    pub fn progress(&self, game: u64) -> f64 {
        game as f64 / self.curriculum.games as f64
    }

    pub fn start(&self, game: u64) -> Result<Start> {
        let mut stream = self.seed.named("game").nth(game).stream();
        let mut position = Position::new(&self.board(game, &mut stream)?);
        if stream.chance(self.curriculum.random_starts) {
            let moves = 1 + stream.below(self.curriculum.random_moves as usize);
            position.wander(moves, &mut stream);
            // A walk that ran out of cards would leave nothing to play, so start somewhere along it.
            if position.moves().len() < moves {
                position.rewind(stream.below(position.moves().len() + 1));
            }
        }
        Ok(Start { position, stream })
    }

    fn board(&self, game: u64, stream: &mut Stream) -> Result<Board> {
        let Curriculum {
            sizes,
            ref largest,
            first_size,
            left_out,
            ..
        } = self.curriculum;
        let size = sizes.low + stream.below((sizes.high - sizes.low + 1) as usize) as Card;
        // Small boards are cheap, so growth is slow at first.
        let grown = first_size.powf(1.0 - self.progress(game).powi(2));
        let mut rules = largest
            .rules()
            .resized((f64::from(size) * grown).ceil() as Card);
        if left_out > 0.0 && stream.chance(THINNED_GAMES) {
            // Low and high cards are thinned at different rates, so that either can be the scarce ones.
            let [low, high] = [(); 2].map(|()| left_out * stream.unit());
            let cards = rules.cards;
            rules.without.extend(
                (1..=cards).filter(|card| stream.chance(if 3 * card < cards { low } else { high })),
            );
        }
        if rules == *largest.rules() {
            Ok(largest.clone())
        } else {
            Board::new(&rules)
        }
    }

    /// The seat that the learner has against another player. It alternates.
    pub fn learner_seat(game: u64) -> Seat {
        Seat::after(game as usize % 2)
    }

    /// Plays a game from `start` to its end.
    ///
    /// `decide` gives the learner's card and a note. It is asked in every position, so that the learner can learn
    /// from all of them. On the turn of a fixed opponent, or of one from the pool, its card is ignored.
    pub fn play<N>(
        &self,
        game: u64,
        start: Start,
        mut decide: impl FnMut(&mut Position, &mut Stream) -> Option<(Card, N)>,
    ) -> Result<Trajectory<N>> {
        let Start {
            mut position,
            mut stream,
        } = start;
        let member = self.pool.draw(|| self.seed.named("pool").nth(game));
        let has_opponent = member.is_some() || self.opponent.is_some();
        let own_seat = has_opponent.then_some(Self::learner_seat(game));
        let mut notes = Vec::new();
        while !position.is_over()
            && let Some((own, note)) = decide(&mut position, &mut stream)
        {
            self.stop.check()?;
            let card = match (member, self.opponent) {
                _ if own_seat == Some(position.to_move()) => own,
                (Some(member), _) => self
                    .pool
                    .choose(member, &position, &mut stream)
                    .unwrap_or(own),
                (None, Some(opponent)) => (opponent.choose)(&position, &mut stream)?,
                (None, None) => own,
            };
            position.play(card)?;
            notes.push(note);
        }
        let summary = GameSummary::new(game, position.moves());
        self.played
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(summary);
        Ok(Trajectory {
            end: position,
            notes,
            own_seat,
        })
    }

    pub fn take_played(&mut self) -> Vec<GameSummary> {
        std::mem::take(
            self.played
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner),
        )
    }
}
