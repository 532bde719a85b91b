//! The small phrases that every part of a report is made of.

use gunbai_core::Side;
use gunbai_d20::character::Who;
use gunbai_d20::modifier::{Check, Modifiers, Source};
use gunbai_d20::opportunity::{Attempt, Opportunity, Verdict};
use gunbai_d20::state::favoured;
use gunbai_d20::{Field, Rule, Setup, View};
use gunbai_report::figures::{plain, signed};
use gunbai_report::{Noun, Words, say};

/// Tells of one view in one language. Each module adds its own part of the telling.
pub struct Teller<'a> {
    pub words: &'a Words,
    pub view: &'a View<'a>,
    pub setup: &'a Setup,
    pub field: &'a Field,
}

pub fn cited(text: &str, rule: Rule) -> String {
    format!("{text} ({rule})")
}

impl<'a> Teller<'a> {
    pub fn new(words: &'a Words, view: &'a View<'a>) -> Teller<'a> {
        Teller { words, view, setup: view.setup, field: &view.field }
    }

    pub fn name(&self, who: Who) -> String {
        self.words.name(&self.setup[who].name).to_owned()
    }

    pub fn side(&self, side: Side) -> String {
        self.words.name(&self.setup.hosts[side].name).to_owned()
    }

    pub fn army(&self, side: Side) -> Noun {
        self.words.army(&self.side(side))
    }

    /// The opportunity's name, with its target if it has one.
    pub fn attempt(&self, attempt: Attempt) -> String {
        let name = self.words.term("opportunity", attempt.opportunity);
        attempt.target.map_or_else(|| name.clone(), |target| format!("{name} ({})", self.name(target)))
    }

    pub fn source(&self, source: Source) -> String {
        let words = self.words;
        match source {
            Source::Bab => say!(words, "source-bab"),
            Source::HitDice => say!(words, "source-hit-dice"),
            Source::Guarding => say!(words, "source-guarding"),
            Source::Skill => say!(words, "source-skill"),
            Source::Level => say!(words, "source-level"),
            Source::Cr => "CR".to_owned(),
            Source::Knowledge(who) => say!(words, "source-knowledge", name = self.name(who)),
            Source::Size => say!(words, "source-size"),
            Source::Superiority(arm) => words.term("superiority", arm),
            Source::Hardship(hardship) => words.term("hardship", hardship),
            Source::Fortification => say!(words, "source-fortification"),
            Source::Position => say!(words, "source-position"),
            Source::DoubledPosition => say!(words, "source-doubled-position"),
            Source::Strategy(strategy) => words.term("strategy", strategy),
            Source::Edge(strategy, arm) => {
                format!("{}: {}", words.term("strategy", strategy), words.term("superiority", arm))
            }
            Source::Ignored => say!(words, "source-ignored"),
            Source::Deed(hero, opportunity) => {
                format!("{}: {}", self.name(hero), words.term("opportunity", opportunity))
            }
            Source::Referee => say!(words, "source-referee"),
            Source::Loyalty => say!(words, "source-loyalty"),
        }
    }

    /// One line for each modifier, with its source and rule.
    pub fn modifiers(&self, modifiers: &Modifiers) -> Vec<String> {
        let line = |&(source, value): &(Source, i32)| {
            cited(&format!("{} {}", signed(value), self.source(source)), source.rule())
        };
        modifiers.0.iter().map(line).collect()
    }

    /// A check on one line: `d20: 12, BAB +6 = 18`.
    pub fn check(&self, check: &Check) -> String {
        let parts =
            check.modifiers.0.iter().map(|&(source, value)| format!(", {} {}", self.source(source), signed(value)));
        let sum = if check.modifiers.0.is_empty() { String::new() } else { format!(" = {}", plain(check.total())) };
        format!("{}{}{sum}", self.words.thrown(&check.die), parts.collect::<String>())
    }

    /// Who holds how much of the Position, given the first side's.
    pub fn position(&self, position: i32) -> String {
        match favoured(position) {
            Some(side) => say!(
                self.words,
                "position-held",
                side = self.side(side),
                held = position.abs(),
                goal = self.setup.hosts[side].goal
            ),
            None => say!(self.words, "position-level"),
        }
    }

    /// Each way that a personal fight for this opportunity can end, with what it means there.
    pub fn verdicts(&self, opportunity: Opportunity) -> impl Iterator<Item = (Verdict, String)> {
        let family = match opportunity {
            _ if opportunity.is_duel() => "means-duel",
            _ if opportunity.has_triumph() => "means-breakthrough",
            _ => "means-fight",
        };
        let verdicts = [
            Some(Verdict::Triumph),
            opportunity.has_triumph().then_some(Verdict::Success),
            Some(Verdict::Failure),
            opportunity.can_be_evaded().then_some(Verdict::Evaded),
        ];
        verdicts.into_iter().flatten().map(move |verdict| (verdict, self.words.term(family, verdict)))
    }
}
