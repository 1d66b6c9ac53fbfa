//! The body of both networks on a whole batch of graphs, as tensors that candle can differentiate.
//!
//! It mirrors `networks::reading`, which computes the same for one graph in integers.

use candle_core::{DType, Device, Result, Tensor};
use pencil_games::dots::solver::Graph;
use pencil_games::dots::solver::networks::features::{self, LINK_ROWS};
use pencil_games::dots::solver::networks::reading::{
    DEGREE, FACTS, GATHER, LINK, LISTEN, MATRICES, ROUNDS, SPEAK,
};

/// The ground is junction 0 of every batch. It has no links, so its state and its messages stay zero.
pub const GROUND: u32 = 0;

/// The rows that a junction's first state is a sum of: its degree and its links.
const LOCAL_ROWS: usize = 2 + LINK_ROWS;

/// Many graphs as one, with their junctions numbered in a single run.
pub struct Batch {
    fact_rows: usize,
    /// For each graph, and for each junction, how often each row of weights applies.
    facts: Vec<f32>,
    locals: Vec<f32>,
    /// The graph of each junction.
    owners: Vec<u32>,
    /// For each open side of a junction: that junction, the one at the far end, and the kind of link.
    near: Vec<u32>,
    far: Vec<u32>,
    kinds: Vec<u32>,
}

impl Batch {
    pub fn new(fact_rows: usize) -> Self {
        let (locals, owners) = (vec![0.0; LOCAL_ROWS], vec![0]);
        Self { fact_rows, facts: vec![], locals, owners, near: vec![], far: vec![], kinds: vec![] }
    }

    fn graph_count(&self) -> usize {
        self.facts.len() / self.fact_rows
    }

    /// Adds a graph. Returns the number in the batch of each of its junctions, by box.
    pub fn add(&mut self, graph: &Graph, facts: &[usize]) -> [u32; 64] {
        let owner = self.graph_count() as u32;
        self.facts.extend((0..self.fact_rows).map(|row| f32::from(facts.contains(&row))));
        let mut numbers = [GROUND; 64];
        for junction in graph.junctions() {
            numbers[junction] = self.owners.len() as u32;
            self.owners.push(owner);
        }
        for junction in graph.junctions() {
            let mut local = [0.0; LOCAL_ROWS];
            local[usize::from(graph.is_four_way(junction))] = 1.0;
            for side in graph.junction(junction).open_sides(junction) {
                let kind = features::of_link(graph, side);
                local[2 + kind] += 1.0;
                self.near.push(numbers[junction]);
                self.far.push(numbers[graph.link(side).to.junction()]);
                self.kinds.push(kind as u32);
            }
            self.locals.extend(local);
        }
        numbers
    }
}

pub fn indices(numbers: &[u32]) -> Result<Tensor> {
    Tensor::new(numbers, &Device::Cpu)
}

pub fn matrix(numbers: &[f32], columns: usize) -> Result<Tensor> {
    Tensor::from_slice(numbers, (numbers.len() / columns, columns), &Device::Cpu)
}

/// One forward pass through a network's weights.
pub struct Pass<'a> {
    weights: &'a Tensor,
    /// Every tensor that the integers must be able to hold.
    pub activations: Vec<Tensor>,
}

impl<'a> Pass<'a> {
    pub fn new(weights: &'a Tensor) -> Self {
        Self { weights, activations: Vec::new() }
    }

    fn width(&self) -> usize {
        self.weights.dims()[1]
    }

    pub fn rows(&self, first: usize, count: usize) -> Result<Tensor> {
        self.weights.narrow(0, MATRICES * self.width() + first, count)
    }

    pub fn mix(&self, matrix: usize, vectors: &Tensor) -> Result<Tensor> {
        vectors.matmul(&self.weights.narrow(0, matrix * self.width(), self.width())?)
    }

    pub fn rectify(&mut self, vectors: &Tensor) -> Result<Tensor> {
        self.activations.push(vectors.clone());
        vectors.relu()
    }

    /// Runs the rounds. Returns the state of each junction, and of each graph as a whole.
    pub fn read(&mut self, batch: &Batch) -> Result<(Tensor, Tensor)> {
        let (owners, near) = (indices(&batch.owners)?, indices(&batch.near)?);
        let (far, kinds) = (indices(&batch.far)?, indices(&batch.kinds)?);
        let width = self.width();
        let zeros = |count: usize| Tensor::zeros((count, width), DType::F32, &Device::Cpu);
        let mut whole = matrix(&batch.facts, batch.fact_rows)?.matmul(&self.rows(FACTS, batch.fact_rows)?)?;
        let locals = matrix(&batch.locals, LOCAL_ROWS)?.matmul(&self.rows(DEGREE, LOCAL_ROWS)?)?;
        let mut states = self.rectify(&locals)?;
        for round in 0..=ROUNDS {
            let totals = (zeros(batch.graph_count())?.index_add(&owners, &states, 0)? / 8.0)?;
            self.activations.push(totals.clone());
            whole = (whole + self.mix(GATHER + round, &totals)?)?;
            if round == ROUNDS {
                break;
            }
            let messages = self.mix(SPEAK + round, &states)?.index_select(&far, 0)?;
            let links = self.rows(LINK + LINK_ROWS * (round + 1), LINK_ROWS)?.index_select(&kinds, 0)?;
            let known = (&states + whole.index_select(&owners, 0)?)?.index_select(&near, 0)?;
            let news = self.rectify(&((messages + links)? + known)?)?;
            let heard = zeros(batch.owners.len())?.index_add(&near, &news, 0)?;
            self.activations.push(heard.clone());
            states = self.rectify(&(states + self.mix(LISTEN + round, &heard)?)?)?;
        }
        Ok((states, whole))
    }
}
