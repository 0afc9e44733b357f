//! The dense network. Its inputs are the taken cards and the last card, one-hot, so its first layer is a sum of
//! a few rows. Rectified layers follow, then a logit for each legal card and one for the value.
//!
//! Play takes one position at a time and skips the units that are off. Training takes many, as matrices.

use super::network::{DenseShape, Example, Input, Layer, Losses};
use crate::game::Card;
use multiversion::multiversion;
use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, Zip};
use std::ops::Range;

pub fn layers(shape: DenseShape, cards: Card) -> Vec<Layer> {
    let (width, rows) = (shape.width as usize, cards as usize + 1);
    let mut layers = vec![Layer::new("taken", &[rows, width], 0.05), Layer::new("last", &[rows, width], 0.2)];
    for index in 1..shape.layers {
        layers.push(Layer::new(format!("hidden.{index}.weight"), &[width, width], (2.0 / width as f64).sqrt()));
        layers.push(Layer::new(format!("hidden.{index}.bias"), &[width], 0.0));
    }
    layers.extend([Layer::new("output.weight", &[rows, width], 0.01), Layer::new("output.bias", &[rows], 0.0)]);
    layers
}

/// Where each of [`layers`] lies among the weights. Row 0 of `taken` is the first layer's bias, row 0 of `last`
/// stands for the empty board, and output 0 is the value.
#[derive(Clone, Copy)]
struct Layout {
    width: usize,
    rows: usize,
    hidden_layers: usize,
}

impl Layout {
    fn new(shape: DenseShape, cards: Card) -> Self {
        Self { width: shape.width as usize, rows: cards as usize + 1, hidden_layers: shape.layers as usize - 1 }
    }

    #[inline(always)]
    fn row(self, index: usize) -> Range<usize> {
        index * self.width..(index + 1) * self.width
    }

    #[inline(always)]
    fn inputs(self, moves: &[Card]) -> impl Iterator<Item = Range<usize>> {
        let last = self.rows + moves.last().map_or(0, |&card| card as usize);
        moves.iter().map(|&card| card as usize).chain([0, last]).map(move |index| self.row(index))
    }

    /// The weights and the bias.
    #[inline(always)]
    fn hidden(self, layer: usize) -> (Range<usize>, Range<usize>) {
        let first = 2 * self.rows + layer * (self.width + 1);
        (first * self.width..(first + self.width) * self.width, self.row(first + self.width))
    }

    /// The weights and the bias.
    #[inline(always)]
    fn output(self, card: Card) -> (Range<usize>, usize) {
        let first = 2 * self.rows + self.hidden_layers * (self.width + 1);
        (self.row(first + card as usize), (first + self.rows) * self.width + card as usize)
    }
}

#[derive(Default)]
pub struct Workspace {
    units: Vec<f32>,
    terms: Vec<(usize, f32)>,
}

#[multiversion(targets("x86_64+avx2"))]
pub fn predict(
    shape: DenseShape,
    weights: &[f32],
    input: Input<'_>,
    logits: &mut Vec<f32>,
    workspace: &mut Workspace,
) -> f32 {
    let layout = Layout::new(shape, input.cards);
    let Workspace { units, terms } = workspace;
    units.resize(layout.width, 0.0);
    terms.clear();
    terms.extend(layout.inputs(input.moves).map(|row| (row.start, 1.0)));
    rectified_sum(units, weights, terms);
    for layer in 0..layout.hidden_layers {
        let (matrix, bias) = layout.hidden(layer);
        terms.resize(layout.width + 1, (0, 0.0));
        terms[0] = (bias.start, 1.0);
        let mut active = 1;
        for (index, &unit) in units.iter().enumerate() {
            terms[active] = (matrix.start + index * layout.width, unit);
            active += usize::from(unit > 0.0);
        }
        rectified_sum(units, weights, &terms[..active]);
    }
    outputs(layout, weights, units, input.asked, logits)
}

/// Sets `units` to the rectified sum of rows of `weights`, each given by its start and its factor.
#[inline(always)]
fn rectified_sum(units: &mut [f32], weights: &[f32], terms: &[(usize, f32)]) {
    #[inline(always)]
    fn in_blocks<const BLOCK: usize>(units: &mut [f32], done: usize, weights: &[f32], terms: &[(usize, f32)]) -> usize {
        let blocks = units[done..].as_chunks_mut::<BLOCK>().0;
        for (index, block) in blocks.iter_mut().enumerate() {
            let mut sums = [0.0f32; BLOCK];
            for &(start, factor) in terms {
                let row = &weights[start + done + index * BLOCK..][..BLOCK];
                (0..BLOCK).for_each(|unit| sums[unit] += factor * row[unit]);
            }
            (0..BLOCK).for_each(|unit| block[unit] = if sums[unit] > 0.0 { sums[unit] } else { 0.0 });
        }
        done + blocks.len() * BLOCK
    }
    // The sums of a block stay in registers.
    let done = in_blocks::<64>(units, 0, weights, terms);
    let done = in_blocks::<16>(units, done, weights, terms);
    in_blocks::<1>(units, done, weights, terms);
}

#[inline(always)]
fn outputs(layout: Layout, weights: &[f32], units: &[f32], asked: &[Card], logits: &mut Vec<f32>) -> f32 {
    for &card in asked.iter().chain(&[0]) {
        let (row, bias) = layout.output(card);
        logits.push(dot(&weights[row], units) + weights[bias]);
    }
    logits.pop().unwrap_or_default()
}

#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a_blocks, a_rest), (b_blocks, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = [0.0f32; 16];
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        (0..16).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

#[inline(always)]
fn add_scaled(sum: &mut [f32], factor: f32, row: &[f32]) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}

#[multiversion(targets("x86_64+avx2"))]
pub fn add_gradient(shape: DenseShape, weights: &[f32], examples: &[&Example], gradient: &mut [f32]) -> Losses {
    let Some(first) = examples.first() else { return Losses::default() };
    let layout = Layout::new(shape, first.cards);
    let (width, square) = (layout.width, (layout.width, layout.width));
    let matrix = |layer| ArrayView2::from_shape(square, &weights[layout.hidden(layer).0]).expect("the layer is square");
    let as_rows =
        |numbers| Array2::from_shape_vec((examples.len(), width), numbers).expect("there is a row per example");

    let mut units = vec![0.0; examples.len() * width];
    for (units, example) in units.chunks_mut(width).zip(examples) {
        rectified_sum(units, weights, &layout.inputs(&example.moves).map(|row| (row.start, 1.0)).collect::<Vec<_>>());
    }
    let mut activations = vec![as_rows(units)];
    for layer in 0..layout.hidden_layers {
        let sums = activations[layer].dot(&matrix(layer)) + ndarray::aview1(&weights[layout.hidden(layer).1]);
        activations.push(sums.mapv_into(|sum| sum.max(0.0)));
    }

    let (mut losses, mut logits) = (Losses::default(), Vec::new());
    let mut slopes = vec![0.0; examples.len() * width];
    let top = activations[layout.hidden_layers].as_slice().expect("the rows are contiguous");
    for ((example, units), slopes) in examples.iter().zip(top.chunks(width)).zip(slopes.chunks_mut(width)) {
        logits.clear();
        let mut value = outputs(layout, weights, units, &example.asked, &mut logits);
        losses += example.loss(&mut logits, &mut value);
        for (&card, &slope) in example.asked.iter().zip(&logits).chain([(&0, &value)]) {
            let (row, bias) = layout.output(card);
            add_scaled(slopes, slope, &weights[row.clone()]);
            add_scaled(&mut gradient[row], slope, units);
            gradient[bias] += slope;
        }
    }

    let through_rectifier = |mut slopes: Array2<f32>, units: &Array2<f32>| {
        Zip::from(&mut slopes).and(units).for_each(|slope, &unit| *slope = if unit > 0.0 { *slope } else { 0.0 });
        slopes
    };
    let mut slopes = through_rectifier(as_rows(slopes), &activations[layout.hidden_layers]);
    for layer in (0..layout.hidden_layers).rev() {
        let (weight, bias) = layout.hidden(layer);
        let mut weight = ArrayViewMut2::from_shape(square, &mut gradient[weight]).expect("the layer is square");
        general_mat_mul(1.0, &activations[layer].t(), &slopes, 1.0, &mut weight);
        ndarray::aview_mut1(&mut gradient[bias]).scaled_add(1.0, &slopes.sum_axis(Axis(0)));
        slopes = through_rectifier(slopes.dot(&matrix(layer).t()), &activations[layer]);
    }
    for (example, slopes) in examples.iter().zip(slopes.as_slice().expect("the rows are contiguous").chunks(width)) {
        for row in layout.inputs(&example.moves) {
            add_scaled(&mut gradient[row], 1.0, slopes);
        }
    }
    losses
}
