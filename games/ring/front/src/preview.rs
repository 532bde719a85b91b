//! How a decision was read, with its exact odds.

use gunbai_core::{BySide, Message};
use gunbai_report::{Document, say};
use gunbai_ring::{Action, Decision, Forecast, Order, Placing, Reckoning, UnitId, Units, side_id};

use crate::teller::Teller;

impl Teller<'_> {
    pub fn preview(self, decision: &Decision) -> Document {
        let mut preview = Document::default();
        match decision {
            Decision::Muster { units, hope } => self.preview_muster(*units, *hope, &mut preview),
            Decision::Stances(placings) => placings.iter().for_each(|one| preview.item(self.placing(one))),
            Decision::Orders(orders) => self.preview_orders(orders, &mut preview),
            Decision::Closing { hope } => {
                self.battle_odds(&self.view.reckon_closing(self.view.side(), *hope), *hope, &mut preview);
                return preview;
            }
        }
        let spent = match decision {
            Decision::Muster { hope, .. } => usize::from(*hope),
            Decision::Orders(orders) => orders.iter().filter(|order| order.spend.hope).count(),
            _ => 0,
        };
        let side = self.view.side();
        if spent > 0 && spent == usize::from(self.view.host(side).hope) {
            preview.verdict(say!(self.words, "preview-last-hope", side = side_id(side)));
        }
        preview
    }

    fn preview_muster(self, units: Units, hope: bool, preview: &mut Document) {
        let (words, side) = (self.words, self.view.side());
        let picked = BySide::from_fn(|whose| if whose == side { units } else { Units::NONE });
        let advantages = self.view.setup.advantages(side, picked).map(|advantage| {
            let bearers = self.numbers(advantage.bearers.iter());
            say!(words, "preview-advantage", ability = self.ability(side, advantage.ability), bearers)
        });
        preview.entry(say!(words, "mustered", army = self.army(side), units = self.units(units)), advantages.collect());
        self.battle_odds(&self.view.foresee_opening(units, hope), hope, preview);
        preview.paragraph(say!(words, "preview-muster-note"));
    }

    pub fn battle_odds(self, reckoning: &Reckoning, hope: bool, odds: &mut Document) {
        let (side, chance) = (reckoning.side, self.words.percent(reckoning.check().chance()));
        let degree = self.words.decimal(reckoning.check().mean(|fall| fall.degree.into()), 1);
        let line =
            say!(self.words, "battle-odds", leader = self.leader(side), side = side_id(side), hope, chance, degree);
        odds.entry(line, vec![self.reckoning(reckoning)]);
    }

    fn placing(self, placing: &Placing) -> String {
        let line = format!("{}: {}", self.unit(placing.unit), self.words.term("stance", placing.stance));
        let engaged = self.view.troop(placing.unit).engaged;
        match (placing.stance.is_melee() && !engaged.is_empty(), &placing.prefers[..]) {
            (true, _) => say!(self.words, "preview-engaged", line, foes = self.numbers(engaged.iter())),
            (false, []) => line,
            (false, prefers) => {
                say!(self.words, "preview-prefers", line, foes = self.numbers(prefers.iter().copied()))
            }
        }
    }

    fn preview_orders(self, orders: &[Order], preview: &mut Document) {
        for order in orders {
            let forecast = self.view.forecast(order);
            let mut working: Vec<String> =
                forecast.iter().map(|forecast| self.reckoning(&forecast.reckoning)).collect();
            working
                .extend(order.icons.map(|icons| say!(self.words, "icons-go-on", choice = Message::of("icons", icons))));
            preview.entry(self.order(order, forecast.as_ref()), working);
        }
        preview.paragraph(say!(self.words, "preview-orders-note"));
    }

    pub fn deed(self, unit: UnitId, action: Action) -> String {
        let words = self.words;
        match action {
            Action::Attack { target, weapon } => {
                say!(words, "deed-attack", target = self.unit(target), weapon = self.weapon(unit, weapon))
            }
            Action::Task { friend: Some(friend), .. } => say!(words, "deed-protect", friend = self.unit(friend)),
            Action::Task { task, .. } => words.term("task", task),
            Action::BreakAway { target, weapon } => {
                say!(words, "deed-break-away", target = self.number(target), weapon = self.weapon(unit, weapon))
            }
            Action::Leave => say!(words, "deed-leave"),
            Action::Wait => say!(words, "deed-wait"),
        }
    }

    /// A unit, what it is to do, and the odds.
    pub fn order(self, order: &Order, forecast: Option<&Forecast>) -> String {
        self.with_odds(format!("{} — {}", self.unit(order.unit), self.deed(order.unit, order.action)), forecast)
    }

    pub fn with_odds(self, deed: String, forecast: Option<&Forecast>) -> String {
        match forecast {
            Some(forecast) => format!("{deed}: {}", self.odds(forecast)),
            None => deed,
        }
    }

    pub fn odds(self, forecast: &Forecast) -> String {
        let (words, success) = (self.words, self.words.percent(forecast.success));
        let Some(attack) = &forecast.attack else { return say!(words, "odds-task", chance = success) };
        let damage = words.decimal(attack.damage.mean(|&damage| damage.into()), 1);
        let odds = say!(words, "odds-attack", hit = success, damage, wound = words.percent(attack.wound));
        if *attack.out.numer() == 0 { odds } else { say!(words, "odds-out", odds, out = words.percent(attack.out)) }
    }
}
