//! What people wait for: the commands and requests that `waits/` lists, on a small battle of each game and on its largest.

use std::collections::BTreeMap;
use std::fs;
use std::time::Instant;

use gunbai_core::record::{Cause, Entry, Record};
use serde_json::Value;

use crate::http::Client;
use crate::rig::Rig;
use crate::site::Server;
use crate::{Figure, Outcome};

const RUNS: usize = 3;
/// What takes so many milliseconds is run once.
const TEDIOUS: f64 = 5_000.0;
const LARGEST: [(&str, &str); 3] = [
    ("sengoku", include_str!("../largest/sengoku.toml")),
    ("d20", include_str!("../largest/d20.toml")),
    ("ring", include_str!("../largest/ring.toml")),
];

/// What the lines of a list may name.
type Names = BTreeMap<String, Value>;

pub fn waits(rig: &Rig) -> Outcome<Vec<Figure>> {
    let mut scenarios = Vec::new();
    for id in ["sengoku-river", "d20-siege", "ring-ford"] {
        scenarios.push((id.to_owned(), String::from_utf8(rig.run(&format!("scenarios {id}"))?)?));
    }
    scenarios.extend(LARGEST.map(|(game, text)| (format!("The largest of {game}"), text.to_owned())));
    let mut figures = time_list(rig, "No battle", include_str!("../waits/other.txt"), &Names::new())?;
    for (title, scenario) in scenarios {
        figures.extend(time_list(rig, &title, include_str!("../waits/battle.txt"), &play(rig, scenario)?)?);
    }
    Ok(figures)
}

/// Lets `script` fight a battle, and names its file at four moments.
fn play(rig: &Rig, scenario: String) -> Outcome<Names> {
    fs::write(rig.path("scenario.toml"), &scenario)?;
    let game = rig.json("new scenario.toml e --seed 4711 --force")?["ruleset"].take();
    rig.run("advise e --allow general")?;
    rig.run("autoplay e")?;
    let ended = fs::read_to_string(rig.path("e"))?;
    let record = Record::read(&ended).map_err(|fault| format!("{fault:?}"))?;
    let of_first_seat = |(number, entry): (usize, &Entry)| match entry {
        Entry::Sealed(sealed) if sealed.seat.0 == 0 => Some((number, sealed.text.clone())),
        _ => None,
    };
    // After the very last, nothing is secret and there is less to do.
    let mut decisions: Vec<_> = record.entries().iter().enumerate().filter_map(of_first_seat).collect();
    decisions.pop();
    let early = decisions.get(decisions.len() / 4).ok_or("nobody decided")?.0;
    let (decided, orders) = decisions.pop().ok_or("nobody decided")?;
    let is_resolution = |entry: &Entry| matches!(entry, Entry::Played(step) if step.cause == Cause::Resolve);
    let resolved = decided + record.entries()[decided..].iter().position(is_resolution).ok_or("nothing was played")?;
    let deciding = record.first(decided).write();
    fs::write(rig.path("b"), &deciding)?;
    let seat = rig.json("status b")?["waiting_for"][0].take();
    let texts = [("scenario", scenario), ("orders", orders), ("b", deciding), ("r", record.first(resolved).write())];
    let texts = texts
        .into_iter()
        .chain([("a", record.first(early).write()), ("e", ended)])
        .map(|(name, text)| (name, text.into()));
    Ok(texts.chain([("game", game), ("seat", seat)]).map(|(name, value)| (name.to_owned(), value)).collect())
}

/// Each run has a new folder and a new server, which has therefore kept no answer.
fn time_list(rig: &Rig, title: &str, list: &str, names: &Names) -> Outcome<Vec<Figure>> {
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    let lines: Vec<(&str, &str)> = lines.filter_map(|line| line.split_once(' ')).collect();
    let mut times: Vec<Vec<Outcome<f64>>> = lines.iter().map(|_| Vec::new()).collect();
    for _ in 0..RUNS {
        let rig = rig.another()?;
        let server = Server::start(&rig, "data")?;
        let mut run = Run { rig: &rig, server: &server, names: names.clone() };
        for ((_, line), times) in lines.iter().zip(&mut times) {
            if !matches!(times.first(), Some(Ok(TEDIOUS..))) {
                times.push(run.time(line));
            }
        }
    }
    let figure = |((limit, line), times): ((&str, &str), Vec<Outcome<f64>>)| {
        let words: Vec<&str> = line.split(' ').take_while(|word| !word.starts_with(['{', '='])).collect();
        let measure = format!("{title}: `{}`", words.join(" "));
        let (found, holds) = match times.into_iter().collect::<Outcome<Vec<f64>>>() {
            Ok(mut times) => {
                times.sort_by(f64::total_cmp);
                let median = times[times.len() / 2];
                (format!("{median:.0} ms"), median <= limit.parse()?)
            }
            Err(error) => (error.to_string().replace('\n', " "), false),
        };
        Ok(Figure::new(measure, found, format!("{limit} ms"), holds))
    };
    lines.into_iter().zip(times).map(figure).collect()
}

struct Run<'a> {
    rig: &'a Rig,
    server: &'a Server,
    names: Names,
}

impl Run<'_> {
    /// In milliseconds.
    fn time(&mut self, line: &str) -> Outcome<f64> {
        let (line, wanted) = line.split_once(" => ").unwrap_or((line, ""));
        let line = self.filled(line);
        let (took, answer) = match line.splitn(4, ' ').collect::<Vec<_>>()[..] {
            [method @ ("GET" | "POST"), token, path, ref body @ ..] => {
                let mut client = Client::connect(&self.server.address)?;
                let body = body.concat();
                timed(|| client.ask(method, token.trim_matches('-'), path, &body))?
            }
            _ => {
                self.write_files(&line)?;
                timed(|| self.rig.run(&line))?
            }
        };
        if let Some((name, pointer)) = wanted.split_once('=') {
            let mut answer: Value = serde_json::from_slice(&answer)?;
            self.names.insert(name.to_owned(), answer.pointer_mut(pointer).ok_or("the answer lacks a part")?.take());
        }
        Ok(took)
    }

    /// A name stands for its value's JSON, less the quotes of a string.
    fn filled(&self, line: &str) -> String {
        let fill = |part: &str| {
            let (name, rest) = part.split_at(part.find(|sign: char| !sign.is_alphabetic()).unwrap_or(part.len()));
            let json = self.names.get(name).map(Value::to_string).unwrap_or_default();
            json.strip_prefix('"').and_then(|json| json.strip_suffix('"')).unwrap_or(&json).to_owned() + rest
        };
        let mut parts = line.split('$');
        parts.next().map(str::to_owned).into_iter().chain(parts.map(fill)).collect()
    }

    fn write_files(&self, line: &str) -> Outcome<()> {
        for file in line.split([' ', '=']).skip(1) {
            if let Some(Value::String(text)) = self.names.get(file.trim_end_matches(".toml")) {
                fs::write(self.rig.path(file), text)?;
            }
        }
        Ok(())
    }
}

fn timed<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<(f64, T)> {
    let began = Instant::now();
    let result = work()?;
    Ok((began.elapsed().as_secs_f64() * 1000.0, result))
}
