//! Files of games, as teachers keep them and as the lab writes them. What could be read two ways is refused.

mod cell;
mod column;
mod game_list;
mod header;
mod listed;
mod log;
mod reader;
mod rule_line;
mod typed_line;
mod vocabulary;

pub use game_list::{GameList, ListOptions};
