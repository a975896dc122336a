//! A class's names as a stranger may see them.

use super::Name;

/// No more of a family name is shown, however alike two are.
const MOST_LETTERS: usize = 2;

/// First names, with the start of the family name where two are alike.
pub fn first_names(names: &[&Name], family_name_first: bool) -> Vec<String> {
    let all: Vec<(&str, &str)> =
        names.iter().map(|name| parts(name.as_str(), family_name_first)).collect();
    let shown = |(first, family): (&str, &str), letters: usize| {
        let start: String = family.chars().take(letters).collect();
        if start.is_empty() { first.to_owned() } else { format!("{first} {start}.") }
    };
    let shortest = |own: &(&str, &str)| {
        let alike = |letters| {
            let own = shown(*own, letters).to_lowercase();
            all.iter().filter(|one| shown(**one, letters).to_lowercase() == own).count()
        };
        shown(*own, (0..=MOST_LETTERS).min_by_key(|letters| alike(*letters)).unwrap_or(0))
    };
    all.iter().map(shortest).collect()
}

/// The first name, and the family name or nothing.
fn parts(name: &str, family_name_first: bool) -> (&str, &str) {
    let marked = name.split_once(',').filter(|(_, first)| !first.trim().is_empty());
    match marked.or_else(|| name.split_once(' ').filter(|_| family_name_first)) {
        Some((family, first)) => (first.split_whitespace().next().unwrap_or(first), family),
        None => {
            let mut words = name.split_whitespace();
            (words.next().unwrap_or(name), words.last().unwrap_or_default())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_name_is_shown_only_as_far_as_it_tells_two_apart() {
        for (list, family_name_first, wanted) in [
            ("Ada Byron|Ben|Cy de Vos", false, "Ada|Ben|Cy"),
            ("Ada Byron|ada Maria Lee|Ada", false, "Ada B.|ada L.|Ada"),
            ("Ada Smith|Ada Stone|Ada Lee", false, "Ada Sm.|Ada St.|Ada L."),
            ("Ada Smith|Ada Smith", false, "Ada|Ada"),
            ("Byron, Ada|Lee, Ada Maria|Orr, Ben", false, "Ada B.|Ada L.|Ben"),
            ("Иванова Анна Петровна|Ким Анна|Лев", true, "Анна И.|Анна К.|Лев"),
        ] {
            let names: Vec<Name> = list.split('|').map(|name| Name::new(name).unwrap()).collect();
            assert_eq!(first_names(&Vec::from_iter(&names), family_name_first).join("|"), wanted);
        }
    }
}
