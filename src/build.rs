//! Rebuilds when a lesson, language or asset file is added, which rust-embed alone would miss.
//! Gives the program a hash of its source, by which it knows its own assets, saved folds and moves.
//! Turns on `cfg(development)` outside release builds, for checks that users should never meet.

use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=src");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=development");
    }
    let mut hasher = DefaultHasher::new();
    hash_files_in(Path::new("src"), &mut hasher)?;
    hash_files_in(Path::new("lessons"), &mut hasher)?;
    println!("cargo::rustc-env=SOURCE_HASH={:x}", hasher.finish());
    Ok(())
}

fn hash_files_in(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            hash_files_in(&path, hasher)?;
        } else {
            hasher.write(&fs::read(path)?);
        }
    }
    Ok(())
}
