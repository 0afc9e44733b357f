//! What `juniper page` writes into the file for the browser to start from.

use super::fault::Fault;
use super::game::{Game, Player};
use super::opponent::Opponent;
use crate::game::{Board, Card, Position, Rules};
use crate::support::words::Language;
use crate::support::{Error, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The name of a person, in `--against`, menus and links.
pub const HUMAN: &str = "human";

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub language: Language,
    pub rules: Rules,
    pub moves: Vec<Card>,
    pub players: [Player; 2],
    pub seed: u64,
    pub opponents: Vec<Opponent>,
}

impl Setup {
    pub fn first_game(&self) -> Result<Game> {
        let position = Position::after(&Board::new(&self.rules)?, &self.moves)?;
        Ok(Game::new(position, self.players, self.seed))
    }

    pub fn name_of(&self, player: Player) -> &str {
        match player {
            Player::Agent(index) => &self.opponents[index].name,
            Player::Person | Player::Solver => HUMAN,
        }
    }

    /// Only the page's own opponents have names here, so a link cannot bring in another.
    pub fn player_named(&self, name: &str) -> std::result::Result<Player, Fault> {
        let mut names = self.opponents.iter().map(|opponent| &opponent.name);
        match names.position(|known| known == name) {
            Some(index) => Ok(Player::Agent(index)),
            None if name == HUMAN => Ok(Player::Person),
            None => Err(Fault::NoSuchAgent(name.into())),
        }
    }

    pub fn check_fit(&self, players: &[Player], rules: &Rules) -> std::result::Result<(), Fault> {
        for player in players {
            if let &Player::Agent(index) = player {
                self.opponents[index].check_fits(rules)?;
            }
        }
        Ok(())
    }
}

/// Reads what the page's own scripts send.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text)
        .map_err(|cause| Error::failed(format!("the page is damaged ({cause}); make it again")))
}
