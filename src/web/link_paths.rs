//! The addresses of links and cards, which grown-ups hand out and `sign_in` answers.

use crate::app::Link;

pub fn link_path(link: &Link) -> String {
    format!("/in/{}/{}", link.account, link.secret.reveal())
}

/// A card is scanned on a tablet that is shared, so its visit ends when it is idle.
pub fn card_path(link: &Link) -> String {
    format!("/card/{}/{}", link.account, link.secret.reveal())
}
