//! d20's armies between battles.

use gunbai_app::armies::transcript::{CharacterSource, Transcript};
use gunbai_app::armies::{
    self, ArmyFile, ArmyRules, Casualties, Count, Fate, Happening, Suffered, Terms, Toll, Typed, UnitFacts,
};
use gunbai_app::editor::{self, Node, ScenarioDocument};
use gunbai_core::{BySide, Fault, Faults, Keyword, Lang, Name, Side, msg};
use gunbai_d20::advantage::Hardship;
use gunbai_d20::army::{Army, GENERALS_SEAT, Habits, MOST_UNITS, Notable, Preset, Retinue, Trait};
use gunbai_d20::campaign::Company;
use gunbai_d20::character::Role;
use gunbai_d20::scenario::{MOST_BONUS, MOST_CHARACTERS, ROLES};
use gunbai_d20::tables::Tables;
use gunbai_d20::{D20Rules, Rule, Setup, aftermath};
use gunbai_referee::Battle;
use gunbai_report::figures::signed;
use gunbai_report::{Words, say};
use serde_json::json;

use crate::{D20Front, muster};

pub struct D20Armies(pub Tables);

pub fn typed(Army { name, units, retinue }: Army) -> Typed<D20Armies> {
    let name = name.unwrap_or_else(|| Name::new("Army", "Армия"));
    armies::Army::new(name, units.into_iter().map(Company::from).collect(), retinue.people, retinue.habits)
}

/// Those who are fit to fight, and all its people.
fn plain(army: &Typed<D20Armies>) -> Army {
    let retinue = Retinue { people: army.each_character().cloned().collect(), habits: army.shared };
    Army { name: Some(army.name.clone()), units: army.each_unit().map(Company::unit).collect(), retinue }
}

impl ArmyRules for D20Armies {
    type Front = D20Front;
    type Unit = Company;
    type Character = Notable;
    type Shared = Habits;

    const TERMS: Terms = Terms {
        has_money: true,
        stands_down: true,
        has_figures: true,
        sides_are_fixed: false,
        counts: &[Count::Dead, Count::Wounded, Count::Missing, Count::Promoted],
        fates: &[Fate::Unharmed, Fate::Fallen, Fate::Captured, Fate::Dead],
        most_units: MOST_UNITS,
        most_characters: MOST_CHARACTERS,
        file_keys: &["heroes", "commanders", "champions", "loyalty"],
        reads_spreadsheets: true,
    };

    fn is_sound(&self, army: &Typed<Self>) -> bool {
        let Habits { loyalty, perception, stealth, .. } = army.shared;
        army.each_unit().all(Company::is_sound)
            && army.each_character().all(Notable::is_sound)
            && [loyalty, perception, stealth].iter().flatten().all(|bonus| (-MOST_BONUS..=MOST_BONUS).contains(bonus))
    }

    fn read_file(&self, text: &str) -> Result<Typed<Self>, Faults> {
        Army::read(text).map(typed)
    }

    fn write_file(&self, army: &Typed<Self>) -> String {
        let mut army = plain(army);
        army.retinue.tell_apart(&mut vec![GENERALS_SEAT.to_owned()]);
        army.to_toml()
    }

    fn elaborate(&self, words: &Words, army: &Typed<Self>, file: &mut ArmyFile) {
        let army = plain(army);
        file.csv = Some(army.to_csv(words.lang()));
        file.roster = muster::army(words, &self.0, &file.sheet.name, &army);
        if !file.sheet.characters.is_empty() {
            file.roster.heading(say!(words, "notable-heading"));
            file.roster.append(file.sheet.staff(words));
        }
        file.figures["acr"] = army.acr(&self.0).into();
        for (index, unit) in army.units.iter().enumerate() {
            file.figures["units"][index]["men"] = json!(unit.men);
            file.figures["units"][index]["acr"] = json!(unit.worth(&self.0).acr);
        }
    }

    fn read_character(&self, lang: Lang, source: &CharacterSource, _: Option<Side>) -> Vec<Transcript> {
        crate::heroes::transcribe(lang, source)
    }

    fn facts(&self, company: &Company) -> UnitFacts {
        let unit = company.unit();
        let price = unit.worth(&self.0).price;
        UnitFacts { name: unit.name, figures: company.fit, wounded: company.wounded(), full: company.full, price }
    }

    fn describe_unit(&self, words: &Words, company: &Company) -> String {
        let unit = company.unit();
        let parts = [
            (!unit.has(Trait::Engine)).then(|| format!("CR {}", unit.cr)),
            Some(format!("ACR {}", words.thousands(unit.worth(&self.0).acr))),
            (!unit.traits.is_empty()).then(|| words.terms("trait", &unit.traits)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    fn character_name(notable: &Notable) -> &Name {
        &notable.character.name
    }

    fn describe_character(&self, words: &Words, Notable { character, leads, .. }: &Notable) -> String {
        let role = if *leads { say!(words, "is-general") } else { words.term("role", character.role) };
        if character.role == Role::Champion {
            return format!("{role}, CR {}", character.cr);
        }
        let values = msg!("notable-values", role, level = character.level, hp = character.hp);
        words.say(&values.with("bab", signed(character.bab)).with("strategy", signed(character.knowledge.total())))
    }

    fn describe_shared(&self, words: &Words, habits: &Habits) -> Option<String> {
        habits.loyalty.map(|loyalty| say!(words, "notable-loyalty", loyalty = signed(loyalty)))
    }

    fn has_fallen(notable: &Notable) -> bool {
        notable.fallen
    }

    fn set_fallen(notable: &mut Notable, fallen: bool) {
        notable.fallen = fallen;
    }

    /// §Y1, §Y2: the wounded cost nothing.
    fn active_upkeep(&self, army: &Typed<Self>) -> u64 {
        plain(army).upkeep(&self.0)
    }

    fn for_hire(&self, _: &Habits) -> Vec<(String, Company)> {
        Preset::ALL.iter().map(|preset| (preset.id().to_owned(), preset.unit().into())).collect()
    }

    fn raise(&self, offered: &Company, men: u32) -> Option<Company> {
        Some(offered.part(men)).filter(|company| men > 0 && company.is_sound())
    }

    fn rename(company: &mut Company, name: Name) {
        company.rename(name);
    }

    fn with_figures(&self, company: &Company, men: u32) -> Option<Company> {
        let mut company = company.clone();
        company.fit = men;
        company.full = company.full.max(men.saturating_add(company.wounded()));
        Some(company).filter(Company::is_sound)
    }

    fn recruits(&self, company: &Company, men: u32) -> Company {
        company.part(men)
    }

    fn split(&self, company: &mut Company, men: u32) -> Company {
        company.split(men)
    }

    fn merge(&self, company: &Company, other: &Company) -> Option<Company> {
        company.merged(other)
    }

    fn reinforce(&self, company: &Company, recruits: &Company) -> Option<Company> {
        self.with_figures(company, company.fit + recruits.fit)
    }

    fn heal(&self, company: &mut Company) -> Option<Happening> {
        let figures = company.heal();
        (figures > 0).then_some(Happening::Healed { figures })
    }

    fn own_side(&self, setup: &Setup, army: &Typed<Self>) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| setup.hosts[side].name.shared_with(&army.name).is_some())
    }

    fn put(
        &self,
        scenario: &mut editor::Table,
        setup: &Setup,
        armies: BySide<Option<Typed<Self>>>,
    ) -> Result<(), Faults> {
        let Some(Node::List(sides)) = scenario.get_mut("sides") else { return Ok(()) };
        let keeps_people = |side: Side| {
            armies[side].as_ref().is_none_or(|army| army.characters.is_empty() && !army.shared.has_own_people)
        };
        let staying = setup.characters.iter().filter(|character| keeps_people(character.side));
        let seats =
            setup.seats.iter().enumerate().filter(|(at, seat)| *at < Side::BOTH.len() || keeps_people(seat.side));
        let mut taken: Vec<String> =
            staying.map(|character| character.id.clone()).chain(seats.map(|(_, seat)| seat.id.clone())).collect();
        for ((side, army), table) in armies.iter().zip(sides) {
            let (Some(typed), Node::Table(table)) = (army, table) else { continue };
            let mut army = plain(typed);
            army.retinue = army.retinue.standing();
            army.retinue.tell_apart(&mut taken);
            let written = ScenarioDocument::read(&army.to_toml_for(setup.side_id(side)))?.document;
            // The seat keeps its id, which may have come from the name.
            table.set("id", Node::Text(setup.side_id(side).to_owned()));
            written.0.iter().for_each(|(key, value)| table.set(key, value.clone()));
            if !keeps_people(side) {
                table.take_from(&written, &ROLES.map(|(key, _)| key));
            }
            // §Y1
            if typed.unpaid {
                let mut hardships = setup.hosts[side].hardships.clone();
                hardships.insert(Hardship::Unsupplied);
                table.set("penalties", Node::List(hardships.iter().map(|it| Node::Text(it.id().to_owned())).collect()));
            }
        }
        Ok(())
    }

    fn army_of(&self, battle: &Battle<D20Rules>, side: Side) -> Typed<Self> {
        let host = &battle.setup().hosts[side];
        typed(Army {
            name: Some(host.name.clone()),
            units: host.units.clone(),
            retinue: Retinue::of(battle.setup(), side),
        })
    }

    fn casualties(&self, battle: &Battle<D20Rules>, side: Side) -> Result<Casualties, Fault> {
        let setup = battle.setup();
        let field = &battle.state().field;
        let aftermath = field.aftermath.as_ref().ok_or_else(|| Fault::refused(msg!("armies-not-over")))?;
        let toll = |&aftermath::Toll { dead, wounded, missing, promoted, .. }: &aftermath::Toll| {
            Toll::of([
                (Count::Dead, dead),
                (Count::Wounded, wounded),
                (Count::Missing, missing),
                (Count::Promoted, promoted),
            ])
        };
        let fate = |who| if field.has_fallen(who) { Fate::Fallen } else { Fate::Unharmed };
        Ok(Casualties {
            units: aftermath.tolls[side].iter().map(toll).collect(),
            characters: setup.people_of(side).map(fate).collect(),
            hostages: field.hostages(setup, side),
        })
    }

    fn suffer(&self, company: &Company, toll: &Toll) -> Result<Suffered<Company>, Fault> {
        let [dead, wounded, missing, promoted] =
            [Count::Dead, Count::Wounded, Count::Missing, Count::Promoted].map(|count| toll.get(count));
        if promoted > 0 && !company.can_rise() {
            return Err(Fault::illegal(Rule::E4, msg!("notable-cannot-rise", name = &company.unit().name)));
        }
        let (unit, promoted) = company.after(aftermath::Toll { dead, wounded, missing, fit: 0, promoted }, &self.0);
        Ok(Suffered { unit, promoted, happenings: Vec::new() })
    }
}
