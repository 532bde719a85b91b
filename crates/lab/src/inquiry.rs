//! A question about a scenario, from being checked to being answered.

use std::collections::BTreeMap;

use gunbai_core::{Fault, Faults, Side, msg, text};

use crate::census::Census;
use crate::handicap::{self, MOST_RUNS, Verdict};
use crate::parameter::{self, MOST_VALUES};
use crate::scenario::Change;
use crate::statistics::Rate;
use crate::{Domain, Experiment, LabScenario, Parameter, Tally, Watcher, edit};

/// How many values are tried, when none are named, by a sweep and by a search whose setting has no known range.
const USUAL_SWEEP: usize = 11;
const USUAL_SEARCH: usize = 41;
/// A unit of 500 men is not weakened one man at a time.
const RUNGS_A_UNIT: i32 = 12;

/// A setting is a path into the scenario, and values are such as `1..5` or `rain,clear`.
#[derive(Clone, Copy, Debug)]
pub enum Question<'a> {
    /// What happens in the scenario as it is.
    Study,
    Sweep {
        setting: &'a str,
        values: Option<&'a str>,
    },
    /// What makes it even: the game's usual handicap, or else a value of this setting.
    Even {
        setting: Option<&'a str>,
        values: Option<&'a str>,
    },
}

/// A setting, and values that the scenario accepts for it.
#[derive(Clone)]
pub(crate) struct Series {
    pub parameter: Parameter,
    rungs: Vec<Vec<Change>>,
}

enum Plan {
    Study,
    Sweep(Series),
    Even(Option<Series>),
}

/// A question that has been checked, so that only its battles remain.
pub struct Inquiry {
    pub(crate) scenario: LabScenario,
    pub(crate) experiment: Experiment,
    plan: Plan,
}

/// The battles of one variant of the scenario.
pub(crate) struct Point {
    /// Its place among the variants, of which a search plays only some.
    pub rung: usize,
    pub changes: Vec<Change>,
    pub tally: Tally,
}

pub(crate) enum Answer {
    Study(Box<Census>),
    Sweep(Parameter, Vec<Point>),
    Even(Option<Parameter>, Vec<Point>, Verdict),
}

pub struct Findings {
    pub(crate) scenario: LabScenario,
    pub(crate) experiment: Experiment,
    pub(crate) answer: Answer,
    /// The watcher stopped it, so these are the results so far.
    pub stopped: bool,
}

impl Series {
    fn new(
        scenario: &LabScenario,
        setting: &str,
        values: Option<&str>,
        usual: fn(&Parameter) -> usize,
    ) -> Result<Series, Faults> {
        let parameter = scenario.parameter(setting.trim());
        let rung = |value| vec![Change { path: parameter.path.clone(), value }];
        let named = values.filter(|values| !values.trim().is_empty());
        let values = named.map_or_else(|| Ok(parameter.usual_values(usual(&parameter))), parameter::read_values)?;
        let mut rungs = Vec::new();
        for changes in values.into_iter().map(rung) {
            match scenario.varied(&changes) {
                Ok(_) => rungs.push(changes),
                Err(faults) if named.is_some() => return Err(faults),
                Err(_) => {}
            }
        }
        if rungs.is_empty() {
            let paths = scenario.parameters.iter().map(|parameter| parameter.path.as_str());
            let like = text::nearest(&parameter.path, paths);
            let hint = like.map_or(msg!("lab-path-hint"), |like| msg!("did-you-mean", word = like));
            let path: String = parameter.path.chars().take(edit::LONGEST_PATH).collect();
            return Err(Fault::refused(msg!("lab-needs-values", path = path)).hint(hint).into());
        }
        Ok(Series { parameter, rungs })
    }
}

impl Inquiry {
    pub fn new(scenario: LabScenario, question: Question<'_>, experiment: Experiment) -> Result<Inquiry, Faults> {
        let whole_range =
            |parameter: &Parameter| if parameter.domain == Domain::Unknown { USUAL_SEARCH } else { MOST_VALUES };
        let plan = match question {
            Question::Study => Plan::Study,
            Question::Sweep { setting, values } => {
                Plan::Sweep(Series::new(&scenario, setting, values, |_| USUAL_SWEEP)?)
            }
            Question::Even { setting, values } => {
                Plan::Even(setting.map(|setting| Series::new(&scenario, setting, values, whole_range)).transpose()?)
            }
        };
        Ok(Inquiry { scenario, experiment, plan })
    }

    /// How many battles it plays. A search mostly needs fewer.
    pub fn most_battles(&self) -> u64 {
        let runs = match &self.plan {
            Plan::Study => 1,
            Plan::Sweep(series) => series.rungs.len(),
            Plan::Even(series) => series.as_ref().map_or(2 * MOST_RUNS, |series| series.rungs.len().min(MOST_RUNS)),
        };
        self.experiment.battles.saturating_mul(runs as u64)
    }

    pub fn run(self, watcher: &dyn Watcher) -> Result<Findings, Faults> {
        let Inquiry { scenario, experiment, .. } = &self;
        // Every variant meets the same seeds, so that less of the difference between two is chance.
        let play = |changes: &[Change]| Ok::<_, Faults>(scenario.varied(changes)?.simulate(experiment, watcher));
        let answered = self.answer(|| scenario.rules.census(experiment, watcher), play)?;
        Ok(self.findings(answered))
    }

    pub(crate) fn findings(self, (answer, stopped): (Answer, bool)) -> Findings {
        Findings { scenario: self.scenario, experiment: self.experiment, answer, stopped }
    }

    /// Asks for one run of battles after another, until it has the answer or a run is cut short, which it tells.
    pub(crate) fn answer(
        &self,
        count: impl FnOnce() -> Census,
        play: impl Fn(&[Change]) -> Result<Tally, Faults>,
    ) -> Result<(Answer, bool), Faults> {
        let Inquiry { scenario, experiment, plan } = self;
        Ok(match plan {
            Plan::Study => {
                let census = count();
                let stopped = census.tally.battles < experiment.battles;
                (Answer::Study(Box::new(census)), stopped)
            }
            Plan::Sweep(Series { parameter, rungs }) => {
                let (mut points, mut stopped) = (Vec::new(), false);
                for (rung, changes) in rungs.iter().cloned().enumerate() {
                    let tally = play(&changes)?;
                    points.extend((tally.battles > 0).then_some(Point { rung, changes, tally }));
                    stopped = tally.battles < experiment.battles;
                    if stopped {
                        break;
                    }
                }
                (Answer::Sweep(parameter.clone(), points), stopped)
            }
            Plan::Even(series) => {
                let (parameter, rungs) = series.clone().map(|series| (series.parameter, series.rungs)).unzip();
                let (points, verdict) = even(scenario, rungs, experiment.battles, play)?;
                (Answer::Even(parameter, points, verdict), verdict == Verdict::Unfinished)
            }
        })
    }
}

fn even(
    scenario: &LabScenario,
    rungs: Option<Vec<Vec<Change>>>,
    battles: u64,
    play: impl Fn(&[Change]) -> Result<Tally, Faults>,
) -> Result<(Vec<Point>, Verdict), Faults> {
    if let Some(rungs) = rungs {
        return climb(&rungs, BTreeMap::new(), battles, &play);
    }
    let tally = play(&[])?;
    let balance = Rate::balance(&tally);
    if tally.battles < battles || balance.is_even() {
        let point = (tally.battles > 0).then_some(Point { rung: 0, changes: Vec::new(), tally });
        let verdict = if tally.battles < battles { Verdict::Unfinished } else { Verdict::AlreadyEven };
        return Ok((point.into_iter().collect(), verdict));
    }
    let helped = if balance.lean() < 0.0 { Side::First } else { Side::Second };
    let (points, verdict) =
        climb(&handicap::ladder(&scenario.rules.levers(helped)), [(0, tally)].into(), battles, &play)?;

    // Where the levers are too coarse, the leader is weakened from the last rung on which it leads. Where they are too
    // weak, it is weakened instead.
    let leads = |point: &&Point| Rate::balance(&point.tally).lean() * balance.lean() > 0.0;
    let foot = match verdict {
        Verdict::Nearest { .. } => points.iter().take_while(leads).last(),
        Verdict::Unreachable => points.first(),
        _ => None,
    };
    let Some(foot) = foot else { return Ok((points, verdict)) };
    let finer = handicap::short_ladder(&scenario.weakening(helped.enemy()), RUNGS_A_UNIT);
    let finer: Vec<_> = finer.iter().map(|changes| [&foot.changes[..], changes].concat()).collect();
    let (closer, outcome) = climb(&finer, [(0, foot.tally)].into(), battles, &play)?;
    let gap =
        |points: &[Point]| points.iter().map(|point| Rate::balance(&point.tally).lean().abs()).fold(1.0, f64::min);
    let is_better = match outcome {
        Verdict::Even { .. } | Verdict::Unfinished => true,
        Verdict::Nearest { .. } => gap(&closer) < gap(&points),
        Verdict::AlreadyEven | Verdict::Unreachable => false,
    };
    if !is_better {
        return Ok((points, verdict));
    }
    let base = foot.rung;
    let closer = closer.into_iter().map(|point| Point { rung: base + point.rung, ..point });
    Ok((points.into_iter().take_while(|point| point.rung < base).chain(closer).collect(), outcome.raised(base)))
}

/// Searches one ladder, of which some rungs may be `played` already.
fn climb(
    rungs: &[Vec<Change>],
    mut played: BTreeMap<usize, Tally>,
    battles: u64,
    play: &impl Fn(&[Change]) -> Result<Tally, Faults>,
) -> Result<(Vec<Point>, Verdict), Faults> {
    // The rung that ended the search, by being cut short or by failing.
    let mut last = Ok(None);
    let verdict = handicap::search(rungs.len(), &mut played, |rung| match play(&rungs[rung]) {
        Ok(tally) if tally.battles == battles => Some(tally),
        ended => {
            last = ended.map(|tally| (tally.battles > 0).then_some((rung, tally)));
            None
        }
    });
    played.extend(last?);
    Ok((played.into_iter().map(|(rung, tally)| Point { rung, changes: rungs[rung].clone(), tally }).collect(), verdict))
}

impl Findings {
    /// What to change in the scenario, if a search found anything.
    pub(crate) fn handicap(&self) -> Option<&Point> {
        let Answer::Even(_, points, Verdict::Even { best, .. } | Verdict::Nearest { best }) = &self.answer else {
            return None;
        };
        points.iter().find(|point| point.rung == *best && !point.changes.is_empty())
    }

    pub fn has_handicap(&self) -> bool {
        self.handicap().is_some()
    }
}
