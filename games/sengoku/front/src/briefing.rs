//! What is known before the battle: its terms, and the army lists.

use gunbai_core::{Message, Side, msg};
use gunbai_report::{Document, say};
use gunbai_sengoku::character::Character;
use gunbai_sengoku::notation::points;
use gunbai_sengoku::tables::Number;
use gunbai_sengoku::unit::Unit;

use crate::facts::zone_lines;
use crate::teller::Teller;

impl Teller<'_> {
    pub fn briefing(self) -> Document {
        let (words, briefing) = (self.words, self.view.briefing());
        let mut page = Document::default();
        briefing.about.iter().for_each(|about| page.paragraph(words.name(about).to_owned()));
        let weather = briefing.weather.map_or(msg!("brief-rolled-weather"), |weather| Message::of("weather", weather));
        let terms = [
            Some(msg!("brief-time", season = Message::of("season", briefing.season), turns = briefing.turns, weather)),
            Some(briefing.defender.map_or(msg!("brief-meeting"), |side| msg!("brief-defence", side = self.side(side)))),
            briefing.secret_lists.then(|| msg!("brief-secret-lists")),
            briefing.campaign.then(|| msg!("brief-campaign")),
        ];
        page.paragraph(terms.iter().flatten().map(|term| words.say(term)).collect::<Vec<_>>().join(" "));
        for side in Side::BOTH {
            let (tables, [first, second]) = (&briefing.tables, zone_lines(briefing, side.enemy()));
            let landmarks = match briefing.defender {
                Some(defender) if defender != side => "taken",
                _ => "own",
            };
            let aim = msg!("brief-aim", side = self.side(side), first, second, landmarks)
                .with("points", tables[Number::FirstLinePoints])
                .with("deep", tables[Number::SecondLinePoints])
                .with("landmark", tables[Number::LandmarkPoints])
                .with("start", briefing.camps[side].starting_points);
            page.item(words.say(&aim));
        }
        page
    }

    /// A side's units, alike ones together, and its characters. Of a secret list it gives those in sight.
    pub fn army_list(self, side: Side) -> Document {
        let words = self.words;
        let mut list = Document::default();
        list.heading(say!(words, "heading-army", side = self.side(side)));
        if self.view.briefing().secret_lists && !self.view.knows(side) {
            list.paragraph(say!(words, "army-secret"));
        }
        self.view.purse(side).into_iter().for_each(|purse| list.paragraph(self.budget_line(purse)));
        let mut kinds: Vec<((String, String), Vec<String>)> = Vec::new();
        for unit in self.view.state().units_of(side) {
            let Some(kind) = self.view.unit_type(unit.id) else { continue };
            let kind = (words.name(&kind.name).to_owned(), self.stat_line(unit));
            let name = if self.view.own_name(unit.id).is_some() { self.unit(unit.id) } else { self.label(unit.id) };
            match kinds.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, names)) => names.push(name),
                None => kinds.push((kind, vec![name])),
            }
        }
        for ((kind, stats), names) in kinds {
            list.entry(format!("{kind}: {}", names.join(", ")), vec![stats]);
        }
        for (_, character, _) in self.view.characters(side) {
            let Character { war, calm, passion, management, charisma, .. } = *character;
            let values = msg!("army-values", war, calm, passion, management);
            list.entry(self.titles(character), vec![words.say(&values.with("charisma", charisma))]);
        }
        list
    }

    fn stat_line(self, unit: &Unit) -> String {
        let (words, stats) = (self.words, unit.stats);
        let values = msg!("army-stats", figures = unit.figures, skill = stats.skill, equipment = stats.equipment)
            .with("morale", stats.morale)
            .with("discipline", stats.discipline)
            .with("walk", points(stats.walk));
        let gallop = (stats.gallop > 0).then(|| msg!("army-gallop", gallop = points(stats.gallop)));
        let ranks = (stats.rank_cap > 0).then(|| msg!("army-ranks", ranks = stats.rank_cap));
        let specials = stats.specials.iter().map(|special| Message::of("special", special));
        let parts = [values].into_iter().chain(gallop).chain(ranks).chain(specials);
        parts.map(|part| words.say(&part)).collect::<Vec<_>>().join(", ")
    }

    /// `Yamamoto, adviser, deputy`
    fn titles(self, character: &Character) -> String {
        let roles = [
            character.commander.then(|| msg!("role-commander")),
            character.adviser.then(|| msg!("role-adviser")),
            character.deputy.map(|penalty| msg!("role-deputy", penalty)),
            character.standard_bearer.then(|| msg!("role-standard-bearer")),
            character.player.then(|| msg!("role-player")),
        ];
        let roles = roles.iter().flatten().map(|role| self.words.say(role));
        [self.words.name(&character.name).to_owned()].into_iter().chain(roles).collect::<Vec<_>>().join(", ")
    }
}
