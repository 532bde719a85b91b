//! The server under the load of many battles at once.

use std::time::{Duration, Instant};
use std::{fmt, thread};

use serde_json::json;

use crate::rig::{Rig, number, peak_mebibytes};
use crate::site::{PracticeBattle, Server};
use crate::{Figure, Outcome};

const BATTLES: u32 = 200;
/// Decisions a second that are asked of it: a little over the target, since the last answers end the run late.
const OFFERED: u32 = 1_050;
/// In milliseconds.
const LONGEST_P99: f64 = 50.0;

impl PracticeBattle {
    /// Looks at the battle and decides, as a page does. Each wait counts from when the decision was due, so a
    /// server that falls behind cannot hide it by slowing its clients.
    fn play(mut self, count: usize, mut due: Instant, pace: Duration) -> Outcome<Vec<Duration>> {
        let mut waits = Vec::new();
        for (seat, text) in self.decisions.iter().take(count) {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let token = &self.tokens[*seat];
            let state = self.client.get(token, "/battle")?;
            self.client.post(token, "/battle/decision", &json!({ "moment": state["you"]["moment"], "text": text }))?;
            waits.push(due.elapsed());
            due += pace;
        }
        Ok(waits)
    }
}

/// How a new server does when so many decisions a second are asked of it.
struct Trial {
    rate: f64,
    /// In milliseconds.
    p99: f64,
    mebibytes: f64,
}

impl Trial {
    fn run(rig: &Rig, offered: u32) -> Outcome<Trial> {
        let server = Server::start(rig, &format!("load-{offered}"))?;
        let tables = (0..BATTLES).map(|seed| PracticeBattle::lay(rig, &server, seed)).collect::<Outcome<Vec<_>>>()?;
        // All stop where the shortest ends, so that all are at play throughout.
        let count = tables.iter().map(|table| table.decisions.len()).min().unwrap_or(0);
        let start = Instant::now() + Duration::from_millis(200);
        let gap = Duration::from_secs(1) / offered;
        let play = |(place, table): (u32, PracticeBattle)| {
            thread::spawn(move || table.play(count, start + gap * place, gap * BATTLES))
        };
        let players: Vec<_> = (0..).zip(tables).map(play).collect();
        let mut waits = Vec::new();
        for player in players {
            waits.extend(player.join().map_err(|_| "a client failed")??);
        }
        let rate = waits.len() as f64 / start.elapsed().as_secs_f64();
        waits.sort();
        let p99 = waits[waits.len() * 99 / 100].as_secs_f64() * 1e3;
        Ok(Trial { rate, p99, mebibytes: peak_mebibytes(&server.process).ok_or("the server has stopped")? })
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0} a second, p99 {:.0} ms, {:.0} MiB", self.rate, self.p99, self.mebibytes)
    }
}

pub fn load(rig: &Rig) -> Outcome<Vec<Figure>> {
    let trial = Trial::run(rig, OFFERED)?;
    let holds = trial.rate >= 1_000.0 && trial.p99 < LONGEST_P99 && trial.mebibytes < 64.0;
    Ok(vec![Figure::new("Durable decisions, 200 battles at once", trial.to_string(), "1,000, 50 ms, 64 MiB", holds)])
}

/// Asks a fifth more each time, until two runs in a row are too slow.
pub fn ceiling(rig: &Rig) -> Outcome<Vec<Figure>> {
    let mut best = None;
    let mut failures = 0;
    let mut offered = OFFERED / 2;
    while failures < 2 {
        let trial = Trial::run(rig, offered)?;
        (best, failures) = if trial.p99 < LONGEST_P99 { (Some(trial), 0) } else { (best, failures + 1) };
        offered += offered / 5;
    }
    let best = best.ok_or("no rate was slow enough")?;
    let peer = rig.boardgame_io()?;
    let [moves, p99] = [number(&peer["moves"])?, number(&peer["p99"])?];
    let found = format!("{best}; boardgame.io makes {moves:.0} moves a second, p99 {p99:.0} ms");
    Ok(vec![Figure::new("The most durable decisions", found, "Twice boardgame.io's", best.rate >= 2.0 * moves)])
}
