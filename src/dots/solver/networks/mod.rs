//! Two small neural networks with the same body. The [`Guide`] guesses which move has the shortest proof, and the
//! [`ValueNetwork`] who wins. Neither is ever trusted by a proof. `scripts/train` writes their weights.

pub mod features;
pub mod guide;
mod lanes;
pub mod reading;
pub mod value;

pub use guide::Guide;
pub use lanes::UNIT;
pub use value::ValueNetwork;
