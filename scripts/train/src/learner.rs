//! The weights of one network while it is trained: their optimiser, their checkpoint and their shipped bytes.

use crate::body::{Pass, matrix};
use candle_core::{Device, Result, Tensor, Var, safetensors};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use pencil_games::dots::solver::networks::reading::MATRICES;
use pencil_games::dots::solver::networks::{guide, value};
use pencil_games::game::rng::Rng;
use std::path::{Path, PathBuf};

/// The shape of a network's file, which holds each weight in one byte with so many binary places.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub width: usize,
    pub bits: u32,
}

pub const GUIDE: Shape = Shape { rows: guide::ROWS, width: guide::WIDTH, bits: guide::BITS };
pub const VALUE: Shape = Shape { rows: value::ROWS, width: value::WIDTH, bits: value::BITS };

impl Shape {
    /// The byte that stands for a weight of 1.
    fn one(self) -> f32 {
        (1 << self.bits) as f32
    }

    pub fn random_weights(self, rng: &mut Rng) -> Vec<f32> {
        let spread =
            |row: usize| if row < MATRICES * self.width { (self.width as f32).powf(-0.5) } else { 0.3 };
        let weight = |index| spread(index / self.width) * (rng.below(2001) as f32 / 1000.0 - 1.0);
        (0..self.rows * self.width).map(weight).collect()
    }

    pub fn floats(self, bytes: &[u8]) -> Vec<f32> {
        bytes.iter().map(|&byte| f32::from(byte as i8) / self.one()).collect()
    }
}

/// The solver's numbers overflow at 32. On one step in so many, any beyond the limit are pushed back.
const LIMIT: f32 = 18.0;
const PUSH_EVERY: usize = 8;
const PUSH: f64 = 1e-4;

/// The learning rate rises from zero over so many steps, also after a restart, which loses AdamW's moments.
const WARM_UP: f64 = 300.0;

/// About so many of the last steps count in the mean of the weights.
const MEAN_STEPS: f64 = 500.0;

pub struct Learner {
    shape: Shape,
    weights: Var,
    /// A running mean of the weights, which is steadier than they are.
    mean: Tensor,
    optimiser: AdamW,
    steps: usize,
    checkpoint: PathBuf,
    /// How many rounds of training are done.
    pub round: u32,
    /// If set, each step sees the weights rounded as in the file, so that they learn to make up for it.
    pub is_rounded: bool,
}

impl Learner {
    /// Goes on from the checkpoint if there is one, and otherwise starts from these weights.
    pub fn resume(checkpoint: &Path, shape: Shape, start: &[f32]) -> Result<Self> {
        let (weights, round) = if checkpoint.exists() {
            let saved = safetensors::load(checkpoint, &Device::Cpu)?;
            (saved["weights"].clone(), saved["round"].to_scalar()?)
        } else {
            (matrix(start, shape.width)?, 0)
        };
        let weights = Var::from_tensor(&weights)?;
        let settings = ParamsAdamW { beta2: 0.995, weight_decay: 0.02, ..Default::default() };
        let optimiser = AdamW::new(vec![weights.clone()], settings)?;
        let mean = weights.as_detached_tensor().copy()?;
        Ok(Self {
            shape,
            weights,
            mean,
            optimiser,
            steps: 0,
            checkpoint: checkpoint.into(),
            round,
            is_rounded: false,
        })
    }

    pub fn pass(&self) -> Pass<'_> {
        Pass::new(&self.weights)
    }

    /// One step down the loss that `forward` computes. Returns that loss.
    pub fn step(&mut self, rate: f64, forward: impl FnOnce(&mut Pass) -> Result<Tensor>) -> Result<f32> {
        self.steps += 1;
        let mut weights = self.weights.as_tensor().clone();
        if self.is_rounded {
            // The straight-through estimator: gradients pass the rounding as if it were not there.
            let rounded = matrix(&self.shape.floats(&self.bytes()?), self.shape.width)?;
            weights = (weights + (rounded - self.weights.as_detached_tensor())?)?;
        }
        let mut pass = Pass::new(&weights);
        let mut loss = forward(&mut pass)?;
        let figure = loss.to_scalar()?;
        if self.steps.is_multiple_of(PUSH_EVERY) {
            for numbers in &pass.activations {
                let excess = (numbers - numbers.detach().clamp(-LIMIT, LIMIT)?)?;
                loss = (loss + (excess.sqr()?.sum_all()? * PUSH)?)?;
            }
        }
        self.optimiser.set_learning_rate(rate * (self.steps as f64 / WARM_UP).min(1.0));
        self.optimiser.backward_step(&loss)?;
        let largest = 127.0 / self.shape.one();
        self.weights.set(&self.weights.clamp(-largest, largest)?)?;
        // Rounded weights are fitted as they stand, so those are the ones to ship.
        let share = if self.is_rounded { 1.0 } else { 1.0 / MEAN_STEPS };
        self.mean = (&self.mean + ((self.weights.as_detached_tensor() - &self.mean)? * share)?)?;
        Ok(figure)
    }

    /// Saves the checkpoint. An interruption leaves the old one or the new one, never half of each.
    pub fn end_round(&mut self) -> Result<()> {
        self.round += 1;
        let round = Tensor::new(self.round, &Device::Cpu)?;
        let draft = self.checkpoint.with_extension("draft");
        safetensors::save(
            &[("weights", self.weights.as_detached_tensor()), ("round", round)].into(),
            &draft,
        )?;
        Ok(std::fs::rename(draft, &self.checkpoint)?)
    }

    /// The mean weights as the solver reads them.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let weights: Vec<f32> = self.mean.flatten_all()?.to_vec1()?;
        Ok(weights.iter().map(|weight| (weight * self.shape.one()).round() as i8 as u8).collect())
    }
}
