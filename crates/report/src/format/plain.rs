//! Plain text, for a terminal.

use unicode_width::UnicodeWidthStr;

use super::harmless;
use crate::{Block, Table};

const WIDTH: usize = 110;

pub fn block(block: &Block) -> String {
    match block {
        Block::Title(text) => underlined(text, "═"),
        Block::Heading(text) => underlined(text, "─"),
        Block::Paragraph(text) => wrapped(text, "", ""),
        Block::Verdict(text) => wrapped(text, "▶ ", "  "),
        Block::Entry(entry) => {
            let mark = entry.number.map_or("  • ".to_owned(), |number| format!("{number:>2}. "));
            let working = entry.working.iter().map(|line| wrapped(line, "      · ", "        "));
            [wrapped(&entry.story, &mark, "    ")].into_iter().chain(working).collect::<Vec<_>>().join("\n")
        }
        Block::Table(table) => columns(table).join("\n"),
        Block::Code(lines) => lines.iter().map(|line| format!("    {}", harmless(line))).collect::<Vec<_>>().join("\n"),
        Block::Picture(_) => String::new(),
    }
}

fn underlined(text: &str, rule: &str) -> String {
    let text = harmless(text);
    format!("{text}\n{}", rule.repeat(text.width().min(WIDTH)))
}

fn wrapped(text: &str, first: &str, next: &str) -> String {
    let mut wrapped = first.to_owned();
    let mut column = first.width();
    for (index, word) in harmless(text).split(' ').enumerate() {
        if index > 0 && column + 1 + word.width() > WIDTH {
            wrapped.extend(["\n", next]);
            column = next.width();
        } else if index > 0 {
            wrapped.push(' ');
            column += 1;
        }
        wrapped.push_str(word);
        column += word.width();
    }
    wrapped
}

/// A table as lines with its columns lined up, for any format that has no tables of its own.
pub fn columns(table: &Table) -> Vec<String> {
    let rows = [&table.header].into_iter().chain(&table.rows).filter(|row| !row.is_empty());
    let rows: Vec<Vec<String>> = rows.map(|row| row.iter().map(|cell| harmless(cell)).collect()).collect();
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width())));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
