//! Why a decision is advised. Every reason is a fact of the view, worked out by the rules.

use gunbai_core::{Message, msg};
use gunbai_report::{Document, say};
use gunbai_ring::{Action, AttackOdds, Decision, Order, Placing, Spend, Stance, UnitId, side_id};

use crate::teller::Teller;

impl Teller<'_> {
    pub fn reasons(self, decision: &Decision) -> Document {
        let (words, side, mut page) = (self.words, self.view.side(), Document::default());
        match decision {
            Decision::Muster { .. } => {
                page.paragraph(say!(words, "why-muster"));
                page.append(self.preview(decision));
            }
            Decision::Stances(placings) => placings.iter().for_each(|one| page.item(self.explain_stance(one))),
            Decision::Orders(orders) => {
                orders.iter().for_each(|order| page.item(self.explain_order(order, orders)));
                page.paragraph(say!(words, "preview-orders-note"));
            }
            &Decision::Closing { hope } => {
                let left = self.view.host(side).hope;
                page.paragraph(say!(words, "why-closing", side = side_id(side), hope, left));
                for hope in [hope, !hope].into_iter().filter(|&hope| !hope || left > 0) {
                    self.battle_odds(&self.view.reckon_closing(side, hope), hope, &mut page);
                }
            }
        }
        page
    }

    fn health(self, unit: UnitId) -> Message {
        let (troop, stats) = (self.view.troop(unit), self.view.setup.unit(unit));
        msg!("why-health", left = troop.endurance, of = stats.endurance, weary = self.view.is_weary(unit))
    }

    fn explain_stance(self, &Placing { unit, stance, ref prefers }: &Placing) -> String {
        let (words, numbers, engaged) = (self.words, &self.view.setup.numbers, self.view.troop(unit).engaged);
        let (gain, cost) = match stance {
            Stance::Forward => (numbers.forward_attack, numbers.forward_exposure),
            Stance::Defensive => (numbers.defensive_cover, numbers.defensive_hindrance),
            Stance::Open | Stance::Rearward => (0, 0),
        };
        let trade = Message::of("why-stance", stance).with("gain", self.dice(gain)).with("cost", self.dice(cost));
        let head = msg!("why-stance", unit = self.unit(unit), stance = words.term("stance", stance));
        let foe = match prefers.first() {
            _ if !stance.is_melee() => None,
            _ if !engaged.is_empty() => Some(msg!("why-engaged", foes = self.numbers(engaged.iter()))),
            wanted => wanted.map(|&foe| msg!("why-seeks", foe = self.unit(foe), health = self.health(foe))),
        };
        let parts = [Some(head.with("health", self.health(unit))), Some(trade), foe];
        parts.iter().flatten().map(|part| words.say(part)).collect::<Vec<_>>().join(" ")
    }

    fn explain_order(self, order: &Order, orders: &[Order]) -> String {
        let (words, deed) = (self.words, self.order(order, self.view.forecast(order).as_ref()));
        let why = match order.action {
            Action::Attack { target, .. } => self.explain_target(order, target, orders),
            Action::Task { task, .. } => Message::of("why-task", task),
            Action::Leave | Action::BreakAway { .. } => msg!("why-leave", health = self.health(order.unit)),
            Action::Wait => msg!("why-wait", able = self.view.attacks(order.unit).next().is_some()),
        };
        let bare = Order { spend: Spend::default(), ..*order };
        let unspent = self.view.forecast(&bare).filter(|_| bare != *order);
        let spending =
            unspent.map(|bare| format!(" {}", say!(words, "why-spend", chance = words.percent(bare.success))));
        format!("{deed}. {}{}", words.say(&why), spending.unwrap_or_default())
    }

    /// What sets the target apart from the others that the unit could strike.
    fn explain_target(self, order: &Order, target: UnitId, orders: &[Order]) -> Message {
        let odds = |action| self.view.forecast(&Order { action, ..*order }).and_then(|forecast| forecast.attack);
        let others = self.view.attacks(order.unit).filter(|&(other, _)| other != target);
        let others: Vec<AttackOdds> =
            others.filter_map(|(target, weapon)| odds(Action::Attack { target, weapon })).collect();
        let strikes_too = |other: &&Order| {
            other.unit != order.unit
                && matches!(other.action, Action::Attack { target: theirs, .. } if theirs == target)
        };
        let friends: Vec<UnitId> = orders.iter().filter(strikes_too).map(|other| other.unit).collect();
        let harm = |odds: &AttackOdds| odds.damage.mean(|&damage| damage.into());
        match odds(order.action) {
            _ if others.is_empty() => msg!("why-only-target"),
            Some(own) if others.iter().all(|other| other.out < own.out) => msg!("why-likeliest-out"),
            _ if !friends.is_empty() => msg!("why-focus", friends = self.numbers(friends)),
            Some(own) if others.iter().all(|other| harm(other) <= harm(&own)) => msg!("why-most-harm"),
            _ => msg!("why-wear-down", health = self.health(target)),
        }
    }
}
