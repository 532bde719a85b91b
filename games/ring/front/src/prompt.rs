//! What a side must decide, with all that it needs to know for it.

use gunbai_core::{Bot, Message, Rng, Ruleset, Side};
use gunbai_report::{Document, Prompt, say};
use gunbai_ring::{Action, Order, Phase, Ring, UnitId, side_id};

use crate::teller::Teller;

impl Teller<'_> {
    pub fn prompt(self) -> Prompt {
        let (words, view, side) = (self.words, self.view, self.view.side());
        let mut task = Document::default();
        match view.state.phase {
            Phase::Muster => {
                task.append(self.scene());
                [side.enemy(), side].into_iter().for_each(|side| task.append(self.roster(side)));
            }
            Phase::Stances => [side.enemy(), side].into_iter().for_each(|side| task.append(self.standing(side))),
            Phase::Volley | Phase::Actions => {
                task.append(self.standing(side.enemy()));
                task.append(self.choices(side));
            }
            Phase::Closing | Phase::Over => task.append(self.closing_choices(side)),
        }
        task.paragraph(self.task_line(side));
        if view.state.phase == Phase::Stances {
            let (own, enemy) = (view.fighting(side).len(), view.fighting(side.enemy()).len());
            task.paragraph(say!(words, "rearward-room", room = view.rearward_room(side), own, enemy));
        }
        task.paragraph(words.say(&Message::of("how", view.state.phase).with("side", side_id(side))));
        let suggestion = Ring::bot(Bot::Script, view, &mut Rng::new(0));
        Prompt { task, example: Ring::write_decision(view, &suggestion, words.lang()) }
    }

    pub fn public_prompt(self, side: Side) -> Prompt {
        let setup = self.view.setup;
        let first = setup.roster(side).iter().take(setup.muster_size(side).into());
        let example = Message::of("example", self.view.state.phase).with("units", self.numbers(first));
        let mut task = Document::default();
        task.paragraph(self.task_line(side));
        Prompt { task, example: self.words.say(&example.with("side", side_id(side))) }
    }

    pub fn task_line(self, side: Side) -> String {
        let task = Message::of("decide", self.view.state.phase).with("side", side_id(side));
        self.words.say(&task.with("count", self.view.setup.muster_size(side)))
    }

    /// Each unit with everything that it may do, and the odds.
    fn choices(self, side: Side) -> Document {
        let mut choices = Document::default();
        choices.heading(format!("{} · {}", self.army(side), self.purse(side)));
        for unit in self.view.actors(side).iter() {
            let (troop, stats) = (self.view.troop(unit), self.view.setup.unit(unit));
            let stance = troop.stance.map(|stance| self.words.term("stance", stance));
            let endurance =
                say!(self.words, "endurance-of", left = troop.endurance, of = stats.endurance, wounds = troop.wounds);
            let icons = say!(self.words, "icons-go-on", choice = Message::of("icons", troop.icons));
            let facts: Vec<String> =
                stance.into_iter().chain([endurance]).chain(self.conditions(unit)).chain([icons]).collect();
            choices.entry(format!("{}: {}", self.unit(unit), facts.join(", ")), self.choice_lines(unit));
        }
        choices
    }

    fn choice_lines(self, unit: UnitId) -> Vec<String> {
        let mut choices = self.view.choices(unit);
        choices.retain(|&action| action != Action::Wait);
        // Protect has the same odds whoever is protected, so one line serves.
        choices.dedup_by(|one, other| matches!((one, other), (Action::Task { .. }, Action::Task { .. })));
        let line = |action| {
            let deed = match action {
                Action::Task { friend: Some(_), .. } => {
                    say!(self.words, "deed-protect-any", friends = self.numbers(self.view.wards(unit).iter()))
                }
                _ => self.deed(unit, action),
            };
            self.with_odds(deed, self.view.forecast(&Order::new(unit, action)).as_ref())
        };
        choices.into_iter().map(line).collect()
    }

    fn closing_choices(self, side: Side) -> Document {
        let mut choices = Document::default();
        for (side, hope) in [(side, false), (side, true), (side.enemy(), false)] {
            self.battle_odds(&self.view.reckon_closing(side, hope), hope, &mut choices);
        }
        choices
    }
}
