//! UCT (Kocsis and Szepesvári, 2006): try each card once, then take the highest `mean + c sqrt(ln N / n)`,
//! where the card has had `n` visits and its parent `N`.

use super::tree::LANES;
use super::{NodeId, Selection, Tree};

pub struct Uct {
    pub c: f32,
}

impl Selection for Uct {
    #[inline]
    fn select(&mut self, tree: &Tree, node: NodeId) -> NodeId {
        let children = tree.children(node);
        let scale = self.c * (tree.visits(node) as f32).ln().sqrt();
        let (means, spreads) = tree.columns(node);
        children.start + highest_bound(means, spreads, scale, children.len())
    }
}

/// The first index below `count` with the highest `mean + scale * spread`.
fn highest_bound(means: &[[f32; LANES]], spreads: &[[f32; LANES]], scale: f32, count: usize) -> usize {
    let bounds = means.as_flattened().iter().zip(spreads.as_flattened()).map(|(mean, spread)| mean + scale * spread);
    bounds
        .take(count)
        .enumerate()
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map_or(0, |best| best.0)
}
