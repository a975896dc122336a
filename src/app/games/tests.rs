//! Two devices, by a clock that the test moves. `tests/cli/server/games.rs` has the rest.

use std::sync::{Arc, Mutex};

use chrono::TimeDelta;
use tempfile::TempDir;

use super::invitations::InvitationState;
use super::*;
use crate::app::NewLearner;
use crate::surroundings::Surroundings;
use crate::testing::Still;
use crate::text::Language;

const EN: Language = Language::ENGLISH;

#[derive(Debug, Default)]
struct Moving(Still, Mutex<TimeDelta>);

impl Surroundings for Moving {
    fn now(&self) -> Moment {
        self.0.now() + *self.1.lock().unwrap()
    }

    fn random(&self) -> u64 {
        self.0.random()
    }
}

struct Home {
    _place: TempDir,
    clock: Arc<Moving>,
    app: App,
    children: [Actor; 2],
}

impl Home {
    /// Ada has just invited Ben.
    fn new() -> Self {
        let place = TempDir::new().unwrap();
        let clock = Arc::<Moving>::default();
        let app = App::open(Some(place.path()), clock.clone()).unwrap();
        let children = ["Ada", "Ben"].map(|name| {
            let name = Name::new(name).unwrap();
            let new = NewLearner { name, class: None, language: None, namesake: false };
            app.add_learner(&Actor::Owner, new).unwrap().profile
        });
        app.make_family(&Actor::Owner, &children).unwrap();
        let children = children.map(|child| Actor::Learner(child.id));
        let home = Self { _place: place, clock, app, children };
        assert_eq!(home.invite(0), InvitationState::Waiting);
        home
    }

    fn invite(&self, from: usize) -> InvitationState {
        self.invite_to(from, GameKind::Fibonacci)
    }

    fn invite_to(&self, from: usize, game: GameKind) -> InvitationState {
        let friend = self.children[1 - from].learner().unwrap();
        let rules = HouseRules::default();
        let new = NewInvitation { friend, game, rules, language: EN };
        self.app.invite(&self.children[from], new).unwrap()
    }

    fn pass(&self, seconds: i64) {
        *self.clock.1.lock().unwrap() += TimeDelta::seconds(seconds);
    }

    /// Whether the friend is away, if the game goes on.
    fn look(&self, child: usize) -> Option<bool> {
        let by = &self.children[child];
        let id = &self.app.current_game(by).unwrap()?.id;
        let away = self.app.game_news(by, id, 0, Box::new(|| ())).unwrap().away;
        self.app.current_game(by).unwrap().map(|_| away)
    }
}

#[test]
fn an_invitation_ends_when_its_sender_stops_waiting() {
    let home = Home::new();
    let [ada, ben] = &home.children;
    home.pass(15);
    home.app.watch_invitation(ada).unwrap();
    home.pass(15);
    assert_eq!(home.app.invitations_to(ben).unwrap().len(), 1);
    home.pass(15);
    let late = home.app.answer_invitation(ben, ada.learner().unwrap(), true, EN);
    assert_eq!(late.unwrap_err().code(), "not-found");
}

#[test]
fn a_friend_who_falls_silent_is_waited_for_and_then_has_left() {
    let home = Home::new();
    assert!(matches!(home.invite(1), InvitationState::Accepted { .. }));
    let watch = |seconds: i64| (0..seconds / 10).map(|_| (home.pass(10), home.look(0)).1).collect();
    let seen: Vec<_> = watch(170);
    assert_eq!((seen[0], seen[16]), (Some(false), Some(true)));
    assert_eq!((home.look(1), home.look(0)), (Some(false), Some(false)));
    // When the whole network was down, neither has left.
    home.pass(600);
    assert!(home.look(0).is_some());
    assert_eq!(watch(190).last(), Some(&None));
}

#[test]
fn only_the_judge_is_told_how_long_a_play_will_wait() {
    let home = Home::new();
    assert_eq!(home.invite_to(1, GameKind::Twelve), InvitationState::Crossed);
    home.invite_to(0, GameKind::Twelve);
    assert!(matches!(home.invite_to(1, GameKind::Twelve), InvitationState::Accepted { .. }));
    let news = |child: usize| {
        let by = &home.children[child];
        let id = home.app.current_game(by).unwrap().unwrap().id;
        home.app.game_news(by, &id, 0, Box::new(|| ())).unwrap()
    };
    let dealt = news(0).reply.reply;
    let ask = serde_json::json!(dealt.events.last());
    let [first, second] = [0, 1].map(|at| ask["hand"][at].as_str().unwrap());
    let line = &format!("{first} + {second} = 24");
    let sent = crate::app::SentLine { id: &dealt.id, step: 0, line };
    home.app.send_game_line(&home.children[0], sent, None).unwrap();
    home.pass(15);
    assert_eq!([0, 1].map(|child| news(child).millis_to_judge), [None, Some(45_000)]);
}
