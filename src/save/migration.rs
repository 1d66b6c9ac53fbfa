//! Turns a save of an earlier format into the current one.

use crate::play::json::{BadShape, FromJson, Json, Object, require};
use crate::play::ladder::FIRST_LEVEL;
use crate::play::matches::Counted;

/// Version 1 holds one match, with its game attributes as an object, and has no ladder or identities.
pub fn from_version_1(old: &Json) -> Result<Json, BadShape> {
    let (attributes, settings, played) = (old.get("attributes"), old.get("settings"), old.get("match"));
    let (position, size) = (attributes.text("position")?, attributes.text("size")?);
    let signature = [
        size,
        attributes.text("opponent")?,
        attributes.text("strategy")?,
        attributes.text("first")?,
        position,
    ];
    if !position.is_empty() {
        require(settings.text("size")? == size && played.text("size")? == size)?;
        require(played.text("moves")?.starts_with(position))?;
    }

    // Each tab must come to the same identity, whenever it reads the match.
    let identity = (played.get("seed").fingerprint() ^ old.get("tallies").fingerprint()) as u32;
    let counted = if played.field("counted")? { Counted::ThisEnding } else { Counted::No };
    let played = Object::from_json(played)?
        .with("id", identity)
        .with("level", "auto")
        .with("start", position.split_ascii_whitespace().count())
        .with("counted", counted.name());
    let save = Object::from_json(old)?
        .with("attributes", signature.join(","))
        .with("settings", Object::from_json(settings)?.with("level", "auto"))
        .with("match", played)
        .with("level", FIRST_LEVEL);
    Ok(save.into())
}
