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
#[inline]
#[allow(unsafe_code)]
fn highest_bound(means: &[[f32; LANES]], spreads: &[[f32; LANES]], scale: f32, count: usize) -> usize {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the callee is safe code that needs only the feature just detected.
        return unsafe { with_avx2(means, spreads, scale, count) };
    }
    one_by_one(means, spreads, scale, count)
}

fn one_by_one(means: &[[f32; LANES]], spreads: &[[f32; LANES]], scale: f32, count: usize) -> usize {
    let bounds = means.as_flattened().iter().zip(spreads.as_flattened()).map(|(mean, spread)| mean + scale * spread);
    let best = bounds.take(count).enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map_or(0, |(index, _)| index)
}

/// Each lane keeps its own best, and the lanes are compared at the end.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2(means: &[[f32; LANES]], spreads: &[[f32; LANES]], scale: f32, count: usize) -> usize {
    use std::arch::x86_64::*;
    let load = |&[a, b, c, d, e, f, g, h]: &[f32; LANES]| _mm256_setr_ps(a, b, c, d, e, f, g, h);
    let highest = |lanes: __m256| {
        let lanes = _mm256_max_ps(lanes, _mm256_permute2f128_ps::<1>(lanes, lanes));
        let lanes = _mm256_max_ps(lanes, _mm256_permute_ps::<0b0100_1110>(lanes));
        _mm256_max_ps(lanes, _mm256_permute_ps::<0b1011_0001>(lanes))
    };
    // Indices are negated floats, so that the highest is the first.
    let (nothing, end) = (_mm256_set1_ps(f32::NEG_INFINITY), _mm256_set1_ps(-(count as f32)));
    let mut index = load(&[0.0, -1.0, -2.0, -3.0, -4.0, -5.0, -6.0, -7.0]);
    let (mut best, mut best_index) = (nothing, index);
    for (means, spreads) in means.iter().zip(spreads) {
        let bound = _mm256_add_ps(load(means), _mm256_mul_ps(_mm256_set1_ps(scale), load(spreads)));
        let bound = _mm256_blendv_ps(nothing, bound, _mm256_cmp_ps::<_CMP_GT_OQ>(index, end));
        best_index = _mm256_blendv_ps(best_index, index, _mm256_cmp_ps::<_CMP_GT_OQ>(bound, best));
        best = _mm256_max_ps(best, bound);
        index = _mm256_sub_ps(index, _mm256_set1_ps(LANES as f32));
    }
    let is_highest = _mm256_cmp_ps::<_CMP_EQ_OQ>(best, highest(best));
    -_mm256_cvtss_f32(highest(_mm256_blendv_ps(nothing, best_index, is_highest))) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Stream;

    #[test]
    fn the_vector_and_portable_paths_agree() {
        let mut stream = Stream::new(0);
        for count in (1..70usize).cycle().take(5000) {
            let mut column = |values: &[f32]| -> Vec<[f32; LANES]> {
                (0..count.div_ceil(LANES)).map(|_| [(); LANES].map(|()| stream.pick(values).unwrap())).collect()
            };
            let means = column(&[0.0, 0.2, 0.5, 0.7, 1.0, f32::NEG_INFINITY, f32::INFINITY][..5 + count % 3]);
            let spreads = column(&[0.0, 0.1, 0.25, 0.5, 1.0]);
            assert_eq!(highest_bound(&means, &spreads, 0.9, count), one_by_one(&means, &spreads, 0.9, count));
        }
    }
}
