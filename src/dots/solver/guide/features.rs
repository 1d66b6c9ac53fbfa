//! What the network is told about a graph. Each fact is a number, which picks one of a block of rows of weights.

use crate::dots::solver::graph::{Cut, Graph, Opening};
use crate::dots::solver::junction::Side;
use crate::dots::solver::pieces::Piece;

/// How many values each of [`of_question`]'s facts can have.
const RANGES: [usize; 5] = [16, 17, 9, 12, 8];
pub const QUESTION_ROWS: usize = RANGES[0] + RANGES[1] + RANGES[2] + RANGES[3] + RANGES[4];

/// A link of 0 to 4 or more boxes leads to the ground, to its own junction, beside another link, or anywhere else.
pub const LINK_ROWS: usize = 4 * 5;

/// A move cuts a link, or opens a chain of one, two or more boxes, or a loop.
pub const MOVE_ROWS: usize = LINK_ROWS + 4;

/// What no junction can see: the target, the pieces and the stage of play.
pub fn of_question(graph: &Graph, target: i32) -> [usize; 5] {
    let pieces = graph.pieces();
    let (chains, loops) = (pieces.count(Piece::Chain) as i32, pieces.count(Piece::Loop) as i32);
    let (short, long) = (pieces.boxes(Piece::Short), pieces.boxes(Piece::Chain) + pieces.boxes(Piece::Loop));
    let turns = i32::from(graph.turns());
    // As things stand, this decides who must open the first long chain.
    let parity = (turns + chains) % 2;
    // A value has the parity of the boxes, so two neighbouring targets ask the same thing: to exceed this.
    let hurdle = target - 1 + ((target + graph.boxes()) & 1);
    let worth_of_control = long - 4 * chains - 8 * loops;
    let boxes_in_links = graph.boxes() - short - long - graph.junction_count() as i32;
    let facts = [
        4 * short + 2 * parity + i32::from(long > 0),
        hurdle + 8,
        worth_of_control + 4,
        boxes_in_links / 2,
        turns - 6,
    ];
    let mut first = 0;
    std::array::from_fn(|fact| {
        let row = first + (facts[fact].max(0) as usize).min(RANGES[fact] - 1);
        first += RANGES[fact];
        row
    })
}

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
