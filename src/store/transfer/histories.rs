//! Three computers enter one list, work, rename and exchange files in any order, saying that
//! namesakes are the same, and with imports cut short.
//! Each child must end as one learner on every computer, with their own work and no other's.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Checked, ImportOptions, Incoming, Selection};
use crate::files::faults::{self, DiskFault};
use crate::progress::Attempt;
use crate::school::roster::Namesake;
use crate::school::{LearnerId, Name, Profile};
use crate::store::{Change, DataFolder};
use crate::testing::{Still, seeded};

/// Name, class and school id. The Annas are three children, and two of them share a number.
const CHILDREN: [(&str, &str, Option<&str>); 5] = [
    ("Anna", "3A", Some("1")),
    ("Anna", "3B", Some("1")),
    ("Anna", "3B", Some("2")),
    ("Пётр Ёлкин", "3A", Some("007123")),
    ("Ben Bell", "3B", None),
];
const EXPORT: &str = include_str!("../../../tests/fixtures/format-1/export.json");

#[derive(Clone, Debug)]
enum SchoolEvent {
    Work {
        child: usize,
    },
    Rename {
        child: usize,
    },
    Export {
        child: Option<usize>,
    },
    /// Killed after this many writes.
    Import {
        file: prop::sample::Index,
        killed_at: Option<usize>,
    },
}

struct Computer {
    _place: TempDir,
    folder: DataFolder,
    /// The id that each child was given here.
    entered: Vec<LearnerId>,
}

fn name(typed: &str) -> Name {
    Name::new(typed).unwrap()
}

impl Computer {
    fn with_list(ids: &Arc<Still>, by_spreadsheet: bool) -> Self {
        let place = TempDir::new().unwrap();
        let folder = DataFolder::locate(Some(place.path()), ids.clone()).unwrap();
        let enter = |(called, class, id): (&str, &str, Option<&str>)| {
            let plain = called.replace('ё', "е");
            let called = name(if by_spreadsheet { &plain } else { called });
            let mut profile = Profile::new(LearnerId::drawn(&**ids), called);
            let id = id.map(|id| if by_spreadsheet { id.trim_start_matches('0') } else { id });
            profile.school_id = id.map(str::to_owned);
            let create = |change: &Change| {
                let known =
                    folder.classes()?.classes.into_iter().find(|known| known.name == name(class));
                let class = known.map_or_else(|| folder.add_class(change, &name(class)), Ok)?;
                class.enrol(&mut profile, folder.now());
                folder.create_learner(change, &profile)
            };
            folder.change(create).unwrap();
            profile.id
        };
        let entered = CHILDREN.map(enter).to_vec();
        Self { _place: place, folder, entered }
    }

    fn child(&self, child: usize) -> Profile {
        self.folder.roll().unwrap().by_id(&self.entered[child]).unwrap().clone()
    }

    fn export(&self, child: Option<usize>) -> Vec<u8> {
        let child = child.map(|child| self.child(child));
        let mut file = Vec::new();
        let selection = child.as_ref().map_or(Selection::Everything, Selection::Learner);
        self.folder.exporter().unwrap().write(selection, &mut file, Path::new("-")).unwrap();
        file
    }

    fn import(&self, file: &[u8], killed_at: Option<usize>) {
        let exports = Checked::all(vec![Incoming::of_bytes("-".into(), file.to_vec())]).unwrap();
        let folder = &self.folder;
        let options = ImportOptions { namesakes: Some(Namesake::Same), ..ImportOptions::default() };
        let import = || folder.change(|change| folder.import(change, &exports, options, None));
        let (outcome, was_killed) =
            faults::after(killed_at.unwrap_or(usize::MAX), DiskFault::Kill, import);
        assert!(outcome.is_ok() || was_killed);
        drop(folder.lock().unwrap());
    }

    fn work_of(&self, child: usize) -> BTreeSet<String> {
        let attempts = self.folder.history::<Attempt>(&self.child(child)).unwrap().entries;
        attempts.iter().map(|attempt| json!(attempt.id).as_str().unwrap().to_owned()).collect()
    }
}

fn any_event() -> impl Strategy<Value = SchoolEvent> {
    let child = || 0..CHILDREN.len();
    prop_oneof![
        3 => child().prop_map(|child| SchoolEvent::Work { child }),
        1 => child().prop_map(|child| SchoolEvent::Rename { child }),
        3 => prop::option::of(child()).prop_map(|child| SchoolEvent::Export { child }),
        5 => (any::<prop::sample::Index>(), prop::option::of(0..60_usize))
            .prop_map(|(file, killed_at)| SchoolEvent::Import { file, killed_at }),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_child_ends_as_one_learner_with_their_own_work(
        history in prop::collection::vec((0..3_usize, any_event()), 0..25),
    ) {
        let ids = Arc::new(Still::default());
        let computers = [false, true, false].map(|sheet| Computer::with_list(&ids, sheet));
        let mut files: Vec<Vec<u8>> = computers.iter().map(|one| one.export(None)).collect();
        let mut model = EXPORT.parse::<Value>().unwrap()["learners"][0]["attempts"][0].take();
        let mut work: [BTreeSet<String>; CHILDREN.len()] = Default::default();
        for (step, (at, event)) in history.into_iter().enumerate() {
let computer = &computers[at];
let folder = &computers[at].folder;
            match event {
                SchoolEvent::Work { child } => {
                    model["id"] = format!("{step:024}").into();
                    let attempt: Attempt = serde_json::from_str(&model.to_string()).unwrap();
                    folder.log(&computer.child(child).id).append(&attempt).unwrap();
                    work[child].insert(format!("{step:024}"));
                }
                SchoolEvent::Rename { child } => {
                    let new = name(&format!("Child {child} at {step}"));
                    let rename = |profile: &mut Profile| profile.rename(new);
                    let id = computer.child(child).id;
                    folder.change(|change| folder.update_profile(change, &id, rename)).unwrap();
                }
                SchoolEvent::Export { child } => files.push(computer.export(child)),
                SchoolEvent::Import { file, killed_at } => computer.import(file.get(&files).as_slice(), killed_at),
            }
            for (child, own) in work.iter().enumerate() {
                prop_assert!(computer.work_of(child).is_subset(own), "step {}", step);
            }
        }
        for (from, to) in [(0, 1), (2, 1), (1, 0), (1, 2)] {
            computers[to].import(&computers[from].export(None), None);
        }
        for computer in &computers {
            let roll = computer.folder.roll().unwrap();
            prop_assert_eq!(roll.learners.len(), CHILDREN.len());
            for (child, own) in work.iter().enumerate() {
                let learner = computer.child(child);
                let classes: Vec<_> = roll.classes_of(&learner).map(|one| one.name.as_str()).collect();
                prop_assert_eq!(classes, [CHILDREN[child].1]);
                prop_assert_eq!(&computer.work_of(child), own);
            }
        }
    }
}
