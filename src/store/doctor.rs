//! Checks a data folder, and mends it.
