//! Tests of the built program, from the outside. One binary, because each costs a link.

mod backups;
#[cfg(unix)]
mod browser;
mod damage;
#[cfg(unix)]
mod disks;
mod durability;
mod engine;
mod fixtures;
mod games;
mod layers;
mod learning;
#[cfg(target_os = "linux")]
mod limits;
mod practice;
mod recall;
mod reports;
mod school;
#[cfg(unix)]
mod screen;
mod server;
mod support;
#[cfg(unix)]
mod synced;
mod terminal;
