//! Which module names which, read from the source. Code under `#[cfg(test)]` is left out.

use std::collections::BTreeMap;

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// `["cli", "help"]`, or `["rand", "random"]`.
pub type Path = Vec<String>;

const DECLARING: [&str; 3] = ["struct", "enum", "trait"];

#[derive(Default)]
pub struct Module {
    /// Every path in it, as written, with the braces of a `use` multiplied out.
    pub paths: Vec<Path>,
    /// The paths that are in a `use`.
    imports: Vec<Path>,
    children: Vec<String>,
    /// The structs, enums and traits that it declares.
    pub types: Vec<String>,
}

pub struct Sources(pub BTreeMap<Path, Module>);

impl Sources {
    /// `read` gives the text of a file under `src/`, if there is one.
    pub fn read(read: impl Fn(&str) -> Option<String>) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![Path::new()];
        while let Some(name) = unread.pop() {
            let stem = if name.is_empty() { "lib".to_owned() } else { name.join("/") };
            let text = read(&format!("{stem}.rs")).or_else(|| read(&format!("{stem}/mod.rs")));
            let mut module = Module::default();
            module.scan(text.unwrap_or_else(|| panic!("no file for {stem}")).parse().unwrap());
            unread.extend(module.children.iter().map(|child| joined(&name, child)));
            modules.insert(name, module);
        }
        Self(modules)
    }

    /// The module that defines what a path in `from` names, if it is in this crate.
    pub fn resolve(&self, from: &Path, path: &[String]) -> Option<Path> {
        let is_own = |at: &Path, name: &String| self.0[at].children.contains(name);
        if !["crate", "super", "self"].contains(&path[0].as_str()) && !is_own(from, &path[0]) {
            return None;
        }
        let mut at = from.clone();
        for name in path {
            match name.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if is_own(&at, name) => at.push(name.clone()),
                _ => {
                    let mut imports = self.0[&at].imports.iter();
                    let passed_on = imports.find(|import| import.last() == Some(name));
                    return passed_on.and_then(|import| self.resolve(&at, import)).or(Some(at));
                }
            }
        }
        Some(at)
    }
}

impl Module {
    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            rest = match (token, after) {
                (TokenTree::Group(group), _) if is_test_attribute(group) => {
                    let end = after.iter().position(|token| is(token, ";") || is_braces(token));
                    &after[end.map_or(after.len(), |end| end + 1)..]
                }
                (TokenTree::Group(group), _) => {
                    self.scan(group.stream());
                    after
                }
                (_, [name, end, after @ ..]) if is(token, "mod") && is(end, ";") => {
                    self.children.push(name.to_string());
                    after
                }
                (_, [name, after @ ..]) if DECLARING.iter().any(|word| is(token, word)) => {
                    self.types.push(name.to_string());
                    after
                }
                _ if is(token, "use") => {
                    let (paths, after) = paths_at(after, &Path::new());
                    self.imports.extend(paths.clone());
                    self.paths.extend(paths);
                    after
                }
                (TokenTree::Ident(_), _) => {
                    let (paths, after) = paths_at(rest, &Path::new());
                    self.paths.extend(paths.into_iter().filter(|path| path.len() > 1));
                    after
                }
                _ => after,
            };
        }
    }
}

/// The paths that these tokens begin with, and the tokens after them.
fn paths_at<'a>(tokens: &'a [TokenTree], before: &Path) -> (Vec<Path>, &'a [TokenTree]) {
    match tokens {
        [TokenTree::Ident(name), one, two, rest @ ..] if is_joint_colon(one) && is(two, ":") => {
            paths_at(rest, &joined(before, &name.to_string()))
        }
        [TokenTree::Ident(name), rest @ ..] => (vec![joined(before, &name.to_string())], rest),
        [braces @ TokenTree::Group(group), rest @ ..] if is_braces(braces) => {
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let items = inside.split(|token| is(token, ",")).filter(|item| !item.is_empty());
            (items.flat_map(|item| paths_at(item, before).0).collect(), rest)
        }
        _ => (Vec::from_iter((!before.is_empty()).then(|| before.clone())), tokens),
    }
}

fn joined(path: &Path, name: &str) -> Path {
    path.iter().cloned().chain([name.to_owned()]).collect()
}

fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(sign) => text.chars().eq([sign.as_char()]),
        _ => false,
    }
}

fn is_joint_colon(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(sign) if sign.as_char() == ':' && sign.spacing() == Spacing::Joint)
}

fn is_braces(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn is_test_attribute(group: &Group) -> bool {
    group.delimiter() == Delimiter::Bracket && group.to_string().replace(' ', "") == "[cfg(test)]"
}
