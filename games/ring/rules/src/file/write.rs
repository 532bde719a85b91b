//! Writes armies and scenarios in the form that people write them.

use std::fmt::{Display, Write};

use gunbai_core::toml_file::write::{name, quoted};
use gunbai_core::{Keyword, Ruleset, Side};

use crate::{Ability, Army, DARK, LIGHT, Numbers, Reach, Ring, Setup, Unit, Weapon, side_id};

pub fn write_scenario(setup: &Setup) -> String {
    let mut file = File::default();
    file.pair("ruleset", quoted(Ring::ID));
    file.pair("title", name(&setup.title));
    setup.story.iter().for_each(|story| file.pair("story", name(story)));
    file.list("field", &setup.field);
    file.pair("rounds", setup.rounds);
    file.pair("pick", format_args!("{{ light = {}, dark = {} }}", setup.pick[LIGHT], setup.pick[DARK]));
    if setup.options.opening_dice_on_every_check {
        file.heading("[options]");
        file.pair("opening_dice_on_every_check", true);
    }
    let defaults = Numbers::default();
    if setup.numbers != defaults {
        file.heading("[house_rules]");
        let changed = setup.numbers.entries().into_iter().filter(|entry| !defaults.entries().contains(entry));
        changed.for_each(|entry| file.pair(entry.key, entry.value));
    }
    setup.armies.iter().for_each(|(side, army)| file.army(side, army));
    file.0
}

pub fn write_army(side: Side, army: &Army) -> String {
    let mut file = File::default();
    file.army(side, army);
    file.0
}

#[derive(Default)]
struct File(String);

impl File {
    fn heading(&mut self, heading: impl Display) {
        let gap = if self.0.is_empty() { "" } else { "\n" };
        let _ = writeln!(self.0, "{gap}{heading}");
    }

    fn pair(&mut self, key: &str, value: impl Display) {
        let _ = writeln!(self.0, "{key} = {value}");
    }

    fn list(&mut self, key: &str, items: impl IntoIterator<Item = impl AsRef<str>>) {
        let items: Vec<String> = items.into_iter().map(|item| quoted(item.as_ref())).collect();
        if !items.is_empty() {
            self.pair(key, format_args!("[{}]", items.join(", ")));
        }
    }

    fn army(&mut self, side: Side, army: &Army) {
        let id = side_id(side);
        let leader = &army.leader;
        self.heading(format_args!("[{id}]"));
        self.pair("name", name(&army.name));
        self.heading(format_args!("[{id}.leader]"));
        self.pair("name", name(&leader.name));
        self.pair("battle", leader.battle);
        self.pair("heart", leader.heart);
        self.pair(if side == LIGHT { "hope" } else { "hate" }, leader.hope);
        self.borne(army, &leader.abilities);
        for ability in &army.abilities {
            self.heading(format_args!("[{id}.abilities.{}]", key(&ability.id)));
            self.ability(ability);
        }
        for unit in &army.units {
            self.heading(format_args!("[[{id}.units]]"));
            self.unit(army, unit);
        }
    }

    fn borne(&mut self, army: &Army, abilities: &[u8]) {
        self.list("abilities", abilities.iter().map(|&place| &army.abilities[usize::from(place)].id));
    }

    fn ability(&mut self, ability: &Ability) {
        self.pair("name", name(&ability.name));
        self.list("field", &ability.field);
        self.list("against", &ability.against);
        if ability.advantage {
            self.pair("advantage", true);
        }
        let Ability { favoured, ill_favoured, inspired, .. } = ability;
        for (key, trials) in [("favoured", favoured), ("ill_favoured", ill_favoured), ("inspired", inspired)] {
            self.list(key, trials.iter().map(|trial| trial.id()));
        }
    }

    fn unit(&mut self, army: &Army, unit: &Unit) {
        self.pair("name", name(&unit.name));
        self.list("kinds", &unit.kinds);
        self.pair("tn", unit.tn);
        self.pair("parry", unit.parry);
        self.pair("endurance", unit.endurance);
        self.pair("weary_at", unit.weary_at);
        self.pair("armour", unit.armour);
        self.pair("might", unit.might);
        if unit.wounds > 0 {
            self.pair("wounds", unit.wounds);
        }
        self.pair("tasks", unit.tasks);
        self.pair("icons", quoted(unit.icons.id()));
        self.borne(army, &unit.abilities);
        for &reach in Reach::ALL {
            match &unit.weapons_for(reach).map(|place| weapon(unit.weapon(place))).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => self.pair(reach.id(), only),
                several => self.pair(reach.id(), format_args!("[\n  {},\n]", several.join(",\n  "))),
            }
        }
    }
}

fn weapon(weapon: &Weapon) -> String {
    let Weapon { rating, damage, injury, .. } = weapon;
    format!("{{ name = {}, rating = {rating}, damage = {damage}, injury = {injury} }}", name(&weapon.name))
}

fn key(key: &str) -> String {
    let is_bare = !key.is_empty() && key.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    if is_bare { key.to_owned() } else { quoted(key) }
}
