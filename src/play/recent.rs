//! The latest few identities of something.

use serde::{Deserialize, Serialize};

/// At most `MOST` identities, oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent<T, const MOST: usize>(Vec<T>);

impl<T, const MOST: usize> Default for Recent<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq, const MOST: usize> Recent<T, MOST> {
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }

    pub fn contains(&self, identity: &T) -> bool {
        self.0.contains(identity)
    }

    /// Forgets the oldest identity if there are `MOST` already.
    pub fn add(&mut self, identity: T) {
        if self.0.len() >= MOST {
            self.0.remove(0);
        }
        self.0.push(identity);
    }
}
