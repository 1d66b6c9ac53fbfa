//! One question of the tree search, its moves, and the rule (PUCT) that says which to try next.

use crate::solver::networks::{Guide, value};
use crate::solver::{Cut, Graph, is_dominated};

/// A chance of one.
pub const CERTAIN: i32 = 1 << 12;

/// A vertex keeps so many of the guide's favourites.
const MOST_EDGES: usize = 16;

/// A place in the tree's list of vertices.
pub type VertexId = u32;

/// Where a graph comes from.
#[derive(Clone, Copy)]
pub enum Origin {
    Start(u8),
    Cut(VertexId, Cut),
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub cut: Cut,
    /// The guide's chance that this is the move to play.
    prior: u16,
    pub visits: u16,
    /// What the other player can make of the move, by taking and by declining. They are known from the first visit.
    pub choices: [VertexId; 2],
}

impl Edge {
    /// That a move that has been visited reaches its target.
    fn chance(&self, all: &[Vertex]) -> i32 {
        CERTAIN - Vertex::chance_of_taker(all, self.choices)
    }
}

pub struct Vertex {
    pub key: u64,
    pub origin: Origin,
    pub target: i32,
    /// That the player to move reaches the target: as the search now sees it, and as the network did.
    pub chance: i32,
    estimate: i32,
    visits: u32,
    /// The guide's favourite first, which is also the order of their first visits.
    pub edges: Vec<Edge>,
}

impl Vertex {
    pub fn sure(reaches: bool) -> Self {
        Self { chance: CERTAIN * i32::from(reaches), ..Self::estimated(0, Origin::Start(0), 0, 0) }
    }

    /// An estimate is never sure, so that the search goes on to test it.
    pub fn estimated(key: u64, origin: Origin, target: i32, chance: i32) -> Self {
        let chance = chance.clamp(1, CERTAIN - 1);
        Self { key, origin, target, chance, estimate: chance, visits: 0, edges: Vec::new() }
    }

    pub fn is_sure(&self) -> bool {
        self.chance % CERTAIN == 0
    }

    /// The taker's chances by taking and by declining.
    fn both(all: &[Self], [taking, declining]: [VertexId; 2]) -> (i32, i32) {
        (all[taking as usize].chance, CERTAIN - all[declining as usize].chance)
    }

    pub fn chance_of_taker(all: &[Self], choices: [VertexId; 2]) -> i32 {
        let (taking, declining) = Self::both(all, choices);
        taking.max(declining)
    }

    pub fn likelier_choice(all: &[Self], choices: [VertexId; 2]) -> VertexId {
        let (taking, declining) = Self::both(all, choices);
        choices[usize::from(declining > taking)]
    }

    /// Lists the guide's favourites among the moves that could reach the target.
    pub fn add_edges(&mut self, graph: &Graph, guide: &mut Guide) {
        guide.read(graph, self.target);
        let mut ranked: Vec<(i32, Cut)> = Vec::new();
        for cut in graph.cuts() {
            if cut.offer.at_best(graph.boxes()) >= self.target && !is_dominated(graph, cut) {
                let score = guide.score(graph, cut);
                ranked.insert(ranked.iter().filter(|other| other.0 >= score).count(), (score, cut));
            }
        }
        ranked.truncate(MOST_EDGES);
        // The guide seeks the one shortest proof, so it is far too sure of itself for a search that wants any win.
        let weight = |score: i32| value::decay(CERTAIN, (ranked[0].0 - score) * 2 / 5).max(1);
        let total: i32 = ranked.iter().map(|&(score, _)| weight(score)).sum();
        let edge = |&(score, cut)| Edge {
            cut,
            prior: (CERTAIN * weight(score) / total) as u16,
            visits: 0,
            choices: [0; 2],
        };
        self.edges = ranked.iter().map(edge).collect();
    }

    /// The edge with the best sum of its chance and of a bonus for being little tried, unless all are sure to fail.
    /// One that is untried is taken to be a little worse than the vertex.
    pub fn most_urgent(&self, all: &[Self]) -> Option<usize> {
        // The square root is in 16ths.
        let curiosity = (256 * (self.visits + 1)).isqrt() as i32 * 4 / 5;
        let (mut best, mut top) = (None, i32::MIN);
        for (index, edge) in self.edges.iter().enumerate() {
            let is_new = edge.visits == 0;
            let chance = if is_new { 1 + self.chance * 4 / 5 } else { edge.chance(all) };
            let urgency = chance + curiosity * i32::from(edge.prior) / (16 * (1 + i32::from(edge.visits)));
            if chance > 0 && urgency > top {
                (best, top) = (Some(index), urgency);
            }
            if is_new {
                break;
            }
        }
        best
    }

    pub fn visit(&mut self, index: usize, choices: [VertexId; 2]) {
        let edge = &mut self.edges[index];
        (edge.visits, edge.choices) = (edge.visits.saturating_add(1), choices);
        self.visits += 1;
    }

    /// The mean of the edges' chances, raised a quarter of the way to the best. In the mean, the network's estimate counts
    /// once and each edge as often as it was visited. The best alone would pass on every error, and the mean alone every
    /// bad move.
    ///
    /// One edge that is sure to succeed settles the question, and so does the sure failure of them all.
    pub fn backed_up(&self, all: &[Self]) -> i32 {
        let (mut sum, mut count, mut best) = (self.estimate as u32, 1, 0);
        for edge in &self.edges {
            if edge.visits == 0 {
                best = best.max(1);
                break;
            }
            let chance = edge.chance(all);
            let weight = if chance > 0 { u32::from(edge.visits) } else { 0 };
            (sum, count, best) = (sum + weight * chance as u32, count + weight, best.max(chance));
        }
        let mean = (sum / count) as i32;
        if best % CERTAIN == 0 { best } else { mean.max((3 * mean + best) / 4) }
    }
}
