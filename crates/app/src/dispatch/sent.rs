//! What a channel has already been sent of a battle, so that a report that grows is not sent whole again.

use std::collections::{BTreeMap, BTreeSet};

use gunbai_core::seed::Bits;
use gunbai_report::{Block, Document};
use serde::{Deserialize, Serialize};

/// The fingerprints of blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AlreadySent(BTreeSet<u64>);

impl AlreadySent {
    /// The blocks that are news, each under its heading.
    pub(super) fn unseen(&self, turn: u32, document: &Document) -> Document {
        let mut unseen = Document::default();
        let mut heading = None;
        for (block, fingerprint) in document.blocks.iter().zip(fingerprints(turn, document)) {
            match block {
                Block::Heading(_) => heading = Some(block),
                _ if self.0.contains(&fingerprint) => {}
                Block::Picture(_) => unseen.blocks.push(block.clone()),
                _ => unseen.blocks.extend(heading.take().into_iter().chain([block]).cloned()),
            }
        }
        unseen
    }

    pub(super) fn add(&mut self, turn: u32, document: &Document) {
        self.0.extend(fingerprints(turn, document));
    }

    pub(super) fn keep_only(&mut self, turn: u32, document: &Document) {
        self.0 = fingerprints(turn, document).filter(|fingerprint| self.0.contains(fingerprint)).collect();
    }
}

/// Equal blocks are counted, since the same thing may happen twice in a turn.
fn fingerprints(turn: u32, document: &Document) -> impl Iterator<Item = u64> {
    let mut counts: BTreeMap<u64, u64> = BTreeMap::new();
    document.blocks.iter().map(move |block| {
        let hash = Bits::hash(format!("{turn} {block:?}").as_bytes()).word();
        let count = counts.entry(hash).or_default();
        *count += 1;
        hash.wrapping_add(*count)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(sections: &[(&str, &[&str])]) -> Document {
        let mut report = Document::default();
        for (heading, entries) in sections {
            report.heading((*heading).to_owned());
            entries.iter().for_each(|&entry| report.entry(entry.to_owned(), Vec::new()));
        }
        report
    }

    #[test]
    fn only_what_a_report_has_gained_is_news() {
        let mut told = AlreadySent::default();
        told.add(1, &report(&[("Stances", &["forward"]), ("Blows", &["a miss"])]));
        let grown = report(&[("Stances", &["forward"]), ("Blows", &["a miss", "a miss", "a hit"])]);
        assert_eq!(told.unseen(1, &grown), report(&[("Blows", &["a miss", "a hit"])]));
        assert_eq!(told.unseen(2, &grown), grown);
    }
}
