//! Reading files as people save them, and writing files so that a crash leaves the old or the new.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::text::{Problem, msg};

/// The bytes of a file that is no larger than `limit`.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::reading(path, &error))?;
    if bytes.len() as u64 > limit {
        return Err(msg!("file-too-big", path = path, limit = limit / 1024).into());
    }
    Ok(bytes)
}

/// Text in whatever encoding it was saved, with `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = guess_encoding(bytes).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A byte-order mark and valid UTF-8 come first, because a guess from a short file can be wrong.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|byte| **byte == 0).count();
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        encoding
    } else if zeros(0).max(zeros(1)) > bytes.len() / 40 {
        if zeros(1) >= zeros(0) { UTF_16LE } else { UTF_16BE }
    } else if std::str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    }
}

/// Replaces a file in one step, and returns once it is on the disk.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let folder =
        path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let write = || -> io::Result<()> {
        let mut file = tempfile::Builder::new().prefix(".writing-").tempfile_in(folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        sync_folder(folder);
        Ok(())
    };
    write().map_err(|error| Problem::writing(path, &error))
}

/// Makes new names in a folder durable. Windows and some network drives cannot, and need not.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
