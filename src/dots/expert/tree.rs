//! Monte Carlo tree search over graphs, with the guide as its policy and the value network in place of play-outs.
//!
//! A vertex is a graph and a target for the player to move. Graphs of the same shape share a vertex, so the tree has
//! transpositions, and a vertex takes its chance afresh from its edges on every visit.

use super::vertex::{CERTAIN, Edge, Origin, Vertex, VertexId};
use crate::solver::networks::{Guide, ValueNetwork, guide, value};
use crate::solver::{Graph, Offer, Prover, Work};

/// With fewer turns left, a proof costs little more than an estimate.
const JUDGED_TURNS: u8 = 7;

/// The work of asking the value network, and of listing moves with the guide. Each is for a junction, and the graph as
/// a whole counts as two.
const ESTIMATING: Work = 14;
const EXPANDING: Work = 18;

/// The work of passing through a vertex, down and up again.
const PASSING: Work = 14;

const SLOTS: usize = 1 << 16;

/// The vertices that stand for every question whose answer is proven.
const YES: VertexId = 0;
const NO: VertexId = 1;

pub struct Tree<'a> {
    vertices: Vec<Vertex>,
    /// Finds a vertex by its key. A newer one replaces an older one.
    slots: Vec<VertexId>,
    /// The graphs that the search starts from.
    starts: Vec<&'a Graph>,
    guide: Guide,
    network: ValueNetwork,
}

impl<'a> Tree<'a> {
    pub fn new(starts: Vec<&'a Graph>) -> Self {
        Self {
            vertices: vec![Vertex::sure(true), Vertex::sure(false)],
            slots: vec![0; SLOTS],
            starts,
            guide: Guide::new(guide::WEIGHTS),
            network: ValueNetwork::new(value::WEIGHTS),
        }
    }

    /// The chance that a player who is made an offer reaches a target, given the two vertices of [`Self::choices`].
    pub fn chance(&self, choices: [VertexId; 2]) -> i32 {
        Vertex::chance_of_taker(&self.vertices, choices)
    }

    /// The questions that decide whether the taker of an offer reaches `target`: one that must be answered yes to
    /// succeed by taking, and one that must be answered no to succeed by declining.
    pub fn choices(
        &mut self,
        origin: Origin,
        offer: Offer,
        target: i32,
        prover: &mut Prover,
    ) -> [VertexId; 2] {
        let graph = self.graph(origin);
        let (by_taking, by_declining) = offer.thresholds(target);
        let mut choices = [YES; 2];
        for (choice, target) in choices.iter_mut().zip([Some(by_taking), by_declining]) {
            if let Some(target) = target {
                *choice = self.vertex(origin, &graph, target, prover);
            }
        }
        choices
    }

    /// One simulation: follows the most urgent edges down to one that is new, and updates the chances on the way back.
    pub fn simulate(&mut self, mut choices: [VertexId; 2], prover: &mut Prover) {
        let mut path = Vec::new();
        loop {
            prover.meter.charge(PASSING);
            let id = Vertex::likelier_choice(&self.vertices, choices);
            if self.vertices[id as usize].is_sure() {
                break;
            }
            path.push(id);
            if self.vertices[id as usize].edges.is_empty() {
                self.expand(id, prover);
            }
            let vertex = &self.vertices[id as usize];
            let (Some(index), target) = (vertex.most_urgent(&self.vertices), 1 - vertex.target) else {
                break;
            };
            let Edge { cut, visits, .. } = vertex.edges[index];
            choices = match visits {
                0 => self.choices(Origin::Cut(id, cut), cut.offer, target, prover),
                _ => vertex.edges[index].choices,
            };
            self.vertices[id as usize].visit(index, choices);
            if visits == 0 {
                break;
            }
        }
        while let Some(id) = path.pop() {
            self.vertices[id as usize].chance = self.vertices[id as usize].backed_up(&self.vertices);
        }
    }

    /// Makes a graph again. A vertex's edges name the junctions of the graph that it was first met as.
    fn graph(&self, origin: Origin) -> Graph {
        match origin {
            Origin::Start(index) => self.starts[usize::from(index)].clone(),
            Origin::Cut(parent, cut) => {
                let mut graph = self.graph(self.vertices[parent as usize].origin);
                graph.apply(cut);
                graph
            }
        }
    }

    /// Finds or adds the vertex of a question.
    fn vertex(&mut self, origin: Origin, graph: &Graph, target: i32, prover: &mut Prover) -> VertexId {
        let boxes = graph.boxes();
        let probe = prover.look_up(graph);
        let known =
            if graph.turns() < JUDGED_TURNS { prover.test_at_once(graph, target) } else { probe.value };
        if let Some(reaches) = known.reaches(target) {
            return if reaches { YES } else { NO };
        }
        // A value has the parity of the boxes, so two neighbouring targets ask the same thing.
        let key = probe.key.wrapping_add((target + boxes + 1) as u64 / 2);
        let slot = &mut self.slots[key as usize % SLOTS];
        if self.vertices[*slot as usize].key != key {
            prover.meter.charge(ESTIMATING * Work::from(graph.junction_count() + 2));
            let log_odds = self.network.log_odds(graph)[value::output(boxes, target)];
            let favourite = CERTAIN * CERTAIN / (CERTAIN + value::decay(CERTAIN, log_odds.abs()));
            let chance = if log_odds > 0 { favourite } else { CERTAIN - favourite };
            *slot = self.vertices.len() as VertexId;
            self.vertices.push(Vertex::estimated(key, origin, target, chance));
        }
        *slot
    }

    fn expand(&mut self, id: VertexId, prover: &mut Prover) {
        let graph = self.graph(self.vertices[id as usize].origin);
        prover.meter.charge(EXPANDING * Work::from(graph.junction_count() + 2));
        self.vertices[id as usize].add_edges(&graph, &mut self.guide);
    }
}
