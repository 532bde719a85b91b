//! Ring in the lab: each unit of the rosters, and who strikes whom by their stances.

use gunbai_core::{Keyword, Side};
use gunbai_lab::census::{Census, Count, Ledger, Line};
use gunbai_lab::edit::Dialect;
use gunbai_lab::{Axes, Domain, Lever, Measure, Parameter, Studied, Traits};
use gunbai_report::{Words, say};
use gunbai_ring::file::MOST_ROUNDS;
use gunbai_ring::file::range::{HOPE, RATING};
use gunbai_ring::{Checked, DARK, Event, Feat, LIGHT, Presence, Rule, Setup, Stance, UnitId, View, side_id};

use crate::RingFront;

const MOST_RATING: i32 = *RATING.end() as i32;
const MOST_HOPE: i32 = *HOPE.end() as i32;

/// A unit as the events so far leave it.
#[derive(Clone, Copy)]
pub struct Standing {
    stance: Option<Stance>,
    endurance: u8,
}

impl Standing {
    /// Its row or column of the heat map. The volley comes before any stance is taken.
    fn place(self) -> u8 {
        self.stance.map_or(0, |stance| stance as u8 + 1)
    }
}

fn line(setup: &Setup, unit: UnitId) -> Line {
    Line { ledger: Ledger::Units, side: setup.side_of(unit), index: unit.0 }
}

fn rules_of(Checked { reckoning, cast }: &Checked) -> impl Iterator<Item = Rule> {
    let of_dice = [
        (true, Rule::D1),
        (matches!(cast.fall.feat, Feat::Best | Feat::Worst), Rule::D2),
        (cast.fall.degree > 1, Rule::D3),
        (reckoning.favoured.is_some() || reckoning.ill_favoured.is_some(), Rule::D4),
        (reckoning.weary.is_some() || reckoning.miserable, Rule::D5),
        (!reckoning.modifiers.is_empty(), Rule::D6),
    ];
    let of_dice = of_dice.into_iter().filter_map(|(applies, rule)| applies.then_some(rule));
    of_dice.chain(reckoning.modifiers.iter().map(|modifier| modifier.source.rule()))
}

impl Studied for RingFront {
    type Notes = Vec<Standing>;

    const TRAITS: Traits = Traits {
        ledgers: &[(
            Ledger::Units,
            &[Measure::DEALT, Measure::FIELDED.share(), Measure::SUFFERED, Measure::BROKEN, Measure::SURVIVED],
        )],
        red: DARK,
        dialect: Dialect::PLAIN,
    };
    const UNTRACED: &'static [Rule] = &[Rule::N1, Rule::Z5];

    fn notes(setup: &Setup) -> Vec<Standing> {
        let units = setup.armies.0.iter().flat_map(|army| &army.units);
        units.map(|unit| Standing { stance: None, endurance: unit.endurance }).collect()
    }

    fn cite(_: &Vec<Standing>, event: &Event, cite: &mut impl FnMut(Rule)) {
        cite(event.rule());
        event.check().into_iter().flat_map(rules_of).for_each(&mut *cite);
        if let Event::TookStances { stances, .. } = event {
            stances.iter().for_each(|&(_, stance)| cite([Rule::Z1, Rule::Z2, Rule::Z3, Rule::Z4][stance as usize]));
        }
    }

    fn note(setup: &Setup, units: &mut Vec<Standing>, event: &Event, census: &mut Census) {
        match *event {
            Event::TookStances { ref stances, .. } => {
                stances.iter().for_each(|&(unit, stance)| units[unit.index()].stance = Some(stance));
            }
            Event::Attacked { unit, target, endurance, .. } => {
                // A blow takes no more than its target has left.
                let taken =
                    std::mem::replace(&mut units[target.index()].endurance, endurance).saturating_sub(endurance);
                census.count(line(setup, unit), Count::Dealt, taken);
                census.warm(units[unit.index()].place(), units[target.index()].place(), taken);
            }
            Event::Ended(ending) => {
                Side::BOTH.into_iter().for_each(|side| census.scores[side].note(ending.degrees[side].into()));
                census.ended(match ending.victory {
                    _ if ending.held_field => "held-field",
                    Some((_, margin)) => margin.id(),
                    None => "stalemate",
                });
            }
            _ => {}
        }
    }

    fn conclude(view: &View<'_>, _: &Vec<Standing>, census: &mut Census) {
        for side in Side::BOTH {
            census.losses[side].note(view.losses(side).into());
            for unit in view.setup.roster(side).iter() {
                let (line, troop) = (line(view.setup, unit), view.troop(unit));
                census.count(line, Count::Fielded, troop.presence != Presence::Reserve);
                census.count(line, Count::Suffered, view.setup.unit(unit).endurance.saturating_sub(troop.endurance));
                census.count(line, Count::Broken, troop.presence == Presence::Out);
                census.count(line, Count::Survived, troop.presence == Presence::Fighting);
            }
        }
    }

    fn line_name(words: &Words, setup: &Setup, line: Line) -> String {
        words.name(&setup.unit(UnitId(line.index)).name).to_owned()
    }

    fn axes(words: &Words, _: &Setup) -> Axes {
        let stances = Stance::ALL.iter().map(|&stance| words.term("stance", stance));
        let names: Vec<String> = [say!(words, "lab-ring-volley")].into_iter().chain(stances).collect();
        Axes { rows: names.clone(), columns: names, field: None }
    }

    fn parameters(setup: &Setup) -> Vec<Parameter> {
        let mut parameters = vec![Parameter::of_battle("rounds", setup.rounds, Domain::whole(1, MOST_ROUNDS.into()))];
        for (side, army) in setup.armies.iter() {
            let (table, leader) = (format!("{}.leader", side_id(side)), &army.leader);
            let hope = if side == LIGHT { "hope" } else { "hate" };
            let values = [
                ("battle", leader.battle, MOST_RATING),
                ("heart", leader.heart, MOST_RATING),
                (hope, leader.hope, MOST_HOPE),
            ];
            parameters
                .extend(values.map(|(key, now, most)| {
                    Parameter::of_side(&table, &leader.name, key, now, Domain::whole(0, most))
                }));
        }
        parameters
    }

    /// §Q3: the closing checks go by icons, which a point of Battle buys and a point of Heart does not.
    fn levers(setup: &Setup, helped: Side) -> Vec<Lever> {
        let lever = |side: Side, to| Lever {
            path: format!("{}.leader.battle", side_id(side)),
            from: setup.armies[side].leader.battle.into(),
            to,
        };
        vec![lever(helped, MOST_RATING), lever(helped.enemy(), 0)]
    }

    fn strengths(_: &Setup, side: Side, in_file: &dyn Fn(&str) -> Option<i32>) -> Vec<(String, i32)> {
        let paths = (1..).map(|place| format!("{}.units.{place}.endurance", side_id(side)));
        paths.map_while(|path| in_file(&path).map(|endurance| (path, endurance))).collect()
    }
}
