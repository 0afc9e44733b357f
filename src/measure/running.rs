//! One game of a match while it is being played. It can wait for an agent that answers many games at once.

use super::blunders::Blunders;
use super::record::{Forfeit, GameRecord};
use super::stage::third_of;
use crate::agent::{Agent, Perfect, Question, ask, stream_in};
use crate::game::{Card, Position, Seat};
use crate::support::{Result, Seed, Stream};

pub struct RunningGame {
    game: u64,
    /// Side 0's.
    seat: Seat,
    position: Position,
    imposed_moves: usize,
    /// With the position, it gives the stream of each move, so that any one move can be asked for again.
    seed: u64,
    is_random: bool,
    forfeit: Option<Forfeit>,
}

impl RunningGame {
    pub fn new(game: u64, seat: Seat, start: Position, seed: Seed) -> Self {
        Self {
            game,
            seat,
            imposed_moves: start.moves().len(),
            position: start,
            // Short enough for any reader of JSON to hold exactly.
            seed: seed.named("game").nth(game).bits() >> 16,
            is_random: false,
            forfeit: None,
        }
    }

    /// `None` once the game has ended.
    pub fn side_to_move(&self) -> Option<usize> {
        let goes_on = self.forfeit.is_none() && !self.position.is_over();
        goes_on.then(|| self.side())
    }

    fn side(&self) -> usize {
        usize::from(self.position.to_move() != self.seat)
    }

    pub fn question(&self) -> Question<'_> {
        Question::new(&self.position, self.stream())
    }

    fn stream(&self) -> Stream {
        stream_in(&self.position, Seed::new(self.seed))
    }

    /// Plays on to the end, or to the turn of an agent that likes batches.
    pub fn advance(&mut self, agents: [&dyn Agent; 2]) -> Result<()> {
        while let Some(side) = self.side_to_move()
            && !agents[side].likes_batches()
        {
            let fresh = self.stream();
            let mut stream = fresh.clone();
            let card = ask(agents[side], &self.position, &mut stream);
            self.is_random |= stream != fresh;
            self.take(card)?;
        }
        Ok(())
    }

    /// Takes the mover's legal card, or notes its forfeit.
    pub fn take(&mut self, card: Result<Card>) -> Result<()> {
        match card {
            Err(error) if error.is_fault() => {
                let (side, fault) = (self.side(), error.to_string());
                self.forfeit = Some(Forfeit { side, fault });
            }
            card => self.position.play_unchecked(card?),
        }
        Ok(())
    }

    /// Grades the ended game. Going through it in order lets the solver repair its last answer.
    pub fn record(self, truth: &Perfect) -> Result<GameRecord> {
        let (moves, mut position) = (self.position.moves().to_vec(), self.position);
        position.rewind(self.imposed_moves);
        let (mut blunders, mut first_blunder) = ([Blunders::default(); 2], None);
        for (index, &card) in moves.iter().enumerate().skip(self.imposed_moves) {
            let winning = truth.winning_moves(&position)?;
            if (1..position.reply_count(position.row()) as usize).contains(&winning.len()) {
                let side = usize::from(position.to_move() != self.seat);
                let blundered = !winning.contains(&card);
                blunders[side].record(third_of(index, moves.len()), blundered);
                first_blunder = first_blunder.or(blundered.then_some(index + 1));
            }
            position.play_unchecked(card);
        }
        if let Some(Forfeit { side, .. }) = self.forfeit
            && !truth.winning_moves(&position)?.is_empty()
        {
            // It threw a win away as surely as by a losing card.
            blunders[side].record(third_of(moves.len(), moves.len()), true);
        }
        Ok(GameRecord {
            game: self.game,
            seat: self.seat,
            imposed_moves: self.imposed_moves,
            forfeit: self.forfeit,
            moves,
            first_blunder,
            blunders,
            seed: Some(self.seed),
            random: self.is_random,
        })
    }
}
