//! The server under the load of many battles at once.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::rig::{Rig, peak_mebibytes};
use crate::site::{PracticeBattle, Server};
use crate::{Figure, Outcome};

const BATTLES: u32 = 200;
/// Decisions a second that are asked of it: a little over the target, since the last answers end the run late.
const OFFERED: u32 = 1_050;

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

pub fn load(rig: &Rig) -> Outcome<Vec<Figure>> {
    let server = Server::start(rig, "load")?;
    let tables = (0..BATTLES).map(|seed| PracticeBattle::lay(rig, &server, seed)).collect::<Outcome<Vec<_>>>()?;
    // All stop where the shortest ends, so that all are at play throughout.
    let count = tables.iter().map(|table| table.decisions.len()).min().unwrap_or(0);
    let (start, gap) = (Instant::now() + Duration::from_millis(200), Duration::from_secs(1) / OFFERED);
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
    let memory = peak_mebibytes(&server.process).ok_or("the server has stopped")?;
    let found = format!("{rate:.0} a second, p99 {p99:.0} ms, {memory:.0} MiB; {} decisions", waits.len());
    let holds = rate >= 1_000.0 && p99 < 50.0 && memory < 64.0;
    Ok(vec![Figure::new("Durable decisions, 200 battles at once", found, "1,000, 50 ms, 64 MiB", holds)])
}
