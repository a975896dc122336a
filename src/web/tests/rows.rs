//! Who may use each route. A new route needs a row here, or the tests fail.
//!
//! A row is the route, the body to send, and the roles that are let in. Each `{name}` in the route
//! or the body is filled in by `School::fill`, and concerns Ada and her class.

use super::school::Role::{self, *};

const ANYONE: &[Role] = &[
    Stranger,
    ClassDevice,
    OtherClassDevice,
    FamilyDevice,
    Ada,
    Classmate,
    Parent,
    OtherParent,
    Teacher,
    OtherTeacher,
    Owner,
];
const CHILDREN: &[Role] = &[Ada, Classmate];
const STAFF: &[Role] = &[Owner, Teacher, OtherTeacher];
const HER_STAFF: &[Role] = &[Owner, Teacher];

pub const ROWS: &[(&str, &str, &[Role])] = &[
    ("GET /assets/{edition}/{*name}", "", ANYONE),
    // Getting in, with the right secret.
    ("GET /", "", ANYONE),
    ("GET /in/{account}/{secret}", "", ANYONE),
    ("GET /card/{account}/{secret}", "", ANYONE),
    ("GET /code", "", ANYONE),
    ("POST /code", "code={code}", ANYONE),
    ("GET /join/{code}", "", ANYONE),
    ("GET /who/{learner}", "", &[ClassDevice]),
    ("POST /who/{learner}", "pictures={pictures}", &[ClassDevice]),
    ("GET /sign-in", "", ANYONE),
    ("POST /sign-in", "name=Ms+Lee&password={password}", ANYONE),
    ("GET /password", "", STAFF),
    ("POST /password", "password={password}", STAFF),
    ("POST /sign-out", "", ANYONE),
    // Children.
    ("GET /home", "", CHILDREN),
    ("GET /map", "", CHILDREN),
    ("GET /level", "", CHILDREN),
    ("GET /play", "", CHILDREN),
    ("POST /api/sittings", "{}", CHILDREN),
    ("POST /api/sittings/{sitting}/lines", r#"{"step":0,"line":"skip"}"#, &[Ada]),
    ("GET /api/sittings/current", "", &[Ada]),
    // Games.
    ("GET /games", "", CHILDREN),
    ("GET /games/{game}", "", &[Ada]),
    ("POST /api/games/{game}/lines", r#"{"step":0,"line":"quit"}"#, &[Ada]),
    ("GET /api/games/{game}/events", "", &[Ada]),
    ("GET /api/games/current", "", &[Ada]),
    ("POST /api/games", r#"{"opponent":"easy"}"#, CHILDREN),
    ("POST /api/invitations", r#"{"friend":"{learner}","game":"twelve"}"#, &[Classmate]),
    ("GET /api/invitations/sent", "", &[Classmate]),
    ("GET /api/invitations/received", "", CHILDREN),
    ("POST /api/invitations/answer", r#"{"friend":"{inviter}","accept":false}"#, &[Ada]),
    ("POST /api/invitations/withdraw", "{}", CHILDREN),
    // Reports.
    ("GET /api/learners/{learner}/report", "", &[Ada, Parent, Teacher, Owner]),
    ("GET /api/classes/{name}/report", "", HER_STAFF),
    // Grown-ups.
    ("GET /parent", "", &[Parent, OtherParent]),
    ("GET /grown-ups", "", STAFF),
    ("POST /hand-over", "learner={learner}", HER_STAFF),
    ("POST /hand-over/new", "name=Eve&age=7&family=on", &[Owner]),
    ("GET /classes/{class}/sign-in", "", HER_STAFF),
    ("GET /classes/{class}/cards", "", HER_STAFF),
    ("POST /classes/{class}/code", "", HER_STAFF),
    ("POST /classes/{class}/unlock/{learner}", "", HER_STAFF),
    ("POST /classes/{class}/reset/{learner}", "", HER_STAFF),
];
