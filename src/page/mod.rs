//! The playable page: what it does in the browser, and the file that holds it.
//!
//! The browser runs this library twice. A [`Session`] turns each action of the reader into a view, at once.
//! Whatever may take long is a job, which a [`Thinker`] does in a worker. The scripts in web/ only carry and draw.

mod board_form;
mod choices;
#[cfg(feature = "experiment")]
pub mod file;
mod game;
mod job;
mod link;
mod session;
mod setup;
mod state;
#[cfg(all(test, feature = "experiment"))]
mod tests;
mod thinker;
mod turn;
mod view;

pub use session::Session;
pub use thinker::Thinker;
