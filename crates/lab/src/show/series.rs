//! The report of a sweep, or of a search for a handicap.

use gunbai_core::Side;
use gunbai_report::{Document, Table, say};

use super::charts::{self, SweepPoint};
use super::{ReportWriter, bar, section};
use crate::inquiry::Answer;
use crate::scenario::Change;
use crate::statistics::Rate;
use crate::summary::{SearchResult, Series, Variant};
use crate::{Findings, Medium, Parameter, edit, parameter};

impl ReportWriter<'_> {
    pub fn series(&self, mut lead: Document, findings: &Findings, series: &Series) -> Vec<Document> {
        let parameter = match &findings.answer {
            Answer::Sweep(parameter, _) | Answer::Even(Some(parameter), ..) => Some(parameter),
            _ => None,
        };
        if let Some(search) = &series.search {
            self.verdict(&mut lead, series, search);
        }
        let curve = self.curve(series, parameter);
        [lead].into_iter().chain(self.what_to_write(findings)).chain([curve]).collect()
    }

    fn label(&self, point: &Variant) -> String {
        match self.medium {
            _ if point.changes.is_empty() => say!(self.words, "lab-unchanged"),
            Medium::Page => self.scenario.tell(self.words, &point.changes),
            _ => Change::written(&point.changes),
        }
    }

    fn verdict(&self, lead: &mut Document, Series { points, .. }: &Series, search: &SearchResult) {
        let words = self.words;
        match (search.best.map(|best| &points[best]), search.even) {
            (Some(best), _) if search.verdict == "already-even" => {
                lead.verdict(say!(words, "lab-already-even"));
                lead.paragraph(self.balance(&best.rates.balance));
            }
            (Some(best), Some([from, to])) => {
                lead.verdict(say!(words, "lab-even-with", change = self.label(best)));
                lead.paragraph(self.balance(&best.rates.balance));
                if from != to {
                    let [from, to] = [from, to].map(|place| self.label(&points[place]));
                    lead.paragraph(say!(words, "lab-even-range", from = from, to = to));
                }
            }
            (Some(best), None) => {
                lead.verdict(say!(words, "lab-nearest", change = self.label(best)));
                lead.paragraph(self.balance(&best.rates.balance));
            }
            (None, _) if self.summary.stopped => {}
            (None, _) => {
                let side = if points[0].rates.balance.lean() > 0.0 { Side::First } else { Side::Second };
                lead.verdict(say!(words, "lab-unreachable", side = self.name(side)));
            }
        }
    }

    fn what_to_write(&self, findings: &Findings) -> Option<Document> {
        let changes = &findings.handicap()?.changes;
        let text = findings.scenario.rewritten(changes).ok()?;
        let mut section = section(say!(self.words, "lab-write"));
        for excerpt in changes.iter().filter_map(|change| edit::excerpt(&text, &change.path)) {
            let line = excerpt.number.to_string();
            section.paragraph(match excerpt.heading {
                Some(heading) => say!(self.words, "lab-write-under", line = line, heading = heading),
                None => say!(self.words, "lab-write-line", line = line),
            });
            section.code(&excerpt.line);
        }
        Some(section)
    }

    fn curve(&self, Series { points, search, .. }: &Series, parameter: Option<&Parameter>) -> Document {
        let words = self.words;
        let title = parameter.map_or_else(|| say!(words, "lab-handicap"), |parameter| parameter.label(words));
        let mut section = section(title.clone());
        let spell = |value: &str| parameter.map_or_else(|| value.to_owned(), |parameter| parameter.spell(words, value));
        section.paragraph(match parameter.map(|parameter| &parameter.current) {
            Some(Some(current)) => say!(words, "lab-sweep-from", current = spell(current)),
            Some(None) => say!(words, "lab-sweep-of"),
            None => self.of_game("handicap"),
        });
        let value = |point: &Variant| spell(&point.value);
        if points.len() > 1 {
            self.chart(&mut section, || {
                let best = search.as_ref().and_then(|search| search.best);
                let station = |(place, point): (usize, &Variant)| SweepPoint {
                    label: value(point),
                    at: parameter::number(&point.value),
                    wins: point.rates.wins,
                    draws: point.rates.draws,
                    marked: best == Some(place),
                };
                let stations: Vec<_> = points.iter().enumerate().map(station).collect();
                charts::curves(&title, &self.legend(), &say!(words, "lab-draws"), &stations)
            });
        }
        let with_interval = |rate: &Rate| format!("{} ({})", self.percent(rate), self.interval(rate));
        let row = |point: &Variant| {
            let label =
                if parameter.is_some() { value(point) } else { format!("{}: {}", point.value, self.label(point)) };
            let [first, second] = point.rates.wins.each_ref().map(with_interval);
            let cells = [label, first, second, self.percent(&point.rates.draws)].into_iter();
            let battles = self.summary.stopped.then(|| words.thousands(point.rates.battles));
            let bar = (self.medium != Medium::Page).then(|| bar(point.rates.wins[0].share.unwrap_or(0.0)));
            cells.chain(battles).chain(bar).collect()
        };
        let header =
            [say!(words, "lab-value"), self.name(Side::First), self.name(Side::Second), say!(words, "lab-draws")];
        let header = header.into_iter().chain(self.summary.stopped.then(|| say!(words, "lab-battles")));
        let header = header.chain((self.medium != Medium::Page).then(|| self.name(Side::First))).collect();
        section.table(Table { header, rows: points.iter().map(row).collect() });
        section
    }
}
