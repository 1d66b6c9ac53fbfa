//! What is known of a text from outside it.

use crate::game::{Rules, Size};

/// What the caller knows, for a text that does not say it.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub game: Option<&'static Rules>,
    pub size: Option<Size>,
}

impl Known {
    pub(super) fn is(&self, rules: &Rules) -> bool {
        self.game.is_some_and(|game| game.tag == rules.tag)
    }

    /// A size that came with the other game says nothing of this one.
    pub(super) fn size_for(&self, rules: &Rules) -> Option<Size> {
        self.size.filter(|_| self.game.is_none() || self.is(rules))
    }
}
