//! The bar that is shown while a class's work is read.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::text::msg;
use crate::ui::Front;

/// Drawn on standard error if that is a terminal, and never for a screen reader. It is cleared at
/// the end, before any warning is told.
pub fn of_reading(front: &Front) -> impl Fn(usize, usize) + Sync + use<> {
    let read_aloud = front.look.on_screen && !front.look.has_pictures();
    let target =
        if read_aloud { ProgressDrawTarget::hidden() } else { ProgressDrawTarget::stderr() };
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {pos}/{len}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::with_draw_target(None, target)
        .with_style(style.progress_chars("#-"))
        .with_message(front.look.say(&msg!("report-reading")));
    move |done, all| {
        match done {
            0 => bar.set_length(all as u64),
            _ => bar.inc(1),
        }
        if done == all {
            bar.finish_and_clear();
        }
    }
}
