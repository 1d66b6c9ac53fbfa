//! Turns a save of an earlier format into the current one.

use crate::play::json::Json;
use crate::play::ladder::FIRST_LEVEL;
use crate::play::matches::Counted;

/// Version 1 holds one match, with its game attributes as an object, and has no ladder or identities.
///
/// An object's first field of a name is the one that is read, so the new fields go in front of the old.
pub fn from_version_1(old: &Json) -> Option<Json> {
    let (attributes, played) = (old.get("attributes"), old.get("match"));
    let (position, moves) = (attributes.text("position")?, played.text("moves")?);
    let mut signature = String::new();
    for name in ["size", "opponent", "strategy", "first"] {
        signature = signature + attributes.text(name)? + ",";
    }
    let keeps_size =
        [old.get("settings"), played].iter().all(|json| json.text("size") == attributes.text("size"));
    if !(position.is_empty() || (keeps_size && moves.as_bytes().starts_with(position.as_bytes()))) {
        return None;
    }

    // Each tab must come to the same identity, whenever it reads the match.
    let identity = (played.get("seed").fingerprint() ^ old.get("tallies").fingerprint()) as u32;
    let start = position.bytes().filter(|&byte| byte == b' ').count() + usize::from(!position.is_empty());
    let counted = if played.flag("counted")? { Counted::ThisEnding } else { Counted::No };
    let played = Json::object()
        .with("id", identity)
        .with("level", "auto")
        .with("start", start as u32)
        .with("counted", counted.name())
        .followed_by(played);
    let new = Json::object()
        .with("attributes", signature + position)
        .with("settings", Json::object().with("level", "auto").followed_by(old.get("settings")))
        .with("match", played)
        .with("level", FIRST_LEVEL);
    Some(new.followed_by(old))
}
