//! Faults as people read them: the place, the cause, a pointer at the word, and the likely fix.

use gunbai_core::{Fault, FaultKind, Span};
use schemars::JsonSchema;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::sanitize::harmless;
use crate::{Words, say};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 60;

/// Where a span starts, counted from 1 in lines and characters.
pub fn position(source: &str, span: Span) -> (usize, usize) {
    let before = &source[..source.floor_char_boundary(span.start)];
    (before.matches('\n').count() + 1, before.rsplit('\n').next().map_or(0, |line| line.chars().count()) + 1)
}

/// The cause, with the rule that it breaks.
pub fn cause(words: &Words, fault: &Fault) -> String {
    let cause = harmless(&words.say(&fault.message));
    fault.rule.map_or_else(|| cause.clone(), |rule| format!("{cause} (§{rule})"))
}

pub fn hint(words: &Words, fault: &Fault) -> Option<String> {
    fault.hint.as_ref().map(|hint| harmless(&words.say(hint)))
}

/// A fault for a terminal. `source` is the text that its span points into.
pub fn describe(words: &Words, fault: &Fault, file: Option<&str>, source: &str) -> String {
    let kind = match fault.kind {
        FaultKind::Unreadable => say!(words, "fault-unreadable"),
        FaultKind::Unclear => say!(words, "fault-unclear"),
        FaultKind::Illegal => say!(words, "fault-illegal"),
        FaultKind::Refused => say!(words, "fault-refused"),
    };
    let span = fault.span.filter(|_| !source.is_empty());
    let at = span.map(|span| position(source, span));
    let place = file.map(harmless).into_iter().chain(at.map(|(line, column)| format!("{line}:{column}")));
    let place: String = place.map(|part| part + ":").collect();
    let mut lines = vec![format!("{place} {kind}: {}", cause(words, fault)).trim_start().to_owned()];
    if let Some((span, (line, _))) = span.zip(at) {
        let (shown, pointer) = excerpt(source, span);
        lines.extend([format!("{line:>5} | {shown}"), format!("      | {pointer}")]);
    }
    lines.extend(hint(words, fault).map(|hint| format!("      = {hint}")));
    for answer in fault.answers.iter().filter(|_| !source.is_empty()) {
        let label = harmless(&words.say(&answer.label));
        let text = harmless(answer.text.get(words.lang()).trim());
        lines.push(if label.starts_with(&text) || label.ends_with(&text) {
            format!("      → {label}")
        } else {
            format!("      → {label}: {text}")
        });
    }
    lines.join("\n")
}

/// A change to a text that would settle a fault in it.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Answer {
    /// A few words for a button.
    pub label: String,
    /// What takes the place of the characters from `start` up to `end`, which are counted from 0.
    pub text: String,
    pub start: usize,
    pub end: usize,
}

pub fn answers(words: &Words, fault: &Fault, source: &str) -> Vec<Answer> {
    let characters = |bytes: usize| source[..source.floor_char_boundary(bytes)].chars().count();
    let answer = |answer: &gunbai_core::Answer| Answer {
        label: harmless(&words.say(&answer.label)),
        text: answer.text.get(words.lang()).to_owned(),
        start: characters(answer.span.start),
        end: characters(answer.span.end),
    };
    fault.answers.iter().filter(|_| !source.is_empty()).map(answer).collect()
}

/// The line that a span starts on, and a line of carets to put under it.
fn excerpt(source: &str, span: Span) -> (String, String) {
    let (before, rest) = source.split_at(source.floor_char_boundary(span.start));
    let (before, rest) = (before.rsplit('\n').next().unwrap_or(""), rest.split('\n').next().unwrap_or(""));
    let (word, after) = rest.split_at(rest.floor_char_boundary(span.end.saturating_sub(span.start)));
    let head = |text: &str| harmless(&text.chars().take(CONTEXT).collect::<String>());
    let before = head(&before.chars().skip(before.chars().count().saturating_sub(CONTEXT)).collect::<String>());
    let word_shown = head(word);
    let after = if word.chars().count() > CONTEXT { "…".to_owned() } else { head(after) };
    (format!("{before}{word_shown}{after}"), " ".repeat(before.width()) + &"^".repeat(word_shown.width().max(1)))
}
