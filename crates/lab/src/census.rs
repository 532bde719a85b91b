//! All that is counted in a study, and the log that counts it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use gunbai_core::{Audience, BySide, Keyword, Log, Ruleset, Side, Viewer, keywords};
use gunbai_report::of_game::{Event, Rule, Setup};
use serde::{Deserialize, Serialize};

use crate::runner::{Arena, in_batches};
use crate::statistics::Histogram;
use crate::{Experiment, Studied, Tally, Watcher};

keywords! {
    /// A kind of thing whose achievements are compared.
    pub enum Ledger { Units = "units", Strategies = "strategies", Characters = "characters" }
}

/// One thing of one side. What the index means is up to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Line {
    pub ledger: Ledger,
    pub side: Side,
    pub index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Count {
    /// The times that it took part.
    Fielded,
    /// What it brought: figures, men or Endurance.
    Size,
    Price,
    /// Its ACR.
    Rating,
    Dealt,
    Suffered,
    Broken,
    Survived,
    /// The rounds that it won, or the deeds that it brought off.
    Won,
    Valour,
}

/// How often a rule showed itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Firing {
    pub events: u64,
    pub battles: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    pub tally: Tally,
    pub scores: BySide<Histogram>,
    pub losses: BySide<Histogram>,
    pub turns: Histogram,
    /// Battles by how they ended.
    pub endings: BTreeMap<Cow<'static, str>, u64>,
    #[serde(with = "pairs")]
    pub counts: BTreeMap<(Line, Count), u128>,
    /// By row and column.
    #[serde(with = "pairs")]
    pub heat: BTreeMap<(u8, u8), u64>,
    /// In the order of the rule reference.
    pub rules: Vec<Firing>,
}

/// A map as a list, since JSON's keys are only strings.
mod pairs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(map: &BTreeMap<impl Serialize, impl Serialize>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(map)
    }

    pub fn deserialize<'de, D, K, V>(from: D) -> Result<BTreeMap<K, V>, D::Error>
    where
        D: Deserializer<'de>,
        K: Deserialize<'de> + Ord,
        V: Deserialize<'de>,
    {
        Vec::<(K, V)>::deserialize(from).map(BTreeMap::from_iter)
    }
}

impl Census {
    pub fn count(&mut self, line: Line, count: Count, more: impl Into<u128>) {
        *self.counts.entry((line, count)).or_default() += more.into();
    }

    pub fn counted(&self, line: Line, count: Count) -> u128 {
        self.counts.get(&(line, count)).copied().unwrap_or(0)
    }

    pub fn lines(&self, ledger: Ledger) -> impl Iterator<Item = Line> {
        let fielded = self.counts.keys().filter(move |(line, count)| line.ledger == ledger && *count == Count::Fielded);
        fielded.map(|&(line, _)| line)
    }

    pub fn warm(&mut self, row: u8, column: u8, more: u8) {
        *self.heat.entry((row, column)).or_default() += u64::from(more);
    }

    pub fn ended(&mut self, ending: &'static str) {
        *self.endings.entry(ending.into()).or_default() += 1;
    }
}

fn merge<K: Ord, V: Default + AddAssign>(into: &mut BTreeMap<K, V>, more: BTreeMap<K, V>) {
    more.into_iter().for_each(|(key, value)| *into.entry(key).or_default() += value);
}

impl AddAssign for Census {
    fn add_assign(&mut self, other: Census) {
        let Census { tally, scores, losses, turns, endings, counts, heat, rules } = other;
        self.tally += tally;
        self.turns += turns;
        for ((side, score), loss) in Side::BOTH.into_iter().zip(scores.0).zip(losses.0) {
            self.scores[side] += score;
            self.losses[side] += loss;
        }
        merge(&mut self.endings, endings);
        merge(&mut self.counts, counts);
        merge(&mut self.heat, heat);
        self.rules.resize(self.rules.len().max(rules.len()), Firing::default());
        for (sum, more) in self.rules.iter_mut().zip(rules) {
            sum.events += more.events;
            sum.battles += more.battles;
        }
    }
}

/// Counts the events of one battle into a census, and keeps none of them.
struct Counter<'a, R: Studied> {
    setup: &'a Setup<R>,
    notes: R::Notes,
    census: &'a mut Census,
    events: u32,
    /// For each rule, the last event of this battle that cited it, counted from 1.
    cited: Vec<u32>,
}

impl<R: Studied> Log<Event<R>> for Counter<'_, R> {
    fn tell(&mut self, _: Audience, event: impl FnOnce() -> Event<R>) {
        self.count(&event());
    }
}

impl<R: Studied> Counter<'_, R> {
    fn count(&mut self, event: &Event<R>) {
        self.events += 1;
        R::cite(&self.notes, event, &mut |rule| {
            let place = rule.ordinal();
            let last = std::mem::replace(&mut self.cited[place], self.events);
            self.census.rules[place].events += u64::from(last != self.events);
            self.census.rules[place].battles += u64::from(last == 0);
        });
        R::note(self.setup, &mut self.notes, event, self.census);
    }
}

/// Plays the same battles as [`crate::simulate`], and counts what happens in them.
pub fn take<R: Studied>(setup: &Setup<R>, experiment: &Experiment, watcher: &dyn Watcher) -> Census {
    let rules = Rule::<R>::ALL.len();
    in_batches(experiment, watcher, |battles| {
        let mut arena = Arena::<R::Rules>::new(setup, experiment, watcher);
        let mut census = Census { rules: vec![Firing::default(); rules], ..Census::default() };
        for index in battles {
            let (notes, cited) = (R::notes(setup), vec![0; rules]);
            let mut counter = Counter::<R> { setup, notes, census: &mut census, events: 0, cited };
            let (tally, state) = arena.fight(index, &mut counter)?;
            R::conclude(&R::Rules::view(setup, &state, Viewer::REFEREE), &counter.notes, counter.census);
            census.turns.note(tally.turns as i32);
            census.tally += tally;
        }
        Some(census)
    })
}
