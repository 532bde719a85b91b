//! Users' text stays text in every format, and long reports are split into posts that fit.

use gunbai_core::{Chance, Keyword, Lang};
use gunbai_report::{Block, Document, Entry, Format, Table, Words};

const HOSTILE: &str = "<script>[b]x[/code] **y** ``` @everyone | https://a.b \u{1b}[31m\u{202e}z\nnext";

fn render(format: Format, document: &Document) -> Vec<String> {
    format.render(&Words::new(Lang::En, []), document)
}

fn everywhere(text: &str) -> Document {
    let text = || text.to_owned();
    let blocks = vec![
        Block::Title(text()),
        Block::Heading(text()),
        Block::Paragraph(text()),
        Block::Verdict(text()),
        Block::Entry(Entry { number: Some(1), story: text(), working: vec![text()] }),
        Block::Table(Table { header: vec![text()], rows: vec![vec![text()]] }),
        Block::Code(vec![text()]),
    ];
    Document { blocks }
}

#[test]
fn hostile_text_adds_no_markup_of_its_own() {
    let markup: [(Format, &[&str]); 6] = [
        (Format::Text, &[]),
        (Format::Html, &["<", ">"]),
        (Format::Bbcode, &["[", "]", "<", "@e", "://"]),
        (Format::Dm, &["[", "]", "<", "@e", "://"]),
        (Format::Markdown, &["```", "@e", "://"]),
        (Format::Discord, &["```", "@e", "://"]),
    ];
    for (format, signs) in markup {
        let [hostile, plain] = [HOSTILE, "plain"].map(|text| render(format, &everywhere(text)).concat());
        for sign in signs.iter().chain(&["\u{1b}", "\u{202e}", "\n"]) {
            assert_eq!(
                hostile.matches(sign).count(),
                plain.matches(sign).count(),
                "{sign:?} in {format:?}:\n{hostile}"
            );
        }
    }
}

#[test]
fn markdown_escapes_what_would_begin_a_block_or_a_span() {
    let escaped =
        |text: &str| render(Format::Markdown, &Document { blocks: vec![Block::Paragraph(text.into())] }).concat();
    assert_eq!(escaped("# *a* [b](c) <d>"), r"\# \*a\* \[b\](c) \<d\>");
    assert_eq!(escaped("1. first"), r"1\. first");
    assert_eq!(escaped("#3 holds 1.5 cells"), "#3 holds 1.5 cells");
}

#[test]
fn a_long_report_is_split_with_nothing_lost_and_no_tag_left_open() {
    let rows = (0..4_000).map(|row| vec![format!("ряд{row}"), "Ж".repeat(20)]).collect();
    let working = (0..300).map(|line| format!("ряд{line} {}", "ж".repeat(40))).collect();
    let mut report = Document::titled("Title".into());
    report.entry("ряд ".repeat(3_000), working);
    report.table(Table { header: vec!["a".into(), "b".into()], rows });
    for &format in Format::ALL {
        let posts = render(format, &report);
        assert_eq!(posts.concat().matches("ряд").count(), 7_300, "{format:?}");
        assert_eq!(posts.len() > 1, matches!(format, Format::Bbcode | Format::Discord));
        for post in posts {
            assert!(post.chars().count() <= format.limit().unwrap_or(usize::MAX));
            assert_eq!(post.matches("[code]").count(), post.matches("[/code]").count());
            assert_eq!(post.matches("```").count() % 2, 0);
        }
    }
}

#[test]
fn a_percentage_never_hides_a_possibility() {
    let words = Words::new(Lang::Ru, []);
    let shown =
        [(0, 1), (1, 5_000), (5, 108), (4_999, 5_000), (1, 1)].map(|(ways, all)| words.percent(Chance::new(ways, all)));
    assert_eq!(shown, ["0%", "<0,1%", "4,6%", ">99,9%", "100%"]);
}
