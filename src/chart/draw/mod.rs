//! What charts and figures are drawn with.

mod axis;
mod canvas;
mod font;
mod pen;
mod picture;
pub mod style;
mod theme;

pub use axis::Axis;
pub use canvas::{Canvas, MARGIN, Print, Xy};
pub use font::Font;
pub use pen::Pen;
pub use picture::{Picture, check_pixels};
pub use theme::Theme;
