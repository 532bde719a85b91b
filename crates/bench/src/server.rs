//! The server under the load of many battles at once.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::time::{Duration, Instant};
use std::{fs, thread};

use gunbai_core::record::{Entry, Record};
use serde_json::{Value, json};

use crate::http::Client;
use crate::rig::{Rig, peak_mebibytes};
use crate::{Figure, Outcome};

const BATTLES: u32 = 200;
/// Decisions a second that are asked of it: a little over the target, since the last answers end the run late.
const OFFERED: u32 = 1_050;
const SEATS: [&str; 2] = ["west", "east"];

/// A `gunbai serve`, which is killed when this is dropped.
struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(rig: &Rig) -> Outcome<Server> {
        let mut server = Server { process: rig.start("serve --port 0 --data data --json")?, address: String::new() };
        let said = BufReader::new(server.process.stdout.take().ok_or("no output")?).lines().map_while(Result::ok);
        let address =
            said.filter_map(|line| Some(line.split_once("http://")?.1.trim_end_matches('"').to_owned())).next();
        server.address = address.ok_or("the server did not start")?;
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// A practice battle on the server, with what `script` types in it from first to last.
struct Table {
    client: Client,
    tokens: Vec<String>,
    decisions: Vec<(usize, String)>,
}

impl Table {
    fn lay(rig: &Rig, server: &Server, seed: u32) -> Outcome<Table> {
        let file = format!("{seed}.gunbai");
        rig.run(&format!("new sengoku-meeting {file} --seed {seed}"))?;
        rig.run(&format!("autoplay {file}"))?;
        let record = Record::read(&fs::read_to_string(rig.path(&file))?).map_err(|fault| format!("{fault:?}"))?;
        let decisions = record.entries().iter().filter_map(|entry| match entry {
            Entry::Sealed(typed) | Entry::Declared(typed) => Some((usize::from(typed.seat.0), typed.text.clone())),
            _ => None,
        });

        let mut client = Client::connect(&server.address)?;
        let new = json!({ "scenario": "sengoku-meeting", "seat": "referee", "seed": seed });
        let referee = token(&client.post("", "/battles", &new)?);
        let links = client.get(&referee, "/battle/links")?;
        let of_seat = |seat| links.as_array()?.iter().find(|link| link["seat"] == seat).map(token);
        let tokens = SEATS.into_iter().filter_map(of_seat).collect();
        Ok(Table { client, tokens, decisions: decisions.collect() })
    }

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

fn token(link: &Value) -> String {
    link["token"].as_str().unwrap_or_default().to_owned()
}

pub fn load(rig: &Rig) -> Outcome<Vec<Figure>> {
    let server = Server::start(rig)?;
    let tables = (0..BATTLES).map(|seed| Table::lay(rig, &server, seed)).collect::<Outcome<Vec<_>>>()?;
    // All stop where the shortest ends, so that all are at play throughout.
    let count = tables.iter().map(|table| table.decisions.len()).min().unwrap_or(0);
    let (start, gap) = (Instant::now() + Duration::from_millis(200), Duration::from_secs(1) / OFFERED);
    let play =
        |(place, table): (u32, Table)| thread::spawn(move || table.play(count, start + gap * place, gap * BATTLES));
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
