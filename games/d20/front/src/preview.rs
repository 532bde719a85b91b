//! How a decision was read, with its odds.

use gunbai_core::Keyword;
use gunbai_d20::odds::Outlook;
use gunbai_d20::strategy::Strategy;
use gunbai_d20::{Decision, Order, notation};
use gunbai_report::{Document, say};

use crate::odds::prospects;
use crate::teller::Teller;

impl Teller<'_> {
    pub fn preview(&self, decision: &Decision) -> Document {
        let (words, mut preview) = (self.words, Document::default());
        preview.paragraph(say!(words, "preview-read"));
        preview.code(&notation::write(self.view, decision, words.lang()));
        for order in &decision.0 {
            match *order {
                Order::Strategy(own) => self.preview_strategy(own, &mut preview),
                Order::Place(hero, place) => {
                    let ([damage, valour], place) = (self.expectation(hero, place), words.term("place", place));
                    preview.paragraph(say!(words, "preview-place", name = self.name(hero), place, damage, valour));
                }
                Order::Take(hero, attempt) => {
                    preview.paragraph(format!("{}: {}", self.name(hero), self.promise(hero, attempt)))
                }
                _ => {}
            }
        }
        preview
    }

    fn preview_strategy(&self, own: Strategy, preview: &mut Document) {
        let (words, Some(side)) = (self.words, self.view.commands()) else { return };
        preview.paragraph(say!(
            words,
            "preview-strategy",
            strategy = words.term("strategy", own),
            gist = words.term("gist", own)
        ));
        let is_possible = |&enemy: &Strategy| {
            self.view.plans[side.enemy()].map_or(self.field.may_choose(side.enemy(), enemy), |known| known == enemy)
        };
        let rows =
            Strategy::ALL.iter().copied().filter(is_possible).map(|enemy| (words.term("strategy", enemy), own, enemy));
        preview.table(prospects(words, &Outlook::new(self.setup, self.field, side), "against", rows));
    }
}
