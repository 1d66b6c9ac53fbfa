//! Everything that can be known of a graph without searching it.

use super::key::Keys;
use super::pieces::Endgames;
use super::{Bounds, Graph, Meter, Table, Work};

/// The work of looking up a graph, apart from its junctions.
const LOOK_UP: Work = 8;

/// Enough to find a graph in the table again, and what was last known of its value.
#[derive(Clone, Copy)]
pub struct Node {
    pub key: u64,
    boxes: i32,
    pub value: Bounds,
}

impl Node {
    /// Stands for a graph of this many boxes until it has been made.
    pub const fn unseen(boxes: i32) -> Self {
        Self { key: 0, boxes, value: Bounds::within(boxes) }
    }
}

pub struct Memory {
    table: Table,
    keys: Keys,
    endgames: Endgames,
    /// How many graphs have been hashed.
    pub nodes: u64,
}

impl Memory {
    pub fn new(table: Table) -> Self {
        Self { table, keys: Keys::new(), endgames: Endgames::new(), nodes: 0 }
    }

    /// The node of a graph, without what the table knows of it.
    pub fn name(&mut self, graph: &Graph, meter: &mut Meter) -> Node {
        meter.charge(LOOK_UP + Work::from(graph.junction_count()));
        let boxes = graph.boxes();
        if graph.junction_count() == 0 {
            let value = Bounds::exactly(self.endgames.value(graph.pieces()));
            return Node { key: graph.pieces().key(), boxes, value };
        }
        self.nodes += 1;
        Node { key: self.keys.of(graph), ..Node::unseen(boxes) }
    }

    /// Takes in whatever has been proven of a graph so far.
    #[inline(always)]
    pub fn refresh(&self, node: &mut Node) {
        node.value = node.value.and(self.table.get(node.key, node.boxes));
    }

    /// Stores a value whose proof began when the count of nodes stood at `since`.
    pub fn store(&mut self, node: Node, since: u64) {
        self.table.put(node.key, node.boxes, node.value, self.nodes - since);
    }
}
