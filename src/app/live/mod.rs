//! Whatever is under way in a browser.

pub mod open_sittings;
pub mod saving;
pub mod steps;
pub mod watch;
