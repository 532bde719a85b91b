//! Sengoku's prices (§Y4): how they are found, and whether they are fair. None of it depends on the machine.

use std::{fs, thread};

use gunbai_core::{Keyword, Rng};
use gunbai_sengoku::budget::{Budget, LEANINGS, Purse, USUAL_BUDGET};
use gunbai_sengoku::generator::Sketch;
use gunbai_sengoku::tables::Tables;
use gunbai_sengoku::weather::Season;

use crate::rig::Rig;
use crate::strength::Score;
use crate::{Figure, Outcome};

const TYPES: usize = 6;
const VALUES: [&str; 4] = ["skill", "equipment", "morale", "discipline"];
const SHIELDS: u8 = 2;
const CHARACTERS: &str = "characters = [{ name = 'Lord SIDE', commander = true, war = 3, calm = 2, passion = 2, \
    management = 4, charisma = 2 }, { name = 'Captain SIDE', war = 2, calm = 1, passion = 2, charisma = 1 }]";

#[derive(Clone)]
struct Army {
    counts: Vec<u8>,
    shields: u8,
    /// A type, and which of its values is higher by a point.
    raised: Option<(usize, usize)>,
}

impl Army {
    /// It buys only types that have a share.
    fn bought(tables: &Tables, total: u32, shares: &[u32]) -> Army {
        let limits = (0..).zip(shares).filter(|&(_, &share)| share == 0).map(|(kind, _)| (kind, 0)).collect();
        let counts = Purse { tables, budget: &Budget { total, limits }, shields: SHIELDS }.fill(shares);
        Army { counts, shields: SHIELDS, raised: None }
    }

    fn drawn(tables: &Tables, rng: &mut Rng) -> Army {
        let shares = [(); TYPES].map(|()| 1 + rng.below(4).pow(2) as u32);
        let army = Army::bought(tables, 1_600 + rng.below(800) as u32, &shares);
        Army { shields: rng.below(5) as u8, raised: Some((rng.below(TYPES), rng.below(VALUES.len()))), ..army }
    }

    /// All that has a price: the figures of each type, the figures with a higher value, and the shields.
    fn goods(&self, tables: &Tables) -> Vec<f64> {
        let figures = |kind: usize| f64::from(self.counts[kind]) * f64::from(tables.types[kind].figures);
        let raised = self.raised.map_or(0.0, |(kind, _)| figures(kind));
        (0..TYPES).map(figures).chain([raised, self.shields.into()]).collect()
    }

    fn written(&self, tables: &Tables, side: &str) -> String {
        let entry = |(kind, count): (usize, &u8)| {
            let stats = tables.types[kind].stats;
            let usual = [stats.skill, stats.equipment, stats.morale, stats.discipline];
            let raised = self.raised.filter(|&(raised, _)| raised == kind);
            let raised = raised.map(|(_, value)| format!(", {} = {}", VALUES[value], usual[value] + 1));
            format!("{{ type = '{}', count = {count}{} }},", tables.types[kind].id, raised.unwrap_or_default())
        };
        let units: String = self.counts.iter().enumerate().filter(|&(_, &count)| count > 0).map(entry).collect();
        format!("[{side}]\nshields = {}\nunits = [{units}]\n{}\n", self.shields, CHARACTERS.replace("SIDE", side))
    }
}

/// The first army's score in a battle from each side of a drawn field, with `general-easy` on both.
fn fight(rig: &Rig, tables: &Tables, armies: [&Army; 2], rng: &mut Rng) -> Outcome<Score> {
    let drawn = |rng: &mut Rng| {
        let season = Season::ALL[rng.below(Season::ALL.len())];
        Sketch::draw(rng, season).to_string()
    };
    let sketch = std::iter::repeat_with(|| drawn(rng)).find(|sketch| !sketch.contains("defender"));
    let sketch = sketch.unwrap_or_default();
    let (field, _) = sketch.split_once("[west]").ok_or("a sketch has no armies")?;
    let from = |side: usize, seed: u64| {
        let file = format!("priced-{side}.toml");
        let [west, east] = [armies[side].written(tables, "west"), armies[1 - side].written(tables, "east")];
        fs::write(rig.path(&file), format!("{field}{west}{east}"))?;
        let tally = rig.json(&format!("simulate {file} --bots general-easy --battles 1 --threads 1 --seed {seed}"))?;
        Score::of_tally(&tally, side)
    };
    let seeds = [rng.word() >> 32, rng.word() >> 32];
    thread::scope(|scope| {
        let second = scope.spawn(|| from(1, seeds[1]));
        Ok(from(0, seeds[0])? + second.join().map_err(|_| "a battle failed")??)
    })
}

/// Fights drawn armies, and finds by logistic regression what each of their goods adds to the chance of winning.
pub fn worth(rig: &Rig) -> Outcome<Vec<Figure>> {
    const FIELDS: usize = 1_000;
    let tables = &Tables::default();
    let rng = &mut Rng::new(1);
    let mut results: Vec<(Vec<f64>, f64)> = Vec::new();
    for _ in 0..FIELDS {
        let [one, other] = [(); 2].map(|()| Army::drawn(tables, rng));
        let edge = one.goods(tables).into_iter().zip(other.goods(tables)).map(|(one, other)| one - other);
        results.push((edge.collect(), fight(rig, tables, [&one, &other], rng)?.share()));
    }
    let weights = regression(&results);
    // A balanced army is to cost what it does now.
    let balanced = Army::bought(tables, USUAL_BUDGET, &LEANINGS[0]).goods(tables);
    let cost: f64 = (0..TYPES).map(|kind| balanced[kind] * f64::from(tables.type_price(&tables.types[kind]))).sum();
    let scale = cost / dot(&balanced[..TYPES], &weights);
    let names = tables.types.iter().map(|kind| format!("a figure of `{}`", kind.id));
    let names = names.chain(["a point of a value", "a unit's shields"].map(str::to_owned));
    let figure = |(name, weight)| Figure::new(format!("Worth of {name}"), format!("{:.1}", scale * weight), "", true);
    Ok(names.zip(weights).map(figure).collect())
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// By Newton's method, one weight at a time.
fn regression(results: &[(Vec<f64>, f64)]) -> Vec<f64> {
    let mut weights = vec![0.0; TYPES + 2];
    for index in (0..weights.len()).cycle().take(5_000) {
        let mut slope = 0.0;
        let mut curve = 0.0;
        for (edge, score) in results {
            let expected = 1.0 / (1.0 + (-dot(edge, &weights)).exp());
            slope += (score - expected) * edge[index];
            curve += expected * (1.0 - expected) * edge[index].powi(2);
        }
        weights[index] += slope / curve;
    }
    weights
}

/// Sets other armies of the usual budget against a balanced one, on fields that [`worth`] has not seen.
pub fn prices(rig: &Rig) -> Outcome<Vec<Figure>> {
    let tables = &Tables::default();
    let rng = &mut Rng::new(2);
    let balanced = Army::bought(tables, USUAL_BUDGET, &LEANINGS[0]);
    let mut against_balanced = |name: &str, shares: &[u32], fields: usize, (least, most): (f64, f64)| {
        let army = Army::bought(tables, USUAL_BUDGET, shares);
        let score: Score = (0..fields).map(|_| fight(rig, tables, [&army, &balanced], rng)).sum::<Outcome<_>>()?;
        let measure = format!("{name} {:?} against a balanced army {:?}", army.counts, balanced.counts);
        let holds = (least..=most).contains(&(100.0 * score.share()));
        Ok(Figure::new(measure, score.to_string(), format!("{least} to {most}%"), holds))
    };
    let mut figures = Vec::new();
    for (name, shares) in ["A levy", "A household", "Archers", "Horse"].into_iter().zip(&LEANINGS[1..]) {
        figures.push(against_balanced(name, shares, 100, (40.0, 60.0)));
    }
    for (only, kind) in tables.types.iter().enumerate() {
        let shares: Vec<u32> = (0..TYPES).map(|kind| (kind == only).into()).collect();
        figures.push(against_balanced(&format!("Only `{}`", kind.id), &shares, 40, (0.0, 65.0)));
    }
    figures.into_iter().collect()
}
