//! The six formats, and splitting a document into posts that fit.

mod bbcode;
mod book;
mod html;
mod markdown;
mod plain;

use gunbai_core::keywords;

use crate::sanitize::{harmless, inert};
use crate::{Block, Document, Words};
pub use book::Book;

keywords! {
    pub enum Format {
        Text = "text",
        Markdown = "markdown",
        Html = "html",
        Bbcode = "bbcode",
        Dm = "dm",
        Discord = "discord",
    }
}

impl Format {
    /// The most characters in one post.
    pub const fn limit(self) -> Option<usize> {
        match self {
            Format::Bbcode => Some(60_000),
            Format::Discord => Some(2_000),
            Format::Text | Format::Markdown | Format::Html | Format::Dm => None,
        }
    }

    /// Whether it can hide the working until the reader asks for it.
    pub const fn folds(self) -> bool {
        matches!(self, Format::Html | Format::Dm)
    }

    /// The document as one or more posts, each within the limit and with all its tags closed.
    pub fn render(self, words: &Words, document: &Document) -> Vec<String> {
        if self == Format::Html {
            return vec![html::page(words, &self.fragment(words, document), document)];
        }
        let limit = self.limit().unwrap_or(usize::MAX);
        let mut pieces = Vec::new();
        document.blocks.iter().for_each(|block| self.cut(words, block, limit, &mut pieces));

        let mut posts = vec![String::new()];
        let (mut used, mut after_entry) = (0, false);
        for (index, piece) in pieces.iter().enumerate() {
            let gap = if after_entry && piece.is_entry { "\n" } else { "\n\n" };
            // A heading moves to the next post rather than be the last thing in this one.
            let follower = pieces.get(index + 1).filter(|_| piece.is_heading).map_or(0, |next| next.length + 2);
            if used > 0 && used + gap.len() + piece.length + follower > limit {
                posts.push(String::new());
                used = 0;
            }
            let gap = if used == 0 { "" } else { gap };
            posts.last_mut().into_iter().for_each(|post| post.extend([gap, &piece.text]));
            used += gap.len() + piece.length;
            after_entry = piece.is_entry;
        }
        posts
    }

    /// Users' text, made safe to stand between posts of this format.
    pub fn escape(self, text: &str) -> String {
        match self {
            Format::Text => harmless(text),
            Format::Markdown | Format::Discord => markdown::escape(text),
            Format::Html => crate::svg::escape(text),
            Format::Bbcode | Format::Dm => bbcode::escape(text),
        }
    }

    /// The document's blocks with no page around them and no splitting.
    fn fragment(self, words: &Words, document: &Document) -> String {
        document.blocks.iter().map(|block| self.block(words, block) + "\n").collect()
    }

    fn block(self, words: &Words, block: &Block) -> String {
        match self {
            Format::Text => plain::block(block),
            Format::Markdown => markdown::block(block),
            Format::Discord => markdown::discord_block(block),
            Format::Html => html::block(words, block),
            Format::Bbcode => bbcode::phpbb_block(block),
            Format::Dm => bbcode::dm_block(block),
        }
    }

    fn cut(self, words: &Words, block: &Block, limit: usize, pieces: &mut Vec<Piece>) {
        let text = self.block(words, block);
        // Chats count UTF-16 units, which are never fewer than characters.
        let length = text.encode_utf16().count();
        match (length > limit).then(|| block.halves()).flatten() {
            Some(halves) => halves.iter().for_each(|half| self.cut(words, half, limit, pieces)),
            None if text.is_empty() => {}
            None => {
                let is_heading = matches!(block, Block::Title(_) | Block::Heading(_));
                pieces.push(Piece { text, length, is_heading, is_entry: matches!(block, Block::Entry(_)) });
            }
        }
    }
}

struct Piece {
    text: String,
    length: usize,
    is_heading: bool,
    is_entry: bool,
}
