//! Turns a save of an earlier format into the current one.

use crate::game::text::Text;
use crate::play::json::Json;
use crate::play::ladder::FIRST_LEVEL;
use crate::play::matches::Counted;
use crate::play::reader::Reader;

/// Version 1 holds one match, with its game attributes as an object, and has no ladder or identities.
///
/// An object's first field of a name is the one that is read, so the new fields go in front of the old.
pub fn from_version_1(old: &Reader) -> Json {
    let [attributes, settings, played] =
        [old.within("attributes"), old.within("settings"), old.within("match")];
    let (position, size) = (attributes.text("position"), attributes.text("size"));
    let mut signature = Text::default();
    for name in &["size", "opponent", "strategy", "first"] {
        signature = signature + attributes.text(name) + ',';
    }
    if !position.is_empty() {
        old.require(settings.text("size") == size);
        old.require(played.text("size") == size);
        old.require(played.text("moves").starts_with(&*position));
    }

    // Each tab must come to the same identity, whenever it reads the match.
    let identity = (played.json.get("seed").fingerprint() ^ old.json.get("tallies").fingerprint()) as u32;
    let start = position.bytes().filter(|&byte| byte == b' ').count() + usize::from(!position.is_empty());
    let counted = if played.flag("counted") { Counted::ThisEnding } else { Counted::No };
    let played = Json::object()
        .with("id", identity)
        .with("level", "auto")
        .with("start", start)
        .with("counted", counted.name())
        .followed_by(played.json);
    Json::object()
        .with("attributes", signature + position)
        .with("settings", Json::object().with("level", "auto").followed_by(settings.json))
        .with("match", played)
        .with("level", FIRST_LEVEL)
        .followed_by(old.json)
}
