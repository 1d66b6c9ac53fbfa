//! Fits the weights to the samples with AdamW, from a seeded random start.

use crate::sample::{Sample, cut_at};
use crate::tape::{Row, Tape};
use pencil_games::dots::solver::guide::network::{MATRIX_ROWS, ROWS, Reading, WIDTH};
use pencil_games::dots::solver::{Cut, Graph};
use pencil_games::game::rng::Rng;

const STEPS: usize = 100_000;
const BATCH: usize = 64;
const RATE: f32 = 0.005;
const DECAY: f32 = 0.02;

/// A move deserves a share of the choice that falls with this power of its proof's work. Teaching only which moves
/// succeed saves next to nothing: the gain is in choosing among them.
const THRIFT: f32 = 3.0;

/// A sample is drawn as often as this power of its quickest proof's work, since dear questions matter more.
const EMPHASIS: f64 = 0.6;

/// One sample in so many is kept out of the fit, to judge it by.
const HELD_OUT: usize = 20;

struct Lesson {
    graph: Graph,
    target: i32,
    /// Each move with the share that it deserves.
    moves: Vec<(Cut, f32)>,
    least_work: f32,
}

impl Lesson {
    fn new(sample: &Sample) -> Self {
        let graph = sample.graph();
        let works = || sample.proofs.iter().map(|(_, work)| work.map_or(f32::INFINITY, |work| work as f32));
        let least_work = works().fold(f32::INFINITY, f32::min);
        let shares = normalised(works().map(|work| (least_work / work).powf(THRIFT)).collect());
        let moves = sample.proofs.iter().map(|&(place, _)| cut_at(&graph, place)).zip(shares).collect();
        Self { graph, target: sample.target, moves, least_work }
    }

    /// The verdict on each move, and the share that the network gives it.
    fn attempt(&self, tape: &mut Tape) -> (Vec<usize>, Vec<f32>) {
        tape.rewind();
        let mut reading = Reading::new(Tape::ZERO);
        reading.read(tape, &self.graph, self.target);
        let verdicts: Vec<_> =
            self.moves.iter().map(|&(cut, _)| reading.verdict(tape, &self.graph, cut)).collect();
        let scores: Vec<f32> = verdicts.iter().map(|&verdict| tape.score(verdict)).collect();
        let top = scores.iter().copied().fold(f32::MIN, f32::max);
        (verdicts, normalised(scores.iter().map(|score| (score - top).max(-30.0).exp()).collect()))
    }

    /// Adds the gradients of the cross-entropy to the tape.
    fn teach(&self, tape: &mut Tape) {
        let (verdicts, shares) = self.attempt(tape);
        let errors = shares.iter().zip(&self.moves).map(|(share, (_, deserved))| share - deserved);
        tape.backpropagate(verdicts.into_iter().zip(errors));
    }

    fn cross_entropy(&self, tape: &mut Tape) -> f32 {
        self.attempt(tape)
            .1
            .iter()
            .zip(&self.moves)
            .map(|(share, (_, deserved))| -deserved * share.ln())
            .sum()
    }
}

fn normalised(numbers: Vec<f32>) -> Vec<f32> {
    let sum: f32 = numbers.iter().sum();
    numbers.iter().map(|number| number / sum).collect()
}

/// The running means of one weight's gradient and of its square.
#[derive(Clone, Copy, Default)]
struct Moments(f32, f32);

impl Moments {
    fn adjust(&mut self, weight: &mut f32, gradient: f32, rate: f32) {
        // The tiny terms keep the means of an unused weight from becoming subnormal, which is slow.
        self.0 += 0.1 * (gradient + 1e-12 - self.0);
        self.1 += 0.005 * (gradient * gradient + 1e-8 - self.1);
        // The file holds each weight in one byte.
        *weight =
            (*weight - rate * (self.0 / self.1.sqrt() + DECAY * *weight)).clamp(-127.0 / 64.0, 127.0 / 64.0);
    }
}

fn random_row(row: usize, rng: &mut Rng) -> Row {
    let spread = if row < MATRIX_ROWS { 0.175 } else { 0.25 };
    std::array::from_fn(|_| spread * (rng.below(2001) as f32 / 1000.0 - 1.0))
}

/// The bytes of the weights file.
pub fn weights(mut samples: Vec<Sample>) -> Vec<u8> {
    let mut rng = Rng::new(0, 0);
    rng.shuffle(&mut samples);
    let lessons: Vec<Lesson> = samples.iter().map(Lesson::new).collect();
    let (unseen, seen) = lessons.split_at(lessons.len() / HELD_OUT);
    let mut total = 0.0;
    let mut running_totals = Vec::new();
    for lesson in seen {
        total += f64::from(lesson.least_work).powf(EMPHASIS);
        running_totals.push(total);
    }

    let mut tape = Tape::new((0..ROWS).map(|row| random_row(row, &mut rng)).collect());
    let mut moments = vec![Moments::default(); ROWS * WIDTH];
    for step in 0..=STEPS {
        for _ in 0..BATCH {
            let ticket = total * rng.below(1 << 30) as f64 / f64::from(1 << 30);
            seen[running_totals.partition_point(|&total| total < ticket)].teach(&mut tape);
        }
        let rate = RATE * (step as f32 / 500.0).min(1.0 - step as f32 / STEPS as f32);
        let pairs = tape.weights.as_flattened_mut().iter_mut().zip(tape.gradients.as_flattened_mut());
        for (moments, (weight, gradient)) in moments.iter_mut().zip(pairs) {
            moments.adjust(weight, std::mem::take(gradient), rate);
        }
        if step % (STEPS / 10) == 0 {
            let [seen, unseen] = [&seen[..unseen.len()], unseen].map(|lessons| {
                lessons.iter().map(|lesson| lesson.cross_entropy(&mut tape)).sum::<f32>()
                    / lessons.len() as f32
            });
            println!("Step {step}: cross-entropy {seen:.3} on samples of the fit, {unseen:.3} on the others");
        }
    }
    tape.weights.as_flattened().iter().map(|weight| (weight * 64.0).round() as i8 as u8).collect()
}
