//! Straightens the quotes, spaces, dashes and numbers of TOML. What is inside a text or a comment is left as it is.

use super::Patch;
use crate::text;

const DOUBLE: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE: [char; 3] = ['\'', '‘', '’'];

pub fn patches(source: &str) -> Vec<Patch> {
    let (mut patches, mut at, mut after_equals) = (Vec::new(), 0, false);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let (length, mended) = match first {
            '#' => (line(rest).len(), None),
            _ if DOUBLE.contains(&first) || SINGLE.contains(&first) => {
                // Nothing after a text that is never closed can be told apart, and the parser stops there too.
                let quotes = if DOUBLE.contains(&first) { &DOUBLE[..] } else { &SINGLE[..] };
                let text = match after_three(rest, quotes) {
                    Some(body) => long_text(rest, body, quotes),
                    None => short_text(rest, first),
                };
                let Some((length, mended)) = text else { break };
                (length, Some(mended))
            }
            ' ' | '\t' | '\n' => (1, None),
            _ if is_space(first) => (first.len_utf8(), Some(" ".to_owned())),
            _ if after_equals && !matches!(first, '[' | '{') => bare_value(rest, first),
            _ if text::is_dash(first) => (first.len_utf8(), Some("-".to_owned())),
            _ => (first.len_utf8(), None),
        };
        patches.extend(mended.filter(|mended| *mended != rest[..length]).map(|mended| (at..at + length, mended)));
        after_equals = first == '=' || (after_equals && is_space(first));
        at += length;
    }
    patches
}

fn line(text: &str) -> &str {
    text.split('\n').next().unwrap_or(text)
}

fn is_space(sign: char) -> bool {
    sign != '\n' && (sign.is_whitespace() || text::is_control(sign))
}

/// The characters that no backslash escapes, with their places.
fn unescaped(text: &str, has_escapes: bool) -> impl Iterator<Item = (usize, char)> {
    let mut escaped = false;
    text.char_indices().filter(move |&(_, sign)| {
        let is_plain = !escaped;
        escaped = has_escapes && is_plain && sign == '\\';
        is_plain
    })
}

fn after_three<'a>(text: &'a str, quotes: &[char]) -> Option<&'a str> {
    (0..3).try_fold(text, |rest, _| rest.strip_prefix(quotes))
}

/// The length and the mended form of a text between triple quotes. `body` is what follows the opening ones.
fn long_text(source: &str, body: &str, quotes: &[char]) -> Option<(usize, String)> {
    let is_double = quotes == DOUBLE;
    let closing = |(at, _): (usize, char)| {
        let after = after_three(&body[at..], quotes)?;
        // The text may itself end with a quote.
        (!after.starts_with(quotes)).then_some((at, after))
    };
    let (end, after) = unescaped(body, is_double).find_map(closing)?;
    let straight = if is_double { "\"\"\"" } else { "'''" };
    Some((source.len() - after.len(), [straight, &body[..end], straight].concat()))
}

/// As [`long_text`], for a text on one line. It ends at the first fitting quote that the end of a value follows.
fn short_text(source: &str, opening: char) -> Option<(usize, String)> {
    let body = &source[opening.len_utf8()..];
    let is_single = SINGLE.contains(&opening);
    let fits = |closing: char| match opening {
        '"' | '\'' => closing == opening,
        '«' => closing == '»',
        _ if is_single => SINGLE.contains(&closing),
        _ => matches!(closing, '"' | '“' | '”'),
    };
    let ends_value = |after: &str| {
        let after = after.trim_start_matches(is_space);
        let ends_key = opening.is_ascii() && after.starts_with(['=', '.']);
        after.is_empty() || ends_key || after.starts_with(['\n', ',', '}', ']', '#'])
    };
    let mut signs = unescaped(body, !is_single).take_while(|&(_, sign)| sign != '\n');
    let (end, closing) = signs.find(|&(at, sign)| fits(sign) && ends_value(&body[at + sign.len_utf8()..]))?;
    let inside = &body[..end];
    let mended = match opening {
        '"' | '\'' => format!("{opening}{inside}{opening}"),
        _ => format!("\"{}\"", inside.replace("\\\"", "\"").replace('"', "\\\"")),
    };
    Some((opening.len_utf8() + end + closing.len_utf8(), mended))
}

/// The length and the mended form of `True`, `−2`, `1 200`, `0,5`, `1/2` or `½`.
fn bare_value(source: &str, first: char) -> (usize, Option<String>) {
    let ends = |&(at, sign): &(usize, char)| match sign {
        ',' => !source[at + 1..].starts_with(|next: char| next.is_ascii_digit()),
        _ => matches!(sign, '\n' | '}' | ']' | '#'),
    };
    let end = source.char_indices().find(ends).map_or(source.len(), |(at, _)| at);
    let typed = source[..end].trim_end_matches(is_space);
    let folded = text::fold(typed);
    let is_flag = matches!(folded.as_str(), "true" | "false");
    let is_figure = folded.chars().all(|sign| sign.is_numeric() || "+-., /⁄".contains(sign));
    let is_fraction = !folded.is_ascii() || folded.contains('/');
    let mended = if is_figure && is_fraction {
        Some(format!("\"{folded}\""))
    } else if is_figure && folded.split([',', '.']).next().is_some_and(in_thousands) {
        Some(folded.replace(' ', "").replace(',', "."))
    } else {
        is_flag.then_some(folded)
    };
    if typed.is_empty() { (first.len_utf8(), None) } else { (typed.len(), mended) }
}

/// Whether spaces stand only between groups of three digits.
fn in_thousands(whole: &str) -> bool {
    whole.split(' ').skip(1).all(|group| group.len() == 3)
}
