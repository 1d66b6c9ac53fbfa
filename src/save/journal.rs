//! A board's scores, and the changes that it has made to them. The changes can be applied to any save, and never
//! conflict.

use serde::{Deserialize, Serialize};

use crate::play::tally::{Entry, REMEMBERED, Rivals, ScoreChange, Scorebook};

/// How many changes of the scores can wait for a store that already holds other scores.
const LONGEST_JOURNAL: usize = 256;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Journal {
    scorebook: Scorebook,
    /// The latest changes that the store has. They are kept to be offered to another store, if the board moves.
    written: Vec<ScoreChange>,
    unwritten: Vec<ScoreChange>,
}

fn keep_last(changes: &mut Vec<ScoreChange>, most: usize) {
    changes.drain(..changes.len().saturating_sub(most));
}

impl Journal {
    pub fn scorebook(&self) -> &Scorebook {
        &self.scorebook
    }

    pub fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// The tallies that have been reset here, and not yet in the store.
    pub fn unwritten_resets(&self) -> Vec<Rivals> {
        let resets = self.unwritten.iter().filter(|change| change.entry == Entry::Reset);
        resets.map(|change| change.rivals.clone()).collect()
    }

    /// Returns whether the change was new to the scores.
    pub fn add(&mut self, change: ScoreChange) -> bool {
        let is_new = self.scorebook.apply(&change);
        self.unwritten.push(change);
        keep_last(&mut self.unwritten, LONGEST_JOURNAL);
        is_new
    }

    /// Takes the scores in a save, with the changes that it lacks on top.
    pub fn rebase(&mut self, stored: Scorebook) {
        self.scorebook = stored;
        for change in &self.unwritten {
            self.scorebook.apply(change);
        }
    }

    pub fn note_written(&mut self) {
        self.written.append(&mut self.unwritten);
        // A change that a save may have forgotten must not be offered to it again.
        keep_last(&mut self.written, REMEMBERED / 2);
    }

    /// The store has erased this tally, so its reset is done with, and so are the results before that reset.
    pub fn note_erased(&mut self, rivals: &Rivals) {
        let is_reset = |change: &ScoreChange| change.rivals == *rivals && change.entry == Entry::Reset;
        let Some(reset) = self.unwritten.iter().rposition(is_reset) else { return };
        let later = self.unwritten.split_off(reset + 1);
        self.written.retain(|change| change.rivals != *rivals);
        self.unwritten.retain(|change| change.rivals != *rivals);
        self.unwritten.extend(later);
    }

    /// The board saves somewhere else now, which may have none of its changes.
    pub fn note_moved(&mut self) {
        self.written.append(&mut self.unwritten);
        std::mem::swap(&mut self.written, &mut self.unwritten);
    }
}
