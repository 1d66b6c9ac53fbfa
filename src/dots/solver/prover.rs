//! The null-window search: does the value of a graph reach a target?

use super::frame::Frame;
use super::memory::{Memory, Node};
use super::order::Order;
use super::{Bounds, Graph, Meter, Spent, Table};

pub struct Prover {
    pub meter: Meter,
    memory: Memory,
    pub(super) order: Order,
    /// The search keeps its own stack, so that it can pause anywhere. Frames past `depth` wait to be reused.
    frames: Vec<Frame>,
    depth: usize,
}

impl Prover {
    pub fn new(table: Table) -> Box<Self> {
        let (meter, memory, order) = (Meter::new(), Memory::new(table), Order::new());
        Box::new(Self { meter, memory, order, frames: Vec::new(), depth: 0 })
    }

    /// How many graphs have been hashed.
    pub fn nodes(&self) -> u64 {
        self.memory.nodes
    }

    pub(super) fn look_up(&mut self, graph: &Graph) -> Node {
        let mut node = self.memory.name(graph, &mut self.meter);
        self.refresh(&mut node);
        node
    }

    pub(super) fn refresh(&self, node: &mut Node) {
        self.memory.refresh(node);
    }

    /// Bounds on the value of `graph` that tell whether it reaches `target`.
    ///
    /// If the budget runs out, the finished parts of the proof stay in the table, so asking again loses little.
    pub async fn test(&mut self, graph: &Graph, target: i32) -> Result<Bounds, Spent> {
        let mut answer = self.begin(graph, target);
        loop {
            self.meter.pause().await;
            if let Some(value) = answer {
                return Ok(value);
            }
            self.meter.check()?;
            answer = self.search();
        }
    }

    fn begin(&mut self, graph: &Graph, target: i32) -> Option<Bounds> {
        let node = self.look_up(graph);
        if node.value.reaches(target).is_some() {
            return Some(node.value);
        }
        // Every move uses a turn or opens a loop, and the deepest frame needs one more to try its moves in.
        while self.frames.len() < usize::from(graph.turns()) + graph.boxes() as usize / 4 + 2 {
            self.frames.push(Frame::EMPTY);
        }
        self.depth = 0;
        self.frames[0].graph.copy_from(graph);
        self.frames[0].open(node, target, &self.memory, &mut self.order, &mut self.meter);
        None
    }

    /// Searches until the first frame's question is answered, or the meter calls for a stop.
    fn search(&mut self) -> Option<Bounds> {
        let Self { meter, memory, order, frames, depth } = self;
        while !meter.is_due() {
            let (open, spare) = frames.split_at_mut(*depth + 1);
            let (frame, next) = (&mut open[*depth], &mut spare[0]);
            if let Some((node, target)) = frame.advance(&mut next.graph, memory, order, meter) {
                next.open(node, target, memory, order, meter);
                *depth += 1;
                continue;
            }
            let value = frame.close(memory);
            if *depth == 0 {
                return Some(value);
            }
            *depth -= 1;
            open[*depth].receive(value);
        }
        None
    }
}
