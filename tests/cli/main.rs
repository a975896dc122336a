//! Tests of the built program, from the outside. One binary, because each costs a link.

mod games;
mod reports;
mod school;
#[cfg(unix)]
mod screen;
mod support;
