//! The null-window search: does the value of a graph reach a target?

use super::graph::{Cut, Graph};
use super::key::Keys;
use super::order::Order;
use super::pieces::Endgames;
use super::{Bounds, Meter, Spent, Table, Work};

/// The work of a node, apart from its junctions.
const NODE: Work = 6;

/// A graph whose question is still open. The search keeps its own stack, so that it can pause anywhere.
struct Frame {
    graph: Graph,
    key: u64,
    target: i32,
    known: Bounds,
    /// The most that any move ruled out so far can be worth.
    ceiling: i32,
    /// The moves not yet ruled out. The last is the one being tried.
    branches: Vec<Branch>,
    nodes_before: u64,
}

/// A move, and what is known of the graph that it leaves.
#[derive(Clone, Copy)]
struct Branch {
    cut: Cut,
    key: u64,
    rest: Bounds,
    boxes: i32,
    promise: i32,
}

impl Frame {
    /// Takes in what is known of the rest after a move. Returns whether the move reaches the target, if that is known.
    fn weigh(&mut self, cut: Cut, rest: Bounds) -> Option<bool> {
        let worth = -cut.offer.worth(rest);
        let reaches = worth.reaches(self.target)?;
        self.known.lower = self.known.lower.max(worth.lower);
        self.ceiling = self.ceiling.max(worth.upper);
        Some(reaches)
    }

    /// Puts the most promising move last.
    fn choose(&mut self) {
        let best = (0..self.branches.len()).max_by_key(|&index| self.branches[index].promise);
        if let Some(best) = best {
            let last = self.branches.len() - 1;
            self.branches.swap(best, last);
        }
    }
}

pub struct Prover {
    pub meter: Meter,
    table: Table,
    keys: Keys,
    endgames: Endgames,
    order: Order,
    /// Frames from `depth` on are kept only to be reused.
    frames: Vec<Frame>,
    depth: usize,
    nodes: u64,
}

impl Prover {
    pub fn new(table: Table) -> Self {
        let (keys, endgames, order) = (Keys::new(), Endgames::new(), Order::new());
        Self { meter: Meter::new(), table, keys, endgames, order, frames: Vec::new(), depth: 0, nodes: 0 }
    }

    /// How many graphs have been hashed.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// A graph's key, and what is known of its value without a search.
    pub fn look_up(&mut self, graph: &Graph) -> (u64, Bounds) {
        self.meter.charge(NODE + Work::from(graph.junction_count()));
        if graph.junction_count() == 0 {
            return (graph.pieces().key(), Bounds::exactly(self.endgames.value(graph.pieces())));
        }
        self.nodes += 1;
        let key = self.keys.of(graph);
        (key, self.table.get(key, graph.boxes()))
    }

    /// What the table now holds on a graph whose key is known.
    pub fn recall(&self, key: u64, graph: &Graph) -> Bounds {
        self.table.get(key, graph.boxes())
    }

    /// Bounds on the value of `graph` that tell whether it reaches `target`.
    ///
    /// If the budget runs out, the finished parts of the proof stay in the table, so asking again loses little.
    pub async fn test(&mut self, graph: &Graph, target: i32) -> Result<Bounds, Spent> {
        let mut answer = self.begin(graph, target);
        loop {
            self.meter.pause().await;
            if let Some(bounds) = answer {
                return Ok(bounds);
            }
            self.meter.check()?;
            answer = self.search();
        }
    }

    fn begin(&mut self, graph: &Graph, target: i32) -> Option<Bounds> {
        let (key, known) = self.look_up(graph);
        if known.reaches(target).is_some() {
            return Some(known);
        }
        self.depth = 0;
        self.reserve();
        self.frames[0].graph.copy_from(graph);
        self.push(key, known, target);
        None
    }

    /// Makes sure of a frame to push, and of one beyond it to try its moves in.
    fn reserve(&mut self) {
        while self.frames.len() < self.depth + 2 {
            let (graph, known, branches) = (Graph::EMPTY, Bounds::exactly(0), Vec::new());
            self.frames.push(Frame {
                graph,
                key: 0,
                target: 0,
                known,
                ceiling: 0,
                branches,
                nodes_before: 0,
            });
        }
    }

    /// Opens a question about the graph in the first free frame. Every move is looked up before any is searched,
    /// since one that is already known to reach the target saves the whole search.
    fn push(&mut self, key: u64, known: Bounds, target: i32) {
        self.reserve();
        let mut frames = std::mem::take(&mut self.frames);
        if let [frame, Frame { graph: rest, .. }, ..] = &mut frames[self.depth..] {
            (frame.key, frame.known, frame.target, frame.nodes_before) = (key, known, target, self.nodes);
            frame.ceiling = known.lower;
            frame.branches.clear();
            let mut cuts = std::mem::take(&mut frame.branches);
            frame.graph.each_cut(|cut| cuts.push(Branch { cut, key: 0, rest: known, boxes: 0, promise: 0 }));
            cuts.retain_mut(|branch| {
                let cut = branch.cut;
                let at_stake = Bounds::within(frame.graph.boxes() - i32::from(cut.offer.boxes));
                if frame.known.lower >= target || frame.weigh(cut, at_stake).is_some() {
                    return false;
                }
                rest.copy_from(&frame.graph);
                rest.apply(cut);
                (branch.key, branch.rest) = self.look_up(rest);
                branch.boxes = rest.boxes();
                branch.promise = self.order.promise(&frame.graph, cut, rest);
                frame.weigh(cut, branch.rest).is_none()
            });
            frame.branches = cuts;
            frame.choose();
        }
        self.frames = frames;
        self.depth += 1;
    }

    /// Searches until the first frame's question is answered, or the meter calls for a stop.
    fn search(&mut self) -> Option<Bounds> {
        while !self.meter.is_due() {
            let [frame, next, ..] = &mut self.frames[self.depth - 1..] else { break };
            let is_reached = frame.known.lower >= frame.target;
            let Some(mut branch) = frame.branches.last().copied().filter(|_| !is_reached) else {
                match self.pop() {
                    bounds if self.depth == 0 => return Some(bounds),
                    _ => continue,
                }
            };
            match frame.weigh(branch.cut, branch.rest) {
                Some(true) => self.order.reward(branch.cut),
                Some(false) => {
                    frame.branches.pop();
                    frame.choose();
                }
                None => {
                    // The search of an earlier move may have passed through this graph.
                    branch.rest = branch.rest.and(self.table.get(branch.key, branch.boxes));
                    if frame.weigh(branch.cut, branch.rest).is_some() {
                        frame.branches.last_mut().unwrap().rest = branch.rest;
                        continue;
                    }
                    let target = branch.cut.offer.question(branch.rest, 1 - frame.target);
                    next.graph.copy_from(&frame.graph);
                    next.graph.apply(branch.cut);
                    self.push(branch.key, branch.rest, target);
                }
            }
        }
        None
    }

    /// Stores the answer of the top frame, and passes it down.
    fn pop(&mut self) -> Bounds {
        self.depth -= 1;
        let frame = &self.frames[self.depth];
        let mut bounds = frame.known;
        if bounds.lower < frame.target {
            bounds.upper = frame.ceiling;
        }
        self.table.put(frame.key, frame.graph.boxes(), bounds, self.nodes - frame.nodes_before);
        if let Some(branch) = self.frames[..self.depth].last_mut().and_then(|below| below.branches.last_mut())
        {
            branch.rest = bounds;
        }
        bounds
    }
}
