//! Many plays of one turn, added up.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gunbai_core::exact::approximate;
use gunbai_core::{BySide, Chance, Message, Outcome, SeatCard, Side};
use gunbai_report::figures::plain;
use gunbai_report::measure::{Measure, Reading};
use gunbai_report::{Document, Table, Words, say};
use schemars::JsonSchema;
use serde::Serialize;

/// A range leaves out one play in this many at each end.
const TAIL: u32 = 20;
/// How many of the likeliest values of a [`Spread::Which`] are shown.
const LIKELIEST: usize = 2;

/// How often a [`Reading`] came out each way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spread {
    Number(BTreeMap<i32, u32>),
    Happened(u32),
    Which(Vec<(Message, u32)>),
}

impl Spread {
    fn empty(reading: &Reading) -> Spread {
        match reading {
            Reading::Number(_) => Spread::Number(BTreeMap::new()),
            Reading::Happened(_) => Spread::Happened(0),
            Reading::Which(_) => Spread::Which(Vec::new()),
        }
    }

    fn add(&mut self, reading: Reading) {
        match (self, reading) {
            (Spread::Number(counts), Reading::Number(number)) => *counts.entry(number).or_default() += 1,
            (Spread::Happened(count), Reading::Happened(happened)) => *count += u32::from(happened),
            (Spread::Which(counts), Reading::Which(which)) => {
                match counts.iter_mut().find(|(seen, _)| *seen == which) {
                    Some((_, count)) => *count += 1,
                    None => counts.push((which, 1)),
                }
            }
            _ => {}
        }
    }
}

/// A [`Measure`] over all the plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub table: Message,
    pub subject: Message,
    pub spreads: Vec<(&'static str, Spread)>,
}

/// A table of the summary, in words.
#[derive(Serialize, JsonSchema)]
pub struct SummarySheet {
    title: String,
    columns: Vec<String>,
    rows: Vec<SummaryRow>,
}

#[derive(Serialize, JsonSchema)]
struct SummaryRow {
    subject: String,
    cells: Vec<SummaryCell>,
}

#[derive(Serialize, JsonSchema)]
struct SummaryCell {
    text: String,
    /// A range, or the next likeliest values.
    aside: Option<String>,
    /// From 0 to 1, if the text is a chance.
    share: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    seats: Vec<SeatCard>,
    pub times: u32,
    /// The plays in which the battle ended, by its winner.
    pub wins: BySide<u32>,
    pub draws: u32,
    pub rows: Vec<Row>,
}

impl Summary {
    pub(super) fn new(seats: Vec<SeatCard>) -> Summary {
        Summary { seats, times: 0, wins: BySide::default(), draws: 0, rows: Vec::new() }
    }

    pub(super) fn add(&mut self, outcome: Option<Outcome>, measures: Vec<Measure>) {
        if self.times == 0 {
            let row = |Measure { table, subject, readings }: &Measure| {
                let spreads = readings.iter().map(|(id, reading)| (*id, Spread::empty(reading))).collect();
                Row { table: table.clone(), subject: subject.clone(), spreads }
            };
            self.rows = measures.iter().map(row).collect();
        }
        self.times += 1;
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(side)) => self.wins[side] += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
        for (row, measure) in self.rows.iter_mut().zip(measures) {
            row.spreads.iter_mut().zip(measure.readings).for_each(|((_, spread), (_, reading))| spread.add(reading));
        }
    }

    /// The share of all plays that `count` is.
    pub fn share(&self, count: u32) -> Chance {
        Chance::new(count.into(), self.times.max(1).into())
    }

    pub fn ends(&self) -> u32 {
        self.wins.0.iter().sum::<u32>() + self.draws
    }

    pub fn title(&self, words: &Words) -> String {
        say!(words, "sandbox-plays", count = self.times, shown = words.thousands(self.times.into()))
    }

    /// Each way that the battle ended in some play, and how often.
    pub fn endings(&self, words: &Words) -> Vec<(String, Chance)> {
        let won = |side: Side| (say!(words, "sandbox-won", seat = &self.seats[side as usize].title), self.wins[side]);
        let endings = Side::BOTH.map(won).into_iter().chain([(say!(words, "sandbox-drawn"), self.draws)]);
        endings.filter(|&(_, count)| count > 0).map(|(ending, count)| (ending, self.share(count))).collect()
    }

    pub fn verdict(&self, words: &Words) -> String {
        match self.ends() {
            0 => say!(words, "sandbox-goes-on"),
            ends => say!(words, "sandbox-ends", chance = words.percent(self.share(ends))),
        }
    }

    pub fn sheets(&self, words: &Words) -> Vec<SummarySheet> {
        let cells = |row: &Row| row.spreads.iter().map(|(_, spread)| self.cell(words, spread)).collect();
        let row = |row: &Row| SummaryRow { subject: words.say(&row.subject), cells: cells(row) };
        let sheet = |rows: &[Row]| SummarySheet {
            title: words.say(&rows[0].table),
            columns: rows[0].spreads.iter().map(|(id, _)| words.say(&Message::new(format!("measure-{id}")))).collect(),
            rows: rows.iter().map(row).collect(),
        };
        self.rows.chunk_by(|one, next| one.table == next.table).map(sheet).collect()
    }

    fn cell(&self, words: &Words, spread: &Spread) -> SummaryCell {
        let (text, aside) = match spread {
            Spread::Number(counts) => {
                let sum: f64 = counts.iter().map(|(&number, &count)| f64::from(number) * f64::from(count)).sum();
                let (low, high) = (self.past_tail(counts.iter()), self.past_tail(counts.iter().rev()));
                let dash = if low < 0 { "…" } else { "–" };
                let range = (low < high).then(|| format!("{}{dash}{}", plain(low), plain(high)));
                (words.decimal(sum / f64::from(self.times), 1), range)
            }
            Spread::Happened(0) => ("—".to_owned(), None),
            &Spread::Happened(count) => (words.percent(self.share(count)), None),
            Spread::Which(counts) => {
                let mut likeliest: Vec<_> = counts.iter().collect();
                likeliest.sort_by_key(|(_, count)| Reverse(*count));
                let mut told = likeliest.into_iter().take(LIKELIEST).map(|(which, count)| match *count == self.times {
                    true => words.say(which),
                    false => format!("{} {}", words.say(which), words.percent(self.share(*count))),
                });
                (told.next().unwrap_or_default(), told.next())
            }
        };
        let share =
            if let &Spread::Happened(count @ 1..) = spread { Some(approximate(self.share(count))) } else { None };
        SummaryCell { text, aside, share }
    }

    /// The first value that is not among the rarest at its end.
    fn past_tail<'c>(&self, mut counts: impl Iterator<Item = (&'c i32, &'c u32)>) -> i32 {
        let mut passed = 0;
        let found = counts.find(|&(_, count)| {
            passed += count;
            passed > self.times / TAIL
        });
        found.map_or(0, |(&number, _)| number)
    }

    pub fn document(&self, words: &Words) -> Document {
        let mut document = Document::titled(self.title(words));
        document.verdict(self.verdict(words));
        for (ending, chance) in self.endings(words) {
            document.entry(format!("{ending}: {}", words.percent(chance)), Vec::new());
        }
        let text =
            |SummaryCell { text, aside, .. }| aside.map_or_else(|| text.clone(), |aside| format!("{text} ({aside})"));
        let row = |SummaryRow { subject, cells }| [subject].into_iter().chain(cells.into_iter().map(text));
        for SummarySheet { title, columns, rows } in self.sheets(words) {
            document.heading(title);
            let header = [String::new()].into_iter().chain(columns).collect();
            document.table(Table { header, rows: rows.into_iter().map(|one| row(one).collect()).collect() });
        }
        document.paragraph(say!(words, "sandbox-legend"));
        document
    }
}

#[cfg(test)]
mod tests {
    use gunbai_core::{Lang, msg};

    use super::*;

    #[test]
    fn a_summary_gives_means_ranges_and_shares() {
        let mut summary = Summary::new(Vec::new());
        for number in 1..=100 {
            let cell = match number {
                1..=10 => "A1",
                11..=70 => "B2",
                _ => "C3",
            };
            let readings = vec![
                ("a", Reading::Number(number)),
                ("b", Reading::Happened(number % 4 == 0)),
                ("c", Reading::Which(msg!("as-named", name = cell))),
            ];
            summary.add(None, vec![Measure { table: msg!("sandbox-sides"), subject: msg!("working"), readings }]);
        }
        let sheets = summary.sheets(&Words::new(Lang::En, []));
        let cells: Vec<_> = sheets[0].rows[0].cells.iter().map(|cell| (&*cell.text, cell.aside.as_deref())).collect();
        assert_eq!(cells, [("50.5", Some("6–95")), ("25%", None), ("B2 60%", Some("C3 30%"))]);
    }
}
