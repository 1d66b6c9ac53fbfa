//! Where a search gets its prover: a fresh one, or the one that earlier proofs have filled with answers.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};

use crate::solver::{Prover, TranspositionTable, Work};

/// The most memory for the table.
pub const TABLE_MEGABYTES: usize = 32;

/// A prover that has done less work than this is not kept. So the page, which gives each search a few milliseconds
/// before a worker takes over, never grows a large table of its own.
const WORTH_KEEPING: Work = 500_000;

thread_local! {
    static KEPT: Cell<Option<Box<Prover>>> = const { Cell::new(None) };
}

/// For a search that must repeat exactly, such as a move on a budget of work. The kept prover is dropped to make room.
pub fn fresh_prover() -> Box<Prover> {
    KEPT.set(None);
    Prover::new(TranspositionTable::up_to(TABLE_MEGABYTES))
}

/// The prover of the last proof, for the next. What is proven does not depend on the table, but positions that are a
/// line apart share most of their work. It is put back when dropped, even from a search that was cut short.
pub struct KeptProver(Option<Box<Prover>>);

impl KeptProver {
    pub fn take() -> Self {
        let mut prover = KEPT.take().unwrap_or_else(fresh_prover);
        prover.meter.allow(Work::MAX);
        Self(Some(prover))
    }
}

impl Drop for KeptProver {
    fn drop(&mut self) {
        if self.meter.done() >= WORTH_KEEPING {
            KEPT.set(self.0.take());
        }
    }
}

impl Deref for KeptProver {
    type Target = Prover;

    fn deref(&self) -> &Prover {
        self.0.as_ref().expect("the prover is held until the drop")
    }
}

impl DerefMut for KeptProver {
    fn deref_mut(&mut self) -> &mut Prover {
        self.0.as_mut().expect("the prover is held until the drop")
    }
}
