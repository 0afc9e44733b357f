//! A training game, and who plays it.

use super::curriculum::Curriculum;
use super::example::Example;
use super::pool::Pool;
use super::variety::GameSummary;
use crate::game::{Card, Position, Seat};
use crate::learn::model::{Assistance, Parameters};
use crate::support::{Result, Seed, Stop, Stream};
use std::sync::{Mutex, PoisonError};

/// A fixed training opponent. The learner sees its moves and nothing else.
#[derive(Clone, Copy)]
pub struct Opponent<'a> {
    pub choose: &'a (dyn Fn(&Position, &mut Stream) -> Result<Card> + Sync),
    /// What playing against it makes of the model.
    pub assistance: Assistance,
}

/// Gives the legal cards that are good. Only a method whose description asks for it is handed it.
pub type Labels<'a> = &'a (dyn Fn(&Position, &mut Stream) -> Result<Vec<Card>> + Sync);

#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub labels: Labels<'a>,
    /// What learning from it makes of the model.
    pub assistance: Assistance,
}

/// What all the games of a training have in common.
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

impl SelfPlay<'_> {
    /// The game of this number, from the start of that number. Games may share a start, to be compared fairly.
    pub fn game(&self, number: u64, start: u64) -> Result<Game<'_>> {
        let mut stream = self.seed.named("game").nth(start).stream();
        let position = self.curriculum.start(start, &mut stream)?;
        let game = Game {
            first_turn: position.moves().len(),
            position,
            stream,
            progress: self.curriculum.progress(number),
            seat: Seat::after(number as usize % 2),
            number,
            member: self.pool.draw(|| self.seed.named("pool").nth(number)),
            play: self,
        };
        game.note_end();
        Ok(game)
    }
}

/// One game. It may begin after some random moves, and its turns are counted from there.
pub struct Game<'a> {
    pub position: Position,
    /// The source of every random choice in this game, so that no result depends on the threads.
    pub stream: Stream,
    /// The share of the training that came before it.
    pub progress: f64,
    /// The learner's seat against another player, which alternates. In self-play it has both.
    pub seat: Seat,
    number: u64,
    first_turn: usize,
    /// The opponent from the pool, if it has one.
    member: Option<&'a dyn Parameters>,
    play: &'a SelfPlay<'a>,
}

impl Game<'_> {
    pub fn is_over(&self) -> bool {
        self.position.is_over()
    }

    /// Plays the learner's card. On the turn of a fixed opponent or one from the pool, it plays that one's instead.
    pub fn take(&mut self, own: Card) -> Result<()> {
        self.play.stop.check()?;
        let is_own = self.position.to_move() == self.seat;
        let (position, stream) = (&self.position, &mut self.stream);
        let card = match (self.member, self.play.opponent) {
            (Some(member), _) if !is_own => self.play.pool.choose(member, position, stream),
            (None, Some(opponent)) if !is_own => Some((opponent.choose)(position, stream)?),
            _ => None,
        };
        self.position.play(card.unwrap_or(own))?;
        self.note_end();
        Ok(())
    }

    /// The card that was taken at each turn.
    pub fn cards(&self) -> &[Card] {
        &self.position.moves()[self.first_turn..]
    }

    /// Whether the learner chose the card of a turn.
    pub fn is_own(&self, turn: usize) -> bool {
        let is_self_play = self.member.is_none() && self.play.opponent.is_none();
        is_self_play || self.seat == Seat::after(self.first_turn + turn)
    }

    /// The position in which a turn was taken, with what to learn there about these cards.
    pub fn example<T>(&self, turn: usize, asked: Vec<Card>, target: T) -> Example<T> {
        let mut example = Example::new(&self.position, asked, target);
        example.moves.truncate(self.first_turn + turn);
        example.moves.shrink_to_fit();
        example
    }

    fn note_end(&self) {
        if self.is_over() {
            let summary = GameSummary::new(self.number, self.position.moves());
            let played = self.play.played.lock();
            played.unwrap_or_else(PoisonError::into_inner).push(summary);
        }
    }
}
