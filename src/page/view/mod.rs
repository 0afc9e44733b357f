//! What the page shows, in the reader's words. web/types.d.ts has the same shapes.

mod cards;
mod controls;
mod review;
mod status;
mod thought;
mod truth;
mod whole;

pub use whole::View;
