//! Carrying work between computers in one JSON file. `docs/data.md` describes it.

mod export;
mod import;
mod parcel;

pub use export::Selection;
pub use import::Imported;
pub use parcel::Parcel;

const FORMAT: &str = "sumdeck-export";
const VERSION: u32 = 1;
