//! The lab: starting a job, watching it, and taking its results away.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use gunbai_core::{Bot, Keyword, msg};
use gunbai_lab::{Domain, Experiment, Export, Findings, Inquiry, LabScenario, Medium, Parameter, Question, Threads};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::start::scenario_text;
use crate::api::{Api, Halt, Job, Request, Work};
use crate::shapes::Block;
use crate::{Kind, Refusal, link, require};

/// In one job.
const MOST_BATTLES: u64 = 250_000;
/// In bytes. A sweep reads its scenario once for each value before it answers.
const LARGEST_SCENARIO: usize = 128 * 1024;

pub fn routes(api: &mut Api) {
    api.post("/lab/scenario", "What can be varied in a scenario", scenario);
    api.post("/lab/start", "Start a job in the lab", start);
    api.get("/lab/job", "How a job stands. One that nobody asks after is stopped", watch);
    api.post("/lab/stop", "Stop a job, and keep its results so far", stop);
    api.get("/lab/file", "A job's results as a file", file);
}

/// Either the id of a built-in scenario or a scenario file.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LabSource {
    scenario: Option<String>,
    scenario_text: Option<String>,
}

impl LabSource {
    fn read(&self, request: &Request) -> Result<LabScenario, Refusal> {
        let text = scenario_text(request, self.scenario.as_deref(), self.scenario_text.as_deref())?;
        require(text.len() <= LARGEST_SCENARIO, || msg!("app-lab-too-large", limit = LARGEST_SCENARIO / 1024))?;
        request.with_game_of(text, |game| game.lab_scenario(text))
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "LabScenario")]
struct Variables {
    title: String,
    sides: Vec<String>,
    settings: Vec<LabSetting>,
    /// In one job.
    most_battles: u64,
}

#[derive(Serialize, JsonSchema)]
struct LabSetting {
    path: String,
    title: String,
    group: String,
    /// In the reader's language.
    current: Option<String>,
    /// All that it can be, if that is known.
    values: Option<String>,
    /// The same with their names, if they are words.
    words: Vec<LabWord>,
}

#[derive(Serialize, JsonSchema)]
struct LabWord {
    value: String,
    label: String,
}

fn scenario(request: &Request, source: LabSource) -> Result<Variables, Refusal> {
    let scenario = source.read(request)?;
    let words = request.words(scenario.ruleset);
    let setting = |parameter: Parameter| LabSetting {
        title: parameter.label(words),
        group: words.say(&parameter.group),
        values: parameter.domain.written(),
        current: parameter.current.as_deref().map(|value| parameter.spell(words, value)),
        words: match &parameter.domain {
            Domain::Words(all) => {
                all.iter().map(|value| LabWord { value: value.clone(), label: parameter.spell(words, value) }).collect()
            }
            _ => Vec::new(),
        },
        path: parameter.path,
    };
    Ok(Variables {
        title: words.name(&scenario.title).to_owned(),
        sides: scenario.seats.iter().take(2).map(|card| words.name(&card.title).to_owned()).collect(),
        settings: scenario.parameters.into_iter().map(setting).collect(),
        most_battles: MOST_BATTLES,
    })
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum LabQuestion {
    Study,
    Sweep,
    Even,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct LabOrder {
    source: LabSource,
    question: LabQuestion,
    setting: Option<String>,
    values: Option<String>,
    /// For each value.
    battles: std::num::NonZeroU32,
    first_bot: String,
    second_bot: String,
    swap: bool,
    seed: u32,
    host_key: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct LabJob {
    id: String,
    ruleset: &'static str,
    played: u64,
    /// A search mostly needs fewer.
    planned: u64,
    /// None while it runs.
    report: Option<LabReport>,
}

#[derive(Serialize, JsonSchema)]
struct LabReport {
    sections: Vec<Vec<Block>>,
    halt: Option<Halt>,
    /// The endings of the files that it can be had as.
    files: Vec<&'static str>,
}

fn findings(job: &Job) -> Result<Option<&Findings>, Refusal> {
    let result = job.result.get().map(Result::as_ref).transpose();
    result.map_err(|faults| Refusal::from(faults.clone()).of_game(job.ruleset))
}

fn describe(request: &Request, job: &Job) -> Result<LabJob, Refusal> {
    let report = findings(job)?.map(|findings| {
        let sections = findings.sections(request.words(job.ruleset), Medium::Page);
        let files = Export::ALL.iter().filter(|&&export| export != Export::Toml || findings.has_handicap());
        LabReport {
            sections: sections.into_iter().map(Block::list).collect(),
            halt: job.halt.get().copied(),
            files: files.map(|export| export.id()).collect(),
        }
    });
    let Job { ruleset, planned, .. } = *job;
    Ok(LabJob { id: job.id.clone(), ruleset, played: job.played.load(Ordering::Relaxed), planned, report })
}

fn start(request: &Request, order: LabOrder) -> Result<LabJob, Refusal> {
    Kind::Forbidden.unless(request.host.accepts_key(order.host_key.as_deref()), msg!("app-lab-host-key"))?;
    let (setting, values) = (order.setting.as_deref(), order.values.as_deref());
    let question = match order.question {
        LabQuestion::Study => Question::Study,
        LabQuestion::Sweep => Question::Sweep { setting: setting.unwrap_or_default(), values },
        LabQuestion::Even => Question::Even { setting, values },
    };
    let experiment = Experiment {
        battles: order.battles.get().into(),
        bots: [Bot::read(&order.first_bot)?, Bot::read(&order.second_bot)?],
        seed: order.seed.into(),
        swap: order.swap,
        threads: Threads::ONE,
    };
    let permit = request.host.permit(Work::Lab)?;
    let scenario = order.source.read(request)?;
    let ruleset = scenario.ruleset;
    let inquiry =
        Inquiry::new(scenario, question, experiment).map_err(|faults| Refusal::from(faults).of_game(ruleset))?;
    let planned = inquiry.most_battles();
    let too_many = || msg!("app-lab-too-many", battles = planned.to_string(), most = MOST_BATTLES.to_string());
    require(planned <= MOST_BATTLES, too_many)?;
    let id = link::token(request.environment.entropy, 0);
    let job = Arc::new(Job { id, ruleset, planned, ..Job::default() });
    request.host.start_job(job.clone(), inquiry, permit)?;
    describe(request, &job)
}

fn find(request: &Request, id: &str) -> Result<Arc<Job>, Refusal> {
    request.host.job(id).ok_or_else(|| Refusal::new(Kind::NotFound, msg!("app-lab-no-job")))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WhichJob {
    id: String,
}

fn watch(request: &Request, WhichJob { id }: WhichJob) -> Result<LabJob, Refusal> {
    describe(request, &*find(request, &id)?)
}

fn stop(request: &Request, WhichJob { id }: WhichJob) -> Result<LabJob, Refusal> {
    let job = find(request, &id)?;
    if job.result.get().is_none() {
        job.halt.get_or_init(|| Halt::Asked);
    }
    describe(request, &job)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct WhichFile {
    id: String,
    ending: String,
}

#[derive(Serialize, JsonSchema)]
struct LabFile {
    text: String,
}

fn file(request: &Request, WhichFile { id, ending }: WhichFile) -> Result<LabFile, Refusal> {
    let job = find(request, &id)?;
    let findings = findings(&job)?.ok_or_else(|| Refusal::new(Kind::Stale, msg!("app-lab-running")))?;
    let text = findings.export(request.words(job.ruleset), Export::read(&ending)?);
    Ok(LabFile { text: text.map_err(|fault| Refusal::from(fault).of_game(job.ruleset))? })
}
