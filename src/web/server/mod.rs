//! What every page relies on: listening, guards, cookies, forms and assets.

pub mod assets;
pub mod caller;
pub mod connections;
pub mod cookies;
pub mod destination;
pub mod failure;
pub mod files;
pub mod guard;
pub mod https;
pub mod listen;
pub mod network;
pub mod once;
pub mod reach;
pub mod routes;
pub mod slots;
pub mod words;
pub mod work_queue;
