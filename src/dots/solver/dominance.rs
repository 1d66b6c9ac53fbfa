//! Rules out cutting a link where cutting a shorter one between the same two ends is at least as good.
//!
//! Either cut leaves the same graph, but for the length of the link that survives. Cutting the shorter link gives away
//! fewer boxes now, and leaves as many more in the survivor, where at worst the opponent gets them later. That holds
//! unless those boxes could ever turn a short chain into a long one, which would change who has control.

use super::graph::{Cut, Graph, Opening};
use super::junction::{Link, Side};

#[inline(always)]
pub fn is_dominated(graph: &Graph, cut: Cut) -> bool {
    let Opening::Link(side) = cut.opens else { return false };
    let link = graph.link(side);
    let has_twin = graph.junction(side.junction()).links_to(link.to.junction()) > 1;
    has_twin & (link.boxes > 0) && has_better_twin(graph, side)
}

#[inline(never)]
fn has_better_twin(graph: &Graph, side: Side) -> bool {
    let link = graph.link(side);
    if link.to.junction() == side.junction() {
        return false;
    }
    side.all().any(|twin| {
        let shorter = graph.link(twin);
        if shorter.to.junction() != link.to.junction() || shorter.boxes >= link.boxes {
            return false;
        }
        let ends = [extension(graph, twin, side), extension(graph, shorter.to, link.to)];
        match shorter.boxes + ends[0].boxes + ends[1].boxes {
            3.. => true,
            // One box and two are both short, and both become long by joining any link that holds a box.
            1 => link.boxes == shorter.boxes + 1 && !ends.iter().any(|end| meets_safe_line(graph, end.to)),
            _ => false,
        }
    })
}

/// The boxes that the link on side `kept` gains at that end once side `cut` is drawn, and where it then ends.
fn extension(graph: &Graph, kept: Side, cut: Side) -> Link {
    let dissolves = kept != Side::GROUND && !graph.is_four_way(kept.junction());
    let third =
        kept.all().find(|&side| dissolves && side != kept && side != cut && graph.link(side) != Link::DRAWN);
    third.map_or(Link { to: kept, boxes: 0 }, |side| Link {
        boxes: graph.link(side).boxes + 1,
        ..graph.link(side)
    })
}

fn meets_safe_line(graph: &Graph, end: Side) -> bool {
    let is_safe = |link: Link| link.boxes == 0 && link != Link::DRAWN;
    end != Side::GROUND && end.all().any(|side| side != end && is_safe(graph.link(side)))
}
