//! Findings as a report, as JSON and as files.

use gunbai_core::{Fault, keywords, msg};
use gunbai_report::{Document, Format, Words};

use crate::handicap::Verdict;
use crate::inquiry::{Answer, Findings};
use crate::summary::Summary;
use crate::{Medium, show, spreadsheet};

keywords! {
    /// A file of findings, by its ending. `Toml` is the scenario with the handicap that was found.
    pub enum Export { Html = "html", Csv = "csv", Json = "json", Toml = "toml" }
}

impl Findings {
    /// The report for people, in parts that each begin with a title or a heading.
    pub fn sections(&self, words: &Words, medium: Medium) -> Vec<Document> {
        show::sections(words, self, &Summary::of(words, self), medium)
    }

    pub fn document(&self, words: &Words, medium: Medium) -> Document {
        Document { blocks: self.sections(words, medium).into_iter().flat_map(|section| section.blocks).collect() }
    }

    pub fn json(&self, words: &Words) -> serde_json::Value {
        serde_json::to_value(Summary::of(words, self)).unwrap_or_default()
    }

    pub fn export(&self, words: &Words, export: Export) -> Result<String, Fault> {
        Ok(match export {
            Export::Html => Format::Html.render(words, &self.document(words, Medium::Page)).concat(),
            Export::Csv => spreadsheet::write(words.lang(), &Summary::of(words, self)),
            Export::Json => format!("{:#}\n", self.json(words)),
            Export::Toml if matches!(self.answer, Answer::Even(.., Verdict::AlreadyEven)) => self.scenario.text.clone(),
            Export::Toml => {
                let point = self.handicap().ok_or_else(|| Fault::refused(msg!("lab-no-handicap")))?;
                self.scenario.rewritten(&point.changes)?
            }
        })
    }
}
