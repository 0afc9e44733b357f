//! What every layer needs, and what knows nothing of the game: errors, random streams, files, limits, threads, words.

pub mod error;
pub mod files;
pub mod limits;
mod per_thread;
mod progress;
mod random;
pub mod settings;
mod stop;
mod stored;
pub mod text;
mod threads;
pub mod words;

pub(crate) use error::refuse;
pub use error::{Error, Result};
pub use per_thread::PerThread;
pub use progress::Meter;
pub use random::{Seed, Stream};
pub use stop::Stop;
pub use stored::{check_format, digest};
pub use threads::{meanwhile, with_threads};
