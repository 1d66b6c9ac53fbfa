//! What a line leads to, in terms that the prover can work on.

use super::bounds::Bounds;
use super::budget::Spent;
use super::cache::Probe;
use super::capturable::Capturable;
use super::graph::Graph;
use super::offer::Offer;
use super::prover::Prover;
use crate::game::Move;
use crate::rules::Position;

/// The final margin after a line, for the player who draws it, as a function of the value of one graph.
#[derive(Clone)]
pub struct AfterMove {
    pub graph: Graph,
    rest: Probe,
    terms: Terms,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Terms {
    /// The boxes on offer after the line, and the lead of the player who can take them.
    offer: Offer,
    lead: i32,
    keeps_turn: bool,
}

impl AfterMove {
    pub fn new(position: &Position, line: Move, prover: &mut Prover) -> Self {
        let next = position.after(line);
        let capturable = Capturable::of(&next);
        let graph = Graph::new(next.grid(), capturable.rest);
        let rest = prover.look_up(&graph);
        // Reading a board costs several times as much as hashing its graph.
        prover.meter.charge(u64::from(next.grid().line_count()) * 4);
        let keeps_turn = next.mover() == position.mover();
        Self { graph, rest, terms: Terms { offer: capturable.offer, lead: next.lead(), keeps_turn } }
    }

    /// Whether two lines lead to the same thing, so that only one needs a search.
    pub fn is_like(&self, other: &Self) -> bool {
        self.rest.key == other.rest.key && self.terms == other.terms
    }

    /// Whether the line makes this offer, and leaves the graph with this key.
    pub(super) fn leaves(&self, offer: Offer, key: u64) -> bool {
        self.terms.offer == offer && self.rest.key == key
    }

    pub fn keeps_turn(&self) -> bool {
        self.terms.keeps_turn
    }

    /// How many boxes the line lets the other player take.
    pub fn gift(&self) -> u8 {
        if self.terms.keeps_turn { 0 } else { self.terms.offer.boxes }
    }

    /// Whether the line lets the other player choose between taking those boxes and keeping control.
    pub fn gives_control(&self) -> bool {
        !self.terms.keeps_turn && self.terms.offer.price > 0
    }

    /// Lower for a line that is likely to be good and cheap to prove.
    pub fn rank(&self) -> u32 {
        4 * u32::from(self.gift()) + self.graph.inner_links()
    }

    /// What is proven of the final margin.
    pub fn margin(&self) -> Bounds {
        self.margin_if(self.rest.value)
    }

    /// The final margin, were the graph worth `rest`.
    pub fn margin_if(&self, rest: Bounds) -> Bounds {
        let for_taker = self.terms.offer.worth(rest) + self.terms.lead;
        if self.terms.keeps_turn { for_taker } else { -for_taker }
    }

    /// Takes in whatever other searches have proven of the graph.
    pub fn refresh(&mut self, prover: &Prover) {
        prover.refresh(&mut self.rest);
    }

    /// Proves whether the final margin is at least `target`.
    pub async fn reaches(&mut self, target: i32, prover: &mut Prover) -> Result<bool, Spent> {
        loop {
            if let Some(answer) = self.margin().reaches(target) {
                return Ok(answer);
            }
            let question = self.question(self.rest.value, target);
            self.rest.value = self.rest.value.and(prover.test(&self.graph, question).await?);
        }
    }

    /// A target for a graph known to be worth `rest`, whose test helps to tell whether the margin reaches `target`.
    pub fn question(&self, rest: Bounds, target: i32) -> i32 {
        let (offer, target) = self.for_taker(target);
        offer.question(rest, target)
    }

    /// What the player to move after the line is offered, and the margin over the open boxes that decides whether the
    /// final margin reaches `target`.
    pub fn for_taker(&self, target: i32) -> (Offer, i32) {
        let Terms { offer, lead, keeps_turn } = self.terms;
        (offer, if keeps_turn { target } else { 1 - target } - lead)
    }
}
