//! Measures a built `gunbai` against its targets, and prints a table. `scripts/bench` runs it, on Linux.

mod engine;
mod http;
mod kills;
mod leagues;
mod notices;
mod prices;
mod reading;
mod rig;
mod server;
mod site;
mod strength;
mod waits;

use std::process::ExitCode;

use rig::Rig;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;
type Measure = fn(&Rig) -> Outcome<Vec<Figure>>;

const MEASURES: [(&str, Measure); 19] = [
    ("battles", engine::battles),
    ("cores", engine::cores),
    ("memory", engine::memory),
    ("odds", engine::odds),
    ("scale", engine::scale),
    ("commands", engine::commands),
    ("waits", waits::waits),
    ("messages", reading::messages),
    ("pairing", leagues::pairing),
    ("campaign", leagues::campaign),
    ("server", server::load),
    ("ceiling", server::ceiling),
    ("notices", notices::notices),
    ("kills", kills::kills),
    ("script", strength::script),
    ("general", strength::general),
    ("levels", strength::levels),
    ("worth", prices::worth),
    ("prices", prices::prices),
];
/// So many at the end of the list take minutes each, and are run only by name.
const SLOW: usize = 4;

/// A row of the table.
struct Figure {
    measure: String,
    found: String,
    target: String,
    holds: bool,
}

impl Figure {
    fn new(measure: impl Into<String>, found: String, target: impl Into<String>, holds: bool) -> Figure {
        Figure { measure: measure.into(), found, target: target.into(), holds }
    }
}

fn main() -> Outcome<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [gunbai, python, chosen @ ..] = &arguments[..] else {
        return Err("usage: gunbai-bench GUNBAI PYTHON [MEASURE…]".into());
    };
    let names = MEASURES.map(|(name, _)| name);
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(&name.as_str())) {
        return Err(format!("{unknown} is none of {}", names.join(", ")).into());
    }
    let rig = Rig::new(gunbai, python)?;
    let mut all_hold = true;
    println!("| Measure | Found | Target | Holds |\n|---|---|---|---|");
    let usual = &names[..names.len() - SLOW];
    let is_wanted = |name: &&str| chosen.iter().any(|one| one == name) || (chosen.is_empty() && usual.contains(name));
    for (_, measure) in MEASURES.iter().filter(|(name, _)| is_wanted(name)) {
        for Figure { measure, found, target, holds } in measure(&rig)? {
            println!("| {measure} | {found} | {target} | {} |", if holds { "yes" } else { "**no**" });
            all_hold &= holds;
        }
    }
    Ok(if all_hold { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The middle of some runs, which one disturbance of a shared machine does not move.
fn median(runs: usize, mut run: impl FnMut() -> Outcome<f64>) -> Outcome<f64> {
    let mut figures = (0..runs).map(|_| run()).collect::<Outcome<Vec<f64>>>()?;
    figures.sort_by(f64::total_cmp);
    Ok(figures[runs / 2])
}
