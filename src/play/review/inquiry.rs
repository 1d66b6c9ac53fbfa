//! How far a review's searches have come.

use serde::{Deserialize, Serialize};

use super::settling::Settling;

/// How far the searches of one position have come.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Effort {
    pub settling: Settling,
    /// Whether its outcome was not proven in the time of the first pass.
    pub is_slow: bool,
    /// Whether it was not proven at length either.
    pub is_too_slow: bool,
    /// Whether the move from it has been estimated.
    pub is_estimated: bool,
}

/// How far the searches of a match have come.
#[derive(Clone, Serialize, Deserialize)]
pub struct Inquiry {
    pub efforts: Vec<Effort>,
    pub is_first_pass_over: bool,
    pub is_measuring_over: bool,
}

impl Inquiry {
    pub fn new(positions: usize) -> Self {
        Self {
            efforts: vec![Effort::default(); positions],
            is_first_pass_over: false,
            is_measuring_over: false,
        }
    }
}
