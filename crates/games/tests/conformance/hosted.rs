//! The application under a host that has only memory, as a page's worker would be.

use std::sync::Arc;

use gunbai_app::api::{Job, Permit};
use gunbai_app::{
    App, Change, Changed, Environment, Front, Host, HostedBattle, Link, News, Notice, Refusal, Request, Storage, Unsent,
};
use gunbai_core::record::Record;
use gunbai_core::seed::Bits;
use gunbai_core::{Fault, Lang, Seat, Viewer};
use gunbai_lab::Inquiry;
use serde_json::{Value, json};

/// It has no pictures, no lab and no drafts.
struct Bare;

impl Host for Bare {
    fn png(&self, _: &str) -> Result<Vec<u8>, Fault> {
        unreachable!()
    }

    fn start_job(&self, _: Arc<Job>, _: Inquiry, _: Permit) -> Result<(), Refusal> {
        unreachable!()
    }

    fn job(&self, _: &str) -> Option<Arc<Job>> {
        None
    }
}

impl Storage for Bare {
    fn links(&self) -> Result<Vec<Link>, Refusal> {
        Ok(Vec::new())
    }

    fn unsent(&self, _: Unsent, _: Seat, _: &str) -> Result<Option<String>, Refusal> {
        Ok(None)
    }
}

struct Worker {
    app: Arc<App>,
    hosted: Option<HostedBattle>,
    /// Made only of the lines that it was told to store.
    stored: Record,
    /// Of the last change.
    notices: Vec<Notice>,
}

impl Worker {
    fn start<N: Front>() -> Worker {
        let app = Arc::new(App::new(crate::games::<N>(), &[]));
        let mut worker = Worker { app, hosted: None, stored: Record::default(), notices: Vec::new() };
        worker.send(
            Seat::REFEREE,
            "/api/v1/battles",
            Some(json!({ "scenario": N::SCENARIOS[0].id, "seat": "referee" })),
        );
        worker
    }

    fn send(&mut self, seat: Seat, target: &str, body: Option<Value>) -> Value {
        let link = Link { token: String::new(), seat: Some(seat), invitation: false };
        let entropy = Bits::hash(&self.stored.size().to_le_bytes());
        let request = Request {
            app: self.app.clone(),
            host: Arc::new(Bare),
            lang: Lang::En,
            environment: Environment { now: 0, entropy, largest_battle: usize::MAX },
            link: self.hosted.clone().map(|hosted| (link, hosted)),
        };
        let body = body.map(|body| body.to_string().into_bytes());
        let Changed { answer, change } = request.answer(target, body.as_deref()).unwrap();
        let (seating, update) = match change {
            Some(Change::Started { seating, update, .. }) => (Arc::new(seating), update),
            Some(Change::Played(update)) => (self.hosted().seating.clone(), update),
            _ => return serde_json::from_slice(&answer.bytes).unwrap(),
        };
        assert_eq!(update.stored, self.stored.entries().len());
        update.lines.iter().for_each(|line| self.stored.push_line(line).unwrap());
        self.hosted = Some(HostedBattle { battle: update.battle, seating, storage: Arc::new(Bare) });
        self.notices = update.notices;
        serde_json::from_slice(&answer.bytes).unwrap()
    }

    fn hosted(&self) -> &HostedBattle {
        self.hosted.as_ref().unwrap()
    }

    fn awaited(&self) -> Option<Seat> {
        self.hosted().battle.waiting_for().iter().next()
    }

    fn decide(&mut self, seat: Seat) {
        let text = self.send(seat, "/api/internal/advice?variant=1", None)["text"].take();
        let moment = self.send(seat, "/api/v1/battle", None)["you"]["moment"].take();
        self.send(seat, "/api/v1/battle/decision", Some(json!({ "moment": moment, "text": text })));
    }

    fn news_for(&self, reader: Viewer) -> Vec<News> {
        self.notices.iter().filter(|notice| notice.reader == reader).map(|notice| notice.news).collect()
    }
}

pub fn a_battle_is_played_with_no_server<N: Front>() {
    let mut worker = Worker::start::<N>();
    let mut called = Vec::new();
    while let Some(seat) = worker.awaited() {
        called.extend(worker.notices.iter().filter(|notice| notice.news == News::YourMove).map(|notice| notice.reader));
        assert!(called.contains(&Viewer::Seat(seat)), "nobody told {seat:?}");
        worker.decide(seat);
        called.retain(|reader| reader.seat().is_some_and(|seat| worker.hosted().battle.waiting_for().contains(seat)));
    }
    let battle = crate::games::<N>().open(worker.stored.clone()).unwrap();
    assert!(battle.is_over() && battle.verify().is_ok());
    assert!(worker.news_for(Viewer::Public).ends_with(&[News::Turn(battle.last_turn()), News::End]));
}

pub fn a_secret_decision_is_news_to_nobody_else<N: Front>() {
    let mut worker = Worker::start::<N>();
    let mut secrets = 0;
    while let Some(seat) = worker.awaited() {
        let stage = worker.hosted().battle.timekeeper().stage();
        worker.decide(seat);
        if worker.hosted().battle.timekeeper().stage() == stage {
            secrets += 1;
            assert!(worker.notices.iter().all(|notice| notice.reader == Viewer::Seat(seat)), "{:?}", worker.notices);
        }
    }
    assert!(secrets > 0);
}
