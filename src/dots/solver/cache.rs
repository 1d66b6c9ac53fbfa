//! Everything that can be known of a graph without searching it.

use super::bounds::Bounds;
use super::budget::{Meter, Work};
use super::graph::Graph;
use super::key::Keys;
use super::pieces::Endgames;
use super::table::TranspositionTable;

/// The work of looking up a graph, apart from its junctions.
const LOOK_UP: Work = 8;

/// Enough to find a graph in the table again, and what was last known of its value.
#[derive(Clone, Copy)]
pub struct Probe {
    pub key: u64,
    boxes: i32,
    pub value: Bounds,
}

impl Probe {
    /// Stands for a graph of this many boxes until it has been made.
    pub const fn unseen(boxes: i32) -> Self {
        Self { key: 0, boxes, value: Bounds::within(boxes) }
    }
}

pub struct ValueCache {
    table: TranspositionTable,
    keys: Keys,
    endgames: Endgames,
    /// How many graphs have been hashed.
    pub nodes: u64,
}

impl ValueCache {
    pub fn new(table: TranspositionTable) -> Self {
        Self { table, keys: Keys::new(), endgames: Endgames::new(), nodes: 0 }
    }

    /// The probe for a graph, without what the table knows of it.
    pub fn name(&mut self, graph: &Graph, meter: &mut Meter) -> Probe {
        meter.charge(LOOK_UP + Work::from(graph.junction_count()));
        let boxes = graph.boxes();
        if graph.junction_count() == 0 {
            let value = Bounds::exactly(self.endgames.value(graph.pieces()));
            return Probe { key: graph.pieces().key(), boxes, value };
        }
        self.nodes += 1;
        Probe { key: self.keys.of(graph), ..Probe::unseen(boxes) }
    }

    /// Takes in whatever has been proven of a graph so far.
    #[inline(always)]
    pub fn refresh(&self, probe: &mut Probe) {
        probe.value = probe.value.and(self.table.get(probe.key, probe.boxes));
    }

    /// Stores a value whose proof began when the count of nodes stood at `since`.
    pub fn store(&mut self, probe: Probe, since: u64) {
        self.table.put(probe.key, probe.boxes, probe.value, self.nodes - since);
    }
}
