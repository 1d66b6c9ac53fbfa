//! The games in this build.
//!
//! In a build with one game every match here has one arm. Its rules are then constants and its methods are called
//! directly, so the compiler leaves out whatever only the other game needs.

#[cfg(feature = "dots")]
use crate::dots;
use crate::game::error::{Error, Result};
use crate::game::names::choose;
use crate::game::{Game, Rules, Size};
#[cfg(feature = "tictactoe")]
use crate::tictactoe;

/// The rules of the game with this tag.
pub fn rules_of(tag: &str) -> Result<&'static Rules> {
    let games = [
        #[cfg(feature = "dots")]
        &dots::RULES,
        #[cfg(feature = "tictactoe")]
        &tictactoe::RULES,
    ];
    let index =
        choose(&games.map(|rules| rules.tag), tag).map_err(|cause| Error::bad_setting("game", tag, cause))?;
    Ok(games[index])
}

#[derive(Clone, Copy)]
pub enum AnyPosition {
    #[cfg(feature = "dots")]
    Dots(dots::Position),
    #[cfg(feature = "tictactoe")]
    TicTacToe(tictactoe::Position),
}

impl AnyPosition {
    /// The empty board.
    pub fn new(rules: &Rules, size: Size) -> Self {
        match rules {
            #[cfg(all(feature = "dots", feature = "tictactoe"))]
            _ if std::ptr::eq(rules, &dots::RULES) => Self::Dots(dots::Position::new(size)),
            #[cfg(not(feature = "tictactoe"))]
            _ => Self::Dots(dots::Position::new(size)),
            #[cfg(feature = "tictactoe")]
            _ => Self::TicTacToe(tictactoe::Position::new(size.columns)),
        }
    }

    pub fn rules(&self) -> &'static Rules {
        match self {
            #[cfg(feature = "dots")]
            Self::Dots(_) => &dots::RULES,
            #[cfg(feature = "tictactoe")]
            Self::TicTacToe(_) => &tictactoe::RULES,
        }
    }

    pub fn game(&self) -> &dyn Game {
        match self {
            #[cfg(feature = "dots")]
            Self::Dots(position) => position,
            #[cfg(feature = "tictactoe")]
            Self::TicTacToe(position) => position,
        }
    }

    pub fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            #[cfg(feature = "dots")]
            Self::Dots(position) => position,
            #[cfg(feature = "tictactoe")]
            Self::TicTacToe(position) => position,
        }
    }
}
