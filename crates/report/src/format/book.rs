//! Many reports as one page, with a cover and contents.

use super::{Format, html};
use crate::svg::escape;
use crate::{Block, Document, Words, say};

pub struct Book {
    /// The line above the title.
    pub kicker: String,
    pub title: String,
    pub subtitle: String,
    pub verdict: String,
    /// Each with its title.
    pub chapters: Vec<(String, Document)>,
}

impl Book {
    pub fn page(self, words: &Words) -> String {
        let [kicker, title, subtitle, verdict] =
            [&self.kicker, &self.title, &self.subtitle, &self.verdict].map(|text| escape(text));
        let (mut contents, mut chapters) = (String::new(), String::new());
        for (number, (name, report)) in self.chapters.into_iter().enumerate() {
            let name = escape(&name);
            let (pictures, story) = report.blocks.into_iter().partition(|block| matches!(block, Block::Picture(_)));
            let [pictures, story] = [pictures, story].map(|blocks| Format::Html.fragment(words, &Document { blocks }));
            contents += &format!("<a href=\"#turn-{number}\">{name}</a>\n");
            chapters += &format!(
                "<section id=\"turn-{number}\">\n<h1>{name}</h1>\n{pictures}<div class=\"story\">\n{story}</div>\n</section>\n"
            );
        }
        let body = format!(
            "<header>\n<p class=\"kicker\">{kicker}</p>\n<h1>{title}</h1>\n<p class=\"subtitle\">{subtitle}</p>\n\
             <p class=\"outcome\">{verdict}</p>\n<nav>\n{contents}</nav>\n</header>\n{chapters}\
             <footer><a href=\"#\">{}</a><p>{}</p></footer>\n",
            escape(&say!(words, "chronicle-to-top")),
            escape(&say!(words, "chronicle-colophon")),
        );
        html::styled_page(words, &self.title, include_str!("book.css"), &body)
    }
}
