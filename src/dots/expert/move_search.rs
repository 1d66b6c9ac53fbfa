//! How the work for one move is shared between proving, estimating and polishing.

use super::chance::{ESTIMATE, MOST_JUDGED_TURNS, chance};
use super::judgement;
use super::trap::set_trap;
use crate::book;
use crate::game::rng::Rng;
use crate::game::search::Outcome;
use crate::rules::Position;
use crate::solver::{Capturable, Findings, Graph, Prover, Root, Spent, Work};

/// On boards of up to so many boxes, Expert promises the best result from any position.
const BEST_RESULT_BOXES: u8 = 12;

/// And on these, the best margin.
const BEST_MARGIN_BOXES: u8 = 9;

/// The search for one move. Each stage leaves its best move so far in the findings.
pub struct MoveSearch {
    position: Position,
    pub root: Root,
    pub prover: Box<Prover>,
    findings: Findings,
}

impl MoveSearch {
    /// The position must be unfinished.
    pub async fn new(position: Position, mut prover: Box<Prover>, mut rng: Rng, findings: Findings) -> Self {
        let lines = Capturable::of(&position).sensible_lines(&position);
        let root = Root::new(&position, lines, &mut prover, &mut rng).await;
        findings.set(root.finding());
        Self { position, root, prover, findings }
    }

    /// Expert's move, for about `budget` work unless a promise needs more.
    pub async fn choose(&mut self, budget: Work) {
        self.decide(budget, self.is_promised()).await;
    }

    /// A move for about `budget` work, or with `must_prove`, for as much as a proof of the outcome takes.
    pub async fn decide(&mut self, mut budget: Work, must_prove: bool) {
        if self.root.candidates.len() == 1 {
            return;
        }
        if must_prove {
            let _ = self.settle(Work::MAX).await;
        } else {
            budget = self.estimate(budget, 4 * budget).await;
        }
        if self.settle(self.left_of(budget)).await.is_ok() {
            self.polish(self.left_of(budget).min(budget / 4)).await;
        }
    }

    /// The best move that can be found before the caller's clock stops the search, which may be at any time.
    pub async fn hint(&mut self, budget: Work) {
        self.report_with_chance().await;
        if !self.is_promised() {
            // Judgement does not shorten a proof, so where one is likely to come in time it gets little.
            let share = if self.root.likely_work() <= 2 * budget { 8 } else { 2 };
            self.estimate(budget / share, 8 * budget).await;
        }
        self.prover.meter.allow(Work::MAX);
        // The favourite changes as candidates are refuted, and each new one needs its chance.
        while self.root.margin().outcome().is_none() {
            self.report_with_chance().await;
            let _ = self.root.test_one(self.root.margin().next_target(), &mut self.prover).await;
        }
        self.findings.set(self.root.finding());
        self.root.widen(&mut self.prover, &self.findings).await;
    }

    /// Reports the best move so far. It has a chance unless a proof would come about as soon as an estimate.
    async fn report_with_chance(&mut self) {
        let best = self.root.finding();
        let favourite = self.root.candidates.iter().find(|candidate| candidate.line == best.at);
        if let Some(favourite) = favourite
            && self.root.likely_work() > ESTIMATE
        {
            self.findings.set(best.or_chance(chance(&favourite.after, &mut self.prover).await));
        } else {
            self.findings.set(best);
        }
    }

    /// Ranks the candidates by judgement, with more of `budget` the less likely it is that a proof would fit in it.
    /// One that looks dearer than `dearest_proof` gets none. Returns how much the move deserves in all.
    ///
    /// A proof then starts with the favourite, and if it runs out of work, the best candidate not refuted is played.
    async fn estimate(&mut self, budget: Work, dearest_proof: Work) -> Work {
        let turns = self.root.candidates.iter().map(|candidate| candidate.after.graph.turns()).max();
        let (for_judgement, in_all) = match self.root.likely_work() {
            _ if self.root.margin().outcome().is_some() => return budget,
            // So far from the end, the networks know nothing.
            _ if turns > Some(MOST_JUDGED_TURNS) => {
                self.open();
                return 0;
            }
            proof if proof <= budget / 2 => return budget,
            // Even a proof that cannot finish may refute the favourite.
            proof if proof <= dearest_proof => (budget / 4, budget),
            proof if proof <= budget * 1024 => (budget, budget),
            // Here a search tells little, and a quicker reply is worth more.
            _ => (budget / 2, 0),
        };
        let can_draw = self.position.grid().box_count().is_multiple_of(2);
        judgement::rank(&mut self.root, can_draw, for_judgement, &mut self.prover).await;
        self.findings.set(self.root.finding());
        in_all
    }

    /// Favours the safe line that leaves nearest to five links between junctions for every four turns. A plainer graph
    /// is soon solved, which leaves the opponent few moves on which to go wrong, and judgement is poor on a dense one.
    ///
    /// Where a box is on offer or no line is safe, the first candidate already takes the box or gives little away.
    fn open(&mut self) {
        let distance = |graph: &Graph| (4 * graph.inner_links()).abs_diff(5 * u32::from(graph.turns()));
        let nearest = (self.root.candidates.iter().enumerate())
            .filter(|(_, candidate)| {
                self.position.capture().is_none() && self.position.is_safe(candidate.line)
            })
            .min_by_key(|(_, candidate)| distance(&candidate.after.graph));
        if let Some((index, _)) = nearest {
            self.root.candidates.swap(0, index);
            self.findings.set(self.root.finding());
        }
    }

    /// Proves the outcome, if that takes no more than `work`.
    pub async fn settle(&mut self, work: Work) -> Result<(), Spent> {
        self.prover.meter.allow(work);
        self.root.settle(&mut self.prover, &self.findings).await
    }

    /// Chooses among the moves that keep a proven outcome: for a wide win, or else to give the opponent the most
    /// chances to go wrong.
    async fn polish(&mut self, work: Work) {
        let wants_margin = self.position.grid().box_count() <= BEST_MARGIN_BOXES;
        let is_won = self.root.margin().outcome() == Some(Outcome::Win);
        let has_safe_line =
            self.root.candidates.iter().any(|candidate| self.position.is_safe(candidate.line));
        let wants_trap = !is_won && has_safe_line && self.position.capture().is_none();
        if wants_margin || !wants_trap {
            self.prover.meter.allow(if wants_margin { Work::MAX } else { work });
            self.root.widen(&mut self.prover, &self.findings).await;
        }
        if wants_trap {
            self.prover.meter.allow(work);
            let _ = set_trap(&self.position, &mut self.root, wants_margin, &mut self.prover, &self.findings)
                .await;
        }
    }

    fn is_promised(&self) -> bool {
        let grid = self.position.grid();
        let follows_book = grid.size() == book::SIZE && self.position.undrawn().count_ones() <= book::HORIZON;
        grid.box_count() <= BEST_RESULT_BOXES || follows_book
    }

    fn left_of(&self, budget: Work) -> Work {
        budget.saturating_sub(self.prover.meter.done())
    }
}
