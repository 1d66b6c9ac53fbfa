//! Reads and writes a choice of ideas by their names in one game.

use crate::geometry::Size;
use crate::goal::Difficulty;
use crate::names::{alternatives, choose};
use crate::puzzle::Ideas;
use crate::rules::Rules;

/// What is wrong with a choice of ideas, as the end of a sentence that starts with it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IdeaError {
    #[error("is not known: use {}", alternatives(.shown))]
    Unknown { shown: Vec<&'static str> },
    #[error(
        "cannot be shown, as {} puzzles on {} have no {idea}: use {}; or for {idea}, use {} puzzles on {}",
        .here.1.name(), .here.0.name(), alternatives(.shown), .elsewhere.1.name(), .elsewhere.0.name()
    )]
    NotShown {
        idea: &'static str,
        here: (Size, Difficulty),
        shown: Vec<&'static str>,
        elsewhere: (Size, Difficulty),
    },
}

impl Ideas {
    /// Reads names with spaces or commas between them. This board and difficulty must show every one.
    ///
    /// ```
    /// use pencil_games::game::{Size, goal::Difficulty, puzzle::Ideas};
    /// use pencil_games::tictactoe::RULES;
    ///
    /// let read = |text| Ideas::read(&RULES, Size::square(3), Difficulty::Medium, text);
    /// assert_eq!(read("Stop-fork, fork").unwrap().write(&RULES), "fork stop-fork");
    /// assert!(read("block").is_err());
    /// ```
    pub fn read(rules: &Rules, size: Size, difficulty: Difficulty, text: &str) -> Result<Self, IdeaError> {
        let shown = (rules.ideas_shown)(size, difficulty);
        let read_one = |word| {
            let unknown = || IdeaError::Unknown { shown: shown.names(rules) };
            let index = choose(rules.ideas, word).map_err(|_| unknown())?;
            if shown.contains(index) {
                return Ok(index);
            }
            Err(IdeaError::NotShown {
                idea: rules.ideas[index],
                here: (size, difficulty),
                shown: shown.names(rules),
                elsewhere: nearest_showing(rules, size, index).ok_or_else(unknown)?,
            })
        };
        let is_separator = |character: char| character.is_whitespace() || ",，、".contains(character);
        text.split(is_separator).filter(|word| !word.is_empty()).map(read_one).collect()
    }

    /// The names in the order of [`Rules::ideas`], so that one choice has one spelling.
    pub fn write(self, rules: &Rules) -> String {
        self.names(rules).join(" ")
    }

    pub fn names(self, rules: &Rules) -> Vec<&'static str> {
        (0..rules.ideas.len()).filter(|&index| self.contains(index)).map(|index| rules.ideas[index]).collect()
    }
}

/// Where an idea is shown: on this board if it can be, or else on the smallest square one.
fn nearest_showing(rules: &Rules, size: Size, index: usize) -> Option<(Size, Difficulty)> {
    let sizes = [size].into_iter().chain((rules.sides.0..=rules.sides.1).map(Size::square));
    sizes
        .flat_map(|size| Difficulty::ALL.iter().map(move |&difficulty| (size, difficulty)))
        .find(|&(size, difficulty)| (rules.ideas_shown)(size, difficulty).contains(index))
}
