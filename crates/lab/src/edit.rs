//! Sets one value of a scenario file, by its path, and leaves the rest of the text as its author wrote it.
//!
//! It splices by the spans that the scenario's own parser gives, and so needs no second model of the document.
//! A path is keys joined by dots. An item of a list is named by its place, from 1, or by its `id`.

use std::ops::Range;

use gunbai_core::toml_file::write::quoted;
use gunbai_core::{Fault, msg, toml_file};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(crate) const LONGEST_PATH: usize = 200;

/// The short cuts of a game's files.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// A lone word in a list stands for a table with this key.
    pub lone_word: Option<&'static str>,
    /// This list at the top of the file names the flags that are on.
    pub flag_list: Option<&'static str>,
}

impl Dialect {
    pub const PLAIN: Dialect = Dialect { lone_word: None, flag_list: None };
}

type Node<'a> = Spanned<DeValue<'a>>;

/// How far a path leads into a file.
struct Reached<'a, 'k> {
    /// None is the top of the file.
    node: Option<&'a Node<'a>>,
    /// The keys that the file does not have.
    rest: &'k [&'k str],
    /// The innermost table on the way that has a heading or braces, and the keys from it on.
    written: (Option<&'a Node<'a>>, &'k [&'k str]),
}

fn parse(source: &str) -> Result<DeTable<'_>, Fault> {
    DeTable::parse(source).map(Spanned::into_inner).map_err(|_| Fault::unreadable(msg!("toml-syntax")))
}

fn keys(path: &str) -> Result<Vec<&str>, Fault> {
    let keys: Vec<&str> = path.split('.').collect();
    let is_key = |key: &&str| !key.is_empty() && key.chars().all(|sign| sign.is_alphanumeric() || "-_".contains(sign));
    if path.len() <= LONGEST_PATH && keys.iter().all(is_key) { Ok(keys) } else { Err(no_such(path)) }
}

fn no_such(path: &str) -> Fault {
    let path: String = path.chars().take(LONGEST_PATH).collect();
    Fault::refused(msg!("lab-no-such-setting", path = path)).hint(msg!("lab-path-hint"))
}

fn value_of<'a>(table: &'a DeTable<'a>, key: &str) -> Option<&'a Node<'a>> {
    toml_file::entry(table, key).map(|(_, value)| value)
}

fn child<'a>(node: &'a DeValue<'a>, key: &str) -> Option<&'a Node<'a>> {
    let Some(items) = node.as_array() else { return value_of(node.as_table()?, key) };
    let has_id = |item: &&Node<'_>| child(item.get_ref(), "id").and_then(|id| id.get_ref().as_str()) == Some(key);
    match key.parse::<usize>() {
        Ok(place) => items.get(place.checked_sub(1)?),
        Err(_) => items.iter().find(has_id),
    }
}

fn follow<'a, 'k>(source: &str, top: &'a DeTable<'a>, keys: &'k [&'k str]) -> Reached<'a, 'k> {
    let mut reached = Reached { node: None, rest: keys, written: (None, keys) };
    while let [key, rest @ ..] = reached.rest
        && let Some(next) = reached.node.map_or_else(|| value_of(top, key), |node| child(node.get_ref(), key))
    {
        (reached.node, reached.rest) = (Some(next), rest);
        if next.get_ref().is_table() && source[next.span()].starts_with(['[', '{']) {
            reached.written = (Some(next), rest);
        }
    }
    reached
}

fn assignment(keys: &[&str], value: &str) -> String {
    let keys: Vec<String> = keys.iter().map(|&key| if key.is_ascii() { key.to_owned() } else { quoted(key) }).collect();
    format!("{} = {value}", keys.join("."))
}

fn splice(source: &str, range: Range<usize>, with: &str) -> String {
    [&source[..range.start], with, &source[range.end..]].concat()
}

fn line_end(source: &str, from: usize) -> usize {
    source[from..].find('\n').map_or(source.len(), |length| from + length)
}

/// The file with `value`, which is TOML, at `path`. Whether the game has such a key is for its reader to say.
pub fn set(source: &str, dialect: Dialect, path: &str, value: &str) -> Result<String, Fault> {
    let source = &*toml_file::as_read(source);
    let (top, keys) = (parse(source)?, keys(path)?);
    if let [list, flag] = keys[..]
        && dialect.flag_list == Some(list)
    {
        return set(source, dialect, list, &flags_with(&top, list, flag, value)?);
    }
    let Reached { node, rest, written: (table, from_table) } = follow(source, &top, &keys);
    if let Some(node) = node.filter(|node| rest.is_empty() || !node.get_ref().is_table()) {
        let typed = &source[node.span()];
        let is_whole = !node.get_ref().is_table() && !typed.starts_with("[[") || typed.starts_with('{');
        return match dialect.lone_word.filter(|_| node.get_ref().is_str()) {
            _ if rest.is_empty() && is_whole => Ok(splice(source, node.span(), value)),
            Some(key) if rest.len() == 1 => {
                Ok(splice(source, node.span(), &format!("{{ {key} = {typed}, {} }}", assignment(rest, value))))
            }
            _ => Err(no_such(path)),
        };
    }
    let added = assignment(from_table, value);
    let (at, added) = match table.map(Spanned::span) {
        Some(span) if source[span.clone()].starts_with('{') => (span.start + 1, format!(" {added},")),
        Some(span) => (line_end(source, span.end), format!("\n{added}")),
        None => {
            (line_end(source, value_of(&top, "ruleset").map_or(0, |ruleset| ruleset.span().end)), format!("\n{added}"))
        }
    };
    Ok(splice(source, at..at, &added))
}

fn flags_with(top: &DeTable<'_>, list: &str, flag: &str, value: &str) -> Result<String, Fault> {
    let on: bool = value.parse().map_err(|_| Fault::refused(msg!("toml-want-flag")))?;
    let listed = value_of(top, list)
        .map_or(&[][..], |node| node.get_ref().as_array().map_or(std::slice::from_ref(node), |items| items));
    let is_other = |word: &&str| !word.trim().replace('-', "_").eq_ignore_ascii_case(&flag.replace('-', "_"));
    let others = listed.iter().filter_map(|item| item.get_ref().as_str()).filter(is_other);
    Ok(format!("[{}]", others.chain(on.then_some(flag)).map(quoted).collect::<Vec<_>>().join(", ")))
}

/// The value at `path` as the file spells it, if it has one.
pub fn get<'a>(source: &'a str, path: &str) -> Option<&'a str> {
    let (top, keys) = (parse(source).ok()?, keys(path).ok()?);
    let reached = follow(source, &top, &keys);
    reached.node.filter(|_| reached.rest.is_empty()).map(|node| &source[node.span()])
}

/// The line of a file that holds a value.
#[derive(Debug, PartialEq)]
pub struct Excerpt {
    /// Counted from 1.
    pub number: usize,
    /// The heading that it stands under.
    pub heading: Option<String>,
    pub line: String,
}

pub fn excerpt(source: &str, path: &str) -> Option<Excerpt> {
    let (top, keys) = (parse(source).ok()?, keys(path).ok()?);
    let at = follow(source, &top, &keys).node?.span().start;
    let on_the_way = (1..keys.len()).rev().filter_map(|depth| follow(source, &top, &keys[..depth]).written.0);
    let heading = on_the_way.map(|table| &source[table.span()]).find(|typed| typed.starts_with('['));
    let start = source[..at].rfind('\n').map_or(0, |before| before + 1);
    Some(Excerpt {
        number: source[..at].matches('\n').count() + 1,
        heading: heading.map(str::to_owned),
        line: source[start..line_end(source, at)].trim().to_owned(),
    })
}

/// A number or flag that a file spells out.
pub struct Leaf {
    pub path: String,
    pub value: String,
    /// The name, type or preset of each table around it that has one, from the outermost, in English and Russian.
    pub owners: Vec<[String; 2]>,
}

/// In the order of the file.
pub fn leaves(source: &str) -> Vec<Leaf> {
    let mut found = Vec::new();
    for (key, node) in parse(source).unwrap_or_default().iter() {
        gather(source, node, key.get_ref().to_string(), &[], &mut found);
    }
    found.sort_by_key(|(at, _)| *at);
    found.into_iter().map(|(_, leaf)| leaf).filter(|leaf| keys(&leaf.path).is_ok()).collect()
}

fn gather(source: &str, node: &Node<'_>, path: String, owners: &[[String; 2]], found: &mut Vec<(usize, Leaf)>) {
    match node.get_ref() {
        DeValue::Table(table) => {
            let name = ["name", "type", "preset"].into_iter().find_map(|key| table.get(key)).map(Spanned::get_ref);
            let spelt = |name: &DeValue<'_>, lang| {
                let either =
                    [lang, "en", "ru"].into_iter().find_map(|lang| name.as_table()?.get(lang)?.get_ref().as_str());
                name.as_str().or(either).unwrap_or_default().to_owned()
            };
            let own = name.map(|name| ["en", "ru"].map(|lang| spelt(name, lang)));
            let owners = [owners, own.as_slice()].concat();
            for (key, inner) in table {
                gather(source, inner, format!("{path}.{}", key.get_ref()), &owners, found);
            }
        }
        DeValue::Array(items) => {
            for (place, item) in (1..).zip(items.iter()) {
                gather(source, item, format!("{path}.{place}"), owners, found);
            }
        }
        DeValue::Integer(_) | DeValue::Float(_) | DeValue::Boolean(_) => {
            let value = source[node.span()].to_owned();
            found.push((node.span().start, Leaf { path, value, owners: owners.to_vec() }));
        }
        _ => {}
    }
}
