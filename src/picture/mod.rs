//! How a board looks: the geometry that the elements draw from, and standalone SVG pictures made from the same.

pub mod geometry;

#[cfg(feature = "engine")]
mod canvas;
#[cfg(feature = "engine")]
mod description;
#[cfg(all(feature = "engine", feature = "dots"))]
mod dots;
#[cfg(feature = "engine")]
pub mod svg;
#[cfg(feature = "engine")]
pub mod theme;
#[cfg(all(feature = "engine", feature = "tictactoe"))]
mod tictactoe;
