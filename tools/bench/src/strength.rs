//! How the bots do against each other, with sides swapped and a draw as half. None of it depends on the machine.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use gunbai_lab::statistics::Rate;
use serde_json::Value;

use crate::rig::{Rig, number};
use crate::{Figure, Outcome};

/// The generator's seeds of the fields that no bot was tuned on.
const FIELDS: std::ops::RangeInclusive<u32> = 1001..=1020;

#[derive(Default)]
pub struct Score {
    won: f64,
    lost: f64,
    drawn: f64,
}

impl Score {
    fn of(rig: &Rig, scenarios: &[impl AsRef<str>], bots: &str, battles_each: u32) -> Outcome<Score> {
        let on = |scenario: &str| {
            let line = format!("simulate {scenario} --bots {bots} --battles {battles_each} --swap --seed 2");
            Score::of_tally(&rig.json(&line)?, 0)
        };
        scenarios.iter().map(AsRef::as_ref).map(on).sum()
    }

    /// The first or the second player's, in what `simulate` prints.
    pub fn of_tally(tally: &Value, player: usize) -> Outcome<Score> {
        let wins = |player: usize| number(&tally["wins"][player]);
        Ok(Score { won: wins(player)?, lost: wins(1 - player)?, drawn: number(&tally["draws"])? })
    }

    fn battles(&self) -> f64 {
        self.won + self.lost + self.drawn
    }

    pub fn share(&self) -> f64 {
        (self.won + self.drawn / 2.0) / self.battles()
    }

    /// The lab's 95% interval, with two draws as a win and a loss. That makes it a little wider than it need be.
    fn interval(&self) -> (f64, f64) {
        let Rate { low, high, .. } = Rate::new((self.won + self.drawn / 2.0) as u64, self.battles() as u64);
        (low, high)
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score { won: self.won + other.won, lost: self.lost + other.lost, drawn: self.drawn + other.drawn }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::default(), Score::add)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { won, lost, drawn } = self;
        let (low, high) = self.interval();
        let [share, low, high] = [self.share(), low, high].map(|share| 100.0 * share);
        write!(f, "{share:.1}% ({low:.1} to {high:.1}): {won} won, {lost} lost, {drawn} drawn")
    }
}

fn fields(rig: &Rig) -> Outcome<Vec<String>> {
    let field = |seed| {
        let file = format!("field-{seed}.toml");
        if !rig.path(&file).exists() {
            rig.run(&format!("generate --seed {seed} -o {file}"))?;
        }
        Ok(file)
    };
    FIELDS.map(field).collect()
}

pub fn script(rig: &Rig) -> Outcome<Vec<Figure>> {
    let score = Score::of(rig, &fields(rig)?, "script,random", 200)?;
    Ok(vec![Figure::new("Sengoku: `script` against `random`", score.to_string(), "90%", score.share() >= 0.9)])
}

pub fn general(rig: &Rig) -> Outcome<Vec<Figure>> {
    let of_game = |(game, scenarios): (&str, [&str; 3])| {
        let score = Score::of(rig, &scenarios, "general,script", 134)?;
        Ok(Figure::new(format!("{game}: `general` against `script`"), score.to_string(), "72%", score.share() >= 0.72))
    };
    let games =
        [("d20", ["d20-field", "d20-siege", "d20-coast"]), ("Ring", ["ring-caves", "ring-ford", "ring-forest"])];
    games.into_iter().map(of_game).collect()
}

/// A battle of `general-hard` takes a quarter of a minute, so it fights fewer.
pub fn levels(rig: &Rig) -> Outcome<Vec<Figure>> {
    let fields = fields(rig)?;
    let of_pair = |(bot, below, battles): (&str, &str, u32)| {
        let score = Score::of(rig, &fields, &format!("{bot},{below}"), battles)?;
        Ok(Figure::new(format!("Sengoku: `{bot}` against `{below}`"), score.to_string(), "65%", score.share() >= 0.65))
    };
    let pairs = [("general-easy", "script", 20), ("general", "general-easy", 20), ("general-hard", "general", 2)];
    pairs.into_iter().map(of_pair).collect()
}
