//! The doctor's copy of the folder, and rebuilding a record from what is left of it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::layout::PROFILE;
use super::learners::{SPARE, read_profile, write_profile};
use super::records::{self, Filed};
use super::{DataFolder, Lock, StoreError};
use crate::files::{self, FolderUsers};
use crate::limits;
use crate::school::{ClassId, ClassRecord, LearnerId, Name, Profile};
use crate::surroundings::Surroundings;
use crate::text::{Voice, msg};

pub fn copy_folder(from: &Path, to: &Path, except: &[PathBuf]) -> io::Result<()> {
    files::make_folders(to, FolderUsers::AsItsFolder, to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let path = entry.path();
        let copy = to.join(entry.file_name());
        if entry.file_name() == Lock::FILE || entry.file_name().as_encoded_bytes()[0] == b'.' {
            continue;
        } else if entry.file_type()?.is_dir() && !except.contains(&path) {
            copy_folder(&path, &copy, except)?;
        } else if path.is_file() {
            let mut copied = files::open_or_create(&copy)?;
            io::copy(&mut files::open(&path)?, &mut copied)?;
            files::sync(&copied)?;
        }
    }
    files::sync_folder(to);
    Ok(())
}

/// From the spare copy; or failing that, under whatever name can still be made out.
pub fn mend_profile(folder: &Path, voice: Voice, ids: &dyn Surroundings) -> Result<(), StoreError> {
    if let Some(profile) = read_profile(folder).0 {
        return write_profile(folder, &profile);
    }
    let Some(id) = stem::<LearnerId>(folder.file_name()) else {
        // A folder that was copied or renamed by hand has a name that is no id.
        let renamed = folder.with_file_name(LearnerId::drawn(ids).as_str());
        files::patiently(|| fs::rename(folder, &renamed))
            .map_err(|error| StoreError::writing(folder, &error))?;
        return mend_profile(&renamed, voice, ids);
    };
    let name = salvaged_name(&[PROFILE, SPARE].map(|file| folder.join(file)), voice);
    write_profile(folder, &Profile::new(id, name))
}

/// Its members and assignments still hold its id, so a class needs only a name to come back.
pub fn mend_class(data: &DataFolder, path: &Path, voice: Voice) -> Result<(), StoreError> {
    let Some(id) = stem::<ClassId>(path.file_stem()) else { return set_aside(path) };
    // A conflict copy may have brought it back already.
    if records::read::<ClassRecord>(path).is_ok() {
        return Ok(());
    }
    let earlier = if path.exists() { None } else { data.backed_up_class(path)? };
    let name = salvaged_name(&[path.to_owned()], voice);
    data.make_folder(ClassRecord::FOLDER)?;
    super::json::write_json(path, &earlier.unwrap_or_else(|| ClassRecord::new(id, name)))
}

fn stem<Id: TryFrom<String>>(name: Option<&std::ffi::OsStr>) -> Option<Id> {
    name?.to_str()?.to_owned().try_into().ok()
}

fn salvaged_name(paths: &[PathBuf], voice: Voice) -> Name {
    let found = paths.iter().find_map(|path| {
        let bytes = files::read_limited(path, limits::RECORD_BYTES).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let value = text.split_once("\"name\":")?.1;
        serde_json::Deserializer::from_str(value).into_iter().next()?.ok()
    });
    let stand_in = || Name::new(&voice.say(&msg!("doctor-recovered")));
    found.unwrap_or_else(|| stand_in().expect("it is a name in every language"))
}

pub fn set_aside(path: &Path) -> Result<(), StoreError> {
    files::patiently(|| fs::rename(path, path.with_extension("damaged")))
        .map_err(|error| StoreError::writing(path, &error))
}
