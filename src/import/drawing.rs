//! Tells which game a drawing is of. A framed board of tic-tac-toe is much like a finished one of dots and boxes.

use super::{ImportError, Known};
use crate::game::Rules;
use crate::game::notation::has_word;
use crate::game::setup::SetupError;
use crate::play::history::History;
use crate::{dots, tictactoe};

fn read_as(rules: &'static Rules, text: &str) -> Result<History, SetupError> {
    rules.read_setup(None, text).map(|(size, setup)| History::from_setup(rules, size, setup, &[]))
}

/// Whether the reader found the outline of its own game, and so has a fault worth telling.
fn is_recognised(cause: &SetupError) -> bool {
    !matches!(cause, SetupError::NotAPosition { .. })
}

pub fn read(text: &str, known: Known) -> Result<History, ImportError> {
    let (expects_dots, expects_squares) = (known.is(&dots::RULES), known.is(&tictactoe::RULES));
    let has_cross = text.split_whitespace().any(|word| word.contains(['x', 'X']) && !has_word(word));
    match (read_as(&dots::RULES, text), read_as(&tictactoe::RULES, text)) {
        (Ok(boxes), Ok(_)) if expects_dots => Ok(boxes),
        (Ok(_), Ok(squares)) if expects_squares => Ok(squares),
        (Ok(_), Ok(_)) => Err(ImportError::EitherGame),
        (Ok(boxes), Err(_)) => Ok(boxes),
        // Closed boxes whose owners were left out would pass for free squares.
        (Err(cause), Ok(squares))
            if squares.setup().owned == [0; 2] && is_recognised(&cause) && !expects_squares =>
        {
            Err(cause.into())
        }
        (Err(_), Ok(squares)) => Ok(squares),
        // Boxes may be signed with X and O too.
        (Err(cause @ SetupError::UnknownOwner(_)), Err(SetupError::Unclear(_))) if !expects_squares => {
            Err(cause.into())
        }
        (Err(of_boxes), Err(of_squares)) => {
            let prefers_squares = expects_squares || has_cross && !expects_dots;
            let causes = if prefers_squares { [of_squares, of_boxes] } else { [of_boxes, of_squares] };
            Err(causes.into_iter().find(is_recognised).map_or(ImportError::Unknown, ImportError::from))
        }
    }
}
