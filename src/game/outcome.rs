//! Win, draw or loss.

use super::names::named_enum;

named_enum! {
    /// A result for the player to move, worst first.
    ///
    /// ```
    /// use pencil_games::game::search::Outcome;
    ///
    /// assert_eq!(Outcome::of_margin(3).reversed(), Outcome::Loss);
    /// assert!(Outcome::Draw < Outcome::Win);
    /// ```
    #[derive(PartialOrd, Ord)]
    pub enum Outcome {
        Loss = "loss",
        Draw = "draw",
        Win = "win",
    }
}

impl Outcome {
    pub fn of_margin(margin: i32) -> Self {
        match margin {
            ..0 => Self::Loss,
            0 => Self::Draw,
            _ => Self::Win,
        }
    }

    /// The same result as the other player sees it.
    pub fn reversed(self) -> Self {
        Self::of_margin(1 - self as i32)
    }
}
