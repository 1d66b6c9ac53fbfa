//! Expert's opening, and its play wherever a proof is out of reach: ranks the candidates by play-outs.
//!
//! A play-out makes random moves that give away as little as they can until few turns are left, and then asks the exact
//! solver. So chains, control and sacrifices are all judged rightly from there on, with no rule of thumb.

use crate::dots::solver::{AfterMove, Bounds, Candidate, Cut, Graph, Prover, Root, Work};
use crate::game::rng::Rng;

/// The solver takes over with this many turns left or one more, by chance. Moving first there is an edge of its own,
/// so a fixed number would favour one player, and make declining look better or worse than it is.
const SOLVED_TURNS: u8 = 8;

/// Whoever takes every box moves next, and having the choice of move usually wins, which random moves cannot show. So
/// Expert declines only if that wins this many times as often.
const TRUST_IN_TAKING: u32 = 4;

/// How a candidate has fared.
#[derive(Clone, Copy)]
struct Entrant {
    index: usize,
    points: u32,
}

/// Puts the candidates in order, best first, for about `work`.
///
/// This is successive halving: the work goes in equal parts to rounds that each drop the worse half, so the closest rivals get the most of it.
pub async fn rank(root: &mut Root, work: Work, prover: &mut Prover, rng: &mut Rng) {
    let (mut entrants, mut rivals) = line_up(&root.candidates);
    let rounds = Work::from(rivals.next_power_of_two().ilog2());
    prover.meter.allow(Work::MAX);
    while rivals > 1 {
        let end = prover.meter.done() + work / rounds;
        while prover.meter.done() < end {
            // All meet the same luck, so that their results differ by the move and little else.
            let luck = rng.next_u64() as u32;
            for entrant in &mut entrants[..rivals] {
                let after = &root.candidates[entrant.index].after;
                let trust = if after.keeps_turn() { TRUST_IN_TAKING } else { 1 };
                entrant.points += trust * play_out(after, luck, prover).await;
            }
        }
        // An insertion sort is a fraction of the standard one's size, and keeps equals in order.
        for sorted in 1..rivals {
            for place in (0..sorted).rev() {
                if entrants[place].points < entrants[place + 1].points {
                    entrants.swap(place, place + 1);
                }
            }
        }
        rivals = rivals.div_ceil(2);
    }
    root.candidates = entrants.iter().map(|entrant| root.candidates[entrant.index].clone()).collect();
}

/// An entrant for every candidate, and how many at the front are worth play-outs.
///
/// While there is a choice of safe lines, a sacrifice is made only on proof. Otherwise anything short of a long chain
/// is in the running, and so is declining.
fn line_up(candidates: &[Candidate]) -> (Vec<Entrant>, usize) {
    let safe = candidates.iter().filter(|candidate| candidate.after.gift() == 0).count();
    let (mut entrants, mut rivals) = (Vec::new(), 0);
    for (index, Candidate { after, .. }) in candidates.iter().enumerate() {
        let is_rival = after.gift() == 0 || safe < 2 && !after.gives_control();
        entrants.insert(if is_rival { rivals } else { index }, Entrant { index, points: 0 });
        rivals += usize::from(is_rival);
    }
    (entrants, rivals)
}

/// One play-out: 2 points for a win, 1 for a draw.
async fn play_out(after: &AfterMove, luck: u32, prover: &mut Prover) -> u32 {
    let mut graph = after.graph.clone();
    // Both are about the player who moves first in the graph after the move.
    let (mut lead, mut is_on_move) = (0, true);
    while graph.turns() > SOLVED_TURNS + (luck % 2) as u8 {
        let Some(cut) = modest_cut(&graph, luck) else { break };
        prover.meter.charge(graph.junction_count().into());
        graph.apply(cut);
        is_on_move = !is_on_move;
        lead += if is_on_move { 1 } else { -1 } * i32::from(cut.offer.boxes);
    }
    prover.meter.charge(1);
    prover.meter.pause().await;
    let mut value = Bounds::within(graph.boxes());
    loop {
        let at_start = if is_on_move { value } else { -value } + lead;
        let margin = after.margin_if(at_start);
        if let Some(outcome) = margin.outcome() {
            return outcome as u32;
        }
        let target = after.question(at_start, margin.next_target()) - lead;
        let Ok(answer) = prover.test(&graph, if is_on_move { target } else { 1 - target }).await else {
            return 0;
        };
        value = value.and(answer);
    }
}

/// A move that gives away as little as any, unless every move gives away control.
fn modest_cut(graph: &Graph, luck: u32) -> Option<Cut> {
    let (mut least, mut chosen) = (u64::MAX, None);
    graph.each_cut(|cut| {
        let rank = u64::from(cut.offer.boxes) << 32 | Rng::new(luck, cut.place()).next_u64() >> 32;
        if rank < least && cut.offer.price == 0 {
            (least, chosen) = (rank, Some(cut));
        }
    });
    chosen
}
