//! A report before it has a format. All its strings are plain text, which each format escapes.

/// Something that happened: one line of story, and the working under it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The number that the picture shows for it.
    pub number: Option<u32>,
    pub story: String,
    pub working: Vec<String>,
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

impl Document {
    pub fn titled(title: String) -> Document {
        Document { blocks: vec![Block::Title(title)] }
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
        self.blocks.push(Block::Entry(Entry { number: None, story, working }));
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
}
