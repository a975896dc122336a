//! How far a child's id in the school's own records can be trusted.

/// Equal but for letter case, or the leading zeros that a spreadsheet drops.
pub fn is_same(a: &str, b: &str) -> bool {
    key(a) == key(b)
}

pub fn key(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}

/// A short id may be only a place in a list, which another list gives to another child.
pub fn is_a_place(id: &str) -> bool {
    key(id).len() <= 3 && id.len() < 6
}
