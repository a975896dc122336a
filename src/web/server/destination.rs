//! A page that was asked for by someone who has yet to sign in.

use crate::app::Role;

const STAFF_PAGES: [&str; 9] = [
    "grown-ups",
    "classes",
    "children",
    "school",
    "lessons",
    "lesson",
    "try",
    "settings",
    "password",
];

/// A path of this server's, and so safe to send a browser to.
#[derive(Clone)]
pub struct Destination {
    pub path: String,
    /// `None` for a piece of work, which anyone may be sent to.
    pub role: Option<Role>,
}

impl Destination {
    pub fn of(path: &str) -> Option<Self> {
        let is_plain = path.chars().all(|c| c.is_ascii_alphanumeric() || "/-_.".contains(c));
        let role = match path.strip_prefix('/').filter(|_| is_plain)?.split('/').next()? {
            "work" => None,
            "parent" => Some(Role::Parent),
            first if STAFF_PAGES.contains(&first) => Some(Role::Staff),
            _ => return None,
        };
        Some(Self { path: path.to_owned(), role })
    }

    /// A download would leave the sign-in page on show.
    pub fn is_a_page(&self) -> bool {
        !["/export", "/backup", "/file", ".csv"].iter().any(|end| self.path.ends_with(end))
    }
}

/// Where someone is asked to sign in, and told why.
pub fn door_for(role: Option<Role>) -> &'static str {
    match role {
        Some(Role::Staff) => "/sign-in?again=true",
        Some(Role::Parent) => "/parent/gate",
        _ => "/",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_servers_pages_are_gone_back_to() {
        for path in
            ["//work/x", "https://work/x", "/\\work", "work/1", "/in/owner/1", "/work/a;b", ""]
        {
            assert!(Destination::of(path).is_none(), "{path}");
        }
        assert_eq!(Destination::of("/classes/1/live").unwrap().role, Some(Role::Staff));
    }
}
