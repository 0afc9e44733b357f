//! All that a page knows, and what follows from it.

use super::game::{Game, Mode, Player};
use super::job::{FoundPuzzle, Job, Outcome, WordedReview};
use super::link::{Aid, Link};
use super::setup::{Checked, Setup};
use crate::agent::Analysis;
use crate::game::{Board, Card, Seat};
use crate::support::words::Words;
use std::collections::HashMap;

/// Past this many, the outcomes are forgotten. Any that is needed again comes out the same.
const OUTCOMES_KEPT: usize = 1_000;

pub struct State {
    pub setup: Setup,
    pub game: Game,
    /// The games of the other modes.
    pub parked: Vec<Game>,
    pub aids: Vec<Aid>,
    pub words: Words,
    pub answer: Answer,
    outcomes: HashMap<String, Outcome>,
}

/// What the page says to the reader's last action.
#[derive(Default)]
pub struct Answer {
    /// On a card, or on a hint.
    pub remark: Option<String>,
    pub hinted: Option<Card>,
    pub refused: Option<Card>,
    /// Whether to show the truth for this once.
    pub has_truth: bool,
    /// On a link or a choice of player.
    pub alert: Option<String>,
    pub board_alert: Option<String>,
}

impl State {
    pub fn new(setup: Setup, link: Link) -> Self {
        Self {
            setup,
            game: link.game,
            parked: Vec::new(),
            aids: link.aids,
            words: Words::new(link.language),
            answer: Answer::default(),
            outcomes: HashMap::new(),
        }
    }

    pub fn link_to(&self, game: &Game) -> String {
        let link = Link {
            game: game.clone(),
            aids: self.aids.clone(),
            language: self.words.language,
        };
        link.write(&self.setup)
    }

    pub fn check_fit(&self, players: &[Player], board: &Board) -> Checked<()> {
        self.setup.check_fit(players, board.rules(), &self.words)
    }

    /// A message about one card.
    pub fn say_of(&self, id: &str, card: Card) -> String {
        self.words.fill(id, [("card", card.to_string().into())])
    }

    pub fn shows(&self, aid: Aid) -> bool {
        self.aids.contains(&aid) && (aid != Aid::Thoughts || self.has_agent())
    }

    pub fn show(&mut self, aid: Aid, on: bool) {
        self.aids.retain(|&shown| shown != aid);
        self.aids.extend(on.then_some(aid));
    }

    pub fn has_agent(&self) -> bool {
        let mut players = self.game.players.iter();
        players.any(|player| matches!(player, Player::Agent(_)))
    }

    /// Against a person, an agent waits only to have its thoughts read.
    pub fn can_pause(&self) -> bool {
        self.game.mode() == Mode::Watch || self.shows(Aid::Thoughts)
    }

    pub fn is_paused(&self) -> bool {
        self.game.is_paused && self.can_pause()
    }

    /// How many moves nobody chose: those of a puzzle, or those that the page begins with.
    pub fn given(&self) -> usize {
        let (game, setup) = (&self.game, &self.setup);
        let is_own = *game.rules() == setup.rules && game.moves().starts_with(&setup.moves);
        match game.puzzle {
            None if is_own => setup.moves.len(),
            _ => game.start(),
        }
    }

    /// Where a person last moved.
    pub fn last_turn(&self) -> Option<usize> {
        (self.given()..self.game.at).rfind(|&moves| self.game.mover(moves) == Player::Person)
    }

    pub fn title_of(&self, seat: Seat) -> String {
        match self.game.player(seat) {
            Player::Person if self.game.player(seat.other()) == Player::Person => {
                self.words.say(&seat.to_string())
            }
            Player::Person => self.words.say("web_you"),
            Player::Solver => self.words.say("web_solver"),
            Player::Agent(index) => self.setup.opponents[index].title(&self.words),
        }
    }

    pub fn record(&mut self, job: String, outcome: Outcome) {
        if self.outcomes.len() >= OUTCOMES_KEPT {
            self.outcomes.clear();
        }
        self.outcomes.insert(job, outcome);
    }

    /// The most urgent job that has no outcome yet.
    pub fn next_job(&self) -> Option<String> {
        self.jobs().find(|job| !self.outcomes.contains_key(job))
    }

    pub fn failure(&self) -> Option<&str> {
        self.jobs().find_map(|job| match self.outcomes.get(&job)? {
            Outcome::Failed(cause) => Some(cause.as_str()),
            _ => None,
        })
    }

    fn jobs(&self) -> impl Iterator<Item = String> {
        let game = &self.game;
        let reply = self.thinking_job(game.at).filter(|_| game.shows_end());
        let shown = self.subject().and_then(|moves| self.thinking_job(moves));
        let jobs = [self.puzzle_job(), reply, shown, self.review_job()];
        jobs.into_iter().flatten().map(|job| job.text())
    }

    fn outcome(&self, job: Option<Job>) -> Option<&Outcome> {
        self.outcomes.get(&job?.text())
    }

    /// The number of moves before the thought on show: the coming one of an agent, or else the last.
    pub fn subject(&self) -> Option<usize> {
        let at = self.game.at;
        let mut recent = (at.saturating_sub(2).max(self.given().min(at))..=at).rev();
        let subject = recent.find(|&moves| self.thinking_job(moves).is_some());
        subject.filter(|_| self.shows(Aid::Thoughts))
    }

    fn thinking_job(&self, moves: usize) -> Option<Job> {
        let (game, player) = (&self.game, self.game.mover(moves));
        let is_over = moves == game.moves().len() && game.end.is_over();
        (player != Player::Person && !is_over).then(|| Job::Think {
            rules: game.rules().clone(),
            moves: game.moves()[..moves].into(),
            player,
            seed: game.seed,
        })
    }

    pub fn thought(&self, moves: usize) -> Option<&Analysis> {
        match self.outcome(self.thinking_job(moves))? {
            Outcome::Thought(thought) => Some(thought),
            _ => None,
        }
    }

    fn puzzle_job(&self) -> Option<Job> {
        self.game.is_awaiting_puzzle().then(|| Job::FindPuzzles {
            rules: self.game.rules().clone(),
            seed: self.game.seed,
        })
    }

    /// Those that the game is waiting for.
    pub fn puzzles(&self) -> Option<&[FoundPuzzle]> {
        match self.outcome(self.puzzle_job())? {
            Outcome::Puzzles(puzzles) => Some(puzzles),
            _ => None,
        }
    }

    fn review_job(&self) -> Option<Job> {
        let game = &self.game;
        (game.end.is_over() && game.puzzle.is_none()).then(|| Job::Review {
            rules: game.rules().clone(),
            moves: game.moves().into(),
            language: self.words.language,
        })
    }

    pub fn review(&self) -> Option<&WordedReview> {
        match self.outcome(self.review_job())? {
            Outcome::Review(review) => Some(review),
            _ => None,
        }
    }

    /// Whether the next position is known: it was played already, or the agent has chosen.
    pub fn can_step(&self) -> bool {
        !self.game.shows_end() || self.thought(self.game.at).is_some()
    }
}
