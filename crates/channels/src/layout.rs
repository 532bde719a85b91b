//! A dispatch as messages for a narrow screen, each within its service's limit.

use gunbai_app::chat::MOST_BUTTONS;
use gunbai_app::dispatch::Dispatch;
use gunbai_report::{Block, Format};

use crate::Post;

/// Of a message, in UTF-16 units once its markup is read. Telegram and VK agree on it.
pub const LONGEST_POST: usize = 4096;
/// In characters, each of at most two units.
const LONGEST_PIECE: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub enum Style<'a> {
    Plain,
    Strong,
    Heading,
    Code,
    Link(&'a str),
}

/// A service's way to show text.
pub struct Markup {
    /// Breaks whatever the service would make of users' text: mentions, links, commands.
    pub inert: fn(&str) -> String,
    pub styled: fn(Style<'_>, &str) -> String,
    /// The limit of the first message, if it has a picture.
    pub longest_caption: usize,
}

struct Piece<'a> {
    style: Style<'a>,
    text: String,
    /// It follows the one before with no empty line.
    is_close: bool,
}

/// Stands between the signs of what must not be taken for a mention or a link.
pub const BREAK: &str = "\u{200b}";

pub fn posts(dispatch: &Dispatch, markup: &Markup) -> Vec<Post> {
    let pieces = pieces(dispatch, markup);
    let mut posts = Vec::new();
    let mut text = String::new();
    let mut room = if dispatch.picture.is_some() { markup.longest_caption } else { LONGEST_POST };
    for (index, piece) in pieces.iter().enumerate() {
        // A heading moves to the next message rather than be the last thing in this one.
        let follower = pieces.get(index + 1).filter(|_| piece.style == Style::Heading && index > 0);
        if size(piece) + follower.map_or(0, size) > room && (!text.is_empty() || posts.is_empty()) {
            posts.push(Post { text: std::mem::take(&mut text), buttons: Vec::new() });
            room = LONGEST_POST;
        }
        if !text.is_empty() {
            text += if piece.is_close { "\n" } else { "\n\n" };
        }
        text += &(markup.styled)(piece.style, &piece.text);
        room = room.saturating_sub(size(piece));
    }
    posts.push(Post { text, buttons: dispatch.buttons.iter().take(MOST_BUTTONS).cloned().collect() });
    posts
}

/// With the gap before it, and an address that a service may write out.
fn size(piece: &Piece<'_>) -> usize {
    let address = if let Style::Link(url) = piece.style { url.len() + 2 } else { 0 };
    piece.text.encode_utf16().count() + address + 2
}

fn pieces<'a>(dispatch: &'a Dispatch, markup: &Markup) -> Vec<Piece<'a>> {
    let line = |text: &str| (markup.inert)(&Format::Text.escape(text));
    let mut pieces = Vec::new();
    let mut add = |style, text: String, is_close| {
        pieces.extend(cut(&text).into_iter().map(|text| Piece { style, text: text.to_owned(), is_close }));
    };
    let mut is_in_list = false;
    for block in &dispatch.document.blocks {
        match block {
            Block::Title(text) | Block::Heading(text) => add(Style::Heading, line(text), false),
            Block::Verdict(text) => add(Style::Strong, line(text), false),
            Block::Paragraph(text) => add(Style::Plain, line(text), false),
            Block::Entry(entry) => {
                let mark = entry.number.map_or("•".to_owned(), |number| format!("{number}."));
                let working: String = entry.working.iter().map(|text| format!("\n   · {}", line(text))).collect();
                add(Style::Plain, format!("{mark} {}{working}", line(&entry.story)), is_in_list);
            }
            // Columns would not line up on a phone.
            Block::Table(table) => {
                let row = |cells: &[String]| {
                    let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
                    let shown = cells[..filled].iter().map(|cell| if cell.is_empty() { "–" } else { cell });
                    line(&shown.collect::<Vec<_>>().join(" · "))
                };
                add(Style::Strong, row(&table.header), is_in_list);
                table.rows.iter().for_each(|cells| add(Style::Plain, row(cells), true));
            }
            Block::Code(lines) => {
                add(Style::Code, lines.iter().map(|text| line(text)).collect::<Vec<_>>().join("\n"), true);
            }
            Block::Picture(_) => {}
        }
        is_in_list = matches!(block, Block::Entry(_) | Block::Heading(_));
    }
    dispatch.links.iter().for_each(|(label, url)| add(Style::Link(url), line(label), false));
    pieces
}

/// Into pieces that fit a message, between words where it can. Blank text gives none.
fn cut(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some((end, _)) = text.char_indices().nth(LONGEST_PIECE) {
        let end = text[..end].rfind(char::is_whitespace).filter(|&space| space > end / 2).unwrap_or(end);
        pieces.push(&text[..end]);
        text = text[end..].trim_start();
    }
    pieces.push(text);
    pieces.retain(|piece| !piece.trim().is_empty());
    pieces
}

#[cfg(test)]
mod tests {
    use gunbai_app::dispatch::Button;

    use super::*;

    #[test]
    fn a_long_dispatch_loses_no_word_and_keeps_every_limit() {
        let markup = Markup { inert: str::to_owned, styled: |_, text| text.to_owned(), longest_caption: 1024 };
        let mut dispatch = Dispatch { picture: Some(String::new()), ..Dispatch::default() };
        dispatch.buttons.push(Button { label: "a".into(), data: "b".into() });
        for length in [1, 300, 5_000, 40, 2_047] {
            dispatch.document.heading("🐎".to_owned());
            dispatch.document.paragraph("🐎 ".repeat(length));
            dispatch.document.code(&"🐎".repeat(length));
        }
        let posts = posts(&dispatch, &markup);
        let horses: usize = posts.iter().map(|post| post.text.matches('🐎').count()).sum();
        assert_eq!(horses, 5 + 2 * (1 + 300 + 5_000 + 40 + 2_047));
        for (index, post) in posts.iter().enumerate() {
            let limit = if index == 0 { 1024 } else { 4096 };
            assert!((1..=limit).contains(&post.text.encode_utf16().count()), "{index}");
            assert_eq!(post.buttons.len(), usize::from(index + 1 == posts.len()));
        }
    }
}
