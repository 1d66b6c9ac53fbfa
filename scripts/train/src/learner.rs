//! The weights of one network while it is trained: their optimiser, their checkpoint and their shipped bytes.

use crate::body::{Pass, matrix};
use candle_core::{Device, Result, Tensor, Var, safetensors};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use pencil_games::dots::solver::networks::reading::{MATRIX_ROWS, WIDTH};
use pencil_games::game::rng::Rng;
use std::path::{Path, PathBuf};

/// The file holds each weight in one byte, in 64ths.
const LARGEST_WEIGHT: f32 = 127.0 / 64.0;

/// The solver's numbers overflow at 32. On one step in so many, any beyond the limit are pushed back.
const LIMIT: f32 = 18.0;
const PUSH_EVERY: usize = 8;
const PUSH: f64 = 1e-4;

/// The learning rate rises from zero over so many steps, also after a restart, which loses AdamW's moments.
const WARM_UP: f64 = 300.0;

pub struct Learner {
    weights: Var,
    optimiser: AdamW,
    steps: usize,
    checkpoint: PathBuf,
    /// How many rounds of training are done.
    pub round: u32,
    /// If set, each step sees the weights rounded to this grain, so that they learn to make up for it.
    pub grain: Option<f32>,
}

pub fn random_weights(rows: usize, rng: &mut Rng) -> Vec<f32> {
    let spread = |index: usize| if index / WIDTH < MATRIX_ROWS { 0.25 } else { 0.3 };
    (0..rows * WIDTH).map(|index| spread(index) * (rng.below(2001) as f32 / 1000.0 - 1.0)).collect()
}

pub fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.iter().map(|&byte| f32::from(byte as i8) / 64.0).collect()
}

impl Learner {
    /// Goes on from the checkpoint if there is one, and otherwise starts from these weights.
    pub fn resume(checkpoint: &Path, start: &[f32]) -> Result<Self> {
        let (weights, round) = if checkpoint.exists() {
            let saved = safetensors::load(checkpoint, &Device::Cpu)?;
            (saved["weights"].clone(), saved["round"].to_scalar()?)
        } else {
            (matrix(start, WIDTH)?, 0)
        };
        let weights = Var::from_tensor(&weights)?;
        let settings = ParamsAdamW { beta2: 0.995, weight_decay: 0.02, ..Default::default() };
        let optimiser = AdamW::new(vec![weights.clone()], settings)?;
        Ok(Self { weights, optimiser, steps: 0, checkpoint: checkpoint.into(), round, grain: None })
    }

    pub fn pass(&self) -> Pass<'_> {
        Pass::new(&self.weights)
    }

    /// One step down the loss that `forward` computes. Returns that loss.
    pub fn step(&mut self, rate: f64, forward: impl FnOnce(&mut Pass) -> Result<Tensor>) -> Result<f32> {
        self.steps += 1;
        let weights = match self.grain {
            // The straight-through estimator: gradients pass the rounding as if it were not there.
            Some(grain) => {
                let rounded = matrix(&floats(&self.bytes(grain)?), WIDTH)?;
                (self.weights.as_tensor() + (rounded - self.weights.as_detached_tensor())?)?
            }
            None => self.weights.as_tensor().clone(),
        };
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
        self.weights.set(&self.weights.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT)?)?;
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

    /// The weights as the solver reads them, each rounded to a multiple of `grain` 64ths.
    pub fn bytes(&self, grain: f32) -> Result<Vec<u8>> {
        let weights: Vec<f32> = self.weights.flatten_all()?.to_vec1()?;
        Ok(weights.iter().map(|weight| ((weight * 64.0 / grain).round() * grain) as i8 as u8).collect())
    }
}
