//! The report of a study.

use std::ops::RangeInclusive;

use gunbai_core::{Keyword, Side, msg};
use gunbai_report::figures::plain;
use gunbai_report::svg::FAINT;
use gunbai_report::{Document, Table, say};

use super::charts::{self, Bar};
use super::{Medium, ReportWriter, bar, heat, section};
use crate::census::Ledger;
use crate::statistics::{Rate, bins};
use crate::studied::Measure;
use crate::summary::{Achiever, Heat, Rule, Spread, Study};

const MOST_BINS: i32 = 16;
/// How many of the rules that fired a terminal lists, unless all are asked for.
const RAREST: usize = 10;
/// A terminal numbers the columns of a heat map whose names are longer than this in all.
const WIDEST_HEADER: usize = 70;

impl ReportWriter<'_> {
    pub fn study(&self, mut lead: Document, study: &Study) -> Vec<Document> {
        lead.verdict(self.balance(&study.rates.balance));
        let spreads = [self.spread("scores", &study.scores), self.spread("losses", &study.losses)];
        let ledger =
            |&(ledger, measures): &(Ledger, _)| self.ledger(ledger, measures, &study.achievements[ledger.id()]);
        let opening = [lead, self.wins(study), self.heat(&study.heat)].into_iter().chain(spreads);
        opening.chain(self.scenario.traits.ledgers.iter().map(ledger)).chain([self.rules(study)]).collect()
    }

    fn wins(&self, Study { rates, endings, .. }: &Study) -> Document {
        let words = self.words;
        let mut rows: Vec<_> =
            Side::BOTH.map(|side| (self.name(side), &rates.wins[side as usize], self.colour(side))).into();
        rows.push((say!(words, "lab-draws"), &rates.draws, FAINT));
        for (index, bot) in self.summary.bots.into_iter().enumerate().filter(|_| self.summary.swap) {
            rows.push((say!(words, "lab-bot", number = index + 1, bot = self.bot(bot)), &rates.bot_wins[index], FAINT));
        }
        let mut section = section(say!(words, "lab-wins"));
        self.chart(&mut section, || {
            let bar = |&(ref label, rate, colour): &(String, &Rate, _)| {
                let (length, interval) = (rate.share.unwrap_or(0.0), Some([rate.low, rate.high]));
                Bar { label: label.clone(), text: self.percent(rate), length, interval, colour }
            };
            charts::bars(&say!(words, "lab-wins"), &[], &rows.iter().map(bar).collect::<Vec<_>>())
        });
        let row = |name: String, rate: &Rate| {
            let cells = [name, words.thousands(rate.count), self.percent(rate), self.interval(rate)];
            self.barred(cells, rate.share.unwrap_or(0.0))
        };
        let header = |name| {
            self.barred([name, say!(words, "lab-battles"), say!(words, "lab-share"), say!(words, "lab-interval")], 0.0)
        };
        let rows = rows.into_iter().map(|(name, rate, _)| row(name, rate)).collect();
        section.table(Table { header: header(say!(words, "lab-winner")), rows });

        let mut endings: Vec<_> = endings.iter().collect();
        endings.sort_by_key(|(_, rate)| std::cmp::Reverse(rate.count));
        let rows = endings.into_iter().map(|(ending, rate)| row(self.of_game(&format!("ending.{ending}")), rate));
        section.table(Table { header: header(say!(words, "lab-ending")), rows: rows.collect() });
        let (turns, fights) = (words.decimal(rates.mean_turns, 1), words.decimal(rates.mean_fights, 1));
        section.paragraph(say!(words, "lab-means", turns = turns, fights = fights));
        section
    }

    fn spread(&self, key: &str, spreads: &[Spread; 2]) -> Document {
        let (words, [first, second]) = (self.words, spreads);
        let label = |bin: &RangeInclusive<i32>| match bin.start() == bin.end() {
            true => plain(*bin.start()),
            false => format!("{}…{}", plain(*bin.start()), plain(*bin.end())),
        };
        let bins = bins(first.least.min(second.least)..=first.most.max(second.most), MOST_BINS);
        let rates = |bin: &RangeInclusive<i32>| {
            spreads.each_ref().map(|spread| Rate::new(spread.counts.within(bin.clone()), spread.counts.total()))
        };
        let shares = |bin| rates(bin).map(|rate| rate.share.unwrap_or(0.0));

        let mut section = section(self.of_game(key));
        self.chart(&mut section, || {
            let columns: Vec<_> = bins.iter().map(|bin| (plain(*bin.start()), shares(bin))).collect();
            charts::columns(&self.of_game(key), &self.legend(), &columns)
        });
        if self.medium != Medium::Page {
            let tallest = bins.iter().flat_map(shares).fold(f64::EPSILON, f64::max);
            let cells = |rate: Rate| [self.percent(&rate), bar(rate.share.unwrap_or(0.0) / tallest)];
            let rows =
                bins.iter().map(|bin| [label(bin)].into_iter().chain(rates(bin).into_iter().flat_map(cells)).collect());
            let header = Side::BOTH.into_iter().flat_map(|side| [String::new(), self.name(side)]);
            section.table(Table { header: [String::new()].into_iter().chain(header).collect(), rows: rows.collect() });
        }
        let row = |side: Side| {
            let Spread { mean, least, p5, median, p95, most, .. } = spreads[side as usize];
            vec![self.name(side), self.figure(mean), plain(median), label(&(p5..=p95)), label(&(least..=most))]
        };
        let header = [msg!("lab-side"), msg!("lab-mean"), msg!("lab-median"), msg!("lab-usual"), msg!("lab-extremes")];
        section.table(Table { header: header.map(|title| words.say(&title)).into(), rows: Side::BOTH.map(row).into() });
        section
    }

    fn ledger(&self, ledger: Ledger, measures: &[Measure], achievers: &[Achiever]) -> Document {
        let part = |part: &str| self.of_game(&format!("{}.{part}", ledger.id()));
        let shown = |achiever: &Achiever, measure: &Measure| match achiever.measures[measure.id] {
            Some(share) if measure.is_share => format!("{}%", self.words.decimal(share * 100.0, 1)),
            Some(value) => self.figure(value),
            None => "—".to_owned(),
        };
        let merit = |achiever: &Achiever| achiever.measures[measures[0].id].unwrap_or(0.0);
        let best = if measures[0].is_share { 1.0 } else { achievers.iter().map(merit).fold(f64::EPSILON, f64::max) };

        let mut section = section(self.of_game(ledger.id()));
        section.paragraph(part("about"));
        self.chart(&mut section, || {
            let bar = |each: &Achiever| {
                let (label, text) = (each.name.clone(), shown(each, &measures[0]));
                Bar { label, text, length: merit(each) / best, interval: None, colour: self.colour(each.of) }
            };
            charts::bars(&part(measures[0].id), &self.legend(), &achievers.iter().map(bar).collect::<Vec<_>>())
        });
        for side in Side::BOTH {
            let header = [self.name(side)].into_iter().chain(measures.iter().map(|measure| part(measure.id)));
            let row = |each: &Achiever| {
                let cells = measures.iter().map(|measure| shown(each, measure));
                self.barred([each.name.clone()].into_iter().chain(cells), merit(each) / best / 2.0)
            };
            let rows: Vec<_> = achievers.iter().filter(|each| each.of == side).map(row).collect();
            if !rows.is_empty() {
                section.table(Table { header: self.barred(header, 0.0), rows });
            }
        }
        section
    }

    fn heat(&self, all: &Heat) -> Document {
        let mut section = section(self.of_game("heat"));
        section.paragraph(self.of_game("heat.about"));
        // A field is shown whole. Of anything else, what never came up is left out.
        let is_shown = |values: &mut dyn Iterator<Item = f64>| all.field.is_some() || values.sum::<f64>() > 0.0;
        let rows: Vec<usize> =
            (0..all.rows.len()).filter(|&row| is_shown(&mut all.per_battle[row].iter().copied())).collect();
        let columns =
            (0..all.columns.len()).filter(|&column| is_shown(&mut all.per_battle.iter().map(|row| row[column])));
        let columns: Vec<usize> = columns.collect();
        let hottest = all.per_battle.iter().flatten().copied().fold(f64::EPSILON, f64::max);
        let spot = |value: f64| heat::Spot {
            warmth: (value / hottest) as f32,
            text: if value < 0.05 { String::new() } else { self.words.decimal(value, usize::from(value < 10.0)) },
        };
        let spots = |&row: &usize| columns.iter().map(|&column| spot(all.per_battle[row][column])).collect();
        let grid = heat::Grid {
            rows: rows.iter().map(|&row| all.rows[row].clone()).collect(),
            columns: columns.iter().map(|&column| all.columns[column].clone()).collect(),
            spots: rows.iter().map(spots).collect(),
        };
        match &all.field {
            _ if rows.is_empty() => section.paragraph(say!(self.words, "lab-no-fighting")),
            _ if self.medium != Medium::Page => {
                let is_wide = grid.columns.iter().map(|name| name.chars().count()).sum::<usize>() > WIDEST_HEADER;
                section.table(grid.table(is_wide));
                if is_wide {
                    let key = (1..).zip(&grid.columns).map(|(number, name)| format!("{number}: {name}"));
                    section.paragraph(key.collect::<Vec<_>>().join("; "));
                }
            }
            Some(field) => self.chart(&mut section, || grid.over(field, &self.of_game("heat"))),
            None => self.chart(&mut section, || grid.chart(&self.of_game("heat"))),
        }
        section
    }

    fn rules(&self, study: &Study) -> Document {
        let words = self.words;
        let name = |rule: &Rule| format!("§{} {}", rule.id, rule.title);
        let with =
            |events: Option<u64>| study.rules.iter().filter(|rule| rule.events == events).map(name).collect::<Vec<_>>();
        let (never, untraced) = (with(Some(0)), with(None));
        let mut fired: Vec<_> =
            study.rules.iter().filter_map(|rule| Some((rule, rule.events?, rule.battles?))).collect();
        fired.retain(|&(_, events, _)| events > 0);
        fired.sort_by_key(|&(_, events, battles)| (battles.count, events));

        let mut section = section(say!(words, "lab-rules"));
        section.paragraph(say!(words, "lab-rules-about", fired = fired.len(), traced = fired.len() + never.len()));
        if !never.is_empty() {
            section.paragraph(say!(words, "lab-rules-never", rules = never.join("; ")));
        }
        section.paragraph(say!(words, "lab-rules-untraced", rules = untraced.join("; ")));
        if self.medium == (Medium::Terminal { all_rules: false }) && fired.len() > RAREST {
            fired.truncate(RAREST);
            section.paragraph(say!(words, "lab-rules-rarest"));
        }
        let row = |(rule, events, battles): (&Rule, u64, Rate)| {
            let cells = [name(rule), self.percent(&battles), self.figure(events as f64 / battles.of as f64)];
            self.barred(cells, battles.share.unwrap_or(0.0))
        };
        let header = [say!(words, "lab-rule"), say!(words, "lab-rule-battles"), say!(words, "lab-rule-events")];
        section.table(Table { header: self.barred(header, 0.0), rows: fired.into_iter().map(row).collect() });
        section
    }
}
