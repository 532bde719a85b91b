//! D20 in the lab. Its units never fight one by one, so it is strategies and characters that achieve things.

use gunbai_core::{Keyword, Name, Side};
use gunbai_d20::army::Preset;
use gunbai_d20::character::{Knowledge, Role, Who};
use gunbai_d20::clash::Change;
use gunbai_d20::event::{Against, Clash};
use gunbai_d20::modifier::Check;
use gunbai_d20::opportunity::Verdict;
use gunbai_d20::scenario::{MOST_BONUS, MOST_GOAL};
use gunbai_d20::state::for_side;
use gunbai_d20::strategy::{Doctrine, Strategy};
use gunbai_d20::{Event, Rule, Setup, View};
use gunbai_lab::census::{Census, Count, Ledger, Line};
use gunbai_lab::edit::Dialect;
use gunbai_lab::{Axes, Domain, Lever, Measure, Parameter, Studied, Traits};
use gunbai_report::Words;
use gunbai_report::figures::capital;

use crate::D20Front;

fn character(setup: &Setup, who: Who) -> Line {
    Line { ledger: Ledger::Characters, side: setup[who].side, index: who.0 }
}

fn cite_check(check: &Check, cite: &mut impl FnMut(Rule)) {
    check.modifiers.0.iter().for_each(|(source, _)| cite(source.rule()));
}

fn cite_clash(clash: &Clash, cite: &mut impl FnMut(Rule)) {
    clash.checks.0.iter().for_each(|check| cite_check(check, cite));
    let strategies = clash.chosen.0.iter().chain(&clash.played.0).map(|strategy| strategy.rule());
    let others = [
        (clash.chosen != clash.played, Rule::S14),
        (clash.result.shift != 0, Rule::B8),
        (clash.working.iter().any(|step| !matches!(step.change, Change::Table(_))), Rule::B9),
        (clash.played.0.iter().any(|strategy| strategy.doctrine() == Doctrine::Retreat), Rule::S16),
    ];
    let others = others.into_iter().filter_map(|(applies, rule)| applies.then_some(rule));
    strategies.chain(clash.working.iter().map(|step| step.rule)).chain(others).for_each(cite);
}

/// The part of a general's Knowledge (Strategy) that is free to change, and where the file has it (§B3).
fn generalship(setup: &Setup, side: Side) -> Option<(String, i32)> {
    let who = *setup.hosts[side].command.first()?;
    let general = &setup[who];
    let list = if general.role == Role::Hero { "heroes" } else { "commanders" };
    let peers = setup.everyone().filter(|&other| setup[other].side == side && setup[other].role == general.role);
    let place = peers.take_while(|&other| other != who).count() + 1;
    let other = general.knowledge.other;
    let part = if general.knowledge == (Knowledge { other, ..Knowledge::default() }) { "" } else { ".other" };
    Some((format!("sides.{}.{list}.{place}.strategy{part}", side as usize + 1), other))
}

impl Studied for D20Front {
    type Notes = ();

    const TRAITS: Traits = Traits {
        ledgers: &[
            (
                Ledger::Strategies,
                &[Measure::each("won", Count::Won).share(), Measure::FIELDED, Measure::DEALT, Measure::SUFFERED],
            ),
            (
                Ledger::Units,
                &[
                    Measure::ratio("acr_per_1000_gold", Count::Rating, Count::Price).times(1000.0),
                    Measure::each("acr", Count::Rating),
                    Measure::each("men", Count::Size),
                    Measure::SUFFERED,
                ],
            ),
            (
                Ledger::Characters,
                &[
                    Measure::each("valour", Count::Valour),
                    Measure::each("deeds", Count::Won),
                    Measure::SUFFERED,
                    Measure::SURVIVED,
                ],
            ),
        ],
        red: Side::Second,
        dialect: Dialect::PLAIN,
    };
    /// The worth of an army is reckoned before the battle.
    const UNTRACED: &'static [Rule] = &[Rule::A1, Rule::A2, Rule::A3, Rule::A4, Rule::A5, Rule::E3];

    fn notes(_: &Setup) {}

    fn cite((): &(), event: &Event, cite: &mut impl FnMut(Rule)) {
        cite(event.rule());
        match event {
            Event::Clash(clash) => cite_clash(clash, cite),
            Event::Fought { check, .. } | Event::Loyalty { check, .. } => cite_check(check, cite),
            Event::Done { trials, .. } => {
                cite(Rule::V0);
                for trial in trials {
                    cite_check(&trial.check, cite);
                    if let Against::Roll(check) = &trial.against {
                        cite_check(check, cite);
                    }
                }
            }
            _ => {}
        }
    }

    fn note(setup: &Setup, (): &mut (), event: &Event, census: &mut Census) {
        match event {
            Event::Clash(clash) => {
                census.warm(clash.chosen[Side::First] as u8, clash.chosen[Side::Second] as u8, 1);
                for (side, &strategy) in clash.chosen.iter() {
                    let line = Line { ledger: Ledger::Strategies, side, index: strategy as u8 };
                    census.count(line, Count::Fielded, true);
                    census.count(line, Count::Won, for_side(side, clash.result.lead) > 0);
                    census.count(line, Count::Dealt, clash.result.losses[side.enemy()].unsigned_abs());
                    census.count(line, Count::Suffered, clash.result.losses[side].unsigned_abs());
                }
            }
            Event::Fought { who, damage, valour, .. } => {
                let line = character(setup, *who);
                census.count(line, Count::Valour, *valour);
                census.count(line, Count::Suffered, damage.map_or(0, |damage| damage.value().unsigned_abs()));
            }
            Event::Done { deed, .. } => {
                let succeeded = matches!(deed.verdict, Verdict::Triumph | Verdict::Success);
                census.count(character(setup, deed.hero), Count::Won, succeeded);
            }
            Event::Ended(ending) => census.ended(ending.cause.id()),
            _ => {}
        }
    }

    fn conclude(View { setup, field, .. }: &View<'_>, (): &(), census: &mut Census) {
        for (side, host) in setup.hosts.iter() {
            census.scores[side].note(for_side(side, field.position));
            census.losses[side].note(field.camps[side].losses);
            let tolls = field.aftermath.iter().flat_map(|aftermath| &aftermath.tolls[side]);
            for ((index, unit), toll) in (0..=u8::MAX).zip(&host.units).zip(tolls) {
                let (line, worth) = (Line { ledger: Ledger::Units, side, index }, unit.worth(setup.tables()));
                census.count(line, Count::Fielded, true);
                census.count(line, Count::Size, unit.men);
                census.count(line, Count::Price, worth.price);
                census.count(line, Count::Rating, worth.acr);
                census.count(line, Count::Suffered, toll.dead + toll.wounded + toll.missing);
            }
        }
        for who in setup.everyone() {
            census.count(character(setup, who), Count::Fielded, true);
            census.count(character(setup, who), Count::Survived, field.stands(who));
        }
    }

    fn line_name(words: &Words, setup: &Setup, line: Line) -> String {
        let index = usize::from(line.index);
        match line.ledger {
            Ledger::Strategies => capital(&words.term("strategy", Strategy::ALL[index])),
            Ledger::Units => words.name(&setup.hosts[line.side].units[index].name).to_owned(),
            Ledger::Characters => words.name(&setup.characters[index].name).to_owned(),
        }
    }

    fn axes(words: &Words, _: &Setup) -> Axes {
        let names = || Strategy::ALL.iter().map(|&strategy| words.term("strategy", strategy)).collect();
        Axes { rows: names(), columns: names(), field: None }
    }

    fn parameters(setup: &Setup) -> Vec<Parameter> {
        let mut parameters = Vec::new();
        for (side, host) in setup.hosts.iter() {
            let (table, bonus) = (format!("sides.{}", side as usize + 1), || Domain::whole(-MOST_BONUS, MOST_BONUS));
            if let Some((path, now)) = generalship(setup, side) {
                parameters.push(Parameter { path, ..Parameter::of_side(&table, &host.name, "strategy", now, bonus()) });
            }
            parameters.extend([
                Parameter::of_side(
                    &table,
                    &host.name,
                    "fortification",
                    host.fortification,
                    Domain::whole(0, MOST_BONUS),
                ),
                Parameter::of_side(&table, &host.name, "position_to_win", host.goal, Domain::whole(1, MOST_GOAL)),
                Parameter::of_side(&table, &host.name, "loyalty", host.loyalty, bonus()),
            ]);
        }
        parameters
    }

    /// A better general, or for a side that has none, better ground.
    fn levers(setup: &Setup, helped: Side) -> Vec<Lever> {
        let ground = || (format!("sides.{}.fortification", helped as usize + 1), setup.hosts[helped].fortification);
        let (path, from) = generalship(setup, helped).unwrap_or_else(ground);
        vec![Lever { path, from, to: MOST_BONUS }]
    }

    fn strengths(setup: &Setup, side: Side, _: &dyn Fn(&str) -> Option<i32>) -> Vec<(String, i32)> {
        let path = |place| format!("sides.{}.units.{place}.men", side as usize + 1);
        (1..).zip(&setup.hosts[side].units).map(|(place, unit)| (path(place), unit.men as i32)).collect()
    }

    fn type_name(_: &Setup, id: &str) -> Option<Name> {
        Preset::from_id(id).map(|preset| preset.unit().name)
    }
}
