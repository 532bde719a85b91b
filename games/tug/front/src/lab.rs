//! What the lab counts.

use gunbai_core::Side;
use gunbai_lab::census::{Census, Line};
use gunbai_lab::edit::Dialect;
use gunbai_lab::{Axes, Domain, Lever, Parameter, Studied, Traits};
use gunbai_report::Words;
use gunbai_tug::{Bout, HARDEST, ROUNDS, Rule, SEATS, STAMINA, Setup, View, team};

use crate::TugFront;

impl Studied for TugFront {
    type Notes = ();

    const TRAITS: Traits = Traits { ledgers: &[], red: Side::First, dialect: Dialect::PLAIN };
    const UNTRACED: &'static [Rule] = &[Rule::T1, Rule::T3];

    fn notes(_: &Setup) {}

    fn cite((): &(), _: &Bout, cite: &mut impl FnMut(Rule)) {
        cite(Rule::T2);
    }

    fn note(_: &Setup, (): &mut (), bout: &Bout, census: &mut Census) {
        let [left, right] = bout.pulls.0.map(|(effort, _)| effort.0);
        census.warm(left, right, 1);
    }

    fn conclude(view: &View<'_>, (): &(), census: &mut Census) {
        for side in Side::BOTH {
            census.scores[side].note(view.state.points[side].into());
            census.losses[side].note(i32::from(view.setup.stamina[side]) - i32::from(view.state.stamina[side]));
        }
        census.ended("points");
    }

    fn line_name(words: &Words, _: &Setup, line: Line) -> String {
        words.name(&team(line.side)).to_owned()
    }

    fn axes(_: &Words, _: &Setup) -> Axes {
        let efforts: Vec<String> = (0..=*HARDEST.end()).map(|effort| effort.to_string()).collect();
        Axes { rows: efforts.clone(), columns: efforts, field: None }
    }

    fn parameters(setup: &Setup) -> Vec<Parameter> {
        vec![Parameter::of_battle("rounds", setup.rounds, Domain::whole(1, (*ROUNDS.end()).into()))]
    }

    fn levers(setup: &Setup, helped: Side) -> Vec<Lever> {
        let path = format!("{}.stamina", SEATS[helped]);
        vec![Lever { path, from: setup.stamina[helped].into(), to: (*STAMINA.end()).into() }]
    }
}
