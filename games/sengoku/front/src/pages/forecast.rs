//! The exact odds of an attack or a shot, with what goes into them.

use gunbai_app::shapes::{Bar, Odds};
use gunbai_core::{Keep, Keyword};
use gunbai_report::Words;
use gunbai_report::figures::signed;
use gunbai_sengoku::Rule;
use gunbai_sengoku::melee::Outcome;
use gunbai_sengoku::plan::{Attack, Foresight, Shooting};
use gunbai_sengoku::tables::Tables;
use gunbai_sengoku::terms::Terms;
use gunbai_sengoku::unit::Special;
use schemars::JsonSchema;
use serde::Serialize;

/// A modifier or a special rule.
#[derive(Serialize, JsonSchema)]
pub struct Term {
    label: String,
    /// With its sign. A special rule has none.
    value: Option<String>,
    rule: &'static str,
}

impl Term {
    pub fn list(words: &Words, terms: &Terms) -> Vec<Term> {
        let listed = terms.iter().map(|(source, value)| Term {
            label: words.term("source", source),
            value: Some(signed(value)),
            rule: source.rule().id(),
        });
        listed.collect()
    }

    pub fn special(words: &Words, special: Special) -> Term {
        let rule = match special {
            Special::Spears => Rule::U7,
            Special::Bows => Rule::H1,
            Special::Panic => Rule::R9,
            Special::MountedCharge | Special::HeavyCharge => Rule::U8,
            Special::Terrifying => Rule::U9,
        };
        Term { label: words.term("special", special), value: None, rule: rule.id() }
    }
}

/// What an order leads to if the enemy stays as it is.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Forecast {
    Melee {
        target: u8,
        /// The lead unit's.
        arc: &'static str,
        win: Odds,
        /// The defender is beaten and broken.
        rout: Odds,
        /// The attacker, then the defender.
        fighters: Box<[Fighter; 2]>,
        /// Enemies who shoot first, which the odds leave out.
        shooters: Vec<u8>,
    },
    Shot {
        target: u8,
        mean: String,
        losses: Vec<Bar>,
        efficiency: Vec<Term>,
        modifiers: Vec<Term>,
    },
}

#[derive(Serialize, JsonSchema)]
pub struct Fighter {
    unit: u8,
    advantages: Vec<Term>,
    hindrances: Vec<Term>,
    /// For the losses that it deals.
    dice: String,
    /// `best` or `worst`, of several dice.
    keep: Option<&'static str>,
    blow: Vec<Term>,
    result: Vec<Term>,
    /// The mean of its own losses.
    loses: String,
}

impl Forecast {
    pub fn new(words: &Words, tables: &Tables, foresight: &Foresight) -> Option<Forecast> {
        let melee = foresight.attack.as_ref().map(|attack| Forecast::melee(words, tables, attack));
        melee.or_else(|| foresight.shot.as_ref().map(|shot| Forecast::shot(words, shot)))
    }

    fn melee(words: &Words, tables: &Tables, Attack { clash, odds, shooters }: &Attack) -> Forecast {
        let (stances, standings) = (clash.stances(tables), clash.standings(tables));
        let fighter = |index: usize| {
            let (unit, stance) = ([&clash.attackers[0].unit, &clash.defender][index], &stances[index]);
            let roll = stance.roll(tables, unit);
            let losses = |outcome: &Outcome| [outcome.attacker_losses, outcome.defender_losses][index].into();
            Fighter {
                unit: unit.id.0,
                advantages: Term::list(words, &stance.advantages),
                hindrances: Term::list(words, &stance.hindrances),
                dice: words.dice(roll.count, roll.sides),
                keep: (roll.count > 1).then_some(if roll.keep == Keep::Best { "best" } else { "worst" }),
                blow: Term::list(words, &stance.modifiers),
                result: Term::list(words, &standings[index]),
                loses: words.decimal(odds.mean(losses), 1),
            }
        };
        Forecast::Melee {
            target: clash.defender.id.0,
            arc: clash.attackers[0].arc.id(),
            win: Odds::new(words, odds.chance(Outcome::is_win)),
            rout: Odds::new(words, odds.chance(Outcome::is_rout)),
            fighters: Box::new([0, 1].map(fighter)),
            shooters: shooters.iter().map(|id| id.0).collect(),
        }
    }

    fn shot(words: &Words, Shooting { target, aiming, odds, .. }: &Shooting) -> Forecast {
        Forecast::Shot {
            target: target.0,
            mean: words.decimal(odds.mean(|&losses| losses.into()), 1),
            losses: Bar::list(words, odds),
            efficiency: Term::list(words, &aiming.efficiency),
            modifiers: Term::list(words, &aiming.modifiers),
        }
    }
}
