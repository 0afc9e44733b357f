//! One game of a match. Side 0 is the first agent named, whatever its seat.

use super::blunders::Blunders;
use super::stage::third_of;
use crate::agent::{Agent, Perfect, Question, ask, stream_in};
use crate::game::{Card, Position, Seat};
use crate::support::{Result, Seed, Stream};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub game: u64,
    /// Side 0's seat.
    pub seat: Seat,
    pub imposed_moves: usize,
    pub moves: Vec<Card>,
    /// Counted from 1.
    pub first_blunder: Option<usize>,
    /// With it, `analyse` repeats the thinking of any move.
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// By side.
    #[serde(skip)]
    pub(super) blunders: [Blunders; 2],
    /// Whether either agent drew a random number.
    #[serde(skip)]
    pub(super) random: bool,
}

/// Why the player to move gave no card. It loses the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub side: usize,
    pub fault: String,
}

impl GameRecord {
    pub fn winner(&self) -> Seat {
        Seat::after(self.moves.len()).other()
    }

    pub fn fingerprint(&self) -> u64 {
        let mix = |hash: Seed, &card: &Card| hash.nth(card.into());
        let start = Seed::new(self.seat as u64);
        self.moves.iter().fold(start, mix).bits()
    }
}

/// A game while it is being played. It can wait for an agent that answers many games at once.
pub struct RunningGame {
    position: Position,
    /// With the position, it gives the stream of each move, so that any one move can be asked for again.
    seed: Seed,
    /// Its moves and blunders are filled in at the end.
    record: GameRecord,
}

impl RunningGame {
    pub fn new(game: u64, seat: Seat, position: Position, seed: Seed) -> Self {
        // Short enough for any reader of JSON to hold exactly.
        let seed = seed.named("game").nth(game).bits() >> 16;
        let record = GameRecord {
            game,
            seat,
            imposed_moves: position.moves().len(),
            moves: Vec::new(),
            first_blunder: None,
            seed: Some(seed),
            forfeit: None,
            blunders: Default::default(),
            random: false,
        };
        Self {
            position,
            seed: Seed::new(seed),
            record,
        }
    }

    /// `None` once the game has ended.
    pub fn side_to_move(&self) -> Option<usize> {
        let goes_on = self.record.forfeit.is_none() && !self.position.is_over();
        goes_on.then(|| self.side())
    }

    fn side(&self) -> usize {
        usize::from(self.position.to_move() != self.record.seat)
    }

    pub fn question(&self) -> Question<'_> {
        Question::new(&self.position, self.stream())
    }

    fn stream(&self) -> Stream {
        stream_in(&self.position, self.seed)
    }

    /// Plays on to the end, or to the turn of an agent that likes batches.
    pub fn advance(&mut self, agents: [&dyn Agent; 2]) -> Result<()> {
        while let Some(side) = self.side_to_move()
            && !agents[side].likes_batches()
        {
            let fresh = self.stream();
            let mut stream = fresh.clone();
            let card = ask(agents[side], &self.position, &mut stream);
            self.record.random |= stream != fresh;
            self.take(card)?;
        }
        Ok(())
    }

    /// Takes the mover's legal card, or notes its forfeit.
    pub fn take(&mut self, card: Result<Card>) -> Result<()> {
        match card {
            Err(error) if error.is_fault() => {
                let (side, fault) = (self.side(), error.to_string());
                self.record.forfeit = Some(Forfeit { side, fault });
            }
            card => self.position.play_unchecked(card?),
        }
        Ok(())
    }

    /// Grades the ended game. Going through it in order lets the solver repair its last answer.
    pub fn record(self, truth: &Perfect) -> Result<GameRecord> {
        let (mut record, mut position) = (self.record, self.position);
        let moves = position.moves().to_vec();
        position.rewind(record.imposed_moves);
        for (index, &card) in moves.iter().enumerate().skip(record.imposed_moves) {
            let winning = truth.winning_moves(&position)?;
            if (1..position.reply_count(position.row()) as usize).contains(&winning.len()) {
                let side = usize::from(position.to_move() != record.seat);
                let blundered = !winning.contains(&card);
                record.blunders[side].record(third_of(index, moves.len()), blundered);
                record.first_blunder = record.first_blunder.or(blundered.then_some(index + 1));
            }
            position.play_unchecked(card);
        }
        if let Some(Forfeit { side, .. }) = record.forfeit
            && !truth.winning_moves(&position)?.is_empty()
        {
            // It threw a win away as surely as by a losing card.
            record.blunders[side].record(third_of(moves.len(), moves.len()), true);
        }
        Ok(GameRecord { moves, ..record })
    }
}
