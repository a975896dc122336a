//! Every route, asked for by every role. `tests/cli/server/` tries the rest from outside.

mod protocol;
mod rows;
mod school;

use std::collections::BTreeSet;

use strum::VariantArray;

use rows::ROWS;
use school::{Role, School};

#[test]
fn every_route_has_a_row() {
    let name = |(method, path): &(_, _)| format!("{method} {path}");
    let routes: BTreeSet<String> = super::routes().listed.iter().map(name).collect();
    let rows: BTreeSet<String> = ROWS.iter().map(|row| row.0.to_owned()).collect();
    let unmatched: Vec<_> = routes.symmetric_difference(&rows).collect();
    assert!(unmatched.is_empty(), "src/web/tests/rows.rs and the routes differ in {unmatched:#?}");
}

#[test]
fn each_route_lets_in_its_roles_and_no_others() {
    let mut school = School::new();
    let mut faults = Vec::new();
    for (route, body, allowed) in ROWS {
        for &role in Role::VARIANTS {
            let before = school.work();
            let reply = school.ask(role, route, body);
            let is_met = matches!(reply.status, 200..300 | 303);
            let is_refused = matches!(reply.status, 302 | 401 | 403 | 404);
            let is_changed = school.work() != before;
            let is_right = if allowed.contains(&role) {
                is_met
            } else {
                is_refused && !is_changed && !reply.text.contains("Ada")
            };
            let tells_a_name = !role.knows_ada() && reply.text.contains("Ada");
            if !is_right || tells_a_name {
                faults.push(format!("{route} as {role:?}: {}", reply.status));
            }
            if is_changed {
                school = School::new();
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_route_takes_another_host_or_origin() {
    let school = School::new();
    for (route, body, allowed) in ROWS {
        let mut changes = vec![("host", "elsewhere.test"), ("origin", "http://elsewhere.test")];
        if route.starts_with("POST") {
            changes.extend([("origin", ""), ("origin", "null"), ("origin", "http://localhost:1")]);
        }
        for header in changes {
            let reply = school.ask_with(allowed[0], route, body, Some(header));
            assert_eq!(reply.status, 403, "{route} with {header:?}");
        }
    }
}
