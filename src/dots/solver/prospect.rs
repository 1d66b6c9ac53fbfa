//! What a line leads to, in terms that the prover can work on.

use super::offer::Offer;
use super::{Bounds, Graph, Prover, Spent, Spoils};
use crate::dots::Position;
use crate::game::Move;

/// The final margin after a line, for the player who draws it, as a function of the value of one graph.
pub struct Prospect {
    pub graph: Graph,
    /// What is known of the graph's value.
    rest: Bounds,
    key: u64,
    terms: Terms,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Terms {
    /// The boxes on offer after the line, and the lead of the player who can take them.
    offer: Offer,
    lead: i32,
    keeps_turn: bool,
}

impl Prospect {
    pub fn new(position: &Position, line: Move, prover: &mut Prover) -> Self {
        let after = position.after(line);
        let spoils = Spoils::of(&after);
        let graph = Graph::new(after.grid(), spoils.rest);
        let (key, rest) = prover.look_up(&graph);
        // Reading a board costs several times as much as hashing its graph.
        prover.meter.charge(u64::from(after.grid().line_count()) * 4);
        let keeps_turn = after.mover() == position.mover();
        Self { graph, rest, key, terms: Terms { offer: spoils.offer, lead: after.lead(), keeps_turn } }
    }

    /// Whether two lines lead to the same thing, so that only one needs a search.
    pub fn is_like(&self, other: &Self) -> bool {
        self.key == other.key && self.terms == other.terms
    }

    /// How many boxes the line lets the other player take.
    pub fn gift(&self) -> u8 {
        if self.terms.keeps_turn { 0 } else { self.terms.offer.boxes }
    }

    /// What is proven of the final margin.
    pub fn margin(&self) -> Bounds {
        self.margin_if(self.rest)
    }

    /// The final margin, were the graph worth `rest`.
    pub fn margin_if(&self, rest: Bounds) -> Bounds {
        let for_taker = self.terms.offer.worth(rest) + self.terms.lead;
        if self.terms.keeps_turn { for_taker } else { -for_taker }
    }

    /// Takes in whatever other searches have proven of the graph.
    pub fn refresh(&mut self, prover: &Prover) {
        self.rest = self.rest.and(prover.recall(self.key, &self.graph));
    }

    /// Proves whether the final margin is at least `target`.
    pub async fn reaches(&mut self, target: i32, prover: &mut Prover) -> Result<bool, Spent> {
        let Terms { offer, lead, keeps_turn } = self.terms;
        let for_taker = if keeps_turn { target } else { 1 - target };
        loop {
            if let Some(answer) = self.margin().reaches(target) {
                return Ok(answer);
            }
            let question = offer.question(self.rest, for_taker - lead);
            self.rest = self.rest.and(prover.test(&self.graph, question).await?);
        }
    }
}
