//! A small school behind the real router, with no socket.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use strum::VariantArray;
use tempfile::TempDir;

use crate::app::{
    Actor, App, Audience, ClassCards, IfNameIsTaken, NewLearner, NewSitting, NewWork, OpenWork,
    Pass, Passes, Person, Purpose, SharedHand, VisitKind,
};
use crate::lesson::{Catalogue, Lesson, LessonId};
use crate::school::{AssignmentId, Class, Name, Profile, Teacher};
use crate::testing::Still;
use crate::text::Language;
use crate::web::server::cookies::value_of;
use crate::web::server::guard;
use crate::web::{Reach, Server};

const OWNER: &Actor = &Actor::Owner;
const PIN: &str = "2468";
const PASSWORD: &str = "seven-eights";

/// Each as they stand to Ada, who is in 3B.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Role {
    Stranger,
    ClassDevice,
    OtherClassDevice,
    FamilyDevice,
    Ada,
    Classmate,
    Parent,
    /// It has been handed over, and she has signed out of it.
    ParentsPhone,
    OtherParent,
    Teacher,
    OtherTeacher,
    Owner,
}

pub struct School {
    place: TempDir,
    app: App,
    router: Router,
    /// Ada, her classmate, and a child of another class.
    children: [Profile; 3],
    /// Hers, and the other.
    classes: [Class; 2],
    teachers: [Teacher; 2],
    /// For her class.
    assignment: AssignmentId,
}

pub struct Reply {
    pub status: u16,
    pub text: String,
}

impl Role {
    /// A classmate may see her name, but nothing of her work.
    pub fn knows_ada(self) -> bool {
        use Role::{Ada, ClassDevice, Classmate, Owner, Parent, ParentsPhone, Teacher};
        matches!(self, ClassDevice | Ada | Classmate | Parent | ParentsPhone | Teacher | Owner)
    }
}

fn name(typed: &str) -> Name {
    Name::new(typed).unwrap()
}

/// A log that has earned a certificate.
fn finished_counting() -> String {
    let line = |lesson: &Lesson| {
        let attempt = serde_json::json!({
                    "version": 2, "id": lesson.id, "at": "2026-01-05T09:00:00Z", "lesson": lesson.id,
                    "slot": 0, "slots": 1, "reason": "new", "puzzle": {}, "answering": "open", "tries": [],
                    "hints": 0, "outcome": "first-try", "millis": 9000, "facts": {}, "masters": true,
        });
        format!("{attempt}\n")
    };
    Catalogue::built_in().sets()[0].1.iter().copied().map(line).collect()
}

/// A form's media type, and its body.
fn encoded(fields: String) -> (&'static str, String) {
    if !fields.starts_with("file:") {
        return ("application/x-www-form-urlencoded", fields);
    }
    let part = |field: &str| {
        let (name, content) = match field.strip_prefix("file:").and_then(|it| it.split_once(':')) {
            Some((name, content)) => (format!("file; filename={name}"), content),
            None => field.split_once('=').map(|(name, value)| (name.to_owned(), value)).unwrap(),
        };
        format!("--cut\r\nContent-Disposition: form-data; name={name}\r\n\r\n{content}\r\n")
    };
    (
        "multipart/form-data; boundary=cut",
        fields.split('&').map(part).collect::<String>() + "--cut--",
    )
}

impl School {
    pub fn new() -> Self {
        let place = TempDir::new().unwrap();
        let app = App::open(Some(place.path()), Arc::new(Still::default())).unwrap();
        let server = Server::new(&app, Reach { port: 80, ..Reach::default() }, None);
        let app = server.app.clone();
        let ours = Lesson::check("title='Ours'\npuzzle={kind='fibonacci-gap'}", "ours");
        let set_for = |class: &Class| {
            let to = Audience::Class(class.clone());
            let lessons = vec![LessonId::new("table-7")];
            app.assign(OWNER, NewWork { to, lessons, from: None, due: None, until_mastered: false })
                .unwrap()
        };
        let of_last_year = NewLearner {
            name: name("Di"),
            class: Some(name("3B")),
            language: None,
            namesake: false,
        };
        app.add_learner(OWNER, of_last_year).unwrap();
        let last_years = app.find_class(OWNER, &name("3B")).unwrap();
        set_for(&last_years);
        app.move_class(OWNER, &last_years, &name("5A")).unwrap();
        let children = [("Ada", "3B"), ("Ben", "3B"), ("Cy", "4A")].map(|(child, class)| {
            let (name, class) = (name(child), Some(name(class)));
            let new = NewLearner { name, class, language: None, namesake: false };
            app.add_learner(OWNER, new).unwrap().profile
        });
        let teachers = [("Ms Lee", "3B"), ("Mr Roe", "4A")].map(|(teacher, class)| {
            app.add_teacher(OWNER, &name(teacher), &[name(class)], IfNameIsTaken::Refuse)
                .unwrap()
                .teacher
        });
        let author = Actor::Teacher(teachers[0].id.clone());
        app.add_lessons(&author, &[ours.unwrap()], OpenWork::StaysAsSet).unwrap();
        app.family_device(OWNER, None, &children[2]).unwrap();
        let log = place.path().join(format!("learners/{}/attempts.jsonl", children[0].id));
        std::fs::write(log, finished_counting()).unwrap();
        // Starting a game or a hand makes her empty log, which no request should be blamed for.
        let ada = Actor::Learner(children[0].id.clone());
        app.shared_hand(&ada, SharedHand::Today, Language::ENGLISH).unwrap();
        let classes = ["3B", "4A"].map(|class| app.find_class(OWNER, &name(class)).unwrap());
        let set = set_for(&classes[0]);
        let router = guard::guarded(Arc::new(server));
        Self {
            place,
            app,
            router,
            children,
            classes,
            teachers,
            assignment: set.assignment.id.clone(),
        }
    }

    /// Makes only what the text needs.
    fn fill(&self, text: &str) -> String {
        let Self { app, children: [ada, ..], classes: [class, _], .. } = self;
        let link = || app.link(OWNER, Person::Learner(ada)).unwrap();
        let hand = |which| {
            let by = &Actor::Learner(ada.id.clone());
            app.shared_hand(by, which, Language::ENGLISH).unwrap().unwrap().reply.id
        };
        let values: [(&str, &dyn Fn() -> String); _] = [
            ("{language}", &|| "ru".to_owned()),
            ("{kind}", &|| "twelve".to_owned()),
            ("{learner}", &|| ada.id.to_string()),
            ("{class}", &|| class.id().to_string()),
            ("{name}", &|| class.name.to_string()),
            ("{edition}/{*name}", &|| "any/base.css".to_owned()),
            ("{id}", &|| "ours".to_owned()),
            ("{export}", &|| {
                let mut file = Vec::new();
                let hers = crate::app::Selection::Learner(ada);
                app.export(OWNER, hers, &mut file, Path::new("")).unwrap();
                String::from_utf8(file).unwrap()
            }),
            ("{account}", &|| link().account.to_string()),
            ("{secret}", &|| link().secret.reveal().to_owned()),
            ("{code}", &|| app.class_code(OWNER, class).unwrap().reveal().to_owned()),
            ("{pictures}", &|| {
                let pictures = app.sign_in_cards(OWNER, class).unwrap()[0].pictures;
                pictures.map(|picture| picture.to_string()).join("+")
            }),
            ("{password}", &|| {
                let teacher = self.sign_in(Person::Teacher(&self.teachers[0]));
                app.set_password(&teacher, "", PASSWORD).map(|()| PASSWORD.to_owned()).unwrap()
            }),
            ("{game}", &|| {
                let reply = self.ask(Role::Ada, "POST /api/games", r#"{"opponent":"easy"}"#);
                reply.text.split('"').nth(3).unwrap().to_owned()
            }),
            ("{inviter}", &|| {
                let invitation = r#"{"friend":"{learner}","game":"twelve"}"#;
                self.ask(Role::Classmate, "POST /api/invitations", invitation);
                self.children[1].id.to_string()
            }),
            ("{year}", &|| "1".to_owned()),
            ("{lesson}", &|| "table-7".to_owned()),
            ("{assignment}", &|| self.assignment.to_string()),
            ("{trial}", &|| {
                let teacher = Actor::Teacher(self.teachers[0].id.clone());
                app.open_trial(&teacher, "table-7", Language::ENGLISH).unwrap().id
            }),
            ("{todays-hand}", &|| hand(SharedHand::Today)),
            ("{class-hand}", &|| {
                app.start_class_hand(OWNER, class, ClassCards::Typed("8S 4S")).unwrap();
                hand(SharedHand::Class)
            }),
            ("{sitting}", &|| {
                let purpose = Purpose::Course;
                let language = Language::ENGLISH;
                let new = NewSitting {
                    purpose,
                    count: None,
                    seed: Some(1),
                    language,
                    is_attended: false,
                };
                app.open_sitting(&Actor::Learner(ada.id.clone()), new).unwrap().id
            }),
        ];
        values.iter().fold(text.to_owned(), |text, (name, value)| {
            if text.contains(name) { text.replace(name, &value()) } else { text }
        })
    }

    fn sign_in(&self, person: Person<'_>) -> Pass {
        self.app.follow_link(&self.app.link(OWNER, person).unwrap(), VisitKind::Link).unwrap()
    }

    fn cookie(&self, role: Role) -> String {
        let Self { app, children: [ada, ben, cy], classes, teachers, .. } = self;
        let person = |person| format!("sumdeck={}", self.sign_in(person).reveal());
        let device = |pass: Pass| format!("sumdeck-device={}", pass.reveal());
        let enter = |class| app.enter_class(app.class_code(OWNER, class).unwrap().reveal(), None);
        match role {
            Role::Stranger => String::new(),
            Role::ClassDevice => device(enter(&classes[0]).unwrap()),
            Role::OtherClassDevice => device(enter(&classes[1]).unwrap()),
            Role::FamilyDevice => device(app.family_device(OWNER, None, cy).unwrap()),
            Role::Ada => person(Person::Learner(ada)),
            Role::Classmate => person(Person::Learner(ben)),
            Role::Parent => person(Person::ParentOf(ada)),
            Role::ParentsPhone => {
                let parent = Passes::of([self.sign_in(Person::ParentOf(ada))]);
                let passes =
                    app.hand_phone_to(&parent, &ada.id, Some(&app.read_pin(PIN).unwrap())).unwrap();
                format!("sumdeck={}", value_of(app.leave(&passes).unwrap().all()))
            }
            Role::OtherParent => person(Person::ParentOf(ben)),
            Role::Teacher => person(Person::Teacher(&teachers[0])),
            Role::OtherTeacher => person(Person::Teacher(&teachers[1])),
            Role::Owner => person(Person::Owner),
        }
    }

    pub fn ask(&self, role: Role, route: &str, body: &str) -> Reply {
        self.ask_with(role, route, body, None)
    }

    /// With one header changed.
    pub fn ask_with(
        &self,
        role: Role,
        route: &str,
        body: &str,
        header: Option<(&'static str, &str)>,
    ) -> Reply {
        let (method, path) = route.split_once(' ').unwrap();
        // What a route needs to exist, and does not name.
        self.fill(match path {
            "/api/sittings/current" => "{sitting}",
            "/api/games/current" => "{game}",
            "/api/invitations/sent" => "{inviter}",
            "/api/trials/{lesson}/current" => "{trial}",
            _ => "",
        });
        let path = self.fill(path);
        let (form, body) = encoded(self.fill(body));
        let mut request = (Request::builder().method(method).uri(&path))
            .extension(std::net::SocketAddr::from(([127, 0, 0, 1], 1)))
            .header("host", "localhost")
            .header("origin", "http://localhost")
            .header("cookie", self.cookie(role))
            .header(
                "content-type",
                if path.starts_with("/api/") { "application/json" } else { form },
            )
            .body(Body::from(body))
            .unwrap();
        if let Some((name, value)) = header {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        runtime.block_on(async {
            let reply = TowerToHyperService::new(self.router.clone()).call(request).await.unwrap();
            let status = reply.status().as_u16();
            let bytes = to_bytes(reply.into_body(), usize::MAX).await.unwrap();
            Reply { status, text: String::from_utf8_lossy(&bytes).into_owned() }
        })
    }

    /// Every file but the secrets, which signing in changes.
    pub fn work(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        fn read(folder: &Path, files: &mut BTreeMap<PathBuf, Vec<u8>>) {
            for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
                match fs::read(&path) {
                    Ok(bytes) => _ = files.insert(path, bytes),
                    // Asking for a route first begins the sitting or the game that it needs.
                    Err(_) if path.ends_with("access") || path.ends_with(".under-way") => {}
                    Err(_) => read(&path, files),
                }
            }
        }
        let mut files = BTreeMap::new();
        read(self.place.path(), &mut files);
        files
    }
}
