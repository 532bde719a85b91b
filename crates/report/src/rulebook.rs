//! The rule reference, as one scenario's house rules have it.
//!
//! Rule `L3` is the message `rule-L3`, whose value is its title, in the chapter `chapter-L`. Its text is in
//! attributes, so that a reader can tell who decided what: `.original` restates the author, `.base` comes from
//! the game that the author leaned on, `.ruling` is ours, and `.option` names a switch to another reading.

use std::any::Any;

use gunbai_core::{Fault, Keyword, Message, Name, msg, text};

use crate::house::{self, HouseRules, Kind, MARK, Rule, Setting};
use crate::{Block, Document, Table, Words, say};

/// One rule of the reference.
pub struct RulePage {
    pub id: &'static str,
    pub title: String,
    /// Its text, by who decided it: `original`, `base`, `ruling`, `option`.
    pub parts: Vec<(&'static str, String)>,
    /// The house rules that override that text.
    pub changes: Vec<String>,
    /// Its heading, its text and its tables.
    page: Document,
    /// What each of its numbers means, its value, and its key in a scenario's file.
    numbers: Option<Table>,
}

impl RulePage {
    pub fn whole(&self) -> Document {
        let mut page = self.page.clone();
        page.blocks.extend(self.numbers.clone().map(Block::Table));
        page
    }

    /// With no heading and no keys, for those who change rules in the editor and never see a file.
    pub fn body(&self) -> Vec<Block> {
        let keyless = |cells: &Vec<String>| cells[..cells.len() - 1].to_vec();
        let numbers = self.numbers.iter().map(|Table { header, rows }| {
            Block::Table(Table { header: keyless(header), rows: rows.iter().map(keyless).collect() })
        });
        self.page.blocks.iter().skip(1).cloned().chain(numbers).collect()
    }
}

/// The rules of any game, with a scenario's changes or with none.
pub trait AnyRulebook: Any + Send + Sync {
    /// All that a scenario may change, with its default and its value here.
    fn settings(&self) -> &[Setting];
    /// A line for each difference from the defaults, citing its rule.
    fn changes(&self, words: &Words) -> Vec<String>;
    /// Those lines under a heading, with any table that was replaced. It is empty if nothing differs.
    fn house_rules(&self, words: &Words) -> Document;
    fn preface(&self, words: &Words) -> String;
    fn rules(&self, words: &Words) -> Vec<RulePage>;
    fn rule(&self, words: &Words, id: &str) -> Result<RulePage, Fault>;
    fn whole(&self, words: &Words) -> Document;
}

impl dyn AnyRulebook {
    /// The house rules with their own game's type. Those of another game give the defaults.
    pub fn into_house<H: HouseRules>(self: Box<Self>) -> H {
        (self as Box<dyn Any>).downcast::<Rulebook<H>>().map(|book| book.house).unwrap_or_default()
    }
}

pub struct Rulebook<H> {
    pub house: H,
    /// The title of the scenario.
    scenario: Option<Name>,
    settings: Vec<Setting>,
}

impl<H: HouseRules> Default for Rulebook<H> {
    fn default() -> Self {
        Rulebook::new(H::default(), None)
    }
}

impl<H: HouseRules> Rulebook<H> {
    pub fn new(house: H, scenario: Option<&Name>) -> Self {
        Rulebook { settings: house::settings(&house), house, scenario: scenario.cloned() }
    }

    fn page(&self, words: &Words, rule: Rule<H>) -> RulePage {
        let (id, title, parts) = (rule.id(), words.term("rule", rule), parts(words, rule));
        let bearing = self.settings.iter().filter(|setting| setting.rule == id || setting.echoes.contains(&id));
        let changes: Vec<String> = house::changes(words, bearing).into_iter().map(|change| change.text).collect();
        let mut page = Document::default();
        // What holds here is read first, and the usual text is then named as such.
        for change in &changes {
            page.verdict(say!(words, "house-in-force", mark = MARK.to_string(), change = change));
        }
        page.blocks.extend(self.house.terms(rule).map(|terms| Block::Verdict(words.say(&terms))));
        if !page.blocks.is_empty() {
            page.paragraph(say!(words, "house-overrides"));
        }
        page.blocks.insert(0, Block::Heading(format!("§{id} {title}")));
        for (part, text) in &parts {
            page.paragraph(words.say(&Message::new(format!("rulebook-{part}")).with("text", text)));
        }
        self.tables(words, rule).for_each(|table| page.table(table));
        RulePage { id, title, parts, changes, page, numbers: self.numbers(words, id) }
    }

    fn tables(&self, words: &Words, rule: Rule<H>) -> impl Iterator<Item = Table> {
        let (own, usual) = (self.house.tables(words, rule), H::default().tables(words, rule));
        own.into_iter().zip(usual).map(|(own, usual)| house::marked(own, &usual))
    }

    /// The rule's numbers by their keys in a file. Where it has several lines of them, they have a table of their own.
    fn numbers(&self, words: &Words, rule: &str) -> Option<Table> {
        let own = || self.settings.iter().filter(|setting| setting.rule == rule);
        let lines: Vec<&Message> = own().filter_map(|setting| setting.line.as_ref()).collect();
        let has_one_line = lines.iter().all(|line| *line == lines[0]);
        let is_listed = |setting: &&Setting| {
            matches!(setting.kind, Kind::Whole(_) | Kind::Halves(_)) && (has_one_line || setting.line.is_none())
        };
        let row = |setting: &Setting| {
            let value = setting.spell(words, &setting.value);
            let value = if setting.is_changed() { format!("{value}\u{a0}{MARK}") } else { value };
            vec![crate::figures::capital(&words.say(&setting.title)), value, setting.key()]
        };
        let rows: Vec<_> = own().filter(is_listed).map(row).collect();
        let header = vec![say!(words, "house-meaning"), say!(words, "house-value"), say!(words, "house-key")];
        (!rows.is_empty()).then_some(Table { header, rows })
    }
}

impl<H: HouseRules> AnyRulebook for Rulebook<H> {
    fn settings(&self) -> &[Setting] {
        &self.settings
    }

    fn changes(&self, words: &Words) -> Vec<String> {
        let changes = house::changes(words, &self.settings);
        changes.into_iter().map(|change| format!("{} (§{})", change.text, change.rule)).collect()
    }

    fn house_rules(&self, words: &Words) -> Document {
        let (mut page, changes) = (Document::default(), self.changes(words));
        page.blocks.extend((!changes.is_empty()).then(|| Block::Heading(say!(words, "house-rules"))));
        changes.into_iter().for_each(|change| page.entry(change, Vec::new()));
        let is_replaced = |setting: &&Setting| matches!(setting.kind, Kind::Rows(_)) && setting.is_changed();
        for setting in self.settings.iter().filter(is_replaced) {
            page.paragraph(format!("{}:", setting.label(words)));
            let rule = Rule::<H>::from_id(setting.rule);
            rule.into_iter().flat_map(|rule| self.tables(words, rule)).for_each(|table| page.table(table));
        }
        page
    }

    fn preface(&self, words: &Words) -> String {
        let numbers = match &self.scenario {
            Some(scenario) => say!(words, "rulebook-of-scenario", scenario = scenario, mark = MARK.to_string()),
            None => say!(words, "rulebook-of-defaults"),
        };
        format!("{} {numbers}", say!(words, "rulebook-preface"))
    }

    fn rules(&self, words: &Words) -> Vec<RulePage> {
        Rule::<H>::ALL.iter().map(|&rule| self.page(words, rule)).collect()
    }

    fn rule(&self, words: &Words, id: &str) -> Result<RulePage, Fault> {
        Ok(self.page(words, find(id)?))
    }

    fn whole(&self, words: &Words) -> Document {
        let mut book = Document::titled(say!(words, "rulebook-title", game = Message::new("game-title")));
        book.paragraph(self.preface(words));
        book.append(self.house_rules(words));
        for rules in Rule::<H>::ALL.chunk_by(|one, next| letter(one.id()) == letter(next.id())) {
            let first = rules[0].id();
            book.blocks.push(Block::Title(format!("{}. {}", letter(first), chapter(words, first))));
            rules.iter().for_each(|&rule| book.append(self.page(words, rule).whole()));
        }
        book
    }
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

/// The title of a rule's chapter.
pub fn chapter(words: &Words, rule: &str) -> String {
    words.say(&Message::new(format!("chapter-{}", letter(rule))))
}

fn letter(rule: &str) -> &str {
    rule.trim_end_matches(|letter: char| letter.is_ascii_digit())
}
