//! The reckoning after a battle.

use gunbai_core::Side;
use gunbai_d20::aftermath::Toll;
use gunbai_d20::army::Unit;
use gunbai_d20::character::Role;
use gunbai_report::{Document, say};

use crate::teller::Teller;

impl Teller<'_> {
    pub fn aftermath(&self) -> Document {
        let (words, mut reckoning) = (self.words, Document::default());
        let Some(aftermath) = &self.field.aftermath else { return reckoning };
        for side in Side::BOTH {
            let figures = |toll: &Toll| [toll.dead, toll.wounded, toll.missing, toll.fit].map(u64::from);
            let row = |name: &str, figures: [u64; 4]| {
                [name.to_owned()].into_iter().chain(figures.map(|men| words.thousands(men))).collect()
            };
            let (units, tolls) = (&self.setup.hosts[side].units, &aftermath.tolls[side]);
            let total = std::array::from_fn(|column| tolls.iter().map(|toll| figures(toll)[column]).sum());
            let rows =
                units.iter().zip(tolls).map(|(unit, toll): (&Unit, _)| row(words.name(&unit.name), figures(toll)));
            reckoning.heading(say!(words, "part-toll", side = self.side(side)));
            reckoning.table(words.table(
                "head",
                &["unit", "dead", "wounded", "missing", "fit"],
                rows.chain([row(&say!(words, "total"), total)]),
            ));
        }
        let heroes =
            self.setup.everyone().filter(|&who| self.setup[who].role == Role::Hero && !self.feats(who).is_empty());
        for (index, hero) in heroes.enumerate() {
            if index == 0 {
                reckoning.heading(say!(words, "part-feats"));
            }
            let (valour, feats) = (self.field[hero].valour, self.feats(hero).join(", "));
            reckoning.item(say!(words, "feats", name = self.name(hero), valour, feats));
        }
        reckoning
    }
}
