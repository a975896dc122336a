//! The markbook, as a table of marks that can be opened.

use std::ops::Range;

use chrono::NaiveDate;

use crate::app::Whereabouts;
use crate::report::{AssignmentFigures, ClassFigures, LearnerFigures, MarkColumn};
use crate::school::{AssignmentId, AssignmentStatus, Class, LearnerId, Mark, Profile};
use crate::text::{Message, msg};
use crate::web::teacher::labels::{due, short_day, titles};
use crate::web::{Failure, Visitor, Words};

pub struct MarkTable {
    pub columns: Vec<MarkHeading>,
    pub rows: Vec<ChildMarks>,
    pub has_groups: bool,
}

pub struct MarkHeading {
    pub id: AssignmentId,
    pub title: String,
    pub when: String,
    /// Work from an earlier class can only be read.
    pub is_own: bool,
}

pub struct ChildMarks {
    pub id: LearnerId,
    pub name: String,
    pub groups: String,
    /// `None` where the work was never this child's.
    pub marks: Vec<Option<Chip>>,
    pub last_seen: String,
}

/// A mark at a glance. Its icon and words say all that its colour does.
pub struct Chip {
    pub work: AssignmentId,
    pub look: &'static str,
    pub icon: Option<&'static str>,
    pub text: String,
    pub in_full: String,
}

impl MarkTable {
    pub fn of(
        Visitor { app, by, words: w }: &Visitor,
        class: &Class,
        figures: &ClassFigures,
        shown: Range<usize>,
    ) -> Result<Self, Failure> {
        let catalogue = app.catalogue(by)?;
        let today = app.today();
        let live = app.live(by, class)?;
        let column = |column: &MarkColumn| {
            let group = column.group.as_ref().map(|group| format!("{group} · "));
            MarkHeading {
                id: column.id.clone(),
                title: titles(&column.lessons, &column.titles, &catalogue, *w),
                when: group.unwrap_or_default() + &w.say(&due(column.due, today)),
                is_own: !column.former,
            }
        };
        let groups = |child: &Profile| {
            Vec::from_iter(class.groups_of(child).iter().map(|name| name.as_str())).join(", ")
        };
        let rows = figures.markbook.rows.iter().zip(&figures.learners).map(|(row, own)| {
            let child = live.iter().find(|(child, _)| child.learner.id == row.id);
            let marks = row.marks[shown.clone()].iter();
            ChildMarks {
                id: row.id.clone(),
                name: row.label.clone(),
                groups: child.map(|(child, _)| groups(&child.learner)).unwrap_or_default(),
                marks: marks.map(|mark| mark.as_ref().map(|mark| Chip::of(mark, *w))).collect(),
                last_seen: w.say(&match child {
                    Some((_, Whereabouts::AtAPuzzle(_) | Whereabouts::InAGame(_))) => {
                        msg!("marks-seen-now")
                    }
                    _ => last_seen(own, today),
                }),
            }
        });
        let rows: Vec<ChildMarks> = rows.collect();
        Ok(Self {
            columns: figures.markbook.columns[shown].iter().map(column).collect(),
            has_groups: rows.iter().any(|row| !row.groups.is_empty()),
            rows,
        })
    }
}

impl Chip {
    pub fn of(own: &AssignmentFigures, w: Words) -> Self {
        use AssignmentStatus::{Done, DoneLate, Excused, Open, Overdue};
        let Mark { attempts, first_try, shown, .. } = own.mark;
        let mark = own.mark_in_figures().unwrap_or_else(|| own.status_in_words());
        let (look, icon) = match own.status {
            Done | DoneLate if 2 * first_try < attempts => ("bad", Some("flag")),
            Done if 4 * first_try >= 3 * attempts => ("good", Some("check")),
            Done | DoneLate => ("part", None),
            Overdue => ("bad", Some("flag")),
            Open if own.worked > 0 => ("", Some("half")),
            Open | Excused => ("", None),
        };
        let text = match own.status {
            Done | DoneLate if shown > 0 && 2 * shown >= attempts => {
                msg!("marks-shown", mark = mark)
            }
            Done => mark,
            DoneLate => msg!("marks-late", mark = mark),
            Open if own.has_mark() => msg!("marks-unmastered", mark = mark),
            Open if own.worked > 0 => msg!("marks-to-do", left = own.puzzles - own.worked),
            Open | Overdue | Excused => own.status_in_words(),
        };
        Self {
            work: own.id.clone(),
            look,
            icon,
            text: w.say(&text),
            in_full: w.say(&own.in_words()),
        }
    }
}

fn last_seen(child: &LearnerFigures, today: NaiveDate) -> Message {
    match child.activity.last_day {
        None => msg!("marks-seen-never"),
        Some(day) if day == today => msg!("marks-seen-today"),
        Some(day) if day.succ_opt() == Some(today) => msg!("marks-seen-yesterday"),
        Some(day) => short_day(day, today),
    }
}
