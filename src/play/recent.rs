//! The latest few identities of something.

use super::json::Json;

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recent(Vec<i64>);

impl Recent {
    /// The numbers from 0 to `largest` in a list.
    pub fn read(json: &Json, largest: i64) -> Self {
        let mut recent = Self::default();
        for item in json.items() {
            if let Some(&identity) = item.as_integer().filter(|identity| (0..=largest).contains(identity)) {
                recent.add(identity, usize::MAX);
            }
        }
        recent
    }

    pub fn write(&self) -> Json {
        self.0.iter().fold(Json::empty_list(), |list, &identity| list.and(identity))
    }

    pub fn contains(&self, identity: i64) -> bool {
        self.0.contains(&identity)
    }

    /// Forgets the oldest if there are `most` already.
    pub fn add(&mut self, identity: i64, most: usize) {
        if self.0.len() >= most {
            self.0.remove(0);
        }
        self.0.push(identity);
    }
}
