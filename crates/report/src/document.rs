//! A report before it has a format. All its strings are plain text, which each format escapes.

use std::mem::take;

use crate::{Words, say};

/// Something that happened: one line of story, and the working under it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The number that the picture shows for it.
    pub number: Option<u32>,
    pub story: String,
    pub working: Vec<String>,
}

impl Entry {
    pub fn new(story: String, working: Vec<String>) -> Entry {
        Entry { number: None, story, working }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Title(String),
    Heading(String),
    Paragraph(String),
    /// A paragraph that must not be missed, such as who won.
    Verdict(String),
    Entry(Entry),
    Table(Table),
    /// Lines to type.
    Code(Vec<String>),
    /// SVG from [`crate::svg`]. Only HTML can hold it.
    Picture(String),
}

impl Block {
    /// Two smaller blocks that say the same, for one that is too long for a post.
    pub(crate) fn halves(&self) -> Option<[Block; 2]> {
        fn lines<T: Clone>(lines: &[T]) -> Option<[Vec<T>; 2]> {
            (lines.len() > 1).then(|| <[&[T]; 2]>::from(lines.split_at(lines.len() / 2)).map(<[T]>::to_vec))
        }
        fn text(text: &str) -> Option<[String; 2]> {
            let middle = text.floor_char_boundary(text.len() / 2);
            let cut = text[..middle].rfind(' ').filter(|&space| space > middle / 2).unwrap_or(middle);
            (cut > 0).then(|| [text[..cut].to_owned(), text[cut..].trim_start().to_owned()])
        }
        Some(match self {
            Block::Title(all) | Block::Heading(all) | Block::Paragraph(all) | Block::Verdict(all) => {
                text(all)?.map(Block::Paragraph)
            }
            Block::Entry(entry) => match entry.working.split_at(entry.working.len() / 2) {
                (kept, [story, working @ ..]) => [
                    Block::Entry(Entry { working: kept.to_vec(), ..entry.clone() }),
                    Block::Entry(Entry { number: None, story: story.clone(), working: working.to_vec() }),
                ],
                _ => text(&entry.story)?.map(Block::Paragraph),
            },
            Block::Table(table) => match lines(&table.rows) {
                Some(halves) => halves.map(|rows| Block::Table(Table { header: table.header.clone(), rows })),
                None => [table.header.clone(), table.rows.concat()].map(|cells| Block::Paragraph(cells.join(" · "))),
            },
            Block::Code(code) => match lines(code) {
                Some(halves) => halves.map(Block::Code),
                None => text(code.first()?)?.map(|line| Block::Code(vec![line])),
            },
            Block::Picture(_) => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Document {
    pub blocks: Vec<Block>,
}

impl From<Block> for Document {
    fn from(block: Block) -> Document {
        Document { blocks: vec![block] }
    }
}

impl Document {
    pub fn titled(title: String) -> Document {
        Block::Title(title).into()
    }

    pub fn heading(&mut self, text: String) {
        self.blocks.push(Block::Heading(text));
    }

    pub fn paragraph(&mut self, text: String) {
        self.blocks.push(Block::Paragraph(text));
    }

    pub fn verdict(&mut self, text: String) {
        self.blocks.push(Block::Verdict(text));
    }

    /// An entry with no number.
    pub fn entry(&mut self, story: String, working: Vec<String>) {
        self.blocks.push(Block::Entry(Entry::new(story, working)));
    }

    /// An entry with no number and no working.
    pub fn item(&mut self, story: String) {
        self.entry(story, Vec::new());
    }

    pub fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
    }

    pub fn code(&mut self, text: &str) {
        self.blocks.push(Block::Code(text.lines().map(str::to_owned).collect()));
    }

    pub fn append(&mut self, mut other: Document) {
        self.blocks.append(&mut other.blocks);
    }

    /// The story alone, with no working.
    #[must_use]
    pub fn brief(mut self) -> Document {
        for block in &mut self.blocks {
            if let Block::Entry(entry) = block {
                entry.working.clear();
            }
        }
        self
    }

    /// Takes the working from under the story, and gives it as a part of its own, by the same numbers and headings.
    pub fn take_working(&mut self, words: &Words) -> Document {
        let mut entries: Vec<Entry> = Vec::new();
        let mut heading = "";
        for block in &mut self.blocks {
            match block {
                Block::Heading(text) => heading = text,
                Block::Entry(Entry { number, story, working }) if !working.is_empty() => {
                    let story = if heading.is_empty() { story } else { heading };
                    match entries.last_mut().filter(|last| last.number == *number && last.story == story) {
                        Some(last) => last.working.append(working),
                        None => {
                            entries.push(Entry { number: *number, story: story.to_owned(), working: take(working) })
                        }
                    }
                }
                _ => {}
            }
        }
        let heading = (!entries.is_empty()).then(|| Block::Heading(say!(words, "working")));
        Document { blocks: heading.into_iter().chain(entries.into_iter().map(Block::Entry)).collect() }
    }

    /// Leaves out whatever `known` says too, but for the title and the headings of what is left.
    pub fn subtract(&mut self, known: &Document) {
        let mut heading = None;
        for block in take(&mut self.blocks) {
            match block {
                Block::Title(_) => self.blocks.push(block),
                Block::Heading(_) => heading = Some(block),
                _ => {
                    if let Some(news) = known.news_in(block) {
                        self.blocks.extend(heading.take().into_iter().chain([news]));
                    }
                }
            }
        }
    }

    /// What a block says that this document does not.
    fn news_in(&self, mut block: Block) -> Option<Block> {
        let mut is_old_story = false;
        for known in &self.blocks {
            match (&mut block, known) {
                (Block::Entry(entry), Block::Entry(known)) if entry.story == known.story => {
                    entry.working.retain(|line| !known.working.contains(line));
                    is_old_story = true;
                }
                (Block::Table(table), Block::Table(known)) => {
                    let new = table.records().filter(|record| known.records().all(|old| old != *record));
                    table.rows = new.flatten().cloned().collect();
                }
                (block, known) if *block == *known => return None,
                _ => {}
            }
        }
        match &block {
            Block::Entry(entry) if is_old_story && entry.working.is_empty() => None,
            Block::Table(table) if table.rows.is_empty() => None,
            _ => Some(block),
        }
    }
}

impl Table {
    /// Each row with those that continue it, whose first cell is empty.
    fn records(&self) -> impl Iterator<Item = &[Vec<String>]> {
        self.rows.chunk_by(|_, next| next.first().is_some_and(String::is_empty))
    }
}
