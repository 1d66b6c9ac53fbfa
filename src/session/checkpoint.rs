//! A session as plain data, which stands in for it while its element is off the page, and after a trap.
//!
//! A checkpoint includes what the store lacks. It is never stored, so it has no version.

use super::message::Situation;
use super::state::{Session, SetAside, Sitting};
use crate::game::Rules;
use crate::play::json::{Json, Object};
use crate::save::match_format;
use crate::save::sync::SaveSync;

impl Sitting {
    pub fn checkpoint(&self) -> Object {
        match_format::write_progress(&self.progress)
            .with("sync", self.sync.checkpoint())
            .with("claim", self.claim.name())
    }

    pub fn resume(rules: &'static Rules, checkpoint: &Json) -> Option<Self> {
        Some(Self {
            progress: match_format::read_progress(rules, checkpoint).ok()?,
            sync: SaveSync::resume(rules, checkpoint.get("sync")).ok()?,
            claim: checkpoint.parse("claim").ok()?,
        })
    }
}

impl Session {
    pub fn checkpoint(&self) -> Json {
        let json = self.sitting.checkpoint().with("unready", self.unready);
        let Some(SetAside { sitting, faults }) = &self.aside else { return json.into() };
        json.with("aside", sitting.clone()).with("faults", *faults).into()
    }

    /// The key that no identical board may take, even while this one is a diagram or saves nothing.
    pub fn held_key(&self) -> Option<String> {
        match &self.aside {
            Some(aside) => SaveSync::key_in(aside.sitting.get("sync")),
            None => self.sitting.sync.address().map(|address| address.key.clone()),
        }
    }

    /// `situation` is the one that the checkpoint was made in. `Input::Configure` then catches up with the element.
    pub fn resume(
        rules: &'static Rules,
        situation: Situation,
        entropy: u32,
        checkpoint: &Json,
    ) -> Option<Self> {
        let mut session = Self::new(situation, Sitting::resume(rules, checkpoint)?, entropy);
        let aside = |faults| SetAside { sitting: checkpoint.get("aside").clone(), faults };
        session.aside = checkpoint.field("faults").ok().map(aside);
        session.unready = checkpoint.field("unready").ok();
        Some(session)
    }
}
