//! What the page shows, in the reader's words. web/types.d.ts has the same shapes.

mod cards;
mod controls;
mod screen;
mod status;
mod thought;
mod truth;

pub use screen::View;
