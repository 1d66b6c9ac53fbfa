//! Budgets of work, which end a search and cut it into short steps.
//!
//! Thinking is written as `async` functions so that it reads from top to bottom. There is no executor and nothing to
//! wait for: an `await` only gives control back to the caller of [`Search::step`] when a step's work is done.

use super::findings::Findings;
use crate::game::explanation::Explanation;
use crate::game::goal::Puzzle;
use crate::game::search::{Finding, Search};
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// An amount of computing, in place of time, so that play is the same on every device. Hashing one junction is 1.
pub type Work = u64;

/// The work of one step: well under a millisecond.
const STEP: Work = 15_000;

/// The budget ran out before the answer was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spent;

/// Counts work, and says when to pause and when to give up.
pub struct Meter {
    done: Work,
    pause_at: Work,
    give_up_at: Work,
}

impl Meter {
    pub(super) fn new() -> Self {
        Self { done: 0, pause_at: STEP, give_up_at: Work::MAX }
    }

    /// A meter that only counts.
    pub(super) fn unlimited() -> Self {
        Self { pause_at: Work::MAX, ..Self::new() }
    }

    pub fn done(&self) -> Work {
        self.done
    }

    /// Sets the budget: this much more work from now.
    pub fn allow(&mut self, work: Work) {
        self.give_up_at = self.done.saturating_add(work);
    }

    pub fn charge(&mut self, work: Work) {
        self.done += work;
    }

    pub fn is_due(&self) -> bool {
        self.done >= self.pause_at.min(self.give_up_at)
    }

    /// Ends the step if its work is done.
    pub fn pause(&mut self) -> impl Future<Output = ()> {
        poll_fn(|_| {
            if self.done < self.pause_at {
                return Poll::Ready(());
            }
            self.pause_at = self.done + STEP;
            Poll::Pending
        })
    }

    pub fn check(&self) -> Result<(), Spent> {
        if self.done < self.give_up_at { Ok(()) } else { Err(Spent) }
    }
}

/// Thinking as a [`Search`].
pub struct Stepped {
    /// Dropped as soon as it finishes, and its table with it.
    thinking: Option<Pin<Box<dyn Future<Output = ()>>>>,
    findings: Findings,
}

impl Stepped {
    pub fn new(findings: Findings, thinking: Pin<Box<dyn Future<Output = ()>>>) -> Self {
        Self { thinking: Some(thinking), findings }
    }
}

impl Search for Stepped {
    fn step(&mut self) -> bool {
        self.thinking.take_if(|thinking| resume(thinking.as_mut()).is_ready());
        self.thinking.is_none()
    }

    fn findings(&self) -> Vec<Finding> {
        self.findings.get()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.findings.puzzle()
    }

    fn explanation(&self) -> Option<Explanation> {
        self.findings.explanation()
    }
}

fn resume<T>(thinking: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    thinking.poll(&mut Context::from_waker(Waker::noop()))
}

/// Thinks to the end without a pause, for tests and tools.
pub fn finish<T>(thinking: impl Future<Output = T>) -> T {
    let mut thinking = pin!(thinking);
    loop {
        if let Poll::Ready(answer) = resume(thinking.as_mut()) {
            return answer;
        }
    }
}
