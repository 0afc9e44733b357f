//! Writing the page as one HTML file.

mod html;
pub(super) mod options;

pub use html::page;
pub use options::PageOptions;
