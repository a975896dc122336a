//! Who may do what, and getting in from a browser: links, class codes, passwords, and the visits that they begin.

mod cards;
mod codes;
mod devices;
mod guesses;
mod holder;
mod links;
mod passwords;
mod phones;
mod playmates;
pub mod rights;
#[cfg(test)]
mod tests;
mod visits;

pub use cards::{PICTURES, SignInCard};
pub use devices::Device;
pub use guesses::Guesser;
pub use holder::Passes;
pub use links::{Link, Person};
pub use passwords::PasswordState;
pub use visits::{Pass, Role, Visit};
