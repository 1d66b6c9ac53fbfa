//! What the networks are told about a graph. Each fact is a number, which picks one of a block of rows of weights.

use crate::solver::graph::{Cut, Graph, Opening};
use crate::solver::junction::Side;
use crate::solver::pieces::Piece;

/// How many values each fact can have, of [`of_question`] and of [`of_graph`].
const QUESTION_RANGES: [usize; 5] = [16, 17, 9, 12, 8];
pub const QUESTION_ROWS: usize = 62;
const GRAPH_RANGES: [usize; 7] = [16, 12, 12, 12, 2, 10, 14];
pub const GRAPH_ROWS: usize = 78;

/// A link of 0 to 4 or more boxes leads to the ground, to its own junction, beside another link, or anywhere else.
pub const LINK_ROWS: usize = 4 * 5;

/// A move cuts a link, or opens a chain of one, two or more boxes, or a loop.
pub const MOVE_ROWS: usize = LINK_ROWS + 4;

/// What no junction can see of a graph.
struct Overview {
    /// As things stand, this decides who must open the first long chain.
    parity: i32,
    /// The short pieces, the parity, and whether there is a long piece, as one number below 16.
    stand: i32,
    /// What the long pieces yield to a player who declines them all.
    worth_of_control: i32,
    boxes_in_links: i32,
}

impl Overview {
    fn of(graph: &Graph) -> Self {
        let pieces = graph.pieces();
        let (chains, loops) = (pieces.count(Piece::Chain) as i32, pieces.count(Piece::Loop) as i32);
        let (short, long) =
            (pieces.boxes(Piece::Short), pieces.boxes(Piece::Chain) + pieces.boxes(Piece::Loop));
        let parity = (i32::from(graph.turns()) + chains) % 2;
        Self {
            parity,
            stand: 4 * short + 2 * parity + i32::from(long > 0),
            worth_of_control: long - 4 * chains - 8 * loops,
            boxes_in_links: graph.boxes() - short - long - graph.junction_count() as i32,
        }
    }
}

/// Gives each fact a block of rows of its own, and the row in it that is nearest to its value.
fn rows<const COUNT: usize>(facts: [i32; COUNT], ranges: [usize; COUNT]) -> [usize; COUNT] {
    let mut first = 0;
    std::array::from_fn(|fact| {
        let row = first + (facts[fact].max(0) as usize).min(ranges[fact] - 1);
        first += ranges[fact];
        row
    })
}

/// The guide's facts: the target, the pieces and the stage of play.
pub fn of_question(graph: &Graph, target: i32) -> [usize; 5] {
    let Overview { stand, worth_of_control, boxes_in_links, .. } = Overview::of(graph);
    // A value has the parity of the boxes, so two neighbouring targets ask the same thing: to exceed this.
    let hurdle = target - 1 + ((target + graph.boxes()) & 1);
    let turns = i32::from(graph.turns());
    rows([stand, hurdle + 8, worth_of_control + 4, boxes_in_links / 2, turns - 6], QUESTION_RANGES)
}

/// The value network's facts. One more safe line or long chain can turn a result round, and a sum of messages counts
/// badly, so those are counted for it.
pub fn of_graph(graph: &Graph) -> [usize; 7] {
    let Overview { parity, stand, worth_of_control, boxes_in_links } = Overview::of(graph);
    let (mut safe, mut long) = (0, 0);
    graph.each_cut(|cut| {
        safe += i32::from(cut.offer.boxes == 0);
        long += i32::from(cut.offer.price > 0 && matches!(cut.opens, Opening::Link(_)));
    });
    let facts = [
        stand,
        worth_of_control + 4,
        boxes_in_links / 2,
        i32::from(graph.turns()) - 7,
        graph.boxes() % 2,
        2 * long.min(4) + parity,
        2 * safe.min(6) + parity,
    ];
    rows(facts, GRAPH_RANGES)
}

#[inline(always)]
pub fn of_link(graph: &Graph, side: Side) -> usize {
    let link = graph.link(side);
    let far = link.to.junction();
    let kind = if link.to == Side::GROUND {
        0
    } else if far == side.junction() {
        1
    } else if graph.junction(side.junction()).links_to(far) > 1 {
        2
    } else {
        3
    };
    5 * kind + usize::from(link.boxes.min(4))
}

pub fn of_move(graph: &Graph, cut: Cut) -> usize {
    match cut.opens {
        Opening::Link(side) => of_link(graph, side),
        Opening::Piece(Piece::Loop) => LINK_ROWS + 3,
        Opening::Piece(_) => LINK_ROWS + usize::from(cut.offer.boxes.min(3)) - 1,
    }
}
