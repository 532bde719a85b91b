//! The pages of the manual, taken apart.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Default)]
pub struct Page {
    /// From the root of the repository.
    pub name: String,
    pub blocks: Vec<Block>,
    pub tables: Vec<Table>,
    /// All code that stands in running text, in tables too.
    pub spans: Vec<String>,
    /// Those of pictures too.
    pub links: Vec<String>,
    pub anchors: Vec<String>,
}

pub struct Block {
    /// `PAGE:LINE`
    pub place: String,
    pub language: String,
    pub text: String,
    /// The code that ends the paragraph before it, if a colon follows that.
    pub file: Option<String>,
}

#[derive(Default)]
pub struct Table {
    pub header: Vec<Passage>,
    pub rows: Vec<Vec<Passage>>,
}

/// A paragraph, a heading or a cell.
#[derive(Default)]
pub struct Passage {
    pub text: String,
    pub spans: Vec<String>,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn pages() -> &'static [Page] {
    static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
        let files = |folder: &'static str| {
            let files = fs::read_dir(root().join(folder)).unwrap();
            files.map(move |file| format!("{folder}{}", file.unwrap().file_name().display()))
        };
        let names = files("").filter(|name| name.starts_with("README")).chain(files("docs/"));
        let read = |name: String| Page::read(&name, &fs::read_to_string(root().join(&name)).unwrap());
        names.filter(|name| name.ends_with(".md")).map(read).collect()
    });
    &PAGES
}

/// `docs/NAME.md` and `docs/NAME.ru.md`.
pub fn in_both_languages(name: &str) -> [&'static Page; 2] {
    let page = |name: String| pages().iter().find(|page| page.name == name).expect(&name);
    [format!("docs/{name}.md"), format!("docs/{name}.ru.md")].map(page)
}

impl Page {
    pub fn read(name: &str, source: &str) -> Page {
        let mut page = Page { name: name.to_owned(), ..Page::default() };
        let (mut passage, mut row, mut file) = (Passage::default(), Vec::new(), None);
        for (event, range) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::TableCell) => {
                    (passage, file) = (Passage::default(), None);
                }
                Event::Text(text) => passage.text += &text,
                Event::Code(code) => {
                    let code = code.replace('\n', " ");
                    passage.text += &code;
                    passage.spans.push(code.clone());
                    page.spans.push(code);
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::End(TagEnd::Paragraph) => {
                    file = passage.spans.pop().filter(|span| passage.text.ends_with(&format!("{span}:")));
                }
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&passage.text),
                Event::End(TagEnd::TableCell) => row.push(std::mem::take(&mut passage)),
                Event::End(TagEnd::TableHead) => {
                    page.tables.push(Table { header: std::mem::take(&mut row), rows: Vec::new() });
                }
                Event::End(TagEnd::TableRow) => page.tables.last_mut().unwrap().rows.push(std::mem::take(&mut row)),
                Event::Start(Tag::CodeBlock(kind)) => {
                    let place = format!("{name}:{}", source[..range.start].lines().count() + 1);
                    let language = match kind {
                        CodeBlockKind::Fenced(language) => language.into_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                    page.blocks.push(Block { place, language, text: String::new(), file: file.take() });
                    passage = Passage::default();
                }
                Event::End(TagEnd::CodeBlock) => page.blocks.last_mut().unwrap().text.clone_from(&passage.text),
                _ => {}
            }
        }
        page
    }

    pub fn is_russian(&self) -> bool {
        self.name.ends_with(".ru.md")
    }

    /// As GitHub makes them, which numbers a heading that comes again.
    fn add_anchor(&mut self, heading: &str) {
        let stem = heading.to_lowercase().replace(' ', "-");
        let stem = stem.replace(|sign: char| !sign.is_alphanumeric() && !"-_".contains(sign), "");
        let mut anchors = [stem.clone()].into_iter().chain((1..).map(|number| format!("{stem}-{number}")));
        self.anchors.extend(anchors.find(|anchor| !self.anchors.contains(anchor)));
    }
}
