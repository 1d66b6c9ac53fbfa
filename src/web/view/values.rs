//! What each move is worth: its badge on the board, and the key that says whose values they are, with the best line.

use super::node::Node;
use super::scene::Scene;
use super::wording::with;
use crate::game::Move;
use crate::game::search::{Finding, Outcome};
use crate::play::controls::Control;
use crate::play::json::Object;
use crate::play::values::best_moves;
use crate::protocol::control::Action;

/// A badge of more characters than this is set smaller, or it would run into the next.
const LONGEST_BADGE: usize = 4;

/// The values on show.
pub struct Badges {
    findings: Vec<Finding>,
    best: Vec<Move>,
    /// The highest estimate, while no move is proven best.
    likeliest: Option<u8>,
}

/// A margin, an outcome, an estimate or a question mark.
fn short_value(scene: &Scene, finding: Finding) -> String {
    match (finding.margin.filter(|_| scene.keeps_score()), finding.chance) {
        (Some(margin @ ..0), _) => format!("−{}", margin.unsigned_abs()),
        (Some(0), _) => "0".into(),
        (Some(margin), _) => format!("+{margin}"),
        (None, Some(chance)) => scene.fill("badge.chance", with("number", chance)),
        (None, None) => scene.pick("badge", finding.outcome.map_or("unknown", Outcome::name)),
    }
}

impl Badges {
    pub fn on_show(scene: &Scene) -> Self {
        let findings = scene.session.values().unwrap_or_default();
        let mut best = best_moves(&findings);
        let likeliest = if best.is_empty() { findings.iter().filter_map(|it| it.chance).max() } else { None };
        // Where every move is as good as the next, none stands out.
        if best.len() == findings.len() {
            best.clear();
        }
        Self { findings, best, likeliest }
    }

    /// Draws the value of a move on its button, if it has one, and returns the words to add to the button's name.
    pub fn draw(&self, scene: &Scene, button: &mut Node, at: Move) -> Option<String> {
        let finding = *self.findings.iter().find(|finding| finding.at == at)?;
        let kind = match (finding.outcome, finding.chance) {
            (Some(outcome), _) => outcome.name(),
            (None, Some(_)) => "estimate",
            (None, None) => "unknown",
        };
        let (text, is_best) = (short_value(scene, finding), self.best.contains(&at));
        button
            .span("result")
            .part(if is_best { "result best" } else { "result" })
            .set("data-outcome", kind)
            .unspoken()
            .flag("data-long", text.chars().count() > LONGEST_BADGE)
            .flag("data-likeliest", finding.chance.is_some() && finding.chance == self.likeliest)
            .text(&text);

        // The name holds what is on show, for those who speak it, and spells out a number or a sign.
        let words = match finding.chance {
            Some(chance) => scene.fill("result.chance", with("number", chance)),
            None if scene.keeps_score() || finding.outcome.is_none() => {
                scene.append(text, scene.result(finding))
            }
            None => text,
        };
        Some(if is_best { scene.append(words, scene.say("move.best")) } else { words })
    }
}

/// "Values for player 1".
fn whose(scene: &Scene) -> Option<String> {
    Some(scene.about("values", scene.shown.status().turn()?, Object::new()))
}

/// What a screen reader is told once the search of the position on show has ended.
pub fn announcement(scene: &Scene) -> Option<String> {
    let findings = scene.session.values().filter(|_| !scene.session.is_valuing())?;
    let best = *best_moves(&findings).first()?;
    let finding = *findings.iter().find(|finding| finding.at == best)?;
    let values = scene.with_move(best).with("result", scene.result(finding));
    Some(scene.fill("values.announce", values.with("whose", whose(scene)?)))
}

/// Explains each kind of badge that is on the board.
fn draw_legend(scene: &Scene, legend: &mut Node) {
    let Badges { findings, best, .. } = Badges::on_show(scene);
    let is_working = scene.session.is_valuing();
    let has_unknown = findings.iter().any(|it| it.outcome.is_none() && it.chance.is_none());
    for (class, key, is_shown) in [
        ("key-best", "values.best", !best.is_empty()),
        ("key-proven", "values.proven", findings.iter().any(|it| it.outcome.is_some())),
        ("key-estimate", "values.estimate", findings.iter().any(|it| it.chance.is_some())),
        ("key-unknown", "values.unknown", has_unknown && !is_working),
        ("key-working", "review.working", is_working),
    ] {
        if let Some(entry) = legend.span(class).when(is_shown) {
            entry.text(scene.say(key));
        }
    }
}

/// A button for each move, which plays the line as far as that move. Where no move can be tried, it is only text.
fn draw_best_line(scene: &Scene, row: &mut Node, line: &[Move]) {
    row.span("line-heading").text(scene.say("values.line"));
    let end = scene.shown.continued(line);
    let movers = &end.movers()[scene.shown.moves().len()..];
    let list = row.span("line-moves").left_to_right().keep(line.len());
    for (index, (&at, &mover)) in line.iter().zip(movers).enumerate() {
        let node = if scene.session.can_try() {
            let name = scene.fill("values.play", scene.with_move(at));
            list.item(index, "button", "line-move")
                .acts(Action::PlayLine)
                .number("value", index + 1)
                .label(name)
        } else {
            list.item(index, "span", "line-move")
        };
        let starts_turn = index == 0 || movers[index - 1] != mover;
        scene
            .paint(node, Some(mover))
            .maybe("data-mark", starts_turn.then(|| scene.mark(mover)).as_deref())
            .sentence(end.game().write(at));
    }
}

/// The key has a place in the review's panel and one in the deck. `is_here` is whether this is the one in use.
pub fn draw_key(scene: &Scene, key: &mut Node, is_here: bool) {
    let mover = scene.session.values().and(scene.shown.status().turn());
    let Some(key) = key.exposed().when(is_here && mover.is_some()) else { return };
    scene
        .paint(key.paragraph("whose"), mover)
        .maybe("data-mark", mover.map(|seat| scene.mark(seat)).as_deref())
        .text(whose(scene).unwrap_or_default());
    draw_legend(scene, key.paragraph("value-legend"));
    let line = scene.session.best_line();
    let has_controls = scene.shows(Control::Analysis) || scene.shows(Control::Review);
    if let Some(row) = key.div("best-line").exposed().when(has_controls && !line.is_empty()) {
        draw_best_line(scene, row, line);
    }
}
