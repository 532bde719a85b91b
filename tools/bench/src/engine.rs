//! The speed and the memory of the rules, the bots and the commands.

use std::hint::black_box;
use std::time::Instant;
use std::{fs, thread};

use gunbai_sengoku::calculator::{SupposedMelee, Terrain, read_unit};
use gunbai_sengoku::geometry::Arc;
use gunbai_sengoku::tables::Tables;

use crate::rig::{Rig, number};
use crate::{Figure, Outcome, median};

const MEETING: &str = "sengoku-meeting";

fn simulation(scenario: &str, bot: &str, battles: u32, threads: u32) -> String {
    format!("simulate {scenario} --bots {bot} --battles {battles} --threads {threads} --seed 1")
}

/// Battles a second.
fn rate(rig: &Rig, bot: &str, battles: u32, threads: u32) -> Outcome<f64> {
    Ok(f64::from(battles) / number(&rig.json(&simulation(MEETING, bot, battles, threads))?["seconds"])?)
}

pub fn battles(rig: &Rig) -> Outcome<Vec<Figure>> {
    let script = median(5, || rate(rig, "script", 5_000, 1))?;
    let mut figures =
        vec![Figure::new("`script` battles, one core", format!("{script:.0} a second"), "3,000", script >= 3_000.0)];
    for scenario in ["d20-field", "ring-ford"] {
        let seconds = median(5, || number(&rig.json(&simulation(scenario, "script", 5_000, 1))?["seconds"]))?;
        let rate = 5_000.0 / seconds;
        figures.push(Figure::new(
            format!("The same of `{scenario}`"),
            format!("{rate:.0} a second"),
            "As many",
            rate >= script,
        ));
    }
    Ok(figures)
}

/// Two processes share nothing, so what they gain together is all that the machine's second core has to give.
pub fn cores(rig: &Rig) -> Outcome<Vec<Figure>> {
    let alone = || rate(rig, "script", 5_000, 1);
    let gain = median(3, || Ok(rate(rig, "script", 10_000, 2)? / alone()?))?;
    let apart = median(3, || {
        let both = thread::scope(|scope| [scope.spawn(alone), scope.spawn(alone)].map(|run| run.join()));
        Ok(both.into_iter().map(|rate| rate.map_err(|_| "a run failed")?).sum::<Outcome<f64>>()? / alone()?)
    })?;
    let found = format!("{gain:.2} times; two separate processes get {apart:.2}");
    Ok(vec![Figure::new("Two cores against one", found, "1.8 times", gain >= 1.8)])
}

pub fn memory(rig: &Rig) -> Outcome<Vec<Figure>> {
    let (_, few) = rig.watched(&simulation(MEETING, "random", 1_000, 2))?;
    let (tally, many) = rig.watched(&simulation(MEETING, "random", 1_000_000, 2))?;
    let found = format!("{many:.1} MiB, in {:.0} s; a thousand take {few:.1} MiB", number(&tally["seconds"])?);
    let holds = many < 64.0 && many < few + 1.0;
    Ok(vec![Figure::new("Memory for a million battles", found, "As for a thousand, under 64 MiB", holds)])
}

pub fn odds(rig: &Rig) -> Outcome<Vec<Figure>> {
    const SUMS: u32 = 20_000;
    let (peer, ours) = (rig.peer("melee")?, rig.json("odds melee samurai-spears ashigaru-spears")?);
    if ["attacker_wins", "defender_broken"].iter().any(|key| peer[key] != ours[key]) {
        return Err(format!("icepool gives {peer}, and we give {ours}").into());
    }
    let tables = Tables::default();
    let unit = |id| read_unit(&tables, id).map_err(|faults| format!("{faults:?}"));
    let (attacker, defender, supports) = (unit("samurai-spears")?, unit("ashigaru-spears")?, Vec::new());
    let (arc, terrain) = (Arc::Front, Terrain::Open);
    let supposed = SupposedMelee { attacker, defender, supports, arc, gallop: false, terrain, across: None };
    let clash = supposed.clash().map_err(|fault| format!("{fault:?}"))?;
    let micros = median(5, || {
        let start = Instant::now();
        (0..SUMS).for_each(|_| drop(black_box(gunbai_sengoku::odds::melee(&tables, black_box(&clash)))));
        Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(SUMS))
    })?;
    let theirs = number(&peer["seconds"])? * 1e6;
    let found = format!("{micros:.1} µs, {:.0} times faster than icepool's {theirs:.0} µs", theirs / micros);
    Ok(vec![Figure::new("Exact odds of one melee", found, "100 times", theirs >= 100.0 * micros)])
}

/// An open field with the armies of `sengoku-meeting`, `times` over.
pub fn plain(width: usize, height: usize, times: usize) -> String {
    let letters: String = ('A'..='Z').take(width).flat_map(|letter| [' ', letter]).collect();
    let rows: String = (1..=height).map(|row| format!("{row:2}{}\n", " .".repeat(width))).collect();
    let army = [("samurai-spears", 2), ("ashigaru-spears", 4), ("ashigaru-bows", 2), ("samurai-bows", 1)];
    let army = army.into_iter().chain([("light-cavalry", 2), ("heavy-cavalry", 1)]);
    let units: String = army.map(|(kind, count)| format!("{{ type = '{kind}' }},").repeat(count * times)).collect();
    let commander = "{ name = 'Lord', commander = true, war = 4, calm = 3, passion = 3, management = 3, charisma = 2 }";
    let side = |id| format!("[{id}]\nunits = [{units}]\ncharacters = [{commander}]\n");
    let head = "ruleset = 'sengoku'\ntitle = 'Plain'\nseason = 'spring'\nweather = 'clear'";
    format!("{head}\n[field]\nmap = '''\n  {letters}\n{rows}'''\n{}{}", side("west"), side("east"))
}

pub fn scale(rig: &Rig) -> Outcome<Vec<Figure>> {
    fs::write(rig.path("small.toml"), plain(9, 8, 1))?;
    fs::write(rig.path("large.toml"), plain(24, 30, 10))?;
    let of_bot = |bot| {
        let cost = |file, battles| -> Outcome<(f64, f64)> {
            let (tally, memory) = rig.watched(&simulation(file, bot, battles, 1))?;
            Ok((number(&tally["seconds"])? / f64::from(battles), memory))
        };
        let (small, large) = (cost("small.toml", 5_000)?, cost("large.toml", 500)?);
        let (time, memory) = (large.0 / small.0, large.1 / small.1);
        let found = format!("{time:.1} times the time, {memory:.1} times the memory");
        let measure = format!("Ten times the units and cells, `{bot}`");
        Ok(Figure::new(measure, found, "15 times", time.max(memory) <= 15.0))
    };
    ["random", "script"].into_iter().map(of_bot).collect()
}

pub fn commands(rig: &Rig) -> Outcome<Vec<Figure>> {
    rig.run(&format!("new {MEETING} ready.gunbai --seed 1"))?;
    // By the third turn the armies have met.
    for turn in 0..=3 {
        for seat in ["west", "east"] {
            rig.run(&format!("submit ready.gunbai --as {seat} --bot script"))?;
        }
        if turn < 3 {
            rig.run("resolve ready.gunbai")?;
        }
    }
    let millis = median(15, || {
        fs::copy(rig.path("ready.gunbai"), rig.path("turn.gunbai"))?;
        let start = Instant::now();
        for line in ["resolve turn.gunbai", "report turn.gunbai", "map turn.gunbai -o turn.png"] {
            rig.run(line)?;
        }
        Ok(start.elapsed().as_secs_f64() * 1e3)
    })?;
    Ok(vec![Figure::new("`resolve`, `report` and a PNG `map`", format!("{millis:.0} ms"), "100 ms", millis <= 100.0)])
}
