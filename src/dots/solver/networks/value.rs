//! The value network, which estimates how likely a graph is to reach a target.
//!
//! It has one output for each of 16 targets, two boxes apart, since a value always has the parity of the graph's boxes.

use super::features::{self, GRAPH_ROWS};
use super::lanes::{Lanes, Packed, ThirtyTwo, UNIT};
use super::reading::{Arithmetic, FACTS, HEAD, MATRICES, Reading};
use crate::solver::graph::Graph;
use bytemuck::Zeroable;

/// The numbers in a vector, and the binary places of a weight. Fewer places make the file compress better.
pub const WIDTH: usize = ThirtyTwo::WIDTH;
pub const BITS: u32 = 5;

/// So many numbers of the last vector are used.
pub const OUTPUTS: usize = 16;

/// The first of three rows of weights, one added after each matrix of the head.
pub const BIASES: usize = FACTS + GRAPH_ROWS;
pub const ROWS: usize = MATRICES * WIDTH + BIASES + 3;

/// The weights as shipped: rows of signed bytes.
pub static WEIGHTS: &[u8; ROWS * WIDTH] = include_bytes!("value.bin");

pub struct ValueNetwork {
    weights: Packed<ThirtyTwo, BITS>,
    reading: Reading<ThirtyTwo>,
}

impl ValueNetwork {
    pub fn new(weights: &[u8]) -> Self {
        Self { weights: Packed::new(weights), reading: Reading::new(ThirtyTwo::zeroed()) }
    }

    /// For each [`output`], the natural logarithm of the odds that the graph reaches its target, in [`UNIT`]s.
    pub fn log_odds(&mut self, graph: &Graph) -> [i32; OUTPUTS] {
        let outputs = outputs(&mut self.reading, &self.weights, graph);
        std::array::from_fn(|output| outputs.numbers()[output].into())
    }
}

pub fn outputs<M: Arithmetic>(reading: &mut Reading<M::Vector>, math: &M, graph: &Graph) -> M::Vector {
    reading.read(math, graph, &features::of_graph(graph));
    let mut vector = reading.whole;
    for (layer, matrix) in HEAD.into_iter().enumerate() {
        vector = math.add_row(math.mix(matrix, &math.rectify(vector)), BIASES + layer);
        if layer == 1 {
            vector = math.add(vector, reading.whole);
        }
    }
    vector
}

/// The target that an output stands for, in a graph of so many boxes.
pub fn target(boxes: i32, output: usize) -> i32 {
    2 * output as i32 - 14 - boxes % 2
}

/// The output that tells of a target, or else the nearest one.
pub fn output(boxes: i32, target: i32) -> usize {
    ((target + 15 + boxes % 2) / 2).clamp(0, OUTPUTS as i32 - 1) as usize
}

/// `scale` times e to the power of `-drop / UNIT`, within 7%. The drop must not be negative.
pub fn decay(scale: i32, drop: i32) -> i32 {
    // Between one halving and the next, a straight line will do.
    let halvings = drop * 23 / 16;
    (scale - scale * (halvings % UNIT) / (2 * UNIT)) >> (halvings / UNIT).min(31)
}
