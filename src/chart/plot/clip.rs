//! Cutting lines and bands off where they leave the range that the user chose.

use super::area::Area;
use crate::chart::draw::Xy;

/// The same path, with a corner wherever it crosses the top or the bottom.
fn with_crossings(path: &[Xy], area: Area) -> Vec<Xy> {
    let mut points = Vec::from_iter(path.first().copied());
    for &[(x, y), (to_x, to_y)] in path.array_windows() {
        let mut edges = [area.bottom, area.top];
        if y < to_y {
            edges.reverse();
        }
        let is_crossed = |edge: &f64| (y - edge) * (to_y - edge) < 0.0;
        let crossed = edges.into_iter().filter(is_crossed);
        points.extend(crossed.map(|edge| (x + (to_x - x) * (edge - y) / (to_y - y), edge)));
        points.push((to_x, to_y));
    }
    points
}

pub fn is_inside((_, y): Xy, area: Area) -> bool {
    (area.top - 0.01..=area.bottom + 0.01).contains(&y)
}

/// The pieces of a line that lie inside.
pub fn pieces(path: &[Xy], area: Area) -> Vec<Vec<Xy>> {
    let points = with_crossings(path, area);
    let pieces = points.split(|&point| !is_inside(point, area));
    Vec::from_iter(pieces.filter(|piece| piece.len() > 1).map(Vec::from))
}

/// The part of a band that lies inside.
pub fn pressed(outline: &[Xy], area: Area) -> Vec<Xy> {
    let points = with_crossings(outline, area).into_iter();
    Vec::from_iter(points.map(|(x, y)| (x, y.clamp(area.top, area.bottom))))
}

/// Stands on the edge, and points to a value beyond it.
pub fn arrow_to((x, y): Xy, area: Area) -> [Xy; 3] {
    let edge = y.clamp(area.top, area.bottom);
    let back = edge + 9.0 * (area.middle_y() - edge).signum();
    [(x, edge), (x - 4.5, back), (x + 4.5, back)]
}
