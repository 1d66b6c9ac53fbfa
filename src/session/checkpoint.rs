//! A session as plain data, which stands in for it while its element is off the page, and after a trap.
//!
//! A checkpoint includes what the store lacks. It is never stored, so it has no version.

use super::message::Situation;
use super::state::{Claim, Session, SetAside, Sitting};
use crate::game::Rules;
use crate::play::json::Json;
use crate::save::format;
use crate::save::sync::SaveSync;

fn write_sitting(sitting: &Sitting) -> Json {
    format::write_progress(&sitting.progress)
        .with("sync", sitting.sync.checkpoint())
        .with("claim", sitting.claim.name())
}

fn read_sitting(rules: &'static Rules, json: &Json) -> Option<Sitting> {
    Some(Sitting {
        progress: format::read_progress(rules, json)?,
        sync: SaveSync::resume(rules, json.get("sync"))?,
        claim: Claim::named(json.text("claim")?)?,
    })
}

impl Session {
    pub fn checkpoint(&self) -> Json {
        let aside = |aside: &SetAside| write_sitting(&aside.sitting).with("faults", aside.faults as u32);
        write_sitting(&self.sitting)
            .with("aside", self.aside.as_ref().map(aside))
            .with("unready", self.unready)
    }

    /// `situation` is the one that the checkpoint was made in. `Input::Configure` then catches up with the element.
    pub fn resume(
        rules: &'static Rules,
        situation: Situation,
        entropy: u32,
        checkpoint: &Json,
    ) -> Option<Self> {
        let mut session = Self::new(situation, read_sitting(rules, checkpoint)?, entropy);
        let aside = checkpoint.get("aside");
        let faults = aside.integer("faults").unwrap_or(0);
        session.aside = read_sitting(rules, aside).map(|sitting| SetAside { sitting, faults });
        session.unready = checkpoint.flag("unready");
        Some(session)
    }
}
