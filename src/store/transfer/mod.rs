//! Carrying work between computers in one JSON file. `docs/data.md` describes it.

mod export;
mod file;
mod import;

pub use export::{Exported, Selection};
pub use file::ExportFile;
pub use import::Imported;

const FORMAT: &str = "sumdeck-export";
const VERSION: u32 = 1;
