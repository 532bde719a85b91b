//! Why a decision is advised. Every reason is a fact of the view, worked out by the rules.

use gunbai_core::{Keyword, Side, msg};
use gunbai_d20::character::{Place, Who};
use gunbai_d20::odds::{Outlook, Prospect};
use gunbai_d20::strategy::{Doctrine, Strategy};
use gunbai_d20::{Decision, Mix, Order};
use gunbai_report::figures::capital;
use gunbai_report::{Document, say};

use crate::teller::Teller;

/// The die that a player is told to throw among strategies.
const FACES: f64 = 20.0;

impl Teller<'_> {
    /// `mix` is what the strategy was drawn from, if the adviser searched for one.
    pub fn reasons(&self, decision: &Decision, mix: Option<&Mix>) -> Document {
        let (words, mut page) = (self.words, Document::default());
        for order in &decision.0 {
            let reason = match *order {
                Order::Strategy(own) => {
                    self.explain_strategy(own, mix, &mut page);
                    continue;
                }
                Order::Place(hero, place) => self.explain_place(hero, place),
                Order::Take(hero, attempt) => {
                    let name = self.name(hero);
                    say!(words, "why-take", name, deed = self.attempt(attempt), gist = self.promise(hero, attempt))
                }
                Order::Pass(hero) | Order::Refuse(hero) => {
                    say!(words, "why-pass", name = self.name(hero), hp = self.hit_points(hero))
                }
                Order::QuickRoll(hero) => say!(words, "why-quick-roll", name = self.name(hero)),
                Order::Keep | Order::Resume => say!(words, "why-no-terms"),
                _ => continue,
            };
            page.item(reason);
        }
        if decision.0.iter().any(|order| matches!(order, Order::Promote { .. })) {
            page.item(say!(words, "why-promote"));
        }
        page
    }

    fn explain_strategy(&self, chosen: Strategy, mix: Option<&Mix>, page: &mut Document) {
        let (words, Some(side)) = (self.words, self.view.commands()) else { return };
        let shares = mix.map(|mix| faces(&mix.shares)).filter(|shares| shares.len() > 1).unwrap_or_default();
        if !shares.is_empty() {
            page.paragraph(say!(words, "why-mix", strategy = words.term("strategy", chosen)));
        }
        for &(strategy, first, last) in &shares {
            let faces = if first == last { first.to_string() } else { format!("{first}–{last}") };
            page.item(format!("{faces}: {}", self.merits(side, strategy)));
        }
        if shares.iter().all(|&(strategy, ..)| strategy != chosen) {
            page.item(self.merits(side, chosen));
        }
        if let Some(mix) = mix {
            let prospects = match mix.prospects {
                ..-0.2 => "bad",
                0.2.. => "good",
                _ => "even",
            };
            page.paragraph(say!(words, "why-prospects", prospects));
        }
    }

    /// What a strategy is, and how it fares against the enemy's plan, or else at best and at worst if the enemy fights.
    fn merits(&self, side: Side, own: Strategy) -> String {
        let (words, outlook) = (self.words, Outlook::new(self.setup, self.field, side));
        let known = self.view.plans[side.enemy()];
        let is_possible = |&enemy: &Strategy| match known {
            Some(known) => known == enemy,
            None => enemy != Strategy::Parley && enemy.doctrine() != Doctrine::Retreat,
        };
        let mut meetings: Vec<(Strategy, Prospect)> = Strategy::ALL
            .iter()
            .copied()
            .filter(is_possible)
            .map(|enemy| (enemy, outlook.prospect(own, enemy)))
            .collect();
        meetings.sort_by_key(|(_, odds)| (odds.wins_round, odds.enemy_losses - odds.losses));
        let against = |&(enemy, odds): &(Strategy, Prospect)| {
            let wins = words.percent(odds.chance_of_winning_round());
            let [own, theirs] = [odds.losses, odds.enemy_losses].map(|sum| words.decimal(Prospect::mean(sum), 0));
            msg!("why-against", strategy = words.term("strategy", enemy), wins, own, enemy = theirs)
        };
        let odds = match &meetings[..] {
            [worst, .., best] => say!(words, "why-range", best = against(best), worst = against(worst)),
            only => only.iter().map(|meeting| say!(words, "why-answer", odds = against(meeting))).collect(),
        };
        format!("{} ({}). {odds}", capital(&words.term("strategy", own)), words.term("gist", own))
    }

    fn explain_place(&self, hero: Who, place: Place) -> String {
        let (words, [damage, valour]) = (self.words, self.expectation(hero, place));
        let why =
            msg!("why-place", name = self.name(hero), place = words.term("place", place), hp = self.hit_points(hero));
        let further = self.field.places(hero).iter().take_while(|&&other| other != place).last();
        let further = further.map(|&other| {
            say!(
                words,
                "why-not-further",
                place = words.term("place", other),
                damage = &self.expectation(hero, other)[0]
            )
        });
        let why = words.say(&why.with("damage", damage).with("valour", valour));
        [why].into_iter().chain(further).collect::<Vec<_>>().join(" ")
    }
}

/// Deals the faces of a d20 out among strategies by their shares. One that is too rare gets none.
fn faces(shares: &[(Strategy, f64)]) -> Vec<(Strategy, u8, u8)> {
    let (mut sum, mut dealt) = (0.0, 0);
    let deal = |&(strategy, share): &(Strategy, f64)| {
        sum += share;
        let last = (sum * FACES).round() as u8;
        let first = std::mem::replace(&mut dealt, last) + 1;
        (first <= last).then_some((strategy, first, last))
    };
    shares.iter().filter_map(deal).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mix_is_dealt_over_the_whole_die() {
        let shares = [(Strategy::Attack, 0.6), (Strategy::Defence, 0.39), (Strategy::Raid, 0.01)];
        assert_eq!(faces(&shares), [(Strategy::Attack, 1, 12), (Strategy::Defence, 13, 20)]);
    }
}
