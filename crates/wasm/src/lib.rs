//! The application's second host: a browser's worker, for the page that needs no server.
//!
//! An [`Engine`] is called and does nothing by itself. The page gives it a task, the time, random bits and rows of the
//! storage. It says which further rows it needs, or gives an answer with the rows to write, which the page stores only
//! if those that were read are still the same. So any number of engines, in any number of tabs, share one storage.

mod backup;
mod battles;
mod device;
mod host;
mod laboratory;
mod leagues;
mod restore;
mod rows;
mod store;

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gunbai_app::api::{Body, JSON, status};
use gunbai_app::{App, Changed, Environment, HostedBattle, Kind, Refusal, Request, Thought};
use gunbai_core::deadline::Time;
use gunbai_core::seed::Bits;
use gunbai_core::{Lang, json};
use gunbai_lab::Share;
use gunbai_report::{Catalog, Words, catalog};
use serde::{Deserialize, Serialize};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::battles::OpenBattle;
use crate::host::PageHost;
use crate::laboratory::Laboratory;
use crate::rows::Rows;
use crate::store::{Cache, PendingWork, Store};

pub const CATALOG: Catalog = catalog!("device");

/// In bytes. It is a server's limit, so that any battle can be moved to one.
const LARGEST_BATTLE: usize = 32 * 1024 * 1024;

#[derive(Deserialize)]
struct Call {
    task: Task,
    lang: Lang,
    now: Time,
    entropy: Bits,
    rows: BTreeMap<String, Option<String>>,
    /// Nothing else waits for this engine, so it may do work that takes seconds.
    is_spare: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    /// What the pages would ask of a server. Only a POST has a body.
    Request {
        target: String,
        token: Option<String>,
        body: Option<String>,
    },
    /// Lets a searching bot decide in this battle.
    Think(String),
    /// Applies this battle's deadline.
    Deadline(String),
    /// Gives a share of a job in the lab, or null.
    Deal {
        job: String,
        most: u64,
    },
    Play(String),
    /// What came of playing a share, or null if that failed.
    Gather {
        job: String,
        census: Option<String>,
    },
}

/// All that the page is told, apart from the answer's bytes.
#[derive(Default, Serialize)]
struct Outcome {
    /// The task must be given again, with these rows as well.
    missing: Vec<String>,
    /// The task must be given to a spare engine.
    is_slow: bool,
    /// Null deletes a row.
    writes: BTreeMap<String, Option<String>>,
    status: u16,
    content_type: &'static str,
    version: Option<String>,
    /// The answer is SVG, which the page must draw as the content type says.
    is_undrawn: bool,
    /// By battle.
    chores: BTreeMap<String, PendingWork>,
    /// The battles and leagues that the answer is a file of, each with its tip.
    filed: BTreeMap<String, Bits>,
    /// The job that this engine has shares of.
    job: Option<String>,
    /// Of a failure of ours, for the console.
    cause: Option<String>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen(getter_with_clone))]
pub struct Reply {
    /// JSON.
    pub outcome: String,
    pub bytes: Vec<u8>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct Engine {
    app: Arc<App>,
    cache: Cache,
    laboratory: Arc<Mutex<Laboratory>>,
    /// A bot's last decision, and its battle. If another change is stored first, the bot need not think again.
    thought: Option<(String, Thought)>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Engine {
    pub fn start() -> Engine {
        let app = Arc::new(App::new(gunbai_games::GAMES, &[CATALOG]));
        Engine { app, cache: Cache::default(), laboratory: Arc::default(), thought: None }
    }

    /// Takes a call as JSON, and fails only if it is none.
    pub fn run(&mut self, call: &str) -> Result<Reply, String> {
        let Call { task, lang, now, entropy, rows, is_spare } =
            serde_json::from_str(call).map_err(|error| error.to_string())?;
        let environment = Environment { now, entropy, largest_battle: LARGEST_BATTLE };
        let cache = take(&mut self.cache);
        let store = Store { app: self.app.clone(), environment, rows: Rows::new(rows), cache, chores: BTreeMap::new() };
        let [declined, undrawn] = Default::default();
        let laboratory = self.laboratory.clone();
        let host = Arc::new(PageHost { store: Mutex::new(store), laboratory, is_spare, declined, undrawn });
        let mut attempt = Attempt { engine: self, host, lang, environment, outcome: Outcome::default() };
        let answer = attempt.perform(task);
        Ok(attempt.reply(answer))
    }
}

/// One try at a task.
struct Attempt<'a> {
    engine: &'a mut Engine,
    host: Arc<PageHost>,
    lang: Lang,
    environment: Environment,
    outcome: Outcome,
}

impl Attempt<'_> {
    fn perform(&mut self, task: Task) -> Result<Body, Refusal> {
        match task {
            Task::Request { target, token, body } => match target.strip_prefix(device::BASE) {
                Some(path) => self.answer_for_device(path, token.as_deref(), body.as_deref()),
                None => self.answer(&target, token.as_deref(), body.as_deref()),
            },
            Task::Think(battle) => self.think(&battle).map(|()| as_json(&())),
            Task::Deadline(battle) => {
                let open = self.host.store().open(&battle)?;
                self.change_unasked(&open, HostedBattle::apply_deadline).map(|_| as_json(&()))
            }
            Task::Deal { job, most } => Ok(as_json(&lock(&self.engine.laboratory).deal(&job, most))),
            Task::Play(share) => {
                let share: Share = serde_json::from_str(&share).map_err(Refusal::broken)?;
                let scenario = self.engine.app.games.of_scenario(&share.scenario)?.lab_scenario(&share.scenario)?;
                Ok(as_json(&share.play(&scenario)))
            }
            Task::Gather { job, census } => {
                let census = census.and_then(|census| serde_json::from_str(&census).ok());
                lock(&self.engine.laboratory).gather(&job, census, self.environment.now);
                Ok(as_json(&()))
            }
        }
    }

    fn answer(&mut self, target: &str, token: Option<&str>, body: Option<&str>) -> Result<Body, Refusal> {
        let admission = token.map(|token| self.host.store().follow(token)).transpose()?;
        let request = Request {
            app: self.engine.app.clone(),
            host: self.host.clone(),
            lang: self.lang,
            environment: self.environment,
            link: admission.as_ref().map(|(link, open)| (link.clone(), open.hosted.clone())),
        };
        let open = admission.as_ref().map(|(_, open)| open);
        let Changed { answer, change } = request.answer(target, body.map(str::as_bytes))?;
        if let Some(change) = change {
            self.host.store().store(change, open)?;
        }
        if answer.content_type == device::BATTLE_FILE {
            self.outcome.filed.extend(open.map(OpenBattle::mark));
        }
        Ok(answer)
    }

    fn think(&mut self, battle: &str) -> Result<(), Refusal> {
        let open = self.host.store().open(battle)?;
        let earlier = self.engine.thought.take().filter(|(of, _)| of == battle).map(|(_, thought)| Ok(Some(thought)));
        for thought in earlier.into_iter().chain(std::iter::once_with(|| open.hosted.think())) {
            if let Some(thought) = thought?
                && self.change_unasked(&open, |hosted, words, environment| hosted.take(&thought, words, environment))?
            {
                self.engine.thought = Some((battle.to_owned(), thought));
                break;
            }
        }
        Ok(())
    }

    /// Tells whether anything changed.
    fn change_unasked(
        &mut self,
        open: &OpenBattle,
        change: impl FnOnce(&HostedBattle, &Words, Environment) -> Result<Changed<()>, Refusal>,
    ) -> Result<bool, Refusal> {
        let words = self.engine.app.words(Lang::En, Some(open.hosted.battle.ruleset()));
        let Some(change) = change(&open.hosted, words, self.environment)?.change else { return Ok(false) };
        self.host.store().store(change, Some(open)).map(|()| true)
    }

    fn reply(self, answer: Result<Body, Refusal>) -> Reply {
        let Attempt { engine, host, lang, mut outcome, .. } = self;
        let mut store = host.store();
        engine.cache = take(&mut store.cache);
        outcome.chores = take(&mut store.chores);
        let (missing, writes) = take(&mut store.rows).finish();
        let is_slow = host.declined.load(Relaxed);
        let body = match answer {
            _ if is_slow || !missing.is_empty() => as_json(&()),
            Ok(body) => {
                outcome = Outcome { status: 200, writes, is_undrawn: host.undrawn.load(Relaxed), ..outcome };
                body
            }
            Err(refusal) => {
                let body = as_json(&refusal.in_words(&engine.app, lang));
                outcome.status = status(&refusal.kind);
                outcome.cause = if let Kind::Broken(cause) = refusal.kind { Some(cause) } else { None };
                body
            }
        };
        let Body { content_type, bytes, version } = body;
        let job = lock(&engine.laboratory).running();
        Reply { outcome: json::write(&Outcome { missing, is_slow, content_type, version, job, ..outcome }), bytes }
    }
}

fn as_json(value: &impl Serialize) -> Body {
    Body { content_type: JSON, bytes: json::write(value).into_bytes(), version: None }
}

/// There is one thread, and a panic ends the engine. The application only asks that a host could be shared.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
