//! Who may use each route. A new route needs a row here, or the tests fail.
//!
//! A row is the route, the body to send, and the roles that are let in. Each `{name}` in the route
//! or the body is filled in by `School::fill`, and concerns Ada and her class. A body that starts
//! with `file:NAME:CONTENT` is sent as a form with a file.

use strum::VariantArray;

use super::school::Role::{self, *};

const ANYONE: &[Role] = Role::VARIANTS;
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
    // Today's hand and the class hand.
    ("GET /hands/today", "", CHILDREN),
    ("GET /hands/class", "", CHILDREN),
    ("GET /api/hands/today", "", CHILDREN),
    ("GET /api/hands/class", "", CHILDREN),
    ("POST /api/hands/today", r#"{"id":"{todays-hand}","step":0,"line":"hint"}"#, &[Ada]),
    ("POST /api/hands/class", r#"{"id":"{class-hand}","step":0,"line":"hint"}"#, &[Ada]),
    ("GET /classes/{class}/hand", "", HER_STAFF),
    ("POST /classes/{class}/hand", "level=adding", HER_STAFF),
    ("GET /classes/{class}/hand/board", "", HER_STAFF),
    ("GET /api/class-hands/{class}", "", HER_STAFF),
    ("POST /api/class-hands/{class}", r#"{"id":"any","change":"reveal"}"#, HER_STAFF),
    // Reports.
    ("GET /api/learners/{learner}/report", "", &[Ada, Parent, Teacher, Owner]),
    ("GET /api/classes/{name}/report", "", HER_STAFF),
    // Teaching.
    ("GET /classes/{class}", "", HER_STAFF),
    ("GET /classes/{class}/markbook", "", HER_STAFF),
    ("GET /classes/{class}/live", "", HER_STAFF),
    ("GET /classes/{class}/live/board", "", HER_STAFF),
    ("GET /classes/{class}/projector", "", HER_STAFF),
    ("GET /classes/{class}/facts", "", HER_STAFF),
    ("GET /classes/{class}/work", "", HER_STAFF),
    ("GET /classes/{class}/set", "", HER_STAFF),
    ("GET /classes/{class}/parents", "", HER_STAFF),
    ("POST /classes/{class}/games", "games=off", HER_STAFF),
    ("POST /classes/{class}/facts", "fact=6*8&child={learner}", HER_STAFF),
    ("POST /classes/{class}/set", "who=class&lesson=table-7", HER_STAFF),
    ("GET /classes/{class}/work/{assignment}", "", HER_STAFF),
    ("POST /classes/{class}/work/{assignment}", "lesson=table-7&child={learner}", HER_STAFF),
    ("POST /classes/{class}/work/{assignment}/withdraw", "", HER_STAFF),
    ("GET /children/{learner}/work/{assignment}", "", HER_STAFF),
    ("POST /children/{learner}/work/{assignment}", "lesson=table-7&child={learner}", HER_STAFF),
    ("POST /children/{learner}/work/{assignment}/withdraw", "", HER_STAFF),
    ("GET /children/{learner}", "", HER_STAFF),
    ("GET /children/{learner}/marks/{assignment}", "", HER_STAFF),
    ("GET /children/{learner}/work", "", HER_STAFF),
    ("GET /children/{learner}/set", "", HER_STAFF),
    ("GET /children/{learner}/parent", "", HER_STAFF),
    ("POST /children/{learner}/set", "lesson=table-7", HER_STAFF),
    ("POST /children/{learner}/start", "lesson=table-7", HER_STAFF),
    ("POST /children/{learner}/parent/revoke", "", HER_STAFF),
    ("GET /try/{lesson}", "", STAFF),
    // These two come before the others have trials of their own.
    ("GET /api/trials/{lesson}/current", "", &[Teacher]),
    ("POST /api/trials/{lesson}/{trial}/lines", r#"{"step":0,"line":"skip"}"#, &[Teacher]),
    ("POST /api/trials/{lesson}", "{}", STAFF),
    // Looking after classes.
    ("GET /classes/new", "", STAFF),
    ("POST /classes/new", "file:list.txt:Eve&class=5C&was-class=5C&do=confirm", STAFF),
    ("GET /classes/{class}/children", "", HER_STAFF),
    ("POST /classes/{class}/children", "do=remove&learner={learner}", HER_STAFF),
    ("POST /classes/{class}/child", "child=Eve", HER_STAFF),
    ("POST /classes/{class}/itself", "do=move-up&next=4B", HER_STAFF),
    ("GET /children/{learner}/details", "", HER_STAFF),
    ("POST /children/{learner}/details", "do=erase&erased=Ada", HER_STAFF),
    ("POST /demo", "", STAFF),
    // Papers and files.
    ("GET /classes/{class}/handouts", "", HER_STAFF),
    ("GET /classes/{class}/paper", "", HER_STAFF),
    ("GET /classes/{class}/markbook.csv", "", HER_STAFF),
    ("GET /children/{learner}/paper", "", &[Ada, Parent, Teacher, Owner]),
    ("GET /classes/{class}/export", "", HER_STAFF),
    ("GET /classes/{class}/each/export", "", HER_STAFF),
    ("GET /children/{learner}/export", "", HER_STAFF),
    // Lessons.
    ("GET /lessons", "", STAFF),
    ("POST /lessons/files", "file:new.toml:title='A'\npuzzle={kind='fibonacci-gap'}", STAFF),
    ("GET /lessons/new", "", STAFF),
    ("POST /lessons/new", "top.title=A&do=save", STAFF),
    ("GET /lesson/{id}", "", STAFF),
    ("GET /lesson/{id}/edit", "", STAFF),
    ("POST /lesson/{id}/edit", "top.title=A&do=save", STAFF),
    ("GET /lesson/{id}/file", "", STAFF),
    ("GET /lesson/{id}/worksheet", "", STAFF),
    ("POST /lesson/{id}/remove", "", STAFF),
    // Settings.
    ("GET /settings", "", STAFF),
    ("POST /settings", "do=pin&pin=1234", &[Owner]),
    ("GET /settings/backup", "", &[Owner]),
    ("GET /settings/import", "", STAFF),
    ("POST /settings/import", "file:home.json:{export}", STAFF),
    ("GET /settings/doctor", "", &[Owner]),
    ("POST /settings/doctor", "", &[Owner]),
    ("GET /settings/teachers", "", &[Owner]),
    ("POST /settings/teachers", "do=link&teacher=Ms+Lee", &[Owner]),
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
