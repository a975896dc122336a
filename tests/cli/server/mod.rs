//! `sumdeck serve`, over loopback. Every route as every role is in `src/web/tests/`.

mod colleagues;
mod entry;
mod families;
mod forms;
mod games;
mod guards;
mod https;
mod safety;
mod sittings;
pub mod support;
