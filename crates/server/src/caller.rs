//! Who sent a request: their language, their link and their limits.

use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use gunbai_app::api::{Access, Body, Call, Job, Permit, Route, Work};
use gunbai_app::league::host::Leagues;
use gunbai_app::people::People;
use gunbai_app::{Host, HostedBattle, Link, Refusal, Request};
use gunbai_core::{Fault, Keyword, Lang};
use gunbai_lab::{Inquiry, Threads};
use tokio::sync::watch;

use crate::database::{BattleId, refusal};
use crate::limits::Pass;
use crate::log::log;
use crate::open::OpenBattle;
use crate::state::ServerState;

/// The first of the languages in `Accept-Language` that we speak.
pub fn language(headers: &HeaderMap) -> Lang {
    let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split([',', ';', '-']).find_map(Lang::from_id).unwrap_or(Lang::En)
}

/// Empty if there is none.
pub fn bearer_token(headers: &HeaderMap) -> &str {
    let credentials = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).unwrap_or_default().1
}

#[derive(Clone)]
pub struct Caller {
    pub server: Arc<ServerState>,
    pub pass: Arc<Pass>,
    pub lang: Lang,
    token: String,
}

/// A caller's link, with the battle as it stood when they were let in.
pub struct Admission {
    pub link: Link,
    pub open: Arc<OpenBattle>,
    pub hosted: HostedBattle,
    pub changes: watch::Receiver<HostedBattle>,
}

impl Caller {
    pub fn new(server: Arc<ServerState>, pass: Arc<Pass>, headers: &HeaderMap) -> Caller {
        Caller { server, pass, lang: language(headers), token: bearer_token(headers).to_owned() }
    }

    pub fn follow_link(&self) -> Result<(BattleId, Link), Refusal> {
        self.server.database.follow(&self.token).map_err(refusal)?.ok_or_else(Refusal::no_link)
    }

    pub fn admit(&self) -> Result<Admission, Refusal> {
        let (id, link) = self.follow_link()?;
        let open = self.server.open_battle(id)?;
        let mut changes = open.watch();
        let hosted = changes.borrow_and_update().clone();
        Ok(Admission { link, open, hosted, changes })
    }

    /// Has the application answer, and stores what it changed.
    pub fn answer(&self, route: &Route, call: Call) -> Result<Body, Refusal> {
        let admission = match route.access {
            Access::Anyone => None,
            Access::OptionalLink if self.token.is_empty() => None,
            Access::OptionalLink | Access::Link => Some(self.admit()?),
        };
        match admission {
            // Onlookers can change no battle, and must not be able to hold one up.
            Some(Admission { link, open, .. }) if route.is_command && link.viewer().seat().is_some() => {
                open.alone(|hosted| self.server.store(call.answer(self.request(Some((link, hosted)))?)?, Some(&open)))
            }
            admission => self.answer_as_admitted(admission.as_ref(), call),
        }
    }

    /// The same, from the battle as it stood then.
    pub fn answer_as_admitted(&self, admission: Option<&Admission>, call: Call) -> Result<Body, Refusal> {
        let link = admission.map(|admission| (admission.link.clone(), admission.hosted.clone()));
        self.server.store(call.answer(self.request(link)?)?, admission.map(|admission| &admission.open))
    }

    fn request(&self, link: Option<(Link, HostedBattle)>) -> Result<Request, Fault> {
        let environment = self.server.environment()?;
        Ok(Request { app: self.server.app.clone(), host: Arc::new(self.clone()), lang: self.lang, environment, link })
    }
}

impl Host for Caller {
    fn accepts_key(&self, key: Option<&str>) -> bool {
        self.server.lets_start_battles(key)
    }

    fn admit_battle(&self) -> Result<(), Refusal> {
        self.pass.start_battle()
    }

    fn permit(&self, work: Work) -> Result<Permit, Refusal> {
        Ok(Box::new(self.pass.begin(work)?))
    }

    fn people(&self) -> Result<&dyn People, Refusal> {
        Ok(self)
    }

    fn threads(&self) -> Threads {
        gunbai_native::threads(None)
    }

    fn leagues(&self) -> Result<&dyn Leagues, Refusal> {
        Ok(&*self.server)
    }

    fn png(&self, svg: &str) -> Result<Vec<u8>, Fault> {
        let png = gunbai_native::png::render(svg)?;
        if !png.missing.is_empty() {
            // The signs are left out, since they may spell a hidden unit's name.
            let remedy = "install one, such as Noto Sans CJK, and restart";
            log(format_args!("warning: a picture has signs that are in no font here; {remedy}"));
        }
        Ok(png.bytes)
    }

    fn gif(&self, animation: &gunbai_report::animation::Animation) -> Result<Vec<u8>, Fault> {
        gunbai_native::gif::render(animation)
    }

    fn start_job(&self, job: Arc<Job>, inquiry: Inquiry, permit: Permit) -> Result<(), Refusal> {
        self.server.laboratory.start(job, inquiry, permit)
    }

    fn job(&self, id: &str) -> Option<Arc<Job>> {
        self.server.laboratory.watch(id)
    }
}
