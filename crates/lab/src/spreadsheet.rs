//! Findings as CSV: one table, ready to filter or pivot.

use gunbai_core::{Lang, text};

use crate::parameter;
use crate::scenario::Change;
use crate::statistics::Rate;
use crate::summary::{Achiever, Body, Series, Spread, Study, Summary};

enum Cell {
    Text(String),
    Number(Option<f64>),
}

fn words<const N: usize>(texts: [&str; N]) -> impl Iterator<Item = Cell> + use<N> {
    texts.map(|text| Cell::Text(text.to_owned())).into_iter()
}

fn with_interval(rate: &Rate) -> [Cell; 3] {
    [rate.share, Some(rate.low), Some(rate.high)].map(Cell::Number)
}

impl Cell {
    fn written(&self, lang: Lang) -> String {
        match self {
            Cell::Number(None) => String::new(),
            Cell::Number(Some(number)) => ((number * 1e6).round() / 1e6).to_string().replace('.', lang.pick(".", ",")),
            Cell::Text(text) => {
                let text = text.replace(text::is_control, "");
                let is_formula = text.trim_start().starts_with(text::FORMULA_SIGNS);
                if is_formula { format!("'{}", text.trim_start()) } else { text }
            }
        }
    }
}

/// As a spreadsheet in that language opens it: with a byte order mark, and in Russian with semicolons.
pub fn write(lang: Lang, summary: &Summary) -> String {
    let rows = match &summary.body {
        Body::Study(study) => of_study(summary, study),
        Body::Series(series) => of_series(summary, series),
    };
    let mut writer = csv::WriterBuilder::new().delimiter(lang.pick(b',', b';')).from_writer(Vec::new());
    for row in rows {
        // Memory takes whatever is written to it, and the rows are of one length.
        let _ = writer.write_record(row.iter().map(|cell| cell.written(lang)));
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}

/// A row for each figure of a study.
struct Figures(Vec<Vec<Cell>>);

impl Figures {
    fn number(&mut self, what: [&str; 4], value: impl Into<Option<f64>>) {
        self.0.push(words(what).chain([value.into(), None, None].map(Cell::Number)).collect());
    }

    fn rate(&mut self, what: [&str; 4], rate: &Rate) {
        self.0.push(words(what).chain(with_interval(rate)).collect());
    }

    fn spread(&mut self, section: &str, side: &str, spread: &Spread) {
        let Spread { mean, deviation, least, p5, median, p95, most, ref counts } = *spread;
        let ranks = [("least", least), ("p5", p5), ("median", median), ("p95", p95), ("most", most)];
        let ranks = ranks.map(|(measure, value)| (measure, f64::from(value)));
        for (measure, value) in [("mean", mean), ("deviation", deviation)].into_iter().chain(ranks) {
            self.number([section, side, "", measure], value);
        }
        let counted = (least..=most).map(|value| (value, counts.within(value..=value)));
        for (value, count) in counted.filter(|&(_, count)| count > 0) {
            let rest = [Cell::Number(Some(value.into())), Cell::Text("battles".into())];
            let figures = [Some(count as f64), None, None].map(Cell::Number);
            self.0.push(words([section, side]).chain(rest).chain(figures).collect());
        }
    }
}

fn of_study(summary: &Summary, study: &Study) -> Vec<Vec<Cell>> {
    let mut all = Figures(vec![words(["section", "side", "name", "measure", "value", "low", "high"]).collect()]);
    let rates = &study.rates;
    all.number(["outcome", "", "", "battles"], rates.battles as f64);
    for (side, wins) in summary.sides.iter().zip(&rates.wins) {
        all.rate(["outcome", &side.id, &side.name, "wins"], wins);
    }
    all.rate(["outcome", "", "", "draws"], &rates.draws);
    all.rate(["outcome", &summary.sides[0].id, &summary.sides[0].name, "balance"], &rates.balance);
    summary.bots.iter().zip(&rates.bot_wins).for_each(|(bot, wins)| all.rate(["bots", "", bot, "wins"], wins));
    study.endings.iter().for_each(|(ending, rate)| all.rate(["endings", "", ending, "battles"], rate));
    all.spread("turns", "", &study.turns);
    for (section, spreads) in [("scores", &study.scores), ("losses", &study.losses)] {
        summary.sides.iter().zip(spreads).for_each(|(side, spread)| all.spread(section, &side.id, spread));
    }
    for (ledger, achievers) in &study.achievements {
        for Achiever { side, name, measures, .. } in achievers {
            measures.iter().for_each(|(measure, &value)| all.number([ledger, side, name, measure], value));
        }
    }
    for (row, values) in study.heat.rows.iter().zip(&study.heat.per_battle) {
        study.heat.columns.iter().zip(values).for_each(|(column, &value)| all.number(["heat", "", row, column], value));
    }
    for rule in &study.rules {
        let name = format!("{} {}", rule.id, rule.title);
        all.number(["rules", "", &name, "events"], rule.events.map(|events| events as f64));
        rule.battles.iter().for_each(|battles| all.rate(["rules", "", &name, "battles"], battles));
    }
    all.0
}

/// A row for each variant.
fn of_series(summary: &Summary, series: &Series) -> Vec<Vec<Cell>> {
    let [first, second] = summary.sides.each_ref().map(|side| format!("{}_wins", side.id));
    let rates = [&first, &second, "draws", "balance"].into_iter();
    let rates = rates.flat_map(|rate| ["", "_low", "_high"].map(|end| Cell::Text(format!("{rate}{end}"))));
    let mut rows = vec![words(["changes", "value", "battles"]).chain(rates).collect()];
    for point in &series.points {
        let value = parameter::number(&point.value)
            .map_or(Cell::Text(point.value.clone()), |number| Cell::Number(Some(number)));
        let what = [Cell::Text(Change::written(&point.changes)), value, Cell::Number(Some(point.rates.battles as f64))];
        let rates = point.rates.wins.iter().chain([&point.rates.draws, &point.rates.balance]);
        rows.push(what.into_iter().chain(rates.flat_map(with_interval)).collect());
    }
    rows
}
