//! New levels from a masked diffusion model. `data/sokoban/README.md` is its card.

mod draft;
mod generator;
pub mod measures;
mod network;
mod planes;

pub use draft::{Draft, Order};
pub use generator::{Generator, Made};
pub use network::Network;
