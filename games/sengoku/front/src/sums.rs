//! Modifiers and dice as lines of working. They need no battle, so the calculators share them.

use gunbai_core::{Thrown, msg};
use gunbai_report::figures::{plain, signed};
use gunbai_report::{Words, say};
use gunbai_sengoku::melee::Stance;
use gunbai_sengoku::terms::{Source, Terms};

/// `morale +3 §U2, ranks +2 §U6`
pub fn terms(words: &Words, terms: &Terms) -> String {
    let term = |(source, value): (Source, i32)| {
        format!("{} {} {}", words.term("source", source), signed(value), source.rule())
    };
    if terms.is_empty() { say!(words, "sum-nothing") } else { terms.iter().map(term).collect::<Vec<_>>().join(", ") }
}

/// `morale +3 §U2, ranks +2 §U6 = 5`
pub fn total(words: &Words, all: &Terms) -> String {
    if all.iter().count() > 1 { format!("{} = {}", terms(words, all), plain(all.total())) } else { terms(words, all) }
}

/// `d6: 4, discipline +2 §U2 = 6`
pub fn roll(words: &Words, thrown: &Thrown, bonus: &Terms) -> String {
    if bonus.is_empty() {
        return words.thrown(thrown);
    }
    format!("{}, {} = {}", words.thrown(thrown), terms(words, bonus), plain(thrown.value() + bonus.total()))
}

/// A side's advantages and hindrances, if it has any, and its lead.
pub fn stance(words: &Words, who: &str, stance: &Stance) -> Option<String> {
    let parts = [
        (!stance.advantages.is_empty()).then(|| msg!("sum-advantages", terms = terms(words, &stance.advantages))),
        (!stance.hindrances.is_empty()).then(|| msg!("sum-hindrances", terms = terms(words, &stance.hindrances))),
        (stance.lead > 0).then(|| msg!("sum-lead", lead = stance.lead)),
    ];
    let parts: Vec<String> = parts.iter().flatten().map(|part| words.say(part)).collect();
    (!parts.is_empty()).then(|| format!("{who}, {}", parts.join("; ")))
}

/// Movement points.
pub fn points(words: &Words, halves: u8) -> String {
    words.decimal(f64::from(halves) / 2.0, 1)
}
