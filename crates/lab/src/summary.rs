//! Findings as figures with names. It is the JSON, and the report and the spreadsheet are made from it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gunbai_core::{Keyword, Message, Side};
use gunbai_report::Words;
use serde::Serialize;

use crate::census::{Census, Firing, Ledger, Line};
use crate::handicap::Verdict;
use crate::inquiry::{Answer, Point};
use crate::scenario::Change;
use crate::statistics::{Histogram, Rate};
use crate::studied::{Axes, Backdrop, Measure};
use crate::{Findings, LabScenario, Parameter, Tally};

#[derive(Serialize)]
pub struct Summary {
    pub ruleset: &'static str,
    pub title: String,
    pub sides: [Named; 2],
    pub bots: [&'static str; 2],
    pub swap: bool,
    /// A string, since not every reader of JSON has 64-bit integers.
    pub seed: String,
    pub stopped: bool,
    #[serde(flatten)]
    pub body: Body,
}

#[derive(Serialize)]
pub struct Named {
    pub id: String,
    pub name: String,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Body {
    Study(Box<Study>),
    Series(Series),
}

#[derive(Serialize)]
pub struct Rates {
    pub battles: u64,
    /// By side.
    pub wins: [Rate; 2],
    pub draws: Rate,
    pub balance: Rate,
    pub bot_wins: [Rate; 2],
    pub mean_turns: f64,
    pub mean_fights: f64,
}

#[derive(Serialize)]
pub struct Study {
    #[serde(flatten)]
    pub rates: Rates,
    pub endings: BTreeMap<String, Rate>,
    pub turns: Spread,
    pub scores: [Spread; 2],
    pub losses: [Spread; 2],
    /// By ledger.
    pub achievements: BTreeMap<&'static str, Vec<Achiever>>,
    pub heat: Heat,
    pub rules: Vec<Rule>,
}

#[derive(Serialize)]
pub struct Spread {
    pub mean: f64,
    pub deviation: f64,
    pub least: i32,
    pub p5: i32,
    pub median: i32,
    pub p95: i32,
    pub most: i32,
    pub counts: Histogram,
}

#[derive(Serialize)]
pub struct Achiever {
    #[serde(skip)]
    pub of: Side,
    pub side: String,
    pub name: String,
    /// None where there is nothing to divide by.
    #[serde(flatten)]
    pub measures: BTreeMap<&'static str, Option<f64>>,
}

#[derive(Serialize)]
pub struct Heat {
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    /// Row by row.
    pub per_battle: Vec<Vec<f64>>,
    #[serde(skip)]
    pub field: Option<Backdrop>,
}

#[derive(Serialize)]
pub struct Rule {
    pub id: &'static str,
    pub title: String,
    /// None for a rule that leaves no trace.
    pub events: Option<u64>,
    /// Those in which it fired.
    pub battles: Option<Rate>,
}

#[derive(Serialize)]
pub struct Series {
    /// None in a search for the game's usual handicap.
    pub setting: Option<String>,
    pub points: Vec<Variant>,
    #[serde(flatten)]
    pub search: Option<SearchResult>,
}

#[derive(Serialize)]
pub struct Variant {
    /// The setting's, or else the number of steps of handicap.
    pub value: String,
    pub changes: Vec<Change>,
    #[serde(flatten)]
    pub rates: Rates,
}

#[derive(Serialize)]
pub struct SearchResult {
    pub verdict: &'static str,
    /// Places in `points`.
    pub best: Option<usize>,
    pub even: Option<[usize; 2]>,
}

impl Summary {
    pub fn of(words: &Words, Findings { scenario, experiment, answer, stopped }: &Findings) -> Summary {
        let named = |side: Side| {
            let card = &scenario.seats[side as usize];
            Named { id: card.id.clone(), name: words.name(&card.title).to_owned() }
        };
        let body = match answer {
            Answer::Study(census) => Body::Study(Box::new(Study::of(words, scenario, census))),
            Answer::Sweep(parameter, points) => Body::Series(Series::of(Some(parameter), points, None)),
            Answer::Even(parameter, points, verdict) => {
                Body::Series(Series::of(parameter.as_ref(), points, Some(*verdict)))
            }
        };
        Summary {
            ruleset: scenario.ruleset,
            title: words.name(&scenario.title).to_owned(),
            sides: Side::BOTH.map(named),
            bots: experiment.bots.map(Keyword::id),
            swap: experiment.swap,
            seed: experiment.seed.to_string(),
            stopped: *stopped,
            body,
        }
    }
}

impl Rates {
    fn of(tally: &Tally) -> Rates {
        let (rate, mean) = (|count| Rate::new(count, tally.battles), |sum| sum as f64 / tally.battles.max(1) as f64);
        Rates {
            battles: tally.battles,
            wins: tally.side_wins.0.map(rate),
            draws: rate(tally.draws()),
            balance: Rate::balance(tally),
            bot_wins: tally.wins.map(rate),
            mean_turns: mean(tally.turns),
            mean_fights: mean(tally.fights),
        }
    }
}

impl Spread {
    fn of(counts: &Histogram) -> Spread {
        let [least, p5, median, p95, most] = [0, 5, 50, 95, 100].map(|percent| counts.percentile(percent));
        let counts = counts.clone();
        Spread { mean: counts.mean(), deviation: counts.deviation(), least, p5, median, p95, most, counts }
    }
}

impl Study {
    fn of(words: &Words, scenario: &LabScenario, census: &Census) -> Study {
        let battles = census.tally.battles;
        let ledger =
            |&(ledger, measures): &(Ledger, _)| (ledger.id(), achievers(words, scenario, census, ledger, measures));
        let rule = |(place, (id, is_traced)): (usize, (&'static str, bool))| {
            let firing = is_traced.then(|| census.rules.get(place).copied().unwrap_or_default());
            let (events, battles) =
                firing.map(|Firing { events, battles: some }| (events, Rate::new(some, battles))).unzip();
            Rule { id, title: words.say(&Message::new(format!("rule-{id}"))), events, battles }
        };
        let ending = |(ending, &count): (&Cow<'_, str>, _)| (ending.to_string(), Rate::new(count, battles));
        let Axes { rows, columns, field } = scenario.rules.axes(words);
        let heat =
            |row, column| census.heat.get(&(row as u8, column as u8)).map_or(0.0, |&sum| sum as f64 / battles as f64);
        let per_battle =
            (0..rows.len()).map(|row| (0..columns.len()).map(|column| heat(row, column)).collect()).collect();
        Study {
            rates: Rates::of(&census.tally),
            endings: census.endings.iter().map(ending).collect(),
            turns: Spread::of(&census.turns),
            scores: census.scores.0.each_ref().map(Spread::of),
            losses: census.losses.0.each_ref().map(Spread::of),
            achievements: scenario.traits.ledgers.iter().map(ledger).collect(),
            heat: Heat { rows, columns, per_battle, field },
            rules: scenario.rules.rules().into_iter().enumerate().map(rule).collect(),
        }
    }
}

/// Side by side, and within a side the best by the first measure first.
fn achievers(
    words: &Words,
    scenario: &LabScenario,
    census: &Census,
    ledger: Ledger,
    measures: &[Measure],
) -> Vec<Achiever> {
    let measure = |line: Line, measure: &Measure| {
        let per = measure.per.map_or(census.tally.battles.into(), |per| census.counted(line, per));
        (per > 0).then(|| census.counted(line, measure.of) as f64 * measure.times / per as f64)
    };
    let mut lines: Vec<Line> = census.lines(ledger).collect();
    let merit = |line: &Line| measure(*line, &measures[0]).unwrap_or(-1.0);
    lines.sort_by(|one, other| one.side.cmp(&other.side).then(merit(other).total_cmp(&merit(one))));
    let achiever = |line: Line| Achiever {
        of: line.side,
        side: scenario.seats[line.side as usize].id.clone(),
        name: scenario.rules.line_name(words, line),
        measures: measures.iter().map(|each| (each.id, measure(line, each))).collect(),
    };
    lines.into_iter().map(achiever).collect()
}

impl Series {
    fn of(setting: Option<&Parameter>, points: &[Point], verdict: Option<Verdict>) -> Series {
        let variant = |point: &Point| {
            let own = point.changes.last().filter(|_| setting.is_some());
            let value = own.map_or(point.rung.to_string(), |change| change.value.clone());
            Variant { value, changes: point.changes.clone(), rates: Rates::of(&point.tally) }
        };
        let place = |rung: usize| points.partition_point(|point| point.rung < rung);
        let search = verdict.map(|verdict| {
            let (verdict, best, even) = match verdict {
                Verdict::AlreadyEven => ("already-even", Some(0), None),
                Verdict::Even { best, from, to } => ("even", Some(best), Some([from, to])),
                Verdict::Nearest { best } => ("nearest", Some(best), None),
                Verdict::Unreachable => ("unreachable", None, None),
                Verdict::Unfinished => ("unfinished", None, None),
            };
            SearchResult { verdict, best: best.map(place), even: even.map(|ends| ends.map(place)) }
        });
        let setting = setting.map(|parameter| parameter.path.clone());
        Series { setting, points: points.iter().map(variant).collect(), search }
    }
}
