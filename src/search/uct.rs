//! UCT (Kocsis and Szepesvári, 2006): try each card once, then take the highest `mean + c sqrt(ln N / n)`,
//! where the card has had `n` visits and its parent `N`.

use super::selection::Selection;
use super::tree::{LANES, NodeId, Tree};
use std::sync::LazyLock;

pub struct Uct {
    pub c: f32,
}

impl Selection for Uct {
    #[inline(always)]
    fn select(&mut self, tree: &Tree, node: NodeId) -> NodeId {
        let children = tree.children(node);
        let scale = self.c * root_of_log(tree.visits(node));
        let (means, spreads) = tree.columns(node);
        children.start + highest_bound(means, spreads, scale, children.len())
    }
}

/// `sqrt(ln visits)`, from a table for all but the busiest nodes.
#[inline(always)]
fn root_of_log(visits: u32) -> f32 {
    fn compute(visits: u32) -> f32 {
        (visits as f32).ln().sqrt()
    }
    static TABLE: LazyLock<Vec<f32>> = LazyLock::new(|| (0..1 << 14).map(compute).collect());
    let known = TABLE.get(visits as usize).copied();
    known.unwrap_or_else(|| compute(visits))
}

/// The index below `count` with the highest `mean + scale * spread`. Ties go to the first in the lowest lane.
#[inline(always)]
#[allow(unsafe_code)]
fn highest_bound(
    means: &[[f32; LANES]],
    spreads: &[[f32; LANES]],
    scale: f32,
    count: usize,
) -> usize {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the callee is safe code that needs only the feature just detected.
        return unsafe { with_avx2(means, spreads, scale, count) };
    }
    one_by_one(means, spreads, scale, count)
}

fn one_by_one(means: &[[f32; LANES]], spreads: &[[f32; LANES]], scale: f32, count: usize) -> usize {
    let bound = |index: usize| means.as_flattened()[index] + scale * spreads.as_flattened()[index];
    let by_lane = (0..LANES).flat_map(|lane| (lane..count).step_by(LANES));
    let better = |best, next| {
        if bound(next) > bound(best) {
            next
        } else {
            best
        }
    };
    by_lane.reduce(better).unwrap_or(0)
}

/// Each lane keeps its own best, and the lanes are compared at the end.
#[cfg(target_arch = "x86_64")]
#[inline]
#[target_feature(enable = "avx2")]
fn with_avx2(means: &[[f32; LANES]], spreads: &[[f32; LANES]], scale: f32, count: usize) -> usize {
    use std::arch::x86_64::*;
    let load = |&[a, b, c, d, e, f, g, h]: &[f32; LANES]| _mm256_setr_ps(a, b, c, d, e, f, g, h);
    let nothing = _mm256_set1_ps(f32::NEG_INFINITY);
    let end = _mm256_set1_epi32(count as i32);
    let bounds = |group: usize, index: __m256i| {
        let mean = load(&means[group]);
        let bonus = _mm256_mul_ps(_mm256_set1_ps(scale), load(&spreads[group]));
        let is_child = _mm256_castsi256_ps(_mm256_cmpgt_epi32(end, index));
        _mm256_blendv_ps(nothing, _mm256_add_ps(mean, bonus), is_child)
    };
    let mut index = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    let (mut best, mut best_index) = (bounds(0, index), index);
    for group in 1..means.len() {
        index = _mm256_add_epi32(index, _mm256_set1_epi32(LANES as i32));
        let bound = bounds(group, index);
        let better = _mm256_castps_si256(_mm256_cmp_ps::<_CMP_GT_OQ>(bound, best));
        best = _mm256_max_ps(best, bound);
        best_index = _mm256_blendv_epi8(best_index, index, better);
    }
    let highest = _mm256_max_ps(best, _mm256_permute2f128_ps::<1>(best, best));
    let highest = _mm256_max_ps(highest, _mm256_permute_ps::<0b0100_1110>(highest));
    let highest = _mm256_max_ps(highest, _mm256_permute_ps::<0b1011_0001>(highest));
    let is_highest = _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_EQ_OQ>(best, highest));
    let lane = is_highest.trailing_zeros() as usize % LANES;
    if means.len() == 1 {
        return lane;
    }
    let chosen = _mm256_permutevar8x32_epi32(best_index, _mm256_set1_epi32(lane as i32));
    _mm256_cvtsi256_si32(chosen) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::Stream;

    #[test]
    fn the_vector_and_portable_paths_agree() {
        let mut stream = Stream::new(0);
        for count in (1..70usize).cycle().take(5000) {
            let mut column = |values: &[f32]| -> Vec<[f32; LANES]> {
                (0..count.div_ceil(LANES))
                    .map(|_| [(); LANES].map(|()| stream.pick(values).unwrap()))
                    .collect()
            };
            let means = column(
                &[0.0, 0.2, 0.5, 0.7, 1.0, f32::NEG_INFINITY, f32::INFINITY][..5 + count % 3],
            );
            let spreads = column(&[0.0, 0.1, 0.25, 0.5, 1.0]);
            assert_eq!(
                highest_bound(&means, &spreads, 0.9, count),
                one_by_one(&means, &spreads, 0.9, count)
            );
        }
    }
}
