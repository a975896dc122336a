//! A form's tick boxes for classes.

use crate::school::{Class, ClassId};

/// Hidden `was-class` fields say how the boxes stood when the form was shown. Only the boxes that
/// were changed count, so a form that was left open undoes nobody else's change.
pub struct ChangedTicks {
    pub ticked: Vec<Class>,
    pub unticked: Vec<Class>,
}

impl ChangedTicks {
    pub fn among(classes: &[Class], before: &[ClassId], now: &[ClassId]) -> Self {
        let only_in = |these: &[ClassId], those: &[ClassId]| {
            let is_wanted =
                |class: &&Class| these.contains(class.id()) && !those.contains(class.id());
            classes.iter().filter(is_wanted).cloned().collect()
        };
        Self { ticked: only_in(now, before), unticked: only_in(before, now) }
    }
}
