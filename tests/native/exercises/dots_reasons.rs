//! The words of each reason for a hint or a mistake in dots and boxes, checked by playing the lines that they speak of.

use std::collections::BTreeSet;

use pencil_games::dots::{Position, RULES};
use pencil_games::game::{Game, Move};

use super::dots_advice::positions;
use super::dots_puzzles::{gift, on_offer, opens_loop, pairs, takes};
use crate::expert::positions::{after, size};
use crate::reference::Reference;

/// Whether a line leaves all the boxes on offer, which are so many, in pairs that one line each will take.
fn hands_back(position: &Position, line: Move, boxes: usize) -> bool {
    on_offer(position) == boxes
        && gift(position, line) == boxes as i32
        && 2 * pairs(&position.after(line)) == boxes
}

/// Whether the player who takes what a line leaves has then only lines that give away three boxes or more.
fn keeps_control(position: &Position, line: Move) -> bool {
    let (rest, _) = position.after(line).after_captures();
    rest.legal_moves().into_iter().map(|next| gift(&rest, next)).min().is_some_and(|least| least >= 3)
}

/// Whether some order of captures leads to the choice of handing boxes back.
fn can_hand_back(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|line| {
        let is_now = hands_back(position, line, 2) || hands_back(position, line, 4);
        is_now || (takes(position, line) && can_hand_back(&position.after(line)))
    })
}

/// Whether the sentence for a code that needs no search is true. `better` must be proven better than `played`.
pub fn is_true_of_mistake(code: &str, position: &Position, played: Move, better: Move) -> bool {
    let (gave, would_give, offered) = (gift(position, played), gift(position, better), on_offer(position));
    let took_one = position.finished_by(played).count() == 1;
    let declines = |line| hands_back(position, line, 2) || hands_back(position, line, 4);
    let cuts_middle = |line| pairs(&position.after(line)) == 0 && !can_hand_back(&position.after(line));
    match code {
        "took-two" => took_one && hands_back(position, better, 2) && keeps_control(position, better),
        "took-four" => took_one && hands_back(position, better, 4) && keeps_control(position, better),
        "missed-hand-back" => {
            took_one && declines(better) && position.after(better).after_captures().0.undrawn() != 0
        }
        "wrong-order" => {
            takes(position, played)
                && takes(position, better)
                && !can_hand_back(&position.after(played))
                && can_hand_back(&position.after(better))
        }
        "declined" => takes(position, better) && declines(played) && keeps_control(position, played),
        "left-boxes" => takes(position, better) && gave > 0,
        "missed-sacrifice" => gave == 0 && matches!(would_give, 1 | 2),
        "offered-pair" => {
            (offered, gave, would_give) == (0, 2, 2)
                && can_hand_back(&position.after(played))
                && cuts_middle(better)
        }
        "chain-before-loop" => gave >= 3 && !opens_loop(position, played) && opens_loop(position, better),
        "opened-long-chain" => offered == 0 && gave >= 3 && would_give < 3 && !opens_loop(position, played),
        "opened-loop" => opens_loop(position, played) && !opens_loop(position, better),
        "gave-box" => (gave, would_give) == (1, 0),
        "gave-boxes" => gave > 1 && would_give == 0,
        "gave-more" => gave > would_give && would_give > 0,
        _ => false,
    }
}

#[test]
fn the_reason_for_a_mistake_is_true() {
    let mut codes = BTreeSet::new();
    for position in positions(1500) {
        let (reference, lines) = (Reference::solve(&position), position.legal_moves());
        let margin = |line| reference.margin_after(&position, line);
        for (played, better) in lines.iter().flat_map(|&one| lines.iter().map(move |&other| (one, other))) {
            if margin(played) < margin(better)
                && let Some(code) = position.why_mistake(played, better)
            {
                let is_true = is_true_of_mistake(code, &position, played, better);
                assert!(is_true, "{code}: {played:?} for {better:?} in {position:?}");
                codes.insert(code);
            }
        }
    }
    assert_eq!(codes.len(), 14, "{codes:?}");
}

#[test]
fn the_reason_for_a_hint_is_true_of_any_line() {
    let mut codes = BTreeSet::new();
    for position in positions(1500) {
        let least = position.legal_moves().into_iter().map(|line| gift(&position, line)).min();
        for line in position.legal_moves() {
            let (code, given) = (position.reason(line), gift(&position, line));
            let is_true = match code {
                "takes-box" => {
                    position.after(line).score(position.mover()) > position.score(position.mover())
                }
                "safe" => given == 0,
                "gives-least" => given > 0 && Some(given) == least,
                "declines-two" => hands_back(&position, line, 2) && keeps_control(&position, line),
                "declines-four" => hands_back(&position, line, 4) && keeps_control(&position, line),
                "sacrifice" => given > 0 && Some(given) > least,
                _ => false,
            };
            assert!(is_true, "{code}: {line:?} in {position:?}");
            codes.insert(code);
        }
    }
    assert_eq!(codes.len(), 6, "{codes:?}");
}

#[test]
fn nobody_has_control_while_safe_lines_remain() {
    let moves = RULES.read_moves(size(3, 3), "d2-d3 c4-d4 b4-c4 d3-d4 c2-c3 c3-c4").unwrap();
    let position = after(size(3, 3), &moves);
    let [played, better] = ["c3-d3", "c2-d2"].map(|line| position.read(line).unwrap());
    assert_eq!(position.why_mistake(played, better), Some("missed-hand-back"));
}
