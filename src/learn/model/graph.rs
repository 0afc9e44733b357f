//! The graph network: message passing over the free cards, with the same weights for every card and round.
//!
//! Each card has a state `h`, at first zero. One round is
//!
//! ```text
//! p = log2(1 + the sum of 2^(k h) over the card's neighbours) / k      a soft maximum of their states
//! u = max(0, h C + p D + c)
//! h = clamp(h + h A + p B + u U + b)
//! ```
//!
//! and after the last round `h . w + w0` is the logit of "this card wins if taken". A soft maximum, unlike a
//! sum, stays in range at card 1 on a board of any size. The network sees no card's number, only its links.
//!
//! With `triangles`, `u` gains the term `t E` and `h` the term `t F`, where `t` is the same soft maximum over the
//! card's triangles, of the mean state of their two other cards.

use super::lanes::{Matrix, Row, Rows, add_outer, add_rows, add_scaled, affine, exp2, log2};
use super::lanes::{sum_neighbours, transposed, zip_with};
use super::layer::{Input, Layer, Loss, Outputs};
use super::subgraph::Subgraph;
use super::triangles::{Sides, Spare, sum_triangles, through_triangles};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The `k` above.
const SHARPNESS: f32 = 6.0;
/// The clamp, which keeps `2^(k h)` finite.
const BOUND: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct GraphShape {
    /// Numbers kept for each free card: 8, 16 or 32.
    pub width: u32,
    /// Rounds of message passing.
    #[schemars(range(min = 1, max = 100))]
    pub rounds: u32,
    /// Whether each card also hears from the pairs of its neighbours that are linked to each other.
    pub triangles: bool,
}

impl Default for GraphShape {
    fn default() -> Self {
        Self {
            width: 16,
            rounds: 16,
            triangles: true,
        }
    }
}

pub fn layers(shape: GraphShape) -> Vec<Layer> {
    let width = shape.width as usize;
    let unit = (1.0 / width as f64).sqrt();
    let mut layers = vec![
        Layer::new("hidden.weight", &[2, width, width], unit),
        Layer::new("update.weight", &[3, width, width], 0.1 * unit),
        Layer::new("hidden.bias", &[width], 0.1),
        Layer::new("update.bias", &[width], 0.0),
        Layer::new("output.weight", &[width], unit),
        Layer::new("output.bias", &[1], 0.0),
    ];
    if shape.triangles {
        layers.push(Layer::new(
            "triangle.weight",
            &[2, width, width],
            0.1 * unit,
        ));
    }
    layers
}

/// [`layers`] by name, for the weights or for their gradient.
struct Parts<const W: usize> {
    /// C and D.
    hidden: [Matrix<W>; 2],
    /// A, B and U.
    update: [Matrix<W>; 3],
    hidden_bias: Row<W>,
    update_bias: Row<W>,
    output: Row<W>,
    output_bias: f32,
    /// E and F.
    triangle: Option<[Matrix<W>; 2]>,
}

impl<const W: usize> Parts<W> {
    fn read(numbers: &[f32]) -> Self {
        let (plain, triangle) = numbers.split_at((5 * W + 3) * W + 1);
        let (rows, last) = plain.as_chunks::<W>();
        let triangle = triangle.as_chunks::<W>().0.as_chunks::<W>().0;
        let (m, v) = (rows.as_chunks::<W>().0, &rows[5 * W..]);
        Self {
            hidden: [m[0], m[1]],
            update: [m[2], m[3], m[4]],
            hidden_bias: v[0],
            update_bias: v[1],
            output: v[2],
            output_bias: last[0],
            triangle: triangle.try_into().ok(),
        }
    }

    fn write(&self, numbers: &mut [f32]) {
        let vectors = [self.hidden_bias, self.update_bias, self.output];
        let rows = self
            .hidden
            .as_flattened()
            .iter()
            .chain(self.update.as_flattened())
            .chain(&vectors);
        let triangle = self.triangle.iter().flatten().flatten().flatten();
        numbers
            .iter_mut()
            .zip(rows.flatten().chain([&self.output_bias]).chain(triangle))
            .for_each(|(number, part)| *number = *part);
    }
}

/// What one round computes from the state that it starts with.
#[derive(Default)]
struct Round {
    state: Rows,
    powers: Rows,
    sums: Rows,
    pooled: Rows,
    hidden: Rows,
    triangles: TrianglePool,
}

#[derive(Default)]
struct TrianglePool {
    /// `2^(k h / 2)`.
    powers: Rows,
    sides: Sides,
    sums: Rows,
    pooled: Rows,
}

impl TrianglePool {
    fn forward<const W: usize>(&mut self, h: &[Row<W>], graph: &Subgraph, spare: &mut Spare) {
        let (powers, sums) = (self.powers.sized(graph), self.sums.sized(graph));
        zip_with(powers, h, |_, h| exp2(0.5 * SHARPNESS * h));
        sum_triangles(sums, &mut self.sides, graph, powers, spare);
        zip_with(self.pooled.sized(graph), sums, |_, sum| {
            log2(sum) * (1.0 / SHARPNESS)
        });
    }

    /// Sets `dh` from `dt`, which it overwrites.
    fn backward<const W: usize>(
        &self,
        dh: &mut [Row<W>],
        dt: &mut [Row<W>],
        graph: &Subgraph,
        spare: &mut Spare,
    ) {
        zip_with(dt, self.sums.get(), |dt, sum| dt / sum);
        through_triangles(dh, dt, &self.sides, graph, self.powers.get(), spare);
        zip_with(dh, self.powers.get(), |df, power| 0.5 * df * power);
    }
}

#[derive(Default)]
pub struct Workspace {
    graph: Subgraph,
    /// Training keeps every round. Play reuses the first.
    rounds: Vec<Round>,
    state: Rows,
    gradients: Gradients,
    spare: Spare,
}

/// The loss's gradient with respect to the parts of one round.
#[derive(Default)]
struct Gradients {
    /// The state that the round ends with.
    next: Rows,
    state: Rows,
    hidden: Rows,
    pooled: Rows,
    powers: Rows,
}

macro_rules! for_width {
    ($shape:expr, $function:ident $arguments:tt) => {
        match $shape.width {
            8 => $function::<8> $arguments,
            16 => $function::<16> $arguments,
            _ => $function::<32> $arguments,
        }
    };
}

pub fn predict(
    shape: GraphShape,
    weights: &[f32],
    input: Input<'_>,
    logits: &mut Vec<f32>,
    workspace: &mut Workspace,
) -> f32 {
    for_width!(
        shape,
        forward(
            &Parts::read(weights),
            shape.rounds as usize,
            false,
            input,
            logits,
            workspace
        )
    )
}

pub fn add_gradient(
    shape: GraphShape,
    weights: &[f32],
    inputs: &[Input<'_>],
    loss: &mut Loss<'_>,
    gradient: &mut [f32],
    workspace: &mut Workspace,
) {
    for_width!(
        shape,
        learn(
            &Parts::read(weights),
            shape.rounds as usize,
            inputs,
            loss,
            gradient,
            workspace
        )
    )
}

/// Returns the value's logit: a position is worth as much as its best card.
fn forward<const W: usize>(
    weights: &Parts<W>,
    rounds: usize,
    keep_rounds: bool,
    input: Input<'_>,
    logits: &mut Vec<f32>,
    workspace: &mut Workspace,
) -> f32 {
    let Workspace {
        graph,
        rounds: kept,
        state: next,
        spare,
        ..
    } = workspace;
    graph.rebuild(input);
    if weights.triangle.is_some() {
        graph.count_multiples();
    }
    kept.resize_with(
        kept.len().max(if keep_rounds { rounds } else { 1 }),
        Round::default,
    );
    next.sized::<W>(graph).fill([0.0; W]);
    for round in 0..rounds {
        let Round {
            state,
            powers,
            sums,
            pooled,
            hidden,
            triangles,
        } = &mut kept[if keep_rounds { round } else { 0 }];
        std::mem::swap(state, next);
        let h = state.get::<W>();
        zip_with(powers.sized(graph), h, |_, h| exp2(SHARPNESS * h));
        sum_neighbours::<W>(sums.sized(graph), 1.0, graph, powers.get());
        zip_with::<W, _>(pooled.sized(graph), sums.get(), |_, sum| {
            log2(sum) * (1.0 / SHARPNESS)
        });
        let (p, u, next) = (pooled.get(), hidden.sized(graph), next.sized(graph));
        let ([c, d], [a, b, from_u]) = (&weights.hidden, &weights.update);
        let rectify = |u: &mut [Row<W>]| zip_with(u, h, |u, _| if u > 0.0 { u } else { 0.0 });
        if let Some([e, f]) = &weights.triangle {
            triangles.forward(h, graph, spare);
            let t = triangles.pooled.get();
            affine(u, &weights.hidden_bias, &[(h, c), (p, d), (t, e)]);
            rectify(u);
            affine(
                next,
                &weights.update_bias,
                &[(h, a), (p, b), (u, from_u), (t, f)],
            );
        } else {
            affine(u, &weights.hidden_bias, &[(h, c), (p, d)]);
            rectify(u);
            affine(next, &weights.update_bias, &[(h, a), (p, b), (u, from_u)]);
        }
        zip_with(next, h, |change, h| (h + change).clamp(-BOUND, BOUND));
    }
    let logit = |&card| {
        next.get::<W>()[graph.node(card)]
            .iter()
            .zip(&weights.output)
            .map(|(h, w)| h * w)
            .sum::<f32>()
    };
    logits.extend(
        input
            .asked
            .iter()
            .map(|card| logit(card) + weights.output_bias),
    );
    logits.iter().copied().fold(f32::MIN, f32::max)
}

fn learn<const W: usize>(
    weights: &Parts<W>,
    rounds: usize,
    inputs: &[Input<'_>],
    loss: &mut Loss<'_>,
    gradient: &mut [f32],
    workspace: &mut Workspace,
) {
    let mut logits = Vec::new();
    let mut sums = Parts::<W>::read(gradient);
    for (index, &input) in inputs.iter().enumerate() {
        logits.clear();
        let mut value = forward(weights, rounds, true, input, &mut logits, workspace);
        let best = logits.iter().position(|&logit| logit == value).unwrap_or(0);
        loss(
            index,
            Outputs {
                logits: &mut logits,
                value: &mut value,
            },
        );
        logits[best] += value;

        let Workspace {
            graph,
            state,
            gradients,
            ..
        } = workspace;
        let d_next = gradients.next.sized::<W>(graph);
        d_next.fill([0.0; W]);
        for (&card, &d_logit) in input.asked.iter().zip(&logits) {
            let node = graph.node(card);
            add_scaled(&mut sums.output, d_logit, &state.get()[node]);
            add_scaled(&mut d_next[node], d_logit, &weights.output);
            sums.output_bias += d_logit;
        }
        backward(weights, rounds, &mut sums, workspace);
    }
    sums.write(gradient);
}

/// Carries the gradient of the final states back through every round.
fn backward<const W: usize>(
    weights: &Parts<W>,
    rounds: usize,
    gradient: &mut Parts<W>,
    workspace: &mut Workspace,
) {
    let Workspace {
        graph,
        rounds: kept,
        state: last,
        gradients,
        spare,
    } = workspace;
    let Gradients {
        next: d_next,
        state: d_state,
        hidden: d_hidden,
        pooled: d_pooled,
        powers: d_powers,
    } = gradients;
    let [c, d] = weights.hidden.each_ref().map(transposed);
    let [a, b, through_u] = weights.update.each_ref().map(transposed);
    let triangle = weights.triangle.as_ref();
    let triangle = triangle.map(|matrices| matrices.each_ref().map(transposed));
    let mut next = last.get::<W>();
    for round in kept[..rounds].iter().rev() {
        let (h, p, u) = (round.state.get(), round.pooled.get(), round.hidden.get());
        let g = d_next.sized(graph);
        // The clamp passes a gradient that would pull a state back in, or a saturated network could never recover.
        // Tiny gradients are dropped before they become subnormal, which is slow.
        zip_with(g, next, |g, next| {
            if ((next.abs() < BOUND) | (g * next > 0.0)) & (g.abs() > 1e-12) {
                g
            } else {
                0.0
            }
        });
        let du = d_hidden.sized(graph);
        affine(du, &[0.0; W], &[(g, &through_u)]);
        zip_with(du, u, |du, u| if u > 0.0 { du } else { 0.0 });

        add_rows(&mut gradient.update_bias, g);
        add_rows(&mut gradient.hidden_bias, du);
        gradient
            .update
            .iter_mut()
            .zip([h, p, u])
            .for_each(|(sum, input)| add_outer(sum, input, g));
        gradient
            .hidden
            .iter_mut()
            .zip([h, p])
            .for_each(|(sum, input)| add_outer(sum, input, du));

        // A neighbour's share of the soft maximum is its power over the sum.
        let (dp, de, dh) = (
            d_pooled.sized(graph),
            d_powers.sized(graph),
            d_state.sized(graph),
        );
        affine(dp, &[0.0; W], &[(g, &b), (du, &d)]);
        zip_with(dp, round.sums.get(), |dp, sum| dp / sum);
        sum_neighbours(de, 0.0, graph, dp);
        zip_with(de, round.powers.get(), |de, power| de * power);
        affine(dh, &[0.0; W], &[(g, &a), (du, &c)]);
        zip_with(dh, g, |dh, g| dh + g);
        zip_with(dh, de, |dh, de| dh + de);
        if let (Some([e, f]), Some([d_e, d_f])) = (&triangle, &mut gradient.triangle) {
            let t = round.triangles.pooled.get();
            add_outer(d_e, t, du);
            add_outer(d_f, t, g);
            affine(dp, &[0.0; W], &[(g, f), (du, e)]);
            round.triangles.backward(de, dp, graph, spare);
            zip_with(dh, de, |dh, de| dh + de);
        }
        std::mem::swap(d_next, d_state);
        next = h;
    }
}
