//! A copy of the top of a search tree, for people to look at.

use super::tree::{NodeId, ROOT, Tree};
use crate::game::Card;
use crate::support::limits;

/// Below the root, a node's children are copied only if it had this share of all visits.
const LEAST_SHARE: f64 = 0.002;

/// A card in the tree. Its numbers are for the player who takes it.
#[derive(Clone, Debug)]
pub struct SearchNode {
    pub card: Card,
    /// At the root, the simulations that were run.
    pub visits: u32,
    /// Only a search that a model guides has priors.
    pub prior: Option<f32>,
    /// `None` until it is visited or proven.
    pub value: Option<f32>,
    pub is_proven: bool,
    /// The most visited first.
    pub children: Vec<SearchNode>,
}

impl SearchNode {
    pub(super) fn root_of(tree: &Tree) -> Self {
        let mut root = Self::copy(tree, ROOT, limits::SEARCH_DEPTH);
        // The root is valued once before the first simulation.
        root.visits -= 1;
        root
    }

    fn copy(tree: &Tree, node: NodeId, depth: u32) -> Self {
        let (visits, is_proven) = (tree.visits(node), tree.is_proven(node));
        let mut children = Vec::new();
        if depth > 0 && f64::from(visits) >= LEAST_SHARE * f64::from(tree.visits(ROOT)) {
            let copy = |child| Self::copy(tree, child, depth - 1);
            children.extend(tree.children(node).map(copy));
        }
        if children.iter().all(|child| child.prior == Some(0.0)) {
            for child in &mut children {
                child.prior = None;
            }
        }
        children.sort_by_key(|child| (std::cmp::Reverse(child.visits), child.card));
        Self {
            card: tree.card(node),
            visits,
            prior: Some(tree.prior(node)),
            value: (visits > 0 || is_proven).then(|| tree.value(node)),
            is_proven,
            children,
        }
    }
}
