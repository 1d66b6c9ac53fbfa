//! The one thing that a review says at a time: of the match at its key move and at its end, and else of the move on show.

use super::foresight;
use super::node::Node;
use super::review_text;
use super::scene::Scene;
use super::screen::Branch;
use super::wording::join;
use crate::game::search::Finding;
use crate::game::{Move, Seat};

/// The move that was played at this index, and the better one, each with what is proven of it for its player.
fn compare(scene: &Scene, index: usize, better: Move) -> [Finding; 2] {
    let (history, proofs) = (scene.session.history(), scene.session.review().proofs());
    let sign = if history.movers()[index] == Seat::First { 1 } else { -1 };
    let margin = |ply| proofs.lead(ply).map(|lead| sign * lead);
    let assessment = scene.session.assess(index);
    // A move can be proven to keep the outcome without being the one that keeps the margin.
    let keeps_margin = assessment.cost.is_some_and(|(_, best)| best == better);
    [
        Finding {
            outcome: assessment.after,
            margin: margin(index + 1),
            ..Finding::unproven(history.moves()[index])
        },
        Finding {
            outcome: assessment.before,
            margin: if keeps_margin { margin(index) } else { None },
            ..Finding::unproven(better)
        },
    ]
}

/// Each of the two moves is a button where the reason follows it up on the board.
fn draw_comparison(scene: &Scene, row: &mut Node, index: usize, better: Move) {
    let mover = scene.session.history().movers()[index];
    for (place, (branch, finding)) in Branch::BOTH.into_iter().zip(compare(scene, index, better)).enumerate()
    {
        let node = if foresight::line(scene, branch).is_empty() {
            row.item(place, "span", "option")
        } else {
            row.item(place, "button", "option")
                .acts(branch.action())
                .toggle("aria-pressed", foresight::branch(scene) == Some(branch))
        };
        let values = scene.with_move(finding.at).with("result", scene.result(finding));
        scene
            .paint(node, (branch == Branch::Played).then_some(mover))
            .flag("data-better", branch == Branch::Better)
            .sentence(scene.fill("review.option", values));
    }
}

pub fn draw(scene: &Scene, statement: &mut Node) {
    let (session, ply) = (scene.session, scene.shown.moves().len());
    let is_key_move = scene.key_ply() == Some(ply);
    let has_summary = scene.is_open() && (is_key_move || ply == session.history().moves().len());
    if let Some(summary) = statement.paragraph("summary").exposed().when(has_summary) {
        summary.text(review_text::summary(scene));
    }

    // Under the summary, the two moves side by side say what the move did, and the text only has to say why.
    let better = session.better_move_on_show();
    let text = match better {
        Some(_) if is_key_move => {
            let moved = scene.moved(ply - 1, &scene.shown.moves()[ply - 1..]);
            review_text::reason(scene, ply - 1).into_iter().fold(moved, join)
        }
        _ => review_text::verdict(scene),
    };
    statement.paragraph("verdict").exposed().sentence(text);
    if let (Some(row), Some(better)) = (statement.div("options").when(better.is_some()), better) {
        draw_comparison(scene, row, ply - 1, better);
    }
    let invites = session.can_try() && !session.is_analysing() && better.is_none();
    if let Some(invitation) = statement.paragraph("invitation").when(invites) {
        invitation.text(scene.say("review.try"));
    }
}
