//! Exact odds in words, for the calculators and for the preview of orders.

use gunbai_core::{Distribution, Keep, Message, Roll, msg};
use gunbai_report::{Document, Words, say};
use gunbai_sengoku::melee::{Clash, Outcome};
use gunbai_sengoku::odds;
use gunbai_sengoku::shooting::Aiming;
use gunbai_sengoku::tables::Tables;
use gunbai_sengoku::unit::{Special, Unit};

use crate::sums;

pub fn melee(words: &Words, tables: &Tables, clash: &Clash, odds: &Distribution<Outcome>) -> Document {
    let mut page = Document::titled(say!(words, "chances-melee"));
    let wins = odds.chance(Outcome::is_win);
    page.verdict(say!(words, "chances-verdict", chance = words.percent(wins), exact = wins.to_string()));
    let names = [say!(words, "chances-attacker"), say!(words, "chances-defender")];
    page.entry(melee_losses(words, odds), melee_working(words, tables, &odds::closed(tables, clash), odds, &names));

    let endings = odds.map(|outcome| (outcome.winner, !outcome.broken));
    // Bars are drawn for values that print, so the endings are numbered in their order and then named.
    let mut table =
        words.bars(say!(words, "chances-outcome"), &endings.map(|&(winner, held)| winner as u8 * 2 + u8::from(held)));
    for (row, (&(winner, held), _)) in table.rows.iter_mut().zip(endings.iter()) {
        row[0] = words.say(&Message::of("chances-winner", winner).with("broken", !held));
    }
    page.table(table);
    page.table(words.bars(say!(words, "chances-defender-losses"), &odds.map(|outcome| outcome.defender_losses)));
    page.table(words.bars(say!(words, "chances-attacker-losses"), &odds.map(|outcome| outcome.attacker_losses)));
    page
}

pub fn shot(words: &Words, aiming: &Aiming, odds: &Distribution<u8>) -> Document {
    let mut page = Document::titled(say!(words, "chances-shot"));
    page.verdict(shot_losses(words, odds));
    shot_working(words, aiming).into_iter().for_each(|line| page.item(line));
    page.table(words.bars(say!(words, "chances-losses"), odds));
    page
}

/// The orders that each difficulty gives.
pub fn command(words: &Words, low: &Distribution<usize>, high: &Distribution<usize>) -> Document {
    let mut page = Document::titled(say!(words, "chances-command"));
    let means = [low, high].map(|odds| words.decimal(odds.mean(|&orders| orders as f64), 2));
    page.verdict(say!(words, "chances-command-means", low = &means[0], high = &means[1]));
    for (heading, odds) in [(msg!("chances-low"), low), (msg!("chances-high"), high)] {
        page.heading(words.say(&heading));
        page.table(words.bars(say!(words, "chances-orders"), odds));
    }
    page
}

/// `7 orders 83.3%, 5 orders 16.7%; 6.7 on average`
pub(crate) fn orders(words: &Words, odds: &Distribution<usize>) -> String {
    let part = |(&orders, chance)| say!(words, "chances-of-orders", orders, chance = words.percent(chance));
    let mut parts: Vec<String> = odds.iter().map(part).collect();
    if parts.len() == 1 {
        return parts.concat();
    }
    parts.reverse();
    let mean = words.decimal(odds.mean(|&orders| orders as f64), 1);
    say!(words, "chances-with-mean", chances = parts.join(", "), mean)
}

pub(crate) fn melee_losses(words: &Words, odds: &Distribution<Outcome>) -> String {
    let dealt = words.decimal(odds.mean(|outcome| outcome.defender_losses.into()), 1);
    let taken = words.decimal(odds.mean(|outcome| outcome.attacker_losses.into()), 1);
    say!(words, "chances-melee-losses", dealt, taken)
}

/// The modifiers of a clash that has closed, with a name for the attacker and for the defender.
pub(crate) fn melee_working(
    words: &Words,
    tables: &Tables,
    clash: &Clash,
    odds: &Distribution<Outcome>,
    names: &[String; 2],
) -> Vec<String> {
    let Some(lead) = clash.attackers.first() else { return Vec::new() };
    let (stances, standings, units) = (clash.stances(tables), clash.standings(tables), [&lead.unit, &clash.defender]);
    let mut lines = notes(words, &lead.unit, odds);
    for (side, who) in names.iter().enumerate() {
        let (stance, roll) = (&stances[side], stances[side].roll(tables, units[side]));
        lines.extend(sums::stance(words, who, stance));

        let modifiers = (!stance.modifiers.is_empty()).then(|| sums::terms(words, &stance.modifiers));
        let blow = [dice(words, roll)].into_iter().chain(modifiers).collect::<Vec<_>>().join(", ");
        lines.push(say!(words, "chances-side", who, blow, standing = sums::total(words, &standings[side])));
    }
    lines
}

/// `the best of 3d4`
pub(crate) fn dice(words: &Words, Roll { count, sides, keep, .. }: Roll) -> String {
    say!(words, "chances-dice", dice = words.dice(count, sides), count, best = keep == Keep::Best)
}

/// What the modifiers of a melee leave out.
pub(crate) fn notes(words: &Words, attacker: &Unit, odds: &Distribution<Outcome>) -> Vec<String> {
    let terror = attacker.has(Special::Terrifying).then(|| say!(words, "chances-terrifying"));
    let may_counter = odds.iter().any(|(outcome, _)| outcome.counter_charge);
    terror.into_iter().chain(may_counter.then(|| say!(words, "work-counter-charge"))).collect()
}

pub(crate) fn shot_losses(words: &Words, odds: &Distribution<u8>) -> String {
    let mean = words.decimal(odds.mean(|&losses| losses.into()), 2);
    say!(words, "chances-shot-losses", mean, chance = words.percent(odds.chance(|&losses| losses > 0)))
}

pub(crate) fn shot_working(words: &Words, aiming: &Aiming) -> Vec<String> {
    let efficiency = aiming.efficiency.total();
    let dice = msg!("chances-shot-dice", count = efficiency.unsigned_abs() + 1, best = efficiency > 0);
    vec![
        say!(words, "chances-efficiency", terms = sums::total(words, &aiming.efficiency)),
        say!(words, "chances-shot-blow", dice, terms = sums::terms(words, &aiming.modifiers)),
    ]
}
