//! A server of our own on loopback, and battles to play on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Child;

use gunbai_core::Rng;
use gunbai_core::record::{Entry, Record};
use gunbai_sengoku::generator::Sketch;
use gunbai_sengoku::weather::Season;
use serde_json::{Value, json};

use crate::Outcome;
use crate::http::Client;
use crate::rig::Rig;

const SEATS: [&str; 2] = ["west", "east"];

/// A `gunbai serve`, which is killed when this is dropped.
pub struct Server {
    pub process: Child,
    pub address: String,
}

impl Server {
    pub fn start(rig: &Rig, data: &str) -> Outcome<Server> {
        Server::start_with(rig, data, &[])
    }

    pub fn start_with(rig: &Rig, data: &str, variables: &[(String, String)]) -> Outcome<Server> {
        let process = rig.start_with(&format!("serve --port 0 --data {data} --json"), variables)?;
        let mut server = Server { process, address: String::new() };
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

/// A practice battle on the server, of a scenario of its own, with what `script` types in it from first to last.
pub struct PracticeBattle {
    pub client: Client,
    pub referee: String,
    /// The same battle, played on the command line.
    pub file: String,
    pub tokens: Vec<String>,
    pub decisions: Vec<(usize, String)>,
}

impl PracticeBattle {
    pub fn lay(rig: &Rig, server: &Server, seed: u32) -> Outcome<PracticeBattle> {
        let file = format!("{seed}.gunbai");
        let scenario = Sketch::draw(&mut Rng::new(seed.into()), Season::Spring).to_string();
        if !rig.path(&file).exists() {
            fs::write(rig.path("drawn.toml"), &scenario)?;
            rig.run(&format!("new drawn.toml {file} --seed {seed}"))?;
            rig.run(&format!("autoplay {file}"))?;
        }
        let record = Record::read(&fs::read_to_string(rig.path(&file))?).map_err(|fault| format!("{fault:?}"))?;
        let decisions = record.entries().iter().filter_map(|entry| match entry {
            Entry::Sealed(typed) | Entry::Declared(typed) => Some((usize::from(typed.seat.0), typed.text.clone())),
            _ => None,
        });

        let mut client = Client::connect(&server.address)?;
        let new = json!({ "scenario_text": scenario, "seat": "referee", "seed": seed });
        let referee = token(&client.post("", "/battles", &new)?);
        let links = client.get(&referee, "/battle/links")?;
        let of_seat = |seat| links.as_array()?.iter().find(|link| link["seat"] == seat).map(token);
        let tokens = SEATS.into_iter().filter_map(of_seat).collect();
        Ok(PracticeBattle { client, referee, file, tokens, decisions: decisions.collect() })
    }
}

fn token(link: &Value) -> String {
    link["token"].as_str().unwrap_or_default().to_owned()
}
