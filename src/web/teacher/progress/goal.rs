//! The goal of a class, its groups or a child, and the grid of children by weeks.

use askama::Template;
use axum::extract::{Path, State};
use axum_extra::extract::Form;
use chrono::{Days, NaiveDate};
use serde::Deserialize;

use super::figures_of;
use crate::app;
use crate::report::{LearnerFigures, Period};
use crate::school::{
    Goal, GoalChange, GoalHistory, GoalWeek, LearnerId, Looking, Name, monday_of, read_date,
    read_due,
};
use crate::text::{Message, msg};
use crate::web::teacher::frame::{Frame, Tab};
use crate::web::teacher::labels::short_day;
use crate::web::teacher::refusals::unfit;
use crate::web::teacher::subject::{PathIds, Subject};
use crate::web::{
    Answer, Failure, Routes, Shared, Visitor, Words, filled, go_to, page, refused_form,
};

/// As many as print across a page.
const WEEKS: u64 = 8;

#[derive(Template)]
#[template(path = "teacher/progress/goal.html", config = "src/web/askama.toml")]
struct GoalPage {
    w: Words,
    frame: Frame,
    path: String,
    /// Set where the page is one child's.
    child: Option<String>,
    groups: Vec<Name>,
    /// Each goal and pause that stands, with whose it is.
    standing: Vec<(Message, Message)>,
    shared_total: Option<Message>,
    weeks: Vec<Message>,
    rows: Vec<GoalRow>,
    back: u64,
    has_earlier: bool,
    form: GoalForm,
    refusal: Option<String>,
}

struct GoalRow {
    id: LearnerId,
    name: String,
    goal: Option<Goal>,
    weeks: Vec<Option<GoalWeek>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GoalForm {
    #[serde(rename = "do")]
    action: GoalAction,
    /// Empty for the whole class.
    group: String,
    days: String,
    minutes: String,
    from: String,
    until: String,
    /// Pages of weeks are counted back from this one.
    back: u64,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GoalAction {
    #[default]
    Set,
    End,
    Pause,
    Resume,
}

pub fn routes() -> Routes {
    let paths = ["/classes/{class}/goal", "/children/{learner}/goal"];
    paths.into_iter().fold(Routes::new(), |routes, path| routes.get(path, show).form(path, save))
}

async fn show(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(ids): Path<PathIds>,
    Form(asked): Form<GoalForm>,
) -> Answer {
    let work =
        move |visitor: &Visitor| page(&GoalPage::of(visitor, &Subject::of(visitor, &ids)?, asked)?);
    server.reporting.run(visitor.work(work)).await
}

async fn save(
    State(server): State<Shared>,
    visitor: Visitor,
    Path(ids): Path<PathIds>,
    Form(form): Form<GoalForm>,
) -> Answer {
    let work = move |visitor: &Visitor| {
        let subject = Subject::of(visitor, &ids)?;
        let save = || {
            visitor.app.change_goal(
                &visitor.by,
                &subject.audience(&form.group)?,
                form.change(visitor.app.today())?,
            )
        };
        match save() {
            Ok(()) => go_to(&format!("{}/goal#saved", subject.path())),
            Err(why) => {
                let again = GoalPage::of(visitor, &subject, form)?;
                refused_form(why, visitor.words, |refusal| GoalPage { refusal, ..again })
            }
        }
    };
    server.reporting.run(visitor.work(work)).await
}

impl GoalForm {
    fn change(&self, today: NaiveDate) -> app::Result<GoalChange> {
        Ok(match self.action {
            // What is no number is refused as 0 is.
            GoalAction::Set => GoalChange::Set(Goal {
                days: self.days.trim().parse().unwrap_or(0),
                minutes: self.minutes.trim().parse().unwrap_or(0),
            }),
            GoalAction::End => GoalChange::End,
            GoalAction::Resume => GoalChange::Resume,
            GoalAction::Pause => {
                let from = filled(&self.from)
                    .map_or(Ok(today), |from| read_date(from, today, Looking::Ahead))
                    .map_err(unfit)?;
                let until = filled(&self.until).ok_or(msg!("goal-pause-needs-end"));
                let until =
                    until.and_then(|until| read_due(until, today, Some(from))).map_err(unfit)?;
                GoalChange::Pause { from, until }
            }
        })
    }
}

impl GoalPage {
    fn of(visitor: &Visitor, subject: &Subject, mut form: GoalForm) -> Result<Self, Failure> {
        let Visitor { app, by, words: w } = visitor;
        let today = app.today();
        let mut groups = Vec::new();
        let mut shared_total = None;
        let (histories, learners) = match subject {
            Subject::Class(class) => {
                groups.extend(app.groups(by, class)?.into_iter().map(|group| group.name));
                shared_total = app.shared_total(by, class)?;
                let of_group =
                    |group| (Message::verbatim(group), GoalHistory::of_class(class, Some(group)));
                let whole = (msg!("work-whole-class"), GoalHistory::of_class(class, None));
                (
                    Vec::from_iter([whole].into_iter().chain(groups.iter().map(of_group))),
                    figures_of(visitor, class)?.learners,
                )
            }
            Subject::Child(child) => {
                let figures =
                    app.learner_report(by, child, Period::default(), w.language())?.figures;
                (
                    vec![(Message::verbatim(subject.name()), GoalHistory::of_learner(child))],
                    vec![figures],
                )
            }
        };
        let mut standing = Vec::new();
        for (whose, history) in &histories {
            let pauses = history
                .pauses_from(today)
                .into_iter()
                .map(|(from, until)| GoalChange::pause_in_words(from, until));
            let all = history.goal_on(today).map(Goal::in_words).into_iter().chain(pauses);
            standing.extend(all.map(|words| (whose.clone(), words)));
        }
        if form.days.is_empty() && form.minutes.is_empty() {
            let usual = histories[0].1.goal_on(today).unwrap_or(Goal { days: 4, minutes: 5 });
            (form.days, form.minutes) = (usual.days.to_string(), usual.minutes.to_string());
        }
        let first =
            learners.iter().filter_map(|own| Some(own.goal.as_ref()?.weeks.first()?.start)).min();
        let back = form.back.min(52);
        let mondays = (back * WEEKS..(back + 1) * WEEKS)
            .rev()
            .filter_map(|weeks| monday_of(today).checked_sub_days(Days::new(7 * weeks)));
        let mondays: Vec<NaiveDate> =
            mondays.filter(|monday| first.is_some_and(|first| first <= *monday)).collect();
        Ok(Self {
            w: *w,
            frame: subject.frame(visitor, Tab::Goal)?,
            path: subject.path(),
            child: matches!(subject, Subject::Child(_)).then(|| subject.name()),
            standing,
            groups: groups.clone(),
            shared_total,
            weeks: mondays.iter().map(|monday| short_day(*monday, today)).collect(),
            rows: learners.iter().map(|own| GoalRow::of(own, &mondays)).collect(),
            back,
            has_earlier: first < mondays.first().copied(),
            form,
            refusal: None,
        })
    }
}

impl GoalRow {
    fn of(own: &LearnerFigures, mondays: &[NaiveDate]) -> Self {
        let week = |monday: &NaiveDate| {
            own.goal.as_ref()?.weeks.iter().find(|week| week.start == *monday).copied()
        };
        Self {
            id: own.id.clone(),
            name: own.label.clone(),
            goal: own.goal.as_ref().map(|own| own.goal),
            weeks: mondays.iter().map(week).collect(),
        }
    }
}
