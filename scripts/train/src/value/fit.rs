//! Rounds of self-play and of fitting, in turn. Each round starts its matches a little further from the end.

use super::exam::Exam;
use super::self_play::{EMPHASIS, Example, examples};
use crate::body::{Batch, Pass, matrix};
use crate::learner::{GUIDE, Learner, VALUE};
use candle_core::{Result, Tensor};
use pencil_games::dots::solver::networks::features::{self, GRAPH_ROWS};
use pencil_games::dots::solver::networks::reading::{FACTS, HEAD, MATRICES};
use pencil_games::dots::solver::networks::value::{OUTPUTS, WIDTH};
use pencil_games::dots::solver::networks::{ValueNetwork, guide, value};
use pencil_games::dots::solver::{Prover, TranspositionTable};
use pencil_games::game::rng::Rng;
use rayon::prelude::*;
use std::collections::VecDeque;
use std::error::Error;
use std::path::Path;
use std::time::Instant;

const ROUNDS: u32 = 72;

/// The matches of a round, and its steps of so many examples each.
const MATCHES: usize = 8000;
const STEPS: usize = 5000;
const BATCH: usize = 128;
const RATE: f64 = 0.004;

/// The examples of so many rounds are kept. Older ones were labelled by a worse network.
const KEPT_ROUNDS: usize = 10;

/// The benchmarks and the tests take their seeds from below this.
const FIRST_SEED: u32 = 100_000_000;

/// The bytes of the weights file, after `percent` in a hundred of the rounds.
pub fn train(folder: &Path, percent: u32) -> std::result::Result<Vec<u8>, Box<dyn Error>> {
    let (mut rng, rounds) = (Rng::new(FIRST_SEED, 0), (ROUNDS * percent).div_ceil(100));
    let mut learner = Learner::resume(&folder.join("value.safetensors"), VALUE, &first_weights(&mut rng))?;
    let new_prover = |_| Prover::new(TranspositionTable::up_to(64));
    let mut provers: Vec<_> = (0..rayon::current_num_threads()).map(new_prover).collect();
    let exam = Exam::new(&mut provers[0], &mut rng);
    // Examples are not saved, so after an interruption the last rounds are played again.
    let (mut kept, weights) = (VecDeque::new(), learner.bytes()?);
    for round in learner.round.saturating_sub(KEPT_ROUNDS as u32 / 2)..learner.round {
        println!("Playing round {} again", round + 1);
        kept.push_front(play(round, &weights, &mut provers));
    }
    while learner.round < rounds {
        let (round, began) = (learner.round, Instant::now());
        kept.push_front(play(round, &learner.bytes()?, &mut provers));
        kept.truncate(KEPT_ROUNDS);
        learner.is_rounded = 12 * round >= 11 * rounds;
        let all: Vec<&Example> = kept.iter().flatten().collect();
        let (mut rng, mut total) = (Rng::new(FIRST_SEED - 1 - round, 0), 0.0);
        for step in 0..STEPS {
            let batch: Vec<&Example> = (0..BATCH).map(|_| rng.pick(&all)).collect();
            let left = 1.0 - (f64::from(round) + step as f64 / STEPS as f64) / f64::from(rounds);
            total += learner.step(RATE * left, |pass| loss(pass, &batch))?;
        }
        learner.end_round()?;
        let marks = exam.marks(&mut ValueNetwork::new(&learner.bytes()?));
        let (loss, seconds) = (total / STEPS as f32, began.elapsed().as_secs());
        println!("Round {} of {rounds}, {seconds} s, loss {loss:.4}. Right at {marks}", learner.round);
    }
    Ok(learner.bytes()?)
}

/// The guide's body already sees how chains form, so it is the first half of the wider one.
fn first_weights(rng: &mut Rng) -> Vec<f32> {
    let (mut weights, taught) = (VALUE.random_weights(rng), GUIDE.floats(guide::WEIGHTS));
    let body = (0..HEAD[0] * guide::WIDTH).map(|row| (row, row / guide::WIDTH * WIDTH + row % guide::WIDTH));
    let rows = (0..FACTS).map(|row| (MATRICES * guide::WIDTH + row, MATRICES * WIDTH + row));
    for (from, to) in body.chain(rows) {
        weights[to * WIDTH..][..guide::WIDTH].copy_from_slice(&taught[from * guide::WIDTH..][..guide::WIDTH]);
    }
    // Nothing reads the other outputs, and zeros cost no bytes.
    for row in HEAD[2] * WIDTH..MATRICES * WIDTH {
        weights[row * WIDTH..][OUTPUTS..WIDTH].fill(0.0);
    }
    weights
}

/// The examples of one round. They do not depend on the number of threads.
fn play(round: u32, weights: &[u8], provers: &mut [Box<Prover>]) -> Vec<Example> {
    let (most_turns, threads) = ((11 + round).min(24) as u8, provers.len());
    let share = |(part, prover): (usize, &mut Box<Prover>)| {
        let mut network = ValueNetwork::new(weights);
        (MATCHES * part / threads..MATCHES * (part + 1) / threads)
            .flat_map(move |number| {
                let seed = FIRST_SEED + 1 + round * MATCHES as u32 + number as u32;
                examples(most_turns, &mut network, prover, &mut Rng::new(seed, 0))
            })
            .collect::<Vec<_>>()
    };
    provers.par_iter_mut().enumerate().flat_map_iter(share).collect()
}

/// The network's outputs for each graph, as `networks::value::outputs` computes them.
fn outputs(pass: &mut Pass, examples: &[&Example]) -> Result<Tensor> {
    let mut batch = Batch::new(GRAPH_ROWS);
    for Example { graph, .. } in examples {
        batch.add(graph, &features::of_graph(graph));
    }
    let (_, whole) = pass.read(&batch)?;
    let mut vectors = whole.clone();
    for (layer, matrix) in HEAD.into_iter().enumerate() {
        let rectified = pass.rectify(&vectors)?;
        vectors = pass.mix(matrix, &rectified)?.broadcast_add(&pass.rows(value::BIASES + layer, 1)?)?;
        if layer == 1 {
            vectors = (vectors + &whole)?;
        }
    }
    pass.activations.push(vectors.clone());
    vectors.narrow(1, 0, OUTPUTS)
}

/// The cross-entropy of all outputs, each by its emphasis.
fn loss(pass: &mut Pass, examples: &[&Example]) -> Result<Tensor> {
    let odds = outputs(pass, examples)?;
    let labels: Vec<f32> = examples.iter().flat_map(|example| example.chances).collect();
    // This form of ln(1 + e^x) cannot overflow.
    let softplus = (odds.relu()? + (odds.abs()?.neg()?.exp()? + 1.0)?.log()?)?;
    (softplus - odds * matrix(&labels, OUTPUTS)?)?.matmul(&matrix(&EMPHASIS, 1)?)?.mean_all()
}

#[test]
fn the_tensors_give_the_odds_of_the_shipped_integers() -> Result<()> {
    use pencil_games::dots::solver::networks::UNIT;

    let (weights, mut rng) = (matrix(&VALUE.floats(value::WEIGHTS), WIDTH)?, Rng::new(1, 0));
    let examples: [Example; 60] = std::array::from_fn(|index| {
        let (side, turns) = (4 + index as u8 % 4, 8 + index as u8 / 4);
        let graph = super::self_play::opening(crate::positions::size(side, side), turns, 0, &mut rng);
        Example { graph, chances: [0.0; OUTPUTS] }
    });
    let outputs: Vec<f32> =
        outputs(&mut Pass::new(&weights), &examples.each_ref())?.flatten_all()?.to_vec1()?;
    let integers =
        examples.iter().flat_map(|example| ValueNetwork::new(value::WEIGHTS).log_odds(&example.graph));
    let mut gaps: Vec<f32> =
        integers.zip(outputs).map(|(integer, odds)| (odds - integer as f32 / UNIT as f32).abs()).collect();
    gaps.sort_by(f32::total_cmp);
    // The integers round after every step, and differ from plain floats by as much.
    let (median, worst) = (gaps[gaps.len() / 2], gaps[gaps.len() - 1]);
    assert!(median < 0.3 && worst < 4.0, "median {median}, worst {worst}");
    Ok(())
}
