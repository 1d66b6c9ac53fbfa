//! A position with no history, as it stands in a book: what is on the board, and who is to move.

mod board;
mod caption;
mod drawing;
mod error;
mod sides;

pub use board::{DEFAULT_SIZE, Setup};
pub use caption::is_caption;
pub use drawing::{Drawing, Row};
pub use error::SetupError;
pub use sides::SetupWords;
