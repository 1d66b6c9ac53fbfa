//! How many matches each player has won, and the level on the ladder that this has earned.

use serde::{Deserialize, Serialize};

use super::ladder::FIRST_LEVEL;
use super::recent::Recent;
use super::text::Names;

/// The wins of each side, then the draws.
pub type Tally = [u32; 3];

/// How many of the latest changes a [`Scorebook`] knows again.
pub const REMEMBERED: usize = 64;

/// How many pairs of people have a tally. The pair that has not played for longest makes way for a new one.
pub const MOST_PAIRS: usize = 200;

/// Whom a tally is between.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rivals {
    HumanAndComputer,
    /// Two people, by side. Their tally is the same one when they change sides.
    People(Names),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Win { side: usize },
    Draw,
    Reset,
}

/// One result, or one reset. Tabs that share a save pass these on, so each has an identity.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreChange {
    /// For a result, the match's own.
    pub id: u32,
    pub rivals: Rivals,
    pub entry: Entry,
    /// The level that `auto` goes to, if this was a match of it.
    pub level: Option<u8>,
}

/// The tally of two people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub names: Names,
    pub tally: Tally,
}

fn is_same_person(one: &Option<String>, other: &Option<String>) -> bool {
    one.as_deref().unwrap_or_default().eq_ignore_ascii_case(other.as_deref().unwrap_or_default())
}

impl Pair {
    /// The tally by the sides of `names`, if they are these two people.
    pub fn tally_of(&self, names: &Names) -> Option<Tally> {
        let ([one, two], [wins, losses, draws]) = (&self.names, self.tally);
        if is_same_person(one, &names[0]) && is_same_person(two, &names[1]) {
            Some(self.tally)
        } else if is_same_person(two, &names[0]) && is_same_person(one, &names[1]) {
            Some([losses, wins, draws])
        } else {
            None
        }
    }
}

/// ```
/// use pencil_games::play::tally::{Entry, Rivals, ScoreChange, Scorebook};
///
/// let people = |names: [&str; 2]| Rivals::People(names.map(|name| Some(name.into())));
/// let win = ScoreChange { id: 7, rivals: people(["Ada", "Bo"]), entry: Entry::Win { side: 0 }, level: None };
/// let mut scorebook = Scorebook::default();
/// assert!(scorebook.apply(&win) && !scorebook.apply(&win));
/// assert_eq!(scorebook.tally(&people(["Bo", "Ada"])), [0, 1, 0]);
/// assert_eq!(scorebook.tally(&people(["Cy", "Bo"])), [0, 0, 0]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorebook {
    pub against_computer: Tally,
    /// The pair that played last comes last.
    pub pairs: Vec<Pair>,
    /// Where `level="auto"` stands.
    pub level: u8,
    /// The identities of the latest changes.
    pub applied: Recent<u32, REMEMBERED>,
}

impl Default for Scorebook {
    fn default() -> Self {
        Self { against_computer: [0; 3], pairs: Vec::new(), level: FIRST_LEVEL, applied: Recent::default() }
    }
}

impl Scorebook {
    pub fn tally(&self, rivals: &Rivals) -> Tally {
        match rivals {
            Rivals::HumanAndComputer => self.against_computer,
            Rivals::People(names) => {
                self.pairs.iter().find_map(|pair| pair.tally_of(names)).unwrap_or_default()
            }
        }
    }

    /// Two people with an empty tally leave no trace, not even their names.
    pub fn set_tally(&mut self, rivals: &Rivals, tally: Tally) {
        let Rivals::People(names) = rivals else {
            self.against_computer = tally;
            return;
        };
        self.pairs.retain(|pair| pair.tally_of(names).is_none());
        if tally != [0; 3] {
            self.pairs.push(Pair { names: names.clone(), tally });
        }
        if self.pairs.len() > MOST_PAIRS {
            self.pairs.remove(0);
        }
    }

    /// Returns whether the change was new.
    pub fn apply(&mut self, change: &ScoreChange) -> bool {
        if self.applied.contains(&change.id) {
            return false;
        }
        self.applied.add(change.id);
        let mut tally = self.tally(&change.rivals);
        match change.entry {
            Entry::Win { side } => tally[side] = tally[side].saturating_add(1),
            Entry::Draw => tally[2] = tally[2].saturating_add(1),
            Entry::Reset => tally = [0; 3],
        }
        self.set_tally(&change.rivals, tally);
        self.level = change.level.unwrap_or(self.level);
        true
    }
}
