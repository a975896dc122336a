//! What is worked out once and used again. All of it can be rebuilt from the records and the logs.

pub mod fold;
pub mod folded;
pub mod records;
