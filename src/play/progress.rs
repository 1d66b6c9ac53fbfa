//! What a board with one set of game attributes keeps over a reload.

use super::matches::Match;
use super::settings::Settings;
use super::text::Names;
use crate::game::search::Finding;

#[derive(Clone)]
pub struct Progress {
    /// The [signature](super::setup::Setup::signature) of the game attributes that this was made under.
    pub signature: String,
    /// The settings on show, which the next match will use.
    pub settings: Settings,
    /// The names that two players have typed.
    pub names: Names,
    pub current: Match,
    /// The hint on show.
    pub hint: Option<Finding>,
    /// While the review is open, how many moves it shows.
    pub review_ply: Option<usize>,
}
