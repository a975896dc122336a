//! Writes the scripts' types from the Rust ones, and fails if `protocol.d.ts` was out of date.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use crate::app::protocol::Face;
use crate::app::{GameNews, HandReply, InvitationState, Projected, SittingReply};
use crate::puzzle::ViewFields;
use crate::web::child::games::{
    About, GameLine, GameWanted, InvitationAnswer, InvitationShown, InvitationWanted,
};
use crate::web::child::hands::HandLine;
use crate::web::child::sittings::{SittingLine, SittingWanted};
use crate::web::teacher::class_hand::BoardChange;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/protocol.d.ts");
const HEADING: &str = "// Written by `cargo test protocol` from the Rust types. Do not edit.\n";

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, strings and lists have no declaration.
        if T::output_path().is_some() {
            let declaration = T::decl(&self.0);
            let lines = declaration.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            match self.1.insert(T::ident(&self.0), lines.clone()) {
                Some(earlier) => assert_eq!(earlier, lines, "two types have one name"),
                None => T::visit_dependencies(self),
            }
        }
        T::visit_generics(self);
    }
}

#[test]
fn the_scripts_have_the_types_of_the_protocol() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<(SittingWanted, SittingLine, SittingReply, Face, ViewFields)>();
    all.visit::<(GameWanted, GameLine, GameNews, crate::app::GameReply, About)>();
    all.visit::<(InvitationWanted, InvitationAnswer, InvitationState, InvitationShown)>();
    all.visit::<(crate::web::child::TipsGiven, HandLine, HandReply, BoardChange, Projected)>();
    let types: String = all.1.values().map(|one| format!("\nexport {one}\n")).collect();
    let text = format!("{HEADING}{types}");
    if fs::read_to_string(FILE).unwrap_or_default() != text {
        fs::write(FILE, text).unwrap();
        panic!("{FILE} was out of date, and has been written again");
    }
}
