//! Sengoku in the lab: types of unit, and the cells where figures fall.

mod citations;

use gunbai_core::{Keyword, Name, Rng, Ruleset, Side, Silent, Viewer};
use gunbai_lab::census::{Census, Count, Ledger, Line};
use gunbai_lab::edit::Dialect;
use gunbai_lab::{Axes, Backdrop, Domain, Lever, Measure, Parameter, Studied, Traits};
use gunbai_report::Words;
use gunbai_sengoku::event::{Test, Trial};
use gunbai_sengoku::field::Ground;
use gunbai_sengoku::geometry::{Cell, WEST};
use gunbai_sengoku::scenario::{MOST_TURNS, ROLLED};
use gunbai_sengoku::unit::{Place, Unit, UnitId};
use gunbai_sengoku::weather::{Season, Weather};
use gunbai_sengoku::{Event, Rule, SEATS, Sengoku, Setup, View};

use crate::{SengokuFront, map};

const MOST_POINTS: i32 = 99;

pub struct Notes {
    /// By label.
    deeds: [Deeds; 256],
    /// Where those of the present attack stand.
    places: Vec<(UnitId, Cell)>,
    /// Row by row, as the season leaves it.
    ground: Vec<Ground>,
    width: usize,
}

#[derive(Clone, Copy, Default)]
struct Deeds {
    killed: u16,
    broken: bool,
}

impl Notes {
    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        self.ground.get(cell.y as usize * self.width + cell.x as usize).copied()
    }

    fn kill(&mut self, by: UnitId, at: Cell, figures: u8, census: &mut Census) {
        self.deeds[usize::from(by.0)].killed += u16::from(figures);
        census.warm(at.y as u8, at.x as u8, figures);
    }
}

fn empty_field(setup: &Setup) -> View<'_> {
    Sengoku::view(setup, &Sengoku::start(setup, &mut Rng::new(0), &mut Silent), Viewer::Public)
}

fn lost(unit: &Unit) -> u8 {
    unit.dead + unit.prisoners
}

impl Studied for SengokuFront {
    type Notes = Notes;

    const TRAITS: Traits = Traits {
        ledgers: &[(
            Ledger::Units,
            &[
                Measure::ratio("dealt_per_10_figures", Count::Dealt, Count::Size).times(10.0),
                Measure::FIELDED,
                Measure::DEALT,
                Measure::SUFFERED,
                Measure::BROKEN,
                Measure::SURVIVED,
            ],
        )],
        red: WEST,
        dialect: Dialect { lone_word: Some("type"), flag_list: Some("options") },
    };
    const UNTRACED: &'static [Rule] = citations::UNTRACED;

    fn notes(setup: &Setup) -> Notes {
        let (view, field) = (empty_field(setup), &setup.briefing.field);
        let ground = field.cells().map(|cell| view.board().ground(cell)).collect();
        Notes { deeds: [Deeds::default(); 256], places: Vec::new(), ground, width: field.width() as usize }
    }

    fn cite(notes: &Notes, event: &Event, cite: &mut impl FnMut(Rule)) {
        citations::cite(notes, event, cite);
    }

    fn note(_: &Setup, notes: &mut Notes, event: &Event, census: &mut Census) {
        match event {
            Event::Shot { shooter, at, shot, .. } => notes.kill(*shooter, *at, shot.losses, census),
            Event::Attack { attackers, target, at, .. } => {
                notes.places.clear();
                notes.places.extend(attackers.iter().map(|attacker| (attacker.unit, attacker.from)));
                notes.places.push((*target, *at));
            }
            Event::Melee { bouts, .. } => {
                for (own, enemy) in [(&bouts[0], &bouts[1]), (&bouts[1], &bouts[0])] {
                    if let Some(&(_, at)) = notes.places.iter().find(|(unit, _)| *unit == enemy.unit) {
                        notes.kill(own.unit, at, own.killed, census);
                    }
                }
            }
            Event::Test(Test { unit, trial: Trial::Break, passed: false, .. }) => {
                notes.deeds[usize::from(unit.0)].broken = true;
            }
            Event::Ended { verdict, .. } => census.ended(verdict.ending.id()),
            _ => {}
        }
    }

    fn conclude(view: &View<'_>, notes: &Notes, census: &mut Census) {
        let types = &view.briefing().tables.types;
        for unit in view.state().units() {
            let kind = view.unit_type(unit.id).and_then(|own| types.iter().position(|kind| kind.id == own.id));
            let Some(index) = kind else { continue };
            let line = Line { ledger: Ledger::Units, side: unit.side, index: index as u8 };
            let deeds = notes.deeds[usize::from(unit.id.0)];
            census.count(line, Count::Fielded, true);
            census.count(line, Count::Size, unit.figures + unit.stragglers + lost(unit));
            census.count(line, Count::Dealt, deeds.killed);
            census.count(line, Count::Suffered, lost(unit));
            census.count(line, Count::Broken, deeds.broken);
            census.count(line, Count::Survived, !matches!(unit.place, Place::Destroyed | Place::Gone));
        }
        for side in Side::BOTH {
            census.scores[side].note(view.board().score(side).total());
            census.losses[side].note(view.state().units_of(side).map(|unit| i32::from(lost(unit))).sum());
        }
    }

    fn line_name(words: &Words, setup: &Setup, line: Line) -> String {
        words.name(&setup.briefing.tables.types[usize::from(line.index)].name).to_owned()
    }

    fn axes(words: &Words, setup: &Setup) -> Axes {
        let field = &setup.briefing.field;
        Axes {
            rows: (1..=field.height()).map(|y| y.to_string()).collect(),
            columns: (0..field.width()).map(|x| Cell::column_name(x).to_string()).collect(),
            field: Some(Backdrop { svg: map::field(words, &empty_field(setup)), margin: map::MARGIN, cell: map::CELL }),
        }
    }

    fn parameters(setup: &Setup) -> Vec<Parameter> {
        let briefing = &setup.briefing;
        let weather = briefing.weather.map_or(ROLLED, Weather::id);
        let mut parameters = vec![
            Parameter::of_battle("turns", briefing.turns, Domain::whole(1, MOST_TURNS.into())),
            Parameter::of_battle("season", briefing.season.id(), Domain::words(Season::ids())),
            Parameter::of_battle("weather", weather, Domain::words(Weather::ids().into_iter().chain([ROLLED]))),
        ];
        for (side, camp) in briefing.camps.iter() {
            for (key, now) in [("points", camp.starting_points), ("shields", camp.shields), ("hidden", camp.hidden)] {
                parameters.push(Parameter::of_side(SEATS[side], &camp.name, key, now, Domain::whole(0, MOST_POINTS)));
            }
        }
        parameters
    }

    /// §F4: starting points change the verdict and nothing on the field.
    fn levers(setup: &Setup, helped: Side) -> Vec<Lever> {
        let points = |side: Side, to| Lever {
            path: format!("{}.points", SEATS[side]),
            from: setup.briefing.camps[side].starting_points.into(),
            to,
        };
        vec![points(helped.enemy(), 0), points(helped, MOST_POINTS)]
    }

    /// A line of the list may stand for several units, so only the file knows the lines.
    fn strengths(_: &Setup, side: Side, in_file: &dyn Fn(&str) -> Option<i32>) -> Vec<(String, i32)> {
        let paths = (1..).map(|line| format!("{}.units.{line}.figures", SEATS[side]));
        paths.map_while(|path| in_file(&path).map(|figures| (path, figures))).collect()
    }

    fn type_name(setup: &Setup, id: &str) -> Option<Name> {
        setup.briefing.tables.types.iter().find(|kind| kind.id == id).map(|kind| kind.name.clone())
    }
}
