//! The armies: as their files give them, and as they stand.

use gunbai_core::{Message, Side};
use gunbai_report::{Document, Words, say};
use gunbai_ring::{Ability, Presence, Trial, Unit, UnitId, side_id};

use crate::teller::Teller;

impl Teller<'_> {
    /// The scenario's story and its field.
    pub fn scene(self) -> Document {
        let (words, setup) = (self.words, self.view.setup);
        let mut scene = Document::default();
        setup.story.iter().for_each(|story| scene.paragraph(words.name(story).to_owned()));
        if !setup.field.is_empty() {
            scene.paragraph(say!(words, "scene-field", features = self.tags(&setup.field)));
        }
        scene
    }

    pub fn roster(self, side: Side) -> Document {
        let (words, setup) = (self.words, self.view.setup);
        let (army, leader) = (&setup.armies[side], &setup.armies[side].leader);
        let mut roster = Document::default();
        let (pick, of) = (setup.muster_size(side), army.units.len());
        roster.heading(say!(words, "roster-heading", army = &army.name, pick, of));
        let hope = say!(words, "purse-hope", side = side_id(side), left = leader.hope);
        let line =
            say!(words, "roster-leader", name = &leader.name, battle = leader.battle, tn = setup.leader_tn(side), hope);
        roster.entry(line, self.borne(side, &leader.abilities).into_iter().collect());
        for unit in setup.roster(side).iter() {
            let kinds = &setup.unit(unit).kinds;
            let name =
                if kinds.is_empty() { self.unit(unit) } else { format!("{} ({})", self.unit(unit), self.tags(kinds)) };
            let stats = setup.unit(unit);
            roster
                .entry(name, stat_lines(words, stats).into_iter().chain(self.borne(side, &stats.abilities)).collect());
        }
        army.abilities.iter().for_each(|ability| roster.item(self.describe(ability)));
        roster
    }

    fn borne(self, side: Side, abilities: &[u8]) -> Option<String> {
        let names: Vec<String> = abilities.iter().map(|&ability| self.ability(side, ability)).collect();
        (!names.is_empty()).then(|| say!(self.words, "roster-abilities", names = names.join(", "), count = names.len()))
    }

    /// What an ability does and when.
    pub fn describe(self, ability: &Ability) -> String {
        let words = self.words;
        let checks = |key: &'static str, trials: &[Trial]| {
            let names = words.and(trials.iter().map(|&trial| words.term("trial", trial)));
            (!trials.is_empty()).then(|| words.say(&Message::new(key).with("checks", names)))
        };
        let effects = [
            ability.advantage.then(|| say!(words, "ability-advantage")),
            checks("ability-favoured", &ability.favoured),
            checks("ability-ill-favoured", &ability.ill_favoured),
            checks("ability-inspired", &ability.inspired),
        ];
        let effects = effects.into_iter().flatten().collect::<Vec<_>>().join("; ");
        let (field, against) = (self.tags(&ability.field), self.tags(&ability.against));
        let when = match (field.is_empty(), against.is_empty()) {
            (true, true) => String::new(),
            (false, true) => say!(words, "ability-on-field", field),
            (true, false) => say!(words, "ability-against", against),
            (false, false) => say!(words, "ability-on-either", field, against),
        };
        say!(words, "ability", name = &ability.name, effects, when).trim_end().to_owned()
    }

    /// A side's picked units as they stand.
    pub fn standing(self, side: Side) -> Document {
        let words = self.words;
        let row = |unit| {
            let (troop, stats) = (self.view.troop(unit), self.view.setup.unit(unit));
            vec![
                format!("{} {}", self.number(unit), words.name(&stats.name)),
                self.tags(&stats.kinds),
                format!("{}/{}", troop.endurance, stats.endurance),
                format!("{}/{}", troop.wounds.min(stats.might), stats.might),
                self.situation(unit),
            ]
        };
        let columns = ["unit", "kind", "endurance", "wounds", "state"];
        let mut standing = Document::default();
        standing.heading(format!("{} · {}", self.army(side), self.purse(side)));
        standing.table(words.table("column", &columns, self.view.mustered(side).iter().map(row)));
        standing
    }

    /// Where a unit is, whom it fights and what ails it.
    fn situation(self, unit: UnitId) -> String {
        let (words, troop) = (self.words, self.view.troop(unit));
        if troop.presence != Presence::Fighting {
            return self.fate(unit);
        }
        let foes =
            (!troop.engaged.is_empty()).then(|| say!(words, "engaged-with", foes = self.numbers(troop.engaged.iter())));
        let place = troop.stance.map(|stance| words.term("stance", stance)).into_iter().chain(foes);
        let parts: Vec<String> = place.chain(self.conditions(unit)).collect();
        if parts.is_empty() { words.term("presence", troop.presence) } else { parts.join(", ") }
    }

    /// What has become of a unit that is not on the field.
    pub fn fate(self, unit: UnitId) -> String {
        let side = self.view.setup.side_of(unit);
        match self.view.state.ending {
            Some(ending) if ending.recovered[side].contains(unit) => say!(self.words, "fate-recovered"),
            Some(ending) if ending.lost[side].contains(unit) => say!(self.words, "fate-lost"),
            _ => self.words.term("presence", self.view.troop(unit).presence),
        }
    }
}

/// Its values, and a line for each weapon.
pub fn stat_lines(words: &Words, stats: &Unit) -> Vec<String> {
    let body = say!(
        words,
        "roster-unit",
        tn = stats.tn,
        parry = stats.parry,
        endurance = stats.endurance,
        weary = stats.weary_at,
        armour = stats.armour,
        might = stats.might,
        wounds = stats.wounds,
        tasks = stats.tasks,
    );
    let weapons = (1u8..).zip(&stats.weapons).map(|(place, weapon)| {
        let line = Message::of("roster", weapon.reach).with("name", &weapon.name).with("rating", weapon.rating);
        let line = words.say(&line.with("damage", weapon.damage).with("injury", weapon.injury));
        let has_choice = stats.weapons_for(weapon.reach).count() > 1;
        if has_choice { say!(words, "roster-weapon-place", line, place) } else { line }
    });
    [body].into_iter().chain(weapons).collect()
}
