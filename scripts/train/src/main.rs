//! Trains a network of dots and boxes: `npm run train value` or `npm run train guide`.
//!
//! Progress is kept in `build/train`, so a run that was interrupted goes on where it stopped.

mod body;
mod guide;
mod learner;
#[allow(dead_code)]
#[path = "../../../tests/native/expert/positions.rs"]
mod positions;
mod value;

use std::error::Error;
use std::fs;
use std::path::Path;

/// Candle allocates a buffer for every operation, and the system's allocator gives large ones straight back.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const USAGE: &str =
    "use: npm run train value|guide [PERCENT], where a percentage below 100 is a trial that ships nothing";

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let name = std::env::args().nth(1).ok_or(USAGE)?;
    let train = match name.as_str() {
        "value" => value::train,
        "guide" => guide::train,
        _ => return Err(USAGE.into()),
    };
    let percent = std::env::args().nth(2).map_or(Some(100), |text| text.parse().ok());
    let percent = percent.filter(|percent| (1..=100).contains(percent)).ok_or(USAGE)?;

    let folder = root.join(format!("build/train/{name}-{percent}"));
    fs::create_dir_all(&folder)?;
    let weights = train(&folder, percent)?;
    let shipped = root.join("src/dots/solver/networks");
    let file = if percent == 100 { &shipped } else { &folder }.join(name + ".bin");
    fs::write(&file, weights)?;
    println!("Wrote {}. To train afresh, delete {}.", file.display(), folder.display());
    Ok(())
}
