//! Trains the solver's guide: `npm run guide:label`, then `npm run guide:fit`.

mod fit;
mod label;
#[allow(dead_code)]
#[path = "../../../tests/native/expert/positions.rs"]
mod positions;
mod sample;
mod tape;

use sample::Sample;
use std::error::Error;
use std::fs;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/build/guide-samples.jsonl");
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/dots/solver/guide/weights.bin");

fn main() -> Result<(), Box<dyn Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("label") => {
            fs::create_dir_all(concat!(env!("CARGO_MANIFEST_DIR"), "/build"))?;
            fs::write(
                SAMPLES,
                label::all().iter().map(|sample| sample.to_json() + "\n").collect::<String>(),
            )?;
        }
        Some("fit") => {
            let text = fs::read_to_string(SAMPLES)
                .map_err(|error| format!("{SAMPLES}: {error}. Run `npm run guide:label` first."))?;
            fs::write(WEIGHTS, fit::weights(text.lines().map(Sample::from_json).collect::<Result<_, _>>()?))?;
        }
        _ => return Err("use: label | fit".into()),
    }
    Ok(())
}
