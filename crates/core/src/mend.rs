//! Undoes what forums, chats and word processors do to a file, and remembers where everything stood, so that a fault
//! still points into the text that the user has.

mod toml;

use std::ops::Range;

use crate::{Fault, Faults, Span, notation, text};

/// A range of the text, and what to put in its place.
pub type Patch = (Range<usize>, String);

/// Where a patch stands, and where what it replaced stood.
struct Shift {
    new: Range<usize>,
    old: Range<usize>,
}

pub struct Mended {
    text: String,
    passes: Vec<Vec<Shift>>,
}

impl Mended {
    pub fn untouched(source: &str) -> Mended {
        Mended { text: source.to_owned(), passes: Vec::new() }
    }

    /// The file without the tags, code fence or quoting that it was posted in.
    ///
    /// ```
    /// let posted = gunbai_core::mend::Mended::unwrapped("[code]\r> a,b\r> 1,2[/code]");
    /// assert_eq!(posted.text(), "a,b\n1,2");
    /// ```
    pub fn unwrapped(source: &str) -> Mended {
        Mended::untouched(source).patched(line_ends).patched(wrapping).patched(quoting).patched(wrapping)
    }

    /// As [`Mended::unwrapped`], with quotes, spaces and numbers as TOML wants them.
    pub fn toml(source: &str) -> Mended {
        Mended::unwrapped(source).patched(toml::patches)
    }

    /// Applies the patches that `find` gives, which are in the order of the text and do not overlap.
    #[must_use]
    pub fn patched(mut self, find: impl FnOnce(&str) -> Vec<Patch>) -> Mended {
        let (mut text, mut shifts, mut copied) = (String::new(), Vec::new(), 0);
        for (old, with) in find(&self.text) {
            text.extend([&self.text[copied..old.start], &with]);
            copied = old.end;
            shifts.push(Shift { new: text.len() - with.len()..text.len(), old });
        }
        self.text = text + &self.text[copied..];
        self.passes.push(shifts);
        self
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Points faults that were found in the mended text into the source.
    pub fn blame(&self, faults: Faults) -> Faults {
        let back = |span: Span| self.passes.iter().rev().fold(span, |span, shifts| before(shifts, span));
        // The empty span at the start stands for the whole file.
        let place = |span: Span| if span == Span::default() { span } else { back(span) };
        faults.into_iter().map(|fault| Fault { span: fault.span.map(place), ..fault }).collect()
    }
}

/// Where a span stood before one pass. An end that lies within a patch takes in all that the patch replaced.
fn before(shifts: &[Shift], Span { start, end }: Span) -> Span {
    let start = match shifts[..shifts.partition_point(|shift| shift.new.start <= start)].last() {
        Some(Shift { new, old }) if start < new.end => old.start,
        Some(Shift { new, old }) => old.end + (start - new.end),
        None => start,
    };
    let end = match shifts[..shifts.partition_point(|shift| shift.new.start < end)].last() {
        Some(Shift { new, old }) => old.end + end.saturating_sub(new.end),
        None => end,
    };
    Span { start, end: end.max(start) }
}

fn line_ends(text: &str) -> Vec<Patch> {
    let end = |(at, sign): (usize, &str)| {
        let is_half = sign == "\r" && text[at + 1..].starts_with('\n');
        (at..at + sign.len(), if is_half { "" } else { "\n" }.to_owned())
    };
    text.match_indices(|sign| sign != '\n' && text::ends_line(sign)).map(end).collect()
}

/// Tags and fences before the first word and after the last.
fn wrapping(text: &str) -> Vec<Patch> {
    let is_blank = |sign: char| sign.is_whitespace() || text::is_control(sign);
    let mut rest = text.trim_start_matches('\u{feff}');
    loop {
        let ahead = rest.trim_start_matches(is_blank);
        let Some(length) = notation::fence(ahead).or_else(|| notation::forum_tag(ahead)) else { break };
        rest = ahead[length..].strip_prefix('\n').unwrap_or(&ahead[length..]);
    }
    let start = text.len() - rest.len();
    loop {
        let behind = rest.trim_end_matches(is_blank);
        let is_tag = |at: &usize| notation::forum_tag(&behind[*at..]) == Some(behind.len() - at);
        let shorter = behind.strip_suffix("```").or_else(|| behind.rfind("[/").filter(is_tag).map(|at| &behind[..at]));
        let Some(shorter) = shorter else { break };
        rest = shorter;
    }
    vec![(0..start, String::new()), (start + rest.len()..text.len(), String::new())]
}

/// The `>` before each line, if every line has one.
fn quoting(text: &str) -> Vec<Patch> {
    let (mut patches, mut at) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        if !line.starts_with('>') && !line.trim().is_empty() {
            return Vec::new();
        }
        patches.push((at..at + line.len() - line.trim_start_matches(['>', ' ']).len(), String::new()));
        at += line.len();
    }
    patches
}
