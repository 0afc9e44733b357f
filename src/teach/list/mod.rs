//! Files of games, as teachers keep them and as the lab writes them.
//!
//! reader.rs gathers lines into tables. layout.rs reads each table in every layout, and the rules of the game choose.

mod game_list;
mod header;
mod layout;
mod listed;
mod log;
mod reader;
mod rule_line;
mod table;
mod typed_line;
mod vocabulary;

pub use game_list::{GameList, ListOptions};
pub use layout::Layout;
