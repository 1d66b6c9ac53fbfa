//! The null-window search: does the value of a graph reach a target?

use super::bounds::Bounds;
use super::budget::{Meter, Spent};
use super::cache::{Probe, ValueCache};
use super::frame::SearchFrame;
use super::graph::Graph;
use super::ordering::MoveOrder;
use super::table::TranspositionTable;

pub struct Prover {
    pub meter: Meter,
    cache: ValueCache,
    pub(super) order: MoveOrder,
    /// The search keeps its own stack, so that it can pause anywhere. Frames past `depth` wait to be reused.
    frames: Vec<SearchFrame>,
    depth: usize,
}

impl Prover {
    pub fn new(table: TranspositionTable) -> Box<Self> {
        let (meter, cache, order) = (Meter::new(), ValueCache::new(table), MoveOrder::new());
        Box::new(Self { meter, cache, order, frames: Vec::new(), depth: 0 })
    }

    /// How many graphs have been hashed.
    pub fn nodes(&self) -> u64 {
        self.cache.nodes
    }

    /// The key of a graph, and what is known of its value without a search.
    pub fn look_up(&mut self, graph: &Graph) -> Probe {
        let mut probe = self.cache.name(graph, &mut self.meter);
        self.refresh(&mut probe);
        probe
    }

    pub(super) fn refresh(&self, probe: &mut Probe) {
        self.cache.refresh(probe);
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

    /// As [`test`](Self::test), for a graph so small that its proof needs no pause and no budget.
    pub fn test_at_once(&mut self, graph: &Graph, target: i32) -> Bounds {
        let mut meter = std::mem::replace(&mut self.meter, Meter::unlimited());
        let value = self.begin(graph, target).or_else(|| self.search());
        meter.charge(self.meter.done());
        self.meter = meter;
        value.unwrap_or(Bounds::within(graph.boxes()))
    }

    fn begin(&mut self, graph: &Graph, target: i32) -> Option<Bounds> {
        let probe = self.look_up(graph);
        if probe.value.reaches(target).is_some() {
            return Some(probe.value);
        }
        // Every move uses a turn or opens a loop, and the deepest frame needs one more to try its moves in.
        while self.frames.len() < usize::from(graph.turns()) + graph.boxes() as usize / 4 + 2 {
            self.frames.push(SearchFrame::new());
        }
        self.depth = 0;
        self.frames[0].graph.copy_from(graph);
        self.frames[0].open(probe, target, &self.cache, &mut self.order, &mut self.meter);
        None
    }

    /// Searches until the first frame's question is answered, or the meter calls for a stop.
    fn search(&mut self) -> Option<Bounds> {
        let Self { meter, cache, order, frames, depth } = self;
        while !meter.is_due() {
            let (open, spare) = frames.split_at_mut(*depth + 1);
            let (frame, next) = (&mut open[*depth], &mut spare[0]);
            if let Some((probe, target)) = frame.advance(&mut next.graph, cache, order, meter) {
                next.open(probe, target, cache, order, meter);
                *depth += 1;
                continue;
            }
            let value = frame.close(cache);
            if *depth == 0 {
                return Some(value);
            }
            *depth -= 1;
            open[*depth].receive(value);
        }
        None
    }
}
