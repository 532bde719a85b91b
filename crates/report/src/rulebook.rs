//! The rule reference.
//!
//! Rule `L3` is the message `rule-L3`, whose value is its title, in the chapter `chapter-L`. Its text is in
//! attributes, so that a reader can tell who decided what: `.original` restates the author, `.base` comes from
//! the game that the author leaned on, `.ruling` is ours, and `.option` names a switch to another reading.

use gunbai_core::{Fault, Keyword, Message, Ruleset, msg, text};

use crate::{Document, Narrator, Words, say};

type Rule<N> = <<N as Narrator>::Rules as Ruleset>::Rule;

pub fn whole<N: Narrator>(words: &Words) -> Document {
    let mut book = Document::titled(say!(words, "rulebook-title", game = Message::new("game-title")));
    book.paragraph(say!(words, "rulebook-preface"));
    for chapter in Rule::<N>::ALL.chunk_by(|one, next| letter(*one) == letter(*next)) {
        let letter = letter(chapter[0]);
        book.blocks
            .push(crate::Block::Title(format!("{letter}. {}", words.say(&Message::new(format!("chapter-{letter}"))))));
        chapter.iter().for_each(|&rule| book.append(page::<N>(words, rule)));
    }
    book
}

pub fn page<N: Narrator>(words: &Words, rule: Rule<N>) -> Document {
    let mut page = Document::default();
    page.heading(format!("§{} {}", rule.id(), words.term("rule", rule)));
    for (part, text) in parts(words, rule) {
        page.paragraph(words.say(&Message::new(format!("rulebook-{part}")).with("text", text)));
    }
    N::rule_tables(words, rule).into_iter().for_each(|table| page.table(table));
    page
}

/// The parts of a rule's text that it has, by the name of their attribute.
pub fn parts(words: &Words, rule: impl Keyword) -> Vec<(&'static str, String)> {
    let part = |part| Some((part, words.try_say(&Message::new(format!("rule-{}.{part}", rule.id())))?));
    ["original", "base", "ruling", "option"].into_iter().filter_map(part).collect()
}

/// Finds `L3`, `§l3`, or the same with a Cyrillic look-alike.
pub fn find<K: Keyword>(id: &str) -> Result<K, Fault> {
    let folded = text::fold(id.trim_start_matches('§'));
    let latin: String = folded.chars().map(|letter| text::latin_twin(letter).unwrap_or(letter)).collect();
    let hint = text::suggestion(&latin, &K::ids());
    K::from_id(&latin).ok_or_else(|| Fault::refused(msg!("no-such-rule", rule = id)).hint(hint))
}

fn letter(rule: impl Keyword) -> &'static str {
    rule.id().trim_end_matches(|letter: char| letter.is_ascii_digit())
}
