//! A self-contained HTML page.

use gunbai_core::Keyword;

use crate::svg::escape;
use crate::{Block, Document, Words, say};

pub fn page(words: &Words, body: &str, document: &Document) -> String {
    let title = document.blocks.iter().find_map(|block| match block {
        Block::Title(title) => Some(title.as_str()),
        _ => None,
    });
    styled_page(words, title.unwrap_or("Gunbai"), "", body)
}

pub fn styled_page(words: &Words, title: &str, more_style: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{}{more_style}</style>\n</head>\n<body>\n<main>\n{body}</main>\n</body>\n</html>",
        words.lang().id(),
        escape(title),
        include_str!("page.css"),
    )
}

pub fn block(words: &Words, block: &Block) -> String {
    match block {
        Block::Title(text) => tagged("h1", text),
        Block::Heading(text) => tagged("h2", text),
        Block::Paragraph(text) => tagged("p", text),
        Block::Verdict(text) => format!("<p class=\"verdict\">{}</p>", escape(text)),
        Block::Entry(entry) => {
            let mark = entry.number.map_or("<i></i>".to_owned(), |number| format!("<b>{number}</b>"));
            let working: String = entry.working.iter().map(|line| tagged("li", line)).collect();
            let working = match working.is_empty() {
                true => working,
                false => format!("<details>{}<ul>{working}</ul></details>", tagged("summary", &say!(words, "working"))),
            };
            format!("<div class=\"entry\">{mark}<div>{}{working}</div></div>", tagged("p", &entry.story))
        }
        Block::Table(table) => {
            let cells = |tag: &str, row: &[String]| row.iter().map(|cell| tagged(tag, cell)).collect::<String>();
            let rows: String = table.rows.iter().map(|row| format!("<tr>{}</tr>\n", cells("td", row))).collect();
            format!("<div class=\"table\"><table>\n<tr>{}</tr>\n{rows}</table></div>", cells("th", &table.header))
        }
        Block::Code(lines) => {
            format!("<pre>{}</pre>", lines.iter().map(|line| escape(line) + "\n").collect::<String>())
        }
        Block::Picture(svg) => format!("<figure>{svg}</figure>"),
    }
}

fn tagged(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>", escape(text))
}
