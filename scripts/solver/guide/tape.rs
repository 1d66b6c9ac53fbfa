//! The network's arithmetic in floats. It records each step, so that gradients can flow back along them.

use pencil_games::dots::solver::guide::network::{Arithmetic, ROWS, WIDTH};

pub type Row = [f32; WIDTH];

/// The solver's numbers overflow at 32. Any beyond this are pushed back, by so much for each unit of excess.
const LIMIT: f32 = 20.0;
const PUSH: f32 = 0.002;

/// A step, whose operands are the results of earlier ones.
#[derive(Clone, Copy)]
enum Step {
    Zero,
    Row(usize),
    Add(usize, usize),
    Rectify(usize),
    Shrink(usize),
    Mix(usize, usize),
}

pub struct Tape {
    pub weights: Vec<Row>,
    /// Of the loss by each weight, summed until the trainer clears them.
    pub gradients: Vec<Row>,
    steps: Vec<Step>,
    results: Vec<Row>,
    slopes: Vec<Row>,
}

fn add_scaled(sum: &mut Row, factor: f32, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, number)| *sum += factor * number);
}

fn dot(one: &Row, other: &Row) -> f32 {
    // Four running sums let the compiler use one register for all.
    let sums: [f32; 4] =
        std::array::from_fn(|lane| (0..WIDTH / 4).map(|at| one[4 * at + lane] * other[4 * at + lane]).sum());
    sums.iter().sum()
}

/// How each number of a verdict counts towards the score.
fn signs() -> Row {
    std::array::from_fn(|lane| if lane < WIDTH / 2 { 1.0 } else { -1.0 })
}

impl Tape {
    /// The vector of zeros, on every tape.
    pub const ZERO: usize = 0;

    pub fn new(weights: Vec<Row>) -> Self {
        let (steps, results) = (vec![Step::Zero], vec![[0.0; WIDTH]]);
        Self { weights, gradients: vec![[0.0; WIDTH]; ROWS], steps, results, slopes: Vec::new() }
    }

    pub fn rewind(&mut self) {
        self.steps.truncate(1);
        self.results.truncate(1);
    }

    pub fn score(&self, verdict: usize) -> f32 {
        dot(&self.results[verdict], &signs())
    }

    /// Adds to the gradients, given the slope of the loss by the score of each verdict.
    pub fn backpropagate(&mut self, verdicts: impl Iterator<Item = (usize, f32)>) {
        let Self { weights, gradients, steps, results, slopes } = self;
        slopes.clear();
        slopes.resize(steps.len(), [0.0; WIDTH]);
        verdicts.for_each(|(verdict, slope)| add_scaled(&mut slopes[verdict], slope, &signs()));
        for (index, &step) in steps.iter().enumerate().rev() {
            let slope = slopes[index];
            match step {
                Step::Zero => {}
                Step::Row(row) => add_scaled(&mut gradients[row], 1.0, &slope),
                Step::Add(one, other) => {
                    add_scaled(&mut slopes[one], 1.0, &slope);
                    add_scaled(&mut slopes[other], 1.0, &slope);
                }
                Step::Rectify(from) => {
                    let passed = std::array::from_fn(|lane| {
                        let number = results[from][lane];
                        let excess = number - number.clamp(-LIMIT, LIMIT);
                        PUSH * excess + if number > 0.0 { slope[lane] } else { 0.0 }
                    });
                    add_scaled(&mut slopes[from], 1.0, &passed);
                }
                Step::Shrink(from) => add_scaled(&mut slopes[from], 0.125, &slope),
                Step::Mix(first_row, from) => {
                    for lane in 0..WIDTH {
                        add_scaled(&mut gradients[first_row + lane], results[from][lane], &slope);
                        slopes[from][lane] += dot(&weights[first_row + lane], &slope);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, step: Step, result: Row) -> usize {
        self.steps.push(step);
        self.results.push(result);
        self.steps.len() - 1
    }
}

impl Arithmetic for Tape {
    type Vector = usize;

    fn row(&mut self, row: usize) -> usize {
        self.record(Step::Row(row), self.weights[row])
    }

    fn add(&mut self, one: usize, other: usize) -> usize {
        let mut sum = self.results[one];
        add_scaled(&mut sum, 1.0, &self.results[other]);
        self.record(Step::Add(one, other), sum)
    }

    fn rectify(&mut self, vector: usize) -> usize {
        self.record(Step::Rectify(vector), self.results[vector].map(|number| number.max(0.0)))
    }

    fn shrink(&mut self, vector: usize) -> usize {
        self.record(Step::Shrink(vector), self.results[vector].map(|number| number / 8.0))
    }

    fn mix(&mut self, first_row: usize, vector: usize) -> usize {
        let mut sum = [0.0; WIDTH];
        for (&number, row) in self.results[vector].iter().zip(&self.weights[first_row..]) {
            add_scaled(&mut sum, number, row);
        }
        self.record(Step::Mix(first_row, vector), sum)
    }
}
